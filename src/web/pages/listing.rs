//! A game as one line or card of a list.

use super::board::{Still, View};
use super::house_rules::Card;
use crate::game::{
    Date, GameBrief, Headline, Holder, Label, Need, PlayerId, Status, Table, Unrated, Uptime,
};
use crate::rating::{Outcome, shown_change};
use crate::rules::{RuleSet, Seat};
use crate::words::{Language, Sentence};

pub struct Listing {
    pub id: String,
    /// Everyone but the player whose list it is.
    pub title: String,
    /// The same, for the one game that a page begins with.
    pub heading: String,
    pub host: Label,
    pub host_id: Option<PlayerId>,
    /// How it stands or how it ended.
    pub state: Sentence,
    pub terms: String,
    pub house_rules: String,
    pub date: Date,
    pub is_waiting: bool,
    /// `win`, `draw`, `loss` or nothing, for the style.
    pub outcome: &'static str,
    /// What it waits for from the player, if anything.
    pub badge: Option<Sentence>,
    /// The uptime until which it waits for the player's move.
    pub waits_until: Option<Uptime>,
    /// A provisional rating leaps about, so its changes are left out.
    pub rating_change: Option<Sentence>,
    view: View,
}

pub fn versus(game: &Table, language: Language) -> String {
    let names: Vec<_> = game
        .teams()
        .into_iter()
        .map(|first| language.tell(&game.team_label(first)))
        .collect();
    match &names[..] {
        [first, second] => language
            .t("versus")
            .with("first", first)
            .with("second", second)
            .to_string(),
        _ => language.list(names),
    }
}

/// Their names, or nothing for the standard game.
pub fn house_rules(table: &Table, language: Language) -> String {
    language.list(
        Card::of_table(table, language)
            .into_iter()
            .map(|card| card.name),
    )
}

/// A few tags side by side.
pub fn terms(game: &GameBrief, language: Language) -> String {
    let mut tags = unusual_terms(game, language);
    if game.outline.unrated.is_none() {
        tags.insert(0, language.t("rated").to_string());
    }
    tags.join(" · ")
}

/// The tags that a rated standard game without a clock does not have.
pub fn unusual_terms(game: &GameBrief, language: Language) -> Vec<String> {
    let stakes = game.outline.unrated.map(|cause| match cause {
        Unrated::Casual
        | Unrated::Helped
        | Unrated::Offline
        | Unrated::Branch
        | Unrated::Unconfirmed => language.t("terms-casual"),
        Unrated::HeadStart => language.t("terms-head-start"),
        Unrated::Forfeited => language.t("terms-forfeited"),
        _ => language.t("terms-unrated"),
    });
    let settings = &game.table.settings;
    let house_rules = Card::of_table(&game.table, language)
        .into_iter()
        .map(|card| card.name);
    let rules = (settings.start.rules() == RuleSet::Open).then(|| language.t("terms-open-rules"));
    let clock = settings.clock.map(|clock| language.clock(&clock));
    let tags = stakes
        .into_iter()
        .chain(house_rules)
        .chain(rules)
        .chain(clock);
    tags.map(|tag| tag.to_string()).collect()
}

pub fn open_seats(game: &Table) -> usize {
    let seats = if game.settings.whole_teams {
        game.teams()
    } else {
        game.seating().seats().collect()
    };
    seats
        .into_iter()
        .filter(|&seat| *game.holder(seat) == Holder::Open)
        .count()
}

fn title(game: &Table, own: &[Seat], language: Language) -> String {
    let others = game.other_labels(own);
    match open_seats(game) {
        0 if own.is_empty() || game.variant().teams.is_some() && !others.is_empty() => {
            versus(game, language)
        }
        _ if !others.is_empty() => language.list(others.iter().map(|label| language.tell(label))),
        0 => language.t("listing-one-screen").to_string(),
        _ => language.t("listing-new-table").to_string(),
    }
}

fn heading(game: &Table, own: &[Seat], language: Language) -> String {
    let names = title(game, own, language);
    let seats = game.seating().count();
    match seats - own.len() {
        _ if open_seats(game) > 0 => language.t("game-waiting").to_string(),
        _ if game.variant().teams.is_some() => names,
        0 => names,
        1 => language
            .t("listing-game-with")
            .with("names", names)
            .to_string(),
        _ => language.t("listing-party").with("seats", seats).to_string(),
    }
}

fn headline(GameBrief { table, outline, .. }: &GameBrief) -> Headline {
    let firsts: Vec<Seat> = table
        .teams()
        .into_iter()
        .filter(|seat| outline.seats[seat.index()].place == Some(1))
        .collect();
    match firsts[..] {
        [] => Headline::CalledOff,
        [winner] => Headline::Won {
            winner: table.team_label(winner),
        },
        _ => Headline::Draw,
    }
}

/// How a game stands or how it ended, for anyone who reads it.
pub fn state(game: &GameBrief, language: Language) -> Sentence {
    match game.outline.status {
        Status::Over => language.tell(&headline(game)),
        Status::Waiting => language
            .t("listing-free")
            .with("seats", open_seats(&game.table)),
        Status::Playing => language
            .t("move-number")
            .with("number", game.outline.move_number()),
    }
}

impl Listing {
    pub fn new(game: &GameBrief, player: Option<&PlayerId>, language: Language) -> Self {
        let own = game.table.seats_of(player);
        let rated = own
            .first()
            .and_then(|&seat| game.rated.seats[seat])
            .filter(|new| !new.is_provisional);
        Self {
            id: game.id.to_string(),
            title: title(&game.table, &own, language),
            heading: heading(&game.table, &own, language),
            host: game.table.holder_label(game.table.settings.host),
            host_id: game
                .table
                .holder(game.table.settings.host)
                .player()
                .cloned(),
            state: state(game, language),
            terms: terms(game, language),
            house_rules: house_rules(&game.table, language),
            date: game.date,
            is_waiting: game.outline.status == Status::Waiting,
            outcome: game
                .seat_of(player)
                .and_then(|own| own.outcome)
                .map_or("", Outcome::code),
            badge: game.need_of(player).map(|need| match need {
                Need::Move => language.t("your-turn"),
                Need::Answer => language.t("listing-asked"),
            }),
            waits_until: game.outline.waits_until.filter(|_| {
                own.iter()
                    .any(|seat| game.outline.to_move == Some(seat.index()))
            }),
            rating_change: rated.map(|new| {
                language
                    .t("rating-change")
                    .with("change", shown_change(new.rating, new.change))
            }),
            view: View::of_cells(
                &game.table.settings.start,
                &game.outline.cells,
                own.first().copied(),
            )
            .in_colours_of(&game.table),
        }
    }

    pub fn of_all(games: &[GameBrief], player: Option<&PlayerId>, language: Language) -> Vec<Self> {
        games
            .iter()
            .map(|game| Self::new(game, player, language))
            .collect()
    }

    pub fn rename(&mut self, name: Sentence) {
        self.title = name.to_string();
        self.heading = name.to_string();
    }

    pub fn picture(&self) -> Still {
        Still::new(self.view.clone())
    }
}
