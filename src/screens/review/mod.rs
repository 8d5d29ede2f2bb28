//! The study board: stepping through a game with the coach, and trying other moves in it.

mod answer;
mod side_line;
mod source;
mod view;

use ratatui::{buffer::Buffer, layout::Rect};

use super::{Screen, TICK, coach::Coach, context::Context, cursor::Cursor, transition::Transition};
use crate::{
    coach::review::{Review, move_review::MoveReview, place::Place},
    engine::{Cell, Position},
    input::{Command, Direction, KeyHint, Target},
    session::{EngineReply, EngineRequest, Feedback, Opponent, Sides},
    store::RecordedGame,
    text::Label,
    widgets::{Drawn, Viewport},
};

pub struct ReviewScreen {
    pub review: Review,
    pub sides: Sides,
    /// How many of the game's moves come before the selected one.
    pub ply: usize,
    /// Where the board stands: after the selected move, until the player tries others.
    pub place: Place,
    /// The position at `place`.
    pub shown: Position,
    /// None while the arrows step through the game.
    pub cursor: Option<Cursor>,
    /// Whether the best move in `shown` is on the board.
    pub shows_answer: bool,
    /// The answer to the last key, where the board alone would not show it.
    pub feedback: Option<Feedback>,
    pub coach: Coach,
    /// The player has chosen a move, so the finished review must not jump to another.
    has_navigated: bool,
    source: Source,
}

/// Where the game came from.
enum Source {
    /// It is the session's, on the screen below.
    Board,
    History(RecordedGame),
    /// A finished game from elsewhere, and whom to play on against.
    Import(Opponent),
}

impl Screen for ReviewScreen {
    fn on_command(&mut self, command: Command, context: &mut Context) -> Transition {
        self.has_navigated = true;
        self.feedback = None;
        match (command, &mut self.cursor) {
            (Command::Move(direction), Some(cursor)) => cursor.step(direction, &self.shown),
            (Command::Jump(direction), Some(cursor)) => cursor.jump(direction, &self.shown),
            (Command::Confirm, &mut Some(Cursor { cell })) => self.play(cell, context),
            _ => return self.on_other_command(command, context),
        }
        Transition::Stay
    }

    fn on_click(&mut self, target: Target, context: &mut Context) -> Transition {
        match target {
            Target::Cell(cell) => self.play(cell, context),
            Target::Row(ply) => self.select(ply),
            Target::SideMove(place) => self.select_side_move(place),
            _ => {}
        }
        Transition::Stay
    }

    fn scroll_by(&mut self, lines: isize, _: Viewport) {
        self.step_by(lines);
    }

    fn board<'a>(&'a self, _: &'a Context) -> Option<&'a Position> {
        Some(&self.shown)
    }

    fn position_to_move_in<'a>(&'a self, _: &'a Context) -> Option<&'a Position> {
        Some(&self.shown)
    }

    fn game<'a>(&'a self, _: &'a Context) -> Option<&'a Position> {
        Some(if self.place.is_in_game() { self.review.game() } else { &self.shown })
    }

    /// Puts the cursor on `cell`, unless no move can be made.
    fn point_at(&mut self, cell: Cell) {
        if self.shown.outcome().is_none() {
            self.cursor = Some(Cursor::on(cell));
        }
    }

    /// What the player is waiting for comes first, and a deeper analysis last.
    fn request(&self, _: &Context) -> Option<EngineRequest> {
        let review = || EngineRequest::Review(Box::new(self.review.clone()));
        if !self.review.is_complete() {
            return Some(self.coach.request(&self.shown).unwrap_or_else(review));
        }
        if !self.review.is_up_to_date() {
            return Some(review());
        }
        self.coach.request(&self.shown).or_else(|| self.coach.deeper_request(&self.shown))
    }

    fn on_reply(&mut self, reply: EngineReply, _: &mut Context) -> Transition {
        match reply {
            EngineReply::Review(review) => {
                let lacked_answer = self.review.hint_at(self.place).is_none();
                self.review = *review;
                self.select_worst();
                if lacked_answer {
                    self.point_at_answer();
                }
            }
            EngineReply::Analysis(findings) => self.coach.receive(*findings),
            _ => {}
        }
        Transition::Stay
    }

    fn on_tick(&mut self, context: &Context) {
        let request = self.request(context);
        if matches!(request, Some(EngineRequest::Analysis(_) | EngineRequest::DeeperAnalysis(..))) {
            self.coach.thought_for += TICK;
        }
    }

    fn footer(&self, _: &Context, _: Viewport) -> Vec<KeyHint> {
        let mut hints = match self.cursor {
            None => vec![
                (Command::Back, Label::DoBack),
                (Command::Confirm, Label::DoTry),
                (Command::Hint, Label::DoShow),
                (Command::Browse(Direction::Right), Label::DoNextMistake),
                (Command::Move(Direction::Right), Label::DoStep),
                (Command::Analysis, Label::DoAnalysis),
                (Command::PlayOn, Label::DoPlayOn),
                (Command::Copy, Label::DoCopy),
            ],
            Some(_) => vec![
                (Command::Back, Label::DoBack),
                (Command::Undo, Label::DoStepBack),
                (Command::Redo, Label::DoStepOn),
                (Command::PlayOn, Label::DoPlayOn),
                (Command::Hint, Label::DoHint),
                (Command::Analysis, Label::DoAnalysis),
                (Command::Confirm, Label::DoPlace),
                (Command::Prompt, Label::DoType),
            ],
        };
        if self.proven_win().is_some() {
            hints.push((Command::ShowWin, Label::DoShowWin));
        }
        // A game that was left unfinished is mostly opened to be played on.
        if matches!(&self.source, Source::History(game) if game.outcome.is_none()) {
            hints.sort_by_key(|(command, _)| !matches!(command, Command::Back | Command::PlayOn));
        }
        hints
    }

