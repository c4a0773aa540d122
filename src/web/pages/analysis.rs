//! The analysis board. Its address holds its position, so the address is how it is shared.

use super::board::{Live, View};
use super::{Frame, Visit, render};
use crate::game::{BadSetup, setup};
use crate::rules::{Position, RuleSet, Seating};
use crate::words::{Cause, Sentence};
use actix_web::HttpResponse;
use actix_web::web::Query;
use askama::Template;

#[derive(Template)]
#[template(path = "learn/analysis.html")]
struct AnalysisPage {
    frame: Frame,
    position: Position,
    board: Live,
    refusal: Option<Sentence>,
}

#[derive(serde::Deserialize)]
pub struct Address {
    cells: Option<String>,
    turn: Option<String>,
    rules: Option<String>,
}

impl Address {
    fn position(&self) -> Result<Position, BadSetup> {
        let (rules, turn) = (setup::rule_set(self.rules.as_deref())?, setup::turn(self.turn.as_deref())?);
        let start = Position::start(Seating::Two, rules);
        self.cells.as_ref().map_or(Ok(start), |cells| setup::position(Seating::Two, rules, cells, turn))
    }
}

/// A damaged link gives the start, and says what was wrong with it.
pub async fn show(visit: Visit, address: Query<Address>) -> HttpResponse {
    let (position, refusal) = match address.position() {
        Ok(position) => (position, None),
        Err(bad) => (Position::start(Seating::Two, RuleSet::default()), Some(visit.language.tell(&Cause::of(&bad)))),
    };
    let board = Live { view: View::new(&position, None), language: visit.language };
    render(&AnalysisPage { frame: visit.frame("learn"), position, board, refusal })
}
