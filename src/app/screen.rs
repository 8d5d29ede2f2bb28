//! The screens, and the routing of each event to the one that is showing.

use std::time::Duration;

use super::{Overlay, Page};
use crate::{
    engine::{Cell, Position, Rules, Size},
    input::{Direction, Prompt, Target, keymap::Command},
    menu_rows::MenuKind,
    notation::list,
    screens::{
        ChooseFirst, Context, GameResult, Menu, Play, PracticeView, ReviewView, SizeEditor,
        YourGames,
    },
    session::{Action, EngineReply, EngineRequest, Opponent, Session},
    store::Statistics,
    text::Label,
    widgets::Viewport,
};

pub enum Screen {
    Menu(Menu),
    ChooseFirst(ChooseFirst),
    Playing(Play),
    Result(GameResult),

    Review(ReviewView),
    SizeEditor(SizeEditor),
    /// Until the store has read the history for Your games.
    ReadingGames,
    YourGames(Box<YourGames>),
    Practice(PracticeView),
    Overlay(Overlay),
}

/// The lines that one notch of the wheel scrolls. So does a page key, in a short list of moves.
const SCROLL_STEP: isize = 3;
/// Your games lists this many in a standard window, and a page of text is longer in any window.
pub const PAGE_LINES: isize = 9;

impl Screen {
    /// The position that a typed move is for, on a screen that takes one now or after the
    /// engine's reply.
    pub fn position_to_move_in<'a>(&'a self, context: &'a Context) -> Option<&'a Position> {
        match self {
            Self::Playing(_) => Some(context.game().position()),
            Self::Review(view) => Some(&view.shown),
            Self::Practice(view) => {
                let exercise = view.practice.exercise()?;
                (exercise.is_open() && !context.viewport.hides_board)
                    .then_some(&exercise.task.position)
            }
            _ => None,
        }
    }

    /// Puts the cursor on `cell`, if the screen has one.
    pub fn point_at(&mut self, cell: Cell) {
        match self {
            Self::Playing(Play { cursor, .. }) | Self::Practice(PracticeView { cursor, .. }) => {
                cursor.cell = cell;
            }
            Self::Review(view) => view.point_at(cell),
            _ => {}
        }
    }

    pub fn on_command(self, command: Command, context: &mut Context) -> Self {
        // Some commands mean the same on every screen.
        let is_overlay = matches!(self, Self::Overlay(_));
        let has_pages = matches!(self, Self::Overlay(_) | Self::Practice(_) | Self::YourGames(_));
        match command {
            Command::Scroll(direction) if has_pages => {
                self.scrolled(direction.sign() * PAGE_LINES, context)
            }
            Command::Scroll(direction) | Command::Nudge(direction) => {
                self.scrolled(direction.sign() * SCROLL_STEP, context)
            }
            Command::Help if !is_overlay => {
                Overlay::open(Page::Help(self.commands(context)), self, context)
            }
            Command::Prompt if self.position_to_move_in(context).is_some() => {
                context.prompt = Some(Prompt::default());
                self.on_own_command(command, context)
            }
            Command::Prompt if !is_overlay => Overlay::import(self, context),
            Command::Copy => {
                let result = match &self {
                    Self::Practice(view) => view.daily_result(context),
                    _ => None,
                };
                if let Some(text) = result.or_else(|| self.game(context).map(list::write)) {
                    context.copy(text);
                }
                self
            }
            _ => self.on_own_command(command, context),
        }
    }

    fn on_own_command(self, command: Command, context: &mut Context) -> Self {
        match self {
            Self::Menu(menu) => menu.on_command(command, context),
            Self::ChooseFirst(choice) => choice.on_command(command, context),
            Self::Playing(play) => play.on_command(command, context),
            Self::Result(result) => result.on_command(command, context),
            Self::Review(review) => review.on_command(command, context),
            Self::SizeEditor(editor) => editor.on_command(command, context),
            Self::ReadingGames if command == Command::Back => YourGames::leave(context),
            Self::YourGames(view) => view.on_command(command, context),
            Self::Practice(view) => view.on_command(command, context),
            Self::ReadingGames => self,
            Self::Overlay(overlay) => overlay.on_command(command, context),
        }
    }

