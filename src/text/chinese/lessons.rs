//! The lessons and their cards.

use super::{Chinese, spaced};
use crate::{
    engine::{Course, Lesson, Tip},
    text::{LessonWording, Wording},
};

impl LessonWording for Chinese {
    fn course_name(&self, course: Course) -> String {
        match course {
            Course::NeverLose => "不再输棋".into(),
            _ => self.game_name(course.rules()),
        }
    }

    fn course_summary(&self, course: Course) -> &'static str {
        match course {
            Course::NeverLose => "记住几条要诀，下三子棋不会输，还能设陷阱。",
            Course::Gomoku => "冲四、活三，以及怎样用它们取胜。",
            Course::Ultimate => "一手棋把对手送到哪里，哪些小棋盘最要紧。",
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
            Lesson::OppositeCorners => "对角圈套",
            Lesson::Trap => "设陷阱",
            Lesson::Exam => "考试",
            Lesson::Four => "冲四",
            Lesson::OpenThree => "活三",
            Lesson::BuildThrees => "做活三",
            Lesson::FourThree => "四三",
            Lesson::DefendEarly => "提前防守",
            Lesson::WinByFours => "连续冲四胜",
            Lesson::Sending => "送到哪里",
            Lesson::FreeMove => "任选棋盘",
            Lesson::WhichBoards => "哪块最要紧",
            Lesson::Misere => "对称下法",
            Lesson::MisereAsO => "后手怎么下",
            Lesson::Vanishing => "真假威胁",
        }
    }

    fn lesson_text(&self, lesson: Lesson) -> &'static [&'static str] {
        match lesson {
            Lesson::Win => &["横着、竖着或斜着连成三子就赢。"],
            Lesson::Block => &["一条线上有两子，第三格还空着，这叫威胁。"],
            Lesson::Fork => {
                &["一手棋同时造出两个威胁，叫作双杀。", "对手只挡得住一个，你就赢定了。"]
            }
            Lesson::StopFork => &["等 X 做成双杀就晚了。", "所以要多想一步。"],
            Lesson::Openings => &["执 O 时，第一手下错就可能输。"],
            Lesson::OppositeCorners => &["占对角，是三子棋里最常见的圈套。"],
            Lesson::Trap => &["学会了不输，该学学怎么赢了！"],
            Lesson::Exam => &[
                "执 X、执 O 各下一局，都要和专家下成和棋。",
                "没有提示。",
                "下了会输的棋，那局就得重来。",
            ],
            Lesson::Four => &["连成五子就赢。", "只差一子就能连五，叫作冲四。"],
            Lesson::OpenThree => {
                &["一条线上有三子，两头都空着，叫作活三。", "再加一子就是活四，怎么也挡不住。"]
            }
            Lesson::BuildThrees => &["想赢棋，先从连起两子开始。", "对手忙着挡，棋就由你说了算。"],
            Lesson::FourThree => {
                &["一子同时做成冲四和活三，叫作四三。", "对手得先挡冲四，就来不及挡活三了。"]
            }
            Lesson::DefendEarly => {
                &["两个威胁一起来，就挡不住了。", "所以要盯住对手两条线的交叉点。"]
            }
            Lesson::WinByFours => &["冲四必须马上挡。", "你一直冲四，对手就顾不上别的。"],
            Lesson::Sending => &[
                "连成三子就拿下一个小棋盘，三个小棋盘连线就赢。",
                "你下在哪一格，对手就去哪一块：下左上格，就去左上的棋盘。",
            ],
            Lesson::FreeMove => {
                &["小棋盘被拿下或填满，就不能再下了。", "谁被送到那里，谁就可以任选棋盘。"]
            }
            Lesson::WhichBoards => &[
                "三个小棋盘连线才算赢，所以有的棋盘更值钱。",
                "中央的棋盘在四条线上，角上的在三条线上。",
            ],
            Lesson::Misere => &["这种玩法里，连成三子反而输！", "X 有个保证不输的妙招。"],
            Lesson::MisereAsO => &["O 用不了对称下法，得给自己留好安全的格子。"],
            Lesson::Vanishing => {
                &["落下第四子时，你最早的一子会消失。", "快要消失的棋子是淡色的。"]
            }
        }
    }

    fn situations(&self, lesson: Lesson) -> &'static [&'static str] {
        match lesson {
            Lesson::Win => {
                &["你有两子挨在一起。", "这回你的两子中间空着一格。", "现在你执 O，看看斜线。"]
            }
            Lesson::Block => &[
                "当心！X 再下一手就赢了。",
                "这回 X 的线穿过中心。",
                "现在你执 X，轮到 O 来威胁你了。",
            ],
            Lesson::Fork => &[
                "找一个空格，和你的两颗棋子各在一条线上。",
                "你占了两条边，经过这两子的线在哪里相交？",
                "O 挡住了一条线。你能一手再开两条吗？",
            ],
            Lesson::StopFork => &[
                "X 占了两条边，两条线交在一个空格上。",
                "X 占了一角一边，它们的线在哪里相交？",
                "这回 X 能做双杀的格子太多，占不过来。",
            ],
            Lesson::Openings => &[
                "X 开局占角，只有一种应法不会输。",
                "X 开局占中心，你占边就会输。",
                "X 开局占边。经过哪一格的线最多？",
            ],
            Lesson::OppositeCorners => &[
                "你要是占角，X 到最后一个角来挡，正好做成双杀。得逼 X 挡在别处。",
                "现在你执 X，O 上当了。挡完看看，还有什么收获？",
            ],
            Lesson::Trap => &[
                "你先走。有一种开局，O 只有一种应法不输。",
                "O 没占中心，你赢定了。让 O 一直忙着挡吧。",
                "O 又没占中心，去占了最远的角。",
                "这回 O 占到了中心。不过只要 O 下一手占角，你照样能赢！",
            ],
            Lesson::Exam => &[],
            Lesson::Four => &["你的冲四中间有个空位。", "现在是对手有冲四。"],
            Lesson::OpenThree => {
                &["你有一个活三。", "现在是对手有活三。", "这个活三中间有空位，一样危险。"]
            }
            Lesson::BuildThrees => {
                &["你的两子相连，两头空着，叫作活二。", "你有两个活二，它们的线在哪里相交？"]
            }
            Lesson::FourThree => {
                &["你有一个活二，还有一个三被挡住了一头。", "这回有一条线是斜的。"]
            }
            Lesson::DefendEarly => &[
                "对手还没有活三，但有两个活二。",
                "对手的三被挡住了一头，可别大意：它和一个活二相交。",
            ],
            Lesson::WinByFours => {
                &["对手有活三，只有冲四才来得及。", "这回棋子多一些。先找你已有三子的线。"]
            }
            Lesson::Sending => &[
                "X 把你送到了角上的棋盘。",
                "X 在一个小棋盘里已经连了两子。",
                "X 又等着拿棋盘了。看看每一手会把 X 送到哪里。",
            ],
            Lesson::FreeMove => {
                &["你可以任选棋盘，把每一块都看一看。", "X 有一块可拿。要是能任选，X 也能去那里。"]
            }
            Lesson::WhichBoards => {
                &["你可以任选棋盘，有两块都能拿。", "又有两块可拿。哪一块能帮你赢？"]
            }
            Lesson::Misere => &[
                "妙招从第一手就开始。",
                "接下来照着 O 下，要连成线也是 O 先连成。",
                "就这样照着下，直到最后。",
            ],
            Lesson::MisereAsO => &[
                "X 在照着你下，可你已经有两子在一条线上了。",
                "有一格下了马上输，还有两格也只能多撑一步。",
                "棋才刚开始，可随手一下就可能输。",
            ],
            Lesson::Vanishing => &[
                "要靠淡色棋子才能连成的线，是连不成的。",
                "X 好像有两个威胁，其实只有一个是真的。",
                "O 的淡色棋子一消失，那一格 O 就来不及挡了。",
            ],
        }
    }

    fn tip(&self, tip: Tip, other: &str) -> String {
        spaced(&match tip {
            Tip::Win => "能连成三子，就连。".into(),
            Tip::Block => format!("{other}连了两子，就占住第三格。"),
            Tip::Fork => "做双杀：一手造出两个威胁。".into(),
            Tip::TakeForkCell => format!("{other}只有一格能做双杀，就抢先占住。"),
            Tip::ThreatenAgainstForks => {
                format!("对手不止一格能做双杀？就连两子，逼{other}挡在做不成双杀的地方。")
            }
            Tip::Trap => "执X就设陷阱：头两手都占角。".into(),
            Tip::OppositeCorner => "那就占你的对角。".into(),
            Tip::CornerInLine => "再占一个角，沿着棋盘的边造出威胁。".into(),
            Tip::Centre => "中心空着，就占中心。".into(),
            Tip::Corner => "角还空着，就占角。".into(),
            Tip::Edge => "边还空着，就占边。".into(),

            Tip::Five => "能连成五子，就连。".into(),
            Tip::BlockFour => "见到冲四，马上挡。".into(),
            Tip::OpenFour => "把活三下成活四。".into(),
            Tip::FourThree => "一子冲四，同时再造一个威胁。".into(),
            Tip::BlockThree => "见到活三就挡：有空位挡空位，没有就紧贴着挡。".into(),
            Tip::DoubleThree => "一子做出两个活三。".into(),
            Tip::StopDouble => format!("{other}在哪里能同时造出两个威胁，就抢先占住。"),
            Tip::OpenThree => "做一个活三。".into(),
            Tip::Build => "下在自己几条线的交叉点上，尽量靠中间。".into(),
            Tip::Fours => "先冲一个四，再借这一子接着冲四。".into(),

            Tip::LastBoard => "能拿下连线的第三块，就拿。".into(),
            Tip::KeepLastBoard => format!("千万别把{other}送到能赢下整局的棋盘。"),
            Tip::TakeInLine => "先拿和自己的棋盘在一条线上的那块。".into(),
            Tip::TakeBoard => "连成三子，拿下一块。".into(),
            Tip::SaveBoard => format!("{other}在小棋盘里连了两子，就挡。"),
            Tip::SendSafely => format!("别把{other}送到有棋盘可拿的地方。"),
            Tip::SmallCorner => "占小棋盘的角。".into(),
            Tip::SendToCentre => "想送对手去中央棋盘，就占中心格。".into(),

            Tip::AvoidLine => "别连成三子。".into(),
            Tip::OpenInCentre => "执X就先占中心。".into(),
            Tip::Mirror => "执X时，O下哪里，你就隔着中心下在正对面。".into(),
            Tip::KeepApart => "把棋子分开：没被挡住的线上，别放两颗。".into(),

            Tip::WinWithNewest => "用最后下的两子连成三子。".into(),
            Tip::BlockNewest => format!("看{other}最后下的两子，挡那条线。"),
            Tip::AimAtOldest => format!("对准{other}最早的那一子，连两子。"),
        })
    }
}
