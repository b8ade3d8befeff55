//! All templates of a floor as they were understood, and which rooms may have which.

use std::collections::BTreeMap;

use dg_core::{FieldError, Stream};

use super::fields::Template;
use super::squares::Mistake;
use super::stencil::Stencil;
use crate::Role;
use crate::table::{Id, Table, ids};

ids! {
    /// A position in `templates`.
    pub(crate) struct TemplateId;
}

const MOST_TEMPLATES: usize = 10_000;
const MOST_SQUARES: usize = 4_000_000;

/// What decides a room's template: the first of these that some `use_for` names.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Labels<'a> {
    pub(crate) role: Option<&'a str>,
    pub(crate) tag: Option<&'a str>,
    pub(crate) zone: Option<&'a str>,
}

#[derive(Default)]
pub(crate) struct Library {
    pub(crate) stencils: Table<TemplateId, Stencil>,
    names: BTreeMap<String, TemplateId>,
    /// By each name in a `use_for`.
    pub(crate) named: BTreeMap<String, Pool>,
    /// Those without `use_for`.
    pub(crate) common: Pool,
    /// Those that have a `min`.
    pub(crate) required: Vec<TemplateId>,
    pub(crate) has_entrances: bool,
    /// Whether all may be turned, and whether all may be mirrored.
    pub(crate) all_may: [bool; 2],
}

/// The templates that some rooms may have.
#[derive(Default)]
pub(crate) struct Pool {
    pub(crate) members: Vec<TemplateId>,
    /// For each, the sum of the weights up to its own.
    sums: Vec<f64>,
    /// The most doors that any can have: with its entrance, and without.
    pub(crate) most_doors: [usize; 2],
    /// The sum of their `max`, if all have one.
    pub(crate) most_uses: Option<u64>,
}

impl Library {
    pub(super) fn new(
        templates: &[Template],
        passage: i32,
        wall: i32,
    ) -> Result<Library, FieldError> {
        check_size(templates)?;
        let mut library = Library { all_may: [true; 2], ..Library::default() };
        for (position, template) in templates.iter().enumerate() {
            let added = library.add(template, passage, wall);
            added.map_err(|error| error.within(&format!("[{position}]")))?;
        }
        Ok(library)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.stencils.is_empty()
    }

    pub(crate) fn find(&self, name: &str) -> Option<TemplateId> {
        self.names.get(name).copied()
    }

    pub(crate) fn names(&self, label: &str) -> bool {
        self.named.contains_key(label)
    }

    /// Whether only the layout may give a room that role, since it decides the room's template.
    pub(crate) fn reserves(&self, role: Role) -> bool {
        self.names(role.name()) || self.names(Role::Empty.name())
    }

    /// The templates that a room must have one of. `None` if it takes a common one or a made room.
    pub(crate) fn pool_for(&self, Labels { role, tag, zone }: Labels<'_>) -> Option<&Pool> {
        [role, tag, zone].into_iter().flatten().find_map(|label| self.named.get(label))
    }

    fn add(&mut self, template: &Template, passage: i32, wall: i32) -> Result<(), FieldError> {
        let (id, name) = (self.stencils.next_id(), &template.name);
        if let Some(file) = &template.file {
            let allowed = "read first, as dg-kit does, since dg-gen opens no file";
            return Err(FieldError::new("file", format_args!("{file:?}"), allowed));
        }
        if template.layers.is_some() && template.source.is_none() {
            let allowed = format_args!("left out, as {name:?} is not read from a file");
            return Err(FieldError::new("layers", "set", allowed));
        }
        if name.is_empty() || self.names.insert(name.clone(), id).is_some() {
            return Err(FieldError::new(
                "name",
                format_args!("{name:?}"),
                "a name that no other template has",
            ));
        }
        if let Some(max) = template.max.filter(|&max| max < template.min) {
            let allowed = format_args!("at most the max of {name:?}, which is {max}");
            return Err(FieldError::new("min", template.min, allowed));
        }
        let stencil =
            Stencil::new(template, passage, wall).map_err(|mistake| in_words(mistake, template))?;
        for label in &template.use_for {
            self.named.entry(label.clone()).or_default().add(id, template, &stencil);
        }
        if template.use_for.is_empty() && (template.weight > 0.0 || template.min > 0) {
            self.common.add(id, template, &stencil);
        }
        self.required.extend((template.min > 0).then_some(id));
        self.has_entrances |= stencil.has_an_entrance;
        self.all_may = [self.all_may[0] && template.turn, self.all_may[1] && template.mirror];
        self.stencils.push(stencil);
        Ok(())
    }
}

impl Pool {
    fn add(&mut self, id: TemplateId, template: &Template, stencil: &Stencil) {
        if self.members.last() == Some(&id) || template.max == Some(0) {
            return;
        }
        let so_far = if self.members.is_empty() { Some(0) } else { self.most_uses };
        self.most_uses = so_far.zip(template.max).map(|(sum, max)| sum + u64::from(max));
        self.sums.push(self.weight() + template.weight);
        self.members.push(id);
        let [entered, first] = self.most_doors;
        self.most_doors = [entered.max(stencil.most_doors()), first.max(stencil.plain_doors)];
    }

    pub(crate) fn weight(&self) -> f64 {
        self.sums.last().copied().unwrap_or(0.0)
    }

    pub(crate) fn holds(&self, id: TemplateId) -> bool {
        self.members.binary_search_by_key(&id.index(), |member| member.index()).is_ok()
    }

    /// By weight. `None` if all weigh 0.
    pub(crate) fn draw(&self, stream: &mut Stream) -> Option<TemplateId> {
        let lot = stream.between(0.0, self.weight());
        self.members.get(self.sums.partition_point(|&sum| sum <= lot)).copied()
    }
}

fn check_size(templates: &[Template]) -> Result<(), FieldError> {
    let squares = |template: &Template| {
        template.rows.len() * template.rows.iter().map(|row| row.chars().count()).max().unwrap_or(0)
    };
    let squares = templates.iter().map(squares).sum();
    for (found, most, things) in
        [(templates.len(), MOST_TEMPLATES, "templates"), (squares, MOST_SQUARES, "squares in all")]
    {
        if found > most {
            return Err(FieldError::new(
                "",
                format_args!("{found} {things}"),
                format_args!("at most {most}"),
            ));
        }
    }
    Ok(())
}

/// Rows and columns are counted from 1, as editors do. They are no part of the value that was
/// found, since messages cut that short.
fn in_words(Mistake { at, found, allowed }: Mistake, template: &Template) -> FieldError {
    let place =
        at.map(|at| format!(" in row {}, column {}", at.y + 1, at.x + 1)).unwrap_or_default();
    let allowed = format_args!("{allowed}: it has {found}{place}");
    FieldError::new("", format_args!("{:?}", template.name), allowed)
}
