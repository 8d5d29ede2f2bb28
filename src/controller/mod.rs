//! The rules of a match and of practice, once for every front end: sides, turns, score, undo,
//! level and what to save. It has no I/O and no wording.

use crate::engine::Rules;

mod action;
mod exercise;
mod feedback;
mod match_state;
mod practice;
mod progress;
mod record;
mod request;
mod reviews;
mod sides;
#[cfg(test)]
mod tests;
mod topic;

pub use action::{Action, PracticeAction, Response, Start};
pub use exercise::{Exercise, Performance, Phase};
pub use feedback::Feedback;
pub use match_state::{Match, Rngs};
pub use practice::{Practice, Stage};
#[cfg(test)]
pub use progress::Achievement;
pub use progress::{Progress, PuzzleRecord, Streak};
pub use record::{Change, Choice, GameId, GameRecord, Saved, Settings};
pub use request::{EngineReply, EngineRequest};
pub use reviews::Reviews;
pub use sides::{First, Opponent, Player, Seat, Sides};
pub use topic::Topic;

pub struct Controller {
    settings: Settings,
    /// The game on the board, or the one that was there last.
    current: Match,
    /// One for each kind of game, the most recent last. Like the saved ones, each stays until a
    /// person moves in another game of its kind.
    unfinished: Vec<Match>,
    progress: Progress,
    /// The lesson or puzzle that is open, or was last.
    practice: Option<Practice>,
    rngs: Rngs,
}

