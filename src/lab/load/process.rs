//! A server under test, and what `/proc` says that it uses.

use super::Result;
use serde_json::Value;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::net::TcpStream;
use tokio::process::{Child, Command};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::{client::IntoClientRequest, protocol::WebSocketConfig};

pub type Socket = WebSocketStream<TcpStream>;

pub struct Process {
    child: Child,
    pub site: Site,
}

/// This binary, or the one that `STERNHALMA_BINARY` names, to be run in `folder`.
pub fn sternhalma(folder: &Path, arguments: &[&str]) -> Result<Command> {
    let named = std::env::var_os("STERNHALMA_BINARY");
    let mut command = Command::new(named.unwrap_or(std::env::current_exe()?.into()));
    command
        .current_dir(folder)
        .args(arguments)
        .args(["--listen", "127.0.0.1:0"])
        .env("STERNHALMA_RATE_LIMITS", "off")
        .env("STERNHALMA_BACKUPS", "off")
        .kill_on_drop(true);
    Ok(command)
}

impl Process {
    pub async fn start(mut command: Command) -> Result<Self> {
        let mut child = command.stdout(Stdio::piped()).kill_on_drop(true).spawn()?;
        let line = BufReader::new(child.stdout.as_mut().ok_or("no output")?)
            .lines()
            .next_line()
            .await?;
        let address = line
            .as_deref()
            .and_then(|line| line.strip_prefix("listening on http://"))
            .ok_or("it did not start")?;
        Ok(Self {
            site: Site {
                address: address.into(),
                caller: None,
                client: plain_client().build()?,
            },
            child,
        })
    }

    pub async fn serve(folder: &Path) -> Result<Self> {
        Self::start(sternhalma(folder, &["serve"])?).await
    }

    pub async fn kill(mut self) -> Result<()> {
        Ok(self.child.kill().await?)
    }

    fn path(&self, name: &str) -> String {
        format!("/proc/{}/{name}", self.child.id().unwrap_or_default())
    }

    /// User and system time, of all the threads that it has now.
    pub fn cpu(&self) -> Result<Duration> {
        let mut nanoseconds = 0;
        for thread in std::fs::read_dir(self.path("task"))? {
            let text = std::fs::read_to_string(thread?.path().join("schedstat"))?;
            nanoseconds += text.split(' ').next().unwrap_or_default().parse::<u64>()?;
        }
        Ok(Duration::from_nanos(nanoseconds))
    }

    /// Resident, in KiB.
    pub fn memory(&self) -> Result<usize> {
        self.kib("VmRSS:")
    }

    /// The most that has been resident.
    pub fn peak_memory(&self) -> Result<usize> {
        self.kib("VmHWM:")
    }

    fn kib(&self, field: &str) -> Result<usize> {
        let status = std::fs::read_to_string(self.path("status"))?;
        let line = status
            .lines()
            .find_map(|line| line.strip_prefix(field))
            .ok_or("it has ended")?;
        Ok(line.trim_end_matches("kB").trim().parse()?)
    }

    pub fn open_files(&self) -> Result<usize> {
        Ok(std::fs::read_dir(self.path("fd"))?.count())
    }
}

/// A way to call a process.
#[derive(Clone)]
pub struct Site {
    address: String,
    /// Where it claims to call from.
    caller: Option<String>,
    client: reqwest::Client,
}

/// For plain HTTP on this machine.
fn plain_client() -> reqwest::ClientBuilder {
    crate::process::choose_cryptography();
    // The server closes a connection that is idle for five seconds, and a request sent just then
    // would fail.
    reqwest::Client::builder()
        .no_proxy()
        .tls_certs_only([])
        .pool_idle_timeout(Duration::from_secs(3))
}

impl Site {
    /// As a caller from another address, to a server that trusts this machine as its proxy.
    pub fn called_from(&self, address: &str) -> Result<Self> {
        let forwarded = [("x-forwarded-for".parse()?, address.parse()?)]
            .into_iter()
            .collect();
        let client = plain_client().default_headers(forwarded).build()?;
        Ok(Self {
            address: self.address.clone(),
            caller: Some(address.into()),
            client,
        })
    }

    /// A GET, or with a body a POST. The answer is read and dropped, and its status returned.
    pub async fn call(&self, path: &str, token: &str, body: Option<String>) -> Result<u16> {
        let url = format!("http://{}{path}", self.address);
        let request = match body {
            Some(body) => self
                .client
                .post(url)
                .header("content-type", "application/x-www-form-urlencoded")
                .body(body),
            None => self.client.get(url),
        };
        let mut response = request
            .bearer_auth(token)
            .header("accept-encoding", "br")
            .send()
            .await?;
        while response.chunk().await?.is_some() {}
        Ok(response.status().as_u16())
    }

    pub async fn get(&self, path: &str) -> Result<String> {
        Ok(self
            .client
            .get(format!("http://{}{path}", self.address))
            .send()
            .await?
            .error_for_status()?
            .text()
            .await?)
    }

    pub async fn post(
        &self,
        path: &str,
        token: Option<&str>,
        body: impl ToString,
    ) -> Result<Value> {
        let request = self
            .client
            .post(format!("http://{}/api/v1{path}", self.address))
            .body(body.to_string());
        let request = token
            .into_iter()
            .fold(request, reqwest::RequestBuilder::bearer_auth);
        Ok(request.send().await?.error_for_status()?.json().await?)
    }

    pub async fn socket(&self, path: &str, token: Option<&str>) -> Result<Socket> {
        let mut request = format!("ws://{}{path}", self.address).into_client_request()?;
        if let Some(token) = token {
            request
                .headers_mut()
                .insert("authorization", format!("Bearer {token}").parse()?);
        }
        if let Some(caller) = &self.caller {
            request
                .headers_mut()
                .insert("x-forwarded-for", caller.parse()?);
        }
        let stream = TcpStream::connect(&self.address).await?;
        let config = WebSocketConfig::default().read_buffer_size(2048);
        stream.set_nodelay(true)?;
        Ok(
            tokio_tungstenite::client_async_with_config(request, stream, Some(config))
                .await?
                .0,
        )
    }

    pub async fn metric(&self, name: &str) -> Result<f64> {
        let metrics = self.get("/metrics").await?;
        let start = format!("sternhalma_{name} ");
        Ok(metrics
            .lines()
            .find_map(|line| line.strip_prefix(&start))
            .ok_or("there is no such metric")?
            .parse()?)
    }

    pub async fn wait_for(&self, metric: &str, value: f64) -> Result<()> {
        while self.metric(metric).await? != value {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        Ok(())
    }
}
