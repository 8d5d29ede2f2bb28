//! Where puzzles come from and how far the player has got, which each language must be able to say.

use jiff::civil::{Date, Weekday};

use super::{Label, Sentence, Wording};
use crate::{
    controller::{DailyEnd, DayState, Practice, Progress, Queue, Stage, Topic, monday_of},
    engine::{Course, Daily, Goal, Lesson, Level, Miss, Puzzle, Rules, Size, Task},
};

pub trait ProgressWording {
    fn days_running(&self, days: u32) -> String;
    /// The same for the end of a menu's row, such as "4 days".
    fn longest_streak(&self, days: u32) -> String;
    fn days(&self, days: u32) -> String;
    /// Three letters at most.
    fn weekday(&self, weekday: Weekday) -> &'static str;
    fn week_of(&self, monday: Date) -> String;
    /// "Solved in 2 tries."
    fn tries(&self, tries: u32) -> String;
    fn solved_count(&self, solved: u64) -> String;
    /// "Gomoku: win in 3."
    fn puzzle_kind(&self, rules: Rules, turns: u16) -> String;
    /// All that a newcomer needs to solve a puzzle, in one sentence.
    fn one_line_rule(&self, rules: Rules) -> String;
    /// The lengths of puzzle that a game has, from 1.
    fn available_lengths(&self, rules: Rules, longest: u16) -> String;
    /// `rules` has no new puzzles, and `richer` has many.
    fn ran_out(&self, rules: Rules, richer: Rules) -> Vec<Sentence>;
    /// Which game a win was missed in, and by which move.
    fn missed_in(&self, miss: Miss, size: Size) -> Vec<Sentence>;
    /// How many more wait in the queue, or at least how many.
    fn left_in_queue(&self, left: usize, is_partial: bool) -> String;
    fn passed(&self, course: Course) -> String;
    /// "Play Gomoku against Medium."
    fn game_offer(&self, rules: Rules, level: Level) -> String;
    /// The lesson is on the mistake that lost the game.
    fn lesson_offer(&self, lesson: Lesson) -> String;
    fn best_result(&self, level: Level, has_won: bool) -> String;
    /// A daily puzzle was asked for before its day.
    fn too_early(&self, date: Date, today: Date) -> String;
}

impl dyn Wording {
    /// What stands beside a puzzle.
    pub(super) fn about_puzzle(&self, topic: &Topic, task: &Task) -> Vec<Sentence> {
        let Task { position, goal } = task;
        let mut sentences = match topic {
            Topic::Queue(queue) => self.about_queue(queue, position.size()),
            _ => vec![self.one_line_rule(position.rules()).into()],
        };
        sentences.push(self.your_side(position.to_move()).into());
        if matches!(goal, Goal::Win { turns: 2.. }) {
            sentences.push(self.label(Label::PuzzleCounting).into());
        }
        sentences
    }

    fn about_queue(&self, queue: &Queue, size: Size) -> Vec<Sentence> {
        let mut sentences = match queue.waiting.first() {
            Some(&(_, Some(miss))) => self.missed_in(miss, size),
            _ => vec![self.label(Label::PuzzleIsBack).into()],
        };
        let left = queue.waiting.len().saturating_sub(1);
        sentences.push(self.left_in_queue(left, queue.is_partial).into());
        sentences
    }

    /// What is said where there is no exercise, or none yet.
    pub(super) fn in_place_of_puzzle(&self, practice: &Practice) -> Vec<Sentence> {
        let label = match (&practice.topic, &practice.stage) {
            (Topic::Passed(_), _) => Label::ReadyForAGame,
            (&Topic::Puzzle { rules, .. }, Stage::Reading) => {
                return self.ran_out(rules, Puzzle::richer_game(rules));
            }
            (Topic::Queue(queue), _) if queue.has_unsolved || queue.is_partial => {
                Label::QueueRoundOver
            }
            (Topic::Queue(_), _) => Label::QueueEmpty,
            (Topic::MissedWins(_), _) => Label::Loading,
            _ => Label::MakingPuzzle,
        };
        vec![self.label(label).into()]
    }

    /// What the player is invited to do next, at the end of a course or of a game's puzzles.
    pub fn offer(&self, practice: &Practice) -> Option<String> {
        match (&practice.topic, &practice.stage) {
            (&Topic::Passed(course), _) => Some(self.game_offer(course.rules(), course.level())),
            (&Topic::Puzzle { rules, .. }, Stage::Reading) => {
                let game = self.game_name(Puzzle::richer_game(rules));
                Some(self.name_and_value(self.label(Label::Puzzles), &game))
            }
            _ => None,
        }
    }

    /// How many of the lessons in `courses` are finished.
    pub fn lesson_progress(&self, courses: &[Course], progress: &Progress) -> String {
        let finished: usize = courses.iter().map(|&course| progress.finished_in(course)).sum();
        let all: usize = courses.iter().map(|course| course.lessons().len()).sum();
        if finished == all { self.label(Label::Done).into() } else { self.n_of_m(finished, all) }
    }

    /// Whether today's puzzle is solved, and the days running.
    pub fn daily_progress(&self, progress: &Progress, today: Date) -> String {
        let days = progress.days_running(today);
        match progress.daily(today).end {
            Some(DailyEnd::Solved) => format!("{} ({})", self.days(days), self.label(Label::Done)),
            Some(DailyEnd::AnswerShown) => self.label(Label::AnswerSeen).into(),
            None if days > 0 => self.days(days),
            None => self.label(Label::New).into(),
        }
    }

    pub fn streak(&self, progress: &Progress, today: Date) -> String {
        self.days_running(progress.days_running(today))
    }

    pub fn streak_and_longest(&self, progress: &Progress, today: Date) -> String {
        self.join(&[self.streak(progress, today), self.longest_streak(progress.longest_streak())])
    }

    pub fn daily_kind(&self, date: Date) -> String {
        let Daily { rules, turns, .. } = Daily::on(date);
        self.puzzle_kind(rules, turns)
    }

    /// The name of the week that holds `date`.
    pub fn week_name(&self, date: Date, today: Date) -> String {
        if monday_of(date) == monday_of(today) {
            return self.label(Label::ThisWeek).into();
        }
        self.week_of(monday_of(date))
    }

    /// The solved days in the week of `date`.
    pub fn week(&self, progress: &Progress, date: Date, today: Date) -> Sentence {
        let mut solved = Vec::new();
        for (day, state) in progress.week(date, today) {
            if state == DayState::Solved {
                solved.push(self.weekday(day.weekday()));
            }
        }
        let name = self.week_name(date, today);
        if solved.is_empty() {
            return self.value_sentence(&name, self.label(Label::NoneSolved));
        }
        let days = format!("{} {}", self.label(Label::DaysSolved), solved.join(" "));
        self.value_sentence(&name, &days)
    }

    /// The result of the puzzle of `date`, to send to a friend. It gives nothing away. None until
    /// there is a result.
    pub fn daily_result(&self, progress: &Progress, date: Date, today: Date) -> Option<String> {
        let record = progress.daily(date);
        let result = match record.end? {
            DailyEnd::Solved => self.tries(record.wrong_moves.saturating_add(1)),
            DailyEnd::AnswerShown => self.label(Label::AnswerWasShown).into(),
        };
        let details = self.join(&[self.daily_kind(date), result, self.streak(progress, today)]);
        Some(format!("sanziqi {date} {details}"))
    }
}
