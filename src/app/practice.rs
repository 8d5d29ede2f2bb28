//! A lesson or a puzzle on the screen: the cursor, and the question that is with the engine.

use super::{
    Command, Context, Cursor, Direction, Effect, Menu, Screen,
    cursor::{self, Input},
};
use crate::{
    controller::{
        Action, EngineReply, EngineRequest, Exercise, Feedback, Practice, PracticeAction, Stage,
        Topic,
    },
    engine::{Cell, Size},
    menu::{MenuKind, MenuRow},
    store::Statistics,
    text::Label,
};

pub struct PracticeView {
    pub cursor: Cursor,
    pub feedback: Option<Feedback>,
    /// The ruling or the answer that the player is waiting for.
    pending: Option<EngineRequest>,
}

impl PracticeView {
    pub(super) fn open(topic: Topic, context: &mut Context) -> Screen {
        if matches!(topic, Topic::MissedWin { games: None, .. }) {
            context.effects.push(Effect::ReadStatistics);
        }
        context.apply(Action::Learn(topic));
        Screen::Practice(Self::new(context))
    }

    /// The cursor starts on the legal cell nearest the centre.
    fn new(context: &Context) -> Self {
        let position = context.practice_position();
        let centre = position.size().centre();
        let cell = cursor::nearest(position.legal_moves(), centre).unwrap_or(centre);
        Self { cursor: Cursor::on(cell), feedback: None, pending: None }
    }

    /// Begins the search for a missed win, if that was waiting for the player's games.
    pub(super) fn on_history(statistics: &Statistics, context: &mut Context) {
        if let Some(Practice { stage: Stage::ReadingHistory, .. }) = context.controller.practice() {
            let games = statistics.past_games();
            context.apply(Action::Learn(Topic::missed_win(Some(games))));
        }
    }

    /// The move that the engine is judging.
    pub fn tried(&self) -> Option<Cell> {
        match self.pending {
            Some(EngineRequest::Ruling { cell, .. }) => Some(cell),
            _ => None,
        }
    }

    /// The exercise, if the player may make a move in it now.
    pub fn open_exercise<'a>(&self, practice: &'a Practice) -> Option<&'a Exercise> {
        let exercise = practice.exercise()?;
        let is_open = self.tried().is_none() && !exercise.is_solved();
        is_open.then_some(exercise)
    }

    pub(super) fn request(&self, practice: &Practice) -> Option<EngineRequest> {
        self.pending.clone().or_else(|| practice.puzzle_request())
    }

    pub(super) fn on_reply(mut self, reply: EngineReply, context: &mut Context) -> Screen {
        let is_new_puzzle = matches!(reply, EngineReply::Task(_));
        if let EngineReply::Answer(answer) = &reply {
            self.cursor.cell = answer.cell;
        }
        context.apply(Action::Practice(PracticeAction::Reply(reply)));
        if is_new_puzzle {
            return Screen::Practice(Self::new(context));
        }
        self.pending = None;
        self.feedback = None;
        self.cursor.keep_in_play(context.practice_position());
        Screen::Practice(self)
    }

    pub(super) fn on_command(mut self, command: Command, context: &mut Context) -> Screen {
        let Some(practice) = context.controller.practice() else { return Menu::main(context) };
        self.feedback = None;

        if let Some(exercise) = self.open_exercise(practice) {
            let input = self.on_cursor_command(command, exercise);
            match input {
                Input::Picked(cell) => self.ask(exercise.ruling_request(cell)),
                Input::Ignored if command == Command::Hint && !exercise.is_answered() => {
                    self.ask(exercise.answer_request(&practice.topic));
                }
                Input::Handled | Input::Ignored => {}
            }
            // Any use of the cursor clears a wrong move off the board.
            if input != Input::Ignored {
                context.apply(Action::Practice(PracticeAction::TakeBack));
                return Screen::Practice(self);
            }
        }

        match command {
            Command::Back => {
                let (menu, row) = row_that_opens(&practice.topic);
                Menu::open(menu, row, context)
            }
            Command::Confirm if practice.is_over() => Self::go_on(practice.topic.clone(), context),
            Command::NewGame if practice.can_go_on() => {
                Self::go_on(practice.topic.clone(), context)
            }
            _ => Screen::Practice(self),
        }
    }

    fn on_cursor_command(&mut self, command: Command, exercise: &Exercise) -> Input {
        // After a wrong move Enter takes it back, and must not play it again.
        let takes_back = matches!(command, Command::Confirm | Command::Undo);
        if takes_back && exercise.is_refuted() {
            return Input::Handled;
        }
        self.cursor.on_command(command, &exercise.task.position)
    }

    fn ask(&mut self, request: Result<EngineRequest, Feedback>) {
        match request {
            Ok(request) => self.pending = Some(request),
            Err(refusal) => self.feedback = Some(refusal),
        }
    }

    /// To the next position, lesson or puzzle after `topic`, or else back to a menu.
    fn go_on(topic: Topic, context: &mut Context) -> Screen {
        context.apply(Action::Practice(PracticeAction::Next));
        if context.controller.practice().is_some() {
            return Screen::Practice(Self::new(context));
        }
        if topic.is_exam() {
            return Screen::Card;
        }
        let (menu, row) = match topic.lesson() {
            // The course is over.
            Some(lesson) => (MenuKind::Learn, MenuRow::Course(lesson.course())),
            None => row_that_opens(&topic),
        };
        Menu::open(menu, row, context)
    }

    pub(super) fn key_hints(practice: &Practice) -> Vec<(Command, Label)> {
        let mut hints = vec![(Command::Back, Label::DoBack)];
        if practice.is_over() {
            hints.push((Command::Confirm, Label::DoNext));
            return hints;
        }
        let is_refuted = practice.exercise().is_some_and(Exercise::is_refuted);
        if is_refuted {
            hints.push((Command::Confirm, Label::DoTakeBack));
        }
        if !practice.topic.is_exam() {
            hints.push((Command::Hint, Label::DoShow));
        }
        if practice.can_go_on() {
            hints.push((Command::NewGame, Label::DoSkip));
        }
        if !is_refuted {
            hints.push((Command::Confirm, Label::DoPlace));
        }
        hints.push((Command::Move(Direction::Down), Label::DoMove));
        if practice.shown().size() != Size::CLASSIC {
            hints.push((Command::Prompt, Label::DoType));
        }
        hints
    }
}

fn row_that_opens(topic: &Topic) -> (MenuKind, MenuRow) {
    match *topic {
        // A course of one lesson has no menu of its own.
        Topic::Lesson(lesson) if lesson.course().lessons().len() == 1 => {
            (MenuKind::Learn, MenuRow::Course(lesson.course()))
        }
        Topic::Lesson(lesson) => (MenuKind::Course(lesson.course()), MenuRow::Lesson(lesson)),
        Topic::Puzzle { rules, .. } => (MenuKind::Puzzles, MenuRow::PuzzlesIn(rules)),
        Topic::Daily(..) => (MenuKind::Main, MenuRow::Daily),
        Topic::MissedWin { .. } => (MenuKind::Learn, MenuRow::MissedWins),
    }
}
