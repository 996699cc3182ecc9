//! The forms of a report.

use std::path::Path;

use anyhow::{Context, Result};

/// Each is named as its file's extension.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[value(alias = "htm")]
    Html,
    Pgn,
    Svg,
    Csv,
    Json,
    #[value(alias = "ndjson")]
    Jsonl,
}

impl Format {
    pub fn of(path: &Path) -> Result<Format> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        clap::ValueEnum::from_str(&extension, true).ok().with_context(|| {
            let path = path.display();
            format!("the output {path} must end in .html, .pgn, .svg, .csv, .json or .jsonl, or needs --format")
        })
    }
}
