//! The analysis board. Its address holds its position, so the address is how it is shared.

use super::board::{Live, View};
use super::{Frame, Result, Visit, render};
use crate::club::Placement;
use crate::game::setup::rule_set;
use crate::rules::{Position, Seating};
use actix_web::HttpResponse;
use actix_web::web::Query;
use askama::Template;

#[derive(Template)]
#[template(path = "learn/analysis.html")]
struct AnalysisPage {
    frame: Frame,
    position: Position,
    board: Live,
}

#[derive(serde::Deserialize)]
pub struct Address {
    cells: Option<String>,
    #[serde(default)]
    turn: usize,
    rules: Option<String>,
}

pub async fn show(visit: Visit, Query(Address { cells, turn, rules }): Query<Address>) -> Result<HttpResponse> {
    let rules = rule_set(rules.as_deref())?;
    let position = match cells {
        Some(cells) => Placement { cells, turn }.position(Seating::Two, rules)?,
        None => Position::start(Seating::Two, rules),
    };
    Ok(render(&AnalysisPage {
        frame: visit.frame("learn"),
        position,
        board: Live { view: View::new(&position, None), language: visit.language },
    }))
}
