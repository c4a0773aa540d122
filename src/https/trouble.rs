//! Why there is no certificate, in words that say what to do.

use crate::store;
use instant_acme::Problem;

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("{} (The authority says: {})", advice(.0), .0.detail.as_deref().unwrap_or("nothing more"))]
    Refused(Problem),
    #[error(
        "The certificate authority could not be reached. Check this machine's network, and --acme-directory if it is given. ({0})"
    )]
    Unreachable(instant_acme::Error),
    #[error(
        "The authority does not offer the challenge TLS-ALPN-01, which is the one that this server answers."
    )]
    NoChallenge,
    /// It may have been issued all the same, and only a few are in a week.
    #[error("{0}")]
    Unfetched(Box<Self>),
    #[error("The authority gave no certificate, and no reason.")]
    Unclear,
    #[error("The certificate could not be stored: {0}")]
    Store(#[from] store::Error),
    #[error("A key could not be made: {0}")]
    Key(#[from] rcgen::Error),
    #[error("A key could not be used: {0}")]
    Tls(#[from] rustls::Error),
}

fn kind(problem: &Problem) -> &str {
    let kind = problem.r#type.as_deref().unwrap_or_default();
    kind.trim_start_matches("urn:ietf:params:acme:error:")
}

fn advice(problem: &Problem) -> &'static str {
    match kind(problem) {
        "dns" | "rejectedIdentifier" | "malformed" | "caa" => {
            "The authority can't use this name. Check its spelling. It has to be a public domain of yours, \
             with a DNS record that has this machine's address."
        }
        "connection" | "tls" | "unauthorized" | "incorrectResponse" => {
            "The authority did not reach this server. Check that the domain's DNS record has this machine's \
             public address, that port 443 is open in the firewall and the router, and that no proxy stands in front."
        }
        "rateLimited" => {
            "The authority has been asked too often for this domain, so the server will wait."
        }
        _ => "The authority refused.",
    }
}

impl Trouble {
    pub fn is(&self, wanted: &str) -> bool {
        matches!(self, Self::Refused(problem) if kind(problem) == wanted)
    }
}

impl From<instant_acme::Error> for Trouble {
    fn from(error: instant_acme::Error) -> Self {
        match error {
            instant_acme::Error::Api(problem) => Self::Refused(problem),
            other => Self::Unreachable(other),
        }
    }
}
