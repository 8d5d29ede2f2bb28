//! Whatever stands on a background that the game sets must be easy to read, by the measure of the
//! Web Content Accessibility Guidelines. Only the 256 colours can be measured: the terminal
//! chooses its own background, and its 16 named colours.

use super::*;
use crate::engine::testing::rules;

const TEXT_CONTRAST: f64 = 4.5;
const SIGN_CONTRAST: f64 = 3.0;

/// The red, green and blue of one of the 256 colours, from number 16 on.
fn rgb(colour: Color) -> [u8; 3] {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    match colour {
        Color::Indexed(index @ 232..) => [8 + 10 * (index - 232); 3],
        Color::Indexed(index @ 16..) => {
            let in_cube = usize::from(index - 16);
            [in_cube / 36, in_cube / 6 % 6, in_cube % 6].map(|level| LEVELS[level])
        }
        _ => panic!("{colour:?} is for the terminal to choose, so it may not be readable"),
    }
}

fn luminance(colour: Color) -> f64 {
    let [red, green, blue] = rgb(colour).map(|level| {
        let level = f64::from(level) / 255.0;
        if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) }
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn contrast(first: Color, second: Color) -> f64 {
    let ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    ratio.max(1.0 / ratio)
}

#[test]
fn the_measure_agrees_with_published_values() {
    let [black, grey, white] = [16, 243, 231].map(Color::Indexed);
    assert_eq!(contrast(black, white).round(), 21.0);
    // #767676 is the lightest grey that passes on white.
    assert_eq!(format!("{:.2}", contrast(grey, white)), "4.54");
}

/// The least contrast for `character`, if it has a background and is there to be read.
fn contrast_needed(character: &buffer::Cell, theme: &Theme) -> Option<f64> {
    let symbol = character.symbol();
    if character.bg == Color::Reset || symbol == " " {
        return None;
    }
    let stones = theme.board(rules("gomoku"));
    // In ASCII a white stone is a letter.
    let is_stone = symbol == theme.glyphs.hollow_stone && Some(character.fg) == stones.marks.o.fg;
    if symbol.chars().any(char::is_alphanumeric) && !is_stone {
        return Some(TEXT_CONTRAST);
    }
    let marks = theme.board(rules("classic"));
    let is_go_grid = Some(character.fg) == stones.grid.fg;
    // A full block fills the gap between rows with its own colour.
    let is_filled = symbol == "█" && character.fg == character.bg;
    // Where a winning line crosses a mark, that mark is the background of half a character.
    let is_over_mark =
        [marks.faint_marks.x.fg, marks.faint_marks.o.fg].contains(&Some(character.bg));
    if is_go_grid || is_filled || is_over_mark { None } else { Some(SIGN_CONTRAST) }
}

/// Returns how many characters were measured.
fn measure(driver: &mut Driver, size: WindowSize, theme: &Theme) -> usize {
    let shot = Screenshot::themed(driver, size, theme);
    let mut measured = 0;
    for character in &shot.buffer.content {
        if let Some(needed) = contrast_needed(character, theme) {
            let found = contrast(character.fg, character.bg);
            assert!(found >= needed, "{found:.2} for {character:?} in\n{}", shot.text());
            measured += 1;
        }
    }
    measured
}

#[test]
fn text_and_signs_can_be_read_on_every_screen() {
    for charset in [Charset::Unicode, Charset::Ascii] {
        let theme = Theme::new(Colours::Full, charset);
        let mut measured = 0;
        for stop in TOUR {
            let mut driver = visit(stop.name, Language::English);
            for size in [(42, 24), STANDARD, (120, 40), (200, 60)] {
                measured += measure(&mut driver, size, &theme);
            }
        }
        assert!(measured > 1000, "{measured}");
    }
}

#[test]
fn all_that_the_coach_draws_in_a_review_can_be_read() {
    let theme = Theme::new(Colours::Full, Charset::Unicode);
    for stop in ["ultimate_review", "gomoku_review"] {
        let mut driver = visit(stop, Language::English);
        let moves = driver.position().moves().len();
        driver.press("Home");
        // For each move: the better move, the analysis, a try with its hint, and the next move.
        for keys in ["t", "Esc a", "Esc Enter t", "Esc Right"].repeat(moves - 1) {
            driver.press(keys);
            for size in [STANDARD, (120, 44)] {
                assert!(measure(&mut driver, size, &theme) > 0);
            }
        }
    }
}

#[test]
fn a_tint_differs_from_the_wood_in_lightness_and_not_only_in_hue() {
    let theme = Theme::new(Colours::Full, Charset::Unicode);
    let stones = theme.board(rules("gomoku"));
    for tint in [theme.highlight, stones.victory, stones.line.x] {
        assert!(contrast(tint.bg.unwrap(), stones.surface.bg.unwrap()) >= 1.4, "{tint:?}");
    }
}
