//! Games against one opponent: turns, score and undo.

use super::{
    auto::{AutoGame, StepChange, Steps},
    feedback::Feedback,
    level_choice::LevelChoice,
    record::{GameId, GameRecord, Settings},
    request::{EngineRequest, ThinkingLimit},
    score::{Score, Suggestion},
    sides::{First, Opponent, Player, Seat, Sides},
};
use crate::engine::{
    Cell, Game, IllegalMove, Kind, Ladder, Mark, Outcome, Position, Random, Rules, Step, Strength,
};

/// The random streams of a match.
#[derive(Clone, Debug)]
pub struct Rngs {
    /// For the computer's moves. `--seed` sets it.
    pub moves: Random,
    /// For game ids, which must differ even between runs with the same seed.
    pub ids: Random,
    /// The player gave a seed, so the same keys must give the same game.
    pub is_seeded: bool,
}

impl Rngs {
    fn game_id(&mut self) -> GameId {
        GameId(self.ids.bits())
    }

    pub(super) fn fork(&mut self) -> Self {
        Self { moves: self.moves.fork(), ids: self.ids.fork(), ..*self }
    }
}

/// Where a person has moved in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Played {
    /// So it does not replace an unfinished game.
    Nowhere,
    Here,
    /// It may still be in progress there, so it is not this window's to give up.
    InOtherWindow,
}

/// Games played one after another, with a running score.
#[derive(Clone, Debug)]
pub struct Match {
    record: GameRecord,
    score: Score,
    /// The mark of the first of two players. They swap after each game.
    first_players_mark: Mark,
    rngs: Rngs,
    /// For the computer's next move. It changes once a move, so a repeated request is equal.
    seed: u64,
    played: Played,
    /// The game had ended once before it came to its present position.
    is_replay: bool,
    /// Auto's step for this game. None until the history has been read.
    step: Option<Step>,
    /// What the game's end did to Auto's step.
    step_change: Option<StepChange>,
}

impl Match {
    /// Starts a game. It takes over the `previous` score if the game and opponent are the same.
    pub(super) fn start(
        settings: Settings,
        opponent: Opponent,
        previous: Option<&Self>,
        mut rngs: Rngs,
    ) -> Self {
        let (first, mut sides) = match opponent {
            Opponent::Computer(first) => (first, first.opening_sides()),
            Opponent::Person => (First::default(), Sides::TwoPlayers),
        };
        let previous = previous.filter(|previous| previous.shares_score(settings.rules, sides));
        if let Some(previous) = previous
            && previous.record.first == First::Alternate
            && first == First::Alternate
        {
            sides = previous.next_sides();
        }
        let game = Game::new(settings.rules);
        let mut record = GameRecord::new(rngs.game_id(), game, sides, settings.level);
        record.first = first;

        let mut started = Self::new(record, rngs);
        if let Some(previous) = previous {
            started.score = previous.score.clone();
            started.first_players_mark = previous.first_players_next_mark();
        }
        started
    }

    /// Carries on with a saved game.
    pub(super) fn resume(record: GameRecord, played: Played, rngs: Rngs) -> Self {
        Self { played, ..Self::new(record, rngs) }
    }

    /// Opens a game from elsewhere. It counts once it is finished here, as a helped one.
    pub(super) fn import(
        game: Game,
        opponent: Opponent,
        settings: Settings,
        previous: &Self,
        mut rngs: Rngs,
    ) -> Self {
        let sides = match opponent {
            Opponent::Computer(_) => Sides::Computer { human: game.position().to_move() },
            Opponent::Person => Sides::TwoPlayers,
        };
        let new_id = rngs.game_id();
        // A list that goes on from the unfinished game is that game, and not another in its place.
        let mut record = GameRecord::new(previous.record.id, game, sides, settings.level);
        let is_in_progress = previous.position().is_under_way() && !previous.record.counted;
        if !(is_in_progress && record.goes_on_from(&previous.record)) {
            record.id = new_id;
        }
        Self::joining(previous, record, settings.first, rngs)
    }

    /// A game that is already under way, and so counts as helped. It takes over the `previous`
    /// score if they share one.
    pub(super) fn joining(previous: &Self, record: GameRecord, first: First, rngs: Rngs) -> Self {
        let mut joined = Self::new(GameRecord { first, helped: true, ..record }, rngs);
        if previous.shares_score(joined.rules(), joined.sides()) {
            joined.score = previous.score.clone();
            // This is not a new game, so the players keep their marks.
            joined.first_players_mark = previous.first_players_mark;
        }
        joined
    }

    fn new(record: GameRecord, mut rngs: Rngs) -> Self {
        Self {
            is_replay: record.counted,
            step: record.easiest.and_then(Strength::step),
            step_change: None,
            record,
            score: Score::default(),
            first_players_mark: Mark::X,
            seed: rngs.moves.bits(),
            rngs,
            played: Played::Nowhere,
        }
    }

