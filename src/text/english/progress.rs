//! Where puzzles come from, and how far the player has got.

use jiff::civil::{Date, Weekday};

use super::{English, learn::place_name, pluralize};
use crate::{
    engine::{Course, Kind, Lesson, Level, Miss, Rules, Size},
    text::{LessonWording, ProgressWording, Sentence, Wording},
};

impl ProgressWording for English {
    fn days_running(&self, days: u32) -> String {
        format!("{} running.", self.days(days))
    }

    fn longest_streak(&self, days: u32) -> String {
        format!("Longest: {}.", self.days(days))
    }

    fn days(&self, days: u32) -> String {
        pluralize(days.into(), "day")
    }

    fn weekday(&self, weekday: Weekday) -> &'static str {
        ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"][weekday.to_monday_zero_offset() as usize]
    }

    fn week_of(&self, monday: Date) -> String {
        format!("Week of {monday}")
    }

    fn tries(&self, tries: u32) -> String {
        match tries {
            1 => "Solved in 1 try.".into(),
            _ => format!("Solved in {tries} tries."),
        }
    }

    fn solved_count(&self, solved: u64) -> String {
        format!("{solved} solved")
    }

    fn puzzle_kind(&self, rules: Rules, turns: u16) -> String {
        format!("{}: win in {turns}.", self.game_name(rules))
    }

    fn one_line_rule(&self, rules: Rules) -> String {
        match rules.kind() {
            Kind::Vanishing => {
                "Three in a row wins, but your fourth mark removes your oldest.".into()
            }
            Kind::Ultimate => {
                "Win three small boards in a row: the cell you play picks your rival's next board."
                    .into()
            }
            _ => self.game_summary(rules),
        }
    }

    fn available_lengths(&self, rules: Rules, longest: u16) -> String {
        match longest {
            1 => format!("{rules} has puzzles of 1 move only"),
            _ => format!("{rules} has puzzles of 1 to {longest} moves"),
        }
    }

    fn ran_out(&self, rules: Rules, richer: Rules) -> Vec<Sentence> {
        vec![
            format!("You have run out of new puzzles in {}!", self.game_name(rules)).into(),
            "Next time the old ones start again.".into(),
            format!("{} has many more.", self.game_name(richer)).into(),
        ]
    }

    fn missed_in(&self, miss: Miss, size: Size) -> Vec<Sentence> {
        let Miss { date, opponent, played } = miss;
        let game = match opponent {
            Some(strength) => {
                format!("From your game against {} on {date}.", self.strength_name(strength))
            }
            None => format!("From your game for two players on {date}."),
        };
        let cell = if size == Size::CLASSIC { place_name(played) } else { played.to_string() };
        vec![game.into(), format!("You played {cell}, and missed this win.").into()]
    }

    fn left_in_queue(&self, left: usize, is_partial: bool) -> String {
        match (left, is_partial) {
            (0, false) => "This is the last one left.".into(),
            (_, false) => format!("{left} more after this one."),
            (_, true) => format!("{left} more in this round."),
        }
    }

    fn passed(&self, course: Course) -> String {
        format!("You passed {}!", self.course_name(course))
    }

    fn game_offer(&self, rules: Rules, level: Level) -> String {
        format!("Play {} against {}", self.game_name(rules), self.level_name(level))
    }

    fn lesson_offer(&self, lesson: Lesson) -> String {
        format!("There is a lesson that can help: {}.", self.lesson_name(lesson))
    }

    fn best_result(&self, level: Level, has_won: bool) -> String {
        let verb = if has_won { "beat" } else { "held" };
        format!("{verb} {}", self.level_name(level))
    }

    fn too_early(&self, date: Date, today: Date) -> String {
        format!("the puzzle of {date} is not out yet: today is {today}")
    }
}
