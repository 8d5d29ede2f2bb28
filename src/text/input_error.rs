//! Why what was typed, pasted or read from a file could not be used.

use super::Words;
use crate::engine::{Cell, IllegalMove, Mark, Rules, Size};

/// Quoted text is already escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InputError {
    NotUtf8,
    TooLong,
    NotACell(String),
    /// A number alone, where that names no cell.
    NoColumn(String),
    OffBoard(String, Size),
    Illegal(Cell, IllegalMove),

    // In a move list.
    /// The list is in Smart Game Format, which is not supported.
    Sgf,
    /// The list was saved by the gomoku program Piskvork, whose format is not supported.
    Piskvork,
    /// The moves if the digits are cells, and the moves if they are move numbers.
    TwoReadings(String, String),
    /// Two numbers in brackets, which could be one move or two.
    AmbiguousPair(String),
    /// The list gives the move to this mark, whose turn it is not.
    WrongMark(Mark),
    /// The numbers skip this one.
    MissingMove(usize),
    /// This number does not agree with the moves before it.
    OutOfStep(usize),
    Pass,
    Ellipsis,
    /// No move follows this name of a side.
    SideWithoutMove(String),
    /// This move is in brackets, and others are not.
    SideLine(String),
    /// This tag or comment may change the game.
    UnreadTag(String),
    /// The stones are listed by colour, in a game that depends on their order.
    OrderMatters,
    /// No game has so many stones of each colour.
    StoneCounts {
        x: usize,
        o: usize,
    },
    /// In any order of the stones, the game ends before the last.
    PlayedOnAfterEnd,
    TwoGames(Rules, Rules),
    NoMoves,
    InBraces,
    AfterResult,
    /// The list names one game, and `--game` another.
    OtherGame {
        named: Rules,
        flag: Rules,
    },
    ListTooLong,
    Unreadable {
        path: String,
        cause: String,
    },
    FileNotUtf8(String),
}

