//! The Menu state: the main menu, and the lists under it.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};
use strum::VariantArray;

use super::{Screen, context::Context, transition::Transition};
use crate::{
    coach::practice::lesson::Course,
    engine::{Ladder, Rules},
    input::{Command, Direction, KeyHint, Target},
    menu_rows::{MenuKind, MenuRow},
    session::{Action, AfterCard, Choice, LevelChoice, Opponent, Topic},
    text::{Label, Message},
    widgets::{Drawn, MenuItem, MenuPage, Viewport},
};

pub struct Menu {
    pub kind: MenuKind,
    /// Never empty.
    pub rows: Vec<MenuRow>,
    pub selected: usize,
}

impl Screen for Menu {
    fn on_command(&mut self, command: Command, context: &mut Context) -> Transition {
        match command {
            Command::Confirm => return self.confirm(context),
            // No row in the list of games has a value, so Left and Right move through it too.
            Command::Move(direction) if direction.is_vertical() || self.kind == MenuKind::Games => {
                self.selected = direction.wrap(self.selected, self.rows.len());
            }
            Command::Move(direction) => self.change_value(direction, context),
            Command::Back => {
                if let Some((parent, row)) = self.kind.parent() {
                    return Transition::MenuAt(parent, row);
                }
            }
            Command::Level if self.kind == MenuKind::Main => context.choose_next_level(),
            _ => {}
        }
        Transition::Stay
    }

    fn on_click(&mut self, target: Target, context: &mut Context) -> Transition {
        let Some((row, command)) = target.in_menu() else { return Transition::Stay };
        self.selected = row.min(self.rows.len() - 1);
        self.on_command(command, context)
    }

    /// The game that the menu, or else its selected row, is about.
    fn rules(&self, context: &Context) -> Rules {
        match (self.kind, self.row()) {
            (MenuKind::Course(course), _) | (_, MenuRow::Course(course)) => course.rules(),
            (_, MenuRow::NamedGame(rules) | MenuRow::PuzzlesIn(rules)) => rules,
            _ => context.session.settings().rules,
        }
    }

    fn footer(&self, _: &Context, _: Viewport) -> Vec<KeyHint> {
        let choose = (Command::Confirm, Label::DoChoose);
        let arrows = (Command::Move(Direction::Down), Label::DoMove);
        match self.kind {
            MenuKind::Main => vec![choose, arrows, (Command::Level, Label::DoLevel)],
            _ => vec![(Command::Back, Label::DoBack), choose, arrows],
        }
    }

    fn render(&self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn, context: &Context) {
        let groups = self.rows.chunk_by(|_, next| !next.starts_group());
        let items = |rows: &[MenuRow]| rows.iter().map(|&row| self.item(row, context)).collect();
        let page = MenuPage {
            heading: &self.kind.heading(self.words(context)),
            groups: groups.map(items).collect(),
            selected: self.selected,
            about: self.about(self.row(), context),
            theme: &context.theme,
        };
        page.render(area, buffer, drawn);
    }
}

impl Menu {
    /// On the selected game or the next lesson, or else on the first row.
    pub fn new(kind: MenuKind, context: &Context) -> Self {
        let rules = context.session.settings().rules;
        let row = match kind {
            MenuKind::Main | MenuKind::Learn => None,
            MenuKind::Games => Some(row_for_game(rules)),
            MenuKind::Puzzles => Some(MenuRow::PuzzlesIn(rules)),
            MenuKind::Course(course) => {
                context.session.progress().next_lesson(course).map(MenuRow::Lesson)
            }
        };
        Self::at(kind, row, context)
    }

    /// With `row` selected, if the menu offers it.
    pub fn at(kind: MenuKind, row: Option<MenuRow>, context: &Context) -> Self {
        let rows = kind.rows(&context.session, context.locale);
        let selected = rows.iter().position(|&offered| Some(offered) == row).unwrap_or(0);
        Self { kind, rows, selected }
    }

    pub fn row(&self) -> MenuRow {
        self.rows[self.selected]
    }

