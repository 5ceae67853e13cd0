//! Encrypting what is left in a mailbox or sent to watchers.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305, XNonce};
use serde::de::DeserializeOwned;

use super::Token;

const NONCE_BYTES: usize = 24;
const BLOCK: usize = 256;

/// So that a message's length hardly tells what was done.
pub fn padded(text: &str) -> String {
    text.to_owned() + &" ".repeat(text.len().next_multiple_of(BLOCK) - text.len())
}

/// The nonce, and then the ciphertext.
pub fn encrypt(plain: &[u8], key: [u8; 32], nonce: [u8; 32]) -> Vec<u8> {
    let nonce = XNonce::from_fn(|index| nonce[index]);
    let encrypted = XChaCha20Poly1305::new(&key.into()).encrypt(&nonce, plain);
    [&nonce[..], &encrypted.expect("a message is far below 256 GB")].concat()
}

pub fn decrypt(bytes: &[u8], key: [u8; 32]) -> Option<Vec<u8>> {
    let (nonce, encrypted) = bytes.split_first_chunk::<NONCE_BYTES>()?;
    XChaCha20Poly1305::new(&key.into()).decrypt(&(*nonce).into(), encrypted).ok()
}

/// One text always gives one result, so its writer can tell whether the mailbox still holds it.
pub fn seal(json: &str, secret: Token, writer: &str) -> String {
    let (text, key) = (padded(json), secret.key(&format!("letter key {writer}")));
    STANDARD.encode(encrypt(text.as_bytes(), key, secret.key(&format!("letter nonce {text}"))))
}

/// `None` unless that writer sealed exactly this text.
pub fn unseal<T: DeserializeOwned>(text: Option<&str>, secret: Token, writer: &str) -> Option<T> {
    let json = decrypt(&STANDARD.decode(text?).ok()?, secret.key(&format!("letter key {writer}")))?;
    serde_json::from_slice(&json).ok()
}
