//! The sentences about a task in a lesson or a puzzle.
//!
//! The cells of a 3×3 board show digits, so there the sentences say "the centre" and not "b2".

use super::{Sentence, Words, pluralize, typography::spaced};
use crate::{
    coach::{
        facts::{OpeningRule, Reason, pattern::PatternKind},
        practice::{Goal, idea::Idea},
    },
    engine::{Cell, Heading, Line, Mark, Region, Size},
};

impl Words {
    /// What `mover` is asked to do.
    pub fn goal(&self, goal: Goal, mover: Mark) -> Vec<Sentence> {
        let own = self.side(mover);
        let other = self.side(mover.other());
        let task = match goal {
            Goal::Win { turns } => self
                .pick(format!("Win in {}.", pluralize(turns.into(), "move")), self.win_in(turns)),
            Goal::Survive { .. } => say!(self, "Do not let {other} win.", "别让{other}赢"),
            Goal::Draw => say!(self, "Hold the draw.", "守成和棋"),
            Goal::SendToCentre => {
                say!(self, "Send {other} to the centre board.", "把{other}送到中央棋盘")
            }
            Goal::TakeBoard => say!(self, "Take a small board.", "拿下一个小棋盘"),
            Goal::KeepBoards => {
                say!(self, "Give {other} no board to take.", "别让{other}拿到小棋盘")
            }
            Goal::Follow(_) => say!(self, "Your move.", "该你下了"),
        };
        let as_two = vec![self.your_side(mover).into(), task.as_str().into()];
        self.pick(as_two, vec![spaced(&format!("你执{own}，{task}。")).into()])
    }

    pub fn your_side(&self, mover: Mark) -> String {
        let own = self.side(mover);
        say!(self, "You are {own}.", "你执{own}。")
    }

    pub fn puzzle_goal(&self, turns: u16, mover: Mark) -> String {
        let own = self.side(mover);
        let win = self.win_in(turns);
        say!(self, "{own} to {win}.", "{own}先走，{win}。")
    }

    /// "win in 3". No win that is set takes more than five.
    pub(super) fn win_in(&self, turns: u16) -> String {
        match ["一", "两", "三", "四", "五"].get(usize::from(turns).wrapping_sub(1)) {
            Some(number) => say!(self, "win in {turns}", "{number}步取胜"),
            None => say!(self, "win in {turns}", "{turns} 步取胜"),
        }
    }

    /// Why `cell` falls short of the goal.
    pub fn failure(&self, cell: Cell, goal: Goal) -> String {
        match goal {
            Goal::Win { turns: 1 } => say!(self, "That misses the win.", "这一手错过了胜机。"),
            Goal::Win { turns } => {
                let win = self.win_in(turns);
                say!(self, "That does not {win}.", "这样下，没法{win}。")
            }
            Goal::SendToCentre => {
                let board = self.board_name(Region::sent_to(cell));
                say!(self, "That sends to the {board} board.", "这一手会把对手送到{board}棋盘。")
            }
            Goal::Survive { .. } | Goal::Draw => say!(self, "That move loses.", "这样下会输。"),
            Goal::TakeBoard => say!(self, "That takes no board.", "这一手拿不到小棋盘。"),
            Goal::KeepBoards => say!(self, "That gives a board away.", "这一手会丢掉一个小棋盘。"),
            Goal::Follow(_) => {
                say!(self, "This lesson asks for another move.", "这一课要学的不是这一手。")
            }
        }
    }

    /// The move wins, but takes more than `turns`.
    pub fn slower(&self, turns: u16) -> String {
        let win = self.win_in(turns);
        match turns {
            1 => say!(
                self,
                "That does not win yet. You can win in one move.",
                "这样还没赢。你一步就能赢。"
            ),
            _ => say!(
                self,
                "That wins too, but more slowly. Find the {win}.",
                "这样也能赢，只是慢了些。找找{win}的下法。"
            ),
        }
    }

    /// "Take the centre.", on 3×3.
    pub fn take(&self, cell: Cell) -> String {
        let place = self.place_name(cell);
        say!(self, "Take {place}.", "应该占{place}。")
    }

    /// "b2 is the move.", and on 3×3 where that is.
    pub fn typed_answer(&self, cell: Cell, size: Size) -> String {
        match (size == Size::CLASSIC).then(|| self.place_name(cell)) {
            Some(place) => say!(self, "{cell} is the move: {place}.", "{cell} 是正解：{place}。"),
            None => say!(self, "{cell} is the move.", "{cell} 是正解。"),
        }
    }

