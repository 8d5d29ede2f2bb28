//! The Playing state: the cursor and the coach. The game itself is the session's.

use super::{
    coach::Coach,
    context::Context,
    cursor::{Cursor, Input},
    menu::Menu,
    result::GameResult,
    review::ReviewView,
};
use crate::{
    app::Screen,
    engine::Size,
    input::{Direction, keymap::Command},
    session::{Action, EngineReply, EngineRequest, Feedback, Match},
    text::Label,
};

pub struct Play {
    pub cursor: Cursor,
    pub coach: Coach,
    /// The answer to the last key, where the board alone would not show it.
    pub feedback: Option<Feedback>,
    /// How far the move list is scrolled back from its end.
    pub scroll: usize,
}

impl Play {
    /// Applies an action that puts another game on the board. Analysis starts off, so that no game
    /// is marked as helped unasked.
    pub fn open(action: Action, context: &mut Context) -> Screen {
        let feedback = context.session.apply(action);
        let cursor = Cursor::at_start(context.game().position());
        Screen::Playing(Self { cursor, coach: Coach::default(), feedback, scroll: 0 })
    }

    pub fn request(&self, game: &Match) -> Option<EngineRequest> {
        game.engine_request().or_else(|| self.coach.request(game.position()))
    }

    pub fn on_reply(mut self, reply: EngineReply, context: &mut Context) -> Screen {
        match reply {
            EngineReply::Move(cell) => {
                // The reply comes too soon for that news to have been read.
                self.feedback.take_if(|feedback| !matches!(feedback, Feedback::GaveUp(_)));
                context.session.apply(Action::ComputerPlays(cell));
                return self.on_new_position(context);
            }
            EngineReply::Analysis(findings) => {
                self.coach.receive(*findings);
                self.point_at_hint();
            }
            _ => {}
        }
        self.into_screen(context)
    }

    pub fn on_command(mut self, command: Command, context: &mut Context) -> Screen {
        let game = context.game();
        if game.is_computers_turn() && matches!(command, Command::Digit(_) | Command::Hint) {
            self.feedback = Some(Feedback::NotYourTurn);
            return self.into_screen(context);
        }

        self.feedback = None;
        match self.cursor.on_command(command, game.position()) {
            Input::Picked(cell) => return self.apply(Action::Play(cell), context),
            Input::Handled => return self.into_screen(context),
            Input::Ignored => {}
        }
        match command {
            Command::Level => self.feedback = context.set_next_level(),
            Command::Undo => return self.apply(Action::Undo, context),
            Command::Redo => return self.apply(Action::Redo, context),
            Command::Hint => {
                self.coach.wants_hint = true;
                self.point_at_hint();
            }
            Command::Analysis => self.coach.toggle_analysis(),
            Command::Review => return ReviewView::during(self, context),
            Command::NewGame => return Self::open(Action::Rematch, context),
            Command::Back => return Menu::main(context),
            _ => {}
        }
        self.into_screen(context)
    }

    fn apply(mut self, action: Action, context: &mut Context) -> Screen {
        let ply = context.game().position().moves().len();
        self.feedback = context.session.apply(action);
        if context.game().position().moves().len() == ply {
            return self.into_screen(context);
        }
        self.on_new_position(context)
    }

    fn on_new_position(mut self, context: &mut Context) -> Screen {
        self.coach.on_new_position();
        self.scroll = 0;
        if !context.game().is_computers_turn() {
            self.cursor.keep_in_play(context.game().position());
        }
        match context.game().position().outcome() {
            Some(outcome) => GameResult::open(self, outcome, context),
            None => self.into_screen(context),
        }
    }

    /// Stays on this screen. The game counts as helped once the coach's findings are on the screen.
    fn into_screen(mut self, context: &mut Context) -> Screen {
        if self.coach.is_on() && !self.coach.is_waiting() {
            self.feedback = context.session.apply(Action::UseCoach).or(self.feedback);
        }
        Screen::Playing(self)
    }

    fn point_at_hint(&mut self) {
        if let Some(hint) = self.coach.hint() {
            self.cursor.cell = hint.cell;
        }
    }

    /// The hints stay the same throughout a game, so that the footer holds still.
    pub fn key_hints(game: &Match) -> Vec<(Command, Label)> {
        let mut hints = vec![
            (Command::Back, Label::DoMenu),
            (Command::Hint, Label::DoHint),
            (Command::Undo, Label::DoUndo),
            (Command::Confirm, Label::DoPlace),
        ];
        if game.sides().has_computer() {
            hints.push((Command::Level, Label::DoLevel));
        }
        if game.rules().size() != Size::CLASSIC {
            hints.push((Command::Prompt, Label::DoType));
        }
        hints.extend([
            (Command::Move(Direction::Down), Label::DoMove),
            (Command::Analysis, Label::DoAnalysis),
            (Command::Review, Label::DoStudy),
            (Command::Redo, Label::DoRedo),
            (Command::NewGame, Label::DoNewGame),
            (Command::Copy, Label::DoCopy),
        ]);
        hints
    }
}
