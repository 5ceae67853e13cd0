//! All the friends, when the start screen has no space for them.

use bevy::prelude::*;
use bevy_egui::egui::Align;

use super::add_screen;
use super::parts::list::{self, Pager};
use super::parts::room::friend_entry;
use crate::locale::Words;
use crate::navigation::Screen;
use crate::palette::ACCENT;
use crate::room::Friends;
use crate::ui::{BUTTON_HEIGHT, Layout, View, row, strong, text};

#[derive(Event, Clone, Debug)]
struct TurnPage(isize);

#[derive(Resource, Default, Deref, DerefMut)]
struct Pages(Pager);

pub fn plugin(app: &mut App) {
    app.init_resource::<Pages>()
        .add_observer(|turn: On<TurnPage>, mut pager: ResMut<Pages>| pager.turn(turn.0))
        .add_systems(OnEnter(Screen::Rooms), |mut pager: ResMut<Pages>| *pager = default());
    add_screen(app, Screen::Rooms, describe);
}

fn describe(
    rooms: Res<Friends>,
    mut pager: ResMut<Pages>,
    layout: Res<Layout>,
    words: Res<Words>,
    mut view: ResMut<View>,
) {
    pager.fit(rooms.len(), &layout);
    view.news = words.get("online-games");
    let heading = text(Align::Min, [strong(&view.news, 22.0, ACCENT)]);
    let top = row([heading]).height(BUTTON_HEIGHT).least_height(BUTTON_HEIGHT);
    let entries = rooms[pager.rows()].iter().enumerate();
    let rows =
        entries.map(|(index, room)| friend_entry(room, true, &words).default_focus(index == 0));
    list::show([top], rows.collect(), &pager, |by| TurnPage(by).into(), &layout, &words, &mut view);
}
