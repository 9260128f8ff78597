use crate::error::{check, locate};
use crate::ffi::{output, raw, raw_mut, same_length, try_output};
use crate::{
    ArrayError, CurveGroup, EdwardsGroup, Element, Encoded, Encoding, Exec, Group, Point, Result, Seed,
};
use core::{fmt, mem, ptr, slice};

value! {
    /// A point by its coordinates, for storing, encoding, MSMs and pairings. [`Point`] is for computing with.
    ///
    /// A function that fails to fill a slice leaves *invalid* points in it. Encoding, the MSMs, products of
    /// pairings and every verifier refuse those, and anything else makes unspecified values of them.
    Affine<G: Group>(G::RawAffine)
}

pub(crate) fn coordinate<G: Group>(value: &G::Coordinate) -> *const G::RawCoordinate {
    const { assert!(size_of::<G::Coordinate>() == size_of::<G::RawCoordinate>()) };
    ptr::from_ref(value).cast()
}

impl<G: Group> Affine<G> {
    /// The standard generator.
    pub fn generator() -> Self {
        Self(unsafe { output(|out| G::GENERATOR(out)) })
    }

    /// The neutral element.
    pub fn identity() -> Self {
        Point::identity().to_affine()
    }

    /// Whether this is the neutral element.
    pub fn is_identity(&self) -> bool {
        Point::from(self).is_identity()
    }

    /// The point (x, y), if it is in the group. On a Weierstrass curve (0, 0) is the identity.
    pub fn from_coordinates(x: &G::Coordinate, y: &G::Coordinate) -> Result<Self> {
        unsafe { try_output(|out| G::FROM_COORDINATES(out, coordinate::<G>(x), coordinate::<G>(y))) }
            .map(Self)
    }

    /// `[x, y]`.
    pub fn coordinates(&self) -> [G::Coordinate; 2] {
        // SAFETY: that is the layout of every affine point.
        unsafe { mem::transmute_copy(self) }
    }

    pub(crate) fn limbs(&self) -> &[u64] {
        // SAFETY: a coordinate holds nothing else.
        unsafe { slice::from_raw_parts(ptr::from_ref(self).cast(), size_of::<Self>() / 8) }
    }

    /// Reads untrusted bytes, checking their length, canonical form, curve equation and subgroup.
    pub fn decode(bytes: &[u8], encoding: Encoding) -> Result<Self> {
        unsafe { try_output(|out| G::DECODE(out, bytes.as_ptr(), bytes.len(), encoding as _)) }.map(Self)
    }

    /// The point's bytes.
    pub fn encode(&self, encoding: Encoding) -> Result<Encoded<G::Buffer>> {
        let len = G::encoded_size(Some(&self.0), encoding as _);
        Encoded::new(len, |out, len| unsafe { G::ENCODE(out, len, &self.0, encoding as _) })
    }

    /// The length of an encoding, or 0 if the group lacks it. Only the identity of SEC 1 is shorter.
    pub fn encoded_size(encoding: Encoding) -> usize {
        G::encoded_size(None, encoding as _)
    }

    /// Fills `out` from exactly its points' encodings, end to end, checking each as [`decode`](Self::decode)
    /// does.
    pub fn decode_array(
        out: &mut [Self],
        bytes: &[u8],
        encoding: Encoding,
        exec: Exec<'_>,
    ) -> Result<(), ArrayError> {
        let (n, out) = (out.len(), raw_mut(out));
        locate(n, |bad| {
            exec.run(|exec| unsafe {
                G::DECODE_ARRAY(out, bad, n, bytes.as_ptr(), bytes.len(), encoding as _, exec)
            })
        })
    }
}

impl<G: CurveGroup> Affine<G> {
    /// [`decode`](Self::decode) without the subgroup check, for bytes that have passed it before. Products,
    /// MSMs and pairings of a point outside the group are unspecified.
    pub fn decode_unchecked(bytes: &[u8], encoding: Encoding) -> Result<Self> {
        unsafe { try_output(|out| G::DECODE_UNCHECKED(out, bytes.as_ptr(), bytes.len(), encoding as _)) }
            .map(Self)
    }

    /// [`decode_array`](Self::decode_array) without the subgroup check.
    pub fn decode_array_unchecked(
        out: &mut [Self],
        bytes: &[u8],
        encoding: Encoding,
        exec: Exec<'_>,
    ) -> Result<(), ArrayError> {
        let (n, out, len) = (out.len(), raw_mut(out), bytes.len());
        locate(n, |bad| {
            exec.run(|exec| unsafe {
                G::DECODE_ARRAY_UNCHECKED(out, bad, n, bytes.as_ptr(), len, encoding as _, exec)
            })
        })
    }

    /// [`decode_array`](Self::decode_array) with the check of [`check_array_seeded`](Self::check_array_seeded).
    pub fn decode_array_seeded(
        out: &mut [Self],
        bytes: &[u8],
        encoding: Encoding,
        seed: &Seed,
        exec: Exec<'_>,
    ) -> Result<(), ArrayError> {
        let (n, out, len, seed) = (out.len(), raw_mut(out), bytes.len(), seed.as_ptr());
        locate(n, |bad| {
            exec.run(|exec| unsafe {
                G::DECODE_ARRAY_SEEDED(out, bad, n, bytes.as_ptr(), len, encoding as _, seed, exec)
            })
        })
    }

