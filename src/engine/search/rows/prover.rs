//! An exact search that asks one question: can this player force a win?
//!
//! Two answers settle a move. It handles any position with at most 64 free cells that still
//! matter, and it skips a move only where that cannot change the answer.

use std::collections::BTreeSet;

use super::{
    needs::{self, Cells, Pressure, Turn},
    table::{Packed, Table},
};
use crate::engine::{
    Cell, Mark, Position, Shape, Value,
    analysis::Rated,
    limit::{Halt, Meter},
};

/// More plies than any game here can last.
const UNLIMITED: u16 = 200;
/// What is spent on looking for a quicker win than the first one found.
const SHORTENING_NODES: u64 = 4_000;
/// What each move gets at first. It grows every round, so one hard move starves no other.
const FIRST_ROUND_NODES: u64 = 2_000;

/// Within how many plies the attacker wins, if they can.
type Answer = Option<u16>;

#[derive(Clone, Copy)]
enum Entry {
    WinsIn(u16),
    NoWinWithin(u16),
}

impl Packed for Entry {
    fn pack(self) -> u64 {
        match self {
            Self::WinsIn(plies) => u64::from(plies) | 1 << 16,
            Self::NoWinWithin(plies) => plies.into(),
        }
    }

    fn unpack(bits: u64) -> Self {
        if bits >> 16 == 1 { Self::WinsIn(bits as u16) } else { Self::NoWinWithin(bits as u16) }
    }
}

/// A position as the lines that each side can still complete.
#[derive(Clone)]
struct Duel {
    attack: Vec<Cells>,
    defence: Vec<Cells>,
    turn: Turn,
    /// The attacker must win within this many plies.
    within: u16,
}

impl Duel {
    /// The position after the player to move takes `cell`, which is empty for a useless move.
    fn after(&self, cell: Cells) -> Self {
        let advanced = |lines: &[Cells]| lines.iter().map(|line| line & !cell).collect();
        let blocked = |lines: &[Cells]| {
            let mut lines = lines.to_vec();
            lines.retain(|line| line & cell == 0);
            lines
        };
        let within = if self.within == UNLIMITED { UNLIMITED } else { self.within - 1 };
        let (attack, defence, turn) = match self.turn {
            Turn::Attacker => (advanced(&self.attack), blocked(&self.defence), Turn::Defender),
            Turn::Defender => (blocked(&self.attack), advanced(&self.defence), Turn::Attacker),
        };
        Self { attack, defence, turn, within }
    }

    /// Positions that differ only in cells that no longer matter share a key.
    fn key(&self) -> u64 {
        let attack = needs::fingerprint(&self.attack, 0x9e37_79b9_7f4a_7c15);
        let defence = needs::fingerprint(&self.defence, 0x3c6e_f372_fe94_f82a);
        attack ^ defence ^ self.turn as u64
    }
}

pub struct Prover {
    /// The free cells that lie on an open line. A cell's place here is its bit.
    cells: Vec<Cell>,
    own: Vec<Cells>,
    opposing: Vec<Cells>,
    table: Table<Entry>,
}

impl Prover {
    /// None if too many cells still matter.
    pub fn new(shape: Shape, position: &Position) -> Option<Self> {
        let open_lines = |mark: Mark| {
            let lines = shape.size().lines(shape.goal());
            lines.filter(move |l| l.cells().all(|c| position.mark_at(c) != Some(mark.other())))
        };
        let mut live = BTreeSet::new();
        for line in Mark::BOTH.into_iter().flat_map(open_lines) {
            live.extend(line.cells().filter(|&cell| position.mark_at(cell).is_none()));
            if live.len() > Cells::BITS as usize {
                return None;
            }
        }
        let cells: Vec<Cell> = live.into_iter().collect();
        let needs = |mark| {
            open_lines(mark).map(|line| line.cells().map(|c| bit_of(&cells, c)).sum()).collect()
        };
        let (own, opposing) = (needs(position.to_move()), needs(position.to_move().other()));
        Some(Self { cells, own, opposing, table: Table::new() })
    }

    /// Whether the player to move can force a win. If so, one winning move gets its value.
    pub fn find_win(&mut self, moves: &mut [Rated], meter: &mut Meter) -> Result<bool, Halt> {
        if moves.iter().any(|(_, value)| value.is_some_and(|value| value > Value::Draw)) {
            return Ok(true);
        }
        let duel = self.duel(Turn::Attacker);
        let found = self.quickest(&duel, meter, |prover, duel, meter| {
            prover.winning_move(&duel, Cells::MAX, meter)
        })?;
        let Some((plies, bit)) = found else { return Ok(false) };
        for (_, value) in moves.iter_mut().filter(|(cell, _)| *cell == self.cells[bit]) {
            *value = Some(Value::Win { plies });
        }
        Ok(true)
    }

    /// Values as many moves as the meter allows, given that none of them wins.
    pub fn rate_without_win(&mut self, moves: &mut [Rated], meter: &mut Meter) {
        self.rate_in_rounds(moves, meter, Self::draw_or_loss);
    }

    /// Values as many moves as the meter allows.
    pub fn rate_after_win(&mut self, moves: &mut [Rated], meter: &mut Meter) {
        self.rate_in_rounds(moves, meter, |prover, cell, meter| {
            match prover.plies_to_win(Turn::Attacker, cell, meter)? {
                Some(plies) => Ok(Value::Win { plies }),
                None => prover.draw_or_loss(cell, meter),
            }
        });
    }

