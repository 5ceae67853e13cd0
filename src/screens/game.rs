//! The panel beside or around a game.

use bevy::prelude::*;

use super::add_screen;
use super::parts::move_list::{self, move_list};
use super::parts::participants::study_button;
use super::parts::players::Remark;
use super::parts::room::{remedy, room_button, title, while_away};
use super::parts::streak::{self, LatestStreak};
use super::parts::thinking::Thinking;
use super::parts::{actions, banner, players, stepping};
use crate::action::IntoAction;
use crate::art::Style;
use crate::dialog_queue::Dialog;
use crate::locale::Words;
use crate::navigation::{Go, Screen};
use crate::platform::{Key, Push};
use crate::room::{CurrentRoom, Talk};
use crate::rules::Rules;
use crate::ui::{BUTTON_HEIGHT, Button, Layout, Look, Node, View, column};
use crate::wording::{self, Banner, Tone, delivery_id, phrase_id, watcher_count, whose_turn};
use janggi_activity::{Command, Notice, Play};
use janggi_online::Delivery;
use janggi_rules::MOVE_LIMIT;

const LEAST_NOTICE: f32 = 50.0;
const FULL_NOTICE: f32 = 72.0;
const LEAST_MOVE_LIST: f32 = 90.0;

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::Game, describe);
}

/// The screen's own buttons, which come after the game's offers.
fn buttons(play: &Play, room: Option<&CurrentRoom>, words: &Words) -> Vec<Button> {
    let mut buttons = vec![
        Button::new(words.get("moves"), Command::ShowMoves),
        Button::new(words.get("export"), Dialog::Export),
    ];
    if let Some(room) = room {
        let is_unsent = matches!(room.view.delivery, Some(Delivery::NotSent(_)));
        let asks = play.table().mover().is_some() || is_unsent;
        let leave =
            Button::new(words.get("leave-room"), if asks { Go::HOME } else { Go::HOME.anyway() });
        let say = Button::new(words.get("say"), Dialog::Phrases);
        buttons.splice(..0, [leave, say, room_button(room, words)]);
    } else {
        buttons.push(Button::new(words.get("home"), Go::HOME));
    }
    buttons
}

