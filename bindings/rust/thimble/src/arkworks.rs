//! Runs an arkworks MSM through thimble's: [`Point::msm_arkworks_vartime`].
//!
//! ```
//! # #[cfg(feature = "bls12_381")] {
//! use ark_bls12_381::{Fr, G1Affine, G1Projective};
//! use ark_ec::{AffineRepr, VariableBaseMSM};
//! use thimble::{Exec, bls12_381::G1};
//!
//! let (bases, scalars) = ([G1Affine::generator(), G1Affine::zero()], [Fr::from(3), Fr::from(5)]);
//! let sum = G1::msm_arkworks_vartime(&bases, &scalars, Exec::new())?;
//! assert_eq!(Ok(sum), G1Projective::msm(&bases, &scalars));
//! # }
//! # Ok::<(), thimble::Error>(())
//! ```
//!
//! Both libraries hold Montgomery residues in the same limbs, but Rust does not promise how a struct's fields lie.
//! So `offset_of!` asks the compiler, and slices are read in place only if the answer is C's layout. Otherwise
//! they are copied, field by field.

use crate::ffi::{output, same_length};
use crate::{Affine, CurveGroup, Element, Error, Exec, Point, Result, sys};
use alloc::vec::Vec;
use ark_ec::{AffineRepr, short_weierstrass as sw, twisted_edwards as te};
use ark_ff::{BigInt, Field as _, Fp, MontBackend, MontConfig, QuadExtConfig, QuadExtField, Zero};
use core::mem::offset_of;
use layout::{Coordinates, Limbs};

mod layout {
    /// A run of `COUNT` limbs.
    pub trait Limbs: Sized {
        const COUNT: usize;
        /// Whether a value begins with those limbs in memory, in order and with no gap.
        const IN_PLACE: bool;

        fn write(&self, out: &mut [u64]);
        fn read(limbs: &[u64]) -> Self;
    }

    pub trait Coordinates: Limbs {
        /// Whether the limbs tell which point this is, with no need of a flag.
        fn is_told_by_limbs(&self) -> bool;
    }
}

impl<T: MontConfig<N>, const N: usize> Limbs for Fp<MontBackend<T, N>, N> {
    const COUNT: usize = N;
    const IN_PLACE: bool = offset_of!(Self, 0) == 0 && offset_of!(BigInt<N>, 0) == 0;

    fn write(&self, out: &mut [u64]) {
        out.copy_from_slice(&self.0.0);
    }

    fn read(limbs: &[u64]) -> Self {
        Self::new_unchecked(BigInt(core::array::from_fn(|i| limbs[i])))
    }
}

/// Implements [`Limbs`] for a struct that has two members of the type `P::BaseField`.
macro_rules! pair {
    ($Config:path, $Pair:ty, $first:ident, $second:ident, $new:expr) => {
        impl<P: $Config> Limbs for $Pair
        where
            P::BaseField: Limbs,
        {
            const COUNT: usize = 2 * P::BaseField::COUNT;
            const IN_PLACE: bool = P::BaseField::IN_PLACE
                && offset_of!(Self, $first) == 0
                && offset_of!(Self, $second) == 8 * P::BaseField::COUNT;

            fn write(&self, out: &mut [u64]) {
                let (first, second) = out.split_at_mut(P::BaseField::COUNT);
                self.$first.write(first);
                self.$second.write(second);
            }

            fn read(limbs: &[u64]) -> Self {
                let (first, second) = limbs.split_at(P::BaseField::COUNT);
                $new(P::BaseField::read(first), P::BaseField::read(second))
            }
        }
    };
}

pair!(QuadExtConfig, QuadExtField<P>, c0, c1, Self::new);
pair!(te::TECurveConfig, te::Affine<P>, x, y, Self::new_unchecked);
pair!(sw::SWCurveConfig, sw::Affine<P>, x, y, |x: P::BaseField, y: P::BaseField| {
    if x.is_zero() && y.is_zero() { Self::identity() } else { Self::new_unchecked(x, y) }
});

