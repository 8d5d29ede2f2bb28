//! Plain mode's numbered menus.

use super::{
    console::{Console, Flow, Stop, Style},
    game, import,
    keyword::{Command, Keyword},
    learn,
    picker::{pick, refuse},
    screen_reader, statistics,
};
use crate::{
    controller::{Action, Choice, First, Opponent},
    engine::{Level, Rules},
    text::Label,
};

/// Each keeps its number whether or not the others are offered, so scripts can rely on it.
#[derive(Clone, Copy)]
enum Entry {
    Exit = 0,
    Play = 1,
    TwoPlayers = 2,
    Level = 3,
    Game = 4,
    Statistics = 5,
    Language = 6,
    Continue = 7,
    Learn = 8,
    Open = 9,
}

/// Shows the menu and carries out choices, until it is to be shown again. By screen_reader, that is only
/// when it is asked for.
pub fn show(console: &mut Console) -> Flow {
    console.print("")?;
    console.label(Label::Title)?;
    for (entry, name) in entries(console) {
        console.print(&format!("{} {name}", entry as u8))?;
    }
    loop {
        let line = console.ask(console.words().label(Label::ChoicePrompt))?;
        let chosen = entries(console).into_iter().find(|(it, _)| line.parse() == Ok(*it as u8));
        let next = match chosen {
            Some((entry, _)) => enter(console, entry)?,
            None => on_word(console, &line)?,
        };
        if next == Next::Menu || (next == Next::MenuIfDrawn && console.style == Style::Drawn) {
            return Ok(());
        }
    }
}

#[derive(PartialEq, Eq)]
enum Next {
    Prompt,
    MenuIfDrawn,
    Menu,
}

/// Carries out a line that is not the number of a row.
fn on_word(console: &mut Console, line: &str) -> Flow<Next> {
    match Keyword::named(line, console.words()) {
        Some(Keyword::Command(command)) => return on_command(console, command),
        Some(Keyword::NoBoard) => screen_reader::toggle(console)?,
        Some(Keyword::Ask(question)) => {
            match console.controller().ended().or(console.controller().unfinished()) {
                Some(game) => screen_reader::answer(console, &question, game.position())?,
                None => console.label(Label::NotInAGame)?,
            }
        }
        None => refuse(console, line)?,
    }
    Ok(Next::Prompt)
}

fn on_command(console: &mut Console, command: Command) -> Flow<Next> {
    let settings = console.controller().settings();
    let ended_game = console.controller().ended();
    match command {
        Command::Undo => return reopen(console, Action::Undo),
        Command::Redo => return reopen(console, Action::Redo),
        Command::Hint | Command::Analysis => console.label(Label::NotInAGame)?,
        Command::Review => match ended_game.cloned() {
            Some(ended) => game::review(console, ended.position(), ended.sides())?,
            None => console.label(Label::NothingToReview)?,
        },
        Command::New => {
            let had_two_players = ended_game.is_some_and(|game| !game.sides().has_computer());
            let row = if had_two_players { Entry::TwoPlayers } else { Entry::Play };
            return enter(console, row);
        }
        Command::Level(named) => {
            let level = named.unwrap_or(settings.level.next());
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
    let before = console.controller().current().position().clone();
    console.apply(action)?;
    if *console.controller().current().position() != before {
        game::play(console)?;
    }
    Ok(Next::MenuIfDrawn)
}

fn entries(console: &Console) -> Vec<(Entry, String)> {
    let words = console.words();
    let label = |label| words.label(label).to_owned();
    let setting = |name, value: &str| words.pair(words.label(name), value);
    let mut entries = vec![
        (Entry::Play, label(Label::Play)),
        (Entry::TwoPlayers, label(Label::TwoPlayers)),
        (
            Entry::Level,
            setting(Label::Level, words.level_name(console.controller().settings().level)),
        ),
        (
            Entry::Game,
            setting(Label::Game, &words.game_name(console.controller().settings().rules)),
        ),
        (Entry::Statistics, label(Label::Statistics)),
    ];
    if console.locale.languages.len() > 1 {
        entries.push((Entry::Language, setting(Label::Language, words.label(Label::OwnLanguage))));
    }
    if let Some(game) = console.controller().unfinished() {
        entries.push((Entry::Continue, setting(Label::Continue, &words.game_name(game.rules()))));
    }
    entries.push((Entry::Learn, label(Label::Learn)));
    entries.push((Entry::Open, label(Label::Open)));
    entries.push((Entry::Exit, label(Label::Exit)));
    entries
}

fn enter(console: &mut Console, entry: Entry) -> Flow<Next> {
    let words = console.words();
    match entry {
        Entry::Exit => return Err(Stop::Quit),
        Entry::Play => {
            let rows = First::ALL.map(|first| (first, words.first_name(first).into()));
            if let Some(first) = pick(console, &[Label::WhoGoesFirst], &rows, First::named)? {
                console.apply(Action::Choose(Choice::First(first)))?;
                game::open(console, Action::Start(Opponent::Computer(first)))?;
            }
        }
        Entry::TwoPlayers => game::open(console, Action::Start(Opponent::Person))?,
        Entry::Level => {
            let rows = Vec::from_iter(
                Level::ALL.iter().map(|&level| (level, words.level_name(level).into())),
            );
            if let Some(level) = pick(console, &[Label::Level], &rows, |name| name.parse().ok())? {
                console.apply(Action::Choose(Choice::Level(level)))?;
            }
        }
        Entry::Game => {
            let describe = |rules| words.pair(&words.game_name(rules), &words.game_summary(rules));
            let rows = Rules::NAMED.map(|(_, rules)| (rules, describe(rules)));
            if let Some(rules) = pick(
                console,
                &[Label::WhichGame, Label::PlainCustomSize, Label::SizeLimits],
                &rows,
                |name| name.parse().ok(),
            )? {
                console.apply(Action::Choose(Choice::Rules(rules)))?;
            }
        }
        Entry::Statistics => {
            if let Some(statistics) = console.statistics() {
                console.print(&statistics::report(&statistics, words))?;
            }
        }
        Entry::Language => {
            if let Some(other) =
                console.locale.other_language(console.controller().settings().language())
            {
                console.apply(Action::Choose(Choice::Language(other)))?;
            }
        }
        Entry::Learn => learn::menu(console)?,
        Entry::Continue => game::open(console, Action::Continue)?,
        Entry::Open => import::ask(console)?,
    }
    if let (Style::ScreenReader, Entry::Game | Entry::Language) = (console.style, entry) {
        let mut changed = entries(console).into_iter().filter(|&(it, _)| it as u8 == entry as u8);
        changed.try_for_each(|(_, name)| console.print(&name))?;
    }
    Ok(Next::MenuIfDrawn)
}
