//! Stepping through a finished game with the coach.

mod attempt;

pub use attempt::Attempt;

use super::{Coach, Command, Context, Cursor, Direction, GameResult, Menu, Screen, StatisticsView};
use crate::{
    controller::{Action, EngineReply, EngineRequest, Opponent, Sides},
    engine::{Level, Line, MoveReview, Position, Review},
    store::Finished,
    text::Label,
};

/// What is showing of the selected move.
pub enum View {
    /// The board after it, and what it allowed.
    Played,
    /// The board before it, and the best move there.
    Answer,
    Trying(Attempt),
}

/// Where Esc leads.
enum Origin {
    Result(Box<GameResult>),
    /// The level is none with two players.
    Statistics(Box<StatisticsView>, Option<Level>),
    /// A game from elsewhere, and whom to play on against.
    Import(Opponent),
}

pub struct ReviewView {
    pub review: Review,
    pub sides: Sides,
    /// The selected move comes after this many others.
    pub ply: usize,
    pub view: View,
    /// The position on the board.
    pub shown: Position,
    /// The lines that ended it, if it is won.
    pub lines: Vec<Line>,
    pub coach: Coach,
    /// The player has chosen a move, so the finished review must not jump to another.
    has_navigated: bool,
    origin: Origin,
}

impl ReviewView {
    fn open(review: Review, sides: Sides, origin: Origin) -> Screen {
        let shown = review.game().clone();
        let mut this = Self {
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
        this.select_worst();
        Screen::Review(this)
    }

    pub(super) fn after(result: GameResult, context: &Context) -> Screen {
        let game = context.game();
        Self::open(
            context.reviews.of(game.position()),
            game.sides(),
            Origin::Result(Box::new(result)),
        )
    }

    pub(super) fn from_history(game: Finished, view: StatisticsView, context: &Context) -> Screen {
        Self::open(
            context.reviews.of(&game.position),
            game.sides,
            Origin::Statistics(Box::new(view), game.level),
        )
    }

    pub(super) fn imported(game: &Position, opponent: Opponent, context: &Context) -> Screen {
        Self::open(context.reviews.of(game), Sides::TwoPlayers, Origin::Import(opponent))
    }

    /// The selected move, once it has been judged.
    pub fn move_review(&self) -> Option<&MoveReview> {
        self.review.move_review(self.ply)
    }

    pub fn cursor(&self) -> Option<&Cursor> {
        match &self.view {
            View::Trying(attempt) if attempt.tried.is_none() => Some(&attempt.cursor),
            _ => None,
        }
    }

    pub(super) fn cursor_mut(&mut self) -> Option<(&mut Cursor, &Position)> {
        match &mut self.view {
            View::Trying(attempt) if attempt.tried.is_none() => {
                Some((&mut attempt.cursor, &self.shown))
            }
            _ => None,
        }
    }

    /// What the player is waiting for comes before the rest of the review.
    pub(super) fn request(&self) -> Option<EngineRequest> {
        let retry = match (&self.view, self.move_review()) {
            (
                &View::Trying(Attempt { tried: Some(cell), verdict: None, .. }),
                Some(move_review),
            ) => {
                let position = self.review.game().at_ply(self.ply);
                Some(EngineRequest::Retry {
                    position,
                    move_review: Box::new(move_review.clone()),
                    cell,
                })
            }
            _ => None,
        };
        let review =
            || (!self.review.is_complete()).then(|| EngineRequest::Review(self.review.clone()));
        retry.or_else(|| self.coach.request(&self.shown)).or_else(review)
    }

    pub(super) fn on_reply(&mut self, reply: EngineReply) {
        match (reply, &mut self.view) {
            (EngineReply::Review(review), _) => {
                self.review = review;
                self.select_worst();
            }
            (EngineReply::Analysis(analysis), _) => self.coach.receive(analysis, &self.shown),
            (EngineReply::Retry(move_review), View::Trying(attempt)) => {
                attempt.verdict = Some(move_review)
            }
            _ => {}
        }
    }

    /// Goes to the person's worst move; with two players the loser's. Else to any side's.
    fn select_worst(&mut self) {
        let first = self.sides.point_of_view(self.review.game().outcome());
        let worst = [first, first.other()].into_iter().find_map(|mark| self.review.worst(mark));
        if let Some(move_review) =
            worst.filter(|_| self.review.is_complete() && !self.has_navigated)
        {
            self.select(move_review.ply);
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
        (self.lines, self.view, self.has_navigated) = (self.shown.deciding_lines(), view, true);
        self.coach.on_new_position();
    }

    /// Back to the selected move, with no answer, try or analysis.
    fn dismiss(&mut self) {
        self.coach.wants_analysis = false;
        self.show(View::Played);
    }

    pub(super) fn on_command(mut self, command: Command, context: &mut Context) -> Screen {
        if command == Command::Analysis {
            self.coach.toggle_analysis();
            self.has_navigated = true;
        } else if let View::Trying(_) = self.view {
            return self.on_command_in_try(command, context);
        }
        match (command, &self.origin) {
            // The move list has two moves to a line.
            (Command::Move(way), _) => {
                self.step_by(way.sign() * if way.is_vertical() { 2 } else { 1 })
            }
            (Command::Jump(way), _) => self.step_by(way.sign() * isize::MAX),
            (Command::Mistake(way), _) => self.next_fault(way),
            (Command::Hint, _) => {
                self.coach.wants_analysis = false;
                self.show(if matches!(self.view, View::Answer) {
                    View::Played
                } else {
                    View::Answer
                });
            }
            (Command::Confirm, _) => self.try_from(self.review.game().moves()[self.ply]),
            (Command::Back, _) if self.coach.is_on() || matches!(self.view, View::Answer) => {
                self.dismiss()
            }
            (Command::Review, Origin::Import(_)) => {}
            (Command::Back | Command::Review, _) => return self.leave(context),
            (Command::NewGame, Origin::Result(_)) => {
                return self.leave(context).on_command(command, context);
            }
            (Command::Level, Origin::Result(_)) => _ = context.apply(Action::SetLevel(None)),
            _ => {}
        }
        Screen::Review(self)
    }

    /// Wraps around at either end.
    fn next_fault(&mut self, way: Direction) {
        let mut plies = self.review.faults().map(|move_review| move_review.ply);
        let next = match way.sign() {
            1 => plies.clone().find(|&ply| ply > self.ply).or(plies.next()),
            _ => plies.clone().rfind(|&ply| ply < self.ply).or(plies.next_back()),
        };
        drop(plies);
        next.into_iter().for_each(|ply| self.select(ply));
    }

    fn leave(self, context: &Context) -> Screen {
        match self.origin {
            Origin::Result(result) => Screen::Result(GameResult {
                review: context.reviews.of(self.review.game()),
                ..*result
            }),
            Origin::Statistics(view, _) => Screen::Statistics(*view),
            Origin::Import(_) => Menu::main(context),
        }
    }

    pub(super) fn key_hints(&self) -> Vec<(Command, Label)> {
        let (show, analysis) =
            ((Command::Hint, Label::DoShow), (Command::Analysis, Label::DoAnalysis));
        let next = (Command::Mistake(Direction::Right), Label::DoNextMistake);
        let (enter, arrows) = match &self.view {
            View::Played | View::Answer => (Label::DoTryAgain, Label::DoStep),
            View::Trying(Attempt { tried: None, .. }) => (Label::DoPlace, Label::DoMove),
            View::Trying(Attempt { verdict: Some(move_review), .. })
                if move_review.fault().is_none() =>
            {
                (Label::DoPlayOn, Label::DoMove)
            }
            View::Trying(_) => (Label::DoTryAgain, Label::DoMove),
        };
        vec![
            (Command::Back, Label::DoBack),
            (Command::Confirm, enter),
            show,
            next,
            (Command::Move(Direction::Right), arrows),
            analysis,
            (Command::Copy, Label::DoCopy),
        ]
    }
}
