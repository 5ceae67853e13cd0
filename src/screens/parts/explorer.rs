//! The moves that were played in the position on the board, with their counts and results.

use std::sync::Arc;
use std::task::Poll;

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::{Color32, Rect, vec2};

use crate::library::GameLibrary;
use crate::palette::{CHO, HAN, Theme};
use crate::screens::collection::ListGames;
use crate::screens::prelude::*;
use crate::wording::notation;
use janggi_library::Catalog;
use janggi_openings::{Book, Counts, Tally};
use janggi_store::LibraryJob;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Collection {
    #[default]
    Book,
    MyGames,
}

#[derive(Event, Clone)]
enum Press {
    Collection(Collection),
    Retry,
}

#[derive(Resource, Default)]
struct ExplorerState {
    source: Collection,
    /// The inner `None` is a download that failed.
    book: Option<Option<Book>>,
    catalog: Arc<Catalog>,
    has_refreshed: bool,
    counted: Option<(Position, Tally)>,
}

/// For the system that describes Review. Nothing is fetched or read until `node` is called.
#[derive(SystemParam)]
pub struct Explorer<'w> {
    state: ResMut<'w, ExplorerState>,
    library: Res<'w, GameLibrary>,
    rules: Res<'w, Rules>,
    room: Option<Res<'w, CurrentRoom>>,
    words: Res<'w, Words>,
}

pub fn plugin(app: &mut App) {
    let forget = |mut state: ResMut<ExplorerState>| {
        state.has_refreshed = false;
        state.book.take_if(|book| book.is_none());
    };
    app.init_resource::<ExplorerState>()
        .add_observer(press)
        .add_systems(OnEnter(Screen::Review), forget);
}

fn press(press: On<Press>, mut state: ResMut<ExplorerState>) {
    match *press {
        Press::Collection(source) => {
            (state.source, state.counted, state.has_refreshed) = (source, None, false)
        }
        Press::Retry => state.book = None,
    }
}

impl Explorer<'_> {
    /// It takes the room that is left.
    pub fn node(&mut self) -> Node {
        if !self.rules.as_study().is_some_and(|study| study.may_analyse()) {
            return caption(self.words.get("explorer-closed")).centred().grow();
        }
        let position = *self.rules.shown().position();
        let counted = self.count(&position);
        let (words, source) = (&*self.words, self.state.source);
        let mut rows = counted.as_ref().map_or(Vec::new(), |it| move_rows(it, &position, words));
        if rows.is_empty() {
            rows.push(caption(words.get(counted.err().unwrap_or("explorer-none"))).centred());
        }
        let extra = match source {
            Collection::Book => matches!(self.state.book, Some(None))
                .then(|| words.button("explorer-retry", Press::Retry)),
            Collection::MyGames => self.room.is_none().then(|| games_button(words)),
        };
        let sources = [(Collection::Book, "explorer-book"), (Collection::MyGames, "my-games")]
            .map(|(it, id)| words.button(id, Press::Collection(it)).chosen(it == source).small());
        rows.insert(0, grid(2, sources));
        rows.extend(extra.map(Button::node));
        let credit = text(Align::Min, [plain(words.get("explorer-credit"), SMALLEST, Tint::Muted)]);
        rows.extend((source == Collection::Book).then_some(credit));
        scroll("explorer", position.to_string(), column(rows).gap(4.0)).grow().least_height(56.0)
    }

    /// Or else the id of the message that says why not.
    fn count(&mut self, position: &Position) -> Result<Tally, &'static str> {
        let state = &mut *self.state;
        if state.source == Collection::MyGames {
            if !std::mem::replace(&mut state.has_refreshed, true) {
                self.library.ask(LibraryJob::Refresh);
            }
            let catalog = self.library.catalog().ok_or("explorer-loading")?;
            if !Arc::ptr_eq(&catalog, &state.catalog) {
                (state.catalog, state.counted) = (catalog, None);
            }
        } else if state.book.is_none() {
            let Poll::Ready(bytes) = platform::openings() else { return Err("explorer-loading") };
            state.book = Some(bytes.and_then(|bytes| Book::parse(&bytes)));
        }
        if let Some((_, tally)) = state.counted.as_ref().filter(|(known, _)| known == position) {
            return Ok(tally.clone());
        }
        let tally = match (state.source, &state.book) {
            (Collection::MyGames, _) => state.catalog.tally(position),
            (Collection::Book, Some(Some(book))) => book.tally(position),
            (Collection::Book, _) => return Err("explorer-failed"),
        };
        state.counted = Some((*position, tally.clone()));
        Ok(tally)
    }
}

/// Lists the games of My games that have the position on the board. Not for use in a room.
pub fn games_button(words: &Words) -> Button {
    words.button("games-with-position", ListGames::WithPosition)
}

fn move_rows(tally: &Tally, position: &Position, words: &Words) -> Vec<Node> {
    let describe = |(mv, counts): (Move, Counts)| {
        let names =
            [mv].into_iter().chain(tally.mirror_of(mv)).map(|mv| notation(position, mv, words));
        let name = names.collect::<Vec<_>>().join(" / ");
        let [cho, han] = counts.won.map(|won| percent(won, counts).to_string());
        let games = counts.games.to_string();
        let label = words.with(
            "explorer-move",
            &[("move", &name), ("games", &games), ("cho", &cho), ("han", &han)],
        );
        let line = row([excerpt(strong(name, BODY, Tint::Text)), caption(games).natural()]);
        let face = column([line, results_bar(counts)]).gap(2.0).padding(10.0, 5.0);
        Button::new("opening", label, Command::Move(mv)).keyed(mv).look(Look::Card).with_face(face)
    };
    tally.moves().into_iter().filter(|&(mv, _)| position.play(mv).is_ok()).map(describe).collect()
}

fn percent(part: u32, counts: Counts) -> u32 {
    (100.0 * part as f32 / counts.games as f32).round() as u32
}

/// Cho's wins on the left and Han's on the right, so that they differ in more than colour.
fn results_bar(counts: Counts) -> Node {
    let draw = picture(move |surface, rect| {
        let mut left = rect.left();
        for (part, colour) in [
            (counts.won[0], CHO),
            (counts.undecided(), Theme::Dark.colour(Tint::Button)),
            (counts.won[1], HAN),
        ] {
            let size = vec2(rect.width() * part as f32 / counts.games as f32, rect.height());
            let share = Rect::from_min_size([left, rect.top()].into(), size);
            surface.painter.rect_filled(share, 2.0, colour);
            let label = plain(format!("{}%", percent(part, counts)), SMALLEST, Color32::WHITE);
            if surface.width(&label) + 4.0 <= size.x {
                surface.text(share, Align::Center, label);
            }
            left += size.x;
        }
    });
    adaptive(|_, surface| draw.height(18.0 * surface.layout.text_scale))
}
