//! Fits every weight to the data by gradient descent.

use std::{
    f32::consts::PI,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use rayon::prelude::*;
use shakmaty::Role;

use super::{
    adam::Pace,
    batch::{self, BATCH, FORGIVEN, Gradient},
    checkpoint::Checkpoint,
    dataset::{Dataset, Sample},
    layer_learner::LayerLearner,
    learner::Learner,
    meaning,
    model::Model,
    pair::Pair,
    progress_bar,
    squares::Roles,
    usual,
};
use crate::{
    fitness::{
        Criterion, Weights,
        params::{Layout, tables::TABLES},
        terms::activity,
    },
    util::cpu::on_best_cpu,
};

/// What `--only` calls the effects.
pub const EFFECTS: &str = "EFFECTS";

/// The steps over which the rate rises. It then falls to 0 along a cosine.
const WARM_UP: f32 = 30.0;
/// Enough positions for a mean.
const CENSUS: usize = 1 << 18;
/// The positions between two checkpoints, at the least.
const BETWEEN_CHECKPOINTS: usize = 1 << 22;

/// How to tune.
#[derive(Debug)]
pub struct Settings {
    /// The passes over the training data.
    pub epochs: u32,
    /// How many plies ahead a position's target looks, on average.
    pub horizon: u32,
    /// How hard the weights are held to those that tuning starts from: the loss, summed over all
    /// positions, that a move of ten centipawns must save.
    pub regularisation: f32,
    /// What multiplies the size of every step.
    pub rate: f32,
    /// Whether to start from textbook values, and fit only what players have names for.
    pub from_textbook: bool,
    /// The names of the tables to fit, or none for all.
    pub only: Vec<&'static str>,
    /// Decides the order of the positions.
    pub seed: u64,
}

/// The mean squared error of the expected result.
#[derive(Clone, Copy)]
pub struct Losses {
    /// On positions that the weights are fitted to.
    pub training: f64,
    /// On the others.
    pub held_out: f64,
}

/// Weights that have been fitted.
pub struct Fit {
    /// With the weights that tuning started from.
    pub before: Losses,
    /// With the new weights, rounded as they are written.
    pub after: Losses,
    /// The new weights.
    pub weights: Weights,
}

/// Data, ready to be fitted.
pub struct Tuner {
    data: Dataset,
    /// Some of the training positions, for means and the training loss.
    census: Vec<Sample>,
    settings: Settings,
}

/// A fit that is under way.
pub(super) struct Descent<'a> {
    tuner: &'a Tuner,
    roles: Roles,
    /// Whether all the weights move, so that the usual earnings of the squares must follow them.
    is_whole: bool,
    pub model: Model,
    learners: Vec<Learner>,
    /// One for each role, or none if the effects are fixed.
    layer_learners: Vec<LayerLearner>,
    gradient: Gradient,
}

impl Tuner {
    /// Opens the data.
    pub fn new(paths: &[PathBuf], settings: Settings) -> anyhow::Result<Tuner> {
        let data = Dataset::open(paths, settings.horizon)?;
        Ok(Tuner { census: data.census(CENSUS)?, data, settings })
    }

    /// The positions to train on, and the positions held out.
    pub fn size(&self) -> (usize, usize) {
        (self.data.training_size(), self.data.held_out.len())
    }

    /// Tunes all the weights, but for a criterion that is `left_out` at 0. It goes on from `checkpoint`
    /// if that exists, and writes to it as it goes.
    pub fn fit(
        &self,
        left_out: Option<Criterion>,
        checkpoint: Option<&Path>,
    ) -> anyhow::Result<Fit> {
        let mut descent = self.start(left_out)?;
        let before = self.losses(&descent.model, descent.roles)?;
        let checkpoint = checkpoint.map(|path| self.checkpoint(path));
        let done = checkpoint.as_ref().map_or(Ok(0), |file| file.restore(descent.state()))?;
        let (bar, mut unsaved) = (progress_bar(self.loads() as u64, "loads"), 0);
        for load in done..self.loads() {
            bar.set_position(load as u64);
            unsaved += descent.learn_load(load)?;
            if let Some(file) = checkpoint.as_ref().filter(|_| unsaved >= BETWEEN_CHECKPOINTS) {
                file.save(load + 1, descent.state())?;
                unsaved = 0;
            }
        }
        bar.finish_and_clear();
        if descent.is_whole {
            usual::move_earnings(&mut descent.model, &self.census)?;
            usual::move_attack(&mut descent.model, &self.census)?;
        }
        let weights = descent.model.rounded();
        Ok(Fit { before, after: self.losses(&Model::exact(&weights), descent.roles)?, weights })
    }

    fn loads(&self) -> usize {
        self.settings.epochs as usize * self.data.loads()
    }

