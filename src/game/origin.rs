//! Where a game came from.

#[derive(
    Clone,
    Copy,
    PartialEq,
    Debug,
    strum::EnumString,
    strum::IntoStaticStr,
    serde::Serialize,
    serde::Deserialize,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Origin {
    /// A player set the table, or its players agreed to play again.
    Table,
    /// Quick pairing set it.
    Pairing,
    /// It is a copy of a record, in which nobody moves, even if it is unfinished.
    Import,
    /// It began offline.
    Device,
    /// It is what a device played of another game, which had meanwhile gone another way.
    Branch,
    /// One member of a club invited another.
    Club,
    /// It is one of a round's.
    Tournament,
}

impl Origin {
    /// Whether its players go by the names that they have in a club.
    pub fn is_in_club(self) -> bool {
        matches!(self, Self::Club | Self::Tournament)
    }
}
