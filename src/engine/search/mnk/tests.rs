use super::{
    network::{Network, SHIPPED_WEIGHTS},
    profile::ThreatKind,
    tactics::Situation,
    *,
};
use crate::engine::{
    Analysis, Cell, Kind, Level, Limit, Mark, Outcome, Position, Random, Shape, Value,
    analysis::RatedMove, search::Prover, testing::*,
};

/// Wide, tall and square, some with K longer than one side.
const SHAPES: [&str; 12] = [
    "4x3x3", "3x4x3", "3x5x4", "6x3x4", "4x4x3", "4x4x4", "5x4x4", "4x6x4", "5x5x4", "7x3x5",
    "6x6x5", "9x3x8",
];

fn shape(position: &Position) -> Shape {
    let Kind::InARow(shape) = position.rules().kind() else { panic!("not K in a row") };
    shape
}

fn board(position: &Position) -> SearchBoard {
    SearchBoard::new(shape(position), position, Random::from_seed(0))
}

fn searcher(position: &Position) -> Searcher {
    let board = board(position);
    let network = Network::new(SHIPPED_WEIGHTS, &board);
    Searcher::new(board, network, Parameters::default())
}

/// Seeded positions of every shape, with few enough free cells for plain negamax.
fn endgames(per_shape: usize) -> Vec<Position> {
    let mut random = Random::from_seed(6);
    let mut positions = Vec::new();
    // A position with a win on the board would test nothing deep.
    let is_deep = |position: &Position| board(position).situation() != Situation::Win { plies: 1 };
    for game in SHAPES {
        let area = rules(game).size().area();
        let attempts = (0..20 * per_shape).map(|attempt| {
            let free_cells = 9 - attempt % 4;
            random_position(game, area - free_cells, &mut random)
        });
        positions.extend(attempts.filter(is_deep).take(per_shape));
    }
    positions
}

/// Checks every move that has a value against plain negamax, and returns how many there were.
fn assert_all_sound(moves: &[RatedMove], position: &Position, negamax: &mut Negamax) -> usize {
    let mut checked = 0;
    for &(cell, value) in moves {
        if let Some(claim) = value {
            assert_sound(claim, negamax.of_move(position, cell), position);
            checked += 1;
        }
    }
    checked
}

fn rate_by_alpha_beta(searcher: &mut Searcher, moves: &mut [RatedMove], limit: &Limit) {
    searcher.iterative_deepening(moves, 3, &mut limit.start());
    searcher.rank_the_rest(moves, &mut limit.start());
}

fn rate_by_vct(searcher: &mut Searcher, moves: &mut [RatedMove], limit: &Limit) {
    if let Some((winner, win)) = searcher.find_vct_win(&mut limit.start()) {
        moves.iter_mut().find(|(cell, _)| *cell == winner).unwrap().1 = Some(win);
    }
    for (cell, value) in moves.iter_mut().filter(|(_, value)| value.is_none()) {
        *value = searcher.find_vct_loss(*cell, &mut limit.start()).ok().flatten();
    }
}

#[test]
fn the_empty_boards_have_their_published_values_and_count_as_drawn_if_they_are() {
    let wins = ["4x3x3", "4x4x3", "6x5x4", "6x6x4"].map(|game| (game, 1));
    let draws = ["4x4x4", "5x4x4", "5x5x4", "5x5x5", "6x6x5"].map(|game| (game, 0));
    for (game, sign) in wins.into_iter().chain(draws) {
        let analysis = Analysis::of(&position(game, ""), &Limit::nodes(Limit::NODES_PER_SECOND));
        assert_eq!(analysis.value().map(|value| value.sign() as i8), Some(sign), "{game}");
        assert_eq!(rules(game).is_drawn(), sign == 0, "{game}");
    }
}

#[test]
fn analysis_proves_every_endgame_move_as_plain_negamax_does() {
    let positions = endgames(5);
    assert!(positions.len() > 40);
    for position in positions {
        let mut negamax = Negamax::default();
        let analysis = Analysis::of(&position, &ample());
        let moves: Vec<RatedMove> = analysis.moves().collect();
        assert_eq!(assert_all_sound(&moves, &position, &mut negamax), position.legal_moves().len());
        assert_sound(analysis.value().unwrap(), negamax.value(&position), &position);
    }
}

