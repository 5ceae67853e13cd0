//! In a room, waiting for the friend.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Rect};

use super::add_screen;
use super::parts::banner;
use super::parts::participants::study_button;
use super::parts::room::remedy;
use crate::locale::Words;
use crate::navigation::{Go, Screen};
use crate::palette::{ACCENT, BACKGROUND, CARD, MUTED, TEXT};
use crate::platform;
use crate::room::{CurrentRoom, Enter, Seating};
use crate::ui::{
    BODY, Button, Layout, Look, Node, SMALL, View, column, picture, plain, qr_code, row,
    selectable, strong, text,
};
use crate::wording::{Banner, watcher_count};
use janggi_online::{Directions, Reach, RoomCode, Seat, Status};
use janggi_rules::Side;

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::Lobby, describe);
}

fn describe(
    room: If<Res<CurrentRoom>>,
    layout: Res<Layout>,
    words: Res<Words>,
    mut view: ResMut<View>,
) {
    let unjoined = room.view.series.as_ref().filter(|series| series.awaits_join);
    let mut status = Banner::of_status(room.view.status, &words);
    if let Some(request) =
        room.view.own_request.as_ref().filter(|_| room.view.status == Status::Asking)
    {
        status.detail = words.with("asking-number", &[("number", &request.number.to_string())]);
    }
    let remedy = remedy(&room, &words);
    let is_invited = unjoined.is_some() && room.view.seat == Seat::Guest && remedy.is_none();
    if is_invited {
        status.detail = words.about("invited-to-position", Side::Han);
    } else if unjoined.is_some() && room.view.status == Status::Connected {
        status.detail = words.get("friend-sees-position");
    }
    view.news = status.lines();
    view.status = Some(format!("{} · {}", room.code.spaced(), status.lead));
    let is_host = room.view.awaits_guest && remedy.is_none();
    if !is_host {
        status.lead = format!("{} · {}", room.code.spaced(), status.lead);
        // A guest who has met nobody has nothing to lose, and needs no question.
        view.back = room.view.shared_study.is_none().then(|| Go::Back.anyway().into());
    }
    let mut rows =
        vec![banner::card(status, watcher_count(room.view.watchers, &words)).grow_to(184.0)];
    let directions = room.view.directions.as_ref().filter(|_| is_host);
    if let Some(directions) = directions {
        let cover = picture(|surface, rect| {
            surface.painter.rect_filled(rect, 0.0, BACKGROUND);
        });
        // Large text narrows the board, and the invitation needs the width more than a board's
        // shape.
        let place = if layout.upright {
            layout.board.union(layout.panel).x_range()
        } else {
            layout.board.x_range()
        };
        let place = Rect::from_x_y_ranges(place, layout.board.y_range());
        view.show(place.expand(2.0), cover);
        view.show(place, invitation(room.code, directions, place.height() >= 420.0, &words));

        let (label, shared) = room.text_to_copy(&words);
        let copy =
            Button::copy(label, shared.clone()).look(Look::Primary).node().default_focus(true);
        let share =
            platform::can_share().then(|| Button::share(words.get("share"), shared.clone()).node());
        rows.extend([
            selectable(words.get("invitation"), shared),
            row([copy].into_iter().chain(share)),
        ]);
    }
    let leave = Button::new(words.get("leave-room"), Go::HOME.anyway());
    // Someone who tries the game alone opens their own link.
    let as_friend = room.invitation.clone().filter(|_| is_host).map(Enter::AsFriend);
    let as_friend = as_friend.map(|enter| Button::new(words.get("join-as-friend"), enter).node());
    let study = room.view.shared_study.as_ref().map(|_| study_button(&room, &words).node());
    let start = Button::new(words.get("start"), Seating::Take).look(Look::Primary);
    rows.extend(is_invited.then(|| start.node().default_focus(true)));
    let leave = leave.node().default_focus(directions.is_none() && study.is_none() && !is_invited);
    let study = study.map(|study| study.default_focus(directions.is_none()));
    rows.extend(remedy.map(Button::node));
    rows.push(row([leave].into_iter().chain(study).chain(as_friend)));
    view.show(layout.panel, column(rows));
}

/// The code and the QR code, in the board's place.
fn invitation(code: RoomCode, directions: &Directions, is_roomy: bool, words: &Words) -> Node {
    let qr = directions.link().and_then(qr_code);
    let reach = match directions.reach {
        Reach::ThisDevice => "reach-this-device",
        Reach::ThisNetwork if qr.is_none() => "reach-this-network-by-code",
        Reach::ThisNetwork => "reach-this-network",
        Reach::Anywhere if qr.is_none() => "reach-anywhere-by-code",
        Reach::Anywhere => "reach-anywhere",
    };
    let heading = [
        plain(format!("{}\n", words.get("room-code")), SMALL, MUTED),
        strong(code.spaced(), if is_roomy { 54.0 } else { 34.0 }, ACCENT),
    ];
    let heading =
        text(Align::Center, heading).height(if is_roomy { 100.0 } else { 68.0 }).least_height(50.0);
    let note = text(Align::Center, [plain(words.get(reach), BODY, TEXT)]);
    let rows = match qr {
        Some(qr) => vec![
            heading,
            qr.height(120.0).grow_to(456.0),
            note.height(if is_roomy { 56.0 } else { 34.0 }),
        ],
        None => vec![heading, note],
    };
    column(rows).gap(4.0).padding(8.0, 4.0).justify(Align::Center).fill(CARD)
}
