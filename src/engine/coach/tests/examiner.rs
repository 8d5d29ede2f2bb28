//! Checks a reason by placing marks and counting, with none of the coach's code.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::engine::{Kind, Line, Outcome, Size, Threat};

type Point = (i8, i8);
const WAYS: [Point; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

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
    /// As `mark`'s next move would find it.
    fn of(position: &Position, mark: Mark) -> Self {
        let staying = |cell| position.mark_at(cell).filter(|_| position.oldest(mark) != Some(cell));
        let mut cells = BTreeMap::from_iter(position.cells().map(|it| (point(it), staying(it))));
        position.oldest(mark).map(|gone| cells.remove(&point(gone)));
        let goal = if let Kind::InARow(shape) = position.rules().kind() { shape.goal() } else { 3 };
        Self { cells, goal: goal.into() }
    }

    fn small(mut self, around: Cell) -> Self {
        let (x, y) = point(around);
        self.cells.retain(|at, _| (at.0 / 3, at.1 / 3) == (x / 3, y / 3));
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
        let run = |sign: i8| {
            let holds = |n: &i8| {
                self.cells.get(&(x + sign * n * dx, y + sign * n * dy)) == Some(&Some(mark))
            };
            (1..).take_while(holds).count()
        };
        run(1) + run(-1) + 1 >= self.goal
    }

    fn wins(&self, mark: Mark) -> BTreeSet<Point> {
        self.free().filter(|&at| WAYS.iter().any(|&way| self.completes(at, way, mark))).collect()
    }

    fn forks(&self, mark: Mark) -> Vec<Point> {
        let old = self.wins(mark);
        self.free().filter(|&at| (&self.with(at, mark).wins(mark) - &old).len() >= 2).collect()
    }

    /// How many marks `mark` has in `line`, if it is a whole line with none of the opponent's.
    fn count(&self, line: Line, mark: Mark) -> Option<usize> {
        let marks: Vec<Option<Mark>> =
            line.cells().map(|it| self.cells.get(&point(it)).copied()).collect::<Option<_>>()?;
        (marks.len() == self.goal && !marks.contains(&Some(mark.other())))
            .then(|| marks.iter().flatten().count())
    }

    fn has(&self, threat: Threat, mark: Mark) -> bool {
        self.with(point(threat.cell), mark).count(threat.line, mark) == Some(self.goal)
            && threat.line.cells().any(|it| it == threat.cell)
    }

    /// The term for a stone on `at`, from the definitions in a glossary.
    fn term(&self, at: Point, mark: Mark) -> Option<Term> {
        let mut terms = WAYS.map(|way| self.along(at, way).with(at, mark).term_along(way, mark, 2));
        terms.sort();
        match terms {
            [.., Some(Term::Four), Some(Term::Four)] => Some(Term::DoubleFour),
            [.., Some(Term::OpenThree), Some(Term::Four)] => Some(Term::FourThree),
            [.., Some(Term::OpenThree), Some(Term::OpenThree)] => Some(Term::DoubleThree),
            [.., strongest] => strongest,
        }
    }

    /// Only the cells that could share a five with `at`.
    fn along(&self, (x, y): Point, (dx, dy): Point) -> Self {
        let cells = (-4..=4).filter_map(|n| self.cells.get_key_value(&(x + n * dx, y + n * dy)));
        Self { cells: cells.map(|(&at, &mark)| (at, mark)).collect(), goal: self.goal }
    }

    fn term_along(&self, way: Point, mark: Mark, depth: u8) -> Option<Term> {
        let next =
            || self.free().filter_map(|it| self.with(it, mark).term_along(way, mark, depth - 1));
        match self.free().filter(|&it| self.completes(it, way, mark)).count() {
            2.. => Some(Term::OpenFour),
            1 => Some(Term::Four),
            _ if depth == 0 => None,
            _ => match next().max()? {
                Term::OpenFour => Some(Term::OpenThree),
                Term::Four => Some(Term::Three),
                Term::OpenThree => Some(Term::OpenTwo),
                _ => None,
            },
        }
    }
}

