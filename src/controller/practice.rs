//! The rules of a lesson or a puzzle, once for every front end.

use jiff::civil::Date;

use super::{
    action::Feedback,
    progress::{Achievement, Progress},
    request::{EngineReply, EngineRequest},
};
use crate::engine::{
    Cell, Goal, Hint, Lesson, PastGame, Position, Puzzle, Random, Reason, Rules, Ruling, Task,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    Lesson(Lesson),
    /// Without `turns`, it has the length that the player has reached.
    Puzzle {
        rules: Rules,
        turns: Option<u16>,
        seed: Option<u64>,
    },
    Daily(Rules, Date),
    /// From these games, less the positions that have been shown in this sitting. The games are
    /// none until the history has been read.
    MissedWin {
        games: Option<Vec<PastGame>>,
        shown: Vec<Position>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PracticeAction {
    Try(Cell),
    /// Removes a wrong move and its refutation from the board.
    TakeBack,
    ShowAnswer,
    /// Goes on to the next position, lesson or puzzle.
    Next,
    Reply(EngineReply),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The engine is looking for a puzzle.
    Making,
    NoneFound,
    Asking,
    FindingAnswer,
    Answered(Hint),
    Judging(Cell),
    /// With the reply, unless the move ended the game.
    Refuted(Cell, Option<Hint>),
    Solved(Cell, Option<Reason>),
}

/// How the player has done so far, from the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Performance {
    Clean,
    Slipped,
    SawAnswer,
}

pub struct Practice {
    pub topic: Topic,
    /// A lesson has several, and a puzzle one. `index` is the one that is being played.
    pub tasks: Vec<Task>,
    pub index: usize,
    /// What is left of it.
    pub task: Task,
    /// The board as it stands, with any wrong move on it.
    pub shown: Position,
    pub phase: Phase,
    pub performance: Performance,
    seed: u64,
}

impl Topic {
    pub fn puzzle(rules: Rules) -> Self {
        Self::Puzzle { rules, turns: None, seed: None }
    }

    pub fn missed_win(games: Option<Vec<PastGame>>) -> Self {
        Self::MissedWin { games, shown: Vec::new() }
    }
}

impl Practice {
    pub(super) fn begin(topic: Topic, progress: &Progress, random: &mut Random) -> Self {
        let fresh = random.bits();
        let (rules, turns, seed) = match topic {
            Topic::Lesson(lesson) => (lesson.course().rules(), 0, fresh),
            Topic::Puzzle { rules, turns, seed } => {
                (rules, turns.unwrap_or(progress.puzzle_length(rules)), seed.unwrap_or(fresh))
            }
            Topic::Daily(rules, date) => {
                let seed = date.year() as u64 * 1_000 + date.day_of_year() as u64;
                // Two or three moves: enough to need a thought, and open to a beginner.
                (rules, (2 + seed as u16 % 2).min(*Puzzle::lengths(rules).end()), seed)
            }
            Topic::MissedWin { .. } => (Rules::CLASSIC, 0, fresh),
        };
        let tasks =
            if let Topic::Lesson(lesson) = topic { lesson.tasks(random) } else { Vec::new() };
        let shown = Position::new(rules);
        let task = Task { position: shown.clone(), goal: Goal::Win { turns } };
        let mut practice = Self {
            topic,
            tasks,
            index: 0,
            task,
            shown,
            phase: Phase::Making,
            performance: Performance::Clean,
            seed,
        };
        practice.restart();
        practice
    }

    pub fn lesson(&self) -> Option<Lesson> {
        if let Topic::Lesson(lesson) = self.topic { Some(lesson) } else { None }
    }

    pub fn is_exam(&self) -> bool {
        self.lesson() == Some(Lesson::Exam)
    }

    /// Whether the player may make a move. One that follows a wrong move takes that back.
    pub fn takes_moves(&self) -> bool {
        use Phase::*;
        matches!(self.phase, Asking | FindingAnswer | Answered(_) | Refuted(..))
    }

    /// Whether the last of its positions is solved.
    pub fn is_finished(&self) -> bool {
        matches!(self.phase, Phase::Solved(..)) && self.index + 1 == self.tasks.len()
    }

    /// The reply that the player now has to answer, if they are part of the way through.
    pub fn last_reply(&self) -> Option<Cell> {
        self.task.position.last_move().filter(|_| self.tasks.get(self.index) != Some(&self.task))
    }

    pub fn engine_request(&self, progress: &Progress) -> Option<EngineRequest> {
        let (task, seed) = (self.task.clone(), self.seed);
        match (&self.phase, &self.topic, task.goal) {
            (Phase::Making, Topic::MissedWin { games, shown }, _) => {
                Some(EngineRequest::MissedWin {
                    games: games.clone()?,
                    done: [&progress.recovered[..], shown].concat(),
                })
            }
            (Phase::Making, _, Goal::Win { turns }) => {
                Some(EngineRequest::Puzzle { rules: task.position.rules(), turns, seed })
            }
            (Phase::FindingAnswer, ..) => Some(EngineRequest::Answer(task)),
            (&Phase::Judging(cell), ..) => Some(EngineRequest::Ruling { task, cell, seed }),
            _ => None,
        }
    }

    /// What comes after this lesson or puzzle, if anything does.
    pub(super) fn next_topic(&self) -> Option<Topic> {
        match self.topic {
            _ if self.phase == Phase::NoneFound => None,
            Topic::Lesson(lesson) => lesson.next().map(Topic::Lesson),
            Topic::Puzzle { rules, turns, .. } => Some(Topic::Puzzle { rules, turns, seed: None }),
            Topic::Daily(rules, _) => Some(Topic::puzzle(rules)),
            Topic::MissedWin { ref games, ref shown } => {
                let shown = shown.iter().chain(self.tasks.iter().map(|it| &it.position));
                Some(Topic::MissedWin { games: games.clone(), shown: shown.cloned().collect() })
            }
        }
    }

    /// Goes to a lesson's next position. False if there is none.
    pub(super) fn next_task(&mut self) -> bool {
        self.index += 1;
        self.restart();
        self.index < self.tasks.len()
    }

    pub(super) fn try_move(&mut self, cell: Cell) -> Option<Feedback> {
        if !self.takes_moves() {
            return None;
        }
        self.take_back();
        self.shown
            .play(cell)
            .map(|()| self.phase = Phase::Judging(cell))
            .err()
            .map(|cause| Feedback::Illegal(cell, cause))
    }

    pub(super) fn take_back(&mut self) {
        if let Phase::Refuted(..) = self.phase {
            self.ask(self.task.clone());
        }
    }

    pub(super) fn show_answer(&mut self, earned: &mut Vec<Achievement>) -> Option<Feedback> {
        if self.is_exam() {
            return Some(Feedback::NoAnswersInExam);
        } else if self.takes_moves() && !matches!(self.phase, Phase::Answered(_)) {
            self.take_back();
            self.phase = Phase::FindingAnswer;
            self.slip(Performance::SawAnswer, earned);
        }
        None
    }

    pub(super) fn on_reply(&mut self, reply: EngineReply, earned: &mut Vec<Achievement>) {
        match (reply, self.phase.clone()) {
            (EngineReply::Task(task), Phase::Making) => {
                (self.tasks, self.phase) = (Vec::from_iter(task), Phase::NoneFound);
                self.restart();
            }
            (EngineReply::Answer(hint), Phase::FindingAnswer) => {
                self.phase = Phase::Answered(*hint)
            }
            (EngineReply::Ruling(ruling), Phase::Judging(cell)) => {
                self.follow(*ruling, cell, earned)
            }
            _ => {}
        }
    }

    fn follow(&mut self, ruling: Ruling, cell: Cell, earned: &mut Vec<Achievement>) {
        match ruling {
            Ruling::Continues(task) => self.ask(task),
            Ruling::Wrong(end, reply) => {
                // The exam is a whole game with no mistake, so it starts again, and goes another way.
                if self.is_exam() {
                    self.restart();
                    self.seed = Random::from_seed(self.seed).bits();
                }
                (self.shown, self.phase) = (end, Phase::Refuted(cell, reply));
                self.slip(Performance::Slipped, earned);
            }
            Ruling::Solved(end, reason) => {
                (self.shown, self.phase) = (end, Phase::Solved(cell, reason));
                if self.is_finished() {
                    earned.extend(self.achievement());
                    earned.extend(self.new_length(1));
                }
            }
        }
    }

    fn restart(&mut self) {
        if let Some(task) = self.tasks.get(self.index) {
            self.ask(task.clone());
        }
    }

    fn ask(&mut self, task: Task) {
        (self.shown, self.task, self.phase) = (task.position.clone(), task, Phase::Asking);
    }

    /// A puzzle is failed at its first slip, so that leaving it then changes nothing.
    fn slip(&mut self, performance: Performance, earned: &mut Vec<Achievement>) {
        earned.extend(self.new_length(-1));
        self.performance = self.performance.max(performance);
    }

    fn new_length(&self, step: i16) -> Option<Achievement> {
        let (Topic::Puzzle { rules, turns: None, .. }, Goal::Win { turns }) =
            (&self.topic, self.tasks.first()?.goal)
        else {
            return None;
        };
        (self.performance == Performance::Clean)
            .then_some(Achievement::Length(*rules, turns.saturating_add_signed(step)))
    }

    fn achievement(&self) -> Option<Achievement> {
        Some(match self.topic {
            Topic::Lesson(lesson) => Achievement::Lesson(lesson),
            _ if self.performance == Performance::SawAnswer => return None,
            Topic::Puzzle { rules, .. } => Achievement::Puzzle(rules),
            Topic::Daily(rules, date) => Achievement::Daily(rules, date),
            Topic::MissedWin { .. } => Achievement::Recovered(self.tasks.first()?.position.clone()),
        })
    }
}
