use super::MATE;
use super::fakes::EngineMode;
use super::harness::Harness;
use super::teaching_scenes::{offer_to_resign, three_in_a_row};
use crate::art::Art;
use crate::navigation::{Go, Screen};
use crate::rules::{Board, Rules};
use crate::screens::parts::thinking::Thinking;
use janggi_activity::{Activity, Mark, Player, Players};
use janggi_engine::Level;
use janggi_openings::{Formation, Opening};
use janggi_rules::{Ending, Game, RuleSet, Side};
use janggi_table::Table;

const NO_HORSES: &str = "r1ba1ab1r/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/R1BA1AB1R w";

fn against(level: &str, side: &str) -> Harness {
    let mut game = Harness::new();
    game.press_all(&["Play the computer", level, side, "Next", "Start"]);
    game
}

fn moves_played(count: usize) -> impl Fn(&Harness) -> bool {
    move |game| game.game().moves().len() == count
}

#[test]
fn the_computer_replies_and_take_back_undoes_both_moves() {
    let mut game = against("Level 1", "Play Cho");
    game.play("a4a5");
    game.expect("Computer, level 1 Thinking");
    game.play("a7a6");
    assert_eq!(game.moves(), "a4a5");
    game.until(moves_played(2));
    game.expect("Your move");
    game.press("Take back");
    assert_eq!(game.moves(), "");
}

#[test]
fn as_cho_the_computer_arranges_and_opens() {
    let mut game = against("Level 2", "Play Han");
    assert_eq!(game.get::<Rules>().bottom(), Side::Han);
    game.until(moves_played(1));
    assert!(!game.can_press("Take back"));
    game.press_all(&["Resign", "Han resigns", "New game", "Start"]);
    game.until(moves_played(1));
}

#[test]
fn take_back_new_game_and_leaving_cancel_a_search() {
    for presses in [&["Take back"][..], &["New game", "New game"], &["More", "Start screen"]] {
        let mut game = Harness::new();
        // With no formation to build, it searches at once.
        let table = Table::playing(Game::new(RuleSet::Federation, NO_HORSES.parse().unwrap()));
        let players = Players::against(Player::Computer(Level::all().last().unwrap()), Side::Cho);
        game.run(Go::board(Activity::play(table, players)));
        game.settle();
        game.play("a4a5");
        let search = game.engine.last_run();
        game.press_all(presses);
        let &(_, was_cancelled) = search.result.wait();
        assert!(was_cancelled, "{presses:?}");
        game.wait(1000);
        assert_eq!(game.moves(), "");
    }
}

#[test]
fn a_hint_is_drawn_until_the_position_changes() {
    let mut game = against("Level 1", "Play Cho");
    game.press("Hint");
    game.until(|game| game.shows("Hint · Cho "));
    assert_eq!(game.moves(), "");
    assert_ne!(game.drawn(|art| matches!(art, Art::Arrow(_))), "");
    game.play("a4a5");
    assert_eq!(game.drawn(|art| matches!(art, Art::Arrow(_))), "");
}

#[test]
fn an_engine_that_cannot_be_loaded_traps_nobody_and_is_tried_again() {
    let mut game = Harness::new();
    game.engine.set(EngineMode::Broken);
    game.press_all(&["Play the computer", "Play Han", "Next", "Start"]);
    game.until(|game| game.shows("Check your connection"));
    game.press("Close");
    for _ in 0..8 {
        game.wait(5000);
        assert_eq!(game.dialog(), None);
    }
    game.expect("could not be loaded. Trying again");
    game.engine.set(EngineMode::Instant);
    game.until(moves_played(1));

    game.engine.set(EngineMode::Broken);
    game.press_all(&["Resign", "Han resigns", "Review", "Close"]);
    game.expect("Analysing 0 / 2");
    game.engine.set(EngineMode::Instant);
    game.until(|game| !game.shows("Analysing"));
}

#[test]
fn the_computer_accepts_points_only_when_they_suit_it() {
    let mut game = against("Level 1", "Play Cho");
    game.press("Decide on points");
    game.until(|game| game.game().outcome().is_some());
    let outcome = game.game().outcome().unwrap();
    assert_eq!((outcome.winner, outcome.reason), (Some(Side::Han), Ending::Agreement));

    let mut game = against("Level 1", "Play Han");
    game.until(moves_played(1));
    game.press("Decide on points");
    game.until(|game| game.shows("declined"));
}

