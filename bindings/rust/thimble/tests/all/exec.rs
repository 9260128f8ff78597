use crate::{elements, one_thread};
use std::ops::ControlFlow::{Break, Continue};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread;
use thimble::bn254::{Bn254, Fr, FrField, G1, G1Affine, G1Group, Gt, Kzg};
use thimble::{Error, Exec, Result};

const TERMS: usize = 1 << 12;

/// An MSM that is long enough for threads, which checks its sum.
fn msm(exec: Exec<'_>) -> Result<()> {
    let scalars: Vec<Fr> = elements::<FrField, 64>().repeat(TERMS / 64);
    let sum = G1::msm_vartime(&vec![G1Affine::generator(); TERMS], &scalars, exec)?;
    assert_eq!(sum, G1::mul_generator(&scalars.iter().sum()));
    Ok(())
}

fn panic_of(exec: Exec<'_>) -> &'static str {
    *catch_unwind(AssertUnwindSafe(|| msm(exec))).unwrap_err().downcast().unwrap()
}

#[test]
fn progress_rises_to_the_total_on_the_one_thread() -> Result<()> {
    let (caller, mut reports) = (thread::current().id(), Vec::new());
    let mut record = |done, total| {
        assert_eq!(thread::current().id(), caller);
        reports.push((done, total));
        Continue(())
    };
    msm(one_thread().memory_limit(1 << 18).progress(&mut record))?;
    assert!(reports.is_sorted() && reports.last().is_some_and(|(done, total)| done == total));
    Ok(())
}

#[test]
fn progress_cancels_each_call_that_it_is_lent_to() {
    let mut calls = 0;
    let mut stop = |_, _| {
        calls += 1;
        Break(())
    };
    let mut exec = Exec::new().threads(3).progress(&mut stop);
    assert_eq!([msm(exec.by_ref()), msm(exec)], [Err(Error::Cancelled); 2]);
    assert_eq!(calls, 2);
}

#[test]
fn a_panic_in_a_callback_reaches_the_caller() {
    assert_eq!(panic_of(Exec::new().threads(3).progress(&mut |_, _| panic!("progress"))), "progress");
    assert_eq!(panic_of(Exec::new().threads(3).executor(&|_, _| panic!("executor"))), "executor");
}

#[test]
fn scratch_is_used() -> Result<()> {
    let mut scratch = vec![0; 1 << 20];
    msm(one_thread().scratch(&mut scratch[1..]))?;
    assert!(scratch.iter().any(|&byte| byte != 0));
    msm(one_thread().scratch(&mut []))
}

#[test]
fn an_executor_may_start_too_many_workers_or_none() -> Result<()> {
    let offered = AtomicU32::new(0);
    let eager = |worker: &(dyn Fn() + Sync), count| {
        offered.fetch_max(count, Relaxed);
        thread::scope(|scope| (0..count + 2).for_each(|_| drop(scope.spawn(worker))));
    };
    msm(Exec::new().threads(3).executor(&eager))?;
    assert!((1..=3).contains(&offered.into_inner()));
    msm(Exec::new().threads(3).executor(&|_, _| ()))
}

#[test]
fn threads_share_an_object() -> Result<()> {
    fn shareable<T: Send + Sync>() {}
    shareable::<(Fr, G1, Gt, thimble::Lines<Bn254>, thimble::Domain<FrField>, thimble::msm::Stream<G1Group>)>(
    );

    let [tau, a] = elements::<FrField, 2>();
    let kzg = Kzg::new_insecure_vartime(&tau, 2, one_thread())?;
    let commit = || kzg.commit_vartime(&[a, a], one_thread());
    let results =
        thread::scope(|scope| [scope.spawn(commit), scope.spawn(commit)].map(|t| t.join().unwrap()));
    assert_eq!(results, [Ok(G1::mul_generator(&(a + a * tau)).to_affine()); 2]);
    Ok(())
}

#[test]
fn the_library_describes_itself() -> Result<()> {
    assert_eq!(thimble::version(), env!("CARGO_PKG_VERSION"));
    thimble::select_backend(&std::ffi::CString::new(thimble::backend()).unwrap())?;
    assert_eq!(thimble::select_backend(c"abacus"), Err(Error::Unsupported));
    assert_ne!(Error::Length.to_string(), Error::Unknown(99).to_string());
    assert_ne!(*thimble::random_seed()?, *thimble::random_seed()?);
    Ok(())
}
