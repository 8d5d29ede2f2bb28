//! The rules of a match: turns, score, undo and what to save. Plain mode and the full screen
//! both play through this.

use std::mem;

use crate::{
    controller::{Change, EngineRequest, First, GameId, GameRecord, Player, Settings, Sides},
    engine::{Cell, Game, IllegalMove, Level, Mark, Outcome, Position, Random, Rules},
    text::Message,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(First),
    Person,
}

/// Wins by seat, and draws. Against the computer, the person has the first seat with either mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Score {
    wins: [u32; 2],
    draws: u32,
}

/// The sources of chance for a series.
#[derive(Clone, Debug)]
pub struct Rngs {
    /// For the computer's moves. `--seed` sets it.
    pub moves: Random,
    /// For game ids, which must differ even between runs with the same seed.
    pub ids: Random,
}

impl Rngs {
    pub fn fork(&mut self) -> Self {
        Self { moves: self.moves.fork(), ids: self.ids.fork() }
    }
}

/// Games played one after another, with a running score.
#[derive(Clone, Debug)]
pub struct Match {
    record: GameRecord,
    score: Score,
    rngs: Rngs,
    /// For the computer's next move. It is drawn once a move, however often the question is put.
    seed: u64,
    /// No person has moved in this game, so it is not worth another one.
    untouched: bool,
    unsaved: Vec<Change>,
}

impl Match {
    /// Starts a game. It goes on with the `previous` score if the game and opponent are the same.
    pub(super) fn start(
        settings: Settings,
        opponent: Opponent,
        previous: Option<&Self>,
        mut rngs: Rngs,
    ) -> Self {
        let (first, sides) = match opponent {
            Opponent::Computer(first) => (first, first.opening_sides()),
            Opponent::Person => (First::default(), Sides::TwoPlayers),
        };
        let previous = previous.filter(|previous| previous.is_like(settings.rules, sides));
        let sides = match previous {
            Some(previous) if [first, previous.record.first] == [First::Alternate; 2] => {
                previous.next_sides()
            }
            _ => sides,
        };
        let record = GameRecord::new(
            GameId(rngs.ids.bits()),
            Game::new(settings.rules),
            sides,
            settings.level,
        );
        let score = previous.map(|previous| previous.score).unwrap_or_default();
        Self { score, untouched: true, ..Self::resume(GameRecord { first, ..record }, rngs) }
    }

    pub(super) fn resume(record: GameRecord, mut rngs: Rngs) -> Self {
        let (score, seed) = (Score::default(), rngs.moves.bits());
        Self { record, score, seed, rngs, untouched: false, unsaved: Vec::new() }
    }

    /// Opens a game from the history, to play on in. Its recorded result stands.
    pub(super) fn revisit(
        game: Game,
        sides: Sides,
        level: Level,
        previous: Option<&Self>,
        mut rngs: Rngs,
    ) -> Self {
        let previous = previous.filter(|previous| previous.is_like(game.position().rules(), sides));
        let score = previous.map(|previous| previous.score).unwrap_or_default();
        let record = GameRecord {
            counted: true,
            ..GameRecord::new(GameId(rngs.ids.bits()), game, sides, level)
        };
        Self { score, untouched: true, ..Self::resume(record, rngs) }
    }

    /// Whether a game with these rules and sides would share this score.
    fn is_like(&self, rules: Rules, sides: Sides) -> bool {
        self.position().rules() == rules && self.sides().has_computer() == sides.has_computer()
    }

    pub(super) fn rematch(&mut self) {
        let GameRecord { first, level, .. } = self.record;
        let (id, game) = (GameId(self.rngs.ids.bits()), Game::new(self.position().rules()));
        self.record = GameRecord { first, ..GameRecord::new(id, game, self.next_sides(), level) };
        self.untouched = true;
    }

    pub(super) fn is_untouched(&self) -> bool {
        self.untouched
    }

    /// Turns are taken only with games that were played to their end.
    fn next_sides(&self) -> Sides {
        if self.record.counted { self.record.first.sides_after(self.sides()) } else { self.sides() }
    }

    pub fn game(&self) -> &Game {
        &self.record.game
    }

    pub fn position(&self) -> &Position {
        self.record.game.position()
    }

    pub fn sides(&self) -> Sides {
        self.record.sides
    }

