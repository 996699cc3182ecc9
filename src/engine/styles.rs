//! Presets of the criteria's weights.

use crate::fitness::{
    Criterion::{self, *},
    Weighting,
};

/// The criteria that count more or less than usual, with their percents.
#[derive(Clone, Copy)]
pub struct Style {
    pub name: &'static str,
    percents: &'static [(Criterion, u16)],
}

pub const STYLES: [Style; 5] = [
    Style { name: "Normal", percents: &[] },
    Style { name: "Attacker", percents: &[(Activity, 170), (KingSafety, 170)] },
    Style { name: "Gambiteer", percents: &[(Material, 60)] },
    Style {
        name: "Solid",
        percents: &[(PawnStructure, 200), (IsolatedPawns, 200), (Defence, 250)],
    },
    Style { name: "Materialist", percents: &[(Material, 170)] },
];

impl Style {
    /// A style multiplies the weights, since GUIs send every weight's default after it.
    pub fn applied_to(self, weighting: Weighting) -> Weighting {
        self.percents.iter().fold(weighting, |weighting, &(criterion, percent)| {
            let product = u32::from(weighting.percent(criterion)) * u32::from(percent);
            weighting.with(criterion, (product / u32::from(Weighting::DEFAULT_PERCENT)) as u16)
        })
    }
}
