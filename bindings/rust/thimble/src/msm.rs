//! More ways to [`Point::msm_vartime`]: on prepared bases, in pieces, and on another library's bytes.

use crate::ffi::{Owned, raw, same_length};
use crate::{Affine, CurveGroup, Element, Error, Exec, Point, Result, sys};

/// How [`Bases`] store their points. Results do not depend on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(i32)]
pub enum BasesForm {
    /// The form that is fastest for the group.
    #[default]
    Fastest = sys::THIMBLE_BASES_DEFAULT,
    /// Weierstrass points, which can have a table.
    Affine = sys::THIMBLE_BASES_AFFINE,
    /// Twisted Edwards points, on the groups that have such a form.
    Edwards = sys::THIMBLE_BASES_EDWARDS,
}

/// Public points, prepared for many MSMs.
pub struct Bases<G: CurveGroup>(Owned<G::RawBases>);

opaque_debug!(Bases, G: CurveGroup);

impl<G: CurveGroup> Bases<G> {
    /// Copies the points.
    pub fn new(points: &[Affine<G>], form: BasesForm, exec: Exec<'_>) -> Result<Self> {
        let (points, n) = (raw(points), points.len());
        unsafe { exec.object(G::BASES_FREE, |out, exec| G::BASES_NEW(out, points, n, form as _, exec)) }
            .map(Self)
    }

    /// Makes the MSMs faster with a table of at most `table_bytes`. [`Error::Unsupported`] in the Edwards form.
    pub fn precompute(&mut self, table_bytes: usize, exec: Exec<'_>) -> Result<()> {
        exec.run(|exec| unsafe { G::BASES_PRECOMPUTE(self.0.get_mut(), table_bytes, exec) })
    }

    /// The number of points.
    pub fn count(&self) -> usize {
        unsafe { G::BASES_COUNT(self.0.get()) }
    }

    /// The size of the table.
    pub fn table_bytes(&self) -> usize {
        unsafe { G::BASES_TABLE_BYTES(self.0.get()) }
    }

    /// The MSM over as many of the first bases as there are scalars.
    pub fn msm_vartime(&self, scalars: &[Element<G::Scalar>], exec: Exec<'_>) -> Result<Point<G>> {
        unsafe {
            exec.output(|out, exec| {
                G::BASES_MSM_VARTIME(out, self.0.get(), raw(scalars), scalars.len(), exec)
            })
        }
        .map(Point)
    }

    /// One such MSM for each slice of scalars.
    #[cfg(feature = "alloc")]
    pub fn msm_many_vartime(
        &self,
        scalars: &[impl AsRef<[Element<G::Scalar>]>],
        exec: Exec<'_>,
    ) -> Result<alloc::vec::Vec<Point<G>>> {
        let (starts, lengths) = crate::ffi::scatter(scalars);
        let mut sums = alloc::vec![Point::<G>::identity(); starts.len()];
        let (out, count) = (crate::ffi::raw_mut(&mut sums), starts.len());
        exec.run(|exec| unsafe {
            G::BASES_MSM_MANY_VARTIME(
                out,
                self.0.get(),
                starts.as_ptr().cast(),
                lengths.as_ptr(),
                count,
                exec,
            )
        })?;
        Ok(sums)
    }
}

/// How the scalars of [`Strided`] terms lie in memory. Either form is as long as an [`Element`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(i32)]
pub enum ScalarForm {
    /// The limbs of the Montgomery residue, lowest first.
    Montgomery = sys::THIMBLE_SCALARS_MONTGOMERY,
    /// The bytes of an integer below the modulus, lowest first.
    LittleEndian = sys::THIMBLE_SCALARS_LITTLE_ENDIAN,
}