    pub(super) fn checkpoint(&self, path: &Path) -> Checkpoint {
        let mut hasher = DefaultHasher::new();
        (format!("{:?}", self.settings), self.size(), Weights::built_in().encode())
            .hash(&mut hasher);
        self.census
            .iter()
            .chain(&self.data.held_out)
            .for_each(|sample| sample.line.0.hash(&mut hasher));
        Checkpoint { path: path.to_owned(), fit: hasher.finish() }
    }

    pub(super) fn start(&self, left_out: Option<Criterion>) -> anyhow::Result<Descent<'_>> {
        let Settings { from_textbook, ref only, .. } = self.settings;
        let mut model =
            if from_textbook { meaning::textbook() } else { Model::exact(&Weights::built_in()) };
        let is_left_out =
            |table: &Layout| Some(table.kind.criterion()) == left_out && table.unit.is_score();
        for table in TABLES.iter().filter(|table| is_left_out(table)) {
            model.terms[table.indices()].fill(Pair::ZERO);
        }
        let is_chosen = |name| only.is_empty() || only.contains(&name);
        let is_tuned = |table: &&Layout| {
            let is_fixed = only.is_empty() && usual::is_usual(table)
                || from_textbook && meaning::is_a_refinement(table);
            is_chosen(table.name) && !is_left_out(table) && !is_fixed
        };
        let uses = usual::uses(&model, &self.census)?;
        let learner = |table| {
            let is_held = !from_textbook && only.is_empty() && meaning::is_held(table);
            Learner::new(table, &model.terms, &uses, is_held)
        };
        let roles = model.layer.roles().iter().filter(|_| is_chosen(EFFECTS) && !from_textbook);
        Ok(Descent {
            tuner: self,
            roles: Role::ALL.map(|role| !is_left_out(activity::usual(role).table())),
            is_whole: only.is_empty() && left_out.is_none(),
            learners: TABLES.iter().filter(is_tuned).map(learner).collect(),
            layer_learners: roles.map(LayerLearner::new).collect(),
            gradient: Gradient::new(),
            model,
        })
    }

    /// The training loss is that of a sample.
    fn losses(&self, model: &Model, roles: Roles) -> anyhow::Result<Losses> {
        let loss = |samples| batch::loss(model, samples, roles);
        Ok(Losses { training: loss(&self.census)?, held_out: loss(&self.data.held_out)? })
    }
}

impl Descent<'_> {
    /// Takes the steps of the load with this number, and returns how many positions it had.
    pub fn learn_load(&mut self, load: usize) -> anyhow::Result<usize> {
        let Tuner { data, census, settings } = self.tuner;
        if self.is_whole {
            usual::take_off_earnings(&mut self.model, census)?;
        }
        let samples = data.load(load, settings.seed)?;
        let forgiven = if settings.horizon == 0 { FORGIVEN } else { 0.0 };
        let regularisation = settings.regularisation / data.training_size() as f32;
        // Loads differ in size by a block at the most.
        let batches = samples.len().div_ceil(BATCH);
        for (place, batch) in samples.chunks(BATCH).enumerate() {
            let step = load * batches + place;
            let fall =
                (1.0 + (PI * step as f32 / (self.tuner.loads() * batches) as f32).cos()) / 2.0;
            let rate = settings.rate * fall * ((step + 1) as f32 / WARM_UP).min(1.0);
            self.gradient.find(&self.model, batch, self.roles, forgiven)?;
            self.step(Pace::new(step as u64 + 1, rate, regularisation));
        }
        Ok(samples.len())
    }

    fn step(&mut self, pace: Pace) {
        let (gradient, Model { terms, layer }) = (&self.gradient.slopes, &mut self.model);
        let step = |learner: &mut Learner| {
            let indices = learner.table().indices();
            (indices.clone(), learner.step(gradient.terms[indices].to_vec(), pace))
        };
        let roles =
            self.layer_learners.par_iter_mut().zip(gradient.layer.roles()).zip(layer.roles_mut());
        let (tables, ()) = rayon::join(
            || self.learners.par_iter_mut().map(step).collect::<Vec<_>>(),
            || roles.for_each(|((own, slopes), layer)| on_best_cpu!(own.step(slopes, pace, layer))),
        );
        for (indices, new) in tables {
            terms[indices].copy_from_slice(&new);
        }
        self.model.copy_shares();
    }

    /// All that has changed since the start.
    pub fn state(&mut self) -> impl Iterator<Item = &mut f32> {
        let terms = self.model.terms.iter_mut().flat_map(|pair| &mut pair.0);
        let weights = terms
            .chain(self.model.layer.roles_mut().iter_mut().flatten().flat_map(|row| &mut row.0));
        let learners = self.learners.iter_mut().flat_map(Learner::state);
        weights.chain(learners).chain(self.layer_learners.iter_mut().flat_map(LayerLearner::state))
    }
}
