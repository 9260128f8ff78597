//! The workers' side of the protocol in `bench/README.md`.

use std::hint::black_box;
use std::time::Instant;
use std::{env, fs, io};

/// The command line: `CURVE OPERATION OPERAND...`.
pub struct Request {
    pub curve: String,
    pub operation: String,
    operands: Vec<String>,
}

impl Request {
    pub fn from_args() -> Self {
        let mut args = env::args().skip(1);
        let mut next = || args.next().expect("usage: WORKER CURVE OPERATION OPERAND...");
        Self { curve: next(), operation: next(), operands: args.collect() }
    }

    /// One operand's file.
    pub fn bytes(&self, index: usize) -> Vec<u8> {
        fs::read(&self.operands[index]).expect("cannot read an operand")
    }

    /// The elements of one operand's file, each made from `width` limbs.
    pub fn operand<T>(&self, index: usize, width: usize, element: impl Fn(&[u64]) -> T) -> Vec<T> {
        packed(&self.bytes(index)).chunks_exact(width).map(element).collect()
    }
}

/// The limbs that these bytes make in memory.
pub fn packed(bytes: &[u8]) -> Vec<u64> {
    bytes.as_chunks().0.iter().copied().map(u64::from_ne_bytes).collect()
}

pub fn decline() {
    println!("unsupported");
}

/// Time `work` as often as asked. `limbs` spells out its result, off the clock.
pub fn serve<T>(mut work: impl FnMut() -> T, limbs: impl Fn(&T) -> Vec<u64>) {
    println!("ready");
    for line in io::stdin().lines() {
        let repeats: u64 = line.unwrap().parse().expect("a count of repeats");
        let start = Instant::now();
        for _ in 1..repeats {
            black_box(black_box(&mut work)());
        }
        let result = black_box(work());
        let elapsed = start.elapsed().as_nanos();
        let hex: String = limbs(&result).iter().map(|limb| format!("{limb:016x}")).collect();
        println!("{elapsed} {hex}");
    }
}

/// Serve `work` on each input.
pub fn serve_each<A, T>(inputs: &[A], work: impl Fn(&A) -> T, limbs: impl Fn(&T) -> Vec<u64>) {
    serve(
        || inputs.iter().map(&work).collect::<Vec<T>>(),
        |results| results.iter().flat_map(&limbs).collect(),
    );
}

/// Serve `work` on each pair of inputs.
pub fn serve_pairs<A, B, T>(a: &[A], b: &[B], work: impl Fn(&A, &B) -> T, limbs: impl Fn(&T) -> Vec<u64>) {
    let pairs: Vec<_> = a.iter().zip(b).collect();
    serve_each(&pairs, |(a, b)| work(a, b), limbs);
}

/// Serve a question, whose answer is one limb.
pub fn serve_check(work: impl FnMut() -> bool) {
    serve(work, |&holds| vec![holds.into()]);
}

/// The value that a C function writes through its first argument.
///
/// # Safety
/// Zero bytes must be a valid `T`.
pub unsafe fn written<T>(write: impl FnOnce(*mut T)) -> T {
    let mut out = unsafe { std::mem::zeroed() };
    write(&mut out);
    out
}

/// The limbs of a C structure.
///
/// # Safety
/// `T` must consist of `u64` and nothing else.
pub unsafe fn limbs_of<T>(value: &T) -> &[u64] {
    unsafe { std::slice::from_raw_parts(std::ptr::from_ref(value).cast(), size_of::<T>() / 8) }
}

/// The C structure that starts with these limbs, and is zero after them.
///
/// # Safety
/// As for [`limbs_of`].
pub unsafe fn from_limbs<T>(limbs: &[u64]) -> T {
    assert!(size_of_val(limbs) <= size_of::<T>());
    unsafe { written(|out: *mut T| out.cast::<u64>().copy_from(limbs.as_ptr(), limbs.len())) }
}
