//! One game in plain mode.

use std::sync::Arc;

use super::{Flow, Plain};
use crate::{
    app::{Answer, Opponent, Question, Series},
    cli::{diagram, notation},
    engine::{Hint, Level, Player, Rules},
    text::{Label, Message, Misreading, Words},
};

/// A word typed in place of a move.
#[derive(Clone, Copy)]
pub enum Order {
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

impl Order {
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
                .map(|(.., order)| order),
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

fn ask_engine(question: &Question, progress: impl FnMut(usize)) -> Option<Answer> {
    question.answer(Arc::default(), progress)
}

impl Plain<'_> {
    pub(super) fn start(&mut self, opponent: Opponent) -> Flow {
        let series = self.lobby.start(opponent);
        self.introduce(&series)?;
        self.play(series, None)
    }

    pub(super) fn introduce(&self, series: &Series) -> Flow {
        let (words, rules) = (self.words(), series.position().rules());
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

    /// Plays until the game ends or is left, beginning with `order` if there is one.
    pub(super) fn play(&mut self, mut series: Series, order: Option<Order>) -> Flow {
        let mut then = match order.map(|order| self.obey(order, &mut series)).transpose()? {
            Some(Then::AskAgain) => Then::Menu,
            other => other.unwrap_or(Then::ShowBoard),
        };
        loop {
            self.save(&mut series);
            then = match then {
                Then::ShowBoard => self.advance(&mut series)?,
                Then::AskAgain => self.take_turn(&mut series)?,
                Then::Menu => break,
            };
        }
        self.lobby.park(series);
        Ok(())
    }

    /// Lets the computer move if it is to, and otherwise shows where the game stands.
    fn advance(&mut self, series: &mut Series) -> Flow<Then> {
        let words = self.words();
        if let Some(Answer::Move(cell)) =
            series.computers_turn().and_then(|turn| ask_engine(&turn, drop))
            && series.play(cell).is_ok()
        {
            self.save(series);
            self.say(&Message::Played(Player::Computer, cell))?;
        }
        let position = series.position();
        self.print(&format!("\n{}\n", diagram::board(position).join("\n")))?;
        if let Some(outcome) = position.outcome() {
            self.print(&words.verdict(outcome, series.sides(), position.rules()))?;
            self.print(&diagram::score(series, words))?;
            self.label(Label::PlainReviewOffer)?;
            return Ok(Then::Menu);
        }
        self.print(&diagram::turn(position, series.player_to_move(), words))?;
        Ok(Then::AskAgain)
    }

    fn take_turn(&mut self, series: &mut Series) -> Flow<Then> {
        let prompt = self.words().message(&Message::MovePrompt(series.position().to_move()));
        let line = self.ask(&prompt)?;
        if let Some(order) = Order::named(&line, self.words()) {
            return self.obey(order, series);
        }
        let played = notation::cell(&line, series.position().size(), self.lobby.charset())
            .and_then(|cell| series.play(cell).map_err(|cause| Misreading::Illegal(cell, cause)));
        match played {
            Ok(()) => Ok(Then::ShowBoard),
            Err(cause) => self.say(&Message::Refused(cause)).map(|()| Then::AskAgain),
        }
    }

    fn obey(&mut self, order: Order, series: &mut Series) -> Flow<Then> {
        let (words, before) = (self.words(), series.position().clone());
        match order {
            Order::Undo => self.say(&series.undo())?,
            Order::Redo => self.say(&series.redo())?,
            Order::Hint => {
                series.accept_help();
                if let Some(Answer::Analysis(analysis)) =
                    ask_engine(&Question::Analysis(before.clone()), drop)
                    && let Some(hint) = Hint::from_analysis(&before, &analysis)
                {
                    self.print(&words.hint(&hint))?;
                }
            }
            Order::Review if series.is_unfinished() => self.label(Label::NothingToReview)?,
            Order::Review => self.review(series)?,
            Order::Level(named) => {
                let message = self.lobby.change_level(series, named);
                self.say(&message)?;
            }
            Order::New => {
                self.lobby.rematch(series).iter().try_for_each(|message| self.say(message))?;
                return Ok(Then::ShowBoard);
            }
            Order::Menu => return Ok(Then::Menu),
            Order::Help => self.help(before.rules())?,
        }
        Ok(if *series.position() == before { Then::AskAgain } else { Then::ShowBoard })
    }

    fn review(&self, series: &Series) -> Flow {
        const MOVES_PER_REPORT: usize = 10;
        let of = series.game().ply();
        let progress = |done: usize| {
            if done.is_multiple_of(MOVES_PER_REPORT) {
                // A failed write shows again when the review itself is printed.
                let _ = self.say(&Message::Reviewing { done, of });
            }
        };
        match ask_engine(&Question::Review(series.position().clone()), progress) {
            Some(Answer::Review(review)) => {
                self.print(&diagram::review(&review, self.words()).join("\n"))
            }
            _ => Ok(()),
        }
    }
}
