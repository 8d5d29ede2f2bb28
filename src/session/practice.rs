//! A lesson or a puzzle, from being chosen to what comes after it.

use super::{
    Session, credit,
    exercise::Exercise,
    progress::{Progress, ProgressEvent},
    request::{EngineReply, EngineRequest},
    topic::{AfterCard, Queue, Seeded, Topic},
};
use crate::{
    coach::practice::{
        Goal, Task, board_key::BoardKey, daily::Daily, lesson::Lesson, missed::Miss, puzzle::Puzzle,
    },
    engine::{Position, Random, Rules},
};

/// Only so many missed wins are looked for at a time, since each takes a search.
const MAX_MISSED_WINS: usize = 20;

/// It belongs to whoever shows it, and leaves every game as it is. Only the progress that it earns
/// goes into the session.
pub struct Practice {
    pub topic: Topic,
    pub stage: Stage,
    /// Of the game that is practised, until there is an exercise.
    empty_board: Position,
    /// Varies the opponent's replies.
    reply_seed: u64,
    /// The topic is a lesson that had not been finished before.
    is_new_lesson: bool,
}

pub enum Stage {
    /// Missed wins cannot be looked for until the store has read the history.
    ReadingHistory,
    /// The engine is to find a puzzle.
    Making(EngineRequest),
    /// There is only something to read: a card, the end of a course, or that no puzzle is left.
    Reading,
    Solving(Box<Exercise>),
}

impl Stage {
    fn solving(lesson: Option<Lesson>, tasks: Vec<Task>, seed: u64) -> Self {
        match Exercise::new(lesson, tasks, seed) {
            Some(exercise) => Self::Solving(Box::new(exercise)),
            None => Self::Reading,
        }
    }

    fn first_of(queue: &Queue, seed: u64) -> Self {
        let first = queue.waiting.iter().take(1).map(|(task, _)| task.clone());
        Self::solving(None, first.collect(), seed)
    }
}

impl Practice {
    pub fn begin(topic: Topic, session: &mut Session) -> Self {
        let progress = &session.progress;
        let random = &mut session.rngs.moves;
        let random_seed = random.bits();
        let stage = match topic {
            Topic::Lesson(lesson) => {
                Stage::solving(Some(lesson), lesson.tasks(random), random_seed)
            }
            Topic::Card(..) | Topic::Passed(_) => Stage::Reading,
            Topic::Puzzle { rules, turns, ref seeded } => {
                let Seeded { seed, seen } = match seeded {
                    Some(seeded) => seeded.clone(),
                    None => Seeded { seed: random_seed, seen: progress.seen_in(rules) },
                };
                let lengths = match turns {
                    Some(turns) => vec![turns],
                    None => lengths_near(progress.puzzle_length(rules), rules),
                };
                Stage::Making(EngineRequest::Puzzle { rules, lengths, seed, seen })
            }
            Topic::Daily { date, .. } => Stage::Making(EngineRequest::Daily(Daily::on(date))),
            Topic::MissedWins(None) => Stage::ReadingHistory,
            Topic::MissedWins(Some(ref games)) => Stage::Making(EngineRequest::MissedWins {
                games: games.clone(),
                done: progress.recovered.clone(),
                max: MAX_MISSED_WINS,
            }),
            Topic::Queue(ref queue) => Stage::first_of(queue, random_seed),
        };
        let empty_board = Position::new(topic.rules().unwrap_or(Rules::CLASSIC));
        let is_new_lesson =
            topic.lesson().is_some_and(|lesson| !progress.lessons.contains(&lesson));
        Self { topic, stage, empty_board, reply_seed: random_seed, is_new_lesson }
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        match &self.stage {
            Stage::Solving(exercise) => Some(exercise),
            _ => None,
        }
    }

    /// Plays the reply to a lesson's right move, or one more move of a refutation.
    pub fn step(&mut self) {
        if let Stage::Solving(exercise) = &mut self.stage {
            exercise.step();
        }
    }

    /// Removes a wrong move and its refutation from the board.
    pub fn take_back(&mut self) {
        if let Stage::Solving(exercise) = &mut self.stage {
            exercise.take_back();
        }
    }

    /// The position to put on the board.
    pub fn shown(&self) -> &Position {
        self.exercise().map_or(&self.empty_board, |exercise| &exercise.shown)
    }

    /// Where the player is to move, with no wrong move on the board.
    pub fn position(&self) -> &Position {
        self.exercise().map_or(&self.empty_board, |exercise| &exercise.task.position)
    }

    /// Whether there is a board to show, or soon will be.
    pub fn has_board(&self) -> bool {
        !matches!(self.stage, Stage::Reading) && !matches!(self.topic, Topic::MissedWins(_))
    }

    /// What to ask the engine while there is no puzzle yet.
    pub fn puzzle_request(&self) -> Option<EngineRequest> {
        match &self.stage {
            Stage::Making(request) => Some(request.clone()),
            _ => None,
        }
    }

