//! What a server and a relay both have: a port, a way to tell who is calling, limits, and a way to
//! close.

use super::limits::Limits;
use super::options::Switch;
use super::{Options, Refusal, home_network, ports};
use crate::metrics::METRICS;
use actix_web::dev::Server;
use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse};
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::watch;

/// The settings that a server and a relay share. A function would have to spell out actix's many
/// type parameters.
macro_rules! tuned {
    ($server:expr) => {
        $server
            .tcp_nodelay(true)
            .disable_signals()
            .shutdown_timeout(1)
            // Open files are the limit on sockets, and not actix's 25,600 for each thread.
            .max_connections(usize::MAX)
            // These compress responses. Left alone, actix would start hundreds.
            .worker_max_blocking_threads(1)
            // So that work for a caller who has hung up is dropped.
            .h1_allow_half_closed(false)
    };
}
pub(super) use tuned;

const PROXIES_HEADERS: [&str; 5] = [
    "x-forwarded-for",
    "x-forwarded-proto",
    "x-real-ip",
    "forwarded",
    "via",
];

pub struct Endpoint {
    pub options: Options,
    pub limits: Limits,
    pub is_stopping: watch::Sender<bool>,
    bound_to: SocketAddr,
}

impl Endpoint {
    pub fn new(options: Options) -> Result<(Arc<Self>, TcpListener), String> {
        let listener = ports::for_site(&options)?;
        let bound_to = listener.local_addr().map_err(|cause| cause.to_string())?;
        let limits = Limits::new(options.rate_limits == Switch::On);
        Ok((
            Arc::new(Self {
                options,
                limits,
                is_stopping: watch::Sender::new(false),
                bound_to,
            }),
            listener,
        ))
    }

    /// Says that it is ready, with any lines of a `note` after that, and serves until it is asked
    /// to stop.
    pub async fn run(
        self: Arc<Self>,
        server: Server,
        note: &str,
        stop_asked: impl Future<Output = ()> + 'static,
    ) -> std::io::Result<()> {
        // In one write, since whoever started it may read the first line and no more.
        let greeting = format!("listening on {}://{}\n{note}", self.scheme(), self.bound_to);
        print!("{greeting}");
        let handle = server.handle();
        actix_web::rt::spawn(async move {
            let mut stop_asked = std::pin::pin!(stop_asked);
            while tokio::time::timeout(Duration::from_secs(10), &mut stop_asked)
                .await
                .is_err()
            {
                self.limits.forget_the_quiet();
            }
            self.is_stopping.send_replace(true);
            handle.stop(true).await;
        });
        server.await
    }

