//! Puts the claims that are told together into sentences.

use super::*;

/// What a reason may call a sound move. A bad one is always named.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// The piece or its side, for a reader who has the move before them.
    Any,
    Move,
}

/// The sentences, and each claim's part in them.
pub struct Reason<'a> {
    reasoning: &'a Reasoning,
    sentences: Vec<String>,
    parts: Vec<(&'a Claim, String)>,
}

impl<'a> Reason<'a> {
    pub fn of(reasoning: &'a Reasoning, told: &[&'a Claim], subject: Subject) -> Reason<'a> {
        let mut reason = Reason { reasoning, sentences: Vec::new(), parts: Vec::new() };
        let of = |source| told.iter().copied().filter(move |one| one.source == source);
        let (names, own): (Vec<_>, Vec<_>) = of(Source::Own).partition(|one| one.is_name());
        let is_heading = |one: &&Claim| one.is_outcome() || matches!(one.point, Point::Turns(..));
        let (headings, own): (Vec<_>, Vec<_>) = own.into_iter().partition(is_heading);
        reason.own(headings, Subject::Move);
        reason.own(own.clone(), subject);
        reason.reply(&Vec::from_iter(of(Source::Reply)), &own);
        reason.better(&Vec::from_iter(of(Source::Better)));
        names.into_iter().for_each(|claim| reason.say(claim, format!("This {}", phrase(claim))));
        reason
    }

    /// Only what the claims say.
    pub fn claims_alone(&self) -> Option<String> {
        (!self.sentences.is_empty()).then(|| self.sentences.join(". ") + ".")
    }

    /// It also names the better move if no claim does, and points to the line if there is no claim.
    pub fn text(&self) -> String {
        let Reasoning { played: Played { san, .. }, refutation, better_line, .. } = self.reasoning;
        let no_point = "has no one point that Vivace can name with confidence; see the line";
        let reply = refutation.first().filter(|_| self.reasoning.is_marked());
        let bare = reply.map_or(no_point.to_owned(), |reply| format!("is met by {}", whose(reply)));
        let text = self.claims_alone().unwrap_or(format!("{san} {bare}."));
        let mut told = self.parts.iter().map(|(claim, _)| claim);
        let says_enough = told.any(|one| one.source == Source::Better || one.point.says_it_all());
        let best = better_line.first().filter(|_| !says_enough);
        text + &best.map_or_else(String::new, |best| format!(" Better is {}.", best.san))
    }

    pub fn part_of(&self, claim: &Claim) -> &str {
        let found = self.parts.iter().find(|(told, _)| std::ptr::eq(*told, claim));
        found.map_or("", |(_, words)| words)
    }

    fn say(&mut self, claim: &'a Claim, sentence: String) {
        self.parts.push((claim, sentence.clone()));
        self.sentences.push(sentence);
    }

    /// The move by its name, or "it" straight after a sentence about it.
    fn the_move(&self) -> String {
        let san = self.reasoning.played.san;
        if self.sentences.is_empty() { san.to_string() } else { "It".to_owned() }
    }

    fn own(&mut self, mut claims: Vec<&'a Claim>, subject: Subject) {
        let Reasoning { played, start, .. } = self.reasoning;
        let is_first = self.sentences.is_empty() && !self.reasoning.is_marked();
        let is_plain = subject == Subject::Any && is_first && claims.iter().all(|one| one.helps());
        let mut words = match claims.iter().all(|claim| points::suits_piece(&claim.point)) {
            _ if !is_plain => self.the_move(),
            true => format!("The {}", role_name(start.position().mover(played.mv))),
            false => side_name(played.by).to_owned(),
        };
        // A phrase with a clause of its own reads best at the end, and a cause next to its consequence.
        claims.sort_by_key(|one| (!one.helps(), one.is_cause(), phrase(one).contains(", ")));
        for (index, &claim) in claims.iter().enumerate() {
            let is_turn = index > 0 && claims[index - 1].helps() != claim.helps();
            words += [" ", ", and ", ", but "][index.min(1) + usize::from(is_turn)];
            words += &phrase(claim);
            self.parts.push((claim, phrase(claim)));
        }
        self.sentences.extend(claims.first().map(|_| words));
    }

    fn reply(&mut self, claims: &[&'a Claim], own: &[&Claim]) {
        let blow = own.iter().find_map(|claim| claim.blow());
        let it = if blow.is_some() { "That".to_owned() } else { self.the_move() };
        if let Some(&first) = claims.iter().find(|claim| is_certain(claim)) {
            let them = side_name(!self.reasoning.played.by);
            let words = match &first.point {
                Point::Wins(line) if line.is_mate() => format!("{it} allows {}", mate_by(line)),
                Point::Draws(Some(how)) => format!("{it} lets {them} draw by {}", draw(*how)),
                _ => format!("{} {}", whose(&first.played), phrase(first)),
            };
            return self.outcome(first, words, claims);
        }
        let reply = self.reasoning.refutation.first();
        let Some(reply) = reply.filter(|_| blow.is_some() || !claims.is_empty()) else { return };
        let verb = if blow.is_some() { "allows" } else { "is met by" };
        let mut words = self.chain(format!("{verb} {}", whose(reply)), claims, 1);
        let is_told = |blow| claims.iter().any(|one| one.played == blow || one.is_outcome());
        let untold = blow.filter(|&blow| blow.mv != reply.mv && !is_told(blow));
        words.extend(untold.map(|blow| format!(", with {} to follow", blow.san)));
        let has_no_fault = !own.is_empty() && own.iter().all(|one| one.helps());
        match self.sentences.last_mut().filter(|_| has_no_fault) {
            Some(purpose) => *purpose += &format!(", but {words}"),
            None => self.sentences.push(format!("{it} {words}")),
        }
    }

    fn better(&mut self, claims: &[&'a Claim]) {
        let Some(best) = claims.first().and(self.reasoning.better_line.first()) else { return };
        let Some(&first) = claims.iter().find(|claim| is_certain(claim)) else {
            let words = self.chain(format!("Better is {}", best.san), claims, 0);
            return self.sentences.push(words);
        };
        let missed = match &first.point {
            Point::Wins(line) if line.is_mate() => mate_by(line),
            _ => format!("{}, which {}", best.san, phrase(first)),
        };
        self.outcome(first, format!("{} misses {missed}", side_name(best.by)), claims);
    }

    /// The sentence for a mate, a gain or a draw, and one for each other claim about that line.
    fn outcome(&mut self, first: &'a Claim, words: String, claims: &[&'a Claim]) {
        self.say(first, words);
        for &claim in claims.iter().filter(|claim| !std::ptr::eq(**claim, first)) {
            let words = match &claim.point {
                Point::Offers(role, why) if !why.is_empty() => {
                    format!("The {} cannot be taken, as {}", role_name(*role), retorts(why))
                }
                _ => format!("{} {}", claim.played.san, phrase(claim)),
            };
            self.say(claim, words);
        }
    }

    /// After words that end in the move with the index `first`: what it does, and then a later move.
    fn chain(&mut self, mut words: String, claims: &[&'a Claim], first: usize) -> String {
        let (mut claims, mut last) = (claims.to_vec(), None);
        claims.sort_by_key(|claim| (claim.is_outcome(), claim.ply, phrase(claim).contains(", ")));
        for claim in claims {
            let (san, start) = (claim.played.san, last.map_or(0, |_| words.len() + ", and ".len()));
            // A claim about a piece that has only just come there needs the move that brought it.
            let earlier = self.reasoning.line_of(claim)[claim.ply.max(1) - 1];
            let is_needed = [claim.squares[0], claim.played.mv.to()].contains(&earlier.mv.to());
            words += &match (last.replace(claim.ply), claim.ply) {
                (None, ply) if ply == first => ", which ".to_owned(),
                (Some(last), ply) if ply <= last => ", and ".to_owned(),
                (_, ply) if ply > first + 2 => format!(", and later {san}, which "),
                _ if is_needed => format!(", and if {} then {san}, which ", earlier.san),
                _ => format!(", and then {san}, which "),
            };
            words += &phrase(claim);
            self.parts.push((claim, words[start..].to_owned()));
        }
        words
    }
}

fn is_certain(claim: &Claim) -> bool {
    matches!(claim.point, Point::Wins(_) | Point::Draws(_))
}

/// "Black's Nxd4".
fn whose(played: &Played) -> String {
    format!("{}'s {}", side_name(played.by), played.san)
}

/// "a mate in two, starting with Qb8+".
fn mate_by(line: &ForcedLine) -> String {
    let link = if line.moves.len() == 1 { ":" } else { ", starting with" };
    format!("{}{link} {}", mate(line).unwrap_or_default(), line.moves[0].san)
}
