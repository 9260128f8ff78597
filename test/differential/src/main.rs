//! Gives thimble, blst and c-kzg the same inputs, and compares their answers. See README.md.

mod bls;
mod curve;
mod evm;
mod kzg;
mod mutate;
mod random;
mod thimble;
mod trial;

use random::Random;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use trial::{Answer, Failure, Kind, Trial};

const USAGE: &str = "usage: scripts/checks/differential [--seed N] [--count N] [--first N] [--backend NAME]";
const MOST_REPORTS: usize = 10;
const MOST_BYTES_SHOWN: usize = 400;

struct Options {
    setup: String,
    seed: u64,
    first: u64,
    count: u64,
}

fn options() -> Result<Options, String> {
    let mut options = Options { setup: String::new(), seed: 1, first: 0, count: 3000 };
    let mut args = std::env::args().skip(1);
    while let Some(name) = args.next() {
        let value = args.next().ok_or(USAGE)?;
        let number = || value.parse().map_err(|_| format!("{name} needs a number"));
        match name.as_str() {
            "--seed" => options.seed = number()?,
            "--first" => options.first = number()?,
            "--count" => options.count = number()?,
            "--setup" => {
                options.setup = std::fs::read_to_string(&value).map_err(|e| format!("{value}: {e}"))?
            }
            "--backend" if thimble::select_backend(&value) => {}
            "--backend" => return Err(format!("this build or CPU has no back end called {value}")),
            _ => return Err(USAGE.into()),
        }
    }
    if options.setup.is_empty() || options.count == 0 { Err(USAGE.into()) } else { Ok(options) }
}

/// The first inputs take the kinds in turn, so that a short run has them all. The rest follow the weights.
fn kind_of(number: u64, kinds: &[Kind], random: &mut Random) -> usize {
    if number < 2 * kinds.len() as u64 {
        return number as usize % kinds.len();
    }
    let (ticket, mut passed) = (random.below(kinds.iter().map(|kind| kind.weight).sum()), 0);
    let holds_ticket = |kind: &Kind| {
        passed += kind.weight;
        ticket < passed
    };
    kinds.iter().position(holds_ticket).unwrap()
}

fn hex(bytes: &[u8]) -> String {
    let digits: String = bytes.iter().take(MOST_BYTES_SHOWN).map(|byte| format!("{byte:02x}")).collect();
    format!("({} bytes) {digits}{}", bytes.len(), if bytes.len() > MOST_BYTES_SHOWN { "..." } else { "" })
}

fn report(kind: &Kind, trial: &Trial, seed: u64, number: u64) {
    let show = |answer: &Answer| match answer {
        Ok(bytes) => format!("Valid {}", hex(bytes)),
        Err(failure) => format!("{failure:?}"),
    };
    println!("Disagreement on {}", kind.name);
    trial.inputs.iter().for_each(|(name, bytes)| println!("  {name}: {}", hex(bytes)));
    println!("  thimble: {}\n  the peer: {}", show(&trial.ours), show(&trial.theirs));
    let backend = thimble::backend();
    println!(
        "  replay: scripts/checks/differential --seed {seed} --first {number} --count 1 --backend {backend}"
    );
}

#[derive(Clone, Default)]
struct Tally {
    /// How many the peer found valid, found false and refused, and how many of them all thimble did not.
    counts: [usize; 4],
    time: Duration,
}

impl Tally {
    fn add(&mut self, trial: &Trial, time: Duration) {
        self.counts[match trial.theirs {
            Ok(_) => 0,
            Err(Failure::False) => 1,
            Err(Failure::Refused) => 2,
        }] += 1;
        self.counts[3] += usize::from(trial.ours != trial.theirs);
        self.time += time;
    }

    fn print(&self, name: &str) {
        let counts = self.counts.map(|count| format!("{count:9}")).concat();
        println!("{name:32}{counts}{:9.1}", self.time.as_secs_f64());
    }
}

fn run(Options { setup, seed, first, count }: Options) -> Result<(), String> {
    println!("{count} inputs from the seed {seed}, on {}", thimble::backend());
    let mut kinds = bls::kinds();
    kinds.extend(kzg::kinds(&mut Random::new(seed, u64::MAX), setup));
    kinds.extend(evm::kinds());

    let (mut tallies, mut total) = (vec![Tally::default(); kinds.len()], Tally::default());
    for number in (first..).take(count as usize) {
        let random = &mut Random::new(seed, number);
        let (kind, start) = (kind_of(number, &kinds, random), Instant::now());
        let trial = (kinds[kind].run)(random);
        tallies[kind].add(&trial, start.elapsed());
        total.add(&trial, start.elapsed());
        if trial.ours != trial.theirs && total.counts[3] <= MOST_REPORTS {
            report(&kinds[kind], &trial, seed, number);
        }
    }

    let titles = ["valid", "false", "refused", "differ", "seconds"];
    println!("{:32}{}", "kind", titles.map(|title| format!("{title:>9}")).concat());
    kinds.iter().zip(&tallies).for_each(|(kind, tally)| tally.print(&kind.name));
    total.print("all");
    match total.counts[3] {
        0 => Ok(()),
        differing => Err(format!("the answers differ on {differing} of the inputs")),
    }
}

fn main() -> ExitCode {
    options()
        .and_then(run)
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
