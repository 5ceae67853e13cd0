//! The panels, drawn with egui. They only draw and place controls, so a repeated pass is harmless.

mod actions;
mod choices;
mod computer;
mod diagram;
mod dialogs;
mod field;
mod game;
mod graph;
mod header;
mod kit;
mod learn;
mod lists;
mod move_list;
mod online;
mod page;
mod players;
mod review;
mod rules_page;
mod set_up;
mod start;
mod tip;

use bevy::asset::AssetEventSystems;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::{
    EguiContexts, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass, egui,
};

use super::Step;
use super::art::Style;
use super::board::Frame;
use super::control::{Controls, Copied, Drafts, Focus};
use super::flow::{Flipped, OpenDialog, Screen};
use super::input::{Inspection, Pointer, Scroll};
use super::layout::Layout;
use super::learn::Progress;
use super::library::{Collection, MyGames, Review, Unfinished};
use super::locale::Words;
use super::notice::{Notice, set_up_prompt, status_id, whose_turn};
use super::online::{Lobby, Room};
use super::platform::Launch;
use super::play::{Mode, Remark, Rules};
use super::settings::Settings;
use crate::online::Status;
use kit::{Icons, Kit};

/// What the panels show.
#[derive(SystemParam)]
struct View<'w> {
    screen: Res<'w, Screen>,
    dialog: Res<'w, OpenDialog>,
    rules: Res<'w, Rules>,
    remark: Res<'w, Remark>,
    flipped: Res<'w, Flipped>,
    settings: Res<'w, Settings>,
    launch: Res<'w, Launch>,
    room: Option<Res<'w, Room>>,
    lobby: Res<'w, Lobby>,
    unfinished: Res<'w, Unfinished>,
    mine: Res<'w, MyGames>,
    collection: Res<'w, Collection>,
    review: Option<Res<'w, Review>>,
    progress: Res<'w, Progress>,
    style: Res<'w, Style>,
    frame: Res<'w, Frame>,
    inspection: Res<'w, Inspection>,
}

impl View<'_> {
    fn review(&self) -> Option<&Review> {
        self.review.as_deref().filter(|_| self.rules.mode() == Mode::Review)
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default())
        // Else a new glyph or icon reaches the GPU a frame late, and at rest that frame never comes.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(
            Update,
            (style, drop_idle_events, title.run_if(resource_exists::<Words>)).in_set(Step::Draw),
        )
        .add_systems(EguiPrimaryContextPass, draw.run_if(resource_exists::<Words>));
}

fn style(mut contexts: EguiContexts, layout: Res<Layout>) -> Result {
    contexts.ctx_mut()?.options_mut(|options| {
        options.zoom_factor = layout.zoom;
        options.zoom_with_keyboard = false;
        options.theme_preference = egui::ThemePreference::Dark;
    });
    Ok(())
}

/// bevy_egui reports the modifiers every frame, and egui asks for another frame after any event.
fn drop_idle_events(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, now) != now,
        _ => true,
    });
}

/// The title tells whose turn it is, or the result, to someone in another window.
fn title(view: View, words: Res<Words>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let table = view.rules.table();
    let status = match (&view.room, table.mover(), table.arranging()) {
        (Some(room), ..) if view.lobby.status != Status::Connected => {
            Some(format!("{} · {}", room.code.spaced(), words.get(status_id(view.lobby.status))))
        }
        _ if *view.screen != Screen::Table => None,
        _ if view.review().is_some() => Some(words.get("review")),
        _ if !view.rules.has_players() => Some(words.get("learn")),
        (_, Some(side), _) => Some(whose_turn(&view.rules, side, &words)),
        (_, _, Some(side)) => Some(set_up_prompt(&view.rules, side, &words)),
        _ => Some(Notice::current(&view.rules, &view.remark, &words).lead),
    };
    let title = status.map_or_else(
        || words.get("title"),
        |status| words.with("title-with-status", &[("status", &status)]),
    );
    if window.title != title {
        window.title = title;
    }
}

fn draw(
    mut contexts: EguiContexts,
    view: View,
    layout: Res<Layout>,
    words: Res<Words>,
    focus: Res<Focus>,
    pointer: Res<Pointer>,
    mut scroll: ResMut<Scroll>,
    mut controls: ResMut<Controls>,
    copied: Res<Copied>,
    mut drafts: ResMut<Drafts>,
    mut icons: Local<Icons>,
) -> Result {
    let mut kit = Kit::new(contexts.ctx_mut()?, &layout, &words, &pointer, &mut icons, &mut drafts);
    (kit.focused, kit.copied) = (focus.current(&controls), copied.0);
    kit.style = *view.style;
    kit.inert = view.dialog.0.is_some();
    if !matches!(*view.screen, Screen::MyGames | Screen::Collection) {
        header::draw(&mut kit, &view);
    }
    match (*view.screen, view.rules.table().arranging()) {
        (Screen::Start, _) => start::draw(&mut kit, &view),
        (Screen::MyGames, _) => lists::my_games(&mut kit, &view),
        (Screen::Collection, _) => lists::collection(&mut kit, &view),
        (Screen::Computer, _) => computer::menu(&mut kit, &view),
        (Screen::Learn, _) => learn::menu(&mut kit, &view),
        (Screen::Online, _) => online::menu(&mut kit, &view),
        (Screen::Lobby, _) => {
            view.room.iter().for_each(|room| online::lobby(&mut kit, &view, room))
        }
        (Screen::Table, Some(side)) => set_up::draw(&mut kit, &view, side),
        (Screen::Table, None) => game::draw(&mut kit, &view),
    }
    if let Some(point) = view.inspection.shown {
        kit.unstretched(|kit| tip::draw(kit, &view, point));
    }
    kit.inert = false;
    let scrolled = std::mem::take(&mut scroll.0);
    if let Some(dialog) = view.dialog.0 {
        dialogs::draw(&mut kit, &view, dialog, scrolled);
    }
    *controls = kit.finish(&focus);
    Ok(())
}
