//! Who plays: this build's Expert with some changes, or another build.

use std::{
    env, fmt, fs,
    hash::{DefaultHasher, Hasher},
    io::{BufRead, BufReader, Write},
    path::PathBuf,
    process::{Child, Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, bail};
use clap::Args;

use super::{fit::check_weights, game::Game};
use crate::engine::{
    Cell, Engine, Level, Limit, Position, Random, Setup, moves_text, training::Parameter,
};

/// How a player differs from the Expert that is shipped, such as `weights=new.bin,lmp_gap=120`.
#[derive(Clone)]
pub struct Changes(String);

impl From<String> for Changes {
    fn from(text: String) -> Self {
        Self(text)
    }
}

impl Changes {
    /// For the heading of a log. It ends in a checksum of this build and of the files that are
    /// named, so that a run never goes on with another player.
    pub fn describe(&self) -> Result<String> {
        let mut paths = vec![env::current_exe()?];
        for change in self.0.split(',') {
            if let Some(("weights" | "program", path)) = change.split_once('=') {
                paths.push(path.into());
            }
        }
        let mut hasher = DefaultHasher::new();
        for path in paths {
            hasher.write(
                &fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?,
            );
        }
        let changes = if self.0.is_empty() { "no changes" } else { &self.0 };
        Ok(format!("{changes} ({:08x})", hasher.finish() as u32))
    }

    pub fn setup(&self, game: Game) -> Result<Setup> {
        let mut setup = Setup::default();
        for change in self.0.split_terminator(',') {
            let (name, value) = change.split_once('=').context("write a change as NAME=VALUE")?;
            if name == "weights" {
                set_weights(&mut setup, game, value)?;
                continue;
            }
            let mut parameters = parameters(&mut setup, game);
            let Some(parameter) = parameters.iter_mut().find(|known| known.name == name) else {
                let names: Vec<_> = parameters.iter().map(|known| known.name).collect();
                bail!("{name} is none of weights, {}", names.join(", "));
            };
            let number: u16 = value.parse().with_context(|| format!("in {change}"))?;
            *parameter.value = number.into();
        }
        Ok(setup)
    }

    pub fn entrant(&self, game: Game) -> Result<Entrant> {
        match self.0.strip_prefix("program=") {
            Some(path) => Ok(Entrant::Program(path.into())),
            None => Ok(Entrant::Own(self.setup(game)?)),
        }
    }
}

fn set_weights(setup: &mut Setup, game: Game, path: &str) -> Result<()> {
    let context = || format!("cannot use the weights in {path}");
    let file = fs::read(path).with_context(context)?.leak();
    check_weights(file, game).with_context(context)?;
    match game {
        Game::Gomoku => setup.mnk_weights = file,
        Game::Ultimate => setup.ultimate_weights = file,
    }
    Ok(())
}

pub fn parameters(setup: &mut Setup, game: Game) -> Vec<Parameter<'_>> {
    match game {
        Game::Gomoku => setup.mnk.by_name(),
        Game::Ultimate => setup.ultimate.by_name(),
    }
}

/// What each move may take.
#[derive(Args, Clone, Copy)]
#[group(required = true, multiple = false)]
pub struct Allowance {
    /// The milliseconds for each move
    #[arg(long)]
    ms: Option<u64>,
    /// The nodes for each move, which leaves speed out of the comparison
    #[arg(long)]
    nodes: Option<u64>,
}

impl Allowance {
    pub fn limit(self) -> Limit {
        match self.ms {
            Some(ms) => Limit::time(Duration::from_millis(ms)),
            None => Limit::nodes(self.nodes.unwrap_or_default()),
        }
    }
}

impl fmt::Display for Allowance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.ms {
            Some(ms) => write!(f, "{ms} ms"),
            None => write!(f, "{} nodes", self.nodes.unwrap_or_default()),
        }
    }
}

/// What a [`Player`] is made from, anew for each game.
pub enum Entrant {
    Own(Setup),
    /// The `sanziqi` binary of any build.
    Program(PathBuf),
}

pub enum Player {
    Own(Box<Engine>, Limit),
    Program(Child),
}

impl Entrant {
    pub fn player(&self, game: Game, allowance: Allowance) -> Result<Player> {
        match self {
            Self::Own(setup) => Ok(Player::Own(Engine::new(*setup).into(), allowance.limit())),
            Self::Program(path) => {
                let ms = allowance.ms.context("another program can be limited only by --ms")?;
                let child = Command::new(path)
                    .args(["move", "--batch", "--game", &game.rules().to_string()])
                    .args(["--time", &ms.to_string()])
                    .stdin(Stdio::piped())
                    .stdout(Stdio::piped())
                    .spawn();
                Ok(Player::Program(
                    child.with_context(|| format!("cannot run {}", path.display()))?,
                ))
            }
        }
    }
}

impl Player {
    pub fn choose(&mut self, position: &Position, random: &mut Random) -> Result<Cell> {
        match self {
            Self::Own(engine, limit) => {
                engine.choose(Level::Expert, position, limit, random).context("the game is over")
            }
            Self::Program(child) => {
                let input = child.stdin.as_mut().context("the program has no input")?;
                writeln!(input, "{}", moves_text(position.moves()))?;
                // The program writes one line and then waits, so a new buffer loses nothing.
                let output = child.stdout.as_mut().context("the program has no output")?;
                let mut answer = String::new();
                BufReader::new(output).read_line(&mut answer)?;
                answer.trim().parse().with_context(|| format!("the program answered {answer:?}"))
            }
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        if let Self::Program(child) = self {
            // This closes the program's input, which ends it.
            let _ = child.wait();
        }
    }
}
