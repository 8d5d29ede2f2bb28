//! What the engine is asked, and how long it gets.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::{Duration, Instant},
};

use crate::engine::{
    Analysis, Cell, Engine, Hint, Level, Limit, MoveReview, PastGame, Position, Puzzle, Random,
    Review, Rules, Ruling, Task, missed_win,
};

/// The most that a move, a hint or an analysis takes.
const THINKING_TIME: Duration = Duration::from_millis(950);
/// The most that a try in a review waits to be judged.
const JUDGING_TIME: Duration = Duration::from_millis(200);
/// A review is handed back this often, to show what it has so far.
const REVIEW_SLICE: Duration = Duration::from_millis(50);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EngineRequest {
    Move {
        position: Position,
        level: Level,
        seed: u64,
    },
    Analysis(Position),
    /// Take this review a little further.
    Review(Review),
    /// Judge `cell` in place of the move of `step`, which was played in `position`.
    Retry {
        position: Position,
        move_review: Box<MoveReview>,
        cell: Cell,
    },
    Puzzle {
        rules: Rules,
        turns: u16,
        seed: u64,
    },
    MissedWin {
        games: Vec<PastGame>,
        done: Vec<Position>,
    },
    Ruling {
        task: Task,
        cell: Cell,
        seed: u64,
    },
    Answer(Task),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EngineReply {
    Move(Cell),
    Analysis(Analysis),
    Review(Review),
    Retry(Box<MoveReview>),
    /// A puzzle or a missed win, if there is one.
    Task(Option<Task>),
    /// On the move that was tried.
    Ruling(Cell, Box<Ruling>),
    Answer(Box<Hint>),
}

impl EngineRequest {
    /// Does the work, which can take a while: the full screen calls this on another thread.
    pub fn run(&self, engine: &mut Engine, stop: Arc<AtomicBool>) -> Option<EngineReply> {
        let limit = match self {
            Self::Review(review) => review.limit(THINKING_TIME),
            Self::Retry { .. } => Limit::repeatable(JUDGING_TIME),
            _ => Limit::repeatable(THINKING_TIME),
        };
        self.run_within(engine, &limit.with_stop(stop))
    }

    /// Hints and tries leave `engine` alone, so that they cannot change the computer's moves.
    pub fn run_within(&self, engine: &mut Engine, limit: &Limit) -> Option<EngineReply> {
        Some(match self {
            Self::Move { position, level, seed } => EngineReply::Move(engine.choose(
                *level,
                position,
                limit,
                &mut Random::from_seed(*seed),
            )?),
            Self::Puzzle { rules, turns, seed } => {
                EngineReply::Task(Puzzle::generate(*rules, *turns, *seed, limit).map(Puzzle::task))
            }
            Self::MissedWin { games, done } => EngineReply::Task(missed_win(games, done, limit)),
            Self::Ruling { task, cell, seed } => {
                EngineReply::Ruling(*cell, task.rule_on(*cell, *seed, limit)?.into())
            }
            Self::Answer(task) => EngineReply::Answer(task.answer(limit)?.into()),
            Self::Analysis(position) => EngineReply::Analysis(Analysis::of(position, limit)),
            Self::Review(review) => {
                let (mut review, start) = (review.clone(), Instant::now());
                while !review.is_complete() && !limit.is_stopped() && start.elapsed() < REVIEW_SLICE
                {
                    review.advance(engine, limit);
                }
                EngineReply::Review(review)
            }
            Self::Retry { position, move_review, cell } => {
                EngineReply::Retry(move_review.retry(position, *cell, limit)?.into())
            }
        })
    }
}
