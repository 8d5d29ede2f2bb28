//! A lesson or a puzzle on the screen: the cursor, and the question that is with the engine.

mod card;
mod page;
mod view;

use std::time::Duration;

use ratatui::{buffer::Buffer, layout::Rect};

use super::{Screen, TICK, context::Context, cursor::Cursor, transition::Transition};
use crate::{
    engine::{Cell, Position, Size},
    input::{Command, Direction, KeyHint, Target},
    menu_rows::{MenuKind, MenuRow},
    notation::list,
    session::{
        Action, EngineReply, EngineRequest, Exercise, Feedback, Phase, Practice, Stage, Topic,
    },
    store::Statistics,
    text::Label,
    widgets::{Drawn, Viewport},
};

/// A refutation makes a move once in this many ticks, which is time enough to follow it.
const TICKS_PER_MOVE: u8 = 9;

pub struct PracticeScreen {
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

impl Screen for PracticeScreen {
    fn on_command(&mut self, command: Command, context: &mut Context) -> Transition {
        self.feedback = None;
        let viewport = context.viewport;
        let is_page = viewport.hides_board || !self.practice.has_board();
        let is_open = self.practice.exercise().is_some_and(Exercise::is_open);
        if is_open && !is_page && self.tried().is_none() {
            self.has_read = true;
            self.on_solving_command(command);
        } else if command == Command::Confirm {
            return self.read_on(is_page, context);
        }
        match command {
            Command::Back => return menu_that_opens(&self.practice.topic),
            Command::Move(direction) if is_page => self.scroll_by(direction.sign(), viewport),
            Command::Browse(direction) => {
                if let Some(topic) = self.practice.topic.day_beside(direction.sign() as i64) {
                    return Transition::Practice(topic);
                }
            }
            Command::NewGame if self.practice.can_go_on() => return self.go_on(context),
            _ => {}
        }
        Transition::Stay
    }

    fn on_click(&mut self, target: Target, context: &mut Context) -> Transition {
        match (target, &self.practice.topic) {
            (Target::Cell(cell), _) => {
                self.cursor.cell = cell;
                self.on_command(Command::Confirm, context)
            }
            (Target::Day(date), &Topic::Daily { today, .. }) => {
                Transition::Practice(Topic::Daily { date, today })
            }
            _ => Transition::Stay,
        }
    }

    fn scroll_by(&mut self, lines: isize, viewport: Viewport) {
        self.scroll = viewport.scrolled(self.scroll, lines);
    }

    fn board<'a>(&'a self, _: &'a Context) -> Option<&'a Position> {
        self.practice.has_board().then(|| self.practice.shown())
    }

    fn position_to_move_in<'a>(&'a self, context: &'a Context) -> Option<&'a Position> {
        let is_open = self.practice.exercise()?.is_open();
        (is_open && !context.viewport.hides_board).then(|| self.practice.position())
    }

    fn point_at(&mut self, cell: Cell) {
        self.cursor.cell = cell;
    }

    fn on_typed_move(&mut self, cell: Cell, context: &mut Context) -> Transition {
        // With a wrong move on the board, a click would only take that back.
        self.practice.take_back();
        self.on_click(Target::Cell(cell), context)
    }

    fn text_to_copy(&self, context: &Context) -> Option<String> {
        Some(self.daily_result(context).unwrap_or_else(|| list::write(self.practice.position())))
    }

    fn game<'a>(&'a self, _: &'a Context) -> Option<&'a Position> {
        Some(self.practice.position())
    }

    fn request(&self, _: &Context) -> Option<EngineRequest> {
        self.pending.clone().or_else(|| self.practice.puzzle_request())
    }

    fn on_reply(&mut self, reply: EngineReply, context: &mut Context) -> Transition {
        let is_new_puzzle = matches!(reply, EngineReply::Task(_) | EngineReply::MissedWins(_));
        if let EngineReply::Answer(answer) = &reply {
            self.cursor.cell = answer.cell;
        }
        self.practice.on_reply(reply, &mut context.session);
        if let Some(Exercise { phase: Phase::Replied(_), task, .. }) = self.practice.exercise() {
            self.cursor.keep_in_play(&task.position);
        }
        self.pending = None;
        self.feedback = None;
        self.ticks = 0;
        if is_new_puzzle {
            self.on_new_task();
        }
        Transition::Stay
    }

    fn needs_statistics(&self) -> bool {
        matches!(self.practice.stage, Stage::ReadingHistory)
    }

    /// Begins the search for missed wins.
    fn on_statistics(&mut self, statistics: Statistics, context: &mut Context) {
        let topic = Topic::MissedWins(Some(statistics.past_games()));
        self.practice = Practice::begin(topic, &mut context.session);
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.is_playing_out().then_some(TICK)
    }

    fn on_tick(&mut self, _: &Context) {
        if self.is_playing_out() {
            self.ticks = (self.ticks + 1) % TICKS_PER_MOVE;
            if self.ticks == 0 {
                self.practice.step();
            }
        }
    }

