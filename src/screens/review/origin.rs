//! The ways onto the study board, and the ways off it.

use super::ReviewView;
use crate::{
    app::Screen,
    engine::Position,
    screens::{Context, GameResult, Menu, Play, YourGames},
    session::{Action, Feedback, GameRecord, LevelChoice, Opponent, Sides},
    store::RecordedGame,
};

/// Where Esc leads.
pub enum Origin {
    Playing(Box<Play>),
    Result(Box<GameResult>),
    YourGames(Box<YourGames>, RecordedGame),
    /// A finished game from elsewhere, and whom to play on against.
    Import(Opponent),
}

impl ReviewView {
    /// Against the computer, a look at an unfinished game counts as help.
    pub fn during(play: Play, context: &mut Context) -> Screen {
        let sides = context.game().sides();
        let feedback =
            if sides.has_computer() { context.session.apply(Action::UseCoach) } else { None };
        let origin = Origin::Playing(Box::new(play));
        let view = Self::new(context.game().position(), sides, origin, context);
        Screen::Review(Self { feedback, ..view })
    }

    pub fn after(result: GameResult, context: &Context) -> Screen {
        let game = context.game();
        let origin = Origin::Result(Box::new(result));
        Screen::Review(Self::new(game.position(), game.sides(), origin, context))
    }

    pub fn from_history(game: RecordedGame, list: Box<YourGames>, context: &Context) -> Screen {
        let position = game.position();
        Screen::Review(Self::new(&position, game.sides, Origin::YourGames(list, game), context))
    }

    pub fn imported(game: &Position, opponent: Opponent, context: &Context) -> Screen {
        Screen::Review(Self::new(game, Sides::TwoPlayers, Origin::Import(opponent), context))
    }

    pub fn leave(self, context: &Context) -> Screen {
        match self.origin {
            Origin::Playing(play) => Screen::Playing(*play),
            Origin::Result(mut result) => {
                result.review = self.review;
                Screen::Result(*result)
            }
            Origin::YourGames(list, _) => Screen::YourGames(list),
            Origin::Import(_) => Menu::main(context),
        }
    }

    /// Leaves for a game that goes on from the position on the board.
    pub fn play_on(mut self, context: &mut Context) -> Screen {
        if self.shown.outcome().is_some() {
            self.feedback = Some(Feedback::GameIsOver);
            return Screen::Review(self);
        }
        let action = match self.origin {
            Origin::Playing(_) if self.is_at_open_end() => return self.leave(context),
            Origin::Playing(_) | Origin::Result(_) => Action::PlayOn(self.shown),
            Origin::YourGames(_, game) => {
                let selected = context.session.settings().level;
                let level = game.opponent.map_or(selected, LevelChoice::from);
                let record = GameRecord::new(game.id, self.shown.into(), game.sides, level);
                Action::Revisit(GameRecord { counted: game.ending.has_result(), ..record })
            }
            Origin::Import(opponent) => {
                let finished = self.review.game().clone();
                Action::ImportFrom { finished, game: self.shown.into(), opponent }
            }
        };
        Play::open(action, context)
    }
}
