//! Whatever happens to one game, the others are read whole or named in a message.

use proptest::prelude::*;

use super::*;
use crate::position::testing::seeded;

/// The games differ in their event, and have every kind of token.
fn game(event: &str) -> String {
    let notes = "{a\nb} $1 (1. d4 {c}) ; d\n1...";
    format!("{}\n", clean().replace("Café", event).replace("e4", &format!("e4 {notes}")))
}

/// Inserts, deletes and overwrites bytes, and may cut the end off, with its line end.
fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let tokens = r#"[\[\]{}();%$"\\\n .01xO½♘é#*-]{0,3}|1-0|\n\n|\[Event "x"\]"#;
    let insert =
        prop_oneof![tokens.prop_map(String::into_bytes), prop::collection::vec(any::<u8>(), 1..4)];
    let edit = (any::<prop::sample::Index>(), prop_oneof![0..3_usize, 0..60_usize], insert);
    let cut = prop::option::of(any::<prop::sample::Index>());
    (prop::collection::vec(edit, 0..5), cut).prop_map(|(edits, cut)| {
        let mut bytes = game("damaged").into_bytes();
        for (at, length, insert) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..(at + length).min(bytes.len()), insert);
        }
        bytes.truncate(cut.map_or(usize::MAX, |cut| cut.index(bytes.len() + 1)));
        bytes
    })
}

proptest! {
    #![proptest_config(seeded(5_000))]

    #[test]
    fn a_damaged_game_takes_no_other_with_it(damaged in damaged()) {
        let file = [game("first").as_bytes(), &damaged, game("third").as_bytes(), game("fourth").as_bytes()].concat();
        let mut games = Games::new(&file[..], UTF_8);
        let read: Vec<_> = std::iter::from_fn(|| Some(games.next_game().unwrap()?.play())).collect();
        for event in ["first", "third", "fourth"] {
            let whole = &records(game(event))[0];
            let is_there = read.iter().any(|game| match game {
                Ok(record) => {
                    let has_tag = |(name, value): &(String, String)| record.header.get(name) == value;
                    // Stray text between the games is kept as a comment of one of them.
                    let mut main_line = record.main_line.clone();
                    let beside_damage = if event == "first" { main_line.len() - 1 } else { 0 };
                    if event != "fourth" {
                        main_line[beside_damage].notes.comment.clear();
                    }
                    main_line == whole.main_line && whole.header.tags.iter().all(has_tag)
                }
                Err(failure) => failure.header.get("Event") == event,
            });
            prop_assert!(is_there, "{event} is lost after {:?}", damaged.escape_ascii().to_string());
        }
    }
}
