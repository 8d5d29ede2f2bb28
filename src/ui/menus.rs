//! What each menu says.

use ratatui::layout::Rect;

use super::{
    canvas::Canvas,
    list::{List, Row},
};
use crate::{
    app::{ChooseFirst, Context, Editor, EditorRow, GameRow, Games, Menu, MenuRow},
    text::{Label, Message},
};

pub fn menu(canvas: &mut Canvas, area: Rect, menu: &Menu, context: &Context) {
    let (words, settings) = (canvas.words, context.settings);
    let label = |label| words.label(label).to_owned();
    let describe = |row| match row {
        MenuRow::Continue => {
            let resume = context.unfinished().map(|series| Message::Resume {
                rules: series.position().rules(),
                moves: series.game().ply(),
            });
            (Label::Continue, None, resume.map(|resume| words.message(&resume)).unwrap_or_default())
        }
        MenuRow::Play => (Label::Play, None, label(Label::PlayAbout)),
        MenuRow::TwoPlayers => (Label::TwoPlayers, None, label(Label::TwoPlayersAbout)),
        MenuRow::Level => {
            let about = words.level_summary(settings.level, settings.rules).into();
            (Label::Level, Some(words.level_name(settings.level).into()), about)
        }
        MenuRow::Game => {
            (Label::Game, Some(words.game_name(settings.rules)), words.game_summary(settings.rules))
        }
        MenuRow::Statistics => (Label::Statistics, None, label(Label::StatisticsAbout)),
        MenuRow::Language => {
            (Label::Language, Some(label(Label::OwnLanguage)), label(Label::LanguageAbout))
        }
        MenuRow::Help => (Label::Help, None, label(Label::HelpAbout)),
        MenuRow::Quit => (Label::Quit, None, label(Label::QuitAbout)),
    };
    let rows = Menu::rows(context).into_iter().map(|row| {
        let (name, value, _) = describe(row);
        Row { name: label(name), value, is_selected: row == menu.selected }
    });
    let (.., about) = describe(menu.selected);
    List { heading: label(Label::Title), rows: rows.collect(), about }.draw(canvas, area);
}

pub fn choose_first(canvas: &mut Canvas, area: Rect, choice: &ChooseFirst, context: &Context) {
    let (words, settings) = (canvas.words, context.settings);
    let rows = ChooseFirst::ROWS.map(|first| Row {
        name: words.first_name(first).into(),
        value: None,
        is_selected: first == choice.selected,
    });
    let about = format!(
        "{}\n\n{}   {}",
        words.first_summary(choice.selected),
        words.game_name(settings.rules),
        words.level_name(settings.level),
    );
    List { heading: words.label(Label::WhoGoesFirst).into(), rows: rows.into(), about }
        .draw(canvas, area);
}

pub fn games(canvas: &mut Canvas, area: Rect, games: &Games) {
    let words = canvas.words;
    let describe = |row| match row {
        GameRow::Named(rules) => (words.game_name(rules), words.game_summary(rules)),
        GameRow::Custom => {
            (words.label(Label::CustomSize).into(), words.label(Label::CustomSizeAbout).into())
        }
    };
    let row = |row| Row { name: describe(row).0, value: None, is_selected: row == games.selected };
    let list = List {
        heading: words.label(Label::WhichGame).into(),
        rows: Games::rows().into_iter().map(row).collect(),
        about: describe(games.selected).1,
    };
    list.draw(canvas, area);
}

pub fn editor(canvas: &mut Canvas, area: Rect, editor: &Editor) {
    let (words, shape) = (canvas.words, editor.shape);
    let rows = Editor::ROWS.map(|row| {
        let (name, value) = match row {
            EditorRow::Columns => (Label::Columns, Some(shape.size().columns)),
            EditorRow::Rows => (Label::Rows, Some(shape.size().rows)),
            EditorRow::Goal => (Label::InARow, Some(shape.goal())),
            EditorRow::Accept => (Label::UseThisBoard, None),
        };
        let value = value.map(|number| number.to_string());
        Row { name: words.label(name).into(), value, is_selected: row == editor.selected }
    });
    let list = List {
        heading: words.label(Label::CustomSize).into(),
        rows: rows.into(),
        about: words.label(Label::SizeLimits).into(),
    };
    list.draw(canvas, area);
}
