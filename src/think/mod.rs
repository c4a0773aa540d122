//! The threads that run engine jobs, at a lower priority than the rest of the server.
//!
//! There are two lanes, each with its own threads. Levels that answer in milliseconds have the quick lane, so they never
//! wait behind a search at full strength.

mod queue;

use crate::engine::{self, Level};
use crate::metrics::{Counted, METRICS};
use crate::rules::{Hole, Position, Progress};
use queue::FairQueue;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex};
use tokio::sync::oneshot;

/// All that a move depends on, so that any thread gives the same answer.
pub struct Job {
    pub position: Position,
    pub progress: Vec<Progress>,
    pub level: Level,
    pub seed: u64,
}

/// The ends of a move.
pub type Answer = [Hole; 2];

struct Queued {
    job: Job,
    cancelled: Arc<AtomicBool>,
    reply: oneshot::Sender<Answer>,
    waiting: Counted,
}

#[derive(Default)]
struct Lane {
    queue: Mutex<FairQueue<Queued>>,
    has_work: Condvar,
}

#[derive(Clone)]
pub struct Thinkers {
    quick: Arc<Lane>,
    deep: Arc<Lane>,
}

/// Dropping it cancels the job.
pub struct Ticket {
    answer: oneshot::Receiver<Answer>,
    cancelled: Arc<AtomicBool>,
}

impl Ticket {
    /// `None` if the job failed.
    pub async fn answer(&mut self) -> Option<Answer> {
        (&mut self.answer).await.ok()
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

impl Thinkers {
    pub fn start(threads: usize) -> std::io::Result<Self> {
        Ok(Self { quick: Lane::start(1, 5)?, deep: Lane::start(threads, 12)? })
    }

    /// Queues a job. Each `owner` gets an equal share of the threads.
    pub fn submit(&self, owner: &str, job: Job) -> Ticket {
        let lane = if job.level == Level::FULL_STRENGTH { &self.deep } else { &self.quick };
        let ((reply, answer), cancelled) = (oneshot::channel(), Arc::new(AtomicBool::new(false)));
        let queued =
            Queued { job, cancelled: Arc::clone(&cancelled), reply, waiting: Counted::new(&METRICS.engine_queue) };
        lane.queue.lock().expect("no job runs under the lock").push(owner, queued);
        lane.has_work.notify_one();
        Ticket { answer, cancelled }
    }
}

impl Lane {
    fn start(threads: usize, niceness: i32) -> std::io::Result<Arc<Self>> {
        let lane = Arc::new(Self::default());
        for _ in 0..threads {
            let lane = Arc::clone(&lane);
            std::thread::Builder::new().name("engine".into()).spawn(move || {
                lower_priority(niceness);
                loop {
                    run(lane.next());
                }
            })?;
        }
        Ok(lane)
    }

    fn next(&self) -> Queued {
        let mut queue = self.queue.lock().expect("no job runs under the lock");
        loop {
            match queue.pop() {
                Some(queued) => return queued,
                None => queue = self.has_work.wait(queue).expect("no job runs under the lock"),
            }
        }
    }
}

fn run(Queued { job, cancelled, reply, waiting }: Queued) {
    drop(waiting);
    if cancelled.load(Ordering::Relaxed) {
        return;
    }
    match catch_unwind(AssertUnwindSafe(|| {
        engine::choose(&job.position, &job.progress, job.level, job.seed, &cancelled)
    })) {
        Ok(Some(answer)) => drop(reply.send(answer)),
        Ok(None) => {}
        Err(_) => drop(METRICS.panics.inc()),
    }
}

/// Only on Linux does a thread have a niceness of its own.
fn lower_priority(niceness: i32) {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(niceness);
    #[cfg(not(target_os = "linux"))]
    let _ = niceness;
}
