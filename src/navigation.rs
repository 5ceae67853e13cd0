//! Which screen is shown, and the history that Back walks.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::dialog_queue::{Deferred, Dialog, Dialogs};
use super::phase::Think;
use super::rules::{self, Change, Happened, Rules};
use janggi_activity::Activity;
use janggi_activity::learn::Course;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(strum::VariantArray))]
pub enum Screen {
    #[default]
    Start,
    /// Creating or joining a room.
    Online,
    /// In a room, before the friend has come.
    Lobby,
    /// All the rooms.
    Rooms,
    /// Choosing a side and a level.
    Computer,
    /// The list of courses.
    Learn,
    /// Every lesson and puzzle.
    Contents,
    MyGames,
    /// The games of an opened file, or those with a position.
    Collection,
    /// The studies of a named set.
    Set,
    SetUp,
    Game,
    /// A game that others play.
    Watch,
    Review,
    Exercise,
    /// A problem that someone has sent.
    Challenge,
    /// The player's own mistakes, as puzzles.
    Drill,
    Editor,
}

impl Screen {
    fn of(activity: &Activity) -> Screen {
        match activity.as_play() {
            Some(play) if play.is_watched() => Screen::Watch,
            Some(play) if play.table().arranging().is_some() => Screen::SetUp,
            Some(_) => Screen::Game,
            None if activity.as_study().is_some() => Screen::Review,
            None if activity.as_challenge().is_some() => Screen::Challenge,
            None if activity.as_attempt().is_some_and(|it| it.course() == Course::Mistakes) => {
                Screen::Drill
            }
            None if activity.as_editor().is_some() => Screen::Editor,
            None => Screen::Exercise,
        }
    }

    /// Whether the board is played on. The others hide it.
    pub fn has_board(self) -> bool {
        use Screen::*;
        matches!(self, Game | Watch | Review | Exercise | Challenge | Drill | Editor)
    }

    /// A game's set-up and its play are one place in the history.
    fn place(self) -> Screen {
        if self == Screen::SetUp { Screen::Game } else { self }
    }
}

/// Any of these that would leave a seat in a room asks first, except `Room` and `Anyway`.
#[derive(Event, Clone, Debug)]
pub enum Go {
    /// To a menu; back to it, if it is in the history.
    To(Screen),
    /// To a menu of the start screen's row of tabs, from which Back leads there.
    Tab(Screen),
    /// To a menu, from which Back returns to the board.
    Over(Screen),
    /// To the screen that shows this.
    Board(Box<Activity>),
    /// The same, without keeping the present screen in the history.
    Instead(Box<Activity>),
    Back,
    /// To a room's game, or to its lobby.
    Room(Option<Box<Activity>>),
    /// To the study that the room shares.
    Shared(Box<Activity>),
    Anyway(Box<Go>),
}

impl Go {
    pub const HOME: Go = Go::To(Screen::Start);

    pub fn board(activity: Activity) -> Go {
        Go::Board(Box::new(activity))
    }

    pub fn anyway(self) -> Go {
        Go::Anyway(Box::new(self))
    }
}

#[derive(Clone)]
struct Visit {
    screen: Screen,
    /// What was on the board, unless the screen is a menu.
    activity: Option<Box<Activity>>,
    /// Whether that is the study that the room shares.
    is_shared: bool,
}

impl Visit {
    fn menu(screen: Screen) -> Visit {
        Visit { screen, activity: None, is_shared: false }
    }

    fn board(activity: Box<Activity>) -> Visit {
        Visit { screen: Screen::of(&activity), activity: Some(activity), is_shared: false }
    }

    fn is_in_room(&self) -> bool {
        let play = self.activity.as_ref().and_then(|activity| activity.as_play());
        matches!(self.screen, Screen::Lobby | Screen::Watch)
            || self.is_shared
            || play.is_some_and(|play| play.room().is_some())
    }
}

/// The start screen first, and the present one last. No place but a review is in it twice.
#[derive(Resource, Clone)]
pub struct History(Vec<Visit>);

impl History {
    /// Unlike `State<Screen>`, this changes at once.
    pub fn screen(&self) -> Screen {
        self.0.last().map_or(Screen::Start, |visit| visit.screen)
    }

    pub fn depth(&self) -> usize {
        self.0.len() - 1
    }

    /// After the start screen. The last one's activity is out of date, since `Rules` has it.
    pub fn visits(&self) -> impl Iterator<Item = (Screen, Option<&Activity>)> {
        self.0[1..].iter().map(|visit| (visit.screen, visit.activity.as_deref()))
    }

    pub fn holds(&self, screen: Screen) -> bool {
        self.0.iter().any(|visit| visit.screen == screen)
    }

    /// The room is left when this turns false.
    pub fn is_in_room(&self) -> bool {
        self.0.iter().any(Visit::is_in_room)
    }

