//! What the pictures of floors and walls share, whatever their kind of map.

pub(crate) mod hatching;
pub(crate) mod ink;
pub(crate) mod plan;
pub(crate) mod walls;

impl crate::Theme {
    pub(crate) fn stationery(self) -> crate::picture::page::Stationery {
        match self {
            Self::Ink | Self::Player => ink::STATIONERY,
            Self::Plan => plan::STATIONERY,
        }
    }
}
