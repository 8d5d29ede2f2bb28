//! Opening a game from elsewhere in plain mode.

use super::{
    console::{Console, Flow},
    game,
    keyword::{Command, Keyword},
};
use crate::{
    engine::Position,
    notation::list::{self, Assumed, LONGEST_LIST},
    session::{Action, Opponent, Sides},
    text::{InputError, Label, Message},
};

/// Asks for a move list until one can be read, or the player goes back.
pub fn ask(console: &mut Console) -> Flow {
    let words = console.words();
    let instructions = [Label::OpenHelp, Label::EndOfList].map(|label| words.label(label));
    console.print(&words.join(&instructions))?;
    console.print(&format!("0 {}", words.label(Label::Back)))?;
    loop {
        let line = console.ask(&words.name_and_value(words.label(Label::Moves), ""))?;
        let keyword = Keyword::named(&line, words);
        if line == "0" || matches!(keyword, Some(Keyword::Command(Command::Menu))) {
            return Ok(());
        }
        let text = read_list(console, line)?;
        if text.len() > LONGEST_LIST {
            console.say(&Message::Refused(InputError::ListTooLong))?;
            continue;
        }
        let default_rules = Assumed::Selected(console.session().settings().rules);
        match list::read_game(&text, default_rules, console.locale.charset) {
            Ok(game) => return open(console, game, Opponent::default()),
            Err(problem) => console.say(&problem)?,
        }
    }
}

/// Joins `first_line` and the lines after it, up to an empty one.
fn read_list(console: &mut Console, first_line: String) -> Flow<String> {
    let mut text = first_line;
    while let Some(line) = console.read_line("")? {
        // A game site's record has an empty line between its [tags] and its moves.
        if line.is_empty() && !text.ends_with(']') {
            break;
        }
        // The rest of an overlong list is read and dropped, so that it is not taken for commands.
        if text.len() <= LONGEST_LIST {
            text += &format!(" {line}");
        }
    }
    Ok(text)
}

/// Plays on in a game from elsewhere, or reviews it if it is finished.
pub fn open(console: &mut Console, game: Position, opponent: Opponent) -> Flow {
    let Some(outcome) = game.outcome() else {
        return game::open(console, Action::Import(game.into(), opponent));
    };
    console.draw(&game)?;
    console.print(&console.words().verdict(outcome, Sides::TwoPlayers, game.rules()))?;
    console.opened = Some(game.clone());
    game::review(console, &game, Sides::TwoPlayers)
}
