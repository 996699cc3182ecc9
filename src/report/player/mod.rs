//! Finds one person among the names of a file, from a name as people type it.

mod name;

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use shakmaty::Color;

use crate::notation::header::Header;
use name::Name;

/// How many names a message lists.
const MOST_NAMED: usize = 10;

/// One person, under each spelling that the file has for them.
#[derive(Clone, Debug, Default)]
pub struct Player {
    /// The name that was asked for, or the whole of it if it was cut short.
    pub name: String,
    /// A list of the names that may be theirs too, but may as well be somebody else's.
    pub left_out: String,
    spellings: BTreeSet<String>,
}

impl Player {
    pub fn sides(&self, header: &Header) -> impl Iterator<Item = Color> {
        Color::ALL.into_iter().filter(|&side| self.spellings.contains(header.player(side)))
    }
}

/// Collects the names that may be the wanted one, game by game.
pub struct PlayerSearch {
    wanted: Name,
    /// Every name that shares a word with the wanted one.
    similar: BTreeSet<String>,
    /// Similar names that have played each other, and so are two people.
    opponents: BTreeSet<[String; 2]>,
}

impl PlayerSearch {
    pub fn new(typed: &str) -> PlayerSearch {
        PlayerSearch {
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
        names.iter().any(|name| self.wanted.starts(name))
    }

    /// Fails if the name fits more than one person, and none of them exactly.
    pub fn finish(self) -> Result<Player> {
        let names: Vec<_> = self.similar.iter().map(|text| Name::new(text)).collect();
        let wanted = &self.wanted;
        let is_whole = names.iter().any(|name| wanted.fits(name));
        let fits = if is_whole { Name::fits } else { Name::starts };
        let (mut chosen, others): (Vec<_>, Vec<_>) =
            names.iter().partition(|name| fits(wanted, name));
        // "Alder, A." is not counted as Ann's if the file has an Amy Alder too.
        chosen.retain(|name| {
            wanted.is_written_as(name)
                || wanted.is_exactly(name) && name.has_comma()
                || !others.iter().any(|other| name.may_be(other))
        });
        if !self.are_one_person(&chosen) {
            let exact = self.exact_among(&chosen);
            ensure!(
                !exact.is_empty(),
                "{} fits more than one player: {}. Give more of the name",
                wanted.text,
                list(&chosen)
            );
            // A shorter spelling counts too, if it can be nobody else's.
            let is_theirs = |name: &Name| exact.iter().all(|exact| self.may_be_one(name, exact));
            chosen.retain(|name| {
                let mut namesakes = names.iter().filter(|other| self.may_be_one(name, other));
                is_theirs(name) && (wanted.is_exactly(name) || namesakes.all(is_theirs))
            });
            if !self.are_one_person(&chosen) {
                chosen = exact;
            }
        }
        let spellings: BTreeSet<_> = chosen.iter().map(|name| name.text.clone()).collect();
        let is_close = |name: &&Name| wanted.starts(name) || name.starts(wanted);
        let left_out = names.iter().filter(is_close).filter(|name| !spellings.contains(&name.text));
        let name = chosen.first().filter(|_| !is_whole).map_or(wanted, |name| name).text.clone();
        Ok(Player { name, left_out: list(&Vec::from_iter(left_out)), spellings })
    }

    /// The spellings of the one person whose whole name was given, if there is one.
    fn exact_among<'n>(&self, names: &[&'n Name]) -> Vec<&'n Name> {
        let is_family = self.wanted.is_lone_word() && names.iter().any(|name| name.is_personal());
        let mut exact = names.to_vec();
        exact.retain(|name| !is_family && self.wanted.is_exactly(name));
        if !self.are_one_person(&exact) {
            exact.retain(|name| self.wanted.is_written_as(name));
        }
        exact
    }

    fn are_one_person(&self, names: &[&Name]) -> bool {
        names.iter().all(|name| names.iter().all(|other| self.may_be_one(name, other)))
    }

    fn may_be_one(&self, name: &Name, other: &Name) -> bool {
        let have_met =
            |pair: [&Name; 2]| self.opponents.contains(&pair.map(|one| one.text.clone()));
        name.may_be(other) && !have_met([name, other]) && !have_met([other, name])
    }
}

