//! The inputs of BLS signatures.

mod ours;
mod theirs;

use crate::curve::*;
use crate::mutate;
use crate::random::Random;
use crate::trial::*;
use std::marker::PhantomData;

#[derive(Clone, Copy, PartialEq)]
enum Scheme {
    Basic,
    Augmented,
    Possession,
}

struct Suite {
    scheme: Scheme,
    /// Empty for the standard one.
    tag: Bytes,
}

impl Suite {
    fn any(random: &mut Random) -> Self {
        let scheme = *random.pick(&[Scheme::Basic, Scheme::Augmented, Scheme::Possession]);
        Self { scheme, tag: if random.one_in(3) { random.bytes_up_to(300) } else { vec![] } }
    }

    fn with_possession(random: &mut Random) -> Self {
        Self { scheme: Scheme::Possession, ..Self::any(random) }
    }

    /// For a report: the scheme's number, and then the tag.
    fn to_vec(&self) -> Bytes {
        [&[self.scheme as u8], &self.tag[..]].concat()
    }
}

/// One library's functions for one placement of the keys. Points that come out are compressed.
struct Variant {
    key: fn(secret: &[u8]) -> Answer,
    recode_key: fn(&[u8], checked: bool, compressed: bool) -> Answer,
    recode_signature: fn(&[u8], checked: bool, compressed: bool) -> Answer,
    sum_keys: fn(&[Bytes]) -> Answer,
    sum_signatures: fn(&[Bytes]) -> Answer,
    sign: fn(&Suite, secret: &[u8], message: &[u8]) -> Answer,
    verify: fn(&Suite, signature: &[u8], key: &[u8], message: &[u8]) -> Answer,
    prove_possession: fn(&Suite, secret: &[u8]) -> Answer,
    verify_possession: fn(&Suite, proof: &[u8], key: &[u8]) -> Answer,
    fast_aggregate_verify: fn(&Suite, signature: &[u8], keys: &[Bytes], message: &[u8]) -> Answer,
    aggregate_verify: fn(&Suite, signature: &[u8], keys: &[Bytes], messages: &[Bytes]) -> Answer,
    batch_verify: fn(&Suite, signatures: &[Bytes], keys: &[Bytes], messages: &[Bytes], seed: &[u8]) -> Answer,
}

fn valid_secret(random: &mut Random) -> Bytes {
    std::iter::repeat_with(|| scalar(random)).find(|secret| secret != &[0; 32]).unwrap()
}

fn any_secret(random: &mut Random) -> Bytes {
    let mut secret = scalar(random);
    if random.one_in(3) {
        mutate::scalars(random, &mut secret);
    }
    secret
}

fn message(random: &mut Random) -> Bytes {
    if random.one_in(2) { random.bytes(32) } else { random.bytes_up_to(200) }
}

fn generate(random: &mut Random) -> Trial {
    let (seed, info) = (random.bytes_up_to(160), if random.one_in(2) { vec![] } else { message(random) });
    trial!(seed, info; ours::generate(&seed, &info), theirs::generate(&seed, &info))
}

fn derive(random: &mut Random) -> Trial {
    let (parent, number) = (any_secret(random), random.word() as u32 >> random.below(32));
    let index = number.to_be_bytes();
    trial!(parent, index; ours::derive(&parent, number), theirs::derive(&parent, number))
}

fn recode<G: Point>(random: &mut Random, [ours, theirs]: [fn(&[u8], bool, bool) -> Answer; 2]) -> Trial {
    let mut point = G::random(random).encode(random.one_in(2));
    if !random.one_in(4) {
        mutate::encoding::<G>(random, &mut point);
    }
    // Even unchecked, blst refuses the points (0, 2) and (0, -2), which are on the curve but outside G1.
    let x_is_zero = point.len() >= FP_BYTES && point[1..FP_BYTES] == [0; FP_BYTES - 1];
    let (checked, compressed) = (x_is_zero || !random.one_in(4), random.one_in(2));
    let options = [checked, compressed].map(u8::from);
    trial!(point, options; ours(&point, checked, compressed), theirs(&point, checked, compressed))
}

/// Some repeat or cancel the one before.
fn sum<G: Point>(random: &mut Random, [ours, theirs]: [fn(&[Bytes]) -> Answer; 2]) -> Trial {
    let (mut point, step, mut points) = (G::random(random), G::random(random), vec![]);
    for _ in 0..random.count(40) {
        point = *random.pick(&[point, point.negated(), point.plus(step), point.plus(point).plus(step)]);
        points.push(point.encode(random.one_in(2)));
    }
    if random.one_in(2) {
        mutate::list(random, &mut points, mutate::encoding::<G>);
    }
    let (ours, theirs, points) = (ours(&points), theirs(&points), points.concat());
    trial!(points; ours, theirs)
}

