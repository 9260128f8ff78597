use crate::error::check;
use crate::ffi::{Bytes, write_hex};
use crate::{Result, sys};
use core::fmt;
use core::ops::Deref;

/// A format for points. Each curve's C header names its usual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(i32)]
pub enum Encoding {
    /// The curve's usual form: Zcash's, gnark-crypto's or that of SEC 1.
    Compressed = sys::THIMBLE_COMPRESSED,
    /// Likewise, with both coordinates.
    Uncompressed = sys::THIMBLE_UNCOMPRESSED,
    /// arkworks' `serialize_compressed`.
    ArkCompressed = sys::THIMBLE_ARK_COMPRESSED,
    /// arkworks' `serialize_uncompressed`.
    ArkUncompressed = sys::THIMBLE_ARK_UNCOMPRESSED,
}

/// The bytes of an encoding, on the stack. It dereferences to `[u8]`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Encoded<B> {
    buffer: B,
    len: usize,
}

impl<B: Bytes> Encoded<B> {
    pub(crate) fn new(
        len: usize,
        encode: impl FnOnce(*mut u8, usize) -> sys::thimble_status,
    ) -> Result<Self> {
        let mut buffer = B::ZERO;
        check(encode(buffer.as_mut()[..len].as_mut_ptr(), len))?;
        Ok(Self { buffer, len })
    }
}

impl<B: Bytes> Deref for Encoded<B> {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.buffer.as_ref()[..self.len]
    }
}

impl<B: Bytes> AsRef<[u8]> for Encoded<B> {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

impl<B: Bytes> fmt::Debug for Encoded<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_hex(f, self)
    }
}

/// `usize::max`, for constants.
pub(crate) const fn longer(a: usize, b: usize) -> usize {
    if a > b { a } else { b }
}
