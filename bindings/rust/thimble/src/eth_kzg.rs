//! Ethereum's KZG: the blobs of EIP-4844, and the cells of EIP-7594.
//!
//! Bytes go in and out as the consensus specifications have them, and several blobs, cells, commitments or proofs
//! lie end to end; `as_flattened` makes that of a slice of arrays. Where a specification returns false the error
//! is [`Error::Verify`](crate::Error::Verify), and where it raises an error it is another. All inputs are public.

use crate::error::check;
use crate::ffi::{Owned, same_length};
use crate::{Exec, Result, sys};
use core::ptr;

/// The length of a blob.
pub const BLOB_BYTES: usize = sys::THIMBLE_ETH_KZG_BLOB_BYTES;
/// The length of a cell.
pub const CELL_BYTES: usize = sys::THIMBLE_ETH_KZG_CELL_BYTES;
/// The number of cells in an extended blob.
pub const CELLS: usize = sys::THIMBLE_ETH_KZG_CELLS;

/// A commitment or a proof.
pub type PointBytes = [u8; sys::THIMBLE_ETH_KZG_POINT_BYTES];
/// A field element.
pub type ScalarBytes = [u8; sys::THIMBLE_ETH_KZG_SCALAR_BYTES];
/// A cell.
pub type Cell = [u8; CELL_BYTES];

/// The trusted setup.
pub struct EthKzg(Owned<sys::thimble_eth_kzg>);

opaque_debug!(EthKzg);

/// Where C writes all the cells, and the proofs if they are wanted.
fn outputs(cells: &mut [Cell], proofs: Option<&mut [PointBytes]>) -> Result<(*mut u8, *mut u8)> {
    same_length([CELLS, cells.len(), proofs.as_ref().map_or(CELLS, |proofs| proofs.len())])?;
    Ok((cells.as_mut_ptr().cast(), proofs.map_or(ptr::null_mut(), |proofs| proofs.as_mut_ptr().cast())))
}

impl EthKzg {
    /// Loads the text of `trusted_setup.txt`, and checks that it comes from one secret.
    pub fn load(setup: &str, exec: Exec<'_>) -> Result<Self> {
        let (text, len) = (setup.as_ptr().cast(), setup.len());
        unsafe {
            exec.object(sys::thimble_eth_kzg_free, |out, exec| {
                sys::thimble_eth_kzg_load(out, text, len, exec)
            })
        }
        .map(Self)
    }

    /// Makes proving faster with tables of at most `table_bytes`. The first MiB counts most, and 40 is the most used.
    pub fn precompute(&mut self, table_bytes: usize, exec: Exec<'_>) -> Result<()> {
        exec.run(|exec| unsafe { sys::thimble_eth_kzg_precompute(self.0.get_mut(), table_bytes, exec) })
    }

    /// The size of the tables.
    pub fn table_bytes(&self) -> usize {
        unsafe { sys::thimble_eth_kzg_table_bytes(self.0.get()) }
    }

    /// `blob_to_kzg_commitment`.
    pub fn commit(&self, blob: &[u8], exec: Exec<'_>) -> Result<PointBytes> {
        unsafe {
            exec.output(|out: *mut PointBytes, exec| {
                sys::thimble_eth_kzg_commit(out.cast(), self.0.get(), blob.as_ptr(), blob.len(), exec)
            })
        }
    }

    /// `compute_kzg_proof`: the proof, and the blob's value at z.
    pub fn prove(&self, blob: &[u8], z: &[u8], exec: Exec<'_>) -> Result<(PointBytes, ScalarBytes)> {
        let (kzg, mut y) = (self.0.get(), ScalarBytes::default());
        let proof = unsafe {
            exec.output(|out: *mut PointBytes, exec| {
                let (out, y) = (out.cast(), y.as_mut_ptr());
                sys::thimble_eth_kzg_prove(out, y, kzg, blob.as_ptr(), blob.len(), z.as_ptr(), z.len(), exec)
            })
        }?;
        Ok((proof, y))
    }

