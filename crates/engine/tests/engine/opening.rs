use janggi_engine::{Engine, SearchOptions};
use janggi_openings::repertoire::{NAMED_BY, arrangement};
use janggi_openings::{Book, Formation, Opening};
use janggi_rules::{Arrangement, Game, Move, Position, RuleSet, Side};

use super::{best, choice, game};

#[test]
fn from_level_2_it_plays_the_books_moves_about_as_often_as_players_do() {
    let start =
        Game::new(RuleSet::Federation, Position::start(Arrangement::Left, Arrangement::Right));
    let book = Book::built_in().tally(start.position()).moves();
    let total: u32 = book.iter().map(|(_, counts)| counts.games).sum();
    let chosen = Vec::from_iter((0..1000).map(|seed| choice(&start, "2", None, seed)));
    assert!(chosen.iter().all(|mv| book.iter().any(|(known, _)| known == mv)));
    for (mv, counts) in &book {
        let times = chosen.iter().filter(|&chosen| chosen == mv).count() as u32;
        assert!(times.abs_diff(1000 * counts.games / total) < 30, "{mv}: {times}");
    }
    assert!((0..20).any(|seed| !chosen.contains(&choice(&start, "1", None, seed))));
}

#[test]
fn as_cho_it_answers_hans_arrangement_as_players_do() {
    let times = |hans, own| (0..1000).filter(|&seed| arrangement(hans, None, seed) == own).count();
    assert!((500..620).contains(&times(Some(Arrangement::Right), Arrangement::Left)));
    assert!((20..80).contains(&times(Some(Arrangement::Right), Arrangement::Right)));
    assert!((20..80).contains(&times(None, Arrangement::Outer)));
}

/// A pass, unless that would give something away.
fn wait(game: &Game) -> Move {
    let options =
        SearchOptions { nodes: 5000, among: vec![game.position().pass()], ..Default::default() };
    let (passing, best) = (Engine::new(1 << 16).best(game, &options).unwrap(), best(game, 5000));
    if passing.score > best.score - 100 { passing.moves[0] } else { best.moves[0] }
}

/// Against someone who only waits, and so leaves the book at once.
fn built(
    side: Side,
    own: Arrangement,
    level: &str,
    wanted: Option<Formation>,
    seed: u32,
) -> Option<Formation> {
    let mut arrangements = [Arrangement::Inner; 2];
    arrangements[side as usize] = own;
    let start = Position::start(arrangements[0], arrangements[1]);
    let mut game = Game::new(RuleSet::Federation, start);
    while game.moves().len() < 2 * NAMED_BY
        && Opening::of(&start, game.moves()).formations[side as usize]
            < wanted.or(Some(Formation::Gwima))
    {
        let is_own_turn = game.position().turn() == side;
        game.play(if is_own_turn { choice(&game, level, wanted, seed) } else { wait(&game) })
            .unwrap();
    }
    Opening::of(&start, game.moves()).formations[side as usize]
}

#[test]
fn out_of_the_book_it_builds_its_arrangements_formation_or_the_one_that_was_asked_for() {
    let usual = [Formation::Wonangma, Formation::Yanggwima, Formation::Gwima, Formation::Gwima];
    for (seed, side) in (0..4).zip(Side::ALL.into_iter().cycle()) {
        for (own, formation) in Arrangement::ALL.into_iter().zip(usual) {
            assert_eq!(built(side, own, "3", None, seed), Some(formation), "{side:?} {own:?}");
        }
        for wanted in Formation::ALL.map(Some) {
            let own = arrangement(None, wanted, seed.into());
            assert_eq!(built(side, own, "1", wanted, seed), wanted, "{side:?} {own:?}");
        }
    }
}

#[test]
fn it_leaves_its_formation_to_take_a_free_chariot() {
    let game = game(RuleSet::Federation, &Position::default().to_string(), "a4b4 c7c6 a1a6");
    for formation in [None, Some(Formation::Wonangma)] {
        assert_eq!(choice(&game, "4", formation, 1).to_string(), "a7a6");
    }
}
