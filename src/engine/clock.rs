//! A steady clock on both targets: `Instant` traps in WebAssembly.

use std::time::Duration;

/// Milliseconds since some fixed moment.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn now() -> f64 {
    use std::sync::LazyLock;
    use std::time::Instant;

    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1e3
}

/// Milliseconds since some fixed moment.
#[cfg(target_arch = "wasm32")]
pub(super) fn now() -> f64 {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        // The global, which windows, workers and Node all have.
        #[wasm_bindgen(thread_local_v2, js_name = performance)]
        static PERFORMANCE: web_sys::Performance;
    }
    PERFORMANCE.with(web_sys::Performance::now)
}

/// The time since an earlier reading of [`now`].
pub(super) fn since(earlier: f64) -> Duration {
    Duration::from_nanos(((now() - earlier) * 1e6) as u64)
}

/// Writes a time as milliseconds, to the microsecond.
pub(crate) fn serialize_ms<S: serde::Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(time.as_micros() as u64 as f64 / 1e3)
}
