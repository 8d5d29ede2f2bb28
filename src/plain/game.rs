//! One game in plain mode.

use std::sync::Arc;

use super::{
    console::{Console, Flow, Style},
    diagram,
    keyword::Keyword,
    report, screen_reader,
};
use crate::{
    controller::{Action, EngineReply, EngineRequest, Player, Sides},
    engine::{Analysis, Engine, Hint, Mark, Position, Rules},
    notation,
    text::{Label, Message},
};

/// Applies an action that puts a game on the board, introduces that game and plays it.
pub fn open(console: &mut Console, action: Action) -> Flow {
    console.apply(action)?;
    let (words, rules) = (console.words(), console.controller().current().rules());
    let title = words.pair(&words.game_name(rules), &words.game_summary(rules));
    console.print(&format!("\n{title}"))?;
    console.say(&Message::HowToMove(rules.size()))?;
    console.label(Label::PlainCommands)?;
    if console.style == Style::ScreenReader {
        console.label(Label::PlainQuestions)?;
        let position = console.controller().current().position();
        announce(console, Player::Person(position.to_move().other()))?;
    }
    play(console)
}

pub fn help(console: &Console, game: Rules) -> Flow {
    rules(console, game)?;
    console.label(Label::PlainCommands)?;
    console.label(Label::PlainQuestions)
}

pub fn rules(console: &Console, rules: Rules) -> Flow {
    console.print(&console.words().game_rules(rules))?;
    console.say(&Message::HowToMove(rules.size()))
}

/// Plays the game on the board until it ends or is left.
pub fn play(console: &mut Console) -> Flow {
    let engine = &mut Engine::default();
    loop {
        let request = console.controller().current().engine_request();
        if let Some(EngineReply::Move(cell)) = request.and_then(|it| it.run(engine, Arc::default()))
        {
            console.apply(Action::ComputerPlays(cell))?;
            announce(console, Player::Computer)?;
        }
        let (game, words) = (console.controller().current(), console.words());
        console.draw(game.position())?;
        if let Some(outcome) = game.position().outcome() {
            console.print(&words.verdict(outcome, game.sides(), game.rules()))?;
            console.print(&diagram::score(game, words))?;
            return console.label(Label::PlainReviewOffer);
        }
        if game.position().moves().is_empty() && !game.sides().has_computer() {
            console.say(&Message::Opens(game.seat(Mark::X)))?;
        }
        match (console.style, &diagram::notes(game.position())[..]) {
            (Style::Drawn, _) => {
                console.print(&diagram::turn(game.position(), game.player_to_move(), words))?
            }
            (Style::ScreenReader, []) => {}
            (Style::ScreenReader, notes) => console.print(&words.paragraph(notes))?,
        }
        if take_turn(console)? == Turn::Left {
            return Ok(());
        }
    }
}

/// Says what `player` has just played. With a drawing, only the computer's move needs saying.
fn announce(console: &Console, player: Player) -> Flow {
    let position = console.controller().current().position();
    match (position.last_move().map(|cell| Message::Played(player, cell)), console.style) {
        (Some(played), Style::ScreenReader) => {
            console.print(&console.words().announcement(&played, position))
        }
        (Some(played), Style::Drawn) if player == Player::Computer => console.say(&played),
        _ => Ok(()),
    }
}

#[derive(PartialEq, Eq)]
enum Turn {
    BoardChanged,
    Left,
}

fn take_turn(console: &mut Console) -> Flow<Turn> {
    let (words, position) = (console.words(), console.controller().current().position().clone());
    while *console.controller().current().position() == position {
        let line = console.ask(&words.message(&Message::MovePrompt(position.to_move())))?;
        match Keyword::named(&line, words) {
            Some(Keyword::Undo) => console.apply(Action::Undo)?,
            Some(Keyword::Redo) => console.apply(Action::Redo)?,
            Some(Keyword::Level(named)) => console.apply(Action::SetLevel(named))?,
            Some(Keyword::Hint) => {
                let hint = Hint::from_analysis(&position, &analyse(console)?);
                hint.map_or(Ok(()), |hint| console.print(&words.hint(&hint)))?;
            }
            Some(Keyword::Analysis) => {
                let lines = report::analysis(
                    &position,
                    &analyse(console)?,
                    console.controller().current().sides(),
                    words,
                );
                console.print(&lines.join("\n"))?;
            }
            Some(Keyword::Review) => console.label(Label::NothingToReview)?,
            Some(Keyword::Help) => help(console, position.rules())?,
            Some(Keyword::New) => {
                return console.apply(Action::Rematch).map(|()| Turn::BoardChanged);
            }
            Some(Keyword::Ask(question)) => screen_reader::answer(console, &question, &position)?,
            Some(Keyword::NoBoard) => {
                screen_reader::toggle(console)?;
                console.draw(&position)?;
            }
            Some(Keyword::Menu) => return Ok(Turn::Left),
            None => match notation::legal_cell(&line, &position, console.locale.charset) {
                Ok(cell) => {
                    let player = console.controller().current().player_to_move();
                    console.apply(Action::Play(cell))?;
                    announce(console, player)?;
                }
                Err(cause) => console.say(&Message::Refused(cause))?,
            },
        }
    }
    Ok(Turn::BoardChanged)
}

fn analyse(console: &mut Console) -> Flow<Analysis> {
    console.apply(Action::UseCoach)?;
    let request = EngineRequest::Analysis(console.controller().current().position().clone());
    match request.run(&mut Engine::default(), Arc::default()) {
        Some(EngineReply::Analysis(analysis)) => Ok(analysis),
        _ => Ok(Analysis::default()),
    }
}

pub fn review(console: &mut Console, game: &Position, sides: Sides) -> Flow {
    const MOVES_PER_REPORT: usize = 20;
    let (engine, mut review) = (&mut Engine::default(), console.reviews.of(game));
    while !review.is_complete() {
        let reports = review.move_reviews().len() / MOVES_PER_REPORT;
        let Some(EngineReply::Review(further)) =
            EngineRequest::Review(review).run(engine, Arc::default())
        else {
            return Ok(());
        };
        review = further;
        let done = review.move_reviews().len();
        if done / MOVES_PER_REPORT > reports && !review.is_complete() {
            console.say(&Message::Reviewing { done, of: game.moves().len() })?;
        }
    }
    console.reviews.keep(&review);
    console.print(&report::review(&review, sides, console.words()).join("\n"))
}
