//! Finds one person among the names of a file, from a name as people type it.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use deunicode::deunicode;
use shakmaty::Color;

use crate::notation::header::Header;

/// How many names a message lists.
const MOST_NAMED: usize = 10;

/// One person, under each spelling that the file has for them.
#[derive(Clone, Debug, Default)]
pub struct Player {
    /// The name that was asked for.
    pub name: String,
    spellings: BTreeSet<String>,
}

impl Player {
    pub fn sides(&self, header: &Header) -> impl Iterator<Item = Color> {
        Color::ALL.into_iter().filter(|&side| self.spellings.contains(header.player(side)))
    }
}

/// Collects the names that may be the wanted one, game by game.
pub struct PlayerSearch {
    typed: String,
    wanted: Name,
    /// Every name that shares a word with the wanted one.
    similar: BTreeSet<String>,
    /// Similar names that have played each other, and so are two people.
    opponents: BTreeSet<[String; 2]>,
}

impl PlayerSearch {
    pub fn new(typed: &str) -> PlayerSearch {
        PlayerSearch {
            typed: typed.to_owned(),
            wanted: Name::new(typed),
            similar: BTreeSet::new(),
            opponents: BTreeSet::new(),
        }
    }

    /// Notes a game's players, and says whether one of them may be the wanted one.
    pub fn consider(&mut self, header: &Header) -> bool {
        let players = Color::ALL.map(|side| header.player(side));
        let names = players.map(Name::new);
        let is_similar = names.each_ref().map(|name| name.shares_a_word(&self.wanted));
        for (player, _) in players.iter().zip(is_similar).filter(|&(_, is_similar)| is_similar) {
            self.similar.insert((*player).to_owned());
        }
        if is_similar == [true; 2] && players[0] != players[1] {
            self.opponents.insert(players.map(str::to_owned));
        }
        names.iter().any(|name| self.wanted.fits(name))
    }

    /// Fails if the name fits more than one person, and none of them exactly.
    pub fn finish(self) -> Result<Player> {
        let names: Vec<_> = self.similar.iter().map(|text| (text, Name::new(text))).collect();
        let (mut fitting, others): (Vec<_>, Vec<_>) =
            names.iter().partition(|(_, name)| self.wanted.fits(name));
        // "Alder, A." is not counted as Ann's if the file has an Amy Alder too.
        fitting.retain(|(_, name)| {
            self.wanted.is_exactly(name) || !others.iter().any(|(_, other)| name.may_be(other))
        });
        if !self.are_one_person(&fitting) {
            let is_literal = |text: &str| text.to_lowercase() == self.typed.to_lowercase();
            let exact = fitting.iter().filter(|(_, name)| self.wanted.is_exactly(name));
            let mut exact: Vec<_> = exact.copied().collect();
            if !self.are_one_person(&exact) {
                exact.retain(|(text, _)| is_literal(text));
            }
            if exact.is_empty() {
                let named: Vec<_> =
                    fitting.iter().take(MOST_NAMED).map(|(text, _)| &text[..]).collect();
                let more = if fitting.len() > MOST_NAMED { "; and others" } else { "" };
                bail!(
                    "{} fits more than one player: {}{more}. Give more of the name",
                    self.typed,
                    named.join("; ")
                );
            }
            fitting = exact;
        }
        let spellings = fitting.iter().map(|(text, _)| (*text).clone()).collect();
        Ok(Player { name: self.typed.clone(), spellings })
    }

    fn are_one_person(&self, names: &[&(&String, Name)]) -> bool {
        names.iter().all(|(text, name)| {
            names.iter().all(|(other_text, other)| {
                name.may_be(other)
                    && !self.opponents.contains(&[*text, *other_text].map(String::clone))
            })
        })
    }
}

/// A name's words, without case, accents or punctuation.
struct Name(Vec<NameWord>);

/// A word with its accents dropped, and with its umlauts written out, as in Muller and Mueller.
struct NameWord([String; 2]);

impl NameWord {
    fn is(&self, other: &NameWord) -> bool {
        self.0.iter().any(|spelling| other.0.contains(spelling))
    }

    fn is_initial(&self) -> bool {
        matches!(self.0[0].as_bytes(), [b'a'..=b'z'])
    }

    fn abbreviates(&self, other: &NameWord) -> bool {
        self.is_initial() && other.0[0].starts_with(&self.0[0])
    }
}

