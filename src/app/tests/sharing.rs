use super::*;
use crate::engine::Rules;

fn paste<'a>(driver: &'a mut Driver, text: &str) -> &'a mut Driver {
    driver.send(Event::Paste(text.into()))
}

#[test]
fn a_copied_game_of_every_kind_opens_again_from_any_screen() {
    for (name, _) in Rules::NAMED {
        let mut source = Driver::new(name, Level::Easy);
        source.press("Enter Enter Enter y");
        for keys in [
            ":",
            "Up Up Up Up Enter",
            "Enter Enter :",
            "Down Enter 1 4 2 5 3 :",
            "Down Enter 1 4 2 5 3 v :",
        ] {
            let mut driver = Driver::new("classic", Level::Easy);
            paste(driver.press(keys), &source.clipboard).press("Enter");
            assert!(matches!(driver.app.screen(), Screen::Playing(_)), "{keys}");
            assert_eq!(driver.position(), source.position(), "{keys}");
        }
    }
}

#[test]
fn no_key_is_lost_to_the_copy() {
    assert_eq!(two_players("classic").press("1 y 5 y Enter").position().moves(), cells("a1 b2"));
}

#[test]
fn an_opened_game_replaces_nothing_until_a_move_and_counts_as_helped() {
    let mut driver = against(Level::Expert);
    let saved = driver.press("1").changes.len();
    paste(driver.press(":"), "1. c3 a1 2. c2 b1 3. a3\n").press("Enter t u r");
    assert_eq!(
        (driver.game().sides(), driver.changes.len()),
        (Sides::Computer { human: Mark::O }, saved)
    );
    assert_eq!(driver.press("Esc Enter").position().moves(), cells("a1 b2"));

    paste(driver.press(":"), "c3a1c2b1a3").press("Enter 3");
    assert!(matches!(driver.finished()[..], [record] if record.helped));
}

#[test]
fn a_finished_game_opens_in_review_and_is_not_counted() {
    let mut driver = Driver::new("classic", Level::Expert);
    assert_eq!(reviewing(paste(driver.press(":"), "1 2 5 9 7 4 3").press("Enter v")).ply, 1);
    assert_eq!(driver.changes, []);
    // Playing on from the mistake is against the computer.
    assert_eq!(driver.press("Enter 5 Enter").position().moves().len(), 3);
}

#[test]
fn a_bad_list_changes_nothing_and_stays_until_another_is_pasted() {
    let mut driver = against(Level::Expert);
    paste(driver.press("1 :"), "a1 b2 a1").press("Enter Enter");
    assert!(matches!(driver.app.prompt().unwrap().error, Some(Message::BadMove { number: 3, .. })));
    assert_eq!(
        (typed(&driver), driver.position().moves()),
        (Some("a1 b2 a1"), &cells("a1 b2")[..])
    );

    paste(&mut driver, &"a1 ".repeat(400_000));
    assert_eq!(driver.app.prompt().unwrap().error, Some(Message::Refused(InputError::ListTooLong)));
    assert_eq!(paste(&mut driver, "c3 b2").press("Enter").position().moves(), cells("c3 b2"));

    assert_eq!(paste(driver.press(":"), "h8i9").press("Enter").position().rules(), Rules::CLASSIC);
    assert_eq!(driver.press("Enter").position().rules(), rules("gomoku"));
}
