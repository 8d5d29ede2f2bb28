//! Playing K in a row on boards larger than 3×3: prove what can be proven, estimate the rest.

use std::cmp::Reverse;

use super::Strategy;
use crate::engine::{
    Analysis, Cell, Position, Random, Shape, Value,
    analysis::Rated,
    limit::Meter,
    random::Percent,
    search::{Field, Prover, Searcher, Spot, Urgency},
};

/// Medium picks among this many of the moves that do most for its own lines.
const INSTINCT_CHOICES: usize = 3;
/// From about this many cells, the first player can force four in a row.
const ROOM_TO_WIN_WITH_FOUR: usize = 30;
/// Hard searches this many plies.
const GLANCE_DEPTH: u8 = 2;
/// With the result proven, this much goes into choosing among the moves that keep it.
const AFTERTHOUGHT_NODES: u64 = 20_000;

impl Strategy for Shape {
    fn aimless(&self, position: &Position) -> Vec<Cell> {
        let centre = [self.size().centre()];
        let anchors = if position.moves().is_empty() { &centre } else { position.moves() };
        let mut moves = position.legal_moves();
        moves.retain(|cell| anchors.iter().any(|anchor| anchor.distance(*cell) <= 1));
        moves
    }

    // The shorter the line, the more easily the first player wins by force. So the lower levels
    // see less there, or each would win whenever it starts and there would be no ladder.
    fn instinct(&self, position: &Position) -> Vec<Cell> {
        let field = Field::new(*self, position, Random::from_seed(0));
        let (own, opposing) = (position.to_move(), position.to_move().other());
        let near = self.aimless(position).into_iter().map(Spot::of).collect();
        let ideas = match self.goal() {
            3 => vec![without_doubles(near, &field)],
            4 => vec![
                without_doubles(field.open_fours(opposing), &field),
                extensions(without_doubles(near, &field), &field),
            ],
            _ => vec![field.open_fours(own), field.open_fours(opposing), extensions(near, &field)],
        };
        let mut by_priority = [field.wins(own), field.wins(opposing)].into_iter().chain(ideas);
        by_priority.find(|spots| !spots.is_empty()).into_iter().flatten().map(Spot::cell).collect()
    }

    fn hard_alertness(&self) -> Percent {
        Percent(match self.goal() {
            3 => 41,
            4 if self.size().area() >= ROOM_TO_WIN_WITH_FOUR => 33,
            4 => 50,
            _ => 90,
        })
    }

    fn glance(&self, position: &Position, meter: &mut Meter, random: Random) -> Vec<Cell> {
        let field = Field::new(*self, position, random);
        let mut moves = field.first_impressions();
        Searcher::new(field).promote_best(&mut moves, GLANCE_DEPTH, meter);
        Analysis::new(moves).best().into_iter().collect()
    }

    fn best(&self, position: &Position, meter: &mut Meter, random: Random) -> Vec<Cell> {
        let field = Field::new(*self, position, random);
        let mut moves = field.first_impressions();
        let open = moves.iter().filter(|(_, value)| value.is_none()).count();
        let analysis = if open <= 1 || matches!(field.urgency(), Urgency::Win { .. }) {
            Analysis::new(moves)
        } else {
            let proof = meter.share(70, |meter| prove(*self, position, &mut moves, meter));
            if proof != Proof::Win {
                estimate(&mut Searcher::new(field), &mut moves, proof, meter);
            }
            proof.conclude(moves)
        };
        analysis.best().into_iter().collect()
    }

    fn analyze(&self, position: &Position, meter: &mut Meter) -> Analysis {
        let field = Field::new(*self, position, Random::from_seed(0));
        let mut moves = field.first_impressions();
        let proof = match Prover::new(*self, position) {
            Some(mut prover) => meter.share(80, |meter| {
                let proof = Proof::by(&mut prover, &mut moves, meter);
                if proof == Proof::Win {
                    prover.rate_after_win(&mut moves, meter);
                }
                proof
            }),
            None => Proof::None,
        };
        let mut searcher = Searcher::new(field);
        meter.share(60, |meter| estimate(&mut searcher, &mut moves, proof, meter));
        let settled = proof.conclude(moves.clone()).value().is_some();
        let allowance = if settled { AFTERTHOUGHT_NODES } else { u64::MAX };
        meter.capped(allowance, |meter| searcher.rank_the_rest(&mut moves, meter));
        proof.conclude(moves)
    }
}

/// The few of `spots` that do most for the mover's own lines.
fn extensions(mut spots: Vec<Spot>, field: &Field) -> Vec<Spot> {
    spots.sort_by_key(|&spot| Reverse(field.own_gain(spot)));
    // Ties stay in, or the top left of the board would be favoured.
    let cut = spots.get(INSTINCT_CHOICES - 1).map(|&spot| field.own_gain(spot));
    spots.retain(|&spot| cut.is_none_or(|cut| field.own_gain(spot) >= cut));
    spots
}

/// Leaves out the moves that make two threats at once, unless there are no others.
fn without_doubles(mut spots: Vec<Spot>, field: &Field) -> Vec<Spot> {
    if !spots.iter().all(|&spot| field.is_double(spot)) {
        spots.retain(|&spot| !field.is_double(spot));
    }
    spots
}

/// What the prover found out about the player to move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Proof {
    Win,
    NoWin,
    None,
}

impl Proof {
    fn by(prover: &mut Prover, moves: &mut [Rated], meter: &mut Meter) -> Self {
        match prover.find_win(moves, meter) {
            Ok(true) => Self::Win,
            Ok(false) => {
                prover.rate_without_win(moves, meter);
                Self::NoWin
            }
            Err(_) => Self::None,
        }
    }

    fn conclude(self, moves: Vec<Rated>) -> Analysis {
        let analysis = Analysis::new(moves);
        if self == Self::NoWin { analysis.knowing_no_win() } else { analysis }
    }
}

fn prove(shape: Shape, position: &Position, moves: &mut [Rated], meter: &mut Meter) -> Proof {
    let prover = Prover::new(shape, position);
    prover.map_or(Proof::None, |mut prover| Proof::by(&mut prover, moves, meter))
}

/// Brings the most promising move to the front, briefly if the result is already known.
fn estimate(searcher: &mut Searcher, moves: &mut [Rated], proof: Proof, meter: &mut Meter) {
    let is_drawn = moves.iter().any(|&(_, value)| value == Some(Value::Draw));
    let allowance = if is_drawn || proof == Proof::Win { AFTERTHOUGHT_NODES } else { u64::MAX };
    meter.capped(allowance, |meter| searcher.promote_best(moves, u8::MAX, meter));
}
