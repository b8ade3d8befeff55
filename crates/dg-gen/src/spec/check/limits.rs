use dg_core::FieldError;

use crate::spec::DungeonSpec;

/// On all floors together, as a few fields multiply to more than memory holds.
const MOST_TAGGED: u64 = 1_000_000;
const MOST_PROPS: u64 = 10_000_000;

impl DungeonSpec {
    /// Refuses a value that needs more rooms than the floor can have: itself, and `others` besides.
    pub(super) fn at_most_rooms(
        &self,
        path: &str,
        value: u32,
        others: u32,
    ) -> Result<(), FieldError> {
        let (rooms, source) = self.most_rooms();
        let most = rooms.saturating_sub(others);
        if value > most {
            let allowed = format_args!("at most {most}, as {source} allows {rooms} rooms");
            return Err(FieldError::new(path, value, allowed));
        }
        Ok(())
    }
}

/// Refuses more tags and props than those floors may hold together.
pub(super) fn check_content(floors: &[DungeonSpec]) -> Result<(), FieldError> {
    let (mut tagged, mut props) = (0, 0);
    for floor in floors {
        let (content, rooms) = (&floor.content, u64::from(floor.most_rooms().0));
        tagged += content.tags.iter().map(|tag| u64::from(tag.count)).sum::<u64>();
        props += rooms * u64::from(content.props.rocks + content.props.crystals);
    }
    for (path, count, most) in
        [("content.tags", tagged, MOST_TAGGED), ("content.props", props, MOST_PROPS)]
    {
        if count > most {
            let found = format_args!("up to {count} in all rooms");
            return Err(FieldError::new(path, found, format_args!("at most {most} in all")));
        }
    }
    Ok(())
}

pub(super) fn at_most_long<T>(path: &str, list: &[T], most: usize) -> Result<(), FieldError> {
    match list.len() {
        length if length > most => {
            Err(FieldError::new(path, format!("{length} long"), format!("at most {most} long")))
        }
        _ => Ok(()),
    }
}
