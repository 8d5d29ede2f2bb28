//! Simplified Chinese.

mod coach;
mod labels;
mod learn;
mod speech;

use Feedback::*;

use super::{InputError, Label, Message, Wording, Words, some_cells, written_out};
use crate::{
    controller::{Feedback, First, Player, Seat, Sides},
    engine::{
        Cell, DrawCause, IllegalMove, Kind, Level, Mark, Outcome, Region, Rules, Shape, Size,
    },
};

pub struct Chinese {
    /// What X and O are called.
    sides: [&'static str; 2],
}

pub static WITH_MARKS: Chinese = Chinese { sides: ["X", "O"] };
static WITH_STONES: Chinese = Chinese { sides: ["黑棋", "白棋"] };

impl Wording for Chinese {
    fn for_board(&self, rules: Rules) -> Words {
        if rules.has_stones() { &WITH_STONES } else { &WITH_MARKS }
    }

    fn side(&self, mark: Mark) -> &'static str {
        self.sides[mark.index()]
    }

    fn label(&self, label: Label) -> &'static str {
        labels::label(label)
    }

    fn message(&self, message: &Message) -> String {
        use Message::*;
        match message {
            ToMove(Player::You) => "轮到你了。".into(),
            ToMove(Player::Computer) => "轮到电脑。".into(),
            ToMove(Player::Person(mark)) => spaced(&format!("轮到 {}。", self.side(*mark))),
            Played(Player::Person(mark), cell) => {
                spaced(&format!("{} 下在 {cell}。", self.side(*mark)))
            }
            Played(Player::You, cell) => format!("你下在 {cell}。"),
            Played(Player::Computer, cell) => format!("电脑下在 {cell}。"),
            ToMoveIn(player, centre) => {
                let turn = self.message(&ToMove(*player));
                let place = centre.map_or("可任选小棋盘".into(), |centre| {
                    format!("请下在{}棋盘", board(centre))
                });
                format!("{}，{place}。", turn.trim_end_matches('。'))
            }
            Beat(level) => format!("下得漂亮！你赢了{}难度的电脑。", self.level_name(*level)),
            HeldToDraw(level) => format!("你和{}难度的电脑下成了和棋。", self.level_name(*level)),
            WellPlayed(seat) => format!("{}下得漂亮！", self.seat_name(*seat, Sides::TwoPlayers)),
            TryNextLevel { wins, level } => {
                format!("{wins} 连胜！按 d 试试{}难度。", self.level_name(level.next()))
            }
            Opens(seat) => format!("这局{}先走。", self.seat_name(*seat, Sides::TwoPlayers)),
            Oldest(mark, cell) => format!("{mark} 最早的一子是 {cell}。"),
            Fading(cell) => format!("{cell} 即将消失。"),
            WouldSend { cell, opponent, centre } => match centre {
                Some(centre) => format!("下 {cell} 会把 {opponent} 送到{}棋盘。", board(*centre)),
                None => format!("下 {cell} 会让 {opponent} 任选棋盘。"),
            },
            PlayIn(centre) => {
                let (first, last) = Region::corners(*centre);
                format!("请下在{}棋盘（{first} 到 {last}）。", board(*centre))
            }
            PlayAnywhere => "可以任选一个未结束的小棋盘。".into(),
            Refused(cause) => self.input_error(cause),
            Feedback(feedback) => self.feedback(feedback),
            Resume { rules, level, moves } => {
                let level =
                    level.map_or(self.label(Label::TwoPlayers), |level| self.level_name(level));
                format!("回到没下完的一局：{}，{level}，已下 {moves} 手。", self.game_name(*rules))
            }
            AtMove { number, of } => format!("复盘：第 {number} 手，共 {of} 手"),
            Reviewing { done, of } => format!("正在复盘：{done} / {of} 手"),
            TooSmall { columns, rows } => format!("窗口太小，至少需要 {columns}x{rows}。"),

            Record { games, wins, draws, losses } => {
                format!("共 {games} 局：{wins} 胜，{draws} 和，{losses} 负")
            }
            UnbeatenRuns { current, best } => {
                format!("连续不败：当前 {current} 局，最高 {best} 局")
            }
            TwoPlayerGames(games) => format!("双人对战：{games} 局"),

            MovePrompt(mark) => format!("请 {mark} 落子："),
            HowToMove(Size::CLASSIC) => "请输入位置：如 c2，或行和列 2 3，或数字 1-9。".into(),
            HowToMove(_) => "请输入位置：如 c2，或行和列 2 3。".into(),
            NotAChoice(text) => format!("没有“{text}”这个选项。"),
            BadMove { number, cause, fits } => {
                let advice = fits.map(|game| {
                    format!("这份棋谱符合 {game}：请加上 --game {game}，或在开头写上“{game}:”。")
                });
                format!("第 {number} 手：{}{}", self.input_error(cause), advice.unwrap_or_default())
            }
            GameIsOver => "对局已经结束，无棋可下".into(),

            NoHome => "找不到主目录，本次不会保存。可用 SANZIQI_HOME 指定文件夹。".into(),
            NotSaving { path, cause } => format!("无法保存到 {path}：{cause}"),
            SlowDisk => "磁盘没有响应，存档可能不是最新的。".into(),
            SetAside { path } => format!("有个存档无法读取，已改名保留为 {path}"),
            NewerFile { path } => format!("{path} 来自更新的版本，不会改动它。"),
            DamagedLines { count, too_long, path } => {
                let limit = if *too_long { "每行须小于 1 MiB。" } else { "" };
                format!("{path} 中有 {count} 行已损坏，已跳过。{limit}其余对局照常统计。")
            }
            NoLock { path, cause } => format!("无法锁定 {path}，请不要同时开多个窗口：{cause}"),
            UnknownSetting { key, path } => format!("无法识别 {path} 中的“{key}”，已改用默认值。"),
            Replaced(game) => format!("本局取代了另一个窗口的存档，那一局是 {}", written_out(game)),
            NotSaved(game) => format!("未能保存：{}", written_out(game)),
        }
    }

    fn join(&self, sentences: &[String]) -> String {
        sentences.concat()
    }

    fn pair(&self, name: &str, value: &str) -> String {
        format!("{name}：{value}")
    }

    fn game_name(&self, rules: Rules) -> String {
        match rules.kind() {
            Kind::InARow(Shape::CLASSIC) => "经典".into(),
            Kind::InARow(Shape::GOMOKU) => "五子棋".into(),
            Kind::InARow(_) => rules.to_string(),
            Kind::Vanishing => "消失棋".into(),
            Kind::Misere => "反三子棋".into(),
            Kind::Ultimate => "终极井字棋".into(),
        }
    }

    fn game_summary(&self, rules: Rules) -> String {
        match rules.kind() {
            Kind::InARow(Shape::CLASSIC) => "三子连线即获胜。".into(),
            Kind::InARow(Shape::GOMOKU) => "15x15 棋盘，连成五子或更多即获胜。".into(),
            Kind::InARow(shape) => format!("连成 {} 子或更多即获胜。", shape.goal()),
            Kind::Vanishing => "每人只保留最近的三颗棋子。".into(),
            Kind::Misere => "谁连成三子谁就输。".into(),
            Kind::Ultimate => "三个小棋盘连线即获胜。".into(),
        }
    }

    fn game_rules(&self, rules: Rules) -> String {
        let rule = match rules.kind() {
            Kind::InARow(shape) => &format!(
                "先在横、竖或斜线上连成 {} 子{}的一方获胜。棋盘下满则为和棋。",
                shape.goal(),
                if shape == Shape::CLASSIC { "" } else { "或更多" },
            ),
            Kind::Vanishing => {
                "三子连线即获胜，但落下第四颗棋子时，自己最早的一颗会先消失，然后才判定胜负。\
                 即将消失的棋子仍占着格子，这一手不能下在那里。同一局面出现三次则为和棋。"
            }
            Kind::Misere => "谁先连成三子谁就输。棋盘下满则为和棋。",
            Kind::Ultimate => {
                "在小棋盘里连成三子就赢下它，三个小棋盘连成一线就赢下整局。\
                 你下在小棋盘的哪个位置，对手就要去对应位置的小棋盘落子。\
                 已分胜负或下满的小棋盘就算结束，被送到那里的一方可以任选一个未结束的小棋盘。\
                 全部结束仍无人获胜则为和棋。"
            }
        };
        let [x, o] = self.sides;
        spaced(&format!("{x} 和 {o} 轮流落子，{x} 先走。{rule}"))
    }

    fn level_name(&self, level: Level) -> &'static str {
        match level {
            Level::Easy => "简单",
            Level::Medium => "中等",
            Level::Hard => "困难",
            Level::Expert => "专家",
        }
    }

    fn level_summary(&self, level: Level, rules: Rules) -> &'static str {
        match level {
            Level::Easy => "随手乱下。",
            Level::Medium => "只看得到眼前一步。",
            Level::Hard => "能识破多数陷阱，但也会失手。",
            Level::Expert if rules.expert_is_unbeatable() => "不可战胜。你能守和吗？",
            Level::Expert => "每一手都全力以赴。",
        }
    }

    fn first_name(&self, first: First) -> &'static str {
        match first {
            First::You => "你",
            First::Computer => "电脑",
            First::Alternate => "轮流先走",
        }
    }

    fn first_summary(&self, first: First) -> String {
        let [x, o] = self.sides;
        match first {
            First::You => spaced(&format!("你执 {x}，每局都先走。")),
            First::Computer => spaced(&format!("电脑执 {x} 先走，你执 {o}。")),
            First::Alternate => "每下完一局就交换先后。".into(),
        }
    }

    fn seat_name(&self, seat: Seat, sides: Sides) -> &'static str {
        match (sides, seat) {
            (Sides::Computer { .. }, Seat::First) => "你",
            (Sides::Computer { .. }, Seat::Second) => "电脑",
            (Sides::TwoPlayers, Seat::First) => "玩家一",
            (Sides::TwoPlayers, Seat::Second) => "玩家二",
        }
    }

    fn result(&self, outcome: Outcome, sides: Sides) -> String {
        let Outcome::Win(winner) = outcome else { return "和棋".into() };
        match sides.player(winner) {
            Player::You => "你赢了".into(),
            Player::Computer => "电脑赢了".into(),
            Player::Person(mark) => spaced(&format!("{} 赢了", self.side(mark))),
        }
    }

    fn result_cause(&self, outcome: Outcome, rules: Rules) -> Option<String> {
        match (outcome, rules.kind()) {
            (Outcome::Draw(DrawCause::Repetition), _) => Some("：同一局面重复了三次".into()),
            (Outcome::Win(winner), Kind::Misere) => {
                Some(format!("：{} 连成了三子", winner.other()))
            }
            _ => None,
        }
    }
}

