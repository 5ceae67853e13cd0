//! All the friends, when the start screen has no room for them.

use super::parts::page;
use super::parts::room::friend_row;
use crate::room::Friends;
use crate::screens::prelude::*;

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::Rooms, describe);
}

fn describe(friends: Res<Friends>, layout: Res<Layout>, words: Res<Words>, mut view: ResMut<View>) {
    view.title = words.get("online-games");
    view.news = view.title.clone();
    let rows = friends
        .iter()
        .enumerate()
        .map(|(index, it)| friend_row(it, index == 0, &words).default_focus(index == 0));
    page::show(Screen::Rooms, column(rows), Node::default(), &layout, &mut view);
}
