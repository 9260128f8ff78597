//! Signs and verifies on an emulated Cortex-M4, with no operating system, heap or C library.

#![no_std]
#![no_main]

use thimble::Error;
use thimble::bls::{Scheme, SecretKey, min_pk};

fn works() -> thimble::Result<bool> {
    let secret = SecretKey::generate(b"a device would use its generator", b"")?;
    let key = min_pk::PublicKey::from_secret(&secret)?;
    let signature = min_pk::Signature::sign(&secret, b"message", Scheme::Pop, None)?;

    signature.verify(&key, b"message", Scheme::Pop, None)?;
    let forgery = signature.verify(&key, b"another", Scheme::Pop, None);
    Ok(forgery == Err(Error::Verify) && thimble::backend() == "armv7em")
}

/// Ends the emulator, by Arm's semihosting.
fn exit(success: bool) -> ! {
    const SYS_EXIT: u32 = 0x18;
    const APPLICATION_EXIT: u32 = 0x20026;
    const RUN_TIME_ERROR: u32 = 0x20023;

    let reason = if success { APPLICATION_EXIT } else { RUN_TIME_ERROR };
    unsafe { core::arch::asm!("bkpt 0xab", in("r0") SYS_EXIT, in("r1") reason, options(noreturn)) }
}

#[unsafe(no_mangle)]
extern "C" fn reset() -> ! {
    exit(works() == Ok(true))
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    exit(false)
}
