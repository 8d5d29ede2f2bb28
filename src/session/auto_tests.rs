use super::auto::{AutoGame, StepChange, Steps};
use crate::engine::{DrawCause, Ladder, Mark, Outcome, Random, Rules, Step, testing::rules};

const WIN: Outcome = Outcome::Win(Mark::X);
const LOSS: Outcome = Outcome::Win(Mark::O);
const DRAW: Outcome = Outcome::Draw(DrawCause::NoMoves);

/// The player has X, at the step where Auto stands.
fn play(steps: &mut Steps, rules: Rules, outcome: Outcome) -> StepChange {
    steps.add(AutoGame { rules, step: steps.current(rules), human: Mark::X, outcome })
}

/// The step at the start, and after each of `outcomes`.
fn path(game: &str, outcomes: &[Outcome]) -> Vec<u8> {
    let mut steps = Steps::default();
    let mut path = vec![steps.current(rules(game)).number()];
    for &outcome in outcomes {
        play(&mut steps, rules(game), outcome);
        path.push(steps.current(rules(game)).number());
    }
    path
}

#[test]
fn the_first_games_jump_and_later_ones_move_one_step() {
    let outcomes = [WIN, LOSS, WIN, LOSS, WIN, WIN, LOSS, LOSS];
    assert_eq!(path("gomoku", &outcomes), [10, 15, 11, 14, 11, 14, 15, 14, 13]);
}

#[test]
fn a_draw_is_a_success_only_where_best_play_draws() {
    for game in ["classic", "misere", "4x4", "5x5"] {
        assert_eq!(path(game, &[DRAW]), path(game, &[WIN]), "{game}");
    }
    for game in ["vanishing", "ultimate", "gomoku", "7x6x4"] {
        let path = path(game, &[DRAW]);
        assert_eq!(path[0], path[1], "{game}");
    }
}

#[test]
fn each_change_is_named_and_each_game_has_its_own_step() {
    use StepChange::*;
    let misere = rules("misere");
    let step = |number| Ladder::of(misere).step(number).unwrap();
    let mut steps = Steps::default();
    let start = i64::from(steps.current(misere).number());
    assert_eq!(play(&mut steps, misere, WIN), NewBest(step(start + 2)));
    assert_eq!(play(&mut steps, misere, LOSS), Down(step(start + 1)));
    assert_eq!(play(&mut steps, misere, LOSS), Down(step(start)));
    assert_eq!(play(&mut steps, misere, WIN), Up(step(start + 1)));
    let mut last_of_nine = |outcome| [outcome; 9].map(|each| play(&mut steps, misere, each))[8];
    assert_eq!(last_of_nine(WIN), StaysOnTop(step(6)));
    assert_eq!(last_of_nine(LOSS), Stays(step(1)));
    assert_eq!(steps.history(misere).unwrap().best, Some(step(6)));
    assert_eq!(steps.history(Rules::CLASSIC), None);
}

#[test]
fn the_best_step_is_the_highest_that_was_beaten() {
    let gomoku = rules("gomoku");
    let mut steps = Steps::default();
    // The games are at steps 10, 5, 9 and 12.
    for (outcome, best) in [(LOSS, None), (WIN, Some(5)), (WIN, Some(9)), (LOSS, Some(9))] {
        play(&mut steps, gomoku, outcome);
        assert_eq!(steps.history(gomoku).unwrap().best.map(Step::number), best);
    }
}

#[test]
fn a_window_that_has_fallen_behind_neither_undoes_a_climb_nor_stays_behind() {
    let gomoku = rules("gomoku");
    let mut behind = Steps::default();
    let mut saved = Steps::default();
    play(&mut saved, gomoku, WIN);
    play(&mut saved, gomoku, WIN);
    let reached = saved.current(gomoku);

    let late =
        AutoGame { rules: gomoku, step: behind.current(gomoku), human: Mark::X, outcome: WIN };
    behind.add(late);
    assert_eq!(saved.add(late), StepChange::Stays(reached));
    behind.merge(saved.clone());
    assert_eq!(behind, saved);

    // Here the game could not be saved.
    play(&mut behind, gomoku, LOSS);
    behind.merge(saved);
    assert!(behind.current(gomoku) < reached);
}

