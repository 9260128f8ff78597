//! The inputs of Ethereum's KZG, and of the precompile that evaluates a point.

mod ours;
mod theirs;

use crate::curve::*;
use crate::mutate;
use crate::random::Random;
use crate::trial::*;
use ours::Ours;
use theirs::Theirs;

const ELEMENTS: usize = 4096;
const CELLS: usize = 128;
const CELL_BYTES: usize = 2048;
const POINT_BYTES: usize = 48;
const TABLE_BYTES: [usize; 3] = [0, 1 << 20, 96 << 20];
const BLOB_SHAPES: usize = 6;

fn blob_of_shape(random: &mut Random, shape: usize) -> Bytes {
    let (zero, few) = (vec![0; 32], [scalar(random), scalar(random), scalar(random)]);
    let element = |_| match shape {
        0 => zero.clone(),
        1 => few[0].clone(),
        2 => random.pick(&few).clone(),
        3 if !random.one_in(500) => zero.clone(),
        _ => scalar(random),
    };
    (0..ELEMENTS).flat_map(element).collect()
}

/// Spoilt one time in `odds`.
fn blob(random: &mut Random, odds: usize) -> Bytes {
    let shape = random.below(2 * BLOB_SHAPES);
    let mut blob = blob_of_shape(random, shape);
    if random.one_in(odds) {
        mutate::scalars(random, &mut blob);
    }
    blob
}

/// Half of them are roots of unity of a blob's domain, where evaluation takes another path.
fn evaluation_point(random: &mut Random) -> Bytes {
    if random.one_in(2) {
        return scalar(random);
    }
    let (base, zero) = (scalar(random), [0]);
    let bits = (12..256).rev().map(|bit| R[31 - bit / 8] >> (bit % 8) & 1); // of (r - 1) / 4096
    bits.fold(vec![1], |power, bit| {
        let square = mul_add(&power, &power, &zero);
        if bit == 1 { mul_add(&square, &base, &zero) } else { square }
    })
}

fn spoil_index(random: &mut Random, index: &mut u64) {
    let choices = [*index ^ 1, *index ^ 64, *index + 128, *index + (1 << 32), 128, u64::MAX];
    *index = *random.pick(&choices);
}

fn split(bytes: &[u8], size: usize) -> Vec<Bytes> {
    bytes.chunks(size).map(<[u8]>::to_vec).collect()
}

/// A blob and what c-kzg proves about it. Verifiers share a few, since proving is slow.
struct Sample {
    blob: Bytes,
    commitment: Bytes,
    proof: Bytes,
    cells: Vec<Bytes>,
    cell_proofs: Vec<Bytes>,
    /// z, y and the proof.
    openings: [[Bytes; 3]; 2],
}

impl Sample {
    fn new(random: &mut Random, theirs: &Theirs, shape: usize) -> Self {
        let blob = blob_of_shape(random, shape);
        let commitment = theirs.commit(&blob).unwrap();
        let extended = theirs.compute_cells(&blob, true).unwrap();
        let (cells, proofs) = extended.split_at(CELLS * CELL_BYTES);
        let openings = [(); 2].map(|()| {
            let z = evaluation_point(random);
            let opening = theirs.prove(&blob, &z).unwrap();
            [z, opening[POINT_BYTES..].to_vec(), opening[..POINT_BYTES].to_vec()]
        });
        let proof = theirs.prove_blob(&blob, &commitment).unwrap();
        let (cells, cell_proofs) = (split(cells, CELL_BYTES), split(proofs, POINT_BYTES));
        Self { blob, commitment, proof, cells, cell_proofs, openings }
    }
}

struct Setup {
    text: String,
    /// One for each of TABLE_BYTES.
    ours: [Ours; 3],
    theirs: Theirs,
    samples: Vec<Sample>,
}

impl Setup {
    /// Only the changes that c-kzg notices: it checks neither subgroups nor that the points share a secret.
    fn load(&self, random: &mut Random) -> Trial {
        let mut lines: Vec<String> = self.text.lines().map(String::from).collect();
        let at = 2 + random.below(lines.len() - 2);
        match random.below(6) {
            0 => lines.truncate(at),
            1 => lines[random.below(2)] = random.pick(&["0", "64", "4095", "4097"]).to_string(),
            2 => lines[at].replace_range(..1, random.pick::<&str>(&["0", "4", "e", "g"])),
            3 => lines[at].replace_range(..2, "9f"),
            _ => lines[at].make_ascii_uppercase(),
        }
        let (text, blob) = (lines.join(*random.pick(&["\n", "\r\n"])), blob_of_shape(random, BLOB_SHAPES));
        let ours = Ours::load(&text, 0).and_then(|ours| ours.commit(&blob));
        let theirs = Theirs::load(&text).and_then(|theirs| theirs.commit(&blob));
        let text = text.as_bytes();
        trial!(text, blob; ours, theirs)
    }