fn list(names: &[&Name]) -> String {
    let named = names.iter().take(MOST_NAMED).map(|name| &name.text[..]);
    Vec::from_iter(named.chain((names.len() > MOST_NAMED).then_some("and others"))).join("; ")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Searches games in which each name has played a stranger, unless it has an opponent.
    fn search(typed: &str, names: &str) -> Result<Player> {
        let mut search = PlayerSearch::new(typed);
        for game in names.split('|') {
            let (white, black) = game.split_once(" v ").unwrap_or((game, "Stranger"));
            let mut header = Header::default();
            header.insert("White", white);
            header.insert("Black", black);
            search.consider(&header);
        }
        search.finish()
    }

    /// The spellings that are taken, or else the message.
    fn found(typed: &str, names: &str) -> String {
        search(typed, names)
            .map_or_else(|e| e.to_string(), |p| Vec::from_iter(p.spellings).join("|"))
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
            ("O Kelly", "O'Kelly, Alberic"),
            ("O'Kelly", "O Kelly, Alberic"),
            ("Elm Ma", "Elm, Maria"),
            ("Aagaard", "Ågaard, Jacob"),
            ("Van Wely, Loek", "Wely, Loek van"),
            ("Wang Hao", "王皓"),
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
            ("Adams, Martin", "Adams, Martin|Martin, A", "Adams, Martin"),
            ("Martin Adams", "Adams, M|Adams, Martin|Martin, A", "Adams, M|Adams, Martin"),
            ("Thomas, Paul", "Thomas, Paul|Paul, Thomas", "Thomas, Paul"),
            ("john_doe", "john_doe|John_Doe|john-doe|doe_john|johndoe", "John_Doe|john_doe"),
            ("john_doe", "john-doe", ""),
            ("王皓", "王皓|王浩", "王皓"),
            ("Wang, Yu", "Wang, Yu|Wang, Yue", "Wang, Yu"),
            ("Polgar, Judit", "Polgar, Judit|Polgar,Ju|Polgar,So", "Polgar, Judit|Polgar,Ju"),
            ("Fir, Jo (USA)", "Fir, Jo (USA)|Fir, Jo (ENG)|Fir, Jo", "Fir, Jo (USA)"),
            ("Carlsen,", "Carlsen|Carlsen, Magnus", "Carlsen"),
            ("Stockfish", "Stockfish|Stockfish 15", "Stockfish"),
            (
                "Carlsen, Magnus",
                "Carlsen, Magnus|Carlsen, Magnus (NOR)|GM Magnus Carlsen|Carlsen, Henrik",
                "Carlsen, Magnus|Carlsen, Magnus (NOR)|GM Magnus Carlsen",
            ),
        ] {
            assert_eq!(found(typed, names), expected);
        }
        for (typed, names) in [
            ("Alder", "Alder, Ann|Alder, Ben"),
            ("Alder A", "Alder, Amy|Alder, Ann"),
            ("Elm Ma", "Elm, Maria|Elm, Mark"),
            ("Paul Thomas", "Paul, Thomas|Thomas, Paul"),
            ("Carlsen", "Carlsen|Carlsen, Henrik|Carlsen, Magnus"),
            ("Wang Hao", "王浩|王皓"),
        ] {
            assert!(found(typed, names).contains(&names.replace('|', "; ")), "{typed}");
        }
    }

    #[test]
    fn a_name_that_may_be_theirs_is_never_left_out_in_silence() {
        let player = search("Ann Alder", "Alder|Alder, A.|Alder, Ann|Alder, Amy").unwrap();
        assert_eq!(player.left_out, "Alder; Alder, A.");
        assert_eq!(search("Elm Ma", "Elm, Maria").unwrap().name, "Elm, Maria");
    }
}
