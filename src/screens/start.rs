//! The start screen.

use bevy::prelude::*;
use bevy_egui::egui::Align;

use super::add_screen;
use super::parts::list;
use super::parts::room::friend_entry;
use crate::dialog_queue::Dialog;
use crate::locale::Words;
use crate::navigation::{Go, Screen};
use crate::palette::{ACCENT, MUTED, TEXT};
use crate::phase::Show;
use crate::platform::Saves;
use crate::room::{Friend, Friends};
use crate::rules::Rules;
use crate::saved_games::Saved;
use crate::saves::SavesChanged;
use crate::settings::UserSettings;
use crate::ui::{
    BODY, BUTTON_HEIGHT, Button, Layout, Look, Node, SMALL, View, column, grid, picture, piece,
    plain, row, strong, text,
};
use crate::wording::piece_set_name;
use janggi_online::Turn;
use janggi_rules::{Piece, Role, Side};
use janggi_store::PieceSet;

const LEAST_CHOOSER: f32 = 64.0;
const FULL_CHOOSER: f32 = 116.0;
const MOST_UNFINISHED: usize = 5;

#[derive(Event, Clone, Debug)]
enum Press {
    OneDevice,
    PieceSet(PieceSet),
}

#[derive(Resource, Default)]
pub struct StartScreen {
    /// The id of the game that Continue leads to.
    pub unfinished: Option<u64>,
    /// Whether no set had been chosen when the game was started.
    offers_piece_sets: bool,
}

pub fn plugin(app: &mut App) {
    let offers_piece_sets = app.world().resource::<UserSettings>().piece_set.is_none();
    let is_stale = on_message::<SavesChanged>.and_then(in_state(Screen::Start));
    app.insert_resource(StartScreen { offers_piece_sets, ..default() })
        .add_observer(press)
        .add_systems(OnEnter(Screen::Start), find_unfinished)
        .add_systems(Update, find_unfinished.in_set(Show::Prepare).run_if(is_stale));
    add_screen(app, Screen::Start, describe);
}

fn press(
    press: On<Press>,
    rules: Res<Rules>,
    mut settings: ResMut<UserSettings>,
    mut commands: Commands,
) {
    match *press {
        Press::OneDevice => commands.trigger(Go::board(rules.clone())),
        Press::PieceSet(set) => settings.piece_set = Some(set),
    }
}

fn find_unfinished(saves: Res<Saves>, mut start: ResMut<StartScreen>) {
    start.unfinished = saves.game_to_continue();
}

fn describe(
    start: Res<StartScreen>,
    friends: Res<Friends>,
    settings: Res<UserSettings>,
    layout: Res<Layout>,
    words: Res<Words>,
    mut view: ResMut<View>,
) {
    let is_roomy = layout.room() >= 440.0;
    let height = if is_roomy { 50.0 } else { BUTTON_HEIGHT };
    let node = |button: Button| button.node().height(height);
    let resumes = start.unfinished.is_some();
    let look = |is_first| if is_first { Look::Primary } else { Look::Plain };
    let one_device = Button::new(words.get("one-device"), Press::OneDevice).look(look(!resumes));
    let online = Button::new(words.get("play-online"), Go::To(Screen::Online));
    let mut rows =
        grid(if is_roomy { 1 } else { 2 }, [node(one_device).default_focus(true), node(online)]);
    let resume = start.unfinished.map(|id| {
        let resume = Button::new(words.get("continue"), Saved::Continue(id));
        node(resume.look(Look::Primary)).default_focus(true)
    });
    let pitch = height + layout.gap;
    let mut left = layout.room() - (rows.len() + 2) as f32 * pitch;
    let unfinished = unfinished(resume, &friends, (left / pitch) as usize, height, &words);
    left -= unfinished.len() as f32 * pitch;
    rows.extend(unfinished);
    let lesser = [
        Button::new(words.get("play-computer"), Go::To(Screen::Computer)),
        Button::new(words.get("learn"), Go::To(Screen::Learn)),
        Button::new(words.get("my-games"), Go::To(Screen::MyGames)),
        Button::new(words.get("settings"), Dialog::Settings),
    ];
    rows.extend(grid(2, lesser.map(|button| node(button.look(Look::Quiet)))));

    if start.offers_piece_sets && left >= LEAST_CHOOSER {
        rows.push(piece_sets(left.min(FULL_CHOOSER), settings.piece_set(), &words));
        left -= FULL_CHOOSER + layout.gap;
    }
    let title = (left >= 90.0).then(|| title(left.min(232.0), &words));
    view.show(layout.panel, column(title.into_iter().chain(rows)).justify(Align::Center));
}

