//! `sternhalma health`, for a container that has no other program to ask with.

use crate::web::Options;
use std::error::Error;
use std::time::Duration;

/// Asks the server that has the same flags on this machine.
pub async fn check(options: &Options) -> Result<(), Box<dyn Error>> {
    crate::process::choose_cryptography();
    // The certificate is for the site's name, and this asks by its address.
    let client = reqwest::Client::builder()
        .no_proxy()
        .tls_danger_accept_invalid_certs(true);
    let client = client.timeout(Duration::from_secs(5)).build()?;
    let origin = options.own_origin();
    let answer = client.get(format!("{origin}/healthz")).send().await;
    let answer = answer.map_err(|_| format!("no server answers at {origin}"))?;
    if !answer.status().is_success() {
        return Err(answer.text().await?.into());
    }
    println!("ok");
    Ok(())
}
