//! The static site, with the headers that suit its files.

use std::io::ErrorKind;
use std::path::Path;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Redirect, Response};
use tower_http::services::ServeDir;

use super::{fixed_header, preview};

/// The page carries its own, stricter policy, so that it holds on any host.
const SECURITY_HEADERS: [(&str, &str); 4] = [
    ("content-security-policy", "frame-ancestors 'none'; object-src 'none'; base-uri 'none'"),
    ("permissions-policy", "camera=(), geolocation=(), microphone=()"),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
];

pub fn routes(folder: &Path, domain: Option<String>) -> Router {
    let files = ServeDir::new(folder).precompressed_br().precompressed_gzip();
    let site = Router::new()
        .fallback(fetch)
        .with_state(files)
        .layer(middleware::from_fn_with_state(domain, preview::complete))
        .layer(middleware::from_fn(describe));
    SECURITY_HEADERS.into_iter().fold(site, |site, (name, value)| {
        site.layer(fixed_header(HeaderName::from_static(name), value))
    })
}

/// Sends every request to the same path of `https://DOMAIN`.
pub fn redirect(domain: &str) -> Router {
    let origin = format!("https://{domain}");
    Router::new().fallback(async move |uri: Uri| {
        let path = uri.path_and_query().map(|path| path.as_str());
        let path = path.filter(|path| path.starts_with('/')).unwrap_or("/");
        Redirect::permanent(&format!("{origin}{path}"))
    })
}

async fn fetch(State(mut files): State<ServeDir>, request: Request) -> Response {
    match files.try_call(request).await.map_err(|error| error.kind()) {
        Ok(response) => response.into_response(),
        Err(
            ErrorKind::NotFound
            | ErrorKind::PermissionDenied
            | ErrorKind::NotADirectory
            | ErrorKind::IsADirectory
            | ErrorKind::InvalidFilename
            | ErrorKind::InvalidInput,
        ) => StatusCode::NOT_FOUND.into_response(),
        // Such as having no descriptor left to open it with.
        Err(_) => StatusCode::SERVICE_UNAVAILABLE.into_response(),
    }
}

async fn describe(request: Request, next: Next) -> Response {
    let path = request.uri().path().to_ascii_lowercase();
    if is_hidden(&path) {
        return StatusCode::NOT_FOUND.into_response();
    }
    let mut response = next.run(request).await;
    let found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let headers = response.headers_mut();
    let caching =
        if found && is_hashed(&path) { "public, max-age=31536000, immutable" } else { "no-cache" };
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    if found && path.ends_with(".ttf") {
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("font/ttf"));
    }
    response
}

/// Such as `.git`, where the site is kept in a repository.
fn is_hidden(path: &str) -> bool {
    let plain = path.replace("%2e", ".").replace("%2f", "/");
    plain.split('/').any(|name| name.starts_with('.') && name != ".well-known")
}

/// Whether the name is `STEM.HASH.TYPE`, so that its content never changes.
fn is_hashed(path: &str) -> bool {
    let hash = path.rsplit('/').next().and_then(|name| name.split('.').nth(1));
    hash.is_some_and(|hash| hash.len() == 12 && hash.bytes().all(|byte| byte.is_ascii_hexdigit()))
}
