use janggi_rules::*;

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

#[test]
fn arrangements_are_read_from_each_players_own_seat() {
    for (arrangement, cho, han) in [
        (Arrangement::Inner, "RNBA1ABNR", "rnba1abnr"),
        (Arrangement::Outer, "RBNA1ANBR", "rbna1anbr"),
        (Arrangement::Left, "RBNA1ABNR", "rnba1anbr"),
        (Arrangement::Right, "RNBA1ANBR", "rbna1abnr"),
    ] {
        assert_eq!(
            Position::start(arrangement, arrangement).to_string(),
            format!("{han}/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/{cho} w")
        );
    }
}

#[test]
fn each_refusal_names_its_cause() {
    use Refusal::*;
    let start = &Position::default().to_string()[..];
    let cannons = "3k5/9/c8/9/p8/9/9/C1PP5/9/4K4 w";
    let checked = "3k5/9/9/4r4/9/9/9/9/R8/4K4 w";
    for (fen, mv, refusal) in [
        (start, "a2a3", NoPiece),
        (start, "a7a6", OpponentsPiece),
        (start, "a1b1", OwnPiece),
        (start, "b1b2", WrongShape(Role::Horse)),
        (start, "a4b5", WrongShape(Role::Soldier)),
        (start, "a4a3", Backward),
        (start, "b1d2", BlockedLeg(point("c1"))),
        (start, "a1a9", BlockedLine(point("a4"))),
        (start, "b3b5", NoScreen),
        (start, "b3b9", CannonOverCannon(point("b8"))),
        (cannons, "a3e3", TooManyScreens),
        (cannons, "a3a8", CannonTakesCannon),
        ("4k4/9/9/9/9/9/9/9/9/3K5 w", "d1c1", LeavesPalace),
        ("4k4/9/9/9/9/9/9/9/3K5/9 w", "d2e3", WrongShape(Role::General)),
        (checked, "a2a3", LeavesCheck(point("e7"))),
        (checked, "e1e1", PassInCheck),
    ] {
        let position: Position = fen.parse().unwrap();
        assert_eq!(position.play(mv.parse().unwrap()), Err(refusal), "{mv} in {fen}");
    }
}

#[test]
fn a_third_occurrence_is_refused_as_repetition() {
    let mut game = Game::new(RuleSet::Federation, Position::default());
    for mv in ["a1a2", "a10a9", "a2a1", "a9a10", "a1a2", "a10a9", "a2a1"] {
        game.play(mv.parse().unwrap()).unwrap();
    }
    assert_eq!(game.play("a9a10".parse().unwrap()), Err(Refusal::Repetition));
}

#[test]
fn the_modern_rules_name_each_kind_of_repetition() {
    let refusal = |moves: &str| {
        let mut game = Game::new(RuleSet::Modern, Position::default());
        let mut results = moves.split(' ').map(|mv| game.play(mv.parse().unwrap())).enumerate();
        results.find_map(|(index, result)| Some((index, result.err()?)))
    };
    let chariot = "a1a2 a7b7 a2a1 i7h7 a1a2 b10c8 a2a1 h10g8 a1a2";
    assert_eq!(refusal(chariot), Some((8, Refusal::ToAndFro)));
    assert_eq!(refusal(&chariot.replace('a', "d").replace("d7b7", "a7b7")), None);
    let guards = ["d1d2 d10d9 d2d1 d9d10"; 3].join(" ");
    assert_eq!(refusal(&guards), Some((11, Refusal::FourthRepetition)));
}

#[test]
fn a_modern_game_goes_to_points_at_two_passes_or_200_moves() {
    let ending = |game: &Game| game.outcome().map(|outcome| (outcome.winner, outcome.reason));
    let mut game = Game::new(RuleSet::Modern, Position::default());
    (0..2).for_each(|_| game.play(game.position().pass()).unwrap());
    assert_eq!(ending(&game), Some((Some(Side::Han), Ending::Passes)));

    let (mut game, mut rng) =
        (Game::new(RuleSet::Modern, Position::default()), fastrand::Rng::with_seed(1));
    while let Some(&mv) = rng.choice(game.legal_moves()) {
        if game.position().piece_at(mv.to).is_none() {
            game.play(mv).unwrap();
        }
    }
    assert_eq!((game.moves().len(), ending(&game)), (200, Some((Some(Side::Han), Ending::Limit))));
}

#[test]
fn each_refused_position_names_its_cause() {
    use FenError::*;
    for (fen, error) in [
        ("", RankCount),
        ("4k4/9/9/9/9/9/9/9/9/4K5 w", RankLength(1)),
        ("4k4/45/9/9/9/9/9/9/9/4K4 w", RankLength(9)),
        ("4k4/9/9/9/9/9/9/9/9/4Q4 w", Character('Q')),
        ("4k4/9/9/9/9/9/9/9/9/4K4", SideToMove),
        ("9/9/9/9/9/9/9/9/9/4K4 w", NoGeneral(Side::Han)),
        ("4k4/9/9/9/9/9/9/9/9/3KK4 w", TooMany(Piece::new(Side::Cho, Role::General))),
        ("4k4/9/9/9/9/9/9/9/9/HNH1K4 w", TooMany(Piece::new(Side::Cho, Role::Horse))),
        ("3Ak4/9/9/9/9/9/9/9/9/4K4 w", OutsidePalace(point("d10"))),
        ("R3k4/9/9/9/9/9/9/9/9/4K4 w", OpponentInCheck),
    ] {
        assert_eq!(fen.parse::<Position>(), Err(error), "{fen}");
    }
}
