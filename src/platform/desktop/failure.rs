//! Bevy panics when there is no display or no GPU. This turns that into one plain sentence.

use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use fluent::{FluentBundle, FluentResource};

use crate::assets::{COMMON_MESSAGES, MESSAGES};
use crate::platform::Playable;
use janggi_store::Language;

static STARTED: AtomicBool = AtomicBool::new(false);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Last,
        (|| STARTED.store(true, Ordering::Relaxed)).run_if(resource_added::<Playable>),
    );
}

pub fn explain_start_up_panics(language: Language) {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let source = panic.location().map_or("", |location| location.file());
        let from = |crates: [&str; 2]| crates.iter().any(|name| source.contains(name));
        let id = match STARTED.load(Ordering::Relaxed) {
            false if from(["winit", "xkbcommon"]) => "problem-no-display",
            false if from(["bevy_render", "wgpu"]) => "problem-no-graphics",
            // A failed handshake, which the connection catches and retries.
            _ if source.contains("matchbox_socket") && std::env::var_os("RUST_LOG").is_none() => {
                return;
            }
            _ => return usual(panic),
        };
        if std::env::var_os("RUST_LOG").is_some() {
            usual(panic);
        }
        let text = message(id, language).unwrap_or_else(|| panic.to_string());
        eprintln!("{text}");
        show_without_console(&text);
        std::process::exit(1);
    }));
}

/// On Windows a release build has no console, so what is printed is lost unless it is redirected.
#[cfg(windows)]
pub fn show_without_console(text: &str) {
    use std::os::windows::io::AsRawHandle;
    if std::io::stdout().as_raw_handle().is_null() && std::io::stderr().as_raw_handle().is_null() {
        rfd::MessageDialog::new().set_title("Janggi").set_description(text).show();
    }
}

#[cfg(not(windows))]
pub fn show_without_console(_: &str) {}

/// Reads Fluent directly, since the app that loads the locales did not start.
fn message(id: &str, language: Language) -> Option<String> {
    let source = [COMMON_MESSAGES[language as usize], MESSAGES[language as usize]].concat();
    let mut bundle = FluentBundle::default();
    bundle.add_resource(FluentResource::try_new(source).ok()?).ok()?;
    let pattern = bundle.get_message(id)?.value()?;
    Some(bundle.format_pattern(pattern, None, &mut Vec::new()).into())
}
