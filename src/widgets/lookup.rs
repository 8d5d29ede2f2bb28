//! Small tables with one entry for each mark, or for each way that a game can end.

use std::ops::Index;

use crate::{engine::Mark, session::Verdict};

#[derive(Clone, Copy)]
pub struct ByMark<T> {
    pub x: T,
    pub o: T,
}

impl<T> ByMark<T> {
    pub fn from_fn(entry: impl Fn(Mark) -> T) -> Self {
        Self { x: entry(Mark::X), o: entry(Mark::O) }
    }
}

impl<T> Index<Mark> for ByMark<T> {
    type Output = T;

    fn index(&self, mark: Mark) -> &T {
        match mark {
            Mark::X => &self.x,
            Mark::O => &self.o,
        }
    }
}

#[derive(Clone, Copy)]
pub struct ByVerdict<T> {
    pub win: T,
    pub draw: T,
    pub loss: T,
}

impl<T> Index<Verdict> for ByVerdict<T> {
    type Output = T;

    fn index(&self, verdict: Verdict) -> &T {
        match verdict {
            Verdict::Win => &self.win,
            Verdict::Draw => &self.draw,
            Verdict::Loss => &self.loss,
        }
    }
}
