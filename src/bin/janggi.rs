//! The game.

// Windows would otherwise open a console beside the window. A debug build keeps it for its log.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() -> bevy::app::AppExit {
    janggi::app::run()
}
