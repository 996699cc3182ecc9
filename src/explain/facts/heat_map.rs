//! Why a square of a heat map is worth what it is.

use super::*;

/// Names its post, and the pieces that raise and lower it most. None if there is nothing to name.
pub fn causes(target: &Target, position: &Position) -> Option<String> {
    let by = |verb, (cause, _)| format!("is {verb} most by {}", piece_on(cause, position));
    let post = target.post.map(|(name, cp)| format!("gets {cp:.0} for the {name}"));
    let raised = target.raised_by.map(|cause| by("raised", cause));
    let lowered = target.lowered_by.map(|cause| by("lowered", cause));
    let causes = list([post, raised, lowered].into_iter().flatten());
    (!causes.is_empty()).then(|| format!("{} {causes}.", target.square))
}
