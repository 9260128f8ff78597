//! KZG polynomial commitments, on every pairing curve. They bind, and do not hide.
//!
//! A polynomial is a slice of its coefficients, lowest first. A verifier checks each of its points.
//!
//! ```
//! # #[cfg(feature = "bn254")] {
//! use thimble::Exec;
//! use thimble::bn254::{Fr, Kzg};
//!
//! let kzg = Kzg::new_insecure_vartime(&Fr::from(1234), 2, Exec::new())?;
//! let (f, z) = ([Fr::from(3), Fr::from(5)], Fr::from(7));
//!
//! let commitment = kzg.commit_vartime(&f, Exec::new())?;
//! let opening = kzg.open_vartime(&f, &z, Exec::new())?;
//! assert_eq!(opening.value, Fr::from(38));
//! kzg.verify(&commitment, &z, &opening)?;
//! # }
//! # Ok::<(), thimble::Error>(())
//! ```

use crate::error::check;
use crate::ffi::{Owned, log2, raw, raw_or_null, same_length};
use crate::{Affine, Element, Engine, Exec, Order, Result, Seed};

type G1<E> = Affine<<E as Engine>::G1>;
type G2<E> = Affine<<E as Engine>::G2>;
type Fr<E> = Element<<E as Engine>::Fr>;

/// A polynomial's value at a point, and the proof of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening<E: Engine> {
    /// The value.
    pub value: Element<E::Fr>,
    /// The proof.
    pub proof: Affine<E::G1>,
}

/// A setup: the powers of a secret τ times the generator G of G1, and H and τH in G2.
pub struct Kzg<E: Engine>(Owned<E::RawKzg>);

opaque_debug!(Kzg, E: Engine);

impl<E: Engine> Kzg<E> {
    /// Copies a ceremony's points, and checks that they lie in their groups and are powers of one τ. A verifier
    /// needs only the first of G1.
    pub fn new(g1_powers: &[G1<E>], g2_powers: &[G2<E>; 2], exec: Exec<'_>) -> Result<Self> {
        let (g1, n, g2) = (raw(g1_powers), g1_powers.len(), raw(g2_powers));
        unsafe { exec.object(E::KZG_FREE, |out, exec| E::KZG_NEW(out, g1, n, g2, exec)) }.map(Self)
    }

    /// [`new`](Self::new), for points that have passed its checks before.
    pub fn new_unchecked(g1_powers: &[G1<E>], g2_powers: &[G2<E>; 2], exec: Exec<'_>) -> Result<Self> {
        let (g1, n, g2) = (raw(g1_powers), g1_powers.len(), raw(g2_powers));
        unsafe { exec.object(E::KZG_FREE, |out, exec| E::KZG_NEW_UNCHECKED(out, g1, n, g2, exec)) }.map(Self)
    }

    /// Takes the first n powers in a `.ptau` file of snarkjs, or all for n = 0, and checks them.
    pub fn load_ptau(file: &[u8], n: usize, exec: Exec<'_>) -> Result<Self> {
        unsafe {
            exec.object(E::KZG_FREE, |out, exec| E::KZG_LOAD_PTAU(out, file.as_ptr(), file.len(), n, exec))
        }
        .map(Self)
    }

    /// n powers of a given τ. **For tests only**: whoever knows τ can prove anything.
    pub fn new_insecure_vartime(tau: &Fr<E>, n: usize, exec: Exec<'_>) -> Result<Self> {
        unsafe { exec.object(E::KZG_FREE, |out, exec| E::KZG_NEW_INSECURE_VARTIME(out, &tau.0, n, exec)) }
            .map(Self)
    }

    /// The most coefficients that it can commit to.
    pub fn capacity(&self) -> usize {
        unsafe { E::KZG_CAPACITY(self.0.get()) }
    }

    /// Commits to a polynomial.
    pub fn commit_vartime(&self, f: &[Fr<E>], exec: Exec<'_>) -> Result<G1<E>> {
        unsafe { exec.output(|out, exec| E::KZG_COMMIT_VARTIME(out, self.0.get(), raw(f), f.len(), exec)) }
            .map(Affine)
    }

    /// Evaluates a polynomial at z, and proves the value.
    pub fn open_vartime(&self, f: &[Fr<E>], z: &Fr<E>, exec: Exec<'_>) -> Result<Opening<E>> {
        let mut value = Fr::<E>::zero();
        let proof = unsafe {
            exec.output(|out, exec| {
                E::KZG_OPEN_VARTIME(out, &mut value.0, self.0.get(), raw(f), f.len(), &z.0, exec)
            })
        }?;
        Ok(Opening { value, proof: Affine(proof) })
    }

