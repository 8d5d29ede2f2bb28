//! What a review knows of one position: its search, its best move, and how a move played in it
//! compares with that.

use std::cmp;

use super::{
    advantage::advantage,
    fault::{Fault, lets_win_go, looks_better},
    flaw::Flaw,
};
use crate::{
    coach::{
        facts::{Reason, danger::Danger, explain::explain},
        hint::{
            Hint,
            eval::Eval,
            planner::{Judged, Planner},
        },
    },
    engine::{Analysis, Cell, Engine, Limit, Position, Value},
};

/// The most rivals to a move that are searched before it is judged.
const MAX_RIVALS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PositionReview {
    analysis: Analysis,
    best: Best,
    /// The best move has had a search of its own, which a later try need not repeat.
    is_best_verified: bool,
    /// None until a move has been judged here.
    pub played: Option<Played>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Best {
    Move(Hint),
    GameOver(Value),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    pub cell: Cell,
    pub eval: Eval,
    /// What it does on the board.
    pub effect: Option<Reason>,
    pub fault: Option<Fault>,
    pub flaw: Option<Flaw>,
    /// What the best move does that this one does not.
    pub advantage: Vec<Reason>,
}

/// A move that may be the best in its position.
#[derive(Clone)]
struct Candidate {
    cell: Cell,
    eval: Eval,
    /// The expected play, this move first.
    line: Vec<Cell>,
    /// Its eval is proven, or comes from a search of the position after it.
    is_verified: bool,
}

impl Candidate {
    /// Of two wins the quicker is better, but to put off a loss is no merit.
    fn rank(&self) -> (u8, Option<Value>) {
        (self.eval.percent(), self.eval.value().filter(|_| self.eval.is_win()))
    }
}

impl PositionReview {
    pub fn of(position: &Position, planner: &mut Planner) -> Self {
        let analysis = planner.engine.analyze(position, planner.limit);
        Self::from_analysis(position, analysis, planner)
    }

    /// The review of `next`, which is one move on from this position. An attack is easier to prove
    /// than the failure of every defence, so a win that is proven here is taken over.
    pub fn then(&self, next: &Position, planner: &mut Planner) -> Self {
        let mut analysis = planner.engine.analyze(next, planner.limit);
        if let Some(Value::Win { plies }) = next.last_move().and_then(|cell| self.proof_of(cell)) {
            analysis.prove_the_rest(Value::Loss { plies: plies - 1 });
        }
        Self::from_analysis(next, analysis, planner)
    }

    fn from_analysis(position: &Position, analysis: Analysis, planner: &mut Planner) -> Self {
        let analysis = analysis.with_repetitions(position);
        let best = Hint::from_analysis(position, &analysis, planner);
        let best = best.map_or_else(|| Best::GameOver(Value::of_ending(position)), Best::Move);
        let mut review = Self { analysis, best, is_best_verified: false, played: None };
        let moves: Vec<Cell> = review.analysis.playable().collect();
        if let Some(hint) = review.hint()
            && let Some((cell, eval)) = planner.quicker_win(position, &moves, hint.eval)
        {
            let quickest = Candidate { cell, eval, line: vec![cell], is_verified: true };
            review.set_best(position, &quickest, planner);
        }
        review
    }

    /// None if the game is over.
    pub fn hint(&self) -> Option<&Hint> {
        if let Best::Move(hint) = &self.best { Some(hint) } else { None }
    }

    /// For the player to move.
    pub fn eval(&self) -> Eval {
        match &self.best {
            // A move that is proven to draw does not rule out another that wins.
            Best::Move(hint)
                if hint.eval.value() == Some(Value::Draw) && self.analysis.value().is_none() =>
            {
                Eval::Estimate(Eval::EVEN)
            }
            Best::Move(hint) => hint.eval,
            Best::GameOver(ending) => Eval::Proven(*ending),
        }
    }

    /// Whether its result has been proven, even if that is not told.
    pub fn is_proven(&self) -> bool {
        self.eval().value().or(self.analysis.value()).is_some()
    }

    /// Whether what is proven here should be provable `after` the move on `cell`, and is not yet.
    pub fn expects_proof(&self, cell: Cell, after: &Self) -> bool {
        let is_decisive = self.proof_of(cell).is_some_and(|value| value != Value::Draw);
        let may_keep_win = self.eval().is_win() && !after.eval().is_fair();
        !after.is_proven() && (is_decisive || may_keep_win)
    }

    /// The value of playing `cell`, if that is proven here.
    fn proof_of(&self, cell: Cell) -> Option<Value> {
        let hinted = self.hint().filter(|hint| hint.cell == cell);
        hinted.and_then(|hint| hint.eval.value()).or(self.analysis.value_of(cell))
    }

    /// Every move whose value the position's own search has proven.
    pub fn proven_moves(&self) -> impl Iterator<Item = (Cell, Value)> {
        self.analysis.moves().filter_map(|(cell, value)| Some((cell, value?)))
    }

    /// Judges playing `cell`, from the review of the position `after` it.
    pub fn judge(&mut self, position: &Position, cell: Cell, after: &Self, limit: &Limit) {
        let Some(hinted) = self.hint().map(|hint| hint.eval) else { return };
        let planner = &mut Planner { engine: &mut Engine::default(), limit };
        let mut played = self.verified(cell, after);
        if lets_win_go(hinted, played.eval)
            && played.eval.is_win()
            && let Some((_, win)) = planner.quicker_win(position, &[cell], played.eval)
        {
            played.eval = win;
        }
        let best = self.best_beside(position, &played, limit);
        self.set_best(position, &best, planner);
        let Some(best_hint) = self.hint() else { return };

        let reply = after.hint().filter(|_| !played.eval.is_win());
        let flaw = reply.and_then(|reply| Flaw::of(position, cell, best.cell, reply));
        let fault = Fault::of(best_hint, played.eval, flaw).filter(|_| best.is_verified);
        let judged = Judged { position, cell, eval: played.eval, line: &played.line, attack: None };
        let effect = explain(position, cell);
        let advantage = advantage(best_hint, judged, effect.as_ref(), reply, planner);
        self.played = Some(Played { cell, eval: played.eval, effect, fault, flaw, advantage });
    }

    /// The best of `played` and its rivals. A rival that looks clearly better gets a search of its
    /// own, as `played` has had.
    fn best_beside(&self, position: &Position, played: &Candidate, limit: &Limit) -> Candidate {
        let hinted = self.hint().map(|hint| hint.cell);
        // The position's own choice wins a tie, since it has most to teach.
        let rank = |candidate: &Candidate| (candidate.rank(), Some(candidate.cell) == hinted);
        let mut best = played.clone();
        let mut rivals = self.rivals(played.cell).peekable();
        for _ in 0..MAX_RIVALS {
            let is_serious =
                |rival: &Candidate| rival.is_verified || looks_better(rival.eval, best.eval);
            let Some(rival) = rivals.next_if(is_serious) else { break };
            best = cmp::max_by_key(self.searched(position, rival, limit), best, rank);
        }
        match rivals.find(|rival| !rival.eval.is_loss()) {
            // This move is only a guess, but with it the position is not proven lost.
            Some(rival) if best.eval.is_loss() => Candidate { eval: Eval::UNSEARCHED, ..rival },
            _ => best,
        }
    }

    /// The other moves that may be better than `played`, the likeliest first.
    fn rivals(&self, played: Cell) -> impl Iterator<Item = Candidate> {
        let hinted = self.hint().map(|hint| Candidate {
            cell: hint.cell,
            eval: hint.eval,
            line: hint.line.clone(),
            is_verified: hint.eval.value().is_some() || self.is_best_verified,
        });
        let hinted_cell = hinted.as_ref().map(|hinted| hinted.cell);
        let others = self.analysis.playable().filter(move |&cell| Some(cell) != hinted_cell);
        let others = others.map(|cell| {
            let eval = Eval::of(&self.analysis, cell).unwrap_or(Eval::UNSEARCHED);
            Candidate { cell, eval, line: vec![cell], is_verified: eval.value().is_some() }
        });
        hinted.into_iter().chain(others).filter(move |rival| rival.cell != played)
    }

    /// Searches from empty tables, as a try does, so that to try the rival gives the same eval.
    fn searched(&self, position: &Position, rival: Candidate, limit: &Limit) -> Candidate {
        let Some(next) = position.after(rival.cell).filter(|_| !rival.is_verified) else {
            return rival;
        };
        let planner = &mut Planner { engine: &mut Engine::default(), limit };
        self.verified(rival.cell, &self.then(&next, planner))
    }

    /// The move on `cell`, with the eval that follows from the position `after` it. A win or a loss
    /// that is not proven there too is told as all but certain, so that neighbours always agree.
    fn verified(&self, cell: Cell, after: &Self) -> Candidate {
        let from_after = after.eval().for_previous_mover();
        // This win has its whole line, which one that is pieced together may lack.
        if let Some(hint) = self.hint().filter(|hint| hint.cell == cell && hint.has_whole_win())
            && from_after.is_win()
        {
            return Candidate { cell, eval: hint.eval, line: hint.line.clone(), is_verified: true };
        }
        let cannot_win = self.analysis.value() == Some(Value::Draw);
        let eval = match (self.proof_of(cell), from_after) {
            (Some(own), Eval::Proven(later))
                if later.sign() == own.sign() && later.plies() < own.plies() =>
            {
                from_after
            }
            (Some(own), Eval::Proven(_)) | (Some(own @ Value::Draw), _) => Eval::Proven(own),
            (Some(own), Eval::Estimate(_)) => Eval::Proven(own).as_estimate(),
            (None, Eval::Estimate(percent)) if cannot_win => {
                Eval::Estimate(percent.min(Eval::EVEN))
            }
            (None, _) => from_after,
        };
        let mut line = vec![cell];
        line.extend(after.hint().iter().flat_map(|reply| &reply.line));
        Candidate { cell, eval, line, is_verified: true }
    }

    fn set_best(&mut self, position: &Position, best: &Candidate, planner: &mut Planner) {
        let Candidate { cell, eval, ref line, is_verified } = *best;
        self.is_best_verified = is_verified;
        if self.hint().is_some_and(|hint| hint.cell == cell && hint.eval == eval) {
            return;
        }
        let attack = Danger::in_analysis(position, &self.analysis).and_then(Danger::attack);
        let judged = Judged { position, cell, eval, line, attack: attack.as_ref() };
        self.best = Best::Move(Hint::planned(judged, planner));
    }
}
