//! The library's volumes, kept in IndexedDB by web/library.js.

use std::io;

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use super::page;
use janggi_library::{Backend, Pending};

pub struct IndexedDb;

fn answer<T: 'static>(promise: Promise, convert: fn(JsValue) -> T) -> Pending<io::Result<T>> {
    Box::pin(async move {
        JsFuture::from(promise).await.map(convert).map_err(|why| match why.as_string().as_deref() {
            Some("blocked") => io::ErrorKind::Unsupported.into(),
            Some("missing") => io::ErrorKind::NotFound.into(),
            _ => io::ErrorKind::Other.into(),
        })
    })
}

fn settled(promise: Option<Promise>) -> Pending<()> {
    Box::pin(async move {
        if let Some(promise) = promise {
            JsFuture::from(promise).await.ok();
        }
    })
}

impl Backend for IndexedDb {
    fn list(&self) -> Pending<io::Result<Vec<String>>> {
        answer(page::list_blobs(), |names| {
            Array::from(&names).iter().filter_map(|it| it.as_string()).collect()
        })
    }

    fn read(&self, name: &str) -> Pending<io::Result<Vec<u8>>> {
        answer(page::read_blob(name), |bytes| Uint8Array::from(bytes).to_vec())
    }

    fn write(&self, name: &str, bytes: Vec<u8>) -> Pending<io::Result<()>> {
        answer(page::write_blob(name, &bytes), drop)
    }

    fn remove(&self, name: &str) -> Pending<io::Result<()>> {
        answer(page::remove_blob(name), drop)
    }

    fn set_aside(&self, name: &str) -> Pending<()> {
        settled(Some(page::set_blob_aside(name)))
    }

    fn spawn(&self, task: Box<dyn FnOnce() -> Pending<()> + Send>) {
        super::spawn(task);
    }

    fn pause(&self) -> Pending<()> {
        settled(page::pause())
    }
}
