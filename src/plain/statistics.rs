//! The statistics as lines of text.

use crate::{
    store::Statistics,
    text::{
        self, Label, Words, pad,
        statistics::{self, RESULTS},
    },
};

const BARS: [&str; 3] = ["#", "=", "x"];
const BAR_WIDTH: usize = 25;

pub fn report(statistics: &Statistics, words: Words) -> String {
    if statistics.recent.is_empty() {
        return [
            vec![words.label(Label::NoGamesYet).into()],
            statistics::achievements(statistics, words),
        ]
        .concat()
        .join("\n");
    }
    let columns = |cells: [String; 3]| {
        cells.map(|it| " ".repeat(8_usize.saturating_sub(text::width(&it)).max(1)) + &it).concat()
    };
    let mut lines = statistics::totals(statistics, words);
    if !statistics.groups.is_empty() {
        let legend = [0, 1, 2].map(|i| format!("{} {}", BARS[i], words.label(RESULTS[i])));
        lines.push(pad("", 27 + BAR_WIDTH) + &columns(legend));
    }
    for (&group, tally) in &statistics.groups {
        let (game, level) = (words.game_name(group.rules), statistics::level(group, words));
        let bar: String =
            BARS.iter().zip(tally.shares(BAR_WIDTH)).map(|(it, share)| it.repeat(share)).collect();
        let counts = columns(tally.counts().map(|count| count.to_string()));
        lines.push(format!("{} {}{bar}{counts}", pad(&game, 10), pad(&level, 16)));
    }
    lines.extend(statistics::achievements(statistics, words));
    lines.extend([String::new(), words.label(Label::RecentGames).into()]);
    for game in &statistics.recent {
        let date = statistics.zone.to_datetime(game.date).strftime("%Y-%m-%d %H:%M");
        let [name, opponent, result, helped] = statistics::summary(game, words);
        let line =
            format!("{date}  {}{}{}{helped}", pad(&name, 11), pad(&opponent, 13), pad(&result, 14));
        lines.push(line.trim_end().into());
    }
    lines.join("\n")
}
