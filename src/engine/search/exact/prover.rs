//! An exact AND/OR search for whether one player can force a win, with forced moves, move
//! domination, pairing strategies and the Erdős–Selfridge bound as cut-offs.
//!
//! Asked for both players, it gives a value. It handles any position with at most 64 free cells
//! that still matter. Its proofs are sound because it skips a move only where that cannot change
//! the answer.

use std::collections::BTreeSet;

use super::line_sets::{self, CellMask, MAX_CELLS, Threats, Turn};
use crate::engine::{
    Cell, Line, Mark, Position, Shape, Value,
    analysis::RatedMove,
    limit::{Budget, OutOfBudget},
    search::{
        mnk::{PLIES_TO_LOSE_TO_DOUBLE, PLIES_TO_LOSE_TO_FOUR},
        table::{Packed, TranspositionTable},
    },
};

/// More plies than any game here can last.
const UNLIMITED: u16 = 200;
/// What is spent on looking for a quicker win than the first one found.
const SHORTENING_NODES: u64 = 4_000;
/// What each move gets at first. It grows every round, so a hard move cannot use up the budget.
const FIRST_ROUND_NODES: u64 = 2_000;
const GROWTH_PER_ROUND: u64 = 4;

/// Within how many plies the attacker wins, if they can.
type PliesToWin = Option<u16>;

struct WinningMove {
    bit: usize,
    plies: u16,
}

#[derive(Clone, Copy)]
enum Entry {
    WinsIn(u16),
    NoWinWithin(u16),
}

/// In a packed [`Entry`], the bit above the plies.
const WIN_FLAG: u64 = 1 << u16::BITS;

impl Packed for Entry {
    fn pack(self) -> u64 {
        match self {
            Self::WinsIn(plies) => u64::from(plies) | WIN_FLAG,
            Self::NoWinWithin(plies) => plies.into(),
        }
    }

    fn unpack(bits: u64) -> Self {
        let plies = bits as u16;
        if bits & WIN_FLAG != 0 { Self::WinsIn(plies) } else { Self::NoWinWithin(plies) }
    }
}

/// A position as the lines that each side can still complete.
#[derive(Clone)]
struct ProofNode {
    attack: Vec<CellMask>,
    defence: Vec<CellMask>,
    turn: Turn,
    /// The attacker must win within this many plies.
    within: u16,
}

impl ProofNode {
    /// The position after the player to move takes `cell`: one bit, or none for a cell that no
    /// longer matters.
    fn after(&self, cell: CellMask) -> Self {
        let advanced = |lines: &[CellMask]| lines.iter().map(|line| line & !cell).collect();
        let blocked = |lines: &[CellMask]| {
            let mut lines = lines.to_vec();
            lines.retain(|line| line & cell == 0);
            lines
        };
        let within = if self.within == UNLIMITED { UNLIMITED } else { self.within - 1 };
        let (attack, defence) = match self.turn {
            Turn::Attacker => (advanced(&self.attack), blocked(&self.defence)),
            Turn::Defender => (blocked(&self.attack), advanced(&self.defence)),
        };
        let turn = if self.turn == Turn::Attacker { Turn::Defender } else { Turn::Attacker };
        Self { attack, defence, turn, within }
    }

    /// Positions that differ only in cells that no longer matter share a key.
    fn key(&self) -> u64 {
        const ATTACK_SALT: u64 = 0x9e37_79b9_7f4a_7c15;
        const DEFENCE_SALT: u64 = 0x3c6e_f372_fe94_f82a;
        let attack = line_sets::hash_lines(&self.attack, ATTACK_SALT);
        let defence = line_sets::hash_lines(&self.defence, DEFENCE_SALT);
        attack ^ defence ^ self.turn as u64
    }
}

pub struct Prover {
    /// The free cells that lie on an open line. A cell's index here is its bit in a [`CellMask`].
    cells: Vec<Cell>,
    /// The lines that the player to move, and the opponent, can still complete.
    own: Vec<CellMask>,
    opposing: Vec<CellMask>,
    table: TranspositionTable<Entry>,
}

