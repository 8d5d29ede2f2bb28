//! Working through the positions of one lesson, or the one position of a puzzle.

use std::collections::BTreeSet;

use super::{feedback::Feedback, request::EngineRequest};
use crate::{
    coach::{
        facts::Explained,
        practice::{
            Goal, Ruling, Task,
            idea::{Idea, Nudge},
            lesson::Lesson,
            tip::Tip,
        },
    },
    engine::{Cell, Position, Random},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    // The player is to move.
    Asking,
    /// In a puzzle, this move was right and has had its reply.
    Replied(Explained),
    Nudged(Nudge),
    Answered(Explained),

    /// In a lesson, the move was right, and stands unanswered until the player goes on to `next`.
    Right {
        played: Explained,
        next: Task,
    },
    /// The move wins, but not in time.
    Slower,
    /// The move was wrong. So many `moves` of those that show why are on the board.
    Refuted {
        moves: Vec<Explained>,
        shown: usize,
    },
    Solved(Explained),
}

/// How the player has done so far, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Performance {
    Clean,
    Nudged,
    Slipped,
    SawAnswer,
}

pub struct Exercise {
    /// None for a puzzle.
    lesson: Option<Lesson>,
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
    /// Whether a nudge has been given for the move that is being asked for.
    is_nudged: bool,
    /// The indices of the tasks in which an answer was shown.
    answered: BTreeSet<usize>,
    /// Varies Expert's play in the exam.
    seed: u64,
}

