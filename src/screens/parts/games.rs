//! What My games and the other lists of games share.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Align;

use crate::extra_fonts::ExtraFonts;
use crate::library::LibraryAction;
use crate::locale::Words;
use crate::palette::{ACCENT, CARD, MUTED, TEXT};
use crate::ui::{BODY, Button, Node, SMALL, column, picture, plain, row, text};
use crate::wording;
use janggi_library::{Catalog, LibraryEntry, Query, Vocabulary, fingerprint};
use janggi_store::{JobKind, JobProgress};

/// Puts games into words, and words into queries. Either may call for a font.
#[derive(SystemParam)]
pub struct GameWords<'w, 's> {
    words: Res<'w, Words>,
    pub fonts: ResMut<'w, ExtraFonts>,
    vocabulary: Local<'s, Option<Vocabulary>>,
}

impl GameWords<'_, '_> {
    pub fn query(&mut self, typed: &str) -> Query {
        // Made as the list opens, so that the first letter typed does not wait for it.
        let vocabulary = self.vocabulary.get_or_insert_with(|| wording::vocabulary(&self.words));
        self.fonts.want_for([&typed.to_owned()]);
        Query::new(typed, vocabulary)
    }

    /// A title and a line of details.
    pub fn describe(&mut self, entry: &LibraryEntry, catalog: &Catalog) -> [String; 2] {
        let Ok(record) = entry.record() else {
            return [self.words.get("broken-game"), String::new()];
        };
        self.fonts.want_for(record.tags.iter().map(|(_, value)| value));
        let [title, mut detail] = wording::describe_record(&record, record.result, &self.words);
        if catalog.original(entry.id).is_some() && fingerprint(&record) != entry.id {
            detail = format!("{} · {detail}", self.words.get("changed"));
        }
        if !record.tree.is_plain() {
            detail = format!("{detail} · {}", self.words.get("has-notes"));
        }
        [title, detail]
    }
}

/// In place of the rows.
pub fn placeholder(message: String) -> Node {
    text(Align::Center, [plain(message, BODY, MUTED)]).grow()
}

/// One row, with a way to stop.
pub fn progress(progress: JobProgress, words: &Words) -> Node {
    let id = match progress.kind {
        JobKind::Import | JobKind::Restore => "importing",
        JobKind::Export | JobKind::BackUp => "exporting",
    };
    let count = words.with(id, &[("count", &progress.games.to_string())]);
    let label = text(Align::Min, [plain(format!("{count} · {}%", progress.percent), SMALL, TEXT)]);
    let bar = picture(move |surface, rect| {
        surface.card(rect, CARD);
        let done = rect.width() * f32::from(progress.percent) / 100.0;
        surface.card(rect.with_max_x(rect.left() + done), ACCENT);
    });
    let status = column([label.grow().least_height(0.0), bar.height(8.0).unscaled()]).gap(2.0);
    row([status, Button::new(words.get("library-stop"), LibraryAction::Stop).node().width(96.0)])
}