/// Continue and the rooms, in at most that many rows. Rooms that do not fit are one press away.
fn unfinished(
    resume: Option<Node>,
    rooms: &[Friend],
    rows: usize,
    height: f32,
    words: &Words,
) -> Vec<Node> {
    let rows = rows.clamp(1, MOST_UNFINISHED);
    let columns = if rooms.len() + resume.iter().len() > rows && rows == 1 { 2 } else { 1 };
    let places = rows * columns - resume.iter().len();
    let shown = if rooms.len() > places { places - 1 } else { rooms.len() };
    let all = (shown < rooms.len()).then(|| {
        let yours = rooms.iter().filter(|room| room.summary.turn == Turn::Yours).count();
        let [yours, count] = [yours, rooms.len()].map(|it| it.to_string());
        let detail = words.with("your-move-in", &[("yours", &yours), ("count", &count)]);
        let spans = [strong(words.get("online-games"), BODY, TEXT), plain(detail, SMALL, MUTED)];
        list::entry(spans, Go::To(Screen::Rooms))
    });
    let entries =
        rooms[..shown].iter().map(|room| friend_entry(room, columns == 1, words)).chain(all);
    grid(columns, resume.into_iter().chain(entries.map(|entry| entry.height(height))))
}

fn title(height: f32, words: &Words) -> Node {
    let generals = row(Side::ALL.map(|side| piece(Piece::new(side, Role::General), 72.0)));
    let generals = generals.gap(12.0).justify(Align::Center).height(90.0);
    let lines = [
        text(Align::Center, [strong(words.get("title"), 40.0, ACCENT)]).height(46.0).grow(),
        text(Align::Center, [plain(words.get("tagline"), BODY, MUTED)])
            .padding(12.0, 0.0)
            .height(44.0)
            .grow(),
    ];
    column((height >= 190.0).then_some(generals).into_iter().chain(lines)).gap(0.0).height(height)
}

/// Each set with a sample. The board beside it shows the chosen one whole.
fn piece_sets(height: f32, chosen: PieceSet, words: &Words) -> Node {
    let choice = |set| {
        let name = piece_set_name(set, words);
        let sample = picture(move |surface, rect| {
            let usual = std::mem::replace(&mut surface.style.set, set);
            let width = (rect.size().min_elem() - 4.0).min(46.0 * surface.layout.row_scale);
            surface.piece(rect.center(), Piece::new(Side::Cho, Role::Horse), width);
            surface.style.set = usual;
        });
        let button =
            Button::new(name.clone(), Press::PieceSet(set)).look(Look::Choice(set == chosen));
        let label = |colour| text(Align::Center, [plain(name, SMALL, colour)]).height(20.0);
        button.with_face(|colour| column([sample.grow(), label(colour)]).gap(0.0)).padding(0.0, 4.0)
    };
    let question = plain(words.get("choose-piece-set"), SMALL + 1.0, MUTED);
    let question = (height >= 96.0).then(|| text(Align::Center, [question]).height(30.0));
    column(question.into_iter().chain([row(PieceSet::ALL.map(choice)).grow()]))
        .gap(0.0)
        .height(height)
}
