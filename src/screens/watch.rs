//! The panel beside or around a game that is watched.

use super::game::looking_back;
use super::parts::page::{self, footer};
use super::parts::players::{self, Bar, Panel};
use super::parts::{actions, banner, stepping};
use crate::room::{Watch, Watching};
use crate::screens::prelude::*;
use crate::wording::watch_status;
use janggi_activity::{Notice, Seek};
use janggi_online::WatchStatus;

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::Watch, describe);
}

fn describe(watching: If<Res<Watching>>, rules: Res<Rules>, mut ui: Ui) {
    let status = watching.view.status;
    let has_begun = rules.as_play().is_some_and(|play| play.table().arranging().is_none());
    let is_looking_back = rules.notice() == Notice::LookingBack;
    let news = match status {
        WatchStatus::Live if has_begun => Banner::of(&rules, &ui),
        _ if is_looking_back => Banner::of(&rules, &ui),
        _ => watch_status(status, watching.shared_study().is_some(), &ui),
    };
    ui.view.news = news.lines();
    let gist = if news.lead.is_empty() { &news.detail } else { &news.lead };
    ui.view.status = Some(format!("{} · {gist}", ui.get("watching")));
    ui.view.title = ui.get("watching");

    let follow =
        watching.shared_study().map(|_| ui.button("watch-review", Watch::Follow).primary());
    let stop = ui.button("stop-watching", Go::HOME);
    let Some(watched) = watching.view.watched_room.as_ref().filter(|_| has_begun) else {
        let buttons = follow.into_iter().chain([stop]).enumerate();
        let foot = footer(buttons.map(|(index, it)| it.node().default_focus(index == 0)));
        return page::show(Screen::Watch, column([banner::card(news, [])]), foot, &mut ui);
    };
    ui.view.show(ui.layout.window, Node::default().takes_wheel());
    actions::use_board(&rules, &mut ui);
    stepping::bind_keys(&mut ui.view);

    let bar = |side: Side| {
        let name = watched.names[side as usize].text().map(str::to_owned);
        let wins = ui.with("games-won", &[("count", &watched.wins[side as usize].to_string())]);
        let status = (watched.number > 0).then(|| (players::quiet(wins), None));
        Bar { name, status, phrase: None }.node(&rules, side, &ui)
    };
    let far = bar(rules.bottom().opponent());
    let near = (!is_looking_back || ui.layout.is_tall()).then(|| bar(rules.bottom()));
    let foot = if is_looking_back {
        looking_back(&mut ui)
    } else {
        let [offers, _] = actions::offers(&rules, &ui);
        let previous = ui.button("previous-move", Command::Seek(Seek::Previous));
        let own = [previous, ui.button("export", Dialog::Export), stop];
        let main = follow.into_iter().chain(offers).chain(own).collect();
        tool_row(main, actions::last_buttons(&rules, &ui).collect(), &mut ui)
    };
    let moves_after = Some(usize::from(news.tone != Tone::Plain));
    Panel { far, near, news: vec![banner::card(news, [])], moves_after, foot }
        .show(&rules, &mut ui);
}
