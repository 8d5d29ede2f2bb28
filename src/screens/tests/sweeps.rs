//! Every screen, in both languages, over many sizes.

use strum::VariantArray;

use super::*;
use crate::{
    engine::Size,
    screens::{GameResult, Playing, PracticeScreen},
    text::{Label, Message},
};

/// Each width with one of a few heights, and each height with one of a few widths. Every pair
/// would take too long.
fn sizes() -> Vec<WindowSize> {
    let mut sizes = Vec::new();
    for width in (40..=84).chain([99, 120, 200]) {
        let height = [16, 20, 24][usize::from(width % 3)];
        sizes.push((width, height));
    }
    for height in (16..=34).chain([45, 60]) {
        let width = [40, 64, 80, 131][usize::from(height % 4)];
        sizes.push((width, height));
    }
    sizes
}

fn is_at_least((width, height): WindowSize, (min_width, min_height): WindowSize) -> bool {
    width >= min_width && height >= min_height
}

/// The room that a screen may ask for. It is written out, and not taken from the drawing code, so
/// that a screen which wrongly claims not to fit cannot escape the sweep.
struct Needs {
    smallest_window: WindowSize,
    /// How many of [`sizes`] are at least that large.
    sizes_that_fit: usize,
}

impl Needs {
    fn of(driver: &Driver) -> Self {
        let board = driver.board().map(Position::size);
        let (smallest_window, sizes_that_fit) = match board {
            Some(Size { columns: 19, rows: 19 }) => ((42, 24), 24),
            Some(Size { columns: 15, rows: 15 }) => ((40, 20), 48),
            Some(Size { columns: 19, rows: 3 }) => ((42, 16), 61),
            _ => (SMALLEST, 69),
        };
        Self { smallest_window, sizes_that_fit }
    }
}

#[test]
fn no_border_breaks_and_nothing_important_is_cut() {
    for &language in Language::VARIANTS {
        for stop in TOUR {
            sweep(stop.name, language);
        }
    }
}

/// Checks one stop of the tour at every size that is large enough for it.
fn sweep(name: &str, language: Language) {
    let mut driver = visit(name, language);
    let needs = Needs::of(&driver);
    let phrases = phrases(&mut driver);
    let mut sizes_checked = 0;
    for size in sizes() {
        let shot = Screenshot::of(&mut driver, size);
        let context = format!("{name} at {size:?}\n{}", shot.text());
        let should_fit = is_at_least(size, needs.smallest_window);
        assert_eq!(shot.drawn.viewport.fits, should_fit, "whether it fits: {context}");
        if should_fit {
            assert_boxes_are_whole(&shot, &context);
            // A page that scrolls is cut at its foot, so it gets the rows that it needs.
            let hidden_rows = shot.drawn.viewport.scroll_limit as u16;
            let unscrolled = Screenshot::of(&mut driver, (size.0, size.1 + hidden_rows));
            assert_no_phrase_is_clipped(&unscrolled, &phrases, &context);
            assert_footer_ends_with_the_way_out(&shot, &driver, &context);
            assert_important_sentences_are_whole(&shot, &driver, &context);
            sizes_checked += 1;
        }
    }
    assert_eq!(sizes_checked, needs.sizes_that_fit, "sizes checked for {name}");
}

/// Each box's top left corner must lead, along unbroken sides, to its other corners.
fn assert_boxes_are_whole(shot: &Screenshot, context: &str) {
    let buffer = &shot.buffer;
    let symbol_at = |x: u16, y: u16| {
        // A wide character is drawn over the cell after it.
        let is_covered = x > 0 && text::width(buffer[(x - 1, y)].symbol()) > 1;
        if is_covered { "" } else { buffer[(x, y)].symbol() }
    };
    for corner in buffer.area.positions() {
        let (left, top) = (corner.x, corner.y);
        // A corner on a coloured background belongs to the board.
        if symbol_at(left, top) != "╭" || buffer[corner].bg != Color::Reset {
            continue;
        }
        let right = (left..buffer.area.width).find(|&x| symbol_at(x, top) == "╮");
        let right = right.expect(context);
        let bottom = (top + 1..buffer.area.height).find(|&y| symbol_at(left, y) != "│");
        let bottom = bottom.expect(context);
        assert_eq!(symbol_at(left, bottom), "╰", "{context}");
        assert_eq!(symbol_at(right, bottom), "╯", "{context}");
        for y in top + 1..bottom {
            // The thick line is a scrollbar's thumb.
            assert!(matches!(symbol_at(right, y), "│" | "┃"), "{context}");
        }
    }
}

/// A phrase may be wrapped, or dropped whole. But one that has begun must have all its words.
fn assert_no_phrase_is_clipped(shot: &Screenshot, phrases: &[Phrase], context: &str) {
    let lines: Vec<Vec<String>> = shot.lines().iter().map(|line| words_of(line)).collect();
    let shown: BTreeSet<&String> = lines.iter().flatten().collect();
    let is_whole = |phrase: &Phrase| phrase.iter().all(|word| shown.contains(word));
    for phrase in phrases {
        let start = start_of(phrase);
        let has_begun = lines.iter().any(|line| line.windows(start.len()).any(|run| run == start));
        // Two phrases may begin alike.
        let is_some_whole = phrases.iter().any(|other| other.starts_with(start) && is_whole(other));
        assert!(!has_begun || is_some_whole, "{phrase:?} is clipped: {context}");
    }
}

/// The words between two marks of punctuation, borders or wide gaps.
type Phrase = Vec<String>;