    /// Whether there is nothing left to do here but to go on.
    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Reading) || self.exercise().is_some_and(Exercise::is_solved)
    }

    /// A puzzle can be skipped, and a lesson's position cannot.
    pub fn can_go_on(&self) -> bool {
        self.is_over() || self.topic.lesson().is_none()
    }

    /// Goes on to the next position, lesson or puzzle. False if there is none. The caller asks
    /// [`Self::can_go_on`] first.
    pub fn go_on(&mut self, session: &mut Session) -> bool {
        if let Stage::Solving(exercise) = &mut self.stage
            && exercise.has_next_task()
        {
            exercise.next_task();
            return true;
        }
        session.record(self.on_leaving());
        let Some(topic) = self.next_topic(session.progress()) else { return false };
        *self = Self::begin(topic, session);
        true
    }

    /// Takes in a new puzzle, the help that was asked for, or the ruling on a move.
    pub fn on_reply(&mut self, reply: EngineReply, session: &mut Session) {
        let Stage::Solving(exercise) = &mut self.stage else {
            match reply {
                EngineReply::Task(found) => session.record(self.on_puzzle(found)),
                EngineReply::MissedWins(found) => self.on_missed_wins(found, session.progress()),
                _ => {}
            }
            return;
        };
        let before = exercise.performance;
        match reply {
            EngineReply::Nudge(nudge) => exercise.nudge(nudge),
            EngineReply::Answer(answer) => exercise.show_answer(answer),
            EngineReply::Ruling(cell, ruling) => exercise.follow(cell, *ruling),
            _ => return,
        }
        session.record(credit::events(&self.topic, exercise, before));
    }

    fn on_puzzle(&mut self, found: Option<Task>) -> Vec<ProgressEvent> {
        let mut events = Vec::new();
        if let Stage::Making(EngineRequest::Puzzle { rules, ref lengths, .. }) = self.stage {
            let is_seeded = matches!(self.topic, Topic::Puzzle { seeded: Some(_), .. });
            if let Some(Task { ref position, goal: Goal::Win { turns } }) = found {
                events.push(ProgressEvent::Seen(rules, turns, BoardKey::of(position)));
            } else if !is_seeded {
                events.extend(lengths.iter().map(|&turns| ProgressEvent::RanOut(rules, turns)));
            }
        }
        self.stage = Stage::solving(None, found.into_iter().collect(), self.reply_seed);
        events
    }

    fn on_missed_wins(&mut self, found: Vec<(Task, Miss)>, progress: &Progress) {
        let is_partial = found.len() == MAX_MISSED_WINS;
        let missed = found.into_iter().map(|(task, miss)| (task, Some(miss)));
        let failed = progress.retries.iter().map(|task| (task.clone(), None));
        let queue =
            Queue { waiting: missed.chain(failed).collect(), is_partial, has_unsolved: false };
        self.stage = Stage::first_of(&queue, self.reply_seed);
        self.topic = Topic::Queue(queue);
    }

    /// A puzzle that is skipped is to come back.
    fn on_leaving(&self) -> Option<ProgressEvent> {
        let exercise = self.exercise().filter(|exercise| !exercise.is_solved())?;
        let is_puzzle = matches!(self.topic, Topic::Puzzle { .. });
        is_puzzle.then(|| ProgressEvent::Retry(exercise.tasks[0].clone()))
    }

    /// What comes after this lesson or puzzle, if anything does.
    fn next_topic(&self, progress: &Progress) -> Option<Topic> {
        match self.topic {
            Topic::Lesson(lesson) => self.after_lesson(lesson, progress),
            Topic::Card(_, AfterCard::Exam) => Some(Topic::Lesson(Lesson::Exam)),
            Topic::Card(course, AfterCard::Passed) => Some(Topic::Passed(course)),
            Topic::Card(_, AfterCard::Menu) | Topic::Passed(_) | Topic::MissedWins(_) => None,
            Topic::Puzzle { rules, .. } if matches!(self.stage, Stage::Reading) => {
                Some(Topic::puzzle(Puzzle::richer_game(rules)))
            }
            Topic::Puzzle { rules, turns, ref seeded } => {
                let seeded = seeded.as_ref().map(|seeded| self.next_in_series(seeded));
                Some(Topic::Puzzle { rules, turns, seeded })
            }
            Topic::Daily { date, .. } => Some(Topic::puzzle(Daily::on(date).rules)),
            Topic::Queue(ref queue) => self.rest_of(queue).map(Topic::Queue),
        }
    }

    /// The lesson that completes a course leads to its celebration, wherever in the course it is.
    fn after_lesson(&self, lesson: Lesson, progress: &Progress) -> Option<Topic> {
        // Its answers were shown, and the player has been told to play it again.
        if self.exercise().is_some_and(Exercise::was_mostly_shown) {
            return Some(Topic::Lesson(lesson));
        }
        let course = lesson.course();
        let has_just_passed = self.is_new_lesson && progress.next_lesson(course).is_none();
        match (lesson, has_just_passed) {
            (Lesson::Exam, true) => Some(Topic::Passed(course)),
            (Lesson::Exam, false) => None,
            (_, true) => Some(Topic::Card(course, AfterCard::Passed)),
            (_, false) => {
                Some(lesson.next().map_or(Topic::Card(course, AfterCard::Menu), Topic::opening))
            }
        }
    }

    fn next_in_series(&self, seeded: &Seeded) -> Seeded {
        let mut seen = seeded.seen.clone();
        seen.extend(self.exercise().map(|exercise| BoardKey::of(&exercise.tasks[0].position)));
        Seeded { seed: Random::from_seed(seeded.seed).bits(), seen }
    }

    fn rest_of(&self, queue: &Queue) -> Option<Queue> {
        let exercise = self.exercise()?;
        Some(Queue {
            waiting: queue.waiting[1..].to_vec(),
            is_partial: queue.is_partial,
            has_unsolved: queue.has_unsolved || !exercise.counts_as_solved(),
        })
    }
}

/// The lengths to try in turn: `wanted`, and once those have run out the others, the nearest first.
/// A win in one is set only where it is wanted.
fn lengths_near(wanted: u16, rules: Rules) -> Vec<u16> {
    let offered = Puzzle::lengths(rules);
    let mut lengths: Vec<u16> = offered.filter(|&turns| turns > 1 || turns == wanted).collect();
    lengths.sort_by_key(|turns| turns.abs_diff(wanted));
    lengths
}
