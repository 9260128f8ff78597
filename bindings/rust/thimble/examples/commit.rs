//! Commits to a polynomial with KZG, proves one of its values, and signs the commitment.

use thimble::bls::{Scheme, SecretKey, min_pk};
use thimble::bls12_381::{Fr, Kzg};
use thimble::{Encoding, Error, Exec, Zeroizing, random_seed};

fn main() -> thimble::Result<()> {
    // A real setup comes from a ceremony, through Kzg::new or Kzg::load_ptau.
    let tau = Zeroizing::new(Fr::from_bytes_reduce(&*random_seed()?));
    let kzg = Kzg::new_insecure_vartime(&tau, 64, Exec::new())?;

    let polynomial: Vec<Fr> = (1..=64).map(Fr::from).collect();
    let commitment = kzg.commit_vartime(&polynomial, Exec::new().threads(2))?;
    let mut opening = kzg.open_vartime(&polynomial, &Fr::one(), Exec::new())?;
    kzg.verify(&commitment, &Fr::one(), &opening)?;
    println!("f(1) = {:?}", opening.value);

    opening.value += Fr::one();
    assert_eq!(kzg.verify(&commitment, &Fr::one(), &opening), Err(Error::Verify));

    let secret = SecretKey::generate(&*random_seed()?, b"")?;
    let message = commitment.encode(Encoding::Compressed)?;
    let signature = min_pk::Signature::sign(&secret, &message, Scheme::Pop, None)?;
    signature.verify(&min_pk::PublicKey::from_secret(&secret)?, &message, Scheme::Pop, None)?;
    println!("signed {message:?}, on {}", thimble::backend());
    Ok(())
}
