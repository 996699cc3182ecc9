//! A player's name, and which other names may be spellings of it.

use deunicode::deunicode;

const TITLES: [&str; 10] = ["GM", "IM", "FM", "CM", "NM", "WGM", "WIM", "WFM", "WCM", "Dr."];
/// Databases put these on either side of the comma.
const PARTICLES: [&str; 5] = ["van", "von", "de", "den", "der"];

/// A name's words, without case, accents, punctuation or titles.
pub struct Name {
    pub text: String,
    words: Vec<NameWord>,
    /// What follows in brackets, such as a country. A rating does not count.
    label: String,
    /// Many of these are pronounced alike, and so have one spelling in Latin letters.
    ideographs: String,
}

#[derive(Clone)]
struct NameWord {
    /// With its accents dropped, and with them written out, as in Muller and Mueller.
    spellings: [String; 2],
    /// Only a comma shows this.
    is_surname: Option<bool>,
    /// Whether it is written as an abbreviation: `J`, `Ju.`, or `Polgar,Ju` without a space.
    is_short: bool,
}

type Match = fn(&NameWord, &NameWord) -> bool;

impl NameWord {
    fn has_place_of(&self, other: &NameWord) -> bool {
        self.is_surname.zip(other.is_surname).is_none_or(|(ours, theirs)| ours == theirs)
    }

    fn is(&self, other: &NameWord) -> bool {
        self.has_place_of(other) && self.spellings.iter().any(|one| other.spellings.contains(one))
    }

    /// Only given names are shortened.
    fn starts(&self, other: &NameWord) -> bool {
        self.is_surname != Some(true)
            && other.is_surname != Some(true)
            && other.spellings.iter().any(|spelling| spelling.starts_with(&self.spellings[0]))
    }

    fn abbreviates(&self, other: &NameWord) -> bool {
        self.is_short && self.starts(other)
    }
}

impl Name {
    pub fn new(text: &str) -> Name {
        let bracket = text.find('(').filter(|&at| at > 0).unwrap_or(text.len());
        let (name, label) = text.split_at(bracket);
        let titled = name.split_once(' ').filter(|(title, _)| TITLES.contains(title));
        let name = titled.map_or(name, |(_, rest)| rest);
        let words = match name.split_once(',') {
            Some((surname, given)) => {
                let short = if given.starts_with(' ') { 1 } else { 2 };
                [words(surname, Some(true), 1), words(given, Some(false), short)].concat()
            }
            None => words(name, None, 1),
        };
        Name {
            text: text.to_owned(),
            words,
            label: if label.contains(char::is_alphabetic) {
                label.to_lowercase()
            } else {
                "".into()
            },
            ideographs: name.chars().filter(|&c| c >= '\u{3400}' && c.is_alphabetic()).collect(),
        }
    }

    pub fn has_comma(&self) -> bool {
        self.text.contains(',')
    }

    /// Such as `Carlsen`, which says no more than which family is meant.
    pub fn is_lone_word(&self) -> bool {
        matches!(&self.words[..], [word] if !word.is_short) && !self.has_comma()
    }

    /// Whether it looks like a person's, and not like an account's or a program's.
    pub fn is_personal(&self) -> bool {
        let is_number = |word: &NameWord| word.spellings[0].contains(|c: char| c.is_ascii_digit());
        !self.is_unspaced() && !self.words.iter().any(is_number)
    }

    fn is_unspaced(&self) -> bool {
        !self.text.contains([' ', ',', '.'])
    }

    /// Such as `john_doe`, where every sign counts.
    fn is_account(&self) -> bool {
        self.is_unspaced() && self.text.contains(['_', '-'])
    }

    pub fn is_written_as(&self, other: &Name) -> bool {
        self.text.to_lowercase() == other.text.to_lowercase()
    }

    /// An initial is not enough, unless it is the whole name.
    pub fn shares_a_word(&self, other: &Name) -> bool {
        let (ours, theirs) = (self.spaced_like(other), other.spaced_like(self));
        let is_initial = |word: &NameWord| word.spellings[0].len() == 1 && word.is_short;
        let mut words = ours.iter().filter(|word| !is_initial(word) || ours.iter().all(is_initial));
        words.any(|word| theirs.iter().any(|other| word.is(other)))
    }

