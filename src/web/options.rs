//! The server's flags.

use crate::push::{Services, USUAL_SERVICES};
use ipnet::IpNet;
use std::net::IpAddr;
use std::num::NonZeroU8;
use url::Url;

const LETS_ENCRYPT: &str = instant_acme::LetsEncrypt::Production.url();

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Serving")]
pub struct Options {
    /// The address to serve on. Port 0 picks a free one, and 0.0.0.0:8080 lets other devices in
    /// [default: 127.0.0.1:8080, or port 443 with --domain]
    #[arg(
        long,
        env = "STERNHALMA_LISTEN",
        global = true,
        value_name = "HOST:PORT"
    )]
    pub listen: Option<String>,
    /// Serve HTTPS under this name, with a certificate from Let's Encrypt, whose terms that accepts
    #[arg(long, env = "STERNHALMA_DOMAIN", global = true, value_parser = domain, value_name = "NAME")]
    pub domain: Option<String>,
    /// The authority that the certificate for --domain comes from
    #[arg(long, env = "STERNHALMA_ACME_DIRECTORY", global = true, default_value = LETS_ENCRYPT, value_name = "URL")]
    pub acme_directory: Url,
    /// Where plain HTTP is redirected to --domain [default: port 80, unless --listen is given]
    #[arg(
        long,
        env = "STERNHALMA_REDIRECT_FROM",
        global = true,
        value_name = "HOST:PORT"
    )]
    pub redirect_from: Option<String>,
    /// The address that visitors use, if a proxy stands in front. It may have a path
    #[arg(long, env = "STERNHALMA_PUBLIC_URL", global = true, value_parser = public_url, value_name = "URL")]
    pub public_url: Option<Url>,
    /// Addresses or networks whose X-Forwarded-For and X-Forwarded-Proto are believed
    #[arg(long, env = "STERNHALMA_TRUSTED_PROXY", global = true, value_parser = network, value_delimiter = ',', default_value = "127.0.0.0/8,::1", value_name = "ADDRESS")]
    pub trusted_proxy: Vec<IpNet>,
    /// Addresses or networks that may read /metrics, besides this machine itself
    #[arg(long, env = "STERNHALMA_METRICS_FROM", global = true, value_parser = network, value_delimiter = ',', value_name = "ADDRESS")]
    pub metrics_from: Vec<IpNet>,
    /// Threads for the computer's longer thinking [default: all cores for a worker, one less for a
    /// server]
    #[arg(
        long,
        env = "STERNHALMA_ENGINE_THREADS",
        global = true,
        value_name = "N"
    )]
    pub engine_threads: Option<NonZeroU8>,
    /// `off` lifts every quota on addresses and players, for load tests
    #[arg(
        long,
        env = "STERNHALMA_RATE_LIMITS",
        global = true,
        default_value = "on"
    )]
    pub rate_limits: Switch,
    /// `off` lists no game and no player anywhere, for a school or a family. Links still work
    #[arg(long, env = "STERNHALMA_LISTING", global = true, default_value = "on")]
    pub listing: Switch,
    /// `off` makes no daily backup, and none before an upgrade
    #[arg(long, env = "STERNHALMA_BACKUPS", global = true, default_value = "on")]
    pub backups: Switch,
    /// The only hosts that notices are posted to, with commas between them. An empty list turns
    /// notices off
    #[arg(long, env = "STERNHALMA_PUSH_SERVICES", global = true, default_value = USUAL_SERVICES, value_name = "HOSTS")]
    pub push_services: Services,
    /// Makes the computer answer the same moves in the same way every time, for tests
    #[arg(long, env = "STERNHALMA_SEED", global = true, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(clap::ValueEnum, Clone, Copy, PartialEq)]
pub enum Switch {
    On,
    Off,
}

fn public_url(text: &str) -> Result<Url, &'static str> {
    let plain = |url: &Url| {
        matches!(url.scheme(), "http" | "https")
            && url.query().is_none()
            && url.fragment().is_none()
    };
    Url::parse(text)
        .ok()
        .filter(plain)
        .ok_or("it should look like https://example.org or https://example.org:8443/cc/")
}

fn domain(text: &str) -> Result<String, &'static str> {
    let is_plain = |name: &str| {
        name.chars()
            .all(|sign| sign.is_ascii_alphanumeric() || "-.".contains(sign))
    };
    match url::Host::parse(text.trim_end_matches('.')) {
        Ok(url::Host::Domain(name)) if is_plain(&name) => Ok(name),
        _ => Err("it should look like games.example.org, with no https://, port or path"),
    }
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let single = || text.parse::<IpAddr>().map(IpNet::from);
    text.parse()
        .or_else(|_| single())
        .map_err(|_| "it should look like 127.0.0.1 or 10.0.0.0/8")
}

impl Options {
    /// Where the server is found from its own machine.
    pub fn own_origin(&self) -> String {
        let (scheme, usual) = match self.domain {
            Some(_) => ("https", "127.0.0.1"),
            None => ("http", super::ports::USUAL_ADDRESS),
        };
        let address = self.listen.as_deref().unwrap_or(usual);
        format!(
            "{scheme}://{}",
            address
                .replace("0.0.0.0", "127.0.0.1")
                .replace("[::]", "[::1]")
        )
    }

    /// The best guess at the site's address, for a command that has only the flags.
    pub fn likely_site(&self) -> String {
        match (&self.public_url, &self.domain) {
            (Some(url), _) => url.as_str().trim_end_matches('/').to_owned(),
            (_, Some(domain)) => format!("https://{domain}"),
            _ => self.own_origin(),
        }
    }

    /// The path that every link begins with: empty, or like `/cc`.
    pub(super) fn root(&self) -> &str {
        self.public_url
            .as_ref()
            .map_or("", |url| url.path().trim_end_matches('/'))
    }
}