impl Chinese {
    fn feedback(&self, feedback: &Feedback) -> String {
        match feedback {
            Illegal(cell, cause) => self.input_error(&InputError::Illegal(*cell, *cause)),
            NotYourTurn => "请等电脑落子。".into(),
            OldGameWaits => "落子之前，还能从菜单回到上一局。".into(),
            ReplacesGame => self.label(Label::ReplacesGame).into(),
            NoAnswersInExam => "考试时没有提示。".into(),
            NothingToUndo => "没有可以悔的棋。".into(),
            NothingToRedo => "没有可以恢复的棋。".into(),
            TookBack(cells) => format!("已收回 {}。", list(cells)),
            Replayed(cells) => format!("已恢复 {}。", list(cells)),
            LevelIs(level) => format!("难度已改为{}。", self.level_name(*level)),
            NoLevelWithTwoPlayers => "双人对战没有难度之分。".into(),
        }
    }

    fn input_error(&self, input_error: &InputError) -> String {
        match input_error {
            InputError::NotUtf8 => "无法读取这一行：它不是 UTF-8 文本。".into(),
            InputError::TooLong => "这一行太长了：最多 64 KiB。".into(),
            InputError::NotACell(text) => format!("看不懂“{text}”：位置应写成 b2 这样。"),
            InputError::NoColumn(text) => format!("{text} 缺少列，请先输入列的字母。"),
            InputError::OffBoard(text, size) => {
                format!("{text} 在棋盘之外，范围是 a1 到 {}。", size.last())
            }
            InputError::Sgf => "这是 SGF 格式，无法读取。请把棋谱写成 h8 i9 这样。".into(),
            InputError::Piskvork => {
                "这是 Piskvork 文件，无法读取。请把棋谱写成 h8 i9 这样。".into()
            }
            InputError::BareNumbers => {
                "3x3 棋盘上数字代表落子，所以序号要带点，如 1. a1 b2 2. c3。".into()
            }
            InputError::Pair(text) => format!("分不清 {text} 是一手还是两手。位置请写成 c2 这样。"),
            InputError::WrongMark(mark) => {
                format!("棋谱写的是 {mark}，但这时该 {} 下。", mark.other())
            }
            InputError::AfterResult => "它出现在结果之后。一次只能打开一局。".into(),
            InputError::OtherGame { named, flag } => {
                format!("棋谱写明是 {named}，但 --game 指定的是 {flag}。")
            }
            InputError::ListTooLong => "棋谱太长了：最多 1 MiB。".into(),
            InputError::Unreadable { path, cause } => format!("无法读取 {path}：{cause}"),
            InputError::FileNotUtf8(path) => format!("{path} 不是 UTF-8 文本，请另存为 UTF-8。"),
            InputError::Illegal(cell, cause) => match *cause {
                IllegalMove::GameOver => format!("对局已经结束，不能再下 {cell}。"),
                IllegalMove::OffBoard => format!("{cell} 在棋盘之外。"),
                IllegalMove::Taken => format!("{cell} 已经有棋子了。"),
                IllegalMove::StillTaken => {
                    format!("{cell} 还不能下：这颗棋子要等这一手之后才消失。")
                }
                IllegalMove::ClosedBoard => format!("{cell} 所在的小棋盘已结束，请另选一个。"),
                IllegalMove::WrongBoard { centre } => {
                    format!("不能下 {cell}。{}", self.message(&Message::PlayIn(centre)))
                }
            },
        }
    }
}

