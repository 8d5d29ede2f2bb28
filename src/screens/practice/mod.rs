//! A lesson or a puzzle on the screen: the cursor, and the question that is with the engine.

mod card;
mod page;
pub mod view;

use jiff::civil::Date;

use super::{
    choose_first::ChooseFirst,
    context::Context,
    cursor::{Cursor, Input},
    menu::Menu,
};
use crate::{
    app::{Effect, Screen, screen::PAGE_LINES},
    engine::{Cell, Size},
    input::{Direction, keymap::Command},
    menu_rows::{MenuKind, MenuRow},
    session::{
        Action, EngineReply, EngineRequest, Exercise, Feedback, Phase, Practice, Stage, Topic,
    },
    store::Statistics,
    text::{self, Label},
    widgets::Viewport,
};

/// A refutation makes a move once in this many ticks, which is time enough to follow it.
const TICKS_PER_MOVE: u8 = 9;

pub struct PracticeView {
    pub practice: Practice,
    pub cursor: Cursor,
    pub feedback: Option<Feedback>,
    /// In a small window, a position's words have a page of their own until they have been read.
    pub has_read: bool,
    /// How far a page is scrolled.
    pub scroll: usize,
    /// The ruling or the help that the player is waiting for.
    pending: Option<EngineRequest>,
    /// Since the last move of a refutation.
    ticks: u8,
}

impl PracticeView {
    pub fn open(topic: Topic, context: &mut Context) -> Screen {
        if topic == Topic::MissedWins(None) {
            context.effects.push(Effect::ReadStatistics);
        }
        Screen::Practice(Self::new(Practice::begin(topic, &mut context.session)))
    }

    fn new(practice: Practice) -> Self {
        let cursor = Cursor::at_start(practice.position());
        Self {
            practice,
            cursor,
            feedback: None,
            has_read: false,
            scroll: 0,
            pending: None,
            ticks: 0,
        }
    }

    /// Begins the search for missed wins, if that was waiting for the player's games.
    pub fn on_history(&mut self, statistics: &Statistics, context: &mut Context) {
        if matches!(self.practice.stage, Stage::ReadingHistory) {
            let topic = Topic::MissedWins(Some(statistics.past_games()));
            self.practice = Practice::begin(topic, &mut context.session);
        }
    }

    /// Whether a refutation has moves left to show.
    pub fn is_playing_out(&self) -> bool {
        self.practice.exercise().is_some_and(Exercise::is_playing_out)
    }

    /// The result to copy, if this is a daily puzzle and has one.
    pub fn daily_result(&self, context: &Context) -> Option<String> {
        let Topic::Daily { date, today } = self.practice.topic else { return None };
        let words = text::words(context.session.settings().language());
        words.daily_result(context.session.progress(), date, today)
    }

    /// The move that the engine is judging.
    pub fn tried(&self) -> Option<Cell> {
        match self.pending {
            Some(EngineRequest::Ruling { cell, .. }) => Some(cell),
            _ => None,
        }
    }

    pub fn request(&self) -> Option<EngineRequest> {
        self.pending.clone().or_else(|| self.practice.puzzle_request())
    }

    pub fn on_reply(mut self, reply: EngineReply, context: &mut Context) -> Screen {
        let is_new_puzzle = matches!(reply, EngineReply::Task(_) | EngineReply::MissedWins(_));
        if let EngineReply::Answer(answer) = &reply {
            self.cursor.cell = answer.cell;
        }
        self.practice.on_reply(reply, &mut context.session);
        if is_new_puzzle {
            return Screen::Practice(Self::new(self.practice));
        }
        Screen::Practice(Self { pending: None, feedback: None, ticks: 0, ..self })
    }

    pub fn tick(&mut self) {
        if self.is_playing_out() {
            self.ticks = (self.ticks + 1) % TICKS_PER_MOVE;
            if self.ticks == 0 {
                self.practice.step();
            }
        }
    }

    pub fn on_command(mut self, command: Command, context: &mut Context) -> Screen {
        self.feedback = None;
        let is_page = context.viewport.hides_board || !self.practice.has_board();

        if !is_page
            && self.tried().is_none()
            && let Some(exercise) = self.practice.exercise()
            && exercise.is_open()
        {
            self.has_read = true;
            // After a wrong move Enter takes it back, and must not play it again.
            let takes_back = matches!(command, Command::Confirm | Command::Undo);
            let input = if takes_back && exercise.is_wrong() {
                Input::Handled
            } else {
                self.cursor.on_command(command, &exercise.task.position)
            };
            match input {
                Input::Picked(cell) => self.ask(exercise.ruling_request(cell)),
                Input::Ignored if command == Command::Hint => self.ask_for_help(),
                Input::Handled | Input::Ignored => {}
            }
            // Any use of the cursor clears a wrong move off the board.
            if input != Input::Ignored {
                self.practice.take_back();
                return Screen::Practice(self);
            }
        }

        let practice = &self.practice;
        let phase = practice.exercise().map(|exercise| &exercise.phase);
        match command {
            Command::Back => {
                let (menu, row) = row_that_opens(&practice.topic);
                return Menu::open(menu, row, context);
            }
            Command::Move(direction) if is_page => {
                self.scroll = context.viewport.scrolled(self.scroll, direction.sign());
            }
            Command::Browse(direction) => {
                if let Some(topic) = practice.topic.day_beside(direction.sign() as i64) {
                    return Self::open(topic, context);
                }
            }
            // Enter shows the rest of a page before it leaves it.
            Command::Confirm if is_page && self.scroll < context.viewport.scroll_limit => {
                self.scroll = context.viewport.scrolled(self.scroll, PAGE_LINES);
            }
            Command::Confirm if context.viewport.hides_board => self.has_read = true,
            Command::Confirm if matches!(phase, Some(Phase::Right { .. })) => {
                self.practice.step();
                self.cursor.keep_in_play(self.practice.position());
            }
            Command::Confirm if practice.is_over() => {
                return self.go_on(context);
            }
            Command::NewGame if practice.can_go_on() => {
                return self.go_on(context);
            }
            _ => {}
        }
        Screen::Practice(self)
    }

