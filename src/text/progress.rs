//! Where puzzles come from and how far the player has got.

use jiff::civil::{Date, Weekday};

use super::{Label, Sentence, Words, pluralize};
use crate::{
    coach::practice::{
        Goal, Task,
        daily::Daily,
        lesson::{Course, Lesson},
        missed::Miss,
        puzzle::Puzzle,
    },
    engine::{Kind, Level, Rules, Size},
    session::{DailyEnd, DayState, Practice, Progress, Queue, Stage, Topic, monday_of},
};

impl Words {
    fn days_running(&self, days: u32) -> String {
        let days = self.days(days);
        say!(self, "{days} running.", "已{days}。")
    }

    fn longest_streak(&self, days: u32) -> String {
        let days = self.days(days);
        say!(self, "Longest: {days}.", "最长{days}。")
    }

    /// The length of a streak, such as "4 days".
    fn days(&self, days: u32) -> String {
        self.pick(pluralize(days.into(), "day"), format!("连续 {days} 天"))
    }

    /// Three letters at most.
    pub fn weekday(&self, weekday: Weekday) -> &'static str {
        let names = self.pick(
            ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"],
            ["一", "二", "三", "四", "五", "六", "日"],
        );
        names[weekday.to_monday_zero_offset() as usize]
    }

    fn week_of(&self, monday: Date) -> String {
        say!(self, "Week of {monday}", "{monday} 那一周")
    }

    pub(super) fn tries(&self, tries: u32) -> String {
        match tries {
            1 => say!(self, "Solved in 1 try.", "一次就解出来了。"),
            _ => say!(self, "Solved in {tries} tries.", "试了 {tries} 次，做对了。"),
        }
    }

    pub fn solved_count(&self, solved: u64) -> String {
        say!(self, "{solved} solved", "已解 {solved} 题")
    }

    /// "Gomoku: win in 3."
    pub fn puzzle_kind(&self, rules: Rules, turns: u16) -> String {
        let game = self.game_name(rules);
        let win = self.win_in(turns);
        say!(self, "{game}: {win}.", "{game}：{win}。")
    }

    /// All that a newcomer needs to solve a puzzle, in one sentence.
    pub fn one_line_rule(&self, rules: Rules) -> String {
        match rules.kind() {
            Kind::Vanishing => say!(
                self,
                "Three in a row wins, but your fourth mark removes your oldest.",
                "连成三子就赢，但落下第四子时，最早的一子会消失。"
            ),
            Kind::Ultimate => say!(
                self,
                "Win three small boards in a row: the cell you play picks your rival's next board.",
                "三个小棋盘连线就赢；你下在哪一格，对手就去对应的那块棋盘。"
            ),
            _ => self.game_summary(rules),
        }
    }

    /// The lengths of puzzle that a game has, from 1.
    pub fn available_lengths(&self, rules: Rules, longest: u16) -> String {
        match longest {
            1 => say!(self, "{rules} has puzzles of 1 move only", "{rules} 只有 1 步的题"),
            _ => say!(
                self,
                "{rules} has puzzles of 1 to {longest} moves",
                "{rules} 只有 1 到 {longest} 步的题"
            ),
        }
    }

    /// `rules` has no new puzzles, and `richer` has many.
    pub fn ran_out(&self, rules: Rules, richer: Rules) -> Vec<Sentence> {
        let game = self.game_name(rules);
        let richer = self.game_name(richer);
        let sentences = [
            say!(self, "You have run out of new puzzles in {game}!", "{game}的新题都被你做完了！"),
            say!(self, "Next time the old ones start again.", "下次会从头再出。"),
            say!(self, "{richer} has many more.", "{richer}还有好多题。"),
        ];
        sentences.map(Sentence::from).into()
    }

    /// Which game a win was missed in, and by which move.
    pub fn missed_in(&self, miss: Miss, task: &Task) -> Vec<Sentence> {
        let Miss { date, opponent, played } = miss;
        let game = match opponent.map(|strength| self.strength_name(strength)) {
            Some(level) => say!(
                self,
                "From your game against {level} on {date}.",
                "出自你{date}对电脑（{level}）的那一局。"
            ),
            None => {
                say!(self, "From your game for two players on {date}.", "出自{date}的双人对战。")
            }
        };
        let cell = if task.position.size() == Size::CLASSIC {
            self.place_name(played)
        } else {
            &played.to_string()
        };
        let miss = match task.goal {
            Goal::Win { .. } => say!(
                self,
                "You played {cell}, and missed this win.",
                "当时下在{cell}，错过了这个胜机。"
            ),
            _ => say!(self, "You played {cell}, which loses.", "当时下在{cell}，那样会输。"),
        };
        vec![game.into(), miss.into()]
    }

    /// How many more wait in the queue, or at least how many.
    pub fn left_in_queue(&self, left: usize, is_partial: bool) -> String {
        match (left, is_partial) {
            (0, false) => say!(self, "This is the last one left.", "这是最后一题。"),
            (_, false) => say!(self, "{left} more after this one.", "后面还有 {left} 题。"),
            (_, true) => say!(self, "{left} more in this round.", "这一轮还有 {left} 题。"),
        }
    }

    pub fn passed(&self, course: Course) -> String {
        let course = self.course_name(course);
        say!(self, "You passed {course}!", "恭喜！你学完了「{course}」！")
    }

    pub fn game_offer(&self, rules: Rules, level: Level) -> String {
        let game = self.game_name(rules);
        let level = self.level_name(level);
        say!(self, "Play {game} against {level}", "来一局{game}，挑战{level}难度")
    }

    /// The lesson is on the mistake that lost the game.
    pub fn lesson_offer(&self, lesson: Lesson) -> String {
        let lesson = self.lesson_name(lesson);
        say!(self, "There is a lesson that can help: {lesson}.", "这一课能帮到你：「{lesson}」。")
    }

    pub fn best_result(&self, level: Level, has_won: bool) -> String {
        let verb = if has_won { self.pick("beat", "战胜") } else { self.pick("held", "战平") };
        let level = self.level_name(level);
        say!(self, "{verb} {level}", "{verb}{level}难度")
    }

    /// A daily puzzle was asked for before its day.
    pub fn too_early(&self, date: Date, today: Date) -> String {
        say!(
            self,
            "the puzzle of {date} is not out yet: today is {today}",
            "{date} 的题还没出，今天是 {today}"
        )
    }

    /// What stands beside a puzzle.
    pub(super) fn about_puzzle(&self, topic: &Topic, task: &Task) -> Vec<Sentence> {
        let Task { position, goal } = task;
        let mut sentences = match topic {
            Topic::Queue(queue) => self.about_queue(queue),
            _ => vec![self.one_line_rule(position.rules()).into()],
        };
        sentences.push(self.your_side(position.to_move()).into());
        if matches!(goal, Goal::Win { turns: 2.. }) {
            sentences.push(self.label(Label::PuzzleCounting).into());
        }
        sentences
    }

    fn about_queue(&self, queue: &Queue) -> Vec<Sentence> {
        let mut sentences = match queue.waiting.first() {
            Some((task, Some(miss))) => self.missed_in(*miss, task),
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