    fn rate_in_rounds(
        &mut self,
        moves: &mut [Rated],
        meter: &mut Meter,
        rate: impl Fn(&mut Self, Cell, &mut Meter) -> Result<Value, Halt>,
    ) {
        let mut allowance = FIRST_ROUND_NODES + SHORTENING_NODES;
        while !meter.is_spent() && moves.iter().any(|(_, value)| value.is_none()) {
            for (cell, value) in moves.iter_mut().filter(|(_, value)| value.is_none()) {
                *value = meter.capped(allowance, |meter| rate(self, *cell, meter)).ok();
            }
            allowance = allowance.saturating_mul(4);
        }
    }

    fn draw_or_loss(&mut self, cell: Cell, meter: &mut Meter) -> Result<Value, Halt> {
        let plies = self.plies_to_win(Turn::Defender, cell, meter)?;
        Ok(plies.map_or(Value::Draw, |plies| Value::Loss { plies }))
    }

    /// The attacker's win once the player to move, in `role`, has played `cell`.
    fn plies_to_win(&mut self, role: Turn, cell: Cell, meter: &mut Meter) -> Result<Answer, Halt> {
        let duel = self.duel(role).after(bit_of(&self.cells, cell));
        let found = self.quickest(&duel, meter, |prover, duel, meter| {
            Ok(prover.solve(duel, meter)?.map(|plies| (plies, ())))
        })?;
        Ok(found.map(|(plies, ())| plies + 1))
    }

    fn duel(&self, turn: Turn) -> Duel {
        let (own, opposing) = (self.own.clone(), self.opposing.clone());
        let (attack, defence) =
            if turn == Turn::Attacker { (own, opposing) } else { (opposing, own) };
        Duel { attack, defence, turn, within: UNLIMITED }
    }

    /// Asks `question` without a time limit on the win, then briefly with ever longer ones.
    fn quickest<T>(
        &mut self,
        duel: &Duel,
        meter: &mut Meter,
        question: impl Fn(&mut Self, Duel, &mut Meter) -> Result<Option<(u16, T)>, Halt>,
    ) -> Result<Option<(u16, T)>, Halt> {
        let Some(first) = question(self, duel.clone(), meter)? else { return Ok(None) };
        let shorter = (2 - first.0 % 2..first.0).step_by(2);
        let quicker = meter.capped(SHORTENING_NODES, |meter| {
            let mut answers =
                shorter.map(|within| question(self, Duel { within, ..duel.clone() }, meter));
            answers.find_map(Result::transpose).and_then(Result::ok)
        });
        Ok(Some(quicker.unwrap_or(first)))
    }

    fn solve(&mut self, mut duel: Duel, meter: &mut Meter) -> Result<Answer, Halt> {
        meter.tick()?;
        let attacks_left = (duel.within + u16::from(duel.turn == Turn::Attacker)) / 2;
        if duel.within < UNLIMITED {
            duel.attack.retain(|line| line.count_ones() <= attacks_left.into());
        }
        let (attack, defence) = (Pressure::of(&duel.attack), Pressure::of(&duel.defence));
        let (mover, waiter) = match duel.turn {
            Turn::Attacker => (&attack, &defence),
            Turn::Defender => (&defence, &attack),
        };
        let ends_in = |plies, winner_moves: bool| {
            let attacker_wins = winner_moves == (duel.turn == Turn::Attacker);
            Ok((attacker_wins && plies <= duel.within).then_some(plies))
        };
        if mover.wins != 0 {
            return ends_in(1, true);
        }
        if waiter.wins.count_ones() > 1 {
            return ends_in(2, false);
        }
        if waiter.wins == 0 && mover.doubles != 0 {
            return ends_in(3, true);
        }
        if needs::can_be_blocked(&mut duel.attack, duel.turn) {
            return Ok(None);
        }
        if waiter.wins != 0 {
            return Ok(self.solve(duel.after(waiter.wins), meter)?.map(|plies| plies + 1));
        }

        let key = duel.key();
        match self.table.get(key) {
            Some(Entry::WinsIn(plies)) if plies <= duel.within => return Ok(Some(plies)),
            Some(Entry::NoWinWithin(plies)) if plies >= duel.within => return Ok(None),
            _ => {}
        }
        let answer = match duel.turn {
            Turn::Attacker => {
                let allowed = defence.spoilers(&duel.defence) | attack.threats;
                self.winning_move(&duel, allowed, meter)?.map(|(plies, _)| plies)
            }
            Turn::Defender => {
                let allowed = attack.spoilers(&duel.attack) | defence.threats;
                self.longest_defence(&duel, allowed, meter)?
            }
        };
        self.table.set(key, answer.map_or(Entry::NoWinWithin(duel.within), Entry::WinsIn));
        Ok(answer)
    }

    /// The plies to the attacker's win, and the bit of the move that starts it.
    fn winning_move(
        &mut self,
        duel: &Duel,
        allowed: Cells,
        meter: &mut Meter,
    ) -> Result<Option<(u16, usize)>, Halt> {
        for bit in needs::ranked_moves(&duel.attack, &duel.defence, allowed) {
            if let Some(plies) = self.solve(duel.after(1 << bit), meter)? {
                return Ok(Some((plies + 1, bit)));
            }
        }
        Ok(None)
    }

    fn longest_defence(
        &mut self,
        duel: &Duel,
        allowed: Cells,
        meter: &mut Meter,
    ) -> Result<Answer, Halt> {
        // With no threat on the board yet, even a move that is not tried lasts four plies.
        let mut longest = 4;
        for bit in needs::ranked_moves(&duel.attack, &duel.defence, allowed) {
            let Some(plies) = self.solve(duel.after(1 << bit), meter)? else { return Ok(None) };
            longest = longest.max(plies + 1);
        }
        Ok(Some(longest))
    }
}

/// The set that holds just `cell`, or nothing if that cell no longer matters.
fn bit_of(cells: &[Cell], cell: Cell) -> Cells {
    cells.binary_search(&cell).map_or(0, |bit| 1 << bit)
}
