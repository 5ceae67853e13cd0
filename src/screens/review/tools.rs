//! The buttons that annotate a study, and those that open the engine, the explorer and the solver.

use crate::palette;
use crate::platform::NodeRole;
use crate::screens::parts::page::footer;
use crate::screens::prelude::*;
use crate::wording::colour_name;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pane {
    Moves,
    Engine,
    Explorer,
}

/// With none, a small screen has room for what is said of the move, and a large one lists the moves.
#[derive(Event, Clone, Copy)]
pub struct OpenPane(pub Option<Pane>);

/// The engine's switch is the study's own.
#[derive(Resource, Default)]
pub struct ChosenPane(Option<Pane>);

impl ChosenPane {
    pub fn of(&self, study: &Study) -> Option<Pane> {
        match self.0 {
            _ if study.is_engine_on() => Some(Pane::Engine),
            Some(Pane::Explorer) if study.may_analyse() => self.0,
            pane => pane.filter(|&pane| pane == Pane::Moves),
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ChosenPane>()
        .add_observer(open)
        .add_systems(OnEnter(Screen::Start), |mut it: ResMut<ChosenPane>| it.0 = None);
}

fn open(pane: On<OpenPane>, mut chosen: ResMut<ChosenPane>, mut commands: Commands) {
    chosen.0 = pane.0;
    commands
        .trigger(Change::Apply(Command::Study(StudyCommand::Engine(pane.0 == Some(Pane::Engine)))));
}

pub fn bind_keys(study: &Study, view: &mut View) {
    let keys = [(Key::Undo, StudyCommand::Undo), (Key::Redo, StudyCommand::Redo)];
    view.shortcuts.extend(keys.map(|(key, command)| (key, command.into_action())));
    if study.holds_pen() {
        view.shortcuts.push((Key::Escape, StudyCommand::Pen(false).into_action()));
    } else if study.branch().is_some() || study.lesson().is_some() || study.guess_stage().is_some()
    {
        view.shortcuts.push((Key::Escape, Command::Return.into_action()));
    }
}

/// Each opens its pane, or closes it if it is open.
pub fn pane_buttons(study: &Study, open: Option<Pane>, words: &Words) -> [Button; 3] {
    [("moves", Pane::Moves), ("engine", Pane::Engine), ("openings", Pane::Explorer)].map(
        |(id, pane)| {
            let button = words.button(id, OpenPane(Some(pane).filter(|_| open != Some(pane))));
            button.chosen(open == Some(pane)).enabled(pane == Pane::Moves || study.may_analyse())
        },
    )
}

pub fn solve_button(study: &Study, words: &Words) -> Button {
    words.button("solve", Dialog::Solve).enabled(study.may_analyse())
}

pub fn note_button(study: &Study, words: &Words) -> Button {
    let note = words.button("note", Dialog::Note(study.place().to_vec()));
    note.role(NodeRole::Write).enabled(study.may_edit())
}

pub fn pen_button(study: &Study, words: &Words) -> Button {
    let pen = words.button("pen", StudyCommand::Pen(!study.holds_pen()));
    pen.chosen(study.holds_pen()).enabled(study.may_edit())
}

pub fn undo_button(study: &Study, words: &Words) -> Button {
    words.button("undo", StudyCommand::Undo).enabled(study.can_undo())
}

pub fn restore_button(study: &Study, words: &Words) -> Option<Button> {
    study.is_changed().then(|| words.button("restore-original", StudyCommand::RestoreOriginal))
}

pub fn side_line_button(study: &Study, words: &Words) -> Button {
    words.button("next-side-line", StudyCommand::NextSideLine).enabled(study.has_side_lines())
}

/// In place of the tool row, while the pen is held.
pub fn pen_row(study: &Study, words: &Words) -> Node {
    let colour =
        Button::new("colour", colour_name(study.colour(), words), StudyCommand::NextColour);
    let clear = words.button("rub-out", StudyCommand::ClearShapes);
    let buttons = [
        colour.repeats().small().border(palette::of_shape(study.colour()).into()),
        clear.enabled(!study.annotation().shapes.is_empty()).small(),
        words.button("done", StudyCommand::Pen(false)).primary().small(),
    ];
    footer([row(buttons)]).padding(0.0, 4.0)
}
