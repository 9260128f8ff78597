#[cfg(feature = "alloc")]
use crate::ffi::Owned;
use crate::ffi::{log2, output, raw, raw_mut, raw_or_null, same_length, try_output};
use crate::{Affine, Element, Encoded, Encoding, Engine, Exec, Result};
use core::fmt;

/// The optimal ate pairing of a curve, and the other functions that only such curves have.
pub trait Pairing: Engine {
    /// e(p, q). An invalid point gives a value that equals nothing, not even itself.
    #[inline]
    fn pairing(p: &Affine<Self::G1>, q: &Affine<Self::G2>) -> Gt<Self> {
        Gt(unsafe { output(|out| Self::PAIRING(out, &p.0, &q.0)) })
    }

    /// The product of `e(p[i], q[i])`.
    fn pairing_product(p: &[Affine<Self::G1>], q: &[Affine<Self::G2>], exec: Exec<'_>) -> Result<Gt<Self>> {
        let n = same_length([p.len(), q.len()])?;
        unsafe { exec.output(|out, exec| Self::PAIRING_PRODUCT(out, raw(p), raw(q), n, exec)) }.map(Gt)
    }

    /// Checks that this product is 1.
    fn pairing_check(p: &[Affine<Self::G1>], q: &[Affine<Self::G2>], exec: Exec<'_>) -> Result<()> {
        let n = same_length([p.len(), q.len()])?;
        exec.run(|exec| unsafe { Self::PAIRING_CHECK(raw(p), raw(q), n, exec) })
    }

    /// The product before its final exponentiation, so that several can share one.
    fn miller_loop(p: &[Affine<Self::G1>], q: &[Affine<Self::G2>], exec: Exec<'_>) -> Result<Miller<Self>> {
        let n = same_length([p.len(), q.len()])?;
        unsafe { exec.output(|out, exec| Self::MILLER_LOOP(out, raw(p), raw(q), n, exec)) }.map(Miller)
    }

    /// [`miller_loop`](Self::miller_loop) on precomputed lines.
    #[cfg(feature = "alloc")]
    fn miller_loop_lines(p: &[Affine<Self::G1>], q: &[&Lines<Self>], exec: Exec<'_>) -> Result<Miller<Self>> {
        let n = same_length([p.len(), q.len()])?;
        let q: alloc::vec::Vec<_> = q.iter().map(|lines| lines.0.get()).collect();
        unsafe { exec.output(|out, exec| Self::MILLER_LOOP_LINES(out, raw(p), q.as_ptr(), n, exec)) }
            .map(Miller)
    }

    /// The FFT of points in place, over a root whose order is their number: by default
    /// [`Element::root_of_unity`].
    fn g1_fft_vartime(
        points: &mut [Affine<Self::G1>],
        root: Option<&Element<Self::Fr>>,
        exec: Exec<'_>,
    ) -> Result<()> {
        let log_n = log2(points.len())?;
        exec.run(|exec| unsafe { Self::G1_FFT_VARTIME(raw_mut(points), log_n, raw_or_null(root), exec) })
    }

    /// Its inverse, which turns the powers of a KZG setup into the Lagrange basis.
    fn g1_ifft_vartime(
        points: &mut [Affine<Self::G1>],
        root: Option<&Element<Self::Fr>>,
        exec: Exec<'_>,
    ) -> Result<()> {
        let log_n = log2(points.len())?;
        exec.run(|exec| unsafe { Self::G1_IFFT_VARTIME(raw_mut(points), log_n, raw_or_null(root), exec) })
    }
}

impl<E: Engine> Pairing for E {}

/// A public point of G2, prepared for many Miller loops.
#[cfg(feature = "alloc")]
pub struct Lines<E: Engine>(Owned<E::RawLines>);

#[cfg(feature = "alloc")]
opaque_debug!(Lines, E: Engine);

#[cfg(feature = "alloc")]
impl<E: Engine> Lines<E> {
    /// Precomputes the point's lines.
    pub fn new(q: &Affine<E::G2>) -> Result<Self> {
        unsafe { Owned::new(E::G2_LINES_FREE, |out| E::G2_LINES_NEW(out, &q.0)) }.map(Self)
    }
}

value! {
    /// A product of pairings before its final exponentiation. It has `*`.
    Miller<E: Engine>(E::RawMiller)
}

opaque_debug!(Miller, E: Engine);
operator!(<E: Engine> Miller<E>, Mul, Miller<E>, MILLER_MUL);

impl<E: Engine> Miller<E> {
    /// The product of pairings.
    pub fn final_exp(&self) -> Gt<E> {
        Gt(unsafe { output(|out| E::MILLER_FINAL_EXP(out, &self.0)) })
    }
}

value! {
    /// An element of the pairing's target group. It has `*` and `==`.
    Gt<E: Engine>(E::RawGt)
}

impl<E: Engine> Gt<E> {
    /// 1.
    pub fn identity() -> Self {
        Self(unsafe { output(|out| E::GT_IDENTITY(out)) })
    }

    /// Whether this is 1.
    pub fn is_identity(&self) -> bool {
        unsafe { E::GT_IS_IDENTITY(&self.0) }
    }

    /// The inverse.
    pub fn invert(&self) -> Self {
        Self(unsafe { output(|out| E::GT_INV(out, &self.0)) })
    }

    /// This to the power k.
    pub fn pow(&self, k: &Element<E::Fr>) -> Self {
        Self(unsafe { output(|out| E::GT_POW(out, &self.0, &k.0)) })
    }

    /// gnark-crypto's layout, or compressed the torus form of half the size. GT lacks arkworks' encodings.
    pub fn encode(&self, encoding: Encoding) -> Result<Encoded<E::GtBuffer>> {
        let len = unsafe { E::GT_ENCODED_SIZE(encoding as _) };
        Encoded::new(len, |out, len| unsafe { E::GT_ENCODE(out, len, &self.0, encoding as _) })
    }

    /// Reads untrusted bytes, checking their length, canonical form and subgroup.
    pub fn decode(bytes: &[u8], encoding: Encoding) -> Result<Self> {
        unsafe { try_output(|out| E::GT_DECODE(out, bytes.as_ptr(), bytes.len(), encoding as _)) }.map(Self)
    }
}

operator!(<E: Engine> Gt<E>, Mul, Gt<E>, GT_MUL);
fold!(<E: Engine> Gt<E>, Product, product, identity, *);

// Not `Eq`, because of the pairing of an invalid point.
impl<E: Engine> PartialEq for Gt<E> {
    fn eq(&self, other: &Self) -> bool {
        unsafe { E::GT_EQUAL(&self.0, &other.0) }
    }
}

impl<E: Engine> fmt::Debug for Gt<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Gt").field(&self.encode(Encoding::Uncompressed).map_err(|_| fmt::Error)?).finish()
    }
}