/// A step beats the one below it 3 to 1.
const ODDS_OF_A_STEP: f64 = 3.0;
/// Between equals, X beats O 4 to 1, as it does half-way up the ladders.
const ODDS_OF_FIRST_MOVE: f64 = 4.0;

/// A simulated player, who is as strong as step `own` and takes each of `marks` in turn.
#[derive(Clone, Copy, Debug)]
struct Player {
    own: u8,
    marks: [Mark; 2],
    first_move_odds: f64,
}

impl Player {
    /// What going first or second is worth, in steps.
    fn advantage(self, mark: Mark) -> f64 {
        let steps = self.first_move_odds.log(ODDS_OF_A_STEP);
        if mark == Mark::X { steps } else { -steps }
    }

    /// The place on the ladder that is an even match, given the player's marks.
    fn even_match(self) -> f64 {
        let advantages = self.marks.map(|mark| self.advantage(mark));
        f64::from(self.own) + advantages.iter().sum::<f64>() / 2.0
    }

    fn wins(self, mark: Mark, step: Step, random: &mut Random) -> bool {
        let lead = f64::from(self.own) + self.advantage(mark) - f64::from(step.number());
        let odds = ODDS_OF_A_STEP.powf(lead);
        f64::from(random.below(10_000)) < 10_000.0 * odds / (1.0 + odds)
    }
}

/// How Auto treats one simulated player, on average.
struct Fit {
    /// How many steps the ninth game is from the most even match that the ladder has.
    error: f64,
    /// The player's share of that game and the next 29.
    score: f64,
}

fn simulate(rules: Rules, player: Player, random: &mut Random) -> Fit {
    const RUNS: u32 = 200;
    const FIRST_GAMES: u32 = 8;
    const LATER_GAMES: u32 = 30;
    let target = player.even_match().clamp(1.0, Ladder::of(rules).top().number().into());
    let mut error = 0.0;
    let mut wins = 0;
    for _ in 0..RUNS {
        let mut steps = Steps::default();
        for (game, human) in (0..FIRST_GAMES + LATER_GAMES).zip(player.marks.into_iter().cycle()) {
            let step = steps.current(rules);
            let has_won = player.wins(human, step, random);
            let outcome = Outcome::Win(if has_won { human } else { human.other() });
            steps.add(AutoGame { rules, step, human, outcome });
            if game == FIRST_GAMES {
                error += (f64::from(step.number()) - target).abs();
            }
            wins += u32::from(game >= FIRST_GAMES && has_won);
        }
    }
    let score = f64::from(wins) / f64::from(RUNS * LATER_GAMES);
    Fit { error: error / f64::from(RUNS), score }
}

/// With `--nocapture`, this prints the figures in `docs/figures.md`.
#[test]
fn a_player_on_any_step_is_found_within_eight_games_and_then_scores_about_half() {
    let mut random = Random::from_seed(1);
    for game in ["gomoku", "ultimate"] {
        let top = Ladder::of(rules(game)).top().number();
        for marks in [[Mark::X; 2], [Mark::O; 2], Mark::BOTH] {
            for own in 1..=top {
                let player = Player { own, marks, first_move_odds: ODDS_OF_FIRST_MOVE };
                let Fit { error, score } = simulate(rules(game), player, &mut random);
                println!("{game} {player:?}: {error:.2} steps out, and scores {score:.3}");
                assert!(error < 1.5, "{game} {player:?}: {error}");
                // Near an end of the ladder, Auto has no room to go further.
                let has_room = (1.5..f64::from(top) - 0.5).contains(&player.even_match());
                assert!(!has_room || (0.4..=0.6).contains(&score), "{game} {player:?}: {score}");
            }
        }
    }
}

#[test]
fn where_the_first_move_is_no_advantage_even_the_ends_of_a_ladder_score_about_half() {
    let mut random = Random::from_seed(1);
    for game in ["gomoku", "ultimate"] {
        let top = Ladder::of(rules(game)).top().number();
        for own in 1..=top {
            let player = Player { own, marks: [Mark::X; 2], first_move_odds: 1.0 };
            let Fit { error, score } = simulate(rules(game), player, &mut random);
            assert!(error < 1.25, "{game} step {own}: {error}");
            // At either end, Auto can leave the player's step in only one direction.
            let margin = if own == 1 || own == top { 0.15 } else { 0.10 };
            assert!((score - 0.5).abs() <= margin, "{game} step {own}: {score}");
        }
    }
}
