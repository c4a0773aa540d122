//! The analysis board. Its address holds its position, so the address is how it is shared.

use super::board::{Live, View};
use super::house_rules::Panel;
use super::{Frame, Visit, render};
use crate::forms::{Field, RuleFields};
use crate::game::{BadSetup, setup};
use crate::protocol::{Cause, VariantFacts};
use crate::rating::Animal;
use crate::rules::{Position, RuleSet, Seating};
use crate::words::Sentence;
use actix_web::HttpResponse;
use actix_web::web::Query;
use askama::Template;

#[derive(Template)]
#[template(path = "learn/analysis.html")]
struct AnalysisPage {
    frame: Frame,
    position: Position,
    board: Live,
    house_rules: Panel,
    refusal: Option<Sentence>,
    /// That of the game which the position is from.
    opponent: Option<Animal>,
}

impl AnalysisPage {
    fn opponent(&self) -> Animal {
        self.opponent.unwrap_or(Animal::Chameleon)
    }

    fn variant(&self) -> VariantFacts {
        self.position.variant().into()
    }
}

#[derive(Default, serde::Deserialize)]
#[serde(default)]
pub struct Address {
    cells: Option<String>,
    turn: Option<String>,
    opponent: Field<Animal>,
    #[serde(flatten)]
    rules: RuleFields,
}

pub fn position(address: &Address) -> Result<Position, BadSetup> {
    let start = setup::start(Seating::Two, address.rules.variant()?)?;
    let turn = setup::turn(address.turn.as_deref())?;
    match &address.cells {
        Some(cells) => setup::position(&start, cells, turn),
        None => Ok(start),
    }
}

/// A damaged link gives the start, and says what was wrong with it.
pub async fn show(visit: Visit, address: Query<Address>) -> HttpResponse {
    let (position, refusal) = match position(&address) {
        Ok(position) => (position, None),
        Err(bad) => (
            Position::start(Seating::Two, RuleSet::default()),
            Some(visit.language.tell(&Cause::of(&bad))),
        ),
    };
    let board = Live {
        view: View::new(&position, None),
        language: visit.language,
    };
    let house_rules = Panel::for_two(&address.rules, visit.language);
    let opponent = address.opponent.sound();
    render(&AnalysisPage {
        frame: visit.frame("learn"),
        opponent,
        position,
        board,
        house_rules,
        refusal,
    })
}
