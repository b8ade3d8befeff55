//! Turns a form into a room in its place, in pixels.

use dg_core::Stream;
use dg_geom::glam::IVec2;
use dg_geom::{Bounds, DVec2, Outline};

use super::cave::Mouth;
use super::form::{Form, FormTemplate, Widths};
use crate::generate::layout::PlacedRoom;
use crate::model::Stamp;
use crate::spec::templates::Library;
use crate::spec::{Stencil, TemplateMarker};
use crate::{Marker, Pose};

#[derive(Clone, Copy)]
pub(super) struct Placer<'a> {
    pub(super) library: &'a Library,
    pub(super) widths: Widths,
    pub(super) square: f64,
}

impl Placer<'_> {
    /// For a box of that `size`, from whose middle squares are taken `to` pixels. It has no zone yet.
    pub(super) fn room(
        self,
        (form, size): (&Form, IVec2),
        doors: impl FnOnce() -> Vec<Mouth>,
        to: impl Fn(DVec2) -> DVec2,
        stream: &mut Stream,
    ) -> PlacedRoom {
        let (outline, stamp) = match form.template {
            None => (self.moved(form.outline(size, doors, self.widths, stream), &to), None),
            Some(FormTemplate { id, axes: [x, y], .. }) => {
                let stencil = &self.library.stencils[id];
                let middle = (stencil.low + stencil.high).as_dvec2() / 2.0;
                let of_rows = |at: DVec2| {
                    to(x.as_dvec2() * (at.x - middle.x) + y.as_dvec2() * (at.y - middle.y))
                };
                (
                    self.moved(stencil.outline.clone(), of_rows),
                    Some(Box::new(stamp(stencil, of_rows))),
                )
            }
        };
        PlacedRoom {
            shape: form.shape,
            outline,
            center: to(form.off_centre()),
            leaf: false,
            zone: None,
            stamp,
        }
    }

    /// It stays clockwise, though it may be mirrored.
    fn moved(self, mut outline: Outline, to: impl Fn(DVec2) -> DVec2) -> Outline {
        outline.map_points(&to);
        let is_mirrored = is_mirrored(&to);
        match &mut outline {
            Outline::Disc { radius, .. } => *radius *= self.square,
            Outline::Polygon(corners) if is_mirrored => corners.reverse(),
            Outline::Holed { corners, holes } if is_mirrored => {
                corners.reverse();
                let reversed = |hole: &Outline| {
                    Outline::Polygon(hole.corners().iter().rev().copied().collect())
                };
                *holes = holes.iter().map(reversed).collect();
            }
            _ => {}
        }
        outline
    }
}

fn is_mirrored(to: impl Fn(DVec2) -> DVec2) -> bool {
    let origin = to(DVec2::ZERO);
    (to(DVec2::X) - origin).perp_dot(to(DVec2::Y) - origin) < 0.0
}

/// For rows whose squares are taken `to` pixels.
fn stamp(stencil: &Stencil, to: impl Fn(DVec2) -> DVec2) -> Stamp {
    let origin = to(DVec2::ZERO);
    let down = (to(DVec2::Y) - origin).normalize();
    let turns =
        [DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y, DVec2::X].iter().position(|it| it.dot(down) > 0.5);
    let at = Bounds::of([origin, to(stencil.size.as_dvec2())]).min;
    let marker = |marker: &TemplateMarker| Marker {
        name: marker.name.clone(),
        at: to(DVec2::new(marker.column.into(), marker.row.into()) + 0.5),
        properties: marker.properties.clone(),
    };
    Stamp {
        template: stencil.name.clone(),
        pose: Pose { at, turns: turns.unwrap_or(0) as u8, mirror: is_mirrored(&to) },
        markers: stencil.markers.iter().map(marker).collect(),
    }
}
