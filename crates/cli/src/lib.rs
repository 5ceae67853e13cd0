//! `janggi-cli`: arguments and exit codes.

mod convert;
mod engine;
mod input;
mod picture;
mod referee;
mod review;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use janggi_rules::{Position, perft};

/// Janggi's rules, records and engine from the command line.
#[derive(Parser)]
#[command(name = "janggi-cli", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Judge games: one JSON request a line on standard input, one answer a line
    Referee,
    /// Count the move sequences of a given length
    Perft {
        /// Moves in each sequence, at most 20
        #[arg(value_parser = clap::value_parser!(u8).range(..=20))]
        depth: u8,
        /// The position to count from [default: the start, with inner elephants]
        #[arg(long)]
        fen: Option<Position>,
    },
    /// Convert a file of games, whatever its format and encoding
    Convert {
        /// A .gib or PGN file, or a list of FENs, links or UCI lines; - for standard input
        file: PathBuf,
        /// The format to print
        #[arg(long, value_name = "FORMAT")]
        to: convert::OutputFormat,
    },
    /// Draw a position, animate a game, or make a sheet of problems to print
    Picture(picture::Arguments),
    /// Write games as PGN, with each mistake marked and explained, and a better line
    Review(review::Arguments),
    /// Play as an engine, in UCI or WinBoard's protocol; also what runs with no arguments and
    /// piped input
    #[command(visible_alias = "xboard")]
    Uci,
    /// Search a fixed set of positions, and print the nodes and the speed
    Bench,
}

/// Runs the command given on the command line.
pub fn run() -> ExitCode {
    // Boards start an engine with no arguments. Someone at a terminal gets the help.
    let is_engine = std::env::args_os().len() <= 1 && !io::stdin().is_terminal();
    let command = if is_engine { Command::Uci } else { Arguments::parse().command };
    let result = match command {
        Command::Referee => referee::serve(io::stdin().lock(), io::stdout().lock()),
        Command::Uci => engine::serve(),
        Command::Bench => {
            let report = engine::bench::run().map_err(io::Error::other);
            report.and_then(|report| writeln!(io::stdout(), "{report}"))
        }
        Command::Perft { depth, fen } => {
            writeln!(io::stdout(), "{}", perft(&fen.unwrap_or_default(), depth))
        }
        Command::Picture(arguments) => picture::picture(&arguments),
        Command::Convert { file, to } => match convert::convert(&file, to) {
            Ok(false) => return ExitCode::FAILURE,
            other => other.map(drop),
        },
        Command::Review(arguments) => match review::review(&arguments) {
            Ok(false) => return ExitCode::FAILURE,
            other => other.map(drop),
        },
    };
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("janggi-cli: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
