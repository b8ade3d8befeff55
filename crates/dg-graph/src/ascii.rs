//! Graphs drawn as text, for tests.
//!
//! Each letter or digit is a vertex, numbered in reading order. A straight run of `-`, `|`, `/` or
//! `\` between two vertices is an edge, and a run of `=` is two.
//!
//! ```
//! use dg_graph::ascii::Drawing;
//!
//! let drawing = Drawing::parse(
//!     r"
//!       b-c
//!       |/
//!     s=a--t",
//! )?;
//! let a = drawing.vertex('a').expect("it is drawn");
//! assert_eq!(drawing.graph.degree(a), 5);
//! # Ok::<(), dg_graph::ascii::DrawingError>(())
//! ```

use crate::{EdgeId, Graph, VertexId};

/// A graph whose vertices are named by characters.
#[derive(Clone, Debug)]
pub struct Drawing {
    /// What was drawn.
    pub graph: Graph,
    names: Vec<char>,
}

/// Why a text is not a drawing of a graph. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DrawingError {
    /// Two vertices have the same name.
    #[error("vertex {0:?} is drawn twice")]
    Repeated(char),
    /// A character is neither a vertex nor part of an edge between two.
    #[error("{mark:?} at line {line}, column {column} does not join two vertices")]
    #[allow(missing_docs)]
    Stray { mark: char, line: usize, column: usize },
}

/// Each stroke, with the lines and columns that it advances by and the edges that it stands for.
const STROKES: [(char, usize, isize, usize); 5] =
    [('-', 0, 1, 1), ('=', 0, 1, 2), ('/', 1, -1, 1), ('|', 1, 0, 1), ('\\', 1, 1, 1)];

impl Drawing {
    /// Reads a drawing.
    pub fn parse(text: &str) -> Result<Self, DrawingError> {
        let mut names = Vec::new();
        for name in text.chars().filter(char::is_ascii_alphanumeric) {
            if names.contains(&name) {
                return Err(DrawingError::Repeated(name));
            }
            names.push(name);
        }
        let mut page: Vec<Vec<char>> = text.lines().map(|line| line.chars().collect()).collect();
        let mut ends = Vec::new();
        // Edges run forwards in reading order, so a stroke that is still there when met is stray.
        for line in 0..page.len() {
            for column in 0..page[line].len() {
                let mark = page[line][column];
                if let Some(from) = named(&names, mark) {
                    let others = erase_edges(&mut page, (line, column), &names);
                    ends.extend(others.into_iter().map(|to| (from, to)));
                } else if mark != ' ' {
                    return Err(DrawingError::Stray { mark, line: line + 1, column: column + 1 });
                }
            }
        }
        Ok(Self { graph: Graph::from_valid_ends(names.len(), ends), names })
    }

    /// The vertex drawn as this character.
    pub fn vertex(&self, name: char) -> Option<VertexId> {
        named(&self.names, name)
    }

    /// The first edge between two named vertices.
    pub fn edge(&self, a: char, b: char) -> Option<EdgeId> {
        let (a, b) = (self.vertex(a)?, self.vertex(b)?);
        self.graph.steps(a).iter().find(|step| step.to == b).map(|step| step.edge)
    }

    /// The names of some vertices, with `?` for one that is not drawn.
    pub fn spell(&self, vertices: &[VertexId]) -> String {
        vertices.iter().map(|vertex| self.names.get(vertex.index()).unwrap_or(&'?')).collect()
    }
}

fn named(names: &[char], name: char) -> Option<VertexId> {
    names.iter().position(|&other| other == name).map(|index| VertexId(index as u32))
}

/// Rubs out the edges that run right or down from a place, and returns their other ends.
fn erase_edges(page: &mut [Vec<char>], start: (usize, usize), names: &[char]) -> Vec<VertexId> {
    let mut others = Vec::new();
    for (stroke, down, right, copies) in STROKES {
        let place =
            |n: usize| (start.0 + n * down, start.1.wrapping_add_signed(n as isize * right));
        let mark = |(line, column): (usize, usize)| page.get(line)?.get(column).copied();
        let length = (1..).take_while(|&n| mark(place(n)) == Some(stroke)).count();
        let other = mark(place(length + 1)).and_then(|name| named(names, name));
        if let Some(other) = other.filter(|_| length > 0) {
            (1..=length).map(place).for_each(|(line, column)| page[line][column] = ' ');
            others.extend(std::iter::repeat_n(other, copies));
        }
    }
    others
}
