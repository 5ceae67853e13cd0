//! What My games and the other lists of games share.

use bevy::ecs::system::SystemParam;

use super::diagram::thumbnail;
use crate::extra_fonts::ExtraFonts;
use crate::library::LibraryAction;
use crate::screens::prelude::*;
use janggi_library::{Catalog, LibraryEntry, Query, Vocabulary, fingerprint};
use janggi_records::{Record, tag};
use janggi_store::{JobKind, JobProgress};

/// In characters. More would not fit on a row.
const LONGEST_TITLE: usize = 100;

/// A row of a list of games.
pub struct Listing {
    pub title: String,
    pub detail: String,
    /// Who played Cho.
    pub cho: Option<String>,
    pub picture: Node,
}

impl Listing {
    /// With the icon of this id in place of a thumbnail.
    pub fn of_icon(id: &str, title: String, detail: String) -> Listing {
        Listing { title, detail, cho: None, picture: badge(id) }
    }

    pub fn node(self, key: usize, tint: Tint, action: impl Into<UiAction>, words: &Words) -> Node {
        let label = format!("{}\n{}", self.title, self.detail);
        let cho = self.cho.map(|name| words.with("cho-was", &[("name", &name)]));
        let button = Button::new("game", label, action).keyed(key);
        let button = cho.iter().fold(button, |button, cho| button.note(cho.clone()));
        let below = cho.into_iter().chain([self.detail]).map(|it| plain(it, SMALL, Tint::Muted));
        let lines = [strong(self.title, BODY, tint)].into_iter().chain(below).map(excerpt);
        let lines = column(lines).gap(0.0).centred();
        button.list_row_of(self.picture, lines, icon("onward", 18.0, Tint::Faint))
    }
}

/// The height of a `Listing`, and the gap under it.
pub fn row_size(layout: &Layout) -> [f32; 2] {
    [20.0 + 58.0 * layout.text_scale, GAP]
}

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

    /// By the position that it opens at, and the note there. It tells nothing of the later moves.
    pub fn describe_opening(&mut self, record: &Record) -> Listing {
        let (tree, guessed_from) = (&record.tree, record.guessed_from());
        let node = tree.nearest(guessed_from.as_ref().unwrap_or(&record.opens_at));
        let (position, note) = (tree.position(node), tree.annotation(node).note());
        let [players, _] = wording::describe_record(record, None, &self.words);
        let note = note.lines().next().map(|line| line.chars().take(LONGEST_TITLE).collect());
        let kind = match guessed_from {
            Some(_) => self.words.get("guess"),
            None if record.moves().is_empty() => self.words.get("position-alone"),
            None => wording::length(record.moves().len(), &self.words),
        };
        let detail = format!("{kind} · {}", self.words.about("turn", position.turn()));
        let title = note.unwrap_or(players);
        self.fonts.want_for([&title]);
        Listing { title, detail, cho: None, picture: thumbnail(position, Side::Cho) }
    }

    pub fn describe(&mut self, entry: &LibraryEntry, catalog: &Catalog) -> Listing {
        let Ok(record) = entry.record() else {
            return Listing::of_icon("not-saved", self.words.get("broken-game"), String::new());
        };
        if record.tag(tag::GUESS).is_some() {
            return self.describe_opening(&record);
        }
        self.fonts.want_for(record.tags.iter().map(|(_, value)| value));
        let [title, mut detail] = wording::describe_record(&record, record.result, &self.words);
        if catalog.original(entry.id).is_some() && fingerprint(&record) != entry.id {
            detail = format!("{} · {detail}", self.words.get("changed"));
        }
        if !record.tree.is_plain() {
            detail = format!("{detail} · {}", self.words.get("has-notes"));
        }
        let end = record.moves().iter().fold(record.start(), |it: Position, &mv| it.after(mv));
        let cho = record.tag(tag::CHO).map(str::to_owned);
        Listing { title, detail, cho, picture: thumbnail(end, Side::Cho) }
    }
}

/// In place of the games, under the other rows.
pub fn placeholder(mut rows: Vec<Node>, message: String) -> Node {
    rows.push(text(Align::Center, [plain(message, BODY, Tint::Muted)]).grow());
    scroll("placeholder", (), column(rows)).grow()
}

/// One row, with a way to stop.
pub fn progress(progress: JobProgress, words: &Words) -> Node {
    let id = match progress.kind {
        JobKind::Import | JobKind::Restore => "importing",
        JobKind::Export | JobKind::BackUp => "exporting",
    };
    let count = words.with(id, &[("count", &progress.games.to_string())]);
    let label = body(format!("{count} · {}%", progress.percent));
    let status = column([label, progress_bar(f32::from(progress.percent) / 100.0)]).gap(4.0);
    row([status.centred(), words.button("library-stop", LibraryAction::Stop).node().natural()])
}
