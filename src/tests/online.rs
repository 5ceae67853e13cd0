use super::fakes::EngineMode;
use super::harness::Harness;
use crate::dialog_queue::Dialog;
use crate::navigation::{Go, Screen};
use crate::platform::{Address, StayAwake};
use crate::room::{CurrentRoom, Enter};
use crate::rules::Rules;
use janggi_online::{Command, LookupError, Phrase, Seat, Status, Terms};
use janggi_rules::Side;
use janggi_store::memory::MemoryStorage;

#[test]
fn back_asks_before_it_leaves_a_room() {
    let mut game = Harness::new();
    let friend = game.online();
    game.play("a4a5");
    game.back();
    game.expect("Leave this room?");
    game.back();
    game.hear(&friend, "a7a6");
    assert_eq!((game.moves().as_str(), game.dialog()), ("a4a5 a7a6", None));
    game.back();
    game.press("Leave room");
    game.let_network_run();
    assert_eq!((game.screen(), game.get::<Address>().room), (Screen::Online, None));
    assert_eq!(friend.view().status, Status::Left);
}

#[test]
fn a_pasted_date_throws_nobody_out_of_a_room() {
    let mut game = Harness::new();
    let friend = game.online();
    game.paste("2026-12-25");
    game.expect("Join room 2026 1225?");
    game.press("Cancel");
    game.paste(&friend.code.to_string());
    game.paste("https://foreign.example/#room=11112222");
    game.press("Close");
    game.let_network_run();
    assert_eq!((game.get::<CurrentRoom>().code, game.dialog()), (friend.code, None));
    assert_eq!(friend.view().status, Status::Connected);

    game.paste("1. a4a5 *");
    game.press("Open");
    game.let_network_run();
    assert_eq!((game.screen(), friend.view().status), (Screen::Review, Status::Left));
}

#[test]
fn an_online_result_is_studied_without_leaving_the_room() {
    let mut game = Harness::new();
    game.engine.set(EngineMode::Instant);
    let friend = game.online();
    game.play("a4a5");
    game.hear(&friend, "resign");
    game.press("Review");
    game.expect("Cho wins · Move 1 of 1");
    game.press("Play from here");
    game.press("Cancel");
    game.hear(&friend, "rematch");
    game.press_all(&["Rematch?", "Accept"]);
    game.expect("Han, choose");
    assert_eq!(game.get::<Rules>().bottom(), Side::Han);
}

#[test]
fn an_accepted_rematch_ends_a_shared_study() {
    let mut game = Harness::new();
    let friend = game.online();
    game.hear(&friend, "resign");
    game.press_all(&["Rematch", "Review"]);
    game.hear(&friend, "rematch");
    game.expect("Han, choose");
}

#[test]
fn a_move_that_is_being_asked_about_is_withdrawn_when_the_friend_resigns() {
    let mut game = Harness::new();
    let friend = game.online();
    game.change_settings(|settings| settings.confirm_moves = true);
    game.play("a4a5");
    game.expect("Play this move?");
    game.hear(&friend, "resign");
    assert_eq!(game.dialog(), None);
}

#[test]
fn a_restart_returns_to_the_room_as_it_was_turned() {
    let storage = MemoryStorage::default();
    let mut game = Harness::on(&storage);
    game.online();
    game.play("a4a5");
    game.press("Flip board");
    drop(game);
    let game = Harness::on(&storage);
    assert_eq!((game.moves().as_str(), game.get::<Rules>().bottom()), ("a4a5", Side::Han));
}

#[test]
fn a_move_made_alone_says_how_far_it_has_got() {
    let mut game = Harness::new();
    let friend = game.online();
    game.let_network_run();
    friend.leave();
    game.lan.network.fail_lookups(Some(LookupError::Unreachable));
    game.let_network_run();
    game.expect("You can play now");
    game.play("a4a5");
    game.let_network_run();
    game.expect("Not sent yet");
    game.back();
    game.expect("Your last move is not sent yet");
    game.press("Cancel");
    game.lan.network.fail_lookups(None);
    (0..3).for_each(|_| game.let_network_run());
    game.expect("Sent. It waits");
    game.lan.device(friend.code, friend.stored());
    game.let_network_run();
    game.expect("Delivered");
}

#[test]
fn after_a_restart_the_player_can_move_before_the_friend_is_back() {
    let storage = MemoryStorage::default();
    Harness::on(&storage).online();
    let mut game = Harness::on(&storage);
    game.play("a4a5");
    game.frames(2);
    assert_eq!(game.moves(), "a4a5");
}

#[test]
fn the_start_screen_lists_a_room_and_learns_from_the_mailbox_whose_turn_it_is() {
    let mut game = Harness::new();
    let friend = game.online();
    friend.rename("Kim");
    game.play("a4a5");
    game.let_network_run();
    game.run(Go::HOME.anyway());
    game.let_network_run();
    game.expect("Your friend’s move");
    game.hear(&friend, "a7a6");
    game.wait(31_000);
    game.let_network_run();
    game.expect("Your move");
    game.press("Kim");
    game.let_network_run();
    assert_eq!(game.moves(), "a4a5 a7a6");
}

