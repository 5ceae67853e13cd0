//! The functions of web/page.js.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = janggiPage)]
extern "C" {
    #[wasm_bindgen(js_name = onNews)]
    pub fn on_news(wake: JsValue);
    #[wasm_bindgen(catch)]
    pub fn file(name: &str) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(js_name = wakeSpeaker)]
    pub fn wake_speaker();
    pub fn playable();
    pub fn crashed();
    pub fn panicked(message: &str);
    #[wasm_bindgen(js_name = systemLanguages)]
    pub fn system_languages() -> Vec<String>;
    pub fn speak(language: &str);
    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(usual: &str, when_called: &str);
    #[wasm_bindgen(js_name = flagTurn)]
    pub fn flag_turn(flag: bool);
    #[wasm_bindgen(js_name = isHidden)]
    pub fn is_hidden() -> bool;
    #[wasm_bindgen(js_name = visibilityChange)]
    pub async fn visibility_change();
    #[wasm_bindgen(js_name = keepNotices)]
    pub fn keep_notices(json: &str);
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    pub fn quirks() -> String;
    #[wasm_bindgen(js_name = reducesMotion)]
    pub fn reduces_motion() -> bool;
    #[wasm_bindgen(js_name = prefersLight)]
    pub fn prefers_light() -> bool;
    pub fn vibrate(pattern: &[u32]);
    #[wasm_bindgen(js_name = stayAwake)]
    pub fn stay_awake(is_wanted: bool);
    pub fn announce(text: &str);
    #[wasm_bindgen(js_name = pixelRatio)]
    pub fn pixel_ratio() -> f32;
    #[wasm_bindgen(js_name = canvasWidth)]
    pub fn canvas_width() -> u32;
    #[wasm_bindgen(js_name = canvasHeight)]
    pub fn canvas_height() -> u32;
    pub fn mirror(json: &str);
    #[wasm_bindgen(js_name = nextNews)]
    pub fn next_news() -> Option<String>;

    #[wasm_bindgen(js_name = workerCount)]
    pub fn worker_count() -> u32;
    pub fn think(worker: u32, job: &str);
    #[wasm_bindgen(js_name = stopThinking)]
    pub fn stop_thinking(worker: u32);
    pub fn thought(worker: u32) -> Option<String>;

    #[wasm_bindgen(js_name = makePicture)]
    pub fn make_picture(name: &str, job: &[u8]);
    #[wasm_bindgen(js_name = forgetPicture)]
    pub fn forget_picture();
    #[wasm_bindgen(js_name = canCopyImage)]
    pub fn can_copy_image() -> bool;
    #[wasm_bindgen(js_name = canShareFile)]
    pub fn can_share_file(extension: &str) -> bool;

    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = localTime)]
    pub fn local_time(unix_time: f64) -> String;

    pub fn site() -> String;
    pub fn server() -> String;
    pub fn fragment() -> String;
    #[wasm_bindgen(js_name = showAddress)]
    pub fn show_address(depth: usize, fragment: &str);
    pub async fn request(url: &str, body: Option<String>) -> JsValue;
    #[wasm_bindgen(js_name = hasWebRtc)]
    pub fn has_web_rtc() -> bool;
    #[wasm_bindgen(js_name = acceptsIce)]
    pub fn accepts_ice(url: &str, username: Option<String>, credential: Option<String>) -> bool;
    #[wasm_bindgen(js_name = trackConnections)]
    pub fn track_connections() -> u32;
    #[wasm_bindgen(js_name = ownConnections)]
    pub fn own_connections(socket: u32);
    #[wasm_bindgen(js_name = closeConnections)]
    pub fn close_connections(socket: u32);

    #[wasm_bindgen(js_name = takePlace)]
    pub fn take_place() -> String;
    #[wasm_bindgen(js_name = notePlace)]
    pub fn note_place(place: &str, is_quiet: bool);

    pub fn lock(name: &str);
    pub fn holds(name: &str) -> bool;
    #[wasm_bindgen(js_name = isVacant)]
    pub fn is_vacant(name: &str) -> bool;
    pub fn release(name: &str);
    #[wasm_bindgen(js_name = isLocked)]
    pub fn is_locked(name: &str) -> bool;

    pub fn keys(folder: &str) -> Promise;
    pub fn get(keys: Vec<String>) -> Promise;
    pub fn commit(writes: Array) -> Promise;
    pub fn persist();
    #[wasm_bindgen(js_name = onLeaving)]
    pub fn on_leaving(journal: JsValue);
    pub fn pause() -> Option<Promise>;
}
