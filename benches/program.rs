//! The real binary on a pseudo-terminal, beside the barest possible ratatui app. Linux only.
#![cfg(test)]

#[cfg(target_os = "linux")]
#[path = "../tests/common/mod.rs"]
mod common;

fn main() {
    #[cfg(target_os = "linux")]
    linux::main();
}

#[cfg(target_os = "linux")]
mod linux {
    use std::{
        env, fs, thread,
        time::{Duration, Instant},
    };

    use portable_pty::CommandBuilder;
    use ratatui::widgets::{Block, Paragraph};
    use sanziqi::engine::{Level, Limit, Position, Random};

    use crate::common::{
        Home,
        pty::{Pty, eventually},
    };

    /// Ten games a day for 27 years.
    const MANY_GAMES: usize = 100_000;

    pub fn main() {
        if env::args().any(|argument| argument == "--peer") {
            return peer();
        }
        let fresh = Home::new();
        let long_history = with_history(&["classic"], 10 * MANY_GAMES);
        println!(
            "medians: start to first frame, and over the peer's; key to frame; memory; idle CPU"
        );
        measure("bare ratatui", open_peer);
        measure("menu", || fresh.open("", &[]));
        measure("classic", || fresh.open("--first you", &[]));
        measure("1,000,000 games", || long_history.open("--first you", &[]));
        measure("gomoku", || fresh.open("--first you --game gomoku", &[]));
        full_board();
        while_thinking(&fresh);
        hint(&fresh);
        let all = ["classic", "vanishing", "misere", "ultimate", "4x4", "5x5", "gomoku"];
        for count in [MANY_GAMES, 10 * MANY_GAMES] {
            statistics("all 7 games", &all, count);
            for game in ["classic", "ultimate", "gomoku"] {
                statistics(game, &[game], count);
            }
        }
        recording(&long_history);
        for length in [5_000, 20_000, 40_000] {
            long_review(length);
        }
    }

    /// The bare ratatui app to compare with: it counts key presses in a box.
    fn peer() {
        let mut terminal = ratatui::init();
        for count in 0.. {
            let text = Paragraph::new(format!("{count} quit")).block(Block::bordered());
            terminal.draw(|frame| frame.render_widget(text, frame.area())).unwrap();
            crossterm::event::read().unwrap();
        }
    }

    fn open_peer() -> Pty {
        let mut command = CommandBuilder::new(env::current_exe().unwrap());
        command.arg("--peer");
        Pty::spawn(command)
    }

    fn median(times: impl Iterator<Item = Duration>) -> Duration {
        let mut times: Vec<Duration> = times.collect();
        times.sort();
        times[times.len() / 2]
    }

    fn time(work: impl FnOnce()) -> Duration {
        let start = Instant::now();
        work();
        start.elapsed()
    }

    /// The time from sending `keys` to the end of the next frame.
    fn frame_time(terminal: &mut Pty, keys: &str) -> Duration {
        let before = terminal.byte_count();
        time(|| {
            terminal.send(keys);
            assert!(eventually(|| terminal.byte_count() > before && terminal.is_between_frames()));
        })
    }

    /// The median time from key to frame, for keys that move the cursor down and up.
    fn median_frame_time(terminal: &mut Pty) -> Duration {
        let keys = ["j", "k"].iter().cycle().take(201);
        median(keys.map(|key| frame_time(terminal, key)))
    }

    /// A field of `/proc/<pid>/status`: `VmRSS:` is the resident memory, and `VmHWM:` its peak.
    fn status_field(terminal: &Pty, name: &str) -> String {
        let status = fs::read_to_string(format!("/proc/{}/status", terminal.pid())).unwrap();
        status.lines().find_map(|line| line.strip_prefix(name)).unwrap().trim().into()
    }

