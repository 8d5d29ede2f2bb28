//! A lesson or a puzzle on the screen: the cursor. The rest is the controller's.

use super::{Command, Context, Cursor, Direction, Effect, Menu, Screen, cursor::Input};
use crate::{
    controller::{Action, EngineReply, Feedback, Phase, Practice, PracticeAction, Topic},
    engine::{Lesson, Size},
    menu::{MenuKind, MenuRow},
    text::Label,
};

pub struct PracticeView {
    pub cursor: Cursor,
    pub feedback: Option<Feedback>,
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
        let (position, centre) =
            (context.practice_position(), context.practice_position().size().centre());
        let cell = position.legal_moves().into_iter().min_by_key(|cell| cell.distance(centre));
        Self { cursor: Cursor { cell: cell.unwrap_or(centre), prompt: None }, feedback: None }
    }

    pub(super) fn on_reply(mut self, reply: EngineReply, context: &mut Context) -> Screen {
        let is_new = matches!(reply, EngineReply::Task(_));
        if let EngineReply::Answer(hint) = &reply {
            self.cursor.cell = hint.cell;
        }
        self.apply(PracticeAction::Reply(reply), context);
        if is_new {
            self = Self::new(context);
        }
        self.cursor.keep_in_play(context.practice_position());
        Screen::Practice(self)
    }

    pub(super) fn on_command(mut self, command: Command, context: &mut Context) -> Screen {
        let Some(practice) = context.controller.practice() else {
            return Menu::main(context);
        };
        let ((menu, origin), is_over) =
            (origin(practice), matches!(practice.phase, Phase::Solved(..) | Phase::NoneFound));
        let takes_back =
            matches!(practice.phase, Phase::Refuted(..)) && self.cursor.prompt.is_none();
        let input = match command {
            // Enter must not play the wrong move again.
            Command::Confirm | Command::Undo if takes_back => Input::Handled,
            _ if practice.takes_moves() => {
                self.cursor.on_command(command, &practice.task.position, context.locale.charset)
            }
            _ => Input::Ignored,
        };
        self.feedback = None;
        match (input, command) {
            (Input::Picked(cell), _) => self.apply(PracticeAction::Try(cell), context),
            (Input::Handled, _) => self.apply(PracticeAction::TakeBack, context),
            (_, Command::Hint) => self.apply(PracticeAction::ShowAnswer, context),
            (_, Command::Back) => return Menu::open(menu, origin, context),
            (_, Command::Confirm) if !is_over => {}
            (_, Command::Confirm | Command::NewGame) => {
                context.apply(Action::Practice(PracticeAction::Next));
                return match (context.controller.practice(), origin) {
                    (Some(_), _) => Screen::Practice(Self::new(context)),
                    (None, MenuRow::Lesson(Lesson::Exam)) => Screen::Card,
                    (None, MenuRow::Lesson(lesson)) => {
                        Menu::open(MenuKind::Learn, MenuRow::Course(lesson.course()), context)
                    }
                    (None, row) => Menu::open(MenuKind::Learn, row, context),
                };
            }
            _ => {}
        }
        Screen::Practice(self)
    }

    fn apply(&mut self, action: PracticeAction, context: &mut Context) {
        self.feedback = context.apply(Action::Practice(action));
    }

    pub(super) fn key_hints(practice: &Practice) -> Vec<(Command, Label)> {
        let mut hints = vec![(Command::Back, Label::DoBack)];
        match practice.phase {
            Phase::Solved(..) | Phase::NoneFound => {
                return [hints, vec![(Command::Confirm, Label::DoNext)]].concat();
            }
            Phase::Refuted(..) => hints.push((Command::Confirm, Label::DoTakeBack)),
            _ => {}
        }
        hints.extend((!practice.is_exam()).then_some((Command::Hint, Label::DoShow)));
        hints.extend(practice.lesson().is_none().then_some((Command::NewGame, Label::DoSkip)));
        hints.extend(
            (!matches!(practice.phase, Phase::Refuted(..)))
                .then_some((Command::Confirm, Label::DoPlace)),
        );
        hints.push((Command::Move(Direction::Down), Label::DoMove));
        hints.extend(
            (practice.shown.size() != Size::CLASSIC).then_some((Command::Prompt, Label::DoType)),
        );
        hints
    }
}

/// The menu that leads to `practice`, and the row there.
fn origin(practice: &Practice) -> (MenuKind, MenuRow) {
    match practice.topic {
        // A course of one lesson has no menu of its own.
        Topic::Lesson(lesson) if lesson.course().lessons() == [lesson] => {
            (MenuKind::Learn, MenuRow::Course(lesson.course()))
        }
        Topic::Lesson(lesson) => (MenuKind::Course(lesson.course()), MenuRow::Lesson(lesson)),
        Topic::Puzzle { .. } => (MenuKind::Learn, MenuRow::Puzzles),
        Topic::Daily(..) => (MenuKind::Learn, MenuRow::Daily),
        Topic::MissedWin { .. } => (MenuKind::Learn, MenuRow::MissedWins),
    }
}