#[test]
fn what_the_other_searches_prove_the_prover_confirms() {
    let mut random = Random::from_seed(7);
    let mut confirmed = 0;
    for (game, plies) in [("5x5x4", 5), ("6x5x4", 8), ("4x6x4", 6), ("6x6x5", 14), ("8x3x3", 2)] {
        for _ in 0..7 {
            let position = random_position(game, plies, &mut random);
            let limit = Limit::nodes(10_000);
            let mut claims = board(&position).ordered_moves();
            let mut searcher = searcher(&position);
            rate_by_alpha_beta(&mut searcher, &mut claims, &limit);
            rate_by_vct(&mut searcher, &mut claims, &limit);
            claims.retain(|(_, value)| value.is_some());

            let mut truths: Vec<RatedMove> = claims.iter().map(|&(cell, _)| (cell, None)).collect();
            let mut prover = Prover::new(shape(&position), &position).unwrap();
            let can_win_at_once = !position.threats(position.to_move()).is_empty();
            if can_win_at_once {
                continue;
            }
            prover.rate_after_win(&mut truths, &mut ample().start());
            for ((cell, claim), (_, truth)) in claims.into_iter().zip(truths) {
                let context = describe(&position);
                assert_eq!(claim.map(Value::sign), truth.map(Value::sign), "{context} {cell}");
                if claim.and_then(Value::plies) > Some(4) {
                    confirmed += 1;
                }
            }
        }
    }
    assert!(confirmed > 25, "only {confirmed} deep proofs were compared");
}

#[test]
fn a_search_that_is_cut_off_leaves_nothing_false_behind() {
    let mut claims = 0;
    for position in endgames(3) {
        let mut negamax = Negamax::default();
        let mut searcher = searcher(&position);
        let mut prover = Prover::new(shape(&position), &position).unwrap();
        // The same tables serve every round, so a false entry would surface in a later one.
        for nodes in (0..60).chain([5_000]) {
            let limit = Limit::nodes(nodes);
            let mut moves = board(&position).ordered_moves();
            rate_by_alpha_beta(&mut searcher, &mut moves, &limit);
            claims += assert_all_sound(&moves, &position, &mut negamax);

            let mut moves = board(&position).ordered_moves();
            rate_by_vct(&mut searcher, &mut moves, &limit);
            claims += assert_all_sound(&moves, &position, &mut negamax);

            let mut moves = board(&position).ordered_moves();
            prover.rate_after_win(&mut moves, &mut limit.start());
            claims += assert_all_sound(&moves, &position, &mut negamax);
        }
        assert_eq!(searcher.board.totals, board(&position).totals);
    }
    assert!(claims > 5_000);
}

#[test]
fn the_incremental_threats_match_a_recount_by_the_judge() {
    let mut random = Random::from_seed(8);
    let mut threats_seen = 0;
    for game in SHAPES.into_iter().chain(["gomoku", "19x19x8", "3x19x6"]) {
        for plies in (1..8).map(|tenths| rules(game).size().area() * tenths / 10) {
            let position = random_position(game, plies, &mut random);
            let board = board(&position);
            for mark in Mark::BOTH {
                let found = |threat| -> Vec<Cell> {
                    board.threat_cells(mark, threat).iter().map(CellIndex::to_cell).collect()
                };
                let threats = position.threats(mark);
                let wins: Vec<Cell> = threats.iter().map(|threat| threat.cell).collect();
                let mut forks = position.forks(mark);
                forks.retain(|cell| !wins.contains(cell));
                threats_seen += wins.len() + forks.len();
                let context = format!("{mark} in {}", describe(&position));
                assert_eq!(found(ThreatKind::Five), wins, "{context}");
                assert_eq!(found(ThreatKind::Double), forks, "{context}");
            }
        }
    }
    assert!(threats_seen > 200);
}

#[test]
fn the_incremental_state_depends_on_the_board_alone() {
    let mut random = Random::from_seed(9);
    for game in SHAPES.into_iter().chain(["gomoku"]) {
        let position = random_position(game, rules(game).size().area() / 3, &mut random);
        // Plays the pairs of moves in reverse order, with a stray move and an undo before each.
        let mut detour = board(&position.at_ply(0));
        let pairs = position.moves().chunks_exact(2);
        for &cell in pairs.clone().rev().flatten().chain(pairs.remainder()) {
            detour.place(detour.totals.free.iter().next().unwrap());
            detour.undo();
            detour.place(CellIndex::of(cell));
        }
        let direct = board(&position);
        assert_eq!(detour.totals, direct.totals);
        for cell in direct.totals.free.iter() {
            assert_eq!(detour.states[cell.index()], direct.states[cell.index()]);
        }
    }
}

