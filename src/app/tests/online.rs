use super::fakes::EngineMode;
use super::harness::Harness;
use crate::app::navigation::Screen;
use crate::app::platform::Address;
use crate::app::room::CurrentRoom;
use crate::app::rules::Rules;
use crate::online::Status;
use crate::rules::Side;
use crate::store::memory::MemoryStorage;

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
fn an_online_result_is_reviewed_without_leaving_the_room() {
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
fn an_accepted_rematch_ends_a_review() {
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
