//! The key by which push services know this server, by RFC 8292.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

use aws_lc_rs::rand::SystemRandom;
use aws_lc_rs::signature::{ECDSA_P256_SHA256_FIXED_SIGNING as ES256, EcdsaKeyPair, KeyPair};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::json;

use crate::failure;

/// A push service takes up to a day, and the two clocks may differ.
const TOKEN_LIFE: Duration = Duration::from_secs(12 * 60 * 60);

pub struct Vapid(EcdsaKeyPair);

impl Vapid {
    /// Makes the file if there is none.
    pub fn open(file: &Path) -> io::Result<Vapid> {
        // A key that the owner has put there need not be writable.
        let stored = fs::read(file).ok().filter(|key| !key.is_empty());
        let cannot = |reason: &dyn std::fmt::Display| failure("use", file.display(), reason);
        let key = stored.map_or_else(|| create(file), Ok).map_err(|error| cannot(&error))?;
        let pair = EcdsaKeyPair::from_pkcs8(&ES256, &key);
        pair.map(Vapid).map_err(|_| cannot(&"it is not a push key. Without it, a new one is made"))
    }

    /// Uncompressed, in base64url.
    pub fn public_key(&self) -> String {
        URL_SAFE_NO_PAD.encode(self.0.public_key())
    }

    /// The `Authorization` header for the push service at that origin.
    pub fn authorization(&self, origin: &str, contact: &str) -> Option<String> {
        let expiry = (SystemTime::UNIX_EPOCH.elapsed().ok()? + TOKEN_LIFE).as_secs();
        let claims = json!({ "aud": origin, "exp": expiry, "sub": contact }).to_string();
        let parts = [r#"{"typ":"JWT","alg":"ES256"}"#, &claims];
        let signed = parts.map(|part| URL_SAFE_NO_PAD.encode(part)).join(".");
        let signature = self.0.sign(&SystemRandom::new(), signed.as_bytes()).ok()?;
        let signature = URL_SAFE_NO_PAD.encode(signature);
        Some(format!("vapid t={signed}.{signature}, k={}", self.public_key()))
    }
}

/// Of servers that start at the same moment, the first to have the lock makes the key.
fn create(path: &Path) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.read(true).write(true).create(true).truncate(false).open(path)?;
    file.lock()?;
    let mut key = Vec::new();
    if file.read_to_end(&mut key)? == 0 {
        key.extend(EcdsaKeyPair::generate_pkcs8(&ES256, &SystemRandom::new())?.as_ref());
        // Half a key would block the next start.
        file.write_all(&key).and_then(|()| file.sync_all()).inspect_err(|_| _ = file.set_len(0))?;
    }
    Ok(key)
}