    /// Whether a game with these rules and sides would carry on this match's score.
    fn shares_score(&self, rules: Rules, sides: Sides) -> bool {
        self.rules() == rules && self.sides().has_computer() == sides.has_computer()
    }

    pub(super) fn rematch(&mut self) {
        let game = Game::new(self.rules());
        let mut record =
            GameRecord::new(self.rngs.game_id(), game, self.next_sides(), self.record.level);
        record.first = self.record.first;

        self.first_players_mark = self.first_players_next_mark();
        self.record = record;
        self.played = Played::Nowhere;
        self.is_replay = false;
        self.step = None;
        self.step_change = None;
    }

    pub(super) fn is_untouched(&self) -> bool {
        self.played == Played::Nowhere
    }

    pub(super) fn take_up(&mut self) {
        if self.played == Played::InOtherWindow {
            self.played = Played::Here;
        }
    }

    /// What Auto would count, if the player left this game for another.
    pub(super) fn as_given_up(&self) -> Option<AutoGame> {
        self.record.as_given_up().filter(|_| self.played == Played::Here)
    }

    /// Sides swap only after a finished game. An opened game may have had other sides than those
    /// that were chosen.
    fn next_sides(&self) -> Sides {
        let Sides::Computer { human } = self.sides() else { return Sides::TwoPlayers };
        match self.record.first {
            First::Alternate if self.record.counted => Sides::Computer { human: human.other() },
            First::Alternate => self.sides(),
            first => first.opening_sides(),
        }
    }

    fn first_players_next_mark(&self) -> Mark {
        if self.record.counted { self.first_players_mark.other() } else { self.first_players_mark }
    }

    pub fn record(&self) -> &GameRecord {
        &self.record
    }

    pub fn rules(&self) -> Rules {
        self.record.rules()
    }

    pub fn position(&self) -> &Position {
        self.record.game.position()
    }

    pub fn sides(&self) -> Sides {
        self.record.sides
    }

    /// None with two players.
    pub fn level(&self) -> Option<LevelChoice> {
        self.sides().has_computer().then_some(self.record.level)
    }

    pub fn step(&self) -> Option<Step> {
        self.step
    }

    /// How well the computer plays its next move. None while Auto waits for its step.
    fn strength(&self) -> Option<Strength> {
        match self.record.level {
            LevelChoice::Fixed(level) => Some(level.into()),
            LevelChoice::Auto => self.step.map(Strength::Step),
        }
    }

    /// None until a game at Auto has ended, and once it has been played on in.
    pub fn step_change(&self) -> Option<StepChange> {
        self.step_change.filter(|_| self.is_scored())
    }

    /// Another level, if the game that has just ended makes a long streak at this one.
    pub fn suggestion(&self) -> Option<Suggestion> {
        let LevelChoice::Fixed(level) = self.level()? else { return None };
        self.score.suggestion(self.rules(), level).filter(|_| self.is_scored())
    }

    /// What to ask the engine, if the game that has just ended calls for a lesson.
    pub fn lesson_request(&self) -> Option<EngineRequest> {
        const LOSSES_BEFORE_LESSON: u32 = 2;
        let is_due = self.score.losses_running >= LOSSES_BEFORE_LESSON && self.is_scored();
        let request = || EngineRequest::Lesson(self.position().clone(), self.mark_of(Seat::First));
        (is_due && !self.is_unfinished()).then(request)
    }

    /// Games won so far at the present level by whoever now holds `winner`, or with None drawn.
    pub fn score(&self, winner: Option<Mark>) -> usize {
        self.score.at_level(self.level(), winner.map(|mark| self.seat(mark)))
    }

    /// The same at all levels together.
    pub fn total(&self, winner: Option<Mark>) -> usize {
        self.score.at_any_level(winner.map(|mark| self.seat(mark)))
    }

    /// The level whose score has the game that has just ended, if that is not the present one.
    pub fn scored_elsewhere(&self) -> Option<LevelChoice> {
        let level = self.record.opponent()?.into();
        (self.is_scored() && level != self.record.level).then_some(level)
    }

    /// A game is scored only the first time that it ends.
    pub fn is_scored(&self) -> bool {
        !self.is_replay
    }

    pub fn seat(&self, mark: Mark) -> Seat {
        if self.mark_of(Seat::First) == mark { Seat::First } else { Seat::Second }
    }

    pub fn mark_of(&self, seat: Seat) -> Mark {
        let first = match self.sides() {
            Sides::Computer { human } => human,
            Sides::TwoPlayers => self.first_players_mark,
        };
        if seat == Seat::First { first } else { first.other() }
    }

    pub fn is_unfinished(&self) -> bool {
        self.position().outcome().is_none()
    }

    pub fn player_to_move(&self) -> Player {
        self.sides().player(self.position().to_move())
    }

