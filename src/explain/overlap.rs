//! Beside a finding, the ideas say how it came about, and repeat neither it nor its moves.

use super::{
    features::Placed,
    finding::Finding,
    ideas::{Idea, Point, Scene, Source, Theme},
    lines::ForcedLine,
    losses::Loss,
};

/// Beside a mate or a win of material, only an idea that explains it or that is a point of its own.
pub(super) fn adds_to_win(idea: &Idea, forced: &ForcedLine) -> bool {
    let is_told = matches!(
        idea.point,
        Point::Captures(_)
            | Point::TakesBack(_)
            | Point::TakesInReturn(_)
            | Point::Checks
            | Point::ChecksAndAttacks(_)
            | Point::Promotes(_)
    );
    let is_theme = |themes: &[Theme]| themes.contains(&idea.point.theme());
    match forced.points() {
        _ if is_told || !idea.helps() => false,
        1 => idea.is_clear(),
        _ if forced.is_mate() => is_theme(&[Theme::Sacrifice]),
        _ => {
            idea.is_clear()
                && (!forced.moves[0].mv.is_capture() || is_theme(&[Theme::Sacrifice, Theme::Trade]))
        }
    }
}

/// The findings against a marked move.
pub(super) struct Charges<'a> {
    pub findings: &'a [Finding],
    /// Whether they account for what the move loses.
    pub is_explained: bool,
}

impl Charges<'_> {
    pub fn keep_what_adds(&self, ideas: &mut Vec<Idea>, scene: &Scene) {
        ideas.retain(|idea| self.leaves_room_for(idea, scene));
        ideas.retain_mut(|idea| self.drop_sequel(idea));
        match self.allowed() {
            Some(loss) => ideas.iter_mut().for_each(|idea| omit_reply(idea, loss, scene)),
            None => prefer_reply_to_threat(ideas, scene),
        }
    }

    /// What the move allows, which is told with the opponent's reply.
    fn allowed(&self) -> Option<&Loss> {
        self.findings.iter().find_map(|finding| match finding {
            Finding::Allows(loss) => Some(loss),
            _ => None,
        })
    }

    fn names_best_move(&self) -> bool {
        let names_it = |finding| matches!(finding, &Finding::Misses(..) | &Finding::MissesDraw(..));
        self.findings.iter().any(names_it)
    }

    /// Whether they explain the loss with more than a pawn.
    fn is_decisive(&self) -> bool {
        let is_petty = |finding: &Finding| match finding {
            Finding::Allows(loss) | Finding::Misses(loss, _) => loss.line.points() == 1,
            _ => false,
        };
        self.is_explained && !self.findings.iter().all(is_petty)
    }

    fn leaves_room_for(&self, idea: &Idea, scene: &Scene) -> bool {
        let (is_explained, is_decisive) = (self.is_explained, self.is_decisive());
        let (allowed, theme) = (self.allowed(), idea.point.theme());
        let names_reply = allowed.is_some();
        let has_edge = allowed.is_some_and(|loss| loss.edge.is_some());
        let is_given_away = scene.is_taken() && !scene.mv.is_capture();
        match idea.source {
            _ if allowed.is_some_and(|loss| loss.threat.as_ref() == Some(&idea.point)) => false,
            _ if theme == Theme::Material => self.findings.is_empty(),
            Source::Own if has_edge && matches!(idea.point, Point::ComesUnderAttack(_)) => false,
            Source::Own if is_decisive => {
                let causes =
                    [Theme::Defence, Theme::Sacrifice, Theme::Pin, Theme::Blockade, Theme::Trade];
                names_reply && !idea.helps() && causes.contains(&theme)
            }
            // What a piece does for the one move before it is lost is of no account.
            Source::Own if idea.helps() && names_reply && is_given_away => false,
            Source::Own if idea.helps() => !is_explained || names_reply && idea.is_clear(),
            Source::Own => !is_explained || idea.is_clear(),
            Source::Allowed(_) | Source::Reply(_) => {
                !(is_explained || names_reply && is_of_capture(&idea.point))
            }
            Source::Better(_) if self.names_best_move() => false,
            Source::Better(_) => {
                !is_explained || theme == Theme::Defence || !is_decisive && idea.is_clear()
            }
        }
    }

    /// A finding has its own line, and says where that leads. False if the idea says nothing else.
    fn drop_sequel(&self, idea: &mut Idea) -> bool {
        let is_named = match idea.source {
            Source::Better(_) => self.names_best_move(),
            _ => self.allowed().is_some(),
        };
        idea.also.take_if(|also| match also {
            Point::Then(..) | Point::OnlyThen(_) => is_named || self.is_explained,
            _ => is_named && is_of_capture(also),
        });
        !is_named || idea.sequel().is_none()
    }
}

/// Rewords an idea that would name the same reply as the `allowed` loss.
fn omit_reply(idea: &mut Idea, allowed: &Loss, scene: &Scene) {
    let (is_mate, after) = (allowed.line.is_mate(), &scene.after);
    match idea.point {
        Point::IgnoresThreat(_) if is_mate => idea.point = Point::IgnoresMate,
        Point::GivesTooMuch(..) if !is_mate => idea.point = Point::IsUnsound,
        Point::IgnoresThreat(threat)
            if after.occupied().contains(threat.mv.to()) && after.see_at_least(threat.mv, 1) =>
        {
            idea.point = Point::IgnoresAttackOn(Placed::on(after, threat.mv.to()));
        }
        _ => {}
    }
}

/// What a threat does says more than that it was one.
fn prefer_reply_to_threat(ideas: &mut Vec<Idea>, scene: &Scene) {
    let threat = ideas.iter().position(|idea| matches!(idea.point, Point::IgnoresThreat(_)));
    let reply =
        ideas.iter().position(|idea| matches!(idea.source, Source::Allowed(_) | Source::Reply(_)));
    if let Some((threat, reply)) = threat.zip(reply) {
        ideas[reply].source = Source::Allowed(scene.line.played()[1]);
        ideas.swap(threat.min(reply), reply);
        ideas.remove(threat.max(reply));
    }
}

fn is_of_capture(point: &Point) -> bool {
    matches!(point.theme(), Theme::Trade | Theme::Sacrifice)
}
