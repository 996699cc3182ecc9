//! The training commands.

use std::{
    fs::File,
    io::{Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};

use crate::{
    fitness::{Criterion, params::tables::TABLES},
    search::STACK_BYTES,
    train::{
        datagen, habits, label,
        openings::{self, Suite},
        packed,
        teacher::EvalFormat,
        tune::{self, Losses, Tuner},
    },
    util::atomic_file::AtomicFile,
};

const DEFAULT_SEED: u64 = 1;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play self-play games, and append their quiet positions to a file
    Datagen {
        /// The file to append to; a new one is packed if its name ends in .packed
        output: PathBuf,
        /// How many games to play
        #[arg(long, default_value_t = 10_000)]
        games: u64,
        /// Stop sooner, once this many positions have been added
        #[arg(long)]
        positions: Option<u64>,
        /// The nodes for each move
        #[arg(long, default_value_t = 5_000, value_parser = clap::value_parser!(u64).range(1..))]
        nodes: u64,
        /// How many leaves of each move's search to add, for `label` to score
        #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=100))]
        leaves: u32,
        #[command(flatten)]
        run: Run,
    },
    /// Copy positions from `datagen`, with another engine's static scores; run again to resume
    Label {
        /// A file from `datagen`
        input: PathBuf,
        /// The file to write, or to go on with; a new one is packed if its name ends in .packed
        #[arg(short, long)]
        output: PathBuf,
        #[command(flatten)]
        teacher: EvalFormat,
        #[command(flatten)]
        threads: Threads,
    },
    /// Fit every weight to positions from `datagen`, and write them to a file; run again to resume
    Tune {
        /// The file to write, such as src/fitness/params/weights.bin, which the engine is built with
        #[arg(short, long)]
        output: PathBuf,
        #[command(flatten)]
        fitting: Fitting,
    },
    /// Show what each criterion is worth, by tuning without it
    Worth {
        #[command(flatten)]
        fitting: Fitting,
    },
    /// Fit the habits of limited strength to games between people
    Habits {
        /// A line for each game: White's rating, Black's rating and the moves
        games: PathBuf,
        /// The file to write, such as src/engine/sparring/habits.txt, which the engine is built with
        #[arg(short, long)]
        output: PathBuf,
        #[command(flatten)]
        threads: Threads,
    },
    /// Write a suite of opening positions for matches
    Openings {
        /// The kind of suite
        suite: Suite,
        /// The file to write, with a FEN on each line
        #[arg(short, long)]
        output: PathBuf,
        /// How many positions
        #[arg(long, default_value_t = 1_000, value_parser = clap::value_parser!(u32).range(1..=100_000))]
        count: u32,
        #[command(flatten)]
        run: Run,
    },
}

#[derive(clap::Args)]
pub struct Run {
    /// The same seed gives the same result [default: 1, plus the size of the file for datagen]
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    threads: Threads,
}

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

#[derive(clap::Args)]
pub struct Fitting {
    /// Files from `datagen` or `label`
    #[arg(required = true)]
    data: Vec<PathBuf>,
    /// The passes over the data
    #[arg(long, default_value_t = 20)]
    epochs: u32,
    /// How many plies ahead a target looks: 0 for the search's score, 1000 for the result
    #[arg(long, default_value_t = 20)]
    horizon: u32,
    /// How hard the weights are held to the built-in ones; 0 sets them free
    #[arg(long, default_value_t = 30)]
    caution: u32,
    /// The size of the steps, in percent of the usual
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..=1000))]
    rate: u16,
    /// Start from textbook values, and fit only the terms that players have names for
    #[arg(long)]
    from_textbook: bool,
    /// Fit only this table, and leave all others as they are. It may be repeated
    #[arg(long, value_name = "TABLE", value_parser = table_name, conflicts_with = "from_textbook")]
    only: Vec<&'static str>,
    #[command(flatten)]
    run: Run,
}

fn table_name(name: &str) -> Result<&'static str, &'static str> {
    let mut names = TABLES.iter().map(|table| table.name).chain([tune::EFFECTS]);
    names.find(|own| own.eq_ignore_ascii_case(name)).ok_or("`vivace weights` lists the tables")
}

