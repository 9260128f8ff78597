//! The precompiles of EIP-2537, against the EIP's rules on blst's arithmetic.

use crate::curve::*;
use crate::mutate;
use crate::random::Random;
use crate::trial::*;
use blst::*;

type Precompile = unsafe extern "C" fn(*mut u8, *const u8, usize) -> i32;

unsafe extern "C" {
    fn thimble_evm_bls12_g1add(out: *mut u8, input: *const u8, len: usize) -> i32;
    fn thimble_evm_bls12_g2add(out: *mut u8, input: *const u8, len: usize) -> i32;
    fn thimble_evm_bls12_g1msm(out: *mut u8, input: *const u8, len: usize) -> i32;
    fn thimble_evm_bls12_g2msm(out: *mut u8, input: *const u8, len: usize) -> i32;
    fn thimble_evm_bls12_pairing(out: *mut u8, input: *const u8, len: usize) -> i32;
    fn thimble_evm_bls12_map_fp_to_g1(out: *mut u8, input: *const u8, len: usize) -> i32;
    fn thimble_evm_bls12_map_fp2_to_g2(out: *mut u8, input: *const u8, len: usize) -> i32;
}

/// An element of Fp fills a word, after some zeros.
const WORD: usize = 64;
const PADDING: usize = WORD - FP_BYTES;

fn point_bytes<G: Point>() -> usize {
    2 * G::DEGREE * WORD
}

fn encode<G: Point>(point: G) -> Bytes {
    let mut out = vec![0; point_bytes::<G>()];
    for (word, coefficient) in out.chunks_mut(WORD).zip(point.coefficients()) {
        unsafe { blst_bendian_from_fp(word[PADDING..].as_mut_ptr(), &coefficient) };
    }
    out
}

fn elements(bytes: &[u8]) -> Result<Vec<blst_fp>, Failure> {
    let element = |word: &[u8]| {
        require(word[..PADDING] == [0; PADDING] && word[PADDING..] < P[..])?;
        Ok(written(|out| unsafe { blst_fp_from_bendian(out, word[PADDING..].as_ptr()) }))
    };
    bytes.chunks(WORD).map(element).collect()
}

fn on_curve<G: Point>(bytes: &[u8]) -> Result<G, Failure> {
    G::from_coefficients(&elements(bytes)?).ok_or(Failure::Refused)
}

fn in_subgroup<G: Point>(bytes: &[u8]) -> Result<G, Failure> {
    on_curve::<G>(bytes).and_then(|point| require(point.in_subgroup()).map(|()| point))
}

fn spoil_word(random: &mut Random, bytes: &mut [u8]) {
    let at = WORD * random.below(bytes.len() / WORD);
    if random.one_in(4) {
        mutate::flip_bit(random, &mut bytes[at..at + PADDING]);
    } else {
        mutate::field_element(random, &mut bytes[at + PADDING..at + WORD], &P);
    }
}

/// The point's encoding, spoilt one time in `odds`.
fn operand<G: Point>(random: &mut Random, point: G, odds: usize) -> Bytes {
    let mut bytes = encode(point);
    match random.below(2 * odds) {
        0 => spoil_word(random, &mut bytes),
        1 => bytes = encode(mutate::other_point(random, point)),
        _ => {}
    }
    bytes
}

fn compare(
    random: &mut Random,
    mut input: Bytes,
    len: usize,
    ours: Precompile,
    theirs: fn(&[u8]) -> Answer,
) -> Trial {
    if random.one_in(16) {
        mutate::length(random, &mut input);
    }
    trial!(input; output(len, |out| unsafe { ours(out, input.as_ptr(), input.len()) }), theirs(&input))
}

fn add<G: Point>(random: &mut Random, ours: Precompile) -> Trial {
    let mut small = vec![0; point_bytes::<G>()]; // (0, 2), which on G1's curve has order 3
    small[(G::DEGREE + 1) * WORD - 1] = 2;
    let a = match random.below(16) {
        0 => on_curve(&small).unwrap_or(G::identity()),
        1..4 => G::outside_subgroup(random),
        _ => G::random(random),
    };
    let b = if random.one_in(2) { G::random(random) } else { *random.pick(&[a, a.negated(), a.plus(a)]) };
    let input = [operand(random, a, 4), operand(random, b, 4)].concat();
    compare(random, input, point_bytes::<G>(), ours, |input| {
        require(input.len() == 2 * point_bytes::<G>())?;
        let (a, b) = input.split_at(point_bytes::<G>());
        Ok(encode(on_curve::<G>(a)?.plus(on_curve(b)?)))
    })
}

