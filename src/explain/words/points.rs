//! A phrase for each thing that a move can do. Each can follow the move, its side, or "which".

use super::{features::change, phrases::role_name as name, *};

pub fn phrase(claim: &Claim) -> String {
    point(&claim.point, claim.played.by)
}

const RESULTS: [&str; 3] = ["loss", "draw", "win"];

#[rustfmt::skip]
pub fn point(point: &Point, mover: Color) -> String {
    use Point::*;
    let them = side_name(!mover);
    let aim = |link: &str, aim: &Option<Box<Point>>| aim.as_ref().map_or_else(String::new, |aim| format!(", {link} {}", self::point(aim, mover)));
    match point {
        Wins(line) => outcome(line),
        Nets(line) => unforced(line),
        Draws(Some(how)) => format!("draws by {}", draw(*how)),
        Draws(None) => "holds the draw".into(),
        Turns(was, is) => format!("turns a {} into a {}", RESULTS[*was as usize], RESULTS[*is as usize]),
        Changes(how, feature) => change(*how, *feature, mover),
        Opening(name) => format!("is the {name}"),
        Gambit(name) => format!("plays the {name}"),

        Threatens(line) => threatens(line),
        Attacks(targets) => format!("attacks {}", list(targets)),
        UncoversAttack(piece) => format!("uncovers an attack on {piece}"),
        Drives(piece, to) => format!("drives {piece} to {to}"),
        Traps(piece, why) if why.is_empty() => format!("attacks {piece} and leaves it no safe square"),
        Traps(piece, why) => format!("attacks {piece} when it cannot get away, as {}", retorts(why)),
        Checks => "gives check".into(),
        ChecksAndAttacks(piece) => format!("gives check and attacks {piece}"),
        KeepsChecking(threat) => format!("has to keep checking, since {them} would mate with {}", threat.san),
        AttacksPinned(piece) => format!("piles up on the pinned {} on {}", name(piece.role), piece.square),
        PressesOn(piece) => format!("puts pressure on {piece}"),

        StopsMate(mv) if mv.san.suffix == Some(shakmaty::san::Suffix::Checkmate) => format!("stops {}", mv.san),
        StopsMate(mv) => format!("stops the mate that starts with {}", mv.san),
        Rescues(piece) => format!("takes the attacked {} to safety", name(piece.role)),
        Defends(piece) => format!("defends {piece}"),
        Protects(piece) => format!("protects {piece}"),
        Shields(piece) => format!("blocks the attack on {piece}"),
        MeetsThreat(mv) => format!("meets the threat of {}", mv.san),
        TakesChecker(piece) => format!("takes the {} that gives check", name(piece.role)),
        BlocksCheck => "blocks the check".into(),
        LeavesCheck => "steps out of check".into(),
        Declines(piece, why) => format!("does not take the {}, as {}", name(piece.role), retorts(why)),

        IgnoresThreat(mv) => format!("ignores the threat of {}", mv.san),
        IgnoresMate => "ignores the threat of mate".into(),
        IgnoresAttackOn(piece) => format!("ignores the attack on {piece}"),
        Hangs(piece, taker) => format!("puts the {} where {taker} can take it", name(piece.role)),
        Miscounts(square, guards) if guards.len() == 1 => format!("overlooks that {} guards {square}", guards[0]),
        Miscounts(square, guards) => format!("miscounts the exchange on {square}, where {them} has {} guards", guards.len()),
        Unguards(square) => format!("stops guarding {square}"),
        Opens(piece, target) => format!("opens the {} to {target} for {them}'s {}", line_between(piece.square, *target), name(piece.role)),
        CutsOff(role, square) => format!("cuts the {} off from {square}", name(*role)),
        TakesSquare(square, role) => format!("takes {square} from its own {}", name(*role)),
        Overloads(guard, one, other) => format!("overloads {guard}, which must now guard both {one} and {other}"),
        WalksInto(Motif::TrappedPiece, piece) => format!("puts the {} where it has no way back", name(piece.role)),
        WalksInto(motif, piece) => format!("moves the {} into a {}", name(piece.role), motif.words()),
        WalksIntoPin(piece) => format!("walks into a pin of {piece}"),
        InvitesAttack(Role::King) => "puts the king where it is checked with gain of time".into(),
        InvitesAttack(role) => format!("puts the {} where it is attacked with gain of time", name(*role)),
        Spoils(Role::King, [reply, chance, answer]) => format!("only drives the king to {}, after which {} is met by {}", reply.mv.to(), chance.san, answer.san),
        Spoils(_, [reply, chance, answer]) => format!("only forces {them}'s {}, after which {} is met by {}", reply.san, chance.san, answer.san),
        ComesTooSoon(first) if is_forcing(first) => format!("comes too soon, before the in-between move {}", first.san),
        ComesTooSoon(first) => format!("comes too soon, as {} is needed first", first.san),

        Prevents(mv) => format!("prevents {}", mv.san),
        RulesOut(mv) => format!("takes away the chance of {}", mv.san),
        Discourages(mv) => format!("discourages {}", mv.san),
        Prepares(mv, then) => format!("prepares {}{}", mv.san, aim("which", then)),
        HeadsFor(role, route, then) => format!("starts the {} on its way to {}{}", name(*role), way(route), aim("which", then)),

        Sacrifices(role, victim, why) => format!("sacrifices {}{}", given(*role, *victim), purpose(*why)),
        Offers(role, why) if why.is_empty() => format!("offers the {} as a sacrifice", name(*role)),
        Offers(role, why) => format!("offers a {} that cannot be taken, as {}", name(*role), retorts(why)),
        GivesTooMuch(role, victim) => format!("sacrifices {} without enough in return", given(*role, *victim)),

        Captures(victim) => format!("takes {victim}"),
        TakesBack(piece) => format!("takes back on {}", piece.square),
        TakesWithWrongPiece => "chooses the wrong piece for the capture".into(),
        Trades(role, victim, why) => format!("trades {}{}", exchange(*role, *victim), motive(*why)),
        OffersTrade(role, other, why) => format!("offers to trade {}{}", exchange(*role, *other), motive(*why)),
        AvoidsTrade(role, other) if role == other => format!("avoids the trade of {}s", name(*role)),
        AvoidsTrade(role, other) => format!("avoids the trade of {} for {}", name(*role), name(*other)),
        ExchangesPawns(square) => format!("exchanges pawns on {square}"),
        TradesIntoLevelEnding => "lets pieces be traded into a level ending".into(),
        TradesIntoLostEnding => "trades into a lost pawn ending".into(),
        TradesWhenBehind => "lets pieces be traded while behind in material".into(),
        TradesTwoPieces => "gives two pieces for a rook and a pawn".into(),
        TradesKingsBishop => "trades the bishop that guards its own king".into(),
        TradesBadly(role, victim) => format!("trades a well-placed {} for {victim}", name(*role)),
        KeepsBishopPair => "keeps the bishop pair".into(),
        HuntsBishop(bishop) => format!("goes after {bishop}"),

        Develops(role) => format!("develops the {}", name(*role)),
        OpensWayFor(piece) => format!("opens the way for {piece}"),
        GoesHome(role) => format!("takes the {} back to where it started", name(*role)),
        MovesTwice(role) => format!("moves the {} again while other pieces are still at home", name(*role)),
        BringsQueenOutEarly => "brings the queen out early".into(),
        Castles => "brings the king to safety by castling".into(),
        Activates(role) => format!("makes the {} more active", name(*role)),
        BecomesPassive(role) => format!("makes the {} less active", name(*role)),
        LosesTime => "is too slow".into(),
        Centralises(role) => format!("centralises the {}", name(*role)),
        OpensFile(file) => format!("opens the {file}-file for the rook"),

        TakesCentre => "puts a pawn in the centre".into(),
        AdvancesInCentre => "advances in the centre".into(),
        FightsFor(square) => format!("fights for the central square {square}"),
        SupportsCentre(pawn) => format!("supports the central pawn on {pawn}"),
        NeglectsCentre => "does nothing for the centre".into(),
        GainsSpace(Sector::Queenside) => "gains space on the queenside".into(),
        GainsSpace(Sector::Centre) => "gains space".into(),
        GainsSpace(Sector::Kingside) => "gains space on the kingside".into(),
        StrikesAt(pawn) => format!("strikes at the pawn on {pawn}"),
        ReleasesTension => "releases the tension between the pawns".into(),
        StormsKing => "advances a pawn towards the enemy king".into(),

        PushesPasser(file) => format!("pushes the passed {file}-pawn"),
        OutrunsKing(file) => format!("pushes the {file}-pawn so far that the king is outside its square"),
        EscortsPasser(pawn) => format!("escorts the passed pawn on {pawn}"),
        EntersSquare(file) => format!("steps into the square of the {file}-pawn"),
        Promotes(role) => format!("promotes to a {}", name(*role)),
        BreaksThrough => "offers pawns for a breakthrough, so that another runs through to queen".into(),
        Decoys(file, prize) => format!("uses the {file}-pawn as a decoy, so that the king can take on {prize}"),
        HasTwoAims(theirs, ours) => format!("has two aims, to catch the {theirs}-pawn or to support the {ours}-pawn"),

        JoinsAttack(role) => format!("aims the {} at the enemy king", name(*role)),
        BreaksCover => format!("breaks up the pawns in front of {them}'s king"),
        TucksKingAway => "tucks the king away".into(),
        WeakensCover => "weakens the pawn cover of its king".into(),
        ExposesKing => "brings the king into the open".into(),

        CentralisesKing => "brings the king towards the centre".into(),
        KingHeadsFor(pawn) => format!("takes the king towards the pawn on {pawn}"),
        Marches(route) => format!("starts the king's march to {}", way(route)),
        WithdrawsKing => "takes the king away from the centre".into(),
        Shoulders(squares) => format!("shoulders {them}'s king away from {}", list(squares)),
        TakesOpposition => "takes the opposition".into(),
        TakesDistantOpposition => "takes the distant opposition".into(),
        TakesKeySquare(square) => format!("takes the key square {square}"),
        Zugzwang => format!("puts {them} in zugzwang, so that any move gives way"),
        Triangulates(square) => format!("triangulates by {square}, to reach the same position with {them} to move"),
        CutsOffKing(rook, true) => format!("cuts {them}'s king off along the {}-file", rook.file()),
        CutsOffKing(rook, false) => format!("cuts {them}'s king off along the {}", rank(*rook)),
        BuildsBridge => "builds a bridge, so that the rook blocks the checks when the king walks out".into(),
        HoldsThirdRank => format!("holds the third rank against {them}'s king, which is Philidor's defence"),
        ChecksFromBehind => format!("goes to check from behind, since {them}'s king has no shelter in front of its pawn"),
        WrongBishop(corner) => format!("holds the draw, as {them} has the wrong bishop to drive the king from the corner on {corner}"),
        CountsOnStalemate(mv) => format!("holds, as {} would be stalemate", mv.san),
        AvoidsStalemate(role) => format!("promotes to a {}, as a queen would give stalemate", name(*role)),
    }
}

