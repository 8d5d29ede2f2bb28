//! The games, the levels, the players and the results.

use super::{Label, Words};
use crate::{
    engine::{DrawCause, Kind, Level, Mark, Outcome, Rules, Shape, Step, Strength},
    session::{First, LevelChoice, Player, Seat, Sides},
};

impl Words {
    pub fn game_name(&self, rules: Rules) -> String {
        match rules.kind() {
            Kind::InARow(Shape::CLASSIC) => say!(self, "Classic", "经典三子棋"),
            Kind::InARow(Shape::GOMOKU) => say!(self, "Gomoku", "五子棋"),
            Kind::InARow(_) => rules.to_string(),
            Kind::Vanishing => say!(self, "Vanishing", "消失三子棋"),
            Kind::Misere => say!(self, "Misere", "反三子棋"),
            Kind::Ultimate => say!(self, "Ultimate", "终极三子棋"),
        }
    }

    /// The rule in one short line.
    pub fn game_summary(&self, rules: Rules) -> String {
        match rules.kind() {
            Kind::InARow(Shape::CLASSIC) => say!(self, "Three in a row wins.", "连成三子就赢。"),
            Kind::InARow(Shape::GOMOKU) => say!(
                self,
                "Five or more in a row wins, on 15x15.",
                "15x15 棋盘，连成五子或更多就赢。"
            ),
            Kind::InARow(shape) => {
                let goal = shape.goal();
                say!(self, "{goal} or more in a row wins.", "连成 {goal} 子或更多就赢。")
            }
            Kind::Vanishing => {
                say!(self, "Only your last three marks stay.", "每人只保留最后下的三颗棋子。")
            }
            Kind::Misere => say!(self, "Three in a row loses.", "谁连成三子谁就输。"),
            Kind::Ultimate => {
                say!(self, "Win three small boards in a row.", "三个小棋盘连线就赢。")
            }
        }
    }

    pub fn game_rules(&self, rules: Rules) -> String {
        let rule = match rules.kind() {
            Kind::InARow(shape) => {
                let goal = shape.goal();
                let or_more =
                    if shape == Shape::CLASSIC { "" } else { self.pick(" or more", "或更多") };
                say!(
                    self,
                    "The first to get {goal}{or_more} in a row, across, down or diagonally, wins. \
                     A full board is a draw.",
                    "先在横、竖或斜线上连成 {goal} 子{or_more}的一方获胜。棋盘下满就是和棋。"
                )
            }
            Kind::Vanishing => say!(
                self,
                "Three in a row wins, but your fourth mark removes your oldest, and only then is \
                 the board judged. The fading mark's cell is still taken on that move. The same \
                 position three times is a draw.",
                "连成三子就赢，但落下第四颗棋子时，自己最早的一颗会先消失，然后才算输赢。\
                 即将消失的棋子仍占着格子，这一手不能下在那里。同一局面出现三次就是和棋。"
            ),
            Kind::Misere => say!(
                self,
                "Whoever makes three in a row loses. A full board is a draw.",
                "谁先连成三子谁就输。棋盘下满就是和棋。"
            ),
            Kind::Ultimate => say!(
                self,
                "Three in a row wins a small board, and three small boards in a row win the game. \
                 The place of your mark within its small board picks the board for the reply. A \
                 won or full board is closed, and a player sent there may play in any open one. \
                 With none open, it is a draw.",
                "在小棋盘里连成三子就拿下它，三个小棋盘连成一线就赢下整局。\
                 你下在小棋盘的哪个位置，对手就要去对应位置的小棋盘落子。\
                 已分胜负或下满的小棋盘就算结束，被送到那里的一方可以任选一个未结束的小棋盘。\
                 全都结束了还没人赢，就是和棋。"
            ),
        };
        let [x, o] = Mark::BOTH.map(|mark| self.side(mark));
        say!(
            self,
            "{x} and {o} take turns, {x} first. {rule}",
            "{x} 和 {o} 轮流落子，{x} 先走。{rule}"
        )
    }

