//! The state machine.
//!
//! ```text
//!          PlayChosen               FirstChosen             GameEnded
//!   Menu ─────────────► ChooseFirst ───────────► Playing ──────────────► Result
//!    ▲                       │                    │   ▲                   │  │
//!    │                       │                    │   └───────────────────┘  │
//!    │                       │                    │  PlayAgain, ResultUndone │
//!    └───────────────────────┴────────────────────┴──────────────────────────┘
//!                                Menu, by Esc
//! ```
//!
//! A screen that is pushed leaves the one below as it was, to come back to. The app itself
//! pushes Help and the import page, which any screen can have over it.

use super::{App, events::Effect};
use crate::{
    input::Command,
    menu_rows::MenuKind,
    screens::{
        ChooseFirst, GameResult, Menu, Playing, PracticeScreen, ReviewScreen, SizeEditor,
        Transition, YourGames,
    },
    session::{Action, Opponent},
};

impl App {
    pub(super) fn follow(&mut self, transition: Transition) {
        let Self { screens, context, .. } = self;
        match transition {
            Transition::Stay => {}

            // The four states.
            Transition::PlayChosen => screens.replace(ChooseFirst::new(context)),
            Transition::FirstChosen(first) => {
                screens.replace(Playing::open(Action::Start(Opponent::Computer(first)), context));
            }
            Transition::GameEnded(outcome) => screens.push(GameResult::new(outcome, context)),
            Transition::PlayAgain => screens.replace(Playing::open(Action::Rematch, context)),
            Transition::ResultUndone => {
                screens.pop();
                self.pass_to_screen(Command::Undo);
            }
            Transition::Menu(kind) => screens.replace(Menu::new(kind, context)),

            // The other ways to a menu or a game.
            Transition::MenuAt(kind, row) => screens.replace(Menu::at(kind, Some(row), context)),
            Transition::Game(action) => screens.replace(Playing::open(action, context)),
            Transition::Import(game, opponent) if game.outcome().is_none() => {
                screens.replace(Playing::open(Action::Import(game.into(), opponent), context));
            }

            // The screens beside that path.
            Transition::Import(finished, opponent) => {
                screens.replace(Menu::new(MenuKind::Main, context));
                screens.push(ReviewScreen::of_import(&finished, opponent, context));
            }
            Transition::Review => screens.push(ReviewScreen::of_board(context)),
            Transition::ReviewOf(game) => screens.push(ReviewScreen::of_history(game, context)),
            Transition::Practice(topic) => screens.replace(PracticeScreen::open(topic, context)),
            Transition::SizeEditor => screens.push(SizeEditor::new(context)),
            Transition::YourGames => screens.push(YourGames::loading()),
            Transition::Back => screens.pop(),
            Transition::Quit => self.effects.push(Effect::Quit),
        }
    }
}
