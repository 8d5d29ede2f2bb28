//! The screens, and the routing of each event to the one that is showing.

use super::{
    ChooseFirst, Command, Context, Direction, GameResult, Games, Menu, Play, Reviewing, SizeEditor,
    StatisticsView, Target,
};
use crate::{
    controller::{EngineReply, EngineRequest, Match},
    engine::Rules,
    store::Statistics,
    text::Label,
};

pub enum Screen {
    Menu(Menu),
    ChooseFirst(ChooseFirst),
    Playing(Play),
    Result(GameResult),
    Review(Reviewing),
    Games(Games),
    SizeEditor(SizeEditor),
    Statistics(StatisticsView),
    Help(Help),
}

/// The rules and keys. The coach works on underneath, but the computer waits with its move.
pub struct Help {
    underneath: Box<Screen>,
    pub rules: Rules,
    pub scroll: usize,
}

/// The lines that one notch of the wheel, or a page key, scrolls.
const SCROLL_STEP: isize = 3;

impl Screen {
    pub(super) fn on_command(self, command: Command, context: &mut Context) -> Self {
        match (command, self) {
            (Command::Help | Command::Back | Command::Confirm, Self::Help(help)) => {
                *help.underneath
            }
            (Command::Help, screen) => screen.under_help(context),
            (Command::Scroll(direction), screen) => screen.scrolled(direction.sign() * SCROLL_STEP),
            (Command::Move(direction), screen @ Self::Help(_)) => screen.scrolled(direction.sign()),
            (_, Self::Menu(menu)) => menu.on_command(command, context),
            (_, Self::ChooseFirst(choice)) => choice.on_command(command, context),
            (_, Self::Playing(play)) => play.on_command(command, context),
            (_, Self::Result(result)) => result.on_command(command, context),
            (_, Self::Review(review)) => review.on_command(command, context),
            (_, Self::Games(games)) => games.on_command(command, context),
            (_, Self::SizeEditor(editor)) => editor.on_command(command, context),
            (_, Self::Statistics(view)) => view.on_command(command),
            (_, help @ Self::Help(_)) => help,
        }
    }

    /// A click points at something, and then does what a key would.
    pub(super) fn click(mut self, target: Target, context: &mut Context) -> Self {
        let command = match (target, &mut self) {
            (Target::Cell(cell), Self::Playing(play)) => {
                play.cursor = cell;
                Some(Command::Confirm)
            }
            (Target::Row(ply), Self::Review(review)) => {
                review.show(ply);
                None
            }
            (Target::Row(row), screen) => screen.select(row, context).map(|()| Command::Confirm),
            (Target::Arrow(row, way), screen) => {
                screen.select(row, context).map(|()| Command::Move(way))
            }
            _ => None,
        };
        match command {
            Some(command) => self.on_command(command, context),
            None => self,
        }
    }

    /// None if this screen has no such row.
    fn select(&mut self, row: usize, context: &Context) -> Option<()> {
        match self {
            Self::Menu(menu) => {
                menu.selected = *Menu::rows(&context.controller, context.locale).get(row)?
            }
            Self::ChooseFirst(choice) => choice.selected = *ChooseFirst::ROWS.get(row)?,
            Self::Games(games) => games.selected = *Games::rows().get(row)?,
            Self::SizeEditor(editor) => editor.selected = *SizeEditor::ROWS.get(row)?,
            Self::Statistics(view) => view.select(row)?,
            Self::Playing(_) | Self::Result(_) | Self::Review(_) | Self::Help(_) => return None,
        }
        Some(())
    }

    pub(super) fn under_help(self, context: &Context) -> Self {
        let rules = match &self {
            Self::Playing(_) | Self::Result(_) => context.game().rules(),
            Self::Review(review) => review.game.rules(),
            Self::Games(games) => {
                games.selected.rules().unwrap_or(context.controller.settings().rules)
            }
            Self::SizeEditor(editor) => editor.shape.into(),
            _ => context.controller.settings().rules,
        };
        Self::Help(Help { underneath: Box::new(self), rules, scroll: 0 })
    }

    /// What the engine should be working on for this screen.
    pub(super) fn request(&self, game: &Match) -> Option<EngineRequest> {
        match self {
            Self::Playing(play) => play.request(game),
            Self::Result(result) => result.request(game.position()),
            Self::Review(review) => review.request(),
            Self::Help(help) => {
                let request = help.underneath.request(game);
                request.filter(|request| !matches!(request, EngineRequest::Move { .. }))
            }
            _ => None,
        }
    }

    pub(super) fn on_reply(self, reply: EngineReply, context: &mut Context) -> Self {
        match (self, reply) {
            (Self::Playing(play), reply) => play.on_reply(reply, context),
            (Self::Review(review), reply) => review.on_reply(reply),
            (Self::Result(result), EngineReply::Review(review)) => result.with_review(review),
            (Self::Help(mut help), reply) => {
                *help.underneath = help.underneath.on_reply(reply, context);
                Self::Help(help)
            }
            (screen, _) => screen,
        }
    }

    pub(super) fn receive(&mut self, statistics: Statistics) {
        match self {
            Self::Statistics(view) => view.statistics = Some(statistics),
            Self::Help(help) => help.underneath.receive(statistics),
            _ => {}
        }
    }

    fn scrolled(mut self, lines: isize) -> Self {
        match &mut self {
            // The move list is anchored at its end, so its offset grows upwards.
            Self::Playing(play) | Self::Result(GameResult { play, .. }) => {
                play.scroll = play.scroll.saturating_add_signed(-lines);
            }
            Self::Help(help) => help.scroll = help.scroll.saturating_add_signed(lines),
            Self::Statistics(view) => view.scroll_by(lines),
            Self::Review(review) => review.step(lines),
            _ => {}
        }
        self
    }

    pub(super) fn limit_scroll(&mut self, limit: usize) {
        match self {
            Self::Playing(play) | Self::Result(GameResult { play, .. }) => {
                play.scroll = play.scroll.min(limit)
            }
            Self::Help(help) => help.scroll = help.scroll.min(limit),
            Self::Statistics(view) => view.limit_scroll(limit),
            _ => {}
        }
    }

    pub(super) fn key_hints(&self, game: &Match) -> Vec<(Command, Label)> {
        let arrows = |label| (Command::Move(Direction::Down), label);
        let (choose, back) = ((Command::Confirm, Label::DoChoose), (Command::Back, Label::DoBack));
        let level = (Command::Level, Label::DoLevel);
        let mut key_hints = match self {
            Self::Menu(_) => vec![choose, arrows(Label::DoMove), level],
            Self::ChooseFirst(_) => vec![choose, back, arrows(Label::DoMove), level],
            Self::Games(_) => vec![choose, back, arrows(Label::DoMove)],
            Self::SizeEditor(_) => vec![arrows(Label::DoChange), back, choose],
            Self::Playing(play) => play.key_hints(game),
            Self::Result(_) => GameResult::key_hints(game),
            Self::Review(review) => review.key_hints(),
            Self::Statistics(view) => view.key_hints(),
            Self::Help(_) => {
                return vec![back, arrows(Label::DoScroll), (Command::Quit, Label::DoQuit)];
            }
        };
        key_hints.extend([(Command::Help, Label::DoHelp), (Command::Quit, Label::DoQuit)]);
        key_hints
    }
}
