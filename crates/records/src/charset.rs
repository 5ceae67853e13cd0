//! Encodings and Unicode's composition. The page borrows the browser's tables, which follow the
//! same standards as the libraries' and need no download.

pub use tables::{composed, decode, encode_korean};

/// In the Encoding Standard, EUC-KR is all of CP949.
pub const KOREAN: &str = "euc-kr";

#[cfg(not(target_arch = "wasm32"))]
mod tables {
    use encoding_rs::{EUC_KR, Encoding};
    use unicode_normalization::{UnicodeNormalization, is_nfc};

    /// The text in NFC, unless it is so already.
    pub fn composed(text: &str) -> Option<String> {
        (!text.is_ascii() && !is_nfc(text)).then(|| text.nfc().collect())
    }

    /// What is not valid becomes U+FFFD.
    pub fn decode(label: &str, bytes: &[u8]) -> String {
        let encoding = Encoding::for_label(label.as_bytes()).expect("the label is one of ours");
        encoding.decode_without_bom_handling(bytes).0.into_owned()
    }

    /// `None` if CP949 lacks one of the characters.
    pub fn encode_korean(text: &str) -> Option<Vec<u8>> {
        let (bytes, _, is_lossy) = EUC_KR.encode(text);
        (!is_lossy).then(|| bytes.into_owned())
    }
}

#[cfg(target_arch = "wasm32")]
mod tables {
    use std::sync::LazyLock;

    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        type TextDecoder;
        #[wasm_bindgen(constructor)]
        fn new(label: &str) -> TextDecoder;
        #[wasm_bindgen(method)]
        fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
    }

    pub fn composed(text: &str) -> Option<String> {
        let nfc = || String::from(js_sys::JsString::from(text).normalize("NFC"));
        (!text.is_ascii()).then(nfc).filter(|nfc| nfc != text)
    }

    pub fn decode(label: &str, bytes: &[u8]) -> String {
        TextDecoder::new(label).decode(bytes)
    }

    /// Browsers only decode, so every pair of bytes is decoded once, and looked up by character.
    static PAIRS: LazyLock<Vec<Option<[u8; 2]>>> = LazyLock::new(|| {
        let pairs = (0x81..=0xfe).flat_map(|lead| (0x41..=0xfe).map(move |trail| [lead, trail]));
        let lines: Vec<u8> = pairs.clone().flat_map(|[lead, trail]| [lead, trail, b'\n']).collect();
        let mut table = vec![None; char::REPLACEMENT_CHARACTER as usize];
        for (pair, line) in pairs.zip(decode(super::KOREAN, &lines).lines()) {
            if let Some(slot) = line.parse::<char>().ok().and_then(|it| table.get_mut(it as usize))
            {
                *slot = Some(pair);
            }
        }
        table
    });

    pub fn encode_korean(text: &str) -> Option<Vec<u8>> {
        let mut bytes = Vec::with_capacity(text.len());
        for character in text.chars() {
            if character.is_ascii() {
                bytes.push(character as u8);
            } else {
                bytes.extend((*PAIRS.get(character as usize)?)?);
            }
        }
        Some(bytes)
    }
}
