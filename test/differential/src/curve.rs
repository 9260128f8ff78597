//! Scalars and points of BLS12-381, all computed by blst.

use crate::random::Random;
use crate::trial::Bytes;
use blst::*;

pub const FP_BYTES: usize = 48;
pub const P: [u8; FP_BYTES] = from_hex(
    b"1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab",
);
pub const R: [u8; 32] = from_hex(b"73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001");

const fn from_hex<const N: usize>(digits: &[u8]) -> [u8; N] {
    let (mut out, mut i) = ([0; N], 0);
    while i < 2 * N {
        out[i / 2] = out[i / 2] << 4 | (digits[i] as char).to_digit(16).unwrap() as u8;
        i += 1;
    }
    out
}

/// The value that a function of blst's writes through its first argument.
pub fn written<T: Default>(write: impl FnOnce(&mut T)) -> T {
    let mut out = T::default();
    write(&mut out);
    out
}

/// A big-endian number below the modulus: mostly uniform, and sometimes at an edge.
pub fn element(random: &mut Random, modulus: &[u8]) -> Bytes {
    let last = modulus.len() - 1;
    let mut out = vec![0; modulus.len()];
    match random.below(32) {
        0 => out[last] = random.below(3) as u8,
        1 => out[1 + random.below(last)] = 1 << random.below(8),
        2 => out[1 + random.below(last)..].fill(0xff),
        3 => {
            out = modulus.to_vec();
            out[last] -= 1;
        }
        _ => loop {
            out = random.bytes(modulus.len());
            out[0] &= 0xff >> modulus[0].leading_zeros();
            if out[..] < *modulus {
                break;
            }
        },
    }
    out
}

pub fn scalar(random: &mut Random) -> Bytes {
    element(random, &R)
}

/// Of any big-endian integer.
pub fn reduced(bytes: &[u8]) -> blst_scalar {
    written(|out| unsafe { _ = blst_scalar_from_be_bytes(out, bytes.as_ptr(), bytes.len()) })
}

/// a b + c modulo r.
pub fn mul_add(a: &[u8], b: &[u8], c: &[u8]) -> Bytes {
    let [a, b, c] = [a, b, c].map(|x| written(|out| unsafe { blst_fr_from_scalar(out, &reduced(x)) }));
    let product = written(|out| unsafe { blst_fr_mul(out, &a, &b) });
    let sum = written(|out| unsafe { blst_fr_add(out, &product, &c) });
    written(|out| unsafe { blst_scalar_from_fr(out, &sum) }).b.iter().rev().copied().collect()
}

/// A point of the curve or of its twist. It need not be in the subgroup.
pub trait Point: Copy + Default + 'static {
    type Affine: Copy + Default;
    /// Of its field, over Fp.
    const DEGREE: usize;
    const COMPRESSED_BYTES: usize = Self::DEGREE * FP_BYTES;

    fn generator() -> Self;
    fn affine(self) -> Self::Affine;
    fn plus(self, other: Self) -> Self;
    fn negated(self) -> Self;
    /// By a big-endian integer. A point outside the subgroup needs one of r or more.
    fn times(self, k: &[u8]) -> Self;
    fn in_subgroup(self) -> bool;
    fn encode(self, compressed: bool) -> Bytes;
    fn uncompress(bytes: &[u8]) -> Option<Self>;
    /// Those of x and then those of y, lowest first. The identity's are zero.
    fn coefficients(self) -> Vec<blst_fp>;
    /// None if that is off the curve.
    fn from_coefficients(coefficients: &[blst_fp]) -> Option<Self>;
    /// RFC 9380's map from the field, with the cofactor cleared.
    fn map(coefficients: &[blst_fp]) -> Self;

    fn identity() -> Self {
        Self::default()
    }

    fn random(random: &mut Random) -> Self {
        Self::generator().times(&scalar(random))
    }

    /// Half of them have an order that divides the cofactor.
    fn outside_subgroup(random: &mut Random) -> Self {
        loop {
            let mut bytes: Bytes = (0..Self::DEGREE).flat_map(|_| element(random, &P)).collect();
            bytes[0] |= random.pick(&[0x80, 0xa0]);
            if let Some(point) = Self::uncompress(&bytes) {
                return if random.one_in(2) { point } else { point.times(&R) };
            }
        }
    }
}

