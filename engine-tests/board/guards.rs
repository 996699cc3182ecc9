//! The server answers only its own page, and a bad request costs it nothing.

use std::{
    io::{BufRead, BufReader},
    net::Shutdown,
};

use serde_json::json;

use super::{Board, LEGAL, response};

#[track_caller]
fn assert_refused(response: &str, status: u16, cause: &str) {
    assert!(response.starts_with(&format!("HTTP/1.1 {status} ")), "{response}");
    assert!(response.contains(cause) && !response.contains("answer\""), "{response}");
}

#[test]
fn a_request_needs_the_token_and_must_come_from_the_page() {
    let board = Board::start(&[]);
    let (host, query) = (format!("Host: {}\r\n", board.host), &board.query);
    let origin = format!("Origin: http://{}", board.host);
    for request in [board.head("GET", "/", 0), board.question(LEGAL)] {
        for (part, other, cause) in [
            (&**query, "", "printed when it last started"),
            (query, &query[..query.len() - 1], "printed when it last started"),
            (query, &format!("?token={:032}", 0), "printed when it last started"),
            (&host, "Host: elsewhere.invalid\r\n", "only its own page"),
            (&host, "", "only its own page"),
            (&origin, "Origin: http://elsewhere.invalid", "only its own page"),
            (&origin, &format!("{origin}.elsewhere.invalid"), "only its own page"),
            (&origin, "Origin: null", "only its own page"),
        ] {
            assert_refused(&board.send(request.replace(part, other)), 403, cause);
        }
    }
    board.assert_answers();
}

#[test]
fn it_serves_the_page_and_no_file() {
    let board = Board::start(&[]);
    let page = board.send(board.head("GET", "/", 0));
    assert!(page.contains("x-frame-options: DENY") && page.contains("connect-src 'self'"));
    assert!(!page.contains(&board.query[1..]) && !page.contains("access-control"));
    for (method, path) in
        [("GET", "/Cargo.toml"), ("GET", "/web/../Cargo.toml"), ("GET", "/ask"), ("PUT", "/")]
    {
        assert_refused(&board.send(board.head(method, path, 0)), 404, "only its board");
    }
}

#[test]
fn a_request_that_is_too_large_or_malformed_is_told_so() {
    let board = Board::start(&[]);
    assert_refused(&board.send(board.head("POST", "/ask", 1 << 30)), 413, "at most 32 MiB");
    let not_text = [board.head("POST", "/ask", 1).as_bytes(), &[0xff]].concat();
    assert_refused(&board.send(not_text), 400, "UTF-8");
    assert_refused(&board.send("Hello\r\n\r\n"), 400, "");
    for request in ["", "{", &"[".repeat(1000), r#"{"legal": 1}"#] {
        assert!(
            board.send(board.question(request)).contains(r#"{"error":"cannot read the request"#)
        );
    }
    board.assert_answers();
}

#[test]
fn a_request_that_never_ends_is_dropped_and_holds_up_no_other() {
    let board = Board::start(&[]);
    let [cut_off, stalled] = [(); 2].map(|()| board.connect(board.head("POST", "/ask", 100) + "{"));
    let headless = board.connect("GET / HT");
    cut_off.shutdown(Shutdown::Write).unwrap();
    board.assert_answers();
    assert_refused(&response(cut_off), 400, "cut off");
    assert_refused(&response(stalled), 408, "never ended");
    assert_eq!(response(headless), "");
}

#[test]
fn a_question_that_is_hung_up_on_makes_way() {
    let board = Board::start(&[]);
    let moves = ["g1f3", "g8f6", "f3g1", "f6g8"].into_iter().cycle().take(2_000);
    let nodes = moves.enumerate().map(|(parent, uci)| json!({"parent": parent, "uci": uci}));
    let nodes = Vec::from_iter([json!({})].into_iter().chain(nodes));
    let review = json!({"review": {"tags": [], "start": "startpos", "nodes": nodes}}).to_string();
    // So many take every place, and would hold them for longer than the test waits.
    for _ in 0..8 {
        let mut replies = BufReader::new(board.connect(board.question(&review))).lines();
        assert!(replies.any(|line| line.unwrap().contains("progress")));
    }
    board.assert_answers();
}
