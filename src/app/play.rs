//! The Playing state: the cursor and the coach. The game itself is the controller's.

use super::{
    Command, Context, Direction, GameResult, Menu, Prompt, Screen,
    keymap::{Key, command_for},
};
use crate::{
    controller::{Action, EngineReply, EngineRequest, Feedback, Match},
    engine::{Analysis, Cell, Hint, Level, Size},
    notation,
    text::{InputError, Label},
};

pub struct Play {
    pub cursor: Cell,
    /// The answer to the last key, where the board alone would not show it.
    pub feedback: Option<Feedback>,
    /// How far the move list is scrolled back from its end.
    pub scroll: usize,
    pub hint: Option<Hint>,
    pub prompt: Option<Prompt>,
    /// The centres of the small boards where the reply to the cursor's move could go.
    pub preview: Vec<Cell>,
    /// A hint was asked for in this position.
    pub wants_hint: bool,
    /// Analysis is switched on. It stays on from move to move.
    wants_analysis: bool,
    /// Of this position, once the engine has answered.
    analysis: Option<Analysis>,
}

impl Play {
    /// Applies an action that puts another game on the board. Analysis starts off, so that no
    /// game is marked as helped unasked.
    pub(super) fn open(action: Action, context: &mut Context) -> Screen {
        let feedback = context.apply(action);
        let id = context.game().record().id;
        let last_cursor = context.last_cursor.take_if(|(game, _)| *game == id);
        let mut play = Self {
            cursor: context.game().position().size().centre(),
            feedback,
            scroll: 0,
            hint: None,
            prompt: None,
            preview: Vec::new(),
            wants_hint: false,
            wants_analysis: false,
            analysis: None,
        };
        play.keep_cursor_in_play(context.game());
        play.cursor = last_cursor.map_or(play.cursor, |(_, cell)| cell);
        play.into_screen(context)
    }

