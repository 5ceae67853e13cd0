//! A file or a pasted text, a game at a time.

use super::{Problem, Record, decode, interpret, read_line, split};

/// Gives each game, whatever its format and encoding. A broken game does not stop those after it.
/// Text with no game in it gives nothing.
pub struct Reader {
    text: String,
    at: usize,
    has_games: bool,
    by_lines: bool,
}

impl Reader {
    pub fn new(bytes: Vec<u8>) -> Reader {
        Reader { text: decode::text(&bytes), at: 0, has_games: false, by_lines: false }
    }

    /// How much has been read, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.at as f32 / self.text.len().max(1) as f32
    }
}

impl Iterator for Reader {
    type Item = Result<Record, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let mut rest = &self.text[self.at..];
            if rest.is_empty() {
                if self.has_games || std::mem::replace(&mut self.by_lines, true) {
                    return None;
                }
                self.at = 0;
                continue;
            }
            let game = if self.by_lines {
                let line;
                (line, rest) = rest.split_once('\n').unwrap_or((rest, ""));
                read_line(line)
            } else {
                interpret(&split::next_game(&mut rest))
            };
            self.at = self.text.len() - rest.len();
            if game.is_some() {
                self.has_games = true;
                return game;
            }
        }
    }
}
