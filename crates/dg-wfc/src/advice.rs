//! What to change in a spec that gives no map. Only fields that it has, and that can move, are named.

use crate::WfcSpec;
use crate::spec::Sample;

const MOST_STEPS_A_CELL: u32 = 1_000_000;

/// For a search that ran out of steps.
pub(crate) fn for_more_steps(spec: &WfcSpec) -> String {
    let raise = (spec.steps_a_cell < MOST_STEPS_A_CELL).then_some("raise steps_a_cell");
    either(demands(spec).chain(rules(spec)).chain(raise))
}

/// For a spec that no map meets.
pub(crate) fn for_any_map(spec: &WfcSpec) -> String {
    either(demands(spec).chain(rules(spec)))
}

/// For rules that cannot fill the map, whatever else is demanded of it.
pub(crate) fn for_looser_rules(spec: &WfcSpec) -> String {
    either(rules(spec))
}

/// For rules that leave some cell without a choice from the start.
pub(crate) fn for_unfillable(spec: &WfcSpec) -> String {
    let frame = vec![(spec.wrap, "turn off wrap"), (has_ground(spec), "turn off sample.ground")];
    either(possible(frame).chain(rules(spec)))
}

/// For rules whose floor comes in pieces that do not join.
pub(crate) fn for_more_floor(spec: &WfcSpec) -> String {
    let changes = match &spec.sample {
        Some(sample) => vec![
            (true, "draw ways between the pieces in the sample"),
            (sample.n > 2, "lower sample.n"),
            (true, "name more tiles in sample.walkable"),
        ],
        None => vec![(true, "add walkable tiles that join the pieces")],
    };
    either(possible(changes).chain(["turn off connected"]))
}

fn demands(spec: &WfcSpec) -> impl Iterator<Item = &'static str> {
    possible(vec![
        (spec.connected, "turn off connected"),
        (spec.wrap, "turn off wrap"),
        (!spec.pins.is_empty(), "take away pins"),
        (spec.border.is_some(), "leave out border"),
        (has_ground(spec), "turn off sample.ground"),
    ])
}

fn rules(spec: &WfcSpec) -> impl Iterator<Item = &'static str> {
    possible(match &spec.sample {
        Some(sample) => vec![
            (sample.n > 2, "lower sample.n"),
            (has_more_views(sample), "raise sample.symmetry"),
            (!sample.wrap, "turn on sample.wrap"),
            (true, "draw more into the sample"),
        ],
        None => vec![(true, "let more tiles fit, by their sockets or in adjacent")],
    })
}

fn has_ground(spec: &WfcSpec) -> bool {
    spec.sample.as_ref().is_some_and(|sample| sample.ground)
}

fn has_more_views(sample: &Sample) -> bool {
    sample.symmetry < sample.most_views()
}

fn possible(changes: Vec<(bool, &'static str)>) -> impl Iterator<Item = &'static str> {
    changes.into_iter().filter_map(|(is_possible, change)| is_possible.then_some(change))
}

fn either(changes: impl Iterator<Item = &'static str>) -> String {
    match changes.collect::<Vec<_>>().as_slice() {
        [others @ .., last] if !others.is_empty() => format!("{}, or {last}", others.join(", ")),
        only => only.concat(),
    }
}
