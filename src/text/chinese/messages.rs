//! The sentences about play and about saved data.

use super::{Chinese, board_name, cell_list, learn::place_name, spaced};
use crate::{
    controller::{Feedback, LevelChoice, Player, Sides, StepChange, Suggestion},
    engine::{Region, Size, Strength},
    store::StoreWarning,
    text::{Charset, CoachWording, InputError, Label, Message, Wording, as_arguments},
};

impl Chinese {
    pub(super) fn sentence(&self, message: &Message) -> String {
        use Message::*;
        match message {
            ToMove(Player::You) => "轮到你了。".into(),
            ToMove(player) => spaced(&format!("轮到{}。", self.player_name(*player))),
            Played(player, cell) => spaced(&format!("{}下在{cell}。", self.player_name(*player))),
            Took(player, cell) => {
                spaced(&format!("{}占了{}。", self.player_name(*player), place_name(*cell)))
            }
            ToMoveIn(player, centre) => {
                let turn = self.message(&ToMove(*player));
                let turn = turn.trim_end_matches('。');
                match centre {
                    Some(centre) => format!("{turn}，请下在{}棋盘。", board_name(*centre)),
                    None => format!("{turn}，可任选小棋盘。"),
                }
            }
            Beat(opponent) => format!("下得漂亮！你赢了{}的电脑。", self.difficulty(*opponent)),
            HeldToDraw(opponent) => format!("你和{}的电脑下成了和棋。", self.difficulty(*opponent)),
            ScoredAt(level) => {
                format!("换过难度，这局记在{}难度的比分里。", self.choice_name(*level, None))
            }
            StepChange(change) => step_change(*change),
            AutoAbout(top) => format!("随你的水平调整，共 {top} 级：下得好就升，输了就降。"),
            WellPlayed(seat) => format!("{}下得漂亮！", self.seat_name(*seat, Sides::TwoPlayers)),
            Suggest(Suggestion::NextLevel { wins, next }) => {
                format!("{wins} 连胜！按 d 试试{}难度。", self.level_name(*next))
            }
            Suggest(Suggestion::AutoAfterWins(wins)) => {
                format!("{wins} 连胜！想要势均力敌，在菜单里选自动难度。")
            }
            Suggest(Suggestion::AutoAfterLosses(losses)) => {
                format!("连输 {losses} 局了。想要势均力敌，在菜单里选自动难度。")
            }
            Opens(seat) => format!("这局{}先走。", self.seat_name(*seat, Sides::TwoPlayers)),
            OldestMark(mark, cell) => format!("{mark} 最早的一子是 {cell}。"),
            Fading(cell) => format!("{cell} 即将消失。"),
            FadedMark(mark) => format!("变淡的 {mark} 即将消失。"),
            LostLine(mark) => format!("{mark} 没有连成三子：最早的那颗先消失了。"),
            WouldSend { cell, opponent, centre } => match centre {
                Some(centre) => {
                    format!("下 {cell} 会把 {opponent} 送到{}棋盘。", board_name(*centre))
                }
                None => format!("下 {cell} 会让 {opponent} 任选棋盘。"),
            },
            PlayIn(centre) => {
                let (first, last) = Region::corners(*centre);
                format!("请下在{}棋盘（{first} 到 {last}）。", board_name(*centre))
            }
            PlayAnywhere => "可以任选一个未结束的小棋盘。".into(),
            Refused(cause) => self.input_error(cause),
            TakesNoMove => "现在不能落子。按 Esc 回到棋盘。".into(),
            Feedback(feedback) => self.feedback(feedback),
            Resume { rules, level, step, moves } => {
                let game = self.game_name(*rules);
                let opponent = self.opponent_name(*level, *step);
                format!("回到没下完的一局：{game}，{opponent}，已下 {moves} 手。")
            }
            AtMove { number, total } => format!("复盘：第 {number} 手，共 {total} 手"),
            Reviewing { done, total } => format!("正在分析全局：{done} / {total}"),
            Thinking { seconds } => format!("正在深入分析：{seconds} 秒"),
            Thought { seconds } => format!("分析用了 {seconds} 秒。"),
            TooSmall { columns, rows } => format!("窗口太小，至少需要 {columns}x{rows}。"),

            Record { games, wins, draws, losses } => {
                format!("共 {games} 局：{wins} 胜，{draws} 和，{losses} 负")
            }
            UnbeatenRuns { current, best } => {
                format!("连续不败：当前 {current} 局，最高 {best} 局")
            }
            Standing { step, top, best: None } => format!("第 {step}/{top} 级"),
            Standing { step, top, best: Some(best) } => {
                format!("第 {step}/{top} 级，最好成绩 {best} 级")
            }
            ShareWon(percent, rules) if rules.is_drawn() => format!("不败率 {percent}%"),
            ShareWon(percent, _) => format!("胜率 {percent}%"),
            OfLastGames(share, games) => format!("最近 {games} 局{share}"),
            TwoPlayerGames(games) => format!("双人对战：{games} 局"),

            MovePrompt(mark) => format!("请 {mark} 落子："),
            HowToMove(Size::CLASSIC) => "请输入位置：如 c2，或行和列 2 3，或数字 1-9。".into(),
            HowToMove(_) => "请输入位置：如 c2，或行和列 2 3。".into(),
            NotAChoice(text) => format!("没有「{text}」这个选项。"),
            BadMove { number, cause, fits } => {
                let advice = fits.map(|game| {
                    format!("这份棋谱符合 {game}：请加上 --game {game}，或在开头写上「{game}:」。")
                });
                format!("第 {number} 手：{}{}", self.input_error(cause), advice.unwrap_or_default())
            }
            GameIsOver => "对局已经结束，无棋可下".into(),
            NoSuchStep { rules, top } => format!("{rules} 只有 1 到 {top} 级"),
            EngineGaveUp => "电脑没有算出结果。按 Enter 再试一次。".into(),

            Store(warning, charset) => store_warning(warning, *charset),
            NotSaved(game) => format!("未能保存：{}", as_arguments(game)),
        }
    }

