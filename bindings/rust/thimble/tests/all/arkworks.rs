use crate::one_thread;
use ark_ec::short_weierstrass::{Affine, SWCurveConfig};
use ark_ec::{AffineRepr, CurveConfig, CurveGroup as _};
use ark_ff::{Field, Zero};
use thimble::arkworks::ArkAffine;
use thimble::{CurveGroup, Error, Point, Result, bls12_377, bls12_381, bn254, grumpkin, jubjub};

/// `identity` is among the bases, which are multiples of the generator.
fn check<G: CurveGroup, A: ArkAffine>(identity: A) -> Result<()> {
    let (g, one) = (A::generator(), A::ScalarField::ONE);
    let k = A::ScalarField::from(3).inverse().unwrap();
    let bases = [g, identity, (g + g).into_affine(), g];
    let msm = |bases: &[A], scalars: &[A::ScalarField]| {
        Point::<G>::msm_arkworks_vartime(bases, scalars, one_thread())
    };

    assert_eq!(msm(&bases, &[k, k, k, one])?, g + g);
    assert!(msm(&bases, &[one, k, -one, one])?.is_zero());
    assert!(msm(&[], &[])?.is_zero());
    assert_eq!(msm(&bases, &[k]), Err(Error::Length));
    Ok(())
}

#[test]
fn sums_are_arkworks_own() -> Result<()> {
    check::<bls12_381::G1Group, _>(ark_bls12_381::G1Affine::zero())?;
    check::<bls12_381::G2Group, _>(ark_bls12_381::G2Affine::zero())?;
    check::<bls12_377::G1Group, _>(ark_bls12_377::G1Affine::zero())?;
    check::<bls12_377::G2Group, _>(ark_bls12_377::G2Affine::zero())?;
    check::<bn254::G1Group, _>(ark_bn254::G1Affine::zero())?;
    check::<bn254::G2Group, _>(ark_bn254::G2Affine::zero())?;
    check::<jubjub::PointGroup, _>(ark_ed_on_bls12_381::EdwardsAffine::zero())
}

/// BN254's G1, with a flag for the identity, so that its points lie further apart than ours.
struct Flagged;

impl CurveConfig for Flagged {
    type BaseField = ark_bn254::Fq;
    type ScalarField = ark_bn254::Fr;
    const COFACTOR: &[u64] = &[1];
    const COFACTOR_INV: ark_bn254::Fr = ark_bn254::Fr::ONE;
}

impl SWCurveConfig for Flagged {
    type ZeroFlag = bool;
    const COEFF_A: ark_bn254::Fq = ark_bn254::g1::Config::COEFF_A;
    const COEFF_B: ark_bn254::Fq = ark_bn254::g1::Config::COEFF_B;
    const GENERATOR: Affine<Self> =
        Affine::new_unchecked(ark_bn254::g1::G1_GENERATOR_X, ark_bn254::g1::G1_GENERATOR_Y);
}

#[test]
fn a_flag_overrules_coordinates() -> Result<()> {
    let mut identity = Affine::<Flagged>::zero();
    check::<bn254::G1Group, _>(identity)?;
    (identity.x, identity.y) = (Flagged::GENERATOR.x, Flagged::GENERATOR.y);
    check::<bn254::G1Group, _>(identity)
}

#[test]
fn another_group_is_refused() {
    let refusals = [
        check::<bls12_377::G1Group, _>(ark_bls12_381::G1Affine::zero()),
        check::<bls12_381::G2Group, _>(ark_bls12_381::G1Affine::zero()),
        check::<grumpkin::PointGroup, _>(ark_bn254::G1Affine::zero()),
        // The same group in other coordinates.
        check::<bls12_377::G1Group, _>(ark_bls12_377::G1TEAffine::zero()),
    ];
    assert_eq!(refusals, [Err(Error::Argument); 4]);
}