impl Words {
    pub(super) fn input_error(&self, input_error: &InputError) -> String {
        use InputError::*;
        match input_error {
            NotUtf8 => cite!(
                self,
                "That line is unreadable: it is not UTF-8 text.",
                "无法读取这一行：它不是 UTF-8 文本。"
            ),
            TooLong => cite!(
                self,
                "That line is too long: the limit is 64 KiB.",
                "这一行太长了：最多 64 KiB。"
            ),
            NotACell(text) => cite!(
                self,
                "\"{text}\" is unreadable: a cell looks like b2.",
                "看不懂「{text}」：位置应写成 b2 这样。"
            ),
            NoColumn(text) => cite!(
                self,
                "{text} has no column. Type its letter first.",
                "{text} 没写哪一列，请先输入列的字母。"
            ),
            OffBoard(text, size) => {
                let last = size.last();
                cite!(
                    self,
                    "{text} is off the board, which runs from a1 to {last}.",
                    "{text} 在棋盘之外，范围是 a1 到 {last}。"
                )
            }
            Sgf => cite!(
                self,
                "That is SGF, which is not read. Write the moves like h8 i9.",
                "这是 SGF 格式，无法读取。请把棋谱写成 h8 i9 这样。"
            ),
            Piskvork => cite!(
                self,
                "That is a Piskvork file, which is not read. Write the moves like h8 i9.",
                "这是 Piskvork 文件，无法读取。请把棋谱写成 h8 i9 这样。"
            ),
            TwoReadings(one, other) => cite!(
                self,
                "The digits may be cells or move numbers: the moves are {one}, or else {other}. \
                 Write cells like b2, and numbers like 1.",
                "数字可能是位置，也可能是序号：棋谱可以是 {one}，也可以是 {other}。\
                 位置请写成 b2，序号请写成 1. 这样。"
            ),
            AmbiguousPair(text) => cite!(
                self,
                "{text} could be one move or two. Write a cell like c2.",
                "分不清 {text} 是一手还是两手。位置请写成 c2 这样。"
            ),
            WrongMark(mark) => {
                let other = mark.other();
                cite!(
                    self,
                    "it is given to {mark}, but {other} is to move.",
                    "棋谱写的是 {mark}，但这时该 {other} 下。"
                )
            }
            MissingMove(number) => cite!(
                self,
                "The numbers skip {number}, so move {number} is missing.",
                "序号跳过了 {number}，缺少第 {number} 手。"
            ),
            OutOfStep(number) => cite!(
                self,
                "The number {number} is out of step: a move before it is missing or extra.",
                "序号 {number} 对不上：它前面少了或多了一手。"
            ),
            Pass => cite!(
                self,
                "it is a pass, and the sides must take turns.",
                "这里停了一手，但双方必须轮流落子。"
            ),
            Ellipsis => cite!(
                self,
                "the dots may stand for moves that are left out.",
                "省略号处可能漏掉了几手。"
            ),
            SideWithoutMove(text) => cite!(
                self,
                "\"{text}\" names a side, but no move follows it. Remove it.",
                "{text} 后面没写位置，请删掉它。"
            ),
            SideLine(text) => cite!(
                self,
                "{text} is in brackets, so it may not have been played. Remove it or its brackets.",
                "{text} 在括号里，可能是没有下出来的变化。请删掉它或去掉括号。"
            ),
            UnreadTag(text) => cite!(
                self,
                "{text} may change the game. Remove it, and begin with the game's name.",
                "{text} 可能改变玩法或棋盘。请删掉它，并在开头写上玩法名称。"
            ),
            OrderMatters => cite!(
                self,
                "In this game the order matters, so list the moves in turn, not by side.",
                "这种玩法和落子顺序有关，请按顺序写，不要按黑白分开写。"
            ),
            StoneCounts { x, o } => cite!(
                self,
                "X (Black) has {x} and O (White) has {o}. X must have as many as O, or one more.",
                "X（黑）有 {x} 子，O（白）有 {o} 子。X 应该和 O 一样多，或者多一子。"
            ),
            PlayedOnAfterEnd => cite!(
                self,
                "No game leads to that position: it would have ended sooner.",
                "下不出这个局面：对局在此之前就该结束了。"
            ),
            TwoGames(one, other) => cite!(
                self,
                "The list names both {one} and {other}. Open one game at a time.",
                "棋谱里同时写了 {one} 和 {other}。一次只能打开一局。"
            ),
            NoMoves => cite!(self, "There are no moves in that.", "里面一手棋也没有。"),
            InBraces => cite!(
                self,
                "There are no moves outside the braces {{ }}, which hold a comment. Remove them.",
                "花括号 {{ }} 里是注释，外面一手棋也没有。请去掉花括号。"
            ),
            AfterResult => cite!(
                self,
                "it comes after the result, or after a game's name. Open one game at a time.",
                "这一手写在结果或玩法名称后面。一次只能打开一局。"
            ),
            OtherGame { named, flag } => cite!(
                self,
                "The list is of {named}, but --game says {flag}.",
                "棋谱写明是 {named}，但 --game 指定的是 {flag}。"
            ),
            ListTooLong => cite!(
                self,
                "That is too long for a move list: the limit is 1 MiB.",
                "棋谱太长了：最多 1 MiB。"
            ),
            Unreadable { path, cause } => {
                cite!(self, "Cannot read {path}: {cause}", "无法读取 {path}：{cause}")
            }
            FileNotUtf8(path) => cite!(
                self,
                "{path} is not UTF-8 text. Save it as UTF-8.",
                "{path} 不是 UTF-8 文本，请另存为 UTF-8。"
            ),
            Illegal(cell, cause) => self.illegal_move(*cell, *cause),
        }
    }

    pub(super) fn illegal_move(&self, cell: Cell, cause: IllegalMove) -> String {
        use IllegalMove::*;
        match cause {
            GameOver => cite!(
                self,
                "{cell} comes after the game is over.",
                "对局已经结束，不能再下 {cell}。"
            ),
            OffBoard => cite!(self, "{cell} is off the board.", "{cell} 在棋盘之外。"),
            Taken => cite!(self, "{cell} is taken.", "{cell} 已经有棋子了。"),
            StillTaken => cite!(
                self,
                "{cell} is still taken: its mark vanishes only after this move.",
                "{cell} 还不能下：这颗棋子要等这一手之后才消失。"
            ),
            ClosedBoard => cite!(
                self,
                "{cell} is in a closed board. Play in any open one.",
                "{cell} 所在的小棋盘已结束，请另选一个。"
            ),
            WrongBoard { centre } => {
                let advice = self.play_in(centre);
                cite!(self, "Not {cell}. {advice}", "不能下 {cell}。{advice}")
            }
        }
    }
}
