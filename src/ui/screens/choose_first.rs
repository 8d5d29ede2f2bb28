//! The ChooseFirst screen.

use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use crate::{
    app::App,
    session::First,
    text::Label,
    widgets::{Drawn, MenuItem, MenuPage, Theme},
};

pub struct ChooseFirstScreen<'a> {
    pub selected: First,
    pub app: &'a App,
    pub theme: &'a Theme,
}

impl StatefulWidget for ChooseFirstScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { selected, app, theme } = self;
        let words = app.words();
        let settings = app.session().settings();

        let summary = words.first_mover_summary(selected);
        let game = words.game_name(settings.rules);
        let level = words.choice_name(settings.level, app.session().step(settings.rules));
        let items = First::ALL.map(|first| MenuItem::named(words.first_mover_name(first)));
        let page = MenuPage {
            heading: words.label(Label::WhoGoesFirst),
            groups: vec![items.into()],
            selected: selected as usize,
            about: format!("{summary}\n\n{game}   {level}"),
            theme,
        };
        page.render(area, buffer, drawn);
    }
}
