//! What a game's history does to the solved values of vanishing, which know only the board.

use crate::engine::{
    Analysis, Breadth, Cell, Kind, Limit, Position, Value, WinWithin, search::wins_within,
};

impl Analysis {
    /// Takes the game's history into account. A move that repeats a position for the third time
    /// draws, and a win that the loser can meet with such a move is no longer proven.
    pub(crate) fn with_repetitions(self, position: &Position) -> Self {
        let mut moves = Vec::from_iter(self.moves());
        for (cell, value) in &mut moves {
            let at_once = value.map(|value| value_with_repetition(position, *cell, value));
            *value = at_once.filter(|&value| outlasts_repetition(position, *cell, value));
        }
        if self.moves().eq(moves.iter().copied()) { self } else { Self::new(moves) }
    }
}

/// Corrects the `value` of playing `cell`, which ignores history, if the move draws by repetition.
pub(super) fn value_with_repetition(position: &Position, cell: Cell, value: Value) -> Value {
    if position.repeats(cell) { Value::Draw } else { value }
}

/// Whether the `value` of playing `cell` holds although positions may come up for the third time.
fn outlasts_repetition(position: &Position, cell: Cell, value: Value) -> bool {
    /// No position has come up twice before the board has filled and every mark has been replaced.
    const SOONEST_REPEAT: usize = 12;
    if position.rules().kind() != Kind::Vanishing || position.moves().len() < SOONEST_REPEAT {
        return true;
    }
    let (attacker, plies) = match value {
        Value::Win { plies } => (position.to_move(), plies),
        Value::Loss { plies } => (position.to_move().other(), plies),
        Value::Draw => return true,
    };
    let question = WinWithin { attacker, plies: plies - 1, breadth: Breadth::Full };
    let limit = Limit::nodes(u64::MAX);
    let holds = |mut after: Position| wins_within(&mut after, question, &mut limit.start());
    position.after(cell).map(holds) == Some(Ok(true))
}
