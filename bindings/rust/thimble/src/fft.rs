//! Vectors, polynomials and FFTs, all in constant time.

use crate::ffi::{Owned, log2, output, raw, raw_mut, raw_or_null, same_length, try_output};
use crate::{Element, Exec, FftField, Result, sys};

/// How a polynomial's values are listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(i32)]
pub enum Order {
    /// The value at point i has index i.
    #[default]
    Natural = sys::THIMBLE_NATURAL_ORDER,
    /// Its index has the bits of i in reverse, which saves an FFT a pass.
    BitReversed = sys::THIMBLE_BIT_REVERSED_ORDER,
}

type Elementwise<T> = unsafe extern "C" fn(*mut T, *const T, *const T, usize);

/// A polynomial is a slice of its coefficients, lowest first.
impl<F: FftField> Element<F> {
    fn combine(function: Elementwise<F::Raw>, a: &mut [Self], b: &[Self]) -> Result<()> {
        let (n, a) = (same_length([a.len(), b.len()])?, raw_mut(a));
        unsafe { function(a, a, raw(b), n) };
        Ok(())
    }

    /// `a[i] += b[i]` for each i.
    pub fn add_array(a: &mut [Self], b: &[Self]) -> Result<()> {
        Self::combine(F::ADD_ARRAY, a, b)
    }

    /// `a[i] -= b[i]` for each i.
    pub fn sub_array(a: &mut [Self], b: &[Self]) -> Result<()> {
        Self::combine(F::SUB_ARRAY, a, b)
    }

    /// `a[i] *= b[i]` for each i.
    pub fn mul_array(a: &mut [Self], b: &[Self]) -> Result<()> {
        Self::combine(F::MUL_ARRAY, a, b)
    }

    /// `a[i] *= k` for each i.
    pub fn scale_array(a: &mut [Self], k: &Self) {
        let (n, a) = (a.len(), raw_mut(a));
        unsafe { F::SCALE_ARRAY(a, a, &k.0, n) }
    }

    /// The sum of `a[i] * b[i]`.
    pub fn inner_product(a: &[Self], b: &[Self]) -> Result<Self> {
        let n = same_length([a.len(), b.len()])?;
        Ok(Self(unsafe { output(|out| F::INNER_PRODUCT(out, raw(a), raw(b), n)) }))
    }

    /// f(z).
    pub fn poly_evaluate(f: &[Self], z: &Self) -> Self {
        Self(unsafe { output(|out| F::POLY_EVALUATE(out, raw(f), f.len(), &z.0)) })
    }

    /// Turns f into its quotient by X - z, whose last coefficient is zero, and returns the remainder f(z).
    pub fn poly_divide_linear(f: &mut [Self], z: &Self) -> Self {
        let (n, both) = (f.len(), raw_mut(f));
        let remainder = Self(unsafe { output(|out| F::POLY_DIVIDE_LINEAR(both, out, both, n, &z.0)) });
        if let Some(last) = f.last_mut() {
            *last = Self::zero();
        }
        remainder
    }

    /// The root of order 2^`log_n` that the FFT uses, unless that is past [`FftField::TWO_ADICITY`].
    pub fn root_of_unity(log_n: u32) -> Option<Self> {
        unsafe { try_output(|out| F::ROOT_OF_UNITY(out, log_n)) }.ok().map(Self)
    }

    /// Turns coefficients into the values at the powers of [`root_of_unity`](Self::root_of_unity). Their number
    /// must be a power of two. They are unspecified after a cancellation.
    pub fn fft(values: &mut [Self], exec: Exec<'_>) -> Result<()> {
        let log_n = log2(values.len())?;
        exec.run(|exec| unsafe { F::FFT(raw_mut(values), log_n, exec) })
    }

    /// The inverse of [`fft`](Self::fft).
    pub fn ifft(values: &mut [Self], exec: Exec<'_>) -> Result<()> {
        let log_n = log2(values.len())?;
        exec.run(|exec| unsafe { F::IFFT(raw_mut(values), log_n, exec) })
    }
}

/// The points `shift * root^i`, prepared for many FFTs.
pub struct Domain<F: FftField> {
    object: Owned<F::RawDomain>,
    size: usize,
}

opaque_debug!(Domain, F: FftField);

impl<F: FftField> Domain<F> {
    /// A domain of `size` points, a power of two.
    ///
    /// `root` must have that order, and is [`Element::root_of_unity`] by default. `shift` is anything but zero,
    /// and 1 by default.
    pub fn new(size: usize, root: Option<&Element<F>>, shift: Option<&Element<F>>) -> Result<Self> {
        let (log_n, root, shift) = (log2(size)?, raw_or_null(root), raw_or_null(shift));
        let object = unsafe { Owned::new(F::DOMAIN_FREE, |out| F::DOMAIN_NEW(out, log_n, root, shift)) }?;
        Ok(Self { object, size })
    }

    /// The number of points.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Turns [`size`](Self::size) coefficients into values, in that order.
    pub fn fft(&self, values: &mut [Element<F>], order: Order, exec: Exec<'_>) -> Result<()> {
        same_length([values.len(), self.size])?;
        exec.run(|exec| unsafe { F::DOMAIN_FFT(raw_mut(values), self.object.get(), order as _, exec) })
    }

    /// Turns values in that order into coefficients.
    pub fn ifft(&self, values: &mut [Element<F>], order: Order, exec: Exec<'_>) -> Result<()> {
        same_length([values.len(), self.size])?;
        exec.run(|exec| unsafe { F::DOMAIN_IFFT(raw_mut(values), self.object.get(), order as _, exec) })
    }
}
