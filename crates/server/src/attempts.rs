//! Spacing out the orders for a certificate. Let's Encrypt locks a name out after five failed
//! validations in an hour, and for longer if they go on, so the count is kept across restarts.

use std::fs;
use std::io;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use async_trait::async_trait;
use rustls_acme::AccountCache;
use rustls_acme::caches::DirCache;
use tokio::time::sleep;

use super::{failure, report};

const MINUTE: u64 = 60;
/// Let's Encrypt forgives one failure a day.
const LONGEST_WAIT: u64 = 24 * 60 * MINUTE;
/// Before an order that cannot be counted.
const BLIND_WAIT: Duration = Duration::from_secs(15 * MINUTE);

/// A file with the number of orders since the last certificate, and the time of the last one.
#[derive(Clone)]
pub struct Attempts(pub PathBuf);

impl Attempts {
    /// Waits until another order may be placed. It is counted before it is placed, since the server
    /// may be stopped before it hears the outcome.
    pub async fn take_turn(&self) {
        let now = || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let stored = fs::read(&self.0).ok().and_then(|json| serde_json::from_slice(&json).ok());
        let (count, last): (u32, u64) = stored.unwrap_or_default();
        let wait = wait_after(count).saturating_sub(now().saturating_sub(last));
        if wait > 0 {
            let (minutes, file) = (wait.div_ceil(MINUTE), self.0.display());
            report(format!(
                "the next try for a certificate is in {minutes} min. \
                 To try now, delete {file} and restart"
            ));
            sleep(Duration::from_secs(wait)).await;
        }
        if let Err(error) = fs::write(&self.0, format!("[{},{}]", count.saturating_add(1), now())) {
            report(failure("write", self.0.display(), error));
            sleep(BLIND_WAIT).await;
        }
    }

    pub fn forget(&self) {
        fs::remove_file(&self.0).ok();
    }
}

/// In seconds: 1, 4, 16 and 64 minutes, and so on.
fn wait_after(orders: u32) -> u64 {
    let wait = |earlier| MINUTE.saturating_mul(4u64.saturating_pow(earlier)).min(LONGEST_WAIT);
    orders.checked_sub(1).map_or(0, wait)
}

/// rustls-acme loads the account right before its first order, and gives no other sign of that.
pub struct PacedAccounts(pub DirCache<PathBuf>, pub Attempts);

#[async_trait]
impl AccountCache for PacedAccounts {
    type EA = io::Error;

    async fn load_account(&self, contact: &[String], url: &str) -> io::Result<Option<Vec<u8>>> {
        self.1.take_turn().await;
        self.0.load_account(contact, url).await
    }

    async fn store_account(&self, contact: &[String], url: &str, key: &[u8]) -> io::Result<()> {
        self.0.store_account(contact, url, key).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_hour_has_five_orders_and_in_the_end_there_is_one_a_day() {
        assert_eq!(wait_after(0), 0);
        assert!((1..5).map(wait_after).sum::<u64>() > 60 * MINUTE);
        assert_eq!([7, 40, u32::MAX].map(wait_after), [LONGEST_WAIT; 3]);
    }
}
