//! One input, and what each side makes of it.

use crate::random::Random;

pub type Bytes = Vec<u8>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    /// Well-formed, but the claim does not hold.
    False,
    Refused,
}

/// A claim that holds has no bytes.
pub type Answer = Result<Bytes, Failure>;

pub struct Trial {
    pub inputs: Vec<(&'static str, Bytes)>,
    pub ours: Answer,
    pub theirs: Answer,
}

/// The trial of these inputs, which a report calls by the names of their variables.
macro_rules! trial {
    ($($input:ident),+; $ours:expr, $theirs:expr) => {
        Trial { ours: $ours, theirs: $theirs, inputs: vec![$((stringify!($input), $input.to_vec())),+] }
    };
}
pub(crate) use trial;

pub struct Kind {
    pub name: String,
    /// About how many of 100,000 inputs are of this kind.
    pub weight: usize,
    pub run: Box<dyn Fn(&mut Random) -> Trial>,
}

impl Kind {
    pub fn new(name: impl Into<String>, weight: usize, run: impl Fn(&mut Random) -> Trial + 'static) -> Self {
        Self { name: name.into(), weight, run: Box::new(run) }
    }
}

pub fn verdict(holds: bool) -> Answer {
    if holds { Ok(vec![]) } else { Err(Failure::False) }
}

pub fn require(condition: bool) -> Result<(), Failure> {
    if condition { Ok(()) } else { Err(Failure::Refused) }
}

/// What a status of thimble's means. One that no input should earn, such as a lack of memory, ends the run.
pub fn status(code: i32) -> Result<(), Failure> {
    match code {
        0 => Ok(()),
        1..=5 => Err(Failure::Refused),
        6 => Err(Failure::False),
        _ => panic!("thimble returned the status {code}"),
    }
}

/// The answer of a function of thimble's that writes `len` bytes.
pub fn output(len: usize, call: impl FnOnce(*mut u8) -> i32) -> Answer {
    let mut out = vec![0xa5; len];
    status(call(out.as_mut_ptr())).map(|()| out)
}

/// The answer of one of thimble's verifiers.
pub fn claim(code: i32) -> Answer {
    status(code).map(|()| vec![])
}

pub fn read_all<T>(items: &[Bytes], read: fn(&[u8]) -> Result<T, Failure>) -> Result<Vec<T>, Failure> {
    items.iter().map(|item| read(item)).collect()
}
