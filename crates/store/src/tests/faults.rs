//! Writes that fail or are cut short, and what cannot be read.

use std::io::ErrorKind;

use fastrand::Rng;

use super::*;

#[test]
fn a_failed_write_is_shown_meanwhile_and_made_at_a_retry() {
    let (store, storage) = opened(&[]);
    storage.contents().write_error = Some(ErrorKind::StorageFull);
    let games: Vec<StoredGame> = (0..20).map(|_| save_new(&store, &state("a4a5"))).collect();
    store.retry();
    assert!(store.is_failing() && store.wants_retry() && storage.games().is_empty());
    assert_eq!(store.game_to_continue(), Some(games[19].id));
    storage.contents().write_error = None;
    store.retry();
    assert_eq!((store.is_failing(), storage.games().len()), (false, 20));
}

#[test]
fn a_game_that_cannot_be_read_is_left_alone_and_holds_up_no_other() {
    let (store, storage) = opened(&[]);
    let [healthy, mut locked] = ["a4a5", "i4i5"].map(|moves| save_new(&store, &state(moves)));
    let before = storage.contents().values.clone();
    storage.contents().unreadable.insert(game::key(locked.id));
    let other = window(&storage);
    assert_eq!(other.game(locked.id), Poll::Ready(Err(Unavailable)));
    assert_eq!(
        (other.game_to_continue(), told(&other)),
        (Some(healthy.id), vec![Notice::Unavailable])
    );
    store.save_play(&mut locked, &state("i4i5 i7i6"));
    assert!(store.is_failing() && storage.contents().values == before);
    save_new(&store, &state("c4c5"));
    storage.contents().unreadable.clear();
    assert_eq!(summary(&storage), ["a4a5", "c4c5", "i4i5"]);
    store.retry();
    assert_eq!(summary(&storage), ["a4a5", "c4c5", "i4i5 i7i6"]);
}

#[test]
fn settings_that_cannot_be_read_are_neither_renamed_nor_overwritten() {
    let storage = MemoryStorage::with(&[("settings.json", fixture!("settings-v1.json"))]);
    storage.contents().unreadable.insert("settings.json".to_owned());
    let (store, mut larger) = (window(&storage), Settings::default());
    larger.text_size = TextSize::Large;
    store.change_settings(&Settings::default(), &larger);
    assert_eq!((told(&store), store.is_failing()), (vec![Notice::Unavailable], true));
    storage.contents().unreadable.clear();
    store.retry();
    assert_eq!((store.settings().text_size, store.settings().sound), (TextSize::Large, false));
}

#[test]
fn a_game_that_was_damaged_meanwhile_is_set_aside_before_it_is_written() {
    let (store, storage) = opened(&[]);
    let mut game = save_new(&store, &state("a4a5"));
    storage.put(&game::key(game.id), "damaged");
    store.save_play(&mut game, &state("a4a5 a7a6"));
    assert_eq!(summary(&storage), ["a4a5 a7a6"]);
    assert_eq!(storage.text(&format!("{}.unreadable-1", game::key(game.id))).unwrap(), "damaged");
}

#[test]
fn the_journal_carries_unconfirmed_writes_to_the_next_page_and_a_stale_one_undoes_nothing() {
    let (store, storage) = opened(&[]);
    let [mut game, deleted] = ["a4a5", "i4i5"].map(|moves| save_new(&store, &state(moves)));
    assert_eq!(store.journal(None), None);
    storage.contents().commits_left = Some(0);
    store.save_play(&mut game, &state("a4a5 a7a6"));
    store.write([(game::key(deleted.id), None)]);
    let journal = store.journal(None).unwrap();
    storage.crash();
    storage.put("local/journal", &journal);
    let next = window(&storage);
    assert_eq!(
        (summary(&storage), storage.text("local/journal")),
        (vec!["a4a5 a7a6".into()], None)
    );

    next.save_play(&mut read(&next, game.id), &state("a4a5"));
    storage.put("local/journal", &journal);
    window(&storage);
    assert_eq!(summary(&storage), ["a4a5"]);
}

#[test]
fn two_pages_that_close_together_share_the_journal() {
    let storage = MemoryStorage::default();
    let pages = [window(&storage), window(&storage)];
    storage.contents().commits_left = Some(0);
    let journal =
        pages.iter().zip(["a4a5", "i4i5"]).fold(None, |found: Option<String>, (page, moves)| {
            save_new(page, &state(moves));
            page.journal(found.as_deref())
        });
    storage.crash();
    storage.put("local/journal", journal.unwrap());
    window(&storage);
    assert_eq!(summary(&storage), ["a4a5", "i4i5"]);
}

/// Three windows append to one note, with slow and failing writes, and seldom hear of each other.
#[test]
fn no_word_that_any_window_wrote_is_ever_lost() {
    for seed in 0..100 {
        let (mut random, storage) = (Rng::with_seed(seed), MemoryStorage::default());
        let mut windows = [(); 3].map(|()| window(&storage)).map(|it| (it.new_game(Some(1)), it));
        let mut words = Vec::new();
        for step in 0..60 {
            let (study, store) = &mut windows[random.usize(..3)];
            for notice in store.take_notices() {
                if let Notice::Copied { from, to } = notice
                    && from == study.id
                {
                    study.id = to;
                }
            }
            match random.u8(..10) {
                0 => {
                    storage.contents().write_error = random.bool().then_some(ErrorKind::StorageFull)
                }
                1 => storage.contents().commits_left = Some(random.usize(..2)),
                2 => storage.resume(),
                3 => store.refresh(),
                4 => store.retry(),
                5 | 6 => {
                    if let Poll::Ready(Ok(Some(stored))) = store.game(study.id) {
                        *study = stored;
                    }
                }
                _ => {
                    words.push(format!("w{step}."));
                    let so_far = study.record().comments().pop().unwrap_or_default().1;
                    store.save_notes(study, &noted(&(so_far + &words[words.len() - 1])));
                }
            }
        }
        storage.contents().write_error = None;
        storage.resume();
        windows.iter().for_each(|(_, store)| store.retry());
        let all = summary(&storage).concat();
        assert!(words.iter().all(|word| all.contains(word)), "seed {seed}: {words:?} in {all}");
    }
}
