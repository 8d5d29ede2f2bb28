//! What the lessons say. It is all for a ten-year-old, and names no cell, because positions are
//! turned and mirrored.

use super::{Label, Sentence, Words};
use crate::{
    coach::practice::lesson::{Course, Lesson},
    session::Exercise,
};

type Texts = &'static [&'static str];

impl Words {
    pub fn course_name(&self, course: Course) -> String {
        match course {
            Course::NeverLose => say!(self, "Never lose", "不再输棋"),
            _ => self.game_name(course.rules()),
        }
    }

    pub fn course_summary(&self, course: Course) -> &'static str {
        match course {
            Course::NeverLose => self.pick(
                "How to stay safe at the classic game, and how to set a trap.",
                "记住几条要诀，下三子棋不会输，还能设陷阱。",
            ),
            Course::Gomoku => self.pick(
                "Fours, threes, and how they add up to a win.",
                "冲四、活三，以及怎样用它们取胜。",
            ),
            Course::Ultimate => self.pick(
                "Where a move sends, and which boards matter.",
                "一手棋把对手送到哪里，哪些小棋盘最要紧。",
            ),
            Course::Misere => self
                .pick("How to hold a game in which a line loses.", "连成三子就输的棋，该怎么守。"),
            Course::Vanishing => self
                .pick("Which threats are real when marks fade.", "棋子会消失，哪些威胁才是真的。"),
        }
    }

    pub fn lesson_name(&self, lesson: Lesson) -> &'static str {
        match lesson {
            Lesson::Win => self.pick("Win", "取胜"),
            Lesson::Block => self.pick("Block", "挡住"),
            Lesson::Fork => self.pick("Fork", "双杀"),
            Lesson::StopFork => self.pick("Stop a fork", "化解双杀"),
            Lesson::Openings => self.pick("The openings", "应对开局"),
            Lesson::OppositeCorners => self.pick("Opposite corners", "对角圈套"),
            Lesson::Trap => self.pick("Set a trap", "设陷阱"),
            Lesson::Exam => self.pick("Exam", "考试"),
            Lesson::Four => self.pick("The four", "冲四"),
            Lesson::OpenThree => self.pick("The open three", "活三"),
            Lesson::BuildThrees => self.pick("Build threes", "做活三"),
            Lesson::FourThree => self.pick("The four-three", "四三"),
            Lesson::DefendEarly => self.pick("Defend early", "提前防守"),
            Lesson::WinByFours => self.pick("A win by fours", "连续冲四胜"),
            Lesson::Sending => self.pick("Where a move sends", "送到哪里"),
            Lesson::FreeMove => self.pick("The free move", "任选棋盘"),
            Lesson::WhichBoards => self.pick("Which boards matter", "哪块最要紧"),
            Lesson::Misere => self.pick("The mirror", "对称下法"),
            Lesson::MisereAsO => self.pick("Playing O", "后手怎么下"),
            Lesson::Vanishing => self.pick("Real threats", "真假威胁"),
        }
    }

    /// What the lesson is about. The first sentence sums it up.
    pub fn lesson_text(&self, lesson: Lesson) -> Texts {
        let pick = |english: Texts, chinese: Texts| self.pick(english, chinese);
        match lesson {
            Lesson::Win => pick(
                &["Three in a row wins: across, down or corner to corner."],
                &["横着、竖着或斜着连成三子就赢。"],
            ),
            Lesson::Block => pick(
                &["Two in a row with the third cell free is called a threat."],
                &["一条线上有两子，第三格还空着，这叫威胁。"],
            ),
            Lesson::Fork => pick(
                &[
                    "A fork is one move that makes two threats at once.",
                    "Only one threat can be blocked, so a fork wins.",
                ],
                &["一手棋同时造出两个威胁，叫作双杀。", "对手只挡得住一个，你就赢定了。"],
            ),
            Lesson::StopFork => pick(
                &["Once X has a fork, it is too late.", "So look one move ahead."],
                &["等 X 做成双杀就晚了。", "所以要多想一步。"],
            ),
            Lesson::Openings => pick(
                &["As O, you can lose with your very first move."],
                &["执 O 时，第一手下错就可能输。"],
            ),
            Lesson::OppositeCorners => pick(
                &["Opposite corners are the oldest trick in this game."],
                &["占对角，是三子棋里最常见的圈套。"],
            ),
            Lesson::Trap => pick(
                &["Now that you are safe, it is time to win!"],
                &["学会了不输，该学学怎么赢了！"],
            ),
            Lesson::Exam => pick(
                &[
                    "Hold Expert to a draw, once as X and once as O.",
                    "There are no hints.",
                    "A losing move starts that game again.",
                ],
                &[
                    "执 X、执 O 各下一局，都要和专家下成和棋。",
                    "没有提示。",
                    "下了会输的棋，那局就得重来。",
                ],
            ),
            Lesson::Four => pick(
                &["Five stones in a row win.", "A four is a line that needs just one more stone."],
                &["连成五子就赢。", "只差一子就能连五，叫作冲四。"],
            ),
            Lesson::OpenThree => pick(
                &[
                    "An open three is three in a line, with room at both ends.",
                    "One more stone makes an open four, and nothing can stop an open four.",
                ],
                &["一条线上有三子，两头都空着，叫作活三。", "再加一子就是活四，怎么也挡不住。"],
            ),
            Lesson::BuildThrees => pick(
                &[
                    "Every win grows from two stones in a line.",
                    "While your rival is busy blocking, you choose what happens.",
                ],
                &["想赢棋，先从连起两子开始。", "对手忙着挡，棋就由你说了算。"],
            ),
            Lesson::FourThree => pick(
                &[
                    "A four-three is one stone that makes a four and an open three.",
                    "The four must be blocked, so there is no time to stop the three.",
                ],
                &["一子同时做成冲四和活三，叫作四三。", "对手得先挡冲四，就来不及挡活三了。"],
            ),
            Lesson::DefendEarly => pick(
                &[
                    "Two threats at once cannot be stopped.",
                    "So look for the point where two of your rival's lines cross.",
                ],
                &["两个威胁一起来，就挡不住了。", "所以要盯住对手两条线的交叉点。"],
            ),
            Lesson::WinByFours => pick(
                &[
                    "Every four must be blocked at once.",
                    "While you keep making fours, your rival has no time for anything else.",
                ],
                &["冲四必须马上挡。", "你一直冲四，对手就顾不上别的。"],
            ),
            Lesson::Sending => pick(
                &[
                    "Three in a row takes a small board, and three boards in a row win.",
                    "Your move picks the next board: a top left cell sends to the top left board.",
                ],
                &[
                    "连成三子就拿下一个小棋盘，三个小棋盘连线就赢。",
                    "你下在哪一格，对手就去哪一块：下左上格，就去左上的棋盘。",
                ],
            ),
            Lesson::FreeMove => pick(
                &[
                    "A board that is taken or full is finished.",
                    "Whoever is sent there may play in any board: a free move.",
                ],
                &["小棋盘被拿下或填满，就不能再下了。", "谁被送到那里，谁就可以任选棋盘。"],
            ),
            Lesson::WhichBoards => pick(
                &[
                    "Three boards in a row win, so some boards are worth more than others.",
                    "The centre board is in four lines, and a corner board is in three.",
                ],
                &[
                    "三个小棋盘连线才算赢，所以有的棋盘更值钱。",
                    "中央的棋盘在四条线上，角上的在三条线上。",
                ],
            ),
            Lesson::Misere => pick(
                &["In this game, three in a row loses!", "X has a trick that is always safe."],
                &["这种玩法里，连成三子反而输！", "X 有个保证不输的妙招。"],
            ),
            Lesson::MisereAsO => pick(
                &["O has no mirror trick, so O must save up safe cells."],
                &["O 用不了对称下法，得给自己留好安全的格子。"],
            ),
            Lesson::Vanishing => pick(
                &[
                    "When you place a fourth mark, your oldest mark vanishes.",
                    "The mark that goes next is drawn faded.",
                ],
                &["落下第四子时，你最早的一子会消失。", "快要消失的棋子是淡色的。"],
            ),
        }
    }

    /// What there is to see in each of the lesson's positions. What to do there is a tip.
    pub fn situations(&self, lesson: Lesson) -> Texts {
        let pick = |english: Texts, chinese: Texts| self.pick(english, chinese);
        match lesson {
            Lesson::Win => pick(
                &[
                    "You have two marks side by side.",
                    "This time your two marks have a gap between them.",
                    "Now you are O. Look from corner to corner.",
                ],
                &["你有两子挨在一起。", "这回你的两子中间空着一格。", "现在你执 O，看看斜线。"],
            ),
            Lesson::Block => pick(
                &[
                    "Watch out! X is one move from winning.",
                    "This time X's line goes through the centre.",
                    "Now you are X, and O has the threat.",
                ],
                &[
                    "当心！X 再下一手就赢了。",
                    "这回 X 的线穿过中心。",
                    "现在你执 X，轮到 O 来威胁你了。",
                ],
            ),
            Lesson::Fork => pick(
                &[
                    "Find a free cell that is in line with both of your marks.",
                    "Your marks are on two edges. Where do their lines cross?",
                    "O has blocked one line. Can you start two more at once?",
                ],
                &[
                    "找一个空格，和你的两颗棋子各在一条线上。",
                    "你占了两条边，经过这两子的线在哪里相交？",
                    "O 挡住了一条线。你能一手再开两条吗？",
                ],
            ),
            Lesson::StopFork => pick(
                &[
                    "X has two edges, and their lines cross on one free cell.",
                    "X has a corner and an edge. Where do their lines cross?",
                    "This time you cannot take all the cells where X could fork.",
                ],
                &[
                    "X 占了两条边，两条线交在一个空格上。",
                    "X 占了一角一边，它们的线在哪里相交？",
                    "这回 X 能做双杀的格子太多，占不过来。",
                ],
            ),
            Lesson::Openings => pick(
                &[
                    "X has started in a corner. Only one answer is safe.",
                    "X has started in the centre. An edge would lose.",
                    "X has started on an edge. Which cell is in the most lines?",
                ],
                &[
                    "X 开局占角，只有一种应法不会输。",
                    "X 开局占中心，你占边就会输。",
                    "X 开局占边。经过哪一格的线最多？",
                ],
            ),
            Lesson::OppositeCorners => pick(
                &[
                    "If you take a corner, X blocks you in the last corner and gets a fork. \
                     Make X block somewhere else.",
                    "Now you are X, and O has fallen for the trick. See what else your block makes!",
                ],
                &[
                    "你要是占角，X 到最后一个角来挡，正好做成双杀。得逼 X 挡在别处。",
                    "现在你执 X，O 上当了。挡完看看，还有什么收获？",
                ],
            ),
            Lesson::Trap => pick(
                &[
                    "You go first. One kind of start leaves O just one safe answer.",
                    "O has missed the centre, so you can win. Keep O busy blocking.",
                    "O has missed the centre again, with the far corner.",
                    "This time O has found the centre. \
                     But if O's next move is a corner, you still win!",
                ],
                &[
                    "你先走。有一种开局，O 只有一种应法不输。",
                    "O 没占中心，你赢定了。让 O 一直忙着挡吧。",
                    "O 又没占中心，去占了最远的角。",
                    "这回 O 占到了中心。不过只要 O 下一手占角，你照样能赢！",
                ],
            ),
            Lesson::Exam => &[],
            Lesson::Four => pick(
                &["Your four has a gap in it.", "Now your rival has a four."],
                &["你的冲四中间有个空位。", "现在是对手有冲四。"],
            ),
            Lesson::OpenThree => pick(
                &[
                    "You have an open three.",
                    "Now the open three is your rival's.",
                    "This open three has a gap, and is just as dangerous.",
                ],
                &["你有一个活三。", "现在是对手有活三。", "这个活三中间有空位，一样危险。"],
            ),
            Lesson::BuildThrees => pick(
                &[
                    "You have two stones in a line, with room at both ends.",
                    "You have two pairs. Where do their lines cross?",
                ],
                &["你的两子相连，两头空着，叫作活二。", "你有两个活二，它们的线在哪里相交？"],
            ),
            Lesson::FourThree => pick(
                &[
                    "You have a three that is blocked at one end, and a pair.",
                    "This time one of your lines is a diagonal.",
                ],
                &["你有一个活二，还有一个三被挡住了一头。", "这回有一条线是斜的。"],
            ),
            Lesson::DefendEarly => pick(
                &[
                    "Your rival has no three yet, but has two pairs.",
                    "Your rival's blocked three looks harmless, but crosses a pair.",
                ],
                &[
                    "对手还没有活三，但有两个活二。",
                    "对手的三被挡住了一头，可别大意：它和一个活二相交。",
                ],
            ),
            Lesson::WinByFours => pick(
                &[
                    "Your rival has an open three, so only fours are fast enough.",
                    "This board is busier. Start from a line where you have three stones.",
                ],
                &["对手有活三，只有冲四才来得及。", "这回棋子多一些。先找你已有三子的线。"],
            ),
            Lesson::Sending => pick(
                &[
                    "X has sent you to a corner board.",
                    "X has two in a row in one of the boards.",
                    "X is waiting to take a board again. Check where each of your moves sends.",
                ],
                &[
                    "X 把你送到了角上的棋盘。",
                    "X 在一个小棋盘里已经连了两子。",
                    "X 又等着拿棋盘了。看看每一手会把 X 送到哪里。",
                ],
            ),
            Lesson::FreeMove => pick(
                &[
                    "You have a free move. Look through all the boards.",
                    "X has a board to take. A free move would let X go there too.",
                ],
                &["你可以任选棋盘，把每一块都看一看。", "X 有一块可拿。要是能任选，X 也能去那里。"],
            ),
            Lesson::WhichBoards => pick(
                &[
                    "You have a free move, and could take either of two boards.",
                    "Again you could take two boards. Which one helps you to win?",
                ],
                &["你可以任选棋盘，有两块都能拿。", "又有两块可拿。哪一块能帮你赢？"],
            ),
            Lesson::Misere => pick(
                &[
                    "The trick begins with your first move.",
                    "Now copy O. Then O will always make a line before you do.",
                    "Keep copying, right to the end.",
                ],
                &[
                    "妙招从第一手就开始。",
                    "接下来照着 O 下，要连成线也是 O 先连成。",
                    "就这样照着下，直到最后。",
                ],
            ),
            Lesson::MisereAsO => pick(
                &[
                    "X is copying you, and you have two in a row.",
                    "One cell would lose at once, and two more would lose next turn.",
                    "It is early, but a careless move can already lose.",
                ],
                &[
                    "X 在照着你下，可你已经有两子在一条线上了。",
                    "有一格下了马上输，还有两格也只能多撑一步。",
                    "棋才刚开始，可随手一下就可能输。",
                ],
            ),
            Lesson::Vanishing => pick(
                &[
                    "A line that needs your faded mark will not work.",
                    "X seems to have two threats, but only one is real.",
                    "O cannot block on a cell where O's own mark is about to vanish.",
                ],
                &[
                    "要靠淡色棋子才能连成的线，是连不成的。",
                    "X 好像有两个威胁，其实只有一个是真的。",
                    "O 的淡色棋子一消失，那一格 O 就来不及挡了。",
                ],
            ),
        }
    }

    /// The words for the position that `exercise` has reached, after those for the whole lesson if
    /// that has just begun.
    pub(super) fn lesson_words(&self, lesson: Lesson, exercise: &Exercise) -> Vec<Sentence> {
        let about_lesson = self.lesson_text(lesson).iter().copied().map(Sentence::from);
        if lesson == Lesson::Exam {
            return about_lesson.collect();
        }
        let Some(tip) = self.current_tip(exercise) else {
            return vec![self.label(Label::KeepGoing).into()];
        };
        let mut sentences = if exercise.index == 0 { about_lesson.collect() } else { Vec::new() };
        sentences.extend(self.situations(lesson).get(exercise.index).copied().map(Sentence::from));
        sentences.push(tip);
        sentences
    }
}
