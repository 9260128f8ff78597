//! blst, from bytes to bytes. Comments mark each rule of <thimble/bls.h> that is added to blst's own.

use super::{Scheme, Suite, Variant};
use crate::curve::reduced;
use crate::random::Random;
use crate::trial::*;
use blst::BLST_ERROR::{self, BLST_SUCCESS};
use std::collections::HashSet;

impl From<BLST_ERROR> for Failure {
    fn from(_: BLST_ERROR) -> Self {
        Failure::Refused
    }
}

pub fn generate(seed: &[u8], info: &[u8]) -> Answer {
    use blst::min_pk::SecretKey;
    let secret =
        if info.is_empty() { SecretKey::derive_master_eip2333(seed) } else { SecretKey::key_gen(seed, info) };
    Ok(secret?.to_bytes().into())
}

pub fn derive(parent: &[u8], index: u32) -> Answer {
    Ok(blst::min_pk::SecretKey::from_bytes(parent)?.derive_child_eip2333(index).to_bytes().into())
}

fn tag(suite: &Suite, purpose: &str, group: &str) -> Bytes {
    let scheme = ["NUL", "AUG", "POP"][suite.scheme as usize];
    let standard = format!("BLS_{purpose}_BLS12381{group}_XMD:SHA-256_SSWU_RO_{scheme}_");
    if suite.tag.is_empty() { standard.into() } else { suite.tag.clone() }
}

fn references<T>(items: &[T]) -> Vec<&T> {
    items.iter().collect()
}

fn slices(items: &[Bytes]) -> Vec<&[u8]> {
    items.iter().map(Bytes::as_slice).collect()
}

macro_rules! variant {
    ($variant:ident, $group:literal) => {
        pub mod $variant {
            use super::*;
            use blst::$variant::*;

            fn read_signature(bytes: &[u8]) -> Result<Signature, Failure> {
                Ok(Signature::sig_validate(bytes, false)?)
            }

            fn read_key(bytes: &[u8]) -> Result<PublicKey, Failure> {
                Ok(PublicKey::key_validate(bytes)?)
            }

            /// The sum must be a valid key too.
            fn sum(keys: &[Bytes]) -> Result<PublicKey, Failure> {
                let sum = AggregatePublicKey::aggregate_serialized(&slices(keys), true)?.to_public_key();
                sum.validate()?;
                Ok(sum)
            }

            fn augmented(suite: &Suite, key: &PublicKey, message: &[u8]) -> Bytes {
                if suite.scheme == Scheme::Augmented {
                    [&key.compress(), message].concat()
                } else {
                    message.into()
                }
            }

            fn all_augmented(suite: &Suite, keys: &[PublicKey], messages: &[Bytes]) -> Vec<Bytes> {
                keys.iter().zip(messages).map(|(key, message)| augmented(suite, key, message)).collect()
            }

            fn check(signature: &[u8], key: &PublicKey, message: &[u8], dst: &[u8]) -> Answer {
                verdict(
                    read_signature(signature)?.verify(false, message, dst, &[], key, false) == BLST_SUCCESS,
                )
            }

            pub const VARIANT: Variant = Variant {
                key: |secret| Ok(SecretKey::from_bytes(secret)?.sk_to_pk().compress().into()),
                recode_key: |bytes, checked, compressed| {
                    let key = if checked { read_key(bytes)? } else { PublicKey::from_bytes(bytes)? };
                    require(key != PublicKey::default())?; // The identity is no key, checked or not.
                    Ok(if compressed { key.compress().into() } else { key.serialize().into() })
                },
                recode_signature: |bytes, checked, compressed| {
                    let signature =
                        if checked { read_signature(bytes)? } else { Signature::from_bytes(bytes)? };
                    Ok(if compressed { signature.compress().into() } else { signature.serialize().into() })
                },
                sum_keys: |keys| Ok(sum(keys)?.compress().into()),
                sum_signatures: |signatures| {
                    let sum = AggregateSignature::aggregate_serialized(&slices(signatures), true)?;
                    Ok(sum.to_signature().compress().into())
                },
                sign: |suite, secret, message| {
                    let secret = SecretKey::from_bytes(secret)?;
                    let key = (suite.scheme == Scheme::Augmented).then(|| secret.sk_to_pk().compress());
                    let prefix = key.as_slice().as_flattened();
                    Ok(secret.sign(message, &tag(suite, "SIG", $group), prefix).compress().into())
                },
                verify: |suite, signature, key, message| {
                    let key = read_key(key)?;
                    check(signature, &key, &augmented(suite, &key, message), &tag(suite, "SIG", $group))
                },
                prove_possession: |suite, secret| {
                    let secret = SecretKey::from_bytes(secret)?;
                    Ok(secret
                        .sign(&secret.sk_to_pk().compress(), &tag(suite, "POP", $group), &[])
                        .compress()
                        .into())
                },
                verify_possession: |suite, proof, key| {
                    let key = read_key(key)?;
                    check(proof, &key, &key.compress(), &tag(suite, "POP", $group))
                },
                fast_aggregate_verify: |suite, signature, keys, message| {
                    check(signature, &sum(keys)?, message, &tag(suite, "SIG", $group))
                },
                aggregate_verify: |suite, signature, keys, messages| {
                    let (signature, keys) = (read_signature(signature)?, read_all(keys, read_key)?);
                    require(!keys.is_empty())?; // blst calls this false.
                    // blst leaves the search for equal messages to its caller.
                    verdict(
                        suite.scheme != Scheme::Basic
                            || HashSet::<_>::from_iter(messages).len() == keys.len(),
                    )?;
                    let (messages, dst) = (all_augmented(suite, &keys, messages), tag(suite, "SIG", $group));
                    let result = signature.aggregate_verify(
                        false,
                        &slices(&messages),
                        &dst,
                        &references(&keys),
                        false,
                    );
                    verdict(result == BLST_SUCCESS)
                },
                batch_verify: |suite, signatures, keys, messages, seed| {
                    let (signatures, keys) =
                        (read_all(signatures, read_signature)?, read_all(keys, read_key)?);
                    let (messages, dst) = (all_augmented(suite, &keys, messages), tag(suite, "SIG", $group));
                    let mut random = Random::new(u64::from_le_bytes(*seed.first_chunk().unwrap()), 0);
                    let weights: Vec<_> = keys.iter().map(|_| reduced(&random.bytes(8))).collect();
                    let (messages, keys, sigs) =
                        (slices(&messages), references(&keys), references(&signatures));
                    let verify = Signature::verify_multiple_aggregate_signatures;
                    let result = verify(&messages, &dst, &keys, false, &sigs, false, &weights, 64);
                    verdict(result == BLST_SUCCESS || keys.is_empty()) // blst calls an empty batch false.
                },
            };
        }
    };
}

variant!(min_pk, "G2");
variant!(min_sig, "G1");
