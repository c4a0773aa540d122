//! A game's page: for its players, for spectators, and afterwards as a replay.

use super::board::{Live, View};
use super::listing::{self, versus};
use super::look::LookFields;
use super::{Frame, Result, Visit, house_rules, render};
use crate::forms::Again;
use crate::game::{
    ClubId, Date, Game, GameId, GameRequest, Label, Newcomer, Phrase, PlayerId, SeatRequest,
    Status, Summary,
};
use crate::live::Snapshot;
use crate::live::connection::Outgoing;
use crate::protocol::Message;
use crate::rating::{Animal, Strength};
use crate::record;
use crate::rules::{Play, Seat, Seating};
use crate::site::{Invited, Player, Score};
use crate::web::guard::Frameable;
use crate::words::Sentence;
use actix_web::web::{Path, Query};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;
use std::ops::Deref;
use strum::IntoEnumIterator;

#[derive(Template)]
#[template(path = "game/page.html")]
struct GamePage<'a> {
    frame: Frame,
    game: &'a Game,
    /// The game up to the move that the address names.
    shown: Play,
    seats: Vec<Seat>,
    board: Live,
    summary: Option<Summary>,
    /// The first `state` message, so that the board can be used before the socket is open.
    state: String,
    look: LookFields,
    /// Whoever types another name here is asked if they are a new player.
    asks_who: bool,
    /// Another player of this device, whose game a spectator has opened.
    seated_sharer: Option<Player>,
    /// That of a tournament's game, if the viewer is in it.
    club: Option<ClubId>,
    /// Those whom a waiting table has asked to play again.
    invited: Vec<Invited>,
    /// Those that may be given an open seat.
    computers: Vec<(Animal, Strength)>,
    /// The viewer's against each rival.
    scores: Vec<(Label, Score)>,
    /// The player whom a spectator follows from game to game.
    followed: &'a str,
}

async fn computers(visit: &Visit, game: &Game) -> Result<Vec<(Animal, Strength)>> {
    let mut computers = Vec::new();
    if game.status() == Status::Waiting {
        for animal in Animal::all() {
            let strength = visit
                .site()
                .strength_of(animal, visit.player_id().as_ref(), game.table.variant())
                .await?;
            computers.push((animal, strength));
        }
    }
    Ok(computers)
}

/// A name at a shared screen is for that seat alone, so it takes nothing over.
async fn asks_who(visit: &Visit, game: &Game, seats: &[Seat]) -> Result<bool> {
    let has_own_name =
        !game.table.is_shared_screen(seats) && !game.table.settings.origin.is_in_club();
    let is_open = !seats.is_empty() && !game.is_settled() && has_own_name;
    match &visit.player {
        Some(player) if is_open && !player.is_account => {
            Ok(visit.site().has_several_games(&player.id).await?)
        }
        _ => Ok(false),
    }
}

async fn club_of(visit: &Visit, game: &Game) -> Result<Option<ClubId>> {
    match visit
        .player_id()
        .filter(|_| game.table.settings.is_tournament())
    {
        Some(player) => Ok(visit.site().club_of_game(&player, &game.id).await?),
        None => Ok(None),
    }
}

async fn seated_sharer(visit: &Visit, game: &Game, seats: &[Seat]) -> Result<Option<Player>> {
    if !seats.is_empty() || game.is_settled() {
        return Ok(None);
    }
    let mut players = visit
        .sharers()
        .await?
        .into_iter()
        .map(|sharer| sharer.player);
    Ok(players.find(|player| !game.table.seats_of(Some(&player.id)).is_empty()))
}

struct Card<'a> {
    colour: usize,
    label: Sentence,
    player: Option<&'a PlayerId>,
    animal: Option<Animal>,
    role: Option<Sentence>,
    distance: u32,
    is_to_move: bool,
    /// Its home is at the bottom.
    is_near: bool,
}

