//! A phrase for each thing that a move can do. Each follows "it" or "which", but a sequel follows "and".

use std::fmt;

use shakmaty::{File, Role};

use super::findings::{mate, material, retort};
use crate::explain::{
    features::{OpenFile, Pin, Placed, Sector, Weakness},
    ideas::{Motive, Point, Purpose},
    lines::{ForcedLine, motifs::Detail},
    phrases::{list, role_name as name, side_name},
};

#[rustfmt::skip]
pub fn point(point: &Point) -> String {
    use Point::*;
    match point {
        Threatens(line) => threatens(line),
        Attacks(targets) => format!("attacks {}", list(targets)),
        Traps(piece) => format!("attacks {piece} and leaves it no safe square"),
        Checks => "gives check".into(),
        ChecksAndAttacks(piece) => format!("gives check and attacks {piece}"),

        StopsMate(mv) if mv.san.suffix == Some(shakmaty::san::Suffix::Checkmate) => format!("stops {}", mv.san),
        StopsMate(mv) => format!("stops the mate that starts with {}", mv.san),
        Rescues(piece) => format!("takes the attacked {} to safety", name(piece.role)),
        Defends(piece) => format!("defends {piece}"),
        Shields(piece) => format!("blocks the attack on {piece}"),
        MeetsThreat(mv) => format!("meets the threat of {}", mv.san),
        TakesChecker(piece) => format!("takes the {} that gives check", name(piece.role)),
        BlocksCheck => "blocks the check".into(),
        LeavesCheck => "steps out of check".into(),
        IgnoresThreat(mv) => format!("does not meet the threat of {}", mv.san),
        IgnoresMate => "ignores the threat of mate".into(),
        IgnoresAttackOn(piece) => format!("ignores the attack on {piece}"),
        StopsGuarding(square) => format!("stops guarding {square}"),
        Uncovers(piece) => format!("opens the line to {piece}"),
        CutsOff(role, square) => format!("cuts the {} off from {square}", name(*role)),
        Hangs(piece) => format!("leaves the {} to be taken", name(piece.role)),

        Prevents(mv) => format!("prevents {}", mv.san),
        Discourages(mv) => format!("discourages {}", mv.san),
        TakesInReturn(piece) => format!("takes {piece} in return"),
        TakesBack(piece) => format!("takes back on {}", piece.square),

        Sacrifices(role, victim, aim) => format!("sacrifices {}{}", given(*role, *victim), purpose(*aim)),
        OffersSacrifice(piece, Some(why)) => format!("offers the {} as a sacrifice, {}", name(piece.role), retort(why)),
        OffersSacrifice(piece, None) => format!("offers the {} as a sacrifice that is best declined", name(piece.role)),
        GivesTooMuch(role, victim) => format!("sacrifices {} without enough in return", given(*role, *victim)),
        IsUnsound => "is an unsound sacrifice".into(),

        Trades(role, victim, why) => format!("trades {}{}", exchange(*role, *victim), motive(*why)),
        OffersTrade(role, other, why) => format!("offers to trade {}{}", exchange(*role, *other), motive(*why)),
        AvoidsTrade(role, other) if role == other => format!("avoids the trade of {}s", name(*role)),
        AvoidsTrade(role, other) => format!("avoids the trade of {} for {}", name(*role), name(*other)),
        ExchangesPawns(square) => format!("exchanges pawns on {square}"),
        Captures(victim) => format!("takes {victim}"),
        CapturesSafely(victim, why) => format!("takes {victim}, {}", retort(why)),
        TradesIntoLevelEnding => "lets pieces be traded into a level ending".into(),
        TradesIntoLostEnding => "trades into a lost pawn ending".into(),
        TradesWhenBehind => "trades pieces while behind in material".into(),
        TradesKingsBishop => "trades the bishop that guards its own king".into(),
        TradesBadly(role, victim) => format!("trades a well-placed {} for {victim}", name(*role)),

        ComesOutAhead(pieces) => format!("picks up {} in the line shown", material(pieces)),
        ComesOutBehind(pieces) => format!("costs {} in the line shown", material(pieces)),
        Costs(piece) => format!("costs {piece} in the line shown"),

        WinsBishopPair => "wins the bishop pair".into(),
        BreaksBishopPair => "breaks up the bishop pair".into(),
        KeepsBishopPair => "keeps the bishop pair".into(),
        HuntsBishop(bishop) => format!("goes after {bishop}"),
        GivesUpBishopPair => "gives up the bishop pair".into(),

        Develops(role) => format!("develops the {}", name(*role)),
        OpensWayFor(piece) => format!("opens the way for {piece}"),
        ConnectsRooks => "connects the rooks".into(),
        CentralisesRook => "brings the rook to a central file".into(),
        GoesHome(role) => format!("takes the {} back to where it started", name(*role)),
        MovesTwice(role) => format!("moves the {} again while other pieces are still at home", name(*role)),
        BringsQueenOutEarly => "brings the queen out early".into(),

        Castles => "brings the king to safety by castling".into(),
        GivesUpCastling => "gives up castling".into(),
        LosesCastlingTo(check) => format!("loses the right to castle after {}", check.san),

        TakesCentre => "puts a pawn in the centre".into(),
        AdvancesInCentre => "advances in the centre".into(),
        FightsFor(square) => format!("fights for the central square {square}"),
        SupportsCentre(pawn) => format!("supports the central pawn on {pawn}"),
        Centralises(role) => format!("centralises the {}", name(*role)),
        NeglectsCentre => "does nothing for the centre".into(),
        CapturesAwayFromCentre => "captures away from the centre".into(),
        GainsSpace(Sector::Queenside) => "gains space on the queenside".into(),
        GainsSpace(Sector::Centre) => "gains space".into(),
        GainsSpace(Sector::Kingside) => "gains space on the kingside".into(),

        Pins(Pin { pinned, behind, .. }) => format!("pins {pinned} to the {}", name(behind.role)),
        AttacksPinned(piece) => format!("attacks the pinned {} on {}", name(piece.role), piece.square),
        Unpins(piece) => format!("unpins {piece}"),
        WalksIntoPin(piece) => format!("walks into a pin of {piece}"),

        TakesFile(role, file) => format!("puts the {} on the {file}", name(*role)),
        DoublesOn(file) => format!("doubles on the {file}"),
        OpensFile(file) => format!("opens the {file}-file for the rook"),
        TakesLongDiagonal => "takes the long diagonal".into(),
        LeavesFile(file) => format!("gives up the {file}"),
        TakesSeventh(role) => format!("brings the {} to the seventh rank", name(*role)),
        DoublesOnSeventh => "doubles rooks on the seventh rank".into(),

        TakesOutpost(piece) => format!("puts the {} on an outpost at {}", name(piece.role), piece.square),
        LeavesHole(square) => format!("leaves a hole on {square}"),
        Blockades(pawn) => format!("blockades the pawn on {pawn}"),
        LiftsBlockade(pawn) => format!("lifts the blockade of the pawn on {pawn}"),

        StrikesAt(pawn) => format!("strikes at the pawn on {pawn}"),
        ReleasesTension => "releases the tension between the pawns".into(),
        StormsKing => "advances a pawn towards the enemy king".into(),
        MinorityAttack => "advances the minority attack".into(),

        MakesPasser(pawn) => format!("makes a passed pawn on the {}-file", pawn.file()),
        PushesPasser => "pushes the passed pawn".into(),
        OutrunsKing => "pushes the passed pawn beyond the enemy king's reach".into(),
        BacksPasser(pawn) => format!("supports the passed pawn on {pawn} from behind"),
        GetsBehindPasser(pawn) => format!("gets behind the passed pawn on {pawn}"),
        EscortsPasser(pawn) => format!("escorts the passed pawn on {pawn}"),
        CatchesPasser(pawn) => format!("steps into the square of the passed pawn on {pawn}"),
        TakesPasser(pawn) => format!("removes the passed pawn on {pawn}"),
        Promotes(role) => format!("promotes to a {}", name(*role)),
        GivesPasser(side, file) => format!("gives {} a passed pawn on the {file}-file", side_name(*side)),
        LetsPasserRun(side, file) => format!("lets {}'s passed {file}-pawn advance", side_name(*side)),

        Inflicts(side, weakness, file) => format!("gives {} {}", side_name(*side), weak_pawn(*weakness, *file)),
        LeadsToDoubledPawns(side, file) => format!("starts exchanges that leave {} with doubled {file}-pawns", side_name(*side)),
        Repairs(weakness, file) => format!("gets rid of {}", weak_pawn(*weakness, *file)),
        Accepts(side, weakness, file, None) => format!("leaves {} with {}", side_name(*side), weak_pawn(*weakness, *file)),
        Accepts(side, weakness, file, Some(reply)) => format!("leaves {} with {} after {}", side_name(*side), weak_pawn(*weakness, *file), reply.san),
        PressesOn(piece) => format!("puts pressure on {piece}"),
        Protects(piece) => format!("protects {piece}"),

        JoinsAttack(role) => format!("aims the {} at the enemy king", name(*role)),
        BreaksCover(side) => format!("breaks up the pawns in front of {}'s king", side_name(*side)),
        MakesLuft => "gives the king an escape square".into(),
        TucksKingAway => "tucks the king away".into(),
        BringsDefender(role) => format!("brings the {} back to defend the king", name(*role)),
        WeakensCover => "weakens the pawn cover of its king".into(),
        OpensFileToKing(file) => format!("opens the {file}-file against its own king"),
        ExposesKing => "brings the king into the open".into(),
        ComesUnderAttack(side) => format!("lets {} attack the king", side_name(*side)),

        CentralisesKing => "brings the king towards the centre".into(),
        AdvancesKing => "brings the king up the board".into(),
        KingHeadsFor(pawn) => format!("takes the king towards the pawn on {pawn}"),
        WithdrawsKing => "takes the king away from the centre".into(),
        TakesOpposition => "takes the opposition".into(),
        TakesDistantOpposition => "takes the distant opposition".into(),
        TakesKeySquare(square) => format!("takes the key square {square}"),

        Activates(role) => format!("makes the {} more active", name(*role)),
        Frees(piece) => format!("frees {piece}"),
        GoesToRim => "puts the knight on the rim".into(),
        BecomesPassive(role) => format!("makes the {} less active", name(*role)),
        ShutsIn(piece) => format!("shuts in {piece}"),
        BlocksPawn(file) => format!("blocks the {file}-pawn"),

        Prepares(mv) => format!("prepares {}", mv.san),
        HeadsFor(role, square) => format!("starts the {} on its way to {square}", name(*role)),
        Then(next, does) => format!("then {} {}", next.san, self::point(does)),
        OnlyThen(next) => format!("only then {}", next.san),
    }
}

