//! What is asked before something that should not happen by a slip of the finger.

use super::sheet::Sheet;
use crate::dialog_queue::{Deferred, Risk};
use crate::library::LibraryAction;
use crate::room::Seating;
use crate::screens::prelude::*;
use crate::wording::{describe_move, friend_or_room, winner_name};
use janggi_activity::Question;
use janggi_library::Catalog;
use janggi_online::{Delivery, RoomCode};
use janggi_store::Removal;

/// Cancel has the focus.
fn ask<M>(
    title: String,
    detail: String,
    agree: &'static str,
    action: impl IntoAction<M>,
    words: &Words,
) -> Sheet {
    let agree = words.button(agree, action).look(Look::Danger);
    Sheet::new(title).detail(detail).answer(agree).dismissed_by("cancel")
}

pub fn delete(id: u64, words: &Words) -> Sheet {
    let [title, detail] = ["ask-delete", "ask-delete-detail"].map(|it| words.get(it));
    ask(title, detail, "delete", LibraryAction::Remove(Removal::Game(id)), words)
}

pub fn remove_friend(room: &CurrentRoom, words: &Words) -> Sheet {
    let name = friend_or_room(&room.view.friend, room.code, words);
    let title = words.with("ask-remove-friend", &[("name", &name)]);
    ask(title, words.get("ask-remove-friend-detail"), "remove-friend", Seating::Remove, words)
}

pub fn remove_file(id: u64, catalog: &Catalog, words: &Words) -> Sheet {
    let file = catalog.files.iter().find(|file| file.id == id);
    let (all, staying) = file.map_or((0, 0), |file| (file.games.len(), catalog.staying(file)));
    let count = |id, count: usize| words.with(id, &[("count", &count.to_string())]);
    let lines = [
        Some(count("remove-file-going", all - staying)),
        (staying > 0).then(|| count("remove-file-staying", staying)),
    ];
    let detail = lines.into_iter().flatten().collect::<Vec<_>>().join("\n");
    let removal = Removal::File(id, file.map(|file| file.name.clone()).unwrap_or_default());
    ask(words.get("ask-remove-file"), detail, "delete", LibraryAction::Remove(removal), words)
}

pub fn about_game(question: Question, activity: &Activity, words: &Words) -> Sheet {
    let agreement = question.agreement();
    match question {
        Question::Move(_, mv) => {
            let play = words.button("confirm", agreement);
            Sheet::new(words.get("ask-move"))
                .detail(describe_move(activity.line().position(), mv, words))
                .focused_answer(play)
                .dismissed_by("cancel")
        }
        Question::Bikjang(.., winner) => {
            let detail = words.with("ask-bikjang-detail", &[("winner", winner_name(winner))]);
            ask(words.get("ask-bikjang"), detail, "play-anyway", agreement, words)
        }
        Question::LosingPass(side, _) => {
            let detail = words.with("two-passes", &[("winner", side.opponent().name())]);
            ask(words.get("ask-pass"), detail, "pass-anyway", agreement, words)
        }
        Question::NewGame => {
            let detail = words.get("ask-new-game-detail");
            ask(words.get("ask-new-game"), detail, "new-game", agreement, words)
        }
    }
}

/// What leaving the room would mean.
fn cost_of_leaving(room: &CurrentRoom, words: &Words) -> String {
    let id = match &room.game {
        None if room.view.shared_study.as_ref().is_some_and(|it| it.is_open.is_some()) => {
            "ask-leave-study"
        }
        None if room.view.awaits_guest && room.view.delivery == Some(Delivery::Sent) => {
            "ask-leave-invited"
        }
        None if room.view.awaits_guest => "ask-leave-empty",
        Some(game) if matches!(game.delivery, Some(Delivery::NotSent(_))) => "ask-leave-unsent",
        Some(game) if game.table.game().outcome().is_none() => "ask-leave-detail",
        None | Some(_) => "ask-leave-idle",
    };
    words.with(id, &[("code", &room.code.spaced())])
}

pub fn leave_room(
    room: Option<&CurrentRoom>,
    quirks: &Quirks,
    then: &Deferred,
    words: &Words,
) -> Sheet {
    let mut detail = room.map(|room| cost_of_leaving(room, words)).unwrap_or_default();
    let is_at_risk = quirks.may_erase() && room.is_some_and(CurrentRoom::has_live_game);
    let keep = is_at_risk.then(|| words.button("keep-games", Dialog::AtRisk(Risk::Erasure)));
    if is_at_risk {
        detail = format!("{detail} {}", words.get("seat-may-be-erased"));
    }
    ask(words.get("ask-leave"), detail, "leave-room", then.0.clone(), words).menu(keep)
}

pub fn replace(
    code: Option<RoomCode>,
    then: &Deferred,
    activity: &Activity,
    room: Option<&CurrentRoom>,
    words: &Words,
) -> Sheet {
    let detail = match room {
        Some(room) => format!("{} {}", words.get("leaves-room"), cost_of_leaving(room, words)),
        None if activity.game_state().is_some() => words.get("ask-new-game-detail"),
        None => String::new(),
    };
    let (title, agree) = match code {
        Some(code) => (words.with("ask-join", &[("code", &code.spaced())]), "join"),
        None => (words.get("ask-open"), "open-button"),
    };
    ask(title, detail, agree, then.0.clone(), words)
}
