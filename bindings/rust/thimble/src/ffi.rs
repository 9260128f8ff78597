//! What the calls into C share.
//!
//! # Safety
//!
//! An `unsafe` block without a comment calls one C function, and rests on these facts:
//!
//! - Each pointer comes from a reference of the matching type, and each length from the same slice as its
//!   pointer or from [`same_length`]. C keeps no pointer past the call.
//! - C's value types hold only integers, so any bits are valid, and no value makes C err in memory.
//! - C allows an output to be the same array as an input, which the methods that work in place use.

use crate::error::check;
use crate::{Error, Result, sys};
use core::ffi::CStr;
use core::fmt;
use core::mem::MaybeUninit;
use core::ptr::{self, NonNull};

/// Keeps the traits of fields and groups to this crate's own types.
pub trait Sealed: Copy + fmt::Debug + Eq + Send + Sync + 'static {}

/// A C type of fixed size.
pub trait Value: Copy + Send + Sync + Unpin + 'static {}
impl<T: Copy + Send + Sync + Unpin + 'static> Value for T {}

/// An array of bytes.
pub trait Bytes: Value + AsRef<[u8]> + AsMut<[u8]> + fmt::Debug + Eq {
    /// All zero.
    const ZERO: Self;
}

impl<const N: usize> Bytes for [u8; N] {
    const ZERO: Self = [0; N];
}

/// # Safety
///
/// `Self` has the layout of `Raw`.
pub(crate) unsafe trait Transparent {
    type Raw;
}

pub(crate) fn raw<T: Transparent>(values: &[T]) -> *const T::Raw {
    values.as_ptr().cast()
}

pub(crate) fn raw_mut<T: Transparent>(values: &mut [T]) -> *mut T::Raw {
    values.as_mut_ptr().cast()
}

pub(crate) fn raw_or_null<T: Transparent>(value: Option<&T>) -> *const T::Raw {
    value.map_or(ptr::null(), |value| ptr::from_ref(value).cast())
}

/// The length that all of these are.
pub(crate) fn same_length<const N: usize>(lengths: [usize; N]) -> Result<usize> {
    if lengths.iter().all(|&length| length == lengths[0]) { Ok(lengths[0]) } else { Err(Error::Length) }
}

/// The logarithm of a length that must be a power of two.
pub(crate) fn log2(length: usize) -> Result<u32> {
    if length.is_power_of_two() { Ok(length.ilog2()) } else { Err(Error::Length) }
}

/// The pointers and the lengths of some slices, as C takes them.
#[cfg(feature = "alloc")]
pub(crate) fn scatter<T>(slices: &[impl AsRef<[T]>]) -> (alloc::vec::Vec<*const T>, alloc::vec::Vec<usize>) {
    slices.iter().map(AsRef::as_ref).map(|slice| (slice.as_ptr(), slice.len())).unzip()
}

/// What `call` writes to its argument.
///
/// # Safety
///
/// `T` holds only integers.
#[inline]
pub(crate) unsafe fn output<T>(call: impl FnOnce(*mut T)) -> T {
    let mut out = MaybeUninit::zeroed();
    call(out.as_mut_ptr());
    unsafe { out.assume_init() }
}

/// [`output`], for a call that can fail.
#[inline]
pub(crate) unsafe fn try_output<T>(call: impl FnOnce(*mut T) -> sys::thimble_status) -> Result<T> {
    let mut out = MaybeUninit::zeroed();
    check(call(out.as_mut_ptr()))?;
    Ok(unsafe { out.assume_init() })
}

/// # Safety
///
/// All zero is a valid `T`.
pub(crate) unsafe fn wipe<T>(value: &mut T) {
    unsafe { sys::thimble_wipe(ptr::from_mut(value).cast(), size_of::<T>()) }
}

/// A constant that ends with its only zero byte, as C takes it.
pub(crate) const fn c_text(text: &str) -> &CStr {
    match CStr::from_bytes_with_nul(text.as_bytes()) {
        Ok(text) => text,
        Err(_) => panic!("a C string ends with its only zero byte"),
    }
}

pub(crate) fn write_hex(f: &mut fmt::Formatter<'_>, bytes: &[u8]) -> fmt::Result {
    f.write_str("0x")?;
    bytes.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
}

/// An object on C's heap.
pub(crate) struct Owned<T> {
    object: NonNull<T>,
    free: unsafe extern "C" fn(*mut T),
}

// SAFETY: no object is tied to a thread, and C lets threads share one that is passed as const.
unsafe impl<T> Send for Owned<T> {}
unsafe impl<T> Sync for Owned<T> {}

