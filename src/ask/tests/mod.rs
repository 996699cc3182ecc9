//! The requests, asked as the page asks them.

mod saving;

use std::sync::Mutex;

use base64::prelude::{BASE64_STANDARD, Engine};
use encoding_rs::WINDOWS_1251;
use serde_json::{Value, json};

use super::{Asker, ask};
use crate::{explain::Cancellation, search::STACK_BYTES};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/// White threatens mate on f7.
const SCHOLARS: &str = "e2e4 e7e5 d1h5 b8c6 f1c4";

/// Every reply in turn. With `is_impatient`, the question is cancelled at the first.
fn replies(request: &str, is_impatient: bool) -> Vec<Value> {
    let (heard, cancellation) = (Mutex::new(Vec::new()), Cancellation::default());
    let on_reply = |reply: String| {
        heard.lock().unwrap().push(serde_json::from_str(&reply).unwrap());
        if is_impatient {
            cancellation.cancel();
        }
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).stack_size(STACK_BYTES).build();
    let asker = Asker { on_reply: &on_reply, cancellation: &cancellation };
    on_reply(pool.unwrap().install(|| ask(request, &asker)));
    heard.into_inner().unwrap()
}

#[track_caller]
fn answer(request: Value) -> Value {
    let last = replies(&request.to_string(), false).pop().unwrap();
    last.get("answer").unwrap_or_else(|| panic!("{last}")).clone()
}

fn place(moves: &str) -> Value {
    json!({"start": START, "moves": Vec::from_iter(moves.split_whitespace())})
}

fn read(text: &str) -> Value {
    answer(json!({"read": {"text": text}}))
}

fn tree(text: &str) -> Value {
    read(text)["games"][0]["tree"].clone()
}

fn kinds(replies: &[Value]) -> Vec<&str> {
    let mut kinds =
        Vec::from_iter(replies.iter().flat_map(|reply| reply.as_object().unwrap().keys()));
    kinds.dedup();
    kinds.into_iter().map(String::as_str).collect()
}

#[test]
fn a_move_is_judged_twice_and_alike_each_time_that_it_is_asked() {
    let request = json!({"judge": place(&format!("{SCHOLARS} g8f6"))}).to_string();
    let heard = replies(&request, false);
    assert_eq!(kinds(&heard), ["draft", "answer"]);
    for step in [&heard[0]["draft"], &heard[1]["answer"]] {
        assert_eq!(step["score"]["standing"], "White mates in 1");
        let habit = json!({"name": "threats", "words": "overlooks threats"});
        assert_eq!(
            step["judgement"]["fault"],
            json!({"name": "blunder", "glyph": "??", "cost": "allows mate", "habit": habit})
        );
        assert_eq!(step["judgement"]["refutation"][0]["move"]["san"], "Qxf7#");
    }
    assert_eq!(replies(&request, false), heard);
}

#[test]
fn a_fault_in_a_lost_game_is_told_by_what_it_allows() {
    let lost = json!({"start": "6k1/5ppp/8/1r6/8/Q7/Q4PPP/6K1 b - - 0 1", "moves": ["b5b6"]});
    let cost = answer(json!({"judge": lost}))["judgement"]["fault"]["cost"].clone();
    assert!(cost.as_str().unwrap().ends_with(" mate"), "{cost}");
}

#[test]
fn a_review_tells_its_progress_and_comes_before_its_questions() {
    let heard = replies(&json!({"review": tree("e4 e5 Qh5 Nc6 Bc4 Nf6")}).to_string(), false);
    assert_eq!(kinds(&heard), ["progress", "draft", "answer"]);
    let [.., draft, whole] = &heard[..] else { unreachable!() };
    assert_eq!(heard.len() - 2, whole["answer"]["steps"].as_array().unwrap().len());
    let blunder = |review: &Value| review["steps"][6]["judgement"].clone();
    assert_eq!(blunder(&draft["draft"])["reason"], blunder(&whole["answer"])["reason"]);
    assert!(blunder(&whole["answer"])["question"].is_object());
    assert!(whole["answer"]["players"]["black"]["lessons"].as_array().unwrap().contains(&6.into()));
}

#[test]
fn nothing_that_a_cancelled_search_has_found_is_told() {
    let steinitz = tree(include_str!("../../../docs/images/steinitz.pgn"));
    for (request, first) in [
        (json!({"review": steinitz}), "progress"),
        (json!({"judge": place(SCHOLARS)}), "draft"),
        (json!({"candidates": place(SCHOLARS)}), "draft"),
    ] {
        assert_eq!(kinds(&replies(&request.to_string(), true)), [first, "error"]);
    }
}

