#![no_main]

mod records;

use base64::Engine;
use sha2::{Digest, Sha256};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Without a true checksum, almost nothing would get past it.
    let sealed = [bytes, &Sha256::digest(bytes)[..3]].concat();
    let link = format!("#game={}", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(sealed));
    for input in [bytes, link.as_bytes()] {
        records::survives(input, |record| janggi::records::link_fragment(record).into());
    }
    str::from_utf8(bytes).map(janggi::online::Invitation::parse).ok();
});
