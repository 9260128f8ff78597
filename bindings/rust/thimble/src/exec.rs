use crate::error::check;
use crate::ffi::{Owned, try_output};
use crate::trap::Trap;
use crate::{Result, sys};
use core::ffi::c_void;
use core::ops::ControlFlow;
use core::ptr;

type Progress<'a> = dyn FnMut(u64, u64) -> ControlFlow<()> + Send + 'a;
type Executor<'a> = dyn Fn(&(dyn Fn() + Sync), u32) + Sync + 'a;

/// How one long call runs. Results do not depend on it.
///
/// ```
/// # #[cfg(feature = "bn254")] {
/// use std::ops::ControlFlow;
/// use thimble::{Error, Exec, bn254::Fr};
///
/// let mut values = vec![Fr::one(); 1 << 12];
/// let mut stop = |_done, _total| ControlFlow::Break(());
/// let exec = Exec::new().threads(2).memory_limit(1 << 20).progress(&mut stop);
/// assert_eq!(Fr::fft(&mut values, exec), Err(Error::Cancelled));
/// # }
/// ```
///
/// A panic in a callback never crosses C. With the feature `std` it goes on from the call that was given the
/// `Exec`, once that has stopped its threads; without, it aborts.
#[derive(Default)]
#[must_use]
pub struct Exec<'a> {
    threads: u32,
    memory_limit: usize,
    scratch: Option<&'a mut [u8]>,
    progress: Option<&'a mut Progress<'a>>,
    executor: Option<&'a Executor<'a>>,
}

opaque_debug!(Exec<'_>);

impl<'a> Exec<'a> {
    /// The defaults: every CPU that the process may use, and the heap.
    pub fn new() -> Self {
        Self::default()
    }

    /// At most this many threads, the caller's included. 1 creates no thread, and 0 is the default.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.try_into().unwrap_or(u32::MAX), ..self }
    }

    /// A ceiling on working memory, to which the call fits itself. 0 is the default.
    pub fn memory_limit(self, bytes: usize) -> Self {
        Self { memory_limit: bytes, ..self }
    }

    /// Working memory in place of the heap. Afterwards it holds values derived from the inputs.
    pub fn scratch<'b>(self, scratch: &'b mut [u8]) -> Exec<'b>
    where
        'a: 'b,
    {
        Exec { scratch: Some(scratch), ..self.shorten() }
    }

    /// Is told `done` and `total`, on any of the call's threads but one at a time. `Break` or a panic cancels.
    pub fn progress<'b>(self, progress: &'b mut (impl FnMut(u64, u64) -> ControlFlow<()> + Send)) -> Exec<'b>
    where
        'a: 'b,
    {
        Exec { progress: Some(progress), ..self.shorten() }
    }

    /// Your own threads in place of fresh ones. `executor(worker, count)` should call `worker` on `count`
    /// threads at once; fewer calls cost speed only, and more do nothing. With rayon:
    ///
    /// ```text
    /// |worker, count| rayon::scope(|scope| (0..count).for_each(|_| scope.spawn(|_| worker())))
    /// ```
    #[cfg(not(target_os = "none"))]
    pub fn executor<'b>(self, executor: &'b (impl Fn(&(dyn Fn() + Sync), u32) + Sync)) -> Exec<'b>
    where
        'a: 'b,
    {
        Exec { executor: Some(executor), ..self.shorten() }
    }

    /// The same settings for one call, so that `self` can serve again.
    pub fn by_ref(&mut self) -> Exec<'_> {
        Exec {
            threads: self.threads,
            memory_limit: self.memory_limit,
            scratch: self.scratch.as_deref_mut(),
            progress: self.progress.as_deref_mut().map(|progress| progress as _),
            executor: self.executor,
        }
    }

    /// The compiler does not do this by itself, because of the `&mut dyn`.
    fn shorten<'b>(self) -> Exec<'b>
    where
        'a: 'b,
    {
        let Self { threads, memory_limit, scratch, progress, executor } = self;
        Exec { threads, memory_limit, scratch, progress: progress.map(|progress| progress as _), executor }
    }

    /// Lends `call` the C form.
    fn lend<T>(self, call: impl FnOnce(*const sys::thimble_exec) -> T) -> T {
        let trap = Trap::default();
        let mut progress = self.progress.map(|progress| (progress, &trap));
        let mut exec = sys::thimble_exec {
            size: size_of::<sys::thimble_exec>() as u32,
            threads: self.threads,
            memory_limit: self.memory_limit,
            scratch: ptr::null_mut(),
            scratch_size: 0,
            executor: None,
            executor_context: ptr::null_mut(),
            progress: None,
            progress_context: ptr::null_mut(),
        };
        if let Some(scratch) = self.scratch {
            (exec.scratch_size, exec.scratch) = (scratch.len(), scratch.as_mut_ptr().cast());
        }
        if let Some(context) = &mut progress {
            exec.progress = Some(report);
            exec.progress_context = ptr::from_mut(context).cast();
        }
        #[cfg(not(target_os = "none"))]
        let executor = self.executor.map(|executor| (executor, &trap));
        #[cfg(not(target_os = "none"))]
        if let Some(context) = &executor {
            exec.executor = Some(execute);
            exec.executor_context = ptr::from_ref(context).cast_mut().cast();
        }

        let result = call(&exec);
        trap.resume();
        result
    }

    pub(crate) fn run(
        self,
        call: impl FnOnce(*const sys::thimble_exec) -> sys::thimble_status,
    ) -> Result<()> {
        check(self.lend(call))
    }

    /// [`try_output`], for a call that takes an exec.
    pub(crate) unsafe fn output<T>(
        self,
        call: impl FnOnce(*mut T, *const sys::thimble_exec) -> sys::thimble_status,
    ) -> Result<T> {
        self.lend(|exec| unsafe { try_output(|out| call(out, exec)) })
    }

    /// [`Owned::new`], for a call that takes an exec.
    pub(crate) unsafe fn object<T>(
        self,
        free: unsafe extern "C" fn(*mut T),
        new: impl FnOnce(*mut *mut T, *const sys::thimble_exec) -> sys::thimble_status,
    ) -> Result<Owned<T>> {
        self.lend(|exec| unsafe { Owned::new(free, |out| new(out, exec)) })
    }
}

unsafe extern "C" fn report(context: *mut c_void, done: u64, total: u64) -> bool {
    // SAFETY: `lend` made the context, and C reports on one thread at a time.
    let (progress, trap) = unsafe { &mut *context.cast::<(&mut Progress<'_>, &Trap)>() };
    trap.catch(|| progress(done, total)).is_some_and(|flow| flow.is_continue())
}

#[cfg(not(target_os = "none"))]
unsafe extern "C" fn execute(
    context: *mut c_void,
    worker: sys::thimble_worker,
    work: *mut c_void,
    count: u32,
) {
    use core::sync::atomic::{AtomicPtr, AtomicU32, Ordering::Relaxed};

    // SAFETY: `lend` made the context.
    let (executor, trap) = unsafe { *context.cast::<(&Executor<'_>, &Trap)>() };
    let Some(worker) = worker else { return };
    let (work, left) = (AtomicPtr::new(work), AtomicU32::new(count));
    let limited = || {
        if left.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)).is_ok() {
            // SAFETY: C allows `count` calls on any threads, and the borrow ends them all before this returns.
            unsafe { worker(work.load(Relaxed)) }
        }
    };
    trap.catch(|| executor(&limited, count));
}
