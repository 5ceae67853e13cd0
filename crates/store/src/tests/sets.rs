use super::*;
use janggi_library::StudySet;
use janggi_records::{MAX_SET_RECORDS, RecordSet};

const FROZEN: &[u8] = include_bytes!("../../../../tests/fixtures/stored-set-v1.set");
const KEY: &str = "set-0000000000000007.set";

#[track_caller]
fn only(store: &Store) -> StudySet {
    let [set] = store.sets().try_into().unwrap();
    set
}

/// The name, and each item's note.
fn outline(store: &Store) -> String {
    let Poll::Ready(set) = store.current_records(&only(store)) else { panic!("not read") };
    let notes: Vec<_> = set.records.iter().map(|it| it.comments().remove(0).1).collect();
    format!("{}: {}", set.name, notes.join(" "))
}

fn with_set(notes: &[&str]) -> (Store, MemoryStorage) {
    let (store, storage) = opened(&[]);
    let records = notes.iter().map(|note| noted(note)).collect();
    store.receive_set(&RecordSet { name: "Club".to_owned(), records });
    (store, storage)
}

fn change(store: &Store, change: impl FnOnce(&mut StudySet)) {
    let mut set = only(store);
    change(&mut set);
    store.save_set(set);
}

#[test]
fn two_windows_that_change_one_set_unaware_of_each_other_lose_nothing() {
    let (first, storage) = with_set(&["a", "b", "c"]);
    let second = window(&storage);
    assert!(first.add_to_set(only(&first), 1, &noted("d")));
    change(&first, |set| set.rename("Monday"));
    change(&first, |set| set.remove(set.items()[2].key));
    change(&second, |set| set.swap_with_next(0));
    assert_eq!(outline(&second), "Monday: b a d");
    assert!(first.add_to_set(only(&first), 2, &noted("e")));
    assert!(second.add_to_set(only(&second), 3, &noted("f")));
    let third = window(&storage);
    let (before, orders) = (outline(&third), ["Monday: b a d e f", "Monday: b a d f e"]);
    assert!(orders.contains(&before.as_str()), "{before}");
    change(&third, |set| set.swap_with_next(3));
    let after = outline(&window(&storage));
    assert!(after != before && orders.contains(&after.as_str()), "{after}");
}

#[test]
fn an_item_follows_its_study_and_outlasts_it() {
    let (store, storage) = opened(&[]);
    let asked = Record { opens_at: noted("a").moves().to_vec(), ..noted("a") }.into_guess();
    store.add_to_set(store.new_set("Club"), 5, &asked);
    store.save_notes(&mut store.new_game(Some(5)), &noted("b"));
    let store = window(&storage);
    assert_eq!(outline(&store), "Club: b");
    let current = store.current_record(only(&store).items()[0]);
    assert_eq!(current.map(|it| it.guessed_from()), Poll::Ready(Some(asked.opens_at)));
    storage.library().ask(LibraryJob::Remove(Removal::Game(5)));
    assert_eq!(outline(&window(&storage)), "Club: a");
}

#[test]
fn a_set_that_comes_twice_is_kept_once_unless_it_was_changed_here() {
    let (store, _) = with_set(&["a", "b"]);
    let again = RecordSet { name: "Club".to_owned(), records: vec![noted("a"), noted("b")] };
    assert_eq!(store.receive_set(&again), only(&store).id);
    change(&store, |set| set.swap_with_next(0));
    store.receive_set(&again);
    assert_eq!(store.sets().len(), 2);
}

#[test]
fn a_full_set_takes_no_more() {
    let (store, _) = with_set(&["a"; MAX_SET_RECORDS]);
    assert!(!store.add_to_set(only(&store), 1, &noted("b")));
    assert_eq!(only(&store).items().len(), MAX_SET_RECORDS);
}

#[test]
fn a_backup_brings_a_deleted_set_back_and_undoes_no_later_change() {
    let (store, storage) = with_set(&["a", "b"]);
    let library = storage.library();
    library.ask(LibraryJob::BackUp);
    let Some(Update::BackedUp(backup)) = library.take_updates().pop() else { panic!("no backup") };
    let restored = || {
        storage.library().ask(LibraryJob::Restore(backup.clone().into()));
        outline(&window(&storage))
    };
    change(&store, |set| set.swap_with_next(0));
    assert_eq!(restored(), "Club: b a");
    store.delete_set(only(&store).id);
    assert!(window(&storage).sets().is_empty());
    assert_eq!(restored(), "Club: a b");
}

#[test]
fn version_1_opens_and_a_damaged_set_is_kept_aside() {
    let storage = MemoryStorage::default();
    storage.put(KEY, FROZEN);
    assert_eq!(outline(&window(&storage)), "1강: c 귀마");
    storage.put(KEY, &FROZEN[..FROZEN.len() - 1]);
    let store = window(&storage);
    assert_eq!((store.sets(), told(&store)), (Vec::new(), vec![Notice::SetAside(Kind::Set)]));
    assert!(storage.contents().values.contains_key(&format!("{KEY}.unreadable-1")));
}
