//! The elliptic-curve precompiles of Ethereum, each with the feature of its curve.
//!
//! Each takes the call's input and gives its return data, and an error means that the call fails. A pairing check
//! that does not hold succeeds, with the output 0. They run on the calling thread. Gas is yours to charge.

use crate::ffi::try_output;
use crate::{Result, sys};

macro_rules! precompiles {
    ($curve:literal: $($(#[$doc:meta])* $name:ident -> $len:literal;)*) => {$(
        $(#[$doc])*
        #[cfg(feature = $curve)]
        pub fn $name(input: &[u8]) -> Result<[u8; $len]> {
            let function = pastey::paste!(sys::[<thimble_evm_ $name>]);
            unsafe { try_output(|out: *mut [u8; $len]| function(out.cast(), input.as_ptr(), input.len())) }
        }
    )*};
}

precompiles! {
    "bn254":
    /// 0x06: the sum of two points of G1.
    bn254_add -> 64;
    /// 0x07: a point of G1 times an integer.
    bn254_mul -> 64;
    /// 0x08: whether a product of pairings is 1.
    bn254_pairing -> 32;
}

precompiles! {
    "bls12_381":
    /// 0x0a: checks a KZG proof of a blob's value, on mainnet's setup.
    point_evaluation -> 64;
    /// 0x0b: the sum of two points of the curve of G1.
    bls12_g1add -> 128;
    /// 0x0c: an MSM in G1.
    bls12_g1msm -> 128;
    /// 0x0d: the sum of two points of the curve of G2.
    bls12_g2add -> 256;
    /// 0x0e: an MSM in G2.
    bls12_g2msm -> 256;
    /// 0x0f: whether a product of pairings is 1.
    bls12_pairing -> 32;
    /// 0x10: sends an element of Fp into G1.
    bls12_map_fp_to_g1 -> 128;
    /// 0x11: sends an element of Fp2 into G2.
    bls12_map_fp2_to_g2 -> 256;
}
