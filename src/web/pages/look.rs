//! The fields for a nickname and a colour, which are wherever someone sits down.

use super::{Result, Visit};
use crate::forms::Field;
use crate::game::{Colour, Origin, Table};
use crate::protocol::Cause;
use crate::site::Player;
use crate::web::limits::Use;
use crate::words::{Language, Sentence};
use askama::Template;

/// What the fields send, with what they had when the page was made.
#[derive(Default, serde::Deserialize)]
#[serde(default)]
pub struct SentLook {
    nickname: Option<String>,
    nickname_was: Option<String>,
    colour: Field<Colour>,
    colour_was: Field<Colour>,
}

#[derive(Template)]
#[template(path = "partials/look.html")]
pub struct LookFields {
    language: Language,
    /// An account has its name already, and so has a guest whom the operator has named.
    has_nickname: bool,
    nickname: String,
    colour: Option<Colour>,
    taken: Vec<Colour>,
    /// What is wrong with the nickname.
    refusal: Option<Sentence>,
    /// What the player has now. A field that comes back the same changes nothing, however old its
    /// page is by then.
    was: (String, Option<Colour>),
}

impl LookFields {
    /// As in a form that was refused, or else as the visitor last had them.
    pub fn new(visit: &Visit, sent: &SentLook) -> Self {
        let player = visit.player.as_ref();
        let nickname = sent
            .nickname
            .as_deref()
            .or(player.and_then(|player| player.nickname.as_deref()));
        Self {
            language: visit.language,
            has_nickname: player.is_none_or(|player| player.name.chosen().is_none()),
            nickname: nickname.unwrap_or_default().to_owned(),
            colour: sent.colour.sound().or(player.and_then(Player::colour)),
            taken: Vec::new(),
            refusal: None,
            was: player
                .map(|player| (player.nickname.clone().unwrap_or_default(), player.colour()))
                .unwrap_or_default(),
        }
    }

    pub fn at_table(visit: &Visit, is_shared_screen: bool) -> Self {
        let own = Self::new(visit, &SentLook::default());
        Self {
            has_nickname: own.has_nickname || is_shared_screen,
            ..own
        }
    }

    /// In a club's game, only an organiser changes a name.
    pub fn in_game_from(self, origin: Origin) -> Self {
        Self {
            has_nickname: self.has_nickname && !origin.is_in_club(),
            ..self
        }
    }

    /// Shows a refusal that is about the nickname beside its field. Any other is returned, for the
    /// form to show.
    pub fn show_or_return(&mut self, refusal: Option<&Cause>) -> Option<Sentence> {
        let sentence = refusal.map(|cause| self.language.tell(cause));
        if refusal.is_some_and(|cause| cause.name().starts_with("name_")) {
            self.refusal = sentence;
            return None;
        }
        sentence
    }

    pub fn is_refused(&self) -> bool {
        self.refusal.is_some()
    }

    pub fn joining(self, table: &Table) -> Self {
        Self {
            taken: Colour::all()
                .filter(|&colour| table.is_taken(colour, &[]))
                .collect(),
            ..self
        }
    }
}

/// The visitor as a player, with the look that these fields give. One that is refused makes no
/// guest.
pub async fn player(visit: &Visit, sent: &SentLook) -> Result<Player> {
    let nickname = sent.nickname.as_deref();
    let nickname = nickname.filter(|_| sent.nickname != sent.nickname_was);
    let new_colour = sent.colour.sound().filter(|new| !sent.colour_was.is(new));
    if nickname.is_none() && new_colour.is_none() {
        return visit.player_or_guest().await;
    }
    visit.spend(Use::Looks)?;
    let change = visit
        .site()
        .check_look_change(visit.player.as_ref(), nickname, new_colour)
        .await?;
    Ok(visit
        .site()
        .keep_look(visit.player_or_guest().await?, change)
        .await?)
}
