//! The library as a whole.

use crate::error::check;
use crate::{Result, sys};
use core::ffi::{CStr, c_char};

/// Randomness, as the library takes it.
pub type Seed = [u8; sys::THIMBLE_SEED_BYTES];

/// A seed from the operating system's generator.
#[cfg(not(target_os = "none"))]
pub fn random_seed() -> Result<crate::Zeroizing<Seed>> {
    let mut seed = crate::Zeroizing::new(Seed::default());
    check(unsafe { sys::thimble_random(seed.as_mut_ptr()) })?;
    Ok(seed)
}

/// The version of the C library that is running.
pub fn version() -> &'static str {
    unsafe { text(sys::thimble_version()) }
}

/// The arithmetic in use, such as `"x86_64-adx"`. The default is the best that the CPU allows.
pub fn backend() -> &'static str {
    unsafe { text(sys::thimble_backend()) }
}

/// Switches the whole process to another back end, for tests and benchmarks. Results do not depend on it.
pub fn select_backend(name: &CStr) -> Result<()> {
    check(unsafe { sys::thimble_backend_select(name.as_ptr()) })
}

/// # Safety
///
/// `constant` is a C string that lasts for ever.
pub(crate) unsafe fn text(constant: *const c_char) -> &'static str {
    unsafe { CStr::from_ptr(constant) }.to_str().unwrap_or_default()
}
