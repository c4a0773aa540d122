//! The pages, rendered on the server. Each can be read without JavaScript.

mod account;
mod account_forms;
mod agenda;
mod analysis;
mod board;
mod chart;
mod clubs;
mod drill;
mod error;
mod exercise;
mod frame;
mod game;
mod history;
mod home;
mod house_rules;
mod invitation;
mod leaderboard;
mod learn;
mod listing;
mod look;
mod new_name;
mod offline;
mod owner;
mod people;
mod pictures;
mod play;
mod player;
mod privacy;
mod remembered;
mod rules;
mod studies;
mod table;
pub mod watch;
mod who;

pub use clubs::Projectors;
pub use error::error;
pub use frame::HTML;

use super::failure::Failure;
use super::visit::Visit;
use super::{Result, get};
use actix_web::HttpResponse;
use actix_web::middleware::from_fn;
use actix_web::web::{self, ServiceConfig};
use frame::{Frame, render};

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(get("/", home::show))
        .service(get("/lobby", home::lobby))
        .service(get("/turns", agenda::turns))
        .service(get("/game/{id}/next", agenda::next_game))
        .service(get("/game/{id}/score", game::score))
        .service(
            web::resource("/play")
                .post(play::submit)
                .get(go_home)
                .wrap(from_fn(new_name::ask)),
        )
        .service(web::resource("/pair").post(table::pair).get(go_home))
        .service(
            get("/table", table::form)
                .post(table::create)
                .wrap(from_fn(new_name::ask)),
        )
        .service(
            web::resource("/join/{id}")
                .post(invitation::join_public)
                .get(go_home),
        )
        .service(
            get("/join/{id}/{invite}", invitation::show)
                .post(invitation::accept)
                .wrap(from_fn(new_name::ask)),
        )
        .service(get(
            "/join/{id}/{invite}/qr.svg",
            pictures::invitation_qr_code,
        ))
        .service(get("/game/{id}", game::show))
        .service(
            web::resource("/game/{id}/again")
                .post(invitation::play_again)
                .get(go_home),
        )
        .service(
            web::resource("/game/{id}/decline")
                .post(invitation::decline)
                .get(go_home),
        )
        .service(
            web::resource("/game/{id}/star")
                .post(history::star)
                .get(go_home),
        )
        .service(get("/game/{id}/board.png", pictures::board))
        .service(get("/game/{id}/replay.gif", pictures::animation))
        .service(get("/game/{id}/embed", game::embed))
        .service(get("/game/{id}/qr.svg", pictures::qr_code))
        .service(get("/history", player::own))
        .service(get("/player/{id}", player::show))
        .service(
            web::resource("/player/{id}/{measure:report|block|unblock|remove}")
                .post(player::take_measure)
                .get(go_home),
        )
        .service(get("/watch", watch::show))
        .service(web::resource("/watch/socket").get(watch::socket))
        .service(get("/leaderboard", leaderboard::show))
        .service(get("/offline", offline::show))
        .service(get("/offline/game", game::blank))
        .service(get("/privacy", privacy::show))
        .service(get("/rules", rules::show))
        .service(get("/analysis", analysis::show))
        .service(get("/analysis/board.png", pictures::position))
        .service(get("/drill", drill::show))
        .configure(clubs::routes)
        .configure(learn::routes)
        .configure(owner::routes)
        .configure(studies::routes)
        .configure(who::routes)
        .configure(account::routes);
}

/// For the address of a form that was refused, when it is opened again or in another language.
async fn go_home(visit: Visit) -> HttpResponse {
    visit.redirect("/")
}
