//! <thimble/eth_kzg.h>. A function with two outputs gives them end to end.

use super::{CELL_BYTES, CELLS, POINT_BYTES};
use crate::thimble::{Exec, In, ONE_THREAD, Out};
use crate::trial::*;
use std::ffi::c_void;
use std::ptr::null_mut;

type Kzg = *mut c_void;

#[rustfmt::skip]
unsafe extern "C" {
    fn thimble_eth_kzg_load(out: &mut Kzg, text: In, _: usize, _: &Exec) -> i32;
    fn thimble_eth_kzg_precompute(_: Kzg, table_bytes: usize, _: &Exec) -> i32;
    fn thimble_eth_kzg_free(_: Kzg);
    fn thimble_eth_kzg_commit(commitment: Out, _: Kzg, blob: In, _: usize, _: &Exec) -> i32;
    fn thimble_eth_kzg_prove(proof: Out, y: Out, _: Kzg, blob: In, _: usize, z: In, _: usize,
        _: &Exec) -> i32;
    fn thimble_eth_kzg_prove_blob(proof: Out, _: Kzg, blob: In, _: usize, commitment: In, _: usize,
        _: &Exec) -> i32;
    fn thimble_eth_kzg_verify(_: Kzg, commitment: In, _: usize, z: In, _: usize, y: In, _: usize,
        proof: In, _: usize) -> i32;
    fn thimble_eth_kzg_verify_blob(_: Kzg, blob: In, _: usize, commitment: In, _: usize,
        proof: In, _: usize) -> i32;
    fn thimble_eth_kzg_verify_blobs(_: Kzg, blobs: In, _: usize, commitments: In, _: usize,
        proofs: In, _: usize, _: &Exec) -> i32;
    fn thimble_eth_kzg_compute_cells(cells: Out, proofs: Out, _: Kzg, blob: In, _: usize, _: &Exec) -> i32;
    fn thimble_eth_kzg_recover_cells(cells: Out, proofs: Out, _: Kzg, indices: *const u64, _: usize,
        known: In, _: usize, _: &Exec) -> i32;
    fn thimble_eth_kzg_verify_cells(_: Kzg, commitments: In, _: usize, indices: *const u64, _: usize,
        cells: In, _: usize, proofs: In, _: usize, _: &Exec) -> i32;
    fn thimble_evm_point_evaluation(out: Out, input: In, _: usize) -> i32;
}

/// Call a function on some arguments, then the address and length of each slice, then perhaps an exec.
macro_rules! call {
    ($function:ident($($first:expr),*; $($slice:ident),* $(; $exec:expr)?)) => {
        unsafe { $function($($first,)* $($slice.as_ptr(), $slice.len(),)* $($exec)?) }
    };
}

pub fn point_evaluation(input: &[u8]) -> Answer {
    output(64, |out| call!(thimble_evm_point_evaluation(out; input)))
}

/// The answer of a function that writes all cells, and their proofs unless it is given null for them.
pub fn extended(with_proofs: bool, call: impl FnOnce(Out, Out) -> i32) -> Answer {
    if with_proofs {
        output(CELLS * (CELL_BYTES + POINT_BYTES), |out| call(out, out.wrapping_add(CELLS * CELL_BYTES)))
    } else {
        output(CELLS * CELL_BYTES, |out| call(out, null_mut()))
    }
}

pub struct Ours(Kzg);

impl Drop for Ours {
    fn drop(&mut self) {
        unsafe { thimble_eth_kzg_free(self.0) }
    }
}

impl Ours {
    pub fn load(text: &str, table_bytes: usize) -> Result<Self, Failure> {
        let mut ours = Self(null_mut());
        status(call!(thimble_eth_kzg_load(&mut ours.0; text; ONE_THREAD)))?;
        if table_bytes > 0 {
            status(unsafe { thimble_eth_kzg_precompute(ours.0, table_bytes, ONE_THREAD) })?;
        }
        Ok(ours)
    }

    pub fn commit(&self, blob: &[u8]) -> Answer {
        output(POINT_BYTES, |out| call!(thimble_eth_kzg_commit(out, self.0; blob; ONE_THREAD)))
    }

    pub fn prove(&self, blob: &[u8], z: &[u8]) -> Answer {
        output(
            POINT_BYTES + 32,
            |out| call!(thimble_eth_kzg_prove(out, out.add(POINT_BYTES), self.0; blob, z; ONE_THREAD)),
        )
    }

    pub fn prove_blob(&self, blob: &[u8], commitment: &[u8]) -> Answer {
        output(
            POINT_BYTES,
            |out| call!(thimble_eth_kzg_prove_blob(out, self.0; blob, commitment; ONE_THREAD)),
        )
    }

    pub fn verify(&self, commitment: &[u8], z: &[u8], y: &[u8], proof: &[u8]) -> Answer {
        claim(call!(thimble_eth_kzg_verify(self.0; commitment, z, y, proof)))
    }

    pub fn verify_blob(&self, blob: &[u8], commitment: &[u8], proof: &[u8]) -> Answer {
        claim(call!(thimble_eth_kzg_verify_blob(self.0; blob, commitment, proof)))
    }

    pub fn verify_blobs(&self, blobs: &[u8], commitments: &[u8], proofs: &[u8]) -> Answer {
        claim(call!(thimble_eth_kzg_verify_blobs(self.0; blobs, commitments, proofs; ONE_THREAD)))
    }

    pub fn compute_cells(&self, blob: &[u8], with_proofs: bool) -> Answer {
        extended(
            with_proofs,
            |cells, proofs| call!(thimble_eth_kzg_compute_cells(cells, proofs, self.0; blob; ONE_THREAD)),
        )
    }

    pub fn recover_cells(&self, indices: &[u64], known: &[u8], with_proofs: bool) -> Answer {
        extended(with_proofs, |cells, proofs| {
            let kzg = self.0;
            call!(thimble_eth_kzg_recover_cells(cells, proofs, kzg; indices, known; ONE_THREAD))
        })
    }

    pub fn verify_cells(&self, commitments: &[u8], indices: &[u64], cells: &[u8], proofs: &[u8]) -> Answer {
        claim(call!(thimble_eth_kzg_verify_cells(self.0; commitments, indices, cells, proofs; ONE_THREAD)))
    }
}
