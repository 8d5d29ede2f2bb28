//! All that the coach can say of a position after one analysis.

use super::{Hint, overview::Overview, planner::Planner};
use crate::engine::{Analysis, Engine, Limit, Position};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Findings {
    pub analysis: Analysis,
    /// None on a small board, which has room for every move's value.
    pub overview: Option<Overview>,
    /// None if the game is over.
    pub hint: Option<Hint>,
}

impl Findings {
    pub fn of(position: &Position, engine: &mut Engine, limit: &Limit) -> Self {
        let analysis = engine.analyze(position, limit).with_repetitions(position);
        let overview = Overview::of(position, &analysis);
        let hint = Hint::from_analysis(position, &analysis, &mut Planner { engine, limit });
        Self { analysis, overview, hint }
    }

    /// Whether the search has its answer: on a large board the result, and on a small one the
    /// value of every move.
    pub fn is_final(&self) -> bool {
        match self.overview {
            Some(_) => self.analysis.value().is_some(),
            None => self.analysis.moves().all(|(_, value)| value.is_some()),
        }
    }
}
