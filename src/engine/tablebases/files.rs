//! Reads any number of tables through a few open files. Mapping them into memory would need none,
//! but the engine would die when a file is replaced or a drive goes away.

use std::{
    collections::VecDeque,
    io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use shakmaty_syzygy::filesystem::{Filesystem, OsFilesystem, RandomAccessFile, ReadHint};

const MOST_OPEN: usize = 16;

type OpenFile = (Arc<Path>, Arc<dyn RandomAccessFile>);

/// The open files, the oldest first.
#[derive(Clone, Default)]
pub struct FewOpenFiles(Arc<Mutex<VecDeque<OpenFile>>>);

impl FewOpenFiles {
    fn lend(&self, path: &Arc<Path>) -> io::Result<Arc<dyn RandomAccessFile>> {
        let mut open = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, file)) = open.iter().find(|(known, _)| Arc::ptr_eq(known, path)) {
            return Ok(Arc::clone(file));
        }
        if open.len() == MOST_OPEN {
            open.pop_front();
        }
        let file: Arc<dyn RandomAccessFile> = OsFilesystem::new().open(path)?.into();
        open.push_back((Arc::clone(path), Arc::clone(&file)));
        Ok(file)
    }
}

impl Filesystem for FewOpenFiles {
    fn regular_file_size(&self, path: &Path) -> io::Result<u64> {
        OsFilesystem::new().regular_file_size(path)
    }

    fn read_dir(&self, path: &Path) -> io::Result<Vec<PathBuf>> {
        OsFilesystem::new().read_dir(path)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn RandomAccessFile>> {
        Ok(Box::new(TableFile { path: path.into(), files: self.clone() }))
    }
}

struct TableFile {
    path: Arc<Path>,
    files: FewOpenFiles,
}

impl RandomAccessFile for TableFile {
    fn read_at(&self, buffer: &mut [u8], offset: u64, hint: ReadHint) -> io::Result<usize> {
        self.files.lend(&self.path)?.read_at(buffer, offset, hint)
    }
}
