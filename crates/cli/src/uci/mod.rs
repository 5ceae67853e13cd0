//! `janggi-cli uci`: the engine for other boards and match runners, in Fairy-Stockfish's dialect.

mod commands;

use std::io::{self, BufRead, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use commands::GoLimits;
use janggi_engine::score::moves_to_win;
use janggi_engine::{Engine, Line};
use janggi_records::VARIANTS;
use janggi_rules::{Game, Move, Position, RuleSet, perft_by_move};

const DEFAULT_HASH_MB: usize = 16;
const LARGEST_HASH_MB: usize = 4096;
/// As in Fairy-Stockfish. No position has so many moves.
const MOST_LINES: usize = 500;
const MOST_THREADS: usize = 256;
const LONGEST_LINE: u64 = 1 << 20;

/// A search on its own thread, which hands the engine back.
struct Running {
    thread: JoinHandle<Engine>,
    stop: Arc<AtomicBool>,
    endless: bool,
}

struct UciSession {
    rules: RuleSet,
    hash_mb: usize,
    threads: usize,
    /// How many of the best lines are reported.
    lines: usize,
    /// The start and the moves, or nothing after a `position` that was refused.
    played: Option<(Position, Vec<Move>)>,
    engine: Option<Engine>,
    running: Option<Running>,
}

fn say(text: impl AsRef<str>) {
    // A board that has gone away also closes our input, which ends the program.
    let _ = writeln!(io::stdout(), "{}", text.as_ref());
}

pub fn serve(mut input: impl BufRead) -> io::Result<()> {
    let mut session = UciSession {
        rules: RuleSet::Federation,
        hash_mb: DEFAULT_HASH_MB,
        threads: 1,
        lines: 1,
        played: Some(Default::default()),
        engine: None,
        running: None,
    };
    session.prepare();
    let mut line = Vec::new();
    while input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
        let text = String::from_utf8_lossy(&line);
        let words: Vec<&str> = text.trim_start_matches('\u{feff}').split_whitespace().collect();
        if words.first() == Some(&"quit") {
            session.finish(true);
            return Ok(());
        }
        if let Err(problem) = session.execute(&words) {
            say(format!("info string {problem}"));
        }
        line.clear();
    }
    session.finish(false);
    Ok(())
}

impl UciSession {
    fn execute(&mut self, words: &[&str]) -> Result<(), String> {
        match words {
            [] | ["debug", ..] => {}
            ["uci", ..] => introduce(),
            ["isready", ..] => say("readyok"),
            ["stop" | "ponderhit", ..] => self.finish(true),
            ["ucinewgame", ..] => self.prepare(),
            ["setoption", "name", rest @ ..] => self.set_option(rest)?,
            ["position", rest @ ..] => {
                self.played = None;
                self.played = Some(commands::position(rest)?);
            }
            ["go", "perft", depth] => self.perft(depth)?,
            ["go", rest @ ..] => self.go(rest),
            [unknown, ..] => return Err(format!("unknown command: {unknown}")),
        }
        Ok(())
    }

    /// Makes a fresh engine, and builds its tables now so that no search pays for them.
    fn prepare(&mut self) {
        self.finish(false);
        let brief = janggi_engine::SearchOptions { depth: 3, ..Default::default() };
        Engine::new(0).best(&Game::new(self.rules, Position::default()), &brief);
        self.engine = Some(Engine::new(self.hash_mb << 20));
    }

    fn set_option(&mut self, words: &[&str]) -> Result<(), String> {
        let name = words.first().map(|name| name.to_lowercase()).unwrap_or_default();
        match (name.as_str(), words) {
            ("uci_variant", [_, "value", variant]) => {
                let known = VARIANTS.iter().find(|(name, _)| name == variant);
                self.rules = known.ok_or(format!("unknown variant: {variant}"))?.1;
            }
            ("hash", [_, "value", size]) => {
                let size: usize = size.parse().map_err(|_| "Hash takes a number of megabytes")?;
                self.hash_mb = size.clamp(1, LARGEST_HASH_MB);
                self.prepare();
            }
            ("multipv", [_, "value", count]) => {
                let count: usize = count.parse().map_err(|_| "MultiPV takes a number of lines")?;
                self.lines = count.clamp(1, MOST_LINES);
            }
            ("threads", [_, "value", count]) => {
                let count: usize =
                    count.parse().map_err(|_| "Threads takes a number of threads")?;
                self.threads = count.clamp(1, MOST_THREADS);
            }
            _ => return Err(format!("no such option: {}", words.join(" "))),
        }
        Ok(())
    }

