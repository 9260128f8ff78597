//! blst, through its C functions: the Rust wrappers would use every core.
//!
//! Its structures are plain limbs in the layout of the operand files, which is what makes the casts sound.

use blst::*;
use std::ptr::null;
use worker::*;

const SCALAR_BITS: usize = 255;
const WEIGHT_BITS: usize = 64;
const SIGNATURE_DST: &[u8] = b"BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_";
const DST: &[u8] = b"THIMBLE-BENCH-V01-CS01-with-XMD:SHA-256_RO_";

fn operand<T>(request: &Request, index: usize) -> Vec<T> {
    request.operand(index, size_of::<T>() / 8, |limbs| unsafe { from_limbs(limbs) })
}

fn limbs<T>(value: &T) -> Vec<u64> {
    unsafe { limbs_of(value) }.to_vec()
}

fn scalar(k: &blst_fr) -> [u8; 32] {
    // A blst_scalar wipes itself when dropped, which is no part of the work.
    unsafe { written(|out: *mut [u8; 32]| blst_scalar_from_fr(out.cast(), k)) }
}

/// blst takes a list of pointers, where a null second one means that the first starts an array.
fn array<T>(items: &[T]) -> [*const T; 2] {
    [items.as_ptr(), null()]
}

struct Group<Point, Affine> {
    from_affine: unsafe extern "C" fn(*mut Point, *const Affine),
    to_affine: unsafe extern "C" fn(*mut Affine, *const Point),
    mul: unsafe extern "C" fn(*mut Point, *const Point, *const u8, usize),
    msm: unsafe extern "C" fn(*mut Point, *const *const Affine, usize, *const *const u8, usize, *mut u64),
    msm_scratch_bytes: unsafe extern "C" fn(usize) -> usize,
    hash: unsafe extern "C" fn(*mut Point, *const u8, usize, *const u8, usize, *const u8, usize),
}

const G1: Group<blst_p1, blst_p1_affine> = Group {
    from_affine: blst_p1_from_affine,
    to_affine: blst_p1_to_affine,
    mul: blst_p1_mult,
    msm: blst_p1s_mult_pippenger,
    msm_scratch_bytes: blst_p1s_mult_pippenger_scratch_sizeof,
    hash: blst_hash_to_g1,
};

const G2: Group<blst_p2, blst_p2_affine> = Group {
    from_affine: blst_p2_from_affine,
    to_affine: blst_p2_to_affine,
    mul: blst_p2_mult,
    msm: blst_p2s_mult_pippenger,
    msm_scratch_bytes: blst_p2s_mult_pippenger_scratch_sizeof,
    hash: blst_hash_to_g2,
};

impl<Point, Affine> Group<Point, Affine> {
    fn limbs(&self, p: &Point) -> Vec<u64> {
        limbs(&unsafe { written(|out| (self.to_affine)(out, p)) })
    }

    fn serve_mul(&self, request: &Request) {
        let projective = |p: &Affine| unsafe { written(|out| (self.from_affine)(out, p)) };
        let points: Vec<Point> = operand(request, 0).iter().map(projective).collect();
        serve_pairs(
            &points,
            &operand(request, 1),
            |p, k| unsafe { written(|out| (self.mul)(out, p, scalar(k).as_ptr(), SCALAR_BITS)) },
            |p| self.limbs(p),
        );
    }

    fn serve_hash(&self, request: &Request) {
        let hash = |message: &[u8; 32]| unsafe {
            written(|out| (self.hash)(out, message.as_ptr(), 32, DST.as_ptr(), DST.len(), null(), 0))
        };
        serve_each(&operand(request, 0), hash, |p| self.limbs(p));
    }

    fn serve_msm(&self, request: &Request) {
        let (points, scalars) = (operand(request, 0), operand(request, 1));
        serve(|| self.msm(&points, &scalars), |p| self.limbs(p));
    }

    fn msm(&self, points: &[Affine], scalars: &[blst_fr]) -> Point {
        let n = points.len();
        let bytes: Vec<_> = scalars.iter().map(scalar).collect();
        let (points, scalars) = (array(points), array(bytes.as_flattened()));
        unsafe {
            let mut scratch = Vec::<u64>::with_capacity((self.msm_scratch_bytes)(n) / 8);
            written(|out| {
                (self.msm)(out, points.as_ptr(), n, scalars.as_ptr(), SCALAR_BITS, scratch.as_mut_ptr())
            })
        }
    }
}

fn product(factors: &[blst_fp]) -> blst_fp {
    let mut product = factors[0];
    let out = &raw mut product;
    factors[1..].iter().for_each(|factor| unsafe { blst_fp_mul(out, out, factor) });
    product
}

