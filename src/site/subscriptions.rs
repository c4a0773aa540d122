//! Where each browser's notices go. A subscription belongs to the token that made it, and ends with
//! that token.

use super::Site;
use crate::secret;
use crate::store::{Result, Subscription};

impl Site {
    pub async fn subscription(&self, token: &str) -> Result<Option<Subscription>> {
        self.store.subscription(&secret::hash(token)).await
    }

    /// The guests with the tokens `sharers` play on the same device, which takes their notices too.
    pub async fn subscribe(&self, token: &str, to: &Subscription, sharers: &[&str]) -> Result<()> {
        let listeners: Vec<Vec<u8>> = sharers.iter().map(|token| secret::hash(token)).collect();
        self.store
            .subscribe(&secret::hash(token), to, &listeners)
            .await
    }

    pub async fn unsubscribe(&self, token: &str) -> Result<()> {
        let Some(subscription) = self.subscription(token).await? else {
            return Ok(());
        };
        self.store.unsubscribe(&subscription.endpoint).await
    }
}
