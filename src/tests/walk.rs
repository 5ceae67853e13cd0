//! Seeded random walks over whatever is on screen, with restarts from storage.

use std::collections::{BTreeMap, HashSet};

use bevy::input::keyboard::Key;
use fastrand::Rng;
use strum::VariantArray;

use super::fakes::{EngineMode, Friend};
use super::harness::Harness;
use crate::dialog_queue::Dialog;
use crate::navigation::{Go, Screen};
use crate::room::{CurrentRoom, Enter};
use crate::rules::{Board, Rules};
use crate::ui::Controls;
use janggi_activity::learn::Course;
use janggi_online::{RoomAction, Seat, Terms};
use janggi_rules::{Arrangement, Ending, Game};
use janggi_store::memory::MemoryStorage;

const PASTES: [&str; 5] = [
    "2026-12-25",
    "1. a4a5 {Edge.} a7a6 1-0",
    "Dear diary",
    "4k4/9/9/p7p/9/9/9/9/9/3K5 w",
    include_str!("../../tests/fixtures/two-games.gib"),
];
const PROBLEM: &str = "[Stipulation \"#2\"]\n[FEN \"3k5/9/9/9/9/9/9/9/4K4/R7R w\"]\n\n*";
const KEYS: [Key; 8] = [
    Key::Tab,
    Key::Escape,
    Key::ArrowUp,
    Key::ArrowLeft,
    Key::PageUp,
    Key::PageDown,
    Key::Home,
    Key::End,
];

struct Walk {
    random: Rng,
    storage: MemoryStorage,
    game: Harness,
    friend: Option<Friend>,
}

fn launch(storage: &MemoryStorage) -> Harness {
    let game = Harness::on(storage).without_sprites();
    game.engine.set(EngineMode::Instant);
    game
}

impl Walk {
    /// Returns the id of the button that it pressed, or else a word for what it did.
    fn step(&mut self) -> String {
        let Walk { random, game, .. } = self;
        let moves = game.get::<Board>().moves.clone();
        let can_move = game.get::<Controls>().board().is_some() && !moves.is_empty();
        match random.u8(..100) {
            0 => return self.restart(),
            1..3 => self.leave_every_screen(),
            3..6 => game.back(),
            6..9 => game.paste(random.choice(PASTES).unwrap()),
            9..13 => game.keys(&[random.choice(KEYS).unwrap()]),
            13..15 => {
                let (width, height) =
                    random.choice([(320, 568), (390, 844), (844, 390), (1100, 780)]).unwrap();
                game.resize(width, height, 1.0);
            }
            15..45 if can_move => {
                game.keys(&[Key::Escape]);
                game.play(&random.choice(moves).unwrap().to_string());
                return "board".to_owned();
            }
            15..60 if game.app.world().contains_resource::<CurrentRoom>() => {
                return self.let_friend_act();
            }
            _ => return self.press_anything(),
        }
        "harmless".to_owned()
    }

    fn press_anything(&mut self) -> String {
        let game = &mut self.game;
        // The header is on every screen, and would otherwise take a third of the presses.
        let skip = if game.dialog().is_none()
            && game.get::<Controls>().list.len() > 5
            && self.random.u8(..8) > 0
        {
            3 + usize::from(game.screen() != Screen::Start)
        } else {
            0
        };
        let control = self.random.choice(&game.get::<Controls>().list[skip..]).unwrap().clone();
        let spot = game.reveal(control.key);
        if self.random.bool() {
            game.click(spot)
        } else {
            game.double_tap(spot)
        }
        if control.manner.asks_twice && self.random.bool() {
            game.click(spot);
        }
        control.id.to_owned()
    }

    fn let_friend_act(&mut self) -> String {
        let room = self.game.get::<CurrentRoom>();
        if room.view.invitation.is_some()
            && room.view.seat == Seat::Host
            && self.friend.as_ref().is_none_or(|friend| friend.code != room.code)
        {
            self.friend = Some(self.game.welcome());
        }
        let Some((friend, series)) =
            self.friend.as_ref().and_then(|it| Some((it, it.view().series?)))
        else {
            return "harmless".to_owned();
        };
        let rare = [
            RoomAction::Propose,
            RoomAction::Accept,
            RoomAction::Decline,
            RoomAction::Resign,
            RoomAction::Rematch,
        ];
        let action = match self.random.choice(series.table.game().legal_moves()) {
            _ if series.table.arranging().is_some() => RoomAction::Arrange(Arrangement::Left),
            Some(&mv) if self.random.u8(..4) > 0 => RoomAction::Play(mv),
            _ => self.random.choice(rare).unwrap(),
        };
        friend.tell(janggi_online::Command::Act(action, 0));
        format!("friend {action:?}")
    }

    fn restart(&mut self) -> String {
        let before = self.game.get::<Rules>().game_state();
        let before = before.filter(|it| it.can_continue() && !it.moves_by_people().is_empty());
        self.game.lan.clear();
        self.friend = None;
        // The old window must let go of its claims before the new one looks.
        self.game = launch(&MemoryStorage::default());
        self.game = launch(&self.storage);
        if let Some(before) = before.filter(|_| self.game.screen() == Screen::Start) {
            self.game.engine.set(EngineMode::Silent);
            self.press_named("continue");
            let after = self.game.get::<Rules>().game_state().unwrap();
            assert_eq!((after.table.game(), after.bottom), (before.table.game(), before.bottom));
            self.game.engine.set(EngineMode::Instant);
        }
        "harmless".to_owned()
    }

