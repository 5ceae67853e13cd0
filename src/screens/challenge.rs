//! The panel beside a mating problem that someone has sent.

use bevy::prelude::*;

use super::add_screen;
use super::exercise::show_task;
use super::parts::actions;
use crate::dialog_queue::Dialog;
use crate::locale::Words;
use crate::navigation::{Go, Screen};
use crate::rules::Rules;
use crate::ui::{Button, Layout, Look, View};
use crate::wording::Banner;
use janggi_activity::Activity;
use janggi_records::Record;

/// Opens the moves so far as a study.
#[derive(Event, Clone, Debug)]
struct StudyIt;

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<StudyIt>, rules: Res<Rules>, mut commands: Commands| {
        let record = Record { opens_at: rules.line().moves().to_vec(), ..rules.line().into() };
        commands.trigger(Go::board(Activity::study(&record).facing(rules.bottom())));
    });
    add_screen(app, Screen::Challenge, describe);
}

fn describe(rules: Res<Rules>, layout: Res<Layout>, words: Res<Words>, mut view: ResMut<View>) {
    let Some(challenge) = rules.as_challenge() else { return };
    view.status = Some(words.get("solve"));
    let look = if challenge.is_solved() { Look::Primary } else { Look::Plain };
    let own = vec![
        Button::new(words.get("back"), Go::Back).look(look),
        Button::new(words.get("study"), StudyIt),
        Button::new(words.get("share"), Dialog::Export),
    ];
    let buttons = actions::with_offers(&rules, own, &words);
    let (task, has_failed) = (Banner::of_challenge(challenge, &words), challenge.has_failed());
    show_task(&rules, task, buttons, has_failed, &layout, &words, &mut view);
}
