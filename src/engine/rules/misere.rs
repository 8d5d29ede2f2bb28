//! Misère: whoever makes three in a row loses.

use super::{Shape, Variant};
use crate::engine::{
    Cell, Mark, Outcome, Position, Size,
    judge::Threat,
    strategy::{Solved, Strategy},
};

pub(super) struct Misere;

impl Variant for Misere {
    fn size(&self) -> Size {
        Size::CLASSIC
    }

    fn judge(&self, position: &Position, last: Cell) -> Option<Outcome> {
        Shape::CLASSIC.judge(position, last).map(|outcome| match outcome {
            Outcome::Win(maker) => Outcome::Win(maker.other()),
            Outcome::Draw(_) => outcome,
        })
    }

    fn strategy(&self) -> &dyn Strategy {
        static SOLVED: Solved = Solved::new(Solved::key_by_marks);
        &SOLVED
    }

    fn expert_is_unbeatable(&self) -> bool {
        true
    }

    fn losing_cells(&self, position: &Position, mark: Mark) -> Vec<Threat> {
        Shape::CLASSIC.threats(position, mark)
    }
}
