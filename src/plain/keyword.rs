//! The commands of plain mode.

use crate::{
    engine::Level,
    text::{Label, Words},
};

/// A word typed in place of a move.
#[derive(Clone, Copy)]
pub enum Keyword {
    Undo,
    Redo,
    Hint,
    Analysis,
    Review,
    /// To the level that is named, or else to the next.
    Level(Option<Level>),
    New,
    Menu,
    Help,
}

impl Keyword {
    /// The English words always work, and so do those of the current language.
    pub fn named(line: &str, words: Words) -> Option<Self> {
        let known = [
            ("undo", Label::DoUndo, Self::Undo),
            ("redo", Label::DoRedo, Self::Redo),
            ("hint", Label::DoHint, Self::Hint),
            ("analysis", Label::DoAnalysis, Self::Analysis),
            ("review", Label::DoReview, Self::Review),
            ("level", Label::DoLevel, Self::Level(None)),
            ("new", Label::DoNewGame, Self::New),
            ("menu", Label::DoMenu, Self::Menu),
            ("help", Label::DoHelp, Self::Help),
        ];
        match line.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["?"] => Some(Self::Help),
            ["level", name] => name.parse().ok().map(|level| Self::Level(Some(level))),
            [word] => (known.into_iter())
                .find(|&(english, label, _)| word == english || word == words.label(label))
                .map(|(.., known)| known),
            _ => None,
        }
    }
}
