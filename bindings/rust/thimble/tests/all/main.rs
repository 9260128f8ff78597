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
mod groth16;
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

fn integers(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

/// A file of circom or snarkjs with these sections, numbered from 1.
fn iden3_file(magic: &[u8], version: u32, sections: &[&[u8]]) -> Vec<u8> {
    let mut file = [magic, &integers(&[version, sections.len() as u32])].concat();
    for (kind, section) in (1..).zip(sections) {
        file.extend([&integers(&[kind, section.len() as u32, 0]), *section].concat());
    }
    file
}

/// A modulus, as those files have it.
fn modulus<F: Field>() -> Vec<u8> {
    let mut bytes = integers(&[Element::<F>::BYTES as u32]);
    bytes.extend(Element::<F>::modulus().as_ref().iter().rev());
    bytes
}

/// The size that the compiled C library gives one of a curve's types.
fn size_in_c(curve: &CStr, name: &CStr) -> usize {
    unsafe { thimble::sys::thimble_curve_type_size(curve.as_ptr(), name.as_ptr()) }
}
