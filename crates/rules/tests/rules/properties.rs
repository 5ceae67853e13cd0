use fastrand::Rng;
use janggi_rules::*;

fn random_game(rng: &mut Rng) -> Game {
    let [cho, han] = [(); 2].map(|()| Arrangement::ALL[rng.usize(..4)]);
    Game::new(*rng.choice(RuleSet::ALL).unwrap(), Position::start(cho, han))
}

/// Positions from random play, then pieces scattered at random, which pin and check far more.
fn positions() -> Vec<Position> {
    let mut rng = Rng::with_seed(1);
    let mut found = Vec::new();
    for _ in 0..10 {
        let mut game = random_game(&mut rng);
        while let Some(&mv) = rng.choice(game.legal_moves()) {
            game.play(mv).unwrap();
        }
        found.extend(game.positions());
    }
    found.extend(std::iter::repeat_with(|| scattered(&mut rng)).flatten().take(6000));
    found
}

fn scattered(rng: &mut Rng) -> Option<Position> {
    let mut board = [['1'; 9]; 10];
    let files = if rng.bool() { 0..9 } else { 2..7 };
    for letter in "RRCCNNBBPPPrrccnnbbpppAaKk".chars() {
        let (row, file) = match letter {
            'K' | 'A' => (rng.usize(7..10), rng.usize(3..6)),
            'k' | 'a' => (rng.usize(0..3), rng.usize(3..6)),
            _ => (rng.usize(..10), rng.usize(files.clone())),
        };
        board[row][file] = letter;
    }
    let mut fen = board.map(String::from_iter).join("/");
    for gap in (2..=9).rev() {
        fen = fen.replace(&"1".repeat(gap), &gap.to_string());
    }
    format!("{fen} {}", if rng.bool() { 'w' } else { 'b' }).parse().ok()
}

fn sorted(moves: impl IntoIterator<Item = Move>) -> Vec<Move> {
    let mut moves = Vec::from_iter(moves);
    moves.sort();
    moves
}

#[test]
fn take_back_restores_everything() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..30 {
        let mut game = random_game(&mut rng);
        let mut earlier = Vec::new();
        while let Some(&mv) = rng.choice(game.legal_moves()) {
            earlier.push(game.clone());
            match rng.u16(..600) {
                0 => game.resign(Side::Han).unwrap(),
                1 => game.agree().unwrap(),
                _ => game.play(mv).unwrap(),
            }
        }
        while let Some(expected) = earlier.pop() {
            assert!(game.take_back());
            assert_eq!(game, expected);
        }
        assert!(!game.take_back());
    }
}

#[test]
fn fen_round_trips() {
    for position in positions() {
        assert_eq!(position.to_string().parse(), Ok(position));
    }
}

#[test]
fn a_mirrored_position_has_mirrored_moves() {
    let mirror = |point: Point| Point::new(8 - point.file(), point.rank()).unwrap();
    for position in positions() {
        let fen = position.to_string();
        let (board, turn) = fen.split_once(' ').unwrap();
        let rows: Vec<String> = board.split('/').map(|row| row.chars().rev().collect()).collect();
        let mirrored: Position = format!("{} {turn}", rows.join("/")).parse().unwrap();
        let expected = position
            .legal_moves()
            .into_iter()
            .map(|mv| Move { from: mirror(mv.from), to: mirror(mv.to) });
        assert_eq!(sorted(mirrored.legal_moves()), sorted(expected), "{fen}");
    }
}

#[test]
fn the_legality_check_agrees_with_the_generator() {
    for position in positions() {
        let accepted = Point::all()
            .flat_map(|from| Point::all().map(move |to| Move { from, to }))
            .filter(|&mv| position.play(mv).is_ok());
        assert_eq!(sorted(accepted), sorted(position.legal_moves()), "{position}");
    }
}

#[test]
fn damaged_fen_is_refused_or_gives_a_playable_position() {
    let mut rng = Rng::with_seed(3);
    let alphabet: Vec<char> = "0123456789/ wbKkRrCcPpAaHhEe-\0\n楚é٣".chars().collect();
    let (mut accepted, mut refused) = (0, 0);
    for position in positions() {
        for _ in 0..20 {
            let mut text: Vec<char> = position.to_string().chars().collect();
            for _ in 0..rng.usize(1..4) {
                let at = rng.usize(..text.len());
                let inserted = rng.choice(&alphabet).copied().filter(|_| rng.u8(..4) > 0);
                text.splice(at..at + rng.usize(..2), inserted);
            }
            match String::from_iter(text).parse::<Position>() {
                Ok(parsed) => {
                    assert_eq!(perft(&parsed, 1), parsed.legal_moves().len() as u64);
                    accepted += 1;
                }
                Err(_) => refused += 1,
            }
        }
    }
    assert!(accepted > 1000 && refused > 1000, "{accepted} accepted, {refused} refused");
}
