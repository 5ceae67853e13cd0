//! Copy and paste.

use std::sync::Mutex;

use bevy::prelude::*;
use bevy_egui::{EguiInput, egui};

use crate::app::Step;
use crate::app::control::{Control, Controls, Copied, Field, Focus, Kind};
use crate::app::flow::{Dialog, OpenDialog};
use crate::app::library::Opened;
use crate::records::MAX_BYTES;

/// Kept open, since on X11 what was copied lives only as long as this does.
#[derive(Resource, Default)]
struct Clipboard(Mutex<Option<arboard::Clipboard>>);

impl Clipboard {
    fn open(&mut self) -> Option<&mut arboard::Clipboard> {
        let slot = self.0.get_mut().ok()?;
        *slot = slot.take().or_else(|| arboard::Clipboard::new().ok());
        slot.as_mut()
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Clipboard>().add_systems(Update, obey.in_set(Step::Judge));
}

fn obey(
    mut pressed: MessageReader<Control>,
    controls: Res<Controls>,
    focus: Res<Focus>,
    mut opened: MessageWriter<Opened>,
    mut clipboard: ResMut<Clipboard>,
    mut copied: ResMut<Copied>,
    mut dialog: ResMut<OpenDialog>,
    mut egui_input: Single<&mut EguiInput>,
) {
    for &control in pressed.read() {
        let kind = controls.index_of(control).map(|index| &controls.placed[index].kind);
        if let Some(Kind::Copy(text)) = kind
            && clipboard.open().is_none_or(|clipboard| clipboard.set_text(text).is_err())
        {
            copied.0 = None;
            dialog.0 = Some(Dialog::Problem("problem-no-clipboard"));
        }
        if control == Control::Paste {
            let text = clipboard
                .open()
                .and_then(|clipboard| clipboard.get_text().ok())
                .unwrap_or_default();
            match focus.current(&controls) {
                Some(Control::Edit(field)) if field != Field::Record => {
                    egui_input.events.push(egui::Event::Paste(text))
                }
                _ if text.len() as u64 > MAX_BYTES => {
                    _ = opened.write(Opened(Err("problem-file-too-large")))
                }
                _ => _ = opened.write(Opened(Ok(text.into()))),
            }
        }
    }
}
