//! What a review knows of one position: the moves that were compared in it, and the best of them.
//!
//! Every verdict on a move in that position is read from here, so they all have the same best move.

use std::{cmp::Reverse, iter};

use super::{
    fault::{is_in_doubt, lets_win_go},
    flaw::Flaw,
};
use crate::{
    coach::{
        facts::danger::Danger,
        hint::{
            Hint,
            eval::Eval,
            planner::{Judged, Planner},
        },
    },
    engine::{Analysis, Cell, Position, Value},
};

/// The most rivals to a move that are searched before it is judged.
const MAX_RIVALS: usize = 3;
/// Only so many of an analysis's moves have estimates that can be compared.
const LEADERS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PositionReview {
    analysis: Analysis,
    /// The analysis's choice first. Empty if the game is over.
    candidates: Vec<Candidate>,
    /// For the best candidate.
    pub hint: Option<Hint>,
    /// For the player to move.
    pub eval: Eval,
}

/// A move that may be the best in its position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Candidate {
    pub cell: Cell,
    pub eval: Eval,
    /// The play expected after it. None until the position after it has had a search of its own.
    continuation: Option<Vec<Cell>>,
    pub flaw: Option<Flaw>,
}

impl Candidate {
    fn new(cell: Cell, eval: Eval) -> Self {
        Self { cell, eval, continuation: None, flaw: None }
    }

    /// Whether its eval is firm enough to find fault with another move.
    pub fn is_verified(&self) -> bool {
        let is_proven_safe = matches!(self.eval, Eval::Proven(value) if value >= Value::Draw);
        is_proven_safe || self.continuation.is_some()
    }
}

impl PositionReview {
    pub fn of(position: &Position, planner: &mut Planner) -> Self {
        let analysis = planner.engine.analyze(position, planner.limit).with_repetitions(position);
        let hint = Hint::from_analysis(position, &analysis, planner);
        let Some(cell) = hint.as_ref().map(|hint| hint.cell) else {
            let eval = Eval::Proven(Value::of_ending(position));
            return Self { analysis, candidates: Vec::new(), hint, eval };
        };
        let hinted = Candidate::new(cell, Eval::or_even(&analysis, cell));
        let moves: Vec<Cell> = analysis.playable().collect();
        let mut review =
            Self { analysis, candidates: vec![hinted.clone()], hint, eval: hinted.eval };
        if let Some((cell, win)) = planner.quicker_win(position, &moves, hinted.eval) {
            review.set_eval(cell, win);
        }
        review.update_best(position, &hinted, planner);
        review
    }

    /// Judges playing `cell`, from the review of the position `after` it.
    pub fn judge(
        &mut self,
        position: &Position,
        cell: Cell,
        after: &mut Self,
        planner: &mut Planner,
    ) {
        let Some(old_best) = self.best().cloned() else { return };
        let mut played = self.verify(cell, after);
        if lets_win_go(old_best.eval, played)
            && let Some((_, win)) = planner.quicker_win(position, &[cell], played)
        {
            played = self.set_eval(cell, win).eval;
        }
        if let Eval::Proven(Value::Win { plies }) = played
            && after.eval.value().is_none()
            && let Some(position_after) = position.after(cell)
        {
            after.concede(&position_after, Value::Loss { plies: plies - 1 }, planner);
        }
        let flaw = match &after.hint {
            Some(reply) if !played.is_win() => Flaw::of(position, cell, old_best.cell, reply),
            _ => None,
        };
        self.set_eval(cell, played).flaw = flaw;

        for _ in 0..MAX_RIVALS {
            self.replace_lost_candidates();
            let Some(rival) = self.next_rival(played, flaw) else { break };
            let Some(after_rival) = position.after(rival) else { break };
            self.verify(rival, &Self::of(&after_rival, planner));
        }
        self.replace_lost_candidates();
        self.update_best(position, &old_best, planner);
    }

    /// Takes in that no move here is better than `loss`. An attack is easier to prove than the
    /// failure of every defence, so that may be known only from the position before.
    fn concede(&mut self, position: &Position, loss: Value, planner: &mut Planner) {
        let Some(old_best) = self.best().cloned() else { return };
        self.analysis.prove_the_rest(loss);
        for candidate in &mut self.candidates {
            candidate.eval = Eval::Proven(candidate.eval.value().unwrap_or(loss));
        }
        self.update_best(position, &old_best, planner);
    }

    pub fn candidate(&self, cell: Cell) -> Option<&Candidate> {
        self.candidates.iter().find(|candidate| candidate.cell == cell)
    }

