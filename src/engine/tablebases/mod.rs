//! Syzygy tablebases: finding the files, and looking positions up.

mod files;
mod root;

use std::{
    cell::Cell,
    collections::HashSet,
    ffi::OsStr,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use shakmaty::Chess;
use shakmaty_syzygy::{ProbeError, SyzygyError};

use crate::{
    position::Position,
    search::{Tablebase, Wdl},
};
use files::FewOpenFiles;

const WDL_EXTENSION: &str = "rtbw";
const DTZ_EXTENSION: &str = "rtbz";

/// What the user is told about the files.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum TablebaseNotice {
    #[error("SyzygyPath: skipping {}: {cause}", path.display())]
    Skipped { path: PathBuf, cause: String },
    #[error(
        "found {wdl} win/draw/loss and {dtz} distance-to-zero tables, of up to {pieces} pieces"
    )]
    Found { wdl: usize, dtz: usize, pieces: usize },
    #[error("SyzygyPath: playing on without a table that cannot be read: {0}")]
    Damaged(String),
}

/// The options that bear on a search's use of the tables.
#[derive(Clone, Copy, Debug, Default)]
pub struct Probing {
    pub max_pieces: usize,
    /// The largest tables are read only with this many plies left to search.
    pub min_depth: i32,
    /// Whether a win that takes too long counts as a draw.
    pub fifty_move_rule: bool,
}

/// The tables in the folders of `SyzygyPath`.
#[derive(Default)]
pub struct Tablebases {
    files: Arc<Files>,
    damage_told: Cell<usize>,
}

struct Files {
    tables: shakmaty_syzygy::Tablebase<Chess>,
    /// Why each table that could not be read failed.
    damage: Mutex<Vec<String>>,
}

impl Default for Files {
    fn default() -> Files {
        let tables = shakmaty_syzygy::Tablebase::with_filesystem(Arc::<FewOpenFiles>::default());
        Files { tables, damage: Mutex::default() }
    }
}

/// The tables as one search may use them.
pub struct Tables {
    files: Arc<Files>,
    probing: Probing,
}

impl Tablebases {
    /// Lists the tables in `folders`. A table is read when it is first needed, and from
    /// the first folder that has it.
    pub fn open(folders: &[String], tell: impl Fn(TablebaseNotice)) -> Tablebases {
        let skip = |path: &Path, cause| tell(TablebaseNotice::Skipped { path: path.into(), cause });
        let (mut files, mut names) = (Files::default(), HashSet::new());
        for folder in folders.iter().map(Path::new) {
            let paths = tables_in(folder).inspect_err(|cause| skip(folder, cause.to_string()));
            for path in paths.unwrap_or_default() {
                let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
                if !names.contains(&name) {
                    match files.tables.add_file(&path) {
                        Ok(()) => names.extend([name]),
                        Err(error) => skip(&path, fault_of_file(&error)),
                    }
                }
            }
        }
        if !names.is_empty() {
            let wdl = names.iter().filter(|name| name.ends_with(WDL_EXTENSION)).count();
            let (dtz, pieces) = (names.len() - wdl, files.tables.max_pieces());
            tell(TablebaseNotice::Found { wdl, dtz, pieces });
        }
        Tablebases { files: Arc::new(files), damage_told: Cell::new(0) }
    }

    /// The tables that may be used, if there are any.
    pub fn for_search(&self, mut probing: Probing) -> Option<Tables> {
        probing.max_pieces = probing.max_pieces.min(self.files.tables.max_pieces());
        (probing.max_pieces > 0).then(|| Tables { files: Arc::clone(&self.files), probing })
    }

    /// Why tables could not be read, since this was last asked.
    pub fn new_damage(&self) -> Vec<TablebaseNotice> {
        let damage = self.files.damage.lock().unwrap_or_else(PoisonError::into_inner);
        damage[self.damage_told.replace(damage.len())..]
            .iter()
            .cloned()
            .map(TablebaseNotice::Damaged)
            .collect()
    }
}

fn tables_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = folder.read_dir()?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        let extension = path.extension().and_then(OsStr::to_str).unwrap_or_default();
        [WDL_EXTENSION, DTZ_EXTENSION].iter().any(|known| known.eq_ignore_ascii_case(extension))
    });
    if paths.is_empty() {
        return Err(io::Error::other("the folder has no .rtbw or .rtbz files"));
    }
    paths.sort();
    Ok(paths)
}

fn fault_of_file(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::InvalidData => "the file is cut short or damaged".to_owned(),
        ErrorKind::InvalidInput => "a table is a file with a name like KRvKN.rtbw".to_owned(),
        _ => error.to_string(),
    }
}

impl Tables {
    /// The answer to a probe, if there is one. A missing table is normal, and a damaged one noted.
    fn ask<T>(
        &self,
        position: &Position,
        probe: impl Fn(&shakmaty_syzygy::Tablebase<Chess>, &Chess) -> Result<T, SyzygyError>,
    ) -> Option<T> {
        let answer = probe(&self.files.tables, &position.to_chess());
        if let Err(SyzygyError::ProbeFailed { metric, material, error }) = &answer {
            let cause = match &**error {
                ProbeError::Read { error } => format!("{material} ({metric}): {error}"),
                _ => format!("{material} ({metric}) is cut short or damaged"),
            };
            let mut damage = self.files.damage.lock().unwrap_or_else(PoisonError::into_inner);
            if !damage.contains(&cause) {
                damage.push(cause);
            }
        }
        answer.ok()
    }

    fn wdl_after_zeroing(&self, position: &Position) -> Option<shakmaty_syzygy::Wdl> {
        use shakmaty_syzygy::Wdl::*;
        Some(match self.ask(position, shakmaty_syzygy::Tablebase::probe_wdl_after_zeroing)? {
            CursedWin if !self.probing.fifty_move_rule => Win,
            BlessedLoss if !self.probing.fifty_move_rule => Loss,
            result => result,
        })
    }
}

impl Tablebase for Tables {
    fn max_pieces(&self) -> usize {
        self.probing.max_pieces
    }

    fn probe(&self, position: &Position, depth: i32) -> Option<Wdl> {
        if depth < self.probing.min_depth && position.occupied().count() == self.max_pieces() {
            return None;
        }
        Some(match self.wdl_after_zeroing(position)? {
            shakmaty_syzygy::Wdl::Win => Wdl::Win,
            shakmaty_syzygy::Wdl::Loss => Wdl::Loss,
            _ => Wdl::Draw,
        })
    }
}
