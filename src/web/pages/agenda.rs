//! What waits for the visitor: their unfinished games, and the tables that they are invited to.

use super::listing::Listing;
use super::{Result, Visit};
use crate::game::{GameBrief, GameId, Label, PlayerId, Status};
use crate::push::wording;
use crate::words::Sentence;
use actix_web::HttpResponse;
use actix_web::web::Path;

#[derive(Default)]
pub struct AgendaView {
    /// The most urgent first.
    pub unfinished: Vec<Listing>,
    pub invitations: Vec<Invitation>,
}

pub struct Invitation {
    pub table: Listing,
    pub heading: Sentence,
    /// The secret part of its link.
    pub invite: String,
    /// The names of the others who sit there or are asked, besides its host.
    pub company: String,
}

impl AgendaView {
    pub async fn new(visit: &Visit) -> Result<Self> {
        let mut view = Self::default();
        let Some(player) = visit.player_id() else {
            return Ok(view);
        };
        let site = visit.site();
        let agenda = site.agenda(&player).await?;
        let games = site.unfinished(&agenda).await?;
        view.unfinished = Listing::of_all(&games, Some(&player), visit.language);
        name_waiting_tables(visit, &player, &games, &mut view.unfinished).await?;
        for game in site.invitations(&agenda).await? {
            let host = game.table.settings.host;
            let mut company = game
                .table
                .other_labels(&game.table.seats_of(game.table.holder(host).player()));
            company.extend(asked(visit, &player, &game).await?);
            view.invitations.push(Invitation {
                table: Listing::new(&game, None, visit.language),
                company: names(visit, &company),
                heading: wording::invitation(&game.table, visit.language),
                invite: game.table.settings.invite.unwrap_or_default(),
            });
        }
        Ok(view)
    }

    /// Whether something should be done before a new game is begun.
    pub fn is_urgent(&self) -> bool {
        let is_needed = self
            .unfinished
            .first()
            .is_some_and(|game| game.badge.is_some());
        is_needed || !self.invitations.is_empty()
    }
}

fn names(visit: &Visit, labels: &[Label]) -> String {
    visit
        .language
        .list(labels.iter().map(|label| visit.language.tell(label)))
}

/// Those but `player` who were asked to a table, and have not sat down.
async fn asked(visit: &Visit, player: &PlayerId, table: &GameBrief) -> Result<Vec<Label>> {
    let invited = visit.site().invited(&table.id).await?.into_iter();
    let others = invited.filter(|one| one.id != *player);
    Ok(others.map(|one| one.name.label()).collect())
}

/// A table goes by those who are asked to it. Several that have only a link are numbered, the
/// oldest first.
async fn name_waiting_tables(
    visit: &Visit,
    player: &PlayerId,
    games: &[GameBrief],
    listings: &mut [Listing],
) -> Result<()> {
    let language = visit.language;
    let mut nameless = Vec::new();
    for (game, listing) in games.iter().zip(listings) {
        if game.outline.status != Status::Waiting {
            continue;
        }
        let asked = asked(visit, player, game).await?;
        if !asked.is_empty() {
            listing.rename(
                language
                    .t("listing-invitation-to")
                    .with("names", names(visit, &asked)),
            );
        } else if game
            .table
            .other_labels(&game.table.seats_of(Some(player)))
            .is_empty()
        {
            nameless.push(listing);
        }
    }
    if nameless.len() > 1 {
        nameless.sort_by_key(|listing| listing.date);
        for (listing, number) in nameless.into_iter().zip(1..) {
            listing.rename(
                language
                    .t("listing-invitation-number")
                    .with("number", number),
            );
        }
    }
    Ok(())
}

/// The ids of the games that wait for the visitor's move or answer, for the menu's mark.
pub async fn turns(visit: Visit) -> Result<HttpResponse> {
    let Some(player) = visit.player_id() else {
        return Ok(HttpResponse::Ok().json([""; 0]));
    };
    Ok(HttpResponse::Ok().json(visit.site().agenda(&player).await?.waiting()))
}

/// Leads from one game to the most urgent other that waits. An invitation is on the home page.
pub async fn next_game(visit: Visit, id: Path<GameId>) -> Result<HttpResponse> {
    let mut path = "/".to_owned();
    if let Some(player) = visit.player_id()
        && let Some(next) = visit.site().agenda(&player).await?.game_after(&id)
    {
        path = format!("/game/{next}");
    }
    Ok(visit.redirect(&path))
}
