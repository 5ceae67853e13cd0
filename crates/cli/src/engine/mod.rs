//! The engine for other boards and match runners, in UCI or in WinBoard's protocol.

pub mod bench;
mod board;
mod inbox;
mod limits;
mod searcher;
mod uci;
mod winboard;

use std::fmt::Display;
use std::io::{self, Write};

use inbox::Inbox;
use searcher::Searcher;

const NAME: &str = concat!("Janggi ", env!("CARGO_PKG_VERSION"));

/// The first line chooses the protocol.
pub fn serve() -> io::Result<()> {
    let (inbox, searcher) = (Inbox::of_standard_input()?, Searcher::new());
    match inbox.first_word().as_deref() {
        Some("xboard" | "protover") => winboard::serve(&inbox, searcher),
        _ => uci::serve(&inbox, searcher),
    }
    Ok(())
}

fn say(text: impl Display) {
    // A board that has gone away also closes our input, which ends the program.
    let _ = writeln!(io::stdout(), "{text}");
}
