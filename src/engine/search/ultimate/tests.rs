use super::{
    Bitboard, Parameters, Tree,
    features::{FEATURES, Features},
    network::{Network, SHIPPED_WEIGHTS},
};
use crate::engine::{
    Analysis, Cell, Level, Limit, Outcome, Position, Random, RegionState, Value, testing::*,
};

fn random_game(random: &mut Random) -> Position {
    play_out("ultimate", [Level::Easy; 2], &ample(), random)
}

fn proven_moves(analysis: &Analysis) -> Vec<(Cell, Value)> {
    analysis.moves().filter_map(|(cell, value)| Some((cell, value?))).collect()
}

/// The number of free cells in the small boards that are still open.
fn free_cells(position: &Position) -> usize {
    let mut open = position.regions();
    open.retain(|region| matches!(region.state, RegionState::Playable | RegionState::Waiting));
    let free = position.cells().filter(|&cell| position.mark_at(cell).is_none());
    free.filter(|&cell| open.iter().any(|region| region.contains(cell))).count()
}

#[test]
fn the_bitboard_agrees_with_the_rules_through_whole_games() {
    let mut random = Random::from_seed(10);
    for _ in 0..100 {
        let game = random_game(&mut random);
        for position in (0..=game.moves().len()).map(|ply| game.at_ply(ply)) {
            let board = Bitboard::of(&position);
            let mut moves: Vec<Cell> = board.moves().map(|mv| mv.cell()).collect();
            moves.sort();
            assert_eq!(moves, position.legal_moves());
            let win = Some(Outcome::Win(position.to_move()));
            let can_win = children(&position).any(|(_, next)| next.outcome() == win);
            assert_eq!(board.can_win_now(), can_win);
            let is_won = |outcome: &Outcome| matches!(outcome, Outcome::Win(_));
            assert_eq!(board.winner().map(Outcome::Win), position.outcome().filter(is_won));
        }
    }
}

#[test]
fn the_tree_proves_endgames_as_plain_negamax_does() {
    let mut random = Random::from_seed(11);
    let mut proven = 0;
    for _ in 0..60 {
        let game = random_game(&mut random);
        let mut positions = (0..game.moves().len()).map(|ply| game.at_ply(ply));
        let Some(position) = positions.find(|position| free_cells(position) <= 9) else { continue };
        let mut negamax = Negamax::default();
        let analysis = Analysis::of(&position, &Limit::nodes(200_000));
        assert_sound(analysis.value().unwrap(), negamax.value(&position), &position);
        for (cell, value) in proven_moves(&analysis) {
            assert_sound(value, negamax.of_move(&position, cell), &position);
            proven += 1;
        }
    }
    assert!(proven > 100);
}

fn tree(position: &Position) -> Tree {
    let network = Network::read(SHIPPED_WEIGHTS);
    Tree::new(Bitboard::of(position), network, Parameters::default(), Random::from_seed(0))
}

#[test]
fn the_best_three_moves_end_with_the_same_visits() {
    let mut tree = tree(&position("ultimate", "e5 d4 b3"));
    tree.grow_until(&mut Limit::nodes(1_000).start(), Tree::is_proven);
    let leaders = tree.grow_alike(3, &mut Limit::nodes(2_000).start());
    let mut visits: Vec<_> = leaders.iter().map(|&cell| tree.visits(cell).unwrap()).collect();
    visits.sort();
    assert_eq!(visits.len(), 3);
    assert!(visits[2] - visits[0] <= 1, "{visits:?}");
}

#[test]
fn a_move_with_no_visit_is_never_ranked_above_one_that_was_searched() {
    // O is behind, so an unvisited move's even chances would look like the best.
    let mut tree = tree(&position("ultimate", "e5"));
    let leaders = tree.grow_alike(3, &mut Limit::nodes(2).start());
    let (best, _) = tree.rated_moves(&leaders)[0];
    assert!(tree.mean(best).unwrap() < 0.5);
}

#[test]
fn every_feature_but_the_bias_holds_in_some_positions_and_not_in_others() {
    let mut random = Random::from_seed(13);
    let mut counts = [0; FEATURES];
    let mut positions = 0;
    for _ in 0..300 {
        let game = random_game(&mut random);
        for position in (0..game.moves().len()).map(|ply| game.at_ply(ply)) {
            for number in Features::of(&Bitboard::of(&position)).numbers() {
                counts[number] += 1;
            }
            positions += 1;
        }
    }
    let (&bias, others) = counts.split_last().unwrap();
    assert_eq!(bias, positions);
    assert!(others.iter().all(|count| (1..positions).contains(count)), "{others:?}");
}