#[test]
fn a_request_brings_the_past_that_makes_a_repetition() {
    let there_and_back = "g1f3 g8f6 f3g1 f6g8 ";
    let outcome = |times| {
        answer(json!({"position": place(&there_and_back.repeat(times))}))["outcome"].clone()
    };
    assert_eq!(outcome(1), Value::Null);
    assert_eq!(outcome(2), json!({"cause": "threefold repetition", "result": "1/2-1/2"}));
}

#[test]
fn a_legal_move_says_all_that_it_does() {
    let legal =
        answer(json!({"legal": {"start": "4k3/8/8/8/8/8/8/1R3KR1 w GB - 0 1", "moves": []}}));
    let castling = legal.as_array().unwrap().iter().find(|mv| mv["san"] == "O-O-O").unwrap();
    assert_eq!([&castling["from"], &castling["to"], &castling["rook"]], [5, 2, 1]);
    assert_eq!(castling["fen"], "4k3/8/8/8/8/8/8/2KR2R1 b - - 1 1");
}

#[test]
fn a_position_has_its_best_moves_its_threat_and_a_hint() {
    let candidates = answer(json!({"candidates": place(SCHOLARS)}));
    let chances = |place: usize| candidates[place]["score"]["chances"].as_f64().unwrap();
    assert!(candidates.as_array().unwrap().len() == 3 && chances(0) <= chances(2), "{candidates}");

    let threat = &answer(json!({"outlook": place(SCHOLARS)}))["threat"];
    assert_eq!(
        [&threat["line"][0]["move"]["san"], &threat["line"][1]["move"]["san"]],
        ["--", "Qxf7#"]
    );
    assert_eq!(answer(json!({"hint": place(&format!("{SCHOLARS} g8f6"))}))["best"]["san"], "Qxf7#");
}

#[test]
fn a_sparring_move_follows_its_seed() {
    let spar = |seed: u64| answer(json!({"spar": {"place": place(""), "elo": 600, "seed": seed}}));
    assert_eq!(spar(1), spar(1));
    assert!((2..10).any(|seed| spar(seed) != spar(1)));
}

#[test]
fn a_file_is_read_in_its_encoding_and_faces_the_player_of_all_its_games() {
    let games = "[White \"Карпов, Анатолий\"][Black \"Корчной\"] 1. e4 *\n\n1. e5 *\n\n\
        [White \"Ботвинник\"][Black \"Карпов, Анатолий\"] 1. d4 *";
    let found =
        answer(json!({"read": {"base64": BASE64_STANDARD.encode(WINDOWS_1251.encode(games).0)}}));
    assert_eq!(found["games"][0]["title"], "Карпов, Анатолий – Корчной");
    assert_eq!([&found["games"][0]["side"], &found["games"][1]["side"]], ["white", "black"]);
    assert!(found["failures"][0].as_str().unwrap().contains("e5 is illegal"));
    assert_eq!(read(games)["games"][1]["id"], found["games"][1]["id"]);
    assert_ne!(found["games"][0]["id"], found["games"][1]["id"]);
}

#[test]
fn a_request_that_cannot_be_answered_is_told_why() {
    let nodes = |nodes: Value| json!({"positions": {"tags": [], "start": START, "nodes": nodes}});
    let mated = place(&format!("{SCHOLARS} g8f6 h5f7"));
    for (request, cause) in [
        (json!({"guess": {}}), "unknown variant `guess`"),
        (json!({"legal": {"start": START}}), "missing field `moves`"),
        (json!({"legal": place("e2e5")}), "e2e5 is not a legal move"),
        (json!({"legal": place("e2e4 f7f6 d1h5 0000")}), "0000 is not a legal move"),
        (json!({"judge": {"start": "8/8/8/8/8/8/8/8 w", "moves": []}}), "illegal position"),
        (json!({"hint": mated}), "the game is over"),
        (json!({"spar": {"place": mated, "elo": 1500, "seed": 1}}), "the game is over"),
        (nodes(json!([])), "no first position"),
        (nodes(json!([{}, {"parent": 1, "uci": "e2e4"}])), "before its parent"),
        (json!({"read": {"text": "A shopping list"}}), "no game"),
        (json!({"read": {"base64": "?"}}), "base64"),
        (json!({"read": {"base64": BASE64_STANDARD.encode(b"PK\x03\x04")}}), "zip archive"),
    ] {
        let error = replies(&request.to_string(), false).pop().unwrap()["error"].to_string();
        assert!(error.contains(cause), "{request}: {error}");
    }
}
