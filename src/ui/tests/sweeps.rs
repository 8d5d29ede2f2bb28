//! Every screen, in both languages, over many sizes.

use super::*;
use crate::{
    controller::Phase,
    engine::{Cell, testing::rules},
};

fn sizes() -> impl Iterator<Item = (u16, u16)> {
    let widths =
        (40..=84).chain([99, 120, 200]).map(|width| (width, [16, 20, 24][usize::from(width % 3)]));
    widths.chain(
        (16..=34)
            .chain([45, 60])
            .map(|height| ([40, 64, 80, 131][usize::from(height % 4)], height)),
    )
}

/// Each box's top left corner must lead, along unbroken sides, to its bottom corners.
fn assert_boxes_are_whole(shot: &Shot, context: &str) {
    let buffer = &shot.buffer;
    // A wide character would be drawn over the cell after it.
    let at = |x: u16, y| {
        if x > 0 && text::width(buffer[(x - 1, y)].symbol()) > 1 {
            ""
        } else {
            buffer[(x, y)].symbol()
        }
    };
    for corner in
        buffer.area.positions().filter(|p| at(p.x, p.y) == "╭" && buffer[*p].bg == Color::Reset)
    {
        let right = (corner.x..buffer.area.width).find(|&x| at(x, corner.y) == "╮").expect(context);
        let bottom = (corner.y + 1..buffer.area.height).find(|&y| at(corner.x, y) != "│").unwrap();
        assert_eq!(
            [at(right, corner.y), at(corner.x, bottom), at(right, bottom)],
            ["╮", "╰", "╯"],
            "{context}"
        );
        assert!((corner.y + 1..bottom).all(|y| ["│", "┃"].contains(&at(right, y))), "{context}");
    }
}

/// Whether `sentence` stands unbroken in the window's full width or in the side panel, however it
/// was wrapped.
fn shows(shot: &Shot, sentence: &str) -> bool {
    let lines = shot.lines();
    let in_panel: String = lines.iter().filter_map(|line| line.rsplit('│').nth(1)).collect();
    let sentence = sentence.replace(' ', "");
    [lines.concat(), in_panel].iter().any(|text| text.replace(' ', "").contains(&sentence))
}

#[test]
fn a_sentence_is_found_only_where_it_stands() {
    let shown =
        |name| shows(&Shot::of(&mut visit(name, Language::English), (80, 24)), "b2 is taken.");
    assert_eq!(
        TOUR.map(|[name, ..]| name).into_iter().filter(|name| shown(name)).collect::<Vec<_>>(),
        ["taken"]
    );
}

#[test]
fn no_border_breaks_and_nothing_important_is_cut() {
    for (language, [name, ..]) in Language::ALL.into_iter().flat_map(|l| TOUR.map(|stop| (l, stop)))
    {
        let driver = &mut visit(name, language);
        let words = driver.app.words();
        for size in sizes() {
            let shot = Shot::of(driver, size);
            if !shot.drawn.viewport.fits {
                continue;
            }
            let context = format!("{name} at {size:?}\n{}", shot.text());
            assert_boxes_are_whole(&shot, &context);
            let lines = shot.lines();
            assert!(lines.iter().all(|line| text::width(line) <= size.0.into()), "{context}");
            let last_key =
                if driver.app.prompt().is_some() { Label::DoClose } else { Label::DoQuit };
            assert!(lines.last().unwrap().ends_with(words.label(last_key)), "{context}");
            if let Screen::Result(result) = driver.app.screen() {
                assert!(
                    shows(
                        &shot,
                        &words.verdict(
                            result.outcome,
                            driver.game().sides(),
                            driver.game().rules()
                        )
                    ),
                    "{context}"
                );
            }
            if let (Screen::Practice(_), Some(practice)) =
                (driver.app.screen(), driver.app.controller().practice())
            {
                let exercise = practice.exercise().unwrap();
                let lesson = practice.topic.lesson().filter(|it| {
                    it.course().rules().size().area() == 9 && exercise.phase == Phase::Asking
                });
                let mut texts = lesson.into_iter().flat_map(|it| {
                    [words.lesson_text(it).into(), words.question(exercise, &practice.topic)]
                });
                assert!(texts.all(|text| shows(&shot, &text)), "{context}");
            }
            if let Some(play) = driver.try_play() {
                let notice = play
                    .feedback
                    .clone()
                    .into_iter()
                    .map(|it| words.message(&Message::Feedback(it)));
                let mut sentences = notice.chain(
                    play.coach
                        .hint()
                        .map(|hint| words.advice(hint.cell, hint.reason.as_ref(), hint.mover)),
                );
                assert!(sentences.all(|sentence| shows(&shot, &sentence)), "{context}");
            }
        }
    }
}

#[test]
fn every_tiny_size_gives_the_note_and_keeps_the_game() {
    for language in Language::ALL {
        let driver = &mut visit("hint", language);
        for size in (0..42).flat_map(|width| (0..18).map(move |height| (width, height))) {
            assert_eq!(Shot::of(driver, size).drawn.viewport.fits, size.0 >= 40 && size.1 >= 16);
        }
        assert_eq!(driver.position().moves().len(), 3);
    }
}

#[test]
fn the_ascii_theme_draws_only_ascii() {
    let theme = Theme::new(Colours::Full, Charset::Ascii);
    for [name, ..] in TOUR {
        let driver = &mut visit(name, Language::English);
        for size in [(20, 5), (40, 16), (80, 24), (100, 36), (200, 60)] {
            assert!(Shot::themed(driver, size, &theme).text().is_ascii(), "{name} at {size:?}");
        }
    }
}

#[test]
fn every_board_fits_80_by_24_and_a_click_on_a_mark_hits_its_cell() {
    let sides =
        (3..=19).flat_map(|columns| (3..=19).map(move |rows| format!("{columns}x{rows}x3")));
    let stones = ["9x9x5", "gomoku", "19x19x5", "9x19x8"].map(String::from);
    for game in sides.chain(stones).chain(["ultimate".into()]) {
        let driver = &mut Driver::new(&game, Level::Easy);
        let last = rules(&game).size().last();
        let shot = Shot::of(driver.press("Down Enter").place(&last.to_string()), (80, 24));
        let cell_at = |at: Position| match shot.drawn.target_at(at.x, at.y) {
            Some(Target::Cell(cell)) => Some((cell, shot.buffer[at].symbol())),
            _ => None,
        };
        let hits: Vec<(Cell, &str)> = shot.buffer.area.positions().filter_map(cell_at).collect();
        let mut reachable: Vec<Cell> = hits.iter().map(|&(cell, _)| cell).collect();
        reachable.sort();
        reachable.dedup();
        assert_eq!(reachable, rules(&game).size().cells().collect::<Vec<_>>(), "{game}");
        let mut inked = hits.iter().filter(|(_, symbol)| "X▀▄█●▟".contains(symbol)).peekable();
        assert!(inked.peek().is_some() && inked.all(|&(cell, _)| cell == last), "{game}");
    }
}
