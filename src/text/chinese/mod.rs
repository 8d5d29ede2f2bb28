//! Simplified Chinese.

use Feedback::*;

use super::{InputError, Label, Message, Wording, Words, some_cells, written_out};
use crate::{
    controller::{Feedback, First, Player, Seat, Sides},
    engine::{
        Cell, DrawCause, Heading, Hint, IllegalMove, Judgement, Kind, Level, Line, Mark, Outcome,
        Reason, Region, Rules, Shape, Size, Step, Summary, Value,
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
        use Label::*;
        match label {
            Title => "三子棋",
            OwnLanguage => "中文",
            Continue => "继续对局",
            Play => "开始游戏",
            PlayAbout => "和电脑下一局。",
            TwoPlayers => "双人对战",
            TwoPlayersAbout => "和朋友共用一个键盘，轮流落子。",
            Game => "玩法",
            GameAbout => "按 Enter 查看全部玩法。",
            Level => "难度",
            Statistics => "战绩",
            StatisticsAbout => "查看胜负记录，复盘最近的对局。",
            Language => "语言",
            LanguageAbout => "切换中文和英文 (English)。",
            Help => "帮助",
            HelpAbout => "规则和全部按键。",
            Quit | Exit => "退出",
            QuitAbout => "没下完的棋，下次可以接着下。",
            WhoGoesFirst => "谁先走？",
            ReplacesGame => "你一落子，没下完的那局就不再保留。",
            WhichGame => "选择玩法",
            CustomSize => "自定义棋盘",
            CustomSizeAbout => "从 3x3 到 19x19，大小随你定。",
            Columns => "列数",
            Rows => "行数",
            InARow => "连子数",
            UseThisBoard => "就用这个棋盘",
            SizeLimits => "边长为 3 到 19；连子数为 3 到 8，且不能超过长边。",

            Unfinished => "（未下完）",
            Result => "结果",
            EvenlyMatched => "势均力敌！",
            GoodTry => "别灰心，复盘能看到输在哪里。",
            PlayAgainOffer => "按 Enter 或点击棋盘再来一局。",
            Players => "比分",
            Moves => "棋谱",
            Draws => "和棋",
            Cell => "坐标",
            Hint => "提示",
            Analysis => "分析",
            Review => "复盘",
            Better => "更好",
            Legend => "+ 胜，= 和，- 负。",
            EstimateLegend => "1 到 5 是推荐顺序，仅为估计。",
            CountLegend => "假定双方都不出错，下在每一格的结果。",
            Thinking => "电脑正在思考",
            CoachThinking => "正在寻找最佳下法",
            ReviewTeaser => "按 v 复盘。",
            ReviewWait => "正在逐手检查。按 Esc 返回。",
            PlayOnReplaces => "从此处续下会取代没下完的那局。",
            PlayOnOffer => "按 Enter 从这一手之前接着下。",
            Unproven => "尚无定论",
            AllOthers => "其余各格",

            Rules => "规则",
            Keys => "按键",
            MouseHelp => "也可以用鼠标：点击格子、菜单、底栏或上面的任意一行。",
            Won => "胜",
            Drawn => "和",
            Lost => "负",
            Helped => "（有辅助）",
            RecentGames => "最近对局",
            NoGamesYet => "还没有下完的对局。",
            Loading => "正在读取对局",

            KeyArrows => "方向键",
            KeySpace => "空格",

            DoMove => "移动",
            DoChoose => "确定",
            DoChange => "调整",
            DoPlace => "落子",
            DoPlayAgain => "再来一局",
            DoPlayOn => "从此处续下",
            DoStep => "逐手看",
            DoScroll => "滚动",
            DoLevel => "难度",
            DoUndo | UndoHelp => "悔棋",
            DoRedo => "恢复",
            DoHint => "提示",
            DoAnalysis => "分析",
            DoReview => "复盘",
            DoNewGame => "新局",
            DoMenu => "菜单",
            DoBack | Back => "返回",
            DoHelp => "帮助",
            DoQuit => "退出",
            DoType => "输入坐标",
            DoClose => "取消",

            MoveHelp => "在菜单、棋盘或复盘中移动",
            ConfirmHelp => "确定、落子或再来一局",
            DigitHelp => "在 3x3 棋盘上直接落子",
            PromptHelp => "输入坐标落子，如 b2",
            JumpHelp => "跳到一行或复盘的两端",
            LevelHelp => "切换难度",
            RedoHelp => "恢复悔掉的棋",
            HintHelp => "给出提示和理由",
            AnalysisHelp => "打开或关闭分析",
            ReviewHelp => "终局后复盘",
            NewGameHelp => "重开一局",
            ScrollHelp => "滚动列表",
            BackHelp => "返回，保留对局",
            HelpHelp => "规则和按键",
            QuitHelp => "退出，保留对局",
            SuspendHelp => "挂起到后台",
            RepaintHelp => "刷新屏幕",

            PlainModeChosen => "这里无法使用全屏界面，已改用纯文本模式。",
            PlainCommands => {
                "命令：undo 悔棋，redo 恢复，hint 提示，review 复盘，level 难度，new 新局，\
                 menu 菜单，help 帮助，quit 退出。"
            }
            PlainReviewOffer => "输入 review 可以复盘。",
            PlainCustomSize => "想用别的棋盘，请输入列数、行数和连子数，如 7x6x4。",
            ChoicePrompt => "请选择：",
            NothingToReview => "还没有可以复盘的对局。",
            NotInAGame => "这个命令只能在对局中使用。",
        }
    }

    fn message(&self, message: &Message) -> String {
        use Message::*;
        match message {
            ToMove(Player::You) => "轮到你了。".into(),
            ToMove(Player::Computer) => "轮到电脑。".into(),
            ToMove(Player::Person(mark)) => unspaced(&format!("轮到 {}。", self.side(*mark))),
            Played(Player::Person(mark), cell) => {
                unspaced(&format!("{} 下在 {cell}。", self.side(*mark)))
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
            Beat(level) => format!("下得漂亮！你战胜了{}难度。", self.level_name(*level)),
            HeldToDraw(level) => format!("你守和了{}难度。", self.level_name(*level)),
            WellPlayed(seat) => format!("{}下得漂亮！", self.seat_name(*seat, Sides::TwoPlayers)),
            TryNextLevel { wins, level } => {
                format!("{wins} 连胜！按 d 试试{}难度。", self.level_name(level.next()))
            }
            MissedWin(ply) => format!("第 {} 手错过了胜机。", ply + 1),
            UnmarkedLosses { count, of } if count == of => "怎么下都会输。".into(),
            UnmarkedLosses { count, of } => format!("{of} 种下法中有 {count} 种会输，未标出。"),
            Opens(seat) => format!("这局{}先走。", self.seat_name(*seat, Sides::TwoPlayers)),
            Fading(cell) => format!("{cell} 即将消失。"),
            WouldSend { cell, opponent, centre } => match centre {
                Some(centre) => format!("下 {cell} 会把 {opponent} 送到{}棋盘。", board(*centre)),
                None => format!("下 {cell} 会让 {opponent} 任选棋盘。"),
            },
            PlayIn(centre) => {
                let (first, last) = Region::corners(*centre);
                format!("请下在{}棋盘（{first} 到 {last}）。", board(*centre))
            }
            PlayAnywhere => "可以任选未关闭的小棋盘。".into(),
            Favourites(cells) => format!("据估计，从好到差依次是 {}。", list(cells)),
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
            BadMove { number, cause } => format!("第 {number} 手：{}", self.input_error(cause)),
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
            Kind::Ultimate => "终极井字".into(),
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
                 已分胜负或下满的小棋盘会关闭，被送到那里的一方可以任选未关闭的小棋盘。\
                 全部关闭仍无人获胜则为和棋。"
            }
        };
        let [x, o] = self.sides;
        unspaced(&format!("{x} 和 {o} 轮流落子，{x} 先走。{rule}"))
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
            First::You => unspaced(&format!("你执 {x}，每局都先走。")),
            First::Computer => unspaced(&format!("电脑执 {x} 先走，你执 {o}。")),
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
            Player::Person(mark) => unspaced(&format!("{} 赢了", self.side(mark))),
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

    fn value(&self, value: Value) -> String {
        match (value, value.turns()) {
            (Value::Win { .. }, turns) => format!("{turns}步胜"),
            (Value::Draw, _) => "和棋".into(),
            (Value::Loss { .. }, 0) => "下了就输".into(),
            (Value::Loss { .. }, turns) => format!("{turns}步负"),
        }
    }

    fn hint(&self, &Hint { mover, cell, reason }: &Hint) -> String {
        let (mover, other) = (self.side(mover), self.side(mover.other()));
        unspaced(&match reason {
            Reason::Wins(won) => format!("下 {cell} 就赢了：{}连成一线。", line(won)),
            Reason::WinsLastBoard => format!("下 {cell} 拿下这个小棋盘，整局就赢了。"),
            Reason::Blocks(open) => format!("下 {cell}，挡住 {other} 在{}的连线。", line(open)),
            Reason::Forks([one, two]) => {
                format!("下 {cell} 形成双杀：{one} 和 {two} 都能赢，{other} 只能挡一个。")
            }
            Reason::StopsFork(at) => {
                format!("下 {cell}，不让 {other} 在 {at} 形成双杀（两处都能赢）。")
            }
            Reason::DeflectsFork { fork, reply } => {
                format!("下 {cell} 化解 {fork} 的双杀：{other} 只能先去 {reply} 防守。")
            }
            Reason::ForcesThenWins { reply, turns } => {
                format!("下 {cell}，逼 {other} 应在 {reply}，{mover} 再走 {} 步就能赢。", turns - 1)
            }
            Reason::LeadsToWin { turns: 1 } => format!("下 {cell} 之后，{other} 下在哪里都会输。"),
            Reason::LeadsToWin { turns } => {
                format!("下 {cell}，无论 {other} 怎么应，{turns} 步之内必胜。")
            }
            Reason::OnlyMove => format!("只剩 {cell} 可以下了。"),
            Reason::Repeats => format!("下 {cell}，局面第三次重复，立即成和。"),
            Reason::OnlyDraw => format!("只有下 {cell} 才能守和。"),
            Reason::HoldsDraw => format!("下 {cell} 很稳妥：之后双方都没有必胜的下法。"),
            Reason::LastsLongest => format!("只要 {other} 不出错，怎么下都会输；{cell} 撑得最久。"),
            Reason::Resists => format!("只要 {other} 不出错，怎么下都会输；{cell} 看来最顽强。"),
            Reason::TakesBoard => format!("下 {cell} 能拿下一个小棋盘，估计是最好的一手。"),
            Reason::Estimate => format!("{cell} 看起来最有力，但这只是估计。"),
        })
    }

    fn step(&self, step: &Step) -> String {
        let played = format!("{} {}", self.side(step.mover()), step.cell);
        let better = list(&step.better);
        let instead =
            |lead| if better.is_empty() { String::new() } else { format!("{lead}{better}。") };
        let allowed = allowed(step, self.side(step.mover().other()));
        unspaced(&match step.judgement {
            Judgement::Mistake { left: Value::Draw, .. } => {
                format!("{played} 是一步错棋，把胜局下成了和局。{}", instead("更好的下法："))
            }
            Judgement::Mistake { .. } => {
                format!("{played} 是一步错棋，{allowed}。{}", instead("更好的下法："))
            }
            Judgement::Doubtful => {
                format!("{played} 是疑问手，{allowed}。{}", instead("据估计可以改下 "))
            }
            Judgement::Keeps(Value::Win { plies: 1 }) => format!("{played} 赢下了这局。"),
            Judgement::Keeps(Value::Win { .. }) => format!("{played} 保持了必胜的局面。"),
            Judgement::Keeps(Value::Draw) | Judgement::Holds => format!("{played} 守住了和局。"),
            Judgement::Keeps(Value::Loss { .. }) => format!("{played} 无济于事，败局已定。"),
            Judgement::Unproven if better.is_empty() => format!("{played} 也是引擎估计的首选。"),
            Judgement::Unproven => format!("{played} 的好坏尚无定论。引擎估计 {better} 更好。"),
        })
    }

    fn summary(&self, summary: Summary) -> String {
        match summary {
            Summary::Decided(ply) => format!("第 {} 手决定了结果。", ply + 1),
            Summary::Turned(ply) => format!("第 {} 手之后败局已定。", ply + 1),
            Summary::Faultless => "双方都没有失误。".into(),
            Summary::Repeated => "胜势因重复局面而落空。".into(),
            Summary::Unproven => "没有找到确切的转折点。".into(),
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
            InputError::Illegal(cell, cause) => match *cause {
                IllegalMove::GameOver => format!("对局已经结束，不能再下 {cell}。"),
                IllegalMove::OffBoard => format!("{cell} 在棋盘之外。"),
                IllegalMove::Taken => format!("{cell} 已经有棋子了。"),
                IllegalMove::StillTaken => {
                    format!("{cell} 还不能下：这颗棋子要等这一手之后才消失。")
                }
                IllegalMove::ClosedBoard => format!("{cell} 所在的小棋盘已关闭，请另选一个。"),
                IllegalMove::WrongBoard { centre } => {
                    format!("不能下 {cell}。{}", self.message(&Message::PlayIn(centre)))
                }
            },
        }
    }
}

/// What the opponent could do after a losing move.
fn allowed(step: &Step, other: &str) -> String {
    match (step.judgement, step.answer.map(|answer| (answer.cell, answer.reason))) {
        (Judgement::Mistake { left: Value::Loss { plies: 1 }, .. }, _) => "直接输掉了这局".into(),
        (_, Some((cell, Reason::Wins(_) | Reason::WinsLastBoard))) => {
            format!("{other} 下 {cell} 就能获胜")
        }
        (_, Some((cell, Reason::Forks(_)))) => format!("{other} 下 {cell} 就能形成双杀"),
        (_, Some((cell, _))) => format!("{other} 下 {cell} 即可必胜"),
        (_, None) => format!("{other} 从此有了必胜的下法"),
    }
}

fn line(line: Line) -> String {
    match line.heading() {
        Heading::Row => format!("第 {} 行", line.from.row() + 1),
        Heading::Column => format!("第 {} 列", line.from.letter()),
        Heading::Diagonal => format!("从 {} 到 {} 的斜线上", line.from, line.to),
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

/// X and O take a space on either side, and a side's Chinese name does not.
fn unspaced(text: &str) -> String {
    let mut joined = String::new();
    for part in text.split(' ') {
        let is_latin = |c: char| c.is_ascii();
        if !joined.is_empty() && (joined.ends_with(is_latin) || part.starts_with(is_latin)) {
            joined.push(' ');
        }
        joined.push_str(part);
    }
    joined
}
