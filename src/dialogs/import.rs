//! Opening a record from a file or from text.

use bevy::prelude::*;

use super::page::{Page, Section};
use super::sheet::Sheet;
use crate::locale::Words;
use crate::navigation::Screen;
use crate::platform::{Opened, Quirks};
use crate::ui::{Button, Drafts, Field, Look};
use crate::wording::explain_problem;
use janggi_records::Problem;

const RECORD: Field = Field { takes_records: true, ..Field::new("record") };

#[derive(Event, Clone, Debug)]
struct Open;

/// The dialog and its text stay until something has opened, which leaves My games.
pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<Open>, drafts: Res<Drafts>, mut opened: MessageWriter<Opened>| {
        opened.write(Opened(Ok(drafts.get(RECORD).into())));
    })
    .add_systems(OnExit(Screen::MyGames), |mut drafts: ResMut<Drafts>| {
        *drafts.edit(RECORD) = String::new();
    });
}

pub fn sheet(quirks: &Quirks, words: &Words) -> Sheet {
    let choose = Button::upload(words.get("choose-file"), words.get("game-records"));
    Sheet::new(words.get("open"))
        .detail(words.get(if quirks.lacks_file_drop {
            "open-detail-no-drop"
        } else {
            "open-detail"
        }))
        .buttons([choose.look(Look::Primary)])
        .focused_item(RECORD.node(words.get("paste-here"), Some(Open.into())), true)
        .buttons([Button::new(words.get("open-button"), Open).keeps_dialog()])
        .dismissed_by(words.get("cancel"))
}

pub fn warnings(warnings: &[Problem], words: &Words) -> Page {
    let section = |warning| Section {
        heading: words.get("record-warning"),
        text: explain_problem(warning, words),
        diagram: None,
    };
    Page { title: words.get("record-warnings"), sections: warnings.iter().map(section).collect() }
}
