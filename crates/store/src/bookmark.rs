//! What is on the board, noted so that a page can return to it after a reload.

use std::task::Poll;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use crate::Store;
use crate::play::{StoredPlay, moves_to_text};
use janggi_activity::learn::{Course, Exercise};
use janggi_activity::{Activity, Command, GameState, Preferences, Reply, Seek, StudyCommand};
use janggi_records::Record;
use janggi_rules::{Arrangement, Move, RuleSet, Setup, Side};
use janggi_table::{Action, Table};

/// It lasts only as long as a tab, and one that cannot be read is passed over.
#[derive(Serialize, Deserialize)]
pub struct Bookmark {
    subject: Subject,
    bottom: Side,
    /// To the position that is shown.
    moves: String,
    /// To the first question, while a study's moves are guessed.
    guessed_from: Option<String>,
}

#[derive(Serialize, Deserialize)]
enum Subject {
    /// With each side's arrangement by its index, and whether Han's is settled.
    SetUp(StoredPlay, [usize; 2], bool),
    /// With whether the player is looking back.
    Game(u64, bool),
    /// With its original if it has one, and else what it is if it may not be stored.
    Study {
        id: Option<u64>,
        packed: Option<String>,
        is_original: bool,
    },
    /// With the index of the present one. A course of puzzles has only that, until they are fetched.
    Exercises(Course, Vec<String>, usize),
    Challenge(String),
    Editor(RuleSet, String),
}

fn pack(record: &Record) -> String {
    STANDARD.encode(janggi_records::pack(record))
}

fn unpack(text: &str) -> Option<Record> {
    janggi_records::unpack(&STANDARD.decode(text).ok()?).ok()
}

fn apply(activity: &mut Activity, command: Command) {
    activity.apply(command, Preferences::default());
}

impl Subject {
    fn of(activity: &Activity) -> Option<Subject> {
        Some(if let Some(play) = activity.as_play() {
            let (table, players) = (play.table().clone(), play.players());
            let Some(side) = table.arranging() else {
                return Some(Subject::Game(activity.id()?, play.past().is_some()));
            };
            let arrangements = Side::ALL.map(|side| table.arrangement(side) as usize);
            let state = GameState { players, table, bottom: activity.bottom() };
            Subject::SetUp(StoredPlay::new(&state), arrangements, side == Side::Cho)
        } else if let Some(study) = activity.as_study() {
            let original = study.original().filter(|_| study.own().is_none());
            let unstored = activity.id().is_none().then(|| study.record());
            let (packed, is_original) = (original.or(unstored).map(pack), original.is_some());
            Subject::Study { id: activity.id(), packed, is_original }
        } else if let Some(attempt) = activity.as_attempt() {
            let (course, mut all, mut index) =
                (attempt.course(), attempt.exercises(), attempt.index());
            if Course::of_puzzles().any(|it| it == course) {
                (all, index) = (&all[index..=index], 0);
            }
            Subject::Exercises(course, all.iter().map(Exercise::to_string).collect(), index)
        } else if let Some(challenge) = activity.as_challenge() {
            Subject::Challenge(pack(challenge.record()))
        } else {
            Subject::Editor(activity.line().rules(), activity.as_editor()?.setup().to_string())
        })
    }
}

fn set_up(play: StoredPlay, arrangements: [usize; 2], is_han_ready: bool) -> Option<Activity> {
    let GameState { players, table, .. } = play.into_state()?;
    let mut table = Table::with_handicap(table.game().rules(), table.handicap());
    let arrange =
        |side: Side| Some(Action::Arrange(*Arrangement::ALL.get(arrangements[side as usize])?));
    table.act(Side::Han, arrange(Side::Han)?).ok()?;
    table.act(Side::Han, Action::Ready).ok()?;
    table.act(Side::Cho, arrange(Side::Cho)?).ok()?;
    if !is_han_ready {
        table.act(Side::Cho, Action::TakeBack).ok()?;
    }
    Some(Activity::play(table, players))
}

/// Makes the player's moves again. The other side's follow from them.
fn replay(mut activity: Activity, moves: &[Move]) -> Option<Activity> {
    let side = activity.own_side()?;
    for &mv in moves.iter().skip(activity.line().moves().len()).step_by(2) {
        apply(&mut activity, Command::Act(side, Action::Play(mv)));
        apply(&mut activity, Command::Reply(Reply::Paused));
    }
    Some(activity)
}

impl Bookmark {
    /// `None` for a game that has no id yet.
    pub fn of(activity: &Activity) -> Option<Bookmark> {
        let moves = moves_to_text(activity.shown().moves());
        let guessed_from =
            activity.as_study().and_then(|it| Some(moves_to_text(&it.guessed_from()?)));
        Some(Bookmark {
            subject: Subject::of(activity)?,
            bottom: activity.bottom(),
            moves,
            guessed_from,
        })
    }

    /// Reads the game that it names, for `open`.
    pub async fn prepare(&self, store: &Store) {
        if let Subject::Game(id, _) | Subject::Study { id: Some(id), .. } = self.subject {
            store.fetch_game(id).await;
        }
    }

    /// `None` if its game has been deleted.
    pub fn open(self, store: &Store) -> Option<Activity> {
        let stored = |id| if let Poll::Ready(Ok(game)) = store.game(id) { game } else { None };
        let parse =
            |text: &str| -> Vec<Move> { text.split_whitespace().flat_map(str::parse).collect() };
        let (moves, guessed_from) = (parse(&self.moves), self.guessed_from.as_deref().map(parse));
        let mut activity = match self.subject {
            Subject::SetUp(play, arrangements, is_han_ready) => {
                set_up(play, arrangements, is_han_ready)?
            }
            Subject::Game(id, is_looking_back) => {
                let mut game = stored(id)?.resume()?;
                if is_looking_back {
                    apply(&mut game, Command::Seek(Seek::To(moves.len())));
                }
                return Some(game);
            }
            Subject::Study { id, packed, is_original } => {
                let record = packed.as_deref().and_then(unpack);
                let unstored = || {
                    Some(id.into_iter().fold(Activity::study(record.as_ref()?), Activity::kept_as))
                };
                let study = id.and_then(stored).map(|game| game.review()).or_else(unstored)?;
                study.with_original(record.filter(|_| is_original))
            }
            Subject::Exercises(course, all, index) => {
                let all = all.iter().map(|it| Exercise::parse(it)).collect::<Option<_>>()?;
                replay(Activity::attempt(course, all, index)?, &moves)?
            }
            Subject::Challenge(packed) => Activity::open(&unpack(&packed)?),
            Subject::Editor(rules, fen) => Activity::editor(rules, Setup::from_fen(&fen).ok()?),
        };
        apply(&mut activity, Command::Study(StudyCommand::Resume { place: moves, guessed_from }));
        Some(activity.facing(self.bottom))
    }
}
