//! The small picture that a player is known by.

use super::PlayerId;

/// One of those in static/faces.svg, by its number.
#[derive(Clone, Copy, PartialEq, Debug, serde::Deserialize)]
#[serde(from = "u8")]
pub struct Face(u8);

impl Face {
    pub const COUNT: u8 = 12;
    /// The first so many would suit anyone.
    const FOR_ANYONE: u8 = 9;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// For someone who has not picked one.
    pub fn of(player: &PlayerId) -> Self {
        Self(player.0.bytes().fold(0, u8::wrapping_add) % Self::FOR_ANYONE)
    }

    pub fn number(self) -> u8 {
        self.0
    }
}

impl From<u8> for Face {
    fn from(number: u8) -> Self {
        Self(number % Self::COUNT)
    }
}
