//! Going over a game to find where it turned.

mod advantage;
pub mod fault;
pub mod flaw;
pub mod move_review;
pub mod place;
mod position_review;
mod side_line;
pub mod summary;

use std::{cmp::Reverse, collections::BTreeMap, iter, time::Duration};

use fault::{Fault, LEAST_LOSS, is_near_proof};
use move_review::MoveReview;
use place::Place;
use position_review::PositionReview;
use side_line::SideLine;

use super::hint::planner::Planner;
use crate::engine::{Engine, Limit, Mark, Outcome, Position};

/// The work that all the moves of a game share, as [`Limit::work`] counts it.
const WORK_PER_GAME: Duration = Duration::from_secs(4);
/// A small board is allowed more, because only its first few moves take long to prove.
const WORK_PER_SMALL_GAME: Duration = Duration::from_secs(12);
const SMALL_AREA: usize = 36;
/// A position that follows a proven one gets so many times the work, to be proven too.
const PROOF_EFFORT: u64 = 2;
/// How many moves a loser with no flag is shown.
const COSTLIEST_MOVES: usize = 3;

/// A game, and as many of its moves as have been reviewed. It fills in from the end, so that a
/// proof late in the game settles the moves that led to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    game: Position,
    /// The next position to be reviewed. It steps back with the review.
    position: Position,
    /// The end of the game first.
    position_reviews: Vec<PositionReview>,
    /// By the number of the game's moves that come before them.
    side_lines: BTreeMap<usize, SideLine>,
}

impl Review {
    pub fn new(game: Position) -> Self {
        let position = game.clone();
        Self { game, position, position_reviews: Vec::new(), side_lines: BTreeMap::new() }
    }

    pub fn game(&self) -> &Position {
        &self.game
    }

    /// The limit for one position: the work of `max_time`, and less in a long game.
    pub fn limit(&self, max_time: Duration) -> Limit {
        let is_small = self.game.size().area() <= SMALL_AREA;
        let whole_game = if is_small { WORK_PER_SMALL_GAME } else { WORK_PER_GAME };
        let moves = self.game.played_plies().len().max(1) as u32;
        Limit::work(max_time.min(whole_game / moves))
    }

    /// Reviews one more position of the game, or after those one side move. Nothing is kept if
    /// `limit` is stopped meanwhile. Each step starts from empty tables, so no verdict depends on
    /// what was searched before.
    pub fn advance(&mut self, limit: &Limit) {
        if self.is_complete() {
            return self.judge_side_move(limit);
        }
        let reviewed = self.review_from(self.position.moves().len(), limit);
        if limit.is_stopped() {
            return;
        }
        self.position_reviews.truncate(self.position_reviews.len() + 1 - reviewed.len());
        self.position_reviews.extend(reviewed);
        self.position.undo();
        if self.is_complete() {
            self.mark_costliest_moves();
        }
    }

    /// The reviews of the position after `ply` moves, and of the later ones that its proof has
    /// changed. The latest comes first.
    fn review_from(&self, ply: usize, limit: &Limit) -> Vec<PositionReview> {
        let engine = &mut Engine::default();
        let position = self.position.without_old_moves();
        let review = PositionReview::of(&position, &mut Planner { engine, limit });
        let mut found = vec![(position, review)];
        let moves = &self.game.moves()[ply..];

        // A proof is followed along the game while the tables still hold it.
        let planner = &mut Planner { engine, limit: &limit.times(PROOF_EFFORT) };
        for (&cell, stored) in moves.iter().zip(self.position_reviews.iter().rev()) {
            let Some((position, before)) = found.last() else { break };
            if !before.expects_proof(cell, stored) {
                break;
            }
            let Some(next) = position.after(cell) else { break };
            let after = before.then(&next, planner);
            if !after.is_proven() {
                break;
            }
            found.push((next, after));
        }

        let unchanged = self.position_reviews.iter().nth_back(found.len() - 1);
        let mut reviewed: Vec<PositionReview> = Vec::new();
        for (index, (position, mut review)) in found.into_iter().enumerate().rev() {
            if let Some(after) = reviewed.last().or(unchanged) {
                review.judge(&position, moves[index], after, limit);
            }
            reviewed.push(review);
        }
        reviewed
    }

    /// Every loss has a lesson, so a loser with no flag is shown the moves that cost most.
    fn mark_costliest_moves(&mut self) {
        let Some(Outcome::Win(winner)) = self.game.outcome() else { return };
        let mut moves: Vec<MoveReview> = self.moves_by(winner.other()).collect();
        if moves.iter().any(|review| review.fault().is_some()) {
            return;
        }
        moves.retain(|review| review.eval_loss() >= LEAST_LOSS);
        moves.sort_by_key(|review| Reverse(review.eval_loss()));
        let plies: Vec<usize> =
            moves.iter().take(COSTLIEST_MOVES).map(|review| review.ply).collect();
        for ply in plies {
            let before = &mut self.position_reviews[self.game.moves().len() - ply];
            if let Some(played) = &mut before.played {
                played.fault = Some(Fault::Costly);
            }
        }
    }

    /// Reviews all the moves that are left.
    pub fn completed(mut self, limit: &Limit) -> Self {
        for _ in 0..self.positions_left() {
            self.advance(limit);
        }
        self
    }

    /// Whether every move of the game itself has been reviewed.
    pub fn is_complete(&self) -> bool {
        self.positions_left() == 0
    }

    /// Whether every side move has been judged as well.
    pub fn is_up_to_date(&self) -> bool {
        self.is_complete() && self.side_lines.values().all(SideLine::is_judged)
    }

    fn positions_left(&self) -> usize {
        self.game.played_plies().len() + 1 - self.position_reviews.len()
    }

    pub fn moves_reviewed(&self) -> usize {
        self.position_reviews.len().saturating_sub(1)
    }

    /// The moves that have been reviewed, in the order of play.
    pub fn move_reviews(&self) -> impl DoubleEndedIterator<Item = MoveReview<'_>> {
        self.game.played_plies().filter_map(|ply| self.move_review(ply))
    }

    pub fn move_review(&self, ply: usize) -> Option<MoveReview<'_>> {
        self.move_that_led_to(Place::in_game(ply + 1))
    }

    /// Whether a win has been proven on the way to `place`, and no move since is to blame for
    /// changing that. The moves between may be too hard to prove, one by one.
    pub fn is_decided_at(&self, place: Place) -> bool {
        let places = iter::successors(Some(place), |place| place.previous());
        let moves = places.map_while(|place| self.move_that_led_to(place));
        let mut blameless = moves
            .take_while(|played| played.fault().is_none() && is_near_proof(played.played_eval));
        blameless.any(|played| played.best_eval.is_decisive() || played.played_eval.is_decisive())
    }

    pub(super) fn moves_by(&self, mark: Mark) -> impl DoubleEndedIterator<Item = MoveReview<'_>> {
        self.move_reviews().filter(move |review| review.mover() == mark)
    }

    pub fn faults(&self) -> impl DoubleEndedIterator<Item = MoveReview<'_>> {
        self.move_reviews().filter(|review| review.fault().is_some())
    }

    pub fn count(&self, mark: Mark, fault: Fault) -> usize {
        self.moves_by(mark).filter(|review| review.fault() == Some(fault)).count()
    }

    /// `mark`'s chances in percent after the move at `ply`.
    pub fn chances(&self, mark: Mark, ply: usize) -> Option<u8> {
        let review = self.move_review(ply)?;
        let for_mover = review.played_eval.percent();
        Some(if review.mover() == mark { for_mover } else { 100 - for_mover })
    }
}
