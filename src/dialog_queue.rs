//! Which dialogs are open. They queue, so that one never wipes another; `dialogs/` draws the first.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::action::UiAction;
use super::phase::Think;
use super::platform::Report;
use janggi_activity::Question;
use janggi_online::{Invitation, RoomCode, SeatRequest};
use janggi_records::{Cause, Problem, Record};
use janggi_rules::Move;
use janggi_store::Restored;

/// Triggering one opens it.
#[derive(Event, Clone, Debug, PartialEq)]
#[cfg_attr(test, derive(strum::EnumDiscriminants))]
#[cfg_attr(test, strum_discriminants(name(DialogKind), derive(strum::VariantArray)))]
pub enum Dialog {
    Language,
    Rules,
    Settings,
    More,
    RuleSet,
    Handicap,
    /// The computer's step and formation.
    Opponent,
    Server,
    Import,
    Export,
    /// Or an animation or a sheet, which is being made or can be sent on.
    Picture,
    SheetPositions,
    /// What can be done about it.
    AtRisk(Risk),
    /// All of them as PGN or as a backup, where no file can be saved.
    CopyGames(String),
    BackedUp,
    Restored(Restored),
    Details,
    TypeMove,
    /// What can be done to a study's move.
    Annotate,
    /// On the move that these lead to.
    Note(Vec<Move>),
    Marks,
    EditDetails,
    Set(SetDialog),
    /// One of those two was closed with a text in it that the study cannot take.
    NotKept(Box<Dialog>, Cause),
    /// The engine, the explorer and the solver.
    Analyse,
    Solve,
    /// Whom to play from the editor's position.
    PlayFrom,
    /// With the game's id.
    Delete(u64),
    Question(Question),
    LeaveRoom(Deferred),
    Room,
    Nickname,
    Phrases,
    /// What this device calls the friend.
    FriendsName,
    RemoveFriend,
    /// Whether to take a seat here, inside a chat app.
    WebView(Invitation),
    OtherDevice,
    WatchLink,
    MissedRequest,
    SeatRequest(SeatRequest),
    /// The player's own room, which is open in another window.
    OwnRoom(Invitation),
    /// Whether to open a record, or to join this room, in place of the game in progress.
    Replace(Option<RoomCode>, Deferred),
    BrokenGame(Problem),
    /// What a record's reader was unsure of, or did not use.
    Warnings(Vec<Problem>),
    /// With the file's id.
    RemoveFile(u64),
    /// The first character that an export could not hold.
    Unwritable(char),
    #[cfg(not(target_arch = "wasm32"))]
    SavedToDownloads,
    /// With the text that the clipboard would not take.
    CopyByHand(String),
    /// With the id of the message that explains it.
    Problem(&'static str),
}

/// Opens the dialog of a sheet to print. Each record gives one question, where it opens.
#[derive(Event, Clone)]
pub struct MakeSheet {
    pub title: String,
    pub records: Vec<Record>,
}

/// About handing a study out, and named sets. Those with no id are about the set that is open.
#[derive(Clone, Debug, PartialEq)]
pub enum SetDialog {
    HandOut,
    /// Which set to add to.
    Choose(SetPart),
    /// For a new set with this in it, or else for the open one.
    Name(Option<SetPart>),
    /// With the set's id.
    Added(u64),
    /// With the item's key.
    Item(u64),
    /// Without a link if that would be too long.
    Share {
        link: Option<String>,
        pgn: String,
    },
    Delete,
}

/// What of the study on the board goes into a set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetPart {
    Study,
    /// The study, to be guessed.
    Guess,
    Position,
}

/// How what is on this device could be lost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Risk {
    Unsaved,
    /// The browser may erase its storage.
    Erasure,
    /// The seat in this room has never been stored.
    Seat,
}

/// What is done if the player agrees.
#[derive(Clone)]
pub struct Deferred(pub UiAction);

/// A later question of the same kind takes the earlier one's place.
impl PartialEq for Deferred {
    fn eq(&self, _: &Deferred) -> bool {
        true
    }
}

impl std::fmt::Debug for Deferred {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("Deferred")
    }
}

impl Dialog {
    /// Whether it came unasked. Those are shown in the order they came, over any other.
    fn is_news(&self) -> bool {
        match self {
            #[cfg(not(target_arch = "wasm32"))]
            Dialog::SavedToDownloads => true,
            Dialog::Replace(..)
            | Dialog::SeatRequest(_)
            | Dialog::OwnRoom(_)
            | Dialog::WebView(_)
            | Dialog::MissedRequest
            | Dialog::BrokenGame(_)
            | Dialog::Warnings(_)
            | Dialog::Unwritable(_)
            | Dialog::BackedUp
            | Dialog::Restored(_)
            | Dialog::CopyByHand(_)
            | Dialog::Problem(_) => true,
            _ => false,
        }
    }

    /// Whether it still makes sense when the screen under it changes.
    fn outlives_screen(&self) -> bool {
        self.is_news()
            || matches!(
                self,
                Dialog::Language | Dialog::Rules | Dialog::Settings | Dialog::AtRisk(_)
            )
    }
}

#[derive(Resource, Default)]
pub struct Dialogs(VecDeque<Dialog>);

impl Dialogs {
    /// The one on screen.
    pub fn front(&self) -> Option<&Dialog> {
        self.0.front()
    }

    pub fn holds(&self, dialog: &Dialog) -> bool {
        self.0.contains(dialog)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// One that is waiting already keeps its place, and is brought up to date.
    pub fn open(&mut self, dialog: Dialog) {
        if let Some(waiting) = self.0.iter_mut().find(|waiting| **waiting == dialog) {
            *waiting = dialog;
        } else {
            let news = self.0.iter().take_while(|waiting| waiting.is_news()).count();
            self.0.insert(news, dialog);
        }
    }

    pub fn report(&mut self, problem: &'static str) {
        self.open(Dialog::Problem(problem));
    }

    pub fn close(&mut self) {
        self.0.pop_front();
    }

    /// Takes back those that no longer apply.
    pub fn withdraw(&mut self, is_stale: impl Fn(&Dialog) -> bool) {
        self.0.retain(|dialog| !is_stale(dialog));
    }

    pub fn leave_screen(&mut self) {
        self.0.retain(Dialog::outlives_screen);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>()
        .add_observer(|dialog: On<Dialog>, mut dialogs: ResMut<Dialogs>| {
            dialogs.open(dialog.event().clone());
        })
        .add_systems(PreUpdate, show_reports.in_set(Think::Listen));
}

fn show_reports(mut reports: MessageReader<Report>, mut dialogs: ResMut<Dialogs>) {
    for report in reports.read() {
        dialogs.open(match report {
            #[cfg(not(target_arch = "wasm32"))]
            Report::FileUnwritten => Dialog::Problem("problem-file-unwritten"),
            #[cfg(not(target_arch = "wasm32"))]
            Report::SavedToDownloads => Dialog::SavedToDownloads,
            #[cfg(not(target_arch = "wasm32"))]
            Report::NoClipboard => Dialog::Problem("problem-no-clipboard"),
            Report::CopyFailed(text) => Dialog::CopyByHand(text.clone()),
        });
    }
}
