//! The start screen: the games under way, and then the ways to a new one.

use super::learn;
use super::parts::diagram::thumbnail;
use super::parts::page::{self, sections};
use super::parts::room::{friend_row, game_row};
use crate::learning::Learning;
use crate::room::{Friend, Friends};
use crate::saved_games::Saved;
use crate::saves::SavesChanged;
use crate::screens::prelude::*;
use crate::wording::{about_level, kind_of_game, piece_set_name, whose_turn};
use janggi_activity::GameState;
use janggi_online::Turn;
use janggi_store::PieceSet;

#[derive(Event, Clone)]
enum Press {
    OneDevice,
    PieceSet(PieceSet),
}

#[derive(Resource, Default)]
pub struct StartScreen {
    /// The game that Continue leads to, with its id.
    pub unfinished: Option<(u64, GameState)>,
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
    start.unfinished =
        saves.game_to_continue().and_then(|id| Some((id, saves.recent_game(id)?.play?)));
}

fn describe(
    start: Res<StartScreen>,
    friends: Res<Friends>,
    learning: Res<Learning>,
    settings: Res<UserSettings>,
    mut ui: Ui,
) {
    // The ways to a new game stay in view.
    let most = ((ui.layout.window.height() - 380.0) / 90.0).clamp(2.0, 5.0) as usize;
    let games = under_way(start.unfinished.as_ref(), &friends, most, &ui);
    let is_first = games.is_empty();
    let one_device = ui.button("one-device", Press::OneDevice).note(ui.get("one-device-line"));
    let one_device = one_device.look(if is_first { Look::Featured } else { Look::Card }).tile();
    let online = ui.button("play-online", Go::To(Screen::Online)).note(ui.get("online-line"));
    let computer = ui.button("play-computer", Go::To(Screen::Computer));
    let computer = computer.note(about_level("level-line", settings.level, &ui));
    let tiles = [one_device.default_focus(start.unfinished.is_none()), online.tile()];
    let new =
        section(ui.get("new-game"), [grid(2, tiles), computer.list_row(badge("play-computer"))]);
    let sets = start.offers_piece_sets.then(|| piece_sets(settings.piece_set(), &ui));
    let first = if is_first { greeting(&ui) } else { section(ui.get("your-games"), games) };
    let halves = [first, sections([Some(new), sets, Some(learn::today(&learning, &ui))])];
    page::show_two(Screen::Start, halves, page::tab_bar(Screen::Start, &ui), &mut ui);
}

fn under_way(
    own: Option<&(u64, GameState)>,
    friends: &[Friend],
    most: usize,
    words: &Words,
) -> Vec<Node> {
    let is_awaited = |it: &&Friend| it.summary.is_unsent || it.summary.turn <= Turn::JustEnded;
    let places = most - own.iter().len();
    let shown = if friends.len() > places { places - 1 } else { friends.len() };
    let rows =
        friends[..shown].iter().enumerate().map(|(index, it)| friend_row(it, index == 0, words));
    let mut rows: Vec<Node> = rows.collect();
    let awaited = friends[..shown].iter().take_while(is_awaited).count();
    rows.splice(
        awaited..awaited,
        own.map(|(id, state)| continue_row(*id, state, awaited == 0, words)),
    );
    if shown < friends.len() {
        let yours = friends.iter().filter(|it| it.summary.turn == Turn::Yours).count();
        let [yours, count] = [yours, friends.len()].map(|it| it.to_string());
        let all = words.button("online-games", Go::To(Screen::Rooms));
        let all = all.note(words.with("your-move-in", &[("yours", &yours), ("count", &count)]));
        rows.push(all.list_row(badge("online-games")));
    }
    rows
}

fn continue_row(id: u64, state: &GameState, leads: bool, words: &Words) -> Node {
    let (position, players) = (*state.table.game().position(), state.players);
    let (own, mover) = (players.own_side(), position.turn());
    let kind = kind_of_game(players.opponent(), own.unwrap_or(Side::Cho), words);
    let turn = whose_turn(mover, players[mover], own.is_none_or(|own| own != mover), words);
    let turn = if players[mover].level().is_some() { words.about("turn", mover) } else { turn };
    let line = format!("{kind} · {turn}");
    let button = words.button("continue", Saved::Continue(id)).note(line.clone());
    let button = button.look(if leads { Look::Featured } else { Look::Card });
    let lines = [words.get("continue"), line];
    game_row(button, thumbnail(position, state.bottom), lines, None).default_focus(true)
}

/// The two generals between their pieces, so that a first visit shows what game this is.
fn greeting(ui: &Ui) -> Node {
    let pieces = picture(|surface, rect| {
        let general = rect.height().min(rect.width() / 4.6) - 8.0;
        for (side, direction) in [(Side::Cho, -1.0), (Side::Han, 1.0)] {
            for (role, across, size) in
                [(Role::Horse, 1.98, 0.56), (Role::Chariot, 1.38, 0.7), (Role::General, 0.53, 1.0)]
            {
                let offset = [direction * across * general, (1.0 - size) * general / 2.0];
                surface.piece(
                    rect.center() + offset.into(),
                    Piece::new(side, role),
                    size * general,
                );
            }
        }
    });
    let height = if ui.layout.window.height() < 640.0 {
        60.0
    } else if ui.layout.upright {
        92.0
    } else {
        120.0
    };
    let tagline = text(Align::Center, [plain(ui.get("tagline"), BODY, Tint::Muted)]);
    column([pieces.height(height), tagline]).gap(4.0).centred()
}

fn piece_sets(chosen: PieceSet, words: &Words) -> Node {
    let choice = |set| {
        let sample = picture(move |surface, rect| {
            let usual = std::mem::replace(&mut surface.style.set, set);
            surface.piece(rect.center(), Piece::new(Side::Cho, Role::Horse), 36.0);
            surface.style.set = usual;
        });
        let name = piece_set_name(set, words);
        let face = column([
            sample.height(40.0),
            text(Align::Center, [plain(&name, SMALLEST, Tint::Text)]),
        ]);
        let button = Button::new("piece-set", name, Press::PieceSet(set)).chosen(set == chosen);
        button.with_face(face.gap(2.0).padding(0.0, 6.0))
    };
    section(words.get("choose-piece-set"), [grid(4, PieceSet::ALL.map(choice))])
}
