//! Working through the positions of one lesson, or the one position of a puzzle.

use super::{feedback::Feedback, progress::Achievement, request::EngineRequest, topic::Topic};
use crate::engine::{Cell, Goal, Hint, Position, Random, Reason, Ruling, Task};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The player is to move.
    Asking,
    /// The player is to move, and has been shown this answer.
    Answered(Hint),
    /// The move was wrong. The reply shows why, unless the move ended the game.
    Refuted(Cell, Option<Hint>),
    Solved(Cell, Option<Reason>),
}

/// How the player has done so far, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Performance {
    Clean,
    Slipped,
    SawAnswer,
}

pub struct Exercise {
    /// A lesson has several, and a puzzle one.
    pub tasks: Vec<Task>,
    /// Which of the tasks is being played.
    pub index: usize,
    /// What is left of that task, after the right moves so far and their replies.
    pub task: Task,
    /// The board as it stands, with any wrong move and its refutation on it.
    pub shown: Position,
    pub phase: Phase,
    pub performance: Performance,
    /// Varies Expert's play in the exam.
    seed: u64,
}

impl Exercise {
    /// None if there are no tasks.
    pub(super) fn new(tasks: Vec<Task>, seed: u64) -> Option<Self> {
        let task = tasks.first()?.clone();
        Some(Self {
            tasks,
            index: 0,
            shown: task.position.clone(),
            task,
            phase: Phase::Asking,
            performance: Performance::Clean,
            seed,
        })
    }

    pub fn is_answered(&self) -> bool {
        matches!(self.phase, Phase::Answered(_))
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.phase, Phase::Solved(..))
    }

    pub fn is_refuted(&self) -> bool {
        matches!(self.phase, Phase::Refuted(..))
    }

    /// Whether the last of the tasks is solved.
    pub fn is_finished(&self) -> bool {
        self.is_solved() && !self.has_next_task()
    }

    pub(super) fn has_next_task(&self) -> bool {
        self.index + 1 < self.tasks.len()
    }

    /// The reply that the player now has to answer, if they are part of the way through a task.
    pub fn last_reply(&self) -> Option<Cell> {
        let is_at_start = self.task == self.tasks[self.index];
        if is_at_start { None } else { self.task.position.last_move() }
    }

    /// What to ask the engine when the player tries `cell`.
    pub fn ruling_request(&self, cell: Cell) -> Result<EngineRequest, Feedback> {
        self.task.position.check(cell).map_err(|cause| Feedback::Illegal(cell, cause))?;
        Ok(EngineRequest::Ruling { task: self.task.clone(), cell, seed: self.seed })
    }

    /// What to ask the engine when the player wants to see the answer.
    pub fn answer_request(&self, topic: &Topic) -> Result<EngineRequest, Feedback> {
        if topic.is_exam() {
            return Err(Feedback::NoAnswersInExam);
        }
        Ok(EngineRequest::Answer(self.task.clone()))
    }

    pub(super) fn next_task(&mut self) {
        if self.has_next_task() {
            self.index += 1;
            self.restart_task();
        }
    }

    /// Removes a wrong move and its refutation from the board.
    pub(super) fn take_back(&mut self) {
        if self.is_refuted() {
            self.ask(self.task.clone());
        }
    }

    pub(super) fn show_answer(&mut self, answer: Hint, topic: &Topic) -> Vec<Achievement> {
        self.take_back();
        self.phase = Phase::Answered(answer);
        self.mark_down(Performance::SawAnswer, topic)
    }

    /// Plays out the engine's ruling on `cell`.
    pub(super) fn follow(&mut self, cell: Cell, ruling: Ruling, topic: &Topic) -> Vec<Achievement> {
        match ruling {
            Ruling::Continues(task) => {
                self.ask(task);
                Vec::new()
            }
            Ruling::Wrong(end, reply) => {
                // The exam is a whole game with no mistake, so it restarts, with other replies.
                if topic.is_exam() {
                    self.restart_task();
                    self.seed = Random::from_seed(self.seed).bits();
                }
                self.shown = end;
                self.phase = Phase::Refuted(cell, reply);
                self.mark_down(Performance::Slipped, topic)
            }
            Ruling::Solved(end, reason) => {
                self.shown = end;
                self.phase = Phase::Solved(cell, reason);
                if self.has_next_task() {
                    return Vec::new();
                }
                let mut earned: Vec<_> = self.credit(topic).into_iter().collect();
                earned.extend(self.length_change(1, topic));
                earned
            }
        }
    }

    fn restart_task(&mut self) {
        self.ask(self.tasks[self.index].clone());
    }

    fn ask(&mut self, task: Task) {
        self.shown = task.position.clone();
        self.task = task;
        self.phase = Phase::Asking;
    }

    /// The next puzzle is shortened at the first slip, so that leaving this one cannot avoid that.
    fn mark_down(&mut self, performance: Performance, topic: &Topic) -> Vec<Achievement> {
        let shorter = self.length_change(-1, topic);
        self.performance = self.performance.max(performance);
        shorter.into_iter().collect()
    }

    /// Makes the next puzzle `step` turns longer than this one. Each puzzle does so only once, and
    /// not if the player chose its length.
    fn length_change(&self, step: i16, topic: &Topic) -> Option<Achievement> {
        if let Topic::Puzzle { rules, turns: None, .. } = *topic
            && let Goal::Win { turns } = self.tasks[0].goal
            && self.performance == Performance::Clean
        {
            return Some(Achievement::Length(rules, turns.saturating_add_signed(step)));
        }
        None
    }

    /// What finishing earns. A puzzle earns nothing once its answer has been shown.
    fn credit(&self, topic: &Topic) -> Option<Achievement> {
        if self.performance == Performance::SawAnswer && topic.lesson().is_none() {
            return None;
        }
        Some(match *topic {
            Topic::Lesson(lesson) => Achievement::Lesson(lesson),
            Topic::Puzzle { rules, .. } => Achievement::Puzzle(rules),
            Topic::Daily(rules, date) => Achievement::Daily(rules, date),
            Topic::MissedWin { .. } => Achievement::Recovered(self.tasks[0].position.clone()),
        })
    }
}