fn describe(
    rules: Res<Rules>,
    room: Option<Res<CurrentRoom>>,
    (talk, push): (Res<Talk>, Res<Push>),
    thinking: Res<Thinking>,
    latest_streak: Res<LatestStreak>,
    style: Res<Style>,
    layout: Res<Layout>,
    words: Res<Words>,
    mut view: ResMut<View>,
) {
    let Some(play) = rules.as_play() else { return };
    let (mut news, gap) = (Banner::of(&rules, &words), layout.gap);
    let away = room.as_ref().map(|room| while_away(room, &push, &mut news, &words));
    view.news = news.lines();
    let is_over = matches!(rules.notice(), Notice::Over(..));
    let level = play.players().opponent().level().filter(|_| is_over);
    let streak = level.and_then(|level| latest_streak.at(level));
    if let Some(streak) = streak {
        // The cards have the points.
        news.detail = streak::remark(streak, &words);
        view.news = format!("{}\n{}", view.news, news.detail);
    }
    let delivery = play.room().and_then(|room| room.delivery);
    let unsent = delivery.filter(|delivery| matches!(delivery, Delivery::NotSent(_)));
    if let Some(unsent) = unsent.filter(|_| is_over) {
        view.news = format!("{}\n{}", view.news, words.get(delivery_id(unsent)));
    }
    let turn = match play.table().mover() {
        Some(_) if rules.is_stalled() => words.get("engine-down"),
        Some(_) if play.room().is_some_and(|room| !room.may_act) => news.lead.clone(),
        Some(side) => whose_turn(side, play.players()[side], rules.own_side().is_none(), &words),
        None => match play.table().game().outcome() {
            Some(outcome) if is_over && play.room().is_none() => wording::outcome(outcome, &words),
            _ => news.lead.clone(),
        },
    };
    let is_pressing = play.table().mover().is_none_or(|side| rules.acts_for(side));
    view.status = Some(title(turn, is_pressing, room.as_ref().and_then(|it| it.trouble(&words))));
    actions::use_board(&rules, &layout, &words, &mut view);
    stepping::bind_keys(&mut view);

    let card_height = players::card_height(&layout);
    // The notice is upside down for a player across the device, so their card repeats its gist.
    let is_across = style.turned.is_some();
    let gist = Some(news.lead.as_str()).filter(|lead| is_across && !lead.is_empty());
    // The turn is said once: on the player's card, unless that is too low for large text or has
    // other news. The notice is then free to tell of the last move.
    let notice_says_turn = matches!(rules.notice(), Notice::Turn(..));
    let is_card_free = unsent.is_none() && (card_height >= 56.0 || layout.text_scale == 1.0);
    let local_mover = rules.mover().filter(|&side| rules.acts_for(side));
    let named_on_card = local_mover.filter(|&side| {
        let is_far = is_across && side != rules.bottom();
        is_card_free || is_far || unsent.is_none() && !notice_says_turn
    });
    if notice_says_turn && named_on_card.is_some() {
        news.detail = match wording::last_move(rules.shown(), &words) {
            Some(last) => words.with("last-move-was", &[("move", &last)]),
            None => words.get("how-to-move"),
        };
    }
    let turn = words.get(if rules.own_side().is_some() { "your-move" } else { "to-move" });
    let card = |side, gist: Option<&str>| {
        let said = if rules.own_side() == Some(side) { talk.own } else { talk.friends };
        let said = said.map(|(phrase, _)| Remark::Said(words.get(phrase_id(phrase))));
        let remark = said.or(gist.map(|gist| Remark::News(gist.to_owned())));
        let remark = remark.or((named_on_card == Some(side)).then(|| Remark::Turn(turn.clone())));
        let remark =
            remark.or(thinking.0.filter(|_| rules.mover() == Some(side)).map(Remark::Thinking));
        players::card(&rules, side, card_height, remark, &words)
    };
    let far_card = card(rules.bottom().opponent(), gist);
    let far_card = far_card.upside_down(is_across);
    let (mut rows, mut room_left) = (Vec::new(), layout.room());
    if let Some(rect) = layout.far_card {
        view.show(rect, far_card);
    } else {
        rows.push(far_card);
        room_left -= card_height + gap;
    }
    if play.past().is_some() {
        rows.extend(looking_back(&rules, news, room_left, &layout, &words, &mut view));
        return view.show(layout.panel, column(rows));
    }

    room_left -= card_height + gap;
    let most_rows = if layout.room() >= 560.0 + card_height + gap { 4 } else { 3 };
    let button_rows =
        (((room_left - LEAST_NOTICE) / (BUTTON_HEIGHT + gap)) as usize).clamp(1, most_rows);
    room_left -= button_rows as f32 * (BUTTON_HEIGHT + gap);
    let [played, limit] = [rules.line().moves().len(), MOVE_LIMIT].map(|it| it.to_string());
    let count = words.with("move-count", &[("count", &played), ("limit", &limit)]);
    let watchers = room.as_ref().and_then(|room| watcher_count(room.view.watchers, &words));
    let mut middle = if room_left >= FULL_NOTICE + gap + LEAST_MOVE_LIST {
        let list = move_list(&rules, Some(count), &layout, &words);
        vec![list, banner::card(news, watchers).height(FULL_NOTICE)]
    } else {
        // A long notice needs the room more than the count does.
        let is_long = is_over
            || news.tone == Tone::Caution
            || news.tone != Tone::Plain && layout.text_scale > 1.0;
        vec![banner::card(news, watchers.or((!is_long).then_some(count))).grow()]
    };
    let near_card = card(rules.bottom(), None);
    middle.insert(if layout.upright { 0 } else { middle.len() }, near_card);
    rows.extend(middle);
    let mut buttons = actions::with_offers(&rules, buttons(play, room.as_deref(), &words), &words);
    if let Some(room) = room.as_ref().filter(|_| play.table().mover().is_none()) {
        // Beside Review, or in its place once the friend is waiting there.
        let review = rules.offers().iter().position(|offer| offer.command == Command::Review);
        let is_awaited =
            room.view.shared_study.as_ref().is_some_and(|review| review.is_friend_here);
        let place = review.map_or(0, |index| index + usize::from(!is_awaited));
        buttons.insert(place, study_button(room, &words));
    }
    if let Some(streak) = streak {
        let new_game = buttons.remove(0).look(Look::Plain);
        buttons.splice(..0, [streak::button(streak, &words), new_game]);
    }
    // After the first of the game's own, which is Rematch when it is over.
    buttons.splice(usize::from(is_over)..usize::from(is_over), away.into_iter().flatten());
    buttons.splice(..0, room.and_then(|room| remedy(&room, &words)));
    rows.extend(actions::fold(buttons, button_rows, false, &layout, &words, &mut view));
    view.show(layout.panel, column(rows));
}

fn looking_back(
    rules: &Rules,
    news: Banner,
    room: f32,
    layout: &Layout,
    words: &Words,
    view: &mut View,
) -> Vec<Node> {
    view.back = Some(Command::Return.into_action());
    view.shortcuts.push((Key::Escape, Command::Return.into_action()));
    let has_list = room >= 2.0 * BUTTON_HEIGHT + 40.0 + move_list::LEAST_HEIGHT + 3.0 * layout.gap;
    let news = banner::card(news, None).height(40.0);
    let mut rows = if has_list {
        vec![move_list(rules, None, layout, words), news]
    } else {
        vec![news.grow()]
    };
    let back = Button::new(words.get("back-to-game"), Command::Return).look(Look::Primary);
    rows.extend([stepping::buttons(words), back.arrows_step().node().default_focus(true)]);
    view.show(layout.window, Node::default().takes_wheel());
    rows
}