/// Whether the phrase can also follow the piece that moves: "The knight attacks the queen."
#[rustfmt::skip]
pub fn suits_piece(point: &Point) -> bool {
    use Point::*;
    // Of two attacks, one may be uncovered.
    matches!(point, Attacks(targets) if targets.len() == 1) || matches!(point, Drives(..) | Traps(..) | Checks | ChecksAndAttacks(_) | AttacksPinned(_) | PressesOn(_)
        | StrikesAt(_) | HuntsBishop(_) | Defends(_) | Protects(_) | Shields(_) | BlocksCheck | LeavesCheck | Prevents(_)
        | Discourages(_) | FightsFor(_) | SupportsCentre(_) | TakesBack(_) | GainsSpace(_) | AdvancesInCentre
        | OpensWayFor(_) | Prepares(..) | TakesOpposition | EntersSquare(_) | Shoulders(_) | HasTwoAims(..))
}

/// "f6 by way of h4 and g5".
fn way(route: &[Square]) -> String {
    match route {
        [steps @ .., goal] if !steps.is_empty() => format!("{goal} by way of {}", list(steps)),
        _ => list(route),
    }
}

fn line_between(from: Square, to: Square) -> String {
    match (from.file() == to.file(), from.rank() == to.rank()) {
        (true, _) => format!("{}-file", to.file()),
        (_, true) => rank(to),
        _ => "diagonal".to_owned(),
    }
}

