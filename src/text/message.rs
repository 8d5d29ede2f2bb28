//! The sentences that can be said, apart from how any language says them.

use super::{Charset, InputError, Label, Words};
use crate::{
    engine::{Cell, Mark, Position, Rules, Size, Step, Strength, moves_text},
    session::{Feedback, LevelChoice, Player, Seat, Sides, StepChange, Suggestion},
    store::StoreWarning,
};

/// A sentence, with the values that go into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    ToMove(Player),
    /// The player is to move in the small board with this centre, or in any if it is `None`.
    ToMoveIn(Player, Option<Cell>),
    Beat(Strength),
    HeldToDraw(Strength),
    /// The game is in the score of this level, the easiest that played in it.
    ScoredAt(LevelChoice),
    StepChange(StepChange),
    /// What Auto does, in a game with steps up to this one.
    AutoAbout(Step),
    WellPlayed(Seat),
    Suggest(Suggestion),
    Played(Player, Cell),
    /// The same on 3×3, with the cell named by its place.
    Took(Player, Cell),
    /// Which of two players has X.
    Opens(Seat),
    /// The mark on this cell vanishes with the next move.
    Fading(Cell),
    /// The same, where the mark is drawn faded.
    FadedMark(Mark),
    LostLine(Mark),
    /// The oldest mark of the player who is not to move.
    OldestMark(Mark, Cell),
    /// Playing `cell` would send the opponent to the small board at `centre`, or to any if `None`.
    WouldSend {
        cell: Cell,
        opponent: Mark,
        centre: Option<Cell>,
    },
    /// The next move must be in the small board with this centre.
    PlayIn(Cell),
    PlayAnywhere,
    Refused(InputError),
    /// A cell was typed after the end of a game, or while a puzzle waits for Enter.
    TakesNoMove,
    Feedback(Feedback),
    Resume {
        rules: Rules,
        /// `None` in a game of two players.
        level: Option<LevelChoice>,
        step: Option<Step>,
        moves: usize,
    },
    /// The move that a review is showing, counted from 1.
    AtMove {
        number: usize,
        total: usize,
    },
    /// How many moves a review has judged so far.
    Reviewing {
        done: usize,
        total: usize,
    },
    /// How long an analysis has taken so far.
    Thinking {
        seconds: u64,
    },
    /// How long an analysis took.
    Thought {
        seconds: u64,
    },
    TooSmall {
        columns: u16,
        rows: u16,
    },

    MovePrompt(Mark),
    HowToMove(Size),
    NotAChoice(String),
    /// Move `number` of a list, counted from 1, was refused.
    BadMove {
        number: usize,
        cause: InputError,
        /// A game that the whole list is legal in.
        fits: Option<Rules>,
    },
    GameIsOver,
    NoSuchStep {
        rules: Rules,
        top: Step,
    },
    /// A job of the engine's ended without a result.
    EngineGaveUp,

    /// The charset is for escaping its paths and causes.
    Store(StoreWarning, Charset),
    NotSaved(Position),
}

impl Message {
    /// That `player` moved on `cell`, for a board on which the cells of 3×3 show digits.
    pub fn of_move(player: Player, cell: Cell, size: Size) -> Self {
        if size == Size::CLASSIC { Self::Took(player, cell) } else { Self::Played(player, cell) }
    }
}

impl Words {
    pub fn paragraph(&self, messages: &[Message]) -> String {
        let sentences: Vec<_> = messages.iter().map(|message| self.message(message)).collect();
        self.join(&sentences)
    }