/// The terms of an MSM in another library's memory or a mapped file, at any alignment.
///
/// A point is x and then y, as the limbs of Montgomery residues, lowest first. Nothing checks that it lies in
/// the group, and otherwise the sum is unspecified.
#[derive(Clone, Copy, Debug)]
pub struct Strided<'a> {
    /// The number of terms.
    pub count: usize,
    /// Bytes that begin with the first point, and reach at least to the end of the last.
    pub points: &'a [u8],
    /// How many bytes apart the points begin.
    pub point_stride: usize,
    /// Likewise for the scalars.
    pub scalars: &'a [u8],
    /// How many bytes apart the scalars begin.
    pub scalar_stride: usize,
    /// What a scalar's bytes mean.
    pub form: ScalarForm,
}

impl Strided<'_> {
    /// Gives the terms to `function`, if they lie within their slices.
    unsafe fn pass<G: CurveGroup, T>(
        &self,
        function: StridedFunction<T>,
        first: *mut T,
        exec: Exec<'_>,
    ) -> Result<()> {
        let Self { count, points, point_stride, scalars, scalar_stride, form } = *self;
        let fits = |bytes: &[u8], stride: usize, item: usize| {
            let end = || (count - 1).checked_mul(stride)?.checked_add(item);
            count == 0 || end().is_some_and(|end| end <= bytes.len())
        };
        if !fits(points, point_stride, size_of::<Affine<G>>())
            || !fits(scalars, scalar_stride, size_of::<Element<G::Scalar>>())
        {
            return Err(Error::Length);
        }
        let (points, scalars) = (points.as_ptr().cast(), scalars.as_ptr().cast());
        exec.run(|exec| unsafe {
            function(first, points, point_stride, scalars, scalar_stride, form as _, count, exec)
        })
    }
}

type StridedFunction<T> = unsafe extern "C" fn(
    *mut T,
    *const core::ffi::c_void,
    usize,
    *const core::ffi::c_void,
    usize,
    sys::thimble_scalar_form,
    usize,
    *const sys::thimble_exec,
) -> sys::thimble_status;

impl<G: CurveGroup> Point<G> {
    /// [`msm_vartime`](Self::msm_vartime) on bytes as they lie.
    pub fn msm_strided_vartime(terms: &Strided<'_>, exec: Exec<'_>) -> Result<Self> {
        let mut sum = Self::identity();
        unsafe { terms.pass::<G, _>(G::MSM_STRIDED_VARTIME, &mut sum.0, exec) }?;
        Ok(sum)
    }
}

/// An MSM of any length, fed in pieces, in a fixed amount of memory.
///
/// Lengths that do not agree feed nothing. After any other failure, later feeds and the finish fail likewise.
pub struct Stream<G: CurveGroup>(Owned<G::RawStream>);

opaque_debug!(Stream, G: CurveGroup);

impl<G: CurveGroup> Stream<G> {
    /// A stream in at most `memory_bytes`, which is 1 MiB or more; 0 stands for 248 MiB. More is faster.
    pub fn new(memory_bytes: usize) -> Result<Self> {
        unsafe { Owned::new(G::STREAM_FREE, |out| G::STREAM_NEW(out, memory_bytes)) }.map(Self)
    }

    /// Adds the terms `points[i] * scalars[i]`.
    pub fn feed_vartime(
        &mut self,
        points: &[Affine<G>],
        scalars: &[Element<G::Scalar>],
        exec: Exec<'_>,
    ) -> Result<()> {
        let n = same_length([points.len(), scalars.len()])?;
        exec.run(|exec| unsafe {
            G::STREAM_FEED_VARTIME(self.0.get_mut(), raw(points), raw(scalars), n, exec)
        })
    }

    /// Adds terms from bytes as they lie.
    pub fn feed_strided_vartime(&mut self, terms: &Strided<'_>, exec: Exec<'_>) -> Result<()> {
        unsafe { terms.pass::<G, _>(G::STREAM_FEED_STRIDED_VARTIME, self.0.get_mut(), exec) }
    }

    /// The sum of all that was fed. Whatever the result, the stream is then empty, and can serve again.
    pub fn finish_vartime(&mut self, exec: Exec<'_>) -> Result<Point<G>> {
        unsafe { exec.output(|out, exec| G::STREAM_FINISH_VARTIME(out, self.0.get_mut(), exec)) }.map(Point)
    }
}