#[test]
fn a_review_marks_the_blunder_and_offers_another_try() {
    let mut game = Harness::started();
    game.play(MATE);
    game.press("Review");
    game.expect("Analysing");
    game.until(|game| game.get::<Rules>().engine_request().is_none());
    game.press("Previous move");
    game.expect(" ??");
    game.expect("This allows checkmate in 1. Better: Han ");
    assert!(!game.shows("Analysing"));
    assert_eq!(game.get::<Board>().marks, [Mark::Warning("d2d10".parse().unwrap())]);
    game.press("Try again from here");
    game.play("e9e10");
    game.until(moves_played(5));
}

#[test]
fn a_step_and_a_formation_are_chosen_and_the_computer_builds_it() {
    let mut game = Harness::new();
    game.press_all(&[
        "Play the computer",
        "Level 2",
        "Harder",
        "Options",
        "Harder",
        "Harder",
        "Easier",
    ]);
    game.press_all(&["Yanggwima", "Done"]);
    game.expect("Level 2++ · Plays Yanggwima");
    game.press_all(&["Next", "Start"]);
    game.expect("Computer, level 2++");
    for count in 1..=5 {
        game.press("Pass");
        game.until(moves_played(2 * count));
    }
    let opening = Opening::of(&game.game().positions()[0], game.game().moves());
    assert_eq!(opening.formations[1], Some(Formation::Yanggwima));
}

#[test]
fn dots_light_in_turn_only_while_the_computer_thinks() {
    let mut game = against("Level 1", "Play Cho");
    game.engine.set(EngineMode::Silent);
    assert_eq!(game.get::<Thinking>().0, None);
    game.play("a4a5");
    game.frames(1);
    let lit = [(); 4].map(|()| {
        let lit = game.get::<Thinking>().0;
        game.wait(410);
        lit
    });
    assert_eq!(lit, [1, 2, 3, 1].map(Some));
    game.engine.set(EngineMode::Instant);
    game.until(moves_played(2));
    assert_eq!(game.get::<Thinking>().0, None);
}

#[test]
fn an_offer_to_resign_is_accepted_or_played_on_from() {
    let mut game = Harness::new();
    game.engine.set(EngineMode::Silent);
    offer_to_resign(&mut game);
    game.expect("The computer offers to resign.");
    game.double_tap(game.centre_of("Play on"));
    assert!(game.game().moves().len() == 4 && !game.can_press("Accept"));
    offer_to_resign(&mut game);
    game.press("Accept");
    game.expect("You won");
}

#[test]
fn three_results_in_a_row_suggest_the_next_step_and_one_press_takes_it() {
    for (loser, remark, next) in
        [(Side::Han, "Three wins", "3++"), (Side::Cho, "Three losses", "3")]
    {
        let mut game = Harness::new();
        three_in_a_row(&mut game, loser);
        game.expect(remark);
        game.press_all(&[&format!("Try level {next}"), "Start"]);
        game.expect(&format!("Computer, level {next}"));
        game.run(Go::To(Screen::Computer));
        assert!(game.shows(&format!("Level {next} · ")) && !game.shows(remark));
    }
}

#[test]
fn a_review_opens_on_its_summary_and_leads_through_the_mistake_to_its_puzzle() {
    let mut game = Harness::started();
    game.resize(390, 844, 1.0);
    game.play("a4b4 c7c6 a1a6 a7a6");
    game.choose("Resign");
    game.press("Cho resigns");
    game.choose("Review");
    game.until(|game| game.shows("The game turned on move 3"));
    assert!(game.announced().iter().any(|line| line.ends_with("mistakes 0 · blunders 1")));
    game.expect("Cho: accuracy");
    let next = game.centre_of("Next mistake");
    game.double_tap(next);
    game.expect("This loses the chariot on a6 to Han’s soldier.");
    assert!(game.control("Next mistake").rect.contains([next.x, next.y].into()));

    game.press("Better line");
    assert_eq!(game.get::<Rules>().shown().moves().len(), 2);
    game.wait(1200);
    game.frames(1);
    assert_eq!(game.get::<Rules>().shown().moves().len(), 3);
    game.press("To the record");
    game.choose("Learn from your mistakes");
    game.play("a1a6");
    game.until(|game| game.shows("Try another. This loses the chariot"));
    game.press("Try again");
    game.press("Hint");
    let [Mark::Suggestion(best)] = game.get::<Board>().marks[..] else { panic!() };
    game.play(&best.to_string());
    game.expect("That is the best move.");
    game.press("Finish");
    assert_eq!((game.screen(), game.moves().as_str()), (Screen::Review, "a4b4 c7c6 a1a6 a7a6"));
}
