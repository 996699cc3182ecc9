//! The games of pasted text, or of a file that was dropped on the page.

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use encoding_rs::{Encoding, UTF_8};
use serde::Deserialize;

use crate::{
    notation::pgn::Games,
    page::collection::Collection,
    util::{encoding, one_encoding::OneEncoding},
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Source {
    Text(String),
    /// A file's bytes, whose encoding is to be detected.
    Base64(String),
}

impl Source {
    pub fn read(&self) -> Result<Collection> {
        match self {
            Source::Text(text) => Collection::read(Games::new(text.as_bytes(), UTF_8)),
            Source::Base64(text) => {
                read_file(&BASE64_STANDARD.decode(text).context("the file is not in base64")?)
            }
        }
    }
}

fn read_file(bytes: &[u8]) -> Result<Collection> {
    if let Some(kind) = encoding::archive(bytes) {
        bail!("it is a {kind} archive, so unpack it first");
    }
    let (encoding, is_guess) = (encoding::detect(bytes, true)?, Encoding::for_bom(bytes).is_none());
    ensure!(
        !is_guess || encoding::is_safe_guess(encoding),
        "it may be in {}, but a wrong guess would cost moves, so save it as UTF-8",
        encoding.name()
    );
    Collection::read(Games::new(OneEncoding::new(bytes, encoding, is_guess), encoding))
}
