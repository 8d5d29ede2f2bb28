//! A best move, and the plainest true reason for it.

use crate::engine::{Analysis, Cell, Line, Mark, Position, RegionState, Size, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub mover: Mark,
    pub cell: Cell,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// It completes this line and wins.
    Wins(Line),
    /// It wins a small board, and with it the game.
    WinsLastBoard,
    /// The opponent would otherwise complete this line.
    Blocks(Line),
    /// It threatens to win on both of these cells.
    Forks([Cell; 2]),
    /// The opponent could fork on this cell, and now cannot fork anywhere.
    StopsFork(Cell),
    /// The opponent could fork on `fork`, but must now answer on a cell that makes no fork.
    DeflectsFork { fork: Cell, reply: Cell },
    /// The opponent must answer on this cell, and still loses.
    ForcesThenWins { reply: Cell, turns: u16 },
    /// It wins by force without an immediate threat.
    LeadsToWin { turns: u16 },
    /// There is no other move.
    OnlyMove,
    /// It draws at once, by repetition.
    Repeats,
    /// Every other move loses.
    OnlyDraw,
    /// Nothing wins, and this is one of the moves that do not lose.
    HoldsDraw,
    /// Everything loses, and nothing later than this.
    LastsLongest,
    /// Everything loses, and this seems to resist best.
    Resists,
    /// Nothing is proven. It wins a small board.
    TakesBoard,
    /// Nothing is proven.
    Estimate,
}

impl Hint {
    /// None if the game is over.
    pub fn from_analysis(position: &Position, analysis: &Analysis) -> Option<Self> {
        let analysis = &analysis.with_repetitions(position);
        let cell = analysis.best()?;
        let reason = explain(position, &position.after(cell)?, cell, analysis);
        Some(Self { mover: position.to_move(), cell, reason })
    }
}

fn explain(before: &Position, after: &Position, cell: Cell, analysis: &Analysis) -> Reason {
    let (mover, opponent) = (before.to_move(), after.to_move());
    let takes_board = (after.regions().iter())
        .any(|region| region.contains(cell) && region.state == RegionState::Won(mover));
    let blocked = before.threats(opponent).into_iter().find(|threat| threat.cell == cell);
    let threats: Vec<Cell> = after.threats(mover).iter().map(|t| t.cell).collect();

    match (analysis.value(), blocked, &threats[..]) {
        _ if before.repeats(cell) => Reason::Repeats,
        (Some(Value::Win { plies: 1 }), ..) => match after.deciding_lines().first() {
            Some(&line) if !takes_board => Reason::Wins(line),
            _ => Reason::WinsLastBoard,
        },
        (_, None, _) if analysis.moves().count() == 1 => Reason::OnlyMove,
        // Lengths are exact only on 3×3.
        (Some(Value::Loss { .. }), ..) if before.size() == Size::CLASSIC => Reason::LastsLongest,
        (Some(Value::Loss { .. }), ..) => Reason::Resists,
        (Some(Value::Win { .. }), _, &[one, other, ..]) => Reason::Forks([one, other]),
        (_, Some(threat), _) => Reason::Blocks(threat.line),
        (Some(win @ Value::Win { .. }), _, &[reply]) => {
            Reason::ForcesThenWins { reply, turns: win.turns() }
        }
        (Some(win @ Value::Win { .. }), ..) => Reason::LeadsToWin { turns: win.turns() },
        (value, ..) => {
            let mut others = analysis.moves().skip(1);
            let others_lose =
                others.all(|(_, value)| value.is_some_and(|value| value < Value::Draw));
            against_fork(before, after, cell, &threats).unwrap_or(match value {
                Some(_) if others_lose => Reason::OnlyDraw,
                Some(_) => Reason::HoldsDraw,
                None if takes_board => Reason::TakesBoard,
                None => Reason::Estimate,
            })
        }
    }
}

/// How the move on `cell`, which made `threats`, keeps the opponent from forking.
fn against_fork(
    before: &Position,
    after: &Position,
    cell: Cell,
    threats: &[Cell],
) -> Option<Reason> {
    let forks_in = |position: &Position| position.forks(after.to_move());
    let (before_forks, left) = (forks_in(before), forks_in(after));
    let fork = if before_forks.contains(&cell) { cell } else { *before_forks.first()? };
    match *threats {
        _ if left.is_empty() => Some(Reason::StopsFork(fork)),
        [reply] if !left.contains(&reply) => Some(Reason::DeflectsFork { fork, reply }),
        _ => None,
    }
}
