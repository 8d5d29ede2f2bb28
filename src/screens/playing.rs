//! The Playing state: the cursor and the coach. The game itself is the session's.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use super::{
    Screen, coach::Coach, context::Context, cursor::Cursor, transition::Transition, typing,
};
use crate::{
    engine::{Cell, Position, Size},
    input::{Command, Direction, KeyHint, Target},
    menu_rows::MenuKind,
    session::{Action, EngineReply, EngineRequest, Feedback, Match, Player},
    text::{Label, Message, Sentence},
    widgets::{CellNames, Drawn, GameView, Priority, StatusItem, Viewport},
};

pub struct Playing {
    pub cursor: Cursor,
    pub coach: Coach,
    /// The answer to the last key, where the board alone would not show it.
    pub feedback: Option<Feedback>,
    /// How far the move list is scrolled back from its end.
    pub scroll: usize,
}

impl Screen for Playing {
    fn on_command(&mut self, command: Command, context: &mut Context) -> Transition {
        let game = context.game();
        let position = game.position();
        self.feedback = None;
        match command {
            Command::Digit(_) | Command::Hint if game.is_computers_turn() => {
                self.feedback = Some(Feedback::NotYourTurn);
            }
            Command::Move(direction) => self.cursor.step(direction, position),
            Command::Jump(direction) => self.cursor.jump(direction, position),
            Command::Confirm => self.apply(Action::Play(self.cursor.cell), context),
            Command::Digit(digit) => {
                if let Some(cell) = position.size().numbered(digit) {
                    self.cursor.cell = cell;
                    self.apply(Action::Play(cell), context);
                }
            }
            Command::Undo => self.apply(Action::Undo, context),
            Command::Redo => self.apply(Action::Redo, context),
            Command::Level => self.feedback = context.set_next_level(),
            Command::Hint => {
                self.coach.wants_hint = true;
                self.point_at_hint();
            }
            Command::Analysis => self.coach.toggle_analysis(),
            Command::Review => return Transition::Review,
            Command::NewGame => return Transition::PlayAgain,
            Command::Back => return Transition::Menu(MenuKind::Main),
            _ => {}
        }
        self.count_any_help(context);
        result_or_stay(context.game())
    }

    fn on_click(&mut self, target: Target, context: &mut Context) -> Transition {
        let Target::Cell(cell) = target else { return Transition::Stay };
        self.cursor.cell = cell;
        self.on_command(Command::Confirm, context)
    }

    fn scroll_by(&mut self, lines: isize, viewport: Viewport) {
        self.scroll = viewport.scrolled(self.scroll, -lines);
    }

    fn board<'a>(&'a self, context: &'a Context) -> Option<&'a Position> {
        Some(context.game().position())
    }

    fn position_to_move_in<'a>(&'a self, context: &'a Context) -> Option<&'a Position> {
        self.board(context)
    }

    fn point_at(&mut self, cell: Cell) {
        self.cursor.cell = cell;
    }

    /// The computer's move if it is due, and otherwise what the coach has been asked.
    fn request(&self, context: &Context) -> Option<EngineRequest> {
        let game = context.game();
        game.engine_request().or_else(|| self.coach.request(game.position()))
    }

    fn on_reply(&mut self, reply: EngineReply, context: &mut Context) -> Transition {
        match reply {
            EngineReply::Move(cell) => {
                // The reply comes too soon for that news to have been read.
                self.feedback.take_if(|feedback| !matches!(feedback, Feedback::GaveUp(_)));
                context.session.apply(Action::ComputerPlays(cell));
                self.on_new_position(context.game());
            }
            EngineReply::Analysis(findings) => {
                self.coach.receive(*findings);
                self.point_at_hint();
            }
            _ => {}
        }
        self.count_any_help(context);
        result_or_stay(context.game())
    }

