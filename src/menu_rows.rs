//! The menus that both front ends offer: which rows each has, and what a row is called.

use strum::VariantArray;

use crate::{
    coach::practice::lesson::{Course, Lesson},
    engine::Rules,
    session::Session,
    text::{Label, Locale, Words},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuKind {
    Main,
    Games,
    Learn,
    /// The lessons of one course.
    Course(Course),
    /// The games that puzzles can be set in.
    Puzzles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuRow {
    // In the main menu.
    Continue,
    Play,
    TwoPlayers,
    Learn,
    Daily,
    Game,
    Level,
    YourGames,
    Language,
    Quit,

    // In the list of games.
    NamedGame(Rules),
    CustomSize,

    // In Learn.
    Course(Course),
    Puzzles,
    MissedWins,

    // In a course.
    Lesson(Lesson),
    Card(Course),

    // In Puzzles.
    PuzzlesIn(Rules),

    // In plain mode's main menu, in place of Your games.
    Statistics,
    Open,
}

impl MenuKind {
    /// The rows on offer now, in the order that the full screen shows them.
    pub fn rows(self, session: &Session, locale: Locale) -> Vec<MenuRow> {
        use MenuRow as Row;
        let mut rows = Vec::new();
        match self {
            Self::Main => {
                if session.unfinished().is_some() {
                    rows.push(Row::Continue);
                }
                rows.extend([Row::Play, Row::TwoPlayers, Row::Learn, Row::Daily]);
                rows.extend([Row::Game, Row::Level, Row::YourGames]);
                if locale.languages.len() > 1 {
                    rows.push(Row::Language);
                }
                rows.push(Row::Quit);
            }
            Self::Games => {
                rows.extend(Rules::NAMED.map(|(_, rules)| Row::NamedGame(rules)));
                rows.push(Row::CustomSize);
            }
            Self::Learn => {
                rows.extend(Course::VARIANTS.iter().copied().map(Row::Course));
                rows.extend([Row::Puzzles, Row::MissedWins]);
            }
            Self::Course(course) => {
                // The card comes before any exam.
                let (exam, lessons): (Vec<Lesson>, _) =
                    course.lessons().iter().partition(|&&lesson| lesson == Lesson::Exam);
                rows.extend(lessons.into_iter().map(Row::Lesson));
                rows.push(Row::Card(course));
                rows.extend(exam.into_iter().map(Row::Lesson));
            }
            Self::Puzzles => {
                rows.extend(Rules::NAMED.map(|(_, rules)| Row::PuzzlesIn(rules)));
                // A board of a custom size is offered while it is the selected game.
                let selected = Row::PuzzlesIn(session.settings().rules);
                if !rows.contains(&selected) {
                    rows.push(selected);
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
            Self::Puzzles => Some((Self::Learn, MenuRow::Puzzles)),
        }
    }

    pub fn heading(self, words: Words) -> String {
        match self {
            Self::Main => words.label(Label::Title).into(),
            Self::Games => words.label(Label::WhichGame).into(),
            Self::Learn => words.label(Label::Learn).into(),
            Self::Course(course) => words.course_name(course),
            Self::Puzzles => words.label(Label::WhichPuzzles).into(),
        }
    }
}

impl MenuRow {
    pub fn name(self, session: &Session, words: Words) -> String {
        let label = |label| words.label(label).to_owned();
        match self {
            Self::Continue => match session.unfinished() {
                Some(game) => {
                    words.name_and_value(&label(Label::Continue), &words.game_name(game.rules()))
                }
                None => label(Label::Continue),
            },
            Self::Play => label(Label::Play),
            Self::TwoPlayers => label(Label::TwoPlayers),
            Self::Level => label(Label::Level),
            Self::Game => label(Label::Game),
            Self::Statistics => label(Label::Statistics),
            Self::Learn => label(Label::Learn),
            Self::Open => label(Label::Open),
            Self::Language => label(Label::Language),
            Self::YourGames => label(Label::YourGames),
            Self::Quit => label(Label::Quit),
            Self::NamedGame(rules) | Self::PuzzlesIn(rules) => words.game_name(rules),
            Self::CustomSize => label(Label::CustomSize),
            Self::Course(course) => words.course_name(course),
            Self::Daily => label(Label::DailyPuzzle),
            Self::Puzzles => label(Label::Puzzles),
            Self::MissedWins => label(Label::MissedWins),
            Self::Lesson(lesson) => words.lesson_name(lesson).into(),
            Self::Card(_) => label(Label::Card),
        }
    }

    /// Whether the full screen leaves a gap above this row.
    pub fn starts_group(self) -> bool {
        matches!(
            self,
            Self::Game | Self::YourGames | Self::CustomSize | Self::Puzzles | Self::Card(_)
        )
    }

    /// The present value, for a row that changes a setting.
    pub fn value(self, session: &Session, words: Words) -> Option<String> {
        let settings = session.settings();
        match self {
            Self::Level => Some(words.choice_name(settings.level, session.step(settings.rules))),
            Self::Game => Some(words.game_name(settings.rules)),
            Self::Language => Some(words.label(Label::OwnLanguage).into()),
            _ => None,
        }
    }
}