/// Whether `reason` is true of playing `cell` in `position`.
pub fn is_true(position: &Position, cell: Cell, reason: &Reason) -> bool {
    let (mover, other, at) = (position.to_move(), position.to_move().other(), point(cell));
    let next = position.after(cell).unwrap();
    let (own, opposing) = (Board::of(position, mover), Board::of(position, other));
    let (own_after, opposing_after) = (Board::of(&next, mover), Board::of(&next, other));
    let blocks = |threat: Threat| threat.cell == cell && opposing.has(threat, other);
    let is_safe = opposing_after.wins(other).is_empty();
    let forks = |board: &Board, fork: &reason::Fork, mark| {
        let forked = board.with(point(fork.cell), mark);
        fork.arms.iter().all(|&arm| forked.count(arm, mark) == Some(board.goal - 1))
            && board.forks(mark).contains(&point(fork.cell))
    };
    match reason {
        Reason::Wins(line) => own.with(at, mover).count(*line, mover) == Some(own.goal),
        Reason::WinsLastBoard(_) => next.outcome() == Some(Outcome::Win(mover)),
        Reason::OnlyMove => position.legal_moves() == [cell],
        Reason::Repeats => matches!(next.outcome(), Some(Outcome::Draw(_))),
        Reason::Follows(rule) => follows(position, cell, *rule),
        Reason::Blocks(threat) => blocks(*threat) && is_safe,
        Reason::BlocksFour(threat, made) => {
            blocks(*threat) && is_safe && made.iter().all(|it| own.term(at, mover) == Some(it.term))
        }
        Reason::BlocksOne([blocked, left]) => blocks(*blocked) && opposing_after.has(*left, other),
        Reason::Forks([one, two]) => {
            one.cell != two.cell
                && own_after.has(*one, mover)
                && own_after.has(*two, mover)
                && is_safe
        }
        Reason::Threatens(threat) => {
            own_after.has(*threat, mover) && !own.wins(mover).contains(&point(threat.cell))
        }
        Reason::StopsFork(fork) => {
            forks(&opposing, fork, other) && opposing_after.forks(other).is_empty()
        }
        Reason::DeflectsFork(threat) => {
            let blocked = opposing_after.with(point(threat.cell), other);
            !opposing.forks(other).is_empty()
                && own_after.has(*threat, mover)
                && blocked.wins(other).len() < 2
        }
        Reason::SetsUpFork(fork) => forks(&own_after, fork, mover),
        Reason::Extends { line, marks } => {
            own_after.count(*line, mover) == Some((*marks).into())
                && own.count(*line, mover) == Some(usize::from(*marks) - 1)
        }
        Reason::Spoils { line, marks } => {
            opposing.count(*line, other) == Some((*marks).into())
                && line.cells().any(|it| it == cell)
        }
        Reason::HasRoom(lines) => {
            lines.iter().all(|&line| own.with(at, mover).count(line, mover) == Some(1))
        }
        Reason::NoLinesLeft => (position.size().lines(own.goal as u8))
            .all(|line| Mark::BOTH.iter().all(|&mark| own.count(line, mark).is_none())),

        Reason::Makes(made) => made.cell == cell && own.term(at, mover) == Some(made.term),
        Reason::Prevents(made) => {
            let (there, term) = (point(made.cell), Some(made.term));
            opposing.term(there, other) == term
                && (there == at || opposing_after.term(there, other) < term)
        }
        Reason::MakesAndPrevents(made, prevented) => {
            own.term(at, mover) == Some(made.term)
                && opposing.term(at, other) == Some(prevented.term)
        }
        Reason::SetsUp(made) => {
            let (there, term) = (point(made.cell), Some(made.term));
            own_after.term(there, mover) == term && own.term(there, mover) < term
        }
        Reason::Interrupts(start) => wins_after_a_pass(position, *start),

        Reason::KeepsApart => own_after.wins(mover).is_subset(&own.wins(mover)),
        Reason::Restricts(threats) => {
            !threats.is_empty() && threats.iter().all(|&it| opposing_after.has(it, other))
        }
        Reason::MustAvoid(threats) => {
            !threats.is_empty() && threats.iter().all(|&it| own_after.has(it, mover))
        }
        Reason::LeavesNothing(_) => {
            children(&next).all(|(_, it)| it.outcome() == Some(Outcome::Win(mover)))
        }
        Reason::Sends { gain, to } => {
            let (own, opposing_after) = (own.small(cell), opposing_after.small(cell));
            sends(position, &next, *to)
                && match *gain {
                    None => true,
                    Some(Gain::Takes(line)) => own.has(Threat { cell, line }, mover),
                    Some(Gain::Saves(line)) => {
                        opposing.small(cell).has(Threat { cell, line }, other)
                            && opposing_after.wins(other).is_empty()
                    }
                    Some(Gain::Threatens(threat)) => own.with(at, mover).has(threat, mover),
                }
        }
    }
}

fn sends(position: &Position, next: &Position, to: Sends) -> bool {
    let boards = |it: &Position| {
        BTreeSet::from_iter(
            it.legal_moves()
                .into_iter()
                .map(|cell| (cell.column() / 3 * 3 + 1, cell.row() / 3 * 3 + 1)),
        )
    };
    let goes_to = |centre: Cell| boards(next) == BTreeSet::from([(centre.column(), centre.row())]);
    let takers = |centre| Board::of(next, next.to_move()).small(centre).wins(next.to_move());
    match to {
        Sends::Anywhere => boards(next).len() > 1,
        Sends::ToTake { centre, cell } => goes_to(centre) && takers(centre).contains(&point(cell)),
        Sends::Safely(centre) => goes_to(centre) && takers(centre).is_empty(),
        Sends::ToUnmarked(centre) => {
            goes_to(centre)
                && !Board::of(next, next.to_move())
                    .small(centre)
                    .cells
                    .values()
                    .any(|&it| it == Some(next.to_move()))
        }
        Sends::DenyingFreeMove(centre) => {
            goes_to(centre) && children(position).any(|(_, it)| boards(&it).len() > 1)
        }
    }
}

fn follows(position: &Position, cell: Cell, rule: OpeningRule) -> bool {
    let digit = |cell: &Cell| Size::CLASSIC.index(*cell) + 1;
    let (moves, played) = (Vec::from_iter(position.moves().iter().map(digit)), digit(&cell));
    let (is_corner, is_edge) =
        (|digit| [1, 3, 7, 9].contains(&digit), |digit: usize| digit.is_multiple_of(2));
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

/// Whether the opponent wins from `start` if the mover wastes a move in a corner.
fn wins_after_a_pass(position: &Position, start: Cell) -> bool {
    let distance = |cell: &Cell| position.moves().iter().map(|it| it.distance(*cell)).min();
    let far = position.legal_moves().into_iter().max_by_key(distance).unwrap();
    let attacked = position.after(far).unwrap().after(start).unwrap();
    let analysis = Analysis::of(&attacked, &Limit::nodes(300_000));
    analysis.chance().is_some_and(|chance| chance < 0.1)
}
