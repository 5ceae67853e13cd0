//! UCI, in Fairy-Stockfish's dialect.

mod arguments;
mod diagram;

use std::cell::Cell;
use std::time::{Duration, Instant};

use super::board::{Board, rules_named};
use super::inbox::{Inbox, Urgency};
use super::limits::count;
use super::searcher::{DEFAULT_HASH_MB, LARGEST_HASH_MB, MOST_THREADS, Searcher};
use super::{NAME, bench, say};
use diagram::diagram;
use janggi_engine::Line;
use janggi_engine::score::moves_to_win;
use janggi_records::VARIANTS;
use janggi_rules::{Game, Move, RuleSet, perft_by_move};

/// As in Fairy-Stockfish. No position has so many moves.
const MOST_LINES: usize = 500;
/// Scripts send `isready` or `quit` right after `go perft`, and expect a short one's count first.
const PERFT_GRACE: Duration = Duration::from_millis(500);

struct Session<'a> {
    inbox: &'a Inbox,
    searcher: Searcher,
    rules: RuleSet,
    /// How many of the best lines are reported.
    lines: usize,
    /// There is none after a `position` that was refused.
    board: Option<Board>,
    /// Those of its FEN.
    counters: [u64; 2],
}

pub fn serve(inbox: &Inbox, searcher: Searcher) {
    let (rules, board) = (RuleSet::default(), Some(Board::default()));
    let mut session = Session { inbox, searcher, rules, lines: 1, board, counters: [0, 1] };
    while let Some(line) = inbox.next() {
        match Vec::from_iter(line.split(' '))[..] {
            ["quit", ..] => break,
            ref words => session.execute(words).unwrap_or_else(complain),
        }
    }
}

fn complain(problem: String) {
    say(format!("info string {problem}"));
}

/// Of a command that comes during a search.
fn urgency(line: &str) -> Urgency {
    match line.split(' ').next().unwrap_or_default() {
        "isready" => {
            say("readyok");
            Urgency::Done
        }
        "stop" | "ponderhit" => Urgency::Stop,
        "quit" => Urgency::Cancel,
        "go" | "bench" | "ucinewgame" => Urgency::Next,
        _ => Urgency::Later,
    }
}

impl Session<'_> {
    fn execute(&mut self, words: &[&str]) -> Result<(), String> {
        match words {
            [] | ["debug" | "stop" | "ponderhit", ..] => {}
            ["uci", ..] => introduce(),
            ["isready", ..] => say("readyok"),
            ["ucinewgame", ..] => self.searcher.clear(),
            ["setoption", "name", rest @ ..] => self.set_option(rest)?,
            ["position", rest @ ..] => {
                self.board = None;
                let (board, counters) = arguments::position(rest)?;
                (self.board, self.counters) = (Some(board), counters);
            }
            ["go", "perft", rest @ ..] => self.perft(rest)?,
            ["go", rest @ ..] => self.go(rest),
            ["d"] => say(diagram(&self.game()?, self.counters)),
            ["bench"] => say(bench::run()?),
            _ => return Err(format!("unknown command: {:.80}", words.join(" "))),
        }
        Ok(())
    }

    fn set_option(&mut self, words: &[&str]) -> Result<(), String> {
        let name = words.first().map(|name| name.to_lowercase()).unwrap_or_default();
        match (name.as_str(), words) {
            ("uci_variant", [_, "value", variant]) => self.rules = rules_named(variant)?,
            ("hash", [_, "value", size]) => {
                self.searcher.set_hash(count(size).ok_or("Hash takes a number of megabytes")?)?;
            }
            ("multipv", [_, "value", lines]) => {
                self.lines =
                    count(lines).ok_or("MultiPV takes a number of lines")?.clamp(1, MOST_LINES);
            }
            ("threads", [_, "value", threads]) => {
                self.searcher
                    .set_threads(count(threads).ok_or("Threads takes a number of threads")?)?;
            }
            _ => return Err(format!("no such option: {:.80}", words.join(" "))),
        }
        Ok(())
    }

    fn game(&self) -> Result<Game, String> {
        Ok(self.board.as_ref().ok_or("there is no position")?.game_there(self.rules))
    }

    fn perft(&mut self, words: &[&str]) -> Result<(), String> {
        let depth = words.join(" ").parse().ok().filter(|&depth| depth <= 20);
        let (depth, game) = (depth.ok_or("perft takes a depth up to 20")?, self.game()?);
        let (began, is_stopped) = (Instant::now(), Cell::new(false));
        let should_stop = || {
            if began.elapsed() > PERFT_GRACE {
                let urgency = self.inbox.look(&urgency, false);
                is_stopped.set(matches!(urgency, Urgency::Stop | Urgency::Cancel));
            }
            is_stopped.get()
        };
        let mut total = u64::from(depth == 0);
        for (mv, count) in perft_by_move(game.position(), depth, &should_stop) {
            if is_stopped.get() {
                return Err("perft was stopped".into());
            }
            say(format!("{mv}: {count}"));
            total += count;
        }
        say(format!("\nNodes searched: {total}\n"));
        Ok(())
    }

    fn go(&mut self, words: &[&str]) {
        let Ok(game) = self.game() else { return say("bestmove (none)") };
        let (mut limits, problems) = arguments::go(words, &game);
        problems.into_iter().for_each(complain);
        limits.lines = self.lines;
        let judge = |line: &str| match line {
            "d" if self.inbox.is_empty() => {
                say(diagram(&game, self.counters));
                Urgency::Done
            }
            _ => urgency(line),
        };
        match self.searcher.search(&game, limits, (self.inbox, &judge), &report) {
            Some(best) => say(format!("bestmove {best}")),
            None => say("bestmove (none)"),
        }
    }
}

fn introduce() {
    let variants: String = VARIANTS.iter().map(|(name, _)| format!(" var {name}")).collect();
    say(format!(
        "id name {NAME}\nid author The Janggi developers\n\
         option name Hash type spin default {DEFAULT_HASH_MB} min 1 max {LARGEST_HASH_MB}\n\
         option name Threads type spin default 1 min 1 max {MOST_THREADS}\n\
         option name MultiPV type spin default 1 min 1 max {MOST_LINES}\n\
         option name UCI_Variant type combo default janggi{variants}\nuciok"
    ));
}

fn report(lines: &[Line], time: Duration) {
    for (place, Line { moves, score, depth, nodes }) in (1..).zip(lines) {
        let score = moves_to_win(*score).map_or(format!("cp {score}"), |it| format!("mate {it}"));
        let speed = (*nodes as f64 / time.as_secs_f64().max(1e-6)) as u64;
        let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
        say(format!(
            "info depth {depth} multipv {place} score {score} nodes {nodes} nps {speed} time {} pv {}",
            time.as_millis(),
            moves.join(" ")
        ));
    }
}
