use crate::error::check;
use crate::ffi::{output, wipe};
use crate::trap::Trap;
use crate::{Error, Result, sys};
use core::cell::UnsafeCell;
use core::ffi::c_void;
use core::{ptr, slice};

/// A message on its way to uniform bytes, field elements or a point: `expand_message` of RFC 9380.
///
/// Begin it with a domain separation tag that is not empty, and feed it. Then give it to
/// [`finish`](Self::finish), [`Element::hash_to_field`](crate::Element::hash_to_field) or
/// [`Point::hash_to_curve`](crate::Point::hash_to_curve), which reports the first failure of any step.
#[must_use]
pub struct Expander<'a> {
    state: sys::thimble_expander,
    /// That of the [`CustomHash`] to which the state points, if it does.
    trap: Option<&'a Trap>,
}

opaque_debug!(Expander<'_>);

impl<'a> Expander<'a> {
    fn built_in(
        begin: unsafe extern "C" fn(*mut sys::thimble_expander, *const u8, usize),
        dst: &[u8],
    ) -> Self {
        Self { state: unsafe { output(|out| begin(out, dst.as_ptr(), dst.len())) }, trap: None }
    }

    /// Begins on SHA-256.
    pub fn sha256(dst: &[u8]) -> Self {
        Self::built_in(sys::thimble_expander_begin_sha256, dst)
    }

    /// Begins on SHA-384.
    pub fn sha384(dst: &[u8]) -> Self {
        Self::built_in(sys::thimble_expander_begin_sha384, dst)
    }

    /// Begins on SHA-512.
    pub fn sha512(dst: &[u8]) -> Self {
        Self::built_in(sys::thimble_expander_begin_sha512, dst)
    }

    /// Begins on BLAKE2b with a digest of 64 bytes, as the Pasta curves' suites ask.
    pub fn blake2b(dst: &[u8]) -> Self {
        Self::built_in(sys::thimble_expander_begin_blake2b, dst)
    }

    /// Begins on a hash function of your own.
    pub fn custom<H: HashFunction>(hash: &'a mut CustomHash<H>, dst: &[u8]) -> Self {
        let hash = &*hash;
        let function = sys::thimble_hash_function {
            size: size_of::<sys::thimble_hash_function>() as u32,
            digest_bytes: H::DIGEST_BYTES,
            block_bytes: H::BLOCK_BYTES,
            begin: Some(CustomHash::<H>::begin),
            feed: Some(CustomHash::<H>::feed),
            read: Some(CustomHash::<H>::read),
            context: ptr::from_ref(hash).cast_mut().cast(),
        };
        // SAFETY: C keeps the context, which stays borrowed for as long as the state lives.
        let state = unsafe {
            output(|out| sys::thimble_expander_begin_custom(out, &function, dst.as_ptr(), dst.len()))
        };
        let mut expander = Self { state, trap: Some(&hash.trap) };
        expander.step(|_| ());
        expander
    }

    /// Appends to the message.
    pub fn update(&mut self, bytes: &[u8]) {
        self.step(|state| unsafe { sys::thimble_expander_feed(state, bytes.as_ptr().cast(), bytes.len()) });
    }

    /// [`update`](Self::update), in a chain of calls.
    pub fn chain(mut self, bytes: &[u8]) -> Self {
        self.update(bytes);
        self
    }

    /// A copy, to share the start of a message; `None` on a [`CustomHash`].
    pub fn try_clone(&self) -> Option<Self> {
        self.trap.is_none().then(|| Self { state: self.state, trap: None })
    }

    /// Fills `out` with uniform bytes, which depend on its length: at most 255 digests and 65535 bytes.
    pub fn finish(self, out: &mut [u8]) -> Result<()> {
        self.end(|state| check(unsafe { sys::thimble_expander_end(out.as_mut_ptr(), out.len(), state) }))
    }

    pub(crate) fn end<T>(mut self, call: impl FnOnce(*mut sys::thimble_expander) -> T) -> T {
        self.step(call)
    }

    /// Makes a call that may reach the custom hash, and goes on with any panic of that.
    fn step<T>(&mut self, call: impl FnOnce(*mut sys::thimble_expander) -> T) -> T {
        let result = call(&mut self.state);
        if let Some(trap) = self.trap {
            trap.resume();
        }
        result
    }
}

impl Drop for Expander<'_> {
    fn drop(&mut self) {
        unsafe { wipe(&mut self.state) }
    }
}

/// A hash function for an [`Expander`], such as Keccak-256 or SHAKE128. A failure becomes the expander's.
pub trait HashFunction: Send {
    /// From 32 to 64: the size of a digest or, for an extendable output, twice the security level in bytes.
    const DIGEST_BYTES: u16;
    /// The size of an input block, or 0 for an extendable output.
    const BLOCK_BYTES: u16;

    /// Starts a new hash, whatever came before.
    fn begin(&mut self) -> Result<()>;
    /// Appends to its input.
    fn update(&mut self, bytes: &[u8]) -> Result<()>;
    /// Writes one whole digest or, call after call, the next bytes of an extendable output.
    fn read(&mut self, out: &mut [u8]) -> Result<()>;
}

/// Holds a [`HashFunction`] in place for one [`Expander`] at a time. Panics fare as in an [`Exec`](crate::Exec).
pub struct CustomHash<H> {
    function: UnsafeCell<H>,
    trap: Trap,
}

opaque_debug!(CustomHash, H: HashFunction);

impl<H: HashFunction> CustomHash<H> {
    /// Takes the function.
    pub fn new(function: H) -> Self {
        Self { function: UnsafeCell::new(function), trap: Trap::default() }
    }

    /// Gives it back.
    pub fn into_inner(self) -> H {
        self.function.into_inner()
    }

    unsafe fn call(context: *mut c_void, method: impl FnOnce(&mut H) -> Result<()>) -> sys::thimble_status {
        // SAFETY: the one expander that has this context borrows it exclusively, and is itself so borrowed.
        let this = unsafe { &*context.cast::<Self>() };
        let function = unsafe { &mut *this.function.get() };
        match this.trap.catch(|| method(function)) {
            Some(Ok(())) => sys::THIMBLE_OK,
            Some(Err(error)) if error.status() != sys::THIMBLE_OK => error.status(),
            _ => Error::Cancelled.status(),
        }
    }

    unsafe extern "C" fn begin(context: *mut c_void) -> sys::thimble_status {
        unsafe { Self::call(context, H::begin) }
    }

    unsafe extern "C" fn feed(context: *mut c_void, bytes: *const u8, len: usize) -> sys::thimble_status {
        unsafe { Self::call(context, |function| function.update(slice::from_raw_parts(bytes, len))) }
    }

    unsafe extern "C" fn read(context: *mut c_void, out: *mut u8, len: usize) -> sys::thimble_status {
        unsafe {
            out.write_bytes(0, len); // C need not have initialised it
            Self::call(context, |function| function.read(slice::from_raw_parts_mut(out, len)))
        }
    }
}
