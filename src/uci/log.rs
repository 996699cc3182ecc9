//! A copy of the conversation, for `Debug Log File`.

use std::{
    fs::File,
    io::Write,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use crate::util::text;

static LOG: Mutex<Option<(File, Instant)>> = Mutex::new(None);

fn log() -> MutexGuard<'static, Option<(File, Instant)>> {
    LOG.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Adds to the file at `path` from now on, or to none if that is empty.
pub fn open(path: &str) -> Result<(), String> {
    *log() = None;
    if path.is_empty() {
        return Ok(());
    }
    let refusal = |cause| format!("keeping no log: cannot write to Debug Log File {path}: {cause}");
    // Opening a pipe would wait for its reader.
    if std::fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return Err(refusal("it is not a file".to_owned()));
    }
    let file = File::options().create(true).append(true).open(path);
    *log() = Some((file.map_err(|cause| refusal(cause.to_string()))?, Instant::now()));
    Ok(())
}

/// Writes each line after the seconds so far and the arrow. A full disk ends the log, not the game.
pub fn write(arrow: &str, lines: &str) {
    let mut log = log();
    let Some((file, opened)) = log.as_mut() else { return };
    let seconds = opened.elapsed().as_secs_f64();
    let stamped: String =
        lines.lines().map(|line| format!("{seconds:9.3} {arrow} {line}\n")).collect();
    if let Err(cause) = file.write_all(stamped.as_bytes()) {
        text::warn(format_args!("the Debug Log File ends here: {cause}"));
        *log = None;
    }
}
