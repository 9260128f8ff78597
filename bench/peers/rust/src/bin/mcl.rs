//! mcl, through its crate and the few C functions that the crate leaves out.
//!
//! Its structures are plain limbs, which is what makes the casts sound. Every Fp has room for six, of which a
//! smaller field uses the first.

use mcl_rust::{CurveType, Fp, Fr, G1, G2, GT};
use worker::*;

const FP_ROOM: usize = size_of::<Fp>() / 8;

unsafe extern "C" {
    safe fn mclBn_getOpUnitSize() -> i32;
    fn mclBnFp_mul(out: *mut Fp, a: *const Fp, b: *const Fp);
    fn mclBnG1_mulCT(out: *mut G1, p: *const G1, k: *const Fr);
    fn mclBnG2_mulCT(out: *mut G2, p: *const G2, k: *const Fr);
    fn mclBn_millerLoopVec(out: *mut GT, p: *const G1, q: *const G2, n: usize);
}

fn fp_width() -> usize {
    mclBn_getOpUnitSize() as usize
}

/// The used limbs of every Fp in a structure.
fn limbs<T>(value: &T) -> Vec<u64> {
    unsafe { limbs_of(value) }.chunks(FP_ROOM).flat_map(|fp| &fp[..fp_width()]).copied().collect()
}

fn fp(limbs: &[u64]) -> Fp {
    unsafe { from_limbs(limbs) }
}

fn elements(request: &Request) -> Vec<Fp> {
    request.operand(0, fp_width(), fp)
}

fn scalars(request: &Request) -> Vec<Fr> {
    request.operand(1, size_of::<Fr>() / 8, |limbs| unsafe { from_limbs(limbs) })
}

/// mcl has no affine type: a point is x, y and z = 1.
fn points<Point>(request: &Request, index: usize) -> Vec<Point> {
    let degree = size_of::<Point>() / size_of::<[Fp; 3]>();
    request.operand(index, 2 * degree * fp_width(), |xy| {
        let coefficients = xy.chunks(fp_width()).map(fp).chain([Fp::from_int(1)]);
        let padded: Vec<u64> = coefficients.flat_map(|c| unsafe { limbs_of(&c) }.to_vec()).collect();
        unsafe { from_limbs(&padded) }
    })
}

/// The value that one of the crate's functions leaves in its first argument.
fn result<T>(write: impl FnOnce(&mut T)) -> T {
    unsafe { written(|out: *mut T| write(&mut *out)) }
}

struct Group<Point> {
    normalize: fn(&mut Point, &Point),
    mul: unsafe extern "C" fn(*mut Point, *const Point, *const Fr),
    mul_vartime: fn(&mut Point, &Point, &Fr),
    msm: fn(&mut Point, &[Point], &[Fr]),
}

const GROUP1: Group<G1> =
    Group { normalize: G1::normalize, mul: mclBnG1_mulCT, mul_vartime: G1::mul, msm: G1::mul_vec };
const GROUP2: Group<G2> =
    Group { normalize: G2::normalize, mul: mclBnG2_mulCT, mul_vartime: G2::mul, msm: G2::mul_vec };

impl<Point> Group<Point> {
    fn limbs(&self, p: &Point) -> Vec<u64> {
        let mut xyz = limbs(&result(|out| (self.normalize)(out, p)));
        xyz.truncate(xyz.len() / 3 * 2);
        xyz
    }

    fn serve(&self, request: &Request, verb: &str) {
        let (points, scalars) = (points::<Point>(request, 0), scalars(request));
        let limbs = |p: &Point| self.limbs(p);
        match verb {
            "mul" => {
                serve_pairs(&points, &scalars, |p, k| unsafe { written(|out| (self.mul)(out, p, k)) }, limbs)
            }
            "mul_vartime" => {
                serve_pairs(&points, &scalars, |p, k| result(|out| (self.mul_vartime)(out, p, k)), limbs)
            }
            "msm" => serve(|| result(|out| (self.msm)(out, &points, &scalars)), limbs),
            _ => decline(),
        }
    }
}

fn product(factors: &[Fp]) -> Fp {
    let mut product = factors[0].clone();
    let out = &raw mut product;
    factors[1..].iter().for_each(|factor| unsafe { mclBnFp_mul(out, out, factor) });
    product
}

fn check(p: &[G1], q: &[G2]) -> bool {
    let miller = unsafe { written(|out| mclBn_millerLoopVec(out, p.as_ptr(), q.as_ptr(), p.len())) };
    result(|out| mcl_rust::final_exp(out, &miller)).is_one()
}

fn main() {
    let request = &Request::from_args();
    let curve = match request.curve.as_str() {
        "bls12_381" => CurveType::BLS12_381,
        "bls12_377" => CurveType::BLS12_377,
        "bn254" => CurveType::SNARK, // Its BN254 is another curve.
        _ => return decline(),
    };
    assert!(mcl_rust::init(curve));

    match request.operation.as_str() {
        "fp_mul" => {
            let factors = elements(request);
            serve(|| product(&factors), limbs)
        }
        "fp_inv" => serve_each(&elements(request), |a| result(|out| Fp::inv(out, a)), limbs),
        // By default mcl checks the subgroup wherever there is a cofactor.
        "g1_decode" => serve_each(
            &points(request, 0).iter().map(G1::serialize).collect::<Vec<_>>(),
            |bytes| result(|out: &mut G1| assert!(out.deserialize(bytes))),
            |p| GROUP1.limbs(p),
        ),
        "pairing" => serve_pairs(
            &points(request, 0),
            &points(request, 1),
            |p, q| result(|out| mcl_rust::pairing(out, p, q)),
            limbs,
        ),
        "check" => {
            let (p, q) = (points(request, 0), points(request, 1));
            serve_check(|| check(&p, &q))
        }
        operation => match operation.split_once('_') {
            Some(("g1", verb)) => GROUP1.serve(request, verb),
            Some(("g2", verb)) => GROUP2.serve(request, verb),
            _ => decline(),
        },
    }
}
