//! SHA-2, BLAKE2, and the first step of hashing to a field or a curve. States are wiped when dropped.

use crate::error::check;
use crate::ffi::{output, wipe};
use crate::{Error, Result, sys};

pub use crate::expander::{CustomHash, Expander, HashFunction};

/// What the hashes share.
macro_rules! state {
    ($(#[$doc:meta])* $Name:ident $(<const $N:ident>)?) => {
        pastey::paste! {
            $(#[$doc])*
            #[derive(Clone)]
            pub struct $Name$(<const $N: usize>)?(sys::[<thimble_ $Name:lower>]);

            impl$(<const $N: usize>)? $Name$(<$N>)? {
                /// Appends to the message.
                pub fn update(&mut self, bytes: &[u8]) {
                    unsafe { sys::[<thimble_ $Name:lower _feed>](&mut self.0, bytes.as_ptr().cast(), bytes.len()) }
                }
            }

            impl$(<const $N: usize>)? Drop for $Name$(<$N>)? {
                fn drop(&mut self) {
                    unsafe { wipe(&mut self.0) }
                }
            }

            impl$(<const $N: usize>)? core::fmt::Debug for $Name$(<$N>)? {
                fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                    f.debug_struct(stringify!($Name)).finish_non_exhaustive()
                }
            }
        }
    };
}

macro_rules! sha2 {
    ($(#[$doc:meta])* $Name:ident) => {
        state!($(#[$doc])* $Name);
        pastey::paste! {
            impl $Name {
                /// Begins a hash.
                pub fn new() -> Self {
                    Self(unsafe { output(|out| sys::[<thimble_ $Name:lower _begin>](out)) })
                }

                /// The digest.
                pub fn finish(mut self) -> [u8; sys::[<THIMBLE_ $Name:upper _BYTES>]] {
                    let mut digest = [0; sys::[<THIMBLE_ $Name:upper _BYTES>]];
                    unsafe { sys::[<thimble_ $Name:lower _end>](digest.as_mut_ptr(), &mut self.0) };
                    digest
                }

                /// The digest of one message.
                pub fn digest(bytes: &[u8]) -> [u8; sys::[<THIMBLE_ $Name:upper _BYTES>]] {
                    let mut hash = Self::new();
                    hash.update(bytes);
                    hash.finish()
                }
            }
        }

        impl Default for $Name {
            fn default() -> Self {
                Self::new()
            }
        }
    };
}

macro_rules! blake2 {
    ($(#[$doc:meta])* $Name:ident) => {
        state!($(#[$doc])* $Name<const N>);
        pastey::paste! {
            impl<const N: usize> $Name<N> {
                /// Begins a hash under a personalisation, which may be empty. One too long is [`Error::Length`].
                pub fn new(personal: &[u8]) -> Result<Self> {
                    const { assert!(N > 0 && N <= sys::[<THIMBLE_ $Name:upper _MAX_BYTES>], "no such digest") };
                    if personal.len() > sys::[<THIMBLE_ $Name:upper _PERSONAL_BYTES>] {
                        return Err(Error::Length);
                    }
                    let (personal, len) = (personal.as_ptr().cast(), personal.len());
                    Ok(Self(unsafe { output(|out| sys::[<thimble_ $Name:lower _begin>](out, N, personal, len)) }))
                }

                /// The digest.
                pub fn finish(mut self) -> [u8; N] {
                    let mut digest = [0; N];
                    check(unsafe { sys::[<thimble_ $Name:lower _end>](digest.as_mut_ptr(), N, &mut self.0) })
                        .expect("`new` has checked the lengths");
                    digest
                }
            }
        }
    };
}

sha2! {
    /// SHA-256.
    Sha256
}
sha2! {
    /// SHA-384.
    Sha384
}
sha2! {
    /// SHA-512.
    Sha512
}
blake2! {
    /// BLAKE2b without a key, for a digest of N ≤ 64 bytes and a personalisation of up to 16.
    Blake2b
}
blake2! {
    /// BLAKE2s without a key, for a digest of N ≤ 32 bytes and a personalisation of up to 8.
    Blake2s
}
