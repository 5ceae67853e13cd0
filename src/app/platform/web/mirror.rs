//! Keeps real DOM controls over the canvas, and obeys them.

use bevy::prelude::*;
use serde::Deserialize;

use super::page;
use crate::app::Step;
use crate::app::library::Opened;
use crate::app::outline::{Outline, Proxy, Request};

/// What happened in the page since the last frame.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum News {
    Request(Request),
    Fragment(String),
    File { too_large: bool },
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, hear.before(Step::Read)).add_systems(Last, show);
}

fn show(outline: Outline, mut shown: Local<String>) -> Result {
    let json = serde_json::to_string(&outline.describe())?;
    if json != *shown {
        page::mirror(&json);
        *shown = json;
    }
    Ok(())
}

fn hear(mut proxy: Proxy, mut opened: MessageWriter<Opened>) {
    while let Some(news) = page::next_news().and_then(|json| serde_json::from_str(&json).ok()) {
        match news {
            News::Request(request) => proxy.obey(request),
            News::Fragment(text) => {
                _ = opened.write_batch(text.contains('=').then(|| Opened(Ok(text.into()))))
            }
            News::File { too_large: true } => {
                _ = opened.write(Opened(Err("problem-file-too-large")))
            }
            News::File { .. } => {
                _ = opened.write(Opened(page::take_file().ok_or("problem-file-unreadable")))
            }
        }
    }
}
