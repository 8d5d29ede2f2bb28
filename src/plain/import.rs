//! Opening a game from elsewhere in plain mode.

use super::{
    console::{Console, Flow},
    game,
    keyword::Keyword,
};
use crate::{
    controller::{Action, Opponent, Sides},
    engine::Position,
    notation::list::{self, Assumed, LONGEST_LIST},
    text::{InputError, Label, Message},
};

/// Asks for a move list until one can be read, or the player goes back.
pub fn ask(console: &mut Console) -> Flow {
    let (words, selected) =
        (console.words(), Assumed::Selected(console.controller().settings().rules));
    console.print(
        &words.join(&[Label::OpenHelp, Label::EndOfList].map(|it| words.label(it).into())),
    )?;
    console.print(&format!("0 {}", words.label(Label::Back)))?;
    loop {
        let mut text = console.ask(&words.pair(words.label(Label::Moves), ""))?;
        if text == "0" || matches!(Keyword::named(&text, words), Some(Keyword::Menu)) {
            return Ok(());
        }
        // A game site's record has an empty line between its tags and its moves.
        while let Some(line) =
            console.read_line("")?.filter(|line| !line.is_empty() || text.ends_with(']'))
        {
            if text.len() <= LONGEST_LIST {
                text.extend([" ", &line]);
            }
        }
        let game = match text.len() {
            ..=LONGEST_LIST => list::read_game(&text, selected, console.locale.charset),
            _ => Err(Message::Refused(InputError::ListTooLong)),
        };
        match game {
            Ok(game) => return open(console, game, Opponent::default()),
            Err(problem) => console.say(&problem)?,
        }
    }
}

/// Plays on in a game from elsewhere, or reviews it if it is finished.
pub fn open(console: &mut Console, game: Position, opponent: Opponent) -> Flow {
    let Some(outcome) = game.outcome() else {
        return game::open(console, Action::Import(game.into(), opponent));
    };
    console.draw(&game)?;
    console.print(&console.words().verdict(outcome, Sides::TwoPlayers, game.rules()))?;
    game::review(console, &game, Sides::TwoPlayers)
}
