//! The form that makes a tournament.

use crate::forms::Terms;
use crate::game::{Clock, ClubId};
use crate::pairing::Format;
use crate::site::{Club, TournamentTerms};
use crate::web::pages::house_rules::Panel;
use crate::web::pages::table::CLOCKS;
use crate::web::pages::{Frame, Result, Visit, render};
use crate::words::Sentence;
use actix_web::HttpResponse;
use actix_web::web::{Form, Path};
use askama::Template;

/// Short enough for three rounds in a lesson.
const USUAL_CLOCK: Clock = CLOCKS[1];

#[derive(Default, serde::Deserialize)]
#[serde(default)]
pub struct Choices {
    format: Format,
    /// Empty for as many as it takes.
    rounds: String,
    automatic: Option<String>,
    #[serde(flatten)]
    terms: Terms,
}

#[derive(Template)]
#[template(path = "club/new_tournament.html")]
struct FormPage {
    frame: Frame,
    club: Club,
    house_rules: Panel,
    choices: Choices,
    refusal: Option<Sentence>,
}

fn page(visit: &Visit, club: Club, choices: Choices, refusal: Option<Sentence>) -> HttpResponse {
    let house_rules = Panel::for_two(choices.terms.rules.shown(), visit.language);
    render(&FormPage {
        frame: visit.frame(""),
        club,
        house_rules,
        choices,
        refusal,
    })
}

pub async fn form(visit: Visit, id: Path<ClubId>) -> Result<HttpResponse> {
    let mut choices = Choices::default();
    choices.terms.clock = USUAL_CLOCK.into();
    Ok(page(&visit, visit.own_club(&id).await?, choices, None))
}

fn terms_of(choices: &Choices) -> Result<TournamentTerms> {
    Ok(TournamentTerms {
        format: choices.format,
        rounds: choices
            .rounds
            .parse()
            .ok()
            .filter(|_| choices.format == Format::Swiss),
        variant: choices.terms.rules.variant()?,
        clock: choices.terms.clock.get()?,
        is_rated: choices.terms.is_rated(),
        is_automatic: choices.automatic.is_some(),
    })
}

pub async fn add(
    visit: Visit,
    id: Path<ClubId>,
    Form(choices): Form<Choices>,
) -> Result<HttpResponse> {
    let club = visit.own_club(&id).await?;
    let added = async { visit.add_tournament(&club, &terms_of(&choices)?).await };
    Ok(match added.await {
        Ok(_) => visit.redirect(&format!("/club/{id}")),
        Err(failure) => {
            let refusal = visit.language.tell(&failure.cause);
            failure.shown_on(page(&visit, club, choices, Some(refusal)))
        }
    })
}
