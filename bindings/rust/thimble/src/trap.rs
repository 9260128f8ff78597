//! Keeps a callback's panic from unwinding through C.

/// Holds the first panic until C has returned.
#[cfg(feature = "std")]
#[derive(Default)]
pub(crate) struct Trap(std::sync::Mutex<Option<std::boxed::Box<dyn core::any::Any + Send>>>);

#[cfg(feature = "std")]
impl Trap {
    /// `None` if `call` panicked.
    pub(crate) fn catch<T>(&self, call: impl FnOnce() -> T) -> Option<T> {
        match std::panic::catch_unwind(std::panic::AssertUnwindSafe(call)) {
            Ok(value) => Some(value),
            Err(panic) => {
                self.0.lock().ok()?.get_or_insert(panic);
                None
            }
        }
    }

    pub(crate) fn resume(&self) {
        if let Some(panic) = self.0.lock().ok().and_then(|mut held| held.take()) {
            std::panic::resume_unwind(panic);
        }
    }
}

/// Nothing can catch a panic here. One that unwinds as far as an `extern "C"` function aborts.
#[cfg(not(feature = "std"))]
#[derive(Default)]
pub(crate) struct Trap(());

#[cfg(not(feature = "std"))]
impl Trap {
    pub(crate) fn catch<T>(&self, call: impl FnOnce() -> T) -> Option<T> {
        Some(call())
    }

    pub(crate) fn resume(&self) {}
}
