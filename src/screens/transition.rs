//! Why a screen is left. `App::follow` says where each of these leads.

use crate::{
    engine::{Outcome, Position},
    menu_rows::{MenuKind, MenuRow},
    session::{Action, First, Opponent, Topic},
    store::RecordedGame,
};

#[must_use = "the app must follow the transition"]
pub enum Transition {
    Stay,

    // Between the four states.
    PlayChosen,
    FirstChosen(First),
    GameEnded(Outcome),
    PlayAgain,
    ResultUndone,

    // To the others, and back.
    Menu(MenuKind),
    /// With this row selected.
    MenuAt(MenuKind, MenuRow),
    /// By an action that puts a game on the board with no question about who goes first.
    Game(Action),
    /// A game from elsewhere, and whom to play on against.
    Import(Position, Opponent),
    /// Of the game on the board.
    Review,
    ReviewOf(RecordedGame),
    Practice(Topic),
    SizeEditor,
    YourGames,
    /// To the screen below, as it was left.
    Back,
    Quit,
}
