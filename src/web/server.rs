//! Starting, keeping house, and stopping.

use super::Refusal;
use super::endpoint::{self, Endpoint};
use super::options::Switch;
use super::{
    Options, Result, Shared, assets, gate, get, guard, home_network, once, pages, ports, redirects,
};
use crate::broker::Broker;
use crate::metrics::METRICS;
use crate::process;
use crate::site::Site;
use crate::think::Thinkers;
use crate::words::Language;
use actix_web::middleware::{Compress, from_fn};
use actix_web::web::{self, Data, ServiceConfig};
use actix_web::{App, HttpServer};
use std::error::Error;
use std::path::Path;
use std::time::Duration;
use tokio::sync::watch;

const SWEEP_SECONDS: u64 = 10;
pub const LARGEST_FORM: usize = 16 * 1024;

pub async fn serve(
    database: &Path,
    broker: Option<Broker>,
    options: Options,
) -> Result<(), Box<dyn Error>> {
    let stop_asked = process::start()?;
    let (endpoint, listener) = Endpoint::new(options)?;
    Language::load_all();
    assets::prepare();
    let is_new = !database.exists();
    let cores = std::thread::available_parallelism()?.get();
    let thinkers = Thinkers::start(
        endpoint
            .options
            .engine_threads
            .map_or((cores - 1).max(1), |threads| threads.get().into()),
    )?;
    let site = Site::open(
        database,
        thinkers,
        endpoint.options.seed,
        endpoint.options.listing == Switch::On,
        endpoint.options.backups == Switch::On,
        endpoint.options.push_services.clone(),
    )
    .await?;
    if let Some(broker) = broker {
        broker.attach(site.thinkers.clone(), site.games.clone())?;
    }
    let https = match &endpoint.options.domain {
        Some(domain) => Some(
            site.https(domain, endpoint.options.acme_directory.as_str())
                .await?,
        ),
        None => None,
    };
    let shared = Data::new(Shared {
        https,
        endpoint: endpoint.clone(),
        site,
        gate: Default::default(),
        answers: Default::default(),
        animations: Default::default(),
        watching: Default::default(),
        projectors: Default::default(),
        health: watch::Sender::new(Ok(())),
    });
    let tasks = [
        tokio::spawn(keep_house(shared.clone())),
        tokio::spawn(pages::watch::keep_looking(shared.clone())),
        tokio::spawn(catch_up(shared.clone())),
        tokio::spawn(follow_up(shared.clone())),
        tokio::spawn(prejudge(shared.clone())),
        tokio::spawn(run_tournaments(shared.clone())),
        tokio::spawn(back_up(shared.clone())),
        tokio::spawn(serve_https(shared.clone())),
    ];

    let for_app = shared.clone();
    let app = move || {
        let shared = &for_app;
        let app = App::new()
            .app_data(shared.clone())
            .app_data(Data::from(shared.endpoint.clone()))
            .app_data(web::FormConfig::default().limit(LARGEST_FORM))
            .wrap(from_fn(guard::guard))
            .wrap(from_fn(once::once))
            .wrap(Compress::default())
            .wrap(from_fn(gate::gate))
            .configure(super::routes);
        // A proxy may or may not take the public path off before it passes a request on.
        match shared.endpoint.options.root() {
            "" => app,
            root => app
                .service(web::redirect(root.to_owned(), format!("{root}/")))
                .service(web::scope(root).configure(super::routes)),
        }
    };
    let server = endpoint::tuned!(HttpServer::new(app));
    let server = match &shared.https {
        Some(https) => server.listen_rustls_0_23(listener, https.server_config())?,
        None => server.listen(listener)?,
    };
    let path = std::path::absolute(database)?;
    tracing::info!(database = %path.display(), is_new, "serving");
    let note = greeting(&shared, &path, is_new).await?;
    endpoint.run(server.run(), &note, stop_asked).await?;

    tasks.iter().for_each(|task| task.abort());
    shared.site.close().await;
    tracing::info!("stopped");
    Ok(())
}

/// What is printed after the first line.
async fn greeting(
    shared: &Shared,
    database: &Path,
    is_new: bool,
) -> Result<String, Box<dyn Error>> {
    let verb = if is_new { "made a new" } else { "using the" };
    let mut lines = format!("{verb} database at {}\n", database.display());
    lines.extend(
        shared
            .endpoint
            .home_origin()
            .as_deref()
            .map(home_network::announcement),
    );
    if let Some(token) = shared.site.first_owners_link().await? {
        let site = shared.endpoint.usual_origin() + shared.endpoint.options.root();
        lines += &format!("to become this site's owner, open {site}/owner/{token}\n");
    }
    Ok(lines)
}

/// The site goes on without its redirects, if their port can't be had.
async fn serve_https(shared: Data<Shared>) {
    let Some(https) = &shared.https else {
        return;
    };
    if let Some(listener) = ports::for_redirects(&shared.endpoint.options) {
        let serve = |listener| redirects::serve(listener, shared.endpoint.usual_origin());
        match listener.and_then(|listener| serve(listener).map_err(|error| error.to_string())) {
            Ok(server) => drop(tokio::spawn(server)),
            Err(error) => tracing::warn!(error, "plain HTTP is not redirected"),
        }
    }
    https.keep_renewing().await;
}

async fn catch_up(shared: Data<Shared>) {
    while shared.site.catch_up().await.is_err() {
        tokio::time::sleep(Duration::from_secs(SWEEP_SECONDS)).await;
    }
}

async fn follow_up(shared: Data<Shared>) {
    shared.site.keep_following_up().await;
}

async fn prejudge(shared: Data<Shared>) {
    shared.site.keep_prejudging().await;
}

async fn run_tournaments(shared: Data<Shared>) {
    shared.site.keep_running_tournaments().await;
}

async fn back_up(shared: Data<Shared>) {
    shared.site.keep_backing_up().await;
}

async fn keep_house(shared: Data<Shared>) {
    let mut ticks = tokio::time::interval(Duration::from_secs(1));
    ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    for second in 0.. {
        ticks.tick().await;
        METRICS.tasks.set(
            tokio::runtime::Handle::current()
                .metrics()
                .num_alive_tasks() as i64,
        );
        let mut health = shared.site.beat().await;
        if second % SWEEP_SECONDS == 0 && health.is_ok() {
            shared.gate.forget_the_quiet();
            health = shared.site.sweep(Duration::from_secs(SWEEP_SECONDS)).await;
        }
        let health = health.map_err(|error| error.to_string());
        match (shared.health.send_replace(health.clone()), health) {
            (Ok(()), Err(error)) => tracing::error!(error, "the database can't be written"),
            (Err(_), Ok(())) => tracing::info!("the database can be written again"),
            _ => {}
        }
    }
}

pub fn routes(config: &mut ServiceConfig) {
    config
        .service(get("/healthz", healthz))
        .service(get("/metrics", endpoint::metrics));
}

async fn healthz(shared: Data<Shared>) -> Result<&'static str> {
    let health = shared.health.borrow().clone();
    health
        .map(|()| "ok\n")
        .map_err(|detail| Refusal::DatabaseDown { detail }.into())
}