fn rank(square: Square) -> String {
    let names = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
    format!("{} rank", names[square.rank() as usize])
}

/// What a longer threat would win is left out, since only a small search has looked at it.
fn threatens(line: &ForcedLine) -> String {
    let is_named = |one: &&Tactic| one.at == 0 && (Motif::Fork..=Motif::Pin).contains(&one.motif);
    let tactic = line.tactics.iter().find(is_named).map(|one| format!("a {}", one.motif.words()));
    let aim = mate(line).or(tactic).filter(|_| line.moves.len() > 1);
    let aim = aim.map_or_else(String::new, |aim| format!(" with {aim}"));
    format!("threatens {}{aim}", line.moves[0].san)
}

fn given(role: Role, victim: Option<Role>) -> String {
    let price = victim.map_or_else(String::new, |victim| format!(" for a {}", name(victim)));
    format!("a {}{price}", name(role))
}

fn purpose(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Mate => " to force mate",
        Purpose::Material => " for the moment",
        Purpose::Desperado => " as a desperado, since it was attacked anyway",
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
        Motive::WonEnding => " into a won pawn ending".into(),
        Motive::KingsBishop => " to remove a guard of the enemy king".into(),
        Motive::DefenderOf(square) => format!(" to remove a defender of {square}"),
        Motive::Ahead => " while ahead in material".into(),
        Motive::BadBishop => " to be rid of a bad bishop".into(),
        Motive::StrongPiece => " to remove a strong piece".into(),
        Motive::None => String::new(),
    }
}
