//! A history as it is read: a sentence for each game, under its day.

use super::listing::{self, Listing};
use super::{Result, Visit};
use crate::game::{Date, Face, GameBrief, GameId, Label, PlayerId, Status};
use crate::rating::{Animal, Outcome};
use crate::rules::{Reason, Seat};
use crate::site::{Entry, Found};
use crate::web::Refusal;
use crate::web::limits::Use;
use crate::words::{Language, Sentence};
use actix_web::HttpResponse;
use actix_web::web::{Form, Path};
use std::collections::HashMap;

pub struct Day {
    pub days_ago: i64,
    /// That of its latest game.
    pub date: Date,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub game: Listing,
    pub entry: Entry,
    /// Its address among the site's files.
    pub picture: String,
    pub sentence: String,
    /// What else is worth knowing, in a few words.
    pub note: String,
}

/// The games of `player`, told to them or to someone else.
pub async fn days(
    visit: &Visit,
    player: &PlayerId,
    is_own: bool,
    found: Found,
) -> Result<Vec<Day>> {
    let faces = visit.site().faces_in(&found).await?;
    let time = visit.local_time();
    let mut days: Vec<Day> = Vec::new();
    for (game, entry) in found.games {
        let date = entry.imported_at.unwrap_or(game.date);
        let days_ago = time.days_since(date);
        if days.last().is_none_or(|day| day.days_ago != days_ago) {
            days.push(Day {
                days_ago,
                date,
                rows: Vec::new(),
            });
        }
        let teller = Teller {
            own: game.table.seats_of(Some(player)),
            game: &game,
            language: visit.language,
        };
        let row = Row {
            game: Listing::new(&game, Some(player), visit.language),
            picture: teller.picture(&faces),
            sentence: if is_own {
                teller.about_you()
            } else {
                teller.about_them()
            },
            note: teller.note(entry.accuracy.filter(|_| is_own)),
            entry,
        };
        days.last_mut()
            .expect("one has just been added")
            .rows
            .push(row);
    }
    Ok(days)
}

/// Tells one game from the side of whoever holds `own`.
struct Teller<'a> {
    game: &'a GameBrief,
    own: Vec<Seat>,
    language: Language,
}

impl Teller<'_> {
    /// The first seat of each side that is not the player's.
    fn rivals(&self) -> Vec<Seat> {
        let table = &self.game.table;
        let is_rival = |&seat: &Seat| self.own.iter().all(|&own| !table.are_partners(own, seat));
        table.teams().into_iter().filter(is_rival).collect()
    }

    /// The face of the first person among the rivals, or else of the strongest animal.
    fn picture(&self, faces: &HashMap<PlayerId, Face>) -> String {
        let table = &self.game.table;
        let face = |seat| faces.get(table.holder(seat).player()?);
        match (
            self.rivals().into_iter().find_map(face),
            table.strongest_animal(),
        ) {
            (Some(face), _) => format!("faces.svg#face-{}", face.number()),
            (None, Some(animal)) if !self.own.is_empty() => format!("faces.svg#{animal}"),
            (None, _) => "logo.svg".into(),
        }
    }

    fn note(&self, accuracy: Option<f64>) -> String {
        let accuracy = accuracy.map(|accuracy| {
            let sentence = self
                .language
                .t("history-accuracy")
                .with("number", accuracy.round());
            sentence.to_string()
        });
        let terms = listing::unusual_terms(self.game, self.language);
        Vec::from_iter(accuracy.into_iter().chain(terms)).join(" · ")
    }

    /// For a reader who did not play, or who played both sides.
    fn about_them(&self) -> String {
        let versus = listing::versus(&self.game.table, self.language);
        let state = listing::state(self.game, self.language);
        let sentence = self
            .language
            .t("history-told")
            .with("versus", versus)
            .with("state", state);
        sentence.to_string()
    }

    fn about_you(&self) -> String {
        let GameBrief { table, outline, .. } = self.game;
        let language = self.language;
        let sentence = match (table.one_side(&self.own), &self.rivals()[..]) {
            _ if table.settings.is_import() => language
                .t("history-imported")
                .with("versus", listing::versus(table, language)),
            _ if outline.status == Status::Waiting => language.t("history-waiting"),
            _ if listing::open_seats(table) > 0 => language.t("history-closed"),
            (None, _) => return self.about_them(),
            (Some(own), &[rival]) => self.duel(own, rival),
            (Some(own), rivals) => self.party(own, rivals),
        };
        sentence.to_string()
    }

    fn duel(&self, own: Seat, rival: Seat) -> Sentence {
        let GameBrief { table, outline, .. } = self.game;
        let ended = |reason: Reason| outline.reason == Some(reason.to_string());
        let steps = |loser| {
            let team = table.team_of(loser).into_iter();
            team.map(|seat| outline.seats[seat.index()].distance)
                .sum::<u32>()
        };
        let (how, steps) = match outline.seats[own.index()].outcome {
            None if outline.status == Status::Over => ("called_off", 0),
            None => ("playing", 0),
            Some(Outcome::Draw) => ("drew", 0),
            Some(Outcome::Win) if ended(Reason::Filled) => ("won_by", steps(rival)),
            Some(Outcome::Win) => ("won", 0),
            Some(Outcome::Loss) if ended(Reason::Filled) => ("lost_by", steps(own)),
            // A partner may have been the one who left.
            Some(Outcome::Loss) if table.team_of(own) != self.own => ("lost", 0),
            Some(Outcome::Loss) if ended(Reason::Resigned) => ("resigned", 0),
            Some(Outcome::Loss) if ended(Reason::Timeout) => ("timeout", 0),
            Some(Outcome::Loss) => ("lost", 0),
        };
        let who = table.team_label(rival);
        let animal = match who {
            Label::Computer { animal } => animal,
            _ => Animal::default(),
        };
        self.language
            .t("history-duel")
            .with("how", how)
            .with("who", who)
            .with("animal", animal)
            .with("steps", steps)
    }

    fn party(&self, own: Seat, rivals: &[Seat]) -> Sentence {
        let GameBrief { table, outline, .. } = self.game;
        let language = self.language;
        let names = language.list(
            rivals
                .iter()
                .map(|&seat| language.tell(&table.team_label(seat))),
        );
        match outline.seats[own.index()].place {
            Some(place) => language
                .t("history-placed")
                .with("place", place)
                .with("names", names),
            None if outline.status == Status::Over => {
                language.t("history-party-called-off").with("names", names)
            }
            None => language.t("history-party-playing").with("names", names),
        }
    }
}

#[derive(serde::Deserialize)]
pub struct Star {
    starred: bool,
}

pub async fn star(
    visit: Visit,
    id: Path<GameId>,
    Form(Star { starred }): Form<Star>,
) -> Result<HttpResponse> {
    visit.spend(Use::Changes)?;
    let player = visit.player_id().ok_or(Refusal::NoGamesYet)?;
    visit.site().set_star(&player, &id, starred).await?;
    Ok(visit.redirect("/history"))
}
