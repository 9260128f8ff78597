//! Ways to spoil a valid input. Some leave it well-formed, and a few leave it valid.

use crate::curve::*;
use crate::random::Random;
use crate::trial::Bytes;

pub fn flip_bit(random: &mut Random, bytes: &mut [u8]) {
    if !bytes.is_empty() {
        bytes[random.below(bytes.len())] ^= 1 << random.below(8);
    }
}

pub fn length(random: &mut Random, bytes: &mut Bytes) {
    let len = bytes.len();
    bytes.resize(*random.pick(&[0, len / 2, len.saturating_sub(1), len + 1, 2 * len]), 0);
}

pub fn message(random: &mut Random, bytes: &mut Bytes) {
    if random.one_in(2) { flip_bit(random, bytes) } else { length(random, bytes) }
}

/// Give the same residue a form that is not canonical.
pub fn add_modulus(bytes: &mut [u8], modulus: &[u8]) {
    let mut carry = 0;
    for (byte, &addend) in bytes.iter_mut().rev().zip(modulus.iter().rev()) {
        let sum = u16::from(*byte) + u16::from(addend) + carry;
        (*byte, carry) = (sum as u8, sum >> 8);
    }
}

pub fn field_element(random: &mut Random, bytes: &mut [u8], modulus: &[u8]) {
    match random.below(8) {
        0 | 1 => add_modulus(bytes, modulus),
        2 => bytes.copy_from_slice(modulus),
        3 => bytes.fill(*random.pick(&[0, 0xff])),
        4 => bytes.copy_from_slice(&element(random, modulus)),
        _ => flip_bit(random, bytes),
    }
}

/// One scalar, a cell or a blob.
pub fn scalars(random: &mut Random, bytes: &mut Bytes) {
    let n = bytes.len() / 32;
    if n == 0 || random.one_in(8) {
        return length(random, bytes);
    }
    let choices = [0, n - 1, random.below(n), random.below(n)];
    let at = 32 * random.pick(&choices);
    field_element(random, &mut bytes[at..at + 32], &R);
}

/// Another point of the curve. Adding one of the cofactor's order leaves most pairings as they were.
pub fn other_point<G: Point>(random: &mut Random, point: G) -> G {
    match random.below(6) {
        0 => G::identity(),
        1 => point.negated(),
        2 => G::random(random),
        3 => point.plus(G::generator()),
        4 => G::outside_subgroup(random),
        _ => point.plus(G::outside_subgroup(random).times(&R)),
    }
}

/// A point in the Zcash format, compressed or not.
pub fn encoding<G: Point>(random: &mut Random, bytes: &mut Bytes) {
    if bytes.len() < G::COMPRESSED_BYTES {
        return length(random, bytes);
    }
    let compressed = bytes.len() == G::COMPRESSED_BYTES;
    match random.below(12) {
        0 => length(random, bytes),
        1 => flip_bit(random, bytes),
        2 => bytes[0] ^= (1 + random.below(7) as u8) << 5,
        3 => {
            let (flags, at) = (bytes[0] & 0xe0, FP_BYTES * random.below(bytes.len() / FP_BYTES));
            bytes[0] ^= flags;
            field_element(random, &mut bytes[at..at + FP_BYTES], &P);
            bytes[0] |= flags;
        }
        4 => {
            bytes.fill(0);
            bytes[0] = (random.below(8) as u8) << 5;
        }
        5 => {
            *bytes = G::identity().encode(compressed);
            flip_bit(random, bytes);
        }
        _ => {
            let point = G::uncompress(&bytes[..G::COMPRESSED_BYTES]).unwrap_or(G::generator());
            *bytes = other_point(random, point).encode(compressed);
        }
    }
}

/// Swap, repeat, drop or add an item, or spoil one.
pub fn list<T: Clone>(random: &mut Random, items: &mut Vec<T>, spoil: impl FnOnce(&mut Random, &mut T)) {
    if items.is_empty() {
        return;
    }
    let (i, j) = (random.below(items.len()), random.below(items.len()));
    match random.below(10) {
        0 | 1 => items.swap(i, j),
        2 => items[i] = items[j].clone(),
        3 => _ = items.remove(i),
        4 => items.push(items[i].clone()),
        _ => spoil(random, &mut items[i]),
    }
}

/// Move two compressed points in opposite directions, which keeps their sum. A batch must notice.
pub fn cancelling<G: Point>(random: &mut Random, points: &mut [Bytes]) {
    if points.len() < 2 {
        return;
    }
    let (shift, first) = (G::random(random), random.below(points.len() - 1));
    for (i, shift) in [(first, shift), (first + 1, shift.negated())] {
        points[i] = G::uncompress(&points[i]).unwrap().plus(shift).encode(true);
    }
}
