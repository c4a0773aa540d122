//! What a projector shows at one moment. It has only so many boards and names, however large the
//! club is.

use crate::game::{DAY, GameBrief, GameId, GameResult, MINUTE, SECOND, Status, Uptime};
use crate::pairing::{Phase, Standing};
use crate::protocol::Reading;
use crate::rules::Seat;
use crate::site::{Board, Club, Member, Tournament};
use crate::web::pages::clubs::words;
use crate::web::pages::listing::Listing;
use crate::web::{Result, Shared};
use crate::words::Language;
use askama::Template;

/// A class of forty fits on one page. More boards take turns.
const MOST_BOARDS: usize = 21;
const PAGE_STAYS: i64 = 15 * SECOND;
const MOST_NAMES: usize = 42;
const HOUR: i64 = 60 * MINUTE;

#[derive(Template)]
#[template(path = "club/scene.html")]
pub struct Scene<'a> {
    root: &'a str,
    language: Language,
    club: &'a Club,
    /// Once it has begun.
    tournament: Option<&'a Tournament>,
    pub games: Vec<(&'a Board, GameBrief)>,
    now: Uptime,
}

fn page_of(tournament: &Tournament, now: Uptime) -> Vec<&Board> {
    let boards = tournament
        .boards()
        .iter()
        .filter(|board| board.game.is_some());
    let boards: Vec<&Board> = boards.collect();
    let pages = boards.len().div_ceil(MOST_BOARDS).max(1);
    let size = boards.len().div_ceil(pages);
    let page = (now / PAGE_STAYS) as usize % pages;
    boards.into_iter().skip(page * size).take(size).collect()
}

fn clock_text(left: i64, language: Language) -> String {
    let seconds = (left + SECOND - 1) / SECOND;
    let minutes = seconds / 60;
    let hours = minutes / 60;
    match left {
        DAY.. => language
            .t("time-days")
            .with("days", hours / 24)
            .with("hours", hours % 24)
            .to_string(),
        HOUR.. => language
            .t("time-hours")
            .with("hours", hours)
            .with("minutes", format!("{:02}", minutes % 60))
            .to_string(),
        _ => format!("{minutes}:{:02}", seconds % 60),
    }
}

impl<'a> Scene<'a> {
    pub async fn new(
        shared: &'a Shared,
        language: Language,
        club: &'a Club,
        tournament: Option<&'a Tournament>,
    ) -> Result<Self> {
        let live = &shared.site.games;
        let now = live.now();
        let playing = tournament.filter(|one| one.phase == Phase::Playing);
        let mut games = Vec::new();
        for board in playing.map_or(Vec::new(), |one| page_of(one, now)) {
            let Some(id) = &board.game else { continue };
            let game = match live.in_memory(id) {
                Some(game) => Some(game.brief()),
                None => live.brief(id).await?,
            };
            games.extend(game.map(|game| (board, game)));
        }
        Ok(Self {
            root: shared.endpoint.options.root(),
            language,
            club,
            tournament: tournament.filter(|one| one.phase != Phase::Waiting),
            games,
            now,
        })
    }

    /// All that its HTML says but for the club, where the pegs stand, and the readings.
    pub fn roster(&self) -> Vec<(GameId, Vec<usize>)> {
        let games = self.games.iter();
        games
            .map(|(_, game)| (game.id.clone(), game.table.colours()))
            .collect()
    }

    pub fn readings(&self) -> Vec<Reading> {
        let games = self.games.iter().map(|(_, game)| game);
        games
            .flat_map(|game| [Seat::FIRST, Seat::SECOND].map(|seat| self.reading(game, &seat)))
            .collect()
    }

    fn reading(&self, game: &GameBrief, &seat: &Seat) -> Reading {
        let is_playing = game.outline.status == Status::Playing;
        let distance = |seat: Seat| game.outline.seats[seat.index()].distance;
        let lead = distance(game.table.seating().after(seat)).saturating_sub(distance(seat));
        let left = game
            .outline
            .time_left(seat, self.now)
            .filter(|_| is_playing);
        Reading {
            clock: left
                .map(|left| clock_text(left, self.language))
                .unwrap_or_default(),
            lead: if is_playing { lead } else { 0 },
        }
    }

    fn points_of(result: &GameResult, seat: &Seat) -> String {
        words::points(&(f64::from(result.half_points()[seat.index()]) / 2.0))
    }

    /// The newest first, so that whoever has just joined sees their name.
    fn newcomers(&self) -> Vec<&Member> {
        let members: Vec<&Member> = self.club.present().collect();
        members.into_iter().rev().take(MOST_NAMES).collect()
    }

    fn leaders(&self) -> Vec<Standing> {
        let standings = self.tournament.into_iter().flat_map(Tournament::standings);
        standings.take(MOST_NAMES).collect()
    }
}