macro_rules! point {
    ($degree:literal, $point:ident, $affine:ident, $generator:ident, $to_affine:ident,
     $from_affine:ident, $add:ident, $negate:ident, $mul:ident, $on_curve:ident, $in_group:ident,
     $compress:ident, $serialize:ident, $uncompress:ident, $map:ident) => {
        impl Point for $point {
            type Affine = $affine;
            const DEGREE: usize = $degree;

            fn generator() -> Self {
                unsafe { *$generator() }
            }

            fn affine(self) -> $affine {
                written(|out| unsafe { $to_affine(out, &self) })
            }

            fn plus(self, other: Self) -> Self {
                written(|out| unsafe { $add(out, &self, &other) })
            }

            fn negated(mut self) -> Self {
                unsafe { $negate(&mut self, true) };
                self
            }

            fn times(self, k: &[u8]) -> Self {
                let k: Bytes = k.iter().rev().copied().collect();
                written(|out| unsafe { $mul(out, &self, k.as_ptr(), 8 * k.len()) })
            }

            fn in_subgroup(self) -> bool {
                unsafe { $in_group(&self.affine()) }
            }

            fn encode(self, compressed: bool) -> Bytes {
                let mut out = vec![0; Self::COMPRESSED_BYTES * if compressed { 1 } else { 2 }];
                unsafe { (if compressed { $compress } else { $serialize })(out.as_mut_ptr(), &self) };
                out
            }

            fn uncompress(bytes: &[u8]) -> Option<Self> {
                assert_eq!(bytes.len(), Self::COMPRESSED_BYTES);
                let mut affine = $affine::default();
                let decoded = unsafe { $uncompress(&mut affine, bytes.as_ptr()) } == BLST_ERROR::BLST_SUCCESS;
                decoded.then(|| written(|out| unsafe { $from_affine(out, &affine) }))
            }

            fn coefficients(self) -> Vec<blst_fp> {
                unsafe { std::mem::transmute::<$affine, [blst_fp; 2 * $degree]>(self.affine()) }.to_vec()
            }

            fn from_coefficients(coefficients: &[blst_fp]) -> Option<Self> {
                assert_eq!(coefficients.len(), 2 * $degree);
                let affine = coefficients.as_ptr().cast();
                unsafe { $on_curve(affine).then(|| written(|out| $from_affine(out, affine))) }
            }

            fn map(coefficients: &[blst_fp]) -> Self {
                assert_eq!(coefficients.len(), $degree);
                written(|out| unsafe { $map(out, coefficients.as_ptr().cast(), std::ptr::null()) })
            }
        }
    };
}

pub type G1 = blst_p1;
pub type G2 = blst_p2;

point! {
    1, blst_p1, blst_p1_affine, blst_p1_generator, blst_p1_to_affine, blst_p1_from_affine,
    blst_p1_add_or_double, blst_p1_cneg, blst_p1_mult, blst_p1_affine_on_curve, blst_p1_affine_in_g1,
    blst_p1_compress, blst_p1_serialize, blst_p1_uncompress, blst_map_to_g1
}
point! {
    2, blst_p2, blst_p2_affine, blst_p2_generator, blst_p2_to_affine, blst_p2_from_affine,
    blst_p2_add_or_double, blst_p2_cneg, blst_p2_mult, blst_p2_affine_on_curve, blst_p2_affine_in_g2,
    blst_p2_compress, blst_p2_serialize, blst_p2_uncompress, blst_map_to_g2
}
