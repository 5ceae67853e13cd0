//! The moves that were played in the position on the board, with their counts and results.

use std::sync::Arc;
use std::task::Poll;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Align, Color32, Rect, vec2};

use super::stepping;
use crate::library::GameLibrary;
use crate::locale::Words;
use crate::navigation::Screen;
use crate::palette::{CHO, FAINT, HAN, MUTED};
use crate::platform;
use crate::room::CurrentRoom;
use crate::rules::Rules;
use crate::screens::collection::ListGames;
use crate::ui::{
    BUTTON_HEIGHT, Button, Layout, Look, Node, SMALL, column, excerpt, grid, picture, plain, row,
    sized, strong, text,
};
use crate::wording::notation;
use janggi_activity::Command;
use janggi_library::Catalog;
use janggi_openings::{Book, Counts, Tally};
use janggi_rules::{Move, Position};
use janggi_store::LibraryJob;

/// The choice of games, and one row of moves.
pub const LEAST_HEIGHT: f32 = 2.0 * BUTTON_HEIGHT + 8.0;
/// With three rows of moves and the credit.
pub const USUAL_HEIGHT: f32 = 240.0;
const BAR_HEIGHT: f32 = 16.0;
const CREDIT_HEIGHT: f32 = 32.0;
/// Below this, two moves side by side would have no room for their names.
const TWO_COLUMNS: f32 = 240.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Collection {
    #[default]
    Book,
    MyGames,
}

#[derive(Event, Clone, Debug)]
enum Press {
    Collection(Collection),
    NextPage,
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
    /// It goes round the pages, however many there are.
    page: usize,
}

/// For the system that describes Review. Nothing is fetched or read until `node` is called.
#[derive(SystemParam)]
pub struct Explorer<'w> {
    state: ResMut<'w, ExplorerState>,
    library: Res<'w, GameLibrary>,
    rules: Res<'w, Rules>,
    room: Option<Res<'w, CurrentRoom>>,
    layout: Res<'w, Layout>,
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
        Press::NextPage => state.page += 1,
        Press::Retry => state.book = None,
    }
}

impl Explorer<'_> {
    /// It takes the room that is left. `close` makes a button for its corner.
    pub fn node(&mut self, close: Option<impl Fn() -> Node + Send + Sync + 'static>) -> Node {
        if !self.rules.as_study().is_some_and(|study| study.may_analyse()) {
            return message(self.words.get("explorer-closed")).grow();
        }
        let position = *self.rules.shown().position();
        let counted = self.count(&position);
        let (words, source, page) = (&*self.words, self.state.source, self.state.page);
        let moves =
            counted.as_ref().map_or_else(|_| Vec::new(), |it| move_rows(it, &position, words));
        let status = words.get(counted.as_ref().err().copied().unwrap_or("explorer-none"));
        let extra = match source {
            Collection::Book => matches!(self.state.book, Some(None))
                .then(|| Button::new(words.get("explorer-retry"), Press::Retry)),
            Collection::MyGames => self.room.is_none().then(|| games_button(words)),
        };
        let sources = [(Collection::Book, "explorer-book"), (Collection::MyGames, "my-games")].map(
            |(it, id)| {
                Button::new(words.get(id), Press::Collection(it)).look(Look::Choice(it == source))
            },
        );
        let more = Button::new(words.get("explorer-more"), Press::NextPage).repeats();
        let credit = (source == Collection::Book).then(|| words.get("explorer-credit"));
        let (gap, row_height) = (self.layout.gap, BUTTON_HEIGHT * self.layout.row_scale);
        let tab = sized(move |size| {
            let rows_in =
                |height: f32| (((height + gap) / (row_height + gap)) as usize).saturating_sub(1);
            let credit = credit
                .as_ref()
                .filter(|_| rows_in(size.y - CREDIT_HEIGHT - gap) >= rows_in(size.y).clamp(1, 2));
            let rows = rows_in(size.y - credit.map_or(0.0, |_| CREDIT_HEIGHT + gap)).max(1);
            let mut cells: Vec<Node> = moves.iter().map(ExplorerRow::node).collect();
            if cells.is_empty() {
                cells.push(message(status.clone()).height(BUTTON_HEIGHT));
            }
            cells.extend(extra.clone().map(Button::node));
            let columns = if cells.len() > rows && size.x >= TWO_COLUMNS { 2 } else { 1 };
            let pages = cells.len().div_ceil(rows * columns);
            let shown = cells.into_iter().skip(page % pages * rows * columns).take(rows * columns);
            let more = (pages > 1)
                .then(|| more.clone().with_face(|colour| stepping::arrow(1.0, false, colour)));
            let more = more.map(|node| node.width(BUTTON_HEIGHT).unscaled());
            let top = row(sources
                .clone()
                .map(Button::node)
                .into_iter()
                .chain(more)
                .chain(close.as_ref().map(|it| it())));
            let credit = credit.map(|it| {
                text(Align::Center, [plain(it, 12.0, MUTED)]).height(CREDIT_HEIGHT).unscaled()
            });
            column([top, column(grid(columns, shown)).grow()].into_iter().chain(credit))
        });
        tab.height(USUAL_HEIGHT).least_height(2.0 * BUTTON_HEIGHT + gap).grow()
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
        (state.counted, state.page) = (Some((*position, tally.clone())), 0);
        Ok(tally)
    }
}

/// Lists the games of My games that have the position on the board. Not for use in a room.
pub fn games_button(words: &Words) -> Button {
    Button::new(words.get("games-with-position"), ListGames::WithPosition)
}

fn message(message: String) -> Node {
    text(Align::Center, [plain(message, SMALL, MUTED)])
}

struct ExplorerRow {
    button: Button,
    name: String,
    counts: Counts,
}

fn move_rows(tally: &Tally, position: &Position, words: &Words) -> Vec<ExplorerRow> {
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
        ExplorerRow {
            button: Button::new(label, Command::Move(mv)).look(Look::Quiet),
            name,
            counts,
        }
    };
    tally.moves().into_iter().filter(|&(mv, _)| position.play(mv).is_ok()).map(describe).collect()
}

fn percent(part: u32, counts: Counts) -> u32 {
    (100.0 * part as f32 / counts.games as f32).round() as u32
}

impl ExplorerRow {
    fn node(&self) -> Node {
        let games = text(Align::Max, [plain(self.counts.games.to_string(), SMALL, MUTED)]);
        let face = |colour| {
            let line =
                row([excerpt(strong(&self.name, SMALL + 1.0, colour)), games.natural_width()]);
            let bar =
                results_bar(self.counts).height(BAR_HEIGHT).least_height(BAR_HEIGHT).unscaled();
            column([line.gap(4.0).grow().least_height(0.0), bar]).gap(1.0)
        };
        self.button.clone().with_face(face).padding(8.0, 4.0)
    }
}

/// Cho's wins on the left and Han's on the right, so that they differ in more than colour.
fn results_bar(counts: Counts) -> Node {
    picture(move |surface, rect| {
        let mut left = rect.left();
        for (part, colour) in
            [(counts.won[0], CHO), (counts.undecided(), FAINT), (counts.won[1], HAN)]
        {
            let size = vec2(rect.width() * part as f32 / counts.games as f32, rect.height());
            let share = Rect::from_min_size([left, rect.top()].into(), size);
            surface.painter.rect_filled(share, 2.0, colour);
            if size.x >= 36.0 {
                let label = plain(format!("{}%", percent(part, counts)), 11.0, Color32::WHITE);
                surface.text(share, Align::Center, label);
            }
            left += size.x;
        }
    })
}
