//! Events to lines.

use std::{
    fmt::{Display, Write as _},
    io::{self, Write as _},
    time::Duration,
};

use shakmaty::{CastlingMode, File, Rank, Square};
use vampirc_uci::{UciMessage, UciOptionConfig};

use super::log;
use crate::{
    engine::{Bench, Chances, Event, Kind, OPTIONS, Settings},
    position::Game,
    search::{Bound, Line, Statistics, mate_in_moves},
    util::{cpu::Instructions, text},
};

/// The engine's name and version.
pub const NAME: &str = concat!("Vivace ", env!("CARGO_PKG_VERSION"));
/// A message may quote its input, but not a megabyte of it.
const LONGEST_MESSAGE: usize = 1000;
/// lichess-bot's reply to `!eval` holds 140 characters, most of them taken by its own figures.
const LONGEST_CHAT_REPLY: usize = 33;

/// Writes whole lines, from any thread. When nobody listens any more, the engine's work is over.
pub fn say(text: impl Display) {
    let (mut output, text) = (io::stdout().lock(), format!("{text}\n"));
    log::write("<<", &text);
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => std::process::exit(0),
        Err(error) => {
            text::warn(format_args!("cannot write to standard output: {error}"));
            std::process::exit(1);
        }
    }
}

/// Tells the user something, on one line.
pub fn inform(message: impl Display) {
    let message = message.to_string();
    let visible = |c: char| if c.is_control() { '?' } else { c };
    let shown: String = message.chars().take(LONGEST_MESSAGE).map(visible).collect();
    say(format_args!("info string {shown}"));
}

/// The answer to `uci`.
pub fn introduce() {
    say(UciMessage::id_name(NAME));
    say(UciMessage::id_author("the Vivace developers"));
    for option in OPTIONS.iter() {
        let name = option.name.clone();
        say(UciMessage::Option(match option.kind {
            Kind::Check { default, .. } => UciOptionConfig::Check { name, default: Some(default) },
            Kind::Combo { ref names, .. } => {
                let var: Vec<_> = names.iter().map(ToString::to_string).collect();
                UciOptionConfig::Combo { name, default: var.first().cloned(), var }
            }
            Kind::Spin { default, min, max, .. } => {
                let [default, min, max] = [default, min, max].map(|number| Some(number.into()));
                UciOptionConfig::Spin { name, default, min, max }
            }
            Kind::Text(_) => UciOptionConfig::String { name, default: Some("<empty>".into()) },
            Kind::Button => UciOptionConfig::Button { name },
        }));
    }
    say(UciMessage::UciOk);
}

/// The engine's listener.
pub fn announce(event: Event, settings: &Settings) {
    let mode = settings.castling_mode();
    match event {
        Event::Line { place, line, chances, statistics } => {
            say(info(place, line, chances, statistics, mode));
        }
        Event::CurrentMove { depth, mv, number } => {
            let mv = mv.to_uci(mode);
            say(format_args!("info depth {depth} currmove {mv} currmovenumber {number}"));
        }
        Event::BookMove => inform("book move"),
        Event::Remark(remark) => inform(remark),
        Event::ChatReply(remark) => {
            inform(format_args!("lichess-bot-source:{}", remark.brief(LONGEST_CHAT_REPLY)));
        }
        Event::BestMove(best, None) => say(format_args!("bestmove {}", best.to_uci(mode))),
        Event::BestMove(best, Some(reply)) => {
            say(format_args!("bestmove {} ponder {}", best.to_uci(mode), reply.to_uci(mode)));
        }
        Event::Subtotal(mv, count) => say(format_args!("{}: {count}", mv.to_uci(mode))),
        Event::Total(Some(count)) => say(format_args!("Nodes searched: {count}")),
        Event::Total(None) => inform("perft was stopped"),
        Event::Notice(notice) => inform(notice),
    }
}

fn info(
    place: usize,
    line: &Line,
    chances: Option<Chances>,
    statistics: Statistics,
    mode: CastlingMode,
) -> String {
    let Line { depth, selective_depth, score, bound, moves } = line;
    let score =
        mate_in_moves(*score).map_or_else(|| format!("cp {score}"), |n| format!("mate {n}"));
    if moves.is_empty() {
        return format!("info depth 0 score {score}");
    }
    let bound = match bound {
        Bound::Exact => "",
        Bound::Lower => " lowerbound",
        Bound::Upper => " upperbound",
    };
    let wdl = chances.map_or_else(String::new, |Chances { wins, draws, losses }| {
        format!(" wdl {wins} {draws} {losses}")
    });
    let Statistics { nodes, elapsed, hashfull, tablebase_hits } = statistics;
    let (nps, time) = (per_second(nodes, elapsed), elapsed.as_millis());
    let mut text = format!(
        "info depth {depth} seldepth {selective_depth} multipv {place} score {score}{bound}{wdl} \
         nodes {nodes} nps {nps} hashfull {hashfull} tbhits {tablebase_hits} time {time} pv"
    );
    for mv in moves {
        let _infallible = write!(text, " {}", mv.to_uci(mode));
    }
    text
}

fn per_second(nodes: u64, elapsed: Duration) -> u64 {
    (nodes as f64 / elapsed.max(Duration::from_millis(1)).as_secs_f64()) as u64
}

/// The answer to `d`.
pub fn diagram(game: &Game) -> String {
    let position = game.position();
    let row = |rank: Rank| {
        let piece =
            |file| position.piece_at(Square::from_coords(file, rank)).map_or('.', |p| p.char());
        format!("{rank} {}\n", File::ALL.map(|file| format!(" {}", piece(file))).concat())
    };
    let board: String = Rank::ALL.into_iter().rev().map(row).collect();
    format!("{board}   a b c d e f g h\nFen: {}\nKey: {:016X}", game.to_fen(), game.polyglot_key())
}

/// The answer to `bench`. OpenBench reads the last line, and misreads any other form of it.
pub fn bench_result(Bench { nodes, elapsed }: Bench) -> String {
    let instructions = Instructions::best().name();
    format!("{NAME} ({instructions})\n{nodes} nodes {} nps", per_second(nodes, elapsed))
}
