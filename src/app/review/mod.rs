//! Stepping through a finished game with the coach.

mod attempt;

pub use attempt::Attempt;

use super::{Coach, Command, Context, Direction, GameResult, Menu, Screen, YourGames};
use crate::{
    controller::{Action, EngineReply, EngineRequest, LevelChoice, Opponent, Sides},
    engine::{Line, MoveReview, Position, Review},
    store::FinishedGame,
    text::Label,
};

/// What is showing of the selected move.
pub enum View {
    /// The board after the move, and what the move allowed.
    Played,
    /// The board before the move, and the best move there.
    Answer,
    Trying(Attempt),
}

/// Where Esc leads.
enum Origin {
    Result(Box<GameResult>),
    /// With the level that the game was played at, or None for two players.
    YourGames(Box<YourGames>, Option<LevelChoice>),
    /// A game from elsewhere, and whom to play on against.
    Import(Opponent),
}

pub struct ReviewView {
    pub review: Review,
    pub sides: Sides,
    /// The selected move, counted from 0.
    pub ply: usize,
    pub view: View,
    /// The position on the board.
    pub shown: Position,
    /// The lines that ended the game, if `shown` is its end.
    pub lines: Vec<Line>,
    pub coach: Coach,
    /// The player has chosen a move, so the finished review must not jump to another.
    has_navigated: bool,
    origin: Origin,
}

impl ReviewView {
    fn open(review: Review, sides: Sides, origin: Origin) -> Screen {
        let shown = review.game().clone();
        let mut view = Self {
            ply: shown.moves().len().saturating_sub(1),
            lines: shown.deciding_lines(),
            shown,
            review,
            sides,
            view: View::Played,
            coach: Coach::default(),
            has_navigated: false,
            origin,
        };
        view.select_worst();
        Screen::Review(view)
    }

    pub(super) fn after(result: GameResult, context: &Context) -> Screen {
        let game = context.game();
        let review = context.reviews.of(game.position());
        Self::open(review, game.sides(), Origin::Result(Box::new(result)))
    }

    pub(super) fn from_history(
        game: FinishedGame,
        list: Box<YourGames>,
        context: &Context,
    ) -> Screen {
        let review = context.reviews.of(&game.position);
        let level = game.opponent.map(LevelChoice::from);
        Self::open(review, game.sides, Origin::YourGames(list, level))
    }

    pub(super) fn imported(game: &Position, opponent: Opponent, context: &Context) -> Screen {
        Self::open(context.reviews.of(game), Sides::TwoPlayers, Origin::Import(opponent))
    }

