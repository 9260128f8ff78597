//! Zcash's group hashes, each with the feature of its curve.

use crate::ffi::try_output;
use crate::{Result, sys};

macro_rules! group_hashes {
    ($($(#[$doc:meta])* $curve:literal: $name:ident -> $result:ty = $wrap:path;)*) => {$(
        $(#[$doc])*
        #[cfg(feature = $curve)]
        pub fn $name(domain: &[u8], msg: &[u8]) -> Result<$result> {
            let function = pastey::paste!(sys::[<thimble_zcash_ $name>]);
            let (domain, len) = (domain.as_ptr().cast(), domain.len());
            unsafe { try_output(|out| function(out, domain, len, msg.as_ptr().cast(), msg.len())) }.map($wrap)
        }
    )*};
}

group_hashes! {
    /// Orchard's `GroupHash`, under a domain such as `z.cash:Orchard`, of up to 227 bytes.
    "pallas": pallas_group_hash -> crate::pallas::Point = crate::Point;
    /// Likewise to Vesta, under a domain of up to 228 bytes.
    "vesta": vesta_group_hash -> crate::vesta::Point = crate::Point;
    /// Sapling's `GroupHash`, under a domain of 8 bytes. About 55% of messages have none, which is
    /// [`Error::NotOnCurve`](crate::Error::NotOnCurve).
    "jubjub": jubjub_group_hash_vartime -> crate::jubjub::PointAffine = crate::Affine;
    /// Sapling's `FindGroupHash`, which appends a counter until there is one.
    "jubjub": jubjub_find_group_hash_vartime -> crate::jubjub::PointAffine = crate::Affine;
}