    pub fn level_name(&self, level: Level) -> &'static str {
        match level {
            Level::Easy => self.pick("Easy", "简单"),
            Level::Medium => self.pick("Medium", "中等"),
            Level::Hard => self.pick("Hard", "困难"),
            Level::Expert => self.pick("Expert", "专家"),
        }
    }

    pub fn level_summary(&self, level: Level, rules: Rules) -> &'static str {
        match level {
            Level::Easy => self.pick("Plays at random.", "随手乱下。"),
            Level::Medium => self.pick("Sees one move ahead, and no further.", "电脑只算一步。"),
            Level::Hard => {
                self.pick("Sees most traps, but can be beaten.", "能识破多数陷阱，但也会失手。")
            }
            Level::Expert if rules.expert_is_unbeatable() => {
                self.pick("Unbeatable. Can you hold the draw?", "不可战胜。你能守和吗？")
            }
            Level::Expert => {
                self.pick("Plays the best move that it can find.", "每一手都全力以赴。")
            }
        }
    }

    /// Such as "Hard", "Auto" or, with its step, "Auto 7".
    pub fn choice_name(&self, choice: LevelChoice, step: Option<Step>) -> String {
        match (choice, step) {
            (LevelChoice::Fixed(level), _) => self.level_name(level).into(),
            (LevelChoice::Auto, None) => self.label(Label::Auto).into(),
            (LevelChoice::Auto, Some(step)) => format!("{} {step}", self.label(Label::Auto)),
        }
    }

    pub fn strength_name(&self, strength: Strength) -> String {
        self.choice_name(strength.into(), strength.step())
    }

    /// The computer's level, or "Two players" for a game that has none.
    pub fn opponent_name(&self, level: Option<LevelChoice>, step: Option<Step>) -> String {
        match level {
            Some(level) => self.choice_name(level, step),
            None => self.label(Label::TwoPlayers).into(),
        }
    }

    /// A choice of who goes first, as the menu lists it.
    pub fn first_mover_name(&self, first: First) -> &'static str {
        match first {
            First::You => self.pick("You", "你"),
            First::Computer => self.pick("Computer", "电脑"),
            First::Alternate => self.pick("Take turns", "轮流先走"),
        }
    }

    pub fn first_mover_summary(&self, first: First) -> String {
        let [x, o] = Mark::BOTH.map(|mark| self.side(mark));
        match first {
            First::You => say!(self, "You play {x} and open every game.", "你执 {x}，每局都先走。"),
            First::Computer => say!(
                self,
                "The computer opens as {x}. You play {o}.",
                "电脑执 {x} 先走，你执 {o}。"
            ),
            First::Alternate => {
                say!(self, "Swap sides after every game.", "每下完一局就交换先后。")
            }
        }
    }

    pub fn seat_name(&self, seat: Seat, sides: Sides) -> &'static str {
        match (sides, seat) {
            (Sides::Computer { .. }, Seat::First) => self.pick("You", "你"),
            (Sides::Computer { .. }, Seat::Second) => self.pick("Computer", "电脑"),
            (Sides::TwoPlayers, Seat::First) => self.pick("Player 1", "玩家一"),
            (Sides::TwoPlayers, Seat::Second) => self.pick("Player 2", "玩家二"),
        }
    }

    pub fn player_name(&self, player: Player) -> &'static str {
        match player {
            Player::You => self.pick("You", "你"),
            Player::Computer => self.pick("Computer", "电脑"),
            Player::Person(mark) => self.side(mark),
        }
    }

    /// `player` as the subject that begins a sentence.
    pub(super) fn subject(&self, player: Player) -> &'static str {
        match player {
            Player::Computer => self.pick("The computer", "电脑"),
            _ => self.player_name(player),
        }
    }

    /// Who won, in two or three words.
    pub fn result(&self, outcome: Outcome, sides: Sides) -> String {
        let Outcome::Win(mark) = outcome else { return say!(self, "It's a draw", "和棋") };
        let winner = self.player_name(sides.player(mark));
        match sides.player(mark) {
            Player::You => say!(self, "You win", "你赢了"),
            _ => say!(self, "{winner} wins", "{winner}赢了"),
        }
    }

    /// Why the game ended, where the board does not make that plain.
    pub fn result_cause(&self, outcome: Outcome, rules: Rules) -> Option<String> {
        match (outcome, rules.kind()) {
            (Outcome::Draw(DrawCause::Repetition), _) => {
                Some(say!(self, " by repetition", "：同一局面重复了三次"))
            }
            (Outcome::Win(winner), Kind::Misere) => {
                let loser = winner.other();
                Some(say!(self, ": {loser} made a line", "：{loser} 连成了三子"))
            }
            _ => None,
        }
    }

    /// The result, followed by its cause if it has one.
    pub fn verdict(&self, outcome: Outcome, sides: Sides, rules: Rules) -> String {
        self.result(outcome, sides) + &self.result_cause(outcome, rules).unwrap_or_default()
    }
}