#[test]
fn a_host_who_leaves_the_empty_lobby_returns_to_the_same_seat() {
    let mut game = Harness::new();
    game.run(Enter::Create(Terms::default()));
    let code = game.get::<CurrentRoom>().code;
    game.press("Leave room");
    game.paste(&code.to_string());
    game.let_network_run();
    game.expect("Waiting for your friend");
    let friend = game.welcome();
    game.expect("on their way");
    game.hear(&friend, "inner");
    game.expect("Cho, choose");
}

#[test]
fn joining_ones_own_room_as_the_friend_is_a_choice() {
    for is_browser in [true, false] {
        let storage = MemoryStorage::default();
        storage.contents().yields_locks = is_browser;
        let mut first = Harness::on(&storage);
        first.run(Enter::Create(Terms::default()));
        let mut second = Harness::on(&storage);
        second.paste(&first.get::<CurrentRoom>().code.to_string());
        second.let_network_run();
        second.expect(if is_browser { "Waiting for your friend" } else { "your own room" });
        first.frames(2);
        assert_eq!(first.can_press("Continue here"), is_browser);
        second.press("Join as the friend");
        first.frames(2);
        first.let_network_run();
        first.expect("Waiting for your friend");
        assert_eq!(second.get::<CurrentRoom>().view.seat, Seat::Guest);
    }
}

#[test]
fn a_seat_goes_to_another_device_by_its_link_and_can_be_taken_back() {
    let mut old = Harness::new();
    let friend = old.online();
    old.play("a4a5");
    old.choose(&format!("Room {}", friend.code.spaced()));
    old.press("Continue on another device");
    old.let_network_run();
    let link = old.link_shown();

    let mut new = Harness::beside(&old);
    new.paste(&link[..link.len() - 9]);
    new.expect("cut short");
    new.press("Close");
    new.paste(&link);
    new.hear(&friend, "a7a6");
    new.play("a5a6");
    new.let_network_run();
    old.frames(2);
    old.expect("On another device");
    old.press("Continue here");
    old.let_network_run();
    new.frames(2);
    new.expect("On another device");
    assert_eq!(old.moves(), "a4a5 a7a6 a5a6");

    let mut late = Harness::beside(&old);
    late.paste(&link);
    late.let_network_run();
    late.expect("That link has been used or ended");
}

#[test]
fn the_player_decides_who_gets_the_absent_friends_seat() {
    let mut game = Harness::new();
    game.online().leave();
    let stranger = game.stranger_asks("<b>Kim</b>");
    game.expect("<b>Kim</b> asks");
    game.expect(&stranger.view().own_number.unwrap().to_string());
    game.double_tap(game.centre_of("Let in"));
    game.press("Decline");
    game.let_network_run();
    assert_eq!(stranger.view().status, Status::Declined);

    let mut game = Harness::new();
    game.online().leave();
    let friend = game.stranger_asks("");
    game.run(Dialog::MissedRequest);
    game.press_all(&["Let in", "Tap again to let them in"]);
    game.play("a4a5");
    game.hear(&friend, "a7a6");
    assert_eq!((game.moves().as_str(), game.dialog()), ("a4a5 a7a6", None));
}

#[test]
fn friends_see_each_others_names_phrases_and_score() {
    let mut game = Harness::new();
    let friend = game.online();
    assert!(game.get::<StayAwake>().0);
    game.run(Dialog::Nickname);
    game.fill("Nickname", "A name that is far too long");
    game.press_all(&["Save", "Close"]);
    game.fill("Nickname", " Grandpa ");
    game.press("Save");
    game.choose("Say");
    game.press("Hello!");
    friend.rename("Kim");
    friend.tell(Command::Say(Phrase::GoodMove));
    game.let_network_run();
    assert_eq!(
        (friend.view().friend.text(), friend.take_phrases()),
        (Some("Grandpa"), vec![Phrase::Hello])
    );
    assert!(game.announced().contains(&"Kim: Good move!".to_owned()));
    game.press_all(&["English", "한국어"]);
    game.expect("좋은 수네요!");
    game.press_all(&["한국어", "English"]);
    game.wait(9000);
    assert!(!game.shows("Good move!"));

    game.choose("Say");
    game.press_all(&["Mute friend", "Close"]);
    game.let_network_run();
    friend.tell(Command::Say(Phrase::Oops));
    game.hear(&friend, "resign");
    assert!(!game.shows("Oops!") && !game.get::<StayAwake>().0);
    game.expect("You won");
    game.expect("You 1 – 0 Kim");
}

#[test]
fn a_seat_that_another_window_took_and_gave_up_is_reported_once() {
    let storage = MemoryStorage::default();
    storage.contents().yields_locks = true;
    let [mut first, mut second] = [(); 2].map(|()| Harness::on(&storage));
    first.paste("12345678");
    second.paste("12345678");
    second.press("Leave room");
    first.frames(2);
    first.press("Close");
    first.frames(2);
    assert_eq!(first.dialog(), None);
}
