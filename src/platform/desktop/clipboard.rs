//! Copy and paste.

use std::sync::Mutex;

use bevy::prelude::*;

use crate::platform::{Report, SystemAction};
use janggi_picture::art::Picture;

/// Kept open, since on X11 what was copied lives only as long as this does.
#[derive(Resource, Default)]
pub struct Clipboard(Mutex<Option<arboard::Clipboard>>);

impl Clipboard {
    fn open(&mut self) -> Option<&mut arboard::Clipboard> {
        let slot = self.0.get_mut().ok()?;
        *slot = slot.take().or_else(|| arboard::Clipboard::new().ok());
        slot.as_mut()
    }

    /// Returns whether it worked.
    pub fn set_text(&mut self, text: &str) -> bool {
        self.open().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    pub fn set_image(&mut self, Picture { size: [width, height], rgba }: Picture) -> bool {
        let image = arboard::ImageData { width, height, bytes: rgba.into() };
        self.open().is_some_and(|clipboard| clipboard.set_image(image).is_ok())
    }

    /// `None` on Wayland with neither Xwayland nor the data-control protocol.
    pub fn text(&mut self) -> Option<String> {
        Some(self.open()?.get_text().unwrap_or_default())
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Clipboard>().add_observer(copy);
}

fn copy(
    action: On<SystemAction>,
    mut clipboard: ResMut<Clipboard>,
    mut reports: MessageWriter<Report>,
) {
    if let SystemAction::Copy(text) = &*action
        && !clipboard.set_text(text)
    {
        reports.write(Report::CopyFailed(text.clone()));
    }
}