    /// A click selects what it points at, and then does what a key would.
    pub fn on_click(mut self, target: Target, context: &mut Context) -> Self {
        match target {
            Target::Cell(cell) => self.on_cell_click(cell, context),
            Target::Row(row) => {
                self.select_row(row);
                match self {
                    // The rows are moves, which a click at most selects.
                    Self::Playing(_) | Self::Result(_) | Self::Review(_) => self,
                    _ => self.on_command(Command::Confirm, context),
                }
            }
            Target::Arrow(row, direction) => {
                self.select_row(row);
                self.on_command(Command::Move(direction), context)
            }
            Target::SideMove(place) => {
                if let Self::Review(view) = &mut self {
                    view.select_side_move(place);
                }
                self
            }
            Target::Day(date) => match self {
                Self::Practice(view) => view.open_day(date, context),
                _ => self,
            },
            Target::Tab(tab) => {
                if let Self::YourGames(view) = &mut self {
                    view.show(tab);
                }
                self
            }
            // `App::on_click` has turned these into commands.
            Target::Command(_) | Target::HelpRow(_) => self,
        }
    }

    pub fn on_typed_move(mut self, cell: Cell, context: &mut Context) -> Self {
        if let Self::Practice(view) = &mut self {
            // With a wrong move on the board, Confirm would only take that back.
            view.practice.take_back();
        }
        self.on_cell_click(cell, context)
    }

    fn on_cell_click(mut self, cell: Cell, context: &mut Context) -> Self {
        self.point_at(cell);
        // Confirm plays the cell or, on a result, starts the next game.
        match self {
            Self::Playing(_) | Self::Result(_) | Self::Practice(_) => {
                self.on_command(Command::Confirm, context)
            }
            Self::Review(mut view) => {
                view.play(cell, context);
                Self::Review(view)
            }
            _ => self,
        }
    }

    fn select_row(&mut self, row: usize) {
        match self {
            Self::Menu(menu) => menu.select(row),
            Self::ChooseFirst(choice) => choice.select(row),
            Self::Review(review) => review.select(row),
            Self::SizeEditor(editor) => editor.select(row),
            Self::YourGames(view) => view.selected = row,
            _ => {}
        }
    }

    /// Puts a game from elsewhere on the board, or into review if it is finished.
    pub fn import(game: Position, opponent: Opponent, context: &mut Context) -> Self {
        match game.outcome() {
            Some(_) => ReviewView::imported(&game, opponent, context),
            None => Play::open(Action::Import(game.into(), opponent), context),
        }
    }

    /// The game that this screen shows.
    pub fn game<'a>(&'a self, context: &'a Context) -> Option<&'a Position> {
        match self {
            Self::Playing(_) | Self::Result(_) => Some(context.game().position()),
            Self::Review(view) if view.place.is_in_game() => Some(view.review.game()),
            Self::Review(view) => Some(&view.shown),
            Self::Practice(view) => Some(view.practice.position()),
            _ => None,
        }
    }

    /// The position that this screen draws, if it has a board.
    pub fn board<'a>(&'a self, session: &'a Session) -> Option<&'a Position> {
        match self {
            Self::Playing(_) | Self::Result(_) => Some(session.current().position()),
            Self::Review(view) => Some(&view.shown),
            Self::Practice(view) => view.practice.has_board().then(|| view.practice.shown()),
            _ => None,
        }
    }

    /// The rules of the game that this screen shows or points at, or else of the selected game.
    pub fn rules(&self, context: &Context) -> Rules {
        let shown = match self {
            Self::Menu(menu) => menu.rules(),
            Self::SizeEditor(editor) => Some(editor.shape.into()),
            Self::Overlay(overlay) => Some(overlay.rules),
            _ => self.game(context).map(Position::rules),
        };
        shown.unwrap_or(context.session.settings().rules)
    }

    /// What the engine should be working on for this screen.
    pub fn request(&self, session: &Session) -> Option<EngineRequest> {
        let game = session.current();
        match self {
            Self::Playing(play) => play.request(game),
            Self::Result(result) => result.request(game),
            Self::Review(review) => review.request(),
            Self::Practice(view) => view.request(),
            Self::Overlay(overlay) => {
                let request = overlay.underneath.request(session);
                // The computer does not move while the board is hidden.
                request.filter(|request| !matches!(request, EngineRequest::Move { .. }))
            }
            _ => None,
        }
    }

    pub fn on_reply(self, reply: EngineReply, context: &mut Context) -> Self {
        match self {
            Self::Playing(play) => play.on_reply(reply, context),
            Self::Result(mut result) => {
                result.on_reply(reply);
                Self::Result(result)
            }
            Self::Review(mut review) => {
                review.on_reply(reply);
                Self::Review(review)
            }
            Self::Practice(view) => view.on_reply(reply, context),
            Self::Overlay(mut overlay) => {
                *overlay.underneath = overlay.underneath.on_reply(reply, context);
                Self::Overlay(overlay)
            }
            _ => self,
        }
    }

