//! The functions of web/page.js.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = janggiPage)]
extern "C" {
    #[wasm_bindgen(js_name = onNews)]
    pub fn on_news(wake: JsValue);
    #[wasm_bindgen(catch)]
    pub fn file(name: &str) -> Result<Option<Vec<u8>>, JsValue>;
    pub fn playable();
    pub fn crashed();
    pub fn panicked(message: &str);
    pub fn speak(language: &str);
    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);
    pub fn announce(text: &str);
    #[wasm_bindgen(js_name = pixelRatio)]
    pub fn pixel_ratio() -> f32;
    #[wasm_bindgen(js_name = letTabLeave)]
    pub fn let_tab_leave(backward: bool, forward: bool);
    pub fn read(name: &str) -> Option<String>;
    pub fn write(name: &str, text: &str) -> bool;
    pub fn remove(name: &str);
}
