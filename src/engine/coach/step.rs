//! One move, judged.

use super::{annotations::Annotations, hint::Hint, worth::Worth};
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
pub(crate) struct Step {
    /// How many moves came before it.
    pub ply: usize,
    pub cell: Cell,
    /// The worth of the best move and of this one, for the mover.
    pub had: Worth,
    pub left: Worth,
    pub best: Hint,
    /// If the best move's result is proven, every move that is proven to keep it.
    equals: Vec<Cell>,
    /// The opponent's best reply, unless the game is over.
    reply: Option<Hint>,
    /// The worth of the position itself: a drawing move does not rule out a winning one.
    standing: Worth,
}

/// What a move leads to: its worth for the mover, and the best reply.
type MoveResult = (Worth, Option<Hint>);

impl Step {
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
        let left = analysis.value_of(cell).map_or(later, Worth::Proven);
        let (mut best_cell, mut had) = alternative(&hint, cell, left, &analysis)?;
        let is_estimate = matches!(had, Worth::Estimate(_));
        if is_estimate && best_cell != cell && had.percent() >= left.percent() + INACCURACY {
            // The move that was played has had a whole search to itself, so the other gets one too.
            had = move_result(position, best_cell, engine, limit)?.0;
        }
        // What later moves have shown counts for more than this position's own estimate.
        if best_cell == cell || (left.percent() > had.percent() && (is_estimate || left.is_win())) {
            (best_cell, had) = (cell, left);
        }
        let is_settled = had.is_win()
            || analysis.value().is_some()
            || analysis.playable().all(|other| other == cell);
        let standing = if is_settled { had } else { Worth::Estimate(had.percent().max(1)) };
        let had = if had.is_loss() { standing } else { had };

        let best = if best_cell == hint.cell {
            hint.with_worth(had)
        } else {
            Hint::for_move(position, best_cell, had)
        };
        let equals = equals(&analysis, had);
        Some(Self { ply: position.moves().len(), cell, had, left, best, equals, reply, standing })
    }

    /// Judges another move in the same `position`, by the same standard.
    pub fn retry(&self, position: &Position, cell: Cell, limit: &Limit) -> Option<Self> {
        if cell == self.cell {
            return Some(self.clone());
        }
        let (left, reply) = move_result(position, cell, &mut Engine::default(), limit)?;
        let is_best = cell == self.best.cell || self.equals.contains(&cell);
        let is_proven = matches!(left, Worth::Proven(_));
        Some(Self {
            cell,
            left: if is_best && !is_proven { self.had } else { left },
            reply,
            ..self.clone()
        })
    }

    pub fn mover(&self) -> Mark {
        Mark::at_ply(self.ply)
    }

    /// How many points of the mover's chances it gave away.
    pub fn drop(&self) -> u8 {
        self.had.percent().saturating_sub(self.left.percent())
    }

    pub fn missed_win_in_one(&self) -> bool {
        let win = Worth::Proven(Value::Win { plies: 1 });
        self.had == win && self.left != win
    }

    pub fn fault(&self) -> Option<Fault> {
        match self.drop() {
            _ if self.missed_win_in_one() => Some(Fault::Mistake),
            MISTAKE.. => Some(Fault::Mistake),
            INACCURACY.. => Some(Fault::Inaccuracy),
            _ => None,
        }
    }

    /// The reply that shows what is wrong with it. After a missed win there is none to show.
    pub fn refutation(&self) -> Option<&Hint> {
        let is_missed_win = self.had.is_win() && self.left.percent() >= 50;
        let loss = Worth::Proven(Value::Loss { plies: 2 });
        let is_missed_block = self.left == loss && self.had != loss;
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
            let worth = Worth::of(&analysis, analysis.best()?)?.for_previous_mover();
            return Some((worth, Hint::from_analysis(&after, &analysis)));
        }
    };
    Some((Worth::Proven(value), None))
}

/// The hint, unless that is the move that was `played` and has since been proven to lose.
fn alternative(
    hint: &Hint,
    played: Cell,
    left: Worth,
    analysis: &Analysis,
) -> Option<(Cell, Worth)> {
    let rated = |cell| Some((cell, Worth::of(analysis, cell)?));
    let mut others = analysis.moves().filter_map(|(cell, _)| rated(cell));
    let other = others.find(|&(cell, worth)| cell != played && !worth.is_loss());
    other.filter(|_| hint.cell == played && left.is_loss()).or(rated(hint.cell))
}

/// The moves that are proven to keep a proven result. Only a win in one is as good as another.
fn equals(analysis: &Analysis, had: Worth) -> Vec<Cell> {
    let keeps = |value: Option<Value>| match (had, value) {
        (Worth::Proven(win @ Value::Win { plies: 1 }), _) => value == Some(win),
        (Worth::Proven(had), Some(value)) => value.sign() == had.sign(),
        _ => false,
    };
    let mut cells =
        Vec::from_iter(analysis.moves().filter(|&(_, it)| keeps(it)).map(|(cell, _)| cell));
    cells.sort();
    cells
}