    /// The CPU time of the program's main thread so far.
    fn cpu_time(terminal: &Pty) -> Duration {
        let schedstat = fs::read_to_string(format!("/proc/{}/schedstat", terminal.pid())).unwrap();
        let (nanoseconds, _) = schedstat.split_once(' ').unwrap();
        Duration::from_nanos(nanoseconds.parse().unwrap())
    }

    fn time_to_first_frame(open: impl Fn() -> Pty) -> Duration {
        let start = Instant::now();
        let mut terminal = open();
        terminal.expect("quit");
        start.elapsed()
    }

    fn measure(name: &str, open: impl Fn() -> Pty) {
        // The two take turns, so that a busy moment slows both alike.
        let starts = (0..61).map(|_| (time_to_first_frame(&open), time_to_first_frame(open_peer)));
        let (ours, peers): (Vec<_>, Vec<_>) = starts.unzip();
        let start_up = median(ours.into_iter());
        let ratio = start_up.div_duration_f64(median(peers.into_iter()));

        let mut terminal = open();
        terminal.expect("quit");
        let key = median_frame_time(&mut terminal);

        let before = cpu_time(&terminal);
        thread::sleep(Duration::from_secs(2));
        let idle = cpu_time(&terminal) - before;
        let resident = status_field(&terminal, "VmRSS:");
        println!(
            "{name:>15} {start_up:8.2?} {ratio:5.2} {key:9.2?} {resident:>9} {idle:9.2?} in 2 s"
        );
    }

    /// Moves that fill all but one row of a 19×19 board, in a pattern with no five in a row.
    fn moves_without_a_line() -> String {
        let mut black = Vec::new();
        let mut white = Vec::new();
        for row in 1..=18 {
            for (column, letter) in ('a'..='s').enumerate() {
                let side = if (column + 2 * row) % 4 < 2 { &mut black } else { &mut white };
                side.push(format!("{letter}{row}\n"));
            }
        }
        black.into_iter().zip(white).map(|(black, white)| black + &white).collect()
    }

    fn full_board() {
        let home = Home::new();
        let game = home.run("--plain --two-players --game 19x19x5", moves_without_a_line());
        assert!(!game.out.contains("wins\n"));
        for (columns, rows) in [(80, 24), (200, 60)] {
            let mut terminal = home.open("", &[("TERM", "xterm-256color")]);
            terminal.select("Continue").resize(columns, rows).send("\r").expect("to move");
            let key = median_frame_time(&mut terminal);
            println!("key to frame with a full board of stones at {columns}x{rows}: {key:.2?}");
        }
    }

    fn while_thinking(home: &Home) {
        let mut terminal = home.open("--first you --game gomoku --level expert", &[]);
        terminal.expect("Your turn");
        let mut slowest = Duration::ZERO;
        for _ in 0..20 {
            terminal.send("\r").expect("thinking");
            thread::sleep(Duration::from_millis(130));
            // Left, right, and an undo that clears the board for the next round.
            for key in ["h", "l", "u"] {
                slowest = slowest.max(frame_time(&mut terminal, key));
            }
        }
        println!("slowest of 60 keys while Expert thinks at gomoku: {slowest:.2?}");
    }

    fn hint(home: &Home) {
        let time = median((0..21).map(|_| {
            let mut terminal = home.open("--first you", &[]);
            terminal.expect("quit");
            let start = Instant::now();
            terminal.send("t").expect("follows the rule");
            start.elapsed()
        }));
        println!("first hint of a run on the classic board: {time:.2?}");
    }

