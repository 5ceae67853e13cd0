//! The tutorial asks for what the rules allow, so it is checked without a search.

use janggi_rules::{Move, Point, Position, RuleSet};

use crate::lesson::{check_all, is_reply, lists_all, require, rows};
use crate::miner::material::taken;

/// The most points that one piece takes in so many moves, beginning with this one, if the other
/// side passes.
fn haul(position: &Position, mv: Move, moves: usize) -> i32 {
    let after = position.after(mv);
    let later = (moves > 1 && !after.in_check()).then(|| {
        let again = after.after(after.pass());
        moves_from(&again, mv.to).map(|next| haul(&again, next, moves - 1)).max()
    });
    taken(position, mv) + later.flatten().unwrap_or(0)
}

fn moves_from(position: &Position, from: Point) -> impl Iterator<Item = Move> + use<> {
    position.legal_moves().into_iter().filter(move |mv| mv.from == from && !mv.is_pass())
}

#[test]
fn the_named_piece_captures_all_that_it_can_and_in_no_other_way() {
    check_all("capture", |row| {
        row.each_ply(|game, listed| {
            let (position, played) = (game.position(), game.moves());
            if is_reply(game) {
                return lists_all(listed, [position.pass()]);
            }
            let from = played.iter().nth_back(1).map_or(row.named[0], |mv| mv.to);
            let haul = |mv| haul(position, mv, (row.plies.len() - played.len()).div_ceil(2));
            let most = moves_from(position, from).map(haul).max().unwrap_or(0);
            lists_all(listed, moves_from(position, from).filter(|&mv| most > 0 && haul(mv) == most))
        })
    });
}

#[test]
fn every_move_that_obeys_the_rule_is_listed() {
    check_all("rule", |row| {
        let start = row.position;
        let obeys = |&mv: &Move| match row.lesson.as_str() {
            "check" => start.after(mv).in_check(),
            "answer" => start.in_check(),
            "pass" => mv.is_pass(),
            "bikjang" => {
                [start, start.after(mv)].map(|it| RuleSet::Federation.bikjang(&it)) == [true, false]
            }
            _ => false,
        };
        require(row.plies.len() == 1, || "it takes one move".into())?;
        lists_all(&row.plies[0], start.legal_moves().into_iter().filter(obeys))
    });
}

#[test]
fn the_first_releases_lessons_keep_their_ids_and_order() {
    let firsts = rows().into_iter().filter(|row| row.course == "tutorial" && row.number == 1);
    assert_eq!(
        firsts.map(|row| row.lesson).collect::<Vec<_>>().join(" "),
        "general guard soldier chariot cannon cannon-limits horse blocked-leg elephant diagonals \
         check answer checkmate pass bikjang points"
    );
}
