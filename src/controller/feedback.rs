//! What the player is told about an action, where the board alone would not show it.

use super::LevelChoice;
use crate::engine::{Cell, IllegalMove, Mark};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback {
    Illegal(Cell, IllegalMove),
    NotYourTurn,
    TookBack(Vec<Cell>),
    Replayed(Vec<Cell>),
    NothingToUndo,
    NothingToRedo,
    /// An undo on the study board goes no further back than the selected move.
    StartOfLine,
    /// The position on the study board ends the game.
    GameIsOver,
    /// Playing on from the study board would drop the later moves of the game in progress.
    DropsLaterMoves,
    NoOwnFaults,
    LevelIs(LevelChoice),
    NoLevelWithTwoPlayers,
    /// The first move in this game will replace an unfinished one of its kind.
    ReplacesGame,
    /// The game that was on the board can be continued until a move is made in the new one.
    OldGameWaits,
    /// With this first help, the game no longer counts for Auto. It follows what the help itself
    /// has to say, if anything.
    HelpStopsAuto(Option<Box<Feedback>>),
    NoAnswersInExam,
    /// A game from elsewhere is on the board, with this mark to move.
    Imported(Mark),
}
