//! The menus that both front ends offer: which rows each has, and what a row is called.

use crate::{
    controller::{Controller, Settings},
    engine::{Course, Lesson, Rules},
    text::{Label, Locale, Words},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuKind {
    Main,
    Games,
    Learn,
    /// The lessons of one course.
    Course(Course),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuRow {
    // In the main menu.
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

    // In the list of games.
    NamedGame(Rules),
    CustomSize,

    // In Learn.
    Course(Course),
    Daily,
    Puzzles,
    MissedWins,
    PuzzleGame,

    // In a course.
    Lesson(Lesson),
    Card,
}

impl MenuKind {
    /// The rows on offer now, in the order that the full screen shows them.
    pub fn rows(self, controller: &Controller, locale: Locale) -> Vec<MenuRow> {
        use MenuRow as Row;
        let mut rows = Vec::new();
        match self {
            Self::Main => {
                if controller.unfinished().is_some() {
                    rows.push(Row::Continue);
                }
                rows.extend([Row::Play, Row::TwoPlayers, Row::Level, Row::Game]);
                rows.extend([Row::Statistics, Row::Learn, Row::Open]);
                if locale.languages.len() > 1 {
                    rows.push(Row::Language);
                }
                rows.extend([Row::Help, Row::Quit]);
            }
            Self::Games => {
                rows.extend(Rules::NAMED.map(|(_, rules)| Row::NamedGame(rules)));
                rows.push(Row::CustomSize);
            }
            Self::Learn => {
                rows.extend(Course::ALL.iter().copied().map(Row::Course));
                rows.extend([Row::Daily, Row::Puzzles, Row::MissedWins, Row::PuzzleGame]);
            }
            Self::Course(course) => {
                rows.extend(course.lessons().iter().copied().map(Row::Lesson));
                if course == Course::NeverLose {
                    rows.push(Row::Card);
                }
            }
        }
        rows
    }

    /// Where Back leads: the menu above this one, and the row there that opens this one.
    pub fn parent(self) -> Option<(Self, MenuRow)> {
        match self {
            Self::Main => None,
            Self::Games => Some((Self::Main, MenuRow::Game)),
            Self::Learn => Some((Self::Main, MenuRow::Learn)),
            Self::Course(course) => Some((Self::Learn, MenuRow::Course(course))),
        }
    }

    pub fn heading(self, words: Words) -> String {
        match self {
            Self::Main => words.label(Label::Title).into(),
            Self::Games => words.label(Label::WhichGame).into(),
            Self::Learn => words.label(Label::Learn).into(),
            Self::Course(course) => words.course_name(course),
        }
    }
}

impl MenuRow {
    pub fn name(self, controller: &Controller, words: Words) -> String {
        let label = |label| words.label(label).to_owned();
        match self {
            Self::Continue => match controller.unfinished() {
                Some(game) => {
                    words.name_and_value(&label(Label::Continue), &words.game_name(game.rules()))
                }
                None => label(Label::Continue),
            },
            Self::Play => label(Label::Play),
            Self::TwoPlayers => label(Label::TwoPlayers),
            Self::Level => label(Label::Level),
            Self::Game | Self::PuzzleGame => label(Label::Game),
            Self::Statistics => label(Label::Statistics),
            Self::Learn => label(Label::Learn),
            Self::Open => label(Label::Open),
            Self::Language => label(Label::Language),
            Self::Help => label(Label::Help),
            Self::Quit => label(Label::Quit),
            Self::NamedGame(rules) => words.game_name(rules),
            Self::CustomSize => label(Label::CustomSize),
            Self::Course(course) => words.course_name(course),
            Self::Daily => label(Label::DailyPuzzle),
            Self::Puzzles => label(Label::Puzzles),
            Self::MissedWins => label(Label::MissedWins),
            Self::Lesson(lesson) => words.lesson_name(lesson).into(),
            Self::Card => label(Label::Card),
        }
    }

    /// The present value, for a row that changes a setting.
    pub fn value(self, settings: Settings, words: Words) -> Option<String> {
        match self {
            Self::Level => Some(words.level_name(settings.level).into()),
            Self::Game | Self::PuzzleGame => Some(words.game_name(settings.rules)),
            Self::Language => Some(words.label(Label::OwnLanguage).into()),
            _ => None,
        }
    }
}
