//! The words of lessons and puzzles that each language must have, and how they are put together.

use jiff::civil::Date;

use super::{Comment, Label, Message, Sentence, Wording};
use crate::{
    controller::{Exercise, Performance, Phase, Player, Practice, Progress, Stage, Topic},
    engine::{Cell, Course, Goal, Hint, Lesson, Level, Mark, Outlook, Reason, Rules, Tip},
};

pub trait LearnWording {
    fn course_name(&self, course: Course) -> String;
    fn course_summary(&self, course: Course) -> &'static str;
    fn lesson_name(&self, lesson: Lesson) -> &'static str;
    /// The whole lesson, in a few sentences that name no cell. The first one sums it up.
    fn lesson_text(&self, lesson: Lesson) -> &'static [&'static str];
    fn tip(&self, rule: Tip) -> &'static str;
    /// What `mover` is asked to do.
    fn goal(&self, goal: Goal, mover: Mark) -> Vec<Sentence>;
    fn puzzle_goal(&self, turns: u16, mover: Mark) -> String;
    /// Why `cell` falls short of the goal.
    fn failure(&self, cell: Cell, goal: Goal) -> String;
    /// `cell` is right too, but the lesson teaches `taught`.
    fn also_defends(&self, cell: Cell, taught: Cell) -> String;
    fn n_of_m(&self, number: usize, of: usize) -> String;
    fn days_running(&self, days: u32) -> String;
    /// The same for the end of a menu's row, such as "4 days".
    fn days(&self, days: u32) -> String;
    fn solved_count(&self, solved: u64) -> String;
    fn puzzle_offer(&self, rules: Rules, turns: u16) -> String;
    /// The lengths of puzzle that a game has, from 1.
    fn available_lengths(&self, rules: Rules, longest: u16) -> String;
    fn best_result(&self, level: Level, has_won: bool) -> String;
}

impl dyn Wording {
    /// The course or the game, and then the lesson or the kind of puzzle.
    pub fn practice_title(&self, practice: &Practice) -> [String; 2] {
        let game = self.game_name(practice.shown().rules());
        match (&practice.topic, practice.exercise()) {
            (&Topic::Lesson(lesson), exercise) => {
                let place =
                    exercise.map(|exercise| self.n_of_m(exercise.index + 1, exercise.tasks.len()));
                let name =
                    self.name_and_value(self.lesson_name(lesson), &place.unwrap_or_default());
                [self.course_name(lesson.course()), name]
            }
            (Topic::Puzzle { .. }, _) => [game, self.label(Label::Puzzle).into()],
            (Topic::Daily(_, date), _) => {
                [game, self.name_and_value(self.label(Label::DailyPuzzle), &date.to_string())]
            }
            (Topic::MissedWin { .. }, Some(_)) => [game, self.label(Label::MissedWins).into()],
            // Its game is not known yet.
            (Topic::MissedWin { .. }, None) => {
                [String::new(), self.label(Label::MissedWins).into()]
            }
        }
    }

    /// The reply that was just made, if any, and what the player is to do now.
    pub fn question(&self, exercise: &Exercise, topic: &Topic) -> Vec<Sentence> {
        let mover = exercise.task.position.to_move();
        let mut sentences = Vec::new();
        if let Some(cell) = exercise.last_reply() {
            let played = Message::Played(Player::Person(mover.other()), cell);
            sentences.push(self.message(&played).into());
        }
        match exercise.task.goal {
            Goal::Win { turns } if topic.lesson().is_none() => {
                sentences.push(self.puzzle_goal(turns, mover).into());
            }
            goal => sentences.extend(self.goal(goal, mover)),
        }
        sentences
    }

    /// What stands beside the board while the player is simply to move.
    pub fn introduction(&self, practice: &Practice) -> Vec<Sentence> {
        match practice.topic.lesson() {
            Some(lesson) => self.lesson_text(lesson).iter().copied().map(Sentence::from).collect(),
            None => vec![
                self.game_summary(practice.shown().rules()).into(),
                self.label(Label::PuzzleCounting).into(),
                self.label(Label::PuzzleDefence).into(),
            ],
        }
    }

