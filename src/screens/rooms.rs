//! All the friends, when the start screen has no room for them.

use super::parts::page;
use super::parts::room::friend_row;
use crate::room::Friends;
use crate::screens::prelude::*;

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::Rooms, describe);
}

fn describe(friends: Res<Friends>, mut ui: Ui) {
    ui.view.title = ui.get("online-games");
    ui.view.news = ui.view.title.clone();
    let rows = friends
        .iter()
        .enumerate()
        .map(|(index, it)| friend_row(it, index == 0, &ui).default_focus(index == 0));
    page::show(Screen::Rooms, column(rows), Node::default(), &mut ui);
}
