//! The ways onto the study board, and the ways off it.

use super::ReviewView;
use crate::{
    app::{Context, GameResult, Menu, Play, Screen, YourGames},
    controller::{Action, Feedback, LevelChoice, Opponent, Sides},
    engine::Position,
    store::RecordedGame,
};

/// Where Esc leads.
pub(super) enum Origin {
    Playing(Box<Play>),
    Result(Box<GameResult>),
    /// With the level that the game was played at, or None for two players.
    YourGames(Box<YourGames>, Option<LevelChoice>),
    /// A game from elsewhere, and whom to play on against.
    Import(Opponent),
}

impl ReviewView {
    /// Against the computer, a look at an unfinished game counts as help.
    pub(in crate::app) fn during(play: Play, context: &mut Context) -> Screen {
        let sides = context.game().sides();
        let feedback = if sides.has_computer() { context.apply(Action::UseCoach) } else { None };
        let origin = Origin::Playing(Box::new(play));
        let view = Self::new(context.game().position(), sides, origin, context);
        Screen::Review(Self { feedback, ..view })
    }

    pub(in crate::app) fn after(result: GameResult, context: &Context) -> Screen {
        let game = context.game();
        let origin = Origin::Result(Box::new(result));
        Screen::Review(Self::new(game.position(), game.sides(), origin, context))
    }

    pub(in crate::app) fn from_history(
        game: RecordedGame,
        list: Box<YourGames>,
        context: &Context,
    ) -> Screen {
        let origin = Origin::YourGames(list, game.opponent.map(LevelChoice::from));
        Screen::Review(Self::new(&game.position(), game.sides, origin, context))
    }

    pub(in crate::app) fn imported(
        game: &Position,
        opponent: Opponent,
        context: &Context,
    ) -> Screen {
        Screen::Review(Self::new(game, Sides::TwoPlayers, Origin::Import(opponent), context))
    }

    pub(super) fn leave(self, context: &Context) -> Screen {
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

    /// Leaves for a game that goes on from the position on the board. If that drops moves of the
    /// game in progress, it first warns, and goes on only if that warning was the `last_feedback`.
    pub(super) fn play_on(
        mut self,
        last_feedback: Option<Feedback>,
        context: &mut Context,
    ) -> Screen {
        if self.shown.outcome().is_some() {
            self.feedback = Some(Feedback::GameIsOver);
            return Screen::Review(self);
        }
        let drops_moves = self.place.ply < self.review.game().moves().len();
        match self.origin {
            Origin::Playing(_) if self.is_at_open_end() => self.leave(context),
            Origin::Playing(_)
                if drops_moves && last_feedback != Some(Feedback::DropsLaterMoves) =>
            {
                self.feedback = Some(Feedback::DropsLaterMoves);
                Screen::Review(self)
            }
            Origin::Playing(_) | Origin::Result(_) => {
                Play::branch(self.place.ply, &self.shown.moves()[self.place.ply..], context)
            }
            Origin::YourGames(_, level) => {
                let game = self.shown.into();
                Play::open(Action::Revisit { game, sides: self.sides, level }, context)
            }
            Origin::Import(opponent) => {
                Play::open(Action::Import(self.shown.into(), opponent), context)
            }
        }
    }
}
