//! Invitations: making one to play again, looking at one, and taking the seat that it offers or
//! not.

use super::board::{Still, View};
use super::house_rules::Card;
use super::listing::{Listing, terms};
use super::look::{self, LookFields, SentLook};
use super::table::go_to;
use super::{Frame, Result, Visit, render};
use crate::game::{GameId, PlayerId, Status};
use crate::protocol::Cause;
use crate::web::{Refusal, limits::Use};
use crate::words::Sentence;
use actix_web::HttpResponse;
use actix_web::web::{Form, Path};
use askama::Template;

#[derive(Template)]
#[template(path = "invitation.html")]
struct InvitationPage {
    frame: Frame,
    terms: String,
    house_rules: Vec<Card>,
    table: Listing,
    board: Still,
    look: LookFields,
    refusal: Option<Sentence>,
}

/// Looking at an invitation takes no seat, since chat apps look at every link that they are sent.
pub async fn show(visit: Visit, path: Path<(GameId, String)>) -> Result<HttpResponse> {
    page(&visit, &path, &SentLook::default(), None).await
}

async fn page(
    visit: &Visit,
    (id, invite): &(GameId, String),
    sent: &SentLook,
    refusal: Option<&Cause>,
) -> Result<HttpResponse> {
    let game = visit.site().games.game(id).await?;
    if !game.is_invitation(Some(invite)) {
        return Err(Refusal::NoSuchInvitation.into());
    }
    if game.status() != Status::Waiting || !game.seats_of(visit.player_id().as_ref()).is_empty() {
        return Ok(go_to(visit, &game));
    }
    let brief = game.brief();
    let mut tags = vec![
        visit
            .language
            .t("terms-seats")
            .with("seats", game.seating().count())
            .to_string(),
    ];
    tags.push(terms(&brief, visit.language));
    // Whoever types a name here should know who will see it.
    tags.extend(
        game.table
            .settings
            .listed
            .then(|| visit.language.t("terms-listed").to_string()),
    );
    let mut look = LookFields::new(visit, sent).joining(&game.table);
    let refusal = look.show_or_return(refusal);
    Ok(render(&InvitationPage {
        frame: visit.frame(""),
        terms: tags.join(" · "),
        house_rules: Card::of_table(&game.table, visit.language),
        table: Listing::new(&brief, None, visit.language),
        board: Still::new(View::new(game.play().position(), None).in_colours_of(&game.table)),
        look,
        refusal,
    }))
}

pub async fn accept(
    visit: Visit,
    path: Path<(GameId, String)>,
    Form(sent): Form<SentLook>,
) -> Result<HttpResponse> {
    let game = visit.site().games.game(&path.0).await?;
    if game.is_invitation(Some(&path.1)) && game.status() == Status::Waiting {
        visit.note_invited();
    }
    let player = match look::player(&visit, &sent).await {
        Ok(player) => player,
        Err(failure) => {
            let refusal = Some(&failure.cause);
            return Ok(failure.shown_on(page(&visit, &path, &sent, refusal).await?));
        }
    };
    Ok(go_to(
        &visit,
        &visit
            .site()
            .join(&path.0, player.newcomer(), Some(path.1.clone()))
            .await?
            .game,
    ))
}

pub async fn join_public(visit: Visit, id: Path<GameId>) -> Result<HttpResponse> {
    // Looked for first, so that a table that is not there makes no guest.
    visit.site().games.game(&id).await?;
    let newcomer = visit.player_or_guest().await?.newcomer();
    Ok(go_to(
        &visit,
        &visit.site().join_public(&id, newcomer).await?.game,
    ))
}

#[derive(serde::Deserialize)]
pub struct Again {
    /// The one player to ask, if it is not everyone.
    with: Option<PlayerId>,
}

pub async fn play_again(
    visit: Visit,
    id: Path<GameId>,
    Form(sent): Form<Again>,
) -> Result<HttpResponse> {
    let player = visit.player.as_ref().ok_or(Refusal::NoGamesYet)?;
    let only = sent.with.filter(|id| !id.0.is_empty());
    let table = visit
        .site()
        .play_again(&id, player.newcomer(), only.as_ref(), || {
            visit.spend_game(&player.id.0)
        })
        .await?;
    Ok(go_to(&visit, &table.game))
}

pub async fn decline(visit: Visit, id: Path<GameId>) -> Result<HttpResponse> {
    visit.spend(Use::Changes)?;
    visit
        .site()
        .decline(&id, &visit.player_id().ok_or(Refusal::NoGamesYet)?)
        .await?;
    Ok(visit.redirect("/"))
}
