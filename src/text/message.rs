//! The sentences that can be said, apart from how any language says them.

use super::Charset;
use crate::{
    controller::{Feedback, LevelChoice, Player, Seat, StepChange, Suggestion},
    engine::{Cell, IllegalMove, Mark, Position, Rules, Size, Step, Strength},
    store::StoreWarning,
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

/// A sentence, with the values that go into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    ToMove(Player),
    /// The player is to move in the small board with this centre, or in any if it is `None`.
    ToMoveIn(Player, Option<Cell>),
    Beat(Strength),
    HeldToDraw(Strength),
    /// The game is in the score of this level, the easiest that played in it.
    ScoredAt(LevelChoice),
    StepChange(StepChange),
    /// What Auto does, in a game with steps up to this one.
    AutoAbout(Step),
    WellPlayed(Seat),
    Suggest(Suggestion),
    Played(Player, Cell),
    /// The same on 3×3, with the cell named by its place.
    Took(Player, Cell),
    /// Which of two players has X.
    Opens(Seat),
    /// The mark on this cell vanishes with the next move.
    Fading(Cell),
    /// The same, where the mark is drawn faded.
    FadedMark(Mark),
    LostLine(Mark),
    /// The oldest mark of the player who is not to move.
    OldestMark(Mark, Cell),
    /// Playing `cell` would send the opponent to the small board at `centre`, or to any if `None`.
    WouldSend {
        cell: Cell,
        opponent: Mark,
        centre: Option<Cell>,
    },
    /// The next move must be in the small board with this centre.
    PlayIn(Cell),
    PlayAnywhere,
    Refused(InputError),
    /// A cell was typed after the end of a game, or while a puzzle waits for Enter.
    TakesNoMove,
    Feedback(Feedback),
    Resume {
        rules: Rules,
        /// `None` in a game of two players.
        level: Option<LevelChoice>,
        step: Option<Step>,
        moves: usize,
    },
    /// The move that a review is showing, counted from 1.
    AtMove {
        number: usize,
        total: usize,
    },
    /// How many moves a review has judged so far.
    Reviewing {
        done: usize,
        total: usize,
    },
    /// How long an analysis has taken so far.
    Thinking {
        seconds: u64,
    },
    /// How long an analysis took.
    Thought {
        seconds: u64,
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
    /// Where Auto stands in one game.
    Standing {
        step: Step,
        top: Step,
        best: Option<Step>,
    },
    /// The games that were won or, where best play draws, not lost.
    ShareWon(u8, Rules),
    /// That share, in words, is of so many of the latest games.
    OfLastGames(String, usize),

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
    NoSuchStep {
        rules: Rules,
        top: Step,
    },
    /// A job of the engine's ended without a result.
    EngineGaveUp,

    /// The charset is for escaping its paths and causes.
    Store(StoreWarning, Charset),
    NotSaved(Position),
}

impl Message {
    /// That `player` moved on `cell`, for a board on which the cells of 3×3 show digits.
    pub fn of_move(player: Player, cell: Cell, size: Size) -> Self {
        if size == Size::CLASSIC { Self::Took(player, cell) } else { Self::Played(player, cell) }
    }
}
