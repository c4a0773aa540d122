//! What is kept between starts.

use super::{Https, resolver};
use crate::game::{Date, MINUTE};
use crate::store;
use crate::system_time::date_of;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};
use rustls::sign::CertifiedKey;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::time::UNIX_EPOCH;
use x509_cert::der::Decode;

/// Let's Encrypt allows five failed checks of a name in an hour.
const ORDERS_AN_HOUR: usize = 4;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Papers {
    /// As the ACME library writes it.
    pub account: Option<serde_json::Value>,
    /// Both in PEM.
    pub chain: String,
    pub key: String,
    /// The latest first.
    orders: Vec<Date>,
}

struct Certificate {
    key: Arc<CertifiedKey>,
    valid_from: Date,
    valid_until: Date,
}

impl Papers {
    fn certificate(&self) -> Option<Certificate> {
        let chain = CertificateDer::pem_slice_iter(self.chain.as_bytes());
        let chain: Vec<CertificateDer> = chain.collect::<Result<_, _>>().ok()?;
        let validity = x509_cert::Certificate::from_der(chain.first()?)
            .ok()?
            .tbs_certificate
            .validity;
        let date = |time: x509_cert::time::Time| date_of(UNIX_EPOCH + time.to_unix_duration());
        let key = PrivateKeyDer::from_pem_slice(self.key.as_bytes()).ok()?;
        Some(Certificate {
            key: resolver::certified(chain, &key).ok()?,
            valid_from: date(validity.not_before),
            valid_until: date(validity.not_after),
        })
    }

    pub fn note_order(&mut self, now: Date) {
        self.orders.insert(0, now);
        self.orders.truncate(ORDERS_AN_HOUR);
    }

    /// With a third of the certificate's life left, and within the limit however often the server
    /// is started.
    pub fn next_order_at(&self) -> Date {
        let renewal = self
            .certificate()
            .map(|one| one.valid_until - (one.valid_until - one.valid_from) / 3);
        let allowed = self
            .orders
            .get(ORDERS_AN_HOUR - 1)
            .map(|&at| at + 60 * MINUTE);
        renewal.max(allowed).unwrap_or_default()
    }

    pub fn has_certificate(&self) -> bool {
        self.certificate().is_some()
    }
}

impl Https {
    pub(super) async fn papers(&self) -> store::Result<Papers> {
        let stored = self.store.papers(&self.domain, &self.directory).await?;
        Ok(stored
            .and_then(|json| serde_json::from_str(&json).ok())
            .unwrap_or_default())
    }

    pub(super) async fn keep(&self, papers: &Papers) -> store::Result<()> {
        let json = serde_json::to_string(papers).expect("papers are plain data");
        self.store
            .keep_papers(&self.domain, &self.directory, &json)
            .await
    }

    /// Has new connections use their certificate, if they have one.
    pub(super) fn present(&self, papers: &Papers) {
        if let Some(Certificate {
            key, valid_until, ..
        }) = papers.certificate()
        {
            self.resolver.for_visitors.send_replace(Some(key));
            self.state
                .send_modify(|state| state.valid_until = Some(valid_until));
        }
    }
}