/// Valid signatures, with their keys and messages.
#[derive(Default)]
struct Signed {
    keys: Vec<Bytes>,
    messages: Vec<Bytes>,
    signatures: Vec<Bytes>,
}

/// Both libraries, with keys in K and signatures in S.
struct Pair<K, S> {
    ours: Variant,
    theirs: Variant,
    groups: PhantomData<(K, S)>,
}

impl<K: Point, S: Point> Pair<K, S> {
    /// Some signers have the secret before theirs, or its negative.
    fn signed(
        &self,
        random: &mut Random,
        suite: &Suite,
        n: usize,
        new_message: impl Fn(&mut Random) -> bool,
    ) -> Signed {
        let (mut secret, mut text, mut signed) = (valid_secret(random), message(random), Signed::default());
        let minus_one = [&R[..31], &[0]].concat();
        for _ in 0..n {
            match random.below(8) {
                0 => {}
                1 => secret = mul_add(&secret, &minus_one, &[0]),
                _ => secret = valid_secret(random),
            }
            if new_message(random) {
                text = message(random);
            }
            signed.keys.push((self.theirs.key)(&secret).unwrap());
            signed.signatures.push((self.theirs.sign)(suite, &secret, &text).unwrap());
            signed.messages.push(text.clone());
        }
        signed
    }

    fn aggregate(signatures: &[Bytes]) -> Bytes {
        signatures.iter().map(|bytes| S::uncompress(bytes).unwrap()).fold(S::identity(), S::plus).encode(true)
    }

    fn key(&self, random: &mut Random) -> Trial {
        let secret = any_secret(random);
        trial!(secret; (self.ours.key)(&secret), (self.theirs.key)(&secret))
    }

    fn sign(&self, random: &mut Random) -> Trial {
        let (suite, secret, message) = (Suite::any(random), any_secret(random), message(random));
        let sign = |side: &Variant| (side.sign)(&suite, &secret, &message);
        trial!(suite, secret, message; sign(&self.ours), sign(&self.theirs))
    }

    fn verify(&self, random: &mut Random) -> Trial {
        let mut suite = Suite::any(random);
        let signed = self.signed(random, &suite, 1, |_| false);
        let [mut key, mut message, mut signature] =
            [signed.keys, signed.messages, signed.signatures].map(|one| one.concat());
        match random.below(12) {
            0..3 => mutate::encoding::<K>(random, &mut key),
            3..6 => mutate::encoding::<S>(random, &mut signature),
            6 => mutate::message(random, &mut message),
            7 => suite = Suite::any(random),
            8 if random.one_in(4) => {
                (key, signature) = (K::identity().encode(true), S::identity().encode(true))
            }
            _ => {}
        }
        let verify = |side: &Variant| (side.verify)(&suite, &signature, &key, &message);
        trial!(suite, signature, key, message; verify(&self.ours), verify(&self.theirs))
    }

    fn prove_possession(&self, random: &mut Random) -> Trial {
        let (suite, secret) = (Suite::with_possession(random), any_secret(random));
        let prove = |side: &Variant| (side.prove_possession)(&suite, &secret);
        trial!(suite, secret; prove(&self.ours), prove(&self.theirs))
    }

    fn verify_possession(&self, random: &mut Random) -> Trial {
        let (suite, secret) = (Suite::with_possession(random), valid_secret(random));
        let mut key = (self.theirs.key)(&secret).unwrap();
        let mut proof = (self.theirs.prove_possession)(&suite, &secret).unwrap();
        match random.below(5) {
            0 => mutate::encoding::<K>(random, &mut key),
            1 => mutate::encoding::<S>(random, &mut proof),
            2 => proof = (self.theirs.sign)(&suite, &secret, &key).unwrap(),
            _ => {}
        }
        let verify = |side: &Variant| (side.verify_possession)(&suite, &proof, &key);
        trial!(suite, proof, key; verify(&self.ours), verify(&self.theirs))
    }

    fn fast_aggregate_verify(&self, random: &mut Random) -> Trial {
        let (suite, n) = (Suite::with_possession(random), random.count(20));
        let Signed { mut keys, mut messages, signatures } = self.signed(random, &suite, n, |_| false);
        let (mut signature, mut message) = (Self::aggregate(&signatures), messages.pop().unwrap_or_default());
        match random.below(7) {
            0 | 1 => mutate::list(random, &mut keys, mutate::encoding::<K>),
            2 => mutate::encoding::<S>(random, &mut signature),
            3 => mutate::message(random, &mut message),
            _ => {}
        }
        let verify = |side: &Variant| (side.fast_aggregate_verify)(&suite, &signature, &keys, &message);
        let (ours, theirs, keys) = (verify(&self.ours), verify(&self.theirs), keys.concat());
        trial!(suite, signature, keys, message; ours, theirs)
    }

