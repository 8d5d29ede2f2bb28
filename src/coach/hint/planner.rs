//! Finds what a move is for, by asking what each side would do if the other passed.

use super::eval::Eval;
use crate::{
    coach::facts::{
        Gain, Reason,
        annotations::drawable,
        explain::{explain, explain_sending},
        pattern::{Pattern, PatternKind},
        window,
    },
    engine::{Budget, Cell, Engine, Kind, Limit, Outcome, Position, Strategy, Threat},
};

/// Each question gets this percentage of what the analysis had, and at most so many nodes.
const SHARE: i32 = 2;
const MAX_NODES: u64 = 10_000;
/// One sentence has room for no more.
const MAX_REASONS: usize = 2;

pub(crate) struct Planner<'a> {
    pub engine: &'a mut Engine,
    /// The limit of the analysis that chose the move.
    pub limit: &'a Limit,
}

/// A move that a search has judged.
#[derive(Clone, Copy)]
pub(crate) struct Judged<'a> {
    pub position: &'a Position,
    pub cell: Cell,
    pub eval: Eval,
    /// The expected play from the move on, if that is known.
    pub line: &'a [Cell],
    /// The forced win that the opponent threatened before the move.
    pub attack: Option<&'a Pattern>,
}

impl Planner<'_> {
    /// What the move is for, the weightiest reason first.
    pub fn reasons(&mut self, judged: Judged) -> Vec<Reason> {
        let Judged { position, cell, eval, .. } = judged;
        let on_board = explain(position, cell);
        let Some(after) = position.after(cell).filter(|after| after.outcome().is_none()) else {
            return on_board.into_iter().collect();
        };
        let reasons = match on_board {
            Some(Reason::Gains(..)) if !eval.is_win() => {
                [on_board, explain_sending(position, cell)]
            }
            Some(Reason::Follows(_) | Reason::DeflectsFork(_)) => [on_board, None],
            Some(Reason::Blocks(_)) => [on_board, self.beside_defence(judged, &after)],
            _ if eval.is_win() => winning(judged, on_board),
            Some(Reason::Stops(_)) => [on_board, self.beside_defence(judged, &after)],
            Some(Reason::BlocksOne(_)) => [on_board, None],
            _ if judged.attack.is_some() => self.under_attack(judged, &after, on_board),
            _ if eval.is_loss() => [on_board, None],
            Some(Reason::Makes(_) | Reason::Threatens(_)) => match sequel(judged) {
                Some(next) => [on_board, Some(Reason::Prepares(next))],
                // A threat is usually wasted if nothing follows, so by itself it is no reason.
                None => [on_board.filter(|_| eval.value().is_some()), None],
            },
            _ => [self.quiet(judged, &after, on_board), None],
        };
        reasons.into_iter().flatten().collect()
    }

    /// What else a defence does. The mover may have had an attack all along, so the new stone must
    /// be part of its first threat.
    fn beside_defence(&mut self, judged: Judged, after: &Position) -> Option<Reason> {
        let Judged { position, cell, eval, .. } = judged;
        if let Some(made) = Pattern::at(position, cell, position.to_move()) {
            return Some(Reason::Makes(made));
        }
        if eval.is_loss() || makes_threat(position, cell) {
            return None;
        }
        self.attack(after).filter(|attack| attack.uses(cell)).map(Reason::Prepares)
    }

    /// How a move that is no plain block meets the opponent's attack.
    fn under_attack(
        &mut self,
        judged: Judged,
        after: &Position,
        on_board: Option<Reason>,
    ) -> [Option<Reason>; MAX_REASONS] {
        let attack = judged.attack.cloned();
        if let Some(stops) = self.stops(judged, after) {
            [Some(stops), self.beside_defence(judged, after)]
        } else if judged.eval.is_fair() && makes_threat(judged.position, judged.cell) {
            [on_board, attack.map(Reason::Outruns)]
        } else {
            [attack.map(Reason::Resists), None]
        }
    }

    /// That the move stops the opponent's attack, if it does. A threat elsewhere may only put the
    /// attack off, so then it is sought again after the reply.
    pub fn stops(&mut self, judged: Judged, after: &Position) -> Option<Reason> {
        let attack = judged.attack?.clone();
        if attack.kind.is_double() && !attack.is_open_in(after, after.to_move()) {
            return Some(Reason::Stops(attack));
        }
        if !judged.eval.is_fair() {
            return None;
        }
        if makes_threat(judged.position, judged.cell) {
            let answered = after.after(*judged.line.get(1)?)?;
            if answered.outcome().is_some() || !self.finds_no_attack(&answered) {
                return None;
            }
        }
        Some(Reason::Stops(Pattern { kind: PatternKind::ForcedWin, ..attack }))
    }

    /// The forced win that the player who has just moved would have after a pass.
    pub fn attack(&mut self, position: &Position) -> Option<Pattern> {
        let cell = self.ask(position, |strategy, budget| strategy.threat(position, budget))?;
        Some(Pattern::attack(position, cell, position.to_move().other()))
    }

    /// Whether the search for that win comes to its end, and finds none.
    fn finds_no_attack(&mut self, position: &Position) -> bool {
        self.ask(position, |strategy, budget| {
            strategy.threat(position, budget).is_none() && !budget.is_spent()
        })
    }

    /// For a move that makes and meets no threat: what the mover would do next, or else what the
    /// opponent would have done and now cannot.
    fn quiet(
        &mut self,
        judged: Judged,
        after: &Position,
        on_board: Option<Reason>,
    ) -> Option<Reason> {
        if let Some(reason) = self.attack(after).map(Reason::Prepares).or(on_board) {
            return Some(reason);
        }
        if let Some(next) = self.pattern_after_pass(after)
            && is_aim(&next, judged.cell)
        {
            return Some(Reason::Prepares(next));
        }
        let opposing = self.pattern_after_pass(judged.position)?;
        (!opposing.is_open_in(after, after.to_move())).then_some(Reason::Stops(opposing))
    }

    /// The open three or better that the player who has just moved would make after a pass.
    fn pattern_after_pass(&mut self, position: &Position) -> Option<Pattern> {
        let cell =
            self.ask(position, |strategy, budget| strategy.move_after_pass(position, budget))?;
        Pattern::at(position, cell, position.to_move().other())
    }

    fn ask<T>(
        &mut self,
        position: &Position,
        question: impl FnOnce(&mut dyn Strategy, &mut Budget) -> T,
    ) -> T {
        let strategy = self.engine.strategy(position.rules());
        let mut budget = self.limit.start();
        budget.share(SHARE, |budget| budget.capped(MAX_NODES, |budget| question(strategy, budget)))
    }
}

