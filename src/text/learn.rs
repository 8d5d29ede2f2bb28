//! The words of lessons and puzzles that each language must have, and how they are put together.

use jiff::civil::Date;

use super::{Label, Message, Wording};
use crate::{
    controller::{Performance, Phase, Player, Practice, Progress, Topic},
    engine::{CardRule, Cell, Course, Goal, Lesson, Level, Mark, Outlook, Reason, Rules},
};

pub trait LearnWording {
    fn course_name(&self, course: Course) -> String;
    fn course_summary(&self, course: Course) -> &'static str;
    fn lesson_name(&self, lesson: Lesson) -> &'static str;
    /// The whole lesson, in two or three sentences that name no cell.
    fn lesson_text(&self, lesson: Lesson) -> &'static str;
    fn card_rule(&self, rule: CardRule) -> &'static str;
    /// What `mover` is asked to do.
    fn goal(&self, goal: Goal, mover: Mark) -> String;
    fn puzzle_goal(&self, turns: u16, mover: Mark) -> String;
    /// Why `cell` falls short of the goal.
    fn failure(&self, cell: Cell, goal: Goal) -> String;
    /// `cell` is right too, but the lesson teaches `taught`.
    fn also_holds(&self, cell: Cell, taught: Cell) -> String;
    fn n_of_m(&self, number: usize, of: usize) -> String;
    fn days_running(&self, days: u32) -> String;
    fn puzzle_offer(&self, rules: Rules, turns: u16) -> String;
    /// The lengths of puzzle that a game has, from 1.
    fn lengths_on_offer(&self, rules: Rules, longest: u16) -> String;
    fn best_level(&self, level: Level, has_won: bool) -> String;
}

impl dyn Wording {
    /// The course or the game, and then the lesson or the kind of puzzle.
    pub fn practice_title(&self, practice: &Practice) -> [String; 2] {
        let game = self.game_name(practice.shown.rules());
        match practice.topic {
            Topic::Lesson(lesson) => {
                let place = self.n_of_m(practice.index + 1, practice.tasks.len());
                [self.course_name(lesson.course()), self.pair(self.lesson_name(lesson), &place)]
            }
            Topic::Puzzle { .. } => [game, self.label(Label::Puzzle).into()],
            Topic::Daily(_, date) => {
                [game, self.pair(self.label(Label::DailyPuzzle), &date.to_string())]
            }
            Topic::MissedWin { .. } if practice.tasks.is_empty() => {
                [String::new(), self.label(Label::MissedWins).into()]
            }
            Topic::MissedWin { .. } => [game, self.label(Label::MissedWins).into()],
        }
    }

    /// The reply that was just made, if any, and what the player is to do now.
    pub fn question(&self, practice: &Practice) -> String {
        let mover = practice.task.position.to_move();
        let goal = match (practice.task.goal, practice.lesson()) {
            (Goal::Win { turns }, None) => self.puzzle_goal(turns, mover),
            (goal, _) => self.goal(goal, mover),
        };
        let played = practice
            .last_reply()
            .map(|cell| self.message(&Message::Played(Player::Person(mover.other()), cell)));
        self.join(&Vec::from_iter(played.into_iter().chain([goal])))
    }

    /// What stands beside the board while the player is simply to move.
    pub fn introduction(&self, practice: &Practice) -> String {
        match practice.lesson() {
            Some(lesson) => self.lesson_text(lesson).into(),
            None => self.join(&[
                self.game_summary(practice.shown.rules()),
                self.label(Label::PuzzleHelp).into(),
            ]),
        }
    }

    /// What has just happened. None while the player is simply to move.
    pub fn comment(&self, practice: &Practice, progress: &Progress) -> Option<String> {
        let (goal, mover) = (practice.task.goal, practice.task.position.to_move());
        let label = |label| String::from(self.label(label));
        let mut sentences = Vec::new();
        match (&practice.phase, &practice.topic) {
            (Phase::Asking | Phase::Judging(_) | Phase::FindingAnswer, _) => return None,
            (Phase::Making, Topic::MissedWin { .. }) => sentences.push(label(Label::Loading)),
            (Phase::Making, _) => sentences.push(label(Label::MakingPuzzle)),
            (Phase::NoneFound, Topic::MissedWin { shown, .. })
                if shown.iter().any(|it| !progress.recovered.contains(it)) =>
            {
                sentences.push(label(Label::NoMoreMissedWins))
            }
            (Phase::NoneFound, Topic::MissedWin { .. }) => {
                sentences.push(label(Label::NoMissedWins))
            }
            (Phase::NoneFound, _) => sentences.push(label(Label::NoPuzzleFound)),
            (Phase::Answered(hint), _) => sentences.push(self.hint_without_chances(hint)),
            (Phase::Refuted(cell, reply), _) => {
                sentences.push(self.failure(*cell, goal));
                // Where the fault is to have missed something, the reply's own merits are beside the point.
                let is_miss =
                    matches!(goal, Goal::Win { turns: 1 } | Goal::SendToCentre | Goal::TakeBoard);
                let matters = |reason: &&Reason| {
                    !is_miss
                        || matches!(
                            reason,
                            Reason::Wins(_) | Reason::Blocks(_) | Reason::BlocksFour(..)
                        )
                };
                sentences.extend(
                    reply.iter().map(|it| {
                        self.reply(it.cell, it.reason.as_ref().filter(matters), it.mover)
                    }),
                );
                let win =
                    reply.as_ref().filter(|it| matches!(it.outlook, Outlook::Win { turns: 2.. }));
                sentences.extend(win.and_then(|it| self.outlook_of(it)));
            }
            (Phase::Solved(cell, reason), topic) => {
                sentences.push(label(if practice.lesson().is_some() {
                    Label::GoodMove
                } else {
                    Label::Solved
                }));
                sentences.extend(match goal {
                    Goal::Draw => Some(self.message(&Message::HeldToDraw(Level::Expert))),
                    _ => match practice.task.by_the_card(*cell) {
                        Some(taught) => Some(self.also_holds(*cell, taught)),
                        None => reason.as_ref().map(|it| self.advice(*cell, Some(it), mover)),
                    },
                });
                sentences.extend(match *topic {
                    Topic::Lesson(_) => practice.is_finished().then(|| label(Label::LessonDone)),
                    _ if practice.performance == Performance::SawAnswer => {
                        Some(label(Label::NotCounted))
                    }
                    Topic::Daily(_, today) => Some(self.streak(progress, today)),
                    _ => None,
                });
            }
        }
        Some(self.join(&sentences))
    }

    pub fn course_progress(&self, course: Course, progress: &Progress) -> String {
        match (progress.finished_in(course), course.lessons().len()) {
            (finished, all) if finished == all => self.label(Label::Done).into(),
            (finished, all) => self.n_of_m(finished, all),
        }
    }

    pub fn streak(&self, progress: &Progress, today: Date) -> String {
        self.days_running(progress.days_running(today))
    }

    /// The rules in order, each with its number.
    pub fn card(&self) -> impl Iterator<Item = (String, &'static str)> {
        (1..).zip(CardRule::ALL).map(|(number, rule)| (format!("{number}. "), self.card_rule(rule)))
    }
}
