//! Seeded random walks over every command, with restarts from storage.

use fastrand::Rng;

use janggi_activity::learn::Course;
use janggi_activity::*;
use janggi_engine::{Answer, Level};
use janggi_rules::{Arrangement, Game, Move, Point, Position, RuleSet, Side};
use janggi_table::{Action, Handicap, Table};
use serde_json::{Value, json};

use super::{read, window};
use crate::Bookmark;
use crate::memory::MemoryStorage;

fn searched(answer: Value) -> Command {
    Command::Reply(Reply::Searched(Some(serde_json::from_value::<Answer>(answer).unwrap())))
}

fn any_start(random: &mut Rng) -> Activity {
    let table = Table::new(*random.choice(RuleSet::ALL).unwrap());
    let own = random.choice(Side::ALL).unwrap();
    match random.u8(..5) {
        0 => {
            let lessons = Course::Tutorial.lessons();
            Activity::attempt(Course::Tutorial, lessons.clone(), random.usize(..lessons.len()))
                .unwrap()
        }
        1 | 2 => Activity::play(table, Players::ONE_DEVICE),
        _ => Activity::play(
            table,
            Players::against(Player::Computer(Level::try_from(1).unwrap()), own),
        ),
    }
}

fn any_reply(activity: &Activity, random: &mut Rng) -> Command {
    let study = activity.as_study();
    let unjudged = study.and_then(|it| it.main().positions().get(it.analysis()?.answers().len()));
    let choices =
        unjudged.map_or_else(|| activity.line().legal_moves().to_vec(), Position::legal_moves);
    match (activity.engine_request(), random.choice(choices)) {
        (Some(EngineRequest::Arrangement(..)), _) => {
            Command::Reply(Reply::Arrangement(random.choice(Arrangement::ALL).unwrap()))
        }
        (Some(EngineRequest::Pause | EngineRequest::LongPause), _) => Command::Reply(Reply::Paused),
        (_, Some(mv)) if unjudged.is_some() => searched(
            json!({ "judged": [{ "best": mv.to_string(), "score": random.i32(-2000..2000) }] }),
        ),
        (_, Some(mv)) if random.u8(..10) > 0 => searched(
            json!({ "best": mv.to_string(), "score": random.i32(-2000..2000), "nodes": 1 }),
        ),
        _ => Command::Reply(Reply::Searched(None)),
    }
}

/// Mostly what is offered, and sometimes what is not.
fn any_command(activity: &Activity, random: &mut Rng) -> Command {
    let side = random.choice(Side::ALL).unwrap();
    let [from, to] = [(); 2].map(|()| Point::all().nth(random.usize(..90)).unwrap());
    let handicap = Handicap { giver: side, counts: [random.u8(..3), 0, 0, 0], first: Side::Han };
    let actions = [
        Action::Ready,
        Action::Ready,
        Action::Arrange(Arrangement::Left),
        Action::ChooseHandicap(handicap),
        Action::TakeBack,
        Action::Propose,
        Action::Accept,
        Action::Decline,
    ];
    let seeks = [Seek::First, Seek::Previous, Seek::Next, Seek::Last, Seek::To(random.usize(..9))];
    let others = [
        Command::Move(Move { from, to }),
        Command::Type(format!("{from}{to}")),
        Command::Type("hello".to_owned()),
        Command::Pick,
        Command::Touch(from),
        Command::Dismiss,
        Command::Hint,
        Command::ShowMoves,
        Command::Return,
        Command::Rematch,
        Command::DeclineRematch,
        Command::Review,
        Command::AnswerResignation { accepts: random.bool() },
        Command::NextExercise,
        Command::RestartExercise,
        Command::Study(StudyCommand::NextMistake),
        Command::Study(StudyCommand::ShowSummary),
        Command::Study(StudyCommand::Demonstrate(MistakeLine::Better)),
        Command::Study(StudyCommand::Demonstrate(MistakeLine::Refutation)),
    ];
    let command = match random.u8(..12) {
        0 => random.choice(activity.offers()).map(|offer| offer.command),
        1 => random.choice(actions).map(|action| Command::Act(side, action)),
        2 => random.choice(seeks).map(Command::Seek),
        3 => random.choice(others),
        _ => random.choice(activity.board().moves).map(Command::Move),
    };
    command.unwrap_or_else(|| any_reply(activity, random))
}

