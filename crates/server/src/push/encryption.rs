//! Encrypting a push for one browser, by RFC 8291.

use aws_lc_rs::aead::{AES_128_GCM, Aad, LessSafeKey, Nonce, UnboundKey};
use aws_lc_rs::agreement::{ECDH_P256, ParsedPublicKey, PrivateKey, UnparsedPublicKey, agree};
use aws_lc_rs::hmac::{self, HMAC_SHA256};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use janggi_wire::PushSubscription;

const RECORD_SIZE: u32 = 4096;
/// Follows the text of the last record.
const DELIMITER: u8 = 2;

/// A subscription's keys.
pub struct Recipient {
    /// An uncompressed point of P-256.
    public: [u8; 65],
    pub auth: [u8; 16],
}

impl Recipient {
    pub fn parse(subscription: &PushSubscription) -> Option<Recipient> {
        let decode = |text: &str| URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).ok();
        let public: [u8; 65] = decode(&subscription.p256dh)?.try_into().ok()?;
        ParsedPublicKey::try_from(UnparsedPublicKey::new(&ECDH_P256, public)).ok()?;
        Some(Recipient { public, auth: decode(&subscription.auth)?.try_into().ok()? })
    }

    /// The body of a push.
    pub fn encrypt(&self, text: &str) -> Option<Vec<u8>> {
        let own = PrivateKey::generate(&ECDH_P256).ok()?;
        let own_public = own.compute_public_key().ok()?;
        let own_public = own_public.as_ref();
        let mut salt = [0; 16];
        getrandom::fill(&mut salt).ok()?;

        let info = [b"WebPush: info\0", &self.public[..], own_public].concat();
        let theirs = UnparsedPublicKey::new(&ECDH_P256, self.public);
        let secret = agree(&own, theirs, (), |shared| Ok(hkdf(&self.auth, shared, &info))).ok()?;
        let key = hkdf(&salt, secret.as_ref(), b"Content-Encoding: aes128gcm\0");
        let key = LessSafeKey::new(UnboundKey::new(&AES_128_GCM, &key.as_ref()[..16]).ok()?);
        let nonce = hkdf(&salt, secret.as_ref(), b"Content-Encoding: nonce\0");
        let nonce = Nonce::try_assume_unique_for_key(&nonce.as_ref()[..12]).ok()?;

        let mut record = [text.as_bytes(), &[DELIMITER]].concat();
        key.seal_in_place_append_tag(nonce, Aad::empty(), &mut record).ok()?;
        let key_length = [own_public.len() as u8];
        Some([&salt[..], &RECORD_SIZE.to_be_bytes(), &key_length, own_public, &record].concat())
    }
}

/// The first 32 bytes of HKDF-SHA-256, which are all that a push needs.
fn hkdf(salt: &[u8], secret: &[u8], info: &[u8]) -> hmac::Tag {
    let mac = |key: &[u8], data: &[u8]| hmac::sign(&hmac::Key::new(HMAC_SHA256, key), data);
    mac(mac(salt, secret).as_ref(), &[info, &[1]].concat())
}
