//! What happens, in words for a screen reader.

use bevy::prelude::*;
use bevy_egui::EguiPostUpdateSet;

use super::locale::Words;
use super::platform::Announcement;
use super::rules::{Happened, Rules};
use super::ui::{Controls, Pressing, View};
use super::wording::{last_move, recap};
use janggi_activity::Event;

pub fn plugin(app: &mut App) {
    let announce = announce.after(EguiPostUpdateSet::EndPass);
    app.add_systems(PostUpdate, announce.run_if(resource_exists::<Words>));
}

fn announce(
    mut happened: MessageReader<Happened>,
    view: Res<View>,
    rules: Res<Rules>,
    controls: Res<Controls>,
    pressing: Res<Pressing>,
    words: Res<Words>,
    mut last_news: Local<String>,
    mut known_move: Local<Option<String>>,
    mut announcements: MessageWriter<Announcement>,
) {
    let prompt = pressing.armed.and_then(|armed| controls.get(armed.key)?.prompt.clone());
    let news = prompt.unwrap_or_else(|| view.news.clone());
    let mut lines = Vec::new();
    let mut is_due = news != *last_news;
    for event in happened.read() {
        match **event {
            Event::Moved { .. } | Event::Looked => {
                lines.extend(last_move(rules.shown(), &words));
                *known_move = recap(rules.shown(), &words);
            }
            Event::TookBack => lines.push(words.get("said-took-back")),
            // The same refusal twice is said twice.
            Event::Refused(..) | Event::Missed => {}
            _ => continue,
        }
        is_due = true;
    }
    if is_due {
        // While the friend is away the news recalls their move, which would sound like another.
        let recap = recap(rules.shown(), &words);
        known_move.take_if(|known| Some(&*known) != recap.as_ref());
        for line in news.lines().map(str::to_owned) {
            if Some(&line) != recap.as_ref() || known_move.replace(line.clone()).is_none() {
                lines.push(line);
            }
        }
        // The news may itself tell of a pass.
        lines.dedup();
        announcements.write_batch(lines.into_iter().map(Announcement));
        *last_news = news;
    }
}
