use super::SKIRMISH;
use super::harness::Harness;
use crate::room::{CurrentRoom, Enter};

#[test]
fn moves_checks_refusals_and_passes_are_put_into_words() {
    let mut game = Harness::at(SKIRMISH);
    game.announced();
    game.play("a5a9");
    assert_eq!(game.announced()[..2], ["Cho chariot a5 to a9", "Janggun!"]);
    game.play("d5d4");
    assert_eq!(game.announced(), ["That would leave your general in check."]);
    game.press("Take back");
    assert_eq!(game.announced().last_chunk(), Some(&["Taken back.".into(), "Cho to move".into()]));
    game.play("a5d5");
    assert_eq!(game.announced(), ["Cho chariot a5 to d5, takes Han soldier", "Han to move"]);
    game.press("Pass");
    assert_eq!(game.announced(), ["Han passed."]);
}

/// How often the friend's move has been said since the last call.
fn mentions(game: &mut Harness) -> usize {
    (0..4).for_each(|_| game.let_network_run());
    game.announced().iter().filter(|line| line.contains("a7 to a6")).count()
}

#[test]
fn a_friend_who_leaves_does_not_seem_to_move_again() {
    let mut game = Harness::new();
    let friend = game.online();
    game.play("a4a5");
    game.hear(&friend, "a7a6");
    assert_eq!(mentions(&mut game), 1);
    friend.leave();
    assert_eq!(mentions(&mut game), 0);
    game.expect("Last move: Han soldier a7 to a6");

    // A player who returns may have forgotten it.
    let seat = game.get::<CurrentRoom>().view.seat;
    game.go_home();
    game.run(Enter::Return(friend.code, seat));
    assert_eq!(mentions(&mut game), 1);
}

#[test]
fn a_move_that_comes_through_the_mailbox_is_said_once() {
    let mut game = Harness::new();
    let friend = game.online();
    game.play("a4a5");
    game.let_network_run();
    friend.leave();
    game.let_network_run();
    game.lan.network.world().blocks_relay = true;
    game.lan.network.world().blocks_direct = true;
    let friend = game.lan.device(friend.code, friend.stored());
    game.hear(&friend, "a7a6");
    assert_eq!(mentions(&mut game), 1);
    game.expect("Last move: Han soldier a7 to a6");
}