    /// In whatever language the walk has switched to.
    fn press_named(&mut self, id: &str) {
        let control = self.game.get::<Controls>().list.iter().find(|it| it.id == id);
        let spot = self.game.reveal(control.unwrap().key);
        self.game.click(spot);
    }

    fn leave_every_screen(&mut self) {
        for _ in 0..16 {
            if matches!(self.game.dialog(), Some(Dialog::LeaveRoom(_))) {
                self.press_named("leave-room");
            } else {
                self.game.back();
            }
        }
        assert_eq!((self.game.screen(), self.game.dialog()), (Screen::Start, None));
        assert!(!self.game.app.world().contains_resource::<CurrentRoom>());
    }

    fn stored_games(&self) -> BTreeMap<u64, Game> {
        let games = self.storage.games().into_iter();
        games.filter_map(|it| Some((it.id, it.play?.table.game().clone()))).collect()
    }

    fn assert_shown_game_is_stored(&self) {
        let rules = self.game.get::<Rules>();
        let Some(shown) = rules.game_state() else { return };
        let play = rules.as_play().unwrap();
        if play.is_watched() {
            return assert_eq!(rules.id(), None);
        }
        let stored = self.storage.games().into_iter().find(|it| Some(it.id) == rules.id());
        let stored = stored.unwrap().play.unwrap();
        assert_eq!(
            (stored.table.game(), stored.table.proposer(), stored.players, stored.bottom),
            (shown.table.game(), shown.table.proposer(), shown.players, shown.bottom)
        );
    }
}

fn assert_explained(before: &Game, after: Option<&Game>, step: &str) {
    let says = |words: &[&str]| words.iter().any(|word| step.contains(word));
    let Some(after) = after else {
        return assert!(says(&["delete"]), "{step} deleted a game");
    };
    let is_undone = !after.moves().starts_with(before.moves())
        || before.outcome().is_some() && after.outcome().is_none();
    assert!(!is_undone || says(&["take-back"]), "{step} took something back");
    match after.outcome().filter(|_| before.outcome().is_none()).map(|outcome| outcome.reason) {
        Some(Ending::Resignation) => {
            assert!(says(&["Resign", "resign", "accept"]), "{step} resigned")
        }
        Some(Ending::Agreement) => assert!(says(&["Accept", "accept", "propose"]), "{step} agreed"),
        Some(_) => assert!(
            says(&["board", "Play(", "pass", "confirm", "play-anyway", "take-back"]),
            "{step} ended the game"
        ),
        None => {}
    }
}

/// Returns the screens that it came to.
fn walk(seed: u64) -> HashSet<Screen> {
    let storage = MemoryStorage::default();
    let mut walk =
        Walk { random: Rng::with_seed(seed), game: launch(&storage), storage, friend: None };
    let (mut screens, mut games) = (HashSet::new(), BTreeMap::new());
    // Chance alone seldom leaves more rooms behind than the start screen can list.
    if seed % 4 == 3 {
        for _ in 0..6 {
            walk.game.run(Enter::Create(Terms::default()));
            walk.game.press("Leave room");
        }
        walk.game.press("Online games");
    }
    // Nor does it often pick this among all the courses.
    if seed % 8 == 5 {
        walk.game.press_all(&["Learn", "All lessons and puzzles"]);
    }
    // Only a link leads to these three screens.
    let _players = (seed % 8 == 1).then(|| walk.game.watch_players("a4a5 a7a6"));
    if seed % 8 == 2 {
        walk.game.paste(PROBLEM);
    }
    if seed % 8 == 6 {
        super::class_scenes::receive_set(&mut walk.game);
    }
    // And only a game with a mistake in it to this one.
    if seed % 8 == 4 {
        walk.game.engine.set(EngineMode::Silent);
        super::teaching_scenes::drill(&mut walk.game);
        walk.game.engine.set(EngineMode::Instant);
    }
    screens.insert(walk.game.screen());
    for _ in 0..250 {
        let step = walk.step();
        // With the day's puzzle, a seed would give another walk each day.
        if walk.game.get::<Rules>().as_attempt().is_some_and(|it| it.course() == Course::Today) {
            walk.game.run(Go::Back);
        }
        // The friend and the computer answer now, so that what they do counts toward this step.
        walk.game.let_network_run();
        for _ in 0..2 {
            walk.game.wait(600);
            walk.game.frames(1);
        }
        walk.assert_shown_game_is_stored();
        let now = walk.stored_games();
        for (name, before) in &games {
            assert_explained(before, now.get(name), &format!("seed {seed}: {step}"));
        }
        games = now;
        screens.insert(walk.game.screen());
    }
    screens
}

#[test]
fn a_random_walk_never_gets_stuck_and_loses_nothing_unasked() {
    let seeds = std::env::var("JANGGI_WALKS").map_or(8, |count| count.parse().unwrap());
    let screens: HashSet<Screen> = (0..seeds).flat_map(walk).collect();
    assert_eq!(screens, Screen::VARIANTS.iter().copied().collect::<HashSet<_>>());
}