    /// Whether the study on the board is the one that the room shares.
    pub fn shows_shared(&self) -> bool {
        self.0.last().is_some_and(|visit| visit.is_shared)
    }

    pub fn holds_shared(&self) -> bool {
        self.0.iter().any(|visit| visit.is_shared)
    }

    fn push(&mut self, visit: Visit) {
        // Another game is played outside the room.
        if visit.screen.place() == Screen::Game {
            self.0.retain(|earlier| !earlier.is_in_room());
        }
        // A review that lists the games with its position stays, under the review of one of them.
        let lists = self.0.windows(2).position(|it| {
            [it[0].screen, it[1].screen, visit.screen]
                == [Screen::Review, Screen::Collection, Screen::Review]
        });
        let mut indices = 0..;
        self.0.retain(|it| indices.next() == lists || it.screen.place() != visit.screen.place());
        self.0.push(visit);
    }

    fn follow(&mut self, go: Go) {
        match go {
            Go::To(screen) => match self.0.iter().position(|visit| visit.screen == screen) {
                Some(index) => self.0.truncate(index + 1),
                None => {
                    // Nothing leads back from a menu into a game or a room.
                    self.keep_only_menus();
                    self.push(Visit::menu(screen));
                }
            },
            Go::Tab(screen) => {
                self.0.truncate(1);
                self.follow(Go::To(screen));
            }
            Go::Over(screen) => self.push(Visit::menu(screen)),
            Go::Board(activity) => self.push(Visit::board(activity)),
            Go::Instead(activity) => {
                self.follow(Go::Back);
                self.push(Visit::board(activity));
            }
            Go::Back => self.0.truncate(self.depth().max(1)),
            Go::Room(activity) => {
                self.keep_only_menus();
                self.push(activity.map_or(Visit::menu(Screen::Lobby), Visit::board));
            }
            Go::Shared(activity) => self.push(Visit { is_shared: true, ..Visit::board(activity) }),
            Go::Anyway(go) => self.follow(*go),
        }
    }

    fn keep_only_menus(&mut self) {
        self.0.retain(|visit| visit.activity.is_none() && visit.screen != Screen::Lobby);
    }
}

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .insert_resource(History(vec![Visit::menu(Screen::Start)]))
        .add_observer(navigate)
        .add_systems(PreUpdate, (react, follow_set_up).chain().in_set(Think::React));
}

fn navigate(
    go: On<Go>,
    rules: Res<Rules>,
    mut history: ResMut<History>,
    mut dialogs: ResMut<Dialogs>,
    mut next_screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let go = go.event().clone();
    if matches!(go, Go::Back) && history.depth() == 0 {
        return;
    }
    let mut next = history.clone();
    if let Some(activity) = next.0.last_mut().and_then(|visit| visit.activity.as_mut()) {
        **activity = rules.clone();
    }
    next.follow(go.clone());
    let has_seat = history.is_in_room() && !history.holds(Screen::Watch);
    if has_seat && !next.is_in_room() && !matches!(go, Go::Anyway(_)) {
        return dialogs.open(Dialog::LeaveRoom(Deferred(go.anyway().into())));
    }
    *history = next;
    dialogs.leave_screen();
    next_screen.set(history.screen());
    // The rule set stays as it was last chosen.
    let rule_set = rules.as_play().map(|play| play.table().game().rules()).unwrap_or_default();
    let activity = history.0.last().and_then(|visit| visit.activity.clone());
    commands.trigger(Change::Replace(activity.unwrap_or_else(|| rules::preview(rule_set).into())));
}

fn react(
    mut happened: MessageReader<Happened>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    use janggi_activity::Event::*;
    for event in happened.read() {
        match &**event {
            Ask(question) => dialogs.open(Dialog::Question(*question)),
            Open(activity) => commands.trigger(Go::Board(activity.clone())),
            EngineFailed => dialogs.report("problem-engine-unavailable"),
            // A move that is being asked about belongs to the position before.
            Moved { .. } | TookBack | Ended => dialogs.withdraw(
                |dialog| matches!(dialog, Dialog::Question(it) if it.subject().is_some()),
            ),
            Looked | Proposed | Declined | Refused(..) | Missed | Send(_) => {}
            Edited(_) | EditRefused(_) | SetUp | Solved(_) | Failed(_) => {}
        }
    }
}

fn follow_set_up(
    rules: Res<Rules>,
    mut history: ResMut<History>,
    mut next_screen: ResMut<NextState<Screen>>,
) {
    if history.screen() == Screen::SetUp
        && Screen::of(&rules) == Screen::Game
        && let Some(visit) = history.0.last_mut()
    {
        visit.screen = Screen::Game;
        next_screen.set(Screen::Game);
    }
}
