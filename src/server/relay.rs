//! The STUN and TURN settings that clients are given.

use std::time::{Duration, SystemTime};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hmac::{Hmac, KeyInit, Mac};
use sha1::Sha1;

use crate::online::Ice;

const CREDENTIAL_LIFE: Duration = Duration::from_secs(60 * 60);

#[derive(Default)]
pub struct Relay {
    pub urls: Vec<String>,
    /// coturn's `static-auth-secret`.
    pub secret: Option<String>,
}

impl Relay {
    pub fn ice(&self) -> Ice {
        let expiry = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + CREDENTIAL_LIFE;
        let username = format!("{}:janggi", expiry.as_secs());
        let credential = self.secret.as_ref().and_then(|secret| {
            let mac = Hmac::<Sha1>::new_from_slice(secret.as_bytes()).ok()?;
            Some(STANDARD.encode(mac.chain_update(&username).finalize().into_bytes()))
        });
        Ice {
            urls: self.urls.clone(),
            username: credential.is_some().then_some(username),
            credential,
        }
    }
}
