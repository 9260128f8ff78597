use crate::error::check;
use crate::ffi::{Bytes, output, raw, raw_mut, same_length, try_output, write_hex};
use crate::hash::Expander;
use crate::{Field, Result};
use core::fmt;
use core::hash::{Hash, Hasher};

value! {
    /// An element of a prime field, such as a curve's `Fr`. It has `+`, `-`, `*` and `==`, in constant time.
    ///
    /// Bytes are big-endian, or little-endian for the functions that end in `_le`. Where two curves have the same
    /// field, `From` converts between their types.
    Element<F: Field>(F::Raw)
}

impl<F: Field> Element<F> {
    /// The length of an element's bytes.
    pub const BYTES: usize = size_of::<F::Bytes>();

    /// 0.
    pub fn zero() -> Self {
        Self(unsafe { output(|_| ()) })
    }

    /// 1.
    pub fn one() -> Self {
        Self::from(1)
    }

    /// The modulus, big-endian.
    pub fn modulus() -> F::Bytes {
        let mut bytes = (-Self::one()).to_bytes();
        bytes.as_mut()[Self::BYTES - 1] |= 1; // it is odd
        bytes
    }

    /// Reads exactly [`BYTES`](Self::BYTES) bytes, of an integer below the modulus.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        unsafe { try_output(|out| F::FROM_BYTES(out, bytes.as_ptr(), bytes.len())) }.map(Self)
    }

    /// [`from_bytes`](Self::from_bytes), little-endian.
    pub fn from_bytes_le(bytes: &[u8]) -> Result<Self> {
        unsafe { try_output(|out| F::FROM_BYTES_LE(out, bytes.as_ptr(), bytes.len())) }.map(Self)
    }

    /// Reads an integer of any length, and reduces it.
    pub fn from_bytes_reduce(bytes: &[u8]) -> Self {
        Self(unsafe { output(|out| F::FROM_BYTES_REDUCE(out, bytes.as_ptr(), bytes.len())) })
    }

    /// [`from_bytes_reduce`](Self::from_bytes_reduce), little-endian.
    pub fn from_bytes_reduce_le(bytes: &[u8]) -> Self {
        Self(unsafe { output(|out| F::FROM_BYTES_REDUCE_LE(out, bytes.as_ptr(), bytes.len())) })
    }

    /// The bytes of the integer below the modulus.
    pub fn to_bytes(&self) -> F::Bytes {
        let mut bytes = F::Bytes::ZERO;
        unsafe { F::TO_BYTES(bytes.as_mut().as_mut_ptr(), &self.0) };
        bytes
    }

    /// [`to_bytes`](Self::to_bytes), little-endian.
    pub fn to_bytes_le(&self) -> F::Bytes {
        let mut bytes = F::Bytes::ZERO;
        unsafe { F::TO_BYTES_LE(bytes.as_mut().as_mut_ptr(), &self.0) };
        bytes
    }

    /// Fills `out` from exactly its elements' bytes, end to end.
    pub fn from_bytes_array(out: &mut [Self], bytes: &[u8]) -> Result<()> {
        check(unsafe { F::FROM_BYTES_ARRAY(raw_mut(out), out.len(), bytes.as_ptr(), bytes.len()) })
    }

    /// [`from_bytes_array`](Self::from_bytes_array), little-endian.
    pub fn from_bytes_array_le(out: &mut [Self], bytes: &[u8]) -> Result<()> {
        check(unsafe { F::FROM_BYTES_ARRAY_LE(raw_mut(out), out.len(), bytes.as_ptr(), bytes.len()) })
    }

    /// Fills `out` with exactly the elements' bytes, end to end.
    pub fn to_bytes_array(out: &mut [u8], elements: &[Self]) -> Result<()> {
        same_length([out.len(), elements.len() * Self::BYTES])?;
        unsafe { F::TO_BYTES_ARRAY(out.as_mut_ptr(), raw(elements), elements.len()) };
        Ok(())
    }

    /// [`to_bytes_array`](Self::to_bytes_array), little-endian.
    pub fn to_bytes_array_le(out: &mut [u8], elements: &[Self]) -> Result<()> {
        same_length([out.len(), elements.len() * Self::BYTES])?;
        unsafe { F::TO_BYTES_ARRAY_LE(out.as_mut_ptr(), raw(elements), elements.len()) };
        Ok(())
    }

    /// Fills `out` with uniform elements: `hash_to_field` of RFC 9380.
    pub fn hash_to_field(out: &mut [Self], expander: Expander<'_>) -> Result<()> {
        expander.end(|state| check(unsafe { F::HASH_TO_FIELD(raw_mut(out), out.len(), state) }))
    }

    /// The square.
    #[inline]
    pub fn square(&self) -> Self {
        Self(unsafe { output(|out| F::SQR(out, &self.0)) })
    }

    /// The inverse, unless this is zero.
    pub fn invert(&self) -> Option<Self> {
        let inverse = self.invert_or_zero();
        (!self.is_zero()).then_some(inverse)
    }

    /// The inverse, or zero for zero, without telling which.
    pub fn invert_or_zero(&self) -> Self {
        Self(unsafe { output(|out| F::INV(out, &self.0)) })
    }

    /// Inverts each element in place, sharing inversions. Zero stays zero.
    pub fn invert_array(elements: &mut [Self]) {
        let (n, elements) = (elements.len(), raw_mut(elements));
        unsafe { F::INV_ARRAY(elements, elements, n) }
    }

    /// This to the power of a big-endian integer of any length, which may be secret too.
    pub fn pow(&self, exponent: &[u8]) -> Self {
        Self(unsafe { output(|out| F::POW(out, &self.0, exponent.as_ptr(), exponent.len())) })
    }

    /// The even square root, if there is one.
    pub fn sqrt(&self) -> Option<Self> {
        unsafe { try_output(|out| F::SQRT(out, &self.0)) }.ok().map(Self)
    }

    /// 0 for zero, 1 for any other square, and otherwise -1.
    pub fn legendre(&self) -> i32 {
        unsafe { F::LEGENDRE(&self.0) }
    }

    /// Whether this is a square, as zero is.
    pub fn is_square(&self) -> bool {
        unsafe { F::IS_SQUARE(&self.0) }
    }

    /// Whether this is zero.
    pub fn is_zero(&self) -> bool {
        unsafe { F::IS_ZERO(&self.0) }
    }

    /// Whether the integer below the modulus is odd.
    pub fn is_odd(&self) -> bool {
        unsafe { F::IS_ODD(&self.0) }
    }

    /// `b` if `choose_b` and otherwise `a`, in constant time in the choice too.
    pub fn select(a: &Self, b: &Self, choose_b: bool) -> Self {
        Self(unsafe { output(|out| F::SELECT(out, &a.0, &b.0, choose_b)) })
    }
}

operator!(<F: Field> Element<F>, Add, Element<F>, ADD);
operator!(<F: Field> Element<F>, Sub, Element<F>, SUB);
operator!(<F: Field> Element<F>, Mul, Element<F>, MUL);
neg_and_eq!(Element<F: Field>);
fold!(<F: Field> Element<F>, Sum, sum, zero, +);
fold!(<F: Field> Element<F>, Product, product, one, *);

impl<F: Field> From<u64> for Element<F> {
    fn from(value: u64) -> Self {
        Self(unsafe { output(|out| F::FROM_U64(out, value)) })
    }
}

impl<F: Field> Default for Element<F> {
    fn default() -> Self {
        Self::zero()
    }
}

impl<F: Field> Hash for Element<F> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write(self.to_bytes().as_ref());
    }
}

impl<F: Field> fmt::Debug for Element<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_hex(f, self.to_bytes().as_ref())
    }
}