    /// The hints stay the same throughout a game, so that the footer holds still.
    fn footer(&self, context: &Context, _: Viewport) -> Vec<KeyHint> {
        let game = context.game();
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

    fn other_commands(&self) -> Vec<KeyHint> {
        vec![
            (Command::Jump(Direction::Right), Label::RowEndsHelp),
            (Command::Scroll(Direction::Down), Label::ScrollHelp),
        ]
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn, context: &Context) {
        let theme = &context.theme;
        let game = context.game();
        let mut view = GameView::of_match(game, self.scroll, theme, self.words(context));
        view.board.cursor = Some(self.cursor.cell);
        view.board.cell_names = self.cell_names(context);
        let turn = self.turn_text(context);
        view.status.push(StatusItem::of_sentences(turn, theme.plain, Priority::Routine));
        if let Some(feedback) = &self.feedback {
            view.add_feedback(feedback);
        } else if !self.coach.is_on() {
            view.add_lost_line(game);
        }
        if !game.is_computers_turn() {
            self.coach.show(&mut view, game.sides(), area, context);
            self.cursor.show_preview(&mut view);
        }
        typing::show(&mut view, area, context);
        view.render(area, buffer, drawn);
    }
}

impl Playing {
    /// Applies an action that puts another game on the board. Analysis starts off, so that no game
    /// is marked as helped unasked.
    pub fn open(action: Action, context: &mut Context) -> Self {
        let feedback = context.session.apply(action);
        let cursor = Cursor::at_start(context.game().position());
        Self { cursor, coach: Coach::default(), feedback, scroll: 0 }
    }

    fn apply(&mut self, action: Action, context: &mut Context) {
        let ply = context.game().position().moves().len();
        self.feedback = context.session.apply(action);
        if context.game().position().moves().len() != ply {
            self.on_new_position(context.game());
        }
    }

    fn on_new_position(&mut self, game: &Match) {
        self.coach.on_new_position();
        self.scroll = 0;
        if !game.is_computers_turn() {
            self.cursor.keep_in_play(game.position());
        }
    }

    /// The game counts as helped once the coach's findings are on the screen.
    fn count_any_help(&mut self, context: &mut Context) {
        let shows_help = self.coach.is_on() && !self.coach.is_waiting();
        if shows_help && let Some(feedback) = context.session.apply(Action::UseCoach) {
            self.feedback = Some(feedback);
        }
    }

    fn point_at_hint(&mut self) {
        if let Some(hint) = self.coach.hint() {
            self.cursor.cell = hint.cell;
        }
    }

    /// The coach calls cells by their coordinates.
    fn cell_names(&self, context: &Context) -> CellNames {
        let has_digits = context.game().rules().size() == Size::CLASSIC;
        if has_digits && !self.coach.is_on() { CellNames::Digits } else { CellNames::Coordinates }
    }

    /// Whose turn it is, and what they should know.
    fn turn_text(&self, context: &Context) -> Vec<Sentence> {
        let words = self.words(context);
        let game = context.game();
        if game.is_computers_turn() {
            let thinking = context.with_spinner(words.label(Label::Thinking));
            return vec![thinking.into()];
        }
        let position = game.position();
        let mut texts: Vec<String> =
            turn_messages(game).iter().map(|message| words.message(message)).collect();
        // Two players swap marks from game to game.
        if !game.sides().has_computer() {
            let name = words.seat_name(game.seat(position.to_move()), game.sides());
            texts[0] = words.name_and_value(name, &texts[0]);
        }
        let mut sentences: Vec<Sentence> = texts.into_iter().map(Sentence::from).collect();
        let is_first_turn = position.moves().len() < 2;
        let is_typing = context.prompt.is_some() || context.stray_key.is_some();
        if is_first_turn && self.cell_names(context) == CellNames::Digits && !is_typing {
            sentences.push(words.label(Label::PressANumber).into());
        }
        sentences
    }
}

fn result_or_stay(game: &Match) -> Transition {
    match game.position().outcome() {
        Some(outcome) => Transition::GameEnded(outcome),
        None => Transition::Stay,
    }
}

/// The first says whose turn it is.
fn turn_messages(game: &Match) -> Vec<Message> {
    let position = game.position();
    let player = game.player_to_move();
    match position.playable_centres()[..] {
        [] => {}
        [centre] => return vec![Message::ToMoveIn(player, Some(centre))],
        _ => return vec![Message::ToMoveIn(player, None)],
    }
    let mut messages = vec![Message::ToMove(player)];
    if let Some(cell) = position.last_move() {
        messages.push(Message::of_move(last_mover(game), cell, position.size()));
    }
    if position.vanishes_next().is_some() {
        messages.push(Message::FadedMark(position.to_move()));
    }
    messages
}

/// In an imported game, the last move is not the computer's until the computer has moved.
fn last_mover(game: &Match) -> Player {
    let mark = game.position().to_move().other();
    let has_computer_moved = game.record().easiest.is_some();
    if has_computer_moved { game.sides().player(mark) } else { Player::Person(mark) }
}
