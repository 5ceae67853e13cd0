//! The ways to the computer's offers, a review's verdicts and the drill, for `scenes`.

use serde_json::{Value, json};

use super::MATE;
use super::harness::Harness;
use super::scenes::{Ways, own_game, way};
use crate::dialog_queue::Dialog;
use crate::navigation::{Go, Screen};
use crate::rules::Rules;
use janggi_activity::{Activity, Command, MistakeLine, Player, Players, Reply, StudyCommand};
use janggi_engine::Level;
use janggi_engine::score::WIN;
use janggi_openings::Formation;
use janggi_rules::{Game, Position, RuleSet, Side};
use janggi_table::{Action, Table};

/// Han's last move loses a chariot for a soldier, and so has the longest explanation.
const TRADE: &str = "a4b4 a7b7 i4h4 i7h7 c4c5 c7c6 g4g5 a10a4";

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

/// Only the last move is a mistake, and this is its refutation.
fn review_of_trade(game: &mut Harness) {
    game.run(Go::board(Activity::review(own_game(TRADE))));
    let mut judged = Vec::from_iter(TRADE.split(' ').map(|mv| json!({ "best": mv })));
    judged[7] = json!({ "best": "h10g8", "lines": [[0, ["h10g8", "b1c3"]]] });
    judged.push(json!({ "best": "h1g3", "score": 700, "lines": [[700, ["h1g3", "a4b4", "e4d4", "b4d4", "c1e4", "d4e4", "g3e4"]]] }));
    answer(game, json!({ "judged": judged }));
}

pub fn to_review(ways: Ways) -> Ways {
    let at_mistake = |game: &mut Harness| {
        review_of_trade(game);
        game.run(StudyCommand::NextMistake);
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
            game.run(StudyCommand::NextMistake);
            game.run(StudyCommand::Demonstrate(lesson));
        })
}

pub fn drill(game: &mut Harness) {
    game.run(Go::board(Activity::review(own_game(MATE))));
    judge_harshly(game);
    game.choose("Learn from your mistakes");
}

pub fn to_drill() -> Ways {
    way("asking", drill)
        .add("solved", |game| {
            drill(game);
            game.run(Command::Move("e9e9".parse().unwrap()));
        })
        .reworded(["a10a4", "h10g8", "b10c8"], |game, tried| {
            review_of_trade(game);
            game.choose("Learn from your mistakes");
            game.run(Command::Move(tried.parse().unwrap()));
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
