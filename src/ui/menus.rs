//! What each menu says.

use ratatui::layout::Rect;

use super::{
    list::{List, Row},
    painter::Painter,
};
use crate::{
    app::{ChooseFirst, EditorRow, GameRow, Games, Menu, MenuRow, SizeEditor},
    controller::Controller,
    text::{Label, Locale, Message},
};

/// `about`, and a word of warning if starting a game would cost another.
fn with_warning(about: String, controller: &Controller) -> String {
    match controller.game_at_stake() {
        Some(_) => format!(
            "{about}\n{}",
            crate::text::words(controller.settings().language()).label(Label::ReplacesGame)
        ),
        None => about,
    }
}

pub fn menu(
    painter: &mut Painter,
    area: Rect,
    menu: &Menu,
    controller: &Controller,
    locale: Locale,
) {
    let (words, settings) = (painter.words, controller.settings());
    let label = |label| words.label(label).to_owned();
    let describe = |row| match row {
        MenuRow::Continue => {
            let resume = controller.unfinished().map(|current| Message::Resume {
                rules: current.position().rules(),
                level: current.level(),
                moves: current.position().moves().len(),
            });
            (Label::Continue, None, resume.map(|resume| words.message(&resume)).unwrap_or_default())
        }
        MenuRow::Play => (Label::Play, None, label(Label::PlayAbout)),
        MenuRow::TwoPlayers => {
            (Label::TwoPlayers, None, with_warning(label(Label::TwoPlayersAbout), controller))
        }
        MenuRow::Level => {
            let about = words.level_summary(settings.level, settings.rules).into();
            (Label::Level, Some(words.level_name(settings.level).into()), about)
        }
        MenuRow::Game => (
            Label::Game,
            Some(words.game_name(settings.rules)),
            words.join(&[words.game_summary(settings.rules), label(Label::GameAbout)]),
        ),
        MenuRow::Statistics => (Label::Statistics, None, label(Label::StatisticsAbout)),
        MenuRow::Language => {
            (Label::Language, Some(label(Label::OwnLanguage)), label(Label::LanguageAbout))
        }
        MenuRow::Help => (Label::Help, None, label(Label::HelpAbout)),
        MenuRow::Quit => (Label::Quit, None, label(Label::QuitAbout)),
    };
    let rows = Menu::rows(controller, locale).into_iter().map(|row| {
        let (name, value, _) = describe(row);
        Row { name: label(name), value, is_selected: row == menu.selected }
    });
    let (.., about) = describe(menu.selected);
    List { heading: label(Label::Title), rows: rows.collect(), about }.draw(painter, area);
}

pub fn choose_first(
    painter: &mut Painter,
    area: Rect,
    choice: &ChooseFirst,
    controller: &Controller,
) {
    let (words, settings) = (painter.words, controller.settings());
    let rows = ChooseFirst::ROWS.map(|first| Row {
        name: words.first_name(first).into(),
        value: None,
        is_selected: first == choice.selected,
    });
    let about = format!(
        "{}\n\n{}   {}",
        with_warning(words.first_summary(choice.selected).into(), controller),
        words.game_name(settings.rules),
        words.level_name(settings.level),
    );
    List { heading: words.label(Label::WhoGoesFirst).into(), rows: rows.into(), about }
        .draw(painter, area);
}

pub fn games(painter: &mut Painter, area: Rect, games: &Games) {
    let words = painter.words;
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
    list.draw(painter, area);
}

pub fn editor(painter: &mut Painter, area: Rect, editor: &SizeEditor) {
    let (words, shape) = (painter.words, editor.shape);
    let rows = SizeEditor::ROWS.map(|row| {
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
    list.draw(painter, area);
}
