use crate::{SEED, memory, one_thread};
use std::mem::MaybeUninit;
use thimble::Encoding::Compressed;
use thimble::bls::{MinPk, MinSig, PublicKey, Scheme, SecretKey, Signature, Variant};
use thimble::bls12_381::{Fr, FrField};
use thimble::{Affine, Error, Group, Point, Result};

fn secret(scalar: u64) -> Result<SecretKey> {
    SecretKey::from_bytes(&Fr::from(scalar).to_bytes())
}

fn check<V: Variant<KeyGroup: Group<Scalar = FrField>, SignatureGroup: Group<Scalar = FrField>>>()
-> Result<()> {
    let (scheme, msgs, dst) = (Scheme::Pop, ["one", "another"], Some(&b"tag"[..]));
    let sign = |scalar, msg: &str| Signature::<V>::sign(&secret(scalar)?, msg.as_bytes(), scheme, dst);
    let keys =
        [PublicKey::<V>::from_secret(&secret(8)?)?, PublicKey::from_secret_blinded(&secret(13)?, &SEED)?];
    let (key, signature) = (keys[0], sign(8, "one")?);

    assert_eq!(PublicKey::aggregate(&keys)?.point(), Point::mul_generator(&Fr::from(21)).to_affine());
    assert_eq!(signature.point(), (Point::hash(b"one", b"tag")? * Fr::from(8)).to_affine());
    assert_eq!(Signature::sign_blinded(&secret(8)?, b"one", scheme, dst, &SEED)?, signature);
    signature.verify(&key, b"one", scheme, dst)?;
    assert_eq!(signature.verify(&key, b"one", scheme, None), Err(Error::Verify));
    assert_eq!(signature.verify(&key, b"one", Scheme::Augmented, dst), Err(Error::Verify));
    assert_eq!(signature.verify(&key, b"one", scheme, Some(b"")), Err(Error::Argument));

    let (key_bytes, bytes) = (key.encode(Compressed)?, signature.encode(Compressed)?);
    assert_eq!(
        [PublicKey::decode(&key_bytes, Compressed)?, PublicKey::decode_unchecked(&key_bytes, Compressed)?],
        [key; 2]
    );
    assert_eq!(
        [Signature::decode(&bytes, Compressed)?, Signature::decode_unchecked(&bytes, Compressed)?],
        [signature; 2]
    );
    let identity = Affine::<V::KeyGroup>::identity().encode(Compressed)?;
    assert_eq!(PublicKey::<V>::decode(&identity, Compressed), Err(Error::Argument));

    let proof = Signature::<V>::prove_possession(&secret(8)?, None)?;
    assert_eq!(Signature::prove_possession_blinded(&secret(8)?, None, &SEED)?, proof);
    assert_eq!(keys.map(|key| proof.verify_possession(&key, None)), [Ok(()), Err(Error::Verify)]);

    let signatures = [signature, sign(13, "another")?];
    let aggregate = Signature::aggregate(&signatures)?;
    let together = |msgs: &[&str]| aggregate.aggregate_verify(&keys, msgs, scheme, dst, one_thread());
    let apart =
        |msgs: &[&str]| Signature::batch_verify(&signatures, &keys, msgs, scheme, dst, &SEED, one_thread());
    for (msgs, verdict) in
        [(&msgs[..], Ok(())), (&["one"; 2], Err(Error::Verify)), (&["one"], Err(Error::Length))]
    {
        assert_eq!([together(msgs), apart(msgs)], [verdict; 2]);
    }
    sign(21, "one")?.fast_aggregate_verify(&keys, b"one", dst)?;

    // 8 and 13 are the shares of 3 + 5X.
    let (shares, ids) = ([signature, sign(13, "one")?], [1, 2].map(Fr::from));
    assert_eq!(Signature::recover(&shares, &ids, one_thread())?, sign(3, "one")?);
    assert_eq!(Signature::recover(&shares, &ids[1..], one_thread()), Err(Error::Length));
    Ok(())
}

#[test]
fn min_pk() -> Result<()> {
    check::<MinPk>()
}

#[test]
fn min_sig() -> Result<()> {
    check::<MinSig>()
}

#[test]
fn secret_keys() -> Result<()> {
    let master = SecretKey::generate(&SEED, b"")?;
    let bytes = master.to_bytes()?;
    assert_eq!(SecretKey::from_bytes(&*bytes)?.to_bytes()?, bytes);
    assert_ne!(SecretKey::generate(&SEED, b"info")?.to_bytes()?, bytes);
    assert_ne!(master.derive(0)?.to_bytes()?, master.derive(1)?.to_bytes()?);
    assert_eq!(SecretKey::generate(&SEED[1..], b"").err(), Some(Error::Length));
    assert_eq!(secret(0).err(), Some(Error::Encoding));
    assert_eq!(format!("{master:?}"), "SecretKey { .. }");

    let mut slot = [MaybeUninit::new(master)];
    assert_ne!(memory(&slot), [0; 32]);
    unsafe { slot[0].assume_init_drop() };
    assert_eq!(memory(&slot), [0; 32]);
    Ok(())
}