    /// The analysis to draw on the board.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref().filter(|_| self.wants_analysis)
    }

    pub fn awaits_coach(&self, game: &Match) -> bool {
        let is_wanted = self.wants_analysis || self.wants_hint;
        is_wanted && self.analysis.is_none() && !game.is_computers_turn()
    }

    pub(super) fn request(&self, game: &Match) -> Option<EngineRequest> {
        let analysis = || EngineRequest::Analysis(game.position().clone());
        game.engine_request().or_else(|| self.awaits_coach(game).then(analysis))
    }

    pub(super) fn on_reply(mut self, reply: EngineReply, context: &mut Context) -> Screen {
        match reply {
            EngineReply::Move(cell) => {
                // The computer's opening leaves the old game waiting, so that note stays.
                self.feedback
                    .take_if(|it| !matches!(it, Feedback::OldGameWaits | Feedback::ReplacesGame));
                context.apply(Action::ComputerPlays(cell));
                return self.on_new_position(context);
            }
            EngineReply::Analysis(analysis) => {
                self.analysis = Some(analysis);
                self.show_hint(context.game());
            }
            EngineReply::Progress(_) | EngineReply::Review(_) => {}
        }
        self.into_screen(context)
    }

    pub(super) fn on_command(mut self, command: Command, context: &mut Context) -> Screen {
        self.feedback = None;
        match (self.prompt.take(), command) {
            (Some(prompt), Command::Confirm) => return self.submit(&prompt, context),
            (Some(_), Command::Back) => return self.into_screen(context),
            _ => {}
        }
        let game = context.game();
        match command {
            Command::Move(way) => {
                // A board of stones has row 1 at the bottom.
                let (right, down) = way.offset();
                let offset = (right, if game.rules().has_stones() { -down } else { down });
                let moved = game.position().size().shift(self.cursor, offset);
                self.cursor = moved.unwrap_or(self.cursor);
            }
            Command::Jump(way) => {
                let row = game.position().size().ray(self.cursor, way.offset());
                self.cursor = row.last().unwrap_or(self.cursor);
            }
            Command::Prompt => self.prompt = Some(Prompt::default()),
            Command::Confirm => {
                let cell = self.cursor;
                return self.apply(Action::Play(cell), context);
            }
            Command::Digit(_) | Command::Hint if game.is_computers_turn() => {
                self.feedback = Some(Feedback::NotYourTurn);
            }
            Command::Digit(digit) => {
                if let Some(cell) = game.position().size().numbered(digit) {
                    self.cursor = cell;
                    return self.apply(Action::Play(cell), context);
                }
            }
            Command::Level => return self.apply(Action::SetLevel(None), context),
            Command::Undo => return self.apply(Action::Undo, context),
            Command::Redo => return self.apply(Action::Redo, context),
            Command::Hint => {
                self.wants_hint = true;
                self.show_hint(game);
            }
            Command::Analysis => self.wants_analysis = !self.wants_analysis,
            Command::NewGame => return Self::open(Action::Rematch, context),
            Command::Back => {
                if context
                    .controller
                    .unfinished()
                    .is_some_and(|it| it.record().id == game.record().id)
                {
                    context.last_cursor = Some((game.record().id, self.cursor));
                }
                return Menu::open(context);
            }
            _ => {}
        }
        self.into_screen(context)
    }

    /// Opens a prompt that already has text. If its letter has acted as a command, that is undone.
    pub(super) fn open_prompt(&mut self, prompt: Prompt, context: &mut Context) {
        let command = prompt.text.chars().next().and_then(|c| command_for(Key::Char(c)));
        match (command, context.game().level()) {
            (Some(Command::Level), Some(level)) => {
                context.apply(Action::SetLevel(Some(Direction::Left.cycle(Level::ALL, level))));
            }
            (Some(Command::Analysis), _) => self.wants_analysis = !self.wants_analysis,
            _ => {}
        }
        (self.prompt, self.feedback) = (Some(prompt), None);
    }

    /// Edits the open prompt. The cursor follows the text as soon as that names a cell.
    pub(super) fn edit_prompt(
        mut self,
        edit: impl FnOnce(&mut Prompt),
        context: &mut Context,
    ) -> Screen {
        if let Some(prompt) = &mut self.prompt {
            edit(prompt);
            let typed = notation::typed_move(
                &prompt.text,
                context.game().position(),
                context.locale.charset,
            );
            self.cursor = typed.unwrap_or(self.cursor);
        }
        self.into_screen(context)
    }

    /// After a bad cell the prompt stays open, so that another Enter cannot play at the cursor.
    fn submit(mut self, prompt: &Prompt, context: &mut Context) -> Screen {
        let position = context.game().position();
        let cell =
            notation::typed_move(&prompt.text, position, context.locale.charset).and_then(|cell| {
                position
                    .check(cell)
                    .map(|()| cell)
                    .map_err(|cause| InputError::Illegal(cell, cause))
            });
        match cell {
            _ if prompt.text.is_empty() => {}
            _ if context.game().is_computers_turn() => {
                self.feedback = Some(Feedback::NotYourTurn);
                self.prompt = Some(Prompt { text: prompt.text.clone(), error: None });
            }
            Ok(cell) => {
                self.cursor = cell;
                return self.apply(Action::Play(cell), context);
            }
            Err(error) => self.prompt = Some(Prompt { text: String::new(), error: Some(error) }),
        }
        self.into_screen(context)
    }

    /// Goes back to the board after `ply` moves, with the cursor on the move that came next.
    pub(super) fn rewind(mut self, ply: usize, context: &mut Context) -> Screen {
        self.cursor = context.game().position().moves().get(ply).copied().unwrap_or(self.cursor);
        self.apply(Action::Rewind(ply), context)
    }

    fn apply(mut self, action: Action, context: &mut Context) -> Screen {
        let ply = context.game().position().moves().len();
        self.feedback = context.apply(action);
        if context.game().position().moves().len() == ply {
            return self.into_screen(context);
        }
        self.on_new_position(context)
    }

    fn on_new_position(mut self, context: &mut Context) -> Screen {
        (self.analysis, self.hint, self.wants_hint, self.scroll) = (None, None, false, 0);
        self.keep_cursor_in_play(context.game());
        match context.game().position().outcome() {
            Some(outcome) => GameResult::open(self, outcome, context.game()),
            None => self.into_screen(context),
        }
    }

    fn into_screen(mut self, context: &mut Context) -> Screen {
        if self.wants_analysis || self.wants_hint {
            context.apply(Action::UseCoach);
        }
        let game = context.game();
        let next = game.position().after(self.cursor).filter(|_| !game.is_computers_turn());
        self.preview = next.map(|next| next.playable_regions()).unwrap_or_default();
        Screen::Playing(self)
    }

    fn show_hint(&mut self, game: &Match) {
        let analysis = self.analysis.as_ref().filter(|_| self.wants_hint);
        self.hint = analysis.and_then(|analysis| Hint::from_analysis(game.position(), analysis));
        self.cursor = self.hint.map_or(self.cursor, |hint| hint.cell);
    }

    /// Where play is confined to some small boards, a person's turn starts on a legal cell.
    fn keep_cursor_in_play(&mut self, game: &Match) {
        let position = game.position();
        if game.is_computers_turn() || position.check(self.cursor).is_ok() {
            return;
        }
        let playable = position.playable_regions().into_iter();
        if let Some(nearest) = playable.min_by_key(|centre| centre.distance(self.cursor)) {
            let legal = position.legal_moves().into_iter();
            self.cursor = legal.min_by_key(|cell| cell.distance(nearest)).unwrap_or(self.cursor);
        }
    }

    /// They depend on nothing that changes during a game, so that the footer holds still.
    pub(super) fn key_hints(game: &Match) -> Vec<(Command, Label)> {
        let mut hints = vec![
            (Command::Back, Label::DoMenu),
            (Command::Hint, Label::DoHint),
            (Command::Undo, Label::DoUndo),
            (Command::Confirm, Label::DoPlace),
        ];
        hints.extend(game.sides().has_computer().then_some((Command::Level, Label::DoLevel)));
        hints.extend(
            (game.rules().size() != Size::CLASSIC).then_some((Command::Prompt, Label::DoType)),
        );
        hints.extend([
            (Command::Move(Direction::Down), Label::DoMove),
            (Command::Analysis, Label::DoAnalysis),
            (Command::Redo, Label::DoRedo),
            (Command::NewGame, Label::DoNewGame),
        ]);
        hints
    }
}