/// The point of a move that is proven to win.
fn winning(judged: Judged, on_board: Option<Reason>) -> [Option<Reason>; MAX_REASONS] {
    use Reason::*;
    let is_forcing = makes_threat(judged.position, judged.cell);
    let outruns = judged.attack.filter(|_| is_forcing).cloned().map(Outruns);
    let double_threat = sequel(judged).filter(|next| next.kind.is_double());
    match on_board {
        Some(Makes(ref made)) if made.kind.is_double() => [on_board, outruns],
        Some(Makes(_) | Threatens(_)) if double_threat.is_some() && outruns.is_none() => {
            [on_board, double_threat.map(Prepares)]
        }
        Some(OnlyMove | Unblockable(_) | LeavesNothing(_) | Restricts(_) | SendsAway(_)) => {
            [on_board, None]
        }
        Some(Gains(Gain::Takes(_), _)) => [on_board, None],
        _ if is_win_by_fours(judged.position, judged.line) => [Some(StartsFours), outruns],
        Some(Stops(_)) => [on_board, Some(StartsWin)],
        Some(Makes(_) | Threatens(_)) if outruns.is_none() => [on_board, Some(StartsWin)],
        _ => [Some(StartsWin), outruns],
    }
}

/// What the mover makes with the new stone once its threat has been answered.
fn sequel(Judged { position, cell, line, .. }: Judged) -> Option<Pattern> {
    let [_, reply, next, ..] = drawable(position, line)[..] else { return None };
    let answered = position.after(cell)?.after(reply)?;
    let Reason::Makes(made) = explain(&answered, next)? else { return None };
    is_aim(&made, cell).then_some(made)
}

/// Whether `stone` may have been played for the sake of `pattern`. A lone four is no aim.
fn is_aim(pattern: &Pattern, stone: Cell) -> bool {
    pattern.uses(stone) && pattern.kind != PatternKind::Four
}

/// Whether playing `cell` makes a threat that must be answered at once.
pub(crate) fn makes_threat(position: &Position, cell: Cell) -> bool {
    let mover = position.to_move();
    // In vanishing, a line is no threat if one of its marks goes before it can be completed.
    let oldest = position.after(cell).and_then(|after| after.oldest(mover));
    let lasts = |threat: &Threat| threat.line.cells().all(|other| Some(other) != oldest);
    let threatens_line = window::threats_from(position, cell, mover).iter().any(lasts);
    // At ultimate that would be a line in a small board, which need not be answered.
    (threatens_line && position.rules().kind() != Kind::Ultimate)
        || Pattern::at(position, cell, mover).is_some()
}

/// Whether `line` wins at five in a row, and each of the opponent's replies in it blocks a four.
pub(crate) fn is_win_by_fours(start: &Position, line: &[Cell]) -> bool {
    if !window::is_five_in_a_row(start) {
        return false;
    }
    let attacker = start.to_move();
    let mut position = start.clone();
    for &cell in line {
        let is_reply = position.to_move() != attacker;
        let blocks_four = window::completion(&position, cell, attacker).is_some();
        if (is_reply && !blocks_four) || position.play(cell).is_err() {
            return false;
        }
    }
    position.outcome() == Some(Outcome::Win(attacker))
}