impl Exercise {
    /// None if there are no tasks.
    pub(super) fn new(lesson: Option<Lesson>, tasks: Vec<Task>, seed: u64) -> Option<Self> {
        let task = tasks.first()?.clone();
        Some(Self {
            lesson,
            tasks,
            index: 0,
            shown: task.position.clone(),
            task,
            phase: Phase::Asking,
            performance: Performance::Clean,
            is_nudged: false,
            answered: BTreeSet::new(),
            seed,
        })
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.phase, Phase::Asking | Phase::Replied(_)) || self.shows_help()
    }

    /// Whether a nudge or the answer is showing.
    pub fn shows_help(&self) -> bool {
        matches!(self.phase, Phase::Nudged(_) | Phase::Answered(_))
    }

    /// Whether a move can be made: now, or once a wrong one is taken back.
    pub fn is_open(&self) -> bool {
        self.is_asking() || self.is_wrong()
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.phase, Phase::Solved(_))
    }

    /// Whether a move is on the board that must be taken back.
    pub fn is_wrong(&self) -> bool {
        matches!(self.phase, Phase::Slower | Phase::Refuted { .. })
    }

    /// Whether a refutation has moves left to show.
    pub fn is_playing_out(&self) -> bool {
        matches!(&self.phase, Phase::Refuted { moves, shown } if *shown < moves.len())
    }

    /// Whether the last of the tasks is solved.
    pub fn is_finished(&self) -> bool {
        self.is_solved() && !self.has_next_task()
    }

    /// Whether a puzzle is solved, and its answer was not shown.
    pub(super) fn counts_as_solved(&self) -> bool {
        self.is_solved() && self.performance != Performance::SawAnswer
    }

    /// Whether the answer was shown in more than half of the tasks.
    pub fn was_mostly_shown(&self) -> bool {
        2 * self.answered.len() > self.tasks.len()
    }

    pub(super) fn has_next_task(&self) -> bool {
        self.index + 1 < self.tasks.len()
    }

    /// The reply that the player now has to answer, if they are part of the way through a task.
    pub fn last_reply(&self) -> Option<Cell> {
        let is_at_start = self.task == self.tasks[self.index];
        if is_at_start { None } else { self.task.position.last_move() }
    }

    /// What the lesson says to do. It speaks only of a task's first move.
    pub fn tip(&self) -> Option<Tip> {
        self.lesson?.tip(self.index).filter(|_| self.last_reply().is_none())
    }

    /// The idea of the win, once it has been played.
    pub fn idea(&self) -> Option<Idea> {
        let start = &self.tasks[self.index].position;
        Idea::of(start, self.shown.moves().get(start.moves().len()..)?)
    }

    /// What to ask the engine when the player tries `cell`.
    pub fn ruling_request(&self, cell: Cell) -> Result<EngineRequest, Feedback> {
        self.task.position.check(cell).map_err(|cause| Feedback::Illegal(cell, cause))?;
        Ok(EngineRequest::Ruling { task: self.task.clone(), cell, seed: self.seed })
    }

    /// What to ask the engine when the player wants help: a nudge, and after that the answer.
    pub fn help_request(&self) -> Result<EngineRequest, Feedback> {
        if self.is_nudged { self.answer_request() } else { self.nudge_request() }
    }

    pub fn nudge_request(&self) -> Result<EngineRequest, Feedback> {
        self.refuse_in_exam(EngineRequest::Nudge(self.task.clone(), self.tip()))
    }

    pub fn answer_request(&self) -> Result<EngineRequest, Feedback> {
        self.refuse_in_exam(EngineRequest::Answer(self.task.clone(), self.tip()))
    }

    fn refuse_in_exam(&self, request: EngineRequest) -> Result<EngineRequest, Feedback> {
        if self.is_exam() { Err(Feedback::NoAnswersInExam) } else { Ok(request) }
    }

    fn is_exam(&self) -> bool {
        self.lesson == Some(Lesson::Exam)
    }

    pub(super) fn next_task(&mut self) {
        if self.has_next_task() {
            self.index += 1;
            self.ask(self.tasks[self.index].clone());
        }
    }

    /// Puts the next move on the board: a lesson's reply, or one more of a refutation.
    pub(super) fn step(&mut self) {
        match &mut self.phase {
            Phase::Right { next, .. } => {
                let next = next.clone();
                self.ask(next);
            }
            Phase::Refuted { moves, shown } => {
                if let Some(after) = moves.get(*shown).and_then(|next| self.shown.after(next.cell))
                {
                    self.shown = after;
                    *shown += 1;
                }
            }
            _ => {}
        }
    }

    /// Removes a wrong move and its refutation from the board.
    pub(super) fn take_back(&mut self) {
        if !self.is_wrong() {
            return;
        }
        // The exam is a whole game with no mistake, so it restarts, with other replies.
        if self.is_exam() {
            self.task = self.tasks[self.index].clone();
            self.seed = Random::from_seed(self.seed).bits();
        }
        self.shown = self.task.position.clone();
        self.phase = Phase::Asking;
    }

    pub(super) fn nudge(&mut self, nudge: Nudge) {
        self.take_back();
        self.phase = Phase::Nudged(nudge);
        self.is_nudged = true;
        self.mark_down(Performance::Nudged);
    }

    pub(super) fn show_answer(&mut self, answer: Explained) {
        self.take_back();
        self.phase = Phase::Answered(answer);
        self.is_nudged = true;
        self.answered.insert(self.index);
        self.mark_down(Performance::SawAnswer);
    }

    /// Takes in the engine's ruling on `cell`.
    pub(super) fn follow(&mut self, cell: Cell, ruling: Ruling) {
        let Some(after) = self.task.position.after(cell) else { return };
        self.shown = after;
        match ruling {
            // A whole game does not stop after every move.
            Ruling::Continues { next, .. } if next.goal == Goal::Draw => self.ask(next),
            Ruling::Continues { reason, next } if self.lesson.is_none() => {
                self.ask(next);
                self.phase = Phase::Replied(Explained { cell, reason });
            }
            Ruling::Continues { reason, next } => {
                self.phase = Phase::Right { played: Explained { cell, reason }, next };
            }
            Ruling::Solved(end, reason) => {
                self.shown = end;
                self.phase = Phase::Solved(Explained { cell, reason });
            }
            Ruling::Slower => self.phase = Phase::Slower,
            Ruling::Wrong(moves) => self.phase = Phase::Refuted { moves, shown: 0 },
        }
        if self.is_wrong() {
            self.mark_down(Performance::Slipped);
        }
    }

    fn ask(&mut self, task: Task) {
        self.shown = task.position.clone();
        self.task = task;
        self.phase = Phase::Asking;
        self.is_nudged = false;
    }

    fn mark_down(&mut self, performance: Performance) {
        self.performance = self.performance.max(performance);
    }
}