fn msm<G: Point>(random: &mut Random, ours: Precompile) -> Trial {
    let n = if random.one_in(100) { random.below(300) } else { random.count(24) };
    let (mut point, mut k, mut input) = (G::random(random), scalar(random), vec![]);
    for _ in 0..n {
        point = *random.pick(&[point, point.negated(), point.plus(point), point.plus(G::generator())]);
        k = match random.below(8) {
            0 | 1 => k,
            2 | 3 => random.bytes(32),
            4 => random.pick(&[R, [0; 32], [0xff; 32]]).to_vec(),
            _ => scalar(random),
        };
        input.extend([operand(random, point, 2 * n), k.clone()].concat());
    }
    compare(random, input, point_bytes::<G>(), ours, |input| {
        let term_bytes = point_bytes::<G>() + 32;
        require(!input.is_empty() && input.len() % term_bytes == 0)?;
        let mut sum = G::identity();
        for (point, k) in input.chunks(term_bytes).map(|term| term.split_at(point_bytes::<G>())) {
            sum = sum.plus(in_subgroup::<G>(point)?.times(k));
        }
        Ok(encode(sum))
    })
}

fn map<G: Point>(random: &mut Random, ours: Precompile) -> Trial {
    let mut input: Bytes =
        (0..G::DEGREE).flat_map(|_| [vec![0; PADDING], element(random, &P)].concat()).collect();
    if random.one_in(2) {
        spoil_word(random, &mut input);
    }
    compare(random, input, point_bytes::<G>(), ours, |input| {
        require(input.len() == G::DEGREE * WORD)?;
        Ok(encode(G::map(&elements(input)?)))
    })
}

/// The last pair balances the others.
fn pairing(random: &mut Random) -> Trial {
    let n = random.count(20);
    let (mut total, mut input) = (vec![0; 32], vec![]);
    for i in 0..n {
        let (p, q) = if i + 1 < n {
            let (a, b) = (scalar(random), scalar(random));
            total = mul_add(&a, &b, &total);
            (G1::generator().times(&a), G2::generator().times(&b))
        } else {
            (G1::generator().times(&total), G2::generator().negated())
        };
        input.extend([operand(random, p, 3 * n), operand(random, q, 3 * n)].concat());
    }
    let mut trial = compare(random, input, 32, thimble_evm_bls12_pairing, |input| {
        let pair_bytes = point_bytes::<G1>() + point_bytes::<G2>();
        require(!input.is_empty() && input.len() % pair_bytes == 0)?;
        let mut product = blst_fp12::default();
        for (p, q) in input.chunks(pair_bytes).map(|pair| pair.split_at(point_bytes::<G1>())) {
            let (p, q) = (in_subgroup::<G1>(p)?.affine(), in_subgroup::<G2>(q)?.affine());
            if unsafe { !blst_p1_affine_is_inf(&p) && !blst_p2_affine_is_inf(&q) } {
                product *= blst_fp12::miller_loop(&q, &p);
            }
        }
        Ok([vec![0; 31], vec![(product.final_exp() == blst_fp12::default()).into()]].concat())
    });
    for answer in [&mut trial.ours, &mut trial.theirs] {
        if *answer == Ok(vec![0; 32]) {
            *answer = Err(Failure::False);
        }
    }
    trial
}

pub fn kinds() -> Vec<Kind> {
    vec![
        Kind::new("evm/g1add", 5000, |random| add::<G1>(random, thimble_evm_bls12_g1add)),
        Kind::new("evm/g2add", 5000, |random| add::<G2>(random, thimble_evm_bls12_g2add)),
        Kind::new("evm/g1msm", 3000, |random| msm::<G1>(random, thimble_evm_bls12_g1msm)),
        Kind::new("evm/g2msm", 2000, |random| msm::<G2>(random, thimble_evm_bls12_g2msm)),
        Kind::new("evm/map_fp_to_g1", 4000, |random| map::<G1>(random, thimble_evm_bls12_map_fp_to_g1)),
        Kind::new("evm/map_fp2_to_g2", 4000, |random| map::<G2>(random, thimble_evm_bls12_map_fp2_to_g2)),
        Kind::new("evm/pairing", 2000, pairing),
    ]
}
