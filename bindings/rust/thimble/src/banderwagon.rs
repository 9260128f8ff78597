//! Banderwagon, the group of Ethereum's Verkle trees, and Pedersen commitments in it.
//!
//! An element is a pair of Bandersnatch's points, (x, y) and (-x, -y). Encodings and bases are those of go-ipa.

use crate::bandersnatch::{Fp, FrField};
use crate::error::check;
use crate::ffi::{Owned, output, raw, raw_mut, same_length, try_output};
use crate::{Encoding, Exec, Result, sys};

pub use crate::bandersnatch::Fr;

/// The number of bases of a Verkle tree.
pub const VERKLE_WIDTH: usize = sys::THIMBLE_BANDERWAGON_VERKLE_WIDTH;

marker! {
    /// Names the group.
    PointGroup
}
/// An element, for computing with.
pub type Point = crate::Point<PointGroup>;
/// An element, for storing, encoding and work on slices.
pub type PointAffine = crate::Affine<PointGroup>;

bind_group! {
    PointGroup, thimble_banderwagon_point,
    type Scalar = FrField;
    type Coordinate = Fp;
    type Buffer = [u8; sys::THIMBLE_BANDERWAGON_POINT_UNCOMPRESSED_BYTES];
    type RawCoordinate = sys::thimble_bandersnatch_fp;
    type RawAffine = sys::thimble_banderwagon_point_affine;
    type Raw = sys::thimble_banderwagon_point;

    fn encoded_size(_: Option<&Self::RawAffine>, encoding: Encoding) -> usize {
        match encoding {
            sys::THIMBLE_COMPRESSED => sys::THIMBLE_BANDERWAGON_POINT_COMPRESSED_BYTES,
            sys::THIMBLE_UNCOMPRESSED => sys::THIMBLE_BANDERWAGON_POINT_UNCOMPRESSED_BYTES,
            _ => 0,
        }
    }
}

/// Fills `out` with exactly the elements' encodings, end to end.
pub fn encode_array(out: &mut [u8], points: &[PointAffine], encoding: Encoding) -> Result<()> {
    let (len, n) = (out.len(), points.len());
    check(unsafe {
        sys::thimble_banderwagon_point_encode_array(out.as_mut_ptr(), len, raw(points), n, encoding as _)
    })
}

/// The value that a Verkle node commits to for its child.
pub fn map_to_scalar(point: &Point) -> Fr {
    crate::Element(unsafe { output(|out| sys::thimble_banderwagon_point_map_to_scalar(out, &point.0)) })
}

/// [`map_to_scalar`] of each element, with one inversion in all.
pub fn map_to_scalar_array(out: &mut [Fr], points: &[Point]) -> Result<()> {
    let n = same_length([out.len(), points.len()])?;
    unsafe { sys::thimble_banderwagon_point_map_to_scalar_array(raw_mut(out), raw(points), n) };
    Ok(())
}

/// Fills `out` with the first bases of Verkle trees, which use [`VERKLE_WIDTH`] of them.
pub fn verkle_bases(out: &mut [PointAffine]) {
    unsafe { sys::thimble_banderwagon_verkle_bases(raw_mut(out), out.len()) }
}

/// Bases prepared for commitments, which are the sum of `bases[i] * values[i]` and hide nothing.
pub struct Pedersen(Owned<sys::thimble_banderwagon_pedersen>);

opaque_debug!(Pedersen);

impl Pedersen {
    /// Copies the bases, and makes tables of at most `table_bytes`, which may be 0.
    pub fn new(bases: &[PointAffine], table_bytes: usize, exec: Exec<'_>) -> Result<Self> {
        unsafe {
            exec.object(sys::thimble_banderwagon_pedersen_free, |out, exec| {
                sys::thimble_banderwagon_pedersen_new(out, raw(bases), bases.len(), table_bytes, exec)
            })
        }
        .map(Self)
    }

    /// The size of the tables.
    pub fn table_bytes(&self) -> usize {
        unsafe { sys::thimble_banderwagon_pedersen_table_bytes(self.0.get()) }
    }

    /// Commits to the values, followed by zeros.
    pub fn commit_vartime(&self, values: &[Fr], exec: Exec<'_>) -> Result<Point> {
        let commit = sys::thimble_banderwagon_pedersen_commit_vartime;
        unsafe { exec.output(|out, exec| commit(out, self.0.get(), raw(values), values.len(), exec)) }
            .map(crate::Point)
    }

    /// Commits to a vector that is zero but for `values[i]` at `indices[i]`.
    pub fn commit_sparse_vartime(&self, indices: &[usize], values: &[Fr]) -> Result<Point> {
        let count = same_length([indices.len(), values.len()])?;
        let commit = sys::thimble_banderwagon_pedersen_commit_sparse_vartime;
        unsafe { try_output(|out| commit(out, self.0.get(), indices.as_ptr(), raw(values), count)) }
            .map(crate::Point)
    }

    /// The commitment after the entry at each `indices[i]` has gone from `old[i]` to `new[i]`.
    pub fn update_vartime(
        &self,
        commitment: &Point,
        indices: &[usize],
        old: &[Fr],
        new: &[Fr],
    ) -> Result<Point> {
        let count = same_length([indices.len(), old.len(), new.len()])?;
        let (update, indices) = (sys::thimble_banderwagon_pedersen_update_vartime, indices.as_ptr());
        unsafe {
            try_output(|out| update(out, self.0.get(), &commitment.0, indices, raw(old), raw(new), count))
        }
        .map(crate::Point)
    }
}
