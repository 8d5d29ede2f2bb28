//! The `open` subcommand.

use std::path::Path;

use anyhow::Result;

use super::{
    Status,
    args::{DisplayOptions, OpenOptions, PlayOptions},
    file, play, refuse, warn_about_store,
};
use crate::{
    notation::list::{self, Assumed},
    session::{Opponent, Settings, Start},
    store::{Folder, StoreWarning},
    text::Label,
};

pub fn run(options: OpenOptions, display: DisplayOptions) -> Result<Status> {
    let OpenOptions { game, level, two_players, interface, file, moves } = options;
    let settings = read_settings(display);
    let words = display.words(settings.language);
    let charset = display.charset();

    let text = match file {
        Some(path) => file::read(&path, charset),
        None => Ok(moves.join(" ")),
    };
    let assumed = Assumed::from_flag_or(game, settings.rules);
    let position = match text.and_then(|text| list::read_game(&text, assumed, charset)) {
        Ok(position) => position,
        Err(problem) => {
            let mut sentences = vec![words.message(&problem)];
            if let [only_argument] = &moves[..]
                && Path::new(only_argument).is_file()
            {
                sentences.push(words.label(Label::UseFile).into());
            }
            return Ok(refuse(&words.join(&sentences)));
        }
    };

    let game = Some(position.rules());
    let options = PlayOptions { game, level, interface, ..PlayOptions::default() };
    let opponent = if two_players { Opponent::Person } else { Opponent::default() };
    play::run(&options, Start::Imported(position, opponent), display)
}

fn read_settings(display: DisplayOptions) -> Settings {
    let Some(mut folder) = Folder::locate() else { return Settings::default() };
    let settings = folder.settings();
    let words = display.words(settings.language);
    for warning in folder.take_warnings() {
        // Starting the game reads the settings again, and repeats every warning but this one.
        if matches!(warning, StoreWarning::SetAside(_)) {
            warn_about_store(warning, words, display.charset());
        }
    }
    settings
}
