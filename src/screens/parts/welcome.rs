//! Before a first online game: the question for a name, and help for a guest who is new. Whoever
//! wants neither just plays on.

use crate::learning::Begin;
use crate::screens::prelude::*;
use janggi_activity::learn::Course;
use janggi_online::Nickname;
use janggi_store::PieceSet;

const NAME: Field = Field::new("first name");

#[derive(Event, Clone)]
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
pub fn name_field(settings: &UserSettings, drafts: &Drafts, words: &Words) -> Option<Node> {
    let is_too_long = Nickname::parse(drafts.get(NAME)).is_none();
    let detail = words.get(if is_too_long { "problem-long-name" } else { "name-is-private" });
    let field = NAME.node(words.get("your-name-optional"), None);
    (!settings.was_welcomed).then(|| column([field, caption(detail)]).gap(4.0))
}

pub fn help(settings: &UserSettings, words: &Words) -> Option<Node> {
    let has_pictures = settings.piece_set() == PieceSet::Pictures;
    let buttons = [
        words.button("picture-pieces", TogglePictures).chosen(has_pictures).item(),
        words.button("short-lesson", Begin(Course::Tutorial, Some(0))).item(),
    ];
    (!settings.was_welcomed).then(|| section(words.get("new-to-janggi"), [grid(2, buttons)]))
}
