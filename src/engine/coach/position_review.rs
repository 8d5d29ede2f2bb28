//! What a review knows of one position: the moves that were compared in it, and the best of them.
//!
//! Every number about a position comes from here, so no two verdicts can disagree.

use std::{cmp::Reverse, iter};

use super::{
    danger::Danger,
    eval::Eval,
    flaw::Flaw,
    hint::Hint,
    move_review::{is_in_doubt, lets_win_go},
    planner::{Judged, Planner},
};
use crate::engine::{Analysis, Cell, Outcome, Position, Value};

/// The most rivals to a move that are searched before it is called a fault.
const MAX_RIVALS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PositionReview {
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
pub(super) struct Candidate {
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
            return Self { analysis, candidates: Vec::new(), hint, eval: final_eval(position) };
        };
        let hinted = Candidate::new(cell, Eval::or_even(&analysis, cell));
        let moves: Vec<Cell> = analysis.playable().collect();
        let mut review =
            Self { analysis, candidates: vec![hinted.clone()], hint, eval: hinted.eval };
        if let Some((cell, win)) = planner.quicker_win(position, &moves, hinted.eval) {
            review.rate(cell, win);
        }
        review.settle(position, &hinted, planner);
        review
    }

    /// Takes in what the review of the position `after` playing `cell` shows about that move.
    pub fn record(&mut self, position: &Position, cell: Cell, after: &Self, planner: &mut Planner) {
        let Some(old_best) = self.best().cloned() else { return };
        let mut played = self.follow(cell, after);
        if lets_win_go(old_best.eval, played)
            && let Some((_, win)) = planner.quicker_win(position, &[cell], played)
        {
            played = self.rate(cell, win).eval;
        }
        let flaw =
            after.hint.as_ref().and_then(|reply| Flaw::of(position, cell, old_best.cell, reply));
        self.rate(cell, played).flaw = flaw;

        // The move has had a whole search to itself, so its rival gets one too.
        for _ in 0..MAX_RIVALS {
            if let Some(best) = self.best()
                && !best.is_verified()
                && is_in_doubt(best.eval, played, flaw)
                && let Some(after_best) = position.after(best.cell)
            {
                self.follow(best.cell, &Self::of(&after_best, planner));
            }
        }
        self.settle(position, &old_best, planner);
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

    /// Rates `cell` by the position `after` it, and returns its eval.
    fn follow(&mut self, cell: Cell, after: &Self) -> Eval {
        let candidate = self.rate(cell, after.eval.for_previous_mover());
        let line = after.hint.as_ref().map(|reply| reply.line.clone());
        candidate.continuation = Some(line.unwrap_or_default());
        let eval = candidate.eval;

        if self.candidates.iter().all(|candidate| candidate.eval.is_loss()) {
            let next = self.other_hopes().next();
            self.candidates.extend(next);
        }
        eval
    }

    /// Gives `cell` a new eval. A proof is kept, and replaced only by a quicker one.
    fn rate(&mut self, cell: Cell, eval: Eval) -> &mut Candidate {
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

    /// The moves that have not been compared, and are not proven to lose. The best comes first.
    fn other_hopes(&self) -> impl Iterator<Item = Candidate> {
        let others = self.analysis.playable().filter(|&cell| self.candidate(cell).is_none());
        others
            .map(|cell| Candidate::new(cell, Eval::of(&self.analysis, cell).unwrap_or(Eval::SLIM)))
    }

    /// Brings the eval and the hint into line with the candidates. The hint was for `old_best`.
    fn settle(&mut self, position: &Position, old_best: &Candidate, planner: &mut Planner) {
        let Some(best) = self.best().cloned() else { return };
        // A move that is proven to draw does not rule out another that wins.
        let is_open = self.analysis.value().is_none() && best.eval == Eval::Proven(Value::Draw);
        self.eval = if is_open { Eval::Estimate(Eval::EVEN) } else { best.eval };

        let is_same_move = best.cell == old_best.cell;
        if is_same_move && best.eval == old_best.eval {
            return;
        }
        match &mut self.hint {
            Some(hint) if is_same_move && best.eval.value().is_none() => {
                hint.outlook = best.eval.into();
            }
            _ => self.hint = Some(self.hint_for(&best, position, planner)),
        }
    }

    fn hint_for(&self, candidate: &Candidate, position: &Position, planner: &mut Planner) -> Hint {
        let Candidate { cell, eval, .. } = *candidate;
        let continuation = candidate.continuation.iter().flatten().copied();
        let line: Vec<Cell> = iter::once(cell).chain(continuation).collect();
        let danger = Danger::of(position, self.analysis.threat().first().copied());
        let reply = line.get(1).copied();
        Hint::planned(
            Judged { position, cell, eval, reply, danger: danger.as_ref() },
            &line,
            planner,
        )
    }
}

/// The eval of a finished game, for the player who would be to move.
fn final_eval(position: &Position) -> Eval {
    Eval::Proven(match position.outcome() {
        Some(Outcome::Win(winner)) if winner == position.to_move() => Value::Win { plies: 0 },
        Some(Outcome::Win(_)) => Value::Loss { plies: 0 },
        Some(Outcome::Draw(_)) | None => Value::Draw,
    })
}
