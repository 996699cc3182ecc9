//! Lets in only the board's own page.
//!
//! Any site that the user visits can send requests to a loopback port, and so can another user of the
//! computer. So a request must name this server, come from no other site, and have a random token.

use std::net::Ipv4Addr;

use hyper::{
    Request,
    header::{HOST, ORIGIN},
};

pub(super) struct Guard {
    host: String,
    token: String,
}

impl Guard {
    pub fn new(port: u16) -> Guard {
        // A browser leaves HTTP's own port out.
        let port = if port == 80 { String::new() } else { format!(":{port}") };
        let token = format!("token={:032x}", rand::random::<u128>());
        Guard { host: format!("{}{port}", Ipv4Addr::LOCALHOST), token }
    }

    pub fn address(&self) -> String {
        format!("http://{}/?{}", self.host, self.token)
    }

    /// The error is for a person to read.
    pub fn admit<B>(&self, request: &Request<B>) -> Result<(), &'static str> {
        let header = |name| request.headers().get(name).map(|value| value.as_bytes());
        let is_own = |origin: &[u8]| origin.strip_prefix(b"http://") == Some(self.host.as_bytes());
        if header(HOST) != Some(self.host.as_bytes()) || !header(ORIGIN).is_none_or(is_own) {
            return Err(
                "Vivace answers only its own page, at the address that `vivace board` printed.",
            );
        }
        if !is_same(request.uri().query().unwrap_or_default(), &self.token) {
            return Err("This address is not the one that `vivace board` printed when it last \
                        started. Open that one: your games are still kept in this browser.");
        }
        Ok(())
    }
}

/// Takes as long wherever the first difference is, so that timing tells nothing of the token.
fn is_same(given: &str, token: &str) -> bool {
    let differences = given.bytes().zip(token.bytes()).fold(0, |sum, (a, b)| sum | (a ^ b));
    given.len() == token.len() && differences == 0
}
