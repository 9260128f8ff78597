//! Short forms of a scalar, as hints for circuits.

use crate::ffi::{output, raw_mut};
use crate::{Element, FakeGlvGroup, Field, GlvGroup, Point};

/// A short integer. A circuit must range-check it, and prove its relation over the integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signed<F: Field> {
    /// The absolute value.
    pub magnitude: Element<F>,
    /// The sign. Zero is not negative.
    pub is_negative: bool,
}

impl<G: GlvGroup> Point<G> {
    /// The scalar λ by which the fast endomorphism multiplies.
    pub fn glv_lambda() -> Element<G::Scalar> {
        Element(unsafe { output(|out| G::GLV_LAMBDA(out)) })
    }

    /// `[s0, s1]` such that s = s0 + λ s1.
    pub fn glv_split(s: &Element<G::Scalar>) -> [Signed<G::Scalar>; 2] {
        let (mut magnitudes, mut signs) = ([Element::<G::Scalar>::zero(); 2], [false; 2]);
        unsafe { G::GLV_SPLIT(raw_mut(&mut magnitudes), signs.as_mut_ptr(), &s.0) };
        [0, 1].map(|i| Signed { magnitude: magnitudes[i], is_negative: signs[i] })
    }
}

impl<G: FakeGlvGroup> Point<G> {
    /// `(u, v)` such that v s = u, and v is not zero.
    pub fn fake_glv_split_vartime(s: &Element<G::Scalar>) -> (Element<G::Scalar>, Signed<G::Scalar>) {
        let mut u = Element::<G::Scalar>::zero();
        let mut v = Signed { magnitude: u, is_negative: false };
        unsafe { G::FAKE_GLV_SPLIT_VARTIME(&mut u.0, &mut v.magnitude.0, &mut v.is_negative, &s.0) };
        (u, v)
    }
}
