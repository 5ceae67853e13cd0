//! What is said about losing games, and about the backup that keeps them.

use super::room::ShareSeat;
use super::sheet::Sheet;
use crate::dialog_queue::Risk;
use crate::library::LibraryAction;
use crate::platform::{InstallPlace, NodeRole, SystemAction};
use crate::screens::prelude::*;
use janggi_store::Restored;

pub fn at_risk(
    risk: Risk,
    saves: &Saves,
    quirks: &Quirks,
    room: Option<&CurrentRoom>,
    words: &Words,
) -> Sheet {
    let is_seat_unkept = room.is_some_and(|room| saves.is_seat_unkept(room.code, room.view.seat));
    let [title, detail] = match (risk, quirks.erases_unless_in) {
        (Risk::Erasure, Some(InstallPlace::HomeScreen)) => ["keep-games", "install-on-home-screen"],
        (Risk::Erasure, Some(InstallPlace::Dock)) => ["keep-games", "install-in-dock"],
        (Risk::Erasure, None) => ["keep-games", "may-be-erased-detail"],
        _ if !saves.is_failing() => ["saved", "saved-detail"],
        _ if is_seat_unkept => ["not-saved", "not-saved-seat"],
        _ if saves.is_blocked() => ["not-saved", "not-saved-blocked"],
        _ => ["not-saved", "not-saved-detail"],
    };
    // The other device gets the game from the mailbox, and nothing unsaved is put there.
    let has_link =
        room.is_some_and(CurrentRoom::can_share_seat) && (risk == Risk::Erasure || is_seat_unkept);
    let buttons = [
        has_link.then(|| words.button("seat-link", ShareSeat(true))),
        (risk == Risk::Erasure && quirks.can_install)
            .then(|| words.button("install", SystemAction::Install).role(NodeRole::Install)),
    ];
    Sheet::new(words.get(title))
        .detail(words.get(detail))
        .menu(buttons.into_iter().flatten())
        .answer(words.button("back-up", LibraryAction::BackUp).primary())
}

/// In place of a download.
pub fn copy(backup: &str, words: &Words) -> Sheet {
    let share = platform::can_share().then(|| words.share_button("share", backup.to_owned()));
    Sheet::new(words.get("back-up"))
        .detail(format!("{} {}", words.get("no-downloads"), words.get("backup-is-private")))
        .menu([words.copy_button("copy-backup", backup.to_owned())])
        .menu(share)
}

pub fn restored(
    Restored { games, files, seats }: Restored,
    saves: &Saves,
    words: &Words,
) -> String {
    let [games, files, seats] = [games, files, seats].map(|count| count.to_string());
    let counts = words.with("restored", &[("games", &games), ("files", &files), ("seats", &seats)]);
    if saves.is_failing() { format!("{counts}\n{}", words.get("restored-unsaved")) } else { counts }
}
