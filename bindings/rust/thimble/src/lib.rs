//! Fields, curves, pairings, multi-scalar multiplication (MSM), FFTs, KZG commitments, Groth16 proofs and BLS
//! signatures, from the thimble C library.
//!
//! Each curve is a feature, and a module of the same name that gives its types their usual names:
//!
//! ```
//! # #[cfg(feature = "bls12_381")] {
//! use thimble::bls12_381::{Bls12_381, Fr, G1, G2};
//! use thimble::{Exec, Pairing};
//!
//! let (a, b) = (Fr::from(6), Fr::from(7));
//! let (p, q) = (G1::mul_generator(&a).to_affine(), G2::generator().to_affine());
//!
//! let sum = G1::msm_vartime(&[p, p], &[a, b], Exec::new().threads(2))?;
//! assert_eq!(Bls12_381::pairing(&sum.to_affine(), &q), Bls12_381::pairing(&p, &q).pow(&(a + b)));
//! # }
//! # Ok::<(), thimble::Error>(())
//! ```
//!
//! The methods are those of [`Element`], [`Point`], [`Affine`] and [`Pairing`], which also serve code that is
//! generic over curves. Curves do not mix:
//!
//! ```compile_fail,E0308
//! fn mixed(p: thimble::bls12_381::G1, k: thimble::bn254::Fr) -> thimble::bls12_381::G1 {
//!     p.mul_vartime(&k)
//! }
//! ```
//!
//! # Rules
//!
//! - A function is constant time in its values unless its name ends in `_vartime`, or it decodes or verifies
//!   public data. Whether a `Result` or an `Option` holds a value is not hidden.
//! - A verification that does not hold is [`Error::Verify`]. Slices that should be as long as each other, and
//!   are not, are [`Error::Length`].
//! - Slices reach C as they lie. A function that gives many values writes them to a slice of yours.
//! - Secret keys, seeds and the states of hashes are wiped when dropped. Elements and points are `Copy`, so
//!   keep secret ones in a [`Zeroizing`]. A wiped point is all zero, which need not be any point.

// Why the calls into C are sound: `ffi` has the argument that they share.
#![no_std]
#![warn(missing_docs, missing_debug_implementations)]
#![cfg_attr(not(feature = "all-curves"), allow(unused_macros, unused_imports, dead_code))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[macro_use]
mod ffi;
#[macro_use]
mod interfaces;
#[macro_use]
mod instances;

mod affine;
#[cfg(feature = "arkworks")]
pub mod arkworks;
#[cfg(all(feature = "bandersnatch", not(target_os = "none")))]
pub mod banderwagon;
#[cfg(feature = "bls12_381")]
pub mod bls;
mod curves;
mod encoding;
mod error;
#[cfg(all(feature = "bls12_381", not(target_os = "none")))]
pub mod eth_kzg;
#[cfg(all(any(feature = "bls12_381", feature = "bn254"), not(target_os = "none")))]
pub mod evm;
mod exec;
mod expander;
mod fft;
mod field;
#[cfg(not(target_os = "none"))]
pub mod groth16;
pub mod hash;
mod hints;
pub mod kzg;
mod library;
pub mod msm;
mod pairing;
mod point;
#[cfg(not(target_os = "none"))]
pub mod r1cs;
mod trap;
#[cfg(any(feature = "jubjub", feature = "pallas", feature = "vesta"))]
pub mod zcash;

pub use affine::Affine;
pub use curves::*;
pub use encoding::{Encoded, Encoding};
pub use error::{ArrayError, Error, Result};
pub use exec::Exec;
pub use fft::{Domain, Order};
pub use field::Element;
pub use hints::Signed;
pub use interfaces::{
    CurveGroup, EdwardsGroup, Engine, FakeGlvGroup, FftField, Field, GlvGroup, Group, ScalarField,
};
pub use library::*;
#[cfg(feature = "alloc")]
pub use pairing::Lines;
pub use pairing::{Gt, Miller, Pairing};
pub use point::{Point, Table};
pub use thimble_sys as sys;
pub use zeroize::{Zeroize, Zeroizing};
