//! The sentences about play and about saved data.

use super::{English, board_name, cell_list, learn::place_name, pluralize};
use crate::{
    controller::{Feedback, LevelChoice, Player, Sides, StepChange, Suggestion},
    engine::{Cell, Region, Size},
    store::StoreWarning,
    text::{Charset, InputError, Label, Message, Wording, as_arguments},
};

impl English {
    pub(super) fn sentence(&self, message: &Message) -> String {
        use Message::*;
        match message {
            ToMove(Player::You) => "Your turn.".into(),
            ToMove(player) => format!("{} to move.", self.subject(*player)),
            Played(player, cell) => format!("{} played {cell}.", self.subject(*player)),
            Took(player, cell) => format!("{} took {}.", self.subject(*player), place_name(*cell)),
            ToMoveIn(player, centre) => {
                let turn = self.message(&ToMove(*player));
                format!("{}, in {}.", turn.trim_end_matches('.'), target_board(*centre))
            }
            Beat(opponent) => format!("Well played! You beat {}.", self.strength_name(*opponent)),
            HeldToDraw(opponent) => {
                format!("You held {} to a draw.", self.strength_name(*opponent))
            }
            ScoredAt(level) => {
                let level = self.choice_name(*level, None);
                format!("The level changed, so this game is scored at {level}.")
            }
            StepChange(change) => step_change(*change),
            AutoAbout(top) => format!(
                "Finds your level, in {top} steps: up when you do well, down when you lose."
            ),
            WellPlayed(seat) => {
                format!("Well played, {}!", self.seat_name(*seat, Sides::TwoPlayers))
            }
            Suggest(Suggestion::NextLevel { wins, next }) => {
                format!("{wins} wins running! Press d to try {}.", self.level_name(*next))
            }
            Suggest(Suggestion::AutoAfterWins(wins)) => {
                format!("{wins} wins running! For an even game, choose Auto in the menu.")
            }
            Suggest(Suggestion::AutoAfterLosses(losses)) => {
                format!("{losses} losses running. For an even game, choose Auto in the menu.")
            }
            Opens(seat) => format!("{} opens this game.", self.seat_name(*seat, Sides::TwoPlayers)),
            OldestMark(mark, cell) => format!("{mark}'s oldest mark is {cell}."),
            Fading(cell) => format!("{cell} vanishes next."),
            FadedMark(mark) => format!("The faded {mark} vanishes next."),
            LostLine(mark) => format!("No line for {mark}: the oldest mark left first."),
            WouldSend { cell, opponent, centre } => {
                format!("{cell} would send {opponent} to {}.", target_board(*centre))
            }
            PlayIn(centre) => {
                let (first, last) = Region::corners(*centre);
                format!("Play in the {} board, {first} to {last}.", board_name(*centre))
            }
            PlayAnywhere => "Play in any open board.".into(),
            Refused(cause) => self.input_error(cause),
            TakesNoMove => "No move can be made just now. Esc goes back to the board.".into(),
            Feedback(feedback) => self.feedback(feedback),
            Resume { rules, level, step, moves } => {
                let game = self.game_name(*rules);
                let opponent = self.opponent_name(*level, *step);
                let moves = pluralize(*moves as u64, "move");
                format!("Back to your game: {game}, {opponent}, {moves} in.")
            }
            AtMove { number, total } => format!("Review: move {number} of {total}"),
            Reviewing { done, total } => format!("Reviewing the game: {done} of {total} moves"),
            Thinking { seconds } => format!("Thinking deeper: {seconds} s"),
            Thought { seconds } => format!("Thought for {seconds} s."),
            TooSmall { columns, rows } => format!("Window too small: needs {columns}x{rows}."),

            Record { games, wins, draws, losses } => {
                format!("{}: {wins} won, {draws} drawn, {losses} lost", pluralize(*games, "game"))
            }
            UnbeatenRuns { current, best } => {
                format!("Unbeaten run: {current} now, {best} at best")
            }
            Standing { step, top, best: None } => format!("step {step} of {top}"),
            Standing { step, top, best: Some(best) } => {
                format!("step {step} of {top}, best {best}")
            }
            ShareWon(percent, rules) if rules.is_drawn() => format!("{percent}% unbeaten"),
            ShareWon(percent, _) => format!("{percent}% won"),
            OfLastGames(share, 1) => format!("{share} in 1 game"),
            OfLastGames(share, games) => format!("{share} in the last {games} games"),
            TwoPlayerGames(games) => format!("Two-player games: {games}"),

            MovePrompt(mark) => format!("Move for {mark}: "),
            HowToMove(Size::CLASSIC) => {
                "Type a cell: c2, or row and column 2 3, or a digit 1-9.".into()
            }
            HowToMove(_) => "Type a cell: c2, or row and column 2 3.".into(),
            NotAChoice(text) => format!("\"{text}\" is not one of the choices."),
            BadMove { number, cause, fits } => {
                let advice = fits.map(|game| {
                    format!(
                        " The list fits {game}: use --game {game}, or begin it with \"{game}:\"."
                    )
                });
                format!("move {number}: {}{}", self.input_error(cause), advice.unwrap_or_default())
            }
            GameIsOver => "the game is over, so there is no move to play".into(),
            NoSuchStep { rules, top } => format!("{rules} has steps 1 to {top}"),
            EngineGaveUp => "The engine found no answer. Enter asks it again.".into(),

            Store(warning, charset) => store_warning(warning, *charset),
            NotSaved(game) => format!("Not saved: {}", as_arguments(game)),
        }
    }