#[test]
fn the_network_judges_a_position_alike_however_the_board_came_to_it() {
    let mut random = Random::from_seed(10);
    for game in SHAPES.into_iter().chain(["gomoku", "19x19x8"]) {
        let mut kept = searcher(&position(game, ""));
        for tenths in [3, 1, 4, 2] {
            let position =
                random_position(game, rules(game).size().area() * tenths / 10, &mut random);
            let mut fresh = searcher(&position);
            kept.go_to(&position);
            assert_eq!(kept.root_moves(), fresh.root_moves(), "{}", describe(&position));
            let [kept_eval, fresh_eval] = [&mut kept, &mut fresh].map(Searcher::evaluate);
            assert_eq!(kept_eval, fresh_eval, "{}", describe(&position));
        }
    }
}

#[test]
fn the_best_three_moves_are_those_of_a_full_search_of_every_move() {
    // At one ply nothing is pruned below the root, so the two ways must give the same scores.
    let position = position("gomoku", "h8 i9 g9 j8");
    let mut full = searcher(&position);
    let mut scored = full.root_moves()[..4].to_vec();
    let mut leaders = scored.clone();
    leaders.reverse();
    full.search_root(&mut scored, 4, 0, &mut ample().start()).unwrap();

    let mut multi_pv = searcher(&position);
    multi_pv.search_root(&mut leaders, 3, 0, &mut ample().start()).unwrap();
    assert_eq!(leaders[..3], scored[..3]);
    for &(cell, _) in &leaders[..3] {
        assert_eq!(multi_pv.logit(cell).unwrap(), full.logit(cell).unwrap(), "{cell}");
    }
}

#[test]
fn gomoku_finds_a_win_by_fours_and_claims_nothing_in_a_quiet_position() {
    // j8 makes a four along row 8 and an open three down column j.
    let four_three = position("gomoku", "g8 f8 h8 a1 i8 a3 j6 a15 j7 o15");
    let analysis = Analysis::of(&four_three, &Limit::nodes(5_000));
    assert_eq!(analysis.best(), Some(cell("j8")));
    assert_eq!(analysis.value(), Some(Value::Win { plies: 5 }));

    let quiet = Analysis::of(&position("gomoku", "h8 h9"), &Limit::nodes(20_000));
    assert_eq!(quiet.value(), None);
    assert_eq!(quiet.moves().count(), 223);
}

/// Plays the threat search's moves against every legal reply, with the rules as the only judge.
fn assert_wins(searcher: &mut Searcher, position: &mut Position, attacker: Mark, plies: u16) {
    if let Some(outcome) = position.outcome() {
        assert_eq!(outcome, Outcome::Win(attacker), "{}", describe(position));
        return;
    }
    assert!(plies > 0, "no win in time: {}", describe(position));
    let moves = if position.to_move() == attacker {
        searcher.board.go_to(position);
        vec![searcher.winning_move(plies).unwrap()]
    } else if plies <= 2 {
        // Only a move on the winning cell, or a win of their own, can matter now.
        let threats = Mark::BOTH.map(|mark| position.threats(mark)).concat();
        assert!(!threats.is_empty(), "{}", describe(position));
        threats.iter().map(|threat| threat.cell).collect()
    } else {
        position.legal_moves()
    };
    for cell in moves {
        position.play(cell).unwrap();
        // The searcher's board is still as it was before the attacker's move.
        let made_double_threat = position.to_move() != attacker
            && searcher.board.situation() == (Situation::Win { plies: 3 });
        let plies_left = if made_double_threat { 2.min(plies - 1) } else { plies - 1 };
        assert_wins(searcher, position, attacker, plies_left);
        position.undo();
    }
}

#[test]
fn a_win_by_threats_holds_against_every_reply() {
    const WINS_PER_GAME: usize = 4;
    let mut random = Random::from_seed(17);
    let limit = Limit::nodes(60);
    for game in ["7x7x4", "9x9x5", "11x11x6", "gomoku"] {
        let mut long_wins = 0;
        let mut searcher = searcher(&position(game, ""));
        for _ in 0..200 {
            if long_wins == WINS_PER_GAME {
                break;
            }
            let end = play_out(game, [Level::Medium; 2], &ample(), &mut random);
            for ply in (2..end.moves().len()).rev().take(12) {
                let mut position = end.at_ply(ply);
                let mover = position.to_move();
                searcher.go_to(&position);
                let found = searcher.vct.prove(&mut searcher.board, mover, &mut limit.start());
                if let Ok(Some(win)) = found
                    && win.plies > 5
                    && long_wins < WINS_PER_GAME
                {
                    assert_wins(&mut searcher, &mut position, mover, win.plies);
                    long_wins += 1;
                }
            }
        }
        assert_eq!(long_wins, WINS_PER_GAME, "{game}");
    }
}
