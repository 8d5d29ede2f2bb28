//! Why what was typed, pasted or read from a file could not be used.

use super::Chinese;
use crate::{
    engine::IllegalMove,
    text::{InputError, Message, Wording},
};

impl Chinese {
    pub(super) fn input_error(&self, input_error: &InputError) -> String {
        match input_error {
            InputError::NotUtf8 => "无法读取这一行：它不是 UTF-8 文本。".into(),
            InputError::TooLong => "这一行太长了：最多 64 KiB。".into(),
            InputError::NotACell(text) => format!("看不懂「{text}」：位置应写成 b2 这样。"),
            InputError::NoColumn(text) => format!("{text} 没写哪一列，请先输入列的字母。"),
            InputError::OffBoard(text, size) => {
                format!("{text} 在棋盘之外，范围是 a1 到 {}。", size.last())
            }
            InputError::Sgf => "这是 SGF 格式，无法读取。请把棋谱写成 h8 i9 这样。".into(),
            InputError::Piskvork => {
                "这是 Piskvork 文件，无法读取。请把棋谱写成 h8 i9 这样。".into()
            }
            InputError::TwoReadings(one, other) => format!(
                "数字可能是位置，也可能是序号：棋谱可以是 {one}，也可以是 {other}。\
                 位置请写成 b2，序号请写成 1. 这样。"
            ),
            InputError::AmbiguousPair(text) => {
                format!("分不清 {text} 是一手还是两手。位置请写成 c2 这样。")
            }
            InputError::WrongMark(mark) => {
                format!("棋谱写的是 {mark}，但这时该 {} 下。", mark.other())
            }
            InputError::MissingMove(number) => format!("序号跳过了 {number}，缺少第 {number} 手。"),
            InputError::OutOfStep(number) => {
                format!("序号 {number} 对不上：它前面少了或多了一手。")
            }
            InputError::Pass => "这里停了一手，但双方必须轮流落子。".into(),
            InputError::Ellipsis => "省略号处可能漏掉了几手。".into(),
            InputError::SideWithoutMove(text) => format!("{text} 后面没写位置，请删掉它。"),
            InputError::SideLine(text) => {
                format!("{text} 在括号里，可能是没有下出来的变化。请删掉它或去掉括号。")
            }
            InputError::UnreadTag(text) => {
                format!("{text} 可能改变玩法或棋盘。请删掉它，并在开头写上玩法名称。")
            }
            InputError::OrderMatters => {
                "这种玩法和落子顺序有关，请按顺序写，不要按黑白分开写。".into()
            }
            InputError::StoneCounts { x, o } => {
                format!("X（黑）有 {x} 子，O（白）有 {o} 子。X 应该和 O 一样多，或者多一子。")
            }
            InputError::PlayedOnAfterEnd => "下不出这个局面：对局在此之前就该结束了。".into(),
            InputError::TwoGames(one, other) => {
                format!("棋谱里同时写了 {one} 和 {other}。一次只能打开一局。")
            }
            InputError::NoMoves => "里面一手棋也没有。".into(),
            InputError::InBraces => "花括号 { } 里是注释，外面一手棋也没有。请去掉花括号。".into(),
            InputError::AfterResult => "这一手写在结果或玩法名称后面。一次只能打开一局。".into(),
            InputError::OtherGame { named, flag } => {
                format!("棋谱写明是 {named}，但 --game 指定的是 {flag}。")
            }
            InputError::ListTooLong => "棋谱太长了：最多 1 MiB。".into(),
            InputError::Unreadable { path, cause } => format!("无法读取 {path}：{cause}"),
            InputError::FileNotUtf8(path) => format!("{path} 不是 UTF-8 文本，请另存为 UTF-8。"),
            InputError::Illegal(cell, cause) => match *cause {
                IllegalMove::GameOver => format!("对局已经结束，不能再下 {cell}。"),
                IllegalMove::OffBoard => format!("{cell} 在棋盘之外。"),
                IllegalMove::Taken => format!("{cell} 已经有棋子了。"),
                IllegalMove::StillTaken => {
                    format!("{cell} 还不能下：这颗棋子要等这一手之后才消失。")
                }
                IllegalMove::ClosedBoard => format!("{cell} 所在的小棋盘已结束，请另选一个。"),
                IllegalMove::WrongBoard { centre } => {
                    format!("不能下 {cell}。{}", self.message(&Message::PlayIn(centre)))
                }
            },
        }
    }
}
