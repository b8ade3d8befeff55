//! Pulls the rooms of a scale plan together, and decides which links are doorways.

use dg_core::Stream;
use dg_core::watch::Cancelled;
use dg_graph::EdgeId;

use super::scale_plan::ScalePlan;
use super::springs::Springs;
use super::squeeze::{Length, squeeze};
use crate::generate::layout::grown::manner::{Manners, ZoneId};
use crate::spec::DrawnLinkKind;
use crate::table::Table;

/// A round squeezes along both axes. More follow while they straighten jogs, and then the last.
const MOST_ROUNDS: usize = 4;
/// The longest corridor that is wished for, in pitches.
const PITCHES_OF_A_CORRIDOR: i32 = 2;

/// Each link is in one of the `zones`, whose manner says how many should be doorways.
pub(super) fn compact(
    plan: &mut ScalePlan<'_>,
    kinds: &Table<EdgeId, DrawnLinkKind>,
    (zones, manners): (&Table<EdgeId, ZoneId>, &Manners),
    stream: &mut Stream,
    go_on: &mut dyn FnMut() -> Result<(), Cancelled>,
) -> Result<(), Cancelled> {
    let longest = (PITCHES_OF_A_CORRIDOR * plan.widths.pitch()) as usize;
    let corridor = |must, stream: &mut Stream| Length::Corridor {
        squares: 2 + stream.below(longest - 1) as i32,
        must,
    };
    let length = |kind: &DrawnLinkKind| match kind {
        DrawnLinkKind::Doorway => Length::Doorway,
        DrawnLinkKind::Corridor => corridor(true, stream),
        DrawnLinkKind::Any | DrawnLinkKind::Tunnel => Length::Least,
    };
    let mut lengths: Table<EdgeId, Length> = kinds.iter().map(length).collect();
    let springs = &mut Springs::default();
    let first_axis = stream.below(2);
    let mut round = |plan: &mut ScalePlan<'_>, lengths: &Table<EdgeId, Length>, is_last: bool| {
        go_on()?;
        let axes = [first_axis, 1 - first_axis];
        Ok(axes.map(|axis| squeeze(plan, axis, lengths, is_last, springs)).contains(&true))
    };
    for _ in 0..MOST_ROUNDS {
        if !round(plan, &lengths, false)? {
            break;
        }
    }

    // Now every link is a doorway that can be. Those beyond the aim become corridors.
    for (zone, manner) in manners.entries() {
        let links = plan.graph.edges().filter(|&edge| zones[edge] == zone);
        let aim = (manner.doorways * links.clone().count() as f64).round() as usize;
        let mut made: Vec<EdgeId> = links.filter(|&edge| plan.is_doorway(edge)).collect();
        let surplus = made.len().saturating_sub(aim);
        made.retain(|&edge| lengths[edge] == Length::Least);
        stream.shuffle(&mut made);
        for &edge in made.iter().take(surplus) {
            lengths[edge] = corridor(false, stream);
        }
    }
    round(plan, &lengths, true).map(drop)
}
