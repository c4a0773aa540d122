//! The cryptography of a push message, by its libraries: encrypted as RFC 8291 says, and signed as RFC 8292 does.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use url::Url;
use web_push_native::jwt_simple::prelude::{
    Claims, Duration, ECDSAP256KeyPairLike, ECDSAP256PublicKeyLike, ES256KeyPair,
};
use web_push_native::{Auth, p256::PublicKey};

/// Services refuse a signature that would last over a day.
const SIGNATURE_HOURS: u64 = 12;

pub struct Signer {
    pair: ES256KeyPair,
    pub public_key: String,
}

impl Signer {
    pub fn new_secret() -> Vec<u8> {
        ES256KeyPair::generate().to_bytes()
    }

    pub fn new(secret: &[u8]) -> Option<Self> {
        let pair = ES256KeyPair::from_bytes(secret).ok()?;
        let public_key = BASE64_URL_SAFE_NO_PAD.encode(pair.public_key().public_key().to_bytes_uncompressed());
        Some(Self { pair, public_key })
    }

    /// The `Authorization` for a message to `endpoint`. The service may turn to `site` if something is wrong.
    pub fn authorization(&self, endpoint: &Url, site: &str) -> Option<String> {
        let claims = Claims::create(Duration::from_hours(SIGNATURE_HOURS));
        let claims = claims.with_audience(endpoint.origin().ascii_serialization()).with_subject(site);
        Some(format!("vapid t={}, k={}", self.pair.sign(claims).ok()?, self.public_key))
    }
}

/// A subscription's two keys, if they are such.
pub fn browser_keys(p256dh: &[u8], auth: &[u8]) -> Option<(PublicKey, Auth)> {
    Some((PublicKey::from_sec1_bytes(p256dh).ok()?, <[u8; 16]>::try_from(auth).ok()?.into()))
}

pub fn encrypt(message: String, p256dh: &[u8], auth: &[u8]) -> Option<Vec<u8>> {
    let (key, auth) = browser_keys(p256dh, auth)?;
    web_push_native::encrypt(message.into_bytes(), &key, &auth).ok()
}
