//! The courses, their lessons and the positions that each lesson asks about.

use strum::IntoStaticStr;

use super::task::{Goal, Task};
use crate::engine::{Kind, Position, Random, Rules, Shape, Symmetry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Course {
    NeverLose,
    Gomoku,
    Ultimate,
    Misere,
    Vanishing,
}

/// In the order of teaching. Saved files hold these names, so renaming a variant loses progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Lesson {
    Win,
    Block,
    Fork,
    StopFork,
    Openings,
    OppositeCorners,
    Exam,
    Four,
    OpenThree,
    FourThree,
    WinByFours,
    Sending,
    FreeMove,
    Misere,
    Vanishing,
}

impl Course {
    pub const ALL: [Self; 5] =
        [Self::NeverLose, Self::Gomoku, Self::Ultimate, Self::Misere, Self::Vanishing];

    pub fn lessons(self) -> &'static [Lesson] {
        use Lesson::*;
        match self {
            Self::NeverLose => &[Win, Block, Fork, StopFork, Openings, OppositeCorners, Exam],
            Self::Gomoku => &[Four, OpenThree, FourThree, WinByFours],
            Self::Ultimate => &[Sending, FreeMove],
            Self::Misere => &[Misere],
            Self::Vanishing => &[Vanishing],
        }
    }

    pub fn rules(self) -> Rules {
        match self {
            Self::NeverLose => Rules::CLASSIC,
            Self::Gomoku => Shape::GOMOKU.into(),
            Self::Ultimate => Kind::Ultimate.rules(),
            Self::Misere => Kind::Misere.rules(),
            Self::Vanishing => Kind::Vanishing.rules(),
        }
    }
}

impl Lesson {
    pub fn all() -> impl Iterator<Item = Self> {
        Course::ALL.into_iter().flat_map(Course::lessons).copied()
    }

    pub fn course(self) -> Course {
        let course = Course::ALL.into_iter().find(|course| course.lessons().contains(&self));
        course.unwrap_or(Course::NeverLose)
    }

    /// The next lesson in the same course.
    pub fn next(self) -> Option<Self> {
        self.course().lessons().iter().copied().find(|&lesson| lesson > self)
    }

    /// The name in saved files.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Each task is turned and mirrored at random, so that the idea is learned and not the cell.
    pub fn tasks(self, random: &mut Random) -> Vec<Task> {
        self.tasks_under(|| Symmetry::ALL[random.below(Symmetry::ALL.len() as u32) as usize])
    }

    pub(super) fn tasks_under(self, mut next_symmetry: impl FnMut() -> Symmetry) -> Vec<Task> {
        let rules = self.course().rules();
        let mut tasks = Vec::new();
        for &(moves, goal) in self.positions() {
            if let Some(position) = replay(moves, rules, next_symmetry()) {
                tasks.push(Task { position, goal });
            }
        }
        tasks
    }

    /// For each task, the moves that lead to its position, and its goal.
    fn positions(self) -> &'static [(&'static str, Goal)] {
        use Goal::*;
        /// Four turns reach the end of any game on 3×3, so the move must not lose at all.
        const HOLD: Goal = Survive { turns: 4 };
        match self {
            Self::Win => &[
                ("a1 a2 b1 c3", Win { turns: 1 }),
                ("a1 b1 c3 c1", Win { turns: 1 }),
                ("b1 b2 a2 c1 c2", Win { turns: 1 }),
            ],
            Self::Block => &[("a1 b2 b1", HOLD), ("b2 a1 b1", HOLD), ("a1 b2 c3 b1", HOLD)],
            Self::Fork => &[
                ("a1 b1 b2 c3", Win { turns: 2 }),
                ("b1 b3 a2 c2", Win { turns: 2 }),
                ("a1 b1 a2 a3", Win { turns: 2 }),
            ],
            Self::StopFork => &[("b1 b2 a2", HOLD), ("a1 b2 c2", HOLD), ("b2 a1 c3", HOLD)],
            Self::Openings => &[("a1", HOLD), ("b2", HOLD), ("b1", HOLD)],
            Self::OppositeCorners => &[("a1 b2 c3", HOLD), ("a1 b2 c3 c1", Win { turns: 2 })],
            Self::Exam => &[("", Draw), ("a1", Draw)],
            Self::Four => &[
                ("h8 g8 i8 h9 j8 i10 l8 j6", Win { turns: 1 }),
                ("h8 g7 i9 h9 j10 i8 k11", Survive { turns: 1 }),
            ],
            Self::OpenThree => &[
                ("h8 h9 i8 g10 j8 i6", Win { turns: 2 }),
                ("h8 h9 i8 g10 j8", Survive { turns: 2 }),
                ("h8 h7 i9 f8 k11", Survive { turns: 2 }),
            ],
            Self::FourThree => &[
                ("h8 g8 i8 i9 j8 g11 k6 h6 k7 m9", Win { turns: 3 }),
                ("g7 f6 h8 h7 i9 i6 h10 k8 i10 f9", Win { turns: 3 }),
            ],
            Self::WinByFours => &[
                ("h8 g8 i8 h7 j8 k4 k5 e11 k6 f11 i9 g11", Win { turns: 4 }),
                ("g9 f8 h8 f9 g7 f7 f6 i9 g6 g8 i7 f10 f11 e10 d11 i10 h9 d10", Win { turns: 4 }),
            ],
            Self::Sending => &[
                ("a1", SendToCentre),
                ("b1 d1 c1 g1 a2", KeepBoards),
                ("d1 c1 g2 a4 a2 c4 i2 g4 a1 b1 f1", KeepBoards),
            ],
            Self::FreeMove => &[
                ("d7 a2 c6 h9 f9 g9 c9 h7 f3 i9", TakeBoard),
                ("h5 e5 d4 a2 b5 d6 a8 a6 a7 a1 b2 d5 a4 a3 b8 f5 g6 a9 c7", KeepBoards),
            ],
            Self::Misere => &[("", HOLD), ("b2 a1", HOLD), ("b2 b1 b3 a1", HOLD)],
            Self::Vanishing => {
                &[("a1 a2 b2 c2 b1 a3", Win { turns: 1 }), ("a1 b1 c1 a2 c3", Survive { turns: 1 })]
            }
        }
    }
}

/// Plays `moves`, such as `a1 b2`, with `symmetry` applied to each.
fn replay(moves: &str, rules: Rules, symmetry: Symmetry) -> Option<Position> {
    let mut position = Position::new(rules);
    for name in moves.split_whitespace() {
        let cell = name.parse().ok()?;
        position.play(symmetry.apply(cell, rules.size())).ok()?;
    }
    Some(position)
}
