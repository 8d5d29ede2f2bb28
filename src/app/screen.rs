//! The screens, and the routing of each event to the one that is showing.

use super::{
    ChooseFirst, Command, Context, Cursor, Direction, GameResult, Menu, Overlay, Page, Play,
    PracticeView, Prompt, ReviewView, SizeEditor, StatisticsView, Target, View,
};
use crate::{
    controller::{Action, Controller, EngineReply, EngineRequest, Opponent, Stage, Topic},
    engine::{Course, Position, Rules},
    menu::{MenuKind, MenuRow},
    store::Statistics,
    text::Label,
};

pub enum Screen {
    Menu(Menu),
    ChooseFirst(ChooseFirst),
    Playing(Play),
    Result(GameResult),

    Review(ReviewView),
    SizeEditor(SizeEditor),
    Statistics(StatisticsView),
    Practice(PracticeView),
    /// The rules that end the first course.
    Card,
    Overlay(Overlay),
}

/// The lines that one notch of the wheel, or a page key, scrolls.
const SCROLL_STEP: isize = 3;

impl Screen {
    /// The cursor, if the player has a move to make here.
    pub(super) fn cursor(&self) -> Option<&Cursor> {
        match self {
            Self::Playing(play) => Some(&play.cursor),
            Self::Review(review) => review.cursor(),
            Self::Practice(view) => Some(&view.cursor),
            _ => None,
        }
    }

