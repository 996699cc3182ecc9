//! Every option, declared once: its name, its range, its default and what it changes.

use std::{sync::LazyLock, time::Duration};

use shakmaty::CastlingMode;

use super::{Notice, sparring::ELO_RANGE, styles::STYLES, tablebases::Probing};
use crate::fitness::{Criterion, Weighting};

/// The present value of every option.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub(super) hash_megabytes: usize,
    pub(super) threads: usize,
    pub(super) multi_pv: usize,
    pub(super) move_overhead: Duration,
    chess960: bool,
    pub(super) show_wdl: bool,
    pub(super) explain: bool,
    pub(super) mute_chat: bool,
    pub(super) analysing: bool,
    pub(super) contempt: i32,
    pub(super) own_book: bool,
    pub(super) book_file: String,
    pub(super) book_depth: u32,
    pub(super) syzygy_folders: Vec<String>,
    pub(super) probing: Probing,
    limit_strength: bool,
    elo: u32,
    match_opponent: bool,
    opponent: String,
    pub(super) human_pace: bool,
    style: usize,
    weighting: Weighting,
    log_file: String,
}

/// The option whose file the protocol opens, not the engine.
pub const LOG_OPTION: &str = "Debug Log File";

/// What the engine must rebuild after an option is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rebuild {
    Nothing,
    Table,
    Forget,
    Threads,
    Book,
    Tablebases,
}

/// An option.
pub struct Declaration {
    /// The name that clients use, in any case.
    pub name: String,
    /// The values that it takes.
    pub kind: Kind,
    rebuild: Rebuild,
    /// Whether a number out of range is clamped rather than refused.
    clamps: bool,
}

/// The kinds of option, each with the way to store its value.
#[allow(missing_docs)]
pub enum Kind {
    /// On or off.
    Check { default: bool, store: fn(&mut Settings, bool) },
    /// A whole number.
    Spin { default: i32, min: i32, max: i32, store: StoreNumber },
    /// One of several names, and the first by default.
    Combo { names: Vec<&'static str>, store: fn(&mut Settings, usize) },
    /// Any text, and empty by default.
    Text(fn(&mut Settings, &str)),
    /// An action without a value.
    Button,
}

type StoreNumber = Box<dyn Fn(&mut Settings, i32) + Send + Sync>;

/// Why an option did not take the value that it was given.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum OptionError {
    #[error("there is no option named {0}")]
    Unknown(String),
    #[error("{name} takes true or false, not \"{value}\"")]
    NotTrueOrFalse { name: String, value: String },
    #[error("{name} takes a whole number from {min} to {max}, not \"{value}\"")]
    NotInRange { name: String, value: String, min: i32, max: i32 },
    #[error("{name} takes one of {names}, not \"{value}\"")]
    NotAmong { name: String, value: String, names: String },
}

/// All the options, in the order that a GUI shows them.
pub static OPTIONS: LazyLock<Vec<Declaration>> = LazyLock::new(|| {
    let (weakest, strongest) = ELO_RANGE;
    let mut options = vec![
        spin("Hash", 16, 1, 1 << 25, |s, n| s.hash_megabytes = n as usize).then(Rebuild::Table),
        declare("Clear Hash", Kind::Button).then(Rebuild::Forget),
        spin("Threads", 1, 1, 1024, |s, n| s.threads = n as usize).then(Rebuild::Threads),
        // Declaring it lets clients send `go ponder`. The engine needs no notice of that.
        check("Ponder", |_, _| {}),
        spin("MultiPV", 1, 1, 256, |s, n| s.multi_pv = n as usize),
        spin("Move Overhead", 10, 0, 10_000, |s, n| {
            s.move_overhead = Duration::from_millis(n as u64)
        }),
        check("UCI_Chess960", |s, on| s.chess960 = on),
        check("UCI_ShowWDL", |s, on| s.show_wdl = on),
        check("Explain", |s, on| s.explain = on),
        check("Explain Without Chat", |s, on| s.mute_chat = on),
        check("UCI_AnalyseMode", |s, on| s.analysing = on),
        spin("Contempt", 0, -100, 100, |s, n| s.contempt = n),
        check("UCI_LimitStrength", |s, on| s.limit_strength = on),
        spin("UCI_Elo", 1500, weakest as i32, strongest as i32, |s, n| s.elo = n as u32).clamped(),
        declare("UCI_Opponent", Kind::Text(|s, text| s.opponent = text.to_owned())),
        check("Match Opponent", |s, on| s.match_opponent = on),
        check("Human Pace", |s, on| s.human_pace = on),
        check("OwnBook", |s, on| s.own_book = on),
        declare("Book File", Kind::Text(|s, text| s.book_file = unquoted(text).to_owned()))
            .then(Rebuild::Book),
        spin("Book Depth", 255, 0, 255, |s, n| s.book_depth = n as u32),
        declare("SyzygyPath", Kind::Text(|s, text| s.syzygy_folders = folders(text)))
            .then(Rebuild::Tablebases),
        spin("SyzygyProbeLimit", 7, 0, 7, |s, n| s.probing.max_pieces = n as usize),
        spin("SyzygyProbeDepth", 1, 1, 100, |s, n| s.probing.min_depth = n),
        declare(
            "Syzygy50MoveRule",
            Kind::Check { default: true, store: |s, on| s.probing.fifty_move_rule = on },
        ),
        declare(LOG_OPTION, Kind::Text(|s, text| s.log_file = unquoted(text).to_owned())),
        declare(
            "Style",
            Kind::Combo { names: STYLES.map(|style| style.name).into(), store: |s, n| s.style = n },
        ),
    ];
    options.extend(Criterion::ALL.map(|criterion| {
        let (default, max) = (Weighting::DEFAULT_PERCENT.into(), Weighting::MAX_PERCENT.into());
        spin(&format!("{} Weight", criterion.title()), default, 0, max, move |s, percent| {
            s.weighting = s.weighting.with(criterion, percent as u16);
        })
    }));
    #[cfg(feature = "spsa")]
    options.extend(crate::search::tunables::ALL.iter().map(|tunable| {
        spin(tunable.name, tunable.default, tunable.min, tunable.max, |_, n| tunable.set(n))
    }));
    options
});

