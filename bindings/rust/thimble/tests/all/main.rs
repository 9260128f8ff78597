//! One program tests everything, so that the C functions that it imports show what is bound.

#![cfg_attr(not(feature = "all-curves"), allow(unused))]

/// Makes a test of each call to a generic check.
macro_rules! tests {
    ($($name:ident: $check:expr;)*) => {$(
        #[test]
        fn $name() -> thimble::Result<()> {
            use crate::*;
            $check
        }
    )*};
}

#[cfg(all(feature = "arkworks", feature = "all-curves"))]
mod arkworks;
#[cfg(feature = "bandersnatch")]
mod banderwagon;
#[cfg(feature = "bls12_381")]
mod bls;
mod curves;
#[cfg(all(feature = "bls12_381", feature = "bn254"))]
mod ethereum;
#[cfg(feature = "bn254")]
mod exec;
mod field;
mod group;
mod hash;
mod pairing;

use std::ffi::CStr;
use thimble::{Element, Exec, Field};

const SEED: thimble::Seed = [7; 32];

fn one_thread() -> Exec<'static> {
    Exec::new().threads(1)
}

/// Distinct elements that look random.
fn elements<F: Field, const N: usize>() -> [Element<F>; N] {
    std::array::from_fn(|i| Element::from_bytes_reduce(&[i as u8 + 1; 100]))
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The memory of elements or affine points, as another library might hold it.
fn memory<T>(values: &[T]) -> &[u8] {
    unsafe { std::slice::from_raw_parts(values.as_ptr().cast(), size_of_val(values)) }
}

/// The size that the compiled C library gives one of a curve's types.
fn size_in_c(curve: &CStr, name: &CStr) -> usize {
    unsafe { thimble::sys::thimble_curve_type_size(curve.as_ptr(), name.as_ptr()) }
}
