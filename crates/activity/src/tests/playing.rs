use super::*;
use janggi_online::{Nickname, RoomAction, Status};
use janggi_records::tag;
use janggi_rules::Arrangement;

#[test]
fn resign_is_for_the_mover_on_one_device_and_else_for_ones_own_side() {
    let mut shared = started(Players::ONE_DEVICE);
    play(&mut shared, "a4b4");
    assert_eq!(offer(&shared, "resign"), Some(Command::Act(Side::Han, Action::Resign)));
    assert_eq!(offer(&shared, "resign-for"), Some(Command::Act(Side::Cho, Action::Resign)));
    let alone = against_computer(Side::Han);
    assert_eq!(offer(&alone, "resign"), Some(Command::Act(Side::Han, Action::Resign)));
    assert_eq!(offer(&alone, "resign-for"), None);
}

#[test]
fn the_player_cannot_act_for_the_computer_nor_the_computer_for_the_player() {
    let mut game = against_computer(Side::Cho);
    let before = game.game_state();
    send(&mut game, Command::Act(Side::Han, Action::Resign));
    send(&mut game, answer("a4a5", 0));
    assert_eq!(game.game_state(), before);
    play(&mut game, "a4a5 a7a6");
    assert_eq!(moves(game.line()), "a4a5");
}

#[test]
fn an_engine_that_keeps_failing_is_reported_once_and_asked_again() {
    let mut game = against_computer(Side::Han);
    let failure = Command::Reply(Reply::Searched(None));
    assert_eq!(send(&mut game, failure.clone()), [Event::EngineFailed]);
    assert_eq!(send(&mut game, failure), []);
    assert_eq!(game.notice(), Notice::EngineDown);
    assert!(matches!(game.engine_request(), Some(EngineRequest::Turn(_))));
    send(&mut game, answer("a4a5", 0));
    assert_eq!(game.notice(), Notice::Turn(Side::Han, Player::Local));
}

#[test]
fn a_record_names_the_computer_and_its_level() {
    let record = against_computer(Side::Cho).record();
    assert_eq!((record.tag(tag::CHO), record.tag(tag::HAN)), (None, Some("Computer, level 5")));
}

#[test]
fn in_a_room_only_trying_an_arrangement_changes_the_table_here() {
    let view = |status| RoomGame {
        table: Table::new(RuleSet::Federation),
        side: Side::Han,
        status,
        may_act: true,
        delivery: None,
        rematch: None,
        friend: Nickname::default(),
        wins: [0; 2],
        id: 1,
    };
    let mut game = Activity::in_room(view(Status::Connected));
    assert_eq!(send(&mut game, Command::Act(Side::Han, Action::Arrange(Arrangement::Left))), []);
    send(&mut game, Command::Act(Side::Han, Action::ChooseRules(RuleSet::Traditional)));
    send(&mut game, Command::Follow(Box::new(view(Status::Away))));
    let sent = send(&mut game, Command::Act(Side::Han, Action::Ready));
    assert_eq!(sent, [Event::Send(RoomAction::Arrange(Arrangement::Left))]);
    let table = game.as_play().unwrap().table();
    assert_eq!((table.arranging(), table.game().rules()), (Some(Side::Han), RuleSet::Federation));
}

#[test]
fn under_the_modern_rules_the_side_that_trails_is_asked_before_it_passes() {
    let table = Table::playing(Game::new(RuleSet::Modern, Position::default()));
    let mut game = Activity::play(table, Players::ONE_DEVICE);
    let question = Question::LosingPass(Side::Cho, Position::default().pass());
    let pass = offer(&game, "pass").unwrap();
    assert_eq!(send(&mut game, pass), [Event::Ask(question)]);
    send(&mut game, question.agreement());
    play(&mut game, "e9e9");
    assert_eq!(game.line().outcome().unwrap().winner, Some(Side::Han));
}

#[test]
fn the_computer_says_once_that_it_gave_up_its_formation() {
    use janggi_openings::Formation;
    let told = |formation, opening: &str| {
        let players = Players::against(Player::Computer(level(5)), Side::Cho);
        let mut game = Game::new(RuleSet::NoBikjang, Position::default());
        let mut opening = opening.split(' ').map(|mv| mv.parse().unwrap());
        let mut random = (0..).map(|count| count * 7);
        let mut told = Vec::new();
        while game.moves().len() < 40 {
            let position = *game.position();
            let is_idle = |mv: &&Move| position.role_at(mv.from) == Some(janggi_rules::Role::Guard);
            let idle = Vec::from_iter(game.legal_moves().iter().filter(is_idle).copied());
            let planned = (position.turn() == Side::Han).then(|| opening.next()).flatten();
            game.play(planned.unwrap_or(idle[random.next().unwrap() % idle.len()])).unwrap();
            let shown = Activity::play(Table::playing(game.clone()), players.practising(formation));
            told.extend(
                (shown.notice() == Notice::GaveUp(Formation::Wonangma))
                    .then_some(game.moves().len()),
            );
        }
        told
    };
    assert_eq!(told(Some(Formation::Wonangma), "b10c8 h10g8"), [24]);
    assert_eq!(told(Some(Formation::Wonangma), "b10c8 h10g8 e7d7 g8e7"), [0; 0]);
    assert_eq!(told(None, "b10c8 h10g8"), [0; 0]);
}
