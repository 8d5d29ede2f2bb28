//! A best move, what it does and what it leads to.

pub mod eval;
pub mod findings;
pub mod overview;
pub mod planner;
pub mod short_win;
pub mod solver;

use eval::Eval;
use planner::{Judged, Planner};

use super::facts::{
    Reason,
    annotations::{Annotations, drawable},
    danger::Danger,
    explain::explain,
};
use crate::engine::{Analysis, Cell, Mark, Position, Size, Value};

/// How much of the expected play a hint shows. More would crowd the real pieces.
const SHOWN_PLIES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub mover: Mark,
    pub cell: Cell,
    /// The weightiest first. Empty if only the line speaks for the move.
    pub reasons: Vec<Reason>,
    pub eval: Eval,
    /// There are other moves, and all are proven to lose.
    pub others_lose: bool,
    /// The expected play, this move first. For a win or a loss it is all of it, or this move alone.
    pub line: Vec<Cell>,
    /// How many of its moves one board can show.
    drawable_plies: usize,
}

impl Hint {
    /// The move to suggest, unless the game is over.
    pub(super) fn from_analysis(
        position: &Position,
        analysis: &Analysis,
        planner: &mut Planner,
    ) -> Option<Self> {
        let cell = clearest(position, analysis)?;
        let line = if analysis.best() == Some(cell) { analysis.line() } else { &[] };
        let eval = Eval::or_even(analysis, cell);
        let attack = Danger::in_analysis(position, analysis).and_then(Danger::attack);
        let judged = Judged { position, cell, eval, line, attack: attack.as_ref() };
        let others_lose = analysis.moves().count() > 1 && analysis.playable().eq([cell]);
        Some(Self { others_lose, ..Self::planned(judged, planner) })
    }

    /// A hint with its reasons.
    pub(super) fn planned(judged: Judged, planner: &mut Planner) -> Self {
        let Judged { position, cell, eval, line, .. } = judged;
        // Unless it reaches the end, the line of a proof is partly a guess.
        let ends_game = || position.after_all(line).is_some_and(|end| end.outcome().is_some());
        let is_sure = !line.is_empty() && (!eval.is_decisive() || ends_game());
        let line = if is_sure { line.to_vec() } else { vec![cell] };
        Self {
            mover: position.to_move(),
            cell,
            reasons: planner.reasons(judged),
            eval,
            others_lose: false,
            drawable_plies: drawable(position, &line).len().min(SHOWN_PLIES),
            line,
        }
    }

    pub fn has_whole_win(&self) -> bool {
        self.eval.is_win() && self.line.len() > 1
    }

    /// The first moves of the line, where the reasons leave the point to them.
    pub fn shown_line(&self) -> &[Cell] {
        let is_long_win = self.eval.is_win() && self.line.len() > SHOWN_PLIES;
        let is_needed = self.reasons.is_empty() || is_long_win;
        &self.line[..if is_needed { self.drawable_plies.max(1) } else { 1 }]
    }

    /// Shows the move as one to play: starred, with any more of its line numbered after it.
    pub fn annotations(&self) -> Annotations {
        Annotations { starred: vec![self.cell], ..self.annotations_as_reply() }
    }

    /// Shows the move as one to expect from the opponent.
    pub fn annotations_as_reply(&self) -> Annotations {
        let ghosts = self.shown_line().to_vec();
        // The numbered moves show what a second reason would mark.
        let marked = if ghosts.len() > 1 { 1 } else { self.reasons.len() };
        let mut annotations = Annotations { ghosts, ..Annotations::default() };
        for reason in self.reasons.iter().take(marked) {
            annotations.add_marks(reason.annotations());
        }
        annotations
    }
}

/// Of the moves that are as good as the best, the one with most to teach.
fn clearest(position: &Position, analysis: &Analysis) -> Option<Cell> {
    let best = analysis.best()?;
    let is_defence = |cell| explain(position, cell).is_some_and(|reason| reason.is_defence());
    let clearer = match analysis.value() {
        Some(Value::Draw)
            if position.size() == Size::CLASSIC || explain(position, best).is_none() =>
        {
            let draws = analysis.moves().filter(|&(_, value)| value == Some(Value::Draw));
            // An opening rule teaches most, and any reason is better than none.
            draws.map(|(cell, _)| cell).min_by_key(|&cell| match explain(position, cell) {
                Some(Reason::Follows(_)) => 0,
                Some(_) => 1,
                None => 2,
            })
        }
        // In a lost position the search delays with pointless fours, where a person would block.
        Some(Value::Loss { .. }) if !is_defence(best) => {
            analysis.threat().first().copied().filter(|&block| is_defence(block))
        }
        _ => None,
    };
    Some(clearer.unwrap_or(best))
}
