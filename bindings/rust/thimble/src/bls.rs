//! BLS signatures on BLS12-381, and the key derivation of EIP-2333.
//!
//! [`min_pk`] has keys of 48 bytes and signatures of 96, as Ethereum does, and [`min_sig`] the reverse.
//!
//! ```
//! use thimble::bls::{Scheme, SecretKey, min_pk};
//!
//! let secret = SecretKey::generate(&*thimble::random_seed()?, b"")?;
//! let key = min_pk::PublicKey::from_secret(&secret)?;
//! let signature = min_pk::Signature::sign(&secret, b"attack at dawn", Scheme::Pop, None)?;
//!
//! assert_eq!(signature.verify(&key, b"attack at dawn", Scheme::Pop, None), Ok(()));
//! assert_eq!(signature.verify(&key, b"retreat", Scheme::Pop, None), Err(thimble::Error::Verify));
//! # Ok::<(), thimble::Error>(())
//! ```
//!
//! Each `dst` is the domain separation tag, where `None` is the scheme's standard one. The functions that end in
//! `_blinded` give the same results as the others, against power analysis: give each a fresh, secret seed.

use crate::bls12_381::{Fr, G1Group, G2Group};
use crate::error::check;
use crate::ffi::{output, raw, same_length, try_output, wipe};
use crate::{Affine, Encoded, Encoding, Exec, Group, Result, Seed, Zeroizing, sys};
use core::{fmt, mem, ptr};

pub use crate::interfaces::Variant;

/// How aggregates are protected from keys that were chosen to cancel other keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(i32)]
pub enum Scheme {
    /// The messages of an aggregate must differ.
    Basic = sys::THIMBLE_BLS_BASIC,
    /// The signer's public key is hashed before each message.
    Augmented = sys::THIMBLE_BLS_AUGMENTED,
    /// You have checked a proof of possession for each key. This is Ethereum's.
    Pop = sys::THIMBLE_BLS_POP,
}

fn tag(dst: Option<&[u8]>) -> (*const u8, usize) {
    dst.map_or((ptr::null(), 0), |dst| (dst.as_ptr(), dst.len()))
}

/// A secret key, for either variant. It is wiped when dropped, though a move may leave a copy behind.
#[derive(Clone)]
pub struct SecretKey(sys::thimble_bls_secret_key);

opaque_debug!(SecretKey);

impl SecretKey {
    /// Has C write straight into something that will be wiped.
    fn new(call: impl FnOnce(*mut sys::thimble_bls_secret_key) -> sys::thimble_status) -> Result<Self> {
        let mut key = Self(unsafe { output(|_| ()) });
        check(call(&mut key.0))?;
        Ok(key.clone()) // a move would leave this frame's copy unwiped
    }

    /// Makes a key from 32 or more secret random bytes. With no `info`, it is the master key of EIP-2333.
    pub fn generate(seed: &[u8], info: &[u8]) -> Result<Self> {
        Self::new(|out| unsafe {
            sys::thimble_bls_secret_key_generate(out, seed.as_ptr(), seed.len(), info.as_ptr(), info.len())
        })
    }

    /// A child in the tree of EIP-2333.
    pub fn derive(&self, index: u32) -> Result<Self> {
        Self::new(|out| unsafe { sys::thimble_bls_secret_key_derive(out, &self.0, index) })
    }

    /// Reads 32 big-endian bytes, of a scalar other than zero.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::new(|out| unsafe { sys::thimble_bls_secret_key_from_bytes(out, bytes.as_ptr(), bytes.len()) })
    }

    /// Writes those bytes.
    pub fn to_bytes(&self) -> Result<Zeroizing<[u8; sys::THIMBLE_BLS_SECRET_KEY_BYTES]>> {
        let mut bytes = Zeroizing::new([0; sys::THIMBLE_BLS_SECRET_KEY_BYTES]);
        check(unsafe { sys::thimble_bls_secret_key_to_bytes(bytes.as_mut_ptr(), &self.0) })?;
        Ok(bytes)
    }
}

impl Drop for SecretKey {
    fn drop(&mut self) {
        unsafe { wipe(&mut self.0) }
    }
}

impl zeroize::ZeroizeOnDrop for SecretKey {}

