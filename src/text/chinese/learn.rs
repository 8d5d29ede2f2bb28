//! The lessons and puzzles.

use super::{Chinese, board_name, spaced};
use crate::{
    engine::{Cell, Course, Goal, Lesson, Level, Mark, Region, Rules, Tip},
    text::{LearnWording, Sentence, Wording},
};

impl LearnWording for Chinese {
    fn course_name(&self, course: Course) -> String {
        match course {
            Course::NeverLose => "不再输棋".into(),
            _ => self.game_name(course.rules()),
        }
    }

    fn course_summary(&self, course: Course) -> &'static str {
        match course {
            Course::NeverLose => "几条规矩，让你下三子棋立于不败之地。",
            Course::Gomoku => "冲四、活三，以及怎样用它们取胜。",
            Course::Ultimate => "一手棋把对手送到哪里，何时可以任选棋盘。",
            Course::Misere => "连成三子就输的棋，该怎么守。",
            Course::Vanishing => "棋子会消失，哪些威胁才是真的。",
        }
    }

    fn lesson_name(&self, lesson: Lesson) -> &'static str {
        match lesson {
            Lesson::Win => "取胜",
            Lesson::Block => "挡住",
            Lesson::Fork => "双杀",
            Lesson::StopFork => "化解双杀",
            Lesson::Openings => "应对开局",
            Lesson::OppositeCorners => "对角陷阱",
            Lesson::Exam => "考试",
            Lesson::Four => "冲四",
            Lesson::OpenThree => "活三",
            Lesson::FourThree => "四三",
            Lesson::WinByFours => "连续冲四胜",
            Lesson::Sending => "送到哪里",
            Lesson::FreeMove => "任选棋盘",
            Lesson::Misere => "对称下法",
            Lesson::Vanishing => "真假威胁",
        }
    }

    fn lesson_text(&self, lesson: Lesson) -> &'static [&'static str] {
        match lesson {
            Lesson::Win => &[
                "横、竖或斜着连成三子就赢。",
                "每一手都先看看：有没有哪条线上已有自己的两子，第三格还空着。",
            ],
            Lesson::Block => &[
                "一条线上有两子，第三格还空着，这就是威胁。",
                "自己不能马上赢时，就占住那一格，挡住对方的威胁。",
            ],
            Lesson::Fork => {
                &["一手棋同时造成两个威胁，叫作双杀。", "对方只能挡住一个，你下另一个就赢了。"]
            }
            Lesson::StopFork => &[
                "先找一找 X 下在哪一格能同时造成两个威胁。",
                "只有一格，就抢先占住。",
                "不止一格，就自己造一个威胁，逼 X 挡在无关紧要的地方。",
            ],
            Lesson::Openings => &[
                "执 O 时，第一手下错就可能输。",
                "对方占角或占边，你就占中心。",
                "对方占中心，你就占角。",
            ],
            Lesson::OppositeCorners => &[
                "X 占了对角，另外两个角都能做双杀。",
                "你占其中一个，正好把 X 逼到另一个。",
                "要下在边上，让 X 只能来挡你。",
            ],
            Lesson::Exam => {
                &["执 X、执 O 各下一局，都要和专家下成和棋。", "没有提示，下出败着就重下那一局。"]
            }
            Lesson::Four => &[
                "连成五子就赢。",
                "再下一子就能连五的四颗子叫作冲四，中间可以有空位。",
                "自己有就马上连五，对方有就马上挡。",
            ],
            Lesson::OpenThree => &[
                "一条线上有三子，两头都有空间，叫作活三。",
                "再下一子就是活四，两头都能连五，挡不住。",
                "所以自己的活三要下成活四，对方的活三要马上挡：紧贴着挡，或者挡在空位上。",
            ],
            Lesson::FourThree => {
                &["一子同时做成冲四和活三，叫作四三。", "对方必须先挡冲四，就来不及挡活三了。"]
            }
            Lesson::WinByFours => &[
                "冲四必须挡，所以连续冲四就一直握着先手，对方有活三也不怕。",
                "用一个冲四为下一个做准备，直到一子造成两个威胁。",
            ],
            Lesson::Sending => &[
                "连成三子就拿下一个小棋盘，三个小棋盘连线就赢。",
                "你下在小棋盘的哪个位置，对手就要去对应的小棋盘：下在左上，就去左上。",
                "所以落子前先看会把对手送到哪里，对手在那里能拿到什么。",
            ],
            Lesson::FreeMove => &[
                "被拿下或下满的小棋盘就算结束，被送到那里就可以任选别的棋盘。",
                "有这种机会，就去拿下一个小棋盘。",
                "对手有棋盘可拿时，别给这种机会。",
            ],
            Lesson::Misere => &[
                "连成三子就输。",
                "执 X 时先占中心，之后 O 下哪里，你就下在隔着中心相对的那一格。",
                "这样要连成线，也是 O 先连成。",
            ],
            Lesson::Vanishing => &[
                "落下第四子时，最早的一子会消失，它在棋盘上是淡色的。",
                "要靠它才能连成的线不算威胁。",
                "只看双方最新的两子就够了。",
            ],
        }
    }

    fn tip(&self, rule: Tip) -> &'static str {
        match rule {
            Tip::Win => "能连成三子，就连。",
            Tip::Block => "对方快连成了，就挡。",
            Tip::Fork => "能做双杀，就做。",
            Tip::TakeForkCell => "对方只有一格能做双杀，就占住那一格。",
            Tip::ThreatenAgainstForks => {
                "对方有几格能做双杀，就造一个威胁，而且对方来挡时做不成双杀。"
            }
            Tip::Centre => "占中心。",
            Tip::Corner => "占角。",
            Tip::Edge => "占边。",
        }
    }

    fn goal(&self, goal: Goal, mover: Mark) -> Vec<Sentence> {
        let own = self.side(mover);
        let other = self.side(mover.other());
        let text = match goal {
            Goal::Win { turns } => format!("你执{own}，请用{turns}步取胜。"),
            Goal::Survive { .. } => format!("你执{own}，别让{other}赢。"),
            Goal::Draw => format!("你执{own}，请守和。"),
            Goal::SendToCentre => format!("你执{own}，把{other}送到中央棋盘。"),
            Goal::TakeBoard => format!("你执{own}，拿下一个小棋盘。"),
            Goal::KeepBoards => format!("你执{own}，别让{other}拿到小棋盘。"),
        };
        vec![spaced(&text).into()]
    }

    fn puzzle_goal(&self, turns: u16, mover: Mark) -> String {
        spaced(&format!("{}先走，{turns}步取胜。", self.side(mover)))
    }

    fn failure(&self, cell: Cell, goal: Goal) -> String {
        match goal {
            Goal::Win { turns: 1 } => format!("下 {cell} 错过了直接取胜的机会。"),
            Goal::Win { turns } => format!("下 {cell} 不能在 {turns} 步之内取胜。"),
            Goal::Survive { .. } | Goal::Draw => format!("下 {cell} 会输。"),
            Goal::SendToCentre => {
                format!("下 {cell} 会把对手送到{}棋盘。", board_name(Region::sent_to(cell)))
            }
            Goal::TakeBoard => format!("下 {cell} 拿不到小棋盘。"),
            Goal::KeepBoards => format!("下 {cell} 会丢掉一个小棋盘。"),
        }
    }

    fn also_defends(&self, cell: Cell, taught: Cell) -> String {
        format!("下 {cell} 也守得住，不过按口诀应该下 {taught}。")
    }

    fn n_of_m(&self, number: usize, of: usize) -> String {
        format!("{number} / {of}")
    }

    fn days_running(&self, days: u32) -> String {
        format!("已连续 {days} 天。")
    }

    fn days(&self, days: u32) -> String {
        format!("连续 {days} 天")
    }

    fn solved_count(&self, solved: u64) -> String {
        format!("已解 {solved} 题")
    }

    fn puzzle_offer(&self, rules: Rules, turns: u16) -> String {
        format!("{}：{turns} 步取胜。解得越多，题目越长。", self.game_name(rules))
    }

    fn available_lengths(&self, rules: Rules, longest: u16) -> String {
        match longest {
            1 => format!("{rules} 只有 1 步的题"),
            _ => format!("{rules} 只有 1 到 {longest} 步的题"),
        }
    }

    fn best_result(&self, level: Level, has_won: bool) -> String {
        let verb = if has_won { "战胜" } else { "战平" };
        format!("{verb}{}难度", self.level_name(level))
    }
}
