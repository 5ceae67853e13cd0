//! The board alone, for a projector, with one strip of buttons.

use super::{autoplay, guess, tools};
use crate::dialog_queue::Risk;
use crate::screens::parts::{actions, stepping, top_bar};
use crate::screens::prelude::*;

/// In points, for the back of a room. A narrow column keeps the usual size.
const LARGE_TEXT: f32 = 26.0;

#[derive(Event, Clone)]
struct Switch(bool);

pub fn plugin(app: &mut App) {
    let switch = |switch: On<Switch>, mut it: ResMut<BoardOnly>| it.0 = switch.0;
    app.add_observer(switch).add_systems(PreUpdate, follow.in_set(Think::Save));
}

/// The view lasts from one study to the next, and ends with the review.
fn follow(rules: Res<Rules>, mut board_only: ResMut<BoardOnly>, mut commands: Commands) {
    match rules.as_study() {
        None => _ = board_only.set_if_neq(BoardOnly(false)),
        Some(study) if study.hides_advice() != board_only.0 => {
            commands.trigger(Change::Apply(Command::Study(StudyCommand::HideAdvice(board_only.0))));
        }
        Some(_) => {}
    }
}

pub fn button(words: &Words) -> Button {
    words.button("board-only", Switch(true))
}

/// `in_set` leads to the other studies of a set.
pub fn describe(
    rules: &Rules,
    study: &Study,
    in_set: [Option<Button>; 2],
    is_shared: bool,
    is_unsaved: bool,
    ui: &mut Ui,
) {
    ui.view.back = Some(Switch(false).into());
    if !study.holds_pen() {
        ui.view.shortcuts.insert(0, (Key::Escape, Switch(false).into()));
    }
    if let Some(aside) = ui.layout.aside {
        let is_large = aside.size().min_elem() > 400.0 * ui.layout.text_scale;
        let said = guess::said(rules, study, if is_large { LARGE_TEXT } else { BODY }, ui);
        ui.view.show(aside, column([said]));
    }
    let pen = tools::pen_button(study, ui);
    let action = match guess::next_button(study, ui) {
        _ if study.holds_pen() => ui.button("done", StudyCommand::Pen(false)).primary(),
        Some(button) => button,
        None => autoplay::button(study, ui),
    };
    let [_, previous, next, _] = stepping::nodes(ui);
    let [leave, action, more] =
        [ui.button("leave-board-only", Switch(false)), action, ui.button("more", Dialog::More)]
            .map(|button| button.arrows_step().icon_only());
    let mark = is_unsaved.then(|| top_bar::risk_button(Risk::Unsaved, ui).icon_only());
    let strip = [leave, previous, next, action, more].into_iter().chain(mark);
    let strip = if ui.layout.upright { row(strip) } else { column(strip).centred() };
    ui.view.show(ui.layout.panel, strip.gap(0.0));

    let has_shapes = study.may_edit() && !study.annotation().shapes.is_empty();
    let clear = ui.button("rub-out", StudyCommand::ClearShapes).enabled(has_shapes);
    let others =
        in_set.into_iter().chain([guess::switch(study, is_shared, ui), Some(pen), Some(clear)]);
    let offers = actions::offers(rules, ui).into_iter().flatten();
    ui.view.tools =
        others.flatten().chain(offers).chain(actions::last_buttons(rules, ui)).collect();
}
