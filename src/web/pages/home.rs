//! The first page.

use super::agenda::AgendaView;
use super::board::{Still, View};
use super::learn::Suggestion;
use super::listing::Listing;
use super::people::PeopleView;
use super::play::PlayForm;
use super::table::CLOCKS;
use super::{Frame, Result, Visit, render};
use crate::forms::{First, SeenBy};
use crate::game::HeadStart;
use crate::rating::{Animal, LADDER, Pool};
use crate::rules::{Position, RuleSet, Seat, Seating};
use crate::site::{ClubEntry, Player, RatingHistory, TREND_GAMES};
use actix_web::HttpResponse;
use askama::Template;
use strum::IntoEnumIterator;

/// So many unfinished games are in view, and the others one press away.
const SHELF: usize = 12;
/// A row of a small phone has room for so many people.
const PEOPLE: usize = 4;

#[derive(Template)]
#[template(path = "home/page.html")]
struct HomePage {
    frame: Frame,
    /// The site is by invitation, and the visitor has none.
    is_outsider: bool,
    board: Still,
    form: PlayForm,
    agenda: AgendaView,
    known: Option<Known>,
    tables: Vec<Listing>,
}

/// What the page has for someone who has been here before.
struct Known {
    player: Player,
    rating: Option<RatingHistory>,
    people: PeopleView,
    practice: Suggestion,
    clubs: Vec<ClubEntry>,
}

impl Known {
    async fn new(visit: &Visit, player: &Player) -> Result<Self> {
        let site = visit.site();
        let id = &player.id;
        let ratings = site.rating_histories(Some(id), id, TREND_GAMES).await?;
        let curriculum = site.curriculum(Some(id), visit.local_time()).await?;
        Ok(Self {
            player: player.clone(),
            clubs: site.clubs_of(id).await?,
            rating: ratings.into_iter().next(),
            people: PeopleView::new(visit, id).await?.first(PEOPLE),
            practice: Suggestion::next(visit, &curriculum).await?,
        })
    }
}

/// The home page's list of public tables, which it fetches again when it hears of a change.
#[derive(Template)]
#[template(path = "home/lobby.html")]
struct Lobby {
    frame: Frame,
    tables: Vec<Listing>,
}

pub async fn show(visit: Visit) -> Result<HttpResponse> {
    page(&visit, PlayForm::new(&visit).await?).await
}

pub async fn page(visit: &Visit, form: PlayForm) -> Result<HttpResponse> {
    let known = match &visit.player {
        Some(player) if player.is_known() => Some(Known::new(visit, player).await?),
        _ => None,
    };
    let start = View::new(
        &Position::start(Seating::Two, RuleSet::Classic),
        Some(Seat::FIRST),
    );
    Ok(render(&HomePage {
        frame: visit.frame("play"),
        is_outsider: visit.is_outsider(),
        board: Still::new(start).labelled(visit.language.t("home-picture")),
        form,
        agenda: AgendaView::new(visit).await?,
        known,
        tables: tables(visit).await?,
    }))
}

pub async fn lobby(visit: Visit) -> Result<HttpResponse> {
    Ok(render(&Lobby {
        frame: visit.frame(""),
        tables: tables(&visit).await?,
    }))
}

async fn tables(visit: &Visit) -> Result<Vec<Listing>> {
    let mut tables = visit.site().lobby(visit.player_id().as_ref()).await?;
    tables.retain(|table| table.table.seats_of(visit.player_id().as_ref()).is_empty());
    Ok(Listing::of_all(&tables, None, visit.language))
}
