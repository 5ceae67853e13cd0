//! Opening a record from a file or from text.

use super::sheet::Sheet;
use crate::platform::Opened;
use crate::screens::prelude::*;
use crate::wording::explain_problem;
use janggi_records::Problem;

const RECORD: Field = Field { takes_records: true, ..Field::new("record") };

#[derive(Event, Clone)]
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
    let choose = words.upload_button("choose-file", "game-records");
    Sheet::new(words.get("open"))
        .detail(words.get(if quirks.lacks_file_drop {
            "open-detail-no-drop"
        } else {
            "open-detail"
        }))
        .items([choose.primary().node()])
        .field(RECORD.node(words.get("paste-here"), Some(Open.into())))
        .answer(words.button("open-button", Open).keeps_dialog())
        .dismissed_by("cancel")
}

pub fn warnings(warnings: &[Problem], words: &Words) -> Sheet {
    let cards = warnings.iter().map(|warning| card([body(explain_problem(warning, words))]));
    Sheet::new(words.get("record-warnings")).items(cards)
}