    fn commit(&self, random: &mut Random) -> Trial {
        let blob = blob(random, 2);
        trial!(blob; random.pick(&self.ours).commit(&blob), self.theirs.commit(&blob))
    }

    fn prove(&self, random: &mut Random) -> Trial {
        let (blob, mut z) = (blob(random, 4), evaluation_point(random));
        if random.one_in(4) {
            mutate::scalars(random, &mut z);
        }
        trial!(blob, z; random.pick(&self.ours).prove(&blob, &z), self.theirs.prove(&blob, &z))
    }

    fn prove_blob(&self, random: &mut Random) -> Trial {
        let (blob, mut commitment) = (blob(random, 4), G1::random(random).encode(true));
        if random.one_in(3) {
            mutate::encoding::<G1>(random, &mut commitment);
        }
        let ours = random.pick(&self.ours).prove_blob(&blob, &commitment);
        trial!(blob, commitment; ours, self.theirs.prove_blob(&blob, &commitment))
    }

    /// A commitment, z, y and a proof, perhaps spoilt. An opening of f gives a fresh one of a f + b.
    fn opening(&self, random: &mut Random) -> [Bytes; 4] {
        let sample = random.pick(&self.samples);
        let [z, y, proof] = random.pick(&sample.openings);
        let (a, b) = (scalar(random), scalar(random));
        let scaled = |point: &[u8]| G1::uncompress(point).unwrap().times(&a);
        let commitment = scaled(&sample.commitment).plus(G1::generator().times(&b));
        let mut parts = [commitment.encode(true), z.clone(), mul_add(&a, y, &b), scaled(proof).encode(true)];
        match random.below(6) {
            part @ (0 | 3) => mutate::encoding::<G1>(random, &mut parts[part]),
            part @ (1 | 2) => mutate::scalars(random, &mut parts[part]),
            _ => {}
        }
        parts
    }

    fn verify(&self, random: &mut Random) -> Trial {
        let [commitment, z, y, proof] = self.opening(random);
        let ours = random.pick(&self.ours).verify(&commitment, &z, &y, &proof);
        trial!(commitment, z, y, proof; ours, self.theirs.verify(&commitment, &z, &y, &proof))
    }

    fn point_evaluation(&self, random: &mut Random) -> Trial {
        let [commitment, z, y, proof] = self.opening(random);
        let mut hash = theirs::versioned_hash(&commitment);
        if random.one_in(10) {
            let len = *random.pick(&[1, 32]);
            mutate::flip_bit(random, &mut hash[..len]);
        }
        let input = [hash, z, y, commitment, proof].concat();
        let (ours, theirs) = (ours::point_evaluation(&input), self.theirs.point_evaluation(&input));
        // The precompile fails in one way only, so either failure will do.
        trial!(input; if ours.is_err() && theirs.is_err() { theirs.clone() } else { ours }, theirs)
    }

    fn verify_blob(&self, random: &mut Random) -> Trial {
        let sample = random.pick(&self.samples);
        let [mut blob, mut commitment, mut proof] =
            [&sample.blob, &sample.commitment, &sample.proof].map(Bytes::clone);
        match random.below(4) {
            0 => mutate::scalars(random, &mut blob),
            1 => mutate::encoding::<G1>(random, &mut commitment),
            2 => mutate::encoding::<G1>(random, &mut proof),
            _ => {}
        }
        let ours = random.pick(&self.ours).verify_blob(&blob, &commitment, &proof);
        trial!(blob, commitment, proof; ours, self.theirs.verify_blob(&blob, &commitment, &proof))
    }

    fn verify_blobs(&self, random: &mut Random) -> Trial {
        let (mut blobs, mut commitments, mut proofs) = (vec![], vec![], vec![]);
        for _ in 0..random.count(20) {
            let sample = random.pick(&self.samples);
            blobs.push(sample.blob.clone());
            commitments.push(sample.commitment.clone());
            proofs.push(sample.proof.clone());
        }
        match random.below(6) {
            0 => mutate::list(random, &mut blobs, mutate::scalars),
            1 => mutate::list(random, &mut commitments, mutate::encoding::<G1>),
            2 => mutate::list(random, &mut proofs, mutate::encoding::<G1>),
            3 => mutate::cancelling::<G1>(random, &mut proofs),
            _ => {}
        }
        let [blobs, commitments, proofs] = [blobs, commitments, proofs].map(|items| items.concat());
        let ours = random.pick(&self.ours).verify_blobs(&blobs, &commitments, &proofs);
        trial!(blobs, commitments, proofs; ours, self.theirs.verify_blobs(&blobs, &commitments, &proofs))
    }

