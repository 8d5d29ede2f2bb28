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
            InputError::NotACell(text) => format!("看不懂“{text}”：位置应写成 b2 这样。"),
            InputError::NoColumn(text) => format!("{text} 缺少列，请先输入列的字母。"),
            InputError::OffBoard(text, size) => {
                format!("{text} 在棋盘之外，范围是 a1 到 {}。", size.last())
            }
            InputError::Sgf => "这是 SGF 格式，无法读取。请把棋谱写成 h8 i9 这样。".into(),
            InputError::Piskvork => {
                "这是 Piskvork 文件，无法读取。请把棋谱写成 h8 i9 这样。".into()
            }
            InputError::BareNumbers => {
                "3x3 棋盘上数字代表落子，所以序号要带点，如 1. a1 b2 2. c3。".into()
            }
            InputError::Pair(text) => format!("分不清 {text} 是一手还是两手。位置请写成 c2 这样。"),
            InputError::WrongMark(mark) => {
                format!("棋谱写的是 {mark}，但这时该 {} 下。", mark.other())
            }
            InputError::Variation(text) => {
                format!("{text} 可能是没有下出来的变化，请删掉它或去掉括号。")
            }
            InputError::NoMoves => "里面没有任何着法。".into(),
            InputError::AfterResult => "它出现在结果之后。一次只能打开一局。".into(),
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
