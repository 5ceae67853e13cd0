//! The desktop: a window, files and compiled-in fonts.

mod failure;
mod storage;

use std::task::Poll;

use bevy::app::PluginGroupBuilder;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use clap::Parser;

use crate::app::fonts::FontPair;
use crate::app::locale::Language;
pub use storage::Storage;

/// Janggi, Korean chess.
#[derive(Parser)]
#[command(name = "janggi", version)]
struct Arguments {}

/// Opens the window and plays until it is closed.
pub fn run() -> AppExit {
    Arguments::parse();
    failure::explain_start_up_panics();
    let window = Window {
        title: String::new(),
        name: Some(env!("CARGO_PKG_NAME").to_owned()),
        resolution: (1100, 780).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        ..default()
    };
    let mut app = App::new();
    crate::app::assemble(&mut app, window);
    app.add_plugins(failure::plugin).run()
}

pub fn engine() -> PluginGroupBuilder {
    // Pipelining would show each move one frame later.
    DefaultPlugins.build().disable::<PipelinedRenderingPlugin>().set(LogPlugin {
        level: Level::ERROR,
        filter: "wgpu=off".to_owned(),
        ..default()
    })
}

/// A language's own fonts. They are compiled in, so never pending.
pub fn font(language: Language) -> Poll<Option<FontPair>> {
    macro_rules! pair {
        ($code:literal) => {
            Some([
                include_bytes!(concat!("../../../../assets/fonts/", $code, "-regular.ttf")).into(),
                include_bytes!(concat!("../../../../assets/fonts/", $code, "-bold.ttf")).into(),
            ])
        };
    }
    Poll::Ready(match language {
        Language::English => None,
        Language::Korean => pair!("ko"),
        Language::Japanese => pair!("ja"),
        Language::Chinese => pair!("zh"),
    })
}
