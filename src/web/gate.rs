//! Lets each address's requests in a few at a time. The threads that answer them also carry everyone's sockets, and a
//! flood from one visitor must wait outside instead of in front of those.

use super::Site;
use super::failure::Failure;
use super::limits::{REQUESTS_BY_ADDRESS, Use};
use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::middleware::Next;
use actix_web::web::Data;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;
use tokio::sync::Semaphore;

const AT_ONCE: usize = 2;
/// A request that takes longer than this is waiting for something, and no longer keeps the next one out.
const LONGEST_TURN: Duration = Duration::from_millis(25);

#[derive(Default)]
pub struct Gate(Mutex<HashMap<String, Arc<Semaphore>>>);

impl Gate {
    fn addresses(&self) -> MutexGuard<'_, HashMap<String, Arc<Semaphore>>> {
        self.0.lock().expect("nothing panics under the lock")
    }

    pub fn forget_the_quiet(&self) {
        self.addresses().retain(|_, turns| Arc::strong_count(turns) > 1);
    }
}

pub async fn gate(
    site: Data<Site>,
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<BoxBody>> {
    let address = site.endpoint.address(request.request());
    let Ok(_slot) = site.endpoint.limits.hold(Use::Requests, &address, REQUESTS_BY_ADDRESS) else {
        return Ok(request.error_response(Failure::too_many(Use::Requests, 1)));
    };
    let turns = Arc::clone(site.gate.addresses().entry(address).or_insert_with(|| Arc::new(Semaphore::new(AT_ONCE))));
    let turn = turns.acquire().await;
    // Sockets that have something to say go first.
    tokio::task::yield_now().await;
    let mut answer = std::pin::pin!(next.call(request));
    let answered_in_turn = tokio::time::timeout(LONGEST_TURN, &mut answer).await;
    drop(turn);
    let response = match answered_in_turn {
        Ok(response) => response,
        Err(_) => answer.await,
    };
    Ok(response?.map_into_boxed_body())
}
