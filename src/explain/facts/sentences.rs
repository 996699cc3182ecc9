//! The sentence for each kind of fact. What it says of the board comes from the terms, and only its
//! praise or blame from their weights.

use super::*;
use crate::fitness::params::{Term, axes::*, tables::*};

/// A detail worth fewer centipawns than this is not put in words.
const NOTABLE: f64 = 5.0;
/// A king is near a square up to this many steps from it, and far from this many on.
const NEAR: usize = 2;
const FAR: usize = 4;

pub(super) fn describe(group: &Group, position: &Position) -> String {
    let piece = group.subject.map_or_else(String::new, |square| piece_on(square, position));
    Writer { group, position, us: side_name(group.side), piece, chief: group.items[0] }.sentence()
}

pub(super) fn piece_on(square: Square, position: &Position) -> String {
    let Some(piece) = position.piece_at(square) else { return square.to_string() };
    format!("{}'s {} on {square}", side_name(piece.color), role_name(piece.role))
}

struct Writer<'a> {
    group: &'a Group,
    position: &'a Position,
    us: &'static str,
    /// The subject, in words.
    piece: String,
    /// The item that does most toward the sum.
    chief: Item,
}

impl Writer<'_> {
    fn sentence(&self) -> String {
        let Writer { us, piece, chief: Item { term, .. }, .. } = self;
        let (squares, is_good) = (list(self.group.squares()), self.group.is_good());
        let labels = || list(self.group.leading().map(|item| item.term.label(0)));
        match self.group.kind {
            Kind::ExtraMaterial => extra_material(self.position.material(), self.group.side),
            Kind::BishopPair => format!("{us} has the bishop pair"),
            Kind::Imbalance => self.imbalance(),
            Kind::PieceActivity => self.activity(),
            Kind::Prospects if is_good => format!("The squares of this position suit {piece}"),
            Kind::Prospects => format!("The squares of this position do not suit {piece}"),
            Kind::Placement if is_good => format!("{piece} stands on a good square"),
            Kind::Placement => format!("{piece} stands on a poor square"),
            Kind::Castled => format!("{piece} has reached a wing, as by castling"),
            Kind::CastlingLost | Kind::RookFile => format!("{piece} {}", labels()),
            Kind::Defence => self.defence(),
            Kind::DoubledPawn => format!("{piece} is doubled"),
            Kind::IsolatedPawn => self.weak_pawn("isolated"),
            Kind::PassedPawn => self.passed_pawn(),
            Kind::UnstoppablePawn => format!("{piece} cannot be caught by the king"),
            Kind::CandidatePawn => format!("{piece} can become a passed pawn"),
            Kind::BackwardPawn => self.weak_pawn("backward"),
            Kind::ConnectedPawn => format!("{piece} is {}", labels()),
            Kind::PawnMoves => format!("{us} has more safe pawn moves"),
            Kind::PawnRelations => self.relations("the other pawns"),
            Kind::PawnSquares => self.squares("holds and guards"),
            Kind::Shelter => self.shelter(),
            Kind::KingAttack => self.king_attack(),
            Kind::Checks => self.checks(),
            Kind::KingAndPawns if PAWNLESS_FLANK.contains(*term) => {
                format!("{piece} is on a wing without pawns")
            }
            Kind::KingAndPawns => self.relations("the pawns"),
            Kind::KingSquares => self.squares("stands on or near"),
            Kind::Attack => self.attack(),
            Kind::DoubleAttack => format!("{us} threatens the pieces on {squares} at once"),
            Kind::PressureOnPin => format!("{us} presses on {piece}, which is pinned"),
            Kind::DiscoveredCheck => format!("{piece} can uncover a check"),
            Kind::PawnPushThreat => format!("{us} can attack {piece} with a pawn"),
            Kind::KnightFork => format!("{us} has a square for a knight's fork on {squares}"),
            Kind::Outpost if is_at(*term, Post::OutpostInReach) => self.outpost_in_reach(),
            Kind::Outpost => format!("{piece} {}", term.label(0)),
            Kind::BishopAndPawns => self.bishop_and_pawns(),
            Kind::PinnedPiece => format!("{piece} is pinned to its king"),
            Kind::Tempo => format!("{us} is to move"),
        }
    }

    fn either(&self, good: &'static str, bad: &'static str) -> &'static str {
        if self.group.is_good() { good } else { bad }
    }

    fn imbalance(&self) -> String {
        let Item { term, side: owner, .. } = *self.group.chief_of_both_sides();
        let pawns = |pawns| counted(count(pawns), "pawn");
        let all_pawns = pawns(self.position.by_role(Role::Pawn));
        let own_pawns = pawns(self.position.pieces(owner, Role::Pawn));
        let enemies = counted(count(self.position.non_pawn_pieces(!owner)), "piece");
        let with_pawns = |pieces| format!("{pieces} with {all_pawns} on the board");
        let things = [
            (ROOK_PAWN.layout(), "more rook's pawns".to_owned()),
            (PAWN_COUNT.layout(), own_pawns.clone()),
            (NO_PAWNS.layout(), "no pawn".to_owned()),
            (PIECES_BY_PAWNS.layout(), with_pawns("its pieces")),
            (KNIGHT_BY_PAWNS.layout(), with_pawns("a knight")),
            (ROOK_BY_PAWNS.layout(), with_pawns("a rook")),
            (QUEEN_BY_PAWNS.layout(), with_pawns("a queen")),
            (KNIGHT_PAIR.layout(), "two knights".to_owned()),
            (ROOK_PAIR.layout(), "two rooks".to_owned()),
            (PIECES_TRADED.layout(), format!("the lead, against {enemies}")),
            (PAWNS_TRADED.layout(), format!("the lead, with {own_pawns}")),
        ];
        let thing = match things.into_iter().find(|(table, _)| table.first == term.table().first) {
            Some((_, thing)) => thing,
            None if QUEEN_WITH.contains(term) => format!("a queen with a {}", term.label(0)),
            None if PIECE_BY_STRUCTURE.contains(term) => {
                format!("a {} with {} and {}", term.label(0), term.label(1), term.label(2))
            }
            None => term.label(0).to_owned(),
        };
        let (us, owner) = (self.us, side_name(owner));
        format!("The mix of material suits {us}, chiefly as {owner} has {thing}")
    }

    fn activity(&self) -> String {
        // Only the item of the squares in reach names a best one, and it does if there is any.
        let reach =
            self.group.items.iter().find_map(|item| Some((item.count, item.about.others.first()?)));
        let squares = match reach {
            None => "no square to use".to_owned(),
            Some((1, only)) => format!("only {only} to go to"),
            Some((count, best)) => format!("{count} squares to use, above all {best}"),
        };
        let (piece, worth) = (&self.piece, self.either("more", "less"));
        format!("{piece} has {squares}, and its squares are worth {worth} than usual")
    }

    fn squares(&self, verb: &str) -> String {
        format!("{} {verb} squares of {} value than usual", self.piece, self.either("more", "less"))
    }

    fn defence(&self) -> String {
        let piece = &self.piece;
        match attackers_in_words(LeastAttacker(self.chief.term.places()[2])) {
            Some(pieces) => {
                format!("{piece} is defended by {pieces}{}", self.either("", ", to little use"))
            }
            None => {
                format!("{piece} is undefended{}", self.either(", which does no harm here", ""))
            }
        }
    }

    /// The tables of king and pawn hold much of what cover is worth, so these weights alone may mislead.
    fn shelter(&self) -> String {
        let piece = &self.piece;
        if pawn_cover(self.position, self.group.side).more_than_one() {
            format!("{piece} has good pawn cover{}", self.either("", ", to little use"))
        } else {
            format!("{piece} has poor pawn cover{}", self.either(", which other facts count", ""))
        }
    }

    fn weak_pawn(&self, weakness: &str) -> String {
        let file =
            if is_at(self.chief.term, PawnFile::HalfOpen) { ", on a half-open file" } else { "" };
        format!("{} is {weakness}{file}", self.piece)
    }

    fn passed_pawn(&self) -> String {
        let detail = |&Item { term, .. }: &Item| {
            if PASSED_KING.contains(term) {
                let king = if is_at(term, Whose::Own) { "its" } else { "the enemy" };
                match term.places()[2] {
                    ..=NEAR => Some(format!("{king} king is near")),
                    FAR.. => Some(format!("{king} king is far")),
                    _ => None,
                }
            } else if PASSED_CONNECTED.contains(term) {
                Some("it has a pawn for company".to_owned())
            } else {
                (PASSED_HELP.contains(term) || PASSED_HINDRANCE.contains(term))
                    .then(|| term.label(0).to_owned())
            }
        };
        let mut items = self.group.items.clone();
        items.sort_by(|a, b| b.cp.abs().total_cmp(&a.cp.abs()));
        let details =
            list(items.iter().filter(|item| item.cp.abs() >= NOTABLE).filter_map(detail).take(2));
        format!("{} is passed{}{details}", self.piece, if details.is_empty() { "" } else { "; " })
    }

    /// Names the largest of a piece's many small relations.
    fn relations(&self, pieces: &str) -> String {
        let other =
            list(self.chief.about.others.into_iter().map(|square| piece_on(square, self.position)));
        let chiefly = if other.is_empty() { other } else { format!(", chiefly {other}") };
        let (piece, how) = (&self.piece, self.either("well", "badly"));
        format!("{piece} is {how} placed relative to {pieces}{chiefly}")
    }

    fn king_attack(&self) -> String {
        let (piece, squares) = (&self.piece, self.group.squares());
        let is_near = |square: &&Square| square.distance(squares[0]) as usize <= NEAR;
        let attacked = list(squares.iter().skip(1).filter(is_near).take(3));
        if self.group.is_good() {
            format!("{piece} is safer than usual")
        } else if squares.len() == 1 {
            format!("{piece} is less safe than usual")
        } else if attacked.is_empty() {
            format!("{piece} is under pressure on its wing")
        } else {
            format!("{piece} is under pressure, chiefly on {attacked}")
        }
    }

    fn checks(&self) -> String {
        let Writer { piece, chief: Item { term, about, .. }, position, .. } = self;
        if position.in_check() && position.turn() == self.group.side {
            return format!("{piece} is in check");
        }
        let safely = if is_at(*term, Check::EachUnsafe) { "" } else { "safely " };
        format!("{piece} can be checked {safely}by a {} from {}", term.label(1), list(about.others))
    }

    fn attack(&self) -> String {
        let threat = self.group.items.iter().find(|item| THREAT.contains(item.term));
        let places = threat.unwrap_or(&self.chief).term.places();
        let pieces = |axis: usize| attackers_in_words(LeastAttacker(places[axis]));
        let loose = if pieces(3).is_none() { ", which is undefended," } else { "" };
        let (attackers, effect) =
            (pieces(2).unwrap_or_default(), self.either("", ", to no effect"));
        format!("{} attacks {}{loose} with {attackers}{effect}", self.us, self.piece)
    }

    fn outpost_in_reach(&self) -> String {
        let (piece, post) = (self.chief.term.label(1), self.group.squares()[0]);
        format!("{}'s {piece} can reach the outpost on {post}", self.us)
    }

    fn bishop_and_pawns(&self) -> String {
        let Writer { piece, chief: Item { term, count, .. }, .. } = self;
        let colour = if *count > 0 { "its colour" } else { "the other colour" };
        if is_at(*term, Obstacle::Enemy) {
            let how = self.either("little hindered", "hindered");
            format!("{piece} is {how} by the enemy pawns, most of which are on {colour}")
        } else {
            let blocked = if is_at(*term, Obstacle::Blocked) { "blocked " } else { "" };
            let how = self.either("good", "bad");
            format!("{piece} is {how}: most of its own {blocked}pawns are on {colour}")
        }
    }
}

/// Whether a term has this place on its table's first axis.
fn is_at(term: Term, place: impl Axis) -> bool {
    term.places()[0] == place.index()
}

/// The pieces that attack or defend a square, if any do.
pub(super) fn attackers_in_words(least: LeastAttacker) -> Option<String> {
    let (role, more) = least.cheapest_and_more()?;
    let article = if role >= Role::Queen { "the" } else { "a" };
    Some(format!("{article} {}{}", role_name(role), if more { " and more" } else { "" }))
}
