//! What is said while a lesson or a puzzle is played.

use super::{
    Chinese, board_name,
    names::{line_name, line_of_boards, pattern_name},
    spaced,
};
use crate::{
    engine::{Cell, Goal, Heading, Idea, Line, Mark, OpeningRule, Reason, Region, Size},
    text::{LearnWording, Sentence, Wording},
};

impl LearnWording for Chinese {
    fn goal(&self, goal: Goal, mover: Mark) -> Vec<Sentence> {
        let other = self.side(mover.other());
        let task = match goal {
            Goal::Win { turns } => win_in(turns),
            Goal::Survive { .. } => format!("别让{other}赢"),
            Goal::Draw => "守成和棋".into(),
            Goal::SendToCentre => format!("把{other}送到中央棋盘"),
            Goal::TakeBoard => "拿下一个小棋盘".into(),
            Goal::KeepBoards => format!("别让{other}拿到小棋盘"),
            Goal::Follow(_) => "该你下了".into(),
        };
        vec![spaced(&format!("你执{}，{task}。", self.side(mover))).into()]
    }

    fn your_side(&self, mover: Mark) -> String {
        spaced(&format!("你执{}。", self.side(mover)))
    }

    fn puzzle_goal(&self, turns: u16, mover: Mark) -> String {
        spaced(&format!("{}先走，{}。", self.side(mover), win_in(turns)))
    }

    fn failure(&self, cell: Cell, goal: Goal) -> String {
        match goal {
            Goal::Win { turns: 1 } => "这一手错过了胜机。".into(),
            Goal::Win { turns } => format!("这样下，没法{}。", win_in(turns)),
            Goal::Survive { .. } | Goal::Draw => "这样下会输。".into(),
            Goal::SendToCentre => {
                format!("这一手会把对手送到{}棋盘。", board_name(Region::sent_to(cell)))
            }
            Goal::TakeBoard => "这一手拿不到小棋盘。".into(),
            Goal::KeepBoards => "这一手会丢掉一个小棋盘。".into(),
            Goal::Follow(_) => "这一课要学的不是这一手。".into(),
        }
    }

    fn slower(&self, turns: u16) -> String {
        match turns {
            1 => "这样还没赢。你一步就能赢。".into(),
            _ => format!("这样也能赢，只是慢了些。找找{}的下法。", win_in(turns)),
        }
    }

    fn take(&self, cell: Cell) -> String {
        format!("应该占{}。", place_name(cell))
    }

    fn typed_answer(&self, cell: Cell, size: Size) -> String {
        match size {
            Size::CLASSIC => format!("{cell} 是正解：{}。", place_name(cell)),
            _ => format!("{cell} 是正解。"),
        }
    }

    fn simple_effect(&self, reason: &Reason, mover: Mark) -> Option<String> {
        use OpeningRule::*;
        let other = self.side(mover.other());
        Some(spaced(&match reason {
            Reason::Wins(_) => "连成三子了。".into(),
            Reason::Blocks(_) => format!("挡住了{other}的威胁。"),
            Reason::Forks(_) => "这就是双杀：一手两个威胁！".into(),
            Reason::Threatens(_)
            | Reason::DeflectsFork(_)
            | Reason::Follows(EdgeAgainstOppositeCorners | CornerAgainstDiagonal) => {
                format!("连了两子，{other}只好来挡。")
            }
            Reason::Unblockable(_) => format!("连了两子，第三格上{other}的棋子马上就要消失！"),
            Reason::StopsFork(_) => format!("这下{other}做不成双杀了。"),
            Reason::SetsUpFork(_) => "下一手就能做双杀。".into(),
            Reason::Follows(CentreAgainstCorner | CentreAgainstEdge) => {
                "中心在四条线上，比哪一格都多。".into()
            }
            Reason::Follows(OpenInCorner) => format!("这下{other}只有一种应法不输。"),
            Reason::Follows(CornerAgainstCentre) => "角在三条线上，边只在两条线上。".into(),
            Reason::Follows(MisereMirror) => format!("正好和{other}那一手对称。"),
            Reason::KeepsApart => "棋子分开了，不容易连成线。".into(),
            Reason::LeavesNothing(_) => format!("这下{other}没有安全的格子了。"),
            _ => return None,
        }))
    }

    fn look_at(&self, line: Line, size: Size) -> String {
        if size != Size::CLASSIC {
            return spaced(&format!("看看{}。", line_name(line)));
        }
        let name = match (line.heading(), line.from.column(), line.from.row()) {
            (Heading::Row, _, row) => ["上面一行", "中间一行", "下面一行"][usize::from(row)],
            (Heading::Column, column, _) => {
                ["左边一列", "中间一列", "右边一列"][usize::from(column)]
            }
            (Heading::Diagonal, 0, 0) => "左上到右下的斜线",
            (Heading::Diagonal, ..) => "右上到左下的斜线",
        };
        format!("看看{name}。")
    }

    fn look_for(&self, idea: Idea) -> String {
        match idea {
            Idea::Boards(line) => format!("看看{}。", line_of_boards(line)),
            _ => format!("思路：{}。", idea_name(idea)),
        }
    }

    fn won_with(&self, idea: Idea) -> String {
        match idea {
            Idea::Boards(line) => format!("你连成了{}。", line_of_boards(line)),
            _ => format!("这题的关键：{}。", idea_name(idea)),
        }
    }

    fn n_of_m(&self, number: usize, of: usize) -> String {
        format!("{number} / {of}")
    }
}

/// "一步取胜". No win that is set takes more than five.
pub(super) fn win_in(turns: u16) -> String {
    match ["一", "两", "三", "四", "五"].get(usize::from(turns).wrapping_sub(1)) {
        Some(number) => format!("{number}步取胜"),
        None => format!("{turns} 步取胜"),
    }
}

/// Where `cell` is on 3×3.
pub(super) fn place_name(cell: Cell) -> &'static str {
    const NAMES: [&str; 9] = [
        "左上角",
        "上边中间那格",
        "右上角",
        "左边中间那格",
        "中心",
        "右边中间那格",
        "左下角",
        "下边中间那格",
        "右下角",
    ];
    NAMES[Size::CLASSIC.index(cell)]
}

fn idea_name(idea: Idea) -> &'static str {
    match idea {
        Idea::Completion => "只差一子的那条线",
        Idea::Fork => "双杀，一手两个威胁",
        Idea::Pattern(kind) => pattern_name(kind),
        Idea::Fours => "连续冲四",
        Idea::Threats => "先逼对手来挡，再使出绝招",
        Idea::QuietMove => "先不急着进攻，悄悄做准备",
        Idea::Fading => "棋子一消失，线就通了",
        Idea::NoSafeCell => "不给对手留安全的格子",
        Idea::Boards(line) => line_of_boards(line),
    }
}
