//! G3, for the whole floor: which rooms have which templates.

use std::collections::{BTreeMap, BTreeSet};

use super::template_rooms::{Rows, check_room};
use super::{Fault, Report, Survey};
use crate::model::RoomData;
use crate::spec::Template;

/// A template that some room has.
#[derive(Default)]
struct Used<'a> {
    uses: usize,
    found: Option<(&'a Template, Rows)>,
}

pub(super) fn check(survey: &Survey<'_>, report: &mut Report) {
    let floor = &survey.floor;
    let mut used: BTreeMap<&str, Used<'_>> = BTreeMap::new();
    for stamp in floor.rooms().filter_map(|(_, data)| data.stamp.as_ref()) {
        used.entry(&stamp.template).or_default().uses += 1;
    }
    if used.is_empty() && floor.spec.templates.is_empty() {
        return;
    }
    let mut named: BTreeSet<&str> = BTreeSet::new();
    for template in floor.spec.templates.iter() {
        named.extend(template.use_for.iter().map(String::as_str));
        let uses = used.get_mut(template.name.as_str()).map_or(0, |used| {
            used.found.get_or_insert_with(|| (template, Rows::new(template)));
            used.uses
        });
        let broken = match template.max {
            _ if uses < template.min as usize => ("min", template.min),
            Some(max) if uses > max as usize => ("max", max),
            _ => continue,
        };
        let (template, (field, limit)) = (template.name.clone(), broken);
        report.add_for_floor(Fault::TemplateUses { template, uses, field, limit });
    }

    let has_entrances =
        used.values().flat_map(|used| &used.found).any(|(_, rows)| rows.has_an_entrance);
    let start = floor.vertex(floor.record.start).filter(|_| has_entrances);
    let depths = start.map(|start| floor.first_walk(start));
    for (vertex, data) in floor.rooms() {
        let (room, at) = (floor.room_id(vertex), floor.node(vertex).center);
        let mut own = None;
        if let Some(stamp) = &data.stamp {
            let Some((template, rows)) = &used[stamp.template.as_str()].found else {
                report.add(at, Fault::TemplateUnknown { room, template: stamp.template.clone() });
                continue;
            };
            check_room(survey, vertex, (template, rows), depths.as_ref(), report);
            own = Some(*template);
        }
        let drawn = floor.dungeon.drawn_room(room.into());
        if named.is_empty() || drawn.is_some_and(|it| it.template.is_some() || it.shape.is_some()) {
            continue;
        }
        let use_for = own.map_or(&[][..], |template| &template.use_for);
        match deciding_labels(data, &named)[..] {
            [] if use_for.is_empty() => {}
            [] => report.add(
                at,
                Fault::TemplateForOthers {
                    room,
                    template: own.map(|it| it.name.clone()).unwrap_or_default(),
                },
            ),
            ref labels if use_for.iter().any(|label| labels.contains(&label.as_str())) => {}
            [label, ..] => report.add(at, Fault::TemplateNotForIt { room, label: label.into() }),
        }
    }
}

/// Its role if a template is `named` for that, or else its tags that are, or else its zone.
fn deciding_labels<'a>(room: &'a RoomData, named: &BTreeSet<&str>) -> Vec<&'a str> {
    let of = |labels: &mut dyn Iterator<Item = &'a str>| {
        Some(labels.filter(|label| named.contains(label)).collect::<Vec<_>>())
            .filter(|it| !it.is_empty())
    };
    of(&mut [room.role.name()].into_iter())
        .or_else(|| of(&mut room.tags.iter().map(String::as_str)))
        .or_else(|| of(&mut room.zone.as_deref().into_iter()))
        .unwrap_or_default()
}