    fn confirm(&self, context: &mut Context) -> Transition {
        match self.row() {
            MenuRow::Continue => Transition::Game(Action::Continue),
            MenuRow::Play => Transition::PlayChosen,
            MenuRow::TwoPlayers => Transition::Game(Action::Start(Opponent::Person)),
            MenuRow::Learn => Transition::Menu(MenuKind::Learn),
            MenuRow::Daily => match context.today {
                Some(today) => Transition::Practice(Topic::daily(today)),
                None => Transition::Stay,
            },
            MenuRow::Game => Transition::Menu(MenuKind::Games),
            MenuRow::Level | MenuRow::Language => {
                self.change_value(Direction::Right, context);
                Transition::Stay
            }
            MenuRow::YourGames => Transition::YourGames,
            MenuRow::Quit => Transition::Quit,

            MenuRow::NamedGame(rules) => {
                context.session.apply(Action::Choose(Choice::Rules(rules)));
                Transition::MenuAt(MenuKind::Main, MenuRow::Play)
            }
            MenuRow::CustomSize => Transition::SizeEditor,

            MenuRow::Course(course) => Transition::Menu(MenuKind::Course(course)),
            MenuRow::Puzzles => Transition::Menu(MenuKind::Puzzles),
            MenuRow::MissedWins => Transition::Practice(Topic::MissedWins(None)),

            MenuRow::Lesson(lesson) => Transition::Practice(Topic::opening(lesson)),
            MenuRow::Card(course) => Transition::Practice(Topic::Card(course, AfterCard::Menu)),

            MenuRow::PuzzlesIn(rules) => Transition::Practice(Topic::puzzle(rules)),

            // Only plain mode lists these.
            MenuRow::Statistics | MenuRow::Open => Transition::Stay,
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

    fn item(&self, row: MenuRow, context: &Context) -> MenuItem {
        let words = self.words(context);
        let session = &context.session;
        let mut name = row.name(session, words);
        if let MenuRow::NamedGame(rules) = row
            && session.unfinished_for(rules).is_some()
        {
            name += words.label(Label::HasUnfinished);
        }
        MenuItem { name, value: row.value(session, words), note: self.progress(row, context) }
    }

    /// How far the player has got with lessons or puzzles.
    fn progress(&self, row: MenuRow, context: &Context) -> Option<String> {
        let words = self.words(context);
        let session = &context.session;
        let progress = session.progress();
        match row {
            MenuRow::Learn => Some(words.lesson_progress(Course::VARIANTS, progress)),
            MenuRow::Course(course) => Some(words.lesson_progress(&[course], progress)),
            MenuRow::Lesson(lesson) if progress.lessons.contains(&lesson) => {
                Some(words.label(Label::Done).into())
            }
            MenuRow::Daily => Some(words.daily_progress(progress, context.today?)),
            MenuRow::PuzzlesIn(rules) => {
                let solved = progress.solved_in(rules);
                (solved > 0).then(|| words.solved_count(solved))
            }
            _ => None,
        }
    }

    /// The text under the list while `row` is selected.
    fn about(&self, row: MenuRow, context: &Context) -> String {
        let words = self.words(context);
        let session = &context.session;
        let settings = session.settings();
        let progress = session.progress();
        let label = |label| words.label(label).to_owned();
        match row {
            MenuRow::Continue => match session.unfinished() {
                Some(game) => words.message(&Message::Resume {
                    rules: game.rules(),
                    level: game.level(),
                    step: game.step(),
                    moves: game.position().moves().len(),
                }),
                None => String::new(),
            },
            MenuRow::Play => label(Label::PlayAbout),
            MenuRow::TwoPlayers => label(Label::TwoPlayersAbout),
            MenuRow::Learn => label(Label::LearnAbout),
            MenuRow::Daily => match context.today {
                Some(today) => {
                    let about = words.join(&[words.daily_kind(today), label(Label::DailyAbout)]);
                    format!("{about}\n{}", words.week(progress, today, today))
                }
                None => label(Label::DailyAbout),
            },
            MenuRow::Game => {
                words.join(&[words.game_summary(settings.rules), label(Label::GameAbout)])
            }
            MenuRow::Level => match settings.level {
                LevelChoice::Fixed(level) => words.level_summary(level, settings.rules).into(),
                LevelChoice::Auto => {
                    words.message(&Message::AutoAbout(Ladder::of(settings.rules).top()))
                }
            },
            MenuRow::YourGames => label(Label::YourGamesAbout),
            MenuRow::Language => label(Label::LanguageAbout),
            MenuRow::Quit => label(Label::QuitAbout),

            MenuRow::NamedGame(rules) => words.game_summary(rules),
            MenuRow::CustomSize => label(Label::CustomSizeAbout),

            MenuRow::Course(course) => words.course_summary(course).into(),
            MenuRow::Puzzles => label(Label::PuzzlesAbout),
            MenuRow::MissedWins => label(Label::MissedAbout),

            MenuRow::Lesson(lesson) => words.lesson_text(lesson)[0].into(),
            MenuRow::Card(_) => label(Label::CardAbout),

            MenuRow::PuzzlesIn(rules) => {
                let kind = words.puzzle_kind(rules, progress.puzzle_length(rules));
                words.join(&[kind, label(Label::PuzzlesGetLonger)])
            }

            // Only plain mode lists these.
            MenuRow::Statistics | MenuRow::Open => String::new(),
        }
    }
}

fn row_for_game(rules: Rules) -> MenuRow {
    let is_named = Rules::NAMED.iter().any(|&(_, named)| named == rules);
    if is_named { MenuRow::NamedGame(rules) } else { MenuRow::CustomSize }
}
