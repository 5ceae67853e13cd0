//! `janggi-cli`: arguments and exit codes.

mod referee;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::rules::{Position, perft};

/// Janggi's rules from the command line.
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
}

/// Runs the command given on the command line.
pub fn run() -> ExitCode {
    let result = match Arguments::parse().command {
        Command::Referee => referee::serve(io::stdin().lock(), io::stdout().lock()),
        Command::Perft { depth, fen } => {
            writeln!(io::stdout(), "{}", perft(&fen.unwrap_or_default(), depth))
        }
    };
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("janggi-cli: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
