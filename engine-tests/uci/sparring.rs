//! Limited strength, and the options that go with it.

use std::collections::BTreeSet;

use shakmaty::Chess;

use crate::client::{Client, MATE_IN_ONE, assert_names, field};

fn depth_reached(client: &mut Client) -> i64 {
    client.search("startpos", "depth 6").number("depth")
}

#[test]
fn a_rating_weakens_the_engine_only_when_it_is_switched_on() {
    let mut client = Client::with(&[("UCI_Elo", "1000")]);
    assert_eq!(depth_reached(&mut client), 6);
    client.set("UCI_LimitStrength", "true");
    let played: BTreeSet<String> = (0..30)
        .map(|_| {
            let answer = client.search("startpos", "wtime 600000 btime 600000");
            answer.assert_sound(&Chess::default());
            assert!(answer.number("depth") < 6);
            assert!(answer.scored_lines().all(|line| field(line, "multipv") == "1"));
            answer.best().to_owned()
        })
        .collect();
    assert!(played.len() > 2, "{played:?}");
    assert_eq!(client.search(&format!("fen {MATE_IN_ONE}"), "depth 9").best(), "a1a8");
}

#[test]
fn a_rating_out_of_range_becomes_the_nearest() {
    let mut client = Client::with(&[("UCI_LimitStrength", "true")]);
    assert_names(&client.set("UCI_Elo", "3500"), "set to 2800");
    assert_eq!(depth_reached(&mut client), 5);
    assert_names(&client.set("UCI_Elo", "-5"), "set to 600");
    assert_eq!(depth_reached(&mut client), 1);
}

#[test]
fn the_opponents_rating_counts_when_it_is_known_and_wanted() {
    let mut client = Client::with(&[("UCI_Opponent", "none 900 human A. N. Other")]);
    assert_eq!(depth_reached(&mut client), 6);
    client.set("Match Opponent", "true");
    assert_eq!(depth_reached(&mut client), 2);
    client.set("UCI_AnalyseMode", "true");
    assert_eq!(depth_reached(&mut client), 6);
    client.set("UCI_AnalyseMode", "false");
    assert_names(&client.set("UCI_Opponent", "BOT 3200 computer Strong"), "playing at 2800");
    client.set("UCI_Opponent", "none none computer Engine 2000");
    assert_eq!(depth_reached(&mut client), 6);
}

#[test]
fn a_human_pace_holds_the_move_back_until_it_is_stopped() {
    let mut client = Client::with(&[("UCI_LimitStrength", "true"), ("Human Pace", "true")]);
    client.send("position fen 4k3/pp6/8/8/8/8/PP6/4K3 w - - 0 30\ngo wtime 9000000 btime 9000000");
    client.assert_still_thinking();
    client.send("stop");
    assert_ne!(client.answer().best(), "0000");
}
