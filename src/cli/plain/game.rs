//! One game in plain mode.

use std::sync::Arc;

use super::{Plain, Step};
use crate::{
    app::{Answer, Direction, Opponent, Question, Series},
    cli::{diagram, notation},
    engine::{Hint, Level, Player, Rules},
    store::Choice,
    text::{Label, Message, Misreading},
    ui,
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
    pub fn named(line: &str) -> Option<Self> {
        match line.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["undo"] => Some(Self::Undo),
            ["redo"] => Some(Self::Redo),
            ["hint"] => Some(Self::Hint),
            ["review"] => Some(Self::Review),
            ["level"] => Some(Self::Level(None)),
            ["level", name] => name.parse().ok().map(|level| Self::Level(Some(level))),
            ["new"] => Some(Self::New),
            ["menu"] => Some(Self::Menu),
            ["help" | "?"] => Some(Self::Help),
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
    pub(super) fn start(&mut self, opponent: Opponent) -> Step {
        let series = Series::start(self.settings, opponent, self.parked.as_ref(), self.luck.fork());
        self.introduce(&series)?;
        self.play(series, None)
    }

    pub(super) fn introduce(&self, series: &Series) -> Step {
        let (words, rules) = (self.console.words, series.position().rules());
        self.console.print(&format!(
            "\n{}: {}",
            words.game_name(rules),
            words.game_summary(rules)
        ))?;
        self.console.say(&Message::HowToMove(rules.size()))?;
        self.console.label(Label::PlainCommands)
    }

    pub(super) fn help(&self, rules: Rules) -> Step {
        self.console.print(&self.console.words.game_rules(rules))?;
        self.console.say(&Message::HowToMove(rules.size()))?;
        self.console.label(Label::PlainCommands)
    }

    /// Plays until the game ends or is left, beginning with `order` if there is one.
    pub(super) fn play(&mut self, mut series: Series, order: Option<Order>) -> Step {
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
        self.parked = Some(series);
        Ok(())
    }

    /// Lets the computer move if it is to, and otherwise shows where the game stands.
    fn advance(&mut self, series: &mut Series) -> Step<Then> {
        let words = self.console.words;
        if let Some(Answer::Move(cell)) =
            series.computers_turn().and_then(|turn| ask_engine(&turn, drop))
            && series.play(cell).is_ok()
        {
            self.save(series);
            self.console.say(&Message::Played(Player::Computer, cell))?;
        }
        let position = series.position();
        self.console.print(&format!("\n{}\n", diagram::board(position).join("\n")))?;
        if let Some(outcome) = position.outcome() {
            self.console.print(&words.verdict(outcome, series.sides(), position.rules()))?;
            self.console.print(&ui::score_line(series, words))?;
            self.console.label(Label::PlainReviewOffer)?;
            return Ok(Then::Menu);
        }
        let mut notes = vec![Message::ToMove(series.player_to_move())];
        notes.extend(position.fading().map(Message::Fading));
        match position.playable_regions()[..] {
            [] => {}
            [centre] => notes.push(Message::PlayIn(centre)),
            _ => notes.push(Message::PlayAnywhere),
        }
        self.console.print(&words.paragraph(&notes))?;
        Ok(Then::AskAgain)
    }

    fn take_turn(&mut self, series: &mut Series) -> Step<Then> {
        let prompt = self.console.words.message(&Message::MovePrompt(series.position().to_move()));
        let line = self.console.ask(&prompt)?;
        if let Some(order) = Order::named(&line) {
            return self.obey(order, series);
        }
        let played = notation::cell(&line, series.position().size(), self.console.charset)
            .and_then(|cell| series.play(cell).map_err(|cause| Misreading::Illegal(cell, cause)));
        match played {
            Ok(()) => Ok(Then::ShowBoard),
            Err(cause) => self.console.say(&Message::Refused(cause)).map(|()| Then::AskAgain),
        }
    }

    fn obey(&mut self, order: Order, series: &mut Series) -> Step<Then> {
        let (words, before) = (self.console.words, series.position().clone());
        match order {
            Order::Undo => self.console.say(&series.undo())?,
            Order::Redo => self.console.say(&series.redo())?,
            Order::Hint => {
                series.accept_help();
                if let Some(Answer::Analysis(analysis)) =
                    ask_engine(&Question::Analysis(before.clone()), drop)
                    && let Some(hint) = Hint::from_analysis(&before, &analysis)
                {
                    self.console.print(&words.hint(&hint))?;
                }
            }
            Order::Review if series.is_unfinished() => {
                self.console.label(Label::NothingToReview)?
            }
            Order::Review => self.review(series)?,
            Order::Level(_) if !series.sides().has_computer() => {
                self.console.say(&Message::NoLevelWithTwoPlayers)?
            }
            Order::Level(named) => {
                let level = named.unwrap_or(Direction::Right.cycle(&Level::ALL, series.level()));
                series.set_level(level);
                self.choose(Choice::Level(level));
                self.console.say(&Message::LevelIs(level))?;
            }
            Order::New => {
                series.rematch();
                return Ok(Then::ShowBoard);
            }
            Order::Menu => return Ok(Then::Menu),
            Order::Help => self.help(before.rules())?,
        }
        Ok(if *series.position() == before { Then::AskAgain } else { Then::ShowBoard })
    }

    fn review(&self, series: &Series) -> Step {
        const MOVES_PER_REPORT: usize = 10;
        let of = series.game().ply();
        let progress = |done: usize| {
            if done.is_multiple_of(MOVES_PER_REPORT) {
                // A failed write shows again when the review itself is printed.
                let _ = self.console.say(&Message::Reviewing { done, of });
            }
        };
        match ask_engine(&Question::Review(series.position().clone()), progress) {
            Some(Answer::Review(review)) => {
                self.console.print(&diagram::review(&review, self.console.words).join("\n"))
            }
            _ => Ok(()),
        }
    }
}
