//! c-kzg, in the shape of the module `ours`. Its own types check the lengths.

use super::ours::extended;
use super::{CELL_BYTES, POINT_BYTES};
use crate::curve::R;
use crate::trial::*;
use c_kzg::{BYTES_PER_BLOB, Blob, Bytes32, Bytes48, Cell, Error, KzgSettings};

unsafe extern "C" {
    /// The crate's wrapper cannot leave out the proofs, which take nearly all of the time.
    fn recover_cells_and_kzg_proofs(
        cells: *mut u8,
        proofs: *mut u8,
        indices: *const u64,
        known: *const u8,
        count: u64,
        settings: &KzgSettings,
    ) -> i32;
}

impl From<Error> for Failure {
    fn from(_: Error) -> Self {
        Failure::Refused
    }
}

fn each<T>(bytes: &[u8], size: usize, parse: fn(&[u8]) -> Result<T, Error>) -> Result<Vec<T>, Error> {
    bytes.chunks(size).map(parse).collect()
}

fn points(bytes: &[u8]) -> Result<Vec<Bytes48>, Error> {
    each(bytes, POINT_BYTES, Bytes48::from_bytes)
}

pub fn versioned_hash(commitment: &[u8]) -> Bytes {
    let mut hash = vec![0; 32];
    unsafe { blst::blst_sha256(hash.as_mut_ptr(), commitment.as_ptr(), commitment.len()) };
    hash[0] = 1;
    hash
}

pub struct Theirs(KzgSettings);

impl Theirs {
    pub fn load(text: &str) -> Result<Self, Failure> {
        Ok(Self(KzgSettings::parse_kzg_trusted_setup(text, 0)?))
    }

    pub fn commit(&self, blob: &[u8]) -> Answer {
        Ok(self.0.blob_to_kzg_commitment(&Blob::from_bytes(blob)?)?.to_vec())
    }

    pub fn prove(&self, blob: &[u8], z: &[u8]) -> Answer {
        let (proof, y) = self.0.compute_kzg_proof(&Blob::from_bytes(blob)?, &Bytes32::from_bytes(z)?)?;
        Ok([&proof[..], &y[..]].concat())
    }

    pub fn prove_blob(&self, blob: &[u8], commitment: &[u8]) -> Answer {
        Ok(self
            .0
            .compute_blob_kzg_proof(&Blob::from_bytes(blob)?, &Bytes48::from_bytes(commitment)?)?
            .to_vec())
    }

    pub fn verify(&self, commitment: &[u8], z: &[u8], y: &[u8], proof: &[u8]) -> Answer {
        let (commitment, proof) = (Bytes48::from_bytes(commitment)?, Bytes48::from_bytes(proof)?);
        let (z, y) = (Bytes32::from_bytes(z)?, Bytes32::from_bytes(y)?);
        verdict(self.0.verify_kzg_proof(&commitment, &z, &y, &proof)?)
    }

    /// As EIP-4844 defines it.
    pub fn point_evaluation(&self, input: &[u8]) -> Answer {
        require(input.len() == 192 && input[..32] == versioned_hash(&input[96..144]))?;
        self.verify(&input[96..144], &input[32..64], &input[64..96], &input[144..])?;
        Ok([&[0; 30][..], &4096u16.to_be_bytes(), &R].concat())
    }

    pub fn verify_blob(&self, blob: &[u8], commitment: &[u8], proof: &[u8]) -> Answer {
        let (commitment, proof) = (Bytes48::from_bytes(commitment)?, Bytes48::from_bytes(proof)?);
        verdict(self.0.verify_blob_kzg_proof(&Blob::from_bytes(blob)?, &commitment, &proof)?)
    }

    pub fn verify_blobs(&self, blobs: &[u8], commitments: &[u8], proofs: &[u8]) -> Answer {
        let blobs = each(blobs, BYTES_PER_BLOB, Blob::from_bytes)?;
        verdict(self.0.verify_blob_kzg_proof_batch(&blobs, &points(commitments)?, &points(proofs)?)?)
    }

    pub fn compute_cells(&self, blob: &[u8], with_proofs: bool) -> Answer {
        let blob = Blob::from_bytes(blob)?;
        if !with_proofs {
            return Ok(self.0.compute_cells(&blob)?.iter().flat_map(Cell::to_bytes).collect());
        }
        let (cells, proofs) = self.0.compute_cells_and_kzg_proofs(&blob)?;
        Ok(cells.iter().flat_map(Cell::to_bytes).chain(proofs.iter().flat_map(|proof| **proof)).collect())
    }

    pub fn recover_cells(&self, indices: &[u64], known: &[u8], with_proofs: bool) -> Answer {
        require(known.len() == indices.len() * CELL_BYTES)?;
        let count = indices.len() as u64;
        // Its statuses for success and for bad arguments have the same numbers as thimble's.
        extended(with_proofs, |cells, proofs| unsafe {
            recover_cells_and_kzg_proofs(cells, proofs, indices.as_ptr(), known.as_ptr(), count, &self.0)
        })
    }

    pub fn verify_cells(&self, commitments: &[u8], indices: &[u64], cells: &[u8], proofs: &[u8]) -> Answer {
        let cells = each(cells, CELL_BYTES, Cell::from_bytes)?;
        verdict(self.0.verify_cell_kzg_proof_batch(
            &points(commitments)?,
            indices,
            &cells,
            &points(proofs)?,
        )?)
    }
}
