//! The games of an opened file.

use bevy::prelude::*;
use bevy_egui::egui::Align;

use super::add_screen;
use super::parts::list::{self, Pager};
use crate::activity::Activity;
use crate::app::dialog_queue::Dialog;
use crate::app::locale::Words;
use crate::app::navigation::{Go, Screen};
use crate::app::opening::Collection;
use crate::app::palette::{ACCENT, MUTED, TEXT};
use crate::app::ui::{BODY, Drafts, Field, Layout, SMALL, View, plain, strong, text};
use crate::app::wording::{self, explain_problem};
use crate::records::{Verdict, tag};
use crate::rules::Side;

const SEARCH: Field = Field::new("search");

#[derive(Event, Clone, Debug)]
enum Press {
    /// By its place in the file.
    Game(usize),
    Turn(isize),
}

#[derive(Resource, Default)]
struct Search {
    query: Option<String>,
    /// The indices of the games that it finds.
    matches: Vec<usize>,
    pager: Pager,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Search>().add_observer(press);
    add_screen(app, Screen::Collection, (search, describe).chain());
}

fn press(
    press: On<Press>,
    games: If<Res<Collection>>,
    mut search: ResMut<Search>,
    mut commands: Commands,
) {
    match *press {
        Press::Game(index) => match games.get(index) {
            Some(Ok(record)) => commands.trigger(Go::board(Activity::study(record))),
            Some(Err(problem)) => commands.trigger(Dialog::BrokenGame(problem.clone())),
            None => {}
        },
        Press::Turn(by) => search.pager.turn(by),
    }
}

/// Every word of the query must be in some tag, or be the game's number.
fn search(
    games: If<Res<Collection>>,
    layout: Res<Layout>,
    mut drafts: ResMut<Drafts>,
    mut search: ResMut<Search>,
) {
    if games.0.is_changed() {
        drafts.edit(SEARCH).clear();
        search.query = None;
    }
    if search.query.as_deref() != Some(drafts.get(SEARCH)) {
        let wanted = drafts.get(SEARCH).to_lowercase();
        let has = |index: usize, word: &str| {
            let mut tags = games[index].iter().flat_map(|record| &record.tags);
            word.parse() == Ok(index + 1)
                || tags.any(|(_, value)| value.to_lowercase().contains(word))
        };
        let is_match = |&index: &usize| wanted.split_whitespace().all(|word| has(index, word));
        let matches = (0..games.len()).filter(is_match).collect();
        *search = Search { query: Some(drafts.get(SEARCH).to_owned()), matches, pager: default() };
    }
    let count = search.matches.len();
    search.pager.fit(count, &layout);
}

fn describe(
    games: If<Res<Collection>>,
    search: Res<Search>,
    layout: Res<Layout>,
    words: Res<Words>,
    mut view: ResMut<View>,
) {
    view.news = words.get("game-records");
    let field = SEARCH.node(words.with("search", &[("count", &games.len().to_string())]), None);
    let entries = search.matches[search.pager.rows()].iter().enumerate().map(|(row, &index)| {
        let ([title, detail], colour) = match &games[index] {
            Ok(it) => {
                let [title, mut detail] =
                    describe_record(&it.tags, it.result, it.moves().len(), &words);
                let formations = wording::formations(&it.start(), it.moves(), &words);
                detail.extend(formations.map(|names| format!(" · {names}")));
                ([title, detail], TEXT)
            }
            Err(problem) => ([words.get("broken-game"), explain_problem(problem, &words)], ACCENT),
        };
        let spans =
            [strong(format!("{}. {title}", index + 1), BODY, colour), plain(detail, SMALL, MUTED)];
        list::entry(spans, Press::Game(index)).default_focus(row == 0)
    });
    let mut rows: Vec<_> = entries.collect();
    if rows.is_empty() {
        rows.push(text(Align::Center, [plain(words.get("no-match"), BODY, MUTED)]).grow());
    }
    let turn = |by| Press::Turn(by).into();
    list::show(field.default_focus(true), rows, &search.pager, turn, &layout, &words, &mut view);
}

/// A title and a line of details.
pub fn describe_record(
    tags: &[(String, String)],
    result: Option<Verdict>,
    moves: usize,
    words: &Words,
) -> [String; 2] {
    let value = |name| tags.iter().find(|(key, _)| key == name).map(|(_, value)| value.clone());
    let [cho, han] = [(tag::CHO, Side::Cho), (tag::HAN, Side::Han)]
        .map(|(name, side)| value(name).unwrap_or_else(|| words.about("side", side)));
    let details = [
        result.map(|result| wording::result(result, words)),
        Some(wording::length(moves, words)),
        value(tag::DATE),
        value(tag::EVENT),
    ];
    [format!("{cho} – {han}"), details.into_iter().flatten().collect::<Vec<_>>().join(" · ")]
}
