//! One game in plain mode.

use std::sync::Arc;

use strum::VariantArray;

use super::{
    console::{Console, Flow, Style},
    diagram,
    keyword::Command,
    picker,
    prompt::{self, Input},
    report,
};
use crate::{
    coach::{hint::findings::Findings, practice::lesson::Lesson},
    engine::{Engine, Mark, Position, Rules},
    session::{
        Action, Choice, EngineReply, EngineRequest, First, LevelChoice, Match, Opponent, Player,
        Sides, Suggestion,
    },
    text::{Label, Message},
};

/// A long review says how far it has got, every this many moves.
const PROGRESS_INTERVAL: usize = 20;

/// Applies an action that puts a game on the board, introduces that game and plays it.
pub fn open(console: &mut Console, action: Action) -> Flow {
    console.apply(action)?;
    let words = console.words();
    let rules = console.session().current().rules();
    let title = words.name_and_value(&words.game_name(rules), &words.game_summary(rules));
    console.print(&format!("\n{title}"))?;
    let game = console.session().current();
    if game.level() == Some(LevelChoice::Auto) {
        let level = words.choice_name(LevelChoice::Auto, game.step());
        console.print(&words.name_and_value(words.label(Label::Level), &level))?;
    }
    console.say(&Message::HowToMove(rules.size()))?;
    console.label(Label::PlainCommands)?;
    if console.style == Style::ScreenReader {
        console.label(Label::PlainQuestions)?;
        let last_mover = console.session().current().position().to_move().other();
        announce_move(console, Player::Person(last_mover))?;
    }
    play(console)
}

pub fn help(console: &Console, rules: Rules) -> Flow {
    explain_rules(console, rules)?;
    console.label(Label::PlainCommands)?;
    console.label(Label::PlainQuestions)
}

pub fn explain_rules(console: &Console, rules: Rules) -> Flow {
    console.print(&console.words().game_rules(rules))?;
    console.say(&Message::HowToMove(rules.size()))
}

/// Plays the game on the board until it ends or is left.
pub fn play(console: &mut Console) -> Flow {
    console.opened = None;
    let words = console.words();
    let mut engine = Engine::default();
    if !console.session().current().is_scored() {
        console.label(Label::NotScored)?;
    }
    loop {
        if let Some(request) = console.session().current().engine_request()
            && let Some(EngineReply::Move(cell)) = think(&request, &mut engine)
        {
            console.apply(Action::ComputerPlays(cell))?;
            announce_move(console, Player::Computer)?;
        }
        let game = console.session().current();
        console.draw(game.position())?;
        if let Some(outcome) = game.position().outcome() {
            console.print(&words.verdict(outcome, game.sides(), game.rules()))?;
            console.print(&diagram::score(game, words))?;
            if let Some(change) = game.step_change() {
                console.say(&Message::StepChange(change))?;
            }
            match game.suggestion() {
                // Its sentence names a key of the full screen.
                Some(Suggestion::NextLevel { .. }) | None => {}
                Some(suggestion) => console.say(&Message::Suggest(suggestion))?,
            }
            if let Some(lesson) = lesson_for_loss(game) {
                let offer = words.lesson_offer(lesson);
                console.print(&words.join(&[&offer, words.label(Label::PlainLessonOffer)]))?;
            }
            return console.label(Label::PlainReviewOffer);
        }
        announce_turn(console)?;
        if take_turn(console)? == Turn::Left {
            return Ok(());
        }
    }
}

/// The lesson to offer, if `game` has ended and is one of several losses running.
pub fn lesson_for_loss(game: &Match) -> Option<Lesson> {
    match think(&game.lesson_request()?, &mut Engine::default())? {
        EngineReply::Lesson(lesson) => Some(lesson),
        _ => None,
    }
}

/// Says what `player` has just played. With a drawing, only the computer's move needs saying.
fn announce_move(console: &Console, player: Player) -> Flow {
    let position = console.session().current().position();
    let Some(cell) = position.last_move() else { return Ok(()) };
    let played = Message::Played(player, cell);
    match console.style {
        Style::ScreenReader => console.print(&console.words().announcement(&played, position)),
        Style::Drawn if player == Player::Computer => console.say(&played),
        Style::Drawn => Ok(()),
    }
}

