//! The macros that fill a curve's module.

/// Declares a type that only names something, such as a field.
macro_rules! marker {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {}

        impl $crate::ffi::Sealed for $name {}
    };
}

macro_rules! field {
    ($curve:ident, $Name:ident, $what:literal) => {
        pastey::paste! {
            marker!(#[doc = concat!("The field of ", $what, ".")] [<$Name Field>]);
            #[doc = concat!("An element of the field of ", $what, ".")]
            pub type $Name = $crate::Element<[<$Name Field>]>;

            bind_field! {
                [<$Name Field>], [<thimble_ $curve _ $Name:lower>],
                const BITS: usize = $crate::sys::[<THIMBLE_ $curve:upper _ $Name:upper _BITS>];
                type Bytes = [u8; $crate::sys::[<THIMBLE_ $curve:upper _ $Name:upper _BYTES>]];
                type Raw = $crate::sys::[<thimble_ $curve _ $Name:lower>];
            }
        }
    };
}

macro_rules! fft {
    ($curve:ident) => {
        pastey::paste! {
            bind_fft_field! {
                FrField, [<thimble_ $curve _fr>],
                const TWO_ADICITY: u32 = $crate::sys::[<THIMBLE_ $curve:upper _FR_TWO_ADICITY>] as u32;
                type RawDomain = $crate::sys::[<thimble_ $curve _fr_domain>];
            }
        }
    };
}

macro_rules! group {
    ($curve:ident, $Name:ident, $Coordinate:ident, $what:literal) => {
        pastey::paste! {
            marker!(#[doc = concat!("Names ", $what, ".")] [<$Name Group>]);
            #[doc = concat!("A point of ", $what, ", for computing with.")]
            pub type $Name = $crate::Point<[<$Name Group>]>;
            #[doc = concat!("A point of ", $what, ", for storing, encoding and work on slices.")]
            pub type [<$Name Affine>] = $crate::Affine<[<$Name Group>]>;

            bind_group! {
                [<$Name Group>], [<thimble_ $curve _ $Name:lower>],
                type Scalar = FrField;
                type Coordinate = $Coordinate;
                type Buffer = [u8; $crate::encoding::longer(
                    $crate::sys::[<THIMBLE_ $curve:upper _ $Name:upper _UNCOMPRESSED_BYTES>],
                    $crate::sys::[<THIMBLE_ $curve:upper _ $Name:upper _ARK_UNCOMPRESSED_BYTES>],
                )];
                type RawCoordinate = $crate::sys::[<thimble_ $curve _ $Coordinate:lower>];
                type RawAffine = $crate::sys::[<thimble_ $curve _ $Name:lower _affine>];
                type Raw = $crate::sys::[<thimble_ $curve _ $Name:lower>];

                fn encoded_size(point: Option<&Self::RawAffine>, encoding: Encoding) -> usize {
                    let point = point.map_or(core::ptr::null(), core::ptr::from_ref);
                    unsafe { $crate::sys::[<thimble_ $curve _ $Name:lower _encoded_size>](point, encoding) }
                }
            }
            bind_curve_group! {
                [<$Name Group>], [<thimble_ $curve _ $Name:lower>],
                type RawTable = $crate::sys::[<thimble_ $curve _ $Name:lower _table>];
                type RawBases = $crate::sys::[<thimble_ $curve _ $Name:lower _bases>];
                type RawStream = $crate::sys::[<thimble_ $curve _ $Name:lower _stream>];
            }
        }
    };
}

macro_rules! glv {
    ($curve:ident, $Group:ident) => {
        pastey::paste! {
            bind_glv_group! {
                $Group, [<thimble_ $curve _fr>],
                const GLV_BITS: usize = $crate::sys::[<THIMBLE_ $curve:upper _FR_GLV_BITS>];
            }
        }
    };
}

/// What every curve has: two fields and a first group.
macro_rules! curve {
    ($curve:ident, $Name:ident, $what:literal) => {
        field!($curve, Fp, "coordinates");
        field!($curve, Fr, "scalars");
        impl $crate::ScalarField for FrField {
            const CURVE: &'static core::ffi::CStr = $crate::ffi::c_text(concat!(stringify!($curve), "\0"));
        }
        group!($curve, $Name, Fp, $what);
        pastey::paste! {
            bind_fake_glv_group! {
                [<$Name Group>], [<thimble_ $curve _fr>],
                const FAKE_GLV_BITS: usize = $crate::sys::[<THIMBLE_ $curve:upper _FR_FAKE_GLV_BITS>];
            }
        }
    };
}

macro_rules! plain_curve {
    ($curve:ident) => {
        curve!($curve, Point, "the group of prime order");
    };
}

macro_rules! extensions {
    (Fp) => {};
    (Fp2) => {
        /// The coefficients of an element of the quadratic extension, lowest first.
        pub type Fp2 = [Fp; 2];
    };
    (Fp4) => {
        extensions!(Fp2);
        /// The coefficients of an element of the quartic extension, lowest first.
        pub type Fp4 = [Fp2; 2];
    };
}

macro_rules! pairing_curve {
    ($curve:ident, $Engine:ident, $Coordinate:ident) => {
        curve!($curve, G1, "the group G1");
        extensions!($Coordinate);
        group!($curve, G2, $Coordinate, "the group G2");
        marker!(
            /// The curve's [`Pairing`](crate::Pairing).
            $Engine
        );
        /// An element of the group GT.
        pub type Gt = $crate::Gt<$Engine>;
        /// A setup for KZG commitments.
        pub type Kzg = $crate::kzg::Kzg<$Engine>;

        pastey::paste! {
            bind_engine! {
                $Engine, [<thimble_ $curve>],
                type Fr = FrField;
                type G1 = G1Group;
                type G2 = G2Group;
                type GtBuffer = [u8; $crate::sys::[<THIMBLE_ $curve:upper _GT_UNCOMPRESSED_BYTES>]];
                type RawGt = $crate::sys::[<thimble_ $curve _gt>];
                type RawMiller = $crate::sys::[<thimble_ $curve _miller>];
                type RawLines = $crate::sys::[<thimble_ $curve _g2_lines>];
                type RawKzg = $crate::sys::[<thimble_ $curve _kzg>];
                type RawLagrange = $crate::sys::[<thimble_ $curve _kzg_lagrange>];
                type RawProof = $crate::sys::[<thimble_ $curve _groth16_proof>];
                type RawKey = $crate::sys::[<thimble_ $curve _groth16_key>];
                type RawVerifier = $crate::sys::[<thimble_ $curve _groth16_verifier>];
            }
        }
    };
}

/// Converts, at no cost, between two curves' names for one field.
macro_rules! same_field {
    ($A:ty, $B:ty) => {
        same_field!($A => $B);
        same_field!($B => $A);
    };
    ($A:ty => $B:ty) => {
        impl From<$A> for $B {
            fn from(element: $A) -> Self {
                Self(element.0)
            }
        }
    };
}
