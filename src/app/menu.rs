//! The menus: the Menu and ChooseFirst states, the list of games, the editor for a size
//! and those of Learn.

use super::{
    Command, Context, Direction, Effect, Overlay, Page, Play, PracticeView, Prompt, Screen,
    StatisticsView,
};
use crate::{
    controller::{Action, Choice, First, Opponent, Topic},
    engine::{Course, Kind, Lesson, Level, Rules, Shape, Size},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuRow {
    Continue,
    Play,
    TwoPlayers,
    Level,
    Game,
    Statistics,
    Learn,
    Open,
    Language,
    Help,
    Quit,
    First(First),
    NamedGame(Rules),
    CustomSize,
    Columns(Shape),
    Rows(Shape),
    Goal(Shape),
    UseShape(Shape),
    Course(Course),
    Lesson(Lesson),
    Card,
    Daily,
    Puzzles,
    MissedWins,
    PuzzleGame,
}

pub struct Menu {
    pub rows: Vec<MenuRow>,
    pub selected: usize,
}

impl MenuRow {
    /// The course that this row is a part of.
    pub fn course(self) -> Option<Course> {
        match self {
            Self::Lesson(lesson) => Some(lesson.course()),
            Self::Card => Some(Course::NeverLose),
            _ => None,
        }
    }
}

impl Menu {
    /// With `row` selected, or else the first.
    fn new(rows: impl IntoIterator<Item = MenuRow>, row: MenuRow) -> Self {
        let rows = Vec::from_iter(rows);
        Self { selected: rows.iter().position(|&it| it == row).unwrap_or(0), rows }
    }

    /// The main menu, on Continue if there is a game to continue and else on Play.
    pub(super) fn open(context: &Context) -> Screen {
        Self::open_at(MenuRow::Continue, context)
    }

    pub(super) fn open_at(row: MenuRow, context: &Context) -> Screen {
        use MenuRow::*;
        let is_offered = |row: &MenuRow| match row {
            Continue => context.controller.unfinished().is_some(),
            Language => context.locale.languages.len() > 1,
            _ => true,
        };
        let rows = [
            Continue, Play, TwoPlayers, Level, Game, Statistics, Learn, Open, Language, Help, Quit,
        ];
        Screen::Menu(Self::new(rows.into_iter().filter(is_offered), row))
    }

    /// With `row` selected, or else the first course.
    pub(super) fn learn(row: Option<MenuRow>, context: &mut Context) -> Screen {
        context.effects.push(Effect::ReadDate);
        let courses = Course::ALL.map(MenuRow::Course);
        let rows = courses.into_iter().chain([
            MenuRow::Daily,
            MenuRow::Puzzles,
            MenuRow::MissedWins,
            MenuRow::PuzzleGame,
        ]);
        Screen::Learn(Self::new(rows, row.unwrap_or(courses[0])))
    }

    /// The menu under Learn that has `row`. A course of one lesson has no menu of its own.
    pub(super) fn containing(row: MenuRow, context: &mut Context) -> Screen {
        match row.course() {
            Some(course) if course.lessons().len() > 1 => {
                let lessons = course.lessons().iter().copied().map(MenuRow::Lesson);
                let card = (course == Course::NeverLose).then_some(MenuRow::Card);
                Screen::Course(Self::new(lessons.chain(card), row))
            }
            course => Self::learn(Some(course.map_or(row, MenuRow::Course)), context),
        }
    }

    fn games(current: Option<Rules>) -> Screen {
        let named = Rules::NAMED.map(|(_, rules)| MenuRow::NamedGame(rules));
        let row = current.map(MenuRow::NamedGame).filter(|row| named.contains(row));
        let rows = named.into_iter().chain([MenuRow::CustomSize]);
        Screen::Games(Self::new(rows, row.unwrap_or(MenuRow::CustomSize)))
    }

    fn size_editor(shape: Shape, selected: usize) -> Self {
        let rows = [MenuRow::Columns, MenuRow::Rows, MenuRow::Goal, MenuRow::UseShape];
        Self { rows: rows.map(|row| row(shape)).into(), selected }
    }

    pub fn row(&self) -> MenuRow {
        self.rows[self.selected]
    }

    /// The game that the selected row stands for, if it stands for one.
    pub(super) fn rules(&self) -> Option<Rules> {
        use MenuRow::*;
        match self.row() {
            NamedGame(rules) => Some(rules),
            Columns(shape) | Rows(shape) | Goal(shape) | UseShape(shape) => Some(shape.into()),
            Course(course) => Some(course.rules()),
            row => row.course().map(|course| course.rules()),
        }
    }

    /// Returns the next screen, if the command leads to one.
    pub(super) fn on_command(&mut self, command: Command, context: &mut Context) -> Option<Screen> {
        use MenuRow::*;
        let settings = context.controller.settings();
        match (command, self.row()) {
            (Command::Confirm, _) => return self.confirm(context),
            (Command::Move(way), row)
                if way.is_vertical() || matches!(row, First(_) | NamedGame(_) | CustomSize) =>
            {
                self.selected = way.wrap(self.selected, self.rows.len());
            }
            (Command::Move(way), _) => self.adjust(way, context),
            (Command::Back, First(_)) => return Some(Self::open(context)),
            (Command::Back, NamedGame(_) | CustomSize) => {
                return Some(Self::open_at(Game, context));
            }
            (Command::Back, Course(_) | Daily | Puzzles | MissedWins | PuzzleGame) => {
                return Some(Self::open_at(Learn, context));
            }
            (Command::Back, row @ (Lesson(_) | Card)) => {
                return Some(Self::learn(row.course().map(Course), context));
            }
            (Command::Back, _) if self.rules().is_some() => return Some(Self::games(None)),
            (
                Command::Level,
                Continue | Play | TwoPlayers | Level | Game | Statistics | Learn | Open | Language
                | Help | Quit | First(_),
            ) => {
                context.choose(Choice::Level(settings.level.next()));
            }
            _ => {}
        }
        None
    }

    fn confirm(&mut self, context: &mut Context) -> Option<Screen> {
        let settings = context.controller.settings();
        match self.row() {
            MenuRow::Continue => return Some(Play::open(Action::Continue, context)),
            MenuRow::Play => {
                let menu =
                    Self::new(First::ALL.map(MenuRow::First), MenuRow::First(settings.first));
                return Some(Screen::ChooseFirst(menu));
            }
            MenuRow::First(first) => {
                context.choose(Choice::First(first));
                return Some(Play::open(Action::Start(Opponent::Computer(first)), context));
            }
            MenuRow::TwoPlayers => {
                return Some(Play::open(Action::Start(Opponent::Person), context));
            }
            MenuRow::Game => return Some(Self::games(Some(settings.rules))),
            MenuRow::Statistics => return Some(StatisticsView::open(context)),
            MenuRow::Learn => return Some(Self::learn(None, context)),
            MenuRow::Course(course) => {
                let lessons = course.lessons();
                let next =
                    lessons.iter().find(|it| !context.controller.progress().lessons.contains(it));
                return Some(match (lessons, next.or(lessons.first())?) {
                    (&[only], _) => PracticeView::open(Topic::Lesson(only), context),
                    (_, &next) => Self::containing(MenuRow::Lesson(next), context),
                });
            }
            MenuRow::Lesson(lesson) => {
                return Some(PracticeView::open(Topic::Lesson(lesson), context));
            }
            MenuRow::Card => return Some(Screen::Card),
            MenuRow::Daily => {
                return Some(PracticeView::open(
                    Topic::Daily(settings.rules, context.today),
                    context,
                ));
            }
            MenuRow::Puzzles => {
                return Some(PracticeView::open(Topic::puzzle(settings.rules), context));
            }
            MenuRow::MissedWins => {
                return Some(PracticeView::open(Topic::missed_win(None), context));
            }
            MenuRow::Help => {
                return Some(Overlay::open(
                    Page::Help,
                    Self::open_at(MenuRow::Help, context),
                    context,
                ));
            }
            MenuRow::Open => {
                return Some(Overlay::open(
                    Page::Open(Prompt::default()),
                    Self::open_at(MenuRow::Open, context),
                    context,
                ));
            }
            MenuRow::CustomSize => {
                let shape = if let Kind::InARow(shape) = settings.rules.kind() {
                    shape
                } else {
                    Shape::CLASSIC
                };
                return Some(Screen::SizeEditor(Self::size_editor(shape, 0)));
            }
            MenuRow::NamedGame(_) | MenuRow::UseShape(_) => {
                context.choose(Choice::Rules(self.rules()?));
                return Some(Self::open_at(MenuRow::Play, context));
            }
            MenuRow::Level | MenuRow::Language | MenuRow::PuzzleGame => {
                self.adjust(Direction::Right, context)
            }
            MenuRow::Columns(_) | MenuRow::Rows(_) | MenuRow::Goal(_) => self.selected += 1,
            MenuRow::Quit => context.effects.push(Effect::Quit),
        }
        None
    }

    /// Steps the selected row's value.
    fn adjust(&mut self, way: Direction, context: &mut Context) {
        let (settings, step) = (context.controller.settings(), way.sign() as i8);
        let (games, languages) = (Rules::NAMED.map(|(_, rules)| rules), context.locale.languages);
        match self.row() {
            MenuRow::Level => context.choose(Choice::Level(way.cycle(Level::ALL, settings.level))),
            MenuRow::Game | MenuRow::PuzzleGame => {
                context.choose(Choice::Rules(way.cycle(&games, settings.rules)))
            }
            MenuRow::Language => {
                context.choose(Choice::Language(way.cycle(languages, settings.language())))
            }
            MenuRow::Columns(shape) => self.resize(shape, [step, 0, 0]),
            MenuRow::Rows(shape) => self.resize(shape, [0, step, 0]),
            MenuRow::Goal(shape) => self.resize(shape, [0, 0, step]),
            _ => {}
        }
    }

    /// Nothing happens at a limit. A line that no longer fits shrinks with the board.
    fn resize(&mut self, shape: Shape, [wider, taller, longer]: [i8; 3]) {
        let Size { columns, rows } = shape.size();
        let (columns, rows) =
            (columns.saturating_add_signed(wider), rows.saturating_add_signed(taller));
        let goal = shape.goal().saturating_add_signed(longer).min(columns.max(rows));
        *self = Self::size_editor(Shape::new(columns, rows, goal).unwrap_or(shape), self.selected);
    }
}
