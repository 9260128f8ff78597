use crate::sys;
use core::fmt;

/// What every function that can fail returns.
pub type Result<T, E = Error> = core::result::Result<T, E>;

macro_rules! errors {
    ($($(#[$doc:meta])* $name:ident = $status:ident,)*) => {
        /// Why a call failed.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Error {
            $($(#[$doc])* $name,)*
            /// A status of a later release of the C library.
            Unknown(i32),
        }

        impl Error {
            /// The C library's number for it.
            pub fn status(self) -> i32 {
                match self {
                    $(Self::$name => sys::$status,)*
                    Self::Unknown(status) => status,
                }
            }
        }

        pub(crate) fn check(status: sys::thimble_status) -> Result<()> {
            match status {
                sys::THIMBLE_OK => Ok(()),
                $(sys::$status => Err(Error::$name),)*
                _ => Err(Error::Unknown(status)),
            }
        }
    };
}

errors! {
    /// An argument that the function does not take, such as an invalid point or an empty tag.
    Argument = THIMBLE_ERR_ARGUMENT,
    /// A length that is wrong, or slices whose lengths do not agree.
    Length = THIMBLE_ERR_LENGTH,
    /// Bytes that are not the one canonical form of a value.
    Encoding = THIMBLE_ERR_ENCODING,
    /// Coordinates that do not satisfy the curve's equation.
    NotOnCurve = THIMBLE_ERR_NOT_ON_CURVE,
    /// An element outside the subgroup of prime order.
    NotInSubgroup = THIMBLE_ERR_NOT_IN_SUBGROUP,
    /// Well-formed input, but the claim is false.
    Verify = THIMBLE_ERR_VERIFY,
    /// An allocation failed.
    Memory = THIMBLE_ERR_MEMORY,
    /// The progress callback asked to stop.
    Cancelled = THIMBLE_ERR_CANCELLED,
    /// Not in this release, this build or this CPU.
    Unsupported = THIMBLE_ERR_UNSUPPORTED,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(unsafe { crate::library::text(sys::thimble_status_message(self.status())) })
    }
}

impl core::error::Error for Error {}

/// Why a slice of untrusted points was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ArrayError {
    /// What is wrong.
    pub error: Error,
    /// The first bad point, if a point is to blame.
    pub index: Option<usize>,
}

/// Runs a call on `n` points that writes the index of the first bad one.
pub(crate) fn locate(n: usize, call: impl FnOnce(*mut usize) -> Result<()>) -> Result<(), ArrayError> {
    let mut index = n;
    call(&mut index).map_err(|error| ArrayError { error, index: (index < n).then_some(index) })
}

impl From<ArrayError> for Error {
    fn from(located: ArrayError) -> Self {
        located.error
    }
}

impl fmt::Display for ArrayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.index {
            Some(index) => write!(f, "point {index}: {}", self.error),
            None => self.error.fmt(f),
        }
    }
}

impl core::error::Error for ArrayError {}
