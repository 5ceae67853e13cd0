//! Before a first online game: the question for a name, and help for a guest who is new. It is a
//! card and no dialog, so that whoever wants neither just plays on.

use bevy::prelude::*;
use bevy_egui::egui::Align;

use crate::locale::Words;
use crate::palette::{BACKGROUND, FAINT, MUTED, TEXT};
use crate::phase::Think;
use crate::room::CurrentRoom;
use crate::screens::learn::Begin;
use crate::settings::UserSettings;
use crate::ui::{
    BODY, Button, Drafts, Field, Layout, Look, Node, SMALL, View, column, plain, row, strong, text,
};
use crate::wording::invitation_lead;
use janggi_activity::learn::Course;
use janggi_online::{Nickname, Seat};
use janggi_store::PieceSet;

const NAME: Field = Field::new("first name");

#[derive(Event, Clone, Debug)]
struct TogglePictures;

pub fn plugin(app: &mut App) {
    let fill_in = |settings: Res<UserSettings>, mut drafts: ResMut<Drafts>| {
        *drafts.edit(NAME) = settings.nickname.to_string();
    };
    app.add_observer(toggle_pictures)
        .add_systems(Startup, fill_in)
        .add_systems(PreUpdate, (keep_name, end).in_set(Think::Save));
}

fn toggle_pictures(_: On<TogglePictures>, mut settings: ResMut<UserSettings>) {
    let is_on = settings.piece_set() == PieceSet::Pictures;
    settings.piece_set = Some(if is_on { PieceSet::default() } else { PieceSet::Pictures });
}

fn keep_name(drafts: Res<Drafts>, mut last: Local<String>, mut settings: ResMut<UserSettings>) {
    if *last != drafts.get(NAME) {
        *last = drafts.get(NAME).to_owned();
        if let Some(name) = Nickname::parse(&last).filter(|name| *name != settings.nickname) {
            settings.nickname = name;
        }
    }
}

/// The question stands until the player first acts in a room.
fn end(room: If<Res<CurrentRoom>>, mut settings: ResMut<UserSettings>) {
    if !settings.was_welcomed && room.view.series.is_some() && room.view.delivery.is_some() {
        settings.was_welcomed = true;
    }
}

/// `None` once it has been asked.
pub fn name_field(settings: &UserSettings, words: &Words) -> Option<Node> {
    (!settings.was_welcomed).then(|| NAME.node(words.get("your-name-optional"), None))
}

/// Over the far half of the board, where a phone's keyboard does not reach.
pub fn show(
    room: Option<&CurrentRoom>,
    (settings, drafts): (&UserSettings, &Drafts),
    layout: &Layout,
    words: &Words,
    view: &mut View,
) {
    let Some(field) = name_field(settings, words) else { return };
    let host = room.filter(|room| room.view.seat == Seat::Guest).map(|room| &room.view.friend);
    let lead = host.map(|host| strong(invitation_lead(host, words) + "\n", BODY + 2.0, TEXT));
    let is_too_long = Nickname::parse(drafts.get(NAME)).is_none();
    let detail = words.get(if is_too_long { "problem-long-name" } else { "name-is-private" });
    let heading = text(Align::Min, lead.into_iter().chain([plain(detail, SMALL, MUTED)]));
    let pictures = Look::Choice(settings.piece_set() == PieceSet::Pictures);
    let help = [
        Button::new(words.get("picture-pieces"), TogglePictures).look(pictures),
        Button::new(words.get("short-lesson"), Begin(Course::Tutorial.exercises()[0])),
    ];
    let heading = heading.height(if host.is_some() { 48.0 } else { 36.0 });
    let rows = [heading, field].into_iter().chain(host.map(|_| row(help.map(Button::node))));
    let card = column(rows).padding(10.0, 10.0).fill(BACKGROUND).border(1.0, FAINT);
    view.show(layout.over_board().expand(2.0), column([card]));
}