    fn ask_for_help(&mut self) {
        let Some(exercise) = self.practice.exercise() else { return };
        match (&self.pending, &exercise.phase) {
            (_, Phase::Answered(_)) => {}
            // The key has been pressed twice before the nudge came.
            (Some(_), _) => self.ask(exercise.answer_request()),
            (None, _) => self.ask(exercise.help_request()),
        }
    }

    fn ask(&mut self, request: Result<EngineRequest, Feedback>) {
        match request {
            Ok(request) => self.pending = Some(request),
            Err(refusal) => self.feedback = Some(refusal),
        }
    }

    /// Opens the daily puzzle of `date`, from that of another day.
    pub fn open_day(self, date: Date, context: &mut Context) -> Screen {
        match self.practice.topic {
            Topic::Daily { today, .. } => Self::open(Topic::Daily { date, today }, context),
            _ => Screen::Practice(self),
        }
    }

    /// To the next position, lesson or puzzle. After the last it goes to a menu or,
    /// if the course is passed, to a game.
    fn go_on(mut self, context: &mut Context) -> Screen {
        if self.practice.go_on(&mut context.session) {
            return Screen::Practice(Self::new(self.practice));
        }
        match self.practice.topic {
            Topic::Passed(course) => {
                context.session.apply(Action::SelectGameOf(course));
                ChooseFirst::open(context)
            }
            Topic::Lesson(lesson) => Menu::of_course(lesson.course(), context),
            Topic::Card(course, _) => Menu::of_course(course, context),
            _ => {
                let (menu, row) = row_that_opens(&self.practice.topic);
                Menu::open(menu, row, context)
            }
        }
    }

    pub fn key_hints(&self, context: &Context, viewport: Viewport) -> Vec<(Command, Label)> {
        let practice = &self.practice;
        let mut hints = vec![(Command::Back, Label::DoBack)];
        match practice.exercise() {
            _ if viewport.hides_board => hints.push((Command::Confirm, Label::DoNext)),
            Some(exercise) if exercise.is_open() => {
                hints.extend(hints_while_solving(practice, exercise));
            }
            Some(_) => hints.push((Command::Confirm, Label::DoNext)),
            None if practice.is_over() => hints.push((Command::Confirm, Label::DoNext)),
            None => {}
        }
        if self.daily_result(context).is_some() {
            hints.push((Command::Copy, Label::DoCopy));
        }
        if matches!(practice.topic, Topic::Daily { .. }) {
            hints
                .insert(2.min(hints.len()), (Command::Browse(Direction::Left), Label::DoDayBefore));
        }
        if viewport.scroll_limit > 0 {
            hints.push((Command::Scroll(Direction::Down), Label::DoScroll));
        }
        hints
    }

    /// What works here beside [`Self::key_hints`].
    pub fn other_commands(&self) -> Vec<(Command, Label)> {
        let practice = &self.practice;
        let mut commands = Vec::new();
        if practice.exercise().is_some_and(Exercise::is_wrong) {
            commands.push((Command::Undo, take_back_label(practice)));
        }
        if practice.can_go_on() {
            commands.push((Command::NewGame, Label::DoNext));
        }
        commands
    }
}

fn hints_while_solving(practice: &Practice, exercise: &Exercise) -> Vec<(Command, Label)> {
    let mut hints = Vec::new();
    if exercise.is_wrong() {
        hints.push((Command::Confirm, take_back_label(practice)));
    }
    if !practice.topic.is_exam() {
        hints.push((Command::Hint, Label::DoHint));
    }
    // A day has one puzzle, so to skip it would only leave it.
    if practice.can_go_on() && !matches!(practice.topic, Topic::Daily { .. }) {
        hints.push((Command::NewGame, Label::DoSkip));
    }
    if !exercise.is_wrong() {
        hints.push((Command::Confirm, Label::DoPlace));
    }
    hints.push((Command::Move(Direction::Down), Label::DoMove));
    if practice.shown().size() != Size::CLASSIC {
        hints.push((Command::Prompt, Label::DoType));
    }
    hints
}

fn take_back_label(practice: &Practice) -> Label {
    if practice.topic.is_exam() { Label::DoRestart } else { Label::DoTakeBack }
}

fn row_that_opens(topic: &Topic) -> (MenuKind, MenuRow) {
    match *topic {
        Topic::Lesson(lesson) => (MenuKind::Course(lesson.course()), MenuRow::Lesson(lesson)),
        Topic::Card(course, _) => (MenuKind::Course(course), MenuRow::Card(course)),
        Topic::Passed(course) => (MenuKind::Learn, MenuRow::Course(course)),
        Topic::Puzzle { rules, .. } => (MenuKind::Puzzles, MenuRow::PuzzlesIn(rules)),
        Topic::Daily { .. } => (MenuKind::Main, MenuRow::Daily),
        Topic::MissedWins(_) | Topic::Queue(_) => (MenuKind::Learn, MenuRow::MissedWins),
    }
}
