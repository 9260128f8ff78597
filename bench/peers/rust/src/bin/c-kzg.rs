//! c-kzg, through its Rust wrappers, which start no thread.

use blst::{blst_fr, blst_scalar, blst_scalar_from_fr};
use c_kzg::{Blob, Cell, KzgSettings};
use worker::*;

/// Its tables serve only the proofs of cells. At this width they take 96 MiB.
const TABLE_BITS: u64 = 8;

fn big_endian(limbs: &[u64]) -> [u8; 32] {
    let mut scalar = blst_scalar::default();
    unsafe { blst_scalar_from_fr(&mut scalar, &from_limbs::<blst_fr>(limbs)) };
    scalar.b.reverse();
    scalar.b
}

fn main() {
    let request = &Request::from_args();
    if !request.operation.starts_with("blob_") {
        return decline();
    }
    let text = String::from_utf8(request.bytes(0)).unwrap();
    let blob = &Blob::from_bytes(request.operand(1, 4, big_endian).as_flattened()).unwrap();
    let load = |table_bits| KzgSettings::parse_kzg_trusted_setup(&text, table_bits).unwrap();
    let commit = |setup: &KzgSettings| setup.blob_to_kzg_commitment(blob).unwrap().to_bytes();

    let setup = &load(if request.operation == "blob_cells" { TABLE_BITS } else { 0 });
    let commitment = &commit(setup);
    let prove = || setup.compute_blob_kzg_proof(blob, commitment).unwrap().to_bytes();
    match request.operation.as_str() {
        "blob_load" => serve(|| load(0), |setup| packed(&commit(setup)[..])),
        "blob_commit" => serve(|| commit(setup), |point| packed(&point[..])),
        "blob_prove" => serve(prove, |point| packed(&point[..])),
        "blob_verify" => {
            let proof = prove();
            serve_check(|| setup.verify_blob_kzg_proof(blob, commitment, &proof).unwrap())
        }
        "blob_cells" => serve(
            || setup.compute_cells_and_kzg_proofs(blob).unwrap(),
            |(cells, proofs)| {
                let proofs = proofs.iter().flat_map(|proof| **proof);
                packed(&cells.iter().flat_map(Cell::to_bytes).chain(proofs).collect::<Vec<_>>())
            },
        ),
        _ => decline(),
    }
}
