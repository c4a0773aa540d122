//! The Play button, and the options beside it: the visitor against the computer.

use super::house_rules::Panel;
use super::look::{LookFields, SentLook};
use super::remembered::{remember, remembered};
use super::{Frame, Result, Visit, home, table};
use crate::forms::{Field, First, PlayChoices, SeenBy};
use crate::game::{GameRequest, Label, Placement, setup};
use crate::protocol::Cause;
use crate::rating::Animal;
use crate::site::{Beaten, Score};
use crate::words::Sentence;
use actix_web::HttpResponse;
use actix_web::web::Form;
use serde::Deserialize;

const COOKIE: &str = "play";

fn last_choices(visit: &Visit) -> PlayChoices {
    let (last, rules) = remembered(visit, COOKIE);
    let mut choices = last.unwrap_or_else(PlayChoices::usual);
    choices.terms.rules = rules;
    // It follows from the player's games, and not from the browser's.
    choices.opponent = Field::default();
    choices
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Sent {
    /// Only the home page's form has this. "Play again" and "Play on from here" do not.
    options: Option<String>,
    /// A position to start from, with the seat to move.
    cells: String,
    turn: String,
    #[serde(flatten)]
    look: SentLook,
    #[serde(flatten)]
    choices: PlayChoices,
}

/// The form as it is shown.
pub struct PlayForm {
    pub choices: PlayChoices,
    pub look: LookFields,
    pub house_rules: Panel,
    pub refusal: Option<Sentence>,
    beaten: Beaten,
    scores: Vec<(Animal, Score)>,
}

impl PlayForm {
    /// As it was last sent.
    pub async fn new(visit: &Visit) -> Result<Self> {
        Self::with(visit, last_choices(visit), &SentLook::default()).await
    }

    async fn refused(visit: &Visit, sent: Sent, cause: &Cause) -> Result<Self> {
        let mut form = Self::with(visit, sent.choices, &sent.look).await?;
        form.refusal = form.look.show_or_return(Some(cause));
        Ok(form)
    }

    async fn with(visit: &Visit, mut choices: PlayChoices, look: &SentLook) -> Result<Self> {
        let player = visit.player_id();
        let beaten = visit.site().beaten(player.as_ref()).await?;
        if choices.opponent.sound().is_none() {
            choices.opponent = visit
                .site()
                .next_opponent(player.as_ref(), &beaten)
                .await?
                .into();
        }
        Ok(Self {
            look: LookFields::new(visit, look),
            house_rules: Panel::new(&choices.terms, visit.language),
            choices,
            refusal: None,
            beaten,
            scores: visit.site().animal_scores(player.as_ref()).await?,
        })
    }

    pub fn opponent(&self) -> Animal {
        self.choices.opponent.sound().unwrap_or_default()
    }

    /// The visitor's against an animal, or nothing before their first game.
    pub fn score(&self, &animal: &Animal, frame: &Frame) -> String {
        let found = self.scores.iter().find(|(played, _)| *played == animal);
        let told = found.map(|(_, score)| frame.score(&Label::Computer { animal }, score));
        told.map(|told| told.to_string()).unwrap_or_default()
    }

    pub fn is_refused(&self) -> bool {
        self.refusal.is_some() || self.look.is_refused()
    }

    /// `beaten`, `next` for the rung above the highest that is, or else `open`.
    pub fn standing(&self, &animal: &Animal) -> &'static str {
        if self.beaten.contains(animal) {
            "beaten"
        } else if self.beaten.next() == Some(animal) {
            "next"
        } else {
            "open"
        }
    }

    /// Whether something behind "More options" should be seen whenever the choices are.
    pub fn is_unusual(&self, frame: &Frame) -> bool {
        let choices = &self.choices;
        self.is_refused()
            || choices.players() != 2
            || choices.head_start.sound().is_some()
            || choices.first != First::Me
            || choices.terms.clock.sound().is_some()
            || frame.may_see_lists && choices.terms.seen_by != SeenBy::Link
    }
}

/// A form without options is not remembered.
pub async fn submit(visit: Visit, Form(sent): Form<Sent>) -> Result<HttpResponse> {
    match start(&visit, &sent).await {
        started if sent.options.is_none() => started,
        Ok(response) => {
            remember(&visit, COOKIE, &sent.choices, &sent.choices.terms.rules);
            Ok(response)
        }
        Err(failure) => {
            let form = PlayForm::refused(&visit, sent, &failure.cause).await?;
            Ok(failure.shown_on(home::page(&visit, form).await?))
        }
    }
}

async fn start(visit: &Visit, sent: &Sent) -> Result<HttpResponse> {
    let choices = &sent.choices;
    let turn = setup::turn(Some(sent.turn.as_str()).filter(|turn| !turn.is_empty()))?;
    let cells = Some(sent.cells.clone()).filter(|cells| !cells.is_empty());
    let animal = choices.animal()?;
    let variant = choices.terms.rules.variant()?;
    let player = visit.player_id();
    let strength = visit
        .site()
        .strength_of(animal, player.as_ref(), variant)
        .await?;
    let request = GameRequest {
        position: cells.map(|cells| Placement { cells, turn }),
        ..choices.request(strength, fastrand::u32(..))?
    };
    table::start(visit, &request, &sent.look).await
}
