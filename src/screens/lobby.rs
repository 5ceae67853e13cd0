//! In a room, waiting for the friend.

use super::parts::page::{self, footer};
use super::parts::participants::study_button;
use super::parts::room::{remedy, room_button, while_away};
use super::parts::{banner, diagram, welcome};
use super::set_up;
use crate::room::Seating;
use crate::screens::prelude::*;
use crate::wording::{invitation_lead, watcher_count};
use janggi_online::{Delivery, Directions, Invitation, LinkKey, Reach, Seat, Status};

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::Lobby, describe);
}

fn describe(
    room: If<Res<CurrentRoom>>,
    (push, settings, drafts): (Res<Push>, Res<UserSettings>, Res<Drafts>),
    mut ui: Ui,
) {
    let unjoined = room.view.series.as_ref().filter(|series| series.awaits_join);
    let mut status = Banner::of_status(room.view.status, &ui);
    let remedy = remedy(&room, &ui);
    let is_invited = room.view.may_act
        && remedy.is_none()
        && (room.view.status == Status::Invited
            || unjoined.is_some() && room.view.seat == Seat::Guest);
    if let Some(number) = room.view.own_number.filter(|_| room.view.status == Status::Asking) {
        status.detail = ui.with("asking-number", &[("number", &number.to_string())]);
    } else if is_invited {
        status.lead = invitation_lead(&room.view.friend, &ui);
        let id = if room.view.is_for_study { "invited-to-study" } else { "invited-to-position" };
        status.detail = ui.about(id, Side::Han);
    } else if unjoined.is_some() && room.view.status == Status::Connected {
        status.detail = ui.get("friend-sees-position");
    } else if room.view.status == Status::Waiting
        && room.view.delivery == Some(Delivery::Sent)
        && room.view.invitation.is_some()
        && !room.is_hosted
    {
        status.detail = ui.get("invitation-waits");
    }
    let notify = while_away(&room, &push, &mut status, &ui);
    ui.view.news = status.lines();
    ui.view.status = Some(format!("{} · {}", room.code.spaced(), status.lead));
    let is_host = room.view.awaits_guest && remedy.is_none();
    if !is_host {
        status.lead = format!("{} · {}", room.code.spaced(), status.lead);
        // A guest who has met nobody has nothing to lose, and needs no question.
        ui.view.back = room.view.shared_study.is_none().then(|| Go::Back.anyway().into());
    }
    ui.view.title = ui.get(if is_host || is_invited { "invitation" } else { "mode-online" });
    // Someone who tries the game alone opens their own link.
    let key = room.view.invitation.map(|secret| Ok(LinkKey::Invitation(secret)));
    let as_friend = room.invitation.clone().filter(|_| is_host);
    let as_friend = as_friend.map(|it| Enter::AsFriend(Invitation { key, ..it }));
    let as_friend = as_friend.map(|enter| ui.button("join-as-friend", enter));
    let has_menu = room.view.awaits_guest
        || room.view.series.is_some()
        || room.view.status == Status::Replaced;
    let directions = room.view.directions.as_ref().filter(|_| is_host);
    let (copy, shared) = room.text_to_copy();
    let share = platform::can_share().then(|| ui.share_button("share", shared.clone()));
    let study = room.view.shared_study.as_ref().map(|_| study_button(&room, &ui));
    let onward = [
        is_invited.then(|| ui.button("start", Seating::Take).primary()),
        remedy,
        directions.map(|_| ui.copy_button(copy, shared.clone()).primary()),
        directions.and(share),
        study,
    ];
    let onward = onward.into_iter().flatten().enumerate();
    let onward: Vec<Node> = onward.map(|(index, it)| it.node().default_focus(index == 0)).collect();
    let leave = ui.button("leave-room", Go::HOME.anyway());
    let lesser = [Some(leave), as_friend, has_menu.then(|| room_button(&room, &ui))];
    let lesser = lesser.into_iter().flatten().map(|it| it.look(Look::Card)).map(Button::small);
    let lesser: Vec<Node> = (0..)
        .zip(lesser)
        .map(|(index, it)| it.default_focus(index == 0 && onward.is_empty()))
        .collect();

    let lead = match is_invited {
        true => set_up::invitation(&room.view.friend, Side::Han, status.detail, &ui),
        false => banner::card(status, notify),
    };
    // Those who come by way of a set-up, or of Play online, are asked there.
    let has_no_set_up = room.view.is_for_study || room.view.has_start;
    let rows = [
        Some(lead),
        watcher_count(room.view.watchers, &ui).map(caption),
        directions.map(|_| selectable(ui.get("invitation"), shared)),
        welcome::name_field(&settings, &drafts, &ui).filter(|_| has_no_set_up),
        Some(grid(lesser.len(), lesser)),
    ];
    let content = column(rows).centred();
    let foot = footer([grid(onward.len().min(2), onward)]);
    let position = unjoined.map(|series| {
        let board = diagram::position(*series.table.game().position(), series.side(room.view.seat));
        column([board.least_height(220.0).grow_to(420.0)]).grow()
    });
    match directions.map(|it| invitation(&room, it, &ui)).or(position) {
        Some(picture) => page::show_two(Screen::Lobby, [picture, content], foot, &mut ui),
        None => page::show(Screen::Lobby, content, foot, &mut ui),
    }
}

/// The code and the QR code.
fn invitation(room: &CurrentRoom, directions: &Directions, ui: &Ui) -> Node {
    let qr = room.invitation_link().and_then(|link| qr_code(&link));
    let reach = match directions.reach {
        Reach::ThisDevice => "reach-this-device",
        Reach::ThisNetwork if qr.is_none() => "reach-this-network-by-code",
        Reach::ThisNetwork => "reach-this-network",
        Reach::Anywhere if qr.is_none() => "reach-anywhere-by-code",
        Reach::Anywhere => "reach-anywhere",
    };
    let code = text(Align::Center, [strong(room.code.spaced(), 26.0, Tint::Accent)]);
    let heading = column([caption(ui.get("room-code")).centred(), code]).gap(0.0);
    let least = if ui.layout.upright {
        150.0
    } else {
        (ui.layout.window.height() - 280.0).clamp(150.0, 340.0)
    };
    let qr = qr.map(|qr| qr.least_height(least).grow_to(340.0));
    let has_qr = qr.is_some();
    let card = card([Some(heading), qr, Some(caption(ui.get(reach)).centred())]).centred();
    if has_qr { card.grow() } else { column([card]).centred() }
}
