//! The eight levels.

use super::amateur::Amateur;
use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

struct Profile {
    name: &'static str,
    description: &'static str,
    /// From the arena's ladder: see docs/engine.md.
    rating: u16,
    /// `None` is full strength.
    amateur: Option<Amateur>,
    /// How many positions it looks ahead.
    nodes: u64,
}

const PROFILES: [Profile; 8] = [
    Profile {
        name: "Snail",
        description: "Steps and single jumps. Just right for a first game.",
        rating: 400,
        amateur: Some(Amateur { sight: 0.15, insight: 0.0, noise: 150 }),
        nodes: 0,
    },
    Profile {
        name: "Duckling",
        description: "Spots a double jump, and misses most longer chains.",
        rating: 700,
        amateur: Some(Amateur { sight: 0.4, insight: 0.05, noise: 100 }),
        nodes: 0,
    },
    Profile {
        name: "Frog",
        description: "Loves a long jump, but doesn't plan the next one.",
        rating: 1000,
        amateur: Some(Amateur { sight: 0.6, insight: 0.2, noise: 70 }),
        nodes: 0,
    },
    Profile {
        name: "Rabbit",
        description: "Builds ladders, and often leaves one for you.",
        rating: 1300,
        amateur: Some(Amateur { sight: 0.75, insight: 0.45, noise: 60 }),
        nodes: 0,
    },
    Profile {
        name: "Fox",
        description: "Keeps its pegs together and borrows your ladders.",
        rating: 1600,
        amateur: Some(Amateur { sight: 0.87, insight: 0.7, noise: 50 }),
        nodes: 0,
    },
    Profile {
        name: "Gazelle",
        description: "Fast and tidy. It rarely wastes a move.",
        rating: 1900,
        amateur: Some(Amateur { sight: 0.95, insight: 0.9, noise: 35 }),
        nodes: 0,
    },
    Profile {
        name: "Kangaroo",
        description: "Sees every chain, and blocks yours.",
        rating: 2200,
        amateur: Some(Amateur { sight: 1.0, insight: 1.0, noise: 20 }),
        nodes: 0,
    },
    Profile {
        name: "Dragon",
        description: "Full strength. Nothing is held back.",
        rating: 2800,
        amateur: None,
        nodes: 600_000,
    },
];

impl Level {
    /// Where a new player begins.
    pub const DEFAULT: Self = Self(2);
    pub const FULL_STRENGTH: Self = Self(8);

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=PROFILES.len() as u8).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn name(self) -> &'static str {
        self.profile().name
    }

    pub fn description(self) -> &'static str {
        self.profile().description
    }

    pub fn rating(self) -> f64 {
        self.profile().rating.into()
    }

    pub(super) fn amateur(self) -> Option<Amateur> {
        if let Ok(text) = std::env::var(format!("AM{}", self.0)) {
            let v: Vec<f32> = text.split(',').map(|x| x.parse().unwrap()).collect();
            return Some(Amateur { sight: v[0], insight: v[1], noise: v[2] as i32 });
        }
        self.profile().amateur
    }

    pub(super) fn nodes(self) -> u64 {
        if let Ok(text) = std::env::var(format!("AM{}", self.0)) {
            return text.rsplit(',').next().unwrap().parse().unwrap();
        }
        self.profile().nodes
    }

    fn profile(self) -> &'static Profile {
        &PROFILES[usize::from(self.0) - 1]
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the levels are 1 to 8, not {0:?}")]
pub struct UnknownLevel(String);

impl TryFrom<u8> for Level {
    type Error = UnknownLevel;

    fn try_from(number: u8) -> Result<Self, UnknownLevel> {
        Self::all().find(|level| level.0 == number).ok_or_else(|| UnknownLevel(number.to_string()))
    }
}

impl std::str::FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        text.parse::<u8>().map_err(|_| UnknownLevel(text.to_owned()))?.try_into()
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