    /// The same, with the position that it is on.
    pub(super) fn cursor_mut<'a>(
        &'a mut self,
        context: &'a Context,
    ) -> Option<(&'a mut Cursor, &'a Position)> {
        match self {
            Self::Playing(play) => Some((&mut play.cursor, context.game().position())),
            Self::Review(review) => review.cursor_mut(),
            Self::Practice(view) => {
                let exercise = view.open_exercise(context.controller.practice()?)?;
                Some((&mut view.cursor, &exercise.task.position))
            }
            _ => None,
        }
    }

    /// Undoes a command whose key has turned out to be the letter of a column.
    pub(super) fn revert(&mut self, command: Command, context: &mut Context) {
        match self {
            Self::Playing(play) => play.revert(command, context),
            Self::Review(review) if command == Command::Analysis => review.coach.toggle_analysis(),
            _ => {}
        }
    }

    pub(super) fn on_command(self, command: Command, context: &mut Context) -> Self {
        match (command, self) {
            (Command::Scroll(way), screen) => screen.scrolled(way.sign() * SCROLL_STEP, context),
            (_, Self::Overlay(overlay)) => overlay.on_command(command, context),
            (Command::Help, screen) => Overlay::open(Page::Help, screen, context),
            (Command::Prompt, screen) if screen.cursor().is_none() => {
                Overlay::open(Page::Open(Prompt::default()), screen, context)
            }
            (Command::Copy, screen) => match screen.game(context).cloned() {
                Some(game) => Overlay::copy(&game, screen, context),
                None => screen,
            },
            (_, Self::Playing(play)) => play.on_command(command, context),
            (_, Self::Result(result)) => result.on_command(command, context),
            (_, Self::Review(review)) => review.on_command(command, context),
            (_, Self::Practice(view)) => view.on_command(command, context),
            (Command::Back | Command::Confirm, Self::Card) => {
                Menu::open(MenuKind::Course(Course::NeverLose), MenuRow::Card, context)
            }
            (_, Self::Statistics(view)) => view.on_command(command, context),
            (_, Self::Menu(menu)) => menu.on_command(command, context),
            (_, Self::ChooseFirst(choice)) => choice.on_command(command, context),
            (_, Self::SizeEditor(editor)) => editor.on_command(command, context),
            (_, Self::Card) => Self::Card,
        }
    }

    /// A click selects what it points at, and then does what a key would.
    pub(super) fn click(mut self, target: Target, context: &mut Context) -> Self {
        match (target, &mut self) {
            (Target::Cell(cell), screen) if screen.cursor().is_some() => {
                screen
                    .cursor_mut(context)
                    .into_iter()
                    .for_each(|(cursor, _)| *cursor = Cursor { cell, prompt: None });
            }
            (
                Target::Cell(_),
                Self::Result(_) | Self::Review(ReviewView { view: View::Trying(_), .. }),
            ) => {}
            (Target::Row(ply), Self::Review(review)) => {
                review.select(ply);
                return self;
            }
            (Target::Row(row), Self::Statistics(view)) => view.selected = row,
            (Target::Row(row) | Target::Arrow(row, _), Self::Menu(menu)) => menu.select(row),
            (Target::Row(row) | Target::Arrow(row, _), Self::SizeEditor(editor)) => {
                editor.select(row)
            }
            (Target::Row(row), Self::ChooseFirst(choice)) => choice.select(row),
            _ => return self,
        }
        let command =
            if let Target::Arrow(_, way) = target { Command::Move(way) } else { Command::Confirm };
        self.on_command(command, context)
    }

    /// Puts a game from elsewhere on the board, or into review if it is finished.
    pub(super) fn import(game: Position, opponent: Opponent, context: &mut Context) -> Self {
        match game.outcome() {
            Some(_) => ReviewView::imported(&game, opponent, context),
            None => Play::open(Action::Import(game.into(), opponent), context),
        }
    }

    /// The game that this screen shows.
    fn game<'a>(&'a self, context: &'a Context) -> Option<&'a Position> {
        match self {
            Self::Playing(_) | Self::Result(_) => Some(context.game().position()),
            Self::Review(review) => Some(review.review.game()),
            Self::Practice(_) => Some(context.practice_position()),
            _ => None,
        }
    }

    /// The rules of the game that this screen shows or points at, if there is one.
    pub(super) fn rules(&self, context: &Context) -> Option<Rules> {
        match self {
            Self::Menu(menu) => menu.rules(),
            Self::SizeEditor(editor) => Some(editor.shape.into()),
            Self::Card => Some(Rules::CLASSIC),
            Self::Overlay(overlay) => Some(overlay.rules),
            _ => self.game(context).map(Position::rules),
        }
    }

    /// What the engine should be working on for this screen.
    pub(super) fn request(&self, controller: &Controller) -> Option<EngineRequest> {
        let game = controller.current();
        match self {
            Self::Playing(play) => play.request(game),
            Self::Result(result) => result.request(game.position()),
            Self::Review(review) => review.request(),
            Self::Practice(view) => view.request(controller.practice()?),
            Self::Overlay(overlay) => {
                let request = overlay.underneath.request(controller);
                request.filter(|request| !matches!(request, EngineRequest::Move { .. }))
            }
            _ => None,
        }
    }

    pub(super) fn on_reply(self, reply: EngineReply, context: &mut Context) -> Self {
        match (self, reply) {
            (Self::Playing(play), reply) => play.on_reply(reply, context),
            (Self::Review(mut review), reply) => {
                review.on_reply(reply);
                Self::Review(review)
            }
            (Self::Result(result), EngineReply::Review(review)) => {
                Self::Result(GameResult { review, ..result })
            }
            (Self::Practice(view), reply) => view.on_reply(reply, context),
            (Self::Overlay(mut overlay), reply) => {
                *overlay.underneath = overlay.underneath.on_reply(reply, context);
                Self::Overlay(overlay)
            }
            (screen, _) => screen,
        }
    }

    pub(super) fn receive(&mut self, statistics: Statistics, context: &mut Context) {
        match self {
            Self::Statistics(view) => view.statistics = Some(statistics),
            Self::Overlay(overlay) => overlay.underneath.receive(statistics, context),
            Self::Practice(_)
                if context
                    .controller
                    .practice()
                    .is_some_and(|it| matches!(it.stage, Stage::ReadingHistory)) =>
            {
                context.apply(Action::Learn(Topic::missed_win(Some(statistics.past_games()))));
            }
            _ => {}
        }
    }

    pub(super) fn scrolled(mut self, lines: isize, context: &Context) -> Self {
        let limit = context.viewport.scroll_limit;
        let step = |scroll: usize, lines| scroll.min(limit).saturating_add_signed(lines).min(limit);
        match &mut self {
            // The move list is anchored at its end, so its offset grows upwards.
            Self::Playing(play) | Self::Result(GameResult { play, .. }) => {
                play.scroll = step(play.scroll, -lines);
            }
            Self::Overlay(overlay) => overlay.scroll = step(overlay.scroll, lines),
            Self::Statistics(view) => view.scroll_by(lines, limit),
            Self::Review(review) => review.step_by(lines),
            _ => {}
        }
        self
    }

    pub(super) fn key_hints(&self, controller: &Controller) -> Vec<(Command, Label)> {
        let game = controller.current();
        let arrows = |label| (Command::Move(Direction::Down), label);
        let (choose, back) = ((Command::Confirm, Label::DoChoose), (Command::Back, Label::DoBack));
        let level = (Command::Level, Label::DoLevel);
        let mut key_hints = match self {
            Self::Menu(menu) if menu.kind == MenuKind::Main => {
                vec![choose, arrows(Label::DoMove), level]
            }
            Self::ChooseFirst(_) => vec![back, choose, arrows(Label::DoMove), level],
            Self::Card => vec![back],
            Self::Menu(_) => {
                vec![back, choose, arrows(Label::DoMove)]
            }
            Self::SizeEditor(_) => vec![back, arrows(Label::DoChange), choose],
            _ if self.cursor().is_some_and(|cursor| cursor.prompt.is_some()) => {
                return vec![(Command::Confirm, Label::DoPlace), (Command::Back, Label::DoClose)];
            }
            Self::Playing(_) => Play::key_hints(game),
            Self::Practice(_) => {
                controller.practice().map(PracticeView::key_hints).unwrap_or_default()
            }
            Self::Result(_) => GameResult::key_hints(game),
            Self::Review(review) => review.key_hints(),
            Self::Statistics(view) => view.key_hints(),
            Self::Overlay(overlay) => return overlay.key_hints(),
        };
        key_hints.extend([(Command::Help, Label::DoHelp), (Command::Quit, Label::DoQuit)]);
        key_hints
    }
}