impl Prover {
    /// Returns `None` if more than [`MAX_CELLS`] cells still matter.
    pub fn new(shape: Shape, position: &Position) -> Option<Self> {
        let open_lines = |mark: Mark| {
            let lines = shape.size().lines(shape.goal());
            let is_opposing = move |cell| position.mark_at(cell) == Some(mark.other());
            lines.filter(move |line| !line.cells().any(is_opposing))
        };
        let mut live = BTreeSet::new();
        for line in Mark::BOTH.into_iter().flat_map(open_lines) {
            live.extend(line.cells().filter(|&cell| position.mark_at(cell).is_none()));
            if live.len() > MAX_CELLS {
                return None;
            }
        }
        let cells: Vec<Cell> = live.into_iter().collect();
        let mask = |line: Line| line.cells().map(|cell| mask_of(&cells, cell)).sum();
        let own = open_lines(position.to_move()).map(mask).collect();
        let opposing = open_lines(position.to_move().other()).map(mask).collect();
        Some(Self { cells, own, opposing, table: TranspositionTable::new() })
    }

    /// A move with which the player to move forces a win, if there is one.
    pub fn find_win(&mut self, budget: &mut Budget) -> Result<Option<(Cell, Value)>, OutOfBudget> {
        let root = self.root(Turn::Attacker);
        let search = |prover: &mut Self, node: ProofNode, budget: &mut Budget| {
            prover.winning_move(&node, CellMask::MAX, budget)
        };
        let Some(win) = search(self, root.clone(), budget)? else { return Ok(None) };
        let win = self.quicker_win(&root, win.plies, budget, search).unwrap_or(win);
        Ok(Some((self.cells[win.bit], Value::Win { plies: win.plies })))
    }

    /// Values as many moves as the budget allows, given that none of them wins.
    pub fn rate_without_win(&mut self, moves: &mut [RatedMove], budget: &mut Budget) {
        self.rate_in_rounds(moves, budget, Self::draw_or_loss);
    }

    /// Values as many moves as the budget allows.
    pub fn rate_after_win(&mut self, moves: &mut [RatedMove], budget: &mut Budget) {
        self.rate_in_rounds(moves, budget, |prover, cell, budget| {
            match prover.plies_to_win(Turn::Attacker, cell, budget)? {
                Some(plies) => Ok(Value::Win { plies }),
                None => prover.draw_or_loss(cell, budget),
            }
        });
    }

    fn rate_in_rounds(
        &mut self,
        moves: &mut [RatedMove],
        budget: &mut Budget,
        rate: impl Fn(&mut Self, Cell, &mut Budget) -> Result<Value, OutOfBudget>,
    ) {
        let mut allowance = FIRST_ROUND_NODES + SHORTENING_NODES;
        while !budget.is_spent() && moves.iter().any(|(_, value)| value.is_none()) {
            for (cell, value) in moves.iter_mut().filter(|(_, value)| value.is_none()) {
                *value = budget.capped(allowance, |budget| rate(self, *cell, budget)).ok();
            }
            allowance = allowance.saturating_mul(GROWTH_PER_ROUND);
        }
    }

    fn draw_or_loss(&mut self, cell: Cell, budget: &mut Budget) -> Result<Value, OutOfBudget> {
        let plies = self.plies_to_win(Turn::Defender, cell, budget)?;
        Ok(plies.map_or(Value::Draw, |plies| Value::Loss { plies }))
    }

    /// The attacker's win once the player to move, in `role`, has played `cell`.
    fn plies_to_win(
        &mut self,
        role: Turn,
        cell: Cell,
        budget: &mut Budget,
    ) -> Result<PliesToWin, OutOfBudget> {
        let node = self.root(role).after(mask_of(&self.cells, cell));
        let Some(plies) = self.solve(node.clone(), budget)? else { return Ok(None) };
        let plies = self.quicker_win(&node, plies, budget, Self::solve).unwrap_or(plies);
        Ok(Some(plies + 1))
    }

    /// The current position, with the player to move in the role of `turn`.
    fn root(&self, turn: Turn) -> ProofNode {
        let (attack, defence) = match turn {
            Turn::Attacker => (&self.own, &self.opposing),
            Turn::Defender => (&self.opposing, &self.own),
        };
        ProofNode { attack: attack.clone(), defence: defence.clone(), turn, within: UNLIMITED }
    }

