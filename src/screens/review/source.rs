//! Where the reviewed game came from, which decides how it can be played on.

use super::{ReviewScreen, Source};
use crate::{
    engine::Position,
    screens::{Context, Transition},
    session::{Action, Feedback, GameRecord, LevelChoice, Opponent, Sides},
    store::RecordedGame,
};

impl ReviewScreen {
    /// Against the computer, a look at an unfinished game counts as help.
    pub fn of_board(context: &mut Context) -> Self {
        let game = context.game();
        let mut screen = Self::new(game.position(), game.sides(), Source::Board, context);
        if game.is_unfinished() && game.sides().has_computer() {
            screen.feedback = context.session.apply(Action::UseCoach);
        }
        screen
    }

    pub fn of_history(game: RecordedGame, context: &Context) -> Self {
        Self::new(&game.position(), game.sides, Source::History(game), context)
    }

    pub fn of_import(game: &Position, opponent: Opponent, context: &Context) -> Self {
        Self::new(game, Sides::TwoPlayers, Source::Import(opponent), context)
    }

    /// Whether the next game can be set up and started from here, as on the result below.
    pub(super) fn takes_keys_of_result(&self) -> bool {
        let is_over = self.review.game().outcome().is_some();
        matches!(self.source, Source::Board) && is_over && self.cursor.is_none()
    }

    /// Leaves for a game that goes on from the position on the board.
    pub(super) fn play_on(&mut self, context: &Context) -> Transition {
        if self.shown.outcome().is_some() {
            self.feedback = Some(Feedback::GameIsOver);
            return Transition::Stay;
        }
        let shown = self.shown.clone();
        let action = match &self.source {
            Source::Board if self.is_at_open_end() => return Transition::Back,
            Source::Board => Action::PlayOn(shown),
            Source::History(game) => {
                let selected = context.session.settings().level;
                let level = game.opponent.map_or(selected, LevelChoice::from);
                let record = GameRecord::new(game.id, shown.into(), game.sides, level);
                Action::Revisit(GameRecord { counted: game.ending.has_result(), ..record })
            }
            Source::Import(opponent) => {
                let finished = self.review.game().clone();
                Action::ImportFrom { finished, game: shown.into(), opponent: *opponent }
            }
        };
        Transition::Game(action)
    }
}
