//! The protocol of WinBoard and XBoard (CECP), version 2.

mod notation;
mod pace;

use std::time::Duration;

use super::board::{Board, allowed_moves, is_closing_pass, is_played_through, rules_named};
use super::inbox::{Inbox, Urgency};
use super::limits::{Limits, count};
use super::searcher::Searcher;
use super::{NAME, say};
use janggi_engine::Line;
use janggi_engine::score::moves_to_win;
use janggi_records::VARIANTS;
use janggi_rules::{Ending, Game, Move, Outcome, Position, Refusal, RuleSet, Side};
use notation::{highlight, parse_move, parse_point, result, setup, write_move};
use pace::Pace;

/// The protocol's score for a mate, before the number of moves is added.
const MATE: i32 = 100_000;
/// These ask for nothing that this engine does.
#[rustfmt::skip]
const IGNORED: [&str; 17] = [
    "xboard", "accepted", "rejected", "random", "hard", "easy", "name", "rating", "ics",
    "otim", "draw", "hint", "bk", "put", "hover", "?", ".",
];

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    /// It only follows the moves.
    Force,
    Playing(Side),
    Analysing,
}

struct Session<'a> {
    inbox: &'a Inbox,
    searcher: Searcher,
    rules: RuleSet,
    /// There is none after a `setboard` that was refused.
    board: Option<Board>,
    mode: Mode,
    faces_engine: bool,
    pace: Pace,
    shows_thinking: bool,
}

pub fn serve(inbox: &Inbox, searcher: Searcher) {
    let mut session = Session {
        inbox,
        searcher,
        rules: RuleSet::default(),
        board: Some(Board::default()),
        mode: Mode::Playing(Side::Han),
        faces_engine: false,
        pace: Pace::default(),
        shows_thinking: false,
    };
    while let Some(line) = inbox.next().filter(|line| line != "quit") {
        if let Err(problem) = session.execute(&Vec::from_iter(line.split(' '))) {
            say(format!("Error ({problem}): {line:.80}"));
        }
        if session.mode == Mode::Analysing {
            session.analyse();
        }
    }
}

