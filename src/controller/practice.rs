//! A lesson or a puzzle, from being chosen to what comes after it.

use jiff::civil::Date;

use super::{
    exercise::Exercise,
    progress::{Achievement, Progress},
    request::{EngineReply, EngineRequest},
    topic::Topic,
};
use crate::engine::{Position, Puzzle, Random, Rules, Task};

pub struct Practice {
    pub topic: Topic,
    pub stage: Stage,
    /// Shown until there is an exercise.
    empty_board: Position,
    /// Varies the opponent's replies.
    reply_seed: u64,
}

pub enum Stage {
    /// Missed wins cannot be looked for until the store has read the history.
    ReadingHistory,
    /// The engine is to find a puzzle.
    Making(EngineRequest),
    NoneFound,
    Solving(Box<Exercise>),
}

impl Stage {
    fn solving(tasks: Vec<Task>, seed: u64) -> Self {
        match Exercise::new(tasks, seed) {
            Some(exercise) => Self::Solving(Box::new(exercise)),
            None => Self::NoneFound,
        }
    }
}

impl Practice {
    pub(super) fn begin(topic: Topic, progress: &Progress, random: &mut Random) -> Self {
        let random_seed = random.bits();
        let stage = match &topic {
            Topic::Lesson(lesson) => Stage::solving(lesson.tasks(random), random_seed),
            &Topic::Puzzle { rules, turns, seed } => Stage::Making(EngineRequest::Puzzle {
                rules,
                turns: turns.unwrap_or(progress.puzzle_length(rules)),
                seed: seed.unwrap_or(random_seed),
            }),
            &Topic::Daily(rules, date) => Stage::Making(daily_request(rules, date)),
            Topic::MissedWin { games: None, .. } => Stage::ReadingHistory,
            Topic::MissedWin { games: Some(games), offered } => {
                // Those that were solved on another day, and those that have come up just now.
                let done = progress.recovered.iter().chain(offered).cloned().collect();
                Stage::Making(EngineRequest::MissedWin { games: games.clone(), done })
            }
        };
        let empty_board = Position::new(topic.rules().unwrap_or(Rules::CLASSIC));
        Self { topic, stage, empty_board, reply_seed: random_seed }
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        match &self.stage {
            Stage::Solving(exercise) => Some(exercise),
            _ => None,
        }
    }

    pub(super) fn exercise_mut(&mut self) -> Option<&mut Exercise> {
        match &mut self.stage {
            Stage::Solving(exercise) => Some(exercise),
            _ => None,
        }
    }

    /// The position to put on the board.
    pub fn shown(&self) -> &Position {
        self.exercise().map_or(&self.empty_board, |exercise| &exercise.shown)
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
        matches!(self.stage, Stage::NoneFound) || self.exercise().is_some_and(Exercise::is_solved)
    }

    /// A puzzle can be skipped, and a lesson's position cannot.
    pub fn can_go_on(&self) -> bool {
        self.is_over() || self.topic.lesson().is_none()
    }

    /// Takes in a new puzzle, the answer that was asked for, or the ruling on a move. Returns what
    /// the player has earned by it.
    pub(super) fn on_reply(&mut self, reply: EngineReply) -> Vec<Achievement> {
        match (reply, &mut self.stage) {
            (EngineReply::Task(found), Stage::Making(_)) => {
                self.stage = match found {
                    Some(task) => Stage::solving(vec![task], self.reply_seed),
                    None => Stage::NoneFound,
                };
                Vec::new()
            }
            (EngineReply::Answer(answer), Stage::Solving(exercise)) => {
                exercise.show_answer(*answer, &self.topic)
            }
            (EngineReply::Ruling(cell, ruling), Stage::Solving(exercise)) => {
                exercise.follow(cell, *ruling, &self.topic)
            }
            _ => Vec::new(),
        }
    }

    /// What comes after this lesson or puzzle, if anything does.
    pub(super) fn next_topic(&self) -> Option<Topic> {
        if matches!(self.stage, Stage::NoneFound) {
            return None;
        }
        match &self.topic {
            Topic::Lesson(lesson) => lesson.next().map(Topic::Lesson),
            &Topic::Puzzle { rules, turns, .. } => Some(Topic::Puzzle { rules, turns, seed: None }),
            &Topic::Daily(rules, _) => Some(Topic::puzzle(rules)),
            Topic::MissedWin { games, offered } => {
                let mut offered = offered.clone();
                if let Some(exercise) = self.exercise() {
                    offered.push(exercise.tasks[0].position.clone());
                }
                Some(Topic::MissedWin { games: games.clone(), offered })
            }
        }
    }
}

/// The date alone picks the puzzle, so that everyone gets the same one.
fn daily_request(rules: Rules, date: Date) -> EngineRequest {
    // 1 February 2027 is 2027032.
    let seed = date.year() as u64 * 1_000 + date.day_of_year() as u64;
    // Two or three moves: not trivial, but within a beginner's reach.
    let turns = if seed.is_multiple_of(2) { 2 } else { 3 };
    let longest = *Puzzle::lengths(rules).end();
    EngineRequest::Puzzle { rules, turns: longest.min(turns), seed }
}
