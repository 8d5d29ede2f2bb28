//! The kinds of token in a move list.

use crate::engine::{Mark, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Cell,
    /// `3`: a cell on 3×3, or a move's number. A minus sign stays with it, to be refused.
    Digits,
    /// `(3)`: a cell on 3×3, a move's number, or seconds of thought.
    BracketedDigits,
    /// `3.`, `3:`, `3)` or `#3`.
    MoveNumber,
    /// `3...`, which stands before the second move of a pair.
    ReplyNumber,
    Side(Mark),
    /// A game site's record that the players changed colours.
    Swap,
    /// `--`: a turn without a move, or only a dash.
    Pass,
    /// `...`, where moves may be left out.
    Ellipsis,
    /// `1-0` or `Black wins`.
    Result,
    /// `(2,3)` or `2:3`, which could be one move or two.
    Pair,
    Game(Rules),
    /// A remark in which this game's name occurs, perhaps as an ordinary word.
    Mention(Rules),
    /// A tag that gives the board so many columns.
    Columns(u8),
    /// A tag that may change the game in some other way.
    UnreadTag,
    Unreadable,
}
