//! Going over a finished game to find where it turned.

use std::time::Duration;

use super::{Hint, Reason};
use crate::engine::{Analysis, Cell, Engine, Limit, Mark, Outcome, Position, Value};

/// One move of the game, judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    /// How many moves came before it.
    pub ply: usize,
    pub cell: Cell,
    pub judgement: Judgement,
    /// For a mistake, every cell proven better. For an unproven move, the engine's choice.
    pub better: Vec<Cell>,
    /// The opponent's answer, if one is proven to win.
    pub answer: Option<Hint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    /// Proven to keep this result.
    Keeps(Value),
    /// Proven to give up one result for a worse one.
    Mistake {
        had: Value,
        left: Value,
    },
    /// Proven to draw, though a win is not ruled out for another move.
    Holds,
    /// Proven to lose, though no other move is proven to hold.
    Doubtful,
    Unproven,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Summary {
    /// The mistake at this ply decided the game.
    Decided(usize),
    /// The game is proven lost after the move at this ply, and not before it.
    Turned(usize),
    Faultless,
    /// No move gave anything away, but a win was let go by repeating the position.
    Repeated,
    /// No mistake is proven, and not every move could be checked.
    Unproven,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    pub steps: Vec<Step>,
    pub summary: Summary,
}

impl Step {
    pub fn mover(&self) -> Mark {
        Mark::at_ply(self.ply)
    }
}

impl Summary {
    /// The move that it points at.
    pub fn ply(self) -> Option<usize> {
        match self {
            Self::Decided(ply) | Self::Turned(ply) => Some(ply),
            Self::Faultless | Self::Repeated | Self::Unproven => None,
        }
    }
}

impl Review {
    /// At most `per_move` for each move of `game`, and less if it is long.
    pub fn limit_for(game: &Position, per_move: Duration) -> Limit {
        const WHOLE_GAME: Duration = Duration::from_secs(12);
        Limit::repeatable(per_move.min(WHOLE_GAME / game.moves().len().max(1) as u32))
    }

    /// Spends `limit` on each move, and reports how many are done. None if it was stopped.
    pub fn of(game: &Position, limit: &Limit, mut progress: impl FnMut(usize)) -> Option<Self> {
        let mut steps = Vec::new();
        // Going backwards lets a proof late in the game settle the moves that led to it.
        let (mut next_value, mut answer): (Option<Value>, _) = (None, None);
        let (mut position, mut engine) = (game.clone(), Engine::default());
        while let Some(cell) = position.undo() {
            let ply = position.moves().len();
            let analysis = engine.analyze(&position, limit).with_repetitions(&position);
            if limit.is_stopped() {
                return None;
            }
            let left = analysis.value_of(cell).or(next_value.map(Value::for_previous_mover));
            let others = analysis.moves().filter(|&(other, _)| other != cell);
            let had = analysis.value().or_else(|| {
                let values = others.map(|(_, value)| value).chain([left]);
                values.collect::<Option<Vec<Value>>>()?.into_iter().max()
            });
            let had = had.or(left.filter(|&value| value > Value::Draw));
            let (judgement, better) = judge(&analysis, cell, had, left);
            steps.push(Step { ply, cell, judgement, better, answer });
            (next_value, answer) = (had, winning_move(&position, &analysis, cell, left));
            progress(steps.len());
        }
        steps.reverse();
        Some(Self { summary: summarise(&steps, game.outcome()), steps })
    }
}

/// A move that is proven to win: the best one, or else the one played, if later moves proved it.
fn winning_move(
    position: &Position,
    analysis: &Analysis,
    played: Cell,
    left: Option<Value>,
) -> Option<Hint> {
    match (analysis.value(), left) {
        (Some(Value::Win { .. }), _) => Hint::from_analysis(position, analysis),
        (_, Some(win @ Value::Win { .. })) => {
            let reason = Reason::LeadsToWin { turns: win.turns() };
            Some(Hint { mover: position.to_move(), cell: played, reason })
        }
        _ => None,
    }
}

fn judge(
    analysis: &Analysis,
    played: Cell,
    had: Option<Value>,
    left: Option<Value>,
) -> (Judgement, Vec<Cell>) {
    // A drawing move proves a losing one wrong even if a win cannot be ruled out.
    let at_least = had.or(analysis.moves().filter_map(|(_, value)| value).max());
    let is_lost = left.is_some_and(|value| value < Value::Draw);
    let favourite = analysis.moves().map(|(cell, _)| cell).find(|&cell| !is_lost || cell != played);
    let favourite = favourite.filter(|&cell| cell != played);
    match (at_least, left) {
        (Some(best), Some(left)) if best.sign() > left.sign() => {
            let keeps = |value: Option<Value>| value.map(Value::sign) == Some(best.sign());
            let mut better: Vec<Cell> = analysis
                .moves()
                .filter(|&(cell, v)| cell != played && keeps(v))
                .map(|(cell, _)| cell)
                .collect();
            better.sort();
            (Judgement::Mistake { had: best, left }, better)
        }
        (_, Some(left)) if had.is_some() => (Judgement::Keeps(left), Vec::new()),
        (_, Some(Value::Loss { .. })) => (Judgement::Doubtful, favourite.into_iter().collect()),
        (_, Some(Value::Draw)) => (Judgement::Holds, Vec::new()),
        _ => (Judgement::Unproven, favourite.into_iter().collect()),
    }
}

fn summarise(steps: &[Step], outcome: Option<Outcome>) -> Summary {
    let turning_point = match outcome {
        // The loser's last slip: after any earlier one, the winner let them off.
        Some(Outcome::Win(winner)) => {
            let mut losers = steps.iter().rev().filter(|step| step.mover() != winner);
            losers.find_map(|step| match step.judgement {
                Judgement::Mistake { left: Value::Loss { .. }, .. } => {
                    Some(Summary::Decided(step.ply))
                }
                Judgement::Doubtful => Some(Summary::Turned(step.ply)),
                _ => None,
            })
        }
        _ => (steps.iter())
            .find(|step| {
                matches!(step.judgement, Judgement::Mistake { had: Value::Win { .. }, .. })
            })
            .map(|step| Summary::Decided(step.ply)),
    };
    let kept = |step: &Step| match step.judgement {
        Judgement::Keeps(value) => Some(value.sign()),
        _ => None,
    };
    let is_drawn = matches!(outcome, Some(Outcome::Draw(_)));
    turning_point.unwrap_or_else(|| match steps.iter().map(kept).collect::<Option<Vec<_>>>() {
        Some(signs) if is_drawn && signs.iter().any(|sign| sign.is_ne()) => Summary::Repeated,
        Some(_) => Summary::Faultless,
        None => Summary::Unproven,
    })
}
