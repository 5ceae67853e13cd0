//! The ways to the computer's offers, a review's verdicts and the exercises, for `scenes`.

use std::sync::OnceLock;

use serde_json::{Value, json};

use super::MATE;
use super::harness::Harness;
use super::learning::{attempt, exercise};
use super::scenes::{Ways, own_game, way};
use crate::dialog_queue::Dialog;
use crate::learning::Begin;
use crate::navigation::{Go, Screen};
use crate::rules::Rules;
use janggi_activity::learn::Course;
use janggi_activity::{
    Activity, Command, EngineRequest, MistakeLine, Player, Players, Reply, StudyCommand,
};
use janggi_engine::Level;
use janggi_engine::score::WIN;
use janggi_openings::Formation;
use janggi_rules::{Game, Position, RuleSet, Side};
use janggi_table::{Action, Table};

/// Han's last move loses a chariot for a soldier, and so has the longest explanation.
const TRADE: &str = "a4a5 a7b7 c4c5 a10a5";

/// Cho's chariot can take a horse, or a soldier that a soldier protects.
pub const FREE_HORSE: &str = "win\t\te5a5\t3a1a3/5k3/9/9/7p1/n3R2p1/9/9/3K5/3A1A3 w";
const MATE_IN_1: &str = "mate\t\ti5i10\t4k4/R8/9/9/9/8R/9/9/9/3K5 w";

fn answer(game: &mut Harness, answer: Value) {
    game.run(Command::Reply(Reply::Searched(serde_json::from_value(answer).ok())));
}

/// Every move that was played comes out as a blunder.
pub fn judge_harshly(game: &mut Harness) {
    let study = game.get::<Rules>().as_study().unwrap();
    let positions = study.main().positions().iter();
    let judged =
        Vec::from_iter(positions.map(|it| json!({ "best": it.pass().to_string(), "score": 900 })));
    answer(game, json!({ "judged": judged }));
}

/// Meets the request with the real engine.
fn think(game: &mut Harness) {
    let request = game.get::<Rules>().engine_request();
    let Some(EngineRequest::Turn(job) | EngineRequest::Advice(job)) = request else { return };
    game.run(Command::Reply(Reply::Searched(Some(job.run(&|| false)))));
}

/// Its last move is a mistake. The engine judges it once, for all the scenes.
fn review_of_trade(game: &mut Harness) {
    static JUDGED: OnceLock<Activity> = OnceLock::new();
    let mut review = || {
        game.run(Go::board(Activity::review(own_game(TRADE))));
        think(game);
        Activity::clone(game.get::<Rules>())
    };
    let review = JUDGED.get_or_init(&mut review).clone();
    game.run(Go::board(review));
}

pub fn to_review(ways: Ways) -> Ways {
    let at_mistake = |game: &mut Harness| {
        review_of_trade(game);
        game.run(StudyCommand::GoToMove(3));
        game.expect("for less in return");
    };
    ways.add("summary", review_of_trade)
        .reworded(["being judged"], |game, _| game.run(Go::board(Activity::review(own_game(MATE)))))
        .add("explained", at_mistake)
        .add("refutation", move |game| {
            at_mistake(game);
            game.run(StudyCommand::Demonstrate(MistakeLine::Refutation));
        })
        .reworded([MistakeLine::Better], |game, lesson| {
            review_of_trade(game);
            game.run(StudyCommand::GoToMove(3));
            game.run(StudyCommand::Demonstrate(lesson));
        })
}

pub fn drill(game: &mut Harness) {
    game.run(Go::board(Activity::review(own_game(MATE))));
    judge_harshly(game);
    game.choose("Learn from your mistakes");
}

