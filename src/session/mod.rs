//! The rules of a match and of practice, once for every front end: sides, turns, score, undo,
//! level and what to save. It has no I/O and no wording.

mod action;
mod auto;
#[cfg(test)]
mod auto_tests;
mod credit;
mod exercise;
mod feedback;
mod level_choice;
mod match_state;
mod practice;
mod progress;
mod record;
mod request;
mod reviews;
mod score;
mod sides;
#[cfg(test)]
mod tests;
mod topic;
mod week;

pub use action::{Action, Start};
pub use auto::{AutoGame, StepChange, StepHistory, Steps, Success};
pub use exercise::{Exercise, Performance, Phase};
pub use feedback::Feedback;
pub use level_choice::LevelChoice;
pub use match_state::{Match, Rngs};
pub use practice::{Practice, Stage};
pub use progress::{DailyEnd, DailyRecord, Progress, ProgressEvent, PuzzleRecord};
pub use record::{Change, Choice, Ending, GameId, GameRecord, Saved, Settings};
#[cfg(test)]
pub use request::ThinkingLimit;
pub use request::{EngineReply, EngineRequest};
pub use reviews::Reviews;
pub use score::Suggestion;
pub use sides::{First, Opponent, Player, Seat, Sides, Verdict};
pub use topic::{AfterCard, Queue, Seeded, Topic};
pub use week::{DayState, monday_of};

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    mem,
};

use match_state::Played;

use crate::{
    coach::practice::lesson::Course,
    engine::{Game, Position, Rules, Step},
};

pub struct Session {
    settings: Settings,
    /// The game on the board, or the one that was there last.
    current: Match,
    /// One for each kind of game, the most recent last. Each stays until a person moves in
    /// another game of its kind.
    unfinished: Vec<Match>,
    progress: Progress,
    /// None until the history has been read, which it is only if Auto needs it.
    steps: Option<Steps>,
    rngs: Rngs,
    /// What must be saved, until the front end takes it.
    changes: Vec<Change>,
}

