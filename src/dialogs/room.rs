//! The room's own menu, and the questions about its seats.

use super::sheet::{Placement, Sheet};
use crate::room::Seating;
use crate::screens::parts::room::notify_button;
use crate::screens::prelude::*;
use crate::wording::{friend_or_room, room_name, score, watcher_count};
use janggi_online::{Command, Invitation, LinkKey, SeatLinkStatus, SeatRequest, Status, Watchers};

/// Shows the seat link, which is made if need be; or ends it.
#[derive(Event, Clone)]
pub struct ShareSeat(pub bool);

/// The same for the watch link.
#[derive(Event, Clone)]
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
    words.button("end-seat-link", ShareSeat(false))
}

pub fn menu(room: &CurrentRoom, push: &Push, words: &Words) -> Sheet {
    let (view, (label, invitation)) = (&room.view, room.text_to_copy());
    let is_here = !matches!(view.status, Status::Elsewhere | Status::Moved);
    let end = words.button("end-watch-link", AdmitWatchers(false));
    let end = asking_twice(end, "end-watch-link-again", words).enabled(is_here);
    let stop = words.subscribe_button("stop-notifying", None);
    let buttons = [
        Some(words.copy_button(label, invitation)),
        Some(words.button("watch-link", AdmitWatchers(true)).enabled(is_here)),
        Some(words.button("other-device", ShareSeat(true)).enabled(room.can_share_seat())),
        Some(words.button("your-name", Dialog::Nickname)),
        Some(words.button("friends-name", Dialog::FriendsName).enabled(is_here)),
        matches!(push, Push::On(_)).then_some(stop).or_else(|| notify_button(room, push, words)),
        (view.seat_link != SeatLinkStatus::None).then(|| end_seat_link(words)),
        matches!(view.watchers, Watchers::Invited(..)).then_some(end),
        Some(
            words
                .button("remove-friend", Dialog::RemoveFriend)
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
        .menu(buttons.into_iter().flatten())
}

/// The message is its name while it is armed, and says itself to tap again.
fn asking_twice(button: Button, id: &str, words: &Words) -> Button {
    button.asks_twice(words.get(id), words.get(id))
}

pub fn other_device(link: String, words: &Words) -> Sheet {
    let texts = ["other-device", "other-device-detail", "seat-link"].map(|id| words.get(id));
    link_sheet(link, texts, words).menu([end_seat_link(words)])
}

pub fn watchers(link: String, room: Option<&CurrentRoom>, words: &Words) -> Sheet {
    let mut texts = ["watch-link", "watch-link-detail", "watch-link"].map(|id| words.get(id));
    if let Some(count) = room.and_then(|room| watcher_count(room.view.watchers, words)) {
        texts[0] += &format!(" · {count}");
    }
    let share = platform::can_share().then(|| words.share_button("share", link.clone()));
    link_sheet(link, texts, words).menu(share)
}

/// A whole page, since the QR code is a dense one.
fn link_sheet(link: String, [title, detail, name]: [String; 3], words: &Words) -> Sheet {
    let code = qr_code(&link).map(|code| code.least_height(200.0).grow_to(420.0));
    Sheet::new(title)
        .detail(detail)
        .items(code.into_iter().chain([selectable(name, link.clone())]))
        .answer(words.copy_button("copy-link", link).primary())
        .placed(Placement::Page)
}

pub fn seat_request(request: &SeatRequest, is_empty: bool, words: &Words) -> Sheet {
    let name = request.name.text().map_or_else(|| words.get("someone"), str::to_owned);
    let grant = words.button("let-in", Seating::Grant(request.number)).keyed(request.number);
    // It comes unasked, perhaps under a finger, and would shut the friend's device out.
    let replace = asking_twice(grant.clone().look(Look::Danger), "let-in-again", words);
    let detail = if is_empty { "ask-let-in-detail" } else { "ask-give-seat-detail" };
    Sheet::new(format!("{}\n{}", words.get("ask-give-seat"), request.number))
        .detail(words.with(detail, &[("name", &name)]))
        .answer(if is_empty { grant.primary() } else { replace })
        .dismissed_by("decline")
        .announcing(words.get("ask-give-seat"))
}

pub fn own_room(invitation: &Invitation, words: &Words) -> Sheet {
    Sheet::new(words.get("own-room"))
        .detail(words.get("problem-open-elsewhere"))
        .answer(words.button("join-as-friend", Enter::AsFriend(invitation.clone())))
        .dismissed_by("cancel")
}
