//! What is needed of <thimble/thimble.h>.

use std::ffi::{CStr, CString, c_char};

pub type In = *const u8;
pub type Out = *mut u8;

/// The first members of a thimble_exec. The rest read as zero.
#[repr(C)]
pub struct Exec {
    size: u32,
    threads: u32,
}

pub const ONE_THREAD: &Exec = &Exec { size: size_of::<Exec>() as u32, threads: 1 };

unsafe extern "C" {
    fn thimble_backend() -> *const c_char;
    fn thimble_backend_select(name: *const c_char) -> i32;
}

pub fn backend() -> String {
    unsafe { CStr::from_ptr(thimble_backend()) }.to_string_lossy().into()
}

pub fn select_backend(name: &str) -> bool {
    CString::new(name).is_ok_and(|name| unsafe { thimble_backend_select(name.as_ptr()) } == 0)
}
