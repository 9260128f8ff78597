//! The C functions that fields, groups and pairings have in common, as traits. The rest of the crate is written
//! once, over these.

use crate::ffi::{Bytes, Sealed, Value};
use core::ffi::CStr;
use core::fmt::Debug;
use scope::*;

/// Declares a trait with one constant for each C function, and a macro that implements it.
///
/// `bind!(Marker, prefix, items...)` sets `NAME` to the function `prefix_name`, whose declaration the compiler
/// thus compares with the type here. `$d` is a dollar sign, for the inner macro.
macro_rules! interface {
    (
        $d:tt $bind:ident
        $(#[$doc:meta])* pub trait $Trait:ident: $Super:path { $($item:tt)* }
        $(fn $($name:ident)|+ ($($argument:tt)*) $(-> $result:ty)?;)*
    ) => {
        interface! {
            @each $d $bind [$(#[$doc])*] $Trait $Super { $($item)* }
            $([$($name)+] unsafe extern "C" fn($($argument)*) $(-> $result)?;)*
        }
    };
    (@each $d:tt $bind:ident [$($doc:tt)*] $Trait:ident $Super:path { $($item:tt)* } $([$($name:ident)+] $type:ty;)*) => {
        $($doc)*
        pub trait $Trait: $Super {
            $($item)*
            $($(#[doc(hidden)] const $name: $type;)+)*
        }

        macro_rules! $bind {
            ($d marker:ty, $d prefix:ident $d (, $d ($d given:tt)*)?) => {
                const _: () = {
                    #[allow(unused_imports)]
                    use $crate::interfaces::scope::*;

                    impl $Trait for $d marker {
                        $d ($d ($d given)*)?
                        $($(const $name: $type = pastey::paste!($crate::sys::[<$d prefix _ $name:lower>]);)+)*
                    }
                };
            };
        }
    };
}

/// The names that the signatures use, for where they are repeated.
pub(crate) mod scope {
    pub(crate) use super::{
        Affine1, Affine2, Coordinate, CurveGroup, EdwardsGroup, Engine, FakeGlvGroup, FftField, Field, Fr,
        GlvGroup, Group, Scalar,
    };
    pub(crate) use super::{Key, Signature, Variant};
    pub(crate) use crate::sys::{
        thimble_bases_form as BasesForm, thimble_bls_scheme as Scheme, thimble_bls_secret_key as Secret,
        thimble_bls12_381_fr as Id, thimble_encoding as Encoding, thimble_exec as Exec,
        thimble_expander as Expander, thimble_order as Order, thimble_r1cs as R1cs,
        thimble_scalar_form as ScalarForm, thimble_status as Status,
    };
    pub(crate) use core::ffi::{c_uint, c_void};
}

pub type Scalar<G> = <<G as Group>::Scalar as Field>::Raw;
pub type Coordinate<G> = <G as Group>::RawCoordinate;
pub type Fr<E> = <<E as Engine>::Fr as Field>::Raw;
pub type Affine1<E> = <<E as Engine>::G1 as Group>::RawAffine;
pub type Affine2<E> = <<E as Engine>::G2 as Group>::RawAffine;
pub type Key<V> = <V as Variant>::RawKey;
pub type Signature<V> = <V as Variant>::RawSignature;

interface! {
    $ bind_field
    /// A prime field, whose values are [`Element`](crate::Element)s.
    pub trait Field: Sealed {
        /// The length of the modulus in bits.
        const BITS: usize;
        /// `[u8; N]`, for an element's bytes.
        type Bytes: Bytes;
        #[doc(hidden)]
        type Raw: Value;
    }
    fn FROM_BYTES | FROM_BYTES_LE(*mut Self::Raw, *const u8, usize) -> Status;
    fn FROM_BYTES_REDUCE | FROM_BYTES_REDUCE_LE(*mut Self::Raw, *const u8, usize);
    fn TO_BYTES | TO_BYTES_LE(*mut u8, *const Self::Raw);
    fn FROM_BYTES_ARRAY | FROM_BYTES_ARRAY_LE(*mut Self::Raw, usize, *const u8, usize) -> Status;
    fn TO_BYTES_ARRAY | TO_BYTES_ARRAY_LE(*mut u8, *const Self::Raw, usize);
    fn HASH_TO_FIELD(*mut Self::Raw, usize, *mut Expander) -> Status;
    fn FROM_U64(*mut Self::Raw, u64);
    fn ADD | SUB | MUL(*mut Self::Raw, *const Self::Raw, *const Self::Raw);
    fn NEG | SQR | INV(*mut Self::Raw, *const Self::Raw);
    fn INV_ARRAY(*mut Self::Raw, *const Self::Raw, usize);
    fn POW(*mut Self::Raw, *const Self::Raw, *const u8, usize);
    fn SQRT(*mut Self::Raw, *const Self::Raw) -> Status;
    fn LEGENDRE(*const Self::Raw) -> i32;
    fn IS_SQUARE | IS_ZERO | IS_ODD(*const Self::Raw) -> bool;
    fn EQUAL(*const Self::Raw, *const Self::Raw) -> bool;
    fn SELECT(*mut Self::Raw, *const Self::Raw, *const Self::Raw, bool);
}

/// The `Fr` of a curve.
pub trait ScalarField: Field {
    /// The curve's name.
    const CURVE: &'static CStr;
}

interface! {
    $ bind_fft_field
    /// A field of scalars that has FFTs, and arithmetic on vectors and polynomials.
    pub trait FftField: Field {
        /// The logarithm of the longest FFT.
        const TWO_ADICITY: u32;
        #[doc(hidden)]
        type RawDomain;
    }
    fn ADD_ARRAY | SUB_ARRAY | MUL_ARRAY | SCALE_ARRAY | INNER_PRODUCT(
        *mut Self::Raw, *const Self::Raw, *const Self::Raw, usize);
    fn POLY_EVALUATE(*mut Self::Raw, *const Self::Raw, usize, *const Self::Raw);
    fn POLY_DIVIDE_LINEAR(*mut Self::Raw, *mut Self::Raw, *const Self::Raw, usize, *const Self::Raw);
    fn ROOT_OF_UNITY(*mut Self::Raw, c_uint) -> Status;
    fn FFT | IFFT(*mut Self::Raw, c_uint, *const Exec) -> Status;
    fn DOMAIN_NEW(*mut *mut Self::RawDomain, c_uint, *const Self::Raw, *const Self::Raw) -> Status;
    fn DOMAIN_FREE(*mut Self::RawDomain);
    fn DOMAIN_FFT | DOMAIN_IFFT(*mut Self::Raw, *const Self::RawDomain, Order, *const Exec) -> Status;
}

interface! {
    $ bind_group
    /// A group of prime order, whose values are [`Point`](crate::Point)s and [`Affine`](crate::Affine)s.
    pub trait Group: Sealed {
        /// The integers modulo the group's order.
        type Scalar: Field;
        /// An [`Element`](crate::Element), or for an extension field an array of coefficients, lowest first.
        type Coordinate: Value + Debug + Eq;
        /// `[u8; N]`, for the longest encoding.
        type Buffer: Bytes;
        #[doc(hidden)]
        type RawCoordinate;
        #[doc(hidden)]
        type RawAffine: Value;
        #[doc(hidden)]
        type Raw: Value;
        #[doc(hidden)]
        fn encoded_size(point: Option<&Self::RawAffine>, encoding: Encoding) -> usize;
    }
    fn DECODE(*mut Self::RawAffine, *const u8, usize, Encoding) -> Status;
    fn DECODE_ARRAY(*mut Self::RawAffine, *mut usize, usize, *const u8, usize, Encoding, *const Exec) -> Status;
    fn ENCODE(*mut u8, usize, *const Self::RawAffine, Encoding) -> Status;
    fn FROM_COORDINATES(*mut Self::RawAffine, *const Coordinate<Self>, *const Coordinate<Self>) -> Status;
    fn GENERATOR(*mut Self::RawAffine);
    fn IDENTITY(*mut Self::Raw);
    fn FROM_AFFINE(*mut Self::Raw, *const Self::RawAffine);
    fn TO_AFFINE(*mut Self::RawAffine, *const Self::Raw);
    fn TO_AFFINE_ARRAY(*mut Self::RawAffine, *const Self::Raw, usize);
    fn IS_IDENTITY(*const Self::Raw) -> bool;
    fn EQUAL(*const Self::Raw, *const Self::Raw) -> bool;
    fn ADD | SUB(*mut Self::Raw, *const Self::Raw, *const Self::Raw);
    fn NEG | DOUBLE(*mut Self::Raw, *const Self::Raw);
    fn MUL | MUL_VARTIME(*mut Self::Raw, *const Self::Raw, *const Scalar<Self>);
    fn MUL_GENERATOR(*mut Self::Raw, *const Scalar<Self>);
    fn MSM | MSM_VARTIME(*mut Self::Raw, *const Self::RawAffine, *const Scalar<Self>, usize, *const Exec) -> Status;
}

interface! {
    $ bind_curve_group
    /// A group of points of a curve, which is every [`Group`] but Banderwagon.
    pub trait CurveGroup: Group {
        #[doc(hidden)]
        type RawTable: Value;
        #[doc(hidden)]
        type RawBases;
        #[doc(hidden)]
        type RawStream;
    }
    fn DECODE_UNCHECKED(*mut Self::RawAffine, *const u8, usize, Encoding) -> Status;
    fn DECODE_ARRAY_UNCHECKED(
        *mut Self::RawAffine, *mut usize, usize, *const u8, usize, Encoding, *const Exec) -> Status;
    fn DECODE_ARRAY_SEEDED(
        *mut Self::RawAffine, *mut usize, usize, *const u8, usize, Encoding, *const u8, *const Exec) -> Status;
    fn CHECK_ARRAY(*mut usize, *const Self::RawAffine, usize, *const Exec) -> Status;
    fn CHECK_ARRAY_SEEDED(*mut usize, *const Self::RawAffine, usize, *const u8, *const Exec) -> Status;
    fn IS_ON_CURVE | IN_SUBGROUP(*const Self::RawAffine) -> bool;
    fn SELECT(*mut Self::Raw, *const Self::Raw, *const Self::Raw, bool);
    fn ADD_AFFINE(*mut Self::Raw, *const Self::Raw, *const Self::RawAffine);
    fn CLEAR_COFACTOR(*mut Self::Raw, *const Self::Raw);
    fn MUL_BYTES(*mut Self::Raw, *const Self::Raw, *const u8, usize);
    fn MUL_BLINDED(*mut Self::Raw, *const Self::Raw, *const Scalar<Self>, *const u8);
    fn TABLE_INIT(*mut Self::RawTable, *const Self::RawAffine) -> Status;
    fn MUL_TABLE(*mut Self::Raw, *const Self::RawTable, *const Scalar<Self>);
    fn HASH(*mut Self::Raw, *const u8, usize, *const u8, usize) -> Status;
    fn HASH_TO_CURVE | ENCODE_TO_CURVE(*mut Self::Raw, *mut Expander) -> Status;
    fn MAP_TO_CURVE(*mut Self::Raw, *const Coordinate<Self>);
    fn MUL_ARRAY_VARTIME | MUL_FIXED_ARRAY_VARTIME(
        *mut Self::RawAffine, *const Self::RawAffine, *const Scalar<Self>, usize, *const Exec) -> Status;
    fn MSM_STRIDED_VARTIME(
        *mut Self::Raw, *const c_void, usize, *const c_void, usize, ScalarForm, usize, *const Exec) -> Status;
    fn BASES_NEW(*mut *mut Self::RawBases, *const Self::RawAffine, usize, BasesForm, *const Exec) -> Status;
    fn BASES_PRECOMPUTE(*mut Self::RawBases, usize, *const Exec) -> Status;
    fn BASES_FREE(*mut Self::RawBases);
    fn BASES_COUNT | BASES_TABLE_BYTES(*const Self::RawBases) -> usize;
    fn BASES_MSM_VARTIME(*mut Self::Raw, *const Self::RawBases, *const Scalar<Self>, usize, *const Exec) -> Status;
    fn BASES_MSM_MANY_VARTIME(
        *mut Self::Raw, *const Self::RawBases, *const *const Scalar<Self>, *const usize, usize, *const Exec) -> Status;
    fn STREAM_NEW(*mut *mut Self::RawStream, usize) -> Status;
    fn STREAM_FREE(*mut Self::RawStream);
    fn STREAM_FEED_VARTIME(
        *mut Self::RawStream, *const Self::RawAffine, *const Scalar<Self>, usize, *const Exec) -> Status;
    fn STREAM_FEED_STRIDED_VARTIME(
        *mut Self::RawStream, *const c_void, usize, *const c_void, usize, ScalarForm, usize, *const Exec) -> Status;
    fn STREAM_FINISH_VARTIME(*mut Self::Raw, *mut Self::RawStream, *const Exec) -> Status;
}

interface! {
    $ bind_edwards_group
    /// A group on a twisted Edwards curve, which also has Montgomery and Weierstrass coordinates.
    pub trait EdwardsGroup: CurveGroup {}
    fn TO_MONTGOMERY | TO_WEIERSTRASS(*mut Coordinate<Self>, *mut Coordinate<Self>, *const Self::RawAffine) -> Status;
    fn FROM_MONTGOMERY | FROM_WEIERSTRASS(
        *mut Self::RawAffine, *const Coordinate<Self>, *const Coordinate<Self>) -> Status;
}

interface! {
    $ bind_fake_glv_group
    /// A group whose scalars have a short form for circuits: the first of every curve.
    pub trait FakeGlvGroup: CurveGroup {
        /// Each magnitude of a fake GLV split is below 2 to this power.
        const FAKE_GLV_BITS: usize;
    }
    fn FAKE_GLV_SPLIT_VARTIME(*mut Scalar<Self>, *mut Scalar<Self>, *mut bool, *const Scalar<Self>);
}

interface! {
    $ bind_glv_group
    /// A group with a fast endomorphism.
    pub trait GlvGroup: CurveGroup {
        /// Each magnitude of a GLV split is below 2 to this power.
        const GLV_BITS: usize;
    }
    fn GLV_LAMBDA(*mut Scalar<Self>);
    fn GLV_SPLIT(*mut Scalar<Self>, *mut bool, *const Scalar<Self>);
}

interface! {
    $ bind_engine
    /// The types of a pairing curve. [`Pairing`](crate::Pairing) has its functions.
    pub trait Engine: Sealed {
        /// The scalars.
        type Fr: FftField + ScalarField;
        /// The group of the pairing's first argument.
        type G1: CurveGroup<Scalar = Self::Fr>;
        /// The group of its second.
        type G2: CurveGroup<Scalar = Self::Fr>;
        /// `[u8; N]`, for the longest encoding of an element of GT.
        type GtBuffer: Bytes;
        #[doc(hidden)]
        type RawGt: Value;
        #[doc(hidden)]
        type RawMiller: Value;
        #[doc(hidden)]
        type RawLines;
        #[doc(hidden)]
        type RawKzg;
        #[doc(hidden)]
        type RawLagrange;
        #[doc(hidden)]
        type RawProof;
        #[doc(hidden)]
        type RawKey;
        #[doc(hidden)]
        type RawVerifier;
    }
    fn G1_FFT_VARTIME | G1_IFFT_VARTIME(*mut Affine1<Self>, c_uint, *const Fr<Self>, *const Exec) -> Status;

    fn PAIRING(*mut Self::RawGt, *const Affine1<Self>, *const Affine2<Self>);
    fn PAIRING_PRODUCT(*mut Self::RawGt, *const Affine1<Self>, *const Affine2<Self>, usize, *const Exec) -> Status;
    fn PAIRING_CHECK(*const Affine1<Self>, *const Affine2<Self>, usize, *const Exec) -> Status;
    fn MILLER_LOOP(*mut Self::RawMiller, *const Affine1<Self>, *const Affine2<Self>, usize, *const Exec) -> Status;
    fn MILLER_LOOP_LINES(
        *mut Self::RawMiller, *const Affine1<Self>, *const *const Self::RawLines, usize, *const Exec) -> Status;
    fn MILLER_MUL(*mut Self::RawMiller, *const Self::RawMiller, *const Self::RawMiller);
    fn MILLER_FINAL_EXP(*mut Self::RawGt, *const Self::RawMiller);
    fn G2_LINES_NEW(*mut *mut Self::RawLines, *const Affine2<Self>) -> Status;
    fn G2_LINES_FREE(*mut Self::RawLines);

    fn GT_IDENTITY(*mut Self::RawGt);
    fn GT_IS_IDENTITY(*const Self::RawGt) -> bool;
    fn GT_EQUAL(*const Self::RawGt, *const Self::RawGt) -> bool;
    fn GT_MUL(*mut Self::RawGt, *const Self::RawGt, *const Self::RawGt);
    fn GT_INV(*mut Self::RawGt, *const Self::RawGt);
    fn GT_POW(*mut Self::RawGt, *const Self::RawGt, *const Fr<Self>);
    fn GT_ENCODE(*mut u8, usize, *const Self::RawGt, Encoding) -> Status;
    fn GT_DECODE(*mut Self::RawGt, *const u8, usize, Encoding) -> Status;
    fn GT_ENCODED_SIZE(Encoding) -> usize;

    fn KZG_NEW | KZG_NEW_UNCHECKED(
        *mut *mut Self::RawKzg, *const Affine1<Self>, usize, *const Affine2<Self>, *const Exec) -> Status;
    fn KZG_LOAD_PTAU(*mut *mut Self::RawKzg, *const u8, usize, usize, *const Exec) -> Status;
    fn KZG_NEW_INSECURE_VARTIME(*mut *mut Self::RawKzg, *const Fr<Self>, usize, *const Exec) -> Status;
    fn KZG_FREE(*mut Self::RawKzg);
    fn KZG_CAPACITY(*const Self::RawKzg) -> usize;
    fn KZG_COMMIT_VARTIME(*mut Affine1<Self>, *const Self::RawKzg, *const Fr<Self>, usize, *const Exec) -> Status;
    fn KZG_OPEN_VARTIME(
        *mut Affine1<Self>, *mut Fr<Self>, *const Self::RawKzg, *const Fr<Self>, usize, *const Fr<Self>,
        *const Exec) -> Status;
    fn KZG_VERIFY(
        *const Self::RawKzg, *const Affine1<Self>, *const Fr<Self>, *const Fr<Self>, *const Affine1<Self>) -> Status;
    fn KZG_BATCH_OPEN_VARTIME(
        *mut Affine1<Self>, *mut Fr<Self>, *const Self::RawKzg, *const *const Fr<Self>, *const usize,
        *const Affine1<Self>, usize, *const Fr<Self>, *const Exec) -> Status;
    fn KZG_BATCH_VERIFY(
        *const Self::RawKzg, *const Affine1<Self>, *const Fr<Self>, *const Fr<Self>, usize, *const Affine1<Self>,
        *const Exec) -> Status;
    fn KZG_VERIFY_MANY(
        *const Self::RawKzg, *const Affine1<Self>, *const Fr<Self>, *const Fr<Self>, *const Affine1<Self>, usize,
        *const u8, *const Exec) -> Status;
    fn KZG_LAGRANGE_NEW(
        *mut *mut Self::RawLagrange, *const Self::RawKzg, c_uint, *const Fr<Self>, Order, *const Exec) -> Status;
    fn KZG_LAGRANGE_FREE(*mut Self::RawLagrange);
    fn KZG_LAGRANGE_COMMIT_VARTIME(
        *mut Affine1<Self>, *const Self::RawLagrange, *const Fr<Self>, usize, *const Exec) -> Status;
    fn KZG_LAGRANGE_OPEN_VARTIME(
        *mut Affine1<Self>, *mut Fr<Self>, *const Self::RawLagrange, *const Fr<Self>, usize, *const Fr<Self>,
        *const Exec) -> Status;

    fn GROTH16_SETUP_SINGLE_PARTY_VARTIME(*mut *mut Self::RawKey, *const R1cs, *const u8, *const Exec) -> Status;
    fn GROTH16_KEY_LOAD_ZKEY | GROTH16_KEY_LOAD_ZKEY_UNCHECKED | GROTH16_KEY_DECODE | GROTH16_KEY_DECODE_UNCHECKED(
        *mut *mut Self::RawKey, *const u8, usize, *const Exec) -> Status;
    fn GROTH16_KEY_ENCODE(*mut u8, usize, *const Self::RawKey, *const Exec) -> Status;
    fn GROTH16_KEY_ENCODED_SIZE | GROTH16_KEY_VARIABLE_COUNT | GROTH16_KEY_PUBLIC_COUNT(*const Self::RawKey) -> usize;
    fn GROTH16_KEY_FREE(*mut Self::RawKey);
    fn GROTH16_PROVE_VARTIME(
        *mut Self::RawProof, *mut usize, *const Self::RawKey, *const Fr<Self>, usize, *const u8, *const Exec) -> Status;
    fn GROTH16_VERIFIER_NEW(
        *mut *mut Self::RawVerifier, *const Affine1<Self>, *const Affine2<Self>, *const Affine2<Self>,
        *const Affine2<Self>, *const Affine1<Self>, usize, *const Exec) -> Status;
    fn GROTH16_VERIFIER_FROM_KEY(*mut *mut Self::RawVerifier, *const Self::RawKey) -> Status;
    fn GROTH16_VERIFIER_FREE(*mut Self::RawVerifier);
    fn GROTH16_VERIFIER_PUBLIC_COUNT(*const Self::RawVerifier) -> usize;
    fn GROTH16_VERIFIER_POINTS(
        *mut Affine1<Self>, *mut Affine2<Self>, *mut Affine2<Self>, *mut Affine2<Self>, *mut Affine1<Self>, usize,
        *const Self::RawVerifier) -> Status;
    fn GROTH16_VERIFY(*const Self::RawVerifier, *const Fr<Self>, usize, *const Self::RawProof, *const Exec) -> Status;
    fn GROTH16_VERIFY_MANY(
        *const Self::RawVerifier, *const Fr<Self>, usize, *const Self::RawProof, usize, *const u8,
        *const Exec) -> Status;
}

interface! {
    $ bind_variant
    /// Which group has the keys of BLS signatures, and which the signatures.
    pub trait Variant: Sealed {
        /// The group of public keys.
        type KeyGroup: CurveGroup;
        /// The group of signatures.
        type SignatureGroup: CurveGroup;
        #[doc(hidden)]
        type RawKey: Value;
        #[doc(hidden)]
        type RawSignature: Value;
    }
    fn KEY_FROM_SECRET(*mut Key<Self>, *const Secret) -> Status;
    fn KEY_FROM_SECRET_BLINDED(*mut Key<Self>, *const Secret, *const u8) -> Status;
    fn KEY_DECODE | KEY_DECODE_UNCHECKED(*mut Key<Self>, *const u8, usize, Encoding) -> Status;
    fn KEY_ENCODE(*mut u8, usize, *const Key<Self>, Encoding) -> Status;
    fn KEY_AGGREGATE(*mut Key<Self>, *const Key<Self>, usize) -> Status;
    fn SIGNATURE_DECODE | SIGNATURE_DECODE_UNCHECKED(*mut Signature<Self>, *const u8, usize, Encoding) -> Status;
    fn SIGNATURE_ENCODE(*mut u8, usize, *const Signature<Self>, Encoding) -> Status;
    fn SIGNATURE_AGGREGATE(*mut Signature<Self>, *const Signature<Self>, usize) -> Status;
    fn SIGNATURE_RECOVER(*mut Signature<Self>, *const Signature<Self>, *const Id, usize, *const Exec) -> Status;
    fn SIGN(*mut Signature<Self>, *const Secret, *const u8, usize, Scheme, *const u8, usize) -> Status;
    fn SIGN_BLINDED(
        *mut Signature<Self>, *const Secret, *const u8, usize, Scheme, *const u8, usize, *const u8) -> Status;
    fn VERIFY(*const Signature<Self>, *const Key<Self>, *const u8, usize, Scheme, *const u8, usize) -> Status;
    fn PROVE_POSSESSION(*mut Signature<Self>, *const Secret, *const u8, usize) -> Status;
    fn PROVE_POSSESSION_BLINDED(*mut Signature<Self>, *const Secret, *const u8, usize, *const u8) -> Status;
    fn VERIFY_POSSESSION(*const Signature<Self>, *const Key<Self>, *const u8, usize) -> Status;
    fn FAST_AGGREGATE_VERIFY(
        *const Signature<Self>, *const Key<Self>, usize, *const u8, usize, *const u8, usize) -> Status;
    fn AGGREGATE_VERIFY(
        *const Signature<Self>, *const Key<Self>, *const *const u8, *const usize, usize, Scheme, *const u8, usize,
        *const Exec) -> Status;
    fn BATCH_VERIFY(
        *const Signature<Self>, *const Key<Self>, *const *const u8, *const usize, usize, Scheme, *const u8, usize,
        *const u8, *const Exec) -> Status;
}
