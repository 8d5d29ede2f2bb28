//! The screens.

mod choose_first;
mod coach;
mod context;
mod cursor;
mod help;
mod import;
mod menu;
mod playing;
mod practice;
mod result;
mod review;
mod size_editor;
mod typing;
mod your_games;

pub use choose_first::ChooseFirst;
pub use context::Context;
pub use help::HelpScreen;
pub use import::ImportScreen;
pub use menu::Menu;
pub use playing::Play;
pub use practice::PracticeView;
pub use practice::view::PracticeScreen;
pub use result::GameResult;
pub use review::ReviewView;
pub use review::view::ReviewScreen;
pub use size_editor::SizeEditor;
pub use size_editor::SizeField;
pub use typing::feedback_item;
pub use your_games::YourGames;
