//! Groth16 proofs, on every pairing curve, for the systems and witnesses of [`r1cs`](crate::r1cs).
//!
//! Anyone can turn a proof into another proof of the same inputs, so do not use one as an identifier.
//!
//! ```no_run
//! # #[cfg(feature = "bn254")] {
//! use thimble::bn254::{Bn254, Fr, FrField};
//! use thimble::{Exec, groth16, r1cs};
//!
//! let key = groth16::Key::<Bn254>::load_zkey(&std::fs::read("circuit.zkey")?, Exec::new())?;
//! let file = std::fs::read("witness.wtns")?;
//! let mut witness = vec![Fr::zero(); r1cs::witness_count::<FrField>(&file)?];
//! r1cs::decode_witness(&mut witness, &file)?;
//!
//! let proof = key.prove_vartime(&witness, &*thimble::random_seed()?, Exec::new())?;
//! key.verifier()?.verify(&witness[1..=key.public_count()], &proof, Exec::new())?;
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use crate::error::check;
use crate::ffi::{Owned, Transparent, raw, raw_mut};
use crate::r1cs::{R1cs, WitnessError, locate};
use crate::{Affine, Element, Engine, Error, Exec, Result, Seed, sys};
use core::slice;

type G1<E> = Affine<<E as Engine>::G1>;
type Fr<E> = Element<<E as Engine>::Fr>;
type Reader<K> =
    unsafe extern "C" fn(*mut *mut K, *const u8, usize, *const sys::thimble_exec) -> sys::thimble_status;

/// A proof. Store it by encoding its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
#[allow(missing_docs)]
pub struct Proof<E: Engine> {
    pub a: Affine<E::G1>,
    pub b: Affine<E::G2>,
    pub c: Affine<E::G1>,
}

// SAFETY: C's struct has the same members in the same order.
unsafe impl<E: Engine> Transparent for Proof<E> {
    type Raw = E::RawProof;
}

/// The points of a verifying key, but for those of its inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct KeyPoints<E: Engine> {
    pub alpha: Affine<E::G1>,
    pub beta: Affine<E::G2>,
    pub gamma: Affine<E::G2>,
    pub delta: Affine<E::G2>,
}

/// A proving key, which includes its constraints and the verifying key.
pub struct Key<E: Engine>(Owned<E::RawKey>);

opaque_debug!(Key, E: Engine);

impl<E: Engine> Key<E> {
    /// Makes a key. **Whoever knows the seed can prove anything**, so verifiers must trust the one who calls this.
    /// The trapdoor is wiped, but its timing leaks: use a machine that nobody shares.
    pub fn setup_single_party_vartime(system: &R1cs<E::Fr>, seed: &Seed, exec: Exec<'_>) -> Result<Self> {
        unsafe {
            exec.object(E::GROTH16_KEY_FREE, |out, exec| {
                E::GROTH16_SETUP_SINGLE_PARTY_VARTIME(out, system.0.get(), seed.as_ptr(), exec)
            })
        }
        .map(Self)
    }

    fn read(reader: Reader<E::RawKey>, file: &[u8], exec: Exec<'_>) -> Result<Self> {
        unsafe { exec.object(E::GROTH16_KEY_FREE, |out, exec| reader(out, file.as_ptr(), file.len(), exec)) }
            .map(Self)
    }

    /// Reads a `.zkey` file of snarkjs, and checks its points.
    ///
    /// Anyone can forge the proofs of one that has had no contribution.
    pub fn load_zkey(file: &[u8], exec: Exec<'_>) -> Result<Self> {
        Self::read(E::GROTH16_KEY_LOAD_ZKEY, file, exec)
    }

    /// For a file that you trust: it does not check the points that only the prover uses.
    pub fn load_zkey_unchecked(file: &[u8], exec: Exec<'_>) -> Result<Self> {
        Self::read(E::GROTH16_KEY_LOAD_ZKEY_UNCHECKED, file, exec)
    }

    /// Reads what [`encode`](Self::encode) writes, and checks its points.
    pub fn decode(bytes: &[u8], exec: Exec<'_>) -> Result<Self> {
        Self::read(E::GROTH16_KEY_DECODE, bytes, exec)
    }

    /// For bytes that you trust: it does not check the points that only the prover uses.
    pub fn decode_unchecked(bytes: &[u8], exec: Exec<'_>) -> Result<Self> {
        Self::read(E::GROTH16_KEY_DECODE_UNCHECKED, bytes, exec)
    }

    /// The length of the key in thimble's own format.
    pub fn encoded_size(&self) -> usize {
        unsafe { E::GROTH16_KEY_ENCODED_SIZE(self.0.get()) }
    }

