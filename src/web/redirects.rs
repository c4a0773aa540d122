//! Plain HTTP, for a server that has its own certificate: every request is sent on to HTTPS.

use actix_web::dev::Server;
use actix_web::http::header::LOCATION;
use actix_web::{App, HttpRequest, HttpResponse, HttpServer, web};
use std::net::TcpListener;

pub fn serve(listener: TcpListener, origin: String) -> std::io::Result<Server> {
    let redirect = move |request: HttpRequest| {
        let path = request
            .uri()
            .path_and_query()
            .map_or("", |path| path.as_str());
        let location = format!("{origin}/{}", path.trim_start_matches('/'));
        std::future::ready(
            HttpResponse::PermanentRedirect()
                .insert_header((LOCATION, location))
                .finish(),
        )
    };
    let server = HttpServer::new(move || App::new().default_service(web::to(redirect.clone())));
    Ok(server.workers(1).disable_signals().listen(listener)?.run())
}