/// The phrases of a window that has room for everything.
fn phrases(driver: &mut Driver) -> Vec<Phrase> {
    let text = Screenshot::of(driver, (240, 70)).text().replace("  ", "\n");
    // Chinese has no space within a phrase.
    let joiners = if driver.context().session.settings().language() == Language::English {
        " '-"
    } else {
        ""
    };
    let is_break = |c: char| !c.is_alphanumeric() && !joiners.contains(c);
    let mut phrases: Vec<Phrase> = text.split(is_break).map(words_of).collect();
    phrases.retain(|phrase| phrase.len() > start_of(phrase).len());
    phrases
}

/// Each Chinese character counts as a word, since a line may break after any.
fn words_of(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in text.chars() {
        match c {
            _ if c.is_ascii_alphanumeric() => spaced.push(c),
            _ if c.is_alphanumeric() => spaced.extend([' ', c, ' ']),
            _ => spaced.push(' '),
        }
    }
    spaced.split_whitespace().map(String::from).collect()
}

/// Enough of a phrase to know it by.
fn start_of(phrase: &[String]) -> &[String] {
    let length = if phrase.iter().all(|word| word.is_ascii()) { 3 } else { 5 };
    &phrase[..length.min(phrase.len())]
}

fn assert_footer_ends_with_the_way_out(shot: &Screenshot, driver: &Driver, context: &str) {
    let way_out = if driver.app.prompt().is_some() { Label::DoClose } else { Label::DoQuit };
    assert!(shot.footer().ends_with(driver.words().label(way_out)), "{context}");
}

fn assert_important_sentences_are_whole(shot: &Screenshot, driver: &Driver, context: &str) {
    for sentence in game_sentences(driver).into_iter().chain(lesson_sentences(driver)) {
        assert!(shows(shot, &sentence), "{sentence:?} is cut: {context}");
    }
}

/// What a game must say at every size: its result, the answer to the last key, and the hint.
fn game_sentences(driver: &Driver) -> Vec<String> {
    let words = driver.words();
    let mut sentences = Vec::new();
    if let Some(result) = driver.screen::<GameResult>() {
        let game = driver.game();
        sentences.push(words.verdict(result.outcome, game.sides(), game.rules()));
        let feedback = result.feedback.clone();
        sentences.extend(feedback.map(|feedback| words.message(&Message::Feedback(feedback))));
    }
    let Some(play) = driver.screen::<Playing>() else { return sentences };
    if let Some(feedback) = &play.feedback {
        let has_digits = driver.position().size() == Size::CLASSIC && !play.coach.is_on();
        let with_cells = words.message(&Message::Feedback(feedback.clone()));
        sentences.push(if has_digits {
            words.feedback_without_cells(feedback)
        } else {
            with_cells
        });
    }
    if let Some(hint) = play.coach.hint() {
        sentences.push(words.hint(hint).reasons[0].to_string());
    }
    sentences
}

/// What a lesson must say at every size when it opens, beside the board or on a page before it.
fn lesson_sentences(driver: &Driver) -> Vec<String> {
    let Some(view) = driver.screen::<PracticeScreen>() else { return Vec::new() };
    let practice = driver.practice().unwrap();
    let words = driver.words();
    if practice.topic.lesson().is_some() && !view.has_read {
        return vec![words.join(&words.introduction(practice))];
    }
    Vec::new()
}

/// Whether all of `sentence` is shown, across the window or in the side panel, however it was
/// wrapped.
fn shows(shot: &Screenshot, sentence: &str) -> bool {
    let lines = shot.lines();
    let whole_window = lines.concat();
    // The panel's part of a line is between the last two borders.
    let panel: String = lines.iter().filter_map(|line| line.rsplit('│').nth(1)).collect();
    let sentence = sentence.replace(' ', "");
    [whole_window, panel].iter().any(|text| text.replace(' ', "").contains(&sentence))
}

#[test]
fn shows_finds_a_sentence_only_on_the_screen_that_has_it() {
    for stop in TOUR {
        let shot = Screenshot::of_stop(stop.name, Colours::Full);
        assert_eq!(shows(&shot, "That cell is taken."), stop.name == "taken", "{}", stop.name);
    }
}

#[test]
fn every_tiny_size_gives_the_note_and_keeps_the_game() {
    for &language in Language::VARIANTS {
        let mut driver = visit("hint", language);
        for width in 0..42 {
            for height in 0..18 {
                let size = (width, height);
                let fits = Screenshot::of(&mut driver, size).drawn.viewport.fits;
                assert_eq!(fits, is_at_least(size, SMALLEST), "{size:?}");
            }
        }
        assert_eq!(driver.position().moves().len(), 3);
    }
}

#[test]
fn the_ascii_theme_draws_only_ascii() {
    let theme = Theme::new(Colours::Full, Charset::Ascii);
    for stop in TOUR {
        let mut driver = visit(stop.name, Language::English);
        for size in [(20, 5), SMALLEST, STANDARD, (100, 36), (200, 60)] {
            let shot = Screenshot::themed(&mut driver, size, &theme);
            assert!(shot.text().is_ascii(), "{} at {size:?}", stop.name);
        }
    }
}

#[test]
fn help_fits_the_standard_window_over_every_screen() {
    for &language in Language::VARIANTS {
        // Vanishing has the longest rules, and the review of a result the most keys.
        let mut longest = Driver::with(saved("vanishing", Level::Expert, language));
        longest.press("[Play] [You] 1 2 4 6 8 9 v");
        assert!(longest.position().outcome().is_some());
        for mut driver in TOUR.iter().map(|stop| visit(stop.name, language)).chain([longest]) {
            let shot = Screenshot::of(driver.press("?"), STANDARD);
            assert_eq!(shot.drawn.viewport.scroll_limit, 0, "{}", shot.text());
        }
    }
}
