//! The thimble C library, as its headers declare it. The `thimble` crate is the safe interface.
//!
//! Each function's contract is in its header. Like the headers, this crate declares every curve; its features
//! choose which of them are built, and a call to any other fails to link.
//!
//! A dependent's build script finds the headers in `DEP_THIMBLE_INCLUDE`.

#![no_std]
#![allow(non_camel_case_types)]

mod headers;
pub use headers::*;

/// The contents of an object that only the library can make, move or measure.
type Opaque = core::marker::PhantomData<(*mut u8, core::marker::PhantomPinned)>;
