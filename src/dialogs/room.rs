//! The room's own menu, and the questions about its seats.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Rect};

use super::sheet::{Close, Sheet};
use crate::dialog_queue::Dialog;
use crate::locale::Words;
use crate::palette::{BACKGROUND, FAINT, MUTED, TEXT};
use crate::platform;
use crate::room::{CurrentRoom, Enter, Seating};
use crate::ui::{
    BODY, Button, Layout, Look, View, column, plain, qr_code, row, selectable, strong, text,
};
use crate::wording::{room_name, score, watcher_count};
use janggi_online::{Invitation, SeatRequest, Status, Watchers};

#[derive(Event, Clone, Debug)]
pub struct ShareSeat;

/// Shows the watch link, which is made if need be; or ends it.
#[derive(Event, Clone, Debug)]
pub struct AdmitWatchers(pub bool);

pub fn plugin(app: &mut App) {
    app.add_observer(share_seat).add_observer(admit_watchers);
}

fn admit_watchers(admits: On<AdmitWatchers>, room: If<Res<CurrentRoom>>, mut commands: Commands) {
    if !admits.0 {
        return room.admit_watchers(false);
    } else if room.view.watchers == Watchers::Uninvited {
        room.admit_watchers(true);
    }
    commands.trigger(match (room.view().watchers, &room.view.directions) {
        (Watchers::Invited(key, _), Some(it)) => Dialog::WatchLink(key.link_beside(&it.address)),
        _ => Dialog::Problem("server-silent"),
    });
}

fn share_seat(_: On<ShareSeat>, room: If<Res<CurrentRoom>>, mut commands: Commands) {
    let link =
        room.view.directions.as_ref().and_then(|it| Some(it.with_ticket(room.share_seat()?)));
    commands.trigger(link.map_or(Dialog::Problem("server-silent"), Dialog::OtherDevice));
}

pub fn menu(room: &CurrentRoom, words: &Words) -> Sheet {
    let (label, invitation) = room.text_to_copy(words);
    let is_here = !matches!(room.view.status, Status::Elsewhere | Status::Moved);
    let buttons = [
        Button::copy(label, invitation),
        Button::new(words.get("watch-link"), AdmitWatchers(true)).enabled(is_here),
        Button::new(words.get("other-device"), ShareSeat).enabled(room.view.may_act),
        Button::new(words.get("your-name"), Dialog::Nickname),
    ];
    let end = Button::new(words.get("end-watch-link"), AdmitWatchers(false));
    let end = end.asks_twice(words.get("end-watch-link-again")).enabled(is_here);
    let score = room.game.as_ref().map(|game| score(game, words));
    let facts = [score, watcher_count(room.view.watchers, words)];
    Sheet::new(room_name(room.code, words))
        .detail(facts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
        .buttons(buttons)
        .buttons(matches!(room.view.watchers, Watchers::Invited(..)).then_some(end))
        .dismissed_by(words.get("close"))
}

pub fn show_other_device(link: &str, layout: &Layout, words: &Words, view: &mut View) {
    let texts = ["other-device", "other-device-detail", "seat-link"].map(|id| words.get(id));
    show_link(link, texts, None, layout, words, view);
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
    share: Option<Button>,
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
    let buttons = [copy].into_iter().chain(share).map(Button::node).chain([close]);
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

pub fn seat_request(request: &SeatRequest, words: &Words) -> Sheet {
    let name = request.name.text().map_or_else(|| words.get("someone"), str::to_owned);
    let number = request.number.to_string();
    let grant = Button::new(words.get("give-seat"), Seating::Grant(request.number));
    Sheet::new(words.get("ask-give-seat"))
        .detail(words.with("ask-give-seat-detail", &[("name", &name), ("number", &number)]))
        // It comes unasked, perhaps under a finger.
        .buttons([grant.look(Look::Danger).asks_twice(words.get("give-seat-again"))])
        .dismissed_by(words.get("decline"))
}

pub fn own_room(invitation: &Invitation, words: &Words) -> Sheet {
    Sheet::new(words.get("own-room"))
        .detail(words.get("problem-open-elsewhere"))
        .buttons([Button::new(words.get("join-as-friend"), Enter::AsFriend(invitation.clone()))])
        .dismissed_by(words.get("cancel"))
}
