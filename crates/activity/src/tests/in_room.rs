//! The computer's offers to resign and to stop.

use super::*;
use janggi_rules::Ending;

fn at(fen: &str, own: Side) -> Activity {
    let table = Table::playing(Game::new(RuleSet::Federation, fen.parse().unwrap()));
    Activity::play(table, Players::against(Player::Computer(level(5)), own))
}

/// The computer has lost both chariots, and has twice seen that it is hopeless.
fn hopeless() -> Activity {
    let mut game = at("r2k4r/9/9/2p3p2/9/9/9/9/5K3/R7R w", Side::Cho);
    for (own, reply) in [("a1a10", "d10d9"), ("i1i10", "c7c6"), ("a10a8", "g7g6")] {
        assert_ne!(game.notice(), Notice::OffersResignation);
        play(&mut game, own);
        send(&mut game, answer(reply, if own == "a1a10" { -900 } else { -2000 }));
    }
    assert_eq!(game.notice(), Notice::OffersResignation);
    game
}

#[test]
fn an_accepted_resignation_is_the_computers_and_can_be_taken_back() {
    let mut game = hopeless();
    let accept = offer(&game, "accept").unwrap();
    assert_eq!(send(&mut game, accept.clone()), [Event::Ended]);
    let outcome = game.line().outcome().unwrap();
    assert_eq!((outcome.winner, outcome.reason), (Some(Side::Cho), Ending::Resignation));
    send(&mut game, Command::Act(Side::Cho, Action::TakeBack));
    assert_eq!((game.mover(), game.line().moves().len()), (Some(Side::Cho), 6));
    assert_eq!(send(&mut game, accept), []);
}

#[test]
fn a_player_who_plays_on_is_not_asked_again_at_once() {
    for declines_aloud in [true, false] {
        let mut game = hopeless();
        if declines_aloud {
            send(&mut game, Command::AnswerResignation { accepts: false });
            assert_eq!(game.notice(), Notice::Turn(Side::Cho, Player::Local));
        }
        play(&mut game, "a8b8");
        assert_eq!(send(&mut game, Command::AnswerResignation { accepts: true }), []);
        send(&mut game, answer("c6c5", -2000));
        assert_eq!(game.notice(), Notice::Turn(Side::Cho, Player::Local));
    }
}

#[test]
fn where_it_only_gives_check_it_soon_proposes_to_decide_on_points() {
    let mut game = at("9/3c1k3/3a1aN2/9/9/4R4/3r5/9/4CA3/3AK4 w", Side::Han);
    think(&mut game);
    while game.notice() != Notice::Proposal(Side::Cho) && game.mover().is_some() {
        let job = janggi_engine::Job::new(
            game.line(),
            game.line().moves().len(),
            janggi_engine::Task::Judge,
        );
        send(&mut game, Command::Move(job.run(&|| false).best().unwrap()));
        think(&mut game);
        assert!(game.line().moves().len() < 80, "{}", moves(game.line()));
    }
    send(&mut game, Command::Act(Side::Han, Action::Accept));
    assert_eq!(game.line().outcome().unwrap().reason, Ending::Agreement);
}
