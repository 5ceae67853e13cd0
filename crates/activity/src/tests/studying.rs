use super::*;

fn record(text: &str) -> Record {
    let mut found = Vec::new();
    janggi_records::read(text.as_bytes(), |game| found.push(game.unwrap()));
    found.remove(0)
}

#[test]
fn side_lines_stay_in_the_tree_and_leave_the_main_line_as_it_was() {
    let original = record("{Start.} 1. a4a5 {Edge.} {Twice.} a7a6 2. i4i5 1-0");
    let mut study = Activity::study(&original);
    play(&mut study, "a4a5 i7i6 a5a6 i6i5");
    assert_eq!(study.as_study().unwrap().branch(), Some(1));
    send(&mut study, Command::Seek(Seek::Previous));
    play(&mut study, "c7c6");
    send(&mut study, Command::Seek(Seek::Previous));
    assert_eq!(moves(study.line()), "a4a5 i7i6 a5a6 c7c6");
    send(&mut study, Command::Return);
    assert_eq!([study.shown(), study.line()].map(moves), ["a4a5", "a4a5 a7a6 i4i5"]);
    assert_eq!(study.as_study().unwrap().comment().unwrap(), "Edge.\nTwice.");
    play(&mut study, "i7i6");
    assert_eq!(moves(study.line()), "a4a5 i7i6 a5a6 i6i5");
    assert_eq!(study.record().moves(), original.moves());
    assert_eq!(study.record().tree.move_count(), 7);
}

#[test]
fn moves_past_the_end_of_a_finished_game_are_a_side_line_and_an_unfinished_one_grows() {
    for (result, expected) in [("1-0", (Notice::SideLine, 1)), ("*", (Notice::Points, 2))] {
        let mut study = Activity::study(&record(&format!("1. a4a5 {result}")));
        play(&mut study, "a4a5 a7a6");
        assert_eq!((study.notice(), study.record().moves().len()), expected);
    }
}

/// The player had Han against level 5, and the engine finds both sides' moves to be blunders.
fn reviewed() -> Activity {
    let mut game = against_computer(Side::Han);
    send(&mut game, answer("a4a5", 0));
    play(&mut game, "a7a6");
    send(&mut game, Command::Act(Side::Han, Action::Resign));
    let Some(Event::Open(mut review)) = send(&mut game, Command::Review).pop() else { panic!() };
    send(&mut review, judged(&[("i4i5", 900), ("i7i6", 900), ("a5a6", 900)]));
    assert_eq!(review.engine_request(), None);
    *review
}

#[test]
fn a_review_knows_the_players_side_level_and_own_mistakes() {
    let mut review = reviewed();
    assert_eq!(review.bottom(), Side::Han);
    let players = Players::against(Player::Computer(level(5)), Side::Han).retrying(true);
    let again = review.as_study().unwrap().try_again(level(1)).unwrap();
    assert_eq!((again.as_play().unwrap().players(), moves(again.line())), (players, "a4a5".into()));

    send(&mut review, Command::Seek(Seek::Previous));
    let study = review.as_study().unwrap();
    assert!(study.mistake().is_some() && study.try_again(level(1)).is_none());
    assert_eq!(study.play_from_here(Side::Han).unwrap().as_play().unwrap().players(), players);
}
