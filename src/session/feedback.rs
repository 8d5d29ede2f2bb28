//! What the player is told about an action, where the board alone would not show it.

use super::{LevelChoice, StepChange};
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
    NoOwnFaults,
    NoProvenWin,
    LevelIs(LevelChoice),
    NoLevelWithTwoPlayers,
    /// With this first help, the game no longer counts for Auto. It follows what the help itself
    /// has to say, if anything.
    HelpStopsAuto(Option<Box<Feedback>>),
    /// The move has replaced a game at Auto. What that did is None until the history has been read.
    GaveUp(Option<StepChange>),
    NoAnswersInExam,
    /// A game from elsewhere is on the board, with this mark to move.
    Imported(Mark),
    /// The same, for a position from a finished game, which has gone into the history.
    ImportedFromFinished,
}