    pub fn is_computers_turn(&self) -> bool {
        self.is_unfinished() && self.player_to_move() == Player::Computer
    }

    /// In vanishing, the person whose last move made no line only because their oldest mark left.
    pub fn lost_line(&self) -> Option<Mark> {
        let is_persons = |&ply: &usize| self.sides().is_person(Mark::at_ply(ply));
        let ply = (0..self.record.game.ply()).rfind(is_persons)?;
        let is_lost = self.rules().kind() == Kind::Vanishing && self.position().lost_a_line_at(ply);
        is_lost.then_some(Mark::at_ply(ply))
    }

    /// What to ask the engine, if it is the computer's turn.
    pub fn engine_request(&self) -> Option<EngineRequest> {
        let strength = self.strength()?;
        // The lower steps are set by their work, which must be the same on every machine.
        let is_expert = Ladder::of(self.rules()).is_expert(strength);
        let limit = if is_expert && !self.rngs.is_seeded {
            ThinkingLimit::Time
        } else {
            ThinkingLimit::Work
        };
        self.is_computers_turn().then(|| EngineRequest::Move {
            position: self.position().clone(),
            strength,
            seed: self.seed,
            limit,
        })
    }

    /// Plays `cell` for whoever is to move.
    pub(super) fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        let player = self.player_to_move();
        self.record.game.play(cell)?;
        if player == Player::Computer {
            if let Some(strength) = self.strength() {
                let easiest_so_far = self.record.easiest.unwrap_or(strength);
                self.record.easiest =
                    Some(Ladder::of(self.rules()).weaker(easiest_so_far, strength));
            }
            self.seed = self.rngs.moves.bits();
        } else {
            self.played = Played::Here;
        }
        self.count_result();
        Ok(())
    }

    /// The plies at which undo and redo stop: each turn of a person's, and the end of the history.
    fn stops(&self) -> impl DoubleEndedIterator<Item = usize> {
        let end = self.record.game.ply() + self.record.game.undone().len();
        let is_persons_turn = move |ply| self.sides().is_person(Mark::at_ply(ply));
        (self.position().played_plies().start..=end)
            .filter(move |&ply| ply == end || is_persons_turn(ply))
    }

    /// Goes back to a person's previous turn.
    pub(super) fn undo(&mut self) -> Feedback {
        let Some(ply) = self.stops().rfind(|&ply| ply < self.record.game.ply()) else {
            return Feedback::NothingToUndo;
        };
        let taken_back = self.position().moves()[ply..].to_vec();
        self.go_to(ply);
        Feedback::TookBack(taken_back)
    }

    /// Replays undone moves up to a person's next turn.
    pub(super) fn redo(&mut self) -> Feedback {
        let now = self.record.game.ply();
        let Some(ply) = self.stops().find(|&ply| ply > now) else { return Feedback::NothingToRedo };
        self.go_to(ply);
        Feedback::Replayed(self.position().moves()[now..].to_vec())
    }

    pub(super) fn play_on_from(&mut self, position: Position) {
        self.record.helped = true;
        self.record.game = position.into();
        self.played = if self.record.persons_moves() == 0 { Played::Nowhere } else { Played::Here };
        self.count_result();
    }

    fn go_to(&mut self, ply: usize) {
        self.record.helped = true;
        self.record.game.go_to(ply);
        self.count_result();
    }

    pub(super) fn set_level(&mut self, level: LevelChoice) {
        self.record.level = level;
    }

    pub(super) fn mark_helped(&mut self) {
        self.record.helped = true;
    }

    pub(super) fn set_step(&mut self, step: Step) {
        self.step = Some(step);
    }

    /// Takes this game's step from `steps`, and moves that once the game has ended.
    pub(super) fn update_auto(&mut self, steps: &mut Steps) {
        let step = *self.step.get_or_insert(steps.current(self.rules()));
        let is_at_auto = self.level() == Some(LevelChoice::Auto);
        if self.is_unfinished() || !self.is_scored() || self.step_change.is_some() {
            return;
        }
        self.step_change = match self.record.auto_game() {
            Some(game) => Some(steps.add(game)),
            None if !is_at_auto => None,
            None if self.record.helped => Some(StepChange::Helped(step)),
            None => Some(StepChange::MixedLevels(step)),
        };
    }

    /// Scores the game if it has ended for the first time.
    fn count_result(&mut self) {
        if self.record.counted {
            self.is_replay = true;
            return;
        }
        let winner = match self.position().outcome() {
            None => return,
            Some(Outcome::Win(mark)) => Some(self.seat(mark)),
            Some(Outcome::Draw(_)) => None,
        };
        // An opened game may end before the computer has moved.
        if self.sides().has_computer() {
            self.record.easiest = self.record.easiest.or(self.strength());
        }
        self.score.add(winner, self.record.opponent().map(LevelChoice::from));
        self.record.counted = true;
    }
}
