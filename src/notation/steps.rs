//! The steps of a game in a list of tokens. What stands around them is checked and left out.

use super::{kind::Kind, refusal::Refusal, tokens::Token};
use crate::{
    engine::{Mark, Rules},
    text::{Charset, InputError},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step<'a> {
    Move(&'a str),
    Number(usize),
    /// The moves from here to the next side or number are this side's.
    Side(Mark),
    /// A turn that a game site records for choosing colours, as in `2. j10 white 3. -- k9` or
    /// `2. j10 swap 3. black k9`. The stones alternate all the same.
    ColourChoice,
}

/// Any digits that are left in `tokens` are taken for the numbers of moves.
pub(super) fn steps<'a>(
    tokens: &[Token<'a>],
    rules: Rules,
    charset: Charset,
) -> Result<Vec<Step<'a>>, Refusal> {
    let is_side = |token: &Token| matches!(token.kind, Kind::Side(_));
    let is_number = |step: &Step| matches!(step, Step::Number(_));
    let before_first_move = tokens.split(Token::is_move).next().unwrap_or_default();
    let is_numbered = before_first_move.iter().any(Token::is_number);
    // In a list that names the side of its first move, no name is a choice of colour.
    let may_choose_colours = !before_first_move.iter().any(is_side);
    // Brackets may enclose the whole list, or each move. Around only some, they hold a side line.
    let main_depth = tokens.iter().filter(|token| token.is_move()).map(|token| token.depth).min();

    let mut steps = Vec::new();
    let mut ply = 0;
    let mut is_choosing = false;
    let mut has_ended = false;
    for (index, token) in tokens.iter().enumerate() {
        let text = || charset.excerpt(token.text);
        let refuse = |cause| Err(Refusal::at(ply, cause));
        let next = tokens.get(index + 1);
        let is_before_move = next.is_some_and(Token::is_move);
        match token.kind {
            Kind::Unreadable => return refuse(InputError::NotACell(text())),
            Kind::Pair => return refuse(InputError::AmbiguousPair(text())),
            Kind::Ellipsis => return refuse(InputError::Ellipsis),
            // Only among numbers do dots mark the second move of a pair.
            Kind::ReplyNumber if ply > 0 && !steps.iter().rev().any(is_number) => {
                return refuse(InputError::Ellipsis);
            }
            Kind::Result => has_ended = true,
            // A name after the moves ends the game, or begins another.
            Kind::Game(_) => has_ended |= ply > 0,
            Kind::Mention(game) if game == rules || ply > 0 => {}
            Kind::Columns(columns) if columns == rules.size().columns => {}
            Kind::Mention(_) | Kind::Columns(_) | Kind::UnreadTag => {
                return Err(Refusal::of_list(InputError::UnreadTag(text())));
            }
            _ if has_ended => return refuse(InputError::AfterResult),

            Kind::Cell if Some(token.depth) != main_depth => {
                return refuse(InputError::SideLine(text()));
            }
            Kind::Cell => {
                steps.push(Step::Move(token.text));
                ply += 1;
                is_choosing = false;
            }

            Kind::Swap => {
                steps.push(Step::ColourChoice);
                is_choosing = true;
            }
            Kind::Side(_)
                if is_numbered && may_choose_colours && (is_choosing || !is_before_move) =>
            {
                steps.push(Step::ColourChoice);
                is_choosing = true;
            }
            Kind::Side(_) if is_choosing => {}
            Kind::Side(mark) if is_before_move || next.is_some_and(Token::is_number) => {
                steps.push(Step::Side(mark));
            }
            // The fault is in the side's move, which is refused next.
            Kind::Side(_) if next.is_some_and(Token::is_faulty) => {}
            Kind::Side(_) => return Err(Refusal::of_list(InputError::SideWithoutMove(text()))),
            Kind::Pass if is_choosing => steps.push(Step::ColourChoice),
            // A real pass would change the colour of every later stone.
            Kind::Pass if is_numbered => return refuse(InputError::Pass),
            Kind::Pass => {}

            Kind::Digits | Kind::BracketedDigits
                if !is_numbered || !next.is_some_and(|next| next.is_move() || is_side(next)) =>
            {
                return refuse(InputError::NoColumn(text()));
            }
            Kind::Digits | Kind::BracketedDigits | Kind::MoveNumber | Kind::ReplyNumber => {
                steps.push(Step::Number(token.digits().parse().unwrap_or(usize::MAX)));
                if token.kind == Kind::ReplyNumber {
                    steps.push(Step::Side(Mark::O));
                }
            }
        }
    }
    Ok(steps)
}
