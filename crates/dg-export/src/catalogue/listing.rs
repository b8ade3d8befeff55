//! A template in words. Rows and columns count from 1, as in editors and in messages.

use std::fmt::{Formatter, Result};

use dg_gen::spec::{Property, Template};
use dg_geom::glam::IVec2;

use super::entry::{Entry, last_square};
use crate::words::{counted, printable};

pub(super) fn write(f: &mut Formatter<'_>, entry: &Entry) -> Result {
    let Entry { template, stencil, .. } = entry;
    writeln!(f, "{}: {}", entry.title(), entry.size_and_doors())?;
    if let Some(source) = &template.source {
        writeln!(f, "  from {}", printable(&source.file))?;
    }
    writeln!(f, "  {}, {}", entry.purpose(), terms(template))?;
    let blocks = counted(stencil.outline.holes().len(), "solid block");
    writeln!(f, "  {} of floor, {blocks}", counted(stencil.outline.area() as usize, "square"))?;
    rows(entry).iter().try_for_each(|row| writeln!(f, "    {}", row.trim_end()))?;
    for socket in &stencil.sockets {
        let kind = if socket.is_entrance { "entrance" } else { "socket" };
        writeln!(
            f,
            "  {kind} facing {}: {}",
            socket.side,
            place(socket.first, last_square(socket))
        )?;
    }
    for marker in &stencil.markers {
        let square = IVec2::new(marker.column as i32, marker.row as i32);
        write!(f, "  marker {}: {}", printable(&marker.name), place(square, square))?;
        for (name, value) in &marker.properties {
            write!(f, ", {} = {}", printable(name), written(value))?;
        }
        writeln!(f)?;
    }
    Ok(())
}

fn terms(template: &Template) -> String {
    let uses = match (template.min, template.max) {
        (0, None) => String::new(),
        (0, Some(max)) => format!(", at most {max} a floor"),
        (min, None) => format!(", at least {min} a floor"),
        (min, Some(max)) if min == max => format!(", {min} a floor"),
        (min, Some(max)) => format!(", {min} to {max} a floor"),
    };
    let poses = match (template.turn, template.mirror) {
        (true, true) => "may be turned and mirrored",
        (true, false) => "may be turned",
        (false, true) => "may be mirrored",
        (false, false) => "never turned or mirrored",
    };
    format!("weight {}{uses}, {poses}", template.weight)
}

/// With a socket just where a door may be, which is beyond the rows where floor reaches their edge.
fn rows(Entry { template, stencil, .. }: &Entry) -> Vec<String> {
    let low = stencil.sockets.iter().map(|socket| socket.first).fold(IVec2::ZERO, IVec2::min);
    let high = stencil.sockets.iter().map(last_square).fold(stencil.size - 1, IVec2::max);
    let size = high - low + 1;
    let mut squares = vec![vec![' '; size.x as usize]; size.y as usize];
    let mut put = |at: IVec2, character| {
        squares[(at.y - low.y) as usize][(at.x - low.x) as usize] = character;
    };
    for (row, y) in template.rows.iter().zip(0..) {
        for (character, x) in row.chars().chain(std::iter::repeat('#')).zip(0..stencil.size.x) {
            put(IVec2::new(x, y), if " +<".contains(character) { '#' } else { character });
        }
    }
    for socket in &stencil.sockets {
        let (first, last) = (socket.first, last_square(socket));
        for step in 0..socket.length {
            put((first + step).min(last), if socket.is_entrance { '<' } else { '+' });
        }
    }
    squares.into_iter().map(String::from_iter).collect()
}

fn place(first: IVec2, last: IVec2) -> String {
    let span = |noun, first: i32, last: i32| match first == last {
        true => format!("{noun} {}", first + 1),
        false => format!("{noun}s {} to {}", first + 1, last + 1),
    };
    format!("{}, {}", span("row", first.y, last.y), span("column", first.x, last.x))
}

fn written(value: &Property) -> String {
    match value {
        Property::Flag(flag) => flag.to_string(),
        Property::Whole(number) => number.to_string(),
        Property::Number(number) => format!("{number:?}"),
        Property::Text(text) => format!("{text:?}"),
        other => format!("{other:?}"),
    }
}