pub fn to_exercise() -> Ways {
    let typed = |game: &mut Harness, text: &str, mv: &str| {
        game.run(attempt(text));
        game.run(Command::Type(mv.to_owned()));
    };
    let lessons = Course::LESSONS
        .into_iter()
        .flat_map(|it| (0..it.lessons().len()).map(move |index| (it, index)));
    let openers = Course::of_puzzles().chain([Course::Today]).map(|it| (it, 0));
    way("missed", move |game| typed(game, "general-1", "e2f2"))
        .add("solved", move |game| typed(game, "general-1", "e2f3"))
        .add("puzzle solved", move |game| typed(game, FREE_HORSE, "e5a5"))
        .add("refuted", |game| refute(game, (FREE_HORSE, "e5h5")))
        .reworded([(FREE_HORSE, "d1e1"), (MATE_IN_1, "i5i6")], refute)
        .add("asking", |game| game.run(Begin(Course::Mixed, None)))
        .reworded(lessons.chain(openers), |game, (course, index)| {
            game.run(Begin(course, Some(index)))
        })
        .reworded(["hint", "good move"], |game, stage| {
            game.run(Begin(Course::MateIn(2), None));
            let key = exercise(game).unwrap().hint(game.game()).unwrap();
            game.run(if stage == "hint" { Command::Hint } else { Command::Move(key) });
        })
}

fn refute(game: &mut Harness, (text, mv): (&str, &str)) {
    game.run(attempt(text));
    game.run(Command::Type(mv.to_owned()));
    think(game);
}

pub fn warned_by_coach(game: &mut Harness) {
    game.change_settings(|settings| settings.coach = Some(true));
    against(game, Level::WEAKEST, FREE_HORSE.rsplit('\t').next().unwrap());
    game.run(Command::Type("e5h5".to_owned()));
}

pub fn to_drill() -> Ways {
    way("asking", drill)
        .add("solved", |game| {
            drill(game);
            game.run(Command::Move("e9e9".parse().unwrap()));
        })
        .reworded(["a10a5", "h10g8", "b10c8"], |game, tried| {
            review_of_trade(game);
            game.choose("Learn from your mistakes");
            game.run(Command::Move(tried.parse().unwrap()));
            think(game);
        })
}

fn against(game: &mut Harness, level: Level, fen: &str) {
    let table = Table::playing(Game::new(RuleSet::Federation, fen.parse().unwrap()));
    game.run(Go::board(Activity::play(
        table,
        Players::against(Player::Computer(level), Side::Cho),
    )));
}

pub fn offer_to_resign(game: &mut Harness) {
    against(game, Level::default(), "3k5/9/9/2p3p2/9/9/9/9/5K3/R7R w");
    for (own, reply) in [("a1a2", "c7c6"), ("a2a3", "g7g6")] {
        game.run(Command::Move(own.parse().unwrap()));
        answer(game, json!({ "best": reply, "score": 12 - WIN }));
    }
}

/// Three games at a level with a long name, which `loser` resigns.
pub fn three_in_a_row(game: &mut Harness, loser: Side) {
    let level = "3+".parse().unwrap();
    game.change_settings(|settings| settings.level = level);
    for _ in 0..3 {
        let mut table = Table::playing(Game::new(RuleSet::Federation, Position::default()));
        table.act(loser, Action::Resign).unwrap();
        game.run(Go::board(Activity::play(
            table,
            Players::against(Player::Computer(level), Side::Cho),
        )));
    }
}

pub fn to_game(ways: Ways) -> Ways {
    ways.add("offer to resign", offer_to_resign)
        .add("coach", warned_by_coach)
        .add("three wins", |game| three_in_a_row(game, Side::Han))
        .reworded([Side::Cho], three_in_a_row)
        .reworded(["thinking"], |game, _| {
            against(game, Level::all().last().unwrap(), "3k5/9/9/2p3p2/9/9/9/9/5K3/R7R b");
        })
}

pub fn to_computer() -> Ways {
    let open = |game: &mut Harness| game.run(Go::To(Screen::Computer));
    way("plain", open)
        .reworded(Level::numbered().map(|level| level.at_step(2)), |game, level| {
            game.change_settings(|settings| settings.level = level);
            game.run(Go::To(Screen::Computer));
        })
        .reworded([Formation::Yanggwisang], |game, formation| {
            game.change_settings(|settings| settings.formation = Some(formation));
            game.run(Go::To(Screen::Computer));
        })
        .reworded([Side::Cho], |game, loser| {
            three_in_a_row(game, loser);
            game.run(Go::To(Screen::Computer));
        })
}

pub fn to_opponent() -> Ways {
    way("over its screen", |game| {
        game.run(Go::To(Screen::Computer));
        game.run(Dialog::Opponent);
    })
}