    /// Checks that the committed polynomial has the opening's value at z.
    pub fn verify(&self, commitment: &G1<E>, z: &Fr<E>, opening: &Opening<E>) -> Result<()> {
        check(unsafe { E::KZG_VERIFY(self.0.get(), &commitment.0, &z.0, &opening.value.0, &opening.proof.0) })
    }

    /// Evaluates several polynomials at one z. Returns their values, and one proof of them all.
    #[cfg(feature = "alloc")]
    pub fn batch_open_vartime(
        &self,
        polynomials: &[impl AsRef<[Fr<E>]>],
        commitments: &[G1<E>],
        z: &Fr<E>,
        exec: Exec<'_>,
    ) -> Result<(alloc::vec::Vec<Fr<E>>, G1<E>)> {
        let count = same_length([polynomials.len(), commitments.len()])?;
        let (starts, lengths) = crate::ffi::scatter(polynomials);
        let mut values = alloc::vec![Fr::<E>::zero(); count];
        let (ys, fs, lengths) = (crate::ffi::raw_mut(&mut values), starts.as_ptr().cast(), lengths.as_ptr());
        let proof = unsafe {
            exec.output(|out, exec| {
                E::KZG_BATCH_OPEN_VARTIME(
                    out,
                    ys,
                    self.0.get(),
                    fs,
                    lengths,
                    raw(commitments),
                    count,
                    &z.0,
                    exec,
                )
            })
        }?;
        Ok((values, Affine(proof)))
    }

    /// Checks the values and the proof of `batch_open_vartime`.
    pub fn batch_verify(
        &self,
        commitments: &[G1<E>],
        z: &Fr<E>,
        values: &[Fr<E>],
        proof: &G1<E>,
        exec: Exec<'_>,
    ) -> Result<()> {
        let count = same_length([commitments.len(), values.len()])?;
        exec.run(|exec| unsafe {
            E::KZG_BATCH_VERIFY(self.0.get(), raw(commitments), &z.0, raw(values), count, &proof.0, exec)
        })
    }

    /// Checks many separate openings for the price of one pairing check. The seed may be reused.
    pub fn verify_many(
        &self,
        commitments: &[G1<E>],
        zs: &[Fr<E>],
        values: &[Fr<E>],
        proofs: &[G1<E>],
        seed: &Seed,
        exec: Exec<'_>,
    ) -> Result<()> {
        let count = same_length([commitments.len(), zs.len(), values.len(), proofs.len()])?;
        let (kzg, seed) = (self.0.get(), seed.as_ptr());
        exec.run(|exec| unsafe {
            E::KZG_VERIFY_MANY(kzg, raw(commitments), raw(zs), raw(values), raw(proofs), count, seed, exec)
        })
    }

    /// The basis for polynomials that are given by their values, in that order, at the powers of a root of order
    /// `size`: by default [`Element::root_of_unity`].
    pub fn lagrange(
        &self,
        size: usize,
        root: Option<&Fr<E>>,
        order: Order,
        exec: Exec<'_>,
    ) -> Result<Lagrange<E>> {
        let (kzg, log_n, root) = (self.0.get(), log2(size)?, raw_or_null(root));
        unsafe {
            exec.object(E::KZG_LAGRANGE_FREE, |out, exec| {
                E::KZG_LAGRANGE_NEW(out, kzg, log_n, root, order as _, exec)
            })
        }
        .map(Lagrange)
    }
}

/// A setup's Lagrange basis. It gives the points that a polynomial's coefficients would, so [`Kzg`] verifies.
pub struct Lagrange<E: Engine>(Owned<E::RawLagrange>);

opaque_debug!(Lagrange, E: Engine);

impl<E: Engine> Lagrange<E> {
    /// Commits to the polynomial that has these values.
    pub fn commit_vartime(&self, values: &[Fr<E>], exec: Exec<'_>) -> Result<G1<E>> {
        let (basis, n) = (self.0.get(), values.len());
        unsafe { exec.output(|out, exec| E::KZG_LAGRANGE_COMMIT_VARTIME(out, basis, raw(values), n, exec)) }
            .map(Affine)
    }

    /// Evaluates it at z, which may lie in the domain, and proves the value.
    pub fn open_vartime(&self, values: &[Fr<E>], z: &Fr<E>, exec: Exec<'_>) -> Result<Opening<E>> {
        let (basis, n, mut value) = (self.0.get(), values.len(), Fr::<E>::zero());
        let proof = unsafe {
            exec.output(|out, exec| {
                E::KZG_LAGRANGE_OPEN_VARTIME(out, &mut value.0, basis, raw(values), n, &z.0, exec)
            })
        }?;
        Ok(Opening { value, proof: Affine(proof) })
    }
}
