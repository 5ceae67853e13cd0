use super::fakes::{EngineMode, Friend};
use super::harness::Harness;
use crate::dialog_queue::Dialog;
use crate::navigation::{Go, History, Screen};
use crate::room::{CurrentRoom, Enter};
use crate::rules::Rules;
use janggi_activity::{Activity, Command, Seek, Study, StudyCommand};
use janggi_online::{Membership, Seat, Token};
use janggi_records::{Edit, Record, tag};
use janggi_rules::{Move, Position};
use janggi_store::memory::MemoryStorage;

pub fn line(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

pub fn write(friend: &Friend, moves: &str, text: &str) {
    friend.edit(&[Edit::Note(line(moves), text.to_owned())]);
}

fn notes(record: &Record) -> String {
    record.tree.annotations().map(|(_, it)| it.note()).collect::<Vec<_>>().join("|")
}

impl Harness {
    #[track_caller]
    pub fn shown_study(&self) -> &Study {
        self.get::<Rules>().as_study().unwrap()
    }

    fn write_note(&mut self, moves: &str, text: &str) {
        self.run(StudyCommand::Note(line(moves), text.to_owned()));
    }

    /// The notes of each study in My games, sorted.
    pub fn saved_studies(&self) -> Vec<String> {
        let studies = self.storage.games().into_iter().filter(|game| game.play.is_none());
        let mut studies: Vec<String> = studies.map(|study| notes(&study.record())).collect();
        studies.sort();
        studies
    }

    /// After a game of two moves, which the friend has resigned.
    fn after_game(storage: &MemoryStorage) -> (Harness, Friend) {
        let mut game = Harness::on(storage);
        game.engine.set(EngineMode::Silent);
        let friend = game.online();
        friend.rename("Kim");
        game.play("a4a5");
        game.hear(&friend, "a7a6 resign");
        (game, friend)
    }

    fn reviewing(storage: &MemoryStorage) -> (Harness, Friend) {
        let (mut game, friend) = Harness::after_game(storage);
        game.choose("Review together");
        game.let_network_run();
        friend.open_study(true);
        game.let_network_run();
        (game, friend)
    }
}

#[test]
fn both_see_the_same_tree_and_place_whoever_leads() {
    let (mut game, friend) = Harness::reviewing(&MemoryStorage::default());
    game.expect("With Kim");
    assert_eq!(game.shown_study().record().tag(tag::HAN), Some("Kim"));
    assert_eq!(game.saved_studies(), [""]);
    game.press("Previous move");
    game.play("i7i6");
    game.let_network_run();
    assert_eq!(friend.view().shared_study.unwrap().place, line("a4a5 i7i6"));

    game.announced();
    write(&friend, "a4a5", "Slow");
    friend.look_in_study(&line("a4a5"));
    game.let_network_run();
    game.expect("Slow");
    assert!(game.announced().iter().any(|said| said.contains("a4") && said.contains("a5")));
    assert_eq!(*game.shown_study().record(), *friend.view().shared_study.unwrap().record);
    assert_eq!(game.saved_studies(), ["Slow"]);
}

#[test]
fn a_note_that_is_being_typed_and_the_friends_are_both_kept() {
    let (mut game, friend) = Harness::reviewing(&MemoryStorage::default());
    game.run(Dialog::Note(line("a4a5 a7a6")));
    write(&friend, "a4a5 a7a6", "theirs");
    friend.look_in_study(&[]);
    game.let_network_run();
    game.fill("Note", "mine");
    game.press("Done");
    game.let_network_run();
    assert_eq!(notes(game.shown_study().record()), "theirs\nmine");
    assert_eq!(
        (game.shown_study().place(), friend.view().shared_study.unwrap().place),
        (&[][..], vec![])
    );
}

#[test]
fn the_friend_brings_the_player_in_once_and_back_leads_out() {
    let (mut game, friend) = Harness::after_game(&MemoryStorage::default());
    friend.share_study(&Record::from(game.game()), &[]);
    friend.open_study(true);
    game.let_network_run();
    assert_eq!(game.screen(), Screen::Review);
    game.back();
    friend.look_in_study(&line("a4a5"));
    game.let_network_run();
    assert_eq!(
        (game.screen(), friend.view().shared_study.unwrap().is_friend_here),
        (Screen::Game, false)
    );
    game.press("Join the review");
    assert_eq!(game.shown_study().place(), line("a4a5"));
}

#[test]
fn private_notes_stay_private_and_as_they_were_until_they_are_shared() {
    let (mut game, friend) = Harness::after_game(&MemoryStorage::default());
    let played = Record::from(game.game());
    game.press("Review");
    game.write_note("a4a5", "private");
    friend.share_study(&played, &[]);
    friend.open_study(true);
    game.let_network_run();
    assert!(!game.get::<History>().shows_shared());
    game.press("Join the review");
    write(&friend, "a4a5", "shared");
    game.let_network_run();
    assert_eq!(notes(game.shown_study().record()), "shared");

    game.back();
    game.choose("Review");
    assert_eq!(notes(game.shown_study().record()), "private");
    game.choose("Review together");
    game.let_network_run();
    assert_eq!(notes(&friend.view().shared_study.unwrap().record), "shared\nprivate");
    assert_eq!(game.saved_studies(), ["shared\nprivate"]);
}

#[test]
fn a_rematch_is_one_tap_away_for_either() {
    let (mut game, friend) = Harness::reviewing(&MemoryStorage::default());
    game.resize(320, 568, 1.0);
    game.press("Rematch");
    game.hear(&friend, "decline-rematch rematch");
    game.expect("Your friend proposes a rematch.");
    game.play("i4i5");
    game.press("Accept rematch");
    game.expect("Han, choose");
}

#[test]
fn a_reload_returns_to_the_review_and_to_its_one_entry() {
    let storage = MemoryStorage::default();
    let (mut game, _) = Harness::reviewing(&storage);
    game.write_note("a4a5", "first");
    game.run(Command::Seek(Seek::Previous));
    game.let_network_run();
    drop(game);
    let mut game = Harness::on(&storage);
    game.frames(3);
    assert_eq!((game.screen(), game.shown_study().place()), (Screen::Review, &line("a4a5")[..]));
    game.write_note("a4a5", "second");
    assert_eq!((game.saved_studies(), game.dialog()), (vec!["second".to_owned()], None));

    game.back();
    drop(game);
    let mut game = Harness::on(&storage);
    game.frames(3);
    assert_eq!(game.screen(), Screen::Game);
}

#[test]
fn an_entry_that_was_written_in_alone_is_not_replaced_by_the_shared_study() {
    let (mut game, friend) = Harness::reviewing(&MemoryStorage::default());
    game.write_note("a4a5", "shared");
    game.back();
    game.let_network_run();
    write(&friend, "a4a5", "changed");
    game.let_network_run();
    assert_eq!(game.saved_studies(), ["changed"]);
    game.press("Join the review");
    assert_eq!(game.saved_studies(), ["changed"]);

    let (record, id) = (game.shown_study().record().clone(), game.get::<Rules>().id().unwrap());
    game.run(Go::HOME.anyway());
    game.run(Go::board(Activity::study(&record).kept_as(id)));
    game.write_note("a4a5", "my own");
    game.run(Enter::Return(friend.code, Seat::Host));
    game.let_network_run();
    assert_eq!(notes(game.shown_study().record()), "changed");
    assert_eq!(game.saved_studies(), ["changed", "my own"]);
}

#[test]
fn any_study_opens_a_room_and_the_friend_lands_in_it() {
    let mut game = Harness::new();
    game.open("1. a4a5 {Open the file} a7a6 *");
    game.press("Next move");
    game.choose("Review together");
    game.let_network_run();
    game.expect("Waiting for your friend");
    let friend = game.welcome();
    game.hear(&friend, "join");
    let shared_study = friend.view().shared_study.unwrap();
    assert_eq!(
        (notes(&shared_study.record), shared_study.place),
        ("Open the file".to_owned(), line("a4a5"))
    );
    friend.open_study(true);
    game.let_network_run();
    game.expect("With your friend");
    assert!(!game.can_press("Rematch") && game.shown_study().may_analyse());
    game.choose("Play from here");
    game.expect("The study stays in My games");

    let mut guest = Harness::new();
    let (host, link) = guest.invitation(Some(Membership::for_study(Token(6))));
    host.share_study(&shared_study.record, &line("a4a5"));
    guest.paste(&link);
    guest.let_network_run();
    guest.expect("Kim invites you");
    guest.press("Start");
    let mut screens = Vec::new();
    for _ in 0..20 {
        guest.lan.run(std::time::Duration::from_millis(100));
        guest.frames(1);
        screens.push(guest.screen());
    }
    screens.dedup();
    assert_eq!(screens, [Screen::Lobby, Screen::Review]);
    guest.expect("Open the file");
    guest.back();
    assert!(guest.screen() == Screen::Lobby && guest.can_press("To the study"));
}

#[test]
fn no_study_has_an_engine_while_the_rooms_game_is_live() {
    let mut game = Harness::new();
    let friend = game.online();
    game.run(Go::board(Activity::study(&Record::new(Position::default()))));
    assert!(game.get::<CurrentRoom>().game.is_some() && !game.shown_study().may_analyse());
    game.hear(&friend, "resign");
    assert!(game.shown_study().may_analyse());
}
