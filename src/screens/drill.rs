//! The panel beside one of the player's own mistakes, set as a puzzle.

use bevy::prelude::*;

use super::add_screen;
use super::exercise::show_task;
use super::parts::actions;
use crate::locale::Words;
use crate::navigation::{Go, Screen};
use crate::rules::Rules;
use crate::ui::{Button, Layout, Look, View};
use crate::wording::Banner;

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::Drill, describe);
}

fn describe(rules: Res<Rules>, layout: Res<Layout>, words: Res<Words>, mut view: ResMut<View>) {
    let Some(drill) = rules.as_drill() else { return };
    view.status = Some(words.get("learn-from-mistakes"));
    let leave = if drill.is_last() && drill.is_solved() {
        Button::new(words.get("finish"), Go::Back).look(Look::Primary)
    } else {
        Button::new(words.get("back"), Go::Back)
    };
    let buttons = actions::with_offers(&rules, vec![leave], &words);
    show_task(&rules, Banner::of_drill(drill, &words), buttons, false, &layout, &words, &mut view);
}
