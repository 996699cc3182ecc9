//! The terms that only make sense together, and so make one fact.

use super::*;

/// A fact names the squares of this many of its terms, and this many squares at most.
const LEADING_TERMS: usize = 3;
pub const MOST_SQUARES: usize = 8;

/// The terms of one fact.
pub struct Group {
    pub kind: Kind,
    pub side: Color,
    pub subject: Option<Square>,
    /// From White's side.
    pub cp: f64,
    /// Those that do most toward its sum come first.
    pub items: Vec<Item>,
}

/// The largest first, and none that comes to 0.
pub fn groups(items: &[Item]) -> Vec<Group> {
    let mut gathered = Vec::<(_, Vec<Item>)>::new();
    for item in items {
        let (kind, subject) = (item.table.kind, item.about.subject);
        let key = match kind.scope() {
            Scope::Each => (kind, Some(item.side), subject),
            Scope::Side => (kind, Some(item.side), None),
            Scope::Balance => (kind, None, None),
        };
        match gathered.iter_mut().rfind(|(known, _)| *known == key) {
            Some((_, items)) => items.push(*item),
            None => gathered.push((key, vec![*item])),
        }
    }
    let group = |((kind, side, subject), mut items): ((_, Option<Color>, _), Vec<Item>)| {
        let cp = tidy(items.iter().map(|item| item.cp).sum());
        items.sort_by(|a, b| (b.cp * cp).total_cmp(&(a.cp * cp)));
        Group { kind, side: side.unwrap_or(Color::from_white(cp > 0.0)), subject, cp, items }
    };
    let mut groups: Vec<_> =
        gathered.into_iter().map(group).filter(|group| group.cp != 0.0).collect();
    groups.sort_by(|a, b| b.cp.abs().total_cmp(&a.cp.abs()));
    groups
}

impl Group {
    /// Whether it counts for its side.
    pub fn is_good(&self) -> bool {
        (self.cp > 0.0) == self.side.is_white()
    }

    /// The items that do most toward its sum.
    pub fn leading(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().take(LEADING_TERMS).filter(|item| item.cp * self.cp > 0.0)
    }

    /// The larger item of the term that does most toward its sum, once both sides' are set against
    /// each other.
    pub fn chief_of_both_sides(&self) -> &Item {
        let rank = |item: &Item| {
            let alike = self.items.iter().filter(|other| other.term == item.term);
            (alike.map(|other| other.cp * self.cp).sum::<f64>(), item.cp.abs())
        };
        let larger = |a: &&Item, b: &&Item| rank(a).partial_cmp(&rank(b)).expect("no sum is NaN");
        self.items.iter().max_by(larger).expect("a group has items")
    }

    pub fn squares(&self) -> Vec<Square> {
        let named =
            self.leading().flat_map(|item| item.about.subject.into_iter().chain(item.about.others));
        let mut squares = Vec::from_iter(self.subject);
        for square in named {
            if !squares.contains(&square) && squares.len() < MOST_SQUARES {
                squares.push(square);
            }
        }
        squares
    }
}