    /// Checks that the points lie in the group.
    pub fn check_array(points: &[Self], exec: Exec<'_>) -> Result<(), ArrayError> {
        let n = points.len();
        locate(n, |bad| exec.run(|exec| unsafe { G::CHECK_ARRAY(bad, raw(points), n, exec) }))
    }

    /// A faster, randomised [`check_array`](Self::check_array), which bad points pass with a probability of at
    /// most 2^-128. The seed is hashed with the points, so it may be reused.
    pub fn check_array_seeded(points: &[Self], seed: &Seed, exec: Exec<'_>) -> Result<(), ArrayError> {
        let n = points.len();
        locate(n, |bad| {
            exec.run(|exec| unsafe { G::CHECK_ARRAY_SEEDED(bad, raw(points), n, seed.as_ptr(), exec) })
        })
    }

    /// Whether the coordinates satisfy the curve's equation, or are the identity's.
    pub fn is_on_curve(&self) -> bool {
        unsafe { G::IS_ON_CURVE(&self.0) }
    }

    /// Whether this lies in the group of prime order.
    pub fn in_subgroup(&self) -> bool {
        unsafe { G::IN_SUBGROUP(&self.0) }
    }

    /// `points[i] *= scalars[i]` for each i. The points are unspecified after a cancellation.
    pub fn mul_array_vartime(
        points: &mut [Self],
        scalars: &[Element<G::Scalar>],
        exec: Exec<'_>,
    ) -> Result<()> {
        let (n, points) = (same_length([points.len(), scalars.len()])?, raw_mut(points));
        exec.run(|exec| unsafe { G::MUL_ARRAY_VARTIME(points, points, raw(scalars), n, exec) })
    }

    /// `out[i] = self * scalars[i]` for each i.
    pub fn mul_fixed_array_vartime(
        &self,
        out: &mut [Self],
        scalars: &[Element<G::Scalar>],
        exec: Exec<'_>,
    ) -> Result<()> {
        let n = same_length([out.len(), scalars.len()])?;
        exec.run(|exec| unsafe { G::MUL_FIXED_ARRAY_VARTIME(raw_mut(out), &self.0, raw(scalars), n, exec) })
    }
}

/// The curve's C header defines these forms.
impl<G: EdwardsGroup> Affine<G> {
    /// `[u, v]` on the Montgomery curve, which the identity lacks.
    pub fn to_montgomery(&self) -> Result<[G::Coordinate; 2]> {
        let [mut u, mut v] = self.coordinates();
        check(unsafe { G::TO_MONTGOMERY((&raw mut u).cast(), (&raw mut v).cast(), &self.0) })?;
        Ok([u, v])
    }

    /// `[x, y]` on the Weierstrass curve.
    pub fn to_weierstrass(&self) -> Result<[G::Coordinate; 2]> {
        let [mut x, mut y] = self.coordinates();
        check(unsafe { G::TO_WEIERSTRASS((&raw mut x).cast(), (&raw mut y).cast(), &self.0) })?;
        Ok([x, y])
    }

    /// The point with these Montgomery coordinates, if it is in the group.
    pub fn from_montgomery(u: &G::Coordinate, v: &G::Coordinate) -> Result<Self> {
        unsafe { try_output(|out| G::FROM_MONTGOMERY(out, coordinate::<G>(u), coordinate::<G>(v))) }.map(Self)
    }

    /// The point with these Weierstrass coordinates, if it is in the group.
    pub fn from_weierstrass(x: &G::Coordinate, y: &G::Coordinate) -> Result<Self> {
        unsafe { try_output(|out| G::FROM_WEIERSTRASS(out, coordinate::<G>(x), coordinate::<G>(y))) }
            .map(Self)
    }
}

impl<G: Group> core::ops::Neg for Affine<G> {
    type Output = Self;

    fn neg(self) -> Self {
        (-Point::from(self)).to_affine()
    }
}

impl<G: Group> From<Point<G>> for Affine<G> {
    fn from(point: Point<G>) -> Self {
        point.to_affine()
    }
}

impl<G: Group> Default for Affine<G> {
    fn default() -> Self {
        Self::identity()
    }
}

impl<G: Group> PartialEq for Affine<G> {
    /// Equal points have equal limbs, all of which this reads.
    fn eq(&self, other: &Self) -> bool {
        self.limbs().iter().zip(other.limbs()).fold(0, |bits, (a, b)| core::hint::black_box(bits | (a ^ b)))
            == 0
    }
}

impl<G: Group> Eq for Affine<G> {}

impl<G: Group> core::hash::Hash for Affine<G> {
    fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
        self.limbs().hash(state);
    }
}

impl<G: Group> fmt::Debug for Affine<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y] = self.coordinates();
        f.debug_struct("Affine").field("x", &x).field("y", &y).finish()
    }
}
