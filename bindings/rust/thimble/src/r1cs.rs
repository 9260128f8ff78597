//! Constraint systems and witnesses over the `Fr` of any curve, and circom's files of them.
//!
//! A witness is a slice that starts with 1, then come the public values, and then the secret ones. A file that is
//! over another field is [`Error::Argument`].

use crate::error::check;
use crate::ffi::{Owned, raw, raw_mut, try_output};
use crate::{Element, Error, Result, ScalarField, sys};
use core::marker::PhantomData;
use core::{fmt, ptr};

/// Why a witness was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WitnessError {
    /// What is wrong.
    pub error: Error,
    /// The first constraint that does not hold, from 0, if that is known.
    pub constraint: Option<usize>,
}

/// Runs a call that writes the index of the constraint that fails, or `usize::MAX` if it cannot tell.
pub(crate) fn locate<T>(call: impl FnOnce(*mut usize) -> Result<T>) -> Result<T, WitnessError> {
    let mut index = usize::MAX;
    call(&mut index).map_err(|error| WitnessError {
        error,
        constraint: (error == Error::Verify && index != usize::MAX).then_some(index),
    })
}

impl From<WitnessError> for Error {
    fn from(located: WitnessError) -> Self {
        located.error
    }
}

impl fmt::Display for WitnessError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.constraint {
            Some(index) => write!(f, "constraint {index}: {}", self.error),
            None => self.error.fmt(f),
        }
    }
}

impl core::error::Error for WitnessError {}

/// A system of constraints (A · w)(B · w) = C · w on a witness w.
pub struct R1cs<F: ScalarField>(pub(crate) Owned<sys::thimble_r1cs>, PhantomData<F>);

opaque_debug!(R1cs, F: ScalarField);

impl<F: ScalarField> R1cs<F> {
    /// Reads a `.r1cs` file.
    pub fn decode(file: &[u8]) -> Result<Self> {
        let system = unsafe {
            Owned::new(sys::thimble_r1cs_free, |out| {
                sys::thimble_r1cs_decode(out, F::CURVE.as_ptr(), file.as_ptr(), file.len())
            })
        }?;
        Ok(Self(system, PhantomData))
    }

    /// The length of its `.r1cs` file.
    pub fn encoded_size(&self) -> usize {
        unsafe { sys::thimble_r1cs_encoded_size(self.0.get()) }
    }

    /// Writes that file, to exactly [`encoded_size`](Self::encoded_size) bytes.
    pub fn encode(&self, out: &mut [u8]) -> Result<()> {
        check(unsafe { sys::thimble_r1cs_encode(out.as_mut_ptr(), out.len(), self.0.get()) })
    }

    /// The number of constraints.
    pub fn constraint_count(&self) -> usize {
        unsafe { sys::thimble_r1cs_constraint_count(self.0.get()) }
    }

    /// The length of a witness.
    pub fn variable_count(&self) -> usize {
        unsafe { sys::thimble_r1cs_variable_count(self.0.get()) }
    }

    /// How many elements of a witness are public, not counting the 1.
    pub fn public_count(&self) -> usize {
        unsafe { sys::thimble_r1cs_public_count(self.0.get()) }
    }

    /// Checks that a witness satisfies every constraint.
    pub fn check_vartime(&self, witness: &[Element<F>]) -> Result<(), WitnessError> {
        let (system, len) = (self.0.get(), size_of_val(witness));
        locate(|index| {
            check(unsafe { sys::thimble_r1cs_check_vartime(index, system, raw(witness).cast(), len) })
        })
    }
}

/// How many elements a `.wtns` file holds.
pub fn witness_count<F: ScalarField>(file: &[u8]) -> Result<usize> {
    unsafe { try_output(|out| sys::thimble_wtns_count(out, F::CURVE.as_ptr(), file.as_ptr(), file.len())) }
}

/// Reads a `.wtns` file into exactly [`witness_count`] elements, in constant time.
pub fn decode_witness<F: ScalarField>(witness: &mut [Element<F>], file: &[u8]) -> Result<()> {
    let (len, out) = (size_of_val(witness), raw_mut(witness).cast());
    check(unsafe { sys::thimble_wtns_decode(out, len, F::CURVE.as_ptr(), file.as_ptr(), file.len()) })
}

/// The length of a witness's `.wtns` file.
pub fn witness_encoded_size<F: ScalarField>(witness: &[Element<F>]) -> usize {
    unsafe { sys::thimble_wtns_encoded_size(F::CURVE.as_ptr(), witness.len()) }
}

/// Writes that file, to exactly [`witness_encoded_size`] bytes.
pub fn encode_witness<F: ScalarField>(out: &mut [u8], witness: &[Element<F>]) -> Result<()> {
    let (elements, len) = (raw(witness).cast(), size_of_val(witness));
    check(unsafe { sys::thimble_wtns_encode(out.as_mut_ptr(), out.len(), F::CURVE.as_ptr(), elements, len) })
}

/// The name of the curve that a `.r1cs`, `.wtns` or `.zkey` file is for, or [`Error::Unsupported`] if the C library
/// was built without it. The first two name only `Fr`, which gives `bw6_633` for `bw6_672` too.
pub fn curve_of(file: &[u8]) -> Result<&'static str> {
    let mut name = ptr::null();
    check(unsafe { sys::thimble_circom_curve(&mut name, file.as_ptr(), file.len()) })?;
    // SAFETY: it is one of the library's constant names.
    Ok(unsafe { crate::library::text(name) })
}
