//! The parts that screens are composed of. They are given all that they show.

mod board;
mod chances;
mod coach_box;
mod game_table;
mod heading;
mod key_bar;
mod logo;
mod menu;
mod move_list;
mod prompt_line;
mod result_card;
mod scoreboard;
mod scrollbar;
mod stats_table;
mod status;
mod tab_bar;
mod text_page;
mod trend_chart;

pub use board::{Board, Ending, Geometry};
pub use chances::Chances;
pub use coach_box::CoachBox;
pub use game_table::GameTable;
pub use heading::Heading;
pub use key_bar::KeyBar;
pub use menu::{MenuItem, MenuPage};
pub use move_list::{Focus, MoveList};
pub use prompt_line::{PromptKind, PromptLine};
pub use result_card::ResultCard;
pub use scoreboard::Scoreboard;
pub use scrollbar::AutoScrollbar;
pub use stats_table::ResultsTable;
pub use status::{Priority, StatusItem, fit_status};
pub use tab_bar::TabBar;
pub use text_page::TextPage;
pub use trend_chart::TrendCharts;
