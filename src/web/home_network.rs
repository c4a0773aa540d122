//! The address by which other devices at home reach this machine.

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use std::net::{IpAddr, SocketAddr};

/// For a server that is `bound_to` every address. It is looked up each time, as a router may change
/// it.
pub fn origin(bound_to: SocketAddr) -> Option<String> {
    if !bound_to.ip().is_unspecified() {
        return None;
    }
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    let addresses = interfaces
        .filter(|one| one.is_oper_up())
        .filter_map(|one| match one.ip() {
            IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => {
                Some(address)
            }
            _ => None,
        });
    // Containers' bridges are mostly in 172.16.0.0/12, and tunnels in 10.0.0.0/8.
    let likeliest = addresses.min_by_key(|address| match address.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if address.is_private() => 2,
        _ => 3,
    })?;
    Some(format!("http://{likeliest}:{}", bound_to.port()))
}

/// Whether a `Host` header names the machine that it is sent from.
pub fn is_own_screen(host: &str) -> bool {
    url::Url::parse(&format!("http://{host}")).is_ok_and(|url| match url.host() {
        Some(url::Host::Ipv4(address)) => address.is_loopback() || address.is_unspecified(),
        Some(url::Host::Ipv6(address)) => address.is_loopback() || address.is_unspecified(),
        host => host == Some(url::Host::Domain("localhost")),
    })
}

/// The lines to print. The code's blocks are light, as most terminals' letters are.
pub fn announcement(origin: &str) -> String {
    let code = QrCode::new(origin).expect("an address is short");
    let picture = code
        .render()
        .dark_color(Dense1x2::Light)
        .light_color(Dense1x2::Dark)
        .build();
    format!("other devices can open {origin}\n{picture}\n")
}
