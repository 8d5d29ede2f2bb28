//! What a name, a `[tag]` or a `{comment}` says about the game. The text is in lower case.

use strum::VariantArray;

use super::kind::Kind;
use crate::{
    engine::{Cell, Rules},
    language::Language,
    text,
};

/// A tag whose name has one of these in it is about the board's size.
const ABOUT_SIZE: [&str; 3] = ["size", "board", "sz"];
const ABOUT_RULES: [&str; 4] = ["game", "variant", "rule", "mode"];
const ABOUT_SETUP: [&str; 6] = ["fen", "setup", "position", "moves", "handicap", "first"];
/// Values that say of the rules or the setup that nothing is special.
const ORDINARY: [&str; 6] = ["standard", "normal", "freestyle", "none", "swap", "swap2"];

/// The game of this name, as `--game` takes it or as any language shows it.
pub(super) fn game_called(name: &str) -> Option<Rules> {
    let is_shown_as_name = |&rules: &Rules| {
        Language::VARIANTS
            .iter()
            .copied()
            .any(|language| text::words(language).game_name(rules) == name)
    };
    let games = Rules::NAMED.map(|(_, rules)| rules);
    // Only a Chinese name is shown otherwise than it is typed.
    if name.is_ascii() { name.parse().ok() } else { games.into_iter().find(is_shown_as_name) }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

pub(super) fn meaning_of_comment(comment: &str) -> Option<Kind> {
    let game = words(comment).find_map(game_called)?;
    Some(if words(comment).count() == 1 { Kind::Game(game) } else { Kind::Mention(game) })
}

/// None for a tag that cannot change the game, such as a date or a player's name.
pub(super) fn meaning_of_tag(tag: &str) -> Option<Kind> {
    let inside = tag.trim_matches(['[', ']', ' ']);
    let (name, value) = inside.split_once([' ', ':', '='])?;
    let is_about = |subjects: &[&str]| subjects.iter().any(|subject| name.contains(subject));

    if let Some(game) = game_called(name) {
        Some(Kind::Game(game))
    } else if is_about(&ABOUT_SIZE) {
        let first_number =
            value.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok());
        Some(first_number.map_or(Kind::UnreadTag, Kind::Columns))
    } else if is_about(&ABOUT_RULES) || is_about(&ABOUT_SETUP) {
        let is_ordinary = |word: &str| ORDINARY.contains(&word) || word.parse::<u32>().is_ok();
        match words(value).find_map(game_called) {
            Some(game) => Some(Kind::Game(game)),
            None if words(value).all(is_ordinary) && name != "moves" => None,
            None => Some(Kind::UnreadTag),
        }
    } else if value.contains('"') {
        None
    } else if words(value).any(|word| word == "move" || word.parse::<Cell>().is_ok()) {
        // Such as `[Black h8]` or `[White to move]`.
        Some(Kind::UnreadTag)
    } else {
        words(value).find_map(game_called).map(Kind::Mention)
    }
}