    fn other_commands(&self) -> Vec<KeyHint> {
        let ends = if self.cursor.is_some() { Label::RowEndsHelp } else { Label::GameEndsHelp };
        let mut commands = vec![
            (Command::Move(Direction::Down), Label::DoMove),
            (Command::Jump(Direction::Right), ends),
            (Command::Undo, Label::DoStepBack),
            (Command::Redo, Label::DoStepOn),
            (Command::ShowWin, Label::DoShowWin),
            (Command::Browse(Direction::Right), Label::DoNextMistake),
        ];
        if self.takes_keys_of_result() {
            commands.push((Command::NewGame, Label::DoNewGame));
        }
        if self.takes_keys_of_result() && self.sides.has_computer() {
            commands.push((Command::Level, Label::DoLevel));
        }
        if !matches!(self.source, Source::Import(_)) {
            commands.push((Command::Review, Label::DoBack));
        }
        commands
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn, context: &Context) {
        self.render_board(area, buffer, drawn, context);
    }
}

impl ReviewScreen {
    /// Opens on the last move of `game`.
    fn new(game: &Position, sides: Sides, source: Source, context: &Context) -> Self {
        let moves = game.moves().len();
        let mut screen = Self {
            review: context.reviews.of(game),
            sides,
            ply: last_ply(game),
            place: Place::in_game(moves),
            shown: game.clone(),
            cursor: None,
            shows_answer: false,
            feedback: None,
            coach: Coach::default(),
            // In an unfinished game, the player has come for the position that it has reached.
            has_navigated: game.outcome().is_none(),
            source,
        };
        screen.select_worst();
        screen
    }

    /// The selected move, once it has been judged.
    pub fn move_review(&self) -> Option<MoveReview<'_>> {
        self.review.move_review(self.ply)
    }

    /// Whether `played` is a fault, and a person's.
    pub fn is_own_fault(&self, played: &MoveReview) -> bool {
        played.fault().is_some() && self.sides.is_person(played.mover())
    }

    /// The commands that are not the cursor's.
    fn on_other_command(&mut self, command: Command, context: &mut Context) -> Transition {
        let shows_game_alone = self.cursor.is_none() && !self.shows_answer && !self.coach.is_on();
        match command {
            // The move list has two moves to a line.
            Command::Move(direction) if direction.is_vertical() => {
                self.step_by(2 * direction.sign())
            }
            Command::Move(direction) => self.step_by(direction.sign()),
            Command::Jump(Direction::Left) => self.select(0),
            Command::Jump(_) => self.select(self.review.game().moves().len()),
            Command::Browse(direction) => self.select_next_fault(direction),

            Command::Confirm => self.start_trying(),
            Command::Digit(digit) => {
                if let Some(cell) = self.shown.size().numbered(digit) {
                    self.play(cell, context);
                }
            }
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Hint => self.toggle_answer(),
            Command::ShowWin => self.show_win(context),
            Command::Analysis => self.coach.toggle_analysis(),
            Command::PlayOn => return self.play_on(context),

            Command::Back if shows_game_alone => return Transition::Back,
            Command::Back => {
                self.coach.wants_analysis = false;
                self.select(self.ply);
            }
            // The key that opened the review closes it. It did not open an imported game's.
            Command::Review if !matches!(self.source, Source::Import(_)) => {
                return Transition::Back;
            }
            Command::NewGame if self.takes_keys_of_result() => {
                return Transition::PlayAgain;
            }
            Command::Level if self.takes_keys_of_result() => {
                self.feedback = context.set_next_level();
            }
            _ => {}
        }
        Transition::Stay
    }

    /// Shows the game after the move at `ply`.
    fn select(&mut self, ply: usize) {
        let game = self.review.game();
        let moves = game.moves().len();
        self.ply = ply.clamp(game.played_plies().start, last_ply(game));
        self.cursor = None;
        self.go_to(Place::in_game(moves.min(self.ply + 1)));
    }

    fn step_by(&mut self, plies: isize) {
        self.select(self.ply.saturating_add_signed(plies));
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

    /// Wraps around at either end.
    fn select_next_fault(&mut self, direction: Direction) {
        let own_faults = self.review.faults().filter(|fault| self.is_own_fault(fault));
        let plies: Vec<usize> = own_faults.map(|fault| fault.ply).collect();
        let next = if direction.sign() > 0 {
            plies.iter().find(|&&ply| ply > self.ply).or(plies.first())
        } else {
            plies.iter().rfind(|&&ply| ply < self.ply).or(plies.last())
        };
        match next {
            Some(&ply) => self.select(ply),
            None if self.review.is_complete() => self.feedback = Some(Feedback::NoOwnFaults),
            None => {}
        }
    }

    fn go_to(&mut self, place: Place) {
        self.has_navigated = true;
        self.shows_answer = false;
        self.feedback = None;
        if place != self.place {
            self.place = place;
            self.shown = self.review.position_at(place);
            self.coach.on_new_position();
        }
    }
}

/// The ply of the game's last move, or of its first if that is still to come.
fn last_ply(game: &Position) -> usize {
    let played = game.played_plies();
    played.clone().next_back().unwrap_or(played.start)
}
