//! Drawing. It reads the app and changes nothing.
//!
//! Whatever can be clicked is noted as it is drawn, so the mouse can never disagree with the eye.

mod art;
mod board;
mod footer;
mod game_view;
mod help;
mod list;
mod menus;
mod painter;
mod panel;
mod playing;
mod report;
mod result;
mod review;
mod statistics;
mod status;
#[cfg(test)]
mod tests;
mod theme;

use ratatui::{
    Frame,
    layout::{
        Constraint::{Fill, Length},
        Layout, Position, Rect, Size,
    },
    widgets::Clear,
};

use painter::Painter;
pub use report::statistics_report;
pub use theme::{Colours, Theme};

use crate::{
    app::{App, Command, Screen, Target, Viewport},
    text::{Label, Message},
};

/// No screen is drawn in less.
const SMALLEST: Size = Size::new(40, 16);
const FOOTER_ROWS: u16 = 1;

/// How a frame came out.
#[derive(Default)]
pub struct Drawn {
    pub viewport: Viewport,
    targets: Vec<(Rect, Target)>,
}

impl Drawn {
    /// What a click would hit. Whatever was drawn last is on top.
    pub fn target_at(&self, column: u16, row: u16) -> Option<Target> {
        let is_hit = |(area, _): &&(Rect, Target)| area.contains(Position::new(column, row));
        self.targets.iter().rfind(is_hit).map(|&(_, target)| target)
    }
}

pub fn draw(frame: &mut Frame, app: &App, theme: &Theme) -> Drawn {
    let window = frame.area();
    let painter = &mut Painter::new(frame.buffer_mut(), theme, app.words(), app.ticks());
    let needed = space_needed(app);
    if window.width < needed.width || window.height < needed.height {
        too_small(painter, window, needed);
        return painter.finish();
    }

    let notices: Vec<_> = (app.notices().iter())
        .flat_map(|notice| painter::wrapped(&painter.words.message(notice), window.width))
        .collect();
    let banner = Rect { height: (window.height / 2).min(notices.len() as u16), ..window };
    // The banner pushes the screen down where there is room, and covers its top where not.
    let pushed = banner.height.min(window.height - needed.height);
    let [_, body, footer] =
        window.layout(&Layout::vertical([Length(pushed), Fill(1), Length(FOOTER_ROWS)]));

    match app.screen() {
        Screen::Menu(menu) => menus::menu(painter, body, menu, app.controller(), app.locale()),
        Screen::ChooseFirst(choice) => menus::choose_first(painter, body, choice, app.controller()),
        Screen::Games(games) => menus::games(painter, body, games),
        Screen::SizeEditor(editor) => menus::editor(painter, body, editor),
        Screen::Playing(play) => playing::draw(painter, body, play, app.controller().current()),
        Screen::Result(result) => result::draw(painter, body, result, app.controller().current()),
        Screen::Review(reviewing) => review::draw(painter, body, reviewing, app.controller()),
        Screen::Statistics(view) => statistics::draw(painter, body, view),
        Screen::Help(help) => help::draw(painter, body, help),
    }
    footer::draw(painter, footer, &app.key_hints());
    painter.widget(Clear, banner);
    painter.centred_lines(banner, notices, theme.alert);
    painter.finish()
}

fn space_needed(app: &App) -> Size {
    let game_view = match app.screen() {
        Screen::Playing(_) | Screen::Result(_) => {
            game_view::space_needed(app.controller().current().position())
        }
        Screen::Review(reviewing) => game_view::space_needed(&reviewing.game),
        _ => Size::ZERO,
    };
    Size::new(
        game_view.width.max(SMALLEST.width),
        (game_view.height + FOOTER_ROWS).max(SMALLEST.height),
    )
}

fn too_small(painter: &mut Painter, window: Rect, needed: Size) {
    let words = painter.words;
    let note = words.message(&Message::TooSmall { columns: needed.width, rows: needed.height });
    let mut lines = painter::wrapped(&note, window.width);
    let keys = [(Command::Back, Label::DoBack), (Command::Quit, Label::DoQuit)];
    lines.extend(
        keys.map(|(command, label)| format!("{} {}", command.key_name(words), words.label(label))),
    );
    let area = painter::centre(window, Size::new(window.width, lines.len() as u16));
    painter.centred_lines(area, lines, painter.theme.plain);
    painter.drawn.viewport.fits = false;
}
