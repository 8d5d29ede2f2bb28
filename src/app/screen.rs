//! The screens, and the routing of each event to the one that is showing.

use super::{
    Answer, ChooseFirst, Command, Context, Direction, Editor, Ending, Games, Menu, Play, Question,
    Reviewing, StatisticsView, Target,
};
use crate::{engine::Rules, store::Statistics, text::Label};

pub enum Screen {
    Menu(Menu),
    ChooseFirst(ChooseFirst),
    Playing(Play),
    Result(Ending),
    Review(Reviewing),
    Games(Games),
    Editor(Editor),
    Statistics(StatisticsView),
    Help(Help),
}

/// The rules and keys. Whatever is underneath waits, the computer included.
pub struct Help {
    underneath: Box<Screen>,
    pub rules: Rules,
    pub scroll: usize,
}

/// The lines that one notch of the wheel, or a page key, scrolls.
const SCROLL_STEP: isize = 3;

impl Screen {
    pub(super) fn obey(self, command: Command, context: &mut Context) -> Self {
        match (command, self) {
            (Command::Help | Command::Back | Command::Confirm, Self::Help(help)) => {
                *help.underneath
            }
            (Command::Help, screen) => screen.under_help(context),
            (Command::Scroll(direction), screen) => screen.scrolled(direction.sign() * SCROLL_STEP),
            (Command::Move(direction), screen @ Self::Help(_)) => screen.scrolled(direction.sign()),
            (_, Self::Menu(menu)) => menu.obey(command, context),
            (_, Self::ChooseFirst(choice)) => choice.obey(command, context),
            (_, Self::Playing(play)) => play.obey(command, context),
            (_, Self::Result(ending)) => ending.obey(command, context),
            (_, Self::Review(review)) => review.obey(command, context),
            (_, Self::Games(games)) => games.obey(command, context),
            (_, Self::Editor(editor)) => editor.obey(command, context),
            (_, Self::Statistics(view)) => view.obey(command),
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
            Some(command) => self.obey(command, context),
            None => self,
        }
    }

    /// None if this screen has no such row.
    fn select(&mut self, row: usize, context: &Context) -> Option<()> {
        match self {
            Self::Menu(menu) => menu.selected = *Menu::rows(&context.lobby).get(row)?,
            Self::ChooseFirst(choice) => choice.selected = *ChooseFirst::ROWS.get(row)?,
            Self::Games(games) => games.selected = *Games::rows().get(row)?,
            Self::Editor(editor) => editor.selected = *Editor::ROWS.get(row)?,
            Self::Statistics(view) => view.select(row)?,
            Self::Playing(_) | Self::Result(_) | Self::Review(_) | Self::Help(_) => return None,
        }
        Some(())
    }

    pub(super) fn under_help(self, context: &Context) -> Self {
        let rules = match &self {
            Self::Playing(play) | Self::Result(Ending { play, .. }) => {
                play.series.position().rules()
            }
            Self::Review(review) => review.game.rules(),
            Self::Games(games) => games.selected.rules().unwrap_or(context.lobby.settings().rules),
            Self::Editor(editor) => editor.shape.into(),
            _ => context.lobby.settings().rules,
        };
        Self::Help(Help { underneath: Box::new(self), rules, scroll: 0 })
    }

    /// What the engine should be working on for this screen.
    pub(super) fn question(&self) -> Option<Question> {
        match self {
            Self::Playing(play) => play.question(),
            Self::Result(ending) => ending.question(),
            Self::Review(review) => review.question(),
            _ => None,
        }
    }

    pub(super) fn hear(self, answer: Answer, context: &mut Context) -> Self {
        match (self, answer) {
            (Self::Playing(play), answer) => play.hear(answer, context),
            (Self::Review(review), answer) => review.hear(answer),
            (Self::Result(ending), Answer::Review(review)) => ending.with_review(review),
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
            Self::Playing(play) | Self::Result(Ending { play, .. }) => {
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
            Self::Playing(play) | Self::Result(Ending { play, .. }) => {
                play.scroll = play.scroll.min(limit)
            }
            Self::Help(help) => help.scroll = help.scroll.min(limit),
            Self::Statistics(view) => view.limit_scroll(limit),
            _ => {}
        }
    }

    pub(super) fn offers(&self) -> Vec<(Command, Label)> {
        let arrows = |label| (Command::Move(Direction::Down), label);
        let (choose, back) = ((Command::Confirm, Label::DoChoose), (Command::Back, Label::DoBack));
        let level = (Command::Level, Label::DoLevel);
        let mut offers = match self {
            Self::Menu(_) => vec![choose, arrows(Label::DoMove), level],
            Self::ChooseFirst(_) => vec![choose, back, arrows(Label::DoMove), level],
            Self::Games(_) => vec![choose, back, arrows(Label::DoMove)],
            Self::Editor(_) => vec![arrows(Label::DoChange), back, choose],
            Self::Playing(play) => play.offers(),
            Self::Result(ending) => ending.offers(),
            Self::Review(review) => review.offers(),
            Self::Statistics(view) => view.offers(),
            Self::Help(_) => {
                return vec![back, arrows(Label::DoScroll), (Command::Quit, Label::DoQuit)];
            }
        };
        offers.extend([(Command::Help, Label::DoHelp), (Command::Quit, Label::DoQuit)]);
        offers
    }
}
