//! The `open` subcommand.

use std::path::Path;

use anyhow::Result;

use super::{
    Status,
    args::{DisplayOptions, OpenOptions, PlayOptions},
    file, play, refuse,
};
use crate::{
    controller::{Opponent, Settings, Start},
    notation::list::{self, Assumed},
    output::warn,
    store::{Folder, StoreWarning},
    text::Label,
};

pub fn run(options: OpenOptions, display: DisplayOptions) -> Result<Status> {
    let OpenOptions { game, level, two_players, plain, no_board, file, moves } = options;
    let (settings, warnings) = Folder::locate()
        .map_or((Settings::default(), Vec::new()), |mut it| (it.settings(), it.take_warnings()));
    let (words, charset) = (display.words(settings.language), display.charset());
    // The game reads the settings again and warns again, unless the file has been set aside.
    let warnings = warnings.into_iter().filter(|it| matches!(it, StoreWarning::SetAside(_)));
    warnings.for_each(|it| warn(&words.message(&display.locale().warning(&it))));

    let text = file.map_or(Ok(moves.join(" ")), |path| file::read(&path, charset));
    match text
        .and_then(|text| list::read_game(&text, Assumed::flag_or(game, settings.rules), charset))
    {
        Err(problem) => {
            let is_file = matches!(&moves[..], [only] if Path::new(only).is_file());
            let advice = is_file.then(|| words.label(Label::UseFile).into());
            Ok(refuse(
                &words.join(&Vec::from_iter([words.message(&problem)].into_iter().chain(advice))),
            ))
        }
        Ok(position) => {
            let options = PlayOptions {
                game: Some(position.rules()),
                level,
                plain,
                no_board,
                ..PlayOptions::default()
            };
            let opponent = if two_players { Opponent::Person } else { Opponent::default() };
            play::run(&options, Start::Imported(position, opponent), display)
        }
    }
}
