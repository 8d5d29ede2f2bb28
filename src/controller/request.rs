//! What the engine is asked during play, and how long it gets.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use crate::engine::{Analysis, Cell, Engine, Level, Limit, Position, Random, Review};

/// The most that a move, a hint or an analysis takes.
const THINKING_TIME: Duration = Duration::from_millis(950);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EngineRequest {
    Move { position: Position, level: Level, seed: u64 },
    Analysis(Position),
    Review(Position),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EngineReply {
    Move(Cell),
    Analysis(Analysis),
    /// This many moves have been reviewed so far.
    Progress(usize),
    Review(Review),
}

impl EngineRequest {
    /// Does the work, which can take a while: the full screen calls this on another thread.
    /// `engine` serves the computer's moves alone, so that a hint cannot change them.
    pub fn run(
        &self,
        engine: &mut Engine,
        stop: Arc<AtomicBool>,
        progress: impl FnMut(usize),
    ) -> Option<EngineReply> {
        let limit = Limit::repeatable(THINKING_TIME).with_stop(Arc::clone(&stop));
        match self {
            Self::Move { position, level, seed } => engine
                .choose(*level, position, &limit, &mut Random::from_seed(*seed))
                .map(EngineReply::Move),
            Self::Analysis(position) => Some(EngineReply::Analysis(Analysis::of(position, &limit))),
            Self::Review(game) => {
                Review::of(game, &Review::limit_for(game, THINKING_TIME).with_stop(stop), progress)
                    .map(EngineReply::Review)
            }
        }
    }
}
