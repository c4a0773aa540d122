//! How a game ended, as facts for whoever is looking.

use super::{Game, GameResult, Holder, Label, NewRating, Status};
use crate::rating::{Animal, Outcome, shown_change};
use crate::rules::{Reason, STALL_LIMIT, Seat};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Summary {
    pub headline: Headline,
    pub ending: Ending,
    /// What the game did to the viewer's rating, if anything.
    pub rating: Option<RatingNews>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(strum::EnumIter, ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Headline {
    Unfinished,
    CalledOff,
    Draw,
    YouWin,
    YourTeamWins,
    YouCame { place: usize },
    Won { winner: Label },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(strum::EnumIter, ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Ending {
    RecordStops,
    TableClosed,
    NotAllMoved,
    LeftEarly,
    /// Its clock of minutes never began, or began while someone was not there.
    NotTogether,
    Filled {
        winner: Label,
        moves: usize,
    },
    /// The moves are those of its last seat to finish.
    TeamFilled {
        winner: Label,
        moves: usize,
    },
    /// In a game for two, where the other's distance says how close it was.
    FilledAhead {
        winner: Label,
        moves: usize,
        loser: Label,
        steps: u32,
    },
    Stalled {
        staller: Label,
        turns: u32,
        winner: Label,
    },
    StalledLevel {
        staller: Label,
        turns: u32,
    },
    Resigned {
        loser: Label,
    },
    Timeout {
        loser: Label,
    },
    Abandoned {
        loser: Label,
    },
    Agreed,
    /// By a tournament's organiser.
    Decided,
    /// A tournament's game that gives neither player a point.
    NoPoints,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(strum::EnumIter, ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RatingNews {
    Rated {
        rating: i32,
        change: i32,
        provisional: bool,
    },
    /// A provisional rating against the computer leaps about, and is better told by the animal that
    /// it is nearest to.
    Placing {
        animal: Animal,
        rating: i32,
        change: i32,
        provisional: bool,
    },
    /// Help that came late was rated as a loss.
    Forfeited {
        animal: Animal,
        rating: i32,
        change: i32,
        provisional: bool,
    },
}

impl Game {
    /// The result as the holder of `viewer` should read it, once there is one.
    pub fn summary(&self, viewer: &[Seat]) -> Option<Summary> {
        let (headline, ending) = match self.status() {
            Status::Over
                if self.table.settings.is_tournament()
                    && self.result() == Some(GameResult::Neither) =>
            {
                (Headline::CalledOff, Ending::NoPoints)
            }
            Status::Over if self.was_left_early() && self.table.settings.is_import() => {
                (Headline::CalledOff, Ending::RecordStops)
            }
            Status::Over if self.was_left_early() && !self.is_slow() => {
                (Headline::CalledOff, Ending::NotTogether)
            }
            Status::Over if self.was_left_early() => (Headline::CalledOff, Ending::LeftEarly),
            Status::Over if self.play.reason() == Some(Reason::Aborted) => {
                let never_began = self.table.holders.contains(&Holder::Open);
                (
                    Headline::CalledOff,
                    if never_began {
                        Ending::TableClosed
                    } else {
                        Ending::NotAllMoved
                    },
                )
            }
            Status::Over => (self.headline(viewer)?, self.ending(viewer)?),
            _ if self.table.settings.is_import() => (Headline::Unfinished, Ending::RecordStops),
            _ => return None,
        };
        Some(Summary {
            headline,
            ending,
            rating: self.rating_news(viewer),
        })
    }

    pub(super) fn place(&self, seat: Seat) -> Option<usize> {
        self.play.standing(seat).map(|standing| standing.place)
    }

    /// In a draw, the first of those who share first place.
    fn winner(&self) -> Option<Seat> {
        self.seating()
            .seats()
            .find(|&seat| self.place(seat) == Some(1))
    }

    fn headline(&self, viewer: &[Seat]) -> Option<Headline> {
        let winner = self.winner()?;
        Some(match self.table.one_side(viewer) {
            _ if self.outcome(winner) == Some(Outcome::Draw) => Headline::Draw,
            Some(_) if self.table.team_of(winner) == viewer => Headline::YouWin,
            Some(you) if self.table.are_partners(you, winner) => Headline::YourTeamWins,
            Some(you) if self.table.teams().len() > 2 => Headline::YouCame {
                place: self.place(you)?,
            },
            _ => Headline::Won {
                winner: self.table.team_label(winner),
            },
        })
    }

    fn ending(&self, viewer: &[Seat]) -> Option<Ending> {
        let play = &self.play;
        let first = self.winner()?;
        let standing = play.standing(first)?;
        // Each seat that leaves takes the worst free place, so the one that ended the game has the
        // best of those.
        let left_as_it_ended = |seat| {
            play.standing(seat)
                .is_some_and(|other| other.reason == standing.reason)
        };
        let others = self
            .seating()
            .seats()
            .filter(|&seat| !self.table.are_partners(seat, first));
        let runner_up = others.min_by_key(|&seat| (!left_as_it_ended(seat), self.place(seat)))?;
        let [winner, loser] = [first, runner_up].map(|seat| self.team_label_for(seat, viewer));
        let leaver = self.label_for(self.leaver(runner_up).unwrap_or(runner_up), viewer);
        let moves = self
            .table
            .team_of(first)
            .into_iter()
            .map(|member| self.moves_of(member))
            .max()?;
        Some(match standing.reason {
            Reason::Filled if self.table.variant().teams.is_some() => {
                Ending::TeamFilled { winner, moves }
            }
            Reason::Filled if self.seating().count() > 2 => Ending::Filled { winner, moves },
            Reason::Filled => Ending::FilledAhead {
                winner,
                moves,
                loser,
                steps: play.distance(runner_up),
            },
            Reason::Stalled => {
                let staller = self.label_for(
                    play.turns().get(standing.after.checked_sub(1)?)?.seat,
                    viewer,
                );
                match self.outcome(first) {
                    Some(Outcome::Draw) => Ending::StalledLevel {
                        staller,
                        turns: STALL_LIMIT,
                    },
                    _ => Ending::Stalled {
                        staller,
                        turns: STALL_LIMIT,
                        winner,
                    },
                }
            }
            Reason::Resigned => Ending::Resigned { loser: leaver },
            Reason::Timeout => Ending::Timeout { loser: leaver },
            Reason::Abandoned => Ending::Abandoned { loser: leaver },
            Reason::Decided => Ending::Decided,
            _ => Ending::Agreed,
        })
    }

    pub fn rating_news(&self, viewer: &[Seat]) -> Option<RatingNews> {
        let [you] = *viewer else { return None };
        let NewRating {
            rating,
            change,
            is_provisional: provisional,
        } = self.rated.seats[you]?;
        let (animal, rating, change) = (
            Animal::nearest(rating, self.table.pool()),
            rating.round() as i32,
            shown_change(rating, change) as i32,
        );
        Some(match self.pool() {
            Ok(pool) if pool.is_against_computers() && provisional => RatingNews::Placing {
                animal,
                rating,
                change,
                provisional,
            },
            Ok(_) => RatingNews::Rated {
                rating,
                change,
                provisional,
            },
            Err(_) => RatingNews::Forfeited {
                animal,
                rating,
                change,
                provisional,
            },
        })
    }

    /// Whom someone should play after a game one to one with the computer: a stronger animal after
    /// a clear win, and a weaker one after a clear loss.
    pub fn next_opponent(&self, viewer: &[Seat]) -> Option<Animal> {
        let [you] = *viewer else { return None };
        if self.seating().count() > 2 || self.has_own_start() {
            return None;
        }
        let rival = self.seating().after(you);
        let rungs = match (
            self.outcome(you)?,
            self.play.distance(rival),
            self.play.distance(you),
        ) {
            (Outcome::Win, 30.., _) => 2,
            (Outcome::Win, 3.., _) => 1,
            (Outcome::Loss, _, 10..) => -1,
            _ => 0,
        };
        Some(Animal::of(self.holder(rival).strength()?).climbed(rungs))
    }
}
