//! The commands, run on a few short games.

use std::{fs, iter, path::Path};

use tempfile::TempDir;

use super::*;
use crate::engine::Setup;

/// Runs a command, in which `~` stands for `folder`.
fn train(folder: &TempDir, command: &str) -> Result<String> {
    let path = folder.path().to_str().unwrap();
    let arguments = command.split(' ').map(|argument| argument.replace('~', path));
    Command::try_parse_from(iter::once("train".to_owned()).chain(arguments))?.run()
}

/// The lines of a log after its heading, in the order of their jobs.
fn results(path: &Path) -> Vec<String> {
    let text = fs::read_to_string(path).unwrap();
    let mut lines: Vec<String> = text.lines().skip(1).map(String::from).collect();
    lines.sort();
    lines
}

#[test]
fn a_run_that_was_killed_goes_on_to_the_same_games() {
    let folder = TempDir::new().unwrap();
    let log = folder.path().join("games");
    let self_play = "self-play ultimate --games 6 --nodes 40 --log ~/games";
    train(&folder, self_play).unwrap();
    let whole = results(&log);
    assert_eq!(whole.len(), 6);

    let text = fs::read(&log).unwrap();
    fs::write(&log, &text[..text.len() / 2]).unwrap();
    train(&folder, self_play).unwrap();
    assert_eq!(results(&log), whole);

    let refusal = train(&folder, &format!("{self_play} --seed 2")).unwrap_err();
    assert!(format!("{refusal:#}").contains("of another run"), "{refusal:#}");
}

#[test]
fn self_play_records_the_same_chances_whatever_the_confidence() {
    for game in ["gomoku", "ultimate"] {
        let folder = TempDir::new().unwrap();
        let games_with = |confidence| {
            let options = format!("--with confidence={confidence} --log ~/{confidence}");
            train(&folder, &format!("self-play {game} --games 2 --nodes 30 {options}")).unwrap();
            results(&folder.path().join(confidence))
        };
        assert_eq!(games_with("20"), games_with("150"));
    }
}

/// The held-out losses of the value and of the policy, from what a fit says.
fn held_out_losses(summary: &str) -> (f32, f32) {
    let (_, losses) = summary.split_once("held out: value ").unwrap();
    let (value, policy) = losses.split_once(", policy ").unwrap();
    (value.parse().unwrap(), policy.parse().unwrap())
}

#[test]
fn fitting_learns_and_the_shipped_weights_know_far_more() {
    let shipped = Setup::default();
    for (game, weights) in [("gomoku", shipped.mnk_weights), ("ultimate", shipped.ultimate_weights)]
    {
        let folder = TempDir::new().unwrap();
        let file = |name| folder.path().join(name);
        train(&folder, &format!("self-play {game} --games 61 --nodes 30 --log ~/games")).unwrap();
        let fit = |options| {
            held_out_losses(&train(&folder, &format!("fit {game} ~/games {options}")).unwrap())
        };
        // At a rate of 0 a fit only measures.
        let (_, untrained_policy) = fit("--epochs 1 --rate 0 --out ~/random --log ~/1");
        let (new_value, new_policy) = fit("--epochs 3 --rate 0.01 --out ~/new --log ~/2");
        assert!(new_policy < untrained_policy, "{game}: {new_policy}, {untrained_policy}");

        fs::write(file("shipped"), weights).unwrap();
        let (value, policy) = fit("--from ~/shipped --epochs 1 --rate 0 --out ~/same --log ~/3");
        assert_eq!(fs::read(file("same")).unwrap(), weights);
        assert!(value < new_value, "{game}: {value}, {new_value}");
        assert!(policy < 0.8 * new_policy, "{game}: {policy}, {new_policy}");
    }
}

#[test]
fn a_fit_refuses_the_games_of_another_game() {
    let folder = TempDir::new().unwrap();
    train(&folder, "self-play gomoku --games 2 --nodes 9 --log ~/games").unwrap();
    let refusal = train(&folder, "fit ultimate ~/games --out ~/new --log ~/fit").unwrap_err();
    assert!(format!("{refusal:#}").contains("no log of self-play of Ultimate"), "{refusal:#}");
}

#[test]
fn a_match_tells_which_weights_are_better_and_never_reports_on_weights_that_are_gone() {
    let folder = TempDir::new().unwrap();
    let shipped = Setup::default().ultimate_weights;
    let weights = folder.path().join("weights");
    fs::write(&weights, vec![0; shipped.len()]).unwrap();
    let play = |options| train(&folder, &format!("match ultimate --nodes 20 {options}"));

    let on_trial = "--new weights=~/weights --log ~/new";
    assert!(play(on_trial).unwrap().starts_with("not better"));
    assert!(play("--old weights=~/weights --log ~/old").unwrap().starts_with("better"));
    assert!(play("--games 4 --log ~/short").unwrap().starts_with("undecided"));

    fs::write(&weights, shipped).unwrap();
    assert!(format!("{:#}", play(on_trial).unwrap_err()).contains("of another run"));
}

#[test]
fn spsa_moves_a_poor_number_the_right_way() {
    let folder = TempDir::new().unwrap();
    // In so short a search, it is far better to follow the policy than to ignore it.
    let spsa = "spsa ultimate --trials 60 --nodes 8 --with policy_sharpness=5 --threads 1";
    let tuned = train(&folder, &format!("{spsa} --log ~/trials")).unwrap();
    let sharpness = tuned.split(',').find_map(|change| change.strip_prefix("policy_sharpness="));
    assert!(sharpness.unwrap().parse::<i32>().unwrap() > 10, "{tuned}");
}

#[test]
fn calibration_finds_that_a_confidence_is_far_too_low() {
    let folder = TempDir::new().unwrap();
    let calibrate = "calibrate ultimate --games 30 --nodes 200 --with confidence=20 --log ~/games";
    let report = train(&folder, calibrate).unwrap();
    let (_, confidence) = report.split_once("confidence=").unwrap();
    assert!(confidence.parse::<i32>().unwrap() > 40, "{report}");
}

#[test]
fn a_wrong_change_is_refused_with_its_cause() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("short"), [0; 10]).unwrap();
    for (change, cause) in [
        ("speed=3", "none of weights, exploration"),
        ("exploration", "NAME=VALUE"),
        ("exploration=lots", "in exploration=lots"),
        ("exploration=-1", "in exploration=-1"),
        ("weights=~/short", "bytes, not 10"),
        ("program=~/short", "only by --ms"),
    ] {
        let command = format!("match ultimate --nodes 9 --new {change} --log ~/log");
        let refusal = format!("{:#}", train(&folder, &command).unwrap_err());
        assert!(refusal.contains(cause), "{refusal}");
    }
}
