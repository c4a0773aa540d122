//! When to ask for a certificate, and when to ask again.

use super::Https;
use super::papers::Papers;
use super::trouble::Trouble;
use crate::game::MINUTE;
use crate::system_time::now;
use std::time::Duration;

/// The wait after a failure doubles from the first of these to the second.
const FIRST_WAIT: Duration = Duration::from_secs(60);
const LONGEST_WAIT: Duration = Duration::from_secs(6 * 3600);
const LONGEST_ORDER: Duration = Duration::from_secs(600);
/// A machine may sleep, or have its date put right, so the calendar is looked at again.
const LONGEST_NAP: i64 = 10 * MINUTE;

impl Https {
    pub async fn keep_renewing(&self) {
        let mut papers = self.papers().await.unwrap_or_default();
        let mut wait = FIRST_WAIT;
        loop {
            self.sleep_until_due(&papers).await;
            let ordered = tokio::time::timeout(LONGEST_ORDER, self.order(&mut papers)).await;
            let Err(trouble) = ordered.unwrap_or(Err(Trouble::Unclear)) else {
                while self.keep(&papers).await.is_err() {
                    tokio::time::sleep(FIRST_WAIT).await;
                }
                tracing::info!(domain = self.domain, "got a certificate");
                self.state.send_modify(|state| state.trouble = None);
                wait = FIRST_WAIT;
                continue;
            };
            papers
                .account
                .take_if(|_| trouble.is("accountDoesNotExist"));
            if trouble.is("rateLimited") || matches!(trouble, Trouble::Unfetched(_)) {
                wait = LONGEST_WAIT;
            }
            self.report(trouble.to_string(), wait.as_secs() / 60);
            tokio::time::sleep(wait).await;
            wait = LONGEST_WAIT.min(2 * wait);
        }
    }

    async fn sleep_until_due(&self, papers: &Papers) {
        let due = papers.next_order_at();
        if due > now() && !papers.has_certificate() {
            let why =
                "The last four tries failed within an hour, and the authority allows no more yet.";
            self.report(why.to_owned(), ((due - now()) / MINUTE + 1) as u64);
        }
        while let Ok(nap @ 1..) = u64::try_from((due - now()).min(LONGEST_NAP)) {
            tokio::time::sleep(Duration::from_millis(nap)).await;
        }
    }

    fn report(&self, why: String, next_try_in_minutes: u64) {
        tracing::error!(
            domain = self.domain,
            why,
            next_try_in_minutes,
            "got no certificate"
        );
        self.state.send_modify(|state| state.trouble = Some(why));
    }
}
