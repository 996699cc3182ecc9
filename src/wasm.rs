//! Vivace as a WebAssembly module, which `web/engine/worker.js` runs.
//!
//! An export that takes a text is given its length in bytes, and fetches it with `copy_text`.
//! Whatever it has to say goes to `reply`, as lines of JSON.

use std::{panic, sync::Arc};

use crate::{
    ask::{self, Asker},
    engine::bench,
    explain::Cancellation,
    page::{
        html::{Backing, Frame},
        moves::read_start,
    },
    search::StandaloneSearch,
};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    fn copy_text(to: *mut u8);
    safe fn reply(line: *const u8, length: usize);
    /// Throws an error with this text.
    safe fn fail(cause: *const u8, length: usize);
}

fn take_text(length: usize) -> String {
    let mut bytes = vec![0; length];
    // SAFETY: the host writes as many bytes as it has said that there are.
    unsafe { copy_text(bytes.as_mut_ptr()) };
    String::from_utf8(bytes).expect("the host writes UTF-8")
}

fn tell(line: String) {
    reply(line.as_ptr(), line.len());
}

/// Answers a request of the page's.
#[unsafe(no_mangle)]
extern "C" fn answer(length: usize) {
    // A panic ends the module, so this is its only chance to say why.
    panic::set_hook(Box::new(|panic| {
        let cause = format!("Vivace has a bug: it {panic}");
        fail(cause.as_ptr(), cause.len());
    }));
    // A running module hears nothing, so the page cancels a question by ending its worker.
    let asker = Asker { on_reply: &tell, cancellation: &Cancellation::default() };
    tell(ask::ask(&take_text(length), &asker));
}

/// Replies with the page that `scripts/build-web` puts this module into.
#[unsafe(no_mangle)]
extern "C" fn frame() {
    let frame = Frame::new(&ask::settings(), Backing::Workers);
    tell(serde_json::to_string(&frame).expect("every key is text"));
}

/// The nodes of `vivace bench`.
#[unsafe(no_mangle)]
extern "C" fn bench() -> u64 {
    bench::bench_with(&mut standalone_search(), bench::BENCH_DEPTH).nodes
}

/// The plies of the longest line in a search of a FEN. A browser sets the size of its own stack, so
/// only a test there can show that it is enough.
#[unsafe(no_mangle)]
extern "C" fn selective_depth(length: usize, depth: u32) -> u32 {
    let game = read_start(&take_text(length)).expect("the test's FEN is legal");
    standalone_search().search_to(&game, depth).best().selective_depth
}

fn standalone_search() -> StandaloneSearch {
    StandaloneSearch::new(bench::HASH_MEGABYTES, Arc::default()).expect("there is memory")
}
