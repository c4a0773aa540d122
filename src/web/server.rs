//! Starting, keeping house, and stopping.

use super::failure::Failure;
use super::limits::Limits;
use super::options::Switch;
use super::{Options, Result, Site, get, guard};
use crate::live::Hall;
use crate::metrics::METRICS;
use crate::store::{Store, now};
use crate::think::Thinkers;
use actix_web::middleware::{Compress, from_fn};
use actix_web::web::{self, Data, ServiceConfig};
use actix_web::{App, HttpResponse, HttpServer};
use std::error::Error;
use std::net::TcpListener;
use std::path::Path;
use std::time::Duration;
use tokio::sync::{Mutex, watch};

const SWEEP_SECONDS: u64 = 10;
const LARGEST_FORM: usize = 16 * 1024;

pub async fn serve(database: &Path, options: Options) -> Result<(), Box<dyn Error>> {
    start_logging();
    allow_many_sockets();
    let listener =
        TcpListener::bind(&options.listen).map_err(|cause| format!("can't listen on {}: {cause}", options.listen))?;
    let address = listener.local_addr()?;
    let (store, _lock) = Store::open_to_serve(database).await.map_err(|cause| cause.about(database))?;

    let cores = std::thread::available_parallelism()?.get();
    let thinkers = Thinkers::start(options.engine_threads.map_or((cores - 1).max(1), |threads| threads.get().into()))?;
    let site = Data::new(Site {
        limits: Limits::new(options.rate_limits == Switch::On),
        hall: Hall::new(store.clone(), thinkers),
        options,
        store,
        health: watch::Sender::new(Ok(())),
        is_stopping: watch::Sender::new(false),
        pairing: Mutex::new(()),
    });
    site.hall.wake_due(true, Duration::ZERO).await?;
    let house = tokio::spawn(keep_house(site.clone()));

    let shared = site.clone();
    let app = move || {
        let app = App::new()
            .app_data(shared.clone())
            .app_data(web::FormConfig::default().limit(LARGEST_FORM))
            .wrap(from_fn(guard::guard))
            .wrap(Compress::default())
            .configure(super::routes);
        // A proxy may or may not take the public path off before it passes a request on.
        match shared.options.root() {
            "" => app,
            root => app
                .service(web::redirect(root.to_owned(), format!("{root}/")))
                .service(web::scope(root).configure(super::routes)),
        }
    };
    let server = HttpServer::new(app).tcp_nodelay(true).disable_signals().shutdown_timeout(1).listen(listener)?.run();
    let (handle, stop_asked) = (server.handle(), stop_signal()?);
    let stopping = site.clone();
    tokio::spawn(async move {
        stop_asked.await;
        stopping.is_stopping.send_replace(true);
        handle.stop(true).await;
    });
    println!("listening on http://{address}");
    server.await?;

    house.abort();
    let _ = tokio::time::timeout(Duration::from_millis(500), site.store.close()).await;
    tracing::info!("stopped");
    Ok(())
}

/// One JSON object a line, on standard error. No address of a request is ever logged, as it may hold an invitation.
fn start_logging() {
    use tracing::Level;
    use tracing_subscriber::{filter::Targets, fmt, prelude::*};
    let wanted = Targets::new().with_target("sternhalma", Level::INFO).with_default(Level::WARN);
    tracing_subscriber::registry()
        .with(fmt::layer().json().flatten_event(true).with_writer(std::io::stderr))
        .with(wanted)
        .init();
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

/// The usual soft limit of 1,024 open files would also be the limit on sockets.
fn allow_many_sockets() {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
    }
}

async fn keep_house(site: Data<Site>) {
    let mut ticks = tokio::time::interval(Duration::from_secs(1));
    ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    for second in 0.. {
        ticks.tick().await;
        let mut health = site.store.beat(now(), false).await;
        if second % SWEEP_SECONDS == 0 && health.is_ok() {
            site.limits.forget_the_quiet();
            health = site.hall.wake_due(false, Duration::from_secs(SWEEP_SECONDS)).await;
            health = health.and(site.store.forget_idle_guests(now()).await.map(drop));
        }
        let health = health.map_err(|error| error.to_string());
        match (site.health.send_replace(health.clone()), health) {
            (Ok(()), Err(error)) => tracing::error!(error, "the database can't be written"),
            (Err(_), Ok(())) => tracing::info!("the database can be written again"),
            _ => {}
        }
    }
}

pub fn routes(config: &mut ServiceConfig) {
    config.service(get("/healthz", healthz)).service(get("/metrics", metrics));
}

async fn healthz(site: Data<Site>) -> Result<&'static str> {
    let health = site.health.borrow().clone();
    health.map(|()| "ok\n").map_err(|cause| Failure::unavailable(format!("The database can't be written: {cause}.")))
}

async fn metrics() -> HttpResponse {
    HttpResponse::Ok().content_type("application/openmetrics-text; version=1.0.0; charset=utf-8").body(METRICS.text())
}
