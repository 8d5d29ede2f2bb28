//! Plain mode's main menu.

use super::{
    console::{Console, Flow, Stop, Style},
    game, import,
    keyword::{Command, Keyword},
    learn,
    picker::{self, Item},
    practice, rows, screen_reader, statistics,
};
use crate::{
    menu_rows::{MenuKind, MenuRow},
    session::{Action, Choice, LevelChoice, Opponent, Sides, Topic},
    text::Label,
};

/// What to print after a line has been carried out.
enum Next {
    Prompt,
    /// The whole menu is slow to listen to, so a screen reader gets only the prompt.
    MenuIfDrawn,
    Menu,
}

/// Prints the menu and carries out choices. Returns when the menu is to be printed again.
pub fn show(console: &mut Console) -> Flow {
    console.print("")?;
    console.label(Label::Title)?;
    picker::print_list(console, &rows::items(console, MenuKind::Main), Label::Exit)?;
    loop {
        let line = console.ask(console.words().label(Label::ChoicePrompt))?;
        // Continue may have come or gone since the menu was printed.
        let items = rows::items(console, MenuKind::Main);
        let chosen = match line.parse() {
            Ok(0) => return Err(Stop::Quit),
            Ok(number) => picker::find(&items, number),
            Err(_) => None,
        };
        let next = match chosen {
            Some(row) => on_row(console, row)?,
            None => on_word(console, &line)?,
        };
        match next {
            Next::Menu => return Ok(()),
            Next::MenuIfDrawn if console.style == Style::Drawn => return Ok(()),
            Next::MenuIfDrawn | Next::Prompt => {}
        }
    }
}

/// Carries out a line that is not the number of a row.
fn on_word(console: &mut Console, line: &str) -> Flow<Next> {
    match Keyword::named(line, console.words()) {
        Some(Keyword::Command(command)) => return on_command(console, command),
        Some(Keyword::NoBoard) => screen_reader::toggle(console)?,
        Some(Keyword::Ask(question)) => {
            match console.session().ended().or(console.session().unfinished()) {
                Some(game) => screen_reader::answer(console, &question, game.position())?,
                None => console.label(Label::NotInAGame)?,
            }
        }
        None => picker::refuse(console, line)?,
    }
    Ok(Next::Prompt)
}

fn on_command(console: &mut Console, command: Command) -> Flow<Next> {
    let settings = console.session().settings();
    let ended_game = console.session().ended();
    match command {
        Command::Undo => return reopen(console, Action::Undo),
        Command::Redo => return reopen(console, Action::Redo),
        Command::Hint | Command::Analysis | Command::Nudge | Command::Earlier => {
            console.label(Label::NotInAGame)?;
        }
        Command::Lesson => {
            match ended_game.and_then(game::lesson_for_loss) {
                Some(lesson) => {
                    practice::series(console, Topic::Lesson(lesson))?;
                }
                None => learn::menu(console)?,
            }
            return Ok(Next::MenuIfDrawn);
        }
        Command::Review => match (console.opened.clone(), ended_game.cloned()) {
            (Some(opened), _) => game::review(console, &opened, Sides::TwoPlayers)?,
            (None, Some(ended)) => game::review(console, ended.position(), ended.sides())?,
            (None, None) => console.label(Label::NothingToReview)?,
        },
        Command::New => {
            let had_two_players = ended_game.is_some_and(|game| !game.sides().has_computer());
            let row = if had_two_players { MenuRow::TwoPlayers } else { MenuRow::Play };
            return on_row(console, row);
        }
        Command::Level(named) => {
            let step = console.session().step(settings.rules);
            let level = named.unwrap_or(settings.level.next_fixed(settings.rules, step));
            console.apply(Action::Choose(Choice::Level(level)))?;
        }
        Command::Help => game::help(console, settings.rules)?,
        Command::Menu => return Ok(Next::Menu),
    }
    Ok(Next::Prompt)
}

/// Undoes or redoes in the last game, and plays on if that changed it.
fn reopen(console: &mut Console, action: Action) -> Flow<Next> {
    console.apply(Action::Reopen)?;
    let before = console.session().current().position().clone();
    console.apply(action)?;
    if *console.session().current().position() != before {
        game::play(console)?;
    }
    Ok(Next::MenuIfDrawn)
}

fn on_row(console: &mut Console, row: MenuRow) -> Flow<Next> {
    match row {
        MenuRow::Play => game::play_computer(console)?,
        MenuRow::TwoPlayers => game::open(console, Action::Start(Opponent::Person))?,
        MenuRow::Level => choose_level(console)?,
        MenuRow::Game => choose_game(console)?,
        MenuRow::Statistics => {
            if let Some(statistics) = console.statistics() {
                console.print(&statistics::report(&statistics, console.words()))?;
            }
        }
        MenuRow::Language => {
            let language = console.session().settings().language();
            if let Some(other) = console.locale.other_language(language) {
                console.apply(Action::Choose(Choice::Language(other)))?;
            }
        }
        MenuRow::Continue => game::open(console, Action::Continue)?,
        MenuRow::Learn => learn::menu(console)?,
        MenuRow::Daily => {
            practice::series(console, Topic::daily(learn::today()))?;
        }
        MenuRow::Open => import::ask(console)?,
        // The other rows have no number in this menu.
        _ => {}
    }
    // A screen reader does not get the menu again, so it is told the setting's new value.
    if console.style == Style::ScreenReader && matches!(row, MenuRow::Game | MenuRow::Language) {
        console.print(&rows::text(console, row))?;
    }
    Ok(Next::MenuIfDrawn)
}

fn choose_level(console: &mut Console) -> Flow {
    let items =
        picker::numbered(&LevelChoice::ALL, |level| console.words().choice_name(level, None));
    let picked = picker::pick(console, Label::Level, &[], &items, LevelChoice::named)?;
    let Some(level) = picked else { return Ok(()) };
    console.apply(Action::Choose(Choice::Level(level)))
}

fn choose_game(console: &mut Console) -> Flow {
    let words = console.words();
    let mut items = Vec::new();
    for item in rows::items(console, MenuKind::Games) {
        if let MenuRow::NamedGame(rules) = item.value {
            let text = words.name_and_value(&item.text, &words.game_summary(rules));
            items.push(Item { number: item.number, value: rules, text });
        }
    }
    let help = [Label::PlainCustomSize, Label::SizeLimits];
    let picked = picker::pick(console, Label::WhichGame, &help, &items, |name| name.parse().ok())?;
    let Some(rules) = picked else { return Ok(()) };
    console.apply(Action::Choose(Choice::Rules(rules)))
}
