//! The queues and threads that run engine jobs, at a lower priority than the rest of the server.

mod job;
mod queue;

pub use job::{Answer, Job, Lane, Task};

use crate::fault;
use crate::metrics::{Counted, METRICS};
use queue::FairQueue;
use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use tokio::sync::{Notify, oneshot};

/// By lane. A review's thread gets a core only when nothing else wants it much.
const NICENESS: [i32; 3] = [4, 8, 19];

/// A job, and the way to whoever waits for it.
pub struct Order {
    pub job: Job,
    cancelled: Arc<AtomicBool>,
    reply: oneshot::Sender<Answer>,
    _counted: Counted,
}

impl Order {
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    pub fn fulfil(self, answer: Answer) {
        let _ = self.reply.send(answer);
    }

    fn run(self) {
        let run = || {
            fault::maybe_panic("engine");
            self.job.run(&self.cancelled)
        };
        match catch_unwind(AssertUnwindSafe(run)) {
            Ok(answer) => self.fulfil(answer),
            Err(_) => drop(METRICS.panics.inc()),
        }
    }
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

#[derive(Default)]
struct Orders {
    queue: FairQueue<Order>,
    /// Workers on other machines are taking the queue, so the threads here leave it alone.
    is_delegated: bool,
    /// What those workers failed to do.
    returned: VecDeque<Order>,
}

/// One lane's orders.
#[derive(Default)]
struct Desk {
    orders: Mutex<Orders>,
    for_threads: Condvar,
    for_workers: Notify,
}

impl Desk {
    fn orders(&self) -> MutexGuard<'_, Orders> {
        self.orders.lock().expect("no job runs under the lock")
    }

    fn serve(&self) {
        let mut orders = self.orders();
        loop {
            let next =
                orders.returned.pop_front().or_else(|| if orders.is_delegated { None } else { orders.queue.pop() });
            orders = match next {
                Some(order) if order.is_cancelled() => orders,
                Some(order) => {
                    drop(orders);
                    order.run();
                    self.orders()
                }
                None => self.for_threads.wait(orders).expect("no job runs under the lock"),
            };
        }
    }
}

#[derive(Clone)]
pub struct Thinkers(Arc<[Desk; 3]>);

impl Thinkers {
    pub fn start(threads: usize) -> std::io::Result<Self> {
        let thinkers = Self(Arc::default());
        for lane in Lane::ALL {
            for _ in 0..lane.threads(threads) {
                let thinkers = thinkers.clone();
                std::thread::Builder::new().name("engine".into()).spawn(move || {
                    lower_priority(NICENESS[lane as usize]);
                    thinkers.desk(lane).serve();
                })?;
            }
        }
        Ok(thinkers)
    }

    /// Queues a job. Each `owner` gets an equal share of its lane.
    pub fn submit(&self, owner: &str, job: Job) -> Ticket {
        let (desk, (reply, answer)) = (self.desk(job.lane()), oneshot::channel());
        let (cancelled, counted) = (Arc::<AtomicBool>::default(), Counted::new(&METRICS.engine_queue));
        let mut orders = desk.orders();
        orders.queue.push(owner, Order { job, cancelled: Arc::clone(&cancelled), reply, _counted: counted });
        if orders.is_delegated {
            desk.for_workers.notify_one()
        } else {
            desk.for_threads.notify_one()
        }
        Ticket { answer, cancelled }
    }

    /// Says whether the queues are for `next_delegated` or for the threads here.
    pub fn delegate(&self, is_delegated: bool) {
        for desk in self.0.iter() {
            desk.orders().is_delegated = is_delegated;
            desk.for_threads.notify_all();
            desk.for_workers.notify_one();
        }
    }

    /// Waits for an order that a worker should have.
    pub async fn next_delegated(&self, lane: Lane) -> Order {
        let desk = self.desk(lane);
        loop {
            match Some(desk.orders()).filter(|orders| orders.is_delegated).and_then(|mut orders| orders.queue.pop()) {
                Some(order) if order.is_cancelled() => {}
                Some(order) => return order,
                None => desk.for_workers.notified().await,
            }
        }
    }

    /// Has a delegated order run here after all.
    pub fn take_back(&self, order: Order) {
        let desk = self.desk(order.job.lane());
        desk.orders().returned.push_back(order);
        desk.for_threads.notify_one();
    }

    fn desk(&self, lane: Lane) -> &Desk {
        &self.0[lane as usize]
    }
}

/// Only on Linux does a thread have a niceness of its own.
fn lower_priority(niceness: i32) {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(niceness);
    #[cfg(not(target_os = "linux"))]
    let _ = niceness;
}
