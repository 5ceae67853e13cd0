//! The Bevy app. Input becomes a `Control`, controls change the `Rules` resource, and the board,
//! the panels and the sound follow it.

mod announce;
mod art;
mod assets;
mod audio;
mod board;
mod computer;
mod control;
mod flow;
mod fonts;
mod input;
mod layout;
mod learn;
mod library;
mod locale;
mod notice;
mod online;
mod outline;
mod palette;
mod platform;
mod play;
mod reasons;
mod redraw;
mod replay;
mod screens;
mod settings;
mod storage;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use platform::run;

/// The order of one frame, so that an input shows in the frame that reads it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    Read,
    Pick,
    Obey,
    Judge,
    Arrange,
    Show,
    Draw,
}

/// Everything that also runs without a window, a GPU or a speaker.
fn plugin(app: &mut App) {
    use Step::*;
    app.configure_sets(Update, (Read, Pick, Obey, Judge, Arrange, Show, Draw).chain());
    app.add_plugins((
        flow::plugin,
        settings::plugin,
        locale::plugin,
        play::plugin,
        online::plugin,
        (library::plugin, replay::plugin, computer::plugin, learn::plugin),
        layout::plugin,
        input::plugin,
        board::plugin,
        screens::plugin,
        fonts::plugin,
        audio::plugin,
        announce::plugin,
    ));
}

/// The whole app on top of Bevy's own plugins.
fn assemble(app: &mut App, window: Window) {
    use bevy::render::RenderPlugin;
    let engine = platform::engine()
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(assets::asset_plugin())
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    app.add_plugins((
        assets::source,
        engine,
        plugin,
        audio::speaker,
        redraw::plugin,
        online::connection::plugin,
    ));
}
