//! DOT's grammar: from statements to plain lists of nodes and edges.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use super::attributes::{Attribute, Attributes, Owner, Vocabulary};
use super::mistake::{Mistake, Span};
use super::tokens::{Kind, QUOTE_HELP, Token, Tokens};

const MOST_DEPTH: usize = 32;
const MOST_NODES: usize = 20_000;
const MOST_EDGES: usize = 100_000;
/// Defaults and subgraphs repeat what is typed once. This bounds the copies, in about bytes.
const MOST_COPIED: usize = 32 << 20;
const BYTES_OF_AN_ENTRY: usize = 16;

pub(super) struct Drawing {
    pub(super) vocabulary: Vocabulary,
    pub(super) is_directed: bool,
    /// In the order in which they are first named.
    pub(super) nodes: Vec<Node>,
    pub(super) edges: Vec<Edge>,
}

pub(super) struct Node {
    pub(super) id: String,
    /// Where it is first named.
    pub(super) span: Span,
    pub(super) attributes: Attributes,
}

pub(super) struct Edge {
    pub(super) tail: usize,
    pub(super) head: usize,
    /// Its two ends, and the sign between them.
    pub(super) span: Span,
    pub(super) attributes: Attributes,
}

/// What `node [...]` and `edge [...]` have set.
#[derive(Clone, Default)]
struct Defaults {
    node: Attributes,
    edge: Attributes,
}

/// The graph or a subgraph.
#[derive(Default)]
struct Scope {
    members: BTreeSet<usize>,
    defaults: Defaults,
    /// Those that have a name, by which they can be opened again.
    subgraphs: BTreeMap<String, Scope>,
}

/// The nodes on one side of an edge's sign.
struct End {
    nodes: Vec<usize>,
    span: Span,
    is_subgraph: bool,
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    token: Token,
    /// Where the token before it ends.
    done: usize,
    drawing: Drawing,
    is_strict: bool,
    node_by_id: BTreeMap<String, usize>,
    /// The edges that a later statement can name again: by their ends, and their `key`.
    edge_by_ends: BTreeMap<(usize, usize, String), usize>,
    scope: Scope,
    outer_scopes: Vec<Scope>,
    copied: usize,
}

pub(super) fn parse(text: &str) -> Result<Drawing, Mistake> {
    let mut tokens = Tokens::new(text);
    let vocabulary = Vocabulary::new();
    let mut parser = Parser {
        token: tokens.next()?,
        tokens,
        done: 0,
        drawing: Drawing { vocabulary, is_directed: false, nodes: Vec::new(), edges: Vec::new() },
        is_strict: false,
        node_by_id: BTreeMap::new(),
        edge_by_ends: BTreeMap::new(),
        scope: Scope::default(),
        outer_scopes: Vec::new(),
        copied: 0,
    };
    parser.graph()?;
    Ok(parser.drawing)
}

