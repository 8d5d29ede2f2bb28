//! What a front end can ask of the session.

use super::{
    auto::Steps,
    level_choice::LevelChoice,
    record::{Choice, GameRecord},
    sides::Opponent,
    topic::Topic,
};
use crate::{
    coach::practice::lesson::Course,
    engine::{Cell, Game, Position},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A choice in a menu. A new level also applies to the unfinished game of the selected kind.
    Choose(Choice),
    /// Selects the game and level that a course prepares for. As with a flag, nothing is saved.
    SelectGameOf(Course),
    Start(Opponent),
    /// Puts the unfinished game back on the board, at its own level.
    Continue,
    /// Goes back to the game that has just ended, or else to the unfinished one, to undo or redo.
    Reopen,
    /// Opens a game from the history to play on in.
    Revisit(GameRecord),
    /// Puts an unfinished game from elsewhere on the board, with the person to move.
    Import(Game, Opponent),
    /// The same for a position from the review of a `finished` game, which is kept in the history.
    ImportFrom {
        finished: Position,
        game: Game,
        opponent: Opponent,
    },
    /// Clears the board for the next game against the same opponent.
    Rematch,
    /// A person's move.
    Play(Cell),
    ComputerPlays(Cell),
    Undo,
    Redo,
    /// Takes the game on the board to this position from its review.
    PlayOn(Position),
    /// A hint or analysis is shown, so the game counts as helped.
    UseCoach,
    /// Sets the level of the game on the board.
    SetLevel(LevelChoice),
    /// Gives Auto its steps, from the history.
    SetSteps(Steps),
}

impl Action {
    /// Whether it puts another game on the board.
    pub(super) fn opens_game(&self) -> bool {
        use Action::*;
        matches!(self, Start(_) | Revisit(_) | Import(..) | ImportFrom { .. } | Rematch)
    }
}

/// What a run opens on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    Menu,
    Game(Opponent),
    Practice(Topic),
    /// A game from elsewhere.
    Imported(Position, Opponent),
}