    fn difficulty(&self, strength: Strength) -> String {
        let unit = if strength.step().is_some() { " 级" } else { "难度" };
        self.strength_name(strength) + unit
    }

    fn feedback(&self, feedback: &Feedback) -> String {
        use Feedback::*;
        match feedback {
            Illegal(cell, cause) => self.input_error(&InputError::Illegal(*cell, *cause)),
            NotYourTurn => "请等电脑落子。".into(),
            HelpStopsAuto(help) => {
                let mut sentences = Vec::from_iter(help.as_deref().map(|help| self.feedback(help)));
                sentences.push(self.label(Label::HelpStopsAuto).into());
                sentences.join(self.sentence_gap())
            }
            GaveUp(change) => {
                format!(
                    "放弃的那局在自动难度里算输。{}",
                    change.map(step_change).unwrap_or_default()
                )
            }
            NoAnswersInExam => "考试时没有提示。".into(),
            Imported(mark) => {
                spaced(&format!("已打开，轮到{}。本局记为「有辅助」。", self.side(*mark)))
            }
            ImportedFromFinished => "整局棋已存入「我的对局」。这一局算作有辅助。".into(),
            NothingToUndo => "没有可以悔的棋。".into(),
            NothingToRedo => "没有可以恢复的棋。".into(),
            StartOfLine => "已经退到变化的起点。按 Esc 回到原局。".into(),
            GameIsOver => "棋局到这里已经结束。按 u 收回最后一手。".into(),
            NoOwnFaults => "没有发现你的失误。".into(),
            TookBack(cells) => format!("已收回 {}。", cell_list(cells)),
            Replayed(cells) => format!("已恢复 {}。", cell_list(cells)),
            LevelIs(LevelChoice::Auto) => "难度已改为自动。它会随你的成绩调整。".into(),
            LevelIs(level) => format!("难度已改为{}。", self.choice_name(*level, None)),
            NoLevelWithTwoPlayers => "双人对战不用选难度。".into(),
        }
    }
}

fn store_warning(warning: &StoreWarning, charset: Charset) -> String {
    use StoreWarning::*;
    let path = |path| charset.escape_path(path);
    match warning {
        NoHome => "找不到主目录，本次不会保存。可用 SANZIQI_HOME 指定文件夹。".into(),
        NotSaving { folder, cause } => {
            format!("无法保存到 {}：{}", path(folder), charset.escape(cause))
        }
        SlowDisk => "磁盘没有响应，存档可能不是最新的。".into(),
        SetAside(file) => format!("有个存档无法读取，已改名保留为 {}", path(file)),
        CopiedAside(file) => {
            format!("有个存档坏了一部分，其余内容都还在。原文件另存为 {}", path(file))
        }
        NewerFile(file) => format!("{} 是新版游戏存的，不会改动它。", path(file)),
        DamagedLines { count, too_long, file } => {
            let limit = if *too_long { "每行须小于 1 MiB。" } else { "" };
            format!("{} 中有 {count} 行已损坏，已跳过。{limit}其余对局照常统计。", path(file))
        }
        NoLock { folder, cause } => {
            format!("无法锁定 {}，请不要同时开多个窗口：{}", path(folder), charset.escape(cause))
        }
        UnknownSetting { key, file } => {
            format!("无法识别 {} 中的「{key}」，已改用默认值。", path(file))
        }
    }
}

fn step_change(change: StepChange) -> String {
    match change {
        StepChange::Up(step) => format!("升到第 {step} 级。"),
        StepChange::NewBest(step) => format!("刷新了自动难度的最好成绩！升到第 {step} 级。"),
        StepChange::Down(step) => format!("降到第 {step} 级。"),
        StepChange::Stays(step) => format!("仍是第 {step} 级。"),
        StepChange::StaysOnTop(step) => format!("守住了最高的第 {step} 级。"),
        StepChange::Helped(step) => format!("这局用了辅助，仍是第 {step} 级。"),
        StepChange::MixedLevels(step) => format!("这局换过难度，仍是第 {step} 级。"),
    }
}
