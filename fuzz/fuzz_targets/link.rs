#![no_main]

mod records;

use base64::Engine;
use janggi_records::Format;
use sha2::{Digest, Sha256};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Without a true checksum, almost nothing would get past it.
    let link = |bytes: &[u8]| {
        let sealed = [bytes, &Sha256::digest(bytes)[..3]].concat();
        format!("#game={}", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(sealed))
    };
    // A version 2 link holds a packed record, without its version.
    let packed = link(&[&[2, 0], bytes.get(1..).unwrap_or_default()].concat());
    for input in [bytes, link(bytes).as_bytes(), packed.as_bytes()] {
        records::survives(input, true, |record| janggi_records::link_fragment(record).into());
    }
    for format in [Format::Gib, Format::Pgn] {
        records::survives(packed.as_bytes(), false, |record| format.write(record).bytes);
    }
    str::from_utf8(bytes).map(janggi_online::Invitation::parse).ok();
});
