//! An organiser decides the games that are still being played, or corrects one that is over.

use super::room::back_to_room;
use crate::game::{GameBrief, GameId, GameResult, TournamentId};
use crate::site::{Advice, Board, Tournament, TournamentAction};
use crate::web::Refusal;
use crate::web::limits::Use;
use crate::web::pages::listing::Listing;
use crate::web::pages::{Frame, Result, Visit, render};
use crate::words::{Language, Sentence};
use actix_web::HttpResponse;
use actix_web::web::{Form, Path, Query};
use askama::Template;
use strum::IntoEnumIterator;

/// The engine looks at each, so the rest wait for the next page.
const MOST_AT_ONCE: usize = 30;

#[derive(Template)]
#[template(path = "club/results.html")]
struct ResultsPage<'a> {
    frame: Frame,
    tournament: &'a Tournament,
    cases: Vec<Case>,
}

struct Case {
    game: GameBrief,
    names: [Sentence; 2],
    /// What it counts as, if it is over.
    result: Option<GameResult>,
    advice: Option<Advice>,
}

impl Case {
    fn field(&self) -> String {
        let verb = if self.result.is_some() {
            "correct"
        } else {
            "decide"
        };
        format!("{verb} {}", self.game.id)
    }

    fn is_chosen(&self, result: &GameResult) -> bool {
        self.result.or(self.advice.map(|advice| advice.result)) == Some(*result)
    }

    fn offer(&self, result: &GameResult, language: &Language) -> Sentence {
        match result {
            GameResult::First => self.names[0].clone(),
            GameResult::Draw => language.t("results-draw"),
            GameResult::Second => self.names[1].clone(),
            GameResult::Neither => language.t("results-neither"),
        }
    }

    fn advice_in_words(&self, language: &Language) -> Option<Sentence> {
        let Some(lead) = self.advice?.lead else {
            return Some(language.t("results-unplayed"));
        };
        let leader = &self.names[usize::from(lead < 0.0)];
        Some(match self.advice?.result {
            GameResult::Draw => language.t("results-level"),
            _ => language
                .t("results-lead")
                .with("name", leader)
                .with("moves", lead.abs().round()),
        })
    }
}

async fn case(visit: &Visit, tournament: &Tournament, board: &Board) -> Result<Option<Case>> {
    let (Some(id), Some(second)) = (&board.game, board.pairing.second) else {
        return Ok(None);
    };
    visit.spend(Use::Analyses)?;
    let site = visit.site();
    let advice = site
        .advice(tournament, &visit.known_player()?.id, id)
        .await?;
    Ok(site.games.brief(id).await?.map(|game| Case {
        game,
        names: [board.pairing.first, second].map(|index| tournament.name(&index, &visit.language)),
        result: board.pairing.result,
        advice,
    }))
}

#[derive(serde::Deserialize)]
pub struct Asked {
    game: Option<GameId>,
}

pub async fn form(
    visit: Visit,
    id: Path<TournamentId>,
    Query(asked): Query<Asked>,
) -> Result<HttpResponse> {
    let tournament = visit.tournament(&id).await?;
    tournament.club.check_organiser(&visit.known_player()?.id)?;
    let boards: Vec<&Board> = match &asked.game {
        Some(game) => vec![tournament.board_of_game(game).ok_or(Refusal::NoSuchGame)?],
        None => tournament.unfinished().take(MOST_AT_ONCE).collect(),
    };
    let mut cases = Vec::new();
    for board in boards {
        cases.extend(case(&visit, &tournament, board).await?);
    }
    if cases.is_empty() {
        return back_to_room(&visit, &tournament).await;
    }
    Ok(render(&ResultsPage {
        frame: visit.frame(""),
        tournament: &tournament,
        cases,
    }))
}

/// A field that names no result leaves its game to be played on.
fn action_in((field, value): (String, String)) -> Option<TournamentAction> {
    let result = GameResult::iter().find(|result| result.to_string() == value)?;
    match field.split_once(' ')? {
        ("decide", game) => Some(TournamentAction::Decide {
            game: GameId(game.into()),
            result,
        }),
        ("correct", game) => Some(TournamentAction::Correct {
            game: GameId(game.into()),
            result,
        }),
        _ => None,
    }
}

pub async fn decide(
    visit: Visit,
    id: Path<TournamentId>,
    Form(fields): Form<Vec<(String, String)>>,
) -> Result<HttpResponse> {
    let tournament = visit.tournament(&id).await?;
    let organiser = &visit.known_player()?.id;
    for action in fields.into_iter().filter_map(action_in) {
        visit.spend(Use::Actions)?;
        visit
            .site()
            .act_on_tournament(&tournament, organiser, &action)
            .await?;
    }
    back_to_room(&visit, &tournament).await
}
