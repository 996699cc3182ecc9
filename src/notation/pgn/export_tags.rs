//! A game's tags as PGN's export format wants them.

use deunicode::deunicode;

use super::variant;
use crate::{
    notation::{
        header::Header,
        record::Record,
        words::{self, Word},
    },
    position::Game,
};

/// The Seven Tag Roster, which every game starts with.
const ROSTER: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];
/// The other tags of the standard and of common programs, which are known by their exact case.
const SUPPLEMENTAL: &str = "WhiteTitle BlackTitle WhiteElo BlackElo WhiteUSCF BlackUSCF WhiteNA \
    BlackNA WhiteType BlackType EventDate EventSponsor Section Stage Board Opening Variation \
    SubVariation ECO NIC Time UTCTime UTCDate TimeControl SetUp FEN Termination Annotator Mode \
    PlyCount Variant WhiteTeam BlackTeam WhiteFideId BlackFideId";
/// Other programs take the last of a repeated tag, so a second of these would change the game.
const DECISIVE: [&str; 4] = ["Result", "SetUp", "FEN", "Variant"];

/// The tags in order, with their standard spellings and values.
pub fn standard_header(record: &Record) -> Header {
    let mut header = Header::default();
    ROSTER.iter().for_each(|name| header.insert(name, "?"));
    let mut seen = Vec::new();
    for (name, value) in &record.header.tags {
        let name = standard_name(name);
        match seen.contains(&name) {
            true if DECISIVE.contains(&&*name) => header.insert(&format!("Original{name}"), value),
            false if ROSTER.contains(&&*name) && value.is_empty() => {}
            false if ROSTER.contains(&&*name) => header.set(&name, value),
            _ => header.insert(&name, value),
        }
        seen.push(name);
    }
    // Before both players, a second Event would be read as the start of another game.
    header.tags[ROSTER.len()..].sort_by_key(|(name, _)| name == "Event");
    standard_date(header.get("Date")).into_iter().for_each(|date| header.set("Date", &date));
    match words::read(header.get("Result")) {
        Word::Result(result) => header.set("Result", result),
        _ => header.overrule("Result", result_of_forfeit(header.get("Result"))),
    }
    describe_start(&mut header, record.start());
    header
}

fn result_of_forfeit(signs: &str) -> &'static str {
    match signs {
        "+/-" | "+:-" | "+--" => "1-0",
        "-/+" | "-:+" | "--+" => "0-1",
        _ => "*",
    }
}

fn standard_name(name: &str) -> String {
    let mut known = ROSTER.into_iter().chain(SUPPLEMENTAL.split(' '));
    let other = || deunicode(name).replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    known.find(|known| known.eq_ignore_ascii_case(name)).map_or_else(other, str::to_owned)
}

/// None unless the year comes first, since nothing else tells the day from the month.
fn standard_date(date: &str) -> Option<String> {
    let mut parts = date.split(['.', '-', '/']);
    let is_number = |part: &&str| part.chars().all(|c| c.is_ascii_digit() || c == '?');
    let year = parts.next().filter(is_number).filter(|year| matches!(year.len(), 0 | 4))?;
    let mut two_digits = || {
        let part = Some(parts.next().unwrap_or("??")).filter(is_number)?;
        matches!(part.len(), 1 | 2).then(|| format!("{part:0>2}").replace("0?", "??"))
    };
    let standard = format!("{year:?<4}.{}.{}", two_digits()?, two_digits()?);
    parts.next().is_none().then_some(standard)
}

fn describe_start(header: &mut Header, start: &Game) {
    if header.has("FEN") || header.get("SetUp") == "1" || *start != Game::default() {
        header.set("SetUp", "1");
        header.set("FEN", &start.to_fen().to_string());
    }
    // Other programs refuse a name that they do not know, such as "Odds Chess".
    if variant::is_chess960(header).unwrap_or(false) {
        header.set("Variant", "Chess960");
    } else if start.position().needs_chess960() {
        header.overrule("Variant", "Chess960");
    } else if header.has("Variant")
        && !["Standard", "From Position"].contains(&header.get("Variant"))
    {
        header.overrule("Variant", if header.has("FEN") { "From Position" } else { "Standard" });
    }
}
