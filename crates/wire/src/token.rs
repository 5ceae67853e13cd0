//! Secrets, and the values derived from them.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// 128 bits: a secret, a nonce or a digest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Token(pub u128);

impl Token {
    /// The first half of the SHA-256 of the token's digits, a space and the text. Keeping half also
    /// rules out length extension. Stored secrets depend on each caller's text, so none may change.
    pub fn derive(self, text: &str) -> Token {
        Token::from_hash(self.key(text))
    }

    /// Tells these bytes from others.
    pub fn of_bytes(bytes: &[u8]) -> Token {
        Token::from_hash(Sha256::digest(bytes).into())
    }

    fn from_hash(hash: [u8; 32]) -> Token {
        Token(hash[..16].iter().fold(0, |value, &byte| value << 8 | u128::from(byte)))
    }

    /// The whole of `derive`'s hash, for a key that is never shown.
    pub fn key(self, text: &str) -> [u8; 32] {
        Sha256::digest(format!("{self} {text}")).into()
    }
}

impl fmt::Display for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:032x}", self.0)
    }
}

impl From<Token> for String {
    fn from(token: Token) -> String {
        token.to_string()
    }
}

impl TryFrom<String> for Token {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Token, Self::Error> {
        u128::from_str_radix(&text, 16).map(Token)
    }
}