impl GamePage<'_> {
    fn cards(&self) -> impl Iterator<Item = Card<'_>> {
        self.game.holders().map(|(seat, holder)| Card {
            colour: self.colour(&seat),
            label: self.frame.tell(&self.game.label(seat)),
            player: holder.player(),
            animal: holder.strength().map(Animal::of),
            role: self.is_you(seat).then(|| self.frame.tell(&Label::You)),
            distance: self.shown.distance(seat),
            is_near: seat == self.seats.first().copied().unwrap_or(Seat::FIRST),
            is_to_move: self.shown.to_move() == Some(seat),
        })
    }

    fn is_you(&self, seat: Seat) -> bool {
        self.game.label_for(seat, &self.seats) == Label::You
    }

    /// The people whom a spectator could follow, each with their name.
    fn people(&self) -> Vec<(&PlayerId, Label)> {
        let named = |player| {
            (
                player,
                self.game
                    .table
                    .holder_label(self.game.seats_of(Some(player))[0]),
            )
        };
        // Someone who has played them may follow them from that game once it is over.
        let is_spectator = |player: &PlayerId| {
            self.seats.is_empty() || self.game.is_settled() && player.0 == self.followed
        };
        let may_follow = |player: &&PlayerId| {
            is_spectator(player) && self.game.table.settings.listed && self.frame.may_see_lists
        };
        self.game
            .players()
            .into_iter()
            .filter(may_follow)
            .map(named)
            .collect()
    }

    /// Whether everyone who was asked to play again has said no.
    fn is_declined(&self) -> bool {
        self.invited.iter().all(|one| one.is_declined)
    }

    /// That from home to the target.
    fn whole_distance(&self) -> u32 {
        self.game
            .table
            .settings
            .start
            .usual_start()
            .distance(Seat::FIRST)
    }

    fn versus(&self) -> String {
        versus(&self.game.table, self.frame.language)
    }

    fn house_rules(&self) -> String {
        listing::house_rules(&self.game.table, self.frame.language)
    }

    /// A corner of the board has room for one name.
    fn house_rules_in_brief(&self) -> Option<Sentence> {
        let all = house_rules::Card::of_table(&self.game.table, self.frame.language);
        Some(
            self.frame
                .t("house-rules-in-brief")
                .with("first", &all.first()?.name)
                .with("more", all.len() - 1),
        )
    }

    fn headline(&self) -> Sentence {
        match (&self.summary, self.game.to_move()) {
            (Some(summary), _) => self.frame.language.tell(&summary.headline),
            (_, Some(seat)) if self.is_you(seat) => self.frame.t("your-turn"),
            (_, Some(seat)) => self.frame.t("to-move").with("who", self.game.label(seat)),
            (_, None) => self.frame.t("game-waiting"),
        }
    }

    /// What a link's preview says, which is the same for everyone.
    fn teaser(&self) -> Sentence {
        match self.game.summary(&[]) {
            Some(Summary {
                headline, ending, ..
            }) => {
                let language = self.frame.language;
                language
                    .t("game-preview-over")
                    .with("headline", language.tell(&headline))
                    .with("detail", language.tell(&ending))
            }
            None => self.frame.t("game-preview-live"),
        }
    }

    /// The replay's buttons, each with the number of turns that it leads to.
    fn steps(&self) -> [(&str, usize, Sentence); 4] {
        let at = self.shown.turns().len();
        let end = self.game.play().turns().len();
        [
            ("first", 0, self.frame.t("replay-first")),
            (
                "previous",
                at.saturating_sub(1),
                self.frame.t("replay-previous"),
            ),
            ("next", end.min(at + 1), self.frame.t("replay-next")),
            ("last", end, self.frame.t("replay-last")),
        ]
    }

    fn opens_round(&self, &turn: &usize) -> bool {
        record::opens_round(self.game.play().turns(), turn)
    }

    fn colour(&self, seat: &Seat) -> usize {
        self.game.table.look(*seat).colour.index()
    }

    /// Who is offered to play on against: this game's computer, or else one that is as strong as
    /// the viewer.
    fn opponent(&self) -> Animal {
        self.game
            .holders()
            .find_map(|(_, holder)| holder.strength())
            .map_or(Animal::Chameleon, Animal::of)
    }
}

#[derive(serde::Deserialize)]
pub struct At {
    /// Anything but a number of turns shows the latest position.
    #[serde(default)]
    r#move: String,
    #[serde(default)]
    follow: String,
}

impl At {
    /// The query of a link to the same move.
    pub fn query(&self) -> String {
        let turns = self.r#move.parse::<usize>();
        turns
            .map(|turns| format!("?move={turns}"))
            .unwrap_or_default()
    }

