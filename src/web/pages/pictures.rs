//! A game or a position as an image, and a link as a QR code.

use super::analysis::{self, Address};
use super::game::At;
use super::{Result, Visit};
use crate::chores;
use crate::game::{Colour, GameId};
use crate::web::{Refusal, picture};
use actix_web::HttpResponse;
use actix_web::web::{Path, Query};

pub async fn board(visit: Visit, id: Path<GameId>, at: Query<At>) -> Result<HttpResponse> {
    let game = visit.site().games.game(&id).await?;
    let draw = move || picture::board(at.of(&game).position(), &game.table.colours());
    let png = chores::run(&visit.address(), draw).await;
    Ok(HttpResponse::Ok().content_type("image/png").body(png))
}

pub async fn position(visit: Visit, address: Query<Address>) -> Result<HttpResponse> {
    let position = analysis::position(&address)?;
    let seating = position.seating();
    let colours: Vec<_> = seating
        .seats()
        .map(|seat| Colour::of_home(seating, seat).index())
        .collect();
    let png = chores::run(&visit.address(), move || {
        picture::board(&position, &colours)
    })
    .await;
    Ok(HttpResponse::Ok().content_type("image/png").body(png))
}

pub async fn animation(visit: Visit, id: Path<GameId>) -> Result<HttpResponse> {
    let game = visit.site().games.game(&id).await?;
    let gif = visit.shared.animations.of(game, &visit.address()).await;
    Ok(HttpResponse::Ok().content_type("image/gif").body(gif))
}

pub async fn qr_code(visit: Visit, id: Path<GameId>, at: Query<At>) -> Result<HttpResponse> {
    let game = visit.site().games.game(&id).await?;
    qr_code_of(&visit, &format!("/game/{}{}", game.id, at.query())).await
}

pub async fn invitation_qr_code(
    visit: Visit,
    path: Path<(GameId, String)>,
) -> Result<HttpResponse> {
    qr_code_of(&visit, &format!("/join/{}/{}", path.0, path.1)).await
}

pub async fn qr_code_of(visit: &Visit, path: &str) -> Result<HttpResponse> {
    let url = visit.url(path);
    let svg = chores::run(&visit.address(), move || picture::qr_code(&url)).await;
    let svg = svg.ok_or(Refusal::TooLongForQrCode)?;
    Ok(HttpResponse::Ok().content_type("image/svg+xml").body(svg))
}