/// Says whose turn it is. A screen reader gets only the notes, since the prompt names the mark.
fn announce_turn(console: &Console) -> Flow {
    let words = console.words();
    let game = console.session().current();
    if game.position().moves().is_empty() && !game.sides().has_computer() {
        console.say(&Message::Opens(game.seat(Mark::X)))?;
    }
    let notes = diagram::notes(game.position());
    match console.style {
        Style::Drawn => {
            console.print(&diagram::turn(game.position(), game.player_to_move(), words))
        }
        Style::ScreenReader if notes.is_empty() => Ok(()),
        Style::ScreenReader => console.print(&words.paragraph(&notes)),
    }
}

#[derive(PartialEq, Eq)]
enum Turn {
    BoardChanged,
    Left,
}

/// Carries out moves and commands until the board changes or the player leaves.
fn take_turn(console: &mut Console) -> Flow<Turn> {
    let words = console.words();
    let position = console.session().current().position().clone();
    let player = console.session().current().player_to_move();
    let sides = console.session().current().sides();
    while *console.session().current().position() == position {
        match prompt::ask_move(console, &position)? {
            Input::Move(cell) => {
                console.apply(Action::Play(cell))?;
                announce_move(console, player)?;
                if let Some(mark) = console.session().current().lost_line() {
                    console.say(&Message::LostLine(mark))?;
                }
            }
            Input::Command(Command::Undo) => console.apply(Action::Undo)?,
            Input::Command(Command::Redo) => console.apply(Action::Redo)?,
            Input::Command(Command::Level(named)) => {
                let game = console.session().current();
                let next = game.record().level.next_fixed(game.rules(), game.step());
                console.apply(Action::SetLevel(named.unwrap_or(next)))?;
            }
            Input::Command(Command::Hint) => {
                if let Some(hint) = analyse(console)?.hint {
                    console.print(&words.comment_text(&words.hint(&hint)))?;
                }
            }
            Input::Command(Command::Analysis) => {
                let findings = analyse(console)?;
                console.print(&report::analysis(&findings, sides, words).join("\n"))?;
            }
            Input::Command(Command::Review) => console.label(Label::NothingToReview)?,
            Input::Command(Command::Nudge | Command::Earlier | Command::Lesson) => {
                console.label(Label::PlainCommands)?;
            }
            Input::Command(Command::Help) => help(console, position.rules())?,
            Input::Command(Command::New) => {
                console.apply(Action::Rematch)?;
                // Even if the board was empty already, the new game is shown.
                break;
            }
            Input::Command(Command::Menu) => return Ok(Turn::Left),
        }
    }
    Ok(Turn::BoardChanged)
}

/// Analyses the game on the board, which then counts as helped.
fn analyse(console: &mut Console) -> Flow<Findings> {
    console.apply(Action::UseCoach)?;
    let request = EngineRequest::Analysis(console.session().current().position().clone());
    match think(&request, &mut Engine::default()) {
        Some(EngineReply::Analysis(findings)) => Ok(*findings),
        _ => Ok(Findings::default()),
    }
}

/// Reviews a finished game. Each request to the engine adds a few moves to the review.
pub fn review(console: &mut Console, game: &Position, sides: Sides) -> Flow {
    let mut review = console.reviews.of(game);
    while !review.is_complete() {
        let done_before = review.moves_reviewed();
        review = match think(&EngineRequest::Review(Box::new(review)), &mut Engine::default()) {
            Some(EngineReply::Review(extended)) => *extended,
            _ => return Ok(()),
        };
        let done = review.moves_reviewed();
        if done / PROGRESS_INTERVAL > done_before / PROGRESS_INTERVAL && !review.is_complete() {
            console.say(&Message::Reviewing { done, total: game.played_plies().len() })?;
        }
    }
    console.reviews.keep(&review);
    console.print(&report::review(&review, sides, console.words()).join("\n"))
}

/// Runs `request` on this thread. Plain mode has nothing to do meanwhile, and never cancels it.
pub fn think(request: &EngineRequest, engine: &mut Engine) -> Option<EngineReply> {
    let cancel_flag = Arc::default();
    request.run(engine, cancel_flag)
}

/// Asks who goes first, and plays.
pub fn play_computer(console: &mut Console) -> Flow {
    let items =
        picker::numbered(First::VARIANTS, |first| console.words().first_mover_name(first).into());
    let picked = picker::pick(console, Label::WhoGoesFirst, &[], &items, |name| name.parse().ok())?;
    let Some(first) = picked else { return Ok(()) };
    console.apply(Action::Choose(Choice::First(first)))?;
    open(console, Action::Start(Opponent::Computer(first)))
}
