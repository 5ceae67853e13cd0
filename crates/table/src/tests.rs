use super::*;
use Side::{Cho, Han};
use janggi_rules::Ending;

fn started() -> Table {
    Table::playing(Game::new(RuleSet::Federation, Position::default()))
}

fn play(text: &str) -> Action {
    Action::Play(text.parse().unwrap())
}

#[test]
fn han_arranges_first_and_nobody_moves_before_both_are_ready() {
    let mut table = Table::new(RuleSet::Federation);
    assert_eq!(table.act(Cho, Action::Arrange(Arrangement::Left)), Err(Denial::NotNow));
    table.act(Han, Action::Arrange(Arrangement::Left)).unwrap();
    table.act(Han, Action::Ready).unwrap();
    assert_eq!(table.act(Han, Action::Arrange(Arrangement::Outer)), Err(Denial::NotNow));
    assert_eq!(table.act(Cho, play("a4a5")), Err(Denial::NotNow));
    table.act(Cho, Action::Arrange(Arrangement::Right)).unwrap();
    table.act(Cho, Action::Ready).unwrap();
    assert_eq!(table.mover(), Some(Cho));
    assert_eq!(*table.game().position(), Position::start(Arrangement::Right, Arrangement::Left));
}

#[test]
fn a_side_cannot_move_for_the_other() {
    assert_eq!(started().act(Han, play("a4a5")), Err(Denial::NotNow));
}

#[test]
fn a_proposal_outlives_its_makers_move_and_lapses_with_the_others() {
    let mut table = started();
    table.act(Cho, Action::Propose).unwrap();
    assert_eq!(table.act(Cho, Action::Accept), Err(Denial::NotNow));
    table.act(Cho, play("a4a5")).unwrap();
    assert_eq!(table.proposer(), Some(Cho));
    table.act(Han, play("a7a6")).unwrap();
    assert_eq!(table.act(Han, Action::Accept), Err(Denial::NotNow));
}

#[test]
fn two_proposals_are_an_agreement() {
    let mut table = started();
    table.act(Han, Action::Propose).unwrap();
    table.act(Cho, Action::Propose).unwrap();
    let outcome = table.game().outcome().unwrap();
    assert_eq!((outcome.winner, outcome.reason), (Some(Han), Ending::Agreement));
    assert_eq!(table.proposer(), None);
}

#[test]
fn a_resignation_out_of_turn_is_taken_back_without_losing_a_move() {
    let mut table = started();
    table.act(Cho, play("a4a5")).unwrap();
    let before = table.clone();
    table.act(Cho, Action::Resign).unwrap();
    assert_eq!(table.game().outcome().unwrap().winner, Some(Han));
    assert_eq!(table.act(Han, Action::Resign), Err(Refusal::GameOver.into()));
    table.act(Cho, Action::TakeBack).unwrap();
    assert_eq!(table, before);
}

#[test]
fn a_handicap_takes_pieces_from_the_givers_left_and_counts_them_as_captured() {
    let mut table = Table::new(RuleSet::Federation);
    let handicap = Handicap { giver: Han, counts: [1, 2, 0, 1], first: Han };
    for (side, action) in
        [(Han, Action::ChooseHandicap(handicap)), (Han, Action::Ready), (Cho, Action::Ready)]
    {
        table.act(side, action).unwrap();
    }
    let start = *table.game().position();
    assert!(start.to_string().starts_with("rnba1a1n1/4k4/9/p1p1p1p1p/"), "{start}");
    assert_eq!((start.turn(), start.points(Han)), (Han, 43.5));
    table.act(Han, play("e7d7")).unwrap();
    table.act(Cho, play("e4d4")).unwrap();
    assert!(table.game().bikjang());
    assert_eq!(table.act(Han, Action::ChooseHandicap(Handicap::default())), Err(Denial::NotNow));
}

#[test]
fn taking_the_handicap_away_gives_the_first_move_back_to_cho() {
    let mut table = Table::new(RuleSet::Federation);
    for (counts, first) in [([1, 0, 0, 0], Han), ([0; 4], Cho)] {
        let handicap = Handicap { giver: Han, counts, first: Han };
        table.act(Han, Action::ChooseHandicap(handicap)).unwrap();
        assert_eq!((table.handicap().first, table.game().position().turn()), (first, first));
    }
}

#[test]
fn han_moves_first_only_with_a_handicap() {
    let table =
        Table::with_handicap(RuleSet::Federation, Handicap { first: Han, ..Handicap::default() });
    assert_eq!(*table.game().position(), Position::default());
}
