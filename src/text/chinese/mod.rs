//! Simplified Chinese.
//!
//! Quotes are corner brackets, because some terminals draw curly ones twice as wide as others do.

mod coach;
mod input_errors;
mod learn;
mod lessons;
mod messages;
mod names;
mod progress;
mod reasons;
mod speech;

use super::{Label, MAX_LISTED_CELLS, Message, Wording, Words, cell_names};
use crate::{
    controller::{First, Player, Seat, Sides},
    engine::{Cell, DrawCause, Kind, Level, Mark, Outcome, Region, Rules, Shape},
    language::Language,
};

pub struct Chinese {
    /// What X and O are called.
    sides: [&'static str; 2],
}

pub static WITH_MARKS: Chinese = Chinese { sides: ["X", "O"] };
static WITH_STONES: Chinese = Chinese { sides: ["黑棋", "白棋"] };

impl Wording for Chinese {
    fn for_board(&self, rules: Rules) -> Words {
        if rules.has_stones() { &WITH_STONES } else { &WITH_MARKS }
    }

    fn side(&self, mark: Mark) -> &'static str {
        self.sides[mark.index()]
    }

    fn label(&self, label: Label) -> &'static str {
        label.text(Language::Chinese)
    }

    fn message(&self, message: &Message) -> String {
        self.sentence(message)
    }

    fn sentence_gap(&self) -> &'static str {
        ""
    }

    fn name_and_value(&self, name: &str, value: &str) -> String {
        format!("{name}：{value}")
    }

    fn game_name(&self, rules: Rules) -> String {
        match rules.kind() {
            Kind::InARow(Shape::CLASSIC) => "经典三子棋".into(),
            Kind::InARow(Shape::GOMOKU) => "五子棋".into(),
            Kind::InARow(_) => rules.to_string(),
            Kind::Vanishing => "消失三子棋".into(),
            Kind::Misere => "反三子棋".into(),
            Kind::Ultimate => "终极三子棋".into(),
        }
    }

    fn game_summary(&self, rules: Rules) -> String {
        match rules.kind() {
            Kind::InARow(Shape::CLASSIC) => "连成三子就赢。".into(),
            Kind::InARow(Shape::GOMOKU) => "15x15 棋盘，连成五子或更多就赢。".into(),
            Kind::InARow(shape) => format!("连成 {} 子或更多就赢。", shape.goal()),
            Kind::Vanishing => "每人只保留最后下的三颗棋子。".into(),
            Kind::Misere => "谁连成三子谁就输。".into(),
            Kind::Ultimate => "三个小棋盘连线就赢。".into(),
        }
    }

    fn game_rules(&self, rules: Rules) -> String {
        let rule = match rules.kind() {
            Kind::InARow(shape) => {
                let goal = shape.goal();
                let or_more = if shape == Shape::CLASSIC { "" } else { "或更多" };
                &format!("先在横、竖或斜线上连成 {goal} 子{or_more}的一方获胜。棋盘下满就是和棋。")
            }
            Kind::Vanishing => {
                "连成三子就赢，但落下第四颗棋子时，自己最早的一颗会先消失，然后才算输赢。\
                 即将消失的棋子仍占着格子，这一手不能下在那里。同一局面出现三次就是和棋。"
            }
            Kind::Misere => "谁先连成三子谁就输。棋盘下满就是和棋。",
            Kind::Ultimate => {
                "在小棋盘里连成三子就拿下它，三个小棋盘连成一线就赢下整局。\
                 你下在小棋盘的哪个位置，对手就要去对应位置的小棋盘落子。\
                 已分胜负或下满的小棋盘就算结束，被送到那里的一方可以任选一个未结束的小棋盘。\
                 全都结束了还没人赢，就是和棋。"
            }
        };
        let [x, o] = self.sides;
        spaced(&format!("{x} 和 {o} 轮流落子，{x} 先走。{rule}"))
    }

    fn level_name(&self, level: Level) -> &'static str {
        match level {
            Level::Easy => "简单",
            Level::Medium => "中等",
            Level::Hard => "困难",
            Level::Expert => "专家",
        }
    }

    fn level_summary(&self, level: Level, rules: Rules) -> &'static str {
        match level {
            Level::Easy => "随手乱下。",
            Level::Medium => "电脑只算一步。",
            Level::Hard => "能识破多数陷阱，但也会失手。",
            Level::Expert if rules.expert_is_unbeatable() => "不可战胜。你能守和吗？",
            Level::Expert => "每一手都全力以赴。",
        }
    }

    fn first_mover_name(&self, first: First) -> &'static str {
        match first {
            First::You => "你",
            First::Computer => "电脑",
            First::Alternate => "轮流先走",
        }
    }

    fn first_mover_summary(&self, first: First) -> String {
        let [x, o] = self.sides;
        match first {
            First::You => spaced(&format!("你执 {x}，每局都先走。")),
            First::Computer => spaced(&format!("电脑执 {x} 先走，你执 {o}。")),
            First::Alternate => "每下完一局就交换先后。".into(),
        }
    }

    fn seat_name(&self, seat: Seat, sides: Sides) -> &'static str {
        match (sides, seat) {
            (Sides::Computer { .. }, Seat::First) => "你",
            (Sides::Computer { .. }, Seat::Second) => "电脑",
            (Sides::TwoPlayers, Seat::First) => "玩家一",
            (Sides::TwoPlayers, Seat::Second) => "玩家二",
        }
    }

    fn result(&self, outcome: Outcome, sides: Sides) -> String {
        let Outcome::Win(winner) = outcome else { return "和棋".into() };
        match sides.player(winner) {
            Player::You => "你赢了".into(),
            Player::Computer => "电脑赢了".into(),
            Player::Person(mark) => spaced(&format!("{} 赢了", self.side(mark))),
        }
    }

    fn result_cause(&self, outcome: Outcome, rules: Rules) -> Option<String> {
        match (outcome, rules.kind()) {
            (Outcome::Draw(DrawCause::Repetition), _) => Some("：同一局面重复了三次".into()),
            (Outcome::Win(winner), Kind::Misere) => {
                Some(format!("：{} 连成了三子", winner.other()))
            }
            _ => None,
        }
    }
}

