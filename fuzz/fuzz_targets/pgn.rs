#![no_main]

mod records;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    records::survives(bytes, false, |record| janggi_records::Format::Pgn.write(record).bytes);
});
