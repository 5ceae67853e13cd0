mod annotating;
mod exercises;
mod in_room;
mod playing;
mod positions;
mod studying;
mod teaching;

use super::*;
use janggi_engine::{Answer, Level};
use janggi_rules::{Point, Position, RuleSet};
use janggi_table::Action;

fn level(number: u8) -> Level {
    number.try_into().unwrap()
}

fn started(players: Players) -> Activity {
    Activity::play(Table::playing(Game::new(RuleSet::Federation, Position::default())), players)
}

fn against_computer(own: Side) -> Activity {
    started(Players::against(Player::Computer(level(5)), own))
}

fn send(activity: &mut Activity, command: Command) -> Vec<Event> {
    activity.apply(command, Preferences::default())
}

fn play(activity: &mut Activity, moves: &str) {
    for mv in moves.split(' ') {
        send(activity, Command::Move(mv.parse().unwrap()));
    }
}

fn answer(best: &str, score: i32) -> Command {
    let answer: Answer =
        serde_json::from_value(serde_json::json!({ "best": best, "score": score, "nodes": 1 }))
            .unwrap();
    Command::Reply(Reply::Searched(Some(answer)))
}

/// The answer to a review, with each position's best move and score.
fn judged(positions: &[(&str, i32)]) -> Command {
    let each =
        positions.iter().map(|(best, score)| serde_json::json!({ "best": best, "score": score }));
    let answer = serde_json::from_value(serde_json::json!({ "judged": Vec::from_iter(each) }));
    Command::Reply(Reply::Searched(Some(answer.unwrap())))
}

/// Meets the activity's needs with the real engine, until it has none.
fn think(activity: &mut Activity) {
    while let Some(request) = activity.engine_request() {
        let reply = match request {
            EngineRequest::Turn(job) | EngineRequest::Advice(job) => {
                Reply::Searched(Some(job.run(&|| false)))
            }
            EngineRequest::Pause | EngineRequest::LongPause => Reply::Paused,
            EngineRequest::Arrangement(..) => Reply::Arrangement(Default::default()),
        };
        send(activity, Command::Reply(reply));
    }
}

fn moves(game: &Game) -> String {
    game.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

fn offer(activity: &Activity, label: &str) -> Option<Command> {
    activity.offers().into_iter().find(|offer| offer.label == label).map(|offer| offer.command)
}
