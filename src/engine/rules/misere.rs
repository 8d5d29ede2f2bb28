//! Misère: whoever makes three in a row loses.

use super::{
    mnk::Shape,
    variant::{Board, Variant},
};
use crate::engine::{Cell, Mark, Outcome, Size, Threat};

pub(super) struct Misere;

impl Variant for Misere {
    fn size(&self) -> Size {
        Size::CLASSIC
    }

    fn judge(&self, board: &Board, last: Cell) -> Option<Outcome> {
        Shape::CLASSIC.judge(board, last).map(|outcome| match outcome {
            Outcome::Win(maker) => Outcome::Win(maker.other()),
            Outcome::Draw(_) => outcome,
        })
    }

    fn losing_cells(&self, board: &Board, mark: Mark) -> Vec<Threat> {
        Shape::CLASSIC.threats(board, mark)
    }
}