impl<P: te::TECurveConfig<BaseField: Limbs>> Coordinates for te::Affine<P> {
    fn is_told_by_limbs(&self) -> bool {
        true
    }
}

impl<P: sw::SWCurveConfig<BaseField: Limbs>> Coordinates for sw::Affine<P> {
    /// The identity is (0, 0), but where a curve has a flag for it, that overrules the coordinates.
    fn is_told_by_limbs(&self) -> bool {
        size_of::<P::ZeroFlag>() == 0 || !self.is_zero() || (self.x.is_zero() && self.y.is_zero())
    }
}

/// An affine point of arkworks, Weierstrass or twisted Edwards, over a prime field or a tower of quadratic ones.
pub trait ArkAffine: AffineRepr<ScalarField: Limbs> + Coordinates {}

impl<A: AffineRepr<ScalarField: Limbs> + Coordinates> ArkAffine for A {}

/// Copies limbs into one of our types, unless that has another size.
///
/// # Safety
///
/// `T` is an element or an affine point, which holds only limbs.
unsafe fn convert<A: Limbs, T>(value: &A) -> Result<T> {
    if size_of::<T>() != 8 * A::COUNT {
        return Err(Error::Argument);
    }
    Ok(unsafe { output(|out: *mut T| value.write(core::slice::from_raw_parts_mut(out.cast(), A::COUNT))) })
}

/// The residues of 1 and -1 add up to the modulus, and the generator of another curve does not lie on ours.
fn is_same_group<G: CurveGroup, A: ArkAffine>() -> Result<bool> {
    let (ours, theirs) = (Element::<G::Scalar>::one(), A::ScalarField::ONE);
    let generator: Affine<G> = unsafe { convert(&A::generator()) }?;
    Ok(ours == unsafe { convert(&theirs) }?
        && -ours == unsafe { convert(&-theirs) }?
        && generator.is_on_curve())
}

fn copy<A, T>(values: &[A], one: impl Fn(&A) -> Result<T>) -> Result<Vec<T>> {
    let mut copies = Vec::new();
    copies.try_reserve_exact(values.len()).map_err(|_| Error::Memory)?;
    for value in values {
        copies.push(one(value)?);
    }
    Ok(copies)
}

impl<G: CurveGroup> Point<G> {
    /// What arkworks' `VariableBaseMSM::msm` gives, with its types in and out.
    ///
    /// The bases must lie in the group of prime order, which is not checked. If `A` is not this group in the same
    /// coordinates, the result is [`Error::Argument`].
    pub fn msm_arkworks_vartime<A: ArkAffine>(
        bases: &[A],
        scalars: &[A::ScalarField],
        exec: Exec<'_>,
    ) -> Result<A::Group> {
        let n = same_length([bases.len(), scalars.len()])?;
        if !is_same_group::<G, A>()? {
            return Err(Error::Argument);
        }

        let sum = if A::IN_PLACE && A::ScalarField::IN_PLACE && bases.iter().all(A::is_told_by_limbs) {
            let (points, scalars) = (bases.as_ptr().cast(), scalars.as_ptr().cast());
            let (strides, form) =
                ([size_of::<A>(), size_of::<A::ScalarField>()], sys::THIMBLE_SCALARS_MONTGOMERY);
            // SAFETY: each item begins with as many limbs as C reads of it.
            Self(unsafe {
                exec.output(|out, exec| {
                    G::MSM_STRIDED_VARTIME(out, points, strides[0], scalars, strides[1], form, n, exec)
                })
            }?)
        } else {
            let zero = A::zero();
            let points = copy(bases, |base| unsafe { convert(if base.is_zero() { &zero } else { base }) })?;
            Self::msm_vartime(&points, &copy(scalars, |scalar| unsafe { convert(scalar) })?, exec)?
        };
        Ok(A::read(sum.to_affine().limbs()).into_group())
    }
}
