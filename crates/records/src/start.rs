//! The starting position, from whichever tags state it.

use super::fen::Fen;
use super::korean_board;
use super::notation::side_named;
use super::split::RawGame;
use super::tags::{BOARD, BOTH, BY_FILES, BY_SEAT, FEN, arrangement, is_stated_by};
use super::{Cause, Problem};
use janggi_rules::{Arrangement, Position, Side};

/// What the tags leave possible.
#[derive(Default)]
pub struct Starts {
    /// A whole board, which overrides the arrangements.
    position: Option<Position>,
    arrangements: [Option<Arrangement>; 2],
    /// Whether Han is shown at the bottom, so that the moves may be written from Han's seat.
    pub is_turned: bool,
    pub warnings: Vec<Problem>,
}

impl Starts {
    pub fn read(raw: &RawGame) -> Result<Starts, Problem> {
        let mut starts = Starts::default();
        let refused = |text| move |error| Problem::of_start(text, Cause::Position(error));
        let fens = raw
            .tags
            .iter()
            .filter(|(name, text)| name.eq_ignore_ascii_case(FEN) && !text.is_empty());
        for (_, text) in fens {
            let fen = Fen::split(text.trim());
            starts.set_position(fen.position().map_err(refused(&**text))?, text);
            starts.warn(!fen.has_turn(), text, Cause::GuessedTurn);
            starts.warn(fen.rest.contains(char::is_alphabetic), fen.rest, Cause::Unused);
        }
        // Korean programs write arrangements beside a board whatever it shows.
        if let Some(text) = raw.tag(BOARD) {
            starts.set_position(korean_board::read(text).map_err(refused(text))?, text);
            return Ok(starts);
        }
        for (name, text) in &raw.tags {
            let by_files =
                Side::ALL.into_iter().find(|&side| BY_FILES[side as usize].contains(name));
            let by_seat = Side::ALL
                .into_iter()
                .find(|&side| BY_SEAT[side as usize].eq_ignore_ascii_case(name));
            match (by_files, by_seat) {
                _ if matches!(&**text, "" | "미상") => {}
                (Some(side), _) => starts.set(side, arrangement(text, side == Side::Han), text)?,
                (_, Some(side)) if is_stated_by(name, text) => {
                    starts.set(side, arrangement(text, false), text)?
                }
                _ if *name == BOTH => starts.read_both(text)?,
                _ => {}
            }
        }
        Ok(starts)
    }

    fn read_both(&mut self, text: &str) -> Result<(), Problem> {
        self.is_turned = text.contains("한하");
        let names = text.match_indices(|c| side_named(c).is_some());
        let mut sides = 0;
        for (at, name) in names {
            let Some(side) = name.chars().next().and_then(side_named) else { continue };
            let own = text[at + name.len()..]
                .split(|c| side_named(c).is_some())
                .next()
                .unwrap_or_default();
            let own = own.split_once(['(', '（', ':']).map_or(own, |(_, inside)| inside).trim();
            let is_on_top = (side == Side::Han) != self.is_turned;
            self.set(side, arrangement(own, is_on_top), text)?;
            sides += 1;
        }
        if sides == 0 { self.set(Side::Cho, None, text) } else { Ok(()) }
    }

    fn warn(&mut self, is_due: bool, text: &str, cause: Cause) {
        if is_due && self.warnings.iter().all(|known| known.cause != cause) {
            self.warnings.push(Problem::of_start(text, cause));
        }
    }

    fn set_position(&mut self, position: Position, text: &str) {
        let known = *self.position.get_or_insert(position);
        self.warn(known != position, text, Cause::Unused);
    }

    fn set(&mut self, side: Side, stated: Option<Arrangement>, text: &str) -> Result<(), Problem> {
        let known = match &self.position {
            Some(position) => position.arrangements().map(|both| both[side as usize]),
            None => {
                let stated = stated.ok_or_else(|| Problem::of_start(text, Cause::Arrangement))?;
                Some(*self.arrangements[side as usize].get_or_insert(stated))
            }
        };
        self.warn(known.is_some() && known != stated, text, Cause::Unused);
        Ok(())
    }

    pub fn is_stated(&self) -> bool {
        self.position.is_some() || self.arrangements != [None; 2]
    }

    /// One position, unless an arrangement is not given. The usual start is first.
    pub fn positions(&self) -> Vec<Position> {
        if let Some(position) = self.position {
            return vec![position];
        }
        let [cho, han] = self.arrangements.map(|stated| {
            Arrangement::ALL.into_iter().filter(move |&it| stated.is_none_or(|stated| stated == it))
        });
        cho.flat_map(|cho| han.clone().map(move |han| Position::start(cho, han))).collect()
    }
}

/// Reads the moves from each start, and takes the first that allows them all. If none does, the
/// problem is that of the one that got furthest. Also says whether another would have done.
pub fn first_fitting<T>(
    starts: &[Position],
    replay: impl Fn(Position) -> Result<T, Problem>,
) -> Result<(T, bool), Problem> {
    let mut attempts = starts.iter().map(|&start| replay(start));
    let mut furthest: Option<Problem> = None;
    while let Some(attempt) = attempts.next() {
        match attempt {
            Ok(game) => return Ok((game, attempts.any(|other| other.is_ok()))),
            Err(problem) => {
                furthest = furthest
                    .filter(|best| best.move_number >= problem.move_number)
                    .or(Some(problem));
            }
        }
    }
    Err(furthest.unwrap_or(Problem::of_start("", Cause::Arrangement)))
}
