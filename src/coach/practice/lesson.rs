//! The courses, their lessons and the positions that each lesson asks about.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Goal, Task, tip::Tip};
use crate::engine::{Kind, Level, Position, Random, Rules, Shape, Symmetry};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Course {
    NeverLose,
    Gomoku,
    Ultimate,
    Misere,
    Vanishing,
}

/// In the order of teaching. Saved files hold these names, so renaming a variant loses progress.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Lesson {
    Win,
    Block,
    Fork,
    StopFork,
    Openings,
    OppositeCorners,
    Trap,
    Exam,
    Four,
    OpenThree,
    BuildThrees,
    FourThree,
    DefendEarly,
    WinByFours,
    Sending,
    FreeMove,
    WhichBoards,
    Misere,
    MisereAsO,
    Vanishing,
}

impl Course {
    pub fn lessons(self) -> &'static [Lesson] {
        use Lesson::*;
        match self {
            Self::NeverLose => &[Win, Block, Fork, StopFork, Openings, OppositeCorners, Trap, Exam],
            Self::Gomoku => &[Four, OpenThree, BuildThrees, FourThree, DefendEarly, WinByFours],
            Self::Ultimate => &[Sending, FreeMove, WhichBoards],
            Self::Misere => &[Misere, MisereAsO],
            Self::Vanishing => &[Vanishing],
        }
    }

    /// The level that whoever has passed the course is ready for.
    pub fn level(self) -> Level {
        if self == Self::NeverLose { Level::Hard } else { Level::Medium }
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
    pub fn course(self) -> Course {
        let course =
            Course::VARIANTS.iter().copied().find(|course| course.lessons().contains(&self));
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

    pub fn tasks_under(self, mut next_symmetry: impl FnMut() -> Symmetry) -> Vec<Task> {
        let starts: Vec<(&str, Goal)> = match self {
            Self::Exam => vec![("", Goal::Draw), ("a1", Goal::Draw)],
            _ => self.positions().iter().map(|&(moves, goal, _)| (moves, goal)).collect(),
        };
        let mut tasks = Vec::new();
        for (moves, goal) in starts {
            if let Some(position) = replay(moves, self.course().rules(), next_symmetry()) {
                tasks.push(Task { position, goal });
            }
        }
        tasks
    }

    /// What the player is told to do in the task at `index`. The exam tells nothing.
    pub fn tip(self, index: usize) -> Option<Tip> {
        self.positions().get(index).map(|&(_, _, tip)| tip)
    }

    /// For each task, the moves that lead to its position, its goal, and the tip that solves it.
    fn positions(self) -> &'static [(&'static str, Goal, Tip)] {
        /// Four turns reach the end of any game on 3×3, so the move must not lose at all.
        const HOLD: Goal = Goal::Survive { turns: 4 };
        const HOLD_1: Goal = Goal::Survive { turns: 1 };
        const HOLD_2: Goal = Goal::Survive { turns: 2 };
        const HOLD_3: Goal = Goal::Survive { turns: 3 };
        const WIN_1: Goal = Goal::Win { turns: 1 };
        const WIN_2: Goal = Goal::Win { turns: 2 };
        const WIN_3: Goal = Goal::Win { turns: 3 };
        const WIN_4: Goal = Goal::Win { turns: 4 };
        match self {
            Self::Win => &[
                ("a1 a2 b1 c3", WIN_1, Tip::Win),
                ("a1 b1 c3 c1", WIN_1, Tip::Win),
                ("b1 b2 a2 c1 c2", WIN_1, Tip::Win),
            ],
            Self::Block => &[
                ("a1 b2 b1", HOLD, Tip::Block),
                ("b2 a1 b1", HOLD, Tip::Block),
                ("a1 b2 c3 b1", HOLD, Tip::Block),
            ],
            Self::Fork => &[
                ("a1 b1 b2 c3", WIN_2, Tip::Fork),
                ("b1 b3 a2 c2", WIN_2, Tip::Fork),
                ("a1 b1 a2 a3", WIN_2, Tip::Fork),
            ],
            Self::StopFork => &[
                ("b1 b2 a2", HOLD, Tip::TakeForkCell),
                ("a1 b2 c2", HOLD, Tip::TakeForkCell),
                ("b2 a1 c3", HOLD, Tip::ThreatenAgainstForks),
            ],
            Self::Openings => {
                &[("a1", HOLD, Tip::Centre), ("b2", HOLD, Tip::Corner), ("b1", HOLD, Tip::Centre)]
            }
            Self::OppositeCorners => {
                &[("a1 b2 c3", HOLD, Tip::Edge), ("a1 b2 c3 c1", WIN_2, Tip::Block)]
            }
            Self::Trap => &[
                ("", Goal::Follow(Tip::Corner), Tip::Corner),
                ("a1 b1", WIN_3, Tip::CornerInLine),
                ("a1 c3", WIN_3, Tip::CornerInLine),
                ("a1 b2", Goal::Follow(Tip::OppositeCorner), Tip::OppositeCorner),
            ],
            Self::Exam => &[],

            Self::Four => &[
                ("h8 g8 i8 h9 j8 i10 l8 j6", WIN_1, Tip::Five),
                ("h8 g7 i9 h9 j10 i8 k11", HOLD_1, Tip::BlockFour),
            ],
            Self::OpenThree => &[
                ("h8 h9 i8 g10 j8 i6", WIN_2, Tip::OpenFour),
                ("h8 h9 i8 g10 j8", HOLD_2, Tip::BlockThree),
                ("h8 h7 i9 f8 k11", HOLD_2, Tip::BlockThree),
            ],
            Self::BuildThrees => &[
                ("h8 h9 i8 j11", Goal::Follow(Tip::OpenThree), Tip::OpenThree),
                ("g8 g7 h8 f11 j10 l6 j11 h12", WIN_3, Tip::DoubleThree),
            ],
            Self::FourThree => &[
                ("h8 g8 i8 i9 j8 g11 k6 h6 k7 m9", WIN_3, Tip::FourThree),
                ("g7 f6 h8 h7 i9 i6 h10 k8 i10 f9", WIN_3, Tip::FourThree),
            ],
            Self::DefendEarly => &[
                ("g8 i9 h8 h7 j10 k10 j11", HOLD_3, Tip::StopDouble),
                ("h8 g8 i8 i9 j8 j7 k6 l6 k7", HOLD_3, Tip::StopDouble),
            ],
            Self::WinByFours => &[
                ("h8 g8 i8 h7 j8 k4 k5 e11 k6 f11 i9 g11", WIN_4, Tip::Fours),
                ("g9 f8 h8 f9 g7 f7 f6 i9 g6 g8 i7 f10 f11 e10 d11 i10 h9 d10", WIN_4, Tip::Fours),
            ],

            Self::Sending => &[
                ("a1", Goal::SendToCentre, Tip::SendToCentre),
                ("b1 d1 c1 g1 a2", Goal::KeepBoards, Tip::SendSafely),
                ("d1 c1 g2 a4 a2 c4 i2 g4 a1 b1 f1", Goal::KeepBoards, Tip::SendSafely),
            ],
            Self::FreeMove => &[
                ("d7 a2 c6 h9 f9 g9 c9 h7 f3 i9", Goal::TakeBoard, Tip::TakeBoard),
                (
                    "h5 e5 d4 a2 b5 d6 a8 a6 a7 a1 b2 d5 a4 a3 b8 f5 g6 a9 c7",
                    Goal::KeepBoards,
                    Tip::SendSafely,
                ),
            ],
            Self::WhichBoards => &[
                (
                    "a9 b9 d8 b6 e8 d6 c7 h3 f8 i5 i4 i3 i9 i8 g6 a8 b4 f3 i7 h1 e1 e3",
                    Goal::Follow(Tip::TakeInLine),
                    Tip::TakeInLine,
                ),
                (
                    "b1 d1 c3 g9 a9 b7 e3 e8 e4 f1 i2 h6 f8 h5 e6 f7 h1 e1 b4",
                    Goal::Follow(Tip::TakeInLine),
                    Tip::TakeInLine,
                ),
            ],

            Self::Misere => &[
                ("", HOLD, Tip::OpenInCentre),
                ("b2 a1", HOLD, Tip::Mirror),
                ("b2 b1 b3 a1", HOLD, Tip::Mirror),
            ],
            Self::MisereAsO => &[
                ("b2 a1 c3 c1 a3", HOLD, Tip::AvoidLine),
                ("b2 a1 c3 b1 b3", HOLD, Tip::KeepApart),
                ("b1 a1 c2", HOLD, Tip::KeepApart),
            ],
            Self::Vanishing => &[
                ("a1 a2 b2 c2 b1 a3", WIN_1, Tip::WinWithNewest),
                ("a1 b1 c1 a2 c3", HOLD_1, Tip::BlockNewest),
                ("a1 c1 b1 b3 c2 b2", WIN_2, Tip::AimAtOldest),
            ],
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
