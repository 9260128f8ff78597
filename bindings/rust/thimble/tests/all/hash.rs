use crate::hex;
use std::panic::{AssertUnwindSafe, catch_unwind};
use thimble::hash::{Blake2b, Blake2s, CustomHash, Expander, HashFunction, Sha256, Sha384, Sha512};
use thimble::{Error, Result};

/// The digests are those of Python's hashlib.
#[test]
fn digests() -> Result<()> {
    assert!(hex(&Sha256::digest(b"abc")).starts_with("ba7816bf8f01cfea414140de5dae2223"));
    assert!(hex(&Sha384::digest(b"abc")).ends_with("8086072ba1e7cc2358baeca134c825a7"));
    assert!(hex(&Sha512::digest(b"abc")).ends_with("454d4423643ce80e2a9ac94fa54ca49f"));

    let (mut b, mut s) = (Blake2b::<16>::new(b"person")?, Blake2s::<16>::new(b"person")?);
    b.update(b"abc");
    s.update(b"abc");
    assert_eq!(hex(&b.finish()), "457cebe531faaa445c0cf2213c734a1c");
    assert_eq!(hex(&s.finish()), "58e8b20d565078a3ae3183c7be88d1c2");
    assert_eq!(Blake2s::<32>::new(b"ninebytes").err(), Some(Error::Length));
    Ok(())
}

/// SHA-256, but for two messages.
#[derive(Default)]
struct Picky(Sha256);

impl HashFunction for Picky {
    const DIGEST_BYTES: u16 = 32;
    const BLOCK_BYTES: u16 = 64;

    fn begin(&mut self) -> Result<()> {
        self.0 = Sha256::new();
        Ok(())
    }

    fn update(&mut self, bytes: &[u8]) -> Result<()> {
        assert_ne!(bytes, b"panic");
        self.0.update(bytes);
        if bytes == b"fail" { Err(Error::Unsupported) } else { Ok(()) }
    }

    fn read(&mut self, out: &mut [u8]) -> Result<()> {
        out.copy_from_slice(&self.0.clone().finish());
        Ok(())
    }
}

#[test]
fn expanders() -> Result<()> {
    const TAG: &[u8] = b"QUUX-V01-CS02-with-expander-SHA256-128";
    let (mut custom, start) = (CustomHash::new(Picky::default()), Expander::sha256(TAG).chain(b"a"));

    for expander in [start.try_clone().unwrap(), start, Expander::custom(&mut custom, TAG).chain(b"a")] {
        let mut out = [0; 32];
        expander.chain(b"bc").finish(&mut out)?;
        assert_eq!(hex(&out), "d8ccab23b5985ccea865c6c97b6e5b8350e794e603b4b97902f53a8a0d605615");
    }
    assert_eq!(Expander::sha256(TAG).finish(&mut [0; 256 * 32]), Err(Error::Length));
    assert!(Expander::custom(&mut custom, TAG).try_clone().is_none());
    assert_eq!(Expander::custom(&mut custom, TAG).chain(b"fail").finish(&mut [0]), Err(Error::Unsupported));
    assert!(catch_unwind(AssertUnwindSafe(|| Expander::custom(&mut custom, TAG).update(b"panic"))).is_err());
    Ok(())
}

#[test]
#[cfg(all(feature = "jubjub", feature = "pallas", feature = "vesta"))]
fn zcash() -> Result<()> {
    use thimble::{pallas, vesta, zcash};

    assert_eq!(
        zcash::pallas_group_hash(b"d", b"m"),
        pallas::Point::hash(b"m", b"d-pallas_XMD:BLAKE2b_SSWU_RO_")
    );
    assert_eq!(
        zcash::vesta_group_hash(b"d", b"m"),
        vesta::Point::hash(b"m", b"d-vesta_XMD:BLAKE2b_SSWU_RO_")
    );

    let first = (0..=255).find_map(|i| zcash::jubjub_group_hash_vartime(b"Zcash_G_", &[b'm', i]).ok());
    assert_eq!(Some(zcash::jubjub_find_group_hash_vartime(b"Zcash_G_", b"m")?), first);
    assert_eq!(zcash::jubjub_group_hash_vartime(b"short", b"m"), Err(Error::Length));
    Ok(())
}