    /// The engine has spent `time` on this screen's analysis.
    pub fn add_thinking_time(&mut self, time: Duration) {
        match self {
            Self::Review(view) => view.coach.thought_for += time,
            Self::Overlay(overlay) => overlay.underneath.add_thinking_time(time),
            _ => {}
        }
    }

    pub fn on_statistics(&mut self, statistics: Statistics, context: &mut Context) {
        match self {
            Self::ReadingGames => *self = YourGames::open(statistics),
            Self::Practice(view) => view.on_history(&statistics, context),
            Self::Overlay(overlay) => overlay.underneath.on_statistics(statistics, context),
            _ => {}
        }
    }

    pub fn scrolled(mut self, lines: isize, context: &Context) -> Self {
        let viewport = context.viewport;
        match &mut self {
            // The move list is anchored at its end, so its offset grows upwards.
            Self::Playing(play) | Self::Result(GameResult { play, .. }) => {
                play.scroll = viewport.scrolled(play.scroll, -lines);
            }
            Self::Overlay(overlay) => overlay.scroll = viewport.scrolled(overlay.scroll, lines),
            Self::YourGames(view) => view.scroll_by(lines, viewport),
            Self::Review(review) => review.step_by(lines),
            Self::Practice(view) => view.scroll = viewport.scrolled(view.scroll, lines),
            _ => {}
        }
        self
    }

    pub fn key_hints(&self, context: &Context, viewport: Viewport) -> Vec<(Command, Label)> {
        let game = context.game();
        let back = (Command::Back, Label::DoBack);
        let choose = (Command::Confirm, Label::DoChoose);
        let arrows = (Command::Move(Direction::Down), Label::DoMove);
        let level = (Command::Level, Label::DoLevel);
        let mut key_hints = match self {
            Self::Menu(menu) if menu.kind == MenuKind::Main => vec![choose, arrows, level],
            Self::Menu(_) => vec![back, choose, arrows],
            Self::ChooseFirst(_) => vec![back, choose, arrows, level],
            Self::SizeEditor(_) => {
                vec![back, (Command::Move(Direction::Down), Label::DoChange), choose]
            }
            Self::ReadingGames => vec![back],
            Self::Playing(_) => Play::key_hints(game),
            Self::Practice(view) => view.key_hints(context, viewport),
            Self::Result(result) => result.key_hints(game),
            Self::Review(review) => review.key_hints(),
            Self::YourGames(view) => view.key_hints(),
            Self::Overlay(_) => return Overlay::key_hints(viewport),
        };
        key_hints.extend([(Command::Help, Label::DoHelp), (Command::Quit, Label::DoQuit)]);
        key_hints
    }

    /// Every command that works on this screen: those of the footer, and the less common ones.
    pub fn commands(&self, context: &Context) -> Vec<(Command, Label)> {
        let scroll = (Command::Scroll(Direction::Down), Label::ScrollHelp);
        let jump = |label| (Command::Jump(Direction::Right), label);
        let mut others = match self {
            Self::Playing(_) => vec![jump(Label::RowEndsHelp), scroll],
            Self::Result(_) => vec![(Command::NewGame, Label::DoNewGame), scroll],
            Self::Review(view) => view.other_commands(),
            Self::YourGames(_) => {
                let tabs = (Command::Browse(Direction::Right), Label::TabsHelp);
                vec![jump(Label::ListEndsHelp), tabs, scroll]
            }
            Self::Practice(view) => view.other_commands(),
            _ => Vec::new(),
        };
        let board = self.position_to_move_in(context).map(Position::size);
        if board == Some(Size::CLASSIC) {
            others.push((Command::Digit(1), Label::DigitHelp));
        }
        let typing = if board.is_some() { Label::DoType } else { Label::DoOpenGame };
        others.push((Command::Prompt, typing));
        if self.game(context).is_some() {
            others.push((Command::Copy, Label::DoCopy));
        }

        let mut commands = self.key_hints(context, context.viewport);
        others.retain(|(other, _)| !commands.iter().any(|(hinted, _)| hinted.is_like(*other)));
        commands.extend(others);
        commands.sort_by_key(|(command, _)| command.place_in_keymap());
        commands
    }
}