    /// What has just happened. None while the player is simply to move.
    pub fn comment(&self, practice: &Practice, progress: &Progress) -> Option<Comment> {
        let Some(exercise) = practice.exercise() else {
            let why = self.label(why_no_exercise(practice, progress));
            return Some(Comment::without_verdict(vec![why.into()]));
        };
        match &exercise.phase {
            Phase::Asking => None,
            Phase::Answered(answer) => Some(self.hint_without_chances(answer)),
            Phase::Refuted(cell, reply) => {
                Some(self.refutation(*cell, exercise.task.goal, reply.as_ref()))
            }
            Phase::Solved(cell, reason) => {
                let is_lesson = practice.topic.lesson().is_some();
                let praise = self.label(if is_lesson { Label::GoodMove } else { Label::Solved });
                let mut comment = Comment::new(praise, Vec::new());
                comment.reasons.extend(self.why_right(*cell, reason.as_ref(), exercise));
                comment.reasons.extend(self.reward(exercise, &practice.topic, progress));
                Some(comment)
            }
        }
    }

    /// Why `cell` falls short of `goal`, and how it was answered.
    fn refutation(&self, cell: Cell, goal: Goal, reply: Option<&Hint>) -> Comment {
        let mut sentences = Vec::new();
        if let Some(reply) = reply {
            sentences.push(self.reply(reply.cell, reply.reasons.first(), reply.mover));
            sentences.extend(self.follow_up_of(reply));
            if matches!(reply.outlook, Outlook::Win { turns: 2.. }) {
                sentences.extend(self.outlook_unless_obvious(reply));
            }
        }
        Comment::new(self.failure(cell, goal), sentences)
    }

    fn why_right(
        &self,
        cell: Cell,
        reason: Option<&Reason>,
        exercise: &Exercise,
    ) -> Option<Sentence> {
        let task = &exercise.task;
        if task.goal == Goal::Draw {
            return Some(self.message(&Message::HeldToDraw(Level::Expert.into())).into());
        }
        if let Some(taught) = task.card_move_instead_of(cell) {
            return Some(self.also_defends(cell, taught).into());
        }
        reason.map(|reason| self.advice(cell, Some(reason), task.position.to_move()))
    }

    /// What solving has done for the player's progress, where that needs saying.
    fn reward(&self, exercise: &Exercise, topic: &Topic, progress: &Progress) -> Option<Sentence> {
        if topic.lesson().is_some() {
            return exercise.is_finished().then(|| self.label(Label::LessonDone).into());
        }
        if exercise.performance == Performance::SawAnswer {
            return Some(self.label(Label::NotCounted).into());
        }
        match *topic {
            Topic::Daily(_, today) => Some(self.streak(progress, today).into()),
            _ => None,
        }
    }

    /// How many of the lessons in `courses` are finished.
    pub fn lesson_progress(&self, courses: &[Course], progress: &Progress) -> String {
        let finished: usize = courses.iter().map(|&course| progress.finished_in(course)).sum();
        let all: usize = courses.iter().map(|course| course.lessons().len()).sum();
        if finished == all { self.label(Label::Done).into() } else { self.n_of_m(finished, all) }
    }

    /// Whether today's puzzle is solved in this game, and the days running.
    pub fn daily_progress(&self, rules: Rules, progress: &Progress, today: Date) -> String {
        let days = progress.days_running(today);
        if progress.has_solved_daily(rules, today) {
            format!("{} ({})", self.days(days), self.label(Label::Done))
        } else if days > 0 {
            self.days(days)
        } else {
            self.label(Label::New).into()
        }
    }

    pub fn streak(&self, progress: &Progress, today: Date) -> String {
        self.days_running(progress.days_running(today))
    }

    /// The rules in order, each with its number.
    pub fn card(&self) -> impl Iterator<Item = (String, &'static str)> {
        (1..).zip(Tip::ALL).map(|(number, rule)| (format!("{number}. "), self.tip(rule)))
    }
}

fn why_no_exercise(practice: &Practice, progress: &Progress) -> Label {
    let has_given_up = matches!(practice.stage, Stage::NoneFound);
    let Topic::MissedWin { offered, .. } = &practice.topic else {
        return if has_given_up { Label::NoPuzzleFound } else { Label::MakingPuzzle };
    };
    if !has_given_up {
        return Label::Loading;
    }
    let are_all_solved = offered.iter().all(|position| progress.recovered.contains(position));
    if are_all_solved { Label::NoMissedWins } else { Label::NoMoreMissedWins }
}
