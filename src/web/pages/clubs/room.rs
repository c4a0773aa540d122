//! The room: a club's members and one of its tournaments, kept up to date.

use super::{door, words};
use crate::game::{ClubId, GameId, TournamentId};
use crate::live::Topic;
use crate::live::connection::Outgoing;
use crate::pairing::Phase;
use crate::protocol::FeedMessage;
use crate::site::{Board, Club, Member, Tournament, TournamentAction};
use crate::web::failure::Failure;
use crate::web::feeds;
use crate::web::limits::Use;
use crate::web::pages::agenda::AgendaView;
use crate::web::pages::{Frame, Result, Visit, render};
use crate::words::Sentence;
use actix_web::web::{Form, Path, Payload, Query};
use actix_web::{HttpRequest, HttpResponse};
use askama::Template;
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use std::time::Duration;

/// Every member fetches the page after a change, so a larger club is told less often.
const PAUSE_FOR_EACH_MEMBER: Duration = Duration::from_millis(25);
const LEAST_PAUSE: Duration = Duration::from_millis(500);

#[derive(Template)]
#[template(path = "club/room.html")]
struct RoomPage<'a> {
    frame: Frame,
    club: &'a Club,
    tournament: Option<&'a Tournament>,
    /// The number of the round whose games are listed.
    round: usize,
    /// Where the page is fetched again.
    address: String,
    own: Option<&'a Member>,
    is_organiser: bool,
    agenda: AgendaView,
    refusal: Option<Sentence>,
}

impl RoomPage<'_> {
    fn is_own(&self, member: &Member) -> bool {
        self.own.is_some_and(|own| own.id == member.id)
    }

    fn is_own_board(&self, board: &Board) -> bool {
        board
            .pairing
            .players()
            .any(|index| self.is_own(&self.club.members[index]))
    }

    fn own_board(&self) -> Option<&Board> {
        self.tournament?
            .boards()
            .iter()
            .find(|board| self.is_own_board(board))
    }

    fn own_game(&self) -> Option<&GameId> {
        self.own_board()
            .filter(|board| board.pairing.result.is_none())?
            .game
            .as_ref()
    }

    fn has_bye(&self) -> bool {
        let is_playing = self
            .tournament
            .is_some_and(|one| one.phase == Phase::Playing);
        is_playing
            && self
                .own_board()
                .is_some_and(|board| board.pairing.second.is_none())
    }

    /// The tournament, unless it is over.
    fn running(&self) -> Option<&Tournament> {
        self.tournament.filter(|one| one.phase != Phase::Over)
    }

    fn members_by_name(&self) -> Vec<&Member> {
        let mut members: Vec<&Member> = self.club.present().collect();
        members.sort_by_cached_key(|member| member.name.as_deref().map(crate::skeleton::key));
        members
    }
}

#[derive(Deserialize)]
pub struct Shown {
    round: Option<usize>,
}

async fn page(
    visit: &Visit,
    club: &Club,
    tournament: Option<&Tournament>,
    shown: Shown,
    address: String,
    refusal: Option<&Failure>,
) -> Result<HttpResponse> {
    let player = &visit.known_player()?.id;
    let latest = tournament.map_or(0, |one| one.rounds.len());
    let earlier = shown.round.filter(|round| (1..latest).contains(round));
    Ok(render(&RoomPage {
        frame: visit.frame(""),
        club,
        tournament,
        round: earlier.unwrap_or(latest),
        address: earlier.map_or(address.clone(), |round| format!("{address}?round={round}")),
        own: club.place_of(player),
        is_organiser: club.is_run_by(player),
        agenda: AgendaView::new(visit).await?,
        refusal: refusal.map(|failure| visit.language.tell(&failure.cause)),
    }))
}

