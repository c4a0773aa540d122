//! A figure over time, as a line.

use crate::game::Date;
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
    /// The heights of the ruled lines, and their figures.
    rules: [(f64, f64); 3],
    dates: [(Date, String); 2],
    label: Sentence,
}

impl Chart {
    pub fn of_rating(steps: &[(Date, f64)], language: &Language) -> Option<Self> {
        let label = |first, last| {
            language
                .t("player-chart")
                .with("first", first)
                .with("last", last)
        };
        Self::new(steps, 50.0, f64::MAX, label)
    }

    pub fn of_moves(steps: &[(Date, f64)], language: &Language) -> Option<Self> {
        let label = |first, last| {
            language
                .t("player-moves-chart")
                .with("first", first)
                .with("last", last)
        };
        Self::new(steps, 5.0, f64::MAX, label)
    }

    pub fn of_accuracy(steps: &[(Date, f64)], language: &Language) -> Option<Self> {
        let label = |first, last| {
            language
                .t("player-accuracy-chart")
                .with("first", first)
                .with("last", last)
        };
        Self::new(steps, 5.0, 100.0, label)
    }

    /// `None` until there is a line to draw. The ruled lines are at multiples of `unit`, and none
    /// is above `most`.
    fn new(
        steps: &[(Date, f64)],
        unit: f64,
        most: f64,
        label: impl Fn(f64, f64) -> Sentence,
    ) -> Option<Self> {
        let [first, .., last] = *steps else {
            return None;
        };
        let figures = || steps.iter().map(|&(_, figure)| figure);
        let low = (figures().fold(f64::MAX, f64::min) / unit).floor() * unit;
        let span = ((figures().fold(f64::MIN, f64::max) - low) / (2.0 * unit))
            .ceil()
            .max(1.0)
            * 2.0
            * unit;
        let low = low.min(most - span);
        let y = |figure: f64| (TOP + HEIGHT * (1.0 - (figure - low) / span)).round();
        let x = |index: usize| (LEFT + WIDTH * index as f64 / (steps.len() - 1) as f64).round();
        Some(Self {
            points: figures()
                .enumerate()
                .map(|(index, figure)| (x(index), y(figure)))
                .collect(),
            rules: [low, low + span / 2.0, low + span].map(|figure| (y(figure), figure)),
            dates: [first.0, last.0].map(|at| (at, record::date(at))),
            label: label(first.1.round(), last.1.round()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accuracy_is_not_ruled_above_a_hundred() {
        let chart =
            Chart::of_accuracy(&[(Date(0), 96.0), (Date(1), 97.0)], &Language::ENGLISH).unwrap();
        assert_eq!(chart.rules.map(|(_, figure)| figure), [90.0, 95.0, 100.0]);
    }
}
