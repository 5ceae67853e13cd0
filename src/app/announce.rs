//! What happens, in words for a screen reader.

use bevy::prelude::*;

use super::Step;
use super::flow::{Dialog, OpenDialog, Screen};
use super::locale::Words;
use super::notice::{Notice, set_up_prompt};
use super::online::Lobby;
use super::play::{Happened, Played, Remark, Rules};
use crate::rules::Piece;

#[derive(Message)]
#[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code, reason = "the page reads it"))]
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
        (Screen::MyGames, _) => words.get("my-games"),
        (Screen::Collection, _) => words.get("game-records"),
        (Screen::Lobby, _) => lines_of(Notice::of_status(lobby.status, &words)),
        (_, Some(side)) => set_up_prompt(&rules, side, &words),
        (_, None) => lines_of(Notice::current(&rules, &remark, &words)),
    };
    if happened.is_empty() && state == *last_state {
        return;
    }
    let events = happened.iter().filter_map(|happened| match happened {
        Happened::Moved | Happened::Looked => Some(describe(rules.last_move()?, &words)),
        Happened::TookBack => Some(words.get("said-took-back")),
        Happened::Ended | Happened::Refused(_) => None,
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

fn describe(Played { mv, piece, captured }: Played, words: &Words) -> String {
    if mv.is_pass() {
        return words.about("passed", piece.side);
    }
    let name = |piece: Piece| {
        words.with("said-piece", &[("side", piece.side.name()), ("role", piece.role.name())])
    };
    let (from, to) = (mv.from.to_string(), mv.to.to_string());
    let (mover, taken) = (name(piece), captured.map(name).unwrap_or_default());
    let id = if captured.is_some() { "said-capture" } else { "said-move" };
    words.with(id, &[("piece", &mover), ("from", &from), ("to", &to), ("taken", &taken)])
}