pub async fn of_club(
    visit: Visit,
    id: Path<ClubId>,
    Query(shown): Query<Shown>,
) -> Result<HttpResponse> {
    let club = match visit.club(&id).await {
        Ok(club) => club,
        Err(failure) => return door::turn_away(&visit, "", failure).await,
    };
    let tournament = visit.site().current_tournament(&id).await?;
    let club = tournament.as_ref().map_or(&club, |one| &one.club);
    page(
        &visit,
        club,
        tournament.as_ref(),
        shown,
        format!("/club/{id}"),
        None,
    )
    .await
}

async fn tournament_page(
    visit: &Visit,
    id: &TournamentId,
    shown: Shown,
    refusal: Option<&Failure>,
) -> Result<HttpResponse> {
    match visit.tournament(id).await {
        Ok(tournament) => {
            page(
                visit,
                &tournament.club,
                Some(&tournament),
                shown,
                format!("/tournament/{id}"),
                refusal,
            )
            .await
        }
        Err(failure) => door::turn_away(visit, "", failure).await,
    }
}

pub async fn of_tournament(
    visit: Visit,
    id: Path<TournamentId>,
    Query(shown): Query<Shown>,
) -> Result<HttpResponse> {
    tournament_page(&visit, &id, shown, None).await
}

/// Leads to the club's own page if that shows this tournament, since it will also show the next.
pub async fn back_to_room(visit: &Visit, tournament: &Tournament) -> Result<HttpResponse> {
    let Tournament { id, club, .. } = tournament;
    let path = if visit.site().is_aside(tournament).await? {
        format!("/tournament/{id}")
    } else {
        format!("/club/{}", club.id)
    };
    Ok(visit.redirect(&path))
}

async fn after(visit: &Visit, tournament: &Tournament, done: Result<()>) -> Result<HttpResponse> {
    let Err(failure) = done else {
        return back_to_room(visit, tournament).await;
    };
    let page = tournament_page(visit, &tournament.id, Shown { round: None }, Some(&failure));
    Ok(failure.shown_on(page.await?))
}

pub async fn act(
    visit: Visit,
    id: Path<TournamentId>,
    Form(action): Form<TournamentAction>,
) -> Result<HttpResponse> {
    visit.spend(Use::Actions)?;
    let tournament = visit.tournament(&id).await?;
    let done = visit
        .site()
        .act_on_tournament(&tournament, &visit.known_player()?.id, &action)
        .await;
    after(&visit, &tournament, done.map_err(Failure::from)).await
}

#[derive(Deserialize)]
pub struct Round {
    number: usize,
}

pub async fn start_round(
    visit: Visit,
    id: Path<TournamentId>,
    Form(round): Form<Round>,
) -> Result<HttpResponse> {
    let tournament = visit.tournament(&id).await?;
    let done = visit.start_round(&tournament, round.number).await;
    after(&visit, &tournament, done.map(drop)).await
}

/// Tells a member of changes to the room, and of the game that they should be at.
pub async fn socket(
    visit: Visit,
    id: Path<ClubId>,
    request: HttpRequest,
    body: Payload,
) -> Result<HttpResponse> {
    let club = visit.club(&id).await?;
    let player = visit.known_player()?.id.clone();
    let topic = || Topic::Club(club.id.clone());
    let pause = LEAST_PAUSE.max(PAUSE_FOR_EACH_MEMBER * club.present().count() as u32);
    let changes = stream::select(
        feeds::changes_apart(&visit, topic(), pause),
        feeds::changes(&visit, Topic::TurnsOf(player.clone())),
    );
    let shared = visit.shared.clone();
    let summons = feeds::changes(&visit, topic()).then(move |()| {
        let (shared, id, player) = (shared.clone(), id.clone(), player.clone());
        async move {
            let game = shared
                .site
                .game_to_be_at(&id, &player)
                .await
                .unwrap_or_default();
            FeedMessage::Playing { game }
        }
    });
    let messages = stream::select(summons, changes.map(|()| FeedMessage::Club));
    feeds::serve(&visit, &request, body, messages.map(Outgoing::from)).await
}
