use crate::{SEED, elements, iden3_file, integers, memory, modulus, one_thread, size_in_c};
use std::ffi::CStr;
use thimble::kzg::{Kzg, Opening};
use thimble::{
    Affine, Element, Encoding, Error, Field, Group, Gt, Lines, Miller, Order, Pairing, Point, Result,
};

fn times<G: Group>(k: Element<G::Scalar>) -> Affine<G> {
    Point::mul_generator(&k).to_affine()
}

pub fn check<E: Pairing>(curve: &CStr) -> Result<()> {
    assert_eq!(
        [size_of::<Gt<E>>(), size_of::<Miller<E>>()],
        [size_in_c(curve, c"gt"), size_in_c(curve, c"miller")]
    );

    let [a, b] = elements::<E::Fr, 2>();
    let (g, h) = (Affine::<E::G1>::generator(), Affine::<E::G2>::generator());
    let (e, p, q) = (E::pairing(&g, &h), [times(a), g], [h, times(b)]);
    let product = e.pow(&(a + b));
    assert!(!e.is_identity() && e != product);
    assert_eq!(e * e.invert(), Gt::identity());
    assert_eq!(E::pairing_product(&p, &q, one_thread())?, product);
    assert_eq!(E::pairing_check(&p, &q, one_thread()), Err(Error::Verify));
    E::pairing_check(&[times(b), -g], &q, one_thread())?;

    let lines = Lines::<E>::new(&q[1])?;
    let halves = E::miller_loop(&p[..1], &q[..1], one_thread())?
        * E::miller_loop_lines(&p[1..], &[&lines], one_thread())?;
    assert_eq!(halves.final_exp(), product);

    assert_eq!(E::pairing_product(&p, &[h], one_thread()), Err(Error::Length));
    assert_eq!(E::pairing_check(&p, &[h], one_thread()), Err(Error::Length));
    assert_eq!(E::miller_loop(&p, &[h], one_thread()).err(), Some(Error::Length));
    assert_eq!(E::miller_loop_lines(&p, &[&lines], one_thread()).err(), Some(Error::Length));

    for encoding in [Encoding::Compressed, Encoding::Uncompressed] {
        assert_eq!(Gt::decode(&e.encode(encoding)?, encoding)?, e);
    }
    assert_eq!(e.encode(Encoding::ArkCompressed).err(), Some(Error::Unsupported));

    let mut points = [times(a), times(b)];
    E::g1_fft_vartime(&mut points, None, one_thread())?;
    assert_eq!(points, [times(a + b), times(a - b)]);
    E::g1_ifft_vartime(&mut points, Some(&-Element::one()), one_thread())?;
    assert_eq!(points, [times(a), times(b)]);
    assert_eq!(E::g1_fft_vartime(&mut [], None, one_thread()), Err(Error::Length));
    Ok(())
}

pub fn check_kzg<E: Pairing<G1: Group<Coordinate = Element<Fp>>>, Fp: Field>() -> Result<()> {
    let [tau, z, a, b] = elements::<E::Fr, 4>();
    let (g1, g2) = ([Element::one(), tau, tau * tau].map(times), [Element::one(), tau].map(times));
    let header = [modulus::<Fp>(), integers(&[1, 1])].concat();
    let file = iden3_file(b"ptau", 1, &[&header, memory(&g1), memory(&g2)]);
    let (f, commitment) = ([a, b], times(a + b * tau));

    let kzg = Kzg::<E>::new(&g1, &g2, one_thread())?;
    for other in [
        Kzg::<E>::new_unchecked(&g1, &g2, one_thread())?,
        Kzg::load_ptau(&file, 0, one_thread())?,
        Kzg::new_insecure_vartime(&tau, 3, one_thread())?,
    ] {
        assert_eq!((other.capacity(), other.commit_vartime(&f, one_thread())?), (3, commitment));
    }
    assert_eq!(Kzg::<E>::new(&[g1[0], g1[2]], &g2, one_thread()).err(), Some(Error::Verify));
    assert_eq!(kzg.commit_vartime(&[a; 4], one_thread()), Err(Error::Length));

    let opening = kzg.open_vartime(&f, &z, one_thread())?;
    let Opening { value, proof } = opening;
    assert_eq!((value, proof), (a + b * z, times(b)));
    kzg.verify(&commitment, &z, &opening)?;
    assert_eq!(kzg.verify(&commitment, &a, &opening), Err(Error::Verify));
    kzg.verify_many(&[commitment], &[z], &[value], &[proof], &SEED, one_thread())?;
    assert_eq!(kzg.verify_many(&[commitment], &[z], &[value], &[], &SEED, one_thread()), Err(Error::Length));

    let commitments = [commitment, times(b)];
    let (values, proof) = kzg.batch_open_vartime(&[&f[..], &[b]], &commitments, &z, one_thread())?;
    assert_eq!(values, [value, b]);
    kzg.batch_verify(&commitments, &z, &values, &proof, one_thread())?;
    assert_eq!(kzg.batch_verify(&commitments, &z, &[b], &proof, one_thread()), Err(Error::Length));
    assert_eq!(kzg.batch_open_vartime(&[&f[..]], &commitments, &z, one_thread()).err(), Some(Error::Length));

    let (basis, values) = (kzg.lagrange(2, None, Order::Natural, one_thread())?, [a + b, a - b]);
    assert_eq!(basis.commit_vartime(&values, one_thread())?, commitment);
    assert_eq!(basis.open_vartime(&values, &z, one_thread())?, opening);
    Ok(())
}
