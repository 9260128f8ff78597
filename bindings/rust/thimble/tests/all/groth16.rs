use crate::{SEED, elements, iden3_file, integers, memory, modulus, one_thread};
use thimble::groth16::{Key, Verifier};
use thimble::r1cs::{self, R1cs, WitnessError};
use thimble::{Affine, Element, Error, Field, Group, Pairing, Result, ScalarField};

const SECOND_FAILS: WitnessError = WitnessError { error: Error::Verify, constraint: Some(1) };

/// A `.r1cs` file, and its witness (1, x^4, x, x^2), of which x^4 is public.
fn fourth_root<F: Field>() -> (Vec<u8>, [Element<F>; 4]) {
    let ([x], one) = (elements::<F, 1>(), Element::<F>::one());
    let header = [modulus::<F>(), integers(&[4, 1, 0, 1, 4, 0, 2])].concat();
    let rows =
        [2, 2, 3, 3, 3, 1].map(|variable| [&integers(&[1, variable]), one.to_bytes_le().as_ref()].concat());
    let labels = integers(&[0, 0, 1, 0, 2, 0, 3, 0]);
    (iden3_file(b"r1cs", 1, &[&header, &rows.concat(), &labels]), [one, x * x * x * x, x, x * x])
}

pub fn check_r1cs<F: ScalarField>() -> Result<()> {
    let (file, witness @ [one, _, x, y]) = fourth_root::<F>();
    let system = R1cs::<F>::decode(&file)?;
    assert_eq!([system.constraint_count(), system.variable_count(), system.public_count()], [2, 4, 1]);
    let mut written = vec![0; system.encoded_size()];
    system.encode(&mut written)?;
    assert_eq!(written, file);
    assert_eq!(R1cs::<F>::decode(&[]).err(), Some(Error::Length));

    system.check_vartime(&witness)?;
    assert_eq!(system.check_vartime(&[one, x, x, y]), Err(SECOND_FAILS));
    assert_eq!(system.check_vartime(&[]), Err(WitnessError { error: Error::Length, constraint: None }));

    let mut file = vec![0; r1cs::witness_encoded_size(&witness)];
    r1cs::encode_witness(&mut file, &witness)?;
    let mut read = vec![x; r1cs::witness_count::<F>(&file)?];
    r1cs::decode_witness(&mut read, &file)?;
    assert_eq!(read, witness);
    assert_eq!(r1cs::decode_witness(&mut read[1..], &file), Err(Error::Length));
    Ok(())
}

pub fn check<E: Pairing>() -> Result<()> {
    let (file, witness @ [one, public, x, y]) = fourth_root::<E::Fr>();
    let key = Key::<E>::setup_single_party_vartime(&R1cs::decode(&file)?, &SEED, one_thread())?;
    assert_eq!([key.variable_count(), key.public_count()], [4, 1]);
    let proof = key.prove_vartime(&witness, &SEED, one_thread())?;
    assert_eq!(key.prove_vartime(&[one, x, x, y], &SEED, one_thread()), Err(SECOND_FAILS));

    let mut input_points = [Affine::identity(); 2];
    let points = key.verifier()?.points(&mut input_points)?;
    let verifier = Verifier::new(&points, &input_points, one_thread())?;
    assert_eq!(verifier.points(&mut []), Err(Error::Length));
    verifier.verify(&[public], &proof, one_thread())?;
    assert_eq!(verifier.verify(&[x], &proof, one_thread()), Err(Error::Verify));
    verifier.verify_many(&[public; 2], &[proof; 2], &SEED, one_thread())?;
    assert_eq!(verifier.verify_many(&[public, x], &[proof; 2], &SEED, one_thread()), Err(Error::Verify));
    assert_eq!(verifier.verify_many(&[public], &[proof; 2], &SEED, one_thread()), Err(Error::Length));

    let mut bytes = vec![0; key.encoded_size()];
    key.encode(&mut bytes, one_thread())?;
    for read in [Key::<E>::decode, Key::decode_unchecked] {
        assert_eq!(read(&bytes, one_thread())?.verifier()?.points(&mut input_points)?, points);
    }
    Ok(())
}

/// A key for the constant 1 alone, in which every point is a generator, or all but the last.
pub fn check_zkey<E: Pairing<G1: Group<Coordinate = Element<Fp>>>, Fp: Field>() -> Result<()> {
    let (g, h) = ([Affine::<E::G1>::generator()], [Affine::<E::G2>::generator()]);
    let (g, h) = (memory(&g), memory(&h));
    let header = [&modulus::<Fp>(), &modulus::<E::Fr>(), &integers(&[1, 0, 2]), g, g, h, h, g, h].concat();
    let sections = [&integers(&[1]), &header, g, &integers(&[0]), g, g, h, &[], &g.repeat(2)];
    let mut file = iden3_file(b"zkey", 1, &sections);

    assert_eq!(r1cs::curve_of(&file)?.as_bytes(), E::Fr::CURVE.to_bytes());
    assert_eq!(Key::<E>::load_zkey(&file, one_thread())?.variable_count(), 1);
    let last = file.len() - g.len();
    file[last] ^= 1;
    assert_eq!(Key::<E>::load_zkey(&file, one_thread()).err(), Some(Error::NotOnCurve));
    assert_eq!(Key::<E>::load_zkey_unchecked(&file, one_thread())?.variable_count(), 1);
    Ok(())
}
