//! The Bevy app. Input presses controls, their actions change the `Rules` resource, and the board,
//! the panels and the sound follow it. docs/architecture.md shows the way through.

// Windows would otherwise open a console beside the window. A debug build keeps it for its log.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod action;
mod announce;
mod art;
mod assets;
mod audio;
mod autosave;
mod board;
mod computer;
mod dialog_queue;
mod dialogs;
mod egui_textures;
mod extra_fonts;
mod fonts;
mod input;
mod learning;
mod library;
mod locale;
mod navigation;
mod opening;
mod outline;
mod palette;
mod phase;
mod platform;
mod redraw;
mod resume;
mod room;
mod rules;
mod saved_games;
mod saves;
mod screens;
mod sets;
mod settings;
#[cfg(test)]
mod tests;
mod ui;
mod vibration;
mod wording;

use bevy::prelude::*;
use bevy::render::RenderPlugin;

/// Everything that also runs without a window, a GPU or a speaker, given the platform's services.
fn plugin(app: &mut App) {
    app.add_plugins((
        (phase::plugin, dialog_queue::plugin, settings::plugin, locale::plugin, fonts::plugin),
        (rules::plugin, navigation::plugin),
        (room::plugin, computer::plugin, opening::plugin, saved_games::plugin),
        (saves::plugin, autosave::plugin, learning::plugin),
        (library::plugin, sets::plugin, resume::plugin),
        (ui::plugin, board::plugin, input::plugin, screens::plugin, dialogs::plugin),
        (audio::plugin, vibration::plugin, announce::plugin, outline::plugin),
    ));
}

/// In a browser this returns while the game goes on.
fn main() -> AppExit {
    platform::run(async {
        let mut app = App::new();
        let engine = platform::start(&mut app)
            .set(assets::asset_plugin())
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
        app.world().resource::<platform::Saves>().opened().await;
        resume::prepare(&mut app).await;
        app.add_plugins((assets::source, engine, platform::plugin, platform::services))
            .add_plugins((plugin, egui_textures::plugin, audio::speaker, redraw::plugin))
            .run()
    })
}