/// What keys and signatures share: each is one point.
macro_rules! point {
    ($(#[$doc:meta])* $Name:ident($Raw:ident, $Group:ident), $PREFIX:ident) => {
        value!($(#[$doc])* $Name<V: Variant>(V::$Raw));

        pastey::paste! {
            impl<V: Variant> $Name<V> {
                /// Reads untrusted bytes, with the checks of [`Affine::decode`].
                pub fn decode(bytes: &[u8], encoding: Encoding) -> Result<Self> {
                    unsafe { try_output(|out| V::[<$PREFIX _DECODE>](out, bytes.as_ptr(), bytes.len(), encoding as _)) }
                        .map(Self)
                }

                /// Omits the subgroup check, for bytes that have passed it before.
                pub fn decode_unchecked(bytes: &[u8], encoding: Encoding) -> Result<Self> {
                    let (bytes, len) = (bytes.as_ptr(), bytes.len());
                    unsafe { try_output(|out| V::[<$PREFIX _DECODE_UNCHECKED>](out, bytes, len, encoding as _)) }.map(Self)
                }

                /// Its bytes. [`Encoding::Compressed`] is the standard form.
                pub fn encode(&self, encoding: Encoding) -> Result<Encoded<<V::$Group as Group>::Buffer>> {
                    let len = Affine::<V::$Group>::encoded_size(encoding);
                    Encoded::new(len, |out, len| unsafe { V::[<$PREFIX _ENCODE>](out, len, &self.0, encoding as _) })
                }

                /// The sum of one or more. One of keys is safe only if each has a checked proof of possession.
                pub fn aggregate(parts: &[Self]) -> Result<Self> {
                    unsafe { try_output(|out| V::[<$PREFIX _AGGREGATE>](out, raw(parts), parts.len())) }.map(Self)
                }

                /// Its point.
                pub fn point(&self) -> Affine<V::$Group> {
                    // SAFETY: that is the C type's only member.
                    unsafe { mem::transmute_copy(self) }
                }
            }
        }

        impl<V: Variant> PartialEq for $Name<V> {
            fn eq(&self, other: &Self) -> bool {
                self.point() == other.point()
            }
        }

        impl<V: Variant> Eq for $Name<V> {}

        impl<V: Variant> core::hash::Hash for $Name<V> {
            fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
                self.point().hash(state);
            }
        }

        impl<V: Variant> fmt::Debug for $Name<V> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_tuple(stringify!($Name)).field(&self.point()).finish()
            }
        }
    };
}

point! {
    /// A public key, which is never the identity.
    PublicKey(RawKey, KeyGroup), KEY
}

point! {
    /// A signature, an aggregate or a proof of possession.
    Signature(RawSignature, SignatureGroup), SIGNATURE
}

impl<V: Variant> PublicKey<V> {
    /// The public key of a secret one.
    pub fn from_secret(secret: &SecretKey) -> Result<Self> {
        unsafe { try_output(|out| V::KEY_FROM_SECRET(out, &secret.0)) }.map(Self)
    }

    /// [`from_secret`](Self::from_secret), blinded.
    pub fn from_secret_blinded(secret: &SecretKey, seed: &Seed) -> Result<Self> {
        unsafe { try_output(|out| V::KEY_FROM_SECRET_BLINDED(out, &secret.0, seed.as_ptr())) }.map(Self)
    }
}

impl<V: Variant> Signature<V> {
    /// Signs a message, in constant time.
    pub fn sign(secret: &SecretKey, msg: &[u8], scheme: Scheme, dst: Option<&[u8]>) -> Result<Self> {
        let (dst, dst_len) = tag(dst);
        unsafe {
            try_output(|out| V::SIGN(out, &secret.0, msg.as_ptr(), msg.len(), scheme as _, dst, dst_len))
        }
        .map(Self)
    }

    /// [`sign`](Self::sign), blinded.
    pub fn sign_blinded(
        secret: &SecretKey,
        msg: &[u8],
        scheme: Scheme,
        dst: Option<&[u8]>,
        seed: &Seed,
    ) -> Result<Self> {
        let ((dst, dst_len), len, seed) = (tag(dst), msg.len(), seed.as_ptr());
        unsafe {
            try_output(|out| {
                V::SIGN_BLINDED(out, &secret.0, msg.as_ptr(), len, scheme as _, dst, dst_len, seed)
            })
        }
        .map(Self)
    }

    /// Checks that this is the key's signature of the message.
    pub fn verify(&self, key: &PublicKey<V>, msg: &[u8], scheme: Scheme, dst: Option<&[u8]>) -> Result<()> {
        let (dst, dst_len) = tag(dst);
        check(unsafe { V::VERIFY(&self.0, &key.0, msg.as_ptr(), msg.len(), scheme as _, dst, dst_len) })
    }

    /// Proves that one holds the secret. A tag of your own must differ from all under which the key signs.
    pub fn prove_possession(secret: &SecretKey, dst: Option<&[u8]>) -> Result<Self> {
        let (dst, dst_len) = tag(dst);
        unsafe { try_output(|out| V::PROVE_POSSESSION(out, &secret.0, dst, dst_len)) }.map(Self)
    }

