//! One template, and the words in which both the list and the picture tell of it.

use dg_gen::spec::{Side, Socket, Stencil, Template};
use dg_geom::glam::IVec2;

use crate::words::{counted, printable};

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub(super) template: Template,
    pub(super) stencil: Stencil,
    /// Those of a campaign that have it.
    pub(super) floors: Vec<usize>,
}

impl Entry {
    pub(super) fn title(&self) -> String {
        let name = printable(&self.template.name);
        let floors: Vec<_> = self.floors.iter().map(usize::to_string).collect();
        match &floors[..] {
            [] => name,
            [floor] => format!("{name} (floor {floor})"),
            _ => format!("{name} (floors {})", floors.join(", ")),
        }
    }

    pub(super) fn size_and_doors(&self) -> String {
        let (size, doors) = (self.stencil.size, counted(self.stencil.most_doors(), "door"));
        format!("{}x{} squares, at most {doors}", size.x, size.y)
    }

    pub(super) fn purpose(&self) -> String {
        match &self.template.use_for[..] {
            [] => "for any room that no template names".into(),
            names => format!("for {}", printable(&names.join(", "))),
        }
    }
}

/// Its lower or right square.
pub(super) fn last_square(socket: &Socket) -> IVec2 {
    let along = if matches!(socket.side, Side::North | Side::South) { IVec2::X } else { IVec2::Y };
    socket.first + along * (socket.length - 1)
}
