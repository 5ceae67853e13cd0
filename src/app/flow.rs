//! Screens, dialogs, and what each control does.

use bevy::prelude::*;

use super::Step;
use super::control::{Control, Controls, Copied, Drafts, Focus};
use super::play::{self, Act, Rules};
use super::settings::Settings;
use crate::rules::{Move, Side};
use crate::table::{Action, Table};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Start,
    /// Creating or joining a room.
    Online,
    /// In a room, before the friend has come.
    Lobby,
    MyGames,
    /// The games of an opened file.
    Collection,
    /// Set-up and play; the table knows which.
    Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Dialog {
    Language,
    RuleSet,
    Rules,
    More,
    Resign,
    NewGame,
    Leave,
    Server,
    Import,
    Export,
    Delete,
    Details,
    Settings,
    /// Why this game of the opened file cannot be shown.
    Broken(usize),
    /// The first character that an export could not hold.
    Unwritable(char),
    #[cfg(not(target_arch = "wasm32"))]
    SavedToDownloads,
    Bikjang(Move),
    /// With the id of the message that explains it.
    Problem(&'static str),
}

#[derive(Resource, Default)]
pub struct OpenDialog(pub Option<Dialog>);

/// Whether Han sits at the bottom.
#[derive(Resource, Default)]
pub struct Flipped(pub bool);

pub fn plugin(app: &mut App) {
    app.init_resource::<Screen>()
        .init_resource::<OpenDialog>()
        .init_resource::<Flipped>()
        .init_resource::<Controls>()
        .init_resource::<Focus>()
        .init_resource::<Drafts>()
        .init_resource::<Copied>()
        .add_message::<Control>()
        .add_systems(
            Update,
            (obey.in_set(Step::Obey), face_own_side.in_set(Step::Judge).after(play::report)),
        );
}

pub fn obey(
    mut pressed: MessageReader<Control>,
    mut screen: ResMut<Screen>,
    mut dialog: ResMut<OpenDialog>,
    mut flipped: ResMut<Flipped>,
    mut focus: ResMut<Focus>,
    controls: Res<Controls>,
    mut copied: ResMut<Copied>,
    mut settings: ResMut<Settings>,
    mut rules: ResMut<Rules>,
    mut acts: MessageWriter<Act>,
) {
    for &control in pressed.read() {
        copied.0 = Some(control);
        if !control.keeps_dialog() {
            dialog.0 = None;
            focus.in_dialog = None;
        }
        let mut try_move = |mv| match rules.would_end_by_bikjang(mv) {
            Some(_) => dialog.0 = Some(Dialog::Bikjang(mv)),
            None => _ = acts.write(Act(None, Action::Play(mv))),
        };
        match control {
            Control::Edit(_) => focus.set(&controls, control),
            Control::Try(mv) => try_move(mv),
            Control::Pass => try_move(rules.game().position().pass()),
            Control::Home | Control::NewGame | Control::PlayOnline => {
                *screen = match control {
                    Control::Home => Screen::Start,
                    Control::PlayOnline => Screen::Online,
                    _ => Screen::Table,
                };
                *rules = Rules::on_one_device(Table::new(rules.game().rules()));
                focus.on_page = None;
            }
            Control::Open(opened) => dialog.0 = Some(opened),
            Control::ToggleSound => settings.sound = !settings.sound,
            Control::Speak(language) => settings.language = Some(language),
            Control::Change(preference) => settings.change(preference),
            Control::Flip => flipped.0 = !flipped.0,
            Control::Resign(side) => _ = acts.write(Act(Some(side), Action::Resign)),
            Control::Do(action) => {
                if matches!(action, Action::Ready | Action::Accept | Action::Decline) {
                    focus.on_page = None;
                }
                acts.write(Act(None, action));
            }
            // The rest belong to other modules.
            _ => {}
        }
    }
}

/// Each player sees their own side at the bottom, until they flip the board themselves.
fn face_own_side(rules: Res<Rules>, mut faced: Local<Option<Side>>, mut flipped: ResMut<Flipped>) {
    if std::mem::replace(&mut *faced, rules.own_side()) != rules.own_side() {
        flipped.0 = rules.own_side() == Some(Side::Han);
    }
}
