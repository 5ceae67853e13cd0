//! The answer to `d`. Scripts look for its `Fen:` and `Checkers:` lines.

use janggi_rules::Game;

/// `counters` are those of the FEN that the game began with.
pub fn diagram(game: &Game, [quiet, number]: [u64; 2]) -> String {
    let (position, fen) = (game.position(), game.position().to_string());
    let mut text = String::new();
    for (rank, row) in (1..=10).rev().zip(fen.split(['/', ' '])) {
        let point = |symbol: char| match symbol.to_digit(10) {
            Some(empty) => " .".repeat(empty as usize),
            None => format!(" {symbol}"),
        };
        text += &format!("{rank:2} {}\n", String::from_iter(row.chars().map(point)));
    }
    let pieces = position.occupied().count_ones();
    let last_capture = game.positions().partition_point(|it| it.occupied().count_ones() > pieces);
    let quiet =
        (game.moves().len() - last_capture) as u64 + if last_capture == 0 { quiet } else { 0 };
    let played = game.moves().len() as u64 + game.positions()[0].turn() as u64;
    let checkers = String::from_iter(position.checkers().map(|point| format!("{point} ")));
    let number = number.max(1) + played / 2;
    format!(
        "\n{text}    a b c d e f g h i\n\nFen: {fen} - - {quiet} {number}\nCheckers: {checkers}"
    )
}
