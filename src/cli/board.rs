//! `vivace board`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use encoding_rs::Encoding;

use super::{print::print_text, report::parse_encoding};
use crate::{
    page::collection::Collection,
    report,
    search::STACK_BYTES,
    server::{DEFAULT_PORT, OpenedFile, Server},
    util::text,
};

/// Open a board in the browser, on which every move that you try is explained
#[derive(clap::Args)]
pub struct Args {
    /// A PGN or EPD file to open. It is only read
    file: Option<PathBuf>,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
    /// The port on this computer, 0 for any. The browser keeps your games apart for each port
    #[arg(long, default_value_t = DEFAULT_PORT)]
    port: u16,
    /// The file's encoding, such as utf-8 or windows-1250 [default: detected]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding, requires = "file")]
    encoding: Option<&'static Encoding>,
}

pub fn run(args: &Args) -> Result<()> {
    let file = args.file.as_deref().map(|path| {
        read(path, args.encoding).with_context(|| format!("cannot read {}", path.display()))
    });
    let server = Server::bind(args.port, file.transpose()?)?;
    let address = server.address();
    let _may_have_left = print_text(&address)?;
    text::warn("the board is at this address until you press Ctrl+C");
    if !args.no_open
        && let Err(error) = open::that_detached(&address)
    {
        text::warn(format_args!("cannot open a browser ({error}), so open the address yourself"));
    }
    server.run()
}

fn read(path: &Path, encoding: Option<&'static Encoding>) -> Result<OpenedFile> {
    let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build()?;
    let collection = pool.install(|| Collection::read(report::games_of(path, encoding)?))?;
    collection.failures.iter().for_each(text::warn);
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(OpenedFile { name, collection })
}