    fn scheme(&self) -> &'static str {
        if self.options.domain.is_some() {
            "https"
        } else {
            "http"
        }
    }

    /// Where other devices at home reach a site that has no name.
    pub fn home_origin(&self) -> Option<String> {
        let is_nameless = self.options.public_url.is_none() && self.options.domain.is_none();
        is_nameless.then(|| home_network::origin(self.bound_to))?
    }

    /// The likeliest origin, where there is no request to go by.
    pub fn usual_origin(&self) -> String {
        match (&self.options.public_url, &self.options.domain) {
            (Some(url), _) => url.origin().ascii_serialization(),
            (_, Some(domain)) if self.bound_to.ip().is_loopback() => {
                format!("https://{domain}:{}", self.bound_to.port())
            }
            // An authority checks only port 443, so any other is one that it is forwarded to.
            (_, Some(domain)) => format!("https://{domain}"),
            _ => self
                .home_origin()
                .unwrap_or(format!("http://{}", self.bound_to)),
        }
    }

    /// What quotas are counted by: the client's address, or for IPv6 its network, in which it can
    /// pick any.
    pub fn address(&self, request: &HttpRequest) -> String {
        match self.client(request) {
            IpAddr::V4(address) => address.to_string(),
            IpAddr::V6(address) => format!("{:x}", address.to_bits() >> 64),
        }
    }

    /// The last address on the request's way here that is no trusted proxy's.
    fn client(&self, request: &HttpRequest) -> IpAddr {
        let forwarded = request
            .headers()
            .get_all("x-forwarded-for")
            .filter_map(|value| value.to_str().ok());
        let mut hops: Vec<&str> = forwarded.flat_map(|value| value.split(',')).collect();
        let mut client = peer(request);
        while self.trusts(client)
            && let Some(earlier) = hops.pop().and_then(forwarded_address)
        {
            client = earlier.to_canonical();
        }
        client
    }

    fn may_read_metrics(&self, request: &HttpRequest) -> bool {
        let client = self.client(request);
        let is_this_machine = client.is_loopback() || client == self.bound_to.ip();
        // What a proxy passes on may be anyone's, though it comes from this machine.
        let is_passed_on = PROXIES_HEADERS
            .iter()
            .any(|&name| request.headers().contains_key(name));
        is_this_machine && !is_passed_on
            || self
                .options
                .metrics_from
                .iter()
                .any(|network| network.contains(&client))
    }

    /// The scheme and the host that visitors use.
    pub fn origin(&self, request: &HttpRequest) -> String {
        if let Some(url) = &self.options.public_url {
            return url.origin().ascii_serialization();
        }
        let scheme = if self.is_https(request) {
            "https"
        } else {
            "http"
        };
        format!("{scheme}://{}", host(request))
    }

    /// The same for a link that is passed on, which must work from another device.
    pub fn origin_to_share(&self, request: &HttpRequest) -> String {
        let at_home = home_network::is_own_screen(host(request)).then(|| self.home_origin());
        at_home.flatten().unwrap_or_else(|| self.origin(request))
    }

    /// Without the public address's own path, which a proxy may or may not have taken off.
    pub fn path<'a>(&self, request: &'a HttpRequest) -> &'a str {
        request
            .path()
            .strip_prefix(self.options.root())
            .filter(|rest| rest.starts_with('/'))
            .unwrap_or(request.path())
    }

    pub fn is_https(&self, request: &HttpRequest) -> bool {
        let is_said = request
            .headers()
            .get("x-forwarded-proto")
            .is_some_and(|scheme| scheme == "https");
        self.options.domain.is_some()
            || is_said && self.trusts(peer(request))
            || self
                .options
                .public_url
                .as_ref()
                .is_some_and(|url| url.scheme() == "https")
    }

    fn trusts(&self, address: IpAddr) -> bool {
        self.options
            .trusted_proxy
            .iter()
            .any(|network| network.contains(&address))
    }
}

fn host(request: &HttpRequest) -> &str {
    let header = request.headers().get("host");
    let sent = header.and_then(|host| host.to_str().ok());
    sent.unwrap_or(request.app_config().host())
}

/// Some proxies add the port, and brackets round an IPv6 address.
fn forwarded_address(hop: &str) -> Option<IpAddr> {
    let with_port = hop.trim().parse::<SocketAddr>().map(|address| address.ip());
    with_port
        .or_else(|_| hop.trim().trim_matches(['[', ']']).parse())
        .ok()
}

fn peer(request: &HttpRequest) -> IpAddr {
    request
        .peer_addr()
        .map_or(IpAddr::from([0; 4]), |peer| peer.ip().to_canonical())
}

pub async fn metrics(
    endpoint: Data<Endpoint>,
    request: HttpRequest,
) -> super::Result<HttpResponse> {
    if !endpoint.may_read_metrics(&request) {
        return Err(Refusal::MetricsClosed.into());
    }
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(HttpResponse::Ok().content_type(kind).body(METRICS.text()))
}

pub fn is_for_api(request: &HttpRequest) -> bool {
    let endpoint = request
        .app_data::<Data<Endpoint>>()
        .expect("every app has its endpoint");
    endpoint.path(request).starts_with("/api/")
}
