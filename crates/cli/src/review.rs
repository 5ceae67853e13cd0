//! `janggi-cli review`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::Mutex;
use std::thread::available_parallelism;

use clap::{Args, ValueEnum};
use fluent::{FluentArgs, FluentBundle, FluentResource};

use crate::input::Input;
use janggi_engine::explanation::{Explanation, Phrases};
use janggi_engine::review::{Analysis, Fault};
use janggi_engine::tooling::in_parallel;
use janggi_engine::{Job, REVIEW_RUN, Task};
use janggi_records::{Cause, Edit, Format, Nag, Problem, Record, algebraic};
use janggi_rules::{Game, Move, Point};

/// Short games are reviewed together, until each thread has this many moves.
const MOVES_FOR_A_THREAD: usize = 64;

#[derive(Args)]
pub struct Arguments {
    /// A .gib or PGN file, or a list of links or UCI lines; - for standard input
    file: PathBuf,
    /// Of the sentences
    #[arg(long, default_value = "en")]
    language: Language,
}

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    En,
    Ko,
    Ja,
    Zh,
}

/// The game's own messages.
struct Messages(FluentBundle<FluentResource>);

impl Messages {
    fn new(language: Language) -> Messages {
        macro_rules! files {
            ($code:literal) => {
                [
                    $code,
                    include_str!(concat!("../../../locales/", $code, "/common.ftl")),
                    include_str!(concat!("../../../locales/", $code, "/reasons.ftl")),
                ]
            };
        }
        let [code, files @ ..] = match language {
            Language::En => files!("en"),
            Language::Ko => files!("ko"),
            Language::Ja => files!("ja"),
            Language::Zh => files!("zh"),
        };
        let mut bundle = FluentBundle::new(Vec::from_iter(code.parse()));
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(files.join("\n")).expect("a test reads them");
        bundle.add_resource_overriding(resource);
        Messages(bundle)
    }
}

impl Phrases for Messages {
    fn message(&self, id: &str, arguments: &[(&str, &str)]) -> String {
        let arguments: FluentArgs = arguments.iter().copied().collect();
        match self.0.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => {
                self.0.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into()
            }
            None => id.to_owned(),
        }
    }

    /// As the moves of PGN have it.
    fn point(&self, point: Point) -> String {
        point.to_string()
    }
}

/// A line on standard error that is written over, if that is a terminal.
struct Progress {
    done: Mutex<usize>,
    /// Of positions.
    total: Option<usize>,
    is_shown: bool,
}

impl Progress {
    fn advance(&self, positions: usize) {
        let (true, Ok(mut done)) = (self.is_shown, self.done.lock()) else { return };
        *done += positions;
        let share =
            self.total.map(|total| format!(" of {total} ({}%)", 100 * *done / total.max(1)));
        let _ = write!(io::stderr(), "\rReviewing: position {done}{}", share.unwrap_or_default());
    }

    fn erase(&self) {
        if self.is_shown {
            let _ = write!(io::stderr(), "\r{:60}\r", "");
        }
    }
}

/// Returns whether every game was reviewed.
pub fn review(Arguments { file, language }: &Arguments) -> io::Result<bool> {
    let input = Input(file);
    let mut progress =
        Progress { done: Mutex::new(0), total: None, is_shown: io::stderr().is_terminal() };
    if progress.is_shown && input.can_be_read_twice() {
        progress.total = Some(input.open()?.flatten().map(|it| positions(&it)).sum());
    }
    let (messages, threads) =
        (Messages::new(*language), available_parallelism().map_or(1, usize::from));
    let (mut reader, mut number, mut is_whole) = (input.open()?, 0, true);
    loop {
        let (mut batch, mut moves): (Vec<Result<Record, Problem>>, _) = (Vec::new(), 0);
        while moves < threads * MOVES_FOR_A_THREAD
            && let Some(game) = reader.next()
        {
            moves += 1 + game.as_ref().map_or(0, positions);
            batch.push(game);
        }
        if batch.is_empty() {
            break;
        }
        let mut analyses = analyse(batch.iter().flatten(), threads, &progress).into_iter();
        progress.erase();
        for game in batch {
            number += 1;
            let complain = |complaint: String| {
                let _ = writeln!(io::stderr(), "{}", input.complaint(number, complaint));
            };
            let Ok(mut record) = game.inspect_err(|problem| complain(problem.to_string())) else {
                is_whole = false;
                continue;
            };
            record.warnings.iter().for_each(|warning| complain(format!("warning: {warning}")));
            if let Err(cause) =
                annotate(&mut record, &analyses.next().unwrap_or_default(), &messages)
            {
                complain(format!("not all of the review fits: {cause}"));
                is_whole = false;
            }
            io::stdout().write_all(&Format::Pgn.write(&record).bytes)?;
        }
    }
    input.close(reader, number).map(|()| is_whole)
}

/// How many need judging.
fn positions(record: &Record) -> usize {
    record.moves().len() + usize::from(!record.moves().is_empty())
}

/// The same on any number of threads.
fn analyse<'a>(
    records: impl Iterator<Item = &'a Record>,
    threads: usize,
    progress: &Progress,
) -> Vec<Analysis> {
    let (mut games, mut jobs) = (Vec::new(), Vec::new());
    for record in records {
        let game = Game::replayed(record.rules, record.start(), record.moves());
        for from in (0..positions(record)).step_by(REVIEW_RUN) {
            let last = record.moves().len().min(from + REVIEW_RUN - 1);
            jobs.push((games.len(), Job::new(&game, last, Task::Review { from, every: 1 })));
        }
        games.push(game);
    }
    progress.advance(0);
    let runs = in_parallel(jobs.len() as u64, threads, |index| {
        let judged = jobs[index as usize].1.run(&|| false).judged;
        progress.advance(judged.len());
        judged
    });
    let mut analyses = vec![Analysis::default(); games.len()];
    for (&(game, _), judged) in jobs.iter().zip(runs) {
        judged.into_iter().for_each(|answer| analyses[game].push(&games[game], answer));
    }
    analyses
}

/// Adds to what the record has. A move keeps its own mark, and a second review adds nothing.
fn annotate(record: &mut Record, analysis: &Analysis, messages: &Messages) -> Result<(), Cause> {
    let (moves, nodes) = (record.moves().to_vec(), record.tree.path(record.tree.main_end()));
    for (index, &node) in nodes[1..].iter().enumerate() {
        let Some((fault, Explanation { reason, refutation, better, .. })) = analysis.mistake(index)
        else {
            continue;
        };
        let mut position = record.tree.position(node);
        let write = |&mv: &Move| {
            let before = position;
            position = before.after(mv);
            algebraic(&before, mv)
        };
        let line = Vec::from_iter(refutation.iter().map(write)).join(" ");
        let mut comment = reason.sentence(messages);
        if !line.is_empty() {
            comment += &format!(" ({line})");
        }
        record.tree.annotate(node, |annotation| {
            if !annotation.nags.iter().any(|nag| Nag::OF_MOVE.contains(nag)) {
                annotation.nags.insert(0, Nag(if fault == Fault::Blunder { 4 } else { 2 }));
            }
            if !annotation.note().contains(&comment) {
                annotation.comments.push(comment);
            }
        })?;
        record.edit(&[Edit::Add([&moves[..index], better].concat())])?;
    }
    Ok(())
}
