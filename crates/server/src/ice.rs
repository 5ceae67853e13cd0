//! The STUN and TURN settings that clients are given.

use std::time::{Duration, SystemTime};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hmac::{Hmac, KeyInit, Mac};
use sha1::Sha1;

use janggi_wire::{Ice, is_ice_url};

const CREDENTIAL_LIFE: Duration = Duration::from_secs(60 * 60);

#[derive(Default)]
pub struct IceSettings {
    pub urls: Vec<String>,
    /// The port of the built-in STUN, if clients are to be sent there.
    pub own_stun: Option<u16>,
    /// coturn's `static-auth-secret`.
    pub secret: Option<String>,
}

impl IceSettings {
    /// `host` is the name by which the client reached this server.
    pub fn for_client(&self, host: Option<&str>) -> Ice {
        let own = host.zip(self.own_stun).map(|(host, port)| format!("stun:{host}:{port}"));
        let expiry = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + CREDENTIAL_LIFE;
        let username = format!("{}:janggi", expiry.as_secs());
        let credential = self.secret.as_ref().and_then(|secret| {
            let mac = Hmac::<Sha1>::new_from_slice(secret.as_bytes()).ok()?;
            Some(STANDARD.encode(mac.chain_update(&username).finalize().into_bytes()))
        });
        Ice {
            urls: own.into_iter().chain(self.urls.clone()).filter(|url| is_ice_url(url)).collect(),
            username: credential.is_some().then_some(username),
            credential,
        }
    }
}