    fn game(&self) -> Option<Game> {
        let (start, moves) = self.played.as_ref()?;
        Some(Game::followed(self.rules, *start, moves))
    }

    fn perft(&mut self, depth: &str) -> Result<(), String> {
        self.finish(false);
        let depth = depth.parse().ok().filter(|&depth| depth <= 20);
        let depth = depth.ok_or("perft takes a depth up to 20")?;
        let game = self.game().ok_or("there is no position")?;
        let mut total = u64::from(depth == 0);
        for (mv, count) in perft_by_move(game.position(), depth) {
            say(format!("{mv}: {count}"));
            total += count;
        }
        say(format!("\nNodes searched: {total}\n"));
        Ok(())
    }

    fn go(&mut self, words: &[&str]) {
        self.finish(false);
        let began = Instant::now();
        let Some(game) = self.game() else { return say("bestmove (none)") };
        let go = GoLimits::parse(words, game.position().turn());
        let mut engine = self.engine.take().unwrap_or_else(|| Engine::new(self.hash_mb << 20));
        engine.set_threads(self.threads);
        let (stop, endless) = (Arc::new(AtomicBool::new(false)), go.endless);
        let (stopped, count) = (stop.clone(), self.lines);
        let thread = thread::spawn(move || {
            let time_is_up = || stopped.load(Relaxed) || began.elapsed() >= go.longest;
            let lines = engine.think_lines(&game, &go.options, count, &time_is_up, &mut |lines| {
                report(lines, began);
                began.elapsed() < go.enough
            });
            report(&lines, began);
            while go.endless && !stopped.load(Relaxed) {
                thread::park();
            }
            let best = lines.first().map_or("(none)".into(), |line| line.moves[0].to_string());
            say(format!("bestmove {best}"));
            engine
        });
        self.running = Some(Running { thread, stop, endless });
    }

    /// Waits for the search, first stopping it if told to or if it would never end.
    fn finish(&mut self, at_once: bool) {
        if let Some(running) = self.running.take() {
            running.stop.store(at_once || running.endless, Relaxed);
            running.thread.thread().unpark();
            self.engine = running.thread.join().ok();
        }
    }
}

fn introduce() {
    let variants: String = VARIANTS.iter().map(|(name, _)| format!(" var {name}")).collect();
    say(format!(
        "id name Janggi {}\nid author The Janggi developers\n\
         option name Hash type spin default {DEFAULT_HASH_MB} min 1 max {LARGEST_HASH_MB}\n\
         option name Threads type spin default 1 min 1 max {MOST_THREADS}\n\
         option name MultiPV type spin default 1 min 1 max {MOST_LINES}\n\
         option name UCI_Variant type combo default janggi{variants}\nuciok",
        env!("CARGO_PKG_VERSION")
    ));
}

fn report(lines: &[Line], began: Instant) {
    (1..).zip(lines).for_each(|(place, line)| report_line(place, line, began));
}

fn report_line(place: usize, Line { moves, score, depth, nodes }: &Line, began: Instant) {
    let score = moves_to_win(*score).map_or(format!("cp {score}"), |moves| format!("mate {moves}"));
    let time = began.elapsed();
    let speed = (*nodes as f64 / time.as_secs_f64().max(1e-6)) as u64;
    let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
    say(format!(
        "info depth {depth} multipv {place} score {score} nodes {nodes} nps {speed} time {} pv {}",
        time.as_millis(),
        moves.join(" ")
    ));
}
