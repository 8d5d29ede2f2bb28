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

    fn outcome(&self, board: &Board, last: Cell) -> Option<Outcome> {
        match Shape::CLASSIC.outcome(board, last)? {
            Outcome::Win(maker) => Some(Outcome::Win(maker.other())),
            draw => Some(draw),
        }
    }

    fn losing_cells(&self, board: &Board, mark: Mark) -> Vec<Threat> {
        Shape::CLASSIC.threats(board, mark)
    }
}
