use super::*;
use crate::{
    coach::practice::{lesson::Course, tip::Tip},
    engine::Outcome,
};

fn tips(course: Course) -> Vec<Tip> {
    course.card().iter().map(|&(tip, _)| tip).collect()
}

/// How many games `player` loses by the first tip that applies, over every choice of both sides.
fn losses(card: &[Tip], player: Mark, position: &Position) -> usize {
    if let Some(outcome) = position.outcome() {
        return usize::from(outcome == Outcome::Win(player.other()));
    }
    let moves = if position.to_move() == player {
        card.iter().map(|tip| tip.moves(position)).find(|moves| !moves.is_empty()).unwrap()
    } else {
        position.legal_moves()
    };
    moves.into_iter().map(|cell| losses(card, player, &position.after(cell).unwrap())).sum()
}

#[test]
fn whoever_follows_the_classic_card_never_loses_with_either_mark() {
    let start = position("classic", "");
    let card = tips(Course::NeverLose);
    assert_eq!(Mark::BOTH.map(|mark| losses(&card, mark, &start)), [0, 0]);
    for needed in [Tip::Block, Tip::TakeForkCell, Tip::ThreatenAgainstForks] {
        let without: Vec<_> = card.iter().copied().filter(|&tip| tip != needed).collect();
        assert!(losses(&without, Mark::O, &start) > 0, "{needed:?}");
    }
}

/// The wins and the losses against Medium, of someone who knows only the card and takes each side
/// in turn. Where the card leaves a choice, they choose at random.
fn against_medium(course: Course, games: usize) -> (usize, usize) {
    let mut random = Random::from_seed(5);
    let (mut wins, mut losses) = (0, 0);
    for own in Mark::BOTH.into_iter().cycle().take(games) {
        let mut position = Position::new(course.rules());
        while position.outcome().is_none() {
            let cell = if position.to_move() == own {
                random.pick(&Tip::follow(&tips(course), &position))
            } else {
                Level::Medium.choose(&position, &ample(), &mut random)
            };
            position.play(cell.unwrap()).unwrap();
        }
        wins += usize::from(position.outcome() == Some(Outcome::Win(own)));
        losses += usize::from(position.outcome() == Some(Outcome::Win(own.other())));
    }
    (wins, losses)
}

#[test]
fn following_only_the_card_wins_most_decisive_games_against_medium() {
    for (course, games) in [
        (Course::Gomoku, 40),
        (Course::Ultimate, 400),
        (Course::Misere, 200),
        (Course::Vanishing, 200),
    ] {
        let (wins, losses) = against_medium(course, games);
        println!("{course:?}: {wins} wins and {losses} losses in {games} games");
        assert!(100 * wins > 55 * (wins + losses), "{course:?}: {wins} to {losses}");
    }
}

/// The position that a diagram of 3×3 shows, with the reader to move, and its starred cells.
fn read_diagram(course: Course, diagram: &[&str]) -> (Position, Vec<Cell>) {
    let mut position = Position::new(course.rules());
    let cells_with = |wanted: char| -> Vec<Cell> {
        let signs = position.cells().zip(diagram.iter().flat_map(|row| row.chars()));
        signs.filter(|&(_, sign)| sign == wanted).map(|(cell, _)| cell).collect()
    };
    let [own, opposing, starred] = ['X', 'O', '*'].map(cells_with);
    let sides = if own.len() == opposing.len() { [own, opposing] } else { [opposing, own] };
    for ply in 0..sides[0].len() + sides[1].len() {
        position.play(sides[ply % 2][ply / 2]).unwrap();
    }
    (position, starred)
}

#[test]
fn each_diagram_on_the_classic_card_shows_its_tip_as_the_first_that_applies() {
    let card = tips(Course::NeverLose);
    for &(tip, diagram) in Course::NeverLose.card() {
        let (position, starred) = read_diagram(Course::NeverLose, diagram);
        let first = card.iter().find(|tip| !tip.moves(&position).is_empty());
        assert_eq!(first, Some(&tip));
        let allowed = tip.moves(&position);
        assert!(
            !starred.is_empty() && starred.iter().all(|cell| allowed.contains(cell)),
            "{tip:?}"
        );
    }
}
