//! Getting and renewing the certificate of `--domain`, by ACME's TLS-ALPN-01 challenge.

use std::io;
use std::path::Path;
use std::sync::Arc;

use futures::StreamExt;
use rustls::crypto::aws_lc_rs;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore, ServerConfig};
use rustls_acme::acme::{
    ACME_TLS_ALPN_NAME, AcmeError, LETS_ENCRYPT_PRODUCTION_DIRECTORY, Problem,
};
use rustls_acme::caches::DirCache;
use rustls_acme::{AcmeConfig, AcmeState, EventError, EventOk, OrderError};
use tokio_rustls::TlsAcceptor;

use super::attempts::{Attempts, PacedAccounts};
use super::folder::create_private_folder;
use super::{failure, report};
use janggi_wire::Token;

pub struct Acme<'a> {
    pub domain: &'a str,
    pub directory: Option<&'a str>,
    pub root: Option<&'a Path>,
    pub contact: Option<&'a str>,
    pub data: &'a Path,
}

pub struct Certificate {
    domain: String,
    state: AcmeState<io::Error>,
    attempts: Attempts,
    acceptor: TlsAcceptor,
}

impl Certificate {
    pub fn new(acme: Acme) -> io::Result<Certificate> {
        let cache = acme.data.join("certificates");
        create_private_folder(&cache)?;
        let contact = acme.contact.map(|to| format!("mailto:{}", to.trim_start_matches("mailto:")));
        let directory = acme.directory.unwrap_or(LETS_ENCRYPT_PRODUCTION_DIRECTORY);
        let name = Token(0).derive(&format!("{} {directory}", acme.domain));
        let attempts = Attempts(cache.join(format!("attempts_{name}")));
        let accounts = PacedAccounts(DirCache::new(cache.clone()), attempts.clone());
        let mut config = AcmeConfig::new([acme.domain])
            .directory(directory)
            .contact(contact)
            .cache_compose(DirCache::new(cache), accounts);
        if let Some(file) = acme.root {
            let client = trusting(file).map_err(|error| failure("read", file.display(), error))?;
            config = config.client_tls_config(Arc::new(client));
        }
        let state = config.state();
        let mut tls = ServerConfig::builder_with_provider(aws_lc_rs::default_provider().into())
            .with_safe_default_protocol_versions()
            .map_err(io::Error::other)?
            .with_no_client_auth()
            .with_cert_resolver(state.resolver());
        // The resolver shows the challenge's certificate to whoever asks for only the second.
        tls.alpn_protocols = vec![b"http/1.1".to_vec(), ACME_TLS_ALPN_NAME.to_vec()];
        let (domain, acceptor) = (acme.domain.to_owned(), Arc::new(tls).into());
        Ok(Certificate { domain, state, attempts, acceptor })
    }

    pub fn domain(&self) -> &str {
        &self.domain
    }

    pub fn acceptor(&self) -> TlsAcceptor {
        self.acceptor.clone()
    }

    /// Renews when a third of the certificate's life is left, and retries ever more slowly.
    pub async fn keep_fresh(mut self) {
        let domain = self.domain;
        while let Some(event) = self.state.next().await {
            // An order that the authority refuses or never gets does not count against the name.
            let is_counted = match &event {
                Err(EventError::Order(error)) => !matches!(error, OrderError::Acme(_)),
                event => matches!(event, Err(EventError::NewCertParse(_))),
            };
            match event {
                Ok(EventOk::DeployedCachedCert) => report("using the saved certificate"),
                Ok(EventOk::DeployedNewCert) => report(format!("got a certificate for {domain}")),
                Ok(EventOk::CertCacheStore) => {
                    self.attempts.forget();
                    report("saved the certificate");
                }
                Ok(EventOk::AccountCacheStore) => {}
                Err(EventError::Order(error)) => report(format!(
                    "cannot get a certificate for {domain}, and will try again: {}",
                    explain(&error)
                )),
                Err(error) => report(format!("trouble with the certificate: {error}")),
            }
            if is_counted {
                self.attempts.take_turn().await;
            }
        }
    }
}

/// The authority's own words, where it gave any.
fn explain(error: &OrderError) -> String {
    const ADVICE: &str = "The name must lead to this machine, with TCP port 443 open";
    match error {
        OrderError::BadAuth(auth) => {
            let detail = auth.challenges.iter().find_map(|one| one.error.as_ref()?.detail.as_ref());
            format!("{}. {ADVICE}", detail.map_or("the challenge failed", String::as_str))
        }
        OrderError::TooManyAttemptsAuth(_) => format!("the challenge was not checked. {ADVICE}"),
        OrderError::BadOrder(order) => (order.error.as_ref())
            .and_then(|problem| problem.detail.clone())
            .unwrap_or("the order was refused".to_owned()),
        OrderError::Acme(AcmeError::HttpRequest(error)) => explain_request(&error.to_string()),
        error => error.to_string(),
    }
}

/// rustls-acme keeps this error's type private, and prints its parts in their debugging form.
fn explain_request(dump: &str) -> String {
    let quoted = || {
        let start = &dump[dump.find('"')?..];
        serde_json::Deserializer::from_str(start).into_iter::<String>().next()?.ok()
    };
    let Some(words) = quoted() else { return format!("the authority cannot be reached: {dump}") };
    match serde_json::from_str(&words) {
        Ok(Problem { detail: Some(detail), .. }) => format!("the authority says: {detail}"),
        _ => format!("the authority cannot be reached: {}", words.trim()),
    }
}

fn trusting(file: &Path) -> Result<ClientConfig, Box<dyn std::error::Error>> {
    let mut roots = RootCertStore::empty();
    for certificate in CertificateDer::pem_file_iter(file)? {
        roots.add(certificate?)?;
    }
    if roots.is_empty() {
        return Err("it holds no PEM certificate".into());
    }
    Ok(ClientConfig::builder_with_provider(aws_lc_rs::default_provider().into())
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots)
        .with_no_client_auth())
}
