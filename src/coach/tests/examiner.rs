//! Checks a reason with none of the coach's code: by placing marks and counting, and a forced win
//! by a new search of a position in which a real move was wasted.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use super::*;
use crate::{
    coach::facts::{
        Excuse, Gain, OpeningRule, Reason,
        danger::Danger,
        pattern::{Pattern, PatternKind},
        stake::Stake,
    },
    engine::{Kind, Line, Outcome, Size, Threat},
};

/// A column and a row, or a step between cells.
type Point = (i8, i8);
const DIRECTIONS: [Point; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

fn point(cell: Cell) -> Point {
    (cell.column() as i8, cell.row() as i8)
}

/// A whole board, or one small board of ultimate.
#[derive(Clone)]
struct Board {
    cells: BTreeMap<Point, Option<Mark>>,
    goal: usize,
}

impl Board {
    /// The board as `mark`'s next move would find it: in vanishing, without the oldest mark's cell.
    fn of(position: &Position, mark: Mark) -> Self {
        let staying = position.cells().filter(|&cell| Some(cell) != position.oldest(mark));
        let cells = staying.map(|cell| (point(cell), position.mark_at(cell))).collect();
        let goal = if let Kind::InARow(shape) = position.rules().kind() { shape.goal() } else { 3 };
        Self { cells, goal: goal.into() }
    }

    /// Only the small board that holds `cell`.
    fn small(mut self, cell: Cell) -> Self {
        let board_of = |(x, y): Point| (x / 3, y / 3);
        self.cells.retain(|&at, _| board_of(at) == board_of(point(cell)));
        self
    }

    fn with(&self, at: Point, mark: Mark) -> Self {
        let mut board = self.clone();
        assert_eq!(board.cells.insert(at, Some(mark)), Some(None), "{at:?} is not free");
        board
    }

    fn free(&self) -> impl Iterator<Item = Point> {
        self.cells.iter().filter(|(_, mark)| mark.is_none()).map(|(&at, _)| at)
    }

    fn completes(&self, (x, y): Point, (dx, dy): Point, mark: Mark) -> bool {
        let is_marked =
            |steps: i8| self.cells.get(&(x + steps * dx, y + steps * dy)) == Some(&Some(mark));
        let ahead = (1..).take_while(|&steps| is_marked(steps)).count();
        let behind = (1..).take_while(|&steps| is_marked(-steps)).count();
        behind + 1 + ahead >= self.goal
    }

    /// Where `mark` would complete a line.
    fn wins(&self, mark: Mark) -> BTreeSet<Point> {
        let wins_at = |at| DIRECTIONS.iter().any(|&direction| self.completes(at, direction, mark));
        self.free().filter(|&at| wins_at(at)).collect()
    }

    /// Where `mark` would make two new threats.
    fn forks(&self, mark: Mark) -> Vec<Point> {
        let old = self.wins(mark);
        let new_threats = |at| self.with(at, mark).wins(mark).difference(&old).count();
        self.free().filter(|&at| new_threats(at) >= 2).collect()
    }

    /// How many marks `mark` has in `line`, if it is a whole line with none of the opponent's.
    fn count(&self, line: Line, mark: Mark) -> Option<usize> {
        let mut marks = Vec::new();
        for cell in line.cells() {
            marks.push(*self.cells.get(&point(cell))?);
        }
        let is_usable = marks.len() == self.goal && !marks.contains(&Some(mark.other()));
        is_usable.then(|| marks.iter().flatten().count())
    }

    fn has_threat(&self, threat: Threat, mark: Mark) -> bool {
        self.with(point(threat.cell), mark).count(threat.line, mark) == Some(self.goal)
            && threat.line.cells().any(|cell| cell == threat.cell)
    }

    fn has_fork(&self, fork: &Pattern, mark: Mark) -> bool {
        let forked = self.with(point(fork.cell), mark);
        fork.lines.iter().all(|&arm| forked.count(arm, mark) == Some(self.goal - 1))
            && self.forks(mark).contains(&point(fork.cell))
    }

    /// The pattern that a stone on `at` makes, from the definitions in a glossary.
    fn kind(&self, at: Point, mark: Mark) -> Option<PatternKind> {
        let mut kinds = DIRECTIONS.map(|direction| {
            let row = self.along(at, direction).with(at, mark);
            row.kind_along(direction, mark)
        });
        kinds.sort();
        match kinds {
            [.., Some(PatternKind::Four), Some(PatternKind::Four)] => Some(PatternKind::DoubleFour),
            [.., Some(PatternKind::OpenThree), Some(PatternKind::Four)] => {
                Some(PatternKind::FourThree)
            }
            [.., Some(PatternKind::OpenThree), Some(PatternKind::OpenThree)] => {
                Some(PatternKind::DoubleThree)
            }
            [.., strongest] => strongest,
        }
    }

    /// Only the cells that could share a five with `at`.
    fn along(&self, (x, y): Point, (dx, dy): Point) -> Self {
        let cells = (-4..=4).filter_map(|n| self.cells.get_key_value(&(x + n * dx, y + n * dy)));
        Self { cells: cells.map(|(&at, &mark)| (at, mark)).collect(), goal: self.goal }
    }

    /// How many cells would complete a five.
    fn fives(&self, direction: Point, mark: Mark) -> usize {
        self.free().filter(|&at| self.completes(at, direction, mark)).count()
    }

    fn kind_along(&self, direction: Point, mark: Mark) -> Option<PatternKind> {
        let makes_open_four = |at| self.with(at, mark).fives(direction, mark) >= 2;
        match self.fives(direction, mark) {
            2.. => Some(PatternKind::OpenFour),
            1 => Some(PatternKind::Four),
            0 => self.free().any(makes_open_four).then_some(PatternKind::OpenThree),
        }
    }
}

/// Whether `reason` is true of playing `cell` in `position`. A defence is searched for `nodes`.
pub(crate) fn is_true(position: &Position, cell: Cell, reason: &Reason, nodes: u64) -> bool {
    let mover = position.to_move();
    let other = mover.other();
    let at = point(cell);
    let next = position.after(cell).unwrap();
    let own = Board::of(position, mover);
    let own_after = Board::of(&next, mover);
    let opposing = Board::of(position, other);
    let opposing_after = Board::of(&next, other);
    let blocks = |threat: Threat| threat.cell == cell && opposing.has_threat(threat, other);
    let is_safe = opposing_after.wins(other).is_empty();
    match reason {
        Reason::Wins(line) => own.with(at, mover).count(*line, mover) == Some(own.goal),
        Reason::WinsLastBoard(_) => next.outcome() == Some(Outcome::Win(mover)),
        Reason::OnlyMove => position.legal_moves() == [cell],
        Reason::Repeats => matches!(next.outcome(), Some(Outcome::Draw(_))),
        Reason::Follows(rule) => follows(position, cell, *rule),
        Reason::Blocks(threat) => blocks(*threat) && is_safe,
        Reason::BlocksOne([blocked, left]) => {
            blocks(*blocked) && opposing_after.has_threat(*left, other)
        }
        Reason::BlocksToo => {
            let is_open_four = |at| opposing.kind(at, other) == Some(PatternKind::OpenFour);
            let is_left = |at| opposing_after.kind(at, other) == Some(PatternKind::OpenFour);
            opposing.free().any(|at| is_open_four(at) && (at == point(cell) || !is_left(at)))
        }
        Reason::Makes(fork @ Pattern { kind: PatternKind::Fork, .. }) => {
            let wins = own_after.wins(mover);
            let [one, two] = fork.completions[..] else { return false };
            one != two && wins.contains(&point(one)) && wins.contains(&point(two)) && is_safe
        }
        Reason::Threatens(threat) => {
            own_after.has_threat(*threat, mover) && !own.wins(mover).contains(&point(threat.cell))
        }
        Reason::Unblockable(threat) => {
            let loses = |reply| {
                let end = next.after(reply).unwrap().after(threat.cell);
                end.is_some_and(|end| end.outcome() == Some(Outcome::Win(mover)))
            };
            next.mark_at(threat.cell) == Some(other) && next.legal_moves().into_iter().all(loses)
        }
        Reason::Stops(fork @ Pattern { kind: PatternKind::Fork, .. }) => {
            opposing.has_fork(fork, other) && opposing_after.forks(other).is_empty()
        }
        Reason::DeflectsFork(threat) => {
            let blocked = opposing_after.with(point(threat.cell), other);
            !opposing.forks(other).is_empty()
                && own_after.has_threat(*threat, mover)
                && blocked.wins(other).len() < 2
        }
        Reason::Prepares(fork @ Pattern { kind: PatternKind::Fork, .. }) => {
            own_after.has_fork(fork, mover)
        }
        Reason::Extends { line, marks } => {
            own_after.count(*line, mover) == Some((*marks).into())
                && own.count(*line, mover) == Some(usize::from(*marks) - 1)
        }
        Reason::Spoils { line, marks } => {
            opposing.count(*line, other) == Some((*marks).into())
                && line.cells().any(|on_line| on_line == cell)
        }
        Reason::NoLinesLeft => {
            let is_dead = |line| Mark::BOTH.iter().all(|&mark| own.count(line, mark).is_none());
            position.size().lines(own.goal as u8).all(is_dead)
        }

        Reason::Stops(attack @ Pattern { kind: PatternKind::ForcedWin, .. }) => {
            wins_after_a_pass(position, attack) && !is_won(&next, nodes)
        }
        Reason::Prepares(attack @ Pattern { kind: PatternKind::ForcedWin, .. }) => {
            wins_after_a_pass(&next, attack)
        }
        Reason::StartsWin => is_proven_lost(&next),
        Reason::StartsFours => !own_after.wins(mover).is_empty() && is_proven_lost(&next),
        Reason::Outruns(attack) => {
            let is_threat = !own_after.wins(mover).is_empty() || own.kind(at, mover).is_some();
            is_threat && wins_after_a_pass(position, attack)
        }
        Reason::Resists(attack) => wins_after_a_pass(position, attack),

        Reason::Makes(made) => made.cell == cell && own.kind(at, mover) == Some(made.kind),
        Reason::Stops(prevented) => {
            let there = point(prevented.cell);
            opposing.kind(there, other) == Some(prevented.kind)
                && (there == at || opposing_after.kind(there, other) < Some(prevented.kind))
        }
        Reason::Prepares(made) => {
            let there = point(made.cell);
            let kind = Some(made.kind);
            own_after.kind(there, mover) == kind && uses(made, cell)
        }

        Reason::SharesNoLine => {
            let mut through = Size::CLASSIC.lines(3).filter(|line| line.contains(cell));
            through.all(|line| own.count(line, mover).is_none_or(|marks| marks == 0))
        }
        Reason::Restricts(threats) => {
            !threats.is_empty()
                && threats.iter().all(|&threat| opposing_after.has_threat(threat, other))
        }
        Reason::MustAvoid(threats) => {
            !threats.is_empty() && threats.iter().all(|&threat| own_after.has_threat(threat, mover))
        }
        Reason::LeavesNothing(_) => {
            children(&next).all(|(_, end)| end.outcome() == Some(Outcome::Win(mover)))
        }
        Reason::Gains(gain, stake) => {
            let is_gain_true = match *gain {
                Gain::Takes(line) => own.small(cell).has_threat(Threat { cell, line }, mover),
                Gain::Saves(line) => {
                    opposing.small(cell).has_threat(Threat { cell, line }, other)
                        && opposing_after.small(cell).wins(other).is_empty()
                }
                Gain::Threatens(threat) => {
                    own.small(cell).with(at, mover).has_threat(threat, mover)
                }
            };
            is_gain_true && stake.is_none_or(|stake| is_at_stake(position, cell, stake))
        }
        Reason::SendsTo(centre) => {
            next.legal_moves().iter().all(|reply| reply.distance(*centre) <= 1)
        }
        Reason::SendsAway(taker) => {
            let board = opposing_after.small(*taker);
            let is_sent_there = |reply: &Cell| board.cells.contains_key(&point(*reply));
            takers(&next).is_empty()
                && board.wins(other).contains(&point(*taker))
                && !next.legal_moves().iter().any(is_sent_there)
        }
        Reason::GivesBoard(taker, excuse) => {
            takers(&next).contains(taker)
                && excuse.is_none_or(|excuse| is_excuse(position, &next, *taker, excuse))
        }
    }
}

/// The moves that take a small board.
fn takers(position: &Position) -> Vec<Cell> {
    let mover = position.to_move();
    let takes =
        |&cell: &Cell| Board::of(position, mover).small(cell).wins(mover).contains(&point(cell));
    position.legal_moves().into_iter().filter(takes).collect()
}

/// How many boards `mark` has in `line`, if it passes through the board of `cell` and `mark` can
/// still have all three. `line` has one cell for each board.
fn boards_taken(position: &Position, cell: Cell, line: Line, mark: Mark) -> Option<usize> {
    let has_line = |board: &Board, mark| {
        let mut held = board.cells.iter().filter(|(_, owner)| **owner == Some(mark));
        held.any(|(&at, _)| {
            DIRECTIONS.iter().any(|&direction| board.completes(at, direction, mark))
        })
    };
    let mut taken = 0;
    for place in line.cells() {
        let board = Board::of(position, mark).small(Cell::new(3 * place.column(), 3 * place.row()));
        let filled = board.free().fold(board.clone(), |filled, at| filled.with(at, mark));
        if has_line(&board, mark.other()) || !has_line(&filled, mark) {
            return None;
        }
        taken += usize::from(has_line(&board, mark));
    }
    line.cells().any(|place| place == Cell::new(cell.column() / 3, cell.row() / 3)).then_some(taken)
}

fn is_at_stake(position: &Position, cell: Cell, stake: Stake) -> bool {
    stake.taken > 0 && boards_taken(position, cell, stake.line, stake.mark) == Some(stake.taken)
}

/// Whether `excuse` holds for the move from `position` to `next`, which lets `taker` take a board.
fn is_excuse(position: &Position, next: &Position, taker: Cell, excuse: Excuse) -> bool {
    let same_board = |one: Cell, other: Cell| {
        Board::of(next, Mark::X).small(one).cells.contains_key(&point(other))
    };
    match excuse {
        Excuse::InNoLine => Size::CLASSIC
            .lines(3)
            .all(|line| boards_taken(next, taker, line, next.to_move()).is_none()),
        Excuse::Trade(cell) => {
            takers(&next.after(taker).unwrap()).into_iter().any(|other| same_board(cell, other))
        }
        Excuse::Unavoidable => children(position).all(|(_, child)| !takers(&child).is_empty()),
    }
}

/// Numbers the cells from 1 to 9, so that the centre is 5 and opposite cells add up to 10.
fn follows(position: &Position, cell: Cell, rule: OpeningRule) -> bool {
    let digit = |cell: &Cell| Size::CLASSIC.index(*cell) + 1;
    let moves: Vec<usize> = position.moves().iter().map(digit).collect();
    let played = digit(&cell);
    let is_corner = |digit| [1, 3, 7, 9].contains(&digit);
    let is_edge = |digit| [2, 4, 6, 8].contains(&digit);
    match (rule, &moves[..]) {
        (OpeningRule::OpenInCorner, []) | (OpeningRule::CornerAgainstCentre, [5]) => {
            is_corner(played)
        }
        (OpeningRule::CentreAgainstCorner, &[first]) => is_corner(first) && played == 5,
        (OpeningRule::CentreAgainstEdge, &[first]) => is_edge(first) && played == 5,
        (OpeningRule::EdgeAgainstOppositeCorners, &[one, 5, other]) => {
            is_corner(one) && one + other == 10 && is_edge(played)
        }
        (OpeningRule::CornerAgainstDiagonal, &[5, own, far]) => {
            is_corner(own) && own + far == 10 && is_corner(played)
        }
        (OpeningRule::MisereOpenInCentre, []) => played == 5,
        (OpeningRule::MisereMirror, &[5, .., last]) => last + played == 10,
        _ => false,
    }
}

/// Whether one of the pattern's lines holds `stone`.
fn uses(pattern: &Pattern, stone: Cell) -> bool {
    pattern.lines.iter().flat_map(|line| line.cells()).any(|cell| cell == stone)
}

/// Whether the opponent threatens what `danger` says.
pub(crate) fn is_real(position: &Position, danger: &Danger) -> bool {
    let opponent = position.to_move().other();
    let board = Board::of(position, opponent);
    match danger {
        Danger::Wins(threats) | Danger::TakesBoards(threats) => {
            !threats.is_empty() && threats.iter().all(|&threat| board.has_threat(threat, opponent))
        }
        Danger::Attacks(attack) => wins_after_a_pass(position, attack),
    }
}

/// Whether the opponent wins by `attack` if the mover wastes a move. On a small board no move is
/// quite wasted, so it is enough that the attack survives one.
fn wins_after_a_pass(position: &Position, attack: &Pattern) -> bool {
    let attacker = position.to_move().other();
    let made = Board::of(position, attacker).kind(point(attack.cell), attacker);
    let is_named_rightly = attack.kind == PatternKind::ForcedWin || made == Some(attack.kind);

    let distance = |cell: &Cell| position.moves().iter().map(|played| played.distance(*cell)).min();
    let mut wasted = position.legal_moves();
    wasted.sort_by_key(|cell| Reverse(distance(cell)));
    let mut attacked =
        wasted.into_iter().filter_map(|cell| position.after(cell)?.after(attack.cell));
    is_named_rightly && attacked.any(|attacked| is_proven_lost(&attacked))
}

/// An analysis spends much of its limit even after a proof, and most proofs are short.
fn is_proven_lost(position: &Position) -> bool {
    [2_000, 20_000, 300_000].into_iter().any(|nodes| is_lost(position, &Limit::nodes(nodes)))
}

/// Whether the player to move is proven to win, however long that takes.
fn is_won(position: &Position, nodes: u64) -> bool {
    Analysis::of(position, &Limit::nodes(nodes)).value() > Some(Value::Draw)
}