    /// The `game` and `moves` fields of a game of Medium against itself.
    fn sample_game(game: &str, random: &mut Random) -> String {
        let mut position = Position::new(game.parse().unwrap());
        while let Some(cell) = Level::Medium.choose(&position, &Limit::nodes(0), random) {
            position.play(cell).unwrap();
        }
        let moves: Vec<String> = position.moves().iter().map(ToString::to_string).collect();
        format!(r#""game":"{game}","moves":"{}""#, moves.join(" "))
    }

    /// A data folder with `count` finished games, of each of `games` in turn.
    fn with_history(games: &[&str], count: usize) -> Home {
        let mut random = Random::from_seed(1);
        let samples: Vec<String> =
            games.iter().cycle().take(700).map(|game| sample_game(game, &mut random)).collect();
        let rest = r#""date":"2026-12-25T09:00:00Z","human":"x","level":"medium","helped":false"#;
        let mut history = String::new();
        for (id, game) in samples.iter().cycle().take(count).enumerate() {
            history += &format!("{{\"version\":1,\"id\":\"{id:016x}\",{game},{rest}}}\n");
        }
        let home = Home::new();
        fs::write(home.path().join("games.jsonl"), history).unwrap();
        home
    }

    fn statistics(name: &str, games: &[&str], count: usize) {
        let home = &with_history(games, count);
        let run_stats = || assert_eq!(home.run("stats --json", "").json()["games"], count);
        let parse_only = || {
            let text = fs::read_to_string(home.path().join("games.jsonl")).unwrap();
            let parsed = text.lines().filter(|line| line.parse::<serde_json::Value>().is_ok());
            assert_eq!(parsed.count(), count);
        };
        let ours = median((0..3).map(|_| time(run_stats)));
        let parsing = median((0..3).map(|_| time(parse_only)));

        let mut terminal = home.open("--plain", &[]);
        let open_statistics = "5\n";
        terminal.send(open_statistics).expect("Your choice");
        assert!(eventually(|| terminal.count(b"Recent") > 0));
        let peak = status_field(&terminal, "VmHWM:");
        println!(
            "stats on {count} games, {name}: {ours:.2?}, {peak}; serde_json merely parsing them: {parsing:.2?}"
        );
        your_games(home);
    }

    fn your_games(home: &Home) {
        let mut terminal = home.open("", &[]);
        terminal.select("Your games");
        let opening = time(|| _ = terminal.send("\r").expect("Opponent"));
        let end = "\x1b[F";
        let keys = [end].into_iter().chain(["k"; 200]);
        let slowest = keys.map(|key| frame_time(&mut terminal, key)).max().unwrap();
        terminal.send("\r").expect("Review").expect("istake");
        terminal.send("\x1b").expect("Opponent").send("\x1b").expect("Two players");
        terminal.send("\r").expect("Opponent");
        let peak = status_field(&terminal, "VmHWM:");
        println!(
            "  Your games: {opening:.2?}; slowest of 201 keys {slowest:.2?}; {peak} after a review and reopening"
        );
    }

    fn recording(long_history: &Home) {
        let two_player_game = "2\n1\n4\n2\n5\n3\n";
        let time_games = |home: &Home| {
            time(|| assert_eq!(home.run("--plain", two_player_game.repeat(1_500)).err, ""))
        };
        let fresh = time_games(&Home::new());
        let long = time_games(long_history);
        println!("1,500 piped games: {fresh:.0?} with no history, {long:.0?} after 1,000,000");
    }

    fn long_review(length: usize) {
        let mut game = Position::new("vanishing".parse().unwrap());
        let mut random = Random::from_seed(1);
        let mut endings = 0;
        while game.moves().len() < length || game.outcome().is_none() {
            // An ending that comes too soon is taken back, and far enough to get out of a dead end.
            if game.outcome().is_some() {
                endings += 1;
                let undos = if endings % 20 == 0 { 5 } else { 1 };
                for _ in 0..undos {
                    game.undo();
                }
            }
            let cell = Level::Easy.choose(&game, &Limit::nodes(0), &mut random).unwrap();
            game.play(cell).unwrap();
        }
        let moves: String = game.moves().iter().map(|cell| format!(" {cell}")).collect();
        let arguments = format!("analyze --game vanishing{moves}");
        let elapsed = time(|| assert_eq!(Home::new().run(&arguments, "").code, 0));
        println!("review of {} moves of vanishing: {elapsed:.2?}", game.moves().len());
    }
}
