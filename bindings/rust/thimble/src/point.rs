use crate::affine::coordinate;
use crate::ffi::{output, raw, raw_mut, same_length, try_output};
use crate::hash::Expander;
use crate::{Affine, CurveGroup, Element, Exec, Group, Result, Seed};
use core::fmt;

value! {
    /// A point for computing with, such as a curve's `G1`. It has `+`, `-`, `==` and `*` by a scalar, in constant
    /// time. [`Affine`] is for storing and encoding.
    Point<G: Group>(G::Raw)
}

impl<G: Group> Point<G> {
    /// The standard generator.
    pub fn generator() -> Self {
        Affine::generator().into()
    }

    /// The neutral element.
    pub fn identity() -> Self {
        Self(unsafe { output(|out| G::IDENTITY(out)) })
    }

    /// Whether this is the neutral element.
    pub fn is_identity(&self) -> bool {
        unsafe { G::IS_IDENTITY(&self.0) }
    }

    /// The same point by its coordinates, at the cost of an inversion.
    pub fn to_affine(&self) -> Affine<G> {
        Affine(unsafe { output(|out| G::TO_AFFINE(out, &self.0)) })
    }

    /// [`to_affine`](Self::to_affine) of each point, sharing inversions.
    pub fn to_affine_array(out: &mut [Affine<G>], points: &[Self]) -> Result<()> {
        let n = same_length([out.len(), points.len()])?;
        unsafe { G::TO_AFFINE_ARRAY(raw_mut(out), raw(points), n) };
        Ok(())
    }

    /// Twice the point.
    pub fn double(&self) -> Self {
        Self(unsafe { output(|out| G::DOUBLE(out, &self.0)) })
    }

    /// `self * k`, for a public k.
    pub fn mul_vartime(&self, k: &Element<G::Scalar>) -> Self {
        Self(unsafe { output(|out| G::MUL_VARTIME(out, &self.0, &k.0)) })
    }

    /// The generator times k, from a built-in table on hosted targets.
    pub fn mul_generator(k: &Element<G::Scalar>) -> Self {
        Self(unsafe { output(|out| G::MUL_GENERATOR(out, &k.0)) })
    }

    /// The sum of `points[i] * scalars[i]`, for secret scalars. It uses no heap, and one thread by default.
    pub fn msm(points: &[Affine<G>], scalars: &[Element<G::Scalar>], exec: Exec<'_>) -> Result<Self> {
        let n = same_length([points.len(), scalars.len()])?;
        unsafe { exec.output(|out, exec| G::MSM(out, raw(points), raw(scalars), n, exec)) }.map(Self)
    }

    /// The same sum, far faster for many points. The module [`msm`](crate::msm) has other ways to it.
    pub fn msm_vartime(points: &[Affine<G>], scalars: &[Element<G::Scalar>], exec: Exec<'_>) -> Result<Self> {
        let n = same_length([points.len(), scalars.len()])?;
        unsafe { exec.output(|out, exec| G::MSM_VARTIME(out, raw(points), raw(scalars), n, exec)) }.map(Self)
    }
}

impl<G: CurveGroup> Point<G> {
    /// `b` if `choose_b` and otherwise `a`, in constant time in the choice too.
    pub fn select(a: &Self, b: &Self, choose_b: bool) -> Self {
        Self(unsafe { output(|out| G::SELECT(out, &a.0, &b.0, choose_b)) })
    }

    /// Sends any point of the curve into the group.
    pub fn clear_cofactor(&self) -> Self {
        Self(unsafe { output(|out| G::CLEAR_COFACTOR(out, &self.0)) })
    }

    /// The point times a big-endian integer of any length.
    pub fn mul_bytes(&self, k: &[u8]) -> Self {
        Self(unsafe { output(|out| G::MUL_BYTES(out, &self.0, k.as_ptr(), k.len())) })
    }

    /// `self * k` at twice the cost, against power analysis. Give each call a fresh, secret seed.
    pub fn mul_blinded(&self, k: &Element<G::Scalar>, seed: &Seed) -> Self {
        Self(unsafe { output(|out| G::MUL_BLINDED(out, &self.0, &k.0, seed.as_ptr())) })
    }

    /// Hashes a message to the group by the curve's suite of RFC 9380, under a tag that is not empty.
    pub fn hash(msg: &[u8], dst: &[u8]) -> Result<Self> {
        unsafe { try_output(|out| G::HASH(out, msg.as_ptr(), msg.len(), dst.as_ptr(), dst.len())) }.map(Self)
    }

    /// [`hash`](Self::hash), for a message in pieces or another hash function.
    pub fn hash_to_curve(expander: Expander<'_>) -> Result<Self> {
        expander.end(|state| unsafe { try_output(|out| G::HASH_TO_CURVE(out, state)) }).map(Self)
    }

    /// Cheaper than [`hash_to_curve`](Self::hash_to_curve), but **not uniform**: the `_NU_` suites.
    pub fn encode_to_curve(expander: Expander<'_>) -> Result<Self> {
        expander.end(|state| unsafe { try_output(|out| G::ENCODE_TO_CURVE(out, state)) }).map(Self)
    }

    /// The suite's map to the curve. Only [`clear_cofactor`](Self::clear_cofactor) brings that into the group.
    pub fn map_to_curve(u: &G::Coordinate) -> Self {
        Self(unsafe { output(|out| G::MAP_TO_CURVE(out, coordinate::<G>(u))) })
    }
}

operator!(<G: Group> Point<G>, Add, Point<G>, ADD);
operator!(<G: CurveGroup> Point<G>, Add, Affine<G>, ADD_AFFINE);
operator!(<G: Group> Point<G>, Sub, Point<G>, SUB);
operator!(<G: Group> Point<G>, Mul, Element<G::Scalar>, MUL);
neg_and_eq!(Point<G: Group>);
fold!(<G: Group> Point<G>, Sum, sum, identity, +);

impl<G: Group> From<&Affine<G>> for Point<G> {
    fn from(point: &Affine<G>) -> Self {
        Self(unsafe { output(|out| G::FROM_AFFINE(out, &point.0)) })
    }
}

impl<G: Group> From<Affine<G>> for Point<G> {
    fn from(point: Affine<G>) -> Self {
        Self::from(&point)
    }
}

impl<G: Group> Default for Point<G> {
    fn default() -> Self {
        Self::identity()
    }
}

impl<G: Group> fmt::Debug for Point<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Point").field(&self.to_affine()).finish()
    }
}

/// Multiples of a base of your own, for products as fast as the generator's. It takes several KiB, and no heap.
#[derive(Clone)]
pub struct Table<G: CurveGroup>(G::RawTable);

opaque_debug!(Table, G: CurveGroup);

impl<G: CurveGroup> Table<G> {
    /// The table of a point, which must lie in the group.
    pub fn new(base: &Affine<G>) -> Result<Self> {
        unsafe { try_output(|out| G::TABLE_INIT(out, &base.0)) }.map(Self)
    }

    /// The base times k, in constant time.
    pub fn mul(&self, k: &Element<G::Scalar>) -> Point<G> {
        Point(unsafe { output(|out| G::MUL_TABLE(out, &self.0, &k.0)) })
    }
}
