//! A game as the history holds it.

use std::cmp::Reverse;

use jiff::Timestamp;

use crate::{
    engine::{Cell, Outcome, Position, Rules, Strength},
    session::{AutoGame, Ending, GameId, GameRecord, Sides},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordedGame {
    pub id: GameId,
    pub rules: Rules,
    /// They are legal. A position would take several times the room.
    pub moves: Box<[Cell]>,
    /// So many of them only set up the board.
    pub set_up: usize,
    /// None if it was left unfinished.
    pub outcome: Option<Outcome>,
    pub ending: Ending,
    pub sides: Sides,
    /// The easiest that the computer played; none with two players.
    pub opponent: Option<Strength>,
    pub helped: bool,
    pub date: Timestamp,
}

impl RecordedGame {
    pub fn new(record: &GameRecord, ending: Ending, date: Timestamp) -> Self {
        let position = record.game.position();
        Self {
            id: record.id,
            rules: record.rules(),
            moves: position.moves().into(),
            set_up: position.played_plies().start,
            outcome: position.outcome(),
            ending,
            sides: record.sides,
            opponent: record.opponent(),
            helped: record.helped,
            date,
        }
    }

    /// Earlier releases could give one id to games of different kinds.
    pub fn key(&self) -> (GameId, Rules) {
        (self.id, self.rules)
    }

    /// The result, if it counts.
    pub fn scored_outcome(&self) -> Option<Outcome> {
        self.outcome.filter(|_| self.ending == Ending::Scored)
    }

    /// The game as Auto counts it, if it does.
    pub fn auto_game(&self) -> Option<AutoGame> {
        let Self { rules, sides, opponent, .. } = *self;
        match self.ending {
            Ending::Scored if !self.helped => AutoGame::of(rules, sides, opponent, self.outcome?),
            Ending::GivenUp => AutoGame::given_up(rules, sides, opponent),
            _ => None,
        }
    }

    pub fn position(&self) -> Position {
        let position = Position::replay(self.rules, &self.moves);
        position.unwrap_or_else(|_| Position::new(self.rules)).set_up_by(self.set_up)
    }
}

/// Drops each game that another of `games`, or one `in_progress`, repeats or goes on from. Two
/// windows that take turns at one slot leave many copies of their games.
pub fn drop_repeats(games: &mut Vec<RecordedGame>, in_progress: &[GameRecord]) {
    // In this order a game comes just before one that goes on from it, and after its later copies.
    let mut order: Vec<usize> = (0..games.len()).collect();
    order.sort_unstable_by_key(|&index| (games[index].key(), &games[index].moves, Reverse(index)));
    let mut is_repeat = vec![false; games.len()];
    for pair in order.windows(2) {
        let (game, next) = (&games[pair[0]], &games[pair[1]]);
        is_repeat[pair[0]] = next.key() == game.key() && next.moves.starts_with(&game.moves);
    }
    let mut is_repeat = is_repeat.into_iter();
    games.retain(|_| is_repeat.next() == Some(false));

    let is_in_progress = |game: &RecordedGame| {
        let goes_on = |record: &GameRecord| record.game.position().moves().starts_with(&game.moves);
        in_progress.iter().filter(|record| (record.id, record.rules()) == game.key()).any(goes_on)
    };
    games.retain(|game| !is_in_progress(game));
}