    /// Writes it, to exactly [`encoded_size`](Self::encoded_size) bytes.
    pub fn encode(&self, out: &mut [u8], exec: Exec<'_>) -> Result<()> {
        exec.run(|exec| unsafe { E::GROTH16_KEY_ENCODE(out.as_mut_ptr(), out.len(), self.0.get(), exec) })
    }

    /// The length of a witness.
    pub fn variable_count(&self) -> usize {
        unsafe { E::GROTH16_KEY_VARIABLE_COUNT(self.0.get()) }
    }

    /// How many elements of a witness are public, not counting the 1.
    pub fn public_count(&self) -> usize {
        unsafe { E::GROTH16_KEY_PUBLIC_COUNT(self.0.get()) }
    }

    /// Proves, in zero knowledge, that a witness satisfies the constraints. Its running time leaks the witness.
    ///
    /// The seed must be secret, random and fresh: a reused one tells whether two proofs have the same witness. The
    /// key of a `.zkey` cannot tell which constraint fails.
    pub fn prove_vartime(
        &self,
        witness: &[Fr<E>],
        seed: &Seed,
        exec: Exec<'_>,
    ) -> Result<Proof<E>, WitnessError> {
        let (key, n) = (self.0.get(), witness.len());
        locate(|index| unsafe {
            exec.output(|out: *mut Proof<E>, exec| {
                E::GROTH16_PROVE_VARTIME(out.cast(), index, key, raw(witness), n, seed.as_ptr(), exec)
            })
        })
    }

    /// The verifier of its proofs.
    pub fn verifier(&self) -> Result<Verifier<E>> {
        unsafe { Owned::new(E::GROTH16_VERIFIER_FREE, |out| E::GROTH16_VERIFIER_FROM_KEY(out, self.0.get())) }
            .map(Verifier)
    }
}

/// A verifying key, prepared for many proofs. It checks the points of each.
pub struct Verifier<E: Engine>(Owned<E::RawVerifier>);

opaque_debug!(Verifier, E: Engine);

impl<E: Engine> Verifier<E> {
    /// Checks and copies the points of a verifying key. `input_points` has that of the 1, and then one for each
    /// public input: snarkjs's `IC`.
    pub fn new(points: &KeyPoints<E>, input_points: &[G1<E>], exec: Exec<'_>) -> Result<Self> {
        let KeyPoints { alpha, beta, gamma, delta } = points;
        let (inputs, n) = (raw(input_points), input_points.len());
        unsafe {
            exec.object(E::GROTH16_VERIFIER_FREE, |out, exec| {
                E::GROTH16_VERIFIER_NEW(out, &alpha.0, &beta.0, &gamma.0, &delta.0, inputs, n, exec)
            })
        }
        .map(Self)
    }

    /// Gives what [`new`](Self::new) takes. `input_points` has room for one more than the public inputs.
    pub fn points(&self, input_points: &mut [G1<E>]) -> Result<KeyPoints<E>> {
        let (mut alpha, [mut beta, mut gamma, mut delta]) = (Affine::identity(), [Affine::identity(); 3]);
        let (n, inputs, verifier) = (input_points.len(), raw_mut(input_points), self.0.get());
        check(unsafe {
            E::GROTH16_VERIFIER_POINTS(
                &mut alpha.0,
                &mut beta.0,
                &mut gamma.0,
                &mut delta.0,
                inputs,
                n,
                verifier,
            )
        })?;
        Ok(KeyPoints { alpha, beta, gamma, delta })
    }

    /// The number of public inputs.
    pub fn public_count(&self) -> usize {
        unsafe { E::GROTH16_VERIFIER_PUBLIC_COUNT(self.0.get()) }
    }

    /// Checks a proof for these public inputs, which leave out the 1.
    pub fn verify(&self, inputs: &[Fr<E>], proof: &Proof<E>, exec: Exec<'_>) -> Result<()> {
        let proof = raw(slice::from_ref(proof));
        exec.run(|exec| unsafe { E::GROTH16_VERIFY(self.0.get(), raw(inputs), inputs.len(), proof, exec) })
    }

    /// Checks many proofs, at about one Miller loop each. `inputs` has those of each proof in turn. The seed may
    /// be reused.
    pub fn verify_many(
        &self,
        inputs: &[Fr<E>],
        proofs: &[Proof<E>],
        seed: &Seed,
        exec: Exec<'_>,
    ) -> Result<()> {
        let (n, count) = (self.public_count(), proofs.len());
        if n.checked_mul(count) != Some(inputs.len()) {
            return Err(Error::Length);
        }
        exec.run(|exec| unsafe {
            E::GROTH16_VERIFY_MANY(self.0.get(), raw(inputs), n, raw(proofs), count, seed.as_ptr(), exec)
        })
    }
}
