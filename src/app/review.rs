//! Stepping through a finished game with the coach.

use super::{Command, Context, Direction, GameResult, Play, Screen, StatisticsView};
use crate::{
    controller::{Action, EngineReply, EngineRequest, Match, Sides},
    engine::{Game, Level, Line, Position, Review},
    store::Finished,
    text::Label,
};

pub enum Progress {
    /// This many moves have been reviewed.
    Working(usize),
    /// The move after `ply` others is showing.
    Ready { review: Review, ply: usize },
}

/// Where Esc leads.
enum Origin {
    Result(Box<GameResult>),
    /// `level` is none with two players.
    Statistics {
        view: Box<StatisticsView>,
        sides: Sides,
        level: Option<Level>,
    },
}

pub struct Reviewing {
    pub game: Position,
    /// The game as it stood after the move that is showing.
    pub shown: Position,
    /// The lines that ended the game.
    pub lines: Vec<Line>,
    pub progress: Progress,
    origin: Origin,
}

impl Reviewing {
    fn new(game: Position, origin: Origin) -> Self {
        Self {
            shown: game.clone(),
            lines: game.deciding_lines(),
            game,
            progress: Progress::Working(0),
            origin,
        }
    }

    pub(super) fn after(mut result: GameResult, game: &Match) -> Screen {
        let (review, origin) = (result.review.take(), Origin::Result(Box::new(result)));
        let this = Self::new(game.position().clone(), origin);
        match review {
            Some(review) => this.on_reply(EngineReply::Review(review)),
            None => Screen::Review(this),
        }
    }

    pub(super) fn from_history(game: Finished, view: StatisticsView) -> Screen {
        let origin =
            Origin::Statistics { view: Box::new(view), sides: game.sides, level: game.level };
        Screen::Review(Self::new(game.position, origin))
    }

    pub(super) fn request(&self) -> Option<EngineRequest> {
        matches!(self.progress, Progress::Working(_))
            .then(|| EngineRequest::Review(self.game.clone()))
    }

    pub(super) fn on_reply(mut self, reply: EngineReply) -> Screen {
        match reply {
            EngineReply::Progress(done) => self.progress = Progress::Working(done),
            EngineReply::Review(review) => {
                // It opens on the move that decided the game, or else on the last.
                let ply = review.summary.ply().unwrap_or(usize::MAX);
                self.progress = Progress::Ready { review, ply: 0 };
                self.show(ply);
            }
            EngineReply::Move(_) | EngineReply::Analysis(_) => {}
        }
        Screen::Review(self)
    }

    pub(super) fn show(&mut self, wanted: usize) {
        if let Progress::Ready { review, ply } = &mut self.progress {
            *ply = wanted.min(review.steps.len().saturating_sub(1));
            self.shown = self.game.at_ply(*ply + 1);
        }
    }

    pub(super) fn step(&mut self, plies: isize) {
        if let Progress::Ready { ply, .. } = self.progress {
            self.show(ply.saturating_add_signed(plies));
        }
    }

    pub(super) fn on_command(mut self, command: Command, context: &mut Context) -> Screen {
        match (command, &self.progress, &self.origin) {
            // The move list has two moves to a line.
            (Command::Move(way), ..) => {
                self.step(way.sign() * if way.is_vertical() { 2 } else { 1 })
            }
            (Command::Jump(way), ..) => self.step(way.sign() * isize::MAX),
            (Command::Confirm, &Progress::Ready { ply, .. }, _) => {
                return self.play_on(ply, context);
            }
            (Command::Back | Command::Review, ..) => return self.leave(),
            (Command::NewGame, _, Origin::Result(_)) => {
                return self.leave().on_command(command, context);
            }
            (Command::Level, _, Origin::Result(_)) => _ = context.apply(Action::SetLevel(None)),
            _ => {}
        }
        Screen::Review(self)
    }

    fn leave(self) -> Screen {
        match (self.origin, self.progress) {
            (Origin::Result(result), Progress::Ready { review, .. }) => result.with_review(review),
            (Origin::Result(result), Progress::Working(_)) => Screen::Result(*result),
            (Origin::Statistics { view, .. }, _) => Screen::Statistics(*view),
        }
    }

    fn play_on(self, ply: usize, context: &mut Context) -> Screen {
        match self.origin {
            Origin::Result(result) => result.play.rewind(ply, context),
            Origin::Statistics { sides, level, .. } => {
                let mut game = Game::from(self.game);
                game.go_to(ply);
                Play::open(Action::Revisit { game, sides, level }, context)
            }
        }
    }

    pub(super) fn key_hints(&self) -> Vec<(Command, Label)> {
        let mut key_hints = vec![(Command::Back, Label::DoBack)];
        if let Progress::Ready { .. } = self.progress {
            let step = (Command::Move(Direction::Right), Label::DoStep);
            key_hints.extend([(Command::Confirm, Label::DoPlayOn), step]);
        }
        key_hints
    }
}
