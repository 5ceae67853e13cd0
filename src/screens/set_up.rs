//! Choosing arrangements, and the terms.

use bevy::prelude::*;
use bevy_egui::egui::Align;

use super::add_screen;
use super::parts::room::{remedy, room_button, title, while_away};
use super::parts::{banner, terms, welcome};
use crate::action::IntoAction;
use crate::locale::Words;
use crate::navigation::{Go, Screen};
use crate::palette::{MUTED, TEXT};
use crate::platform::Push;
use crate::room::CurrentRoom;
use crate::rules::Rules;
use crate::settings::UserSettings;
use crate::ui::{
    BODY, Button, Drafts, Layout, Look, Node, SMALL, View, column, grid, piece, plain, row, sized,
    strong, text,
};
use crate::wording::{
    Banner, about_arrangement, handicap_summary, invitation_lead, roles_seen_from, score,
    status_id, watcher_count,
};
use janggi_activity::{Command, Play};
use janggi_online::{Seat, Status, Watchers};
use janggi_rules::{Arrangement, Piece, Side};
use janggi_table::{Action, Table};

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::SetUp, describe);
}

fn describe(
    rules: Res<Rules>,
    room: Option<Res<CurrentRoom>>,
    (push, settings, drafts): (Res<Push>, Res<UserSettings>, Res<Drafts>),
    layout: Res<Layout>,
    words: Res<Words>,
    mut view: ResMut<View>,
) {
    let Some(play) = rules.as_play() else { return };
    let Some(side) = play.table().arranging() else { return };
    let is_own = rules.own_side().is_none_or(|own| own == side);
    let prompt = words.about(if is_own { "choose-arrangement" } else { "friend-arranging" }, side);
    let facts = facts(play.table(), side, is_own, rules.bottom(), &words);
    view.news = format!("{facts}\n{prompt}");
    let trouble = room.as_ref().and_then(|room| room.trouble(&words));
    view.status = Some(title(prompt.clone(), rules.acts_for(side), trouble));
    let heading = column([
        text(Align::Min, [strong(prompt, 18.0, TEXT)]).height(26.0).least_height(18.0),
        text(Align::Min, [plain(facts, SMALL, MUTED)]).height(44.0).grow_to(62.0),
    ]);
    let tallest = if layout.room() >= 400.0 { 88.0 } else { 70.0 };
    let mut rows = vec![heading.gap(0.0).padding(2.0, 0.0).grow_to(tallest)];
    let watchers = room.as_ref().map_or(Watchers::Uninvited, |room| room.view.watchers);
    let remedy = room.as_ref().and_then(|room| remedy(room, &words));
    if rules.acts_for(side) && remedy.is_none() {
        // A host was asked on the way to the room.
        if let Some(room) = room.as_deref().filter(|room| room.view.seat == Seat::Guest) {
            welcome::show(Some(room), (&settings, &drafts), &layout, &words, &mut view);
        }
        rows.extend(choices(play, side, rules.bottom(), watchers, &words, &mut view));
    } else if let Some((room, game)) = room.zip(play.room()) {
        let mut news = Banner::of_room(game, &words);
        let buttons = while_away(&room, &push, &mut news, &words);
        rows.push(banner::card(news, watcher_count(watchers, &words)).grow_to(120.0));
        rows.extend((!buttons.is_empty()).then(|| row(buttons.into_iter().map(Button::node))));
        let leave = Button::new(words.get("leave-room"), Go::HOME).node().default_focus(true);
        rows.push(row([leave, remedy.unwrap_or_else(|| room_button(&room, &words)).node()]));
    }
    view.show(layout.panel, column(rows));
}

/// What Han chose, who moves first, and what is given up.
fn facts(table: &Table, side: Side, is_own: bool, bottom: Side, words: &Words) -> String {
    let handicap = handicap_summary(table.handicap(), words);
    let hint = if bottom == side { "arrangement-hint" } else { "arrangement-hint-across" };
    let opening = match side {
        Side::Han => (is_own && handicap.is_none()).then(|| words.get(hint)),
        Side::Cho => {
            Some(about_arrangement("han-chose", Side::Han, table.arrangement(Side::Han), words))
        }
    };
    let first = words.about("first-mover", table.game().position().turn());
    [opening, Some(first), handicap].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn choices(
    play: &Play,
    side: Side,
    bottom: Side,
    watchers: Watchers,
    words: &Words,
    view: &mut View,
) -> Vec<Node> {
    let table = play.table();
    let cells =
        Arrangement::ALL.map(|it| choice(side, it, table.arrangement(side) == it, bottom, words));
    let mut rows: Vec<Node> = grid(2, cells).into_iter().map(|row| row.grow_to(104.0)).collect();

    let back = if play.can_take_back() {
        view.back = Some(Command::Act(side, Action::TakeBack).into_action());
        Button::new(words.get("back"), Command::Act(side, Action::TakeBack))
    } else if play.room().is_some() {
        Button::new(words.get("leave"), Go::HOME)
    } else {
        Button::new(words.get("back"), Go::Back)
    };
    let label = words.get(if play.is_last_to_arrange(side) { "start" } else { "next" });
    let ready = Button::new(label, Command::Act(side, Action::Ready)).look(Look::Primary);
    let ready = ready.node().default_focus(true);
    let fixed_terms = play.room().map(|game| {
        let news = match game.status {
            Status::Connected | Status::Away if game.wins != [0; 2] => score(game, words),
            Status::Invited => invitation_lead(&game.friend, words),
            status => words.get(status_id(status)),
        };
        let news =
            watcher_count(watchers, words).into_iter().fold(news, |it, count| it + " · " + &count);
        let both = format!("{}\n{news}", terms::rule_set_label(table, words));
        text(Align::Center, [plain(both, SMALL, MUTED)]).height(44.0)
    });
    rows.push(fixed_terms.unwrap_or_else(|| terms::both_buttons(table, words)));
    rows.push(row([back.node().width(96.0), ready]));
    rows
}

/// Its pieces are in the order in which the board shows them.
fn choice(
    side: Side,
    arrangement: Arrangement,
    is_chosen: bool,
    bottom: Side,
    words: &Words,
) -> Node {
    let label = about_arrangement("arrangement-label", side, arrangement, words);
    let button = Button::new(label.clone(), Command::Act(side, Action::Arrange(arrangement)));
    let roles = roles_seen_from(bottom, side, arrangement);
    button.look(Look::Choice(is_chosen)).with_face(|colour| {
        sized(move |size| {
            let pieces = row(roles.map(|role| piece(Piece::new(side, role), 34.0)));
            let pieces = pieces.gap(4.0).justify(Align::Center).height(20.0).grow_to(44.0);
            let (name, other) = label.split_once('\n').unwrap_or((&label, ""));
            let is_beneath = !other.is_empty() && size.y >= 56.0;
            let other = (!other.is_empty()).then(|| {
                plain(format!("{}{other}", if is_beneath { '\n' } else { ' ' }), 13.0, MUTED)
            });
            let names = text(Align::Center, [plain(name, BODY, colour)].into_iter().chain(other));
            let [least, most] = if is_beneath { [36.0, 44.0] } else { [18.0, 26.0] };
            column([pieces, names.height(least).grow_to(most)]).gap(0.0).justify(Align::Center)
        })
    })
}
