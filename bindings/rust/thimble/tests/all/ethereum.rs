use crate::{hex, one_thread};
use std::iter::successors;
use thimble::Encoding::Compressed;
use thimble::bls12_381::{Fp, Fr, G1, G1Affine, G2, G2Affine};
use thimble::eth_kzg::{BLOB_BYTES, CELL_BYTES, CELLS, EthKzg};
use thimble::{Affine, CurveGroup, Element, Error, Result, bn254, evm};

fn powers(tau: Fr, n: usize) -> Vec<Fr> {
    successors(Some(Fr::one()), |power| Some(power * tau)).take(n).collect()
}

fn lines<G: CurveGroup>(scalars: &[Element<G::Scalar>]) -> Result<String> {
    let (g, mut text) = (Affine::<G>::generator(), String::new());
    let mut points = vec![g; scalars.len()];
    g.mul_fixed_array_vartime(&mut points, scalars, one_thread())?;
    for point in points {
        text += &(hex(&point.encode(Compressed)?) + "\n");
    }
    Ok(text)
}

/// The text of a trusted setup, for a known secret.
fn setup() -> Result<String> {
    use thimble::bls12_381::{G1Group, G2Group};

    let monomial = powers(Fr::from(1337), 4096);
    let mut lagrange = monomial.clone();
    Fr::ifft(&mut lagrange, one_thread())?;
    let parts =
        [lines::<G1Group>(&lagrange)?, lines::<G2Group>(&monomial[..65])?, lines::<G1Group>(&monomial)?];
    Ok(format!("4096 65\n{}", parts.concat()))
}

#[test]
fn blobs_and_cells() -> Result<()> {
    let mut kzg = EthKzg::load(&setup()?, one_thread())?;
    assert_eq!(EthKzg::load("4096 65", one_thread()).err(), Some(Error::Length));
    let mut blob = vec![0; BLOB_BYTES];
    Fr::to_bytes_array(&mut blob, &powers(Fr::from(3), 4096))?;

    let (commitment, z) = (kzg.commit(&blob, one_thread())?, Fr::from(1).to_bytes());
    let (proof, y) = kzg.prove(&blob, &z, one_thread())?;
    assert_eq!(y, blob[..32]);
    kzg.verify(&commitment, &z, &y, &proof)?;
    assert_eq!(kzg.verify(&commitment, &z, &[0; 32], &proof), Err(Error::Verify));
    assert_eq!(kzg.commit(&blob[1..], one_thread()), Err(Error::Length));

    let proof = kzg.prove_blob(&blob, &commitment, one_thread())?;
    kzg.verify_blob(&blob, &commitment, &proof)?;
    kzg.verify_blobs(&blob, &commitment, &proof, one_thread())?;
    assert_eq!(kzg.verify_blobs(&blob, &proof, &commitment, one_thread()), Err(Error::Verify));

    kzg.precompute(1 << 20, one_thread())?;
    assert!((1..=1 << 20).contains(&kzg.table_bytes()));
    let (mut cells, mut proofs) = (vec![[0; CELL_BYTES]; CELLS], [[0; 48]; CELLS]);
    let mut recovered = cells.clone();
    kzg.compute_cells(&mut cells, Some(&mut proofs), &blob, one_thread())?;
    kzg.verify_cells(&commitment, &[70], &cells[70], &proofs[70], one_thread())?;
    assert_eq!(
        kzg.verify_cells(&commitment, &[71], &cells[70], &proofs[70], one_thread()),
        Err(Error::Verify)
    );
    kzg.recover_cells(
        &mut recovered,
        None,
        &Vec::from_iter(64..128),
        cells[64..].as_flattened(),
        one_thread(),
    )?;
    assert!(recovered[..64].as_flattened() == blob);
    assert_eq!(kzg.compute_cells(&mut cells[1..], None, &blob, one_thread()), Err(Error::Length));
    assert_eq!(
        kzg.compute_cells(&mut cells, Some(&mut proofs[1..]), &blob, one_thread()),
        Err(Error::Length)
    );
    Ok(())
}

#[test]
fn bn254_precompiles() -> Result<()> {
    let bytes = |p: bn254::G1| p.to_affine().coordinates().map(|c| c.to_bytes()).concat();
    let (g, two) = (bn254::G1::generator(), bn254::Fr::from(2).to_bytes().to_vec());

    assert_eq!(evm::bn254_add(&bytes(g).repeat(2))?, *bytes(g.double()));
    assert_eq!(evm::bn254_mul(&[bytes(g), two].concat())?, *bytes(g.double()));
    assert_eq!(evm::bn254_pairing(&[])?, bn254::Fr::one().to_bytes());
    assert_eq!(evm::bn254_add(&[1; 128]), Err(Error::NotOnCurve));
    Ok(())
}

#[test]
fn bls12_381_precompiles() -> Result<()> {
    let padded =
        |elements: &[Fp]| elements.iter().flat_map(|e| [&[0; 16][..], &e.to_bytes()].concat()).collect();
    let in_g1 = |p: G1| -> Vec<u8> { padded(&p.to_affine().coordinates()) };
    let in_g2 = |q: G2| -> Vec<u8> { padded(q.to_affine().coordinates().as_flattened()) };
    let (g, h, two) = (G1::generator(), G2::generator(), Fr::from(2).to_bytes().to_vec());

    assert_eq!(evm::bls12_g1add(&in_g1(g).repeat(2))?, *in_g1(g.double()));
    assert_eq!(evm::bls12_g2add(&in_g2(h).repeat(2))?, *in_g2(h.double()));
    assert_eq!(evm::bls12_g1msm(&[in_g1(g), two.clone()].concat())?, *in_g1(g.double()));
    assert_eq!(evm::bls12_g2msm(&[in_g2(h), two].concat())?, *in_g2(h.double()));
    assert_eq!(
        evm::bls12_pairing(&[in_g1(g), in_g2(h), in_g1(-g), in_g2(h)].concat())?,
        Fr::one().to_bytes()
    );

    let u = G2Affine::generator().coordinates()[0];
    assert_eq!(evm::bls12_map_fp_to_g1(&padded(&u[..1]))?, *in_g1(G1::map_to_curve(&u[0]).clear_cofactor()));
    assert_eq!(evm::bls12_map_fp2_to_g2(&padded(&u))?, *in_g2(G2::map_to_curve(&u).clear_cofactor()));

    // The zero polynomial, whose commitment and proofs are the identity on any setup.
    let zero = G1Affine::identity().encode(Compressed)?;
    let mut input = [&thimble::hash::Sha256::digest(&zero)[..], &[0; 64], &zero, &zero].concat();
    assert_eq!(evm::point_evaluation(&input), Err(Error::Verify));
    input[0] = 1;
    assert_eq!(evm::point_evaluation(&input)?[32..], Fr::modulus());
    Ok(())
}
