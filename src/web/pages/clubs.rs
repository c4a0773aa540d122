//! A club's pages.

mod door;
mod member;
mod new_tournament;
mod projector;
mod results;
mod room;
mod settings;
mod term;
mod words;

pub use projector::Projectors;

use super::{Visit, get};
use actix_web::HttpResponse;
use actix_web::web::{self, Path, ServiceConfig};

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(get("/clubs", door::list).post(door::add))
        .service(get("/c/{code}", door::show).post(door::enter))
        .service(get("/c/{code}/qr.svg", door::qr_code))
        .service(get("/club/{id}", room::of_club))
        .service(web::resource("/club/{id}/socket").get(room::socket))
        .service(get("/club/{id}/settings", settings::show).post(settings::act))
        .service(get("/club/{id}/member/{member}", member::show).post(member::act))
        .service(
            web::resource("/club/{id}/invite")
                .post(member::invite)
                .get(back_to("club")),
        )
        .service(get("/club/{id}/projector", projector::own))
        .service(web::resource("/club/{id}/projector/socket").get(projector::own_socket))
        .service(get("/projector/{key}", projector::shared))
        .service(web::resource("/projector/{key}/socket").get(projector::shared_socket))
        .service(get("/club/{id}/table", term::show))
        .service(get("/club/{id}/table.csv", term::download))
        .service(get("/club/{id}/tournament", new_tournament::form).post(new_tournament::add))
        .service(get("/tournament/{id}", room::of_tournament).post(room::act))
        .service(
            web::resource("/tournament/{id}/rounds")
                .post(room::start_round)
                .get(back_to("tournament")),
        )
        .service(get("/tournament/{id}/results", results::form).post(results::decide));
}

/// For the address of a form that was refused, when it is opened again.
fn back_to(
    kind: &'static str,
) -> impl actix_web::Handler<(Visit, Path<String>), Output = HttpResponse> {
    move |visit: Visit, id: Path<String>| async move {
        let id: String = id.chars().filter(char::is_ascii_alphanumeric).collect();
        visit.redirect(&format!("/{kind}/{id}"))
    }
}
