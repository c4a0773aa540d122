//! Web Push: telling a player who is not looking. docs/hosting.md says what is sent, and where.

mod answer;
mod courier;
mod delivery;
mod encryption;
mod lanes;
mod sender;
mod services;
mod signer;
pub mod wording;

pub use encryption::browser_keys;
pub use services::{Services, USUAL_SERVICES};

use crate::live::Games;
use crate::store::Store;
use signer::Signer;
use std::error::Error;

/// What a browser needs in order to subscribe.
pub struct Push {
    /// In base64 for URLs.
    pub public_key: String,
    pub services: Services,
}

impl Push {
    /// Makes the site's key if it has none, and starts sending whatever is queued.
    pub async fn start(
        store: &Store,
        games: &Games,
        services: Services,
    ) -> Result<Self, Box<dyn Error>> {
        let signer = Signer::new(&store.push_key(Signer::new_secret).await?)
            .ok_or("the push key is damaged")?;
        let public_key = signer.public_key.clone();
        sender::start(store.clone(), games.clone(), services.clone(), signer)?;
        Ok(Self {
            public_key,
            services,
        })
    }
}