    fn compute_cells(&self, random: &mut Random, with_proofs: bool) -> Trial {
        let blob = blob(random, 3);
        let ours = random.pick(&self.ours).compute_cells(&blob, with_proofs);
        trial!(blob; ours, self.theirs.compute_cells(&blob, with_proofs))
    }

    fn recover_cells(&self, random: &mut Random, with_proofs: bool) -> Trial {
        let mut indices: Vec<u64> = (0..CELLS as u64).collect();
        if random.one_in(4) {
            indices.rotate_left(CELLS / 2 * random.below(2));
        } else {
            random.shuffle(&mut indices);
        }
        let counts = [64, 64, 128, 63, random.below(129), 64 + random.below(65), 64 + random.below(65)];
        indices.truncate(*random.pick(&counts));
        indices.sort();
        let sample = random.pick(&self.samples);
        let mut cells = indices.iter().map(|&index| sample.cells[index as usize].clone()).collect();
        match random.below(4) {
            0 => mutate::list(random, &mut cells, mutate::scalars),
            1 => mutate::list(random, &mut indices, spoil_index),
            _ => {}
        }
        let cells = cells.concat();
        let ours = random.pick(&self.ours).recover_cells(&indices, &cells, with_proofs);
        let theirs = self.theirs.recover_cells(&indices, &cells, with_proofs);
        let indices: Bytes = indices.iter().flat_map(|index| index.to_be_bytes()).collect();
        trial!(indices, cells; ours, theirs)
    }

    fn verify_cells(&self, random: &mut Random) -> Trial {
        let (mut commitments, mut indices, mut cells, mut proofs) = (vec![], vec![], vec![], vec![]);
        let (first, columns) = (random.below(CELLS), *random.pick(&[1, 2, CELLS, CELLS]));
        for _ in 0..random.count(200) {
            let (sample, index) = (random.pick(&self.samples), (first + random.below(columns)) % CELLS);
            commitments.push(sample.commitment.clone());
            indices.push(index as u64);
            cells.push(sample.cells[index].clone());
            proofs.push(sample.cell_proofs[index].clone());
        }
        match random.below(7) {
            0 => mutate::list(random, &mut commitments, mutate::encoding::<G1>),
            1 => mutate::list(random, &mut indices, spoil_index),
            2 => mutate::list(random, &mut cells, mutate::scalars),
            3 => mutate::list(random, &mut proofs, mutate::encoding::<G1>),
            4 => mutate::cancelling::<G1>(random, &mut proofs),
            _ => {}
        }
        let [commitments, cells, proofs] = [commitments, cells, proofs].map(|items| items.concat());
        let ours = random.pick(&self.ours).verify_cells(&commitments, &indices, &cells, &proofs);
        let theirs = self.theirs.verify_cells(&commitments, &indices, &cells, &proofs);
        let indices: Bytes = indices.iter().flat_map(|index| index.to_be_bytes()).collect();
        trial!(commitments, indices, cells, proofs; ours, theirs)
    }
}

pub fn kinds(random: &mut Random, text: String) -> Vec<Kind> {
    let ours =
        TABLE_BYTES.map(|table_bytes| Ours::load(&text, table_bytes).expect("thimble loads the setup"));
    let theirs = Theirs::load(&text).expect("c-kzg loads the setup");
    let samples = (0..BLOB_SHAPES).map(|shape| Sample::new(random, &theirs, shape)).collect();
    let setup: &Setup = Box::leak(Box::new(Setup { text, ours, theirs, samples }));
    vec![
        Kind::new("kzg/load", 12, |random| setup.load(random)),
        Kind::new("kzg/commit", 200, |random| setup.commit(random)),
        Kind::new("kzg/prove", 200, |random| setup.prove(random)),
        Kind::new("kzg/prove_blob", 200, |random| setup.prove_blob(random)),
        Kind::new("kzg/verify", 4000, |random| setup.verify(random)),
        Kind::new("kzg/verify_blob", 2000, |random| setup.verify_blob(random)),
        Kind::new("kzg/verify_blobs", 1000, |random| setup.verify_blobs(random)),
        Kind::new("kzg/compute_cells", 600, |random| setup.compute_cells(random, false)),
        Kind::new("kzg/compute_cells+proofs", 50, |random| setup.compute_cells(random, true)),
        Kind::new("kzg/recover_cells", 500, |random| setup.recover_cells(random, false)),
        Kind::new("kzg/recover_cells+proofs", 50, |random| setup.recover_cells(random, true)),
        Kind::new("kzg/verify_cells", 1200, |random| setup.verify_cells(random)),
        Kind::new("evm/point_evaluation", 3000, |random| setup.point_evaluation(random)),
    ]
}
