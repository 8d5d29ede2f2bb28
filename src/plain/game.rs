//! One game in plain mode.

use std::sync::Arc;

use super::{Flow, Plain, diagram};
use crate::{
    app::{Match, Opponent},
    controller::{EngineReply, EngineRequest, Player},
    engine::{Hint, Level, Rules},
    notation,
    text::{InputError, Label, Message, Words},
};

/// A word typed in place of a move.
#[derive(Clone, Copy)]
pub enum Word {
    Undo,
    Redo,
    Hint,
    Review,
    /// To the level that is named, or else to the next.
    Level(Option<Level>),
    New,
    Menu,
    Help,
}

impl Word {
    /// The English words always work, and so do those of the current language.
    pub fn named(line: &str, words: Words) -> Option<Self> {
        let orders = [
            ("undo", Label::DoUndo, Self::Undo),
            ("redo", Label::DoRedo, Self::Redo),
            ("hint", Label::DoHint, Self::Hint),
            ("review", Label::DoReview, Self::Review),
            ("level", Label::DoLevel, Self::Level(None)),
            ("new", Label::DoNewGame, Self::New),
            ("menu", Label::DoMenu, Self::Menu),
            ("help", Label::DoHelp, Self::Help),
        ];
        match line.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["?"] => Some(Self::Help),
            ["level", name] => name.parse().ok().map(|level| Self::Level(Some(level))),
            [word] => (orders.into_iter())
                .find(|&(english, label, _)| word == english || word == words.label(label))
                .map(|(.., word)| word),
            _ => None,
        }
    }
}

/// What a line of input came to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Then {
    ShowBoard,
    AskAgain,
    Menu,
}

fn ask_engine(request: &EngineRequest, progress: impl FnMut(usize)) -> Option<EngineReply> {
    request.run(Arc::default(), progress)
}

impl Plain<'_> {
    pub(super) fn start(&mut self, opponent: Opponent) -> Flow {
        let current = self.controller.start(opponent);
        self.introduce(&current)?;
        self.play(current, None)
    }

    pub(super) fn introduce(&self, current: &Match) -> Flow {
        let (words, rules) = (self.words(), current.position().rules());
        self.print(&format!(
            "\n{}",
            words.pair(&words.game_name(rules), &words.game_summary(rules))
        ))?;
        self.say(&Message::HowToMove(rules.size()))?;
        self.label(Label::PlainCommands)
    }

    pub(super) fn help(&self, rules: Rules) -> Flow {
        self.print(&self.words().game_rules(rules))?;
        self.say(&Message::HowToMove(rules.size()))?;
        self.label(Label::PlainCommands)
    }

    /// Plays until the game ends or is left, beginning with `word` if there is one.
    pub(super) fn play(&mut self, mut current: Match, word: Option<Word>) -> Flow {
        let mut then = match word.map(|word| self.on_command(word, &mut current)).transpose()? {
            Some(Then::AskAgain) => Then::Menu,
            other => other.unwrap_or(Then::ShowBoard),
        };
        loop {
            self.save(&mut current);
            then = match then {
                Then::ShowBoard => self.advance(&mut current)?,
                Then::AskAgain => self.take_turn(&mut current)?,
                Then::Menu => break,
            };
        }
        self.controller.park(current);
        Ok(())
    }

    /// Lets the computer move if it is to, and otherwise shows where the game stands.
    fn advance(&mut self, current: &mut Match) -> Flow<Then> {
        let words = self.words();
        if let Some(EngineReply::Move(cell)) =
            current.computers_turn().and_then(|turn| ask_engine(&turn, drop))
            && current.play(cell).is_ok()
        {
            self.save(current);
            self.say(&Message::Played(Player::Computer, cell))?;
        }
        let position = current.position();
        self.print(&format!("\n{}\n", diagram::board(position).join("\n")))?;
        if let Some(outcome) = position.outcome() {
            self.print(&words.verdict(outcome, current.sides(), position.rules()))?;
            self.print(&diagram::score(current, words))?;
            self.label(Label::PlainReviewOffer)?;
            return Ok(Then::Menu);
        }
        self.print(&diagram::turn(position, current.player_to_move(), words))?;
        Ok(Then::AskAgain)
    }

    fn take_turn(&mut self, current: &mut Match) -> Flow<Then> {
        let prompt = self.words().message(&Message::MovePrompt(current.position().to_move()));
        let line = self.ask(&prompt)?;
        if let Some(word) = Word::named(&line, self.words()) {
            return self.on_command(word, current);
        }
        let played = notation::cell(&line, current.position().size(), self.controller.charset())
            .and_then(|cell| current.play(cell).map_err(|cause| InputError::Illegal(cell, cause)));
        match played {
            Ok(()) => Ok(Then::ShowBoard),
            Err(cause) => self.say(&Message::Refused(cause)).map(|()| Then::AskAgain),
        }
    }

    fn on_command(&mut self, word: Word, current: &mut Match) -> Flow<Then> {
        let (words, before) = (self.words(), current.position().clone());
        match word {
            Word::Undo => self.say(&current.undo())?,
            Word::Redo => self.say(&current.redo())?,
            Word::Hint => {
                current.accept_help();
                if let Some(EngineReply::Analysis(analysis)) =
                    ask_engine(&EngineRequest::Analysis(before.clone()), drop)
                    && let Some(hint) = Hint::from_analysis(&before, &analysis)
                {
                    self.print(&words.hint(&hint))?;
                }
            }
            Word::Review if current.is_unfinished() => self.label(Label::NothingToReview)?,
            Word::Review => self.review(current)?,
            Word::Level(named) => {
                let message = self.controller.change_level(current, named);
                self.say(&message)?;
            }
            Word::New => {
                self.controller
                    .rematch(current)
                    .iter()
                    .try_for_each(|message| self.say(message))?;
                return Ok(Then::ShowBoard);
            }
            Word::Menu => return Ok(Then::Menu),
            Word::Help => self.help(before.rules())?,
        }
        Ok(if *current.position() == before { Then::AskAgain } else { Then::ShowBoard })
    }

    fn review(&self, current: &Match) -> Flow {
        const MOVES_PER_REPORT: usize = 10;
        let of = current.game().ply();
        let progress = |done: usize| {
            if done.is_multiple_of(MOVES_PER_REPORT) {
                // A failed write shows again when the review itself is printed.
                let _ = self.say(&Message::Reviewing { done, of });
            }
        };
        match ask_engine(&EngineRequest::Review(current.position().clone()), progress) {
            Some(EngineReply::Review(review)) => {
                self.print(&diagram::review(&review, self.words()).join("\n"))
            }
            _ => Ok(()),
        }
    }
}
