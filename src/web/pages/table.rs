//! The forms that set a table, or find one.

use super::house_rules::Panel;
use super::look::{self, LookFields, SentLook};
use super::people::PeopleView;
use super::remembered::{remember, remembered};
use super::{Frame, Result, Visit, render};
use crate::forms::{Field, Players, SeenBy, TableChoices};
use crate::game::{BadSetup, Clock, Game, GameRequest, SeatRequest};
use crate::protocol::Cause;
use crate::rating::{LADDER, Pool};
use crate::words::Sentence;
use actix_web::HttpResponse;
use actix_web::web::Form;
use askama::Template;
use serde::Deserialize;

/// The clocks on offer. Quick pairing has the first four.
pub const CLOCKS: [Clock; 6] = [
    Clock::Increment {
        initial: 180,
        increment: 2,
    },
    Clock::Increment {
        initial: 300,
        increment: 3,
    },
    Clock::Increment {
        initial: 600,
        increment: 5,
    },
    Clock::Increment {
        initial: 900,
        increment: 10,
    },
    Clock::PerMove { days: 1 },
    Clock::PerMove { days: 3 },
];

pub fn go_to(visit: &Visit, game: &Game) -> HttpResponse {
    visit.redirect(&format!("/game/{}", game.id))
}

pub async fn start(visit: &Visit, request: &GameRequest, look: &SentLook) -> Result<HttpResponse> {
    // Checked first, so that a form that cannot work makes no guest.
    request.settings()?;
    let player = look::player(visit, look).await?;
    visit.spend_game(&player.id.0)?;
    let opened = visit.site().set_table(player.newcomer(), request).await?;
    Ok(go_to(visit, &opened.game))
}

#[derive(Deserialize)]
pub struct Pairing {
    #[serde(default)]
    clock: Field<Clock>,
}

pub async fn pair(visit: Visit, Form(sent): Form<Pairing>) -> Result<HttpResponse> {
    let clock = sent.clock.get()?.ok_or(BadSetup::BadClock)?;
    let player = visit.player_or_guest().await?;
    let may_open = || visit.spend_game(&player.id.0);
    let paired = visit
        .site()
        .pair(player.newcomer(), clock, may_open)
        .await?;
    Ok(go_to(&visit, &paired.game))
}

const COOKIE: &str = "table";
/// So many people are in view above the form, and the others one press away.
const PEOPLE_IN_VIEW: usize = 3;

#[derive(Deserialize)]
pub struct Sent {
    #[serde(flatten)]
    look: SentLook,
    #[serde(flatten)]
    choices: TableChoices,
}

#[derive(Template)]
#[template(path = "table.html")]
struct TablePage {
    frame: Frame,
    look: LookFields,
    house_rules: Panel,
    choices: TableChoices,
    people: PeopleView,
    refusal: Option<Sentence>,
}

impl TablePage {
    fn new(visit: &Visit, choices: TableChoices, look: &SentLook, refusal: Option<&Cause>) -> Self {
        let mut look = LookFields::new(visit, look);
        Self {
            frame: visit.frame("play"),
            refusal: look.show_or_return(refusal),
            look,
            house_rules: Panel::new(&choices.terms, visit.language),
            choices,
            people: PeopleView::default(),
        }
    }
}

pub async fn form(visit: Visit) -> Result<HttpResponse> {
    let (last, rules) = remembered(&visit, COOKIE);
    let mut choices = last.unwrap_or_else(TableChoices::usual);
    choices.terms.rules = rules;
    Ok(render(&TablePage {
        people: PeopleView::all(&visit).await?,
        ..TablePage::new(&visit, choices, &SentLook::default(), None)
    }))
}

/// A table that cannot be gives the form back as it was filled in, with the cause.
pub async fn create(visit: Visit, Form(sent): Form<Sent>) -> HttpResponse {
    let Sent { look, choices } = sent;
    let opened = async { start(&visit, &choices.request()?, &look).await };
    match opened.await {
        Ok(response) => {
            remember(&visit, COOKIE, &choices, &choices.terms.rules);
            response
        }
        Err(failure) => {
            let page = TablePage::new(&visit, choices, &look, Some(&failure.cause));
            failure.shown_on(render(&page))
        }
    }
}
