//! A rating over time, as a line.

use crate::game::Timestamp;
use crate::record;
use crate::words::{Language, Sentence};
use askama::Template;

const LEFT: f64 = 44.0;
const WIDTH: f64 = 346.0;
const TOP: f64 = 10.0;
const HEIGHT: f64 = 120.0;

#[derive(Template)]
#[template(path = "partials/chart.html")]
pub struct Chart {
    /// Each game is one step to the right, so that an evening's games are not squeezed into a dot.
    points: Vec<(f64, f64)>,
    /// The heights of the ruled lines, and their ratings.
    rules: [(f64, f64); 3],
    first: (String, f64),
    last: (String, f64),
    times: [Timestamp; 2],
    language: Language,
}

impl Chart {
    /// `None` until there is a line to draw.
    pub fn new(steps: &[(Timestamp, f64)], language: Language) -> Option<Self> {
        let [first, .., last] = *steps else { return None };
        let ratings = || steps.iter().map(|&(_, rating)| rating);
        let low = (ratings().fold(f64::MAX, f64::min) / 50.0).floor() * 50.0;
        let span = ((ratings().fold(f64::MIN, f64::max) - low) / 100.0).ceil().max(1.0) * 100.0;
        let y = |rating: f64| (TOP + HEIGHT * (1.0 - (rating - low) / span)).round();
        let x = |index: usize| (LEFT + WIDTH * index as f64 / (steps.len() - 1) as f64).round();
        Some(Self {
            points: ratings().enumerate().map(|(index, rating)| (x(index), y(rating))).collect(),
            rules: [low, low + span / 2.0, low + span].map(|rating| (y(rating), rating)),
            first: (record::date(first.0), first.1.round()),
            last: (record::date(last.0), last.1.round()),
            times: [first.0, last.0],
            language,
        })
    }

    fn label(&self) -> Sentence {
        self.language.t("player-chart").with("first", self.first.1).with("last", self.last.1)
    }
}
