//! <thimble/bls.h>, from bytes to bytes.

use super::{Suite, Variant};
use crate::curve::*;
use crate::thimble::{Exec, In, ONE_THREAD, Out};
use crate::trial::*;
use std::ptr::null;

type Secret = [u64; 4];
type Decode<T> = unsafe extern "C" fn(&mut T, In, usize, i32) -> i32;
type Encode<T> = unsafe extern "C" fn(Out, usize, &T, i32) -> i32;

unsafe extern "C" {
    fn thimble_bls_secret_key_generate(out: &mut Secret, seed: In, _: usize, info: In, _: usize) -> i32;
    fn thimble_bls_secret_key_derive(out: &mut Secret, parent: &Secret, index: u32) -> i32;
    fn thimble_bls_secret_key_from_bytes(out: &mut Secret, bytes: In, _: usize) -> i32;
    fn thimble_bls_secret_key_to_bytes(out: Out, secret: &Secret) -> i32;
}

fn made<T: Default>(call: impl FnOnce(&mut T) -> i32) -> Result<T, Failure> {
    let mut out = T::default();
    status(call(&mut out)).map(|()| out)
}

fn read_secret(bytes: &[u8]) -> Result<Secret, Failure> {
    made(|out| unsafe { thimble_bls_secret_key_from_bytes(out, bytes.as_ptr(), bytes.len()) })
}

fn write_secret(secret: Secret) -> Answer {
    output(32, |out| unsafe { thimble_bls_secret_key_to_bytes(out, &secret) })
}

pub fn generate(seed: &[u8], info: &[u8]) -> Answer {
    write_secret(made(|out| unsafe {
        thimble_bls_secret_key_generate(out, seed.as_ptr(), seed.len(), info.as_ptr(), info.len())
    })?)
}

pub fn derive(parent: &[u8], index: u32) -> Answer {
    let parent = read_secret(parent)?;
    write_secret(made(|out| unsafe { thimble_bls_secret_key_derive(out, &parent, index) })?)
}

/// blst tells the two encodings apart by their length, and so this does.
fn read<G: Point>(decode: Decode<G::Affine>, bytes: &[u8]) -> Result<G::Affine, Failure> {
    let encoding = i32::from(bytes.len() != G::COMPRESSED_BYTES);
    made(|out| unsafe { decode(out, bytes.as_ptr(), bytes.len(), encoding) })
}

fn write<G: Point>(encode: Encode<G::Affine>, point: G::Affine, compressed: bool) -> Answer {
    let len = G::COMPRESSED_BYTES * if compressed { 1 } else { 2 };
    output(len, |out| unsafe { encode(out, len, &point, i32::from(!compressed)) })
}

fn tag(suite: &Suite) -> (In, usize) {
    (if suite.tag.is_empty() { null() } else { suite.tag.as_ptr() }, suite.tag.len())
}

fn addresses_and_lengths(messages: &[Bytes]) -> (Vec<In>, Vec<usize>) {
    messages.iter().map(|message| (message.as_ptr(), message.len())).unzip()
}

macro_rules! declare {
    ($variant:ident; $($name:ident($($argument:ty),*);)*) => {
        unsafe extern "C" {
            $(
                #[link_name = concat!("thimble_bls_", stringify!($variant), "_", stringify!($name))]
                fn $name($(_: $argument),*) -> i32;
            )*
        }
    };
}