    fn footer(&self, context: &Context, viewport: Viewport) -> Vec<KeyHint> {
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

    fn other_commands(&self) -> Vec<KeyHint> {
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

    fn render(&self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn, context: &Context) {
        if self.practice.has_board() {
            self.render_board(area, buffer, drawn, context);
        } else {
            self.render_page(area, buffer, drawn, context);
        }
    }
}

impl PracticeScreen {
    pub fn open(topic: Topic, context: &mut Context) -> Self {
        let practice = Practice::begin(topic, &mut context.session);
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

    fn on_new_task(&mut self) {
        self.cursor = Cursor::at_start(self.practice.position());
        self.has_read = false;
        self.scroll = 0;
        self.pending = None;
    }

    /// Whether a refutation has moves left to show.
    fn is_playing_out(&self) -> bool {
        self.practice.exercise().is_some_and(Exercise::is_playing_out)
    }

    /// The result to copy, if this is a daily puzzle and has one.
    fn daily_result(&self, context: &Context) -> Option<String> {
        let Topic::Daily { date, today } = self.practice.topic else { return None };
        self.words(context).daily_result(context.session.progress(), date, today)
    }

    /// The move that the engine is judging.
    fn tried(&self) -> Option<Cell> {
        match self.pending {
            Some(EngineRequest::Ruling { cell, .. }) => Some(cell),
            _ => None,
        }
    }

    /// While the player may move. Any use of the cursor clears a wrong move off the board.
    fn on_solving_command(&mut self, command: Command) {
        let Some(exercise) = self.practice.exercise() else { return };
        let position = &exercise.task.position;
        match command {
            // After a wrong move Enter takes it back, and must not play it again.
            Command::Confirm | Command::Undo if exercise.is_wrong() => {}
            Command::Prompt => {}
            Command::Move(direction) => self.cursor.step(direction, position),
            Command::Jump(direction) => self.cursor.jump(direction, position),
            Command::Confirm => self.ask(exercise.ruling_request(self.cursor.cell)),
            Command::Digit(digit) => {
                if let Some(cell) = position.size().numbered(digit) {
                    self.cursor.cell = cell;
                    self.ask(exercise.ruling_request(cell));
                }
            }
            Command::Hint if matches!(exercise.phase, Phase::Answered(_)) => return,
            // The key has been pressed twice before the nudge came.
            Command::Hint if self.pending.is_some() => return self.ask(exercise.answer_request()),
            Command::Hint => return self.ask(exercise.help_request()),
            _ => return,
        }
        self.practice.take_back();
    }

    fn ask(&mut self, request: Result<EngineRequest, Feedback>) {
        match request {
            Ok(request) => self.pending = Some(request),
            Err(refusal) => self.feedback = Some(refusal),
        }
    }

    /// What Enter does where there is no move to make.
    fn read_on(&mut self, is_page: bool, context: &mut Context) -> Transition {
        let viewport = context.viewport;
        let phase = self.practice.exercise().map(|exercise| &exercise.phase);
        if is_page && self.scroll < viewport.scroll_limit {
            // The rest of a page is shown before it is left.
            self.scroll_by(viewport.page, viewport);
        } else if viewport.hides_board {
            self.has_read = true;
        } else if matches!(phase, Some(Phase::Right { .. })) {
            self.practice.step();
            self.cursor.keep_in_play(self.practice.position());
        } else if self.practice.is_over() {
            return self.go_on(context);
        }
        Transition::Stay
    }

    /// To the next position, lesson or puzzle. After the last it goes to a menu or, if the course
    /// is passed, to a game.
    fn go_on(&mut self, context: &mut Context) -> Transition {
        if self.practice.go_on(&mut context.session) {
            self.on_new_task();
            return Transition::Stay;
        }
        match self.practice.topic {
            Topic::Passed(course) => {
                context.session.apply(Action::SelectGameOf(course));
                Transition::PlayChosen
            }
            Topic::Lesson(lesson) => Transition::Menu(MenuKind::Course(lesson.course())),
            Topic::Card(course, _) => Transition::Menu(MenuKind::Course(course)),
            _ => menu_that_opens(&self.practice.topic),
        }
    }
}

fn hints_while_solving(practice: &Practice, exercise: &Exercise) -> Vec<KeyHint> {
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

fn menu_that_opens(topic: &Topic) -> Transition {
    let (menu, row) = match *topic {
        Topic::Lesson(lesson) => (MenuKind::Course(lesson.course()), MenuRow::Lesson(lesson)),
        Topic::Card(course, _) => (MenuKind::Course(course), MenuRow::Card(course)),
        Topic::Passed(course) => (MenuKind::Learn, MenuRow::Course(course)),
        Topic::Puzzle { rules, .. } => (MenuKind::Puzzles, MenuRow::PuzzlesIn(rules)),
        Topic::Daily { .. } => (MenuKind::Main, MenuRow::Daily),
        Topic::MissedWins(_) | Topic::Queue(_) => (MenuKind::Learn, MenuRow::MissedWins),
    };
    Transition::MenuAt(menu, row)
}
