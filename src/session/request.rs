//! What the engine is asked, and how long it gets.

use std::{
    collections::BTreeSet,
    sync::{Arc, atomic::AtomicBool},
    time::{Duration, Instant},
};

use crate::{
    coach::{
        facts::Explained,
        hint::findings::Findings,
        practice::{
            Ruling, Task,
            board_key::BoardKey,
            daily::Daily,
            idea::Nudge,
            lesson::Lesson,
            missed::{Miss, PastGame, missed_wins},
            puzzle::Puzzle,
            tip::Tip,
        },
        review::Review,
    },
    engine::{Cell, Engine, Limit, Mark, Position, Random, Rules, Strength},
};

/// What a move, a hint or an analysis gets.
pub(super) const THINKING_TIME: Duration = Duration::from_millis(950);
/// A review is handed back this often, to show what it has so far.
const REVIEW_SLICE: Duration = Duration::from_millis(50);

/// What ends the search for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThinkingLimit {
    /// A faster machine finds a better move.
    Time,
    /// Every machine finds the same move.
    Work,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EngineRequest {
    Move {
        position: Position,
        strength: Strength,
        seed: u64,
        limit: ThinkingLimit,
    },
    Analysis(Position),
    /// Analyse a position again, for this long.
    DeeperAnalysis(Position, Duration),
    /// Take this review a little further.
    Review(Box<Review>),
    /// Make a puzzle that has not been `seen`, of the first of `lengths` that has one left.
    Puzzle {
        rules: Rules,
        lengths: Vec<u16>,
        seed: u64,
        seen: BTreeSet<BoardKey>,
    },
    Daily(Daily),
    /// Find up to `max` wins that were missed in `games`, other than those that are `done`.
    MissedWins {
        games: Vec<PastGame>,
        done: Vec<Position>,
        max: usize,
    },
    /// Say whether `cell` is right in a lesson or a puzzle, and reply to it.
    Ruling {
        task: Task,
        cell: Cell,
        seed: u64,
    },
    /// Point towards a right move in a lesson or a puzzle, preferring one that follows the tip.
    Nudge(Task, Option<Tip>),
    /// Find that move.
    Answer(Task, Option<Tip>),
    /// Find the lesson on the mistake that lost this game for this mark.
    Lesson(Position, Mark),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EngineReply {
    Move(Cell),
    Analysis(Box<Findings>),
    Review(Box<Review>),
    /// A puzzle, if there is one.
    Task(Option<Task>),
    MissedWins(Vec<(Task, Miss)>),
    /// On the move that was tried.
    Ruling(Cell, Box<Ruling>),
    Nudge(Nudge),
    Answer(Explained),
    Lesson(Lesson),
}

impl EngineRequest {
    /// Does the work, which can take a while: the full screen calls this on another thread.
    /// None if it was stopped, or found no answer.
    pub fn run(&self, engine: &mut Engine, stop: Arc<AtomicBool>) -> Option<EngineReply> {
        self.run_within(engine, &self.limit().with_stop(stop))
    }

    pub(super) fn limit(&self) -> Limit {
        match self {
            Self::Move { limit: ThinkingLimit::Time, .. } => Limit::time(THINKING_TIME),
            Self::Review(review) => review.limit(THINKING_TIME),
            Self::DeeperAnalysis(_, time) => Limit::time(*time),
            _ => Limit::work(THINKING_TIME),
        }
    }

    /// Only the searches that run on the clock use `engine`, which keeps its tables. The rest start
    /// from empty ones, so that their answers depend on the request alone.
    pub fn run_within(&self, engine: &mut Engine, limit: &Limit) -> Option<EngineReply> {
        let reply = match self {
            Self::Move { position, strength, seed, limit: thinking_limit } => {
                let engine = match thinking_limit {
                    ThinkingLimit::Time => engine,
                    ThinkingLimit::Work => &mut Engine::default(),
                };
                let mut random = Random::from_seed(*seed);
                EngineReply::Move(engine.choose(*strength, position, limit, &mut random)?)
            }
            Self::Analysis(position) => {
                let findings = Findings::of(position, &mut Engine::default(), limit);
                EngineReply::Analysis(Box::new(findings))
            }
            Self::DeeperAnalysis(position, _) => {
                EngineReply::Analysis(Box::new(Findings::of(position, engine, limit)))
            }
            Self::Review(review) => EngineReply::Review(review_a_slice(review.clone(), limit)),
            Self::Puzzle { rules, lengths, seed, seen } => {
                let generate = |&turns| Puzzle::generate(*rules, turns, *seed, seen, limit);
                EngineReply::Task(lengths.iter().find_map(generate).map(Puzzle::into_task))
            }
            Self::Daily(daily) => EngineReply::Task(Some(daily.puzzle(limit)?.into_task())),
            Self::MissedWins { games, done, max } => {
                EngineReply::MissedWins(missed_wins(games, done, *max, limit))
            }
            Self::Ruling { task, cell, seed } => {
                let ruling = task.judge(*cell, *seed, limit)?;
                EngineReply::Ruling(*cell, Box::new(ruling))
            }
            Self::Nudge(task, tip) => EngineReply::Nudge(task.nudge(*tip, limit)?),
            Self::Answer(task, tip) => EngineReply::Answer(task.answer(*tip, limit)?),
            Self::Lesson(game, loser) => EngineReply::Lesson(Lesson::for_loss(game, *loser, limit)),
        };
        Some(reply)
    }
}

impl EngineReply {
    /// Whether it has a move of the opponent's.
    pub fn plays_a_move(&self) -> bool {
        match self {
            Self::Move(_) => true,
            Self::Ruling(_, ruling) => matches!(**ruling, Ruling::Continues { .. }),
            _ => false,
        }
    }
}

fn review_a_slice(mut review: Box<Review>, limit: &Limit) -> Box<Review> {
    let start = Instant::now();
    while !review.is_up_to_date() && !limit.is_stopped() && start.elapsed() < REVIEW_SLICE {
        review.advance(limit);
    }
    review
}
