//! Who can take a seat in a match.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::str::FromStr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use janggi_engine::score::{Score, WIN};
use janggi_engine::{Engine, Job, Level, Network, SearchOptions, Task};
use janggi_rules::{Game, Move};

/// How long each move is thought about, by all but the levels.
#[derive(Clone, Copy, clap::Args)]
pub struct Pace {
    /// Milliseconds a move
    #[arg(long, default_value_t = 100)]
    movetime: u64,
    /// Nodes a move, in place of a time
    #[arg(long)]
    nodes: Option<u64>,
}

impl Pace {
    pub fn times(self, odds: u64) -> Pace {
        Pace { movetime: odds * self.movetime, nodes: self.nodes.map(|nodes| odds * nodes) }
    }
}

#[derive(Clone)]
pub enum Contestant {
    Engine {
        network: Arc<Network>,
        prune: bool,
    },
    Level(Level),
    /// The search behind hints and reviews.
    Judge,
    Random,
    Program(String),
}

/// Given the game and a seed, a move and its score.
pub type Player = Box<dyn FnMut(&Game, u64) -> (Move, Score)>;

impl FromStr for Contestant {
    type Err = Box<dyn std::error::Error + Send + Sync>;

    fn from_str(text: &str) -> Result<Contestant, Self::Err> {
        let engine = |network, prune| Contestant::Engine { network, prune };
        Ok(match text.split_once(':').unwrap_or((text, "")) {
            ("engine", _) => engine(Network::trained(), true),
            ("unpruned", _) => engine(Network::trained(), false),
            ("network", file) => engine(janggi_engine::tooling::network(file)?, true),
            ("level", level) => Contestant::Level(level.parse()?),
            ("judge", _) => Contestant::Judge,
            ("random", _) => Contestant::Random,
            ("uci", command) => Contestant::Program(command.into()),
            _ => return Err("no such contestant".into()),
        })
    }
}

impl Contestant {
    pub fn seat(&self, pace: Pace) -> Player {
        match self.clone() {
            Contestant::Engine { network, prune } => {
                let mut engine = Engine::with_network(2 << 20, network);
                let options = SearchOptions {
                    prune,
                    nodes: pace.nodes.unwrap_or(u64::MAX),
                    ..SearchOptions::default()
                };
                Box::new(move |game, _| {
                    let end = Instant::now() + Duration::from_millis(pace.movetime);
                    let time_is_up = || pace.nodes.is_none() && Instant::now() >= end;
                    let line = engine.think(game, &options, &time_is_up, &mut |_| true);
                    line.map(|line| (line.moves[0], line.score)).expect("the game is not over")
                })
            }
            Contestant::Level(level) => Box::new(move |game, seed| {
                answer(game, Task::Play { level, formation: None, seed: seed as u32 })
            }),
            Contestant::Judge => Box::new(|game, _| answer(game, Task::Judge)),
            Contestant::Random => Box::new(|game, seed| {
                let moves = game.legal_moves();
                (moves[fastrand::Rng::with_seed(seed).usize(..moves.len())], 0)
            }),
            Contestant::Program(command) => {
                let mut program = Program::start(&command);
                Box::new(move |game, _| program.choose(game, pace))
            }
        }
    }
}

fn answer(game: &Game, task: Task) -> (Move, Score) {
    let answer = Job::new(game, game.moves().len(), task).run(&|| false);
    (answer.best().expect("the game is not over"), answer.score)
}

/// A UCI engine in its own process.
struct Program {
    process: Child,
    output: BufReader<ChildStdout>,
    /// Whether it knows our repetition rule, and so may be told the whole game.
    is_ours: bool,
}

impl Program {
    fn start(command: &str) -> Program {
        let mut words = command.split_whitespace();
        let mut process = Command::new(words.next().unwrap_or_default())
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap_or_else(|why| panic!("{command}: {why}"));
        let output = BufReader::new(process.stdout.take().expect("it was piped"));
        let mut program = Program { process, output, is_ours: false };
        let introduction = program.ask("uci", "uciok");
        program.is_ours = introduction.iter().any(|line| line.starts_with("id name Janggi"));
        program.ask("setoption name UCI_Variant value janggi\nucinewgame\nisready", "readyok");
        program
    }

    /// Sends commands, and returns the lines up to one that starts with `last`.
    fn ask(&mut self, commands: &str, last: &str) -> Vec<String> {
        let input = self.process.stdin.as_mut().expect("it was piped");
        input.write_all(format!("{commands}\n").as_bytes()).expect("the engine is running");
        let mut lines = Vec::new();
        while !lines.last().is_some_and(|line: &String| line.starts_with(last)) {
            let line = (&mut self.output).lines().next().and_then(Result::ok);
            lines.push(line.expect("the engine answers"));
        }
        lines
    }

    fn choose(&mut self, game: &Game, pace: Pace) -> (Move, Score) {
        let listed = |moves: &[Move]| moves.iter().map(|mv| format!(" {mv}")).collect::<String>();
        let position = if self.is_ours {
            format!("{} moves{}", game.positions()[0], listed(game.moves()))
        } else {
            format!("{} - - 0 1", game.position())
        };
        let limit =
            pace.nodes.map_or(format!("movetime {}", pace.movetime), |n| format!("nodes {n}"));
        let allowed = listed(game.legal_moves());
        let lines = self
            .ask(&format!("position fen {position}\ngo {limit} searchmoves{allowed}"), "bestmove");
        let words: Vec<&str> = lines.iter().flat_map(|line| line.split_whitespace()).collect();
        let score = words.windows(3).rev().find_map(|words| match words {
            ["score", "cp", score] => score.parse().ok(),
            ["score", "mate", moves] => Some(if moves.starts_with('-') { -WIN } else { WIN }),
            _ => None,
        });
        let best = words.windows(2).find(|words| words[0] == "bestmove");
        let best = best.and_then(|words| words[1].parse().ok());
        (best.unwrap_or_else(|| panic!("no move in {position}: {lines:?}")), score.unwrap_or(0))
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
