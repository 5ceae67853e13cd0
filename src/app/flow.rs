//! Screens, dialogs, and what each control does.

use bevy::prelude::*;

use super::Step;
use super::control::{Control, Controls, Copied, Drafts, Field, Focus, HandicapPart};
use super::play::{self, Act, Mode, Remark, Rules};
use super::settings::Settings;
use crate::records::parse_move;
use crate::rules::{Move, Side};
use crate::table::{Action, Handicap, Table};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Start,
    /// Creating or joining a room.
    Online,
    /// Choosing a side and a level.
    Computer,
    /// The list of courses.
    Learn,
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
    Handicap,
    TypeMove,
    Confirm(Move),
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
    mut remark: ResMut<Remark>,
    mut drafts: ResMut<Drafts>,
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
            None if settings.confirm_moves && rules.is_worth_confirming(mv) => {
                dialog.0 = Some(Dialog::Confirm(mv))
            }
            None => _ = acts.write(Act(None, Action::Play(mv))),
        };
        match control {
            Control::Edit(_) => focus.set(&controls, control),
            Control::Try(mv) => try_move(mv),
            Control::Pass => try_move(rules.game().position().pass()),
            Control::Submit(Field::Move) => {
                let typed = std::mem::take(&mut drafts[Field::Move]);
                focus.on_page = Some(Control::Board);
                match parse_move(rules.playable().position(), &typed) {
                    Ok(mv) => try_move(mv),
                    Err(cause) => *remark = Remark::Untyped(cause),
                }
            }
            Control::Handicap(part) => {
                focus.set(&controls, control);
                acts.write(Act(
                    None,
                    Action::ChooseHandicap(stepped(rules.table().handicap(), part)),
                ));
            }
            Control::Home
            | Control::Learn
            | Control::NewGame
            | Control::PlayOnline
            | Control::PlayComputer
            | Control::Challenge(..) => {
                let mode;
                (*screen, mode) = match (control, rules.mode()) {
                    (Control::Home, _) => (Screen::Start, Mode::OneDevice),
                    (Control::Learn, _) => (Screen::Learn, Mode::OneDevice),
                    (Control::PlayOnline, _) => (Screen::Online, Mode::OneDevice),
                    (Control::PlayComputer, _) => (Screen::Computer, Mode::OneDevice),
                    (Control::Challenge(player, level), _) => {
                        (Screen::Table, Mode::Computer { player, level })
                    }
                    (_, same @ Mode::Computer { .. }) => (Screen::Table, same),
                    _ => (Screen::Table, Mode::OneDevice),
                };
                let handicap =
                    if control == Control::NewGame { rules.table().handicap() } else { default() };
                *rules = Rules::new(Table::with_handicap(rules.game().rules(), handicap), mode);
                focus.on_page = None;
            }
            Control::Hint => *remark = Remark::WantsHint,
            Control::Open(Dialog::TypeMove) if rules.mover().is_none() => {}
            Control::Open(opened) => dialog.0 = Some(opened),
            Control::ToggleSound => settings.sound = !settings.sound,
            Control::Speak(language) => settings.language = Some(language),
            Control::Change(preference) => {
                focus.set(&controls, control);
                settings.change(preference);
            }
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

fn stepped(mut handicap: Handicap, part: HandicapPart) -> Handicap {
    match part {
        HandicapPart::Giver => handicap.giver = handicap.giver.opponent(),
        HandicapPart::First => handicap.first = handicap.first.opponent(),
        HandicapPart::Count(index) => handicap.counts[index] = (handicap.counts[index] + 1) % 3,
    }
    handicap
}

/// Each player sees their own side at the bottom, until they flip the board themselves.
fn face_own_side(rules: Res<Rules>, mut faced: Local<Option<Side>>, mut flipped: ResMut<Flipped>) {
    if std::mem::replace(&mut *faced, rules.own_side()) != rules.own_side() {
        flipped.0 = rules.own_side() == Some(Side::Han);
    }
}