fn compress(p: &blst_p1_affine) -> [u8; 48] {
    unsafe { written(|out: *mut [u8; 48]| blst_p1_affine_compress(out.cast(), p)) }
}

fn decode(bytes: &[u8; 48]) -> blst_p1_affine {
    let mut p = blst_p1_affine::default();
    assert!(unsafe { blst_p1_uncompress(&mut p, bytes.as_ptr()) == BLST_ERROR::BLST_SUCCESS });
    assert!(unsafe { blst_p1_affine_in_g1(&p) });
    p
}

fn final_exp(miller: blst_fp12) -> blst_fp12 {
    unsafe { written(|out| blst_final_exp(out, &miller)) }
}

fn pairing(p: &blst_p1_affine, q: &blst_p2_affine) -> blst_fp12 {
    final_exp(unsafe { written(|out| blst_miller_loop(out, q, p)) })
}

fn check(p: &[blst_p1_affine], q: &[blst_p2_affine]) -> bool {
    unsafe {
        let miller = written(|out| blst_miller_loop_n(out, array(q).as_ptr(), array(p).as_ptr(), p.len()));
        blst_fp12_is_one(&final_exp(miller))
    }
}

/// A secret key that signs its own limbs. The wrappers that are used here start no thread.
struct Signer {
    secret: min_pk::SecretKey,
    key: blst_p1_affine,
    message: [u8; 32],
    signature: [u8; 96],
}

impl Signer {
    fn all(request: &Request) -> Vec<Self> {
        let signer = |(k, message): (blst_fr, [u8; 32])| {
            let mut bytes = scalar(&k);
            bytes.reverse();
            let secret = min_pk::SecretKey::from_bytes(&bytes).unwrap();
            let mut signer = Self { key: secret.sk_to_pk().into(), secret, message, signature: [0; 96] };
            signer.signature = signer.sign();
            signer
        };
        operand(request, 0).into_iter().zip(operand(request, 0)).map(signer).collect()
    }

    fn sign(&self) -> [u8; 96] {
        self.secret.sign(&self.message, SIGNATURE_DST, &[]).compress()
    }
}

/// Decodes and checks each signature, and trusts the keys. A single signature gets no weight.
fn verify(signers: &[Signer]) -> bool {
    let mut pairing = Pairing::new(true, SIGNATURE_DST);
    let bits = if signers.len() > 1 { WEIGHT_BITS } else { 0 };
    for Signer { key, message, signature, .. } in signers {
        let signature: blst_p2_affine = min_pk::Signature::uncompress(signature).unwrap().into();
        let weight = &message[..WEIGHT_BITS / 8]; // Uniform, and drawn at no cost.
        let added = pairing.mul_n_aggregate(key, false, &signature, true, weight, bits, message, &[]);
        assert!(added == BLST_ERROR::BLST_SUCCESS);
    }
    pairing.commit();
    pairing.finalverify(None)
}

fn main() {
    let request = &Request::from_args();
    if request.curve != "bls12_381" {
        return decline();
    }
    match request.operation.as_str() {
        "fp_mul" => {
            let factors = operand(request, 0);
            serve(|| product(&factors), limbs)
        }
        "fp_inv" => {
            serve_each(&operand(request, 0), |a| unsafe { written(|out| blst_fp_inverse(out, a)) }, limbs)
        }
        // The constant-time multiplication is its only one, and so its fastest.
        "g1_mul" | "g1_mul_vartime" => G1.serve_mul(request),
        "g2_mul" | "g2_mul_vartime" => G2.serve_mul(request),
        "g1_msm" => G1.serve_msm(request),
        "g2_msm" => G2.serve_msm(request),
        "g1_hash" => G1.serve_hash(request),
        "g2_hash" => G2.serve_hash(request),
        "g1_decode" => {
            serve_each(&operand(request, 0).iter().map(compress).collect::<Vec<_>>(), decode, limbs)
        }
        "pairing" => serve_pairs(&operand(request, 0), &operand(request, 1), pairing, limbs),
        "check" => {
            let (p, q) = (operand(request, 0), operand(request, 1));
            serve_check(|| check(&p, &q))
        }
        "bls_sign" => serve_each(&Signer::all(request), Signer::sign, |bytes| packed(bytes)),
        "bls_verify" => serve_each(
            &Signer::all(request),
            |one| verify(std::slice::from_ref(one)),
            |&holds| vec![holds.into()],
        ),
        "bls_batch" => {
            let signers = Signer::all(request);
            serve_check(|| verify(&signers))
        }
        _ => decline(),
    }
}