impl Session<'_> {
    fn execute(&mut self, words: &[&str]) -> Result<(), String> {
        match *words {
            [word, ..] if IGNORED.contains(&word) => {}
            ["protover", ..] => introduce(),
            ["ping", number] => say(format!("pong {number}")),
            ["new"] => {
                (self.rules, self.board) = (RuleSet::default(), Some(Board::default()));
                (self.pace.depth, self.pace.left, self.faces_engine) = (u32::MAX, None, false);
                if self.mode != Mode::Analysing {
                    self.mode = Mode::Playing(Side::Han);
                }
                self.searcher.clear();
            }
            ["variant", name] => {
                self.rules = rules_named(name)?;
                say(setup());
            }
            ["setboard", ref fen @ ..] => self.set_board(&fen.join(" "))?,
            ["computer"] => self.faces_engine = true,
            ["force" | "exit"] | ["result", ..] => self.mode = Mode::Force,
            ["analyze"] => self.mode = Mode::Analysing,
            ["playother"] => self.mode = Mode::Playing(self.game()?.position().turn().opponent()),
            ["go"] => {
                self.mode = Mode::Playing(self.game()?.position().turn());
                self.answer()?;
            }
            ["undo"] => self.take_back(1)?,
            ["remove"] => self.take_back(2)?,
            ["post" | "nopost"] => self.shows_thinking = words[0] == "post",
            ["sd" | "st" | "time" | "level", ..] => self.pace.set(words).ok_or("not a number")?,
            ["memory", size] => self.searcher.set_hash(count(size).ok_or("not a number")?)?,
            ["cores", threads] => {
                self.searcher.set_threads(count(threads).ok_or("not a number")?)?
            }
            ["lift", point] => say(self.highlight(point)?),
            ["usermove", text] => self.follow(text)?,
            [text] if parse_move(text, &Default::default()).is_some() => self.follow(text)?,
            _ => return Err("unknown command".into()),
        }
        Ok(())
    }

    fn game(&self) -> Result<Game, &'static str> {
        Ok(self.board.as_ref().ok_or("there is no position")?.game(self.rules))
    }

    fn highlight(&self, point: &str) -> Result<String, &'static str> {
        let (game, from) = (self.game()?, parse_point(point.as_bytes()).ok_or("not a point")?);
        let moves = Vec::from_iter(allowed_moves(&game).into_iter().filter(|mv| mv.from == from));
        Ok(highlight(game.position(), &moves))
    }

    fn set_board(&mut self, fen: &str) -> Result<(), &'static str> {
        let start = fen.parse::<Position>();
        // XBoard tells of a pass by setting the same board with the other side to move.
        if let Ok(position) = self.game().map(|game| *game.position())
            && self.mode == Mode::Playing(position.turn().opponent())
            && start == Ok(position.after(position.pass()))
        {
            return self.follow(&write_move(position.pass()));
        }
        let start = start.inspect_err(|why| say(format!("tellusererror Illegal position: {why}")));
        self.board = start.ok().map(|start| Board { start, moves: Vec::new() });
        Ok(())
    }

    fn take_back(&mut self, count: usize) -> Result<(), &'static str> {
        let moves = &mut self.board.as_mut().ok_or("there is no position")?.moves;
        moves.truncate(moves.len().checked_sub(count).ok_or("no move to take back")?);
        Ok(())
    }

    /// Takes the other side's move, and answers it if that is the engine's turn.
    fn follow(&mut self, text: &str) -> Result<(), &'static str> {
        let mv = self.game().map_err(str::to_owned).and_then(|game| {
            let mv = parse_move(text, game.position()).ok_or("not a move")?;
            refusal(game, mv).map_or(Ok(mv), |refusal| Err(refusal.to_string()))
        });
        match mv {
            Err(why) => say(format!("Illegal move ({why}): {text:.40}")),
            Ok(mv) if self.make(mv)? => self.answer()?,
            Ok(_) => {}
        }
        Ok(())
    }

    /// Returns whether the move stands on the board.
    fn make(&mut self, mv: Move) -> Result<bool, &'static str> {
        let position = *self.game()?.position();
        let closes = is_closing_pass(self.rules, &position, mv);
        match &mut self.board {
            Some(board) if !closes => board.moves.push(mv),
            _ => say(result(self.rules.verdict(&position), Ending::Bikjang)),
        }
        Ok(!closes)
    }

    /// Moves if it is the engine's turn, and says so if the game is over.
    fn answer(&mut self) -> Result<(), &'static str> {
        let (Mode::Playing(side), Some(board)) = (self.mode, &self.board) else { return Ok(()) };
        let game = board.game_there(self.rules);
        if self.announce(side)? || game.position().turn() != side {
            return Ok(());
        }
        let (limits, shows_thinking) = (self.pace.limits(game.moves().len()), self.shows_thinking);
        let report = |lines: &[Line], time| {
            if shows_thinking {
                report(lines, time);
            }
        };
        let best = self.searcher.search(&game, limits, (self.inbox, &urgency), &report);
        if let Some(mv) = best.filter(|_| self.inbox.urgency() != Urgency::Cancel) {
            say(format!("move {}", write_move(mv)));
            self.make(mv)?;
            self.announce(side)?;
        }
        Ok(())
    }

    /// Returns whether it has given the result. XBoard cannot see Janggi's endings, and between
    /// engines it punishes a claim that it cannot see. So there the loser is left to say it.
    fn announce(&self, side: Side) -> Result<bool, &'static str> {
        let game = self.game()?;
        let Some(Outcome { winner, reason, .. }) = game.outcome() else { return Ok(false) };
        let is_stuck = game.position().turn() == side && !is_played_through(reason);
        let gives_result =
            !self.faces_engine || winner.is_some_and(|winner| winner != side || is_stuck);
        if gives_result {
            say(result(winner, reason));
        } else if winner.is_none() {
            say("offer draw");
        }
        Ok(gives_result)
    }

    /// Until the next command.
    fn analyse(&mut self) {
        let Ok(game) = self.game() else { return };
        let limits = Limits { is_endless: true, ..Limits::default() };
        let judge = |line: &str| match line.split(' ').next() {
            Some(word) if IGNORED.contains(&word) => Urgency::Done,
            _ => Urgency::Stop,
        };
        self.searcher.search(&game, limits, (self.inbox, &judge), &report);
    }
}

/// Another engine may repeat a position, unless the rules there forbid it too.
fn refusal(mut game: Game, mv: Move) -> Option<Refusal> {
    match game.play(mv).err()? {
        Refusal::PassInCheck if is_closing_pass(game.rules(), game.position(), mv) => None,
        Refusal::Repetition | Refusal::GameOver => game.position().play(mv).err(),
        refusal => Some(refusal),
    }
}

/// Of a command that comes while the engine chooses its move.
fn urgency(line: &str) -> Urgency {
    match line.split(' ').next().unwrap_or_default() {
        "?" | "quit" => Urgency::Stop,
        "force" | "new" | "result" => Urgency::Cancel,
        word if IGNORED.contains(&word) => Urgency::Done,
        "ping" | "time" | "post" | "nopost" | "lift" => Urgency::Later,
        _ => Urgency::Next,
    }
}

fn introduce() {
    let variants = VARIANTS.map(|(name, _)| name).join(",");
    say(format!(
        "feature myname=\"{NAME}\" variants=\"{variants}\" setboard=1 usermove=1 ping=1 playother=1 \
         memory=1 smp=1 highlight=1 colors=0 draw=0 nps=0 sigint=0 sigterm=0 done=1"
    ));
}

fn report(lines: &[Line], time: Duration) {
    for Line { moves, score, depth, nodes } in lines {
        let score = moves_to_win(*score).map_or(*score, |moves| MATE * score.signum() + moves);
        let moves = Vec::from_iter(moves.iter().copied().map(write_move)).join(" ");
        say(format!("{depth} {score} {} {nodes} {moves}", time.as_millis() / 10));
    }
}