    /// "That is a fork ...", on 3×3, if the reason can be put so simply.
    pub fn simple_effect(&self, reason: &Reason, mover: Mark) -> Option<String> {
        use {OpeningRule::*, Reason::*};
        let own = self.side(mover);
        let other = self.side(mover.other());
        Some(match reason {
            Wins(_) => say!(self, "That makes three in a row.", "连成三子了。"),
            Blocks(_) => say!(self, "That blocks {other}'s threat.", "挡住了{other}的威胁。"),
            Makes(_) => {
                say!(self, "That is a fork: two threats at once!", "这就是双杀：一手两个威胁！")
            }
            Threatens(_)
            | DeflectsFork(_)
            | Follows(EdgeAgainstOppositeCorners | CornerAgainstDiagonal) => say!(
                self,
                "That makes two in a row, so {other} has to block.",
                "连了两子，{other}只好来挡。"
            ),
            Unblockable(_) => say!(
                self,
                "That makes two in a row, and {other}'s mark in the third cell must vanish!",
                "连了两子，第三格上{other}的棋子马上就要消失！"
            ),
            Stops(_) => {
                say!(self, "Now {other} cannot make a fork.", "这下{other}做不成双杀了。")
            }
            Prepares(_) => say!(self, "That gets a fork ready.", "下一手就能做双杀。"),
            Follows(CentreAgainstCorner | CentreAgainstEdge) => say!(
                self,
                "The centre is in four lines, more than any other cell.",
                "中心在四条线上，比哪一格都多。"
            ),
            Follows(OpenInCorner) => {
                say!(self, "Now {other} has just one safe answer.", "这下{other}只有一种应法不输。")
            }
            Follows(CornerAgainstCentre) => say!(
                self,
                "A corner is in three lines, and an edge is in only two.",
                "角在三条线上，边只在两条线上。"
            ),
            Follows(MisereMirror) => {
                say!(self, "That is straight across from {other}.", "正好和{other}那一手对称。")
            }
            SharesNoLine => {
                say!(
                    self,
                    "That shares no open line with another {own}.",
                    "经过这一子还能连成的线上，没有自己别的棋子。"
                )
            }
            LeavesNothing(_) => {
                say!(self, "Now {other} has no safe cell.", "这下{other}没有安全的格子了。")
            }
            _ => return None,
        })
    }

    /// "Look at the top row."
    pub fn look_at(&self, line: Line, size: Size) -> String {
        let name = match (line.heading(), line.from.column(), line.from.row()) {
            _ if size != Size::CLASSIC => &self.line_name(line),
            (Heading::Row, _, 0) => self.pick("the top row", "上面一行"),
            (Heading::Row, _, 1) => self.pick("the middle row", "中间一行"),
            (Heading::Row, ..) => self.pick("the bottom row", "下面一行"),
            (Heading::Column, 0, _) => self.pick("the left column", "左边一列"),
            (Heading::Column, 1, _) => self.pick("the middle column", "中间一列"),
            (Heading::Column, ..) => self.pick("the right column", "右边一列"),
            (Heading::Diagonal, 0, 0) => self
                .pick("the line from the top left corner through the centre", "左上到右下的斜线"),
            (Heading::Diagonal, ..) => self
                .pick("the line from the top right corner through the centre", "右上到左下的斜线"),
        };
        say!(self, "Look at {name}.", "看看{name}。")
    }

    /// It describes the idea, so that the player needs no lesson to follow it.
    pub fn look_for(&self, idea: Idea) -> String {
        use PatternKind::*;
        let wanted = match idea {
            Idea::Boards(line) => {
                let name = self.line_of_boards(line);
                return say!(self, "Look at {name}.", "看看{name}。");
            }
            Idea::Completion => self.pick("a line that needs one more move", "只差一子的那条线"),
            Idea::Pattern(OpenFour) => self.pick(
                "a move that makes four in a row, with both ends free",
                "一手连成四子，两头都空着",
            ),
            Idea::Pattern(DoubleFour) => {
                self.pick("a move that makes two fours at once", "一手同时做出两个冲四")
            }
            Idea::Pattern(FourThree) => self.pick(
                "a move that makes a four and an open three at once",
                "一手同时做出冲四和活三",
            ),
            Idea::Pattern(DoubleThree) => {
                self.pick("a move that makes two open threes at once", "一手同时做出两个活三")
            }
            Idea::Pattern(_) => self.pick("a fork: two threats at once", "双杀，一手两个威胁"),
            Idea::Fours => self.pick("one four after another", "连续冲四"),
            Idea::Threats => self.pick(
                "a threat that must be blocked, and that helps another line",
                "先逼对手来挡，顺便给另一条线添上一子",
            ),
            Idea::QuietMove => {
                self.pick("a quiet move: one that makes no threat yet", "先不急着进攻，悄悄做准备")
            }
            Idea::Fading => {
                self.pick("a line that opens when a mark vanishes", "棋子一消失，线就通了")
            }
            Idea::NoSafeCell => {
                self.pick("a way to leave your rival no safe cell", "不给对手留安全的格子")
            }
        };
        say!(self, "Look for {wanted}.", "思路：{wanted}。")
    }

    /// What the words of gomoku in that nudge mean.
    pub fn terms(&self, idea: Idea) -> Vec<Sentence> {
        let four = say!(
            self,
            "A four is one stone short of five.",
            "冲四：已有四子，只有一个点能连成五。"
        );
        let three = say!(
            self,
            "An open three is one stone short of four in a row with both ends free.",
            "活三：再下一子，就连成两头都空的四子。"
        );
        match idea {
            Idea::Pattern(PatternKind::FourThree) => vec![four.into(), three.into()],
            Idea::Pattern(PatternKind::DoubleFour) | Idea::Fours => vec![four.into()],
            Idea::Pattern(PatternKind::DoubleThree) => vec![three.into()],
            _ => Vec::new(),
        }
    }

    /// None if the idea has no name worth learning.
    pub fn won_with(&self, idea: Idea) -> Option<Sentence> {
        let name = match idea {
            Idea::Pattern(kind) => self.pattern_name(kind),
            Idea::Fours => self.pick("a run of fours", "连续冲四"),
            _ => return None,
        };
        Some(say!(self, "You won with {name}.", "这题的关键：{name}。").into())
    }

    pub fn n_of_m(&self, number: usize, of: usize) -> String {
        say!(self, "{number} of {of}", "{number} / {of}")
    }
}