    /// Looks briefly for a win in fewer than `plies`, by iterative deepening with `search`.
    fn quicker_win<T>(
        &mut self,
        node: &ProofNode,
        plies: u16,
        budget: &mut Budget,
        search: impl Fn(&mut Self, ProofNode, &mut Budget) -> Result<Option<T>, OutOfBudget>,
    ) -> Option<T> {
        // The attacker makes the last move, so all wins from here have the same parity.
        let shortest = if plies.is_multiple_of(2) { 2 } else { 1 };
        budget.capped(SHORTENING_NODES, |budget| {
            for within in (shortest..plies).step_by(2) {
                let win = search(self, ProofNode { within, ..node.clone() }, budget).ok()?;
                if win.is_some() {
                    return win;
                }
            }
            None
        })
    }

    fn solve(
        &mut self,
        mut node: ProofNode,
        budget: &mut Budget,
    ) -> Result<PliesToWin, OutOfBudget> {
        budget.tick()?;
        let is_attacking = node.turn == Turn::Attacker;
        if node.within < UNLIMITED {
            let attacks_left = (node.within + u16::from(is_attacking)) / 2;
            node.attack.retain(|line| line.count_ones() <= attacks_left.into());
        }
        let attack = Threats::of(&node.attack);
        let defence = Threats::of(&node.defence);
        let (mover, opponent) =
            if is_attacking { (&attack, &defence) } else { (&defence, &attack) };
        let game_ends = |attacker_wins: bool, plies: u16| {
            if attacker_wins && plies <= node.within { Some(plies) } else { None }
        };
        if mover.wins != 0 {
            return Ok(game_ends(is_attacking, 1));
        }
        if opponent.wins.count_ones() > 1 {
            return Ok(game_ends(!is_attacking, PLIES_TO_LOSE_TO_FOUR));
        }
        let must_block = opponent.wins != 0;
        if !must_block && mover.doubles != 0 {
            return Ok(game_ends(is_attacking, 3));
        }
        if line_sets::can_be_blocked(&mut node.attack, node.turn) {
            return Ok(None);
        }
        if must_block {
            return Ok(self.solve(node.after(opponent.wins), budget)?.map(|plies| plies + 1));
        }

        let key = node.key();
        match self.table.get(key) {
            Some(Entry::WinsIn(plies)) if plies <= node.within => return Ok(Some(plies)),
            Some(Entry::NoWinWithin(plies)) if plies >= node.within => return Ok(None),
            _ => {}
        }
        let answer = match node.turn {
            Turn::Attacker => {
                let allowed = defence.refutations(&node.defence) | attack.threats;
                self.winning_move(&node, allowed, budget)?.map(|win| win.plies)
            }
            Turn::Defender => {
                let allowed = attack.refutations(&node.attack) | defence.threats;
                self.longest_defence(&node, allowed, budget)?
            }
        };
        self.table.set(key, answer.map_or(Entry::NoWinWithin(node.within), Entry::WinsIn));
        Ok(answer)
    }

    /// An OR node: the attacker needs one of the `allowed` moves to win.
    fn winning_move(
        &mut self,
        node: &ProofNode,
        allowed: CellMask,
        budget: &mut Budget,
    ) -> Result<Option<WinningMove>, OutOfBudget> {
        for bit in line_sets::ranked_moves(&node.attack, &node.defence, allowed) {
            if let Some(plies) = self.solve(node.after(1 << bit), budget)? {
                return Ok(Some(WinningMove { bit, plies: plies + 1 }));
            }
        }
        Ok(None)
    }

    /// An AND node: the attacker must win against all of the `allowed` moves.
    fn longest_defence(
        &mut self,
        node: &ProofNode,
        allowed: CellMask,
        budget: &mut Budget,
    ) -> Result<PliesToWin, OutOfBudget> {
        // With no threat on the board yet, even a move that is not tried lasts four plies.
        let mut longest = PLIES_TO_LOSE_TO_DOUBLE;
        for bit in line_sets::ranked_moves(&node.attack, &node.defence, allowed) {
            let Some(plies) = self.solve(node.after(1 << bit), budget)? else { return Ok(None) };
            longest = longest.max(plies + 1);
        }
        Ok(Some(longest))
    }
}

/// The set that holds just `cell`, or nothing if that cell no longer matters.
fn mask_of(cells: &[Cell], cell: Cell) -> CellMask {
    cells.binary_search(&cell).map_or(0, |bit| 1 << bit)
}
