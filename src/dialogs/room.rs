//! The room's own menu, and the questions about its seats.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Rect};

use super::sheet::{Close, Sheet};
use crate::dialog_queue::Dialog;
use crate::locale::Words;
use crate::palette::{BACKGROUND, FAINT, MUTED, TEXT};
use crate::platform::{self, Push};
use crate::room::{CurrentRoom, Enter, Seating};
use crate::screens::parts::room::notify_button;
use crate::ui::{
    BODY, Button, Layout, Look, View, column, plain, qr_code, row, selectable, strong, text,
};
use crate::wording::{friend_or_room, room_name, score, watcher_count};
use janggi_online::{Command, Invitation, LinkKey, SeatLinkStatus, SeatRequest, Status, Watchers};

/// Shows the seat link, which is made if need be; or ends it.
#[derive(Event, Clone, Debug)]
pub struct ShareSeat(pub bool);

/// The same for the watch link.
#[derive(Event, Clone, Debug)]
pub struct AdmitWatchers(pub bool);

pub fn plugin(app: &mut App) {
    app.add_observer(share_seat).add_observer(admit_watchers);
}

fn admit_watchers(admits: On<AdmitWatchers>, room: If<Res<CurrentRoom>>, mut commands: Commands) {
    room.tell(Command::AdmitWatchers(admits.0));
    if admits.0 {
        commands.trigger(Dialog::WatchLink);
    }
}

fn share_seat(shares: On<ShareSeat>, room: If<Res<CurrentRoom>>, mut commands: Commands) {
    room.tell(Command::ShareSeat(shares.0));
    if shares.0 {
        commands.trigger(Dialog::OtherDevice);
    }
}

pub fn watch_link(room: &CurrentRoom) -> Option<String> {
    let Watchers::Invited(key, _) = room.view.watchers else { return None };
    Some(key.link_beside(&room.view.directions.as_ref()?.address))
}

pub fn seat_link(room: &CurrentRoom) -> Option<String> {
    let SeatLinkStatus::Open(link) = room.view.seat_link else { return None };
    Some(format!("{}{}", room.view.directions.as_ref()?.address, LinkKey::Seat(link)))
}

fn end_seat_link(words: &Words) -> Button {
    Button::new(words.get("end-seat-link"), ShareSeat(false))
}