    /// Whether each word has a word of its own in the other name, in full or abbreviated on either
    /// side. The order counts only where both names have a comma.
    pub fn fits(&self, other: &Name) -> bool {
        self.left_over_in(other, NameWord::abbreviates).is_some()
    }

    /// As [`Name::fits`], where any given name may be cut short.
    pub fn starts(&self, other: &Name) -> bool {
        self.left_over_in(other, NameWord::starts).is_some()
    }

    /// Whether the two may be spellings of one name.
    pub fn may_be(&self, other: &Name) -> bool {
        self.left_over_in(other, NameWord::abbreviates) == Some(0)
            && (!self.is_account() && !other.is_account() || self.is_written_as(other))
    }

    pub fn is_exactly(&self, other: &Name) -> bool {
        self.label == other.label && self.unmatched_in(other).iter().all(Vec::is_empty)
    }

    /// How many more words the other name has, if it has all of these.
    fn left_over_in(&self, other: &Name, shortens: Match) -> Option<usize> {
        let [mut ours, mut theirs] = self.unmatched_in(other);
        pair_off(&mut ours, &mut theirs, shortens);
        pair_off(&mut ours, &mut theirs, |ours, theirs| theirs.abbreviates(ours));
        let fits = ours.is_empty() && self.shares_a_word(other) && !self.contradicts(other);
        fits.then_some(theirs.len())
    }

    fn contradicts(&self, other: &Name) -> bool {
        let differ = |ours: &str, theirs: &str| !ours.contains(theirs) && !theirs.contains(ours);
        differ(&self.label, &other.label)
            || differ(&self.ideographs, &other.ideographs)
            || self.is_account() && other.is_unspaced() && !self.is_written_as(other)
    }

    /// The words of each name that the other lacks.
    fn unmatched_in(&self, other: &Name) -> [Vec<NameWord>; 2] {
        let (mut ours, mut theirs) = (self.spaced_like(other), other.spaced_like(self));
        pair_off(&mut ours, &mut theirs, NameWord::is);
        [ours, theirs]
    }

    /// The words, with two joined where the other name has them as one, as in O Kelly and O'Kelly.
    fn spaced_like(&self, other: &Name) -> Vec<NameWord> {
        let mut words = self.words.clone();
        words.dedup_by(|second, first| {
            let spellings = [0, 1].map(|at| first.spellings[at].clone() + &second.spellings[at]);
            let joined = NameWord { spellings, is_short: false, ..*second };
            let is_one =
                first.has_place_of(second) && other.words.iter().any(|word| word.is(&joined));
            if is_one {
                *first = joined;
            }
            is_one
        });
        words
    }
}

/// The words of a part of a name. One of up to `short` letters is an abbreviation.
fn words(text: &str, is_surname: Option<bool>, short: usize) -> Vec<NameWord> {
    // An accent that is a character of its own would split its word.
    let text = text.to_lowercase().replace(|c| matches!(c, '\u{300}'..='\u{36f}'), "");
    let written_out = text.replace('ä', "ae").replace('å', "aa");
    let written_out = written_out.replace(['ö', 'ø'], "oe").replace('ü', "ue");
    let [plain, written_out] =
        [text, written_out].map(|text| deunicode(&text).to_lowercase().replace(['\'', '`'], ""));
    let is_gap = |c: char| !c.is_alphanumeric();
    let word = |(with_gap, written_out): (&str, &str)| {
        let word = with_gap.trim_end_matches(is_gap);
        (!word.is_empty()).then(|| NameWord {
            spellings: [word.to_owned(), written_out.to_owned()],
            is_surname: is_surname.filter(|_| !PARTICLES.contains(&word)),
            is_short: word.bytes().all(|c| c.is_ascii_lowercase())
                && (word.len() <= short || word.len() <= 3 && with_gap.ends_with('.')),
        })
    };
    plain.split_inclusive(is_gap).zip(written_out.split(is_gap)).filter_map(word).collect()
}

/// Takes the pairs of words that match out of both lists.
fn pair_off(ours: &mut Vec<NameWord>, theirs: &mut Vec<NameWord>, matches: Match) {
    ours.retain(|word| {
        let place = theirs.iter().position(|other| matches(word, other));
        place.map(|place| theirs.remove(place)).is_none()
    });
}
