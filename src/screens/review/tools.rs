//! The buttons that annotate a study, and those that open the engine, the explorer and the solver.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::action::IntoAction;
use crate::dialog_queue::Dialog;
use crate::locale::Words;
use crate::navigation::Screen;
use crate::palette;
use crate::platform::Key;
use crate::rules::{Change, Rules};
use crate::ui::{BUTTON_HEIGHT, Button, Layout, Look, Node, View, picture, row};
use crate::wording::colour_name;
use janggi_activity::{Command, Study, StudyCommand};

/// What the panel shows beside the moves, or on a small screen in their place.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Pane {
    Moves,
    Engine,
    Explorer,
}

/// The engine's switch is the study's own.
#[derive(Resource, Default)]
pub struct IsExploring(bool);

impl Pane {
    pub fn of(study: &Study, is_exploring: &IsExploring) -> Pane {
        if study.is_engine_on() {
            Pane::Engine
        } else if is_exploring.0 && study.may_analyse() {
            Pane::Explorer
        } else {
            Pane::Moves
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<IsExploring>()
        .add_observer(toggle)
        .add_systems(OnEnter(Screen::Start), |mut it: ResMut<IsExploring>| it.0 = false);
}

/// Opens a pane, or closes it if it is open.
fn toggle(
    pane: On<Pane>,
    rules: Res<Rules>,
    mut is_exploring: ResMut<IsExploring>,
    mut commands: Commands,
) {
    let Some(study) = rules.as_study() else { return };
    let next = if *pane == Pane::of(study, &is_exploring) { Pane::Moves } else { *pane };
    is_exploring.0 = next == Pane::Explorer;
    commands.trigger(Change::Apply(Command::Study(StudyCommand::Engine(next == Pane::Engine))));
}

pub fn bind_keys(study: &Study, view: &mut View) {
    let keys = [(Key::Undo, StudyCommand::Undo), (Key::Redo, StudyCommand::Redo)];
    view.shortcuts.extend(keys.map(|(key, command)| (key, command.into_action())));
    if study.holds_pen() {
        view.shortcuts.push((Key::Escape, StudyCommand::Pen(false).into_action()));
    } else if study.branch().is_some() || study.lesson().is_some() {
        view.shortcuts.push((Key::Escape, Command::Return.into_action()));
    }
}

pub fn analysis_buttons(study: &Study, pane: Pane, words: &Words) -> [Button; 3] {
    let switch = |label, to| Button::new(words.get(label), to).look(Look::Choice(pane == to));
    let solve = Button::new(words.get("solve"), Dialog::Solve);
    [switch("engine", Pane::Engine), switch("openings", Pane::Explorer), solve]
        .map(|button| button.enabled(study.may_analyse()))
}

pub fn note_button(study: &Study, words: &Words) -> Button {
    let note = Button::new(words.get("note"), Dialog::Note(study.place().to_vec()));
    note.raises_keyboard().enabled(study.may_edit())
}

pub fn pen_button(study: &Study, words: &Words) -> Button {
    let pen = Button::new(words.get("pen"), StudyCommand::Pen(!study.holds_pen()));
    pen.look(Look::Choice(study.holds_pen())).enabled(study.may_edit())
}

pub fn undo_button(study: &Study, words: &Words) -> Button {
    Button::new(words.get("undo"), StudyCommand::Undo).enabled(study.can_undo())
}

pub fn restore_button(study: &Study, words: &Words) -> Option<Button> {
    study
        .is_changed()
        .then(|| Button::new(words.get("restore-original"), StudyCommand::RestoreOriginal))
}

pub fn side_line_button(study: &Study, words: &Words) -> Button {
    Button::new(words.get("next-side-line"), StudyCommand::NextSideLine)
        .enabled(study.has_side_lines())
}

fn annotate_button(words: &Words) -> Button {
    Button::new(words.get("annotate"), Dialog::Annotate)
}

/// For a panel with room for a row of its own.
pub fn editing_row(study: &Study, words: &Words) -> Node {
    if !study.may_edit() {
        return side_line_button(study, words).node();
    }
    let buttons = [
        note_button(study, words),
        pen_button(study, words),
        undo_button(study, words),
        annotate_button(words).look(Look::Menu),
    ];
    row(buttons.map(Button::node))
}

/// As many as fit beside the stepping buttons, and then those that do not.
pub fn icon_buttons(study: &Study, layout: &Layout, words: &Words) -> (Vec<Node>, Vec<Button>) {
    let pitch = BUTTON_HEIGHT + layout.gap;
    let count = (((layout.panel.width() + layout.gap) / pitch) as usize).saturating_sub(4);
    let analyse = Button::new(words.get("analyse"), Dialog::Analyse);
    let all = [
        (annotate_button(words), note_icon as Icon),
        (analyse.clone(), lens_icon),
        (pen_button(study, words), arrow_icon),
    ];
    if !study.may_edit() {
        return (Vec::new(), vec![side_line_button(study, words), analyse]);
    }
    let shown = all.into_iter().take(count).map(|(it, draw)| it.with_face(|ink| icon(draw, ink)));
    (shown.collect(), Vec::from_iter((count < 2).then_some(analyse)))
}

/// In place of the last row of buttons, while the pen is held.
pub fn pen_row(study: &Study, words: &Words) -> Node {
    let colour = Button::new(colour_name(study.colour(), words), StudyCommand::NextColour);
    let clear = Button::new(words.get("rub-out"), StudyCommand::ClearShapes);
    row([
        colour.repeats().node().border(3.0, palette::of_shape(study.colour())),
        clear.enabled(!study.annotation().shapes.is_empty()).node(),
        Button::new(words.get("done"), StudyCommand::Pen(false)).look(Look::Primary).node(),
    ])
}

/// Makes the button as often as it is called.
pub fn close_pane_button(words: &Words) -> impl Fn() -> Node + Send + Sync + use<> {
    let button = Button::new(words.get("moves"), Pane::Moves);
    move || button.clone().with_face(|ink| icon(cross_icon, ink)).width(BUTTON_HEIGHT).unscaled()
}

/// Lines through points within 10 of the middle.
type Icon = fn() -> Vec<Vec<Vec2>>;

fn icon(lines: Icon, ink: Color32) -> Node {
    picture(move |surface, rect: Rect| {
        let scale = surface.layout.row_scale.min(1.3);
        for line in lines() {
            let points: Vec<Pos2> = line.into_iter().map(|at| rect.center() + at * scale).collect();
            surface.painter.add(Shape::line(points, Stroke::new(2.0 * scale, ink)));
        }
    })
}

fn through(points: &[(f32, f32)]) -> Vec<Vec2> {
    points.iter().map(|&(x, y)| vec2(x, y)).collect()
}

fn note_icon() -> Vec<Vec<Vec2>> {
    let top = [(0.0, -8.0), (10.0, -8.0), (10.0, 5.0), (0.0, 5.0), (-5.0, 10.0)];
    let rest = [(-5.0, 10.0), (-5.0, 5.0), (-10.0, 5.0), (-10.0, -8.0), (0.0, -8.0)];
    let text = [[(-6.0, -3.5), (6.0, -3.5)], [(-6.0, 0.5), (2.0, 0.5)]];
    [&top[..], &rest, &text[0], &text[1]].map(through).into()
}

fn lens_icon() -> Vec<Vec<Vec2>> {
    let step = std::f32::consts::TAU / 24.0;
    let rim = (0..=25u8).map(|at| vec2(-2.0, -2.0) + 7.0 * Vec2::angled(f32::from(at) * step));
    vec![rim.collect(), through(&[(3.0, 3.0), (10.0, 10.0)])]
}

fn arrow_icon() -> Vec<Vec<Vec2>> {
    vec![through(&[(-8.0, 8.0), (8.0, -8.0)]), through(&[(-2.0, -8.0), (8.0, -8.0), (8.0, 2.0)])]
}

fn cross_icon() -> Vec<Vec<Vec2>> {
    vec![through(&[(-7.0, -7.0), (7.0, 7.0)]), through(&[(-7.0, 7.0), (7.0, -7.0)])]
}
