//! Saving or copying what is on the board.

use bevy::prelude::*;

use super::sheet::Sheet;
use crate::activity::Activity;
use crate::app::dialog_queue::{Dialog, Dialogs};
use crate::app::locale::Words;
use crate::app::platform::{self, SaveFile};
use crate::app::rules::Rules;
use crate::app::saved_games::record_to_export;
use crate::app::settings::UserSettings;
use crate::app::ui::Button;
use crate::records::{self, Format};

#[derive(Event, Clone, Debug)]
struct SaveAs(Format);

pub fn plugin(app: &mut App) {
    app.add_observer(save);
}

fn save(
    save: On<SaveAs>,
    rules: Res<Rules>,
    mut files: MessageWriter<SaveFile>,
    mut dialogs: ResMut<Dialogs>,
) {
    let SaveAs(format) = *save;
    let written = format.write(&record_to_export(&rules));
    let stamp = platform::local_time(platform::unix_time()).replace(' ', "-").replace(':', "");
    files.write(SaveFile {
        name: format!("janggi-{stamp}.{}", format.extension()),
        bytes: written.bytes,
    });
    if let Some(&first) = written.lost.first() {
        dialogs.open(Dialog::Unwritable(first));
    }
}

pub fn sheet(activity: &Activity, settings: &UserSettings, words: &Words) -> Sheet {
    let link = platform::link_base(settings.server()) + &records::link_fragment(&activity.record());
    let fen = format!("{} - - 0 1", activity.shown().position());
    let buttons = [
        Button::new(words.get("save-gib"), SaveAs(Format::Gib)),
        Button::new(words.get("save-pgn"), SaveAs(Format::Pgn)),
        Button::copy(words.get("copy-link"), link),
        Button::copy(words.get("copy-fen"), fen),
    ];
    Sheet::new(words.get("export")).buttons(buttons).dismissed_by(words.get("close"))
}

pub fn unwritable(first: char, words: &Words) -> String {
    let name =
        if first.is_ascii() { first.to_string() } else { format!("U+{:04X}", u32::from(first)) };
    words.with("unwritable", &[("character", &name)])
}