    /// `compute_blob_kzg_proof`.
    pub fn prove_blob(&self, blob: &[u8], commitment: &[u8], exec: Exec<'_>) -> Result<PointBytes> {
        let (kzg, c) = (self.0.get(), commitment);
        unsafe {
            exec.output(|out: *mut PointBytes, exec| {
                sys::thimble_eth_kzg_prove_blob(
                    out.cast(),
                    kzg,
                    blob.as_ptr(),
                    blob.len(),
                    c.as_ptr(),
                    c.len(),
                    exec,
                )
            })
        }
    }

    /// `verify_kzg_proof`.
    pub fn verify(&self, commitment: &[u8], z: &[u8], y: &[u8], proof: &[u8]) -> Result<()> {
        let [(c, c_len), (z, z_len), (y, y_len), (p, p_len)] = [commitment, z, y, proof].map(parts);
        check(unsafe { sys::thimble_eth_kzg_verify(self.0.get(), c, c_len, z, z_len, y, y_len, p, p_len) })
    }

    /// `verify_blob_kzg_proof`.
    pub fn verify_blob(&self, blob: &[u8], commitment: &[u8], proof: &[u8]) -> Result<()> {
        let [(b, b_len), (c, c_len), (p, p_len)] = [blob, commitment, proof].map(parts);
        check(unsafe { sys::thimble_eth_kzg_verify_blob(self.0.get(), b, b_len, c, c_len, p, p_len) })
    }

    /// `verify_blob_kzg_proof_batch`.
    pub fn verify_blobs(
        &self,
        blobs: &[u8],
        commitments: &[u8],
        proofs: &[u8],
        exec: Exec<'_>,
    ) -> Result<()> {
        let [(b, b_len), (c, c_len), (p, p_len)] = [blobs, commitments, proofs].map(parts);
        exec.run(|exec| unsafe {
            sys::thimble_eth_kzg_verify_blobs(self.0.get(), b, b_len, c, c_len, p, p_len, exec)
        })
    }

    /// `compute_cells_and_kzg_proofs`, or without proofs `compute_cells`. Each output has [`CELLS`] items.
    pub fn compute_cells(
        &self,
        cells: &mut [Cell],
        proofs: Option<&mut [PointBytes]>,
        blob: &[u8],
        exec: Exec<'_>,
    ) -> Result<()> {
        let (cells, proofs) = outputs(cells, proofs)?;
        exec.run(|exec| unsafe {
            sys::thimble_eth_kzg_compute_cells(cells, proofs, self.0.get(), blob.as_ptr(), blob.len(), exec)
        })
    }

    /// `recover_cells_and_kzg_proofs`, from 64 or more known cells whose indices ascend. Verify those first.
    pub fn recover_cells(
        &self,
        cells: &mut [Cell],
        proofs: Option<&mut [PointBytes]>,
        indices: &[u64],
        known: &[u8],
        exec: Exec<'_>,
    ) -> Result<()> {
        let ((cells, proofs), (known, len), count) = (outputs(cells, proofs)?, parts(known), indices.len());
        exec.run(|exec| unsafe {
            sys::thimble_eth_kzg_recover_cells(
                cells,
                proofs,
                self.0.get(),
                indices.as_ptr(),
                count,
                known,
                len,
                exec,
            )
        })
    }

    /// `verify_cell_kzg_proof_batch`: each cell has its own commitment, index and proof.
    pub fn verify_cells(
        &self,
        commitments: &[u8],
        indices: &[u64],
        cells: &[u8],
        proofs: &[u8],
        exec: Exec<'_>,
    ) -> Result<()> {
        let [(c, c_len), (cells, len), (p, p_len)] = [commitments, cells, proofs].map(parts);
        let (kzg, count) = (self.0.get(), indices.len());
        exec.run(|exec| unsafe {
            sys::thimble_eth_kzg_verify_cells(
                kzg,
                c,
                c_len,
                indices.as_ptr(),
                count,
                cells,
                len,
                p,
                p_len,
                exec,
            )
        })
    }
}

fn parts(bytes: &[u8]) -> (*const u8, usize) {
    (bytes.as_ptr(), bytes.len())
}
