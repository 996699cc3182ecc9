//! Results to standard output.

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
    ops::ControlFlow,
};

use anyhow::{Context, Result};
use serde::Serialize;

/// A result for people, or as one line of JSON.
pub fn rendered(result: &(impl Display + Serialize), json: bool) -> String {
    if json {
        serde_json::to_string(result).expect("every key is text")
    } else {
        result.to_string()
    }
}

/// Breaks if the reader has left, as `head` does, which is no error.
pub fn print_text(text: &str) -> Result<ControlFlow<()>> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(ControlFlow::Break(())),
        written => written.map(ControlFlow::Continue).context("cannot write to standard output"),
    }
}
