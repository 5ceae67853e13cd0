//! What happens, in words for a screen reader.

use bevy::prelude::*;

use super::Step;
use super::flow::{Dialog, OpenDialog, Screen};
use super::library::Review;
use super::locale::Words;
use super::notice::{Notice, set_up_prompt};
use super::online::Lobby;
use super::play::{Happened, Mode, Remark, Rules};
use super::settings::Notation;
use crate::rules::{Move, Piece, Position};

#[derive(Message)]
pub struct Announcement(pub String);

pub fn plugin(app: &mut App) {
    app.add_message::<Announcement>()
        .add_systems(Update, announce.in_set(Step::Draw).run_if(resource_exists::<Words>));
}

fn announce(
    mut happenings: MessageReader<Happened>,
    screen: Res<Screen>,
    dialog: Res<OpenDialog>,
    rules: Res<Rules>,
    lobby: Res<Lobby>,
    review: Option<Res<Review>>,
    remark: Res<Remark>,
    words: Res<Words>,
    mut last_state: Local<String>,
    mut announcements: MessageWriter<Announcement>,
) {
    let happened: Vec<Happened> = happenings.read().copied().collect();
    let state = match (*screen, rules.table().arranging()) {
        _ if let Some(Dialog::Problem(id)) = dialog.0 => words.get(id),
        (Screen::Start, _) => String::new(),
        (Screen::Online, _) => words.get(lobby.server_problem.unwrap_or("play-online")),
        (Screen::Computer, _) => words.get("play-computer"),
        (Screen::Learn, _) => words.get("learn"),
        (Screen::MyGames, _) => words.get("my-games"),
        (Screen::Collection, _) => words.get("game-records"),
        (Screen::Lobby, _) => lines_of(Notice::of_status(lobby.status, &words)),
        (_, Some(side)) => set_up_prompt(&rules, side, &words),
        _ if let Some(fault) = review.and_then(|review| review.fault_shown(&rules)) => {
            lines_of(Notice::of_fault(&rules, fault, &words))
        }
        _ if let Mode::Exercise(exercise) = rules.mode()
            && rules.game().moves().is_empty()
            && *remark == Remark::Nothing =>
        {
            lines_of(Notice::of_task(exercise, &words))
        }
        (_, None) => lines_of(Notice::current(&rules, &remark, &words)),
    };
    if happened.is_empty() && state == *last_state {
        return;
    }
    let events = happened.iter().filter_map(|happened| match happened {
        Happened::Moved | Happened::Looked => last_move(&rules, &words),
        Happened::TookBack => Some(words.get("said-took-back")),
        Happened::Ended | Happened::Refused(_) | Happened::Missed => None,
    });
    let mut lines: Vec<String> = events.chain(state.lines().map(str::to_owned)).collect();
    // The notice may itself tell of a pass.
    lines.dedup();
    announcements.write_batch(lines.into_iter().map(Announcement));
    *last_state = state;
}

fn lines_of(notice: Notice) -> String {
    [notice.lead, notice.detail].join("\n").trim().to_owned()
}

pub fn piece_name(piece: Piece, words: &Words) -> String {
    words.about_piece("said-piece", piece)
}

/// A move that is about to be made, in the coordinates that the board shows.
pub fn describe(before: &Position, mv: Move, words: &Words) -> String {
    describe_in(words.notation, before, mv, words)
}

fn describe_in(notation: Notation, before: &Position, mv: Move, words: &Words) -> String {
    if mv.is_pass() {
        return words.get("pass");
    }
    let [mover, taken] =
        [mv.from, mv.to].map(|point| before.piece_at(point).map(|piece| piece_name(piece, words)));
    let id = if taken.is_some() { "said-capture" } else { "said-move" };
    let [mover, taken] = [mover, taken].map(Option::unwrap_or_default);
    let (from, to) = (notation.point(mv.from), notation.point(mv.to));
    words.with(id, &[("piece", &mover), ("from", &from), ("to", &to), ("taken", &taken)])
}

/// Spoken moves are algebraic, as the cells of the board's grid are.
fn last_move(rules: &Rules, words: &Words) -> Option<String> {
    let (&mv, [.., before, _]) = (rules.shown().moves().last()?, rules.shown().positions()) else {
        return None;
    };
    Some(if mv.is_pass() {
        words.about("passed", before.turn())
    } else {
        describe_in(Notation::Algebraic, before, mv, words)
    })
}
