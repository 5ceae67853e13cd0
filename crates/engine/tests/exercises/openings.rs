//! The opening lessons teach sound moves, which players make or which build the formation.

use janggi_openings::repertoire::Plan;
use janggi_openings::{Book, Formation, Opening};
use janggi_rules::{Game, Move, Position, RuleSet, Side};

use crate::lesson::{check_all, require, rows};
use crate::lessons::is_sound;

fn is_played(position: &Position, mv: Move) -> bool {
    let tally = Book::built_in().tally(position);
    tally.moves().iter().any(|&(known, _)| known == mv || tally.mirror_of(known) == Some(mv))
}

#[test]
fn the_hinted_moves_are_in_the_collection_and_all_answers_are_sound() {
    check_all("book", |row| {
        row.each_ply(|game, listed| {
            require(is_played(game.position(), listed[0]), || format!("none plays {}", listed[0]))?;
            listed.iter().try_for_each(|&mv| is_sound(game.position(), mv))
        })
    });
}

#[test]
fn the_moves_of_a_formation_are_sound() {
    check_all("formation", |row| {
        row.each_ply(|game, listed| listed.iter().try_for_each(|&mv| is_sound(game.position(), mv)))
    });
}

/// Such a lesson is one game from the start, with one move of Han's between its positions.
#[test]
fn each_formation_has_a_lesson_that_builds_it() {
    let rows = rows();
    for formation in Formation::ALL {
        let lesson = Vec::from_iter(rows.iter().filter(|row| row.lesson == formation.name()));
        let mut game = Game::new(RuleSet::Federation, lesson[0].position);
        assert!(game.position().arrangements().is_some(), "{formation:?}");
        for row in lesson {
            assert_eq!(row.goal, "formation");
            if row.number > 1 {
                let links = |&mv: &Move| game.position().after(mv) == row.position;
                let reply = game.legal_moves().iter().copied().find(links).expect(&row.lesson);
                game.play(reply).unwrap();
            }
            for moves in &row.plies {
                let (position, mv) = (game.position(), moves[0]);
                let is_planned = Plan::of(&game, Some(formation)).unwrap().moves.contains(&mv);
                let is_known =
                    position.turn() == Side::Han || is_planned || is_played(position, mv);
                assert!(is_known, "{formation:?}: {mv}");
                game.play(mv).unwrap();
            }
        }
        let opening = Opening::of(&game.positions()[0], game.moves());
        assert_eq!(opening.formations[Side::Cho as usize], Some(formation));
    }
}