    /// None with two players.
    pub fn level(&self) -> Option<Level> {
        self.sides().has_computer().then_some(self.record.level)
    }

    /// Games won so far by whoever now holds `mark`.
    pub fn wins(&self, mark: Mark) -> u32 {
        self.score.wins[self.seat(mark)]
    }

    pub fn draws(&self) -> u32 {
        self.score.draws
    }

    fn seat(&self, mark: Mark) -> usize {
        match self.sides() {
            Sides::Computer { human } => usize::from(mark != human),
            Sides::TwoPlayers => mark.index(),
        }
    }

    pub fn is_unfinished(&self) -> bool {
        self.position().outcome().is_none()
    }

    pub fn player_to_move(&self) -> Player {
        self.sides().player(self.position().to_move())
    }

    /// Whose turn it is, and what they should know.
    pub fn situation(&self) -> Vec<Message> {
        let position = self.position();
        let previous = self.sides().player(position.to_move().other());
        let last = position.last_move().map(|cell| Message::Played(previous, cell));
        let fading = position.fading().map(Message::Fading);
        [Some(Message::ToMove(self.player_to_move())), last, fading].into_iter().flatten().collect()
    }

    /// What to ask the engine, if it is the computer's turn.
    pub fn computers_turn(&self) -> Option<EngineRequest> {
        (self.is_unfinished() && self.player_to_move() == Player::Computer).then(|| {
            EngineRequest::Move {
                position: self.position().clone(),
                level: self.record.level,
                seed: self.seed,
            }
        })
    }

    /// Plays `cell` for whoever is to move.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        let player = self.player_to_move();
        self.record.game.play(cell)?;
        if player == Player::Computer {
            self.record.easiest =
                Some(self.record.level.min(self.record.easiest.unwrap_or(self.record.level)));
            self.seed = self.rngs.moves.bits();
        } else {
            self.untouched = false;
        }
        self.moved();
        Ok(())
    }

    /// The plies at which a person was or will be to move, and the end of the history.
    fn stops(&self) -> impl DoubleEndedIterator<Item = usize> {
        let end = self.game().ply() + self.game().undone().len();
        let is_persons = move |ply| self.sides().player(Mark::at_ply(ply)) != Player::Computer;
        (0..=end).filter(move |&ply| ply == end || is_persons(ply))
    }

    fn undo_target(&self) -> Option<usize> {
        self.stops().rfind(|&ply| ply < self.game().ply())
    }

    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.game().undone().is_empty()
    }

    /// Goes back to a person's previous turn, and says what came of it.
    pub fn undo(&mut self) -> Message {
        let Some(ply) = self.undo_target() else { return Message::NothingToUndo };
        let taken_back = self.position().moves()[ply..].to_vec();
        self.go_to(ply);
        Message::TookBack(taken_back)
    }

    /// Replays undone moves up to a person's next turn, and says what came of it.
    pub fn redo(&mut self) -> Message {
        let now = self.game().ply();
        let Some(ply) = self.stops().find(|&ply| ply > now) else { return Message::NothingToRedo };
        self.go_to(ply);
        Message::Replayed(self.position().moves()[now..].to_vec())
    }

    pub fn go_to(&mut self, ply: usize) {
        self.record.helped = true;
        self.record.game.go_to(ply);
        self.moved();
    }

    pub(super) fn set_level(&mut self, level: Level) {
        self.record.level = level;
        self.amended();
    }

    /// Notes that a hint or analysis was asked for.
    pub fn accept_help(&mut self) {
        if !mem::replace(&mut self.record.helped, true) {
            self.amended();
        }
    }

    /// What must be saved since the last call.
    pub(super) fn take_changes(&mut self) -> Vec<Change> {
        mem::take(&mut self.unsaved)
    }

    fn amended(&mut self) {
        if self.is_unfinished() {
            self.unsaved.push(Change::Amend(self.record.clone()));
        }
    }

    fn moved(&mut self) {
        let change = match self.position().outcome() {
            None => Change::Keep(self.record.clone()),
            Some(_) if self.record.counted => Change::Forget(self.record.id),
            Some(outcome) => {
                self.record.counted = true;
                match outcome {
                    Outcome::Win(winner) => self.score.wins[self.seat(winner)] += 1,
                    Outcome::Draw(_) => self.score.draws += 1,
                }
                Change::Finish(self.record.clone())
            }
        };
        self.unsaved.push(change);
    }
}