impl Parser<'_> {
    fn advance(&mut self) -> Result<Token, Mistake> {
        self.done = self.token.span.end;
        Ok(mem::replace(&mut self.token, self.tokens.next()?))
    }

    /// Passes the next token if it is that one.
    fn takes(&mut self, kind: Kind) -> Result<bool, Mistake> {
        Ok(self.token.kind == kind && self.advance().map(|_| true)?)
    }

    fn takes_text(&mut self) -> Result<Option<(String, Span)>, Mistake> {
        let Kind::Text(text) = &mut self.token.kind else { return Ok(None) };
        Ok(Some((mem::take(text), self.advance()?.span)))
    }

    fn text(&mut self, wanted: &str, help: &str) -> Result<(String, Span), Mistake> {
        self.takes_text()?.ok_or_else(|| match self.token.kind {
            Kind::Keyword(_) => self.expected(wanted, "that word is DOT's own: put it in quotes"),
            _ => self.expected(wanted, help),
        })
    }

    fn expected(&self, wanted: &str, help: &str) -> Mistake {
        let found = match &self.token.kind {
            Kind::Text(_) => "a name".into(),
            Kind::Keyword(word) | Kind::Sign(word) => format!("`{word}`"),
            Kind::End => "the end of the file".into(),
        };
        Mistake::new(&self.token.span, format_args!("expected {wanted}, but found {found}"), help)
    }

    fn graph(&mut self) -> Result<(), Mistake> {
        const EXAMPLE: &str = "a graph looks like: digraph { gate -> hall -> lair }";
        self.is_strict = self.takes(Kind::Keyword("strict"))?;
        self.drawing.is_directed = self.takes(Kind::Keyword("digraph"))?;
        if !self.drawing.is_directed && !self.takes(Kind::Keyword("graph"))? {
            return Err(self.expected("`digraph` or `graph`", EXAMPLE));
        }
        let start = self.token.span.clone();
        self.takes_text()?;
        self.body()?;
        self.takes(Kind::Sign(";"))?;
        if self.token.kind != Kind::End {
            let help = "a file holds one graph: is there a `}` too many before this?";
            return Err(self.expected("the end of the file", help));
        }
        if self.drawing.nodes.is_empty() {
            return Err(Mistake::new(&start, "the graph has no rooms", EXAMPLE));
        }
        Ok(())
    }

    fn body(&mut self) -> Result<(), Mistake> {
        let opening = self.token.span.clone();
        if !self.takes(Kind::Sign("{"))? {
            return Err(self.expected("`{`", QUOTE_HELP));
        }
        while !self.takes(Kind::Sign("}"))? {
            if self.token.kind == Kind::End {
                return Err(Mistake::new(&opening, "this `{` is never closed", "add a `}`"));
            }
            if !self.takes(Kind::Sign(";"))? {
                self.statement()?;
            }
        }
        Ok(())
    }

    fn statement(&mut self) -> Result<(), Mistake> {
        if let Kind::Keyword(word @ ("graph" | "node" | "edge")) = self.token.kind {
            return self.set_defaults(word);
        }
        let first = match self.takes_text()? {
            Some(name) if self.token.kind == Kind::Sign("=") => {
                return self.attribute(Owner::Graph, name, &mut Attributes::new());
            }
            Some(name) => self.nodes(name)?,
            None => self.end()?,
        };
        let mut ends = vec![first];
        while self.takes_edge_sign()? {
            ends.push(self.end()?);
        }
        if let [End { nodes, span, is_subgraph }] = &ends[..] {
            // Graphviz drops the attributes of `{a b} [...]`.
            if *is_subgraph && !self.attributes(Owner::Node)?.is_empty() {
                let help = "name the rooms without braces: `a, b [...]`";
                return Err(Mistake::new(span, "a subgraph takes no room's attributes", help));
            }
            let given = self.attributes(Owner::Node)?;
            for &node in nodes {
                self.count_copies(bytes_of(&given), span)?;
                self.drawing.nodes[node].attributes.extend(given.clone());
            }
            return Ok(());
        }
        let (given, defaults) = (self.attributes(Owner::Edge)?, self.defaults()?.edge);
        for [tails, heads] in ends.array_windows() {
            let span = tails.span.start..heads.span.end;
            for &tail in &tails.nodes {
                for &head in &heads.nodes {
                    self.count_copies(bytes_of(&given) + bytes_of(&defaults), &span)?;
                    let edge =
                        Edge { tail, head, span: span.clone(), attributes: defaults.clone() };
                    self.add_edge(edge, &given)?;
                }
            }
        }
        Ok(())
    }

    fn set_defaults(&mut self, word: &str) -> Result<(), Mistake> {
        self.advance()?;
        if self.token.kind != Kind::Sign("[") {
            let help = format!("`{word}` is DOT's own word: as a room's name it needs quotes");
            return Err(self.expected("`[`", &help));
        }
        match word {
            "node" => {
                self.attributes(Owner::EveryNode).map(|it| self.scope.defaults.node.extend(it))
            }
            "edge" => self.attributes(Owner::Edge).map(|it| self.scope.defaults.edge.extend(it)),
            _ => self.attributes(Owner::Graph).map(drop),
        }
    }

    /// The defaults in force, of this scope and those round it.
    fn defaults(&mut self) -> Result<Defaults, Mistake> {
        let mut all = Defaults::default();
        let mut size = 0;
        for Scope { defaults, .. } in self.outer_scopes.iter().chain([&self.scope]) {
            all.node.extend(defaults.node.clone());
            all.edge.extend(defaults.edge.clone());
            size += BYTES_OF_AN_ENTRY * (defaults.node.len() + defaults.edge.len());
        }
        self.count_copies(size, &self.token.span.clone())?;
        Ok(all)
    }

    fn takes_edge_sign(&mut self) -> Result<bool, Mistake> {
        let (kind, sign, other) =
            if self.drawing.is_directed { ("digraph", "->", "--") } else { ("graph", "--", "->") };
        if self.token.kind == Kind::Sign(other) {
            let message = format_args!("a link in a {kind} is written `{sign}`");
            let help = "either way it leads both ways, unless it has `one_way=true`";
            return Err(Mistake::new(&self.token.span, message, help));
        }
        self.takes(Kind::Sign(sign))
    }

    fn end(&mut self) -> Result<End, Mistake> {
        if matches!(self.token.kind, Kind::Keyword("subgraph") | Kind::Sign("{")) {
            return self.subgraph();
        }
        let help = "a statement looks like `hall [size=large]` or `hall -> lair [secret=true]`";
        let name = self.text("a room's name", help)?;
        self.nodes(name)
    }

    /// `a, b:port`, of which the first name has been read.
    fn nodes(&mut self, mut name: (String, Span)) -> Result<End, Mistake> {
        let (start, mut nodes) = (name.1.start, Vec::new());
        loop {
            nodes.push(self.node(name)?);
            while self.takes(Kind::Sign(":"))? {
                self.text("a port", QUOTE_HELP)?;
            }
            if !self.takes(Kind::Sign(","))? {
                return Ok(End { nodes, span: start..self.done, is_subgraph: false });
            }
            name = self.text("a room's name", "remove the comma before it")?;
        }
    }

    fn node(&mut self, (id, span): (String, Span)) -> Result<usize, Mistake> {
        let new = self.drawing.nodes.len();
        let node = *self.node_by_id.entry(id.clone()).or_insert(new);
        if node == new {
            within_limit(new + 1, MOST_NODES, "nodes", &span)?;
            let attributes = self.defaults()?.node;
            self.count_copies(bytes_of(&attributes), &span)?;
            self.drawing.nodes.push(Node { id, span, attributes });
        }
        self.scope.members.insert(node);
        Ok(node)
    }

    fn subgraph(&mut self) -> Result<End, Mistake> {
        let opening = self.token.span.clone();
        within_limit(self.outer_scopes.len() + 1, MOST_DEPTH, "subgraphs in each other", &opening)?;
        let name = if self.takes(Kind::Keyword("subgraph"))? { self.takes_text()? } else { None };
        let known = name.as_ref().and_then(|(name, _)| self.scope.subgraphs.remove(name));
        self.outer_scopes.push(mem::replace(&mut self.scope, known.unwrap_or_default()));
        self.body()?;
        let inner = mem::replace(&mut self.scope, self.outer_scopes.pop().unwrap_or_default());
        self.count_copies(BYTES_OF_AN_ENTRY * inner.members.len(), &opening)?;
        let nodes: Vec<usize> = inner.members.iter().copied().collect();
        self.scope.members.extend(&nodes);
        self.scope.subgraphs.extend(name.map(|(name, _)| (name, inner)));
        Ok(End { nodes, span: opening.start..self.done, is_subgraph: true })
    }

    /// A strict graph has one edge between two nodes, and any graph has one for each `key`.
    fn add_edge(&mut self, edge: Edge, given: &Attributes) -> Result<(), Mistake> {
        let Edge { tail, head, .. } = edge;
        let (a, b) =
            if self.drawing.is_directed || tail < head { (tail, head) } else { (head, tail) };
        let key = if self.is_strict { Some("") } else { given.get("key").map(|key| &*key.value) };
        let new = self.drawing.edges.len();
        let position =
            key.map_or(new, |key| *self.edge_by_ends.entry((a, b, key.into())).or_insert(new));
        if position == new {
            within_limit(new + 1, MOST_EDGES, "edges", &edge.span)?;
            self.drawing.edges.push(edge);
        }
        let edge = &mut self.drawing.edges[position];
        // `b -- a [one_way=true]` leads from b, though `a -- b` came first.
        if given.contains_key("one_way") {
            (edge.tail, edge.head) = (tail, head);
        }
        edge.attributes.extend(given.clone());
        Ok(())
    }

    /// Any number of lists in brackets.
    fn attributes(&mut self, owner: Owner) -> Result<Attributes, Mistake> {
        let mut found = Attributes::new();
        while self.takes(Kind::Sign("["))? {
            while !self.takes(Kind::Sign("]"))? {
                let name = self.text("an attribute or `]`", "is a `]` missing before this?")?;
                self.attribute(owner, name, &mut found)?;
                while self.takes(Kind::Sign(","))? || self.takes(Kind::Sign(";"))? {}
            }
        }
        Ok(found)
    }

    /// The rest of `name=value`.
    fn attribute(
        &mut self,
        owner: Owner,
        (name, span): (String, Span),
        found: &mut Attributes,
    ) -> Result<(), Mistake> {
        if !self.takes(Kind::Sign("="))? {
            let help = r#"attributes look like `[secret=true, requires="hook, big key"]`"#;
            return Err(Mistake::new(&span, format_args!("`{name}` has no value"), help));
        }
        let (value, end) = self.text("a value", QUOTE_HELP)?;
        let attribute = Attribute { value: value.into(), span: span.start..end.end };
        if self.drawing.vocabulary.reads(owner, &name, &attribute)? {
            found.insert(name, attribute);
        }
        Ok(())
    }

    fn count_copies(&mut self, size: usize, span: &Span) -> Result<(), Mistake> {
        self.copied += size + 1;
        if self.copied <= MOST_COPIED {
            return Ok(());
        }
        let message = format_args!("written out, the graph is over {} MiB", MOST_COPIED >> 20);
        Err(Mistake::new(span, message, "give long attributes and large subgraphs less often"))
    }
}

fn bytes_of(attributes: &Attributes) -> usize {
    attributes.iter().map(|(name, it)| BYTES_OF_AN_ENTRY + name.len() + it.value.len()).sum()
}

fn within_limit(count: usize, most: usize, what: &str, span: &Span) -> Result<(), Mistake> {
    if count <= most {
        return Ok(());
    }
    let message = format_args!("the graph has more than {most} {what}");
    Err(Mistake::new(span, message, "draw fewer, or part it into several floors"))
}
