//! What the player is told about an action, and about the level after a game.

use super::{Label, Words};
use crate::{
    engine::IllegalMove,
    session::{Feedback, LevelChoice, StepChange, Suggestion},
};

impl Words {
    pub(super) fn feedback(&self, feedback: &Feedback) -> String {
        use Feedback::*;
        match feedback {
            Illegal(cell, cause) => self.illegal_move(*cell, *cause),
            NotYourTurn => say!(self, "Wait for the computer's move.", "请等电脑落子。"),
            HelpStopsAuto(help) => {
                let mut sentences = Vec::from_iter(help.as_deref().map(|help| self.feedback(help)));
                sentences.push(self.label(Label::HelpStopsAuto).into());
                self.join(&sentences)
            }
            GaveUp(change) => {
                let mut sentences = vec![say!(
                    self,
                    "Auto counts the game you left as lost.",
                    "放弃的那局在自动难度里算输。"
                )];
                sentences.extend(change.map(|change| self.step_change(change)));
                self.join(&sentences)
            }
            NoAnswersInExam => say!(self, "The exam has no hints.", "考试时没有提示。"),
            Imported(mark) => {
                let side = self.side(*mark);
                say!(
                    self,
                    "Opened, with {side} to move. It counts as a helped game.",
                    "已打开，轮到{side}。本局记为「有辅助」。"
                )
            }
            ImportedFromFinished => say!(
                self,
                "The whole game is in Your games. This one counts as helped.",
                "整局棋已存入「我的对局」。这一局算作有辅助。"
            ),
            NothingToUndo => say!(self, "Nothing to undo.", "没有可以悔的棋。"),
            NothingToRedo => say!(self, "Nothing to redo.", "没有可以恢复的棋。"),
            StartOfLine => say!(
                self,
                "The side line starts here. Esc goes back to the game.",
                "已经退到变化的起点。按 Esc 回到原局。"
            ),
            GameIsOver => say!(
                self,
                "The game is over here. u takes the last move back.",
                "棋局到这里已经结束。按 u 收回最后一手。"
            ),
            NoProvenWin => say!(self, "No win has been proven here.", "这里还没算出谁必胜。"),
            NoOwnFaults => say!(self, "The coach found no mistake of yours.", "没有发现你的失误。"),
            LevelIs(LevelChoice::Auto) => say!(
                self,
                "The level is now Auto. It follows your results.",
                "难度已改为自动。它会随你的成绩调整。"
            ),
            NoLevelWithTwoPlayers => {
                say!(self, "A game of two players has no level.", "双人对战不用选难度。")
            }
            LevelIs(level) => {
                let level = self.choice_name(*level, None);
                say!(self, "The level is now {level}.", "难度已改为{level}。")
            }
            TookBack(cells) => {
                let cells = self.cell_list(cells, "and");
                say!(self, "Took back {cells}.", "已收回 {cells}。")
            }
            Replayed(cells) => {
                let cells = self.cell_list(cells, "and");
                say!(self, "Replayed {cells}.", "已恢复 {cells}。")
            }
        }
    }

    /// For a board that shows no coordinates.
    pub fn feedback_without_cells(&self, feedback: &Feedback) -> String {
        let label = match feedback {
            Feedback::Illegal(_, IllegalMove::Taken) => Label::CellIsTaken,
            Feedback::Illegal(_, IllegalMove::StillTaken) => Label::CellIsStillTaken,
            Feedback::TookBack(_) => Label::TakenBack,
            Feedback::Replayed(_) => Label::PlayedAgain,
            Feedback::HelpStopsAuto(Some(help)) => {
                let help = self.feedback_without_cells(help);
                return self.join(&[&help, self.label(Label::HelpStopsAuto)]);
            }
            _ => return self.feedback(feedback),
        };
        self.label(label).into()
    }

    pub(super) fn step_change(&self, change: StepChange) -> String {
        use StepChange::*;
        match change {
            Up(step) => say!(self, "Up to step {step}.", "升到第 {step} 级。"),
            NewBest(step) => say!(
                self,
                "Your best yet at Auto! Up to step {step}.",
                "刷新了自动难度的最好成绩！升到第 {step} 级。"
            ),
            Down(step) => say!(self, "Down to step {step}.", "降到第 {step} 级。"),
            Stays(step) => say!(self, "Still at step {step}.", "仍是第 {step} 级。"),
            StaysOnTop(step) => {
                say!(self, "Still at step {step}, the very top.", "守住了最高的第 {step} 级。")
            }
            Helped(step) => say!(
                self,
                "You had help, so still at step {step}.",
                "这局用了辅助，仍是第 {step} 级。"
            ),
            MixedLevels(step) => say!(
                self,
                "The level changed, so still at step {step}.",
                "这局换过难度，仍是第 {step} 级。"
            ),
        }
    }

    pub(super) fn suggestion(&self, suggestion: Suggestion) -> String {
        match suggestion {
            Suggestion::NextLevel { wins, next } => {
                let next = self.level_name(next);
                say!(
                    self,
                    "{wins} wins running! Press d to try {next}.",
                    "{wins} 连胜！按 d 试试{next}难度。"
                )
            }
            Suggestion::AutoAfterWins(wins) => say!(
                self,
                "{wins} wins running! For an even game, choose Auto in the menu.",
                "{wins} 连胜！想要势均力敌，在菜单里选自动难度。"
            ),
            Suggestion::AutoAfterLosses(losses) => say!(
                self,
                "{losses} losses running. For an even game, choose Auto in the menu.",
                "连输 {losses} 局了。想要势均力敌，在菜单里选自动难度。"
            ),
        }
    }
}
