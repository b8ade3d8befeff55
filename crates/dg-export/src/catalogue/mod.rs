//! The templates of a spec as they were understood, for their maker to check.

mod entry;
mod listing;
mod picture;

use std::collections::BTreeMap;
use std::fmt;

use dg_core::FieldError;
use dg_gen::{CampaignSpec, DungeonSpec};
use entry::Entry;

use crate::Picture;

/// Each template of a spec as it was understood, with its sockets. It displays as a list.
///
/// ```
/// let mut spec = dg_gen::DungeonSpec::grown(12);
/// spec.templates.push(dg_gen::spec::Template::new("cell", ["##+##", "#...#", "+...#", "#####"]));
/// let catalogue = dg_export::Catalogue::of_dungeon(&spec)?;
/// assert!(catalogue.to_string().contains("socket facing west: row 3, column 1"));
/// assert!(catalogue.picture().to_svg().contains("cell"));
/// # Ok::<(), dg_gen::FieldError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Catalogue {
    entries: Vec<Entry>,
}

impl Catalogue {
    /// Fails if a template cannot be understood.
    pub fn of_dungeon(spec: &DungeonSpec) -> Result<Catalogue, FieldError> {
        let understood = spec.templates.iter().cloned().zip(spec.stencils()?);
        let entries =
            understood.map(|(template, stencil)| Entry { template, stencil, floors: Vec::new() });
        Ok(Catalogue { entries: entries.collect() })
    }

    /// A template that several floors have alike is listed once.
    pub fn of_campaign(spec: &CampaignSpec) -> Result<Catalogue, FieldError> {
        let (mut entries, mut namesakes) = (Vec::<Entry>::new(), BTreeMap::<_, Vec<usize>>::new());
        for (floor, spec) in spec.floors.iter().enumerate() {
            let own = Catalogue::of_dungeon(spec)
                .map_err(|error| error.within(&format!("floors[{floor}]")))?;
            for entry in own.entries {
                let earlier = namesakes.entry(entry.template.name.clone()).or_default();
                let is_alike = |&&it: &&usize| {
                    entries[it].template == entry.template && entries[it].stencil == entry.stencil
                };
                let position = earlier.iter().find(is_alike).copied().unwrap_or(entries.len());
                if position == entries.len() {
                    earlier.push(position);
                    entries.push(entry);
                }
                entries[position].floors.push(floor);
            }
        }
        Ok(Catalogue { entries })
    }

    /// Whether the spec has no templates.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// A page with all of them, each as its rows have it.
    pub fn picture(&self) -> Picture {
        picture::page(&self.entries)
    }
}

impl fmt::Display for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.entries.iter().enumerate().try_for_each(|(position, entry)| {
            f.write_str(if position == 0 { "" } else { "\n" })?;
            listing::write(f, entry)
        })
    }
}
