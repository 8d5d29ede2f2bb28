//! The Menu state: the main menu, and the lists under it.

use super::{
    choose_first::ChooseFirst, context::Context, playing::Play, practice::PracticeView,
    size_editor::SizeEditor, your_games::YourGames,
};
use crate::{
    app::{Effect, Screen},
    coach::practice::lesson::Course,
    engine::Rules,
    input::{Direction, keymap::Command},
    menu_rows::{MenuKind, MenuRow},
    session::{Action, AfterCard, Choice, LevelChoice, Opponent, Topic},
};

pub struct Menu {
    pub kind: MenuKind,
    /// Never empty.
    pub rows: Vec<MenuRow>,
    pub selected: usize,
}

impl Menu {
    /// The main menu on its first row, which is Continue or else Play.
    pub fn main(context: &Context) -> Screen {
        Screen::Menu(Self::new(MenuKind::Main, context))
    }

    /// A menu with `row` selected.
    pub fn open(kind: MenuKind, row: MenuRow, context: &Context) -> Screen {
        let mut menu = Self::new(kind, context);
        menu.selected = menu.rows.iter().position(|&offered| offered == row).unwrap_or(0);
        Screen::Menu(menu)
    }

    /// A course's list, on its first lesson that is not finished.
    pub fn of_course(course: Course, context: &Context) -> Screen {
        let next = context.session.progress().next_lesson(course);
        match next {
            Some(lesson) => Self::open(MenuKind::Course(course), MenuRow::Lesson(lesson), context),
            None => Screen::Menu(Self::new(MenuKind::Course(course), context)),
        }
    }

    fn new(kind: MenuKind, context: &Context) -> Self {
        let rows = kind.rows(&context.session, context.locale);
        Self { kind, rows, selected: 0 }
    }

    pub fn row(&self) -> MenuRow {
        self.rows[self.selected]
    }

    pub fn select(&mut self, index: usize) {
        self.selected = index.min(self.rows.len() - 1);
    }

    /// The game that the menu, or else its selected row, is about.
    pub fn rules(&self) -> Option<Rules> {
        match (self.kind, self.row()) {
            (MenuKind::Course(course), _) | (_, MenuRow::Course(course)) => Some(course.rules()),
            (_, MenuRow::NamedGame(rules) | MenuRow::PuzzlesIn(rules)) => Some(rules),
            _ => None,
        }
    }

    pub fn on_command(mut self, command: Command, context: &mut Context) -> Screen {
        match command {
            Command::Confirm => return self.confirm(context),
            // No row in the list of games has a value, so Left and Right move through it too.
            Command::Move(direction) if direction.is_vertical() || self.kind == MenuKind::Games => {
                self.selected = direction.wrap(self.selected, self.rows.len());
            }
            Command::Move(direction) => self.change_value(direction, context),
            Command::Back => {
                if let Some((parent, row)) = self.kind.parent() {
                    return Self::open(parent, row, context);
                }
            }
            Command::Level if self.kind == MenuKind::Main => context.choose_next_level(),
            _ => {}
        }
        Screen::Menu(self)
    }

    fn confirm(self, context: &mut Context) -> Screen {
        let rules = context.session.settings().rules;
        match self.row() {
            MenuRow::Continue => Play::open(Action::Continue, context),
            MenuRow::Play => ChooseFirst::open(context),
            MenuRow::TwoPlayers => Play::open(Action::Start(Opponent::Person), context),
            MenuRow::Learn => Screen::Menu(Self::new(MenuKind::Learn, context)),
            MenuRow::Daily => match context.today {
                Some(today) => PracticeView::open(Topic::daily(today), context),
                None => Screen::Menu(self),
            },
            MenuRow::Game => Self::open(MenuKind::Games, row_for_game(rules), context),
            MenuRow::Level | MenuRow::Language => {
                self.change_value(Direction::Right, context);
                Screen::Menu(self)
            }
            MenuRow::YourGames => YourGames::read(context),
            MenuRow::Quit => {
                context.effects.push(Effect::Quit);
                Screen::Menu(self)
            }

            MenuRow::NamedGame(chosen) => {
                context.session.apply(Action::Choose(Choice::Rules(chosen)));
                Self::open(MenuKind::Main, MenuRow::Play, context)
            }
            MenuRow::CustomSize => SizeEditor::open(rules),

            MenuRow::Course(course) => Self::of_course(course, context),
            MenuRow::Puzzles => Self::open(MenuKind::Puzzles, MenuRow::PuzzlesIn(rules), context),
            MenuRow::MissedWins => PracticeView::open(Topic::MissedWins(None), context),

            MenuRow::Lesson(lesson) => PracticeView::open(Topic::opening(lesson), context),
            MenuRow::Card(course) => {
                PracticeView::open(Topic::Card(course, AfterCard::Menu), context)
            }

            MenuRow::PuzzlesIn(chosen) => PracticeView::open(Topic::puzzle(chosen), context),

            // Only plain mode lists these.
            MenuRow::Statistics | MenuRow::Open => Screen::Menu(self),
        }
    }

    /// Steps the selected row's setting, if it has one.
    fn change_value(&self, direction: Direction, context: &mut Context) {
        let settings = context.session.settings();
        let choice = match self.row() {
            MenuRow::Level => Choice::Level(direction.cycle(&LevelChoice::ALL, settings.level)),
            MenuRow::Game => {
                let games = Rules::NAMED.map(|(_, rules)| rules);
                Choice::Rules(direction.cycle(&games, settings.rules))
            }
            MenuRow::Language => {
                Choice::Language(direction.cycle(context.locale.languages, settings.language()))
            }
            _ => return,
        };
        context.session.apply(Action::Choose(choice));
    }
}

fn row_for_game(rules: Rules) -> MenuRow {
    let is_named = Rules::NAMED.iter().any(|&(_, named)| named == rules);
    if is_named { MenuRow::NamedGame(rules) } else { MenuRow::CustomSize }
}
