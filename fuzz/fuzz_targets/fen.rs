#![no_main]

use janggi_rules::Position;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // As it is pasted: alone, in an address, or in a UCI line.
    for before in ["", "https://x/analysis/janggi?fen=", "position fen "] {
        janggi_records::read(format!("{before}{text}").as_bytes(), drop);
    }
    if let Ok(position) = text.parse::<Position>() {
        assert_eq!(position.to_string().parse(), Ok(position));
        position.legal_moves().into_iter().for_each(|mv| assert!(position.play(mv).is_ok()));
    }
});
