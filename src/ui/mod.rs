//! Drawing. It reads the app and changes nothing.
//!
//! Whatever can be clicked is noted as it is drawn, so the mouse can never disagree with the eye.

mod art;
mod board;
mod canvas;
mod footer;
mod geometry;
mod help;
mod list;
mod menus;
mod panel;
mod playing;
mod result;
mod review;
mod scene;
mod statistics;
#[cfg(test)]
mod tests;
mod theme;

use ratatui::{
    Frame,
    layout::{Position, Rect, Size},
    widgets::Clear,
};

use canvas::Canvas;
pub use panel::score_line;
pub use statistics::statistics_report;
pub use theme::{Colours, Theme};

use crate::{
    app::{App, Command, Screen, Target, Viewport},
    text::{Label, Message},
};

/// No screen is drawn in less.
const SMALLEST: Size = Size::new(40, 16);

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
    let canvas = &mut Canvas::new(frame.buffer_mut(), theme, app.context().words(), app.ticks());
    let needed = space_needed(app.screen());
    if window.width < needed.width || window.height < needed.height {
        too_small(canvas, window, needed);
        return canvas.finish();
    }

    let notices: Vec<_> = (app.notices().iter())
        .flat_map(|notice| canvas::wrapped(&canvas.words.message(notice), window.width))
        .collect();
    let banner = canvas::top(window, notices.len().min(usize::from(window.height / 2)) as u16);
    // The banner pushes the screen down where there is room, and covers its top where not.
    let rest = canvas::below(window, banner.height.min(window.height - needed.height));
    let body = canvas::top(rest, rest.height - 1);

    match app.screen() {
        Screen::Menu(menu) => menus::menu(canvas, body, menu, app.context()),
        Screen::ChooseFirst(choice) => menus::choose_first(canvas, body, choice, app.context()),
        Screen::Games(games) => menus::games(canvas, body, games),
        Screen::Editor(editor) => menus::editor(canvas, body, editor),
        Screen::Playing(play) => playing::draw(canvas, body, play),
        Screen::Result(ending) => result::draw(canvas, body, ending),
        Screen::Review(reviewing) => review::draw(canvas, body, reviewing),
        Screen::Statistics(browsing) => statistics::draw(canvas, body, browsing),
        Screen::Help(help) => help::draw(canvas, body, help),
    }
    footer::draw(canvas, canvas::below(rest, body.height), &app.offers());
    canvas.widget(Clear, banner);
    canvas.centred_lines(banner, notices, theme.alert);
    canvas.finish()
}

fn space_needed(screen: &Screen) -> Size {
    let scene = match screen {
        Screen::Playing(play) => scene::space_needed(play.position()),
        Screen::Result(ending) => scene::space_needed(ending.play.position()),
        Screen::Review(reviewing) => scene::space_needed(&reviewing.game),
        _ => Size::ZERO,
    };
    let footer = 1;
    Size::new(scene.width.max(SMALLEST.width), (scene.height + footer).max(SMALLEST.height))
}

fn too_small(canvas: &mut Canvas, window: Rect, needed: Size) {
    let words = canvas.words;
    let note = words.message(&Message::TooSmall { columns: needed.width, rows: needed.height });
    let mut lines = canvas::wrapped(&note, window.width);
    lines.push(format!("{} {}", Command::Quit.key_name(words), words.label(Label::DoQuit)));
    let area = canvas::centre(window, Size::new(window.width, lines.len() as u16));
    canvas.centred_lines(area, lines, canvas.theme.plain);
    canvas.drawn.viewport.fits = false;
}