fn declare(name: &str, kind: Kind) -> Declaration {
    Declaration { name: name.to_owned(), kind, rebuild: Rebuild::Nothing, clamps: false }
}

fn check(name: &str, store: fn(&mut Settings, bool)) -> Declaration {
    declare(name, Kind::Check { default: false, store })
}

/// Windows' "Copy as path" adds quotes.
fn unquoted(path: &str) -> &str {
    path.trim().trim_matches('"')
}

/// The folders of a list that is separated as `PATH` is.
fn folders(list: &str) -> Vec<String> {
    let folders = list.split(if cfg!(windows) { ';' } else { ':' }).map(unquoted);
    folders.filter(|folder| !folder.is_empty()).map(str::to_owned).collect()
}

fn spin(
    name: &str,
    default: i32,
    min: i32,
    max: i32,
    store: impl Fn(&mut Settings, i32) + Send + Sync + 'static,
) -> Declaration {
    declare(name, Kind::Spin { default, min, max, store: Box::new(store) })
}

impl Declaration {
    fn then(self, rebuild: Rebuild) -> Declaration {
        Declaration { rebuild, ..self }
    }

    fn clamped(self) -> Declaration {
        Declaration { clamps: true, ..self }
    }
}

impl Settings {
    /// Every option at its declared default.
    pub(super) fn initial() -> Settings {
        let mut settings = Settings::default();
        for option in OPTIONS.iter() {
            match &option.kind {
                Kind::Spin { default, store, .. } => store(&mut settings, *default),
                Kind::Check { default, store } => store(&mut settings, *default),
                _ => {}
            }
        }
        settings
    }

    /// How castling is read and written.
    pub fn castling_mode(&self) -> CastlingMode {
        CastlingMode::from_chess960(self.chess960)
    }

    /// The criteria's weights, in the chosen style.
    pub fn weighting(&self) -> Weighting {
        STYLES[self.style].applied_to(self.weighting)
    }

    /// Where the conversation is to be written, if anywhere.
    pub fn log_file(&self) -> &str {
        &self.log_file
    }

    /// The rating to play at, unless it is full strength.
    pub(super) fn sparring_elo(&self) -> Option<u32> {
        // Such as "GM 2800 human Garry Kasparov" or "none none computer Shredder".
        let opponents = self.opponent.split_whitespace().nth(1).and_then(|word| word.parse().ok());
        let matched = opponents.filter(|&elo| self.match_opponent && elo > 0);
        matched.or(self.limit_strength.then_some(self.elo))
    }

    /// Returns what must be rebuilt, and a notice if the value was clamped to its range.
    pub(super) fn set(
        &mut self,
        name: &str,
        value: &str,
    ) -> Result<(Rebuild, Option<Notice>), OptionError> {
        let option = OPTIONS.iter().find(|option| option.name.eq_ignore_ascii_case(name));
        let option = option.ok_or_else(|| OptionError::Unknown(name.to_owned()))?;
        let (name, value, mut notice) = (option.name.clone(), value.to_owned(), None);
        match option.kind {
            Kind::Check { store, .. } => match value.to_ascii_lowercase().parse() {
                Ok(on) => store(self, on),
                Err(_) => return Err(OptionError::NotTrueOrFalse { name, value }),
            },
            Kind::Spin { min, max, ref store, .. } => match value.parse() {
                Ok(number) if (min..=max).contains(&number) => store(self, number),
                Ok(number) if option.clamps => {
                    let taken = i32::clamp(number, min, max);
                    store(self, taken);
                    notice = Some(Notice::Clamped { name, value, min, max, taken });
                }
                _ => return Err(OptionError::NotInRange { name, value, min, max }),
            },
            Kind::Combo { ref names, store } => {
                match names.iter().position(|known| known.eq_ignore_ascii_case(&value)) {
                    Some(place) => store(self, place),
                    None => {
                        return Err(OptionError::NotAmong { name, value, names: names.join(", ") });
                    }
                }
            }
            Kind::Text(store) => store(self, &value),
            Kind::Button => {}
        }
        Ok((option.rebuild, notice))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_holds_a_word_that_clients_split_on() {
        for word in OPTIONS.iter().flat_map(|option| option.name.split(' ')) {
            let keywords = ["name", "type", "default", "min", "max", "var", "value"];
            assert!(!keywords.contains(&word.to_lowercase().as_str()), "{word}");
        }
    }

    #[test]
    fn a_refused_value_leaves_the_old_one() {
        let mut settings = Settings::initial();
        assert!(matches!(settings.set("multipv", "3"), Ok((Rebuild::Nothing, None))));
        for value in ["0", "257", "many", "", "2.5", "99999999999999999999"] {
            assert!(matches!(settings.set("MultiPV", value), Err(OptionError::NotInRange { .. })));
        }
        assert_eq!(settings.multi_pv, 3);
    }
}
