use std::sync::Arc;

use super::device::*;
use super::pair::{self, Pair};
use super::*;
use crate::message::Message;
use crate::shared_study::{Feed, MAX_PENDING, RecordUpdate};
use crate::testing::FakeNetwork;
use janggi_records::{Colour, Edit, MAX_NOTE, Record, Shape};
use janggi_rules::{Move, Position};

pub fn line(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

pub fn note(moves: &str, text: &str) -> Edit {
    Edit::Note(line(moves), text.to_owned())
}

pub fn record(edits: &[Edit]) -> Record {
    let mut record = Record::new(Position::default());
    record.edit(&[&[Edit::MainLine(line("a4a5 a7a6"))], edits].concat()).unwrap();
    record
}

#[track_caller]
fn note_at(device: &Device, moves: &str) -> String {
    let tree = &device.shared_study().record.tree;
    tree.annotation(tree.find(&line(moves)).unwrap()).note()
}

/// The game is over, and the host has shared it.
pub fn reviewing(network: &FakeNetwork) -> (Device, Device) {
    let (host, guest) = begin(network);
    host.act("resign");
    host.share_study(&record(&[]), &line("a4a5"));
    host.open_study(true);
    run(network, 1, [&host, &guest]);
    (host, guest)
}

/// Both edit before either hears the other.
#[track_caller]
fn cross(network: &FakeNetwork, ends: &mut (Device, Device), hosts: &[Edit], guests: &[Edit]) {
    hosts.iter().for_each(|edit| ends.0.edit(std::slice::from_ref(edit)));
    guests.iter().for_each(|edit| ends.1.edit(std::slice::from_ref(edit)));
    run(network, 1, [&ends.0, &ends.1]);
    assert_eq!(ends.0.shared_study().record, ends.1.shared_study().record);
}

#[test]
fn either_may_lead_and_each_knows_whether_the_other_is_there() {
    let network = FakeNetwork::default();
    let (host, guest) = reviewing(&network);
    let seen = guest.shared_study();
    assert_eq!((&*seen.record, seen.place), (&record(&[]), line("a4a5")));
    assert_eq!((seen.is_open, seen.is_friend_here), (None, true));
    assert!(!host.shared_study().is_friend_here);

    guest.open_study(true);
    guest.edit(&[Edit::Add(line("i4i5"))]);
    guest.look_in_study(&line("i4i5"));
    run(&network, 1, [&host, &guest]);
    assert_eq!(
        (host.shared_study().place, host.shared_study().is_friend_here),
        (line("i4i5"), true)
    );
    assert_eq!(host.shared_study().record.tree.move_count(), 3);

    host.look_in_study(&[]);
    guest.look_in_study(&line("a4a5 a7a6"));
    run(&network, 1, [&host, &guest]);
    assert_eq!(host.shared_study().place, guest.shared_study().place);
}

#[test]
fn a_shared_study_waits_for_the_end_of_the_game_and_ends_with_a_rematch() {
    let network = FakeNetwork::default();
    let (host, guest) = begin(&network);
    guest.share_study(&record(&[]), &[]);
    run(&network, 1, [&host, &guest]);
    assert_eq!(host.view().shared_study, None);
    host.act("resign");
    assert!(host.view().shared_study.is_some());
    host.act("rematch");
    run(&network, 1, [&host, &guest]);
    guest.act("rematch");
    run(&network, 1, [&host, &guest]);
    assert_eq!([host.view().shared_study, guest.view().shared_study], [None, None]);
}

#[test]
fn texts_that_are_written_at_once_are_both_kept() {
    let network = FakeNetwork::default();
    let ends = &mut reviewing(&network);
    let typed = ["G", "Go", "Good"].map(|text| note("a4a5", text));
    cross(&network, ends, &[note("a4a5", "나쁜 수")], &typed);
    assert_eq!(note_at(&ends.0, "a4a5"), "나쁜 수\nGood");

    cross(&network, ends, &[], &[note("a4a5", "Slow.")]);
    cross(&network, ends, &[note("a4a5", "Slow. Why?")], &[note("a4a5", "Slow. I agree.")]);
    assert_eq!(note_at(&ends.0, "a4a5"), "Slow. Why?\nI agree.");
    cross(&network, ends, &[note("a4a5", "Better")], &[note("a4a5", "")]);
    assert_eq!(note_at(&ends.0, "a4a5"), "Better");

    let event = |text: &str| [Edit::Tag("Event".to_owned(), text.to_owned())];
    cross(&network, ends, &event("Club"), &event("Lesson"));
    assert_eq!(ends.0.shared_study().record.tag("Event"), Some("Club / Lesson"));

    let arrow = |text: &str| {
        let Move { from, to } = line(text)[0];
        Shape { from, to, colour: Colour::Red }
    };
    let draw =
        |arrows: &[&str]| [Edit::Shapes(Vec::new(), arrows.iter().map(|it| arrow(it)).collect())];
    cross(&network, ends, &draw(&["a1a2"]), &draw(&["b1c3"]));
    cross(&network, ends, &draw(&["b1c3"]), &draw(&["a1a2", "b1c3", "i1i2"]));
    let record = ends.0.shared_study().record;
    assert_eq!(
        record.tree.annotations().flat_map(|it| it.1.shapes.clone()).collect::<Vec<_>>(),
        [arrow("b1c3"), arrow("i1i2")]
    );
}

#[test]
fn a_line_is_not_deleted_under_a_note_that_is_being_written() {
    let network = FakeNetwork::default();
    let ends = &mut reviewing(&network);
    let delete = [Edit::Delete(line("i4i5"))];
    cross(&network, ends, &[Edit::Add(line("i4i5 i7i6"))], &[]);
    cross(&network, ends, &[note("i4i5 i7i6", "mine")], &delete);
    assert_eq!(note_at(&ends.1, "i4i5 i7i6"), "mine");
    assert_eq!(ends.1.take_conflicts(), [EditConflict::LineKept]);

    cross(&network, ends, &delete, &[note("i4i5", "yours")]);
    assert_eq!(note_at(&ends.0, "i4i5"), "yours");
    cross(&network, ends, &[], &delete);
    assert_eq!((&*ends.0.shared_study().record, ends.1.take_conflicts()), (&record(&[]), vec![]));
}

#[test]
fn undoing_a_deletion_keeps_a_note_that_was_written_since() {
    let network = FakeNetwork::default();
    let ends = &mut reviewing(&network);
    cross(&network, ends, &[note("i4i5", "old")], &[]);
    let delete = [Edit::Delete(line("i4i5"))];
    let undo = Record::clone(&ends.1.shared_study().record).edit(&delete).unwrap();
    cross(&network, ends, &[], &delete);
    cross(&network, ends, &[note("i4i5", "new")], &undo);
    assert_eq!(note_at(&ends.0, "i4i5"), "new\nold");
}

#[test]
fn an_edit_that_no_longer_fits_is_refused_and_its_author_is_told() {
    let network = FakeNetwork::default();
    let ends = &mut reviewing(&network);
    cross(&network, ends, &[note("", &"a".repeat(MAX_NOTE))], &[note("", "more")]);
    assert_eq!(note_at(&ends.1, "").len(), MAX_NOTE);
    assert_eq!(ends.1.take_conflicts(), [EditConflict::Refused]);
    assert_eq!([ends.0.take_incidents(), ends.1.take_incidents()], [[], []]);
}

#[test]
fn two_studies_that_are_shared_at_once_become_one() {
    let network = FakeNetwork::default();
    let (host, guest) = begin(&network);
    host.act("resign");
    run(&network, 1, [&host, &guest]);
    host.share_study(&record(&[note("a4a5", "host's")]), &[]);
    guest.share_study(&record(&[note("a4a5", "guest's"), note("i4i5", "side")]), &[]);
    run(&network, 1, [&host, &guest]);
    assert_eq!(host.shared_study(), guest.shared_study());
    assert_eq!([note_at(&host, "a4a5"), note_at(&host, "i4i5")], ["host's\nguest's", "side"]);

    let other = Record::new("4k4/9/9/9/9/9/9/9/9/R2K5 w".parse().unwrap());
    guest.share_study(&other, &[]);
    run(&network, 1, [&host, &guest]);
    assert_eq!(*host.shared_study().record, other);
}

#[test]
fn edits_made_apart_outlast_a_reload_of_either_side() {
    let network = FakeNetwork::default();
    let (host, guest) = reviewing(&network);
    host.edit(&[note("", "host's")]);
    let host = host.reload(&network);
    guest.edit(&[note("", "guest's")]);
    guest.look_in_study(&line("a4a5 a7a6"));
    guest.leave();
    let guest = guest.reload(&network);
    assert_eq!(note_at(&guest, ""), "guest's");
    network.world().blocks_direct = true;
    run(&network, 2, [&host, &guest]);
    assert_eq!([note_at(&host, ""), note_at(&guest, "")], ["host's\nguest's"; 2]);
    assert_eq!(host.shared_study().place, line("a4a5 a7a6"));
}

#[test]
fn a_host_that_has_lost_the_study_or_its_last_edits_gets_them_back() {
    for saves_kept in [0, 1] {
        let network = FakeNetwork::default();
        let mut ends = reviewing(&network);
        cross(&network, &mut ends, &[note("", "host's")], &[note("i4i5", "guest's")]);
        let (host, guest) = ends;
        host.state().studies.truncate(saves_kept);
        let host = host.reload(&network);
        run(&network, 2, [&host, &guest]);
        assert_eq!([note_at(&host, ""), note_at(&host, "i4i5")], ["host's", "guest's"]);
        assert_eq!(host.shared_study().record, guest.shared_study().record);
    }
}

#[test]
fn edits_stop_when_too_many_wait_and_all_arrive_later() {
    let network = FakeNetwork::default();
    let (host, guest) = reviewing(&network);
    let edits: Vec<Edit> = (1..=MAX_PENDING).map(|number| note("", &number.to_string())).collect();
    guest.edit(&edits);
    assert!(!guest.shared_study().may_edit);
    run(&network, 20, [&host, &guest]);
    assert!(guest.shared_study().may_edit);
    assert_eq!((note_at(&host, ""), host.take_incidents()), (MAX_PENDING.to_string(), vec![]));
}

#[test]
fn a_room_for_a_study_shows_it_only_to_the_guest_who_accepts() {
    let network = FakeNetwork::default();
    let host = Device::start(&network, Membership::for_study(Token(1)));
    host.share_study(&record(&[]), &line("a4a5"));
    let [preview, guest] = [2, 3].map(|token| Device::start(&network, guests_seat(token)));
    run(&network, 2, [&host, &preview, &guest]);
    assert_eq!((preview.view().is_for_study, preview.view().shared_study), (true, None));

    guest.act("join");
    run(&network, 2, [&host, &preview, &guest]);
    assert_eq!(guest.shared_study().place, line("a4a5"));
    guest.edit(&[note("", "hello")]);
    run(&network, 2, [&host, &preview, &guest]);
    assert_eq!(note_at(&host, ""), "hello");
    assert_eq!((preview.status(), preview.view().shared_study), (Status::Full, None));
    assert_eq!(Summary::of(&guest.stored()).unwrap().turn, Turn::Study);
}

/// What the host makes of these reports, from a guest that has been changed.
fn violations_of(reports: impl Iterator<Item = serde_json::Value>) -> Vec<Violation> {
    let Pair { mut host, mut guest, link } = Pair::playing(1);
    host.act(RoomAction::Resign, 0).unwrap();
    host.share_study(&record(&[]), &[]);
    pair::exchange(&mut host, &mut guest, link);
    for mut report in reports {
        report["study"] =
            serde_json::to_value(host.study_sync.shared_study.as_ref().unwrap().version).unwrap();
        guest.send_raw(serde_json::json!({ "review": report }).to_string().as_bytes());
    }
    let violations = pair::try_exchange(&mut host, &mut guest, link).1;
    assert_eq!(*host.shared_study(host.series().as_ref()).unwrap().record, record(&[]));
    // The game goes on.
    host.act(RoomAction::Rematch, 0).unwrap();
    pair::exchange(&mut host, &mut guest, link);
    assert_eq!(host.series(), guest.series());
    violations
}

#[test]
fn a_bad_report_is_refused_and_changes_nothing() {
    use serde_json::json;
    let edits = |edit, count| json!({ "edits": vec![json!({ "author": "1", "number": 1, "amendment": { "edit": edit } }); count] });
    for (report, violation) in [
        (edits(json!({ "add": "a1a9" }), 1), Violation::Illegal),
        (edits(json!({ "add": "a4" }), 1), Violation::Garbled),
        (edits(json!({ "add": "e2e2 e9e9 ".repeat(1001) }), 1), Violation::Garbled),
        (edits(json!({ "add": "i4i5" }), 201), Violation::Oversized),
        (json!({ "content": { "whole": "AAAA" } }), Violation::Garbled),
        (json!({ "content": { "edits": [] } }), Violation::Unexpected),
    ] {
        assert_eq!(violations_of([report].into_iter()), [violation]);
    }
    assert_eq!(violations_of(std::iter::repeat_n(json!({}), 1000)), [Violation::TooFast]);
}

#[test]
fn a_change_to_a_large_study_is_sent_as_edits() {
    let (mut sender, mut reader) = (Feed::default(), Feed::default());
    let mut record = record(&[note("", &"a".repeat(MAX_NOTE))]);
    reader.read(sender.write(&Arc::new(record.clone())).unwrap()).unwrap();
    for edit in [
        note("i4i5 i7i6", "side"),
        Edit::Add(line("c4c5")),
        Edit::Rank(line("c4c5"), 1),
        Edit::MainLine(line("i4i5")),
        Edit::Delete(line("i4i5")),
        Edit::Tag("Event".to_owned(), "Club".to_owned()),
    ] {
        record.edit(&[edit]).unwrap();
        let content = sender.write(&Arc::new(record.clone())).unwrap();
        assert!(matches!(content, RecordUpdate::Edits(_)) && json::to_text(&content).len() < 200);
        reader.read(content).unwrap();
        assert_eq!(**reader.record().unwrap(), record);
    }
}

/// The fixture is frozen: these messages must keep their meaning.
#[test]
fn the_frozen_reports_are_understood() {
    let Pair { mut host, mut guest, link } = Pair::playing(1);
    host.act(RoomAction::Resign, 0).unwrap();
    for line in include_str!("../../../../tests/fixtures/study-reports-v3.jsonl").lines() {
        let message: Message = decode(line.as_bytes()).unwrap();
        assert_eq!(json::to_text(&message), line);
        guest.send_raw(line.as_bytes());
        // The guest's own program knows nothing of these, so it is not given the answers.
        for (_, packet) in guest.outgoing() {
            host.take(pair::route(link), &packet).unwrap();
        }
    }
    let view = host.shared_study(host.series().as_ref()).unwrap();
    let tree = &view.record.tree;
    assert_eq!((tree.main_line(), &view.place), (&line("i4i5 i7i6")[..], &line("i4i5")));
    let moves = tree.children(janggi_records::GameTree::ROOT).map(|node| tree.moves(node)[0]);
    assert_eq!(moves.collect::<Vec<_>>(), line("i4i5 c4c5 a4a5"));
    let [first, restored] =
        ["i4i5", "a4a5 a7a6"].map(|it| tree.annotation(tree.find(&line(it)).unwrap()));
    assert_eq!(
        (first.note(), first.nags[0].0, first.shapes[1].colour),
        ("좋은 수".to_owned(), 1, Colour::Blue)
    );
    assert_eq!((restored.note(), &restored.commands[0][..]), ("back".to_owned(), "clk 0:04:31"));
    assert_eq!(
        (view.record.tag("Event"), view.record.result.map(|it| it.name())),
        (Some("Club"), Some("han"))
    );
    assert_eq!(host.replica.peer_state.watchers.key.unwrap().0, Token(9));
}
