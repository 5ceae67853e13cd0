//! In a room, waiting for the friend.

use bevy::prelude::*;
use bevy_egui::egui::Align;

use super::add_screen;
use super::parts::participants::study_button;
use super::parts::room::{remedy, room_button, while_away};
use super::parts::{banner, welcome};
use crate::locale::Words;
use crate::navigation::{Go, Screen};
use crate::palette::{ACCENT, BACKGROUND, CARD, MUTED, TEXT};
use crate::platform::{self, Push};
use crate::room::{CurrentRoom, Enter, Seating};
use crate::settings::UserSettings;
use crate::ui::{
    BODY, Button, Layout, Look, Node, SMALL, View, column, picture, plain, qr_code, row,
    selectable, strong, text,
};
use crate::wording::{Banner, invitation_lead, watcher_count};
use janggi_online::{Delivery, Directions, Invitation, LinkKey, Reach, Seat, Status};
use janggi_rules::Side;

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::Lobby, describe);
}

fn describe(
    room: If<Res<CurrentRoom>>,
    (push, settings): (Res<Push>, Res<UserSettings>),
    layout: Res<Layout>,
    words: Res<Words>,
    mut view: ResMut<View>,
) {
    let unjoined = room.view.series.as_ref().filter(|series| series.awaits_join);
    let mut status = Banner::of_status(room.view.status, &words);
    let remedy = remedy(&room, &words);
    let is_invited = room.view.may_act
        && remedy.is_none()
        && (room.view.status == Status::Invited
            || unjoined.is_some() && room.view.seat == Seat::Guest);
    if let Some(number) = room.view.own_number.filter(|_| room.view.status == Status::Asking) {
        status.detail = words.with("asking-number", &[("number", &number.to_string())]);
    } else if is_invited {
        status.lead = invitation_lead(&room.view.friend, &words);
        let id = if room.view.is_for_study { "invited-to-study" } else { "invited-to-position" };
        status.detail = words.about(id, Side::Han);
    } else if unjoined.is_some() && room.view.status == Status::Connected {
        status.detail = words.get("friend-sees-position");
    } else if room.view.status == Status::Waiting
        && room.view.delivery == Some(Delivery::Sent)
        && room.view.invitation.is_some()
        && !room.is_hosted
    {
        status.detail = words.get("invitation-waits");
    }
    let notify = while_away(&room, &push, &mut status, &words);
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
        let place = layout.over_board();
        view.show(place.expand(2.0), cover);
        view.show(place, invitation(&room, directions, place.height() >= 420.0, &words));

        let (label, shared) = room.text_to_copy(&words);
        let copy =
            Button::copy(label, shared.clone()).look(Look::Primary).node().default_focus(true);
        let share =
            platform::can_share().then(|| Button::share(words.get("share"), shared.clone()).node());
        rows.extend([
            selectable(words.get("invitation"), shared),
            row([copy].into_iter().chain(share).chain(notify.into_iter().map(Button::node))),
        ]);
    }
    let leave = Button::new(words.get("leave-room"), Go::HOME.anyway());
    // Someone who tries the game alone opens their own link.
    let key = room.view.invitation.map(|secret| Ok(LinkKey::Invitation(secret)));
    let as_friend = room.invitation.clone().filter(|_| is_host);
    let as_friend = as_friend.map(|it| Enter::AsFriend(Invitation { key, ..it }));
    let as_friend = as_friend.map(|enter| Button::new(words.get("join-as-friend"), enter).node());
    let study = room.view.shared_study.as_ref().map(|_| study_button(&room, &words).node());
    let start = Button::new(words.get("start"), Seating::Take).look(Look::Primary);
    // Those who come by way of a set-up, or of Play online, are asked there.
    let has_no_set_up = room.view.is_for_study || room.view.has_start;
    rows.extend(welcome::name_field(&settings, &words).filter(|_| has_no_set_up));
    rows.extend(is_invited.then(|| start.node().default_focus(true)));
    let leave = leave.node().default_focus(directions.is_none() && study.is_none() && !is_invited);
    let study = study.map(|study| study.default_focus(directions.is_none()));
    rows.extend(remedy.map(Button::node));
    let has_menu = room.view.awaits_guest
        || room.view.series.is_some()
        || room.view.status == Status::Replaced;
    let menu = has_menu.then(|| room_button(&room, &words).node());
    rows.push(row([leave].into_iter().chain(study).chain(as_friend).chain(menu)));
    view.show(layout.panel, column(rows));
}

/// The code and the QR code, in the board's place.
fn invitation(room: &CurrentRoom, directions: &Directions, is_roomy: bool, words: &Words) -> Node {
    let qr = room.invitation_link().and_then(|link| qr_code(&link));
    let reach = match directions.reach {
        Reach::ThisDevice => "reach-this-device",
        Reach::ThisNetwork if qr.is_none() => "reach-this-network-by-code",
        Reach::ThisNetwork => "reach-this-network",
        Reach::Anywhere if qr.is_none() => "reach-anywhere-by-code",
        Reach::Anywhere => "reach-anywhere",
    };
    let heading = [
        plain(format!("{}\n", words.get("room-code")), SMALL, MUTED),
        strong(room.code.spaced(), if is_roomy { 54.0 } else { 34.0 }, ACCENT),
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
