//! Finds what a move is for, by asking what each side would do if the other passed.

use super::eval::Eval;
use crate::{
    coach::facts::{
        Reason,
        danger::{Attack, Danger},
        explain::{explain, explain_sending},
        pattern::{Pattern, PatternKind},
        window,
    },
    engine::{Budget, Cell, Engine, Kind, Limit, Position, Strategy, Threat},
};

/// Each question gets this percentage of what the analysis had, and at most so many nodes.
const SHARE: i32 = 2;
const MAX_NODES: u64 = 10_000;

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
    /// What the opponent threatened before the move.
    pub danger: Option<&'a Danger>,
}

impl Planner<'_> {
    /// What the move is for, the weightiest reason first. There are at most two.
    pub fn reasons(&mut self, judged: Judged) -> Vec<Reason> {
        let Judged { position, cell, eval, .. } = judged;
        let on_board = explain(position, cell);
        let Some(after) = position.after(cell).filter(|after| after.outcome().is_none()) else {
            return on_board.into_iter().collect();
        };
        let is_forcing = makes_threat(position, cell);
        // A loss stops and prepares nothing, and a win by a threat needs no other reason.
        if eval.is_loss() || (eval.is_win() && is_forcing) {
            return on_board.into_iter().collect();
        }

        let stops = self.stopped_attack(judged, &after, is_forcing).map(Reason::Stops);
        let is_defence = stops.is_some() || on_board.as_ref().is_some_and(Reason::is_defence);
        // That a threat would be carried out next goes without saying.
        let prepares =
            if is_forcing { None } else { self.prepared_attack(cell, &after, is_defence) };

        let [first, second] = match on_board {
            // The search knows more of a stopped attack than the board shows.
            Some(Reason::Prevents(_) | Reason::StopsFork(_)) if stops.is_some() => {
                [stops, prepares]
            }
            Some(Reason::Gains(..)) => [on_board, explain_sending(position, cell)],
            Some(ref block) if block.is_defence() => [on_board, prepares],
            Some(_) if is_forcing => [stops, on_board],
            _ if stops.is_some() || prepares.is_some() => [stops, prepares],
            Some(_) => [on_board, None],
            None => [self.next_pattern(cell, &after), self.spoiled_pattern(position, &after)],
        };
        first.into_iter().chain(second).collect()
    }

    /// A mover who had to defend may have had the attack all along, so then the new `stone` must
    /// be part of its first threat.
    fn prepared_attack(
        &mut self,
        stone: Cell,
        after: &Position,
        is_defence: bool,
    ) -> Option<Reason> {
        let attack = self.attack(after)?;
        let uses_stone = attack.pattern.as_ref().is_some_and(|pattern| pattern.uses(stone));
        (uses_stone || !is_defence).then_some(Reason::Prepares(attack))
    }

    /// The forced win that the player who has just moved would have after a pass.
    pub fn attack(&mut self, position: &Position) -> Option<Attack> {
        let cell = self.ask(position, |strategy, budget| strategy.threat(position, budget))?;
        Some(Attack::at(position, cell, position.to_move().other()))
    }

    /// Whether the search for that win comes to its end, and finds none.
    fn finds_no_attack(&mut self, position: &Position) -> bool {
        self.ask(position, |strategy, budget| {
            strategy.threat(position, budget).is_none() && !budget.is_spent()
        })
    }

    /// The attack that the move stops. A threat elsewhere may only put it off, so then the attack
    /// is sought again after the reply.
    fn stopped_attack(
        &mut self,
        judged: Judged,
        after: &Position,
        is_forcing: bool,
    ) -> Option<Attack> {
        let Some(Danger::Attacks(attack)) = judged.danger else { return None };
        if !judged.eval.is_fair() {
            return None;
        }
        if is_forcing && judged.cell != attack.cell {
            let answered = after.after(*judged.line.get(1)?)?;
            if answered.outcome().is_some() || !self.finds_no_attack(&answered) {
                return None;
            }
        }
        Some(attack.clone())
    }

    /// The threat that the mover would make next with the new `stone`.
    fn next_pattern(&mut self, stone: Cell, after: &Position) -> Option<Reason> {
        let pattern = self.pattern_after_pass(after)?;
        // A lone four is no aim.
        let is_aim = pattern.uses(stone) && pattern.kind != PatternKind::Four;
        is_aim.then_some(Reason::SetsUp(pattern))
    }

    /// The threat that the opponent would have made next, and now cannot.
    fn spoiled_pattern(&mut self, before: &Position, after: &Position) -> Option<Reason> {
        let pattern = self.pattern_after_pass(before)?;
        let is_free = after.mark_at(pattern.cell).is_none();
        let made_now = || Pattern::at(after, pattern.cell, after.to_move());
        let remains = is_free && made_now().is_some_and(|made| made.kind >= pattern.kind);
        (!remains).then_some(Reason::Prevents(pattern))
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