    fn feedback(&self, feedback: &Feedback) -> String {
        use Feedback::*;
        match feedback {
            Illegal(cell, cause) => self.input_error(&InputError::Illegal(*cell, *cause)),
            NotYourTurn => "Wait for the computer's move.".into(),
            HelpStopsAuto(help) => {
                let mut sentences = Vec::from_iter(help.as_deref().map(|help| self.feedback(help)));
                sentences.push(self.label(Label::HelpStopsAuto).into());
                sentences.join(self.sentence_gap())
            }
            GaveUp(change) => {
                let step = change.map(step_change).unwrap_or_default();
                format!("Auto counts the game you left as lost. {step}").trim_end().into()
            }
            NoAnswersInExam => "The exam has no hints.".into(),
            Imported(mark) => {
                format!("Opened, with {} to move. It counts as a helped game.", self.side(*mark))
            }
            ImportedFromFinished => {
                "The whole game is in Your games. This one counts as helped.".into()
            }
            NothingToUndo => "Nothing to undo.".into(),
            NothingToRedo => "Nothing to redo.".into(),
            StartOfLine => "The side line starts here. Esc goes back to the game.".into(),
            GameIsOver => "The game is over here. u takes the last move back.".into(),
            NoOwnFaults => "The coach found no mistake of yours.".into(),
            TookBack(cells) => format!("Took back {}.", cell_list(cells, "and")),
            Replayed(cells) => format!("Replayed {}.", cell_list(cells, "and")),
            LevelIs(LevelChoice::Auto) => "The level is now Auto. It follows your results.".into(),
            LevelIs(level) => format!("The level is now {}.", self.choice_name(*level, None)),
            NoLevelWithTwoPlayers => "A game of two players has no level.".into(),
        }
    }
}

fn store_warning(warning: &StoreWarning, charset: Charset) -> String {
    use StoreWarning::*;
    let path = |path| charset.escape_path(path);
    match warning {
        NoHome => "Nothing is being saved: no home folder. Set SANZIQI_HOME to name one.".into(),
        NotSaving { folder, cause } => {
            format!("Nothing is being saved in {}: {}", path(folder), charset.escape(cause))
        }
        SlowDisk => "The disk is not answering, so saved data may be out of date.".into(),
        SetAside(file) => format!("A saved file was unreadable and is set aside as {}", path(file)),
        CopiedAside(file) => format!(
            "Part of a saved file was damaged. The rest is kept. The original is {}",
            path(file)
        ),
        NewerFile(file) => {
            format!("A newer version of sanziqi wrote {}, so it is left untouched.", path(file))
        }
        DamagedLines { count, too_long, file } => {
            let lines = pluralize(*count, "damaged line");
            let limit = if *too_long { " A line must be under 1 MiB." } else { "" };
            format!("Skipped {lines} in {}.{limit} The other games count.", path(file))
        }
        NoLock { folder, cause } => {
            let cause = charset.escape(cause);
            format!("Cannot lock {}, so play in one window at a time: {cause}", path(folder))
        }
        UnknownSetting { key, file } => {
            format!("The \"{key}\" in {} is not known, so the default is used.", path(file))
        }
    }
}

fn step_change(change: StepChange) -> String {
    match change {
        StepChange::Up(step) => format!("Up to step {step}."),
        StepChange::NewBest(step) => format!("Your best yet at Auto! Up to step {step}."),
        StepChange::Down(step) => format!("Down to step {step}."),
        StepChange::Stays(step) => format!("Still at step {step}."),
        StepChange::StaysOnTop(step) => format!("Still at step {step}, the very top."),
        StepChange::Helped(step) => format!("You had help, so still at step {step}."),
        StepChange::MixedLevels(step) => format!("The level changed, so still at step {step}."),
    }
}

/// The small board with this centre, or a free choice of board if there is none.
fn target_board(centre: Option<Cell>) -> String {
    match centre {
        Some(centre) => format!("the {} board", board_name(centre)),
        None => "any open board".into(),
    }
}
