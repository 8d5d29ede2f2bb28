//! The `open` subcommand, and move lists in files.

use std::{fs::File, io::Read, path::Path};

use anyhow::Result;

use super::{
    Status,
    args::{DisplayOptions, OpenOptions, PlayOptions},
    play, refuse,
};
use crate::{
    controller::{Opponent, Settings, Start},
    notation::list::{self, Assumed, LONGEST_LIST},
    output::warn,
    store::{Folder, StoreWarning},
    text::{Charset, InputError, Label, Message},
};

pub fn run(options: OpenOptions, display: DisplayOptions) -> Result<Status> {
    let OpenOptions { game, level, two_players, plain, no_board, file, moves } = options;
    let (settings, warnings) = Folder::locate()
        .map_or((Settings::default(), Vec::new()), |mut it| (it.settings(), it.take_warnings()));
    let (words, charset) = (display.words(settings.language), display.charset());
    // The game reads the settings again and warns again, unless the file has been set aside.
    let warnings = warnings.into_iter().filter(|it| matches!(it, StoreWarning::SetAside(_)));
    warnings.for_each(|it| warn(&words.message(&display.locale().warning(&it))));

    let text = file.map_or(Ok(moves.join(" ")), |path| read_file(&path, charset));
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

pub fn read_file(path: &Path, charset: Charset) -> Result<String, Message> {
    let (name, mut bytes) = (charset.escape(&path.to_string_lossy()), Vec::new());
    let read = File::open(path)
        .and_then(|file| file.take(LONGEST_LIST as u64 + 1).read_to_end(&mut bytes));
    match read {
        Err(error) => {
            Err(InputError::Unreadable { path: name, cause: charset.escape(&error.to_string()) })
        }
        Ok(length) if length > LONGEST_LIST => Err(InputError::ListTooLong),
        Ok(_) => String::from_utf8(bytes).map_err(|_| InputError::FileNotUtf8(name)),
    }
    .map_err(Message::Refused)
}