    fn aggregate_verify(&self, random: &mut Random) -> Trial {
        let (suite, n) = (Suite::any(random), random.count(20));
        let Signed { mut keys, mut messages, signatures } =
            self.signed(random, &suite, n, |random| !random.one_in(6));
        let mut signature = Self::aggregate(&signatures);
        match random.below(6) {
            0 => mutate::list(random, &mut keys, mutate::encoding::<K>),
            1 => mutate::list(random, &mut messages, mutate::message),
            2 => mutate::encoding::<S>(random, &mut signature),
            _ => {}
        }
        let n = keys.len().min(messages.len());
        let verify = |side: &Variant| (side.aggregate_verify)(&suite, &signature, &keys[..n], &messages[..n]);
        let (ours, theirs) = (verify(&self.ours), verify(&self.theirs));
        let [keys, messages] = [keys, messages].map(|items| items[..n].concat());
        trial!(suite, signature, keys, messages; ours, theirs)
    }

    fn batch_verify(&self, random: &mut Random) -> Trial {
        let most = if random.one_in(8) { 80 } else { 20 };
        let (suite, n, seed) = (Suite::any(random), random.count(most), random.bytes(32));
        let Signed { mut keys, mut messages, mut signatures } =
            self.signed(random, &suite, n, |random| !random.one_in(3));
        match random.below(6) {
            0 => mutate::list(random, &mut keys, mutate::encoding::<K>),
            1 => mutate::list(random, &mut messages, mutate::message),
            2 => mutate::list(random, &mut signatures, mutate::encoding::<S>),
            3 => mutate::cancelling::<S>(random, &mut signatures),
            _ => {}
        }
        let n = keys.len().min(messages.len()).min(signatures.len());
        let verify =
            |side: &Variant| (side.batch_verify)(&suite, &signatures[..n], &keys[..n], &messages[..n], &seed);
        let (ours, theirs) = (verify(&self.ours), verify(&self.theirs));
        let [signatures, keys, messages] = [signatures, keys, messages].map(|items| items[..n].concat());
        trial!(suite, signatures, keys, messages, seed; ours, theirs)
    }

    fn kinds(variant: &str, ours: Variant, theirs: Variant) -> Vec<Kind> {
        let pair: &Self = Box::leak(Box::new(Self { ours, theirs, groups: PhantomData }));
        let (sides, name) = ([&pair.ours, &pair.theirs], |function| format!("{variant}/{function}"));
        vec![
            Kind::new(name("key_from_secret"), 2500, |random| pair.key(random)),
            Kind::new(name("key_decode"), 7000, move |random| {
                recode::<K>(random, sides.map(|side| side.recode_key))
            }),
            Kind::new(name("signature_decode"), 7000, move |random| {
                recode::<S>(random, sides.map(|side| side.recode_signature))
            }),
            Kind::new(name("key_aggregate"), 1500, move |random| {
                sum::<K>(random, sides.map(|side| side.sum_keys))
            }),
            Kind::new(name("signature_aggregate"), 1500, move |random| {
                sum::<S>(random, sides.map(|side| side.sum_signatures))
            }),
            Kind::new(name("sign"), 2500, |random| pair.sign(random)),
            Kind::new(name("verify"), 2500, |random| pair.verify(random)),
            Kind::new(name("prove_possession"), 1000, |random| pair.prove_possession(random)),
            Kind::new(name("verify_possession"), 700, |random| pair.verify_possession(random)),
            Kind::new(name("fast_aggregate_verify"), 800, |random| pair.fast_aggregate_verify(random)),
            Kind::new(name("aggregate_verify"), 800, |random| pair.aggregate_verify(random)),
            Kind::new(name("batch_verify"), 800, |random| pair.batch_verify(random)),
        ]
    }
}

pub fn kinds() -> Vec<Kind> {
    let mut kinds = vec![Kind::new("bls/generate", 3500, generate), Kind::new("bls/derive", 1300, derive)];
    kinds.extend(Pair::<G1, G2>::kinds("min_pk", ours::min_pk::VARIANT, theirs::min_pk::VARIANT));
    kinds.extend(Pair::<G2, G1>::kinds("min_sig", ours::min_sig::VARIANT, theirs::min_sig::VARIANT));
    kinds
}