macro_rules! variant {
    ($variant:ident, $keys:ty, $signatures:ty) => {
        pub mod $variant {
            use super::*;

            // thimble's affine points have the layout of blst's.
            type Key = <$keys as Point>::Affine;
            type Sig = <$signatures as Point>::Affine;

            declare! {
                $variant;
                key_from_secret(&mut Key, &Secret);
                key_decode(&mut Key, In, usize, i32);
                key_decode_unchecked(&mut Key, In, usize, i32);
                key_encode(Out, usize, &Key, i32);
                key_aggregate(&mut Key, *const Key, usize);
                signature_decode(&mut Sig, In, usize, i32);
                signature_decode_unchecked(&mut Sig, In, usize, i32);
                signature_encode(Out, usize, &Sig, i32);
                signature_aggregate(&mut Sig, *const Sig, usize);
                sign(&mut Sig, &Secret, In, usize, i32, In, usize);
                verify(&Sig, &Key, In, usize, i32, In, usize);
                prove_possession(&mut Sig, &Secret, In, usize);
                verify_possession(&Sig, &Key, In, usize);
                fast_aggregate_verify(&Sig, *const Key, usize, In, usize, In, usize);
                aggregate_verify(&Sig, *const Key, *const In, *const usize, usize, i32, In, usize, &Exec);
                batch_verify(*const Sig, *const Key, *const In, *const usize, usize, i32, In, usize, In,
                    &Exec);
            }

            fn read_key(bytes: &[u8]) -> Result<Key, Failure> {
                read::<$keys>(key_decode, bytes)
            }

            fn read_signature(bytes: &[u8]) -> Result<Sig, Failure> {
                read::<$signatures>(signature_decode, bytes)
            }

            fn made_key(call: impl FnOnce(&mut Key) -> i32) -> Answer {
                write::<$keys>(key_encode, made(call)?, true)
            }

            fn made_signature(call: impl FnOnce(&mut Sig) -> i32) -> Answer {
                write::<$signatures>(signature_encode, made(call)?, true)
            }

            pub const VARIANT: Variant = Variant {
                key: |secret| {
                    let secret = read_secret(secret)?;
                    made_key(|out| unsafe { key_from_secret(out, &secret) })
                },
                recode_key: |bytes, checked, compressed| {
                    let key = read::<$keys>(if checked { key_decode } else { key_decode_unchecked }, bytes)?;
                    write::<$keys>(key_encode, key, compressed)
                },
                recode_signature: |bytes, checked, compressed| {
                    let decode = if checked { signature_decode } else { signature_decode_unchecked };
                    write::<$signatures>(signature_encode, read::<$signatures>(decode, bytes)?, compressed)
                },
                sum_keys: |keys| {
                    let keys = read_all(keys, read_key)?;
                    made_key(|out| unsafe { key_aggregate(out, keys.as_ptr(), keys.len()) })
                },
                sum_signatures: |signatures| {
                    let all = read_all(signatures, read_signature)?;
                    made_signature(|out| unsafe { signature_aggregate(out, all.as_ptr(), all.len()) })
                },
                sign: |suite, secret, message| {
                    let (secret, (dst, dst_len)) = (read_secret(secret)?, tag(suite));
                    made_signature(|out| unsafe {
                        sign(out, &secret, message.as_ptr(), message.len(), suite.scheme as i32, dst, dst_len)
                    })
                },
                verify: |suite, signature, key, message| {
                    let (signature, key) = (read_signature(signature)?, read_key(key)?);
                    let (scheme, (dst, dst_len)) = (suite.scheme as i32, tag(suite));
                    let (msg, msg_len) = (message.as_ptr(), message.len());
                    claim(unsafe { verify(&signature, &key, msg, msg_len, scheme, dst, dst_len) })
                },
                prove_possession: |suite, secret| {
                    let (secret, (dst, dst_len)) = (read_secret(secret)?, tag(suite));
                    made_signature(|out| unsafe { prove_possession(out, &secret, dst, dst_len) })
                },
                verify_possession: |suite, proof, key| {
                    let (proof, key, (dst, dst_len)) = (read_signature(proof)?, read_key(key)?, tag(suite));
                    claim(unsafe { verify_possession(&proof, &key, dst, dst_len) })
                },
                fast_aggregate_verify: |suite, signature, keys, message| {
                    let (signature, keys) = (read_signature(signature)?, read_all(keys, read_key)?);
                    let (msg, msg_len, (dst, dst_len)) = (message.as_ptr(), message.len(), tag(suite));
                    let (keys, n) = (keys.as_ptr(), keys.len());
                    claim(unsafe { fast_aggregate_verify(&signature, keys, n, msg, msg_len, dst, dst_len) })
                },
                aggregate_verify: |suite, signature, keys, messages| {
                    let (signature, keys) = (read_signature(signature)?, read_all(keys, read_key)?);
                    let (addresses, lengths) = addresses_and_lengths(messages);
                    let (msgs, lens) = (addresses.as_ptr(), lengths.as_ptr());
                    let (keys, n) = (keys.as_ptr(), keys.len());
                    let (scheme, (dst, dst_len)) = (suite.scheme as i32, tag(suite));
                    claim(unsafe {
                        aggregate_verify(&signature, keys, msgs, lens, n, scheme, dst, dst_len, ONE_THREAD)
                    })
                },
                batch_verify: |suite, signatures, keys, messages, seed| {
                    let signatures = read_all(signatures, read_signature)?;
                    let keys = read_all(keys, read_key)?;
                    let (addresses, lengths) = addresses_and_lengths(messages);
                    let (msgs, lens) = (addresses.as_ptr(), lengths.as_ptr());
                    let (keys, n) = (keys.as_ptr(), keys.len());
                    let (scheme, (dst, dst_len)) = (suite.scheme as i32, tag(suite));
                    let (sigs, seed) = (signatures.as_ptr(), seed.as_ptr());
                    claim(unsafe {
                        batch_verify(sigs, keys, msgs, lens, n, scheme, dst, dst_len, seed, ONE_THREAD)
                    })
                },
            };
        }
    };
}

variant!(min_pk, G1, G2);
variant!(min_sig, G2, G1);
