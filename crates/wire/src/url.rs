//! URLs as the URL Standard writes them, with a Hangul domain in Punycode. The page borrows the
//! browser's parser, which follows the same standard and needs no download.

#[cfg(not(target_arch = "wasm32"))]
pub fn normalise(url: &str) -> Option<String> {
    url::Url::parse(url).ok().map(String::from)
}

#[cfg(target_arch = "wasm32")]
pub fn normalise(url: &str) -> Option<String> {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = URL)]
        type Url;

        #[wasm_bindgen(constructor, catch, js_class = "URL")]
        fn new(url: &str) -> Result<Url, JsValue>;

        #[wasm_bindgen(method, getter, js_class = "URL")]
        fn href(this: &Url) -> String;
    }

    Url::new(url).ok().map(|url| url.href())
}