pub fn menu(room: &CurrentRoom, push: &Push, words: &Words) -> Sheet {
    let (view, (label, invitation)) = (&room.view, room.text_to_copy(words));
    let is_here = !matches!(view.status, Status::Elsewhere | Status::Moved);
    let end = Button::new(words.get("end-watch-link"), AdmitWatchers(false));
    let end = end.asks_twice(words.get("end-watch-link-again")).enabled(is_here);
    let stop = Button::subscribe(words.get("stop-notifying"), None);
    let buttons = [
        Some(Button::copy(label, invitation)),
        Some(Button::new(words.get("watch-link"), AdmitWatchers(true)).enabled(is_here)),
        Some(
            Button::new(words.get("other-device"), ShareSeat(true)).enabled(room.can_share_seat()),
        ),
        Some(Button::new(words.get("your-name"), Dialog::Nickname)),
        Some(Button::new(words.get("friends-name"), Dialog::FriendsName).enabled(is_here)),
        matches!(push, Push::On(_)).then_some(stop).or_else(|| notify_button(room, push, words)),
        (view.seat_link != SeatLinkStatus::None).then(|| end_seat_link(words)),
        matches!(view.watchers, Watchers::Invited(..)).then_some(end),
        Some(
            Button::new(words.get("remove-friend"), Dialog::RemoveFriend)
                .enabled(view.status != Status::Elsewhere),
        ),
    ];
    // The server keeps no subscription to a push service that it does not know.
    let is_refused =
        matches!(push, Push::On(_)) && view.subscribed.is_some_and(|it| !it[view.seat as usize]);
    let facts = [
        view.friend.text().map(|_| room_name(room.code, words)),
        room.game.as_ref().map(|game| score(game, words)),
        watcher_count(view.watchers, words),
        (view.seat_link == SeatLinkStatus::Ending).then(|| words.get("seat-link-ending")),
        (is_refused || *push == Push::Unavailable).then(|| words.get("no-push")),
    ];
    Sheet::new(friend_or_room(&view.friend, room.code, words))
        .detail(facts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
        .buttons(buttons.into_iter().flatten())
        .dismissed_by(words.get("close"))
}

pub fn show_other_device(link: &str, layout: &Layout, words: &Words, view: &mut View) {
    let texts = ["other-device", "other-device-detail", "seat-link"].map(|id| words.get(id));
    show_link(link, texts, Some(end_seat_link(words)), layout, words, view);
}

pub fn show_watch_link(
    link: &str,
    room: Option<&CurrentRoom>,
    layout: &Layout,
    words: &Words,
    view: &mut View,
) {
    let mut texts = ["watch-link", "watch-link-detail", "watch-link"].map(|id| words.get(id));
    if let Some(count) = room.and_then(|room| watcher_count(room.view.watchers, words)) {
        texts[0] += &format!(" · {count}");
    }
    let share = platform::can_share().then(|| Button::share(words.get("share"), link.to_owned()));
    show_link(link, texts, share, layout, words, view);
}

/// Over the whole window, since the QR code is a dense one.
fn show_link(
    link: &str,
    [title, detail, name]: [String; 3],
    second: Option<Button>,
    layout: &Layout,
    words: &Words,
    view: &mut View,
) {
    let page = layout.page();
    let is_wide = page.width() > 1.3 * page.height();
    let title = strong(title + "\n", 19.0, TEXT);
    let heading = text(Align::Min, [title, plain(detail, BODY - 1.0, MUTED)]);
    let copy = Button::copy(words.get("copy-link"), link.to_owned()).look(Look::Primary);
    let close = Button::new(words.get("close"), Close).node().default_focus(true);
    let buttons = [copy].into_iter().chain(second).map(Button::node).chain([close]);
    let controls = [selectable(name, link.to_owned()), row(buttons)];
    let code = qr_code(link).unwrap_or_default();
    let content = if is_wide {
        let beside = column([heading.grow().least_height(60.0)].into_iter().chain(controls));
        row([beside, code.width(page.height().min(0.4 * page.width()) - 28.0).unscaled()])
    } else {
        let code = code.height(140.0).least_height(110.0).unscaled().grow();
        column([heading.height(104.0).least_height(60.0), code].into_iter().chain(controls))
    };
    let content = content.grow().least_height(0.0).padding(14.0, 14.0);
    let place = Rect::from_center_size(page.center(), page.size().min([640.0, 640.0].into()));
    view.show_dialog(place, column([content.fill(BACKGROUND).border(1.0, FAINT)]));
}

pub fn seat_request(request: &SeatRequest, is_empty: bool, words: &Words) -> Sheet {
    let name = request.name.text().map_or_else(|| words.get("someone"), str::to_owned);
    let grant = Button::new(words.get("let-in"), Seating::Grant(request.number));
    // It comes unasked, perhaps under a finger, and would shut the friend's device out.
    let replace = grant.clone().look(Look::Danger).asks_twice(words.get("let-in-again"));
    let detail = if is_empty { "ask-let-in-detail" } else { "ask-give-seat-detail" };
    Sheet::new(format!("{}\n{}", words.get("ask-give-seat"), request.number))
        .detail(words.with(detail, &[("name", &name)]))
        .buttons([if is_empty { grant.look(Look::Primary) } else { replace }])
        .dismissed_by(words.get("decline"))
}

pub fn own_room(invitation: &Invitation, words: &Words) -> Sheet {
    Sheet::new(words.get("own-room"))
        .detail(words.get("problem-open-elsewhere"))
        .buttons([Button::new(words.get("join-as-friend"), Enter::AsFriend(invitation.clone()))])
        .dismissed_by(words.get("cancel"))
}
