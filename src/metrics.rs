//! The figures behind `/metrics`.

use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::metrics::{counter::Counter, gauge::Gauge};
use prometheus_client::registry::Registry;
use std::sync::LazyLock;

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

pub struct Metrics {
    pub games: Gauge,
    pub sockets: Gauge,
    pub engine_queue: Gauge,
    pub engine_jobs: Counter,
    pub workers: Gauge,
    pub worker_jobs: Counter,
    pub relays: Gauge,
    pub tasks: Gauge,
    pub panics: Counter,
    pub gifs: Counter,
    pub prejudged_moves: Counter,
    pub move_seconds: Histogram,
    pub commit_seconds: Histogram,
    registry: Registry,
}

impl Metrics {
    fn new() -> Self {
        fn add<M: prometheus_client::registry::Metric + Clone>(
            to: &mut Registry,
            name: &str,
            help: &str,
            metric: M,
        ) -> M {
            to.register(name, help, metric.clone());
            metric
        }
        let mut all = Registry::with_prefix("sternhalma");
        let seconds = || Histogram::new(exponential_buckets(0.0005, 2.0, 14));
        Self {
            games: add(&mut all, "games", "Games in memory", Gauge::default()),
            sockets: add(&mut all, "sockets", "Open WebSockets", Gauge::default()),
            engine_queue: add(
                &mut all,
                "engine_queue",
                "Engine jobs that are waiting or running",
                Gauge::default(),
            ),
            engine_jobs: add(
                &mut all,
                "engine_jobs",
                "Engine jobs that this process has begun",
                Counter::default(),
            ),
            workers: add(
                &mut all,
                "workers",
                "Live workers of this engine version",
                Gauge::default(),
            ),
            worker_jobs: add(
                &mut all,
                "worker_jobs",
                "Engine jobs that workers have answered",
                Counter::default(),
            ),
            prejudged_moves: add(
                &mut all,
                "prejudged_moves",
                "Moves that were judged in idle time, for a review to come",
                Counter::default(),
            ),
            relays: add(&mut all, "relays", "Live relays", Gauge::default()),
            tasks: add(
                &mut all,
                "tasks",
                "Tasks on the games' runtime",
                Gauge::default(),
            ),
            panics: add(
                &mut all,
                "panics",
                "Panics contained in one game or engine job",
                Counter::default(),
            ),
            gifs: add(
                &mut all,
                "gifs",
                "Games that have been drawn as a GIF",
                Counter::default(),
            ),
            move_seconds: add(
                &mut all,
                "move_seconds",
                "From a move's arrival to its broadcast",
                seconds(),
            ),
            commit_seconds: add(
                &mut all,
                "commit_seconds",
                "Writing one batch of events to disk",
                seconds(),
            ),
            registry: all,
        }
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        let _ = prometheus_client::encoding::text::encode(&mut text, &self.registry);
        text
    }
}

/// Counts one in a gauge for as long as it lives.
pub struct Counted(&'static Gauge);

impl Counted {
    pub fn new(gauge: &'static Gauge) -> Self {
        gauge.inc();
        Self(gauge)
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}
