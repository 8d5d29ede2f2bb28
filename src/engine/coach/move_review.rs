//! One move, judged.

use super::{annotations::Annotations, eval::Eval, hint::Hint};
use crate::engine::{Analysis, Cell, Engine, Limit, Mark, Outcome, Position, Value};

/// The least drops in the mover's chances, in points. They are above lichess's, because chances
/// swing more in these games: under 5% of Expert's own moves may reach them.
const INACCURACY: u8 = 12;
const MISTAKE: u8 = 25;
/// More answers than this would only clutter the board.
const MOST_BETTER: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fault {
    Inaccuracy,
    Mistake,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MoveReview {
    /// How many moves came before it.
    pub ply: usize,
    pub cell: Cell,
    /// The worth of the best move and of this one, for the mover.
    pub best_eval: Eval,
    pub played_eval: Eval,
    pub best: Hint,
    /// If the best move's result is proven, every move that is proven to keep it.
    equals: Vec<Cell>,
    /// The opponent's best reply, unless the game is over.
    reply: Option<Hint>,
    /// The worth of the position itself: a drawing move does not rule out a winning one.
    standing: Eval,
}

/// What a move leads to: its worth for the mover, and the best reply.
type MoveResult = (Eval, Option<Hint>);

impl MoveReview {
    /// Judges `cell` in `position`. `next` is the move that followed it, already judged.
    pub(super) fn of(
        position: &Position,
        cell: Cell,
        next: Option<&Self>,
        engine: &mut Engine,
        limit: &Limit,
    ) -> Option<Self> {
        let analysis = engine.analyze(position, limit).with_repetitions(position);
        let (later, reply) = match next {
            Some(next) => (next.standing.for_previous_mover(), Some(next.best.clone())),
            None => move_result(position, cell, engine, limit)?,
        };
        let hint = Hint::from_analysis(position, &analysis)?;
        let played_eval = analysis.value_of(cell).map_or(later, Eval::Proven);
        let (mut best_cell, mut best_eval) = alternative(&hint, cell, played_eval, &analysis)?;
        let is_estimate = matches!(best_eval, Eval::Estimate(_));
        if is_estimate
            && best_cell != cell
            && best_eval.percent() >= played_eval.percent() + INACCURACY
        {
            // The move that was played has had a whole search to itself, so the other gets one too.
            best_eval = move_result(position, best_cell, engine, limit)?.0;
        }
        // What later moves have shown counts for more than this position's own estimate.
        if best_cell == cell
            || (played_eval.percent() > best_eval.percent()
                && (is_estimate || played_eval.is_win()))
        {
            (best_cell, best_eval) = (cell, played_eval);
        }
        let is_settled = best_eval.is_win()
            || analysis.value().is_some()
            || analysis.playable().all(|other| other == cell);
        let standing =
            if is_settled { best_eval } else { Eval::Estimate(best_eval.percent().max(1)) };
        let best_eval = if best_eval.is_loss() { standing } else { best_eval };

        let best = if best_cell == hint.cell {
            hint.with_eval(best_eval)
        } else {
            Hint::for_move(position, best_cell, best_eval)
        };
        let equals = equals(&analysis, best_eval);
        Some(Self {
            ply: position.moves().len(),
            cell,
            best_eval,
            played_eval,
            best,
            equals,
            reply,
            standing,
        })
    }

    /// Judges another move in the same `position`, by the same standard.
    pub fn retry(&self, position: &Position, cell: Cell, limit: &Limit) -> Option<Self> {
        if cell == self.cell {
            return Some(self.clone());
        }
        let (played_eval, reply) = move_result(position, cell, &mut Engine::default(), limit)?;
        let is_best = cell == self.best.cell || self.equals.contains(&cell);
        let is_proven = matches!(played_eval, Eval::Proven(_));
        Some(Self {
            cell,
            played_eval: if is_best && !is_proven { self.best_eval } else { played_eval },
            reply,
            ..self.clone()
        })
    }

    pub fn mover(&self) -> Mark {
        Mark::at_ply(self.ply)
    }

    /// How many points of the mover's chances it gave away.
    pub fn eval_loss(&self) -> u8 {
        self.best_eval.percent().saturating_sub(self.played_eval.percent())
    }

    pub fn missed_win_in_one(&self) -> bool {
        let win = Eval::Proven(Value::Win { plies: 1 });
        self.best_eval == win && self.played_eval != win
    }

    pub fn fault(&self) -> Option<Fault> {
        match self.eval_loss() {
            _ if self.missed_win_in_one() => Some(Fault::Mistake),
            MISTAKE.. => Some(Fault::Mistake),
            INACCURACY.. => Some(Fault::Inaccuracy),
            _ => None,
        }
    }

    /// The reply that shows what is wrong with it. After a missed win there is none to show.
    pub fn refutation(&self) -> Option<&Hint> {
        let is_missed_win = self.best_eval.is_win() && self.played_eval.percent() >= 50;
        let loss = Eval::Proven(Value::Loss { plies: 2 });
        let is_missed_block = self.played_eval == loss && self.best_eval != loss;
        self.reply
            .as_ref()
            .filter(|_| (self.fault().is_some() && !is_missed_win) || is_missed_block)
    }

    /// For the board after the move.
    pub fn annotations(&self) -> Annotations {
        self.refutation().map(Hint::annotations_as_reply).unwrap_or_default()
    }

    /// For the board before it.
    pub fn answer_annotations(&self) -> Annotations {
        let starred = if self.fault().is_some() { self.better() } else { vec![self.best.cell] };
        Annotations { starred, ..self.best.annotations() }
    }

    /// The moves to offer in its place, the best first.
    pub fn better(&self) -> Vec<Cell> {
        let others = self.equals.iter().copied().filter(|&cell| cell != self.best.cell);
        [self.best.cell].into_iter().chain(others).take(MOST_BETTER).collect()
    }
}

fn move_result(
    position: &Position,
    cell: Cell,
    engine: &mut Engine,
    limit: &Limit,
) -> Option<MoveResult> {
    let after = position.after(cell)?;
    let value = match after.outcome() {
        Some(Outcome::Win(mark)) if mark == position.to_move() => Value::Win { plies: 1 },
        Some(Outcome::Win(_)) => Value::Loss { plies: 1 },
        Some(Outcome::Draw(_)) => Value::Draw,
        None => {
            let analysis = engine.analyze(&after, limit).with_repetitions(&after);
            let eval = Eval::of(&analysis, analysis.best()?)?.for_previous_mover();
            return Some((eval, Hint::from_analysis(&after, &analysis)));
        }
    };
    Some((Eval::Proven(value), None))
}

/// The hint, unless that is the move that was `played` and has since been proven to lose.
fn alternative(
    hint: &Hint,
    played: Cell,
    played_eval: Eval,
    analysis: &Analysis,
) -> Option<(Cell, Eval)> {
    let rated = |cell| Some((cell, Eval::of(analysis, cell)?));
    let mut others = analysis.moves().filter_map(|(cell, _)| rated(cell));
    let other = others.find(|&(cell, eval)| cell != played && !eval.is_loss());
    other.filter(|_| hint.cell == played && played_eval.is_loss()).or(rated(hint.cell))
}

/// The moves that are proven to keep a proven result. Only a win in one is as good as another.
fn equals(analysis: &Analysis, best_eval: Eval) -> Vec<Cell> {
    let keeps = |value: Option<Value>| match (best_eval, value) {
        (Eval::Proven(win @ Value::Win { plies: 1 }), _) => value == Some(win),
        (Eval::Proven(best_eval), Some(value)) => value.sign() == best_eval.sign(),
        _ => false,
    };
    let mut cells =
        Vec::from_iter(analysis.moves().filter(|&(_, it)| keeps(it)).map(|(cell, _)| cell));
    cells.sort();
    cells
}
