//! The push services that the server may call. A client names the endpoint, so without this list
//! it could aim the server's requests at anything.

use url::{Host, Url};

/// Google's, Mozilla's, Apple's and Microsoft's. Each stands for its subdomains too.
const KNOWN: [&str; 4] =
    ["fcm.googleapis.com", "push.services.mozilla.com", "push.apple.com", "notify.windows.com"];
/// The services' own are a few hundred bytes long.
const MAX_ENDPOINT: usize = 2048;

#[derive(Clone)]
pub enum PushService {
    Known(&'static str),
    /// By its owner, for exactly this origin.
    Named(Url),
}

impl PushService {
    pub fn known() -> impl Iterator<Item = PushService> {
        KNOWN.into_iter().map(PushService::Known)
    }

    pub fn named(text: &str) -> Result<PushService, &'static str> {
        let is_fit = |url: &Url| {
            let is_safe = match (url.scheme(), url.host()) {
                ("https", Some(Host::Domain(_) | Host::Ipv4(_))) => true,
                ("http", Some(Host::Ipv4(address))) => address.is_loopback(),
                ("http", Some(Host::Domain(name))) => name == "localhost",
                _ => false,
            };
            is_safe && url.as_str() == format!("{}/", url.origin().ascii_serialization())
        };
        let url = Url::parse(text).ok().filter(is_fit);
        url.map(PushService::Named).ok_or("expected https://HOST[:PORT], or http://127.0.0.1:PORT")
    }

    pub fn has(&self, endpoint: &Url) -> bool {
        let is_plain = endpoint.username().is_empty() && endpoint.password().is_none();
        let is_own = match self {
            PushService::Named(url) => {
                url.origin() == endpoint.origin() && url.scheme() == endpoint.scheme()
            }
            PushService::Known(domain) => {
                let start = endpoint.domain().and_then(|name| name.strip_suffix(domain));
                (endpoint.scheme(), endpoint.port()) == ("https", None)
                    && start.is_some_and(|start| start.is_empty() || start.ends_with('.'))
            }
        };
        is_own && is_plain && endpoint.as_str().len() <= MAX_ENDPOINT
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_known_services_own_hosts_are_called_and_only_by_https() {
        let is_known = |endpoint: &str| {
            PushService::known().any(|service| service.has(&Url::parse(endpoint).unwrap()))
        };
        for endpoint in [
            "https://fcm.googleapis.com/fcm/send/a:b",
            "https://FCM.googleapis.com:443/wp/a",
            "https://updates.push.services.mozilla.com/wpush/v2/a",
            "https://web.push.apple.com/a",
            "https://wns2-by3p.notify.windows.com/w/?token=a%2b",
        ] {
            assert!(is_known(endpoint), "{endpoint}");
        }
        for endpoint in [
            "http://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://storage.googleapis.com/a",
            "https://notpush.apple.com/a",
            "https://web.push.apple.com.a.example/a",
            "https://web.push.apple.com@a.example/a",
            "https://a.example\\@web.push.apple.com/a",
            "https://a:b@web.push.apple.com/a",
            "https://a.example/web.push.apple.com",
            "https://127.0.0.1/a",
            "blob:https://web.push.apple.com/a",
            &format!("https://web.push.apple.com/{}", "a".repeat(MAX_ENDPOINT)),
        ] {
            assert!(!is_known(endpoint), "{endpoint}");
        }
    }
}
