//! The screen on which a board of any size is set up.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};
use strum::VariantArray;

use crate::{
    screens::{SizeEditor, SizeField},
    text::{Label, Words},
    widgets::{Drawn, MenuItem, MenuPage, Theme},
};

pub struct SizeEditorScreen<'a> {
    pub editor: &'a SizeEditor,
    pub theme: &'a Theme,
    pub words: Words,
}

impl StatefulWidget for SizeEditorScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let page = MenuPage {
            heading: self.words.label(Label::CustomSize),
            groups: vec![SizeField::VARIANTS.iter().map(|&field| self.item(field)).collect()],
            selected: self.editor.selected as usize,
            about: self.words.label(Label::SizeLimits).into(),
            theme: self.theme,
        };
        page.render(area, buffer, drawn);
    }
}

impl SizeEditorScreen<'_> {
    fn item(&self, field: SizeField) -> MenuItem {
        let shape = self.editor.shape;
        let number = match field {
            SizeField::Columns => Some(shape.size().columns),
            SizeField::Rows => Some(shape.size().rows),
            SizeField::Goal => Some(shape.goal()),
            SizeField::Use => None,
        };
        let value = number.map(|number| number.to_string());
        MenuItem { value, ..MenuItem::named(self.words.label(field.label())) }
    }
}
