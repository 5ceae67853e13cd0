//! The browser's storage: IndexedDB, through web/storage.js.

use std::io::{self, ErrorKind};

use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::page;
use janggi_store::{Bytes, Lock, Pending, Storage, Write};

pub struct IndexedDb;

/// It lasts until another tab asks for it.
struct TabLock(String);

impl Lock for TabLock {
    fn is_held(&self) -> bool {
        page::holds(&self.0)
    }

    fn is_vacant(&self) -> bool {
        page::is_vacant(&self.0)
    }
}

impl Drop for TabLock {
    fn drop(&mut self) {
        page::release(&self.0);
    }
}

fn error(why: &JsValue) -> io::Error {
    if why == "blocked" { ErrorKind::Unsupported } else { ErrorKind::Other }.into()
}

fn to_bytes(value: JsValue) -> Option<Bytes> {
    (!value.is_undefined()).then(|| value.unchecked_into::<Uint8Array>().to_vec().into())
}

fn from_bytes(bytes: Option<Bytes>) -> JsValue {
    bytes.map(|bytes| Uint8Array::from(&*bytes)).into()
}

impl Storage for IndexedDb {
    fn keys(&self, folder: &'static str) -> Pending<io::Result<Vec<String>>> {
        Box::pin(async move {
            let keys = JsFuture::from(page::keys(folder)).await.map_err(|why| error(&why))?;
            Ok(Array::from(&keys).iter().filter_map(|key| key.as_string()).collect())
        })
    }

    fn get(&self, keys: &[String]) -> Pending<Vec<io::Result<Option<Bytes>>>> {
        let (count, values) = (keys.len(), JsFuture::from(page::get(keys.to_vec())));
        Box::pin(async move {
            match values.await {
                Ok(values) => Array::from(&values).iter().map(|it| Ok(to_bytes(it))).collect(),
                Err(why) => (0..count).map(|_| Err(error(&why))).collect(),
            }
        })
    }

    fn commit(&self, writes: Vec<Write>) -> Pending<io::Result<bool>> {
        let write = |Write { key, expected, value }| {
            Array::of3(&key.into(), &from_bytes(expected), &from_bytes(value))
        };
        let done = JsFuture::from(page::commit(writes.into_iter().map(write).collect()));
        Box::pin(async move { done.await.map(|it| it.is_truthy()).map_err(|why| error(&why)) })
    }

    fn lock(&self, name: &str) -> Option<Box<dyn Lock>> {
        page::lock(name);
        Some(Box::new(TabLock(name.to_owned())))
    }

    fn is_locked(&self, name: &str) -> bool {
        page::is_locked(name)
    }

    fn persist(&self) {
        page::persist();
    }

    fn run(&self, task: Pending<()>) {
        wasm_bindgen_futures::spawn_local(task);
    }

    fn spawn(&self, task: Box<dyn FnOnce() -> Pending<()> + Send>) {
        self.run(task());
    }

    fn pause(&self) -> Pending<()> {
        let turn = page::pause();
        Box::pin(async move {
            if let Some(turn) = turn {
                JsFuture::from(turn).await.ok();
            }
        })
    }
}