    pub fn of(&self, game: &Game) -> Play {
        let earlier = self
            .r#move
            .parse()
            .ok()
            .filter(|&turns| turns < game.play().turns().len());
        earlier.map_or_else(|| game.play().clone(), |turns| game.play().rewound(turns))
    }
}

impl<'a> GamePage<'a> {
    async fn new(visit: &Visit, snapshot: &'a Snapshot, at: &'a At) -> Result<Self> {
        let game = &*snapshot.game;
        let seats = game.seats_of(visit.player_id().as_ref());
        let shown = at.of(game);
        let trail = shown.turns().last().map(|turn| turn.path().to_vec());
        let state = Message::state(snapshot.view(visit.player_id().as_ref()));
        Ok(Self {
            frame: visit.frame(""),
            game,
            board: Live {
                view: View::new(shown.position(), seats.first().copied())
                    .in_colours_of(&game.table)
                    .with_trail(trail.unwrap_or_default()),
                language: visit.language,
            },
            summary: game.summary(&seats),
            state: Outgoing::new(state, visit.language).text.into(),
            invited: if game.status() == Status::Waiting {
                visit.site().invited(&game.id).await?
            } else {
                Vec::new()
            },
            computers: computers(visit, game).await?,
            scores: scores(visit, game).await?,
            followed: &at.follow,
            look: LookFields::at_table(visit, game.table.is_shared_screen(&seats))
                .in_game_from(game.table.settings.origin),
            club: club_of(visit, game).await?,
            asks_who: asks_who(visit, game, &seats).await?,
            seated_sharer: seated_sharer(visit, game, &seats).await?,
            shown,
            seats,
        })
    }
}

pub async fn show(visit: Visit, id: Path<GameId>, at: Query<At>) -> Result<HttpResponse> {
    let snapshot = visit.site().games.snapshot(&id, visit.player_id()).await?;
    Ok(render(&GamePage::new(&visit, &snapshot, &at).await?))
}

/// A spectator's page, cut down for another site's frame.
#[derive(Template)]
#[template(path = "game/embed.html")]
struct EmbeddedPage<'a>(GamePage<'a>);

impl<'a> Deref for EmbeddedPage<'a> {
    type Target = GamePage<'a>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

pub async fn embed(request: HttpRequest, id: Path<GameId>, at: Query<At>) -> Result<HttpResponse> {
    let visit = Visit::anonymous(&request);
    let snapshot = visit.site().games.snapshot(&id, None).await?;
    let mut response = render(&EmbeddedPage(GamePage::new(&visit, &snapshot, &at).await?));
    response.extensions_mut().insert(Frameable);
    Ok(response)
}

#[derive(Template)]
#[template(path = "game/scores.html")]
struct Scores {
    frame: Frame,
    scores: Vec<(Label, Score)>,
}

async fn scores(visit: &Visit, game: &Game) -> Result<Vec<(Label, Score)>> {
    match visit.player_id() {
        Some(player) => Ok(visit.site().scores_at(&game.table, &player).await?),
        None => Ok(Vec::new()),
    }
}

/// The page fetches them again when its game starts or ends.
pub async fn score(visit: Visit, id: Path<GameId>) -> Result<HttpResponse> {
    let game = visit.site().games.game(&id).await?;
    Ok(render(&Scores {
        frame: visit.frame(""),
        scores: scores(&visit, &game).await?,
    }))
}

/// The page of any game that is on the device. It has the parts for every table, and a script
/// takes away those that the game does not need.
pub async fn blank(visit: Visit) -> Result<HttpResponse> {
    let mut seats = vec![SeatRequest::Computer(Strength::WEAKEST); Seating::Six.count()];
    seats[0] = SeatRequest::Me;
    let nobody = Newcomer::default();
    let table = GameRequest::new(seats).table(&nobody, 0)?;
    let game = Game::new(GameId(String::new()), table, Date::default(), 0)?;
    Ok(render(&GamePage {
        frame: Frame {
            is_kept: true,
            ..visit.frame("")
        },
        board: Live {
            view: View::new(game.play().position(), None),
            language: visit.language,
        },
        shown: game.play().clone(),
        game: &game,
        seats: vec![Seat::FIRST],
        summary: None,
        state: String::new(),
        look: LookFields::at_table(&visit, true),
        invited: Vec::new(),
        computers: Vec::new(),
        scores: Vec::new(),
        asks_who: false,
        seated_sharer: None,
        club: None,
        followed: "",
    }))
}
