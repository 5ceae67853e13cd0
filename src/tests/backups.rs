//! What the player is told and offered when games are at risk, and the backup.

use std::io::ErrorKind;

use super::harness::Harness;
use super::my_games::{EDGE, GWIMA, my_games};
use crate::dialog_queue::{Dialog, Risk};
use crate::platform::Quirks;
use crate::room::Enter;
use janggi_online::Terms;
use janggi_store::memory::MemoryStorage;

impl Harness {
    pub fn fail_writes(&mut self, kind: Option<ErrorKind>) {
        self.storage.contents().write_error = kind;
    }

    fn back_up(&mut self) -> String {
        let file = self.saved_by("Back up").bytes;
        self.expect("Keep it private");
        String::from_utf8(file).unwrap()
    }
}

#[test]
fn an_unsaved_game_goes_on_under_a_mark_that_offers_a_backup_until_it_is_saved() {
    for (kind, why) in
        [(ErrorKind::StorageFull, "may be full"), (ErrorKind::Unsupported, "blocks storage")]
    {
        let mut game = Harness::started();
        game.fail_writes(Some(kind));
        game.play("a4a5 a7a6");
        assert!(game.announced().contains(&"Not saved".to_owned()));
        game.press("Not saved");
        game.expect(why);
        let mut other = Harness::new();
        other.choose_files(&[("backup.txt", &game.back_up())]);
        other.expect("games: 1, files: 0");
        other.press_all(&["Close", "Back", "Continue"]);
        assert_eq!(other.moves(), "a4a5 a7a6");

        game.press("Close");
        game.fail_writes(None);
        game.play("i4i5");
        assert!(!game.can_press("Not saved"));
        assert_eq!(game.storage.games()[0].record().moves().len(), 3);
    }
}

#[test]
fn the_mark_does_not_interrupt_a_note() {
    let mut game = Harness::new().without_sprites();
    game.open(EDGE);
    game.press("Note");
    game.fail_writes(Some(ErrorKind::StorageFull));
    for typed in ["O", "One"] {
        game.fill("Note", typed);
    }
    assert_eq!((game.dialog(), game.notes()), (Some(&Dialog::Note(vec![])), vec!["One".into()]));
    game.expect("Not saved");
}

#[test]
fn online_a_move_that_is_not_stored_shows_as_not_sent_and_goes_once_it_is() {
    let mut game = Harness::new().without_sprites();
    let friend = game.online();
    game.fail_writes(Some(ErrorKind::StorageFull));
    game.play("a4a5");
    game.let_network_run();
    game.let_network_run();
    game.expect("It goes once this device has saved it.");
    assert_eq!((friend.view().series.unwrap().ply(), game.dialog()), (0, None));
    game.fail_writes(None);
    (0..4).for_each(|_| game.let_network_run());
    assert_eq!(friend.view().series.unwrap().ply(), 1);
    assert!(!game.shows("Not s"));
}

#[test]
fn where_nothing_can_be_stored_the_player_is_told_offered_the_seats_link_and_plays() {
    let mut game = Harness::new().without_sprites();
    game.fail_writes(Some(ErrorKind::Unsupported));
    game.run(Enter::Create(Terms::default()));
    game.expect("closing the game loses the seat");
    game.press("Close");
    let friend = game.welcome();
    game.hear(&friend, "inner");
    assert_eq!(game.dialog(), Some(&Dialog::AtRisk(Risk::Seat)));
    game.press("Link to your seat");
    game.let_network_run();
    assert!(game.link_shown().contains("seat="));
    game.press("Close");
    game.press("Start");
    game.play("a4a5");
    game.let_network_run();
    assert_eq!((friend.view().series.unwrap().ply(), game.dialog()), (1, None));
}

#[test]
fn erasure_is_named_when_a_game_is_left_waiting() {
    let mut game = Harness::new().without_sprites();
    let friend = game.online();
    game.app.insert_resource(Quirks { may_evict: true, can_install: true, ..Quirks::default() });
    game.frames(1);
    assert!(!game.can_press("May be erased"));
    friend.leave();
    game.let_network_run();
    game.press("May be erased");
    assert!(["Install", "Back up", "Link to your seat"].iter().all(|it| game.can_press(it)));
    game.press("Close");
    game.choose("Leave room");
    game.expect("This browser may erase your seat.");
    game.press("Leave room");
    assert!(game.can_press("May be erased"));
}

#[test]
fn a_backup_is_restored_with_its_files_and_settings_and_a_damaged_one_is_refused() {
    let storage = MemoryStorage::default();
    let mut game = Harness::on(&storage).without_sprites();
    game.press("Sound on");
    game.choose_files(&[("club.pgn", &[GWIMA, EDGE].concat())]);
    let backup = my_games(&storage).back_up();

    let mut other = my_games(&MemoryStorage::default());
    assert!(other.can_press("Restore"));
    other.choose_files(&[("backup.txt", &backup[..backup.len() - 20])]);
    other.expect("This backup is cut short or damaged.");
    other.press("Close");
    other.paste(&backup);
    other.frames(2);
    other.press("Close");
    assert!(other.can_press("club.pgn") && other.listed().len() == 2);
    other.back();
    assert!(other.can_press("Sound off"));
}