fn threatens(line: &ForcedLine) -> String {
    let first = line.moves[0].san;
    // What a longer threat would win is left out, since only a small search has looked at it.
    let aim = mate(line).or_else(|| {
        line.tactics.iter().filter(|tactic| tactic.at == 0).find_map(|tactic| match tactic.detail {
            Detail::Traps(piece) => Some(format!("to trap the {}", name(piece.role))),
            Detail::Forks(..) if line.points() > 1 => Some("a fork".to_owned()),
            Detail::Skewers(..) => Some("a skewer".to_owned()),
            _ => None,
        })
    });
    match aim {
        Some(aim) if line.moves.len() > 1 => format!("threatens {aim} with {first}"),
        _ => format!("threatens {first}"),
    }
}

fn given(role: Role, victim: Option<Role>) -> String {
    format!(
        "a {}{}",
        name(role),
        victim.map_or_else(String::new, |victim| format!(" for a {}", name(victim)))
    )
}

fn purpose(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Mate => " to force mate",
        Purpose::Material => " for the moment",
        Purpose::ExposedKing => " to expose the king",
        Purpose::Draw => " to force a draw",
        Purpose::Play => "",
    }
}

fn exchange(role: Role, other: Placed) -> String {
    if role == other.role {
        format!("{}s", name(role))
    } else {
        format!("the {} for {other}", name(role))
    }
}

fn motive(motive: Motive) -> String {
    match motive {
        Motive::KingsBishop => " to remove a guard of the enemy king".into(),
        Motive::DefenderOf(square) => format!(" to remove a defender of {square}"),
        Motive::Ahead => " while ahead in material".into(),
        Motive::BadBishop => " to be rid of a bad bishop".into(),
        Motive::StrongPiece => " to remove a strong piece".into(),
        Motive::None => String::new(),
    }
}

fn weak_pawn(weakness: Weakness, file: File) -> String {
    match weakness {
        Weakness::Doubled => format!("doubled {file}-pawns"),
        Weakness::Isolated => format!("an isolated {file}-pawn"),
        Weakness::Backward => format!("a backward {file}-pawn"),
    }
}

/// "the knight on f6".
impl fmt::Display for Placed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the {} on {}", name(self.role), self.square)
    }
}

impl fmt::Display for OpenFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            OpenFile::Open(file) => write!(f, "open {file}-file"),
            OpenFile::HalfOpen(file) => write!(f, "half-open {file}-file"),
        }
    }
}