    /// The first candidate with the best chances. Of two wins the quicker is better, but to put off
    /// a loss is no merit.
    pub fn best(&self) -> Option<&Candidate> {
        self.candidates.iter().min_by_key(|candidate| {
            let win = candidate.eval.value().filter(|_| candidate.eval.is_win());
            Reverse((candidate.eval.percent(), win))
        })
    }

    /// Every move whose result is proven.
    pub fn proven_moves(&self) -> impl Iterator<Item = (Cell, Value)> {
        self.analysis.moves().filter_map(|(cell, value)| {
            let compared = self.candidate(cell).and_then(|candidate| candidate.eval.value());
            Some((cell, compared.or(value)?))
        })
    }

    /// The next move that needs a search of its own, as the `played` move has had.
    fn next_rival(&self, played: Eval, flaw: Option<Flaw>) -> Option<Cell> {
        let best = self.best()?;
        if !best.is_verified() && is_in_doubt(best.eval, played, flaw) {
            return Some(best.cell);
        }
        // The analysis's own choice may have turned out far worse than its runner-up.
        let mut leaders = self.analysis.playable().take(LEADERS);
        let runner_up = leaders.find(|&cell| self.candidate(cell).is_none())?;
        is_in_doubt(Eval::of(&self.analysis, runner_up)?, best.eval, None).then_some(runner_up)
    }

    /// Gives `cell` the eval that follows from the position `after` it, and returns that.
    fn verify(&mut self, cell: Cell, after: &Self) -> Eval {
        let candidate = self.set_eval(cell, after.eval.for_previous_mover());
        let line = after.hint.as_ref().map(|reply| reply.line.clone());
        candidate.continuation = Some(line.unwrap_or_default());
        candidate.eval
    }

    /// If every candidate loses, adds the best move that is not proven to.
    fn replace_lost_candidates(&mut self) {
        let next = self.analysis.playable().find(|&cell| self.candidate(cell).is_none());
        if let Some(cell) = next
            && self.candidates.iter().all(|candidate| candidate.eval.is_loss())
        {
            self.set_eval(cell, Eval::of(&self.analysis, cell).unwrap_or(Eval::UNSEARCHED));
        }
    }

    /// Gives `cell` a new eval. A proof is kept, and replaced only by a quicker one.
    fn set_eval(&mut self, cell: Cell, eval: Eval) -> &mut Candidate {
        let index = self.candidates.iter().position(|candidate| candidate.cell == cell);
        let index = index.unwrap_or_else(|| {
            let known = self.analysis.value_of(cell).map_or(eval, Eval::Proven);
            self.candidates.push(Candidate::new(cell, known));
            self.candidates.len() - 1
        });
        let cannot_win = self.analysis.value() == Some(Value::Draw);
        let candidate = &mut self.candidates[index];
        candidate.eval = match (candidate.eval, eval) {
            (Eval::Proven(old), Eval::Proven(new))
                if new.sign() == old.sign() && new.plies() < old.plies() =>
            {
                eval
            }
            (proof @ Eval::Proven(_), _) => proof,
            (_, Eval::Estimate(percent)) if cannot_win => Eval::Estimate(percent.min(Eval::EVEN)),
            _ => eval,
        };
        candidate
    }

    /// Brings the eval and the hint into line with the candidates. The hint was for `old_best`.
    fn update_best(&mut self, position: &Position, old_best: &Candidate, planner: &mut Planner) {
        let Some(best) = self.best().cloned() else { return };
        // A move that is proven to draw does not rule out another that wins.
        let is_open = self.analysis.value().is_none() && best.eval == Eval::Proven(Value::Draw);
        self.eval = if is_open { Eval::Estimate(Eval::EVEN) } else { best.eval };

        let is_same_move = best.cell == old_best.cell;
        if is_same_move && best.eval == old_best.eval {
            return;
        }
        let keeps_reasons = is_same_move && best.eval.is_fair() == old_best.eval.is_fair();
        match &mut self.hint {
            Some(hint) if keeps_reasons && best.eval.value().is_none() => {
                hint.outlook = best.eval.into();
            }
            _ => self.hint = Some(self.hint_for(&best, position, planner)),
        }
    }

    fn hint_for(&self, candidate: &Candidate, position: &Position, planner: &mut Planner) -> Hint {
        let Candidate { cell, eval, .. } = *candidate;
        let continuation = candidate.continuation.iter().flatten().copied();
        let line: Vec<Cell> = iter::once(cell).chain(continuation).collect();
        let danger = Danger::in_analysis(position, &self.analysis);
        let judged = Judged { position, cell, eval, line: &line, danger: danger.as_ref() };
        Hint::planned(judged, planner)
    }
}