fn check_change(before: &Game, after: &Game, command: &Command) {
    let takes_back = matches!(command, Command::Act(_, Action::TakeBack));
    assert!(takes_back || after.moves().starts_with(before.moves()), "{command:?} lost a move");
    let moves = matches!(
        command,
        Command::Move(_) | Command::Type(_) | Command::Act(_, Action::Play(_)) | Command::Reply(_)
    );
    assert!(after.moves().len() <= before.moves().len() + usize::from(moves), "{command:?} moved");
    if let (None, Some(outcome)) = (before.outcome(), after.outcome()) {
        use janggi_rules::Ending::*;
        let says_so = match (outcome.reason, command) {
            (Resignation, Command::Act(side, Action::Resign)) => outcome.winner != Some(*side),
            (Resignation, Command::AnswerResignation { accepts }) => *accepts,
            (Agreement, Command::Act(_, Action::Accept | Action::Propose) | Command::Reply(_)) => {
                true
            }
            (Resignation | Agreement, _) => false,
            // The player is always asked first.
            (Bikjang, _) => matches!(command, Command::Act(_, Action::Play(_)) | Command::Reply(_)),
            _ => moves,
        };
        assert!(says_so, "{command:?} ended the game by {outcome:?}");
    }
}

fn assert_bookmark_returns(activity: &Activity, storage: &MemoryStorage) {
    // This walk saves no study, and makes an exercise wait. A move that the coach warns of is not made.
    let is_unsaved = activity.as_study().is_some_and(|study| study.revision() > 0);
    let is_waiting = activity.as_attempt().is_some() && activity.engine_request().is_some()
        || activity.as_play().is_some_and(|play| play.warning().is_some());
    let Some(bookmark) = Bookmark::of(activity).filter(|_| !is_unsaved && !is_waiting) else {
        return;
    };
    let bookmark: Bookmark =
        serde_json::from_str(&serde_json::to_string(&bookmark).unwrap()).unwrap();
    let reloaded = bookmark.open(&window(storage)).unwrap();
    let place = |it: &Activity| {
        let arranging = it.as_play().and_then(|play| play.table().arranging());
        (*it.shown().position(), it.shown().moves().to_vec(), it.bottom(), it.own_side(), arranging)
    };
    assert_eq!(place(&reloaded), place(activity));
}

/// Returns how many games ended, and how many restarts found a game to continue.
fn walk(seed: u64) -> (usize, usize) {
    let mut random = Rng::with_seed(seed);
    let storage = MemoryStorage::default();
    let store = window(&storage);
    let (mut activity, mut endings, mut resumptions) = (any_start(&mut random), 0, 0);
    let mut agreement = None;
    for _ in 0..600 {
        let command = agreement.take().unwrap_or_else(|| any_command(&activity, &mut random));
        let (before, record) =
            (activity.game_state(), activity.as_study().map(|_| activity.record()));
        let events = activity.apply(
            command.clone(),
            Preferences { confirm_moves: seed.is_multiple_of(3), coach: seed.is_multiple_of(2) },
        );
        assert!(record.is_none_or(
            |record| record.moves().is_empty() || record.moves() == activity.record().moves()
        ));
        if let Some((before, after)) = before.zip(activity.game_state()) {
            check_change(before.table.game(), after.table.game(), &command);
        }
        activity.notice();
        for event in events {
            match event {
                Event::Ask(question) => agreement = Some(question.agreement()),
                Event::Open(next) => activity = *next,
                Event::Ended => endings += 1,
                _ => {}
            }
        }

        if let Some(state) = activity.game_state() {
            let mut game = activity.id().map_or(store.new_game(None), |id| read(&store, id));
            store.save_play(&mut game, &state);
            let stored = read(&store, game.id).play.unwrap();
            let summary = |it: &GameState| {
                let handicap = Some(it.table.handicap()).filter(|handicap| !handicap.is_none());
                (it.table.game().clone(), it.table.proposer(), handicap, it.players, it.bottom)
            };
            assert_eq!(summary(&stored), summary(&state));
            activity = activity.kept_as(game.id);
        }

        let next = match (random.u8(..50), activity.as_study()) {
            (0, _) => Some(any_start(&mut random)),
            (1, _) => {
                let restarted = window(&storage);
                let latest = restarted.game_to_continue().map(|id| read(&restarted, id));
                let is_begun =
                    |it: &GameState| it.can_continue() && !it.moves_by_people().is_empty();
                if let Some(state) = activity.game_state().filter(is_begun) {
                    assert!(latest.as_ref().unwrap().stands_at(&state));
                    resumptions += 1;
                }
                latest.and_then(|game| game.resume()).filter(|it| activity.id() == it.id())
            }
            (7..12, _) => {
                assert_bookmark_returns(&activity, &storage);
                None
            }
            (2, Some(study)) => study.play_from_here(Side::Han),
            (3..6, Some(study)) => study.try_again(Level::default()),
            (6, Some(study)) => study.drill(),
            _ => None,
        };
        if let Some(next) = next {
            agreement = None;
            activity = next;
        }
    }
    (endings, resumptions)
}

#[test]
fn no_command_does_more_than_it_says_and_the_stored_game_is_the_shown_one() {
    let (endings, resumptions): (Vec<_>, Vec<_>) = (0..200).map(walk).unzip();
    assert!(endings.iter().sum::<usize>() > 10 && resumptions.iter().sum::<usize>() > 10);
}