pub fn run(command: &Command) -> anyhow::Result<()> {
    match *command {
        Command::Datagen { ref output, games, positions, nodes, leaves, ref run } => {
            run.threads.start()?;
            // A second run must not play the first one's games again.
            let seed =
                run.seed.unwrap_or(DEFAULT_SEED + output.metadata().map_or(0, |file| file.len()));
            say(format!("Playing {games} games with seed {seed}"))?;
            let (games, positions) =
                datagen::run(&datagen::Settings { games, positions, seed, nodes, leaves }, output)?;
            say(format!("Added {positions} positions from {games} games to {}", output.display()))
        }
        Command::Label { ref input, ref output, ref teacher, ref threads } => {
            threads.start()?;
            let label::Labelled { before, added } = label::run(teacher, input, output)?;
            say(format!("Added {added} positions to {}, which had {before}", output.display()))
        }
        Command::Tune { ref output, ref fitting } => tune(fitting, output),
        Command::Worth { ref fitting } => worth(&fitting.tuner()?),
        Command::Habits { ref games, ref output, ref threads } => {
            threads.start()?;
            ensure!(
                !same_file::is_same_file(games, output).unwrap_or(false),
                "the output is the file of games"
            );
            write_whole(output, || {
                let fit = habits::fit(games)
                    .with_context(|| format!("cannot read {}", games.display()))?;
                let [fitted, held_out] = fit.matches.map(|share| 100.0 * share);
                say(format!(
                    "The likeliest move was played in {fitted:.1}% of the positions, and {held_out:.1}% of those held out"
                ))?;
                Ok(fit.text)
            })
        }
        Command::Openings { suite, ref output, count, ref run } => {
            run.threads.start()?;
            write_whole(output, || {
                Ok(openings::generate(suite, count as usize, run.seed())?.join("\n") + "\n")
            })
        }
    }
}

impl Run {
    fn seed(&self) -> u64 {
        self.seed.unwrap_or(DEFAULT_SEED)
    }
}

impl Threads {
    fn start(&self) -> anyhow::Result<()> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        pool.stack_size(STACK_BYTES).build_global().context("cannot start the threads")
    }
}

impl Fitting {
    fn tuner(&self) -> anyhow::Result<Tuner> {
        self.run.threads.start()?;
        let regularisation = self.caution as f32 / 100.0;
        let tuner = Tuner::new(
            &self.data,
            tune::Settings {
                epochs: self.epochs,
                horizon: self.horizon,
                regularisation,
                rate: f32::from(self.rate) / 100.0,
                from_textbook: self.from_textbook,
                only: self.only.clone(),
                seed: self.run.seed(),
            },
        )?;
        let (training, held_out) = tuner.size();
        say(format!("{training} positions to train on, {held_out} held out"))?;
        Ok(tuner)
    }
}

fn tune(fitting: &Fitting, output: &Path) -> anyhow::Result<()> {
    let checkpoint = output.with_added_extension("checkpoint");
    write_whole(output, || {
        let fit = fitting.tuner()?.fit(None, Some(&checkpoint))?;
        for (when, Losses { training, held_out }) in [("Before", fit.before), ("After", fit.after)]
        {
            say(format!("{when:<6} training loss {training:.6}, held-out loss {held_out:.6}"))?;
        }
        Ok(fit.weights.encode())
    })?;
    // A short fit has written none.
    let _ = std::fs::remove_file(checkpoint);
    Ok(())
}

fn worth(tuner: &Tuner) -> anyhow::Result<()> {
    let full = tuner.fit(None, None)?.after.held_out;
    say(format!(
        "{:<16}{:>14}{:>10}\n{:<16}{full:>14.6}",
        "Without", "Held-out loss", "Rise", "nothing"
    ))?;
    for criterion in Criterion::ALL {
        let loss = tuner.fit(Some(criterion), None)?.after.held_out;
        say(format!("{:<16}{loss:>14.6}{:>+9.2}%", criterion.name(), 100.0 * (loss / full - 1.0)))?;
    }
    Ok(())
}

/// Replaces `path` whole or not at all, and finds out that it cannot before the long work.
fn write_whole<T: AsRef<[u8]>>(
    path: &Path,
    work: impl FnOnce() -> anyhow::Result<T>,
) -> anyhow::Result<()> {
    let cannot_write = || format!("cannot write to {}", path.display());
    ensure!(
        !holds_training_data(path),
        "{} holds training data, which would be lost",
        path.display()
    );
    let mut file = AtomicFile::create(path).with_context(cannot_write)?;
    file.write_all(work()?.as_ref()).and_then(|()| file.commit()).with_context(cannot_write)
}

fn holds_training_data(path: &Path) -> bool {
    let mut start = Vec::new();
    let read = |file: File| file.take(256).read_to_end(&mut start);
    path.is_file()
        && File::open(path).and_then(read).is_ok()
        && (start.starts_with(packed::HEADER)
            || start
                .trim_ascii_start()
                .iter()
                .take_while(|&&byte| byte != b'\n')
                .filter(|&&byte| byte == b'|')
                .count()
                >= 2)
}

fn say(line: String) -> anyhow::Result<()> {
    writeln!(std::io::stdout(), "{line}").context("cannot write to standard output")
}