    /// [`prove_possession`](Self::prove_possession), blinded.
    pub fn prove_possession_blinded(secret: &SecretKey, dst: Option<&[u8]>, seed: &Seed) -> Result<Self> {
        let (dst, dst_len) = tag(dst);
        unsafe { try_output(|out| V::PROVE_POSSESSION_BLINDED(out, &secret.0, dst, dst_len, seed.as_ptr())) }
            .map(Self)
    }

    /// Checks that this proves possession of the key.
    pub fn verify_possession(&self, key: &PublicKey<V>, dst: Option<&[u8]>) -> Result<()> {
        let (dst, dst_len) = tag(dst);
        check(unsafe { V::VERIFY_POSSESSION(&self.0, &key.0, dst, dst_len) })
    }

    /// Checks an aggregate on one message, under [`Scheme::Pop`]. Each key must have a checked proof of
    /// possession, or one signer can forge for all.
    pub fn fast_aggregate_verify(&self, keys: &[PublicKey<V>], msg: &[u8], dst: Option<&[u8]>) -> Result<()> {
        let (dst, dst_len) = tag(dst);
        check(unsafe {
            V::FAST_AGGREGATE_VERIFY(&self.0, raw(keys), keys.len(), msg.as_ptr(), msg.len(), dst, dst_len)
        })
    }

    /// Checks an aggregate in which `keys[i]` signed `msgs[i]`.
    #[cfg(feature = "alloc")]
    pub fn aggregate_verify(
        &self,
        keys: &[PublicKey<V>],
        msgs: &[impl AsRef<[u8]>],
        scheme: Scheme,
        dst: Option<&[u8]>,
        exec: Exec<'_>,
    ) -> Result<()> {
        let n = same_length([keys.len(), msgs.len()])?;
        let ((msgs, lens), (dst, dst_len)) = (crate::ffi::scatter(msgs), tag(dst));
        exec.run(|exec| unsafe {
            V::AGGREGATE_VERIFY(
                &self.0,
                raw(keys),
                msgs.as_ptr(),
                lens.as_ptr(),
                n,
                scheme as _,
                dst,
                dst_len,
                exec,
            )
        })
    }

    /// Checks separate signatures together, without saying which is false. The seed may be reused.
    #[cfg(feature = "alloc")]
    pub fn batch_verify(
        signatures: &[Self],
        keys: &[PublicKey<V>],
        msgs: &[impl AsRef<[u8]>],
        scheme: Scheme,
        dst: Option<&[u8]>,
        seed: &Seed,
        exec: Exec<'_>,
    ) -> Result<()> {
        let n = same_length([signatures.len(), keys.len(), msgs.len()])?;
        let ((starts, lengths), (dst, dst_len)) = (crate::ffi::scatter(msgs), tag(dst));
        let (msgs, lens, seed) = (starts.as_ptr(), lengths.as_ptr(), seed.as_ptr());
        exec.run(|exec| unsafe {
            V::BATCH_VERIFY(raw(signatures), raw(keys), msgs, lens, n, scheme as _, dst, dst_len, seed, exec)
        })
    }

    /// Recovers the threshold signature of the secret f(0) from those of the secrets `f(ids[i])`, unverified.
    pub fn recover(shares: &[Self], ids: &[Fr], exec: Exec<'_>) -> Result<Self> {
        let n = same_length([shares.len(), ids.len()])?;
        unsafe { exec.output(|out, exec| V::SIGNATURE_RECOVER(out, raw(shares), raw(ids), n, exec)) }
            .map(Self)
    }
}

macro_rules! variant {
    ($module:ident, $Name:ident, $Keys:ident, $Signatures:ident, $doc:literal) => {
        marker!(
            #[doc = $doc]
            $Name
        );

        pastey::paste! {
            bind_variant! {
                $Name, [<thimble_bls_ $module>],
                type KeyGroup = $Keys;
                type SignatureGroup = $Signatures;
                type RawKey = sys::[<thimble_bls_ $module _key>];
                type RawSignature = sys::[<thimble_bls_ $module _signature>];
            }
        }

        #[doc = $doc]
        pub mod $module {
            /// A public key.
            pub type PublicKey = super::PublicKey<super::$Name>;
            /// A signature, an aggregate or a proof of possession.
            pub type Signature = super::Signature<super::$Name>;
        }
    };
}

variant!(min_pk, MinPk, G1Group, G2Group, "Keys in G1, and signatures in G2.");
variant!(min_sig, MinSig, G2Group, G1Group, "Keys in G2, and signatures in G1.");