impl Controller {
    pub fn new(Saved { settings, unfinished, progress }: Saved, mut rngs: Rngs) -> Self {
        // Copies of the streams, so that saved data does not change what a seed gives.
        let unfinished = unfinished.into_iter().map(|it| Match::resume(it, rngs.clone())).collect();
        let current = Match::start(settings, Opponent::Person, None, rngs.clone());
        Self { settings, current, unfinished, progress, practice: None, rngs: rngs.fork() }
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn current(&self) -> &Match {
        &self.current
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// None once a course, or the supply of puzzles, has come to its end.
    pub fn practice(&self) -> Option<&Practice> {
        self.practice.as_ref()
    }

    /// The game that Continue would resume: the selected game's, or else the most recent.
    pub fn unfinished(&self) -> Option<&Match> {
        self.unfinished_for(self.settings.rules).or(self.unfinished.last())
    }

    /// The unfinished game that a move in a new game of `rules` would replace.
    pub fn unfinished_for(&self, rules: Rules) -> Option<&Match> {
        self.unfinished.iter().rfind(|game| game.rules() == rules && !game.is_untouched())
    }

    /// The game that has just ended, if no other has been on the board since.
    pub fn ended(&self) -> Option<&Match> {
        Some(&self.current).filter(|game| !game.is_unfinished())
    }

    /// The only way to change anything. Changes to the game on the board are found by comparing
    /// it before and after, so no action can leave them unsaved.
    pub fn apply(&mut self, action: Action) -> Response {
        let before = self.current.record().clone();
        let mut changes = Vec::new();
        let game = &mut self.current;
        let feedback = match action {
            Action::Choose(choice) => return self.choose(choice),
            Action::Learn(topic) => {
                self.begin(Some(topic));
                None
            }
            Action::Practice(action) => return self.apply_practice(action),
            Action::Continue | Action::Reopen => {
                if action == Action::Continue || self.ended().is_none() {
                    self.current = self.unfinished().unwrap_or(&self.current).clone();
                }
                // The menu follows the game for this run. It is no choice, so it is not saved.
                if let (Action::Continue, Some(level)) = (action, self.current.level()) {
                    self.settings.level = level;
                }
                return Response::default();
            }
            Action::Start(opponent) => {
                let (settings, rngs) = (self.settings, self.rngs.fork());
                self.open(settings.rules, |previous| {
                    Match::start(settings, opponent, Some(previous), rngs)
                })
            }
            Action::Revisit { game, sides, level } => {
                let (level, rngs) = (level.unwrap_or(self.settings.level), self.rngs.fork());
                self.open(game.position().rules(), |it| {
                    Match::revisit(game, sides, level, it, rngs)
                })
            }
            Action::Import(game, opponent) => {
                let imported = Feedback::Imported(game.position().to_move());
                let (level, rngs) = (self.settings.level, self.rngs.fork());
                self.open(game.position().rules(), |it| {
                    Match::import(game, opponent, level, it, rngs)
                })
                .or(Some(imported))
            }
            Action::Rematch => {
                game.rematch();
                self.unfinished_for(self.current.rules()).map(|_| Feedback::OldGameWaits)
            }
            Action::Play(_) if game.is_computers_turn() => Some(Feedback::NotYourTurn),
            Action::ComputerPlays(_) if !game.is_computers_turn() => None,
            Action::Play(cell) | Action::ComputerPlays(cell) => {
                game.play(cell).err().map(|cause| Feedback::Illegal(cell, cause))
            }
            Action::Undo => Some(game.undo()),
            Action::Redo => Some(game.redo()),
            Action::Rewind(ply) => {
                game.go_to(ply);
                None
            }
            Action::UseCoach => {
                game.mark_helped();
                None
            }
            Action::SetLevel(named) => Some(match game.level() {
                None => Feedback::NoLevelWithTwoPlayers,
                Some(level) => {
                    let level = named.unwrap_or(level.next());
                    game.set_level(level);
                    self.settings.level = level;
                    changes.push(Change::Choose(Choice::Level(level)));
                    Feedback::LevelIs(level)
                }
            }),
        };
        changes.extend(self.track(&before));
        Response { feedback, changes }
    }

    /// Puts a new game on the board. It is made from the one whose score it may take over.
    fn open(&mut self, rules: Rules, new: impl FnOnce(&Match) -> Match) -> Option<Feedback> {
        self.current = new(self.unfinished_for(rules).unwrap_or(&self.current));
        self.unfinished_for(rules).map(|_| Feedback::ReplacesGame)
    }

    fn begin(&mut self, topic: Option<Topic>) {
        self.practice =
            topic.map(|topic| Practice::begin(topic, &self.progress, &mut self.rngs.moves));
    }

    fn apply_practice(&mut self, action: PracticeAction) -> Response {
        let Some(practice) = &mut self.practice else { return Response::default() };
        let mut response = Response::default();
        match action {
            PracticeAction::Reply(reply) => {
                for achievement in practice.on_reply(reply) {
                    self.progress.apply(&achievement);
                    response.changes.push(Change::Achieve(achievement));
                }
            }
            PracticeAction::TakeBack => {
                if let Some(exercise) = practice.exercise_mut() {
                    exercise.take_back();
                }
            }
            PracticeAction::Next if !practice.can_go_on() => {}
            PracticeAction::Next => match practice.exercise_mut() {
                Some(exercise) if exercise.has_next_task() => exercise.next_task(),
                _ => {
                    let topic = practice.next_topic();
                    self.begin(topic);
                }
            },
        }
        response
    }

    fn choose(&mut self, choice: Choice) -> Response {
        self.settings.apply(choice);
        let mut changes = vec![Change::Choose(choice)];
        let Choice::Level(level) = choice else { return Response { feedback: None, changes } };
        self.current.set_level(level);
        let selected = |game: &&mut Match| game.rules() == self.settings.rules;
        if let Some(game) = self.unfinished.iter_mut().rfind(selected) {
            game.set_level(level);
            changes.push(Change::UpdateUnfinished(game.record().clone()));
        }
        Response { feedback: Some(Feedback::LevelIs(level)), changes }
    }

    /// Brings the unfinished games up to date with the board, and says what that changes on disk.
    fn track(&mut self, before: &GameRecord) -> Option<Change> {
        let (game, record) = (&self.current, self.current.record());
        // A game that no person has moved in is kept only while there is no other.
        let has_others = self.unfinished.iter().any(|other| !other.is_untouched());
        if record == before || (game.is_untouched() && has_others) {
            return None;
        }
        self.unfinished.retain(|other| other.rules() != game.rules() && !other.is_untouched());
        self.unfinished.extend(game.is_unfinished().then(|| game.clone()));
        match (record.game == before.game, game.is_unfinished()) {
            _ if record.id != before.id => None,
            (true, true) => Some(Change::UpdateUnfinished(record.clone())),
            (true, false) => None,
            (false, true) => Some(Change::SaveUnfinished(record.clone())),
            (false, false) if before.counted => Some(Change::RemoveUnfinished(record.id)),
            (false, false) => Some(Change::Finish(record.clone())),
        }
    }
}
