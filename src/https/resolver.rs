//! Picks the certificate for each new connection. One that is open is never touched by a renewal.

use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::sign::CertifiedKey;
use std::sync::Arc;
use tokio::sync::watch;

/// An authority that checks the domain asks for this one alone (RFC 8737).
pub const CHALLENGE_PROTOCOL: &[u8] = b"acme-tls/1";

#[derive(Debug, Default)]
pub struct Resolver {
    pub for_visitors: watch::Sender<Option<Arc<CertifiedKey>>>,
    pub for_challenge: watch::Sender<Option<Arc<CertifiedKey>>>,
}

pub fn certified(
    chain: Vec<CertificateDer<'static>>,
    key: &PrivateKeyDer,
) -> Result<Arc<CertifiedKey>, rustls::Error> {
    let key = rustls::crypto::ring::sign::any_supported_type(key)?;
    Ok(Arc::new(CertifiedKey::new(chain, key)))
}

impl ResolvesServerCert for Resolver {
    fn resolve(&self, hello: ClientHello) -> Option<Arc<CertifiedKey>> {
        let is_challenge = hello
            .alpn()
            .is_some_and(|asked| asked.eq([CHALLENGE_PROTOCOL]));
        let wanted = if is_challenge {
            &self.for_challenge
        } else {
            &self.for_visitors
        };
        wanted.borrow().clone()
    }
}
