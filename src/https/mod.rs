//! The certificate of a server that has `--domain`. It is got and renewed by ACME, with a challenge
//! that is answered on the HTTPS port itself.

mod order;
mod papers;
mod renewal;
mod resolver;
mod trouble;

use crate::game::Date;
use crate::store::Store;
use resolver::Resolver;
use std::sync::Arc;
use tokio::sync::watch;

#[derive(Clone, Default)]
pub struct CertificateState {
    pub valid_until: Option<Date>,
    /// Why the last try failed, for the operator.
    pub trouble: Option<String>,
}

pub struct Https {
    store: Store,
    pub domain: String,
    directory: String,
    resolver: Arc<Resolver>,
    pub state: watch::Sender<CertificateState>,
}

impl Https {
    /// Any certificate that is stored is in use when this returns.
    pub async fn new(store: Store, domain: &str, directory: &str) -> crate::store::Result<Self> {
        crate::process::choose_cryptography();
        let https = Self {
            store,
            domain: domain.to_owned(),
            directory: directory.to_owned(),
            resolver: Default::default(),
            state: Default::default(),
        };
        https.present(&https.papers().await?);
        Ok(https)
    }

    #[allow(
        deprecated,
        reason = "`choose_cryptography` has installed the provider that it takes"
    )]
    pub fn server_config(&self) -> rustls::ServerConfig {
        let builder = rustls::ServerConfig::builder().with_no_client_auth();
        let mut config = builder.with_cert_resolver(self.resolver.clone());
        config
            .alpn_protocols
            .push(resolver::CHALLENGE_PROTOCOL.into());
        config
    }
}