impl<T> Owned<T> {
    /// # Safety
    ///
    /// `free` releases what `new` makes.
    pub(crate) unsafe fn new(
        free: unsafe extern "C" fn(*mut T),
        new: impl FnOnce(*mut *mut T) -> sys::thimble_status,
    ) -> Result<Self> {
        let mut object = ptr::null_mut();
        check(new(&mut object))?;
        Ok(Self { object: NonNull::new(object).ok_or(Error::Memory)?, free })
    }

    pub(crate) fn get(&self) -> *const T {
        self.object.as_ptr()
    }

    pub(crate) fn get_mut(&mut self) -> *mut T {
        self.object.as_ptr()
    }
}

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        unsafe { (self.free)(self.object.as_ptr()) }
    }
}

/// Declares a `Copy` type that has the layout of a C one, and can be wiped.
macro_rules! value {
    ($(#[$doc:meta])* $name:ident<$T:ident: $bound:ident>($raw:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        #[must_use]
        pub struct $name<$T: $bound>(pub(crate) $raw);

        unsafe impl<$T: $bound> $crate::ffi::Transparent for $name<$T> {
            type Raw = $raw;
        }

        impl<$T: $bound> $crate::Zeroize for $name<$T> {
            fn zeroize(&mut self) {
                unsafe { $crate::ffi::wipe(self) }
            }
        }
    };
}

/// Implements `Debug` as the type's name alone.
macro_rules! opaque_debug {
    ($name:ident $(<$lifetime:lifetime>)? $(, $T:ident: $bound:ident)?) => {
        impl$(<$T: $bound>)? core::fmt::Debug for $name$(<$lifetime>)?$(<$T>)? {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }
    };
}

/// Implements an operator and its assignment by a C function, for values and references on either side.
macro_rules! operator {
    (<$T:ident: $bound:ident> $left:ty, $Op:ident, $right:ty, $function:ident) => {
        pastey::paste! {
            impl<$T: $bound> core::ops::$Op<&$right> for &$left {
                type Output = $left;

                #[inline]
                fn [<$Op:lower>](self, other: &$right) -> $left {
                    unsafe { $crate::ffi::output(|out: *mut $left| $T::$function(out.cast(), &self.0, &other.0)) }
                }
            }

            impl<$T: $bound> core::ops::[<$Op Assign>]<&$right> for $left {
                #[inline]
                fn [<$Op:lower _assign>](&mut self, other: &$right) {
                    let this = &raw mut self.0;
                    unsafe { $T::$function(this, this, &other.0) }
                }
            }

            impl<$T: $bound> core::ops::[<$Op Assign>]<$right> for $left {
                #[inline]
                fn [<$Op:lower _assign>](&mut self, other: $right) {
                    self.[<$Op:lower _assign>](&other);
                }
            }

            operator!(@forward <$T: $bound> $left, $Op, [<$Op:lower>], $right,
                ($left, $right), ($left, &$right), (&$left, $right));
        }
    };
    (@forward <$T:ident: $bound:ident> $left:ty, $Op:ident, $op:ident, $right:ty, $(($a:ty, $b:ty)),*) => {$(
        impl<$T: $bound> core::ops::$Op<$b> for $a {
            type Output = $left;

            #[inline]
            fn $op(self, other: $b) -> $left {
                <&$left as core::ops::$Op<&$right>>::$op(&self, &other)
            }
        }
    )*};
}

/// Implements `Sum` or `Product`, for values and references.
macro_rules! fold {
    (<$T:ident: $bound:ident> $name:ty, $Trait:ident, $method:ident, $start:ident, $op:tt) => {
        impl<$T: $bound> core::iter::$Trait for $name {
            fn $method<I: Iterator<Item = Self>>(items: I) -> Self {
                items.fold(Self::$start(), |all, item| all $op item)
            }
        }

        impl<'a, $T: $bound> core::iter::$Trait<&'a Self> for $name {
            fn $method<I: Iterator<Item = &'a Self>>(items: I) -> Self {
                items.copied().$method()
            }
        }
    };
}

/// Implements `Neg` for values and references, and `Eq`, by the C functions `NEG` and `EQUAL`.
macro_rules! neg_and_eq {
    ($name:ident<$T:ident: $bound:ident>) => {
        impl<$T: $bound> core::ops::Neg for &$name<$T> {
            type Output = $name<$T>;

            fn neg(self) -> $name<$T> {
                $name(unsafe { $crate::ffi::output(|out| $T::NEG(out, &self.0)) })
            }
        }

        impl<$T: $bound> core::ops::Neg for $name<$T> {
            type Output = Self;

            fn neg(self) -> Self {
                -&self
            }
        }

        impl<$T: $bound> PartialEq for $name<$T> {
            fn eq(&self, other: &Self) -> bool {
                unsafe { $T::EQUAL(&self.0, &other.0) }
            }
        }

        impl<$T: $bound> Eq for $name<$T> {}
    };
}
