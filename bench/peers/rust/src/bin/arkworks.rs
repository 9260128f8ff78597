//! arkworks, on one thread. It has no constant-time multiplication.

use ark_ec::pairing::Pairing;
use ark_ec::scalar_mul::glv::GLVConfig;
use ark_ec::short_weierstrass::{Affine, Projective};
use ark_ec::twisted_edwards::{self, TECurveConfig};
use ark_ec::{AffineRepr, CurveGroup, VariableBaseMSM};
use ark_ff::{BigInt, FftField, Field, Fp, MontBackend, MontConfig, Zero};
use ark_poly::{EvaluationDomain, Radix2EvaluationDomain};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};
use worker::*;

/// A prime field whose Montgomery limbs can be read and set.
trait Montgomery {
    const WIDTH: usize;
    fn from_limbs(limbs: &[u64]) -> Self;
    fn limbs(self) -> Vec<u64>;
}

impl<C: MontConfig<N>, const N: usize> Montgomery for Fp<MontBackend<C, N>, N> {
    const WIDTH: usize = N;

    fn from_limbs(limbs: &[u64]) -> Self {
        Self::new_unchecked(BigInt(limbs.try_into().unwrap()))
    }

    fn limbs(self) -> Vec<u64> {
        self.0.0.to_vec()
    }
}

/// Such a field, or a tower over one.
trait Element: Field<BasePrimeField: Montgomery> {
    fn width() -> usize {
        Self::extension_degree() as usize * Self::BasePrimeField::WIDTH
    }

    fn read(limbs: &[u64]) -> Self {
        let coefficients = limbs.chunks(Self::BasePrimeField::WIDTH).map(Montgomery::from_limbs);
        Self::from_base_prime_field_elems(coefficients).unwrap()
    }

    fn write(&self) -> Vec<u64> {
        self.to_base_prime_field_elements().flat_map(Montgomery::limbs).collect()
    }

    fn operand(request: &Request, index: usize) -> Vec<Self> {
        request.operand(index, Self::width(), Self::read)
    }
}

impl<F: Field<BasePrimeField: Montgomery>> Element for F {}

fn read_points<F: Element, P>(request: &Request, index: usize, point: fn(F, F) -> P) -> Vec<P> {
    let width = F::width();
    request.operand(index, 2 * width, |xy| point(F::read(&xy[..width]), F::read(&xy[width..])))
}

trait Group: GLVConfig<BaseField: Element, ScalarField: Element> {
    fn points(request: &Request, index: usize) -> Vec<Affine<Self>> {
        read_points(request, index, Affine::new_unchecked)
    }

    fn write(p: &Affine<Self>) -> Vec<u64> {
        [p.x.write(), p.y.write()].concat()
    }

    /// The `*` operator uses the endomorphism on G1 only, so ask for it by name.
    fn serve_mul(request: &Request) {
        serve_pairs(
            &Self::points(request, 0),
            &Element::operand(request, 1),
            |p, k| Self::glv_mul_projective(p.into_group(), *k),
            |p| Self::write(&p.into_affine()),
        );
    }

    fn serve_msm(request: &Request) {
        let (points, scalars) = (Self::points(request, 0), Element::operand(request, 1));
        serve(|| Projective::<Self>::msm_unchecked(&points, &scalars), |p| Self::write(&p.into_affine()));
    }

    fn serve_decode(request: &Request) {
        let compress = |p: &Affine<Self>| {
            let mut bytes = Vec::new();
            p.serialize_compressed(&mut bytes).unwrap();
            bytes
        };
        let encodings: Vec<_> = Self::points(request, 0).iter().map(compress).collect();
        serve_each(&encodings, |bytes| Affine::deserialize_compressed(&bytes[..]).unwrap(), Self::write);
    }
}

impl<G: GLVConfig<BaseField: Element, ScalarField: Element>> Group for G {}

fn product<F: Field>(factors: &[F]) -> F {
    let mut product = factors[0];
    factors[1..].iter().for_each(|factor| product *= factor);
    product
}

/// The domain is made off the clock. Each call transforms what the last one left, so the reported values
/// come from one more.
fn serve_fft<F: Element + FftField>(request: &Request) {
    const SAMPLES: usize = 61;
    let coefficients = F::operand(request, 0);
    let domain = Radix2EvaluationDomain::<F>::new(coefficients.len()).unwrap();
    let mut values = coefficients.clone();
    serve(
        || domain.fft_in_place(&mut values),
        |()| {
            let values = domain.fft(&coefficients);
            (0..SAMPLES).flat_map(|i| values[i * values.len() / SAMPLES].write()).collect()
        },
    );
}

fn serve_curve<E, G1: Group, G2: Group>(request: &Request)
where
    E: Pairing<G1Affine = Affine<G1>, G2Affine = Affine<G2>, TargetField: Element>,
{
    let elements = || G1::BaseField::operand(request, 0);
    let pairs = || (G1::points(request, 0), G2::points(request, 1));
    match request.operation.as_str() {
        "fp_mul" => {
            let factors = elements();
            serve(|| product(&factors), Element::write)
        }
        "fp_inv" => serve_each(&elements(), |a| a.inverse().unwrap(), Element::write),
        "fr_fft" | "fr_domain_fft" => serve_fft::<G1::ScalarField>(request),
        "g1_mul_vartime" => G1::serve_mul(request),
        "g2_mul_vartime" => G2::serve_mul(request),
        "g1_msm" => G1::serve_msm(request),
        "g2_msm" => G2::serve_msm(request),
        "g1_decode" => G1::serve_decode(request),
        "pairing" => {
            let (p, q) = pairs();
            serve_pairs(&p, &q, |p, q| E::pairing(*p, *q).0, Element::write)
        }
        "check" => {
            let (p, q) = pairs();
            serve_check(|| E::multi_pairing(p.iter().copied(), q.iter().copied()).is_zero())
        }
        _ => decline(),
    }
}

fn serve_edwards<C: TECurveConfig<BaseField: Element, ScalarField: Element>>(request: &Request) {
    let terms = || {
        let points = read_points(request, 0, twisted_edwards::Affine::<C>::new_unchecked);
        (points, C::ScalarField::operand(request, 1))
    };
    let write = |p: &twisted_edwards::Projective<C>| {
        let p = p.into_affine();
        [p.x.write(), p.y.write()].concat()
    };
    match request.operation.as_str() {
        "point_mul_vartime" => {
            let (points, scalars) = terms();
            serve_pairs(&points, &scalars, |p, k| *p * k, write)
        }
        "point_msm" => {
            let (points, scalars) = terms();
            serve(|| VariableBaseMSM::msm_unchecked(&points, &scalars), write)
        }
        _ => decline(),
    }
}

fn main() {
    let request = &Request::from_args();
    match request.curve.as_str() {
        "bls12_381" => serve_curve::<ark_bls12_381::Bls12_381, _, _>(request),
        "bls12_377" => serve_curve::<ark_bls12_377::Bls12_377, _, _>(request),
        "bn254" => serve_curve::<ark_bn254::Bn254, _, _>(request),
        "bandersnatch" => serve_edwards::<ark_ed_on_bls12_381_bandersnatch::EdwardsConfig>(request),
        "jubjub" => serve_edwards::<ark_ed_on_bls12_381::EdwardsConfig>(request),
        _ => decline(),
    }
}
