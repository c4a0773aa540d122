//! A game as one line or card of a list.

use super::board::{Still, View};
use crate::game::{Game, Holder, PlayerId, Status};
use crate::rating::Outcome;
use crate::record;
use crate::rules::{RuleSet, Seat, Seating};
use crate::words::{Language, Sentence};

pub struct Listing {
    pub id: String,
    /// Everyone but the player whose list it is.
    pub title: String,
    /// How it stands or how it ended.
    pub state: Sentence,
    pub terms: String,
    pub date: String,
    /// `win`, `draw`, `loss` or nothing, for the style.
    pub outcome: &'static str,
    pub is_own_turn: bool,
    pub rating_change: Option<Sentence>,
    view: View,
}

/// A seat's name, with its level if it is the one computer of two seats.
fn full_name(game: &Game, seat: Seat, language: Language) -> Sentence {
    match game.holder(seat).level() {
        Some(level) if game.seating() == Seating::Two => language.t("computer-with-level").with("level", level),
        _ => language.tell(&game.label(seat)),
    }
}

pub fn versus(game: &Game, language: Language) -> String {
    let names: Vec<_> = game.seating().seats().map(|seat| full_name(game, seat, language)).collect();
    match &names[..] {
        [first, second] => language.t("versus").with("first", first).with("second", second).to_string(),
        _ => language.list(names),
    }
}

/// A few tags side by side.
pub fn terms(game: &Game, language: Language) -> String {
    let stakes = if game.pool().is_ok() { language.t("rated") } else { language.t("terms-casual") };
    let rules = (game.settings.start.rules() == RuleSet::Open).then(|| language.t("terms-open-rules"));
    let clock = game.settings.clock.map(|clock| language.clock(&clock));
    let tags: Vec<String> = [Some(stakes), rules, clock].iter().flatten().map(Sentence::to_string).collect();
    tags.join(" · ")
}

fn open_seats(game: &Game) -> usize {
    game.holders().filter(|(_, holder)| **holder == Holder::Open).count()
}

fn title(game: &Game, own: &[Seat], language: Language) -> String {
    let others = game.holders().filter(|&(seat, holder)| !own.contains(&seat) && *holder != Holder::Open);
    let others: Vec<_> = others.map(|(seat, _)| full_name(game, seat, language)).collect();
    match open_seats(game) {
        0 if own.is_empty() => versus(game, language),
        _ if !others.is_empty() => language.list(others),
        0 => language.t("listing-one-screen").to_string(),
        _ => language.t("listing-new-table").to_string(),
    }
}

/// The outcome and the place of someone who held one seat of a finished game.
fn own_result(game: &Game, own: &[Seat]) -> Option<(Outcome, usize)> {
    let [seat] = *own else { return None };
    Some((game.outcome(seat).filter(|_| game.status() == Status::Over)?, game.play().standing(seat)?.place))
}

fn state(game: &Game, own: &[Seat], language: Language) -> Sentence {
    let (turns, seats) = (game.play().turns().len(), game.seating().count());
    let moves = turns.div_ceil(seats);
    match (own_result(game, own), game.summary(&[])) {
        (Some((_, place)), _) if seats > 2 => language.t("listing-placed").with("place", place).with("moves", moves),
        (Some((Outcome::Win, _)), _) => language.t("listing-won").with("moves", moves),
        (Some((Outcome::Draw, _)), _) => language.t("listing-drew").with("moves", moves),
        (Some((Outcome::Loss, _)), _) => language.t("listing-lost").with("moves", moves),
        (None, Some(summary)) => language.tell(&summary.headline),
        _ if game.status() == Status::Waiting => language.t("listing-free").with("seats", open_seats(game)),
        _ => language.t("move-number").with("number", turns / seats + 1),
    }
}

impl Listing {
    pub fn new(game: &Game, player: Option<&PlayerId>, language: Language) -> Self {
        let own = game.seats_of(player);
        let rated = own.first().and_then(|seat| game.rated.seats[seat.index()]);
        Self {
            id: game.id.to_string(),
            title: title(game, &own, language),
            state: state(game, &own, language),
            terms: terms(game, language),
            date: record::date(game.created_at),
            outcome: own_result(game, &own).map_or("", |(outcome, _)| outcome.code()),
            is_own_turn: game.to_move().is_some_and(|mover| own.contains(&mover)),
            rating_change: rated.map(|new| language.t("rating-change").with("change", new.change.round())),
            view: View::new(game.play().position(), own.first().copied()),
        }
    }

    pub fn of_all(games: &[Game], player: Option<&PlayerId>, language: Language) -> Vec<Self> {
        games.iter().map(|game| Self::new(game, player, language)).collect()
    }

    pub fn picture(&self) -> Still {
        Still::new(self.view.clone())
    }
}
