//! The page as one file. Its scripts are ES modules, which an import map holds as `data:` addresses,
//! so no bundler is needed and nothing is loaded from elsewhere.

use std::{collections::BTreeMap, sync::LazyLock};

use maud::{DOCTYPE, PreEscaped, html};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde::Serialize;

use super::Settings;

/// The six pieces, each a group named by its role, in a square of 100. Inner lines take `color`.
pub const PIECES: PreEscaped<&str> = PreEscaped(include_str!("../../web/pieces.svg"));

/// Each file of `web/` with its text.
macro_rules! files {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../../web/", $path)))),*]
    };
}

const STYLES: &[(&str, &str)] = files![
    "style/base.css",
    "style/board.css",
    "style/panels.css",
    "style/activity.css",
    "style/layout.css",
    "style/home.css",
    "style/print.css",
];

const MODULES: &[(&str, &str)] = files![
    "activity/controls.js",
    "activity/criteria.js",
    "activity/formula.js",
    "activity/heat.js",
    "activity/pieces.js",
    "app.js",
    "board/board.js",
    "board/draw.js",
    "board/drawings.js",
    "board/moving.js",
    "board/overlay.js",
    "board/pointer.js",
    "board/setup.js",
    "board/spelling.js",
    "core/address.js",
    "core/contents.js",
    "core/dom.js",
    "core/lines.js",
    "core/navigation.js",
    "core/packing.js",
    "core/squares.js",
    "core/state.js",
    "core/tree.js",
    "core/verdicts.js",
    "core/words.js",
    "engine/analysis.js",
    "engine/ask.js",
    "engine/transport.js",
    "engine/worker.js",
    "engine/workers.js",
    "home/backlog.js",
    "home/data.js",
    "home/games.js",
    "home/mine.js",
    "home/pages.js",
    "home/progress.js",
    "home/sources.js",
    "practice/cards.js",
    "practice/panel.js",
    "practice/round.js",
    "quiz/quiz.js",
    "quiz/secrets.js",
    "sites/chess-com.js",
    "sites/fetching.js",
    "sites/lichess.js",
    "sites/request.js",
    "sparring/game.js",
    "sparring/hints.js",
    "sparring/panel.js",
    "store/backup.js",
    "store/library.js",
    "store/merging.js",
    "store/opening.js",
    "store/reviews.js",
    "store/saving.js",
    "store/storage.js",
    "views/advice.js",
    "views/chances.js",
    "views/chart.js",
    "views/facts.js",
    "views/header.js",
    "views/keys.js",
    "views/line.js",
    "views/messages.js",
    "views/moves.js",
    "views/notes.js",
    "views/paper.js",
    "views/profile.js",
    "views/review.js",
    "views/tabs.js",
    "views/verdict.js",
];

/// What would end or change a `data:` address, or need an escape in JSON or HTML.
const UNSAFE_IN_ADDRESS: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'?').add(b'<');

static IMPORT_MAP: LazyLock<String> = LazyLock::new(|| {
    let address = |(path, text): &(&str, &str)| {
        let source = format!("{text}//# sourceURL=web/{path}");
        let source = utf8_percent_encode(&source, UNSAFE_IN_ADDRESS);
        (format!("web/{path}"), format!("data:text/javascript;charset=utf-8,{source}"))
    };
    json(&BTreeMap::from([("imports", BTreeMap::from_iter(MODULES.iter().map(address)))]))
});

/// Where a player may ask the board to fetch games from.
const SITES: &str = "https://lichess.org https://api.chess.com";

/// What stands behind a page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Backing {
    /// Nothing: its answers were made beforehand.
    Report,
    /// The server that it came from.
    Server,
    /// Vivace as WebAssembly, which is among its contents.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Workers,
}

impl Backing {
    /// Has the browser itself hold the page to loading nothing else.
    fn policy(self) -> String {
        let (scripts, connections) = match self {
            Backing::Report => ("", "'none'".to_owned()),
            Backing::Server => ("", format!("'self' {SITES}")),
            Backing::Workers => (" 'wasm-unsafe-eval'; worker-src blob:", SITES.to_owned()),
        };
        format!(
            "default-src 'none'; style-src 'unsafe-inline'; img-src data:; \
             connect-src {connections}; script-src 'unsafe-inline' data:{scripts}"
        )
    }
}

/// A page without its contents, which go between the two parts as JSON.
#[derive(Serialize)]
pub struct Frame {
    before: String,
    after: &'static str,
}

impl Frame {
    pub fn new(settings: &Settings, backing: Backing) -> Frame {
        let before = html! {
            (DOCTYPE)
            (PreEscaped("<html lang=\"en\">"))
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(backing.policy());
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="referrer" content="same-origin";
                link rel="icon" href="data:,";
                title { "Vivace" }
                style { @for (_, text) in STYLES { (PreEscaped(text)) } }
                script type="importmap" { (PreEscaped(&*IMPORT_MAP)) }
                script type="module" { (PreEscaped("import \"web/app.js\";")) }
            }
            (PreEscaped("<body>"))
            svg #sprites aria-hidden="true" { defs { (PIECES) } }
            (PreEscaped(include_str!("../../web/body.html")))
            @if backing != Backing::Report { (PreEscaped(include_str!("../../web/home.html"))) }
            script #settings type="application/json" { (PreEscaped(json(settings))) }
            (PreEscaped("<script id=\"contents\" type=\"application/json\">"))
        };
        Frame { before: before.into_string(), after: "</script></body></html>\n" }
    }

    /// The whole page.
    pub fn around(self, contents: &impl Serialize) -> String {
        self.before + &json(contents) + self.after
    }
}

/// Without a "<", no name or comment can end a script element.
fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is text").replace('<', r"\u003c")
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use super::*;

    #[test]
    fn every_module_and_style_of_the_folder_is_in_the_page() {
        let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("web");
        let paths =
            |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let mut files = Vec::from_iter(
            paths(&web).filter(|path| path.is_dir()).flat_map(|folder| paths(&folder)),
        );
        files.push(web.join("app.js"));
        for file in files {
            assert!(
                MODULES.iter().chain(STYLES).any(|(path, _)| web.join(path) == file),
                "{file:?}"
            );
        }
    }
}
