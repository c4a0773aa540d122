//! `sternhalma relay`: spectators' sockets, at the same path as the server's, with no database.

use super::Refusal;
use super::api::socket;
use super::endpoint::{self, Endpoint};
use super::{Options, Result, get};
use crate::broker::{Broker, Rooms};
use crate::game::GameId;
use crate::live::Failed;
use crate::process;
use actix_web::web::{self, Data, Path, Payload, ServiceConfig};
use actix_web::{App, HttpRequest, HttpResponse, HttpServer};
use std::error::Error;

pub async fn relay(broker: Broker, options: Options) -> Result<(), Box<dyn Error>> {
    if options.domain.is_some() {
        return Err("a relay stands behind a proxy, so it takes no --domain".into());
    }
    let (stop_asked, (endpoint, listener)) = (process::start()?, Endpoint::new(options)?);
    let shared = Data::from(endpoint.clone());
    let rooms = Data::from(Rooms::open(broker)?);
    let app = move || {
        let elsewhere = || async { Result::<String>::Err(Refusal::NotOnRelay.into()) };
        let app = App::new()
            .app_data(shared.clone())
            .app_data(rooms.clone())
            .default_service(web::to(elsewhere));
        app.configure(routes)
            .service(web::scope(shared.options.root()).configure(routes))
    };
    let server = endpoint::tuned!(HttpServer::new(app)).listen(listener)?;
    Ok(endpoint.run(server.run(), "", stop_asked).await?)
}

fn routes(config: &mut ServiceConfig) {
    config
        .service(web::resource("/api/v1/games/{id}/socket").get(watch))
        .service(get("/healthz", healthz))
        .service(get("/metrics", endpoint::metrics));
}

async fn watch(
    endpoint: Data<Endpoint>,
    rooms: Data<Rooms>,
    id: Path<GameId>,
    request: HttpRequest,
    body: Payload,
) -> Result<HttpResponse> {
    let connection = async {
        rooms
            .into_inner()
            .enter(id.into_inner())
            .await
            .map_err(|failed| match failed {
                Failed::NoSuchGame => failed.into(),
                Failed::Refused(_) => Refusal::ServerUnheard.into(),
            })
    };
    socket::serve(&endpoint, &request, body, None, connection).await
}

async fn healthz(rooms: Data<Rooms>) -> Result<&'static str> {
    rooms
        .is_connected()
        .then_some("ok\n")
        .ok_or(Refusal::BrokerDown.into())
}
