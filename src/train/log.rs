//! Runs numbered jobs on every core, and keeps each result as a line of a file. A run that is
//! started again with the same file does only the jobs that have no line yet.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
    fs::{self, File},
    io::{Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    str::FromStr,
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::Instant,
};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;

use crate::engine::Random;

#[derive(Args)]
pub struct LogOptions {
    /// The file of results. A run goes on from what it holds
    #[arg(long, value_name = "FILE")]
    pub log: PathBuf,
    /// With moves limited by nodes, the same seed gives the same result. For fit and spsa, that
    /// also takes --threads 1
    #[arg(long, default_value_t = 1)]
    pub seed: u32,
    /// How many jobs run at once [default: every core]
    #[arg(long)]
    pub threads: Option<usize>,
}

/// What a command makes of its results so far.
pub trait Tally: Clone + Send {
    type Outcome: FromStr<Err: Into<anyhow::Error>> + Display;

    fn add(&mut self, outcome: Self::Outcome);

    /// A few words for the line that shows progress.
    fn summary(&self) -> String;

    /// Whether no more jobs are needed.
    fn is_decided(&self) -> bool {
        false
    }
}

struct Run<T> {
    file: File,
    tally: T,
    /// The jobs that no thread has taken.
    waiting: BTreeSet<u32>,
    done: u32,
    jobs: u32,
    start: Instant,
}

impl LogOptions {
    pub fn threads(&self) -> Result<usize> {
        Ok(self.threads.unwrap_or(thread::available_parallelism()?.get()).max(1))
    }

    /// These options, for jobs that must run one after another.
    pub fn in_order(&self) -> Self {
        Self { log: self.log.clone(), seed: self.seed, threads: Some(1) }
    }

    /// Runs the jobs numbered below `jobs`. Each gets a random stream of its own, and the tally
    /// as it stood when the job began. `settings` must be the same to go on from a file.
    pub fn run<T: Tally>(
        &self,
        settings: &str,
        jobs: u32,
        tally: T,
        job: impl Fn(Random, T) -> Result<T::Outcome> + Sync,
    ) -> Result<T> {
        let heading = format!("# {settings}, seed {}", self.seed);
        let run = Run::resume(&self.log, &heading, jobs, tally)
            .with_context(|| format!("cannot go on from {}", self.log.display()))?;
        let run = Mutex::new(run);

        let work = || -> Result<()> {
            loop {
                let Some((number, tally)) = lock(&run).next_job() else { return Ok(()) };
                let random = Random::from_seed(u64::from(self.seed) << 32 | u64::from(number));
                let outcome = job(random, tally);
                lock(&run).record(number, outcome)?;
            }
        };
        let threads = self.threads()?;
        thread::scope(|scope| {
            let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
            workers.into_iter().try_for_each(|worker| {
                worker.join().unwrap_or_else(|_| Err(anyhow!("a job panicked")))
            })
        })?;
        eprintln!();
        Ok(lock(&run).tally.clone())
    }
}

fn lock<T>(run: &Mutex<T>) -> MutexGuard<'_, T> {
    run.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T: Tally> Run<T> {
    fn resume(path: &Path, heading: &str, jobs: u32, mut tally: T) -> Result<Self> {
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        if let Some(found) = text.lines().next() {
            ensure!(found == heading, "it is of another run: {found}");
        }
        // A run that was killed may have left half a line.
        let whole_lines = whole_lines(&text);
        file.set_len(whole_lines.len() as u64)?;
        file.seek(SeekFrom::End(0))?;
        if whole_lines.is_empty() {
            writeln!(file, "{heading}")?;
        }

        let mut waiting: BTreeSet<u32> = (0..jobs).collect();
        let mut done = 0;
        for line in whole_lines.lines().skip(1) {
            let (number, outcome) = parse_line(line)?;
            waiting.remove(&number);
            tally.add(outcome);
            done += 1;
        }
        Ok(Self { file, tally, waiting, done, jobs, start: Instant::now() })
    }

    fn next_job(&mut self) -> Option<(u32, T)> {
        if self.tally.is_decided() {
            return None;
        }
        Some((self.waiting.pop_first()?, self.tally.clone()))
    }

    fn record(&mut self, number: u32, outcome: Result<T::Outcome>) -> Result<()> {
        // After a failure, the other threads take no more jobs either.
        let outcome = outcome.inspect_err(|_| self.waiting.clear())?;
        self.file.write_all(format!("{number} {outcome}\n").as_bytes())?;
        self.tally.add(outcome);
        self.done += 1;
        let seconds = self.start.elapsed().as_secs();
        eprint!("\r{} of {}, {seconds} s: {}   ", self.done, self.jobs, self.tally.summary());
        Ok(())
    }
}

fn whole_lines(text: &str) -> &str {
    text.trim_end_matches(|character| character != '\n')
}

fn parse_line<T: FromStr<Err: Into<anyhow::Error>>>(line: &str) -> Result<(u32, T)> {
    let (number, outcome) = line.split_once(' ').unwrap_or((line, ""));
    let context = || format!("in the line {line:?}");
    Ok((
        number.parse().with_context(context)?,
        outcome.parse::<T>().map_err(Into::into).with_context(context)?,
    ))
}

/// Every result in the file at `path`, in the order of the jobs. Its settings must begin with
/// `kind`.
pub fn read<T: FromStr<Err: Into<anyhow::Error>>>(path: &Path, kind: &str) -> Result<Vec<T>> {
    let text = fs::read_to_string(path)?;
    ensure!(text.starts_with(&format!("# {kind}")), "it is no log of {kind}");
    let lines = whole_lines(&text).lines().skip(1);
    let by_job: BTreeMap<u32, T> = lines.map(parse_line).collect::<Result<_>>()?;
    Ok(by_job.into_values().collect())
}
