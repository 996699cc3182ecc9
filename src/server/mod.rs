//! Serves the live board to a browser on this computer.
//!
//! `GET /` is the page, and `POST /ask` takes a request for [`crate::ask`]. Its replies come back a
//! line each, as they are made. A browser cancels a question by hanging up.

mod guard;
mod question;

use std::{
    convert::Infallible,
    io::ErrorKind,
    net::{Ipv4Addr, TcpListener},
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result, bail};
use http_body_util::{BodyExt, Either, Full, Limited};
use hyper::{
    Method, Request, Response, StatusCode,
    body::{Body, Bytes, Incoming},
    header::{self, HeaderValue},
    server::conn::http1,
    service::service_fn,
};
use hyper_util::rt::{TokioIo, TokioTimer};
use serde::Serialize;

use crate::{
    ask,
    page::{
        collection::Collection,
        html::{Backing, Frame},
    },
};
use guard::Guard;
use question::Replies;

/// A browser's storage belongs to the port, so the default never changes.
pub const DEFAULT_PORT: u16 = 8564;
/// Room for a file of as many games as the page holds.
const MAX_REQUEST_BYTES: usize = 32 << 20;
/// How long a request's head, and then its body, may take to arrive.
const PATIENCE: Duration = Duration::from_secs(10);
/// More questions than this wait for their turn.
const MOST_QUESTIONS: usize = 8;

/// The file that the board opens with.
#[derive(Serialize)]
pub struct OpenedFile {
    pub name: String,
    #[serde(flatten)]
    pub collection: Collection,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename = "board")]
struct Contents {
    file: Option<OpenedFile>,
}

/// Why a request is not served.
struct Refusal(StatusCode, String);

type Answer = Response<Either<Full<Bytes>, Replies>>;

/// A server that listens on loopback.
pub struct Server {
    listener: TcpListener,
    site: Site,
}

struct Site {
    guard: Guard,
    page: Bytes,
}

impl Server {
    /// Port 0 takes any free one.
    pub fn bind(port: u16, file: Option<OpenedFile>) -> Result<Server> {
        let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => bail!(
                "port {port} is taken, perhaps by another `vivace board`; use that one or stop it. \
                 --port names another, but the browser keeps your games apart for each port"
            ),
            bound => bound.with_context(|| format!("cannot listen on port {port}"))?,
        };
        let guard = Guard::new(listener.local_addr()?.port());
        let page = Frame::new(&ask::settings(), Backing::Server).around(&Contents { file });
        Ok(Server { listener, site: Site { guard, page: page.into() } })
    }

    /// The address of the page, with the token that lets it in.
    pub fn address(&self) -> String {
        self.site.guard.address()
    }

    /// Serves until the process is ended.
    pub fn run(self) -> Result<()> {
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        let runtime = runtime.max_blocking_threads(MOST_QUESTIONS).enable_all().build()?;
        self.listener.set_nonblocking(true)?;
        runtime.block_on(accept(self.listener, Arc::new(self.site)))
    }
}

async fn accept(listener: TcpListener, site: Arc<Site>) -> Result<()> {
    let listener = tokio::net::TcpListener::from_std(listener)?;
    let mut http = http1::Builder::new();
    // With one request to a connection, a cancelled question is always a closed connection.
    http.keep_alive(false).timer(TokioTimer::new()).header_read_timeout(PATIENCE);
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // The process has run out of sockets, and will get some back.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        // A draft must not wait for more to send.
        stream.set_nodelay(true).ok();
        let site = Arc::clone(&site);
        let service = service_fn(move |request| respond(Arc::clone(&site), request));
        tokio::spawn(http.serve_connection(TokioIo::new(stream), service));
    }
}

async fn respond(site: Arc<Site>, request: Request<Incoming>) -> Result<Answer, Infallible> {
    Ok(route(&site, request).await.unwrap_or_else(|Refusal(status, cause)| {
        let mut response = answer("text/plain; charset=utf-8", Either::Left((cause + "\n").into()));
        *response.status_mut() = status;
        response
    }))
}

async fn route(site: &Site, request: Request<Incoming>) -> Result<Answer, Refusal> {
    site.guard.admit(&request).map_err(|cause| Refusal(StatusCode::FORBIDDEN, cause.to_owned()))?;
    match (request.method(), request.uri().path()) {
        (&Method::GET, "/") => {
            Ok(answer("text/html; charset=utf-8", Either::Left(site.page.clone().into())))
        }
        (&Method::POST, "/ask") => {
            let replies = question::start(read(request.into_body()).await?);
            Ok(answer("application/jsonl; charset=utf-8", Either::Right(replies)))
        }
        _ => Err(Refusal(StatusCode::NOT_FOUND, "Vivace serves only its board.".to_owned())),
    }
}

async fn read(body: Incoming) -> Result<String, Refusal> {
    let too_large = || {
        let cause = format!("A request may have at most {} MiB.", MAX_REQUEST_BYTES >> 20);
        Refusal(StatusCode::PAYLOAD_TOO_LARGE, cause)
    };
    let malformed = |cause: &str| Refusal(StatusCode::BAD_REQUEST, format!("The request {cause}."));
    if body.size_hint().lower() > MAX_REQUEST_BYTES as u64 {
        return Err(too_large());
    }
    match tokio::time::timeout(PATIENCE, Limited::new(body, MAX_REQUEST_BYTES).collect()).await {
        Ok(Ok(whole)) => {
            String::from_utf8(whole.to_bytes().into()).map_err(|_| malformed("is not in UTF-8"))
        }
        Ok(Err(error)) if error.is::<http_body_util::LengthLimitError>() => Err(too_large()),
        Ok(Err(_)) => Err(malformed("is cut off")),
        Err(_) => Err(Refusal(StatusCode::REQUEST_TIMEOUT, "The request never ended.".to_owned())),
    }
}

fn answer(kind: &'static str, body: Either<Full<Bytes>, Replies>) -> Answer {
    let mut response = Response::new(body);
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, "no-store"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "DENY"),
    ];
    response
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_listens_on_loopback_alone_with_a_new_token_each_time() {
        let [one, other] = [(); 2].map(|()| Server::bind(0, None).unwrap());
        assert!(one.listener.local_addr().unwrap().ip().is_loopback());
        assert_ne!(one.address().split('?').nth(1), other.address().split('?').nth(1));
    }
}
