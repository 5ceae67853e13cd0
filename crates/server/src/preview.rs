//! The picture that a chat shows for a link. Its address must be absolute, and a site that was
//! built without `--site` does not know where it is served. So it is completed here.

use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use janggi_wire::ServerUrl;

/// As web/index.html has it.
const TAG: &str = r#"<meta property="og:image" content=""#;
const RELATIVE: &str = "files/";
/// A browser sends one of these. It has no use for the picture, and gets the compressed page.
const BROWSER_HEADERS: [&str; 2] = ["sec-fetch-dest", "upgrade-insecure-requests"];
const MAX_PAGE: usize = 1024 * 1024;

/// `domain` is the name that this server has a certificate for.
pub async fn complete(
    State(domain): State<Option<String>>,
    mut request: Request,
    next: Next,
) -> Response {
    let site = is_previewer(&request).then(|| site_of(&request, domain.as_deref())).flatten();
    let Some(site) = site else { return next.run(request).await };
    // Without its headers, it is answered with the whole file as plain text.
    request.headers_mut().clear();
    let response = next.run(request).await;
    let length = response.headers().get(header::CONTENT_LENGTH);
    let length = length.and_then(|length| length.to_str().ok()?.parse().ok());
    if response.status() != StatusCode::OK || length.is_none_or(|length: usize| length > MAX_PAGE) {
        return response;
    }
    let Ok(page) = to_bytes(response.into_body(), MAX_PAGE).await else {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    };
    let (relative, absolute) = (format!("{TAG}{RELATIVE}"), format!("{TAG}{site}{RELATIVE}"));
    let page = match str::from_utf8(&page) {
        Ok(text) => Body::from(text.replacen(&relative, &absolute, 1)),
        Err(_) => Body::from(page),
    };
    // With no date or tag to check it by, no cache gives this page to anyone else.
    ([(header::CONTENT_TYPE, "text/html")], page).into_response()
}

fn is_previewer(request: &Request) -> bool {
    let headers = request.headers();
    request.method() == Method::GET
        && headers.contains_key(header::USER_AGENT)
        && !BROWSER_HEADERS.iter().any(|&name| headers.contains_key(name))
}

/// Where the page that is asked for lives. A `ServerUrl` has no character that means anything in
/// HTML.
fn site_of(request: &Request, domain: Option<&str>) -> Option<ServerUrl> {
    let path = request.uri().path();
    let folder = path.strip_suffix("index.html").unwrap_or(path);
    if !folder.ends_with('/') {
        return None;
    }
    if let Some(domain) = domain {
        return ServerUrl::parse(&format!("https://{domain}{folder}"));
    }
    let headers = request.headers();
    let host = Authority::try_from(headers.get(header::HOST)?.as_bytes()).ok()?;
    let is_secure = headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
    let scheme = if is_secure { "https" } else { "http" };
    ServerUrl::parse(&format!("{scheme}://{host}{folder}"))
}
