//! What the binding adds to a pairing, and what an arkworks user gains on an MSM, on one thread.

use ark_ec::{CurveGroup as _, VariableBaseMSM};
use ark_ff::Field;
use cpu_time::ThreadTime;
use std::hint::black_box;
use std::iter::successors;
use std::mem::MaybeUninit;
use std::ptr::from_ref;
use thimble::arkworks::ArkAffine;
use thimble::{CurveGroup, Exec, Pairing, Point, bls12_377, bls12_381, bn254, sys};

/// The least CPU time of each, in seconds, as they take turns.
fn race(rounds: usize, mut rivals: [&mut dyn FnMut(); 2]) -> [f64; 2] {
    let mut least = [f64::INFINITY; 2];
    for _ in 0..rounds {
        for (rival, least) in rivals.iter_mut().zip(&mut least) {
            let start = ThreadTime::now();
            rival();
            *least = least.min(start.elapsed().as_secs_f64());
        }
    }
    least
}

fn pairing() {
    let (p, q) = (bls12_381::G1Affine::generator(), bls12_381::G2Affine::generator());
    let mut out = MaybeUninit::uninit();
    let mut direct = || unsafe {
        sys::thimble_bls12_381_pairing(out.as_mut_ptr(), from_ref(&p).cast(), from_ref(&q).cast());
    };
    let mut bound = || _ = black_box(bls12_381::Bls12_381::pairing(&p, &q));

    let [c, rust] = race(2000, [&mut direct, &mut bound]).map(|seconds| seconds * 1e6);
    println!("bls12_381 pairing: C {c:.1} µs, Rust {rust:.1} µs, {:+.2}%", 100.0 * (rust / c - 1.0));
}

fn msm<G: CurveGroup, A: ArkAffine<Group: VariableBaseMSM<MulBase = A>>>(curve: &str) {
    const TERMS: usize = 1 << 16;
    let k = A::ScalarField::from(0x1234_5678_9abc_def1_u64).inverse().expect("it is not zero");
    let scalars: Vec<_> = successors(Some(k), |&power| Some(power * k)).take(TERMS).collect();
    let points: Vec<_> =
        successors(Some(A::generator() * k), |&p| Some(p + p + A::generator())).take(TERMS).collect();
    let bases = A::Group::normalize_batch(&points);

    let (mut their_sum, mut our_sum) = (None, None);
    let mut theirs = || their_sum = A::Group::msm(&bases, &scalars).ok();
    let mut ours =
        || our_sum = Point::<G>::msm_arkworks_vartime(&bases, &scalars, Exec::new().threads(1)).ok();
    let [theirs, ours] = race(7, [&mut theirs, &mut ours]).map(|seconds| seconds * 1e3);
    assert!(our_sum.is_some() && our_sum == their_sum);
    println!(
        "{curve} MSM of 2^16: arkworks {theirs:.0} ms, through thimble {ours:.0} ms, {:.2}×",
        theirs / ours
    );
}

fn main() {
    println!("back end: {}", thimble::backend());
    pairing();
    msm::<bls12_381::G1Group, ark_bls12_381::G1Affine>("bls12_381");
    msm::<bls12_377::G1Group, ark_bls12_377::G1Affine>("bls12_377");
    msm::<bn254::G1Group, ark_bn254::G1Affine>("bn254");
}
