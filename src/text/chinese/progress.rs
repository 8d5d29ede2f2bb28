//! Where puzzles come from, and how far the player has got.

use jiff::civil::{Date, Weekday};

use super::{
    Chinese,
    learn::{place_name, win_in},
    spaced,
};
use crate::{
    engine::{Course, Kind, Lesson, Level, Miss, Rules, Size},
    text::{LessonWording, ProgressWording, Sentence, Wording},
};

impl ProgressWording for Chinese {
    fn days_running(&self, days: u32) -> String {
        format!("已连续 {days} 天。")
    }

    fn longest_streak(&self, days: u32) -> String {
        format!("最长{}。", self.days(days))
    }

    fn days(&self, days: u32) -> String {
        format!("连续 {days} 天")
    }

    fn weekday(&self, weekday: Weekday) -> &'static str {
        ["一", "二", "三", "四", "五", "六", "日"][weekday.to_monday_zero_offset() as usize]
    }

    fn week_of(&self, monday: Date) -> String {
        format!("{monday} 那一周")
    }

    fn tries(&self, tries: u32) -> String {
        match tries {
            1 => "一次就解出来了。".into(),
            _ => format!("试了 {tries} 次，做对了。"),
        }
    }

    fn solved_count(&self, solved: u64) -> String {
        format!("已解 {solved} 题")
    }

    fn puzzle_kind(&self, rules: Rules, turns: u16) -> String {
        format!("{}：{}。", self.game_name(rules), win_in(turns))
    }

    fn one_line_rule(&self, rules: Rules) -> String {
        match rules.kind() {
            Kind::Vanishing => "连成三子就赢，但落下第四子时，最早的一子会消失。".into(),
            Kind::Ultimate => "三个小棋盘连线就赢；你下在哪一格，对手就去对应的那块棋盘。".into(),
            _ => self.game_summary(rules),
        }
    }

    fn available_lengths(&self, rules: Rules, longest: u16) -> String {
        match longest {
            1 => format!("{rules} 只有 1 步的题"),
            _ => format!("{rules} 只有 1 到 {longest} 步的题"),
        }
    }

    fn ran_out(&self, rules: Rules, richer: Rules) -> Vec<Sentence> {
        vec![
            spaced(&format!("{}的新题都被你做完了！", self.game_name(rules))).into(),
            "下次会从头再出。".into(),
            spaced(&format!("{}还有好多题。", self.game_name(richer))).into(),
        ]
    }

    fn missed_in(&self, miss: Miss, size: Size) -> Vec<Sentence> {
        let Miss { date, opponent, played } = miss;
        let game = match opponent {
            Some(strength) => {
                format!("出自你{date}对电脑（{}）的那一局。", self.strength_name(strength))
            }
            None => format!("出自{date}的双人对战。"),
        };
        let cell =
            if size == Size::CLASSIC { place_name(played).into() } else { played.to_string() };
        vec![spaced(&game).into(), spaced(&format!("当时下在{cell}，错过了这个胜机。")).into()]
    }

    fn left_in_queue(&self, left: usize, is_partial: bool) -> String {
        match (left, is_partial) {
            (0, false) => "这是最后一题。".into(),
            (_, false) => format!("后面还有 {left} 题。"),
            (_, true) => format!("这一轮还有 {left} 题。"),
        }
    }

    fn passed(&self, course: Course) -> String {
        format!("恭喜！你学完了「{}」！", self.course_name(course))
    }

    fn game_offer(&self, rules: Rules, level: Level) -> String {
        format!("来一局{}，挑战{}难度", self.game_name(rules), self.level_name(level))
    }

    fn lesson_offer(&self, lesson: Lesson) -> String {
        format!("这一课能帮到你：「{}」。", self.lesson_name(lesson))
    }

    fn best_result(&self, level: Level, has_won: bool) -> String {
        let verb = if has_won { "战胜" } else { "战平" };
        format!("{verb}{}难度", self.level_name(level))
    }

    fn too_early(&self, date: Date, today: Date) -> String {
        format!("{date} 的题还没出，今天是 {today}")
    }
}
