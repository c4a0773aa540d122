//! The fields for a nickname and a colour, which are wherever someone sits down.

use super::fields::Fields;
use super::{Result, Visit};
use crate::club::Liking;
use crate::game::{Colour, Table};
use crate::store::Player;
use crate::words::Language;
use askama::Template;

#[derive(Template)]
#[template(path = "partials/look.html")]
pub struct LookFields {
    language: Language,
    /// An account has its name already.
    has_nickname: bool,
    nickname: String,
    colour: Option<Colour>,
    taken: Vec<Colour>,
}

impl LookFields {
    /// As in a form that was refused, or else as the visitor last had them.
    pub fn new(visit: &Visit, sent: &Fields) -> Self {
        let player = visit.player.as_ref();
        let nickname = sent.as_sent("nickname").or(player.and_then(|player| player.name.chosen()));
        Self {
            language: visit.language,
            has_nickname: player.is_none_or(|player| !player.is_account),
            nickname: nickname.unwrap_or_default().to_owned(),
            colour: colour(sent).or(player.and_then(Player::colour)),
            taken: Vec::new(),
        }
    }

    /// For someone who holds so many seats of a game.
    pub fn at_table(visit: &Visit, seats: usize) -> Self {
        let own = Self::new(visit, &Fields::default());
        Self { has_nickname: own.has_nickname || seats > 1, ..own }
    }

    pub fn joining(self, table: &Table) -> Self {
        Self { taken: Colour::all().filter(|&colour| table.is_taken(colour, &[])).collect(), ..self }
    }
}

fn colour(fields: &Fields) -> Option<Colour> {
    fields.get("colour")?.parse::<u8>().ok()?.try_into().ok()
}

/// The visitor as a player, with the look that these fields give. One that is refused makes no guest.
pub async fn player(visit: &Visit, fields: &Fields) -> Result<Player> {
    let liking = Liking::new(fields.as_sent("nickname"), colour(fields))?;
    Ok(visit.club().keep_liking(visit.player_or_guest().await?, liking).await?)
}