/// Where a small board lies in the whole, given any of its cells.
fn board_name(cell: Cell) -> &'static str {
    const NAMES: [&str; 9] =
        ["左上", "上方", "右上", "左侧", "中央", "右侧", "左下", "下方", "右下"];
    NAMES.get(Region::number(cell)).unwrap_or(&"")
}

fn cell_list(cells: &[Cell]) -> String {
    let names = cell_names(cells);
    if names.len() > MAX_LISTED_CELLS {
        format!("{} 等 {} 处", names[..MAX_LISTED_CELLS].join("、"), names.len())
    } else {
        names.join("、")
    }
}

/// Respaces `text`: one space between a Chinese character and ASCII, and none between two Chinese
/// characters or beside Chinese punctuation. A side may be "X" or "黑棋", so a sentence that names
/// one can be spaced only once it is filled in.
fn spaced(text: &str) -> String {
    let mut result = String::new();
    let mut follows_space = false;
    for c in text.chars() {
        if c == ' ' {
            follows_space = true;
            continue;
        }
        let needs_space = match result.chars().last() {
            Some(last) if last.is_ascii() && c.is_ascii() => follows_space,
            Some(last) => (is_han(last) && c.is_ascii()) || (last.is_ascii() && is_han(c)),
            None => false,
        };
        if needs_space {
            result.push(' ');
        }
        result.push(c);
        follows_space = false;
    }
    result
}

/// Whether `c` is a Chinese character, in Unicode's block of CJK Unified Ideographs.
fn is_han(c: char) -> bool {
    matches!(c, '\u{4e00}'..='\u{9fff}')
}

#[cfg(test)]
mod tests {
    #[test]
    fn letters_and_digits_get_one_space_and_chinese_gets_none() {
        assert_eq!(
            super::spaced("黑棋 下h8，X在3步之内，约58%。X a1"),
            "黑棋下 h8，X 在 3 步之内，约 58%。X a1"
        );
    }
}
