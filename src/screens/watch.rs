//! The panel beside or around a game that is watched.

use bevy::prelude::*;

use super::add_screen;
use super::parts::move_list::{self, move_list};
use super::parts::players::{self, Remark};
use super::parts::{actions, banner, stepping};
use crate::dialog_queue::Dialog;
use crate::locale::Words;
use crate::navigation::{Go, Screen};
use crate::room::{Watch, Watching};
use crate::rules::Rules;
use crate::ui::{BUTTON_HEIGHT, Button, Layout, Look, Node, View, column, row};
use crate::wording::{Banner, Tone, watch_status};
use janggi_activity::{Command, Notice, Seek};
use janggi_online::WatchStatus;
use janggi_rules::Side;

const LEAST_NOTICE: f32 = 50.0;
const FULL_NOTICE: f32 = 72.0;

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::Watch, describe);
}

fn describe(
    watching: If<Res<Watching>>,
    rules: Res<Rules>,
    layout: Res<Layout>,
    words: Res<Words>,
    mut view: ResMut<View>,
) {
    let (status, gap) = (watching.view.status, layout.gap);
    let has_begun = rules.as_play().is_some_and(|play| play.table().arranging().is_none());
    let is_looking_back = rules.notice() == Notice::LookingBack;
    let news = match status {
        WatchStatus::Live if has_begun => Banner::of(&rules, &words),
        _ if is_looking_back => Banner::of(&rules, &words),
        _ => watch_status(status, watching.shared_study().is_some(), &words),
    };
    view.news = news.lines();
    let gist = if news.lead.is_empty() { &news.detail } else { &news.lead };
    view.status = Some(format!("{} · {gist}", words.get("watching")));

    let primary = |button: Button| button.look(Look::Primary);
    let back = is_looking_back.then(|| Button::new(words.get("back-to-game"), Command::Return));
    let shared_study =
        watching.shared_study().map(|_| Button::new(words.get("watch-review"), Watch::Follow));
    let stop = Button::new(words.get("stop-watching"), Go::HOME);
    let mut buttons: Vec<Button> = back.or(shared_study).map(primary).into_iter().collect();
    let Some(watched_room) = watching.view.watched_room.as_ref().filter(|_| has_begun) else {
        let buttons = buttons.into_iter().chain([stop]).enumerate();
        let buttons = buttons.map(|(index, button)| button.node().default_focus(index == 0));
        let rows = [banner::card(news, None).grow_to(184.0), row(buttons)];
        return view.show(layout.panel, column(rows));
    };
    view.show(layout.window, Node::default().takes_wheel());
    actions::use_board(&rules, &layout, &words, &mut view);
    stepping::bind_keys(&mut view);

    let card_height = players::card_height(&layout);
    let card = |side: Side| {
        let name = watched_room.names[side as usize].text().map(str::to_owned);
        let wins =
            (watched_room.number > 0).then(|| format!("({})", watched_room.wins[side as usize]));
        let remark = [name, wins].into_iter().flatten().collect::<Vec<_>>().join(" ");
        players::card(&rules, side, card_height, Some(Remark::News(remark)), &words)
    };
    let (mut rows, mut room_left) = (Vec::new(), layout.room() - card_height - gap);
    match layout.far_card {
        Some(rect) => view.show(rect, card(rules.bottom().opponent())),
        None => {
            rows.push(card(rules.bottom().opponent()));
            room_left -= card_height + gap;
        }
    }
    // What is optional is added in order of need, for as long as there is room.
    room_left -= BUTTON_HEIGHT + gap + LEAST_NOTICE;
    let mut take = |height: f32| {
        let fits = room_left >= height + gap;
        room_left -= if fits { height + gap } else { 0.0 };
        fits
    };
    let steps = take(BUTTON_HEIGHT).then(|| stepping::buttons(&words));
    let button_rows = 1 + usize::from(take(BUTTON_HEIGHT));
    let has_list = take(move_list::LEAST_HEIGHT + FULL_NOTICE - LEAST_NOTICE);
    let aside = (news.tone == Tone::Plain).then(|| words.get("watching"));
    let mut middle = if has_list {
        vec![
            move_list(&rules, None, &layout, &words),
            banner::card(news, aside).height(FULL_NOTICE),
        ]
    } else {
        vec![banner::card(news, aside).grow()]
    };
    middle.insert(if layout.upright { 0 } else { middle.len() }, card(rules.bottom()));

    // A screen with no room for the steps still has a way back through the moves.
    let step_back = Button::new(words.get("previous-move"), Command::Seek(Seek::Previous));
    buttons.extend(steps.is_none().then_some(step_back));
    let own = vec![stop, Button::new(words.get("export"), Dialog::Export)];
    buttons.extend(actions::with_offers(&rules, own, &words));
    rows.extend(middle.into_iter().chain(steps));
    rows.extend(actions::fold(buttons, button_rows, false, &layout, &words, &mut view));
    view.show(layout.panel, column(rows));
}
