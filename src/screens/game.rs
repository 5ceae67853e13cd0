//! The panel beside or around a game.

use super::parts::page::footer;
use super::parts::participants::study_button;
use super::parts::players::{self, Bar, Panel};
use super::parts::result::{self, StampAge};
use super::parts::room::{remedy, room_button, title, while_away};
use super::parts::streak::{self, LatestStreak};
use super::parts::thinking::Thinking;
use super::parts::{actions, banner, stepping};
use crate::art::Style;
use crate::room::Talk;
use crate::screens::prelude::*;
use crate::wording::{phrase_id, watcher_count, whose_turn};
use janggi_activity::{Notice, Play, Player, Rematch};
use janggi_online::{Delivery, Status};
use janggi_store::Streak;

/// A phone shows the count of moves only within so many of the limit.
const NEAR_LIMIT: usize = 100;

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::Game, describe);
}

fn is_unsent(play: &Play) -> bool {
    matches!(play.room().and_then(|room| room.delivery), Some(Delivery::NotSent(_)))
}

/// The buttons that lead on from a result, and the tool row.
fn foot(
    rules: &Rules,
    play: &Play,
    room: Option<&CurrentRoom>,
    streak: Option<Streak>,
    ui: &mut Ui,
) -> Node {
    let [mut main, minor] = actions::offers(rules, ui);
    let is_over = play.table().mover().is_none();
    let is_asked = play.room().is_some_and(|room| room.rematch == Some(Rematch::Asked));
    let mut onward: Vec<Button> =
        main.drain(..usize::from(is_over) + usize::from(is_asked)).collect();
    if let Some(streak) = streak {
        main.splice(..0, onward.drain(..).map(|it| it.look(Look::Plain)));
        onward.push(streak::button(streak, ui).primary());
    }
    let mut lesser = vec![ui.button("moves", Command::ShowMoves)];
    (if is_over { &mut main } else { &mut lesser }).push(ui.button("export", Dialog::Export));
    if let Some(room) = room {
        main.insert(1, ui.button("say", Dialog::Phrases));
        main.splice(1..1, is_over.then(|| study_button(room, ui)));
        let leave = if is_over && !is_unsent(play) { Go::HOME.anyway() } else { Go::HOME };
        lesser.splice(..0, [room_button(room, ui), ui.button("leave-room", leave)]);
        onward = remedy(room, ui).map_or(onward, |remedy| vec![remedy]);
    } else {
        lesser.insert(0, ui.button("home", Go::HOME));
    }
    lesser.extend(minor.into_iter().chain(actions::last_buttons(rules, ui)));
    let onward = row(onward.into_iter().map(Button::node));
    let padding =
        if is_over || room.is_some_and(|it| remedy(it, ui).is_some()) { 4.0 } else { 0.0 };
    column([onward.padding(0.0, padding), tool_row(main, lesser, ui)]).gap(0.0)
}

/// For the window's title.
fn status(rules: &Rules, play: &Play, news: &Banner, words: &Words) -> String {
    match (play.table().mover(), play.table().game().outcome()) {
        (Some(_), _) if rules.is_stalled() => words.get("engine-down"),
        (Some(side), _) if play.room().is_none_or(|room| room.may_act) => {
            whose_turn(side, play.players()[side], rules.own_side().is_none(), words)
        }
        (None, Some(outcome)) if play.room().is_none() => wording::outcome(outcome, words),
        _ => news.lead.clone(),
    }
}