fn board(centre: Cell) -> &'static str {
    const NAMES: [&str; 9] =
        ["左上", "上方", "右上", "左侧", "中央", "右侧", "左下", "下方", "右下"];
    NAMES.get(Region::number(centre)).unwrap_or(&"")
}

fn list(cells: &[Cell]) -> String {
    match some_cells(cells) {
        (names, 0) => names.join("、"),
        (names, _) => format!("{} 等 {} 处", names.join("、"), cells.len()),
    }
}

/// The one rule for spaces: one between a Chinese character and a letter or a digit, and none
/// between two Chinese characters or beside Chinese punctuation. A side may be "X" or "黑棋", so
/// a sentence that names one cannot be spaced beforehand.
fn spaced(text: &str) -> String {
    let is_han = |c: char| matches!(c, '\u{4e00}'..='\u{9fff}');
    let (mut result, mut had_space) = (String::new(), false);
    for c in text.chars() {
        let needs_space = match result.chars().next_back() {
            Some(last) if last.is_ascii() && c.is_ascii() => had_space,
            Some(last) => (is_han(last) && c.is_ascii()) || (last.is_ascii() && is_han(c)),
            None => false,
        };
        had_space = c == ' ';
        if !had_space {
            result.extend(needs_space.then_some(' '));
            result.push(c);
        }
    }
    result
}

#[cfg(test)]
mod tests {
    #[test]
    fn letters_and_digits_get_one_space_and_chinese_gets_none() {
        assert_eq!(
            super::spaced("黑棋 下h8，X在3步之内，约58%。X a1"),
            "黑棋下 h8，X 在 3 步之内，约 58%。X a1"
        );
    }
}
