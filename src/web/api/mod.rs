//! `/api/v1`. docs/api.md is its reference.

mod analysis;
mod body;
mod clubs;
mod device;
pub mod exercises;
mod games;
mod players;
mod push;
mod reviews;
pub mod socket;
mod studies;
mod tournaments;
mod variant;

use super::get;
use actix_web::web::{self, ServiceConfig};
use body::{Json, LARGEST_MESSAGE, parse, read, too_large};

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(web::resource("/guests").post(players::add_guest))
        .service(get("/people", players::people))
        .service(web::resource("/people/{id}").delete(players::remove_from_people))
        .service(get("/players/{id}", players::show))
        .service(get("/players/{id}/games", players::games))
        .service(
            get("/push", push::key)
                .post(push::subscribe)
                .delete(push::unsubscribe),
        )
        .service(get("/lobby", games::lobby))
        .service(web::resource("/pairings").post(games::pair))
        .service(web::resource("/games").post(games::create))
        .service(get("/games/{id}", games::show))
        .service(web::resource("/games/{id}/seats").post(games::join))
        .service(web::resource("/games/{id}/actions").post(games::act))
        .service(web::resource("/games/{id}/look").post(games::change_look))
        .service(web::resource("/games/{id}/applause").post(games::applaud))
        .service(get("/games/{id}/record", games::record))
        .service(web::resource("/games/{id}/socket").get(socket::open))
        .service(get("/games/{id}/review", reviews::show).post(reviews::start))
        .service(web::resource("/games/{id}/mistakes/{turn}").post(reviews::practise))
        .configure(clubs::routes)
        .configure(tournaments::routes)
        .service(get("/device/player", device::player))
        .service(web::resource("/device/games").post(device::upload))
        .service(web::resource("/imports").post(games::import))
        .service(get("/studies", studies::list).post(studies::add))
        .service(
            web::resource("/studies/{id}")
                .put(studies::change)
                .delete(studies::delete),
        )
        .service(get("/studies/{id}/record", studies::record))
        .service(web::resource("/positions").post(analysis::position))
        .service(web::resource("/analysis").post(analysis::analyse))
        .service(get("/exercises/{name}", exercises::show).post(exercises::attempt))
        .service(web::resource("/exercises/{name}/solution").post(exercises::solution));
}
