//! Finding the lesson on the mistake that lost a game.

use super::{lesson::Lesson, tip::Tip};
use crate::{
    coach::{
        facts::window,
        review::{Review, move_review::MoveReview},
    },
    engine::{Kind, Limit, Mark, Position, Rules},
};

/// Only the end of the game is reviewed, and briefly, so that the offer comes at once.
const POSITIONS: usize = 14;
const NODES_PER_POSITION: u64 = 5_000;

impl Lesson {
    /// The lesson on the `loser`'s last mistake in `game`. With none, a lesson on looking ahead.
    pub fn for_loss(game: &Position, loser: Mark, limit: &Limit) -> Self {
        let mut review = Review::new(game.clone());
        for _ in 0..POSITIONS {
            review.advance(&limit.only_nodes(NODES_PER_POSITION));
        }
        let fault = review.faults().rfind(|played| played.mover() == loser);
        match game.rules().kind() {
            Kind::Misere if loser == Mark::X => Self::Misere,
            Kind::Misere => Self::MisereAsO,
            Kind::Vanishing => Self::Vanishing,
            Kind::Ultimate => fault.map_or(Self::WhichBoards, |fault| at_ultimate(game, &fault)),
            Kind::InARow(_) if window::is_five_in_a_row(game) => {
                fault.map_or(Self::DefendEarly, |fault| at_five(&fault))
            }
            Kind::InARow(_) => fault.map_or(Self::StopFork, |fault| in_a_row(game, &fault)),
        }
    }
}

fn in_a_row(game: &Position, fault: &MoveReview) -> Lesson {
    let before = game.at_ply(fault.ply);
    let is_classic = game.rules() == Rules::CLASSIC;
    let has_centre = before.mark_at(game.size().centre()) == Some(fault.mover());
    let deflects_forks = |cell| Tip::ThreatenAgainstForks.allows(&before, cell);
    if fault.best_eval.wins_within(1) {
        Lesson::Win
    } else if fault.played_eval.loses_within(1) {
        Lesson::Block
    } else if is_classic && fault.ply == 1 {
        Lesson::Openings
    } else if is_classic && has_centre && before.legal_moves().into_iter().any(deflects_forks) {
        Lesson::OppositeCorners
    } else {
        Lesson::StopFork
    }
}

fn at_five(fault: &MoveReview) -> Lesson {
    if fault.best_eval.wins_within(1) || fault.played_eval.loses_within(1) {
        Lesson::Four
    } else if fault.best_eval.wins_within(2) || fault.played_eval.loses_within(2) {
        Lesson::OpenThree
    } else {
        Lesson::DefendEarly
    }
}

fn at_ultimate(game: &Position, fault: &MoveReview) -> Lesson {
    let after = game.at_ply(fault.ply + 1);
    if window::board_takers(&after).is_empty() {
        Lesson::WhichBoards
    } else if after.playable_centres().len() > 1 {
        Lesson::FreeMove
    } else {
        Lesson::Sending
    }
}