    pub fn message(&self, message: &Message) -> String {
        use Message::*;
        match message {
            ToMove(player) => self.turn(*player) + self.label(Label::FullStop),
            ToMoveIn(player, centre) => {
                let turn = self.turn(*player);
                match centre.map(|centre| self.board_name(centre)) {
                    Some(board) => {
                        say!(self, "{turn}, in the {board} board.", "{turn}，请下在{board}棋盘。")
                    }
                    None => say!(self, "{turn}, in any open board.", "{turn}，可任选小棋盘。"),
                }
            }
            Played(player, cell) => {
                let player = self.subject(*player);
                say!(self, "{player} played {cell}.", "{player}下在{cell}。")
            }
            Took(player, cell) => {
                let player = self.subject(*player);
                let place = self.place_name(*cell);
                say!(self, "{player} took {place}.", "{player}占了{place}。")
            }
            Beat(opponent) => {
                let opponent = self.computer_at(*opponent);
                say!(self, "Well played! You beat {opponent}.", "下得漂亮！你赢了{opponent}。")
            }
            HeldToDraw(opponent) => {
                let opponent = self.computer_at(*opponent);
                say!(self, "You held {opponent} to a draw.", "你和{opponent}下成了和棋。")
            }
            ScoredAt(level) => {
                let level = self.choice_name(*level, None);
                say!(
                    self,
                    "The level changed, so this game is scored at {level}.",
                    "换过难度，这局记在{level}难度的比分里。"
                )
            }
            StepChange(change) => self.step_change(*change),
            AutoAbout(top) => say!(
                self,
                "Finds your level, in {top} steps: up when you do well, down when you lose.",
                "随你的水平调整，共 {top} 级：下得好就升，输了就降。"
            ),
            WellPlayed(seat) => {
                let player = self.seat_name(*seat, Sides::TwoPlayers);
                say!(self, "Well played, {player}!", "{player}下得漂亮！")
            }
            Suggest(suggestion) => self.suggestion(*suggestion),
            Opens(seat) => {
                let player = self.seat_name(*seat, Sides::TwoPlayers);
                say!(self, "{player} opens this game.", "这局{player}先走。")
            }
            OldestMark(mark, cell) => {
                say!(self, "{mark}'s oldest mark is {cell}.", "{mark} 最早的一子是 {cell}。")
            }
            Fading(cell) => say!(self, "{cell} vanishes next.", "{cell} 即将消失。"),
            FadedMark(mark) => {
                say!(self, "The faded {mark} vanishes next.", "变淡的 {mark} 即将消失。")
            }
            LostLine(mark) => say!(
                self,
                "No line for {mark}: the oldest mark left first.",
                "{mark} 没有连成三子：最早的那颗先消失了。"
            ),
            WouldSend { cell, opponent, centre: Some(centre) } => {
                let board = self.board_name(*centre);
                say!(
                    self,
                    "{cell} would send {opponent} to the {board} board.",
                    "下 {cell} 会把 {opponent} 送到{board}棋盘。"
                )
            }
            WouldSend { cell, opponent, centre: None } => say!(
                self,
                "{cell} would send {opponent} to any open board.",
                "下 {cell} 会让 {opponent} 任选棋盘。"
            ),
            PlayIn(centre) => self.play_in(*centre),
            PlayAnywhere => say!(self, "Play in any open board.", "可以任选一个未结束的小棋盘。"),
            Refused(cause) => self.input_error(cause),
            TakesNoMove => say!(
                self,
                "No move can be made just now. Esc goes back to the board.",
                "现在不能落子。按 Esc 回到棋盘。"
            ),
            Feedback(feedback) => self.feedback(feedback),
            Resume { rules, level, step, moves } => {
                let game = self.game_name(*rules);
                let opponent = self.opponent_name(*level, *step);
                let moves = self.move_count(*moves);
                say!(
                    self,
                    "Back to your game: {game}, {opponent}, {moves} in.",
                    "回到没下完的一局：{game}，{opponent}，已下 {moves}。"
                )
            }
            AtMove { number, total } => say!(
                self,
                "Review: move {number} of {total}",
                "复盘：第 {number} 手，共 {total} 手"
            ),
            Reviewing { done, total } => say!(
                self,
                "Reviewing the game: {done} of {total} moves",
                "正在分析全局：{done} / {total}"
            ),
            Thinking { seconds } => {
                say!(self, "Thinking deeper: {seconds} s", "正在深入分析：{seconds} 秒")
            }
            Thought { seconds } => {
                say!(self, "Thought for {seconds} s.", "分析用了 {seconds} 秒。")
            }
            TooSmall { columns, rows } => say!(
                self,
                "Window too small: needs {columns}x{rows}.",
                "窗口太小，至少需要 {columns}x{rows}。"
            ),

            MovePrompt(mark) => say!(self, "Move for {mark}: ", "请 {mark} 落子："),
            HowToMove(Size::CLASSIC) => say!(
                self,
                "Type a cell: c2, or row and column 2 3, or a digit 1-9.",
                "请输入位置：如 c2，或行和列 2 3，或数字 1-9。"
            ),
            HowToMove(_) => say!(
                self,
                "Type a cell: c2, or row and column 2 3.",
                "请输入位置：如 c2，或行和列 2 3。"
            ),
            NotAChoice(text) => {
                cite!(self, "\"{text}\" is not one of the choices.", "没有「{text}」这个选项。")
            }
            BadMove { number, cause, fits } => {
                let cause = self.input_error(cause);
                let advice = fits.map(|game| self.other_game_fits(game)).unwrap_or_default();
                cite!(self, "move {number}: {cause}{advice}", "第 {number} 手：{cause}{advice}")
            }
            GameIsOver => say!(
                self,
                "the game is over, so there is no move to play",
                "对局已经结束，无棋可下"
            ),
            NoSuchStep { rules, top } => {
                say!(self, "{rules} has steps 1 to {top}", "{rules} 只有 1 到 {top} 级")
            }
            EngineGaveUp => say!(
                self,
                "The engine found no answer. Enter asks it again.",
                "电脑没有算出结果。按 Enter 再试一次。"
            ),

            Store(warning, charset) => self.store_warning(warning, *charset),
            NotSaved(game) => {
                let arguments = format!("--game {} {}", game.rules(), moves_text(game.moves()));
                cite!(self, "Not saved: {arguments}", "未能保存：{arguments}")
            }
        }
    }

    /// Whose turn it is, with no full stop.
    fn turn(&self, player: Player) -> String {
        let subject = self.subject(player);
        match player {
            Player::You => say!(self, "Your turn", "轮到你了"),
            _ => say!(self, "{subject} to move", "轮到{subject}"),
        }
    }

    fn computer_at(&self, strength: Strength) -> String {
        let name = self.strength_name(strength);
        match strength.step() {
            Some(_) => say!(self, "{name}", "{name} 级的电脑"),
            None => say!(self, "{name}", "{name}难度的电脑"),
        }
    }

    fn other_game_fits(&self, game: Rules) -> String {
        say!(
            self,
            " The list fits {game}: use --game {game}, or begin it with \"{game}:\".",
            "这份棋谱符合 {game}：请加上 --game {game}，或在开头写上「{game}:」。"
        )
    }
}
