//! The tips that lessons give, and the cards that list them.

use super::{Label, Sentence, Words};
use crate::{
    coach::practice::{lesson::Course, tip::Tip},
    session::Exercise,
};

impl Words {
    /// `other` is what to call the opponent.
    pub fn tip(&self, tip: Tip, other: &str) -> String {
        match tip {
            Tip::Win => say!(self, "Make three in a row.", "能连成三子，就连。"),
            Tip::Block => say!(
                self,
                "If {other} has two in a row, take the third cell.",
                "{other}连了两子，就占住第三格。"
            ),
            Tip::Fork => {
                say!(self, "Make a fork: two threats with one move.", "做双杀：一手造出两个威胁。")
            }
            Tip::TakeForkCell => say!(
                self,
                "If {other} could fork on one cell, take that cell first.",
                "{other}只有一格能做双杀，就抢先占住。"
            ),
            Tip::ThreatenAgainstForks => say!(
                self,
                "Two fork cells or more? Make {other} block on a cell that gives no fork.",
                "对手不止一格能做双杀？就连两子，逼{other}挡在做不成双杀的地方。"
            ),
            Tip::Trap => say!(
                self,
                "As X, set a trap: put your first two marks in corners.",
                "执X就设陷阱：头两手都占角。"
            ),
            Tip::OppositeCorner => {
                say!(self, "Take the corner opposite your own.", "那就占你的对角。")
            }
            Tip::CornerInLine => say!(
                self,
                "Take a corner that makes a threat along the side of the board.",
                "再占一个角，沿着棋盘的边造出威胁。"
            ),
            Tip::Centre => say!(self, "Take the centre.", "中心空着，就占中心。"),
            Tip::Corner => say!(self, "Take a corner.", "角还空着，就占角。"),
            Tip::Edge => say!(self, "Take an edge.", "边还空着，就占边。"),

            Tip::Five => say!(self, "Make five in a row.", "能连成五子，就连。"),
            Tip::BlockFour => say!(self, "Block a four at once.", "见到冲四，马上挡。"),
            Tip::OpenFour => say!(self, "Make an open four.", "把活三下成活四。"),
            Tip::FourThree => say!(
                self,
                "Make a four and a second threat with one stone.",
                "一子冲四，同时再造一个威胁。"
            ),
            Tip::BlockThree => say!(
                self,
                "Block an open three: in its gap, or else right beside it.",
                "见到活三就挡：有空位挡空位，没有就紧贴着挡。"
            ),
            Tip::DoubleThree => {
                say!(self, "Make two open threes with one stone.", "一子做出两个活三。")
            }
            Tip::StopDouble => say!(
                self,
                "Take the point where {other} would make two threats.",
                "{other}在哪里能同时造出两个威胁，就抢先占住。"
            ),
            Tip::OpenThree => say!(self, "Make an open three.", "做一个活三。"),
            Tip::Build => say!(
                self,
                "Play where your open lines cross, near the middle.",
                "下在自己几条线的交叉点上，尽量靠中间。"
            ),
            Tip::Fours => say!(
                self,
                "Make a four whose new stone helps with the next four.",
                "先冲一个四，再借这一子接着冲四。"
            ),

            Tip::LastBoard => {
                say!(self, "Take your third board in a row.", "能拿下连线的第三块，就拿。")
            }
            Tip::KeepLastBoard => say!(
                self,
                "Never send {other} to a board that wins the game.",
                "千万别把{other}送到能赢下整局的棋盘。"
            ),
            Tip::TakeInLine => say!(
                self,
                "Take a board that is in line with one of yours.",
                "先拿和自己的棋盘在一条线上的那块。"
            ),
            Tip::TakeBoard => {
                say!(self, "Take a board, with three in a row.", "连成三子，拿下一块。")
            }
            Tip::SaveBoard => say!(
                self,
                "Block two in a row in a small board.",
                "{other}在小棋盘里连了两子，就挡。"
            ),
            Tip::SendSafely => say!(
                self,
                "Do not send {other} where there is a board to take.",
                "别把{other}送到有棋盘可拿的地方。"
            ),
            Tip::SmallCorner => {
                say!(self, "Play in a corner of the small board.", "占小棋盘的角。")
            }
            Tip::SendToCentre => say!(
                self,
                "To send to the centre board, play in a centre cell.",
                "想送对手去中央棋盘，就占中心格。"
            ),

            Tip::AvoidLine => say!(self, "Do not make three in a row.", "别连成三子。"),
            Tip::OpenInCentre => say!(self, "As X, start in the centre.", "执X就先占中心。"),
            Tip::Mirror => say!(
                self,
                "As X, play straight across the centre from O's last move.",
                "执X时，O下哪里，你就隔着中心下在正对面。"
            ),
            Tip::KeepApart => say!(
                self,
                "Keep your marks apart: make no two in a line that is still open.",
                "把棋子分开：没被挡住的线上，别放两颗。"
            ),

            Tip::WinWithNewest => say!(
                self,
                "Make three in a row with your two newest marks.",
                "用最后下的两子连成三子。"
            ),
            Tip::BlockNewest => say!(
                self,
                "Block the line of {other}'s two newest marks.",
                "看{other}最后下的两子，挡那条线。"
            ),
            Tip::AimAtOldest => say!(
                self,
                "Make two in a row, in line with {other}'s oldest mark.",
                "对准{other}最早的那一子，连两子。"
            ),
        }
    }

    /// What a lesson says to do in the position that `exercise` has reached.
    pub(super) fn current_tip(&self, exercise: &Exercise) -> Option<Sentence> {
        let other = self.side(exercise.task.position.to_move().other());
        Some(self.tip(exercise.tip()?, other).into())
    }

    /// A tip as a card gives it, for either side.
    pub fn card_tip(&self, tip: Tip) -> String {
        self.tip(tip, self.label(Label::Rival))
    }

    pub fn card_title(&self, course: Course) -> String {
        self.name_and_value(&self.course_name(course), self.label(Label::CardTitle))
    }

    /// What the signs in the card's diagrams mean.
    pub fn card_legend(&self, course: Course) -> String {
        let labels: &[Label] = match course {
            Course::NeverLose | Course::Gomoku => &[Label::CardLegend],
            Course::Ultimate => &[Label::CardLegend, Label::CardKeepOff, Label::CardNineBoards],
            Course::Misere => &[Label::CardLegend, Label::CardKeepOff],
            Course::Vanishing => &[Label::CardLegend, Label::CardOldest],
        };
        self.join(&labels.iter().map(|&label| self.label(label)).collect::<Vec<_>>())
    }
}
