//! The lists of games: those kept on this device, and those of an opened file. Both go by pages.

use std::ops::Range;

use bevy::prelude::*;

use super::stored::{self, StoredGame};
use crate::app::Step;
use crate::app::control::{Control, Drafts, Field};
use crate::app::flow::{Dialog, OpenDialog, Screen};
use crate::app::layout::Layout;
use crate::app::platform::Storage;
use crate::records::{Problem, Record};

#[derive(Default)]
pub struct Pager {
    /// The first row shown, give or take a page's rounding.
    first: usize,
    pub count: usize,
    pub per_page: usize,
}

impl Pager {
    pub fn pages(&self) -> usize {
        self.count.div_ceil(self.per_page.max(1)).max(1)
    }

    pub fn page(&self) -> usize {
        (self.first / self.per_page.max(1)).min(self.pages() - 1)
    }

    pub fn rows(&self) -> Range<usize> {
        self.page() * self.per_page..self.count.min((self.page() + 1) * self.per_page)
    }

    fn turn(&mut self, by: i32) {
        self.first =
            self.page().saturating_add_signed(by as isize).min(self.pages() - 1) * self.per_page;
    }
}

#[derive(Resource, Default)]
pub struct MyGames {
    /// The newest first.
    names: Vec<String>,
    pub pager: Pager,
    /// Only the page on screen is read.
    pub shown: Vec<StoredGame>,
}

#[derive(Resource, Default)]
pub struct Collection {
    pub games: Vec<Result<Record, Problem>>,
    /// The indices of those that the search finds.
    pub matches: Vec<usize>,
    pub pager: Pager,
    query: Option<String>,
}

impl Collection {
    pub fn new(games: Vec<Result<Record, Problem>>) -> Collection {
        Collection { games, ..default() }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<MyGames>()
        .init_resource::<Collection>()
        .add_systems(Update, (turn_pages, list_my_games, search).chain().in_set(Step::Show));
}

fn turn_pages(
    mut pressed: MessageReader<Control>,
    screen: Res<Screen>,
    mut mine: ResMut<MyGames>,
    mut collection: ResMut<Collection>,
) {
    for &control in pressed.read() {
        match (control, *screen) {
            (Control::MyGames, _) => mine.pager.first = 0,
            (Control::Page(by), Screen::MyGames) => mine.pager.turn(by),
            (Control::Page(by), Screen::Collection) => collection.pager.turn(by),
            _ => {}
        }
    }
}

fn list_my_games(
    screen: Res<Screen>,
    layout: Res<Layout>,
    storage: Res<Storage>,
    mut mine: ResMut<MyGames>,
    mut dialog: ResMut<OpenDialog>,
) {
    if *screen != Screen::MyGames {
        return;
    }
    let MyGames { names, pager, shown } = &mut *mine;
    if screen.is_changed() {
        *names = storage.list(stored::PREFIX);
        names.sort_unstable_by(|a, b| b.cmp(a));
        shown.clear();
    }
    loop {
        (pager.count, pager.per_page) = (names.len(), layout.list_rows());
        if shown.iter().map(|stored| &stored.name).eq(&names[pager.rows()]) {
            return;
        }
        let loaded: Vec<_> =
            pager.rows().map(|index| (index, StoredGame::load(&storage, &names[index]))).collect();
        for (index, game) in loaded.iter().rev().filter(|(_, game)| !matches!(game, Ok(Some(_)))) {
            names.remove(*index);
            if game.is_err() {
                dialog.0 = Some(Dialog::Problem("problem-game-unreadable"));
            }
        }
        *shown = loaded.into_iter().filter_map(|(_, game)| game.ok()?).collect();
    }
}

/// Every word of the query must be in some tag, or be the game's number.
fn search(
    screen: Res<Screen>,
    layout: Res<Layout>,
    drafts: Res<Drafts>,
    mut collection: ResMut<Collection>,
) {
    if *screen != Screen::Collection {
        return;
    }
    let Collection { games, matches, pager, query } = &mut *collection;
    if query.as_ref() != Some(&drafts[Field::Search]) {
        let wanted = query.insert(drafts[Field::Search].clone()).to_lowercase();
        let has = |index: usize, word: &str| {
            let mut tags = games[index].iter().flat_map(|record| &record.tags);
            word.parse() == Ok(index + 1)
                || tags.any(|(_, value)| value.to_lowercase().contains(word))
        };
        *matches = (0..games.len())
            .filter(|&index| wanted.split_whitespace().all(|word| has(index, word)))
            .collect();
        pager.first = 0;
    }
    (pager.count, pager.per_page) = (matches.len(), layout.list_rows());
}