impl Session {
    pub fn new(saved: Saved, mut rngs: Rngs) -> Self {
        let Saved { settings, unfinished, has_other_window, progress } = saved;
        let played = if has_other_window { Played::InOtherWindow } else { Played::Here };
        // The moves' stream is copied, so that saved data does not change what a seed gives.
        let mut copy = || Rngs { moves: rngs.moves.clone(), ids: rngs.ids.fork(), ..rngs };
        let resume = |record| Match::resume(record, played, copy());
        let unfinished = unfinished.into_iter().map(resume).collect();
        let current = Match::start(settings, Opponent::Person, None, copy());
        Self {
            settings,
            current,
            unfinished,
            progress,
            steps: None,
            rngs: rngs.fork(),
            changes: Vec::new(),
        }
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

    /// Auto's step for the next game of `rules`, once the history has been read.
    pub fn step(&self, rules: Rules) -> Option<Step> {
        Some(self.steps.as_ref()?.current(rules))
    }

    /// Whether Auto is in use, and waits for [`Action::SetSteps`].
    pub fn needs_steps(&self) -> bool {
        let levels = [Some(self.settings.level), self.current.level()];
        let is_at_auto = levels.contains(&Some(LevelChoice::Auto));
        self.steps.is_none() && (is_at_auto || self.game_to_give_up().is_some())
    }

    /// The game that Continue would resume: the selected game's, or else the most recent.
    pub fn unfinished(&self) -> Option<&Match> {
        let latest = self.unfinished.iter().rfind(|game| game.position().is_under_way());
        self.unfinished_for(self.settings.rules).or(latest)
    }

    /// The unfinished game of `rules`, if it has moves.
    pub fn unfinished_for(&self, rules: Rules) -> Option<&Match> {
        let has_moves = |game: &&Match| game.position().is_under_way() && !game.is_untouched();
        self.unfinished.iter().filter(has_moves).rfind(|game| game.rules() == rules)
    }

    /// The game that has just ended, if no other has been on the board since.
    pub fn ended(&self) -> Option<&Match> {
        if self.current.is_unfinished() { None } else { Some(&self.current) }
    }

    /// The only way to change a game or a setting. The answer is what the board alone would not show.
    pub fn apply(&mut self, action: Action) -> Option<Feedback> {
        let feedback = self.carry_out(action);
        if let Some(steps) = &mut self.steps {
            self.current.update_auto(steps);
        }
        feedback
    }

    /// What the actions since the last call must save, in order.
    pub fn take_changes(&mut self) -> Vec<Change> {
        mem::take(&mut self.changes)
    }

    /// An action on the board is saved by comparing the game before and after, so it cannot leave
    /// that out. The others return first.
    fn carry_out(&mut self, action: Action) -> Option<Feedback> {
        let before = self.current.record().clone();
        let opens_game = action.opens_game();
        let mut feedback = match action {
            // These make no move. A choice saves itself, and the rest have nothing to save.
            Action::Choose(choice) => return self.choose(choice),
            Action::SelectGameOf(course) => return self.select_game_of(course),
            Action::Continue => return self.continue_game(),
            Action::Reopen => return self.reopen(),
            Action::SetSteps(steps) => return self.set_steps(steps),

            Action::Start(opponent) => self.start(opponent),
            Action::Revisit(record) => self.revisit(record),
            Action::Import(game, opponent) => self.import(game, opponent),
            Action::ImportFrom { finished, game, opponent } => {
                self.changes.push(Change::End(played_elsewhere(finished), Ending::Unscored));
                self.import(game, opponent).and(Some(Feedback::ImportedFromFinished))
            }
            Action::Rematch => {
                self.current.rematch();
                None
            }
            Action::Play(_) if self.current.is_computers_turn() => Some(Feedback::NotYourTurn),
            Action::ComputerPlays(_) if !self.current.is_computers_turn() => None,
            Action::Play(cell) | Action::ComputerPlays(cell) => {
                self.current.play(cell).err().map(|cause| Feedback::Illegal(cell, cause))
            }
            Action::Undo => Some(self.current.undo()),
            Action::Redo => Some(self.current.redo()),
            Action::PlayOn(position) => {
                // An opened game is not saved until a move is made in it, so no slot holds it.
                let is_unsaved = self.current.is_untouched() && self.current.is_unfinished();
                if is_unsaved && before.persons_moves() > 0 {
                    self.changes.push(Change::End(before.clone(), Ending::Unfinished));
                }
                self.current.play_on_from(position);
                None
            }
            Action::UseCoach => {
                self.current.mark_helped();
                None
            }
            Action::SetLevel(level) => Some(self.set_level(level)),
        };
        if is_first_help_at_auto(&before, self.current.record()) {
            feedback = Some(Feedback::HelpStopsAuto(feedback.map(Box::new)));
        }
        if !self.current.is_untouched() && self.current.is_unfinished() {
            feedback = self.give_up_old_game().or(feedback);
        }
        if *self.current.record() != before {
            let is_kept = self.track();
            // A game that has only been opened is not saved until something happens in it.
            if is_kept && !opens_game {
                self.changes.extend(change_between(&before, self.current.record()));
            }
        }
        feedback
    }

    fn select_game_of(&mut self, course: Course) -> Option<Feedback> {
        self.settings.rules = course.rules();
        self.settings.level = course.level().into();
        None
    }

    fn set_steps(&mut self, steps: Steps) -> Option<Feedback> {
        self.steps.get_or_insert_default().merge(steps);
        None
    }

    fn continue_game(&mut self) -> Option<Feedback> {
        let id = self.unfinished().map(|game| game.record().id);
        if let Some(game) = self.unfinished.iter_mut().rfind(|game| Some(game.record().id) == id) {
            game.take_up();
            self.current = game.clone();
        }
        // The menu shows the game's level for this run. The player did not choose it: no save.
        if let Some(level) = self.current.level() {
            self.settings.level = level;
        }
        None
    }

    fn reopen(&mut self) -> Option<Feedback> {
        // A game that was undone to its start can still be redone, though Continue leaves it out.
        let selected = self.unfinished.iter().rfind(|game| game.rules() == self.settings.rules);
        let saved = selected.filter(|game| !game.is_untouched()).or(self.unfinished.last());
        if let Some(game) = saved.filter(|_| self.ended().is_none()) {
            self.current = game.clone();
        }
        None
    }

    fn start(&mut self, opponent: Opponent) -> Option<Feedback> {
        let rngs = self.rngs.fork();
        let previous = self.previous_match(self.settings.rules);
        self.current = Match::start(self.settings, opponent, Some(previous), rngs);
        None
    }

    fn revisit(&mut self, record: GameRecord) -> Option<Feedback> {
        let rngs = self.rngs.fork();
        let previous = self.previous_match(record.rules());
        self.current = Match::joining(previous, record, self.settings.first, rngs);
        self.current.is_scored().then(|| Feedback::Imported(self.current.position().to_move()))
    }

    fn import(&mut self, game: Game, opponent: Opponent) -> Option<Feedback> {
        let rngs = self.rngs.fork();
        let to_move = game.position().to_move();
        let previous = self.previous_match(game.position().rules());
        self.current = Match::import(game, opponent, self.settings, previous, rngs);
        Some(Feedback::Imported(to_move))
    }

    /// The match whose score a new game of `rules` may take over.
    fn previous_match(&self, rules: Rules) -> &Match {
        self.unfinished_for(rules).unwrap_or(&self.current)
    }

    fn set_level(&mut self, level: LevelChoice) -> Feedback {
        if self.current.level().is_none() {
            return Feedback::NoLevelWithTwoPlayers;
        }
        self.current.set_level(level);
        self.settings.level = level;
        self.changes.push(Change::Choose(Choice::Level(level)));
        Feedback::LevelIs(level)
    }

    /// Adds to the player's progress in lessons and puzzles.
    fn record(&mut self, events: impl IntoIterator<Item = ProgressEvent>) {
        for event in events {
            self.progress.apply(&event);
            self.changes.push(Change::Progress(event));
        }
    }

    fn choose(&mut self, choice: Choice) -> Option<Feedback> {
        self.settings.apply(choice);
        self.changes.push(Change::Choose(choice));
        let Choice::Level(level) = choice else { return None };
        self.current.set_level(level);
        let rules = self.settings.rules;
        if let Some(game) = self.unfinished.iter_mut().rfind(|game| game.rules() == rules) {
            game.set_level(level);
            self.changes.push(Change::UpdateUnfinished(game.record().clone()));
        }
        Some(Feedback::LevelIs(level))
    }

    /// The unfinished game that a move on the board would give up, if that counts for Auto.
    fn game_to_give_up(&self) -> Option<(&GameRecord, AutoGame)> {
        let old = self.unfinished_for(self.current.rules())?;
        let auto_game = old.as_given_up()?;
        (old.record().id != self.current.record().id).then_some((old.record(), auto_game))
    }

    fn give_up_old_game(&mut self) -> Option<Feedback> {
        let (old, auto_game) = self.game_to_give_up()?;
        self.changes.push(Change::End(old.clone(), Ending::GivenUp));
        let Some(steps) = &mut self.steps else { return Some(Feedback::GaveUp(None)) };
        let change = steps.add(auto_game);
        self.current.set_step(steps.current(auto_game.rules));
        Some(Feedback::GaveUp(Some(change)))
    }

    /// Brings the unfinished games up to date with the board. False if its game is not kept.
    fn track(&mut self) -> bool {
        let game = &self.current;
        // Until it ends, a game that no person has moved in is kept only while there is no other.
        let has_others = self.unfinished.iter().any(|other| !other.is_untouched());
        if game.is_untouched() && game.is_unfinished() && has_others {
            return false;
        }
        self.unfinished.retain(|other| !other.is_untouched());
        if game.is_unfinished() {
            self.unfinished.retain(|other| other.rules() != game.rules());
            self.unfinished.push(game.clone());
        } else {
            self.unfinished.retain(|other| !game.record().goes_on_from(other.record()));
        }
        true
    }
}

/// The id comes from the moves, so that a game that is opened twice is listed once.
fn played_elsewhere(game: Position) -> GameRecord {
    let id = GameId(BuildHasherDefault::<DefaultHasher>::new().hash_one(&game));
    GameRecord::new(id, game.into(), Sides::TwoPlayers, LevelChoice::default())
}

/// Whether a game that would have moved Auto's step has now had its first help.
fn is_first_help_at_auto(before: &GameRecord, after: &GameRecord) -> bool {
    let was_helped = before.id == after.id && before.helped;
    let is_at_auto = after.sides.has_computer() && after.level == LevelChoice::Auto;
    is_at_auto && after.helped && !was_helped && !after.counted
}

/// What must be saved when the game on the board has gone from `before` to `after`.
fn change_between(before: &GameRecord, after: &GameRecord) -> Option<Change> {
    let is_over = after.game.position().outcome().is_some();
    let has_same_moves = after.game == before.game;
    if has_same_moves {
        return if is_over { None } else { Some(Change::UpdateUnfinished(after.clone())) };
    }
    if !is_over {
        Some(Change::SaveUnfinished(after.clone()))
    } else if before.counted {
        Some(Change::End(after.clone(), Ending::Unscored))
    } else {
        Some(Change::End(after.clone(), Ending::Scored))
    }
}
