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

    const MANY_GAMES: usize = 1_000_000;

    pub fn main() {
        if env::args().any(|argument| argument == "--peer") {
            return peer();
        }
        let (fresh, seasoned) = (Home::new(), with_history(&["classic"]));
        println!("medians: start to first frame, key to frame; then resident memory and idle CPU");
        measure("bare ratatui", || {
            let mut command = CommandBuilder::new(env::current_exe().unwrap());
            command.arg("--peer");
            Pty::spawn(command)
        });
        measure("menu", || fresh.open("", &[]));
        measure("classic", || fresh.open("--first you", &[]));
        measure("1,000,000 games", || seasoned.open("--first you", &[]));
        measure("gomoku", || fresh.open("--first you --game gomoku", &[]));
        full_board();
        while_thinking(&fresh);
        hint(&fresh);
        statistics("classic", &seasoned);
        let all = ["classic", "vanishing", "misere", "ultimate", "4x4", "5x5", "gomoku"];
        statistics("all 7 games", &with_history(&all));
        for longest in ["ultimate", "gomoku"] {
            statistics(longest, &with_history(&[longest]));
        }
        recording(&seasoned);
        long_review();
    }

    /// Counts key presses in a box.
    fn peer() {
        let mut terminal = ratatui::init();
        for count in 0.. {
            let text = Paragraph::new(format!("{count} quit")).block(Block::bordered());
            terminal.draw(|frame| frame.render_widget(text, frame.area())).unwrap();
            crossterm::event::read().unwrap();
        }
    }

    fn median(times: impl Iterator<Item = Duration>) -> Duration {
        let mut times: Vec<Duration> = times.collect();
        times.sort();
        times[times.len() / 2]
    }

    /// From `keys` to the end of the next frame, which is where the cursor is hidden again.
    fn frame_time(terminal: &mut Pty, keys: &str) -> Duration {
        let (before, start) = (terminal.byte_count(), Instant::now());
        terminal.send(keys);
        assert!(eventually(|| terminal.byte_count() > before && terminal.ends_with(b"\x1b[?25l")));
        start.elapsed()
    }

    fn measure(name: &str, open: impl Fn() -> Pty) {
        let start_up = median((0..41).map(|_| {
            let start = Instant::now();
            let mut terminal = open();
            terminal.expect("quit");
            start.elapsed()
        }));
        let mut terminal = open();
        terminal.expect("quit");
        let key =
            median(["j", "k"].iter().cycle().take(201).map(|key| frame_time(&mut terminal, key)));

        let read =
            |file: &str| fs::read_to_string(format!("/proc/{}/{file}", terminal.pid())).unwrap();
        let on_cpu =
            || Duration::from_nanos(read("schedstat").split(' ').next().unwrap().parse().unwrap());
        let before = on_cpu();
        thread::sleep(Duration::from_secs(2));
        let idle = on_cpu() - before;
        let status = read("status");
        let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap().trim();
        println!("{name:>15} {start_up:8.2?} {key:9.2?} {resident:>9} {idle:9.2?} in 2 s");
    }

    /// All but one row of a 19×19 board, in a pattern that has no five in a row.
    fn full_board() {
        let cells = (1..=18).flat_map(|row| (0..19_u8).map(move |column| (column, row)));
        let (black, white): (Vec<_>, Vec<_>) =
            cells.partition(|(column, row)| (column + 2 * row) % 4 < 2);
        let moves = black.into_iter().zip(white).flat_map(<[_; 2]>::from);
        let moves: String =
            moves.map(|(column, row)| format!("{}{row}\n", char::from(b'a' + column))).collect();
        let home = Home::new();
        assert!(!home.run("--plain --two-players --game 19x19x5", moves).out.contains("wins\n"));
        for (columns, rows) in [(80, 24), (200, 60)] {
            let mut terminal = home.open("", &[("TERM", "xterm-256color")]);
            terminal.expect("Continue").resize(columns, rows).send("\r").expect("to move");
            let key = median(
                ["j", "k"].iter().cycle().take(201).map(|key| frame_time(&mut terminal, key)),
            );
            println!("key to frame with a full board of stones at {columns}x{rows}: {key:.2?}");
        }
    }

    fn while_thinking(home: &Home) {
        let mut terminal = home.open("--first you --game gomoku --level expert", &[]);
        terminal.expect("Your turn");
        let times = (0..20).flat_map(|_| {
            terminal.send("\r").expect("thinking");
            thread::sleep(Duration::from_millis(130));
            ["h", "l", "u"].map(|key| frame_time(&mut terminal, key))
        });
        println!("slowest of 60 keys while Expert thinks at gomoku: {:.2?}", times.max().unwrap());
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

    /// A history in which `games` take turns, played by Medium against itself.
    fn with_history(games: &[&str]) -> Home {
        let random = &mut Random::from_seed(1);
        let samples: Vec<String> = (games.iter().cycle().take(700))
            .map(|game| {
                let mut position = Position::new(game.parse().unwrap());
                while let Some(cell) = Level::Medium.choose(&position, &Limit::nodes(0), random) {
                    position.play(cell).unwrap();
                }
                let moves: Vec<String> = position.moves().iter().map(ToString::to_string).collect();
                format!(r#""game":"{game}","moves":"{}""#, moves.join(" "))
            })
            .collect();
        let line = |(id, game)| {
            let rest =
                r#""date":"2026-12-25T09:00:00Z","human":"x","level":"medium","helped":false"#;
            format!("{{\"version\":1,\"id\":\"{id:016x}\",{game},{rest}}}\n")
        };
        let (home, lines) = (Home::new(), (0..MANY_GAMES).zip(samples.iter().cycle()));
        fs::write(home.path().join("games.jsonl"), lines.map(line).collect::<String>()).unwrap();
        home
    }

    fn statistics(name: &str, home: &Home) {
        let time = |count: &dyn Fn() -> usize| {
            median((0..3).map(|_| {
                let start = Instant::now();
                assert_eq!(count(), MANY_GAMES);
                start.elapsed()
            }))
        };
        let ours =
            time(&|| home.run("stats --json", "").json()["games"].as_u64().unwrap() as usize);
        let parsing = time(&|| {
            let text = fs::read_to_string(home.path().join("games.jsonl")).unwrap();
            text.lines()
                .filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok())
                .count()
        });
        let mut terminal = home.open("--plain", &[]);
        terminal.send("5\n").expect("Your choice");
        assert!(eventually(|| terminal.bytes().windows(6).any(|word| word == b"Recent")));
        let status = fs::read_to_string(format!("/proc/{}/status", terminal.pid())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap().trim();
        println!(
            "stats on 1,000,000 games, {name}: {ours:.2?}, {peak}; serde_json merely parsing them: {parsing:.2?}"
        );
    }

    fn recording(seasoned: &Home) {
        let [fresh, long] = [&Home::new(), seasoned].map(|home| {
            let start = Instant::now();
            assert_eq!(home.run("--plain", "2\n1\n4\n2\n5\n3\n".repeat(1_500)).err, "");
            start.elapsed()
        });
        println!("1,500 piped games: {fresh:.0?} with no history, {long:.0?} after 1,000,000");
    }

    fn long_review() {
        let (mut game, random) =
            (Position::new("vanishing".parse().unwrap()), &mut Random::from_seed(1));
        while game.moves().len() < 6_000 || game.outcome().is_none() {
            if game.outcome().is_some() {
                game.undo();
                game.undo();
            }
            game.play(Level::Easy.choose(&game, &Limit::nodes(0), random).unwrap()).unwrap();
        }
        let moves: String = game.moves().iter().map(|cell| format!(" {cell}")).collect();
        let start = Instant::now();
        assert_eq!(Home::new().run(&format!("analyze --game vanishing{moves}"), "").code, 0);
        println!("review of {} moves of vanishing: {:.2?}", game.moves().len(), start.elapsed());
    }
}