    /// The selected move, once it has been judged.
    pub fn move_review(&self) -> Option<MoveReview<'_>> {
        self.review.move_review(self.ply)
    }

    /// Whether the player is choosing a move to try.
    pub(super) fn is_picking(&self) -> bool {
        matches!(self.view, View::Trying(Attempt { tried: None, .. }))
    }

    /// What the player is waiting for comes before the rest of the review.
    pub(super) fn request(&self) -> Option<EngineRequest> {
        if self.review.unjudged_place().is_some() {
            return Some(EngineRequest::SideMove(Box::new(self.review.clone())));
        }
        if let Some(analysis) = self.coach.request(&self.shown) {
            return Some(analysis);
        }
        (!self.review.is_complete()).then(|| EngineRequest::Review(Box::new(self.review.clone())))
    }

    pub(super) fn on_reply(&mut self, reply: EngineReply) {
        match reply {
            EngineReply::Review(review) => {
                self.review = *review;
                self.select_worst();
            }
            EngineReply::Analysis(findings) => self.coach.receive(*findings),
            _ => {}
        }
    }

    /// Once the review is complete, goes to the person's worst move (with two players, the
    /// loser's). If they made no fault, it goes to the other side's worst.
    fn select_worst(&mut self) {
        if !self.review.is_complete() || self.has_navigated {
            return;
        }
        let own = self.sides.point_of_view(self.review.game().outcome());
        if let Some(worst) = self.review.worst_fault(own).or(self.review.worst_fault(own.other())) {
            self.select(worst.ply);
        }
    }

    pub(super) fn select(&mut self, ply: usize) {
        self.ply = ply.min(self.review.game().moves().len().saturating_sub(1));
        self.show(View::Played);
    }

    pub(super) fn step_by(&mut self, plies: isize) {
        self.select(self.ply.saturating_add_signed(plies));
    }

    fn show(&mut self, view: View) {
        let before = self.review.game().at_ply(self.ply);
        let next = match &view {
            View::Played => self.review.game().moves().get(self.ply).copied(),
            View::Answer => None,
            View::Trying(attempt) => attempt.tried,
        };
        self.shown = next.and_then(|cell| before.after(cell)).unwrap_or(before);
        self.lines = self.shown.deciding_lines();
        self.view = view;
        self.has_navigated = true;
        self.coach.on_new_position();
    }

    /// Back to the selected move, with no answer, try or analysis.
    fn dismiss(&mut self) {
        self.coach.wants_analysis = false;
        self.show(View::Played);
    }

    pub(super) fn on_command(mut self, command: Command, context: &mut Context) -> Screen {
        if command != Command::Analysis && matches!(self.view, View::Trying(_)) {
            return self.on_command_in_try(command, context);
        }
        let shows_answer = matches!(self.view, View::Answer);
        let is_from_result = matches!(self.origin, Origin::Result(_));
        let is_imported = matches!(self.origin, Origin::Import(_));
        match command {
            // The move list has two moves to a line.
            Command::Move(direction) if direction.is_vertical() => {
                self.step_by(2 * direction.sign())
            }
            Command::Move(direction) => self.step_by(direction.sign()),
            Command::Jump(Direction::Left) => self.select(0),
            Command::Jump(_) => self.select(self.review.game().moves().len()),
            Command::Mistake(direction) => self.select_next_fault(direction),
            Command::Analysis => {
                self.coach.toggle_analysis();
                self.has_navigated = true;
            }
            Command::Hint => {
                self.coach.wants_analysis = false;
                self.show(if shows_answer { View::Played } else { View::Answer });
            }
            Command::Confirm => {
                let played = self.review.game().moves()[self.ply];
                self.show(View::Trying(Attempt::at(played)));
            }
            Command::Back if self.coach.is_on() || shows_answer => self.dismiss(),
            Command::Back => return self.leave(context),
            // The key that opened the review closes it. It did not open an imported game's.
            Command::Review if !is_imported => return self.leave(context),
            Command::NewGame if is_from_result => {
                return self.leave(context).on_command(command, context);
            }
            Command::Level if is_from_result => {
                context.apply(Action::SetLevel(None));
            }
            _ => {}
        }
        Screen::Review(self)
    }

    /// Wraps around at either end.
    fn select_next_fault(&mut self, direction: Direction) {
        let plies: Vec<usize> = self.review.faults().map(|fault| fault.ply).collect();
        let next = if direction.sign() > 0 {
            plies.iter().find(|&&ply| ply > self.ply).or(plies.first())
        } else {
            plies.iter().rfind(|&&ply| ply < self.ply).or(plies.last())
        };
        if let Some(&ply) = next {
            self.select(ply);
        }
    }

    fn leave(self, context: &Context) -> Screen {
        match self.origin {
            Origin::Result(mut result) => {
                result.review = context.reviews.of(self.review.game());
                Screen::Result(*result)
            }
            Origin::YourGames(list, _) => Screen::YourGames(list),
            Origin::Import(_) => Menu::main(context),
        }
    }

    pub(super) fn key_hints(&self) -> Vec<(Command, Label)> {
        let enter = match &self.view {
            View::Trying(attempt) if attempt.tried.is_none() => Label::DoPlace,
            View::Trying(_) if self.is_try_good() => Label::DoPlayOn,
            _ => Label::DoTryAgain,
        };
        let arrows = match self.view {
            View::Trying(_) => Label::DoMove,
            View::Played | View::Answer => Label::DoStep,
        };
        vec![
            (Command::Back, Label::DoBack),
            (Command::Confirm, enter),
            (Command::Hint, Label::DoShow),
            (Command::Mistake(Direction::Right), Label::DoNextMistake),
            (Command::Move(Direction::Right), arrows),
            (Command::Analysis, Label::DoAnalysis),
            (Command::Copy, Label::DoCopy),
        ]
    }
}
