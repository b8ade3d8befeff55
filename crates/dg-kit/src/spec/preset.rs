use crate::{InputError, Source, Spec, Syntax};

/// A spec that ships with dg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    name: &'static str,
    /// RON, whose first line is a comment that describes it.
    text: &'static str,
}

macro_rules! preset {
    ($name:literal) => {
        Preset { name: $name, text: include_str!(concat!("../../presets/", $name, ".ron")) }
    };
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Preset] = &[
        #[cfg(feature = "dungeon")]
        preset!("dungeon"),
        #[cfg(feature = "dungeon")]
        preset!("sprawl"),
        #[cfg(feature = "dungeon")]
        preset!("spine"),
        #[cfg(feature = "dungeon")]
        preset!("two-routes"),
        #[cfg(feature = "dungeon")]
        preset!("ring"),
        #[cfg(feature = "dungeon")]
        preset!("hub"),
        #[cfg(feature = "dungeon")]
        preset!("gauntlet"),
        #[cfg(feature = "dungeon")]
        preset!("keep"),
        #[cfg(feature = "dungeon")]
        preset!("quest"),
        #[cfg(feature = "dungeon")]
        preset!("crypt"),
        #[cfg(feature = "dungeon")]
        preset!("temple"),
        #[cfg(feature = "dungeon")]
        preset!("caverns"),
        #[cfg(feature = "dungeon")]
        preset!("fortress"),
        #[cfg(feature = "dungeon")]
        preset!("handmade"),
        #[cfg(feature = "dungeon")]
        preset!("screen"),
        #[cfg(feature = "dungeon")]
        preset!("tabletop"),
        #[cfg(feature = "dungeon")]
        preset!("roguelike"),
        #[cfg(feature = "dungeon")]
        preset!("campaign"),
        #[cfg(feature = "tiles")]
        preset!("walk"),
        #[cfg(feature = "tiles")]
        preset!("rooms"),
        #[cfg(feature = "tiles")]
        preset!("bsp"),
        #[cfg(feature = "tiles")]
        preset!("cave"),
        #[cfg(feature = "tiles")]
        preset!("hybrid"),
        #[cfg(feature = "tiles")]
        preset!("maze"),
        #[cfg(feature = "tiles")]
        preset!("pacman"),
        #[cfg(feature = "wfc")]
        preset!("wfc"),
        #[cfg(feature = "wfc")]
        preset!("wfc-dungeon"),
        #[cfg(feature = "wfc")]
        preset!("wfc-sample"),
    ];

    /// The preset of that name, or an error that offers the nearest.
    pub fn named(name: &str) -> Result<Preset, InputError> {
        Preset::ALL.iter().copied().find(|preset| preset.name == name).ok_or_else(|| {
            let names: Vec<&str> = Preset::ALL.iter().map(|preset| preset.name).collect();
            InputError::unknown("preset", name, &names)
        })
    }

    /// Its name.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// What it makes, in a sentence.
    pub fn description(self) -> &'static str {
        self.text.lines().next().unwrap_or("").trim_start_matches("// ")
    }

    /// Its spec.
    pub fn spec(self) -> Spec {
        Spec::read(Source::new(self.name, Syntax::Ron, self.text))
            .expect("a test reads every preset")
    }
}
