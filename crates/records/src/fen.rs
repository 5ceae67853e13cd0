//! FEN as it is pasted: out of an address, with its spaces lost, or cut short.

use janggi_rules::{FenError, Position};

/// With fewer, it is no attempt at a board.
const LEAST_SLASHES: usize = 7;
/// What stands for a space in an address, or is left of the fields that Janggi does not use.
const FILLERS: [char; 9] = [' ', '\t', '\u{a0}', '\u{3000}', '_', '+', '-', '–', '—'];

fn is_of_board(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '/'
}

/// Where the first board in the text starts.
pub fn find(text: &str) -> Option<usize> {
    let is_board = |run: &&str| run.bytes().filter(|&byte| byte == b'/').count() >= LEAST_SLASHES;
    let board = text.split(|c| !is_of_board(c)).find(is_board)?;
    Some(board.as_ptr().addr() - text.as_ptr().addr())
}

pub struct Fen<'a> {
    pub board: &'a str,
    turn: Option<&'a str>,
    /// Whether the counters follow the side to move at once, as WinBoard writes them.
    pub lacks_dashes: bool,
    pub has_dashes: bool,
    /// What follows the last field.
    pub rest: &'a str,
}

impl<'a> Fen<'a> {
    /// The text starts with the board.
    pub fn split(text: &'a str) -> Fen<'a> {
        let end = text.find(|c: char| !c.is_alphanumeric() && c != '/').unwrap_or(text.len());
        let (board, rest) = text.split_at(end);
        // The last rank is whole without a `b` that is glued to it, or else that is an elephant.
        let last_rank = board.rsplit('/').next().unwrap_or_default();
        let width = last_rank.chars().map(|c| c.to_digit(10).unwrap_or(1) as usize).sum::<usize>();
        let (board, turn, fields) = if width == 10 && board.ends_with(['w', 'b']) {
            (&board[..end - 1], Some(&board[end - 1..]), rest)
        } else {
            let rest = ["[]", "[-]"].iter().find_map(|it| rest.strip_prefix(it)).unwrap_or(rest);
            let word = rest.trim_start_matches(FILLERS);
            match word.split_at(word.find(|c: char| !c.is_alphabetic()).unwrap_or(word.len())) {
                ("" | "moves", _) => (board, None, rest),
                (turn, fields) => (board, Some(turn), fields),
            }
        };
        let (mut rest, mut counters) = (fields, 0);
        while counters < 2 {
            let number = rest.trim_start_matches(FILLERS);
            let after = number.trim_start_matches(|c: char| c.is_ascii_digit());
            // A move, or a move's number, starts with digits too.
            if after.len() == number.len()
                || after.starts_with(|c: char| c == '.' || c.is_alphabetic())
            {
                break;
            }
            (rest, counters) = (after, counters + 1);
        }
        let rest = if counters < 2 { rest.trim_start_matches(FILLERS) } else { rest };
        let has_dashes = fields[..fields.len() - rest.len()].contains(['-', '–', '—']);
        Fen { board, turn, lacks_dashes: counters > 0 && !has_dashes, has_dashes, rest }
    }

    pub fn has_turn(&self) -> bool {
        self.turn.is_some()
    }

    /// Cho is to move unless it says otherwise.
    pub fn position(&self) -> Result<Position, FenError> {
        format!("{} {}", self.board, self.turn.unwrap_or("w").to_ascii_lowercase()).parse()
    }
}
