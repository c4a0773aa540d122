//! Opening the ports that the server listens on, and saying why one can't be.

use super::Options;
use socket2::{Domain, SockRef, Socket, Type};
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};

pub const USUAL_ADDRESS: &str = "127.0.0.1:8080";
const HTTPS: u16 = 443;
const HTTP: u16 = 80;

/// Connections that may wait to be accepted, as when a crowd comes back after a restart. `std`
/// allows 128.
const BACKLOG: i32 = 4096;

fn on_both_protocols(port: u16) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::IPV6, Type::STREAM, None)?;
    socket.set_only_v6(false)?;
    socket.set_reuse_address(cfg!(unix))?;
    socket.bind(&SocketAddr::from((Ipv6Addr::UNSPECIFIED, port)).into())?;
    Ok(socket.into())
}

/// At the address that is `given`, or else at every address on that `port`.
fn open(given: Option<&str>, port: u16) -> Result<TcpListener, String> {
    let bound = match given {
        Some(address) => TcpListener::bind(address),
        // A machine may have no IPv6.
        None => {
            on_both_protocols(port).or_else(|_| TcpListener::bind((Ipv4Addr::UNSPECIFIED, port)))
        }
    };
    let listening =
        bound.and_then(|listener| SockRef::from(&listener).listen(BACKLOG).map(|()| listener));
    listening.map_err(|cause| {
        let advice = match cause.kind() {
            ErrorKind::PermissionDenied => {
                ". Ports below 1024 need a right, which this gives: sudo setcap cap_net_bind_service=+ep \"$(which sternhalma)\""
            }
            ErrorKind::AddrInUse => ". Stop the program that has that port, or choose another with --listen",
            _ => "",
        };
        let address = given.map_or(format!("port {port}"), str::to_owned);
        format!("can't listen on {address}: {cause}{advice}")
    })
}

pub fn for_site(options: &Options) -> Result<TcpListener, String> {
    let usual = options.domain.is_none().then_some(USUAL_ADDRESS);
    open(options.listen.as_deref().or(usual), HTTPS)
}

/// `None` if nothing is to be redirected.
pub fn for_redirects(options: &Options) -> Option<Result<TcpListener, String>> {
    let is_wanted = options.redirect_from.is_some() || options.listen.is_none();
    (options.domain.is_some() && is_wanted).then(|| open(options.redirect_from.as_deref(), HTTP))
}
