#![no_main]

use janggi::rules::Position;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(position) = text.parse::<Position>() {
        assert_eq!(position.to_string().parse(), Ok(position));
        position.legal_moves().into_iter().for_each(|mv| assert!(position.play(mv).is_ok()));
    }
});