impl Name {
    fn new(text: &str) -> Name {
        // An accent that is a character of its own would split its word.
        let text = text.to_lowercase().replace(|c| matches!(c, '\u{300}'..='\u{36f}'), "");
        let written_out = text.replace('ä', "ae").replace(['ö', 'ø'], "oe").replace('ü', "ue");
        let [plain, written_out] =
            [text, written_out].map(|text| deunicode(&text).to_lowercase().replace('\'', ""));
        let is_gap = |c: char| !c.is_alphanumeric();
        let words = plain.split(is_gap).zip(written_out.split(is_gap));
        let words = words.filter(|(word, _)| !word.is_empty());
        Name(words.map(|words| NameWord([words.0.to_owned(), words.1.to_owned()])).collect())
    }

    /// An initial is not enough, unless it is the whole name.
    fn shares_a_word(&self, other: &Name) -> bool {
        let mut words = self
            .0
            .iter()
            .filter(|word| !word.is_initial() || self.0.iter().all(NameWord::is_initial));
        words.any(|word| other.0.iter().any(|theirs| word.is(theirs)))
    }

    /// Whether each word has a word of its own in the other name, in any order, in full or as an
    /// initial on either side.
    fn fits(&self, other: &Name) -> bool {
        let mut left = self.unmatched_in(other);
        let [ours, theirs] = &mut left;
        pair_off(ours, theirs, NameWord::abbreviates);
        pair_off(ours, theirs, |ours, theirs| theirs.abbreviates(ours));
        ours.is_empty() && self.shares_a_word(other)
    }

    /// Whether the two may be spellings of one name.
    fn may_be(&self, other: &Name) -> bool {
        self.0.len() == other.0.len() && self.fits(other)
    }

    fn is_exactly(&self, other: &Name) -> bool {
        self.unmatched_in(other).iter().all(Vec::is_empty)
    }

    /// The words of each name that the other lacks.
    fn unmatched_in<'n>(&'n self, other: &'n Name) -> [Vec<&'n NameWord>; 2] {
        let [mut ours, mut theirs] = [self, other].map(|name| Vec::from_iter(&name.0));
        pair_off(&mut ours, &mut theirs, NameWord::is);
        [ours, theirs]
    }
}

/// Takes the pairs of words that match out of both lists.
fn pair_off(
    ours: &mut Vec<&NameWord>,
    theirs: &mut Vec<&NameWord>,
    matches: fn(&NameWord, &NameWord) -> bool,
) {
    ours.retain(|word| {
        let place = theirs.iter().position(|other| matches(word, other));
        place.map(|place| theirs.remove(place)).is_none()
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The spellings that are taken, where each name has played a stranger, or else the message.
    fn found(typed: &str, names: &str) -> String {
        let mut search = PlayerSearch::new(typed);
        for game in names.split('|') {
            let (white, black) = game.split_once(" v ").unwrap_or((game, "Stranger"));
            let mut header = Header::default();
            header.insert("White", white);
            header.insert("Black", black);
            search.consider(&header);
        }
        search.finish().map_or_else(|e| e.to_string(), |p| Vec::from_iter(p.spellings).join("|"))
    }

    #[test]
    fn a_name_is_found_as_people_type_it() {
        for (typed, name) in [
            ("Muller", "Müller, Rolf"),
            ("mueller r", "Müller, Rolf"),
            ("Müller", "Mueller, Rolf"),
            ("Mu\u{308}ller", "Müller, Rolf"),
            ("lacki", "Łącki, Radosław"),
            ("Karpov", "Карпов, Анатолий"),
            ("Elm M", "Elm,M."),
            ("Maria Elm", "Elm,M."),
            ("M. Elm", "Elm, Maria"),
            ("Cedar", "Birch-Cedar,M"),
            ("OKelly", "O’Kelly de Galway"),
            ("A", "A"),
        ] {
            assert_eq!(found(typed, &format!("{name}|Fir, M|Elmer, A")), name, "{typed}");
        }
    }

    #[test]
    fn spellings_of_one_person_are_joined_and_two_people_never() {
        for (typed, names, expected) in [
            ("Alder", "Alder, A.|Alder, Ann|Ann Alder", "Alder, A.|Alder, Ann|Ann Alder"),
            ("Ann Alder", "Alder, A.|Alder, Ann|Alder, Ben", "Alder, A.|Alder, Ann"),
            ("Ann Alder", "Alder, A.|Alder, Ann|Alder, Amy", "Alder, Ann"),
            ("Ann Alder", "Alder, A. v Alder, Ann", "Alder, Ann"),
            ("bob", "bob|bob-1|bob_12", "bob"),
            ("Birch M", "Birch, M|Birch-Cedar, M", "Birch, M"),
            ("Li Wei", "Li Wei v Wei Li", "Li Wei"),
        ] {
            assert_eq!(found(typed, names), expected);
        }
        for (typed, names) in
            [("Alder", "Alder, Ann|Alder, Ben"), ("Alder A", "Alder, Amy|Alder, Ann")]
        {
            assert!(found(typed, names).contains(&names.replace('|', "; ")));
        }
    }
}
