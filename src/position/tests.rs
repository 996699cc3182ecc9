use std::collections::HashSet;

use proptest::prelude::*;
use shakmaty::{CastlingMode, EnPassantMode, Position as _, zobrist::Zobrist64};

use super::{
    testing::{position, random_game, seeded},
    *,
};

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn moves_and_keys_agree_with_shakmaty(seed: u64) {
        let game = random_game(seed);
        let mut chess = game[0].0.to_chess();
        for (position, played) in game {
            let theirs = chess.legal_moves();
            let ours = position.legal_moves();
            prop_assert_eq!(ours.len(), theirs.len());
            prop_assert!(theirs.iter().all(|&mv| ours.contains(&mv.into())));
            prop_assert_eq!(position.key(), chess.zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0);
            prop_assert_eq!(position.checkers, chess.checkers());
            prop_assert_eq!(position, Position::try_from(&chess).unwrap());
            chess.play_unchecked(*theirs.iter().find(|&&mv| played == mv.into()).unwrap());
        }
    }

    #[test]
    fn the_first_stage_holds_exactly_the_noisy_moves(seed: u64) {
        for (position, _) in random_game(seed) {
            let (mut noisy, mut quiet) = (MoveList::new(), MoveList::new());
            position.add_noisy_moves(&mut noisy);
            position.add_quiet_moves(&mut quiet);
            prop_assert!(noisy.iter().all(|mv| mv.is_noisy()));
            prop_assert!(!quiet.iter().any(|mv| mv.is_noisy()));
        }
    }

    #[test]
    fn knowing_the_enemy_attacks_changes_no_quiet_move(seed: u64) {
        for (position, _) in random_game(seed) {
            let attacks = shakmaty::Role::ALL.map(|role| position.attacks_of(!position.turn(), role));
            let (mut plain, mut knowing) = (MoveList::new(), MoveList::new());
            position.add_quiet_moves(&mut plain);
            position.add_quiet_moves_knowing(attacks.into_iter().reduce(|a, b| a | b), &mut knowing);
            prop_assert_eq!(plain, knowing);
        }
    }

    #[test]
    fn a_set_of_pieces_attacks_what_each_of_them_does(pieces: [u64; 2], others: [u64; 2]) {
        let [pieces, others] = [pieces, others].map(|[a, b]| Bitboard(a & b));
        let occupied = pieces | others;
        let each = |role| {
            let attacks = pieces.into_iter().map(|square| geometry::piece_attacks(role, square, occupied));
            attacks.fold(Bitboard::EMPTY, |all, one| all | one)
        };
        prop_assert_eq!(geometry::slider_attacks([pieces; 2], occupied), [Role::Bishop, Role::Rook].map(each));
        prop_assert_eq!(geometry::knight_attacks(pieces), each(Role::Knight));
        prop_assert_eq!(geometry::king_attacks(pieces), each(Role::King));
    }

    #[test]
    fn a_check_is_known_before_the_move_is_played(seed: u64) {
        for (position, _) in random_game(seed) {
            let plain = |mv: &Move| !mv.is_castle() && mv.victim_square() == mv.to();
            for mv in position.legal_moves().into_iter().filter(plain) {
                prop_assert_eq!(position.gives_check(mv), position.after(mv).in_check());
            }
        }
    }

    #[test]
    fn of_all_bit_patterns_only_the_legal_moves_are_valid(seed: u64) {
        for (position, _) in random_game(seed).into_iter().step_by(30) {
            let valid: HashSet<_> =
                (0..=u16::MAX).map(Move::from_bits).filter(|&mv| position.is_legal(mv)).collect();
            prop_assert_eq!(valid, position.legal_moves().into_iter().collect());
        }
    }
}

#[test]
fn perft_of_the_starting_position() {
    assert_eq!(perft(&Position::default(), 4), 197_281);
}

#[test]
fn exchanges_win_exactly_what_a_player_would_count() {
    for (fen, text, gain) in [
        ("4k3/8/8/3p4/4P3/8/8/4K3 w - -", "e4d5", 100),
        ("4k3/8/2p5/3p4/4P3/8/8/4K3 w - -", "e4d5", 0),
        ("4k3/8/2p5/3p4/8/8/3R4/3RK3 w - -", "d2d5", -300),
        ("3rk3/8/8/3p4/8/8/3R4/3RK3 w - -", "d2d5", 100),
        ("3rk3/3r4/8/3p4/8/8/3R4/3RK3 w - -", "d2d5", -400),
        ("8/8/4k3/3p4/8/8/3R4/3RK3 w - -", "d2d5", 100),
        ("8/8/4k3/3p4/8/8/3R4/4K3 w - -", "d2d5", -400),
        ("4k3/4n3/8/3p4/8/8/3Q4/K3R3 w - -", "d2d5", 100),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", 100),
        ("r3k3/1P6/8/8/8/8/8/4K3 w - -", "b7b8q", -100),
        ("4k3/8/2p5/8/8/2N5/8/4K3 w - -", "c3d5", -325),
    ] {
        let position = position(fen);
        let mv = position.parse_move(text).unwrap();
        assert!(position.see_at_least(mv, gain), "{fen}");
        assert!(!position.see_at_least(mv, gain + 1), "{fen}");
    }
}

#[test]
fn fens_from_editors_and_epd_lines_are_read() {
    for (text, clean) in [
        ("4k3/8/8/8/8/8/8/R3K3 w KQkq e6 0 0", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"),
        (" 4k3/8/8/8/8/8/8/R3K3  b\t- - 7 ", "4k3/8/8/8/8/8/8/R3K3 b - - 7 1"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - bm Ra8+; id \"x\";", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 3 9 ;D1 15", "4k3/8/8/8/8/8/8/R3K3 w - - 3 9"),
    ] {
        let game = Game::from_fen(text, CastlingMode::Standard).unwrap();
        assert_eq!(game.to_fen().to_string(), clean);
    }
}

#[test]
fn a_refused_fen_names_its_cause() {
    for (text, cause) in [
        ("", "empty"),
        ("4k3/8/8/8/8/8/8/R7 w - -", "no king"),
        ("4k3/8/8/8/8/8/8/K3R3 w - -", "in check"),
        ("P3k3/8/8/8/8/8/8/K7 w - -", "pawn"),
        ("4k3/8/8/8/8/8/8/K7 w - - -3 1", "clock -3"),
        ("4k3/8/8/8/8/PPPPPPPP/PPPPPPPP/RNBQKBNR w - -", "24 pieces"),
    ] {
        let error = Position::from_fen(text, CastlingMode::Standard).unwrap_err();
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}
