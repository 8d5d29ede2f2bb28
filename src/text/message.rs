//! The sentences that can be said, apart from how any language says them.

use crate::{
    controller::{Feedback, Player, Seat},
    engine::{Cell, IllegalMove, Level, Mark, Position, Rules, Size},
};

/// Why a line of input could not be used. Quoted text is already escaped.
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
    Sgf,
    Piskvork,
    /// On 3×3, numbers that could be moves or their numbers.
    BareNumbers,
    /// Two numbers in brackets, which could be one move or two.
    Pair(String),
    /// The list gives the move to this mark, whose turn it is not.
    WrongMark(Mark),
    Variation(String),
    NoMoves,
    AfterResult,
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

/// Sentences with something in them. Paths and causes are already escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    ToMove(Player),
    /// In the small board around this cell, or in any.
    ToMoveIn(Player, Option<Cell>),
    Beat(Level),
    HeldToDraw(Level),
    WellPlayed(Seat),
    TryNextLevel {
        wins: u32,
        level: Level,
    },
    Played(Player, Cell),
    /// Which of two players has X.
    Opens(Seat),
    /// This mark goes with the next move.
    Fading(Cell),
    /// The same, for the player who is not to move.
    Oldest(Mark, Cell),
    /// Playing `cell` would send the opponent to the small board around `centre`, or to any.
    WouldSend {
        cell: Cell,
        opponent: Mark,
        centre: Option<Cell>,
    },
    /// The next move must be in the small board around this cell.
    PlayIn(Cell),
    PlayAnywhere,
    Refused(InputError),
    Feedback(Feedback),
    Resume {
        rules: Rules,
        /// None with two players.
        level: Option<Level>,
        moves: usize,
    },
    /// Move `number`, counted from 1, of so many.
    AtMove {
        number: usize,
        of: usize,
    },
    Reviewing {
        done: usize,
        of: usize,
    },
    TooSmall {
        columns: u16,
        rows: u16,
    },

    Record {
        games: u64,
        wins: u64,
        draws: u64,
        losses: u64,
    },
    UnbeatenRuns {
        current: u64,
        best: u64,
    },
    TwoPlayerGames(u64),

    MovePrompt(Mark),
    HowToMove(Size),
    NotAChoice(String),
    /// Move `number` of a list, counted from 1, was refused.
    BadMove {
        number: usize,
        cause: InputError,
        /// A game that the whole list is legal in.
        fits: Option<Rules>,
    },
    GameIsOver,

    NoHome,
    NotSaving {
        path: String,
        cause: String,
    },
    SlowDisk,
    SetAside {
        path: String,
    },
    NewerFile {
        path: String,
    },
    DamagedLines {
        count: u64,
        too_long: bool,
        path: String,
    },
    NoLock {
        path: String,
        cause: String,
    },
    UnknownSetting {
        key: &'static str,
        path: String,
    },
    /// Another window's unfinished game was replaced by this one's.
    Replaced(Position),
    NotSaved(Position),
}
