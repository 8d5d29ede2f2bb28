//! The commands, run on a few short games.

use std::{fs, iter, path::Path};

use tempfile::TempDir;

use super::*;
use crate::engine::Setup;

/// Runs a command, in which `~` stands for `folder`.
fn train(folder: &TempDir, command: &str) -> Result<()> {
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

/// The held-out loss of the policy after each epoch in the log of a fit.
fn policy_losses(log: &Path) -> Vec<f32> {
    results(log).iter().map(|line| line.rsplit(' ').next().unwrap().parse().unwrap()).collect()
}

#[test]
fn fitting_learns_and_the_shipped_weights_know_far_more() {
    let shipped = Setup::default();
    for (game, weights) in [("gomoku", shipped.mnk_weights), ("ultimate", shipped.ultimate_weights)]
    {
        let folder = TempDir::new().unwrap();
        let file = |name| folder.path().join(name);
        let run = |command: String| train(&folder, &command).unwrap();
        run(format!("self-play {game} --games 61 --nodes 60 --log ~/games"));
        run(format!("fit {game} ~/games --epochs 4 --rate 0.01 --out ~/new --log ~/learning"));
        let learning = policy_losses(&file("learning"));
        assert!(learning[3] < learning[0], "{game}: {learning:?}");

        // At a rate of 0 a fit only measures. The loss is low only if the trainer and the engine
        // make the same of the file.
        fs::write(file("shipped"), weights).unwrap();
        run(format!(
            "fit {game} ~/games --from ~/shipped --epochs 1 --rate 0 --out ~/same --log ~/measured"
        ));
        assert_eq!(fs::read(file("same")).unwrap(), weights);
        let measured = policy_losses(&file("measured"))[0];
        assert!(measured < 0.8 * learning[3], "{game}: {measured} against {learning:?}");
    }
}

#[test]
fn a_wrong_change_is_refused_with_its_cause() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("short"), [0; 10]).unwrap();
    for (change, cause) in [
        ("speed=3", "none of weights, exploration"),
        ("exploration", "NAME=VALUE"),
        ("exploration=lots", "in exploration=lots"),
        ("weights=~/short", "bytes, not 10"),
        ("program=~/short", "only by --ms"),
    ] {
        let command = format!("match ultimate --nodes 9 --new {change} --log ~/{}", cause.len());
        let refusal = format!("{:#}", train(&folder, &command).unwrap_err());
        assert!(refusal.contains(cause), "{refusal}");
    }
}
