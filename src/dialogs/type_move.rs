//! Typing a move.

use super::sheet::Sheet;
use crate::screens::prelude::*;

const MOVE: Field = Field::new("move");

#[derive(Event, Clone)]
struct Play;

pub fn plugin(app: &mut App) {
    app.add_observer(play);
}

fn play(
    _: On<Play>,
    mut drafts: ResMut<Drafts>,
    mut dialogs: ResMut<Dialogs>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    dialogs.close();
    focus.on_screen = Some(Controls::board_key());
    commands.trigger(Change::Apply(Command::Type(std::mem::take(drafts.edit(MOVE)))));
}

pub fn sheet(words: &Words) -> Sheet {
    Sheet::new(words.get("type-move"))
        .detail(words.get("type-move-detail"))
        .field(MOVE.node(words.get("move-field"), Some(Play.into())))
        .answer(words.button("confirm", Play).primary().keeps_dialog())
        .dismissed_by("cancel")
}