fn describe(
    rules: Res<Rules>,
    room: Option<Res<CurrentRoom>>,
    (talk, push): (Res<Talk>, Res<Push>),
    (thinking, stamp, latest_streak): (Res<Thinking>, Res<StampAge>, Res<LatestStreak>),
    style: Res<Style>,
    mut ui: Ui,
) {
    let Some(play) = rules.as_play() else { return };
    let (room, notice) = (room.as_deref(), rules.notice());
    let mut banner = Banner::of(&rules, &ui);
    let away = room.map(|room| while_away(room, &push, &mut banner, &ui)).unwrap_or_default();
    let is_over = matches!(notice, Notice::Over(..));
    let level = play.players().opponent().level();
    let streak = level.filter(|_| is_over).and_then(|level| latest_streak.at(level));
    let unsent = (is_over && is_unsent(play)).then(|| ui.get("not-sent"));
    for remark in streak.map(|it| streak::remark(it, &ui)).into_iter().chain(unsent) {
        banner.detail = format!("{}\n{remark}", banner.detail);
    }
    ui.view.news = banner.lines();
    let is_pressing = play.table().mover().is_none_or(|side| rules.acts_for(side));
    let trouble = room.and_then(|room| room.trouble(&ui));
    ui.view.status = Some(title(status(&rules, play, &banner, &ui), is_pressing, trouble));
    let watchers = room.and_then(|room| watcher_count(room.view.watchers, &ui));
    ui.view.title = watchers.unwrap_or_else(|| mode(play, &ui));
    actions::use_board(&rules, &mut ui);
    stepping::bind_keys(&mut ui.view);

    let bar = |side, is_across: bool| {
        let mut bar = Bar::of(&rules, play, side, thinking.0, &ui);
        let said = if rules.own_side() == Some(side) { talk.own } else { talk.friends };
        bar.phrase = said.map(|(phrase, _)| ui.get(phrase_id(phrase)));
        // The news is upside down for a player across the device, so their bar repeats its gist.
        if is_across && !banner.lead.is_empty() {
            bar.status = Some((players::stressed(banner.lead.clone()), None));
        }
        bar.node(&rules, side, &ui).upside_down(is_across)
    };
    let far = bar(rules.bottom().opponent(), style.turned.is_some());
    let is_playing = !is_over && play.past().is_none();
    let has_room = ui.layout.panel.height() >= 290.0 * ui.layout.text_scale;
    let is_cramped = ui.layout.panel.height() < 210.0 * ui.layout.text_scale;
    let needs_remedy = room.is_some_and(|room| remedy(room, &ui).is_some());
    let near = (is_playing && !needs_remedy || has_room).then(|| bar(rules.bottom(), false));
    let is_urgent = !has_room && banner.tone != Tone::Plain
        || is_cramped && !matches!(notice, Notice::Turn(..));
    let played = rules.line().moves().len();
    let mut news = match notice {
        Notice::Over(..) => {
            let result = result::node(&rules, banner.tone, banner.detail, &stamp, &ui);
            vec![result.spoken(ui.view.news.clone())]
        }
        Notice::Turn(_, Player::Remote) => vec![caption(banner.detail).centred()],
        // The latest moves say it.
        Notice::Turn(..) if is_cramped && played > 0 => Vec::new(),
        Notice::Turn(..) => {
            let last = wording::recap(rules.shown(), &ui);
            vec![caption(last.unwrap_or_else(|| ui.get("how-to-move"))).centred()]
        }
        Notice::LookingBack => vec![banner::card(Banner { tone: Tone::Plain, ..banner }, [])],
        // A friend who is away is no trouble, and their bar tells of it.
        Notice::Connection(Status::Away | Status::Left) if banner.tone == Tone::Plain => {
            vec![caption(banner.detail).centred().spoken(ui.view.news.clone())]
        }
        _ => vec![banner::card(banner, [])],
    };
    if !away.is_empty() {
        let buttons = grid(away.len(), away.into_iter().map(|it| it.look(Look::Card).node()));
        news.insert(usize::from(is_over), buttons);
    }
    let limit = play.table().game().rules().move_limit();
    if is_playing && (ui.layout.is_tall() || played + NEAR_LIMIT >= limit) {
        let [count, limit] = [played, limit].map(|it| it.to_string());
        news.push(
            caption(ui.with("move-count", &[("count", &count), ("limit", &limit)])).centred(),
        );
    }
    let foot = match play.past() {
        Some(_) => looking_back(&mut ui),
        None => foot(&rules, play, room, streak, &mut ui),
    };
    let moves_after =
        (!is_over || has_room).then_some(if is_urgent || is_over { news.len() } else { 0 });
    Panel { far, near, news, moves_after, foot }.show(&rules, &mut ui);
}

/// For the top bar.
pub fn mode(play: &Play, words: &Words) -> String {
    words.get(match play.players().opponent().level() {
        _ if play.room().is_some() => "mode-online",
        Some(_) => "mode-computer",
        None => "one-device",
    })
}

pub fn looking_back(ui: &mut Ui) -> Node {
    ui.view.back = Some(Command::Return.into_action());
    ui.view.shortcuts.push((Key::Escape, Command::Return.into_action()));
    ui.view.show(ui.layout.window, Node::default().takes_wheel());
    let back = ui.button("back-to-game", Command::Return).primary().arrows_step();
    footer([stepping::buttons(ui), back.node().default_focus(true)]).gap(4.0).padding(0.0, 4.0)
}
