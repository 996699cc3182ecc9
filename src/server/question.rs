//! One question: answered on threads of its own, and cancelled when nobody listens any more.

use std::{
    convert::Infallible,
    num::NonZero,
    panic::{self, AssertUnwindSafe},
    pin::Pin,
    task::{Context, Poll},
    thread,
};

use hyper::body::{Body, Bytes, Frame};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use crate::{
    ask::{Asker, ask, refusal},
    explain::Cancellation,
    search::STACK_BYTES,
};

/// Each thread sets up a search of its own, which more of them would not repay.
const MOST_THREADS: usize = 8;

/// The replies to a question, a line each. hyper drops this when the browser hangs up.
pub(super) struct Replies {
    lines: UnboundedReceiver<String>,
    cancellation: Cancellation,
}

pub(super) fn start(request: String) -> Replies {
    let (sender, lines) = unbounded_channel();
    let replies = Replies { lines, cancellation: Cancellation::default() };
    let cancellation = replies.cancellation.clone();
    tokio::task::spawn_blocking(move || {
        let on_reply = |reply: String| drop(sender.send(reply + "\n"));
        on_reply(answer(&request, &Asker { on_reply: &on_reply, cancellation: &cancellation }));
    });
    replies
}

/// A pool for each question, so that a move is never queued behind the review of a game.
fn answer(request: &str, asker: &Asker) -> String {
    let threads = thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS);
    match rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build() {
        Ok(pool) => panic::catch_unwind(AssertUnwindSafe(|| pool.install(|| ask(request, asker))))
            .unwrap_or_else(|_| refusal("the search failed through a bug in Vivace")),
        Err(error) => refusal(&format!("cannot start a search: {error}")),
    }
}

impl Body for Replies {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        self.lines.poll_recv(context).map(|line| line.map(|line| Ok(Frame::data(line.into()))))
    }
}

impl Drop for Replies {
    fn drop(&mut self) {
        self.cancellation.cancel();
    }
}
