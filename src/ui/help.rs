//! The Help screen: this game's rules, and every key in the keymap.

use ratatui::{
    layout::{Rect, Size},
    text::{Line, Span},
};

use super::painter::{self, Painter};
use crate::{
    app::{Help, KEYMAP},
    text::{self, Label},
};

const WIDEST: u16 = 78;

pub fn draw(painter: &mut Painter, area: Rect, help: &Help) {
    let (words, theme) = (painter.words, painter.theme);
    let page_width = area.width.min(WIDEST);
    let width = page_width - painter::SCROLLBAR_WIDTH;
    let paragraph = |text: &str| painter::wrapped(text, width).into_iter().map(Line::from);

    let title = words.pair(words.label(Label::Rules), &words.game_name(help.rules));
    let mut lines = vec![Line::styled(title, theme.title)];
    lines.extend(paragraph(&words.game_rules(help.rules)));
    lines.extend([Line::default(), Line::styled(words.label(Label::Keys), theme.title)]);

    let key_width =
        KEYMAP.iter().map(|b| painter::width(&b.key_names(words))).max().unwrap_or(0) + 2;
    for binding in KEYMAP {
        let mut keys = binding.key_names(words);
        for meaning in painter::wrapped(words.label(binding.meaning), width - key_width) {
            let keys =
                Span::styled(text::pad(&std::mem::take(&mut keys), key_width.into()), theme.key);
            lines.push(Line::from(vec![keys, meaning.into()]));
        }
    }
    lines.extend(paragraph(words.label(Label::MouseHelp)));

    let page = painter::centre(area, Size::new(page_width, lines.len() as u16));
    painter.scrolling(page, lines, help.scroll);
}
