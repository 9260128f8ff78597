//! Builds the C library with its own CMake files, or finds the installed one.

use std::path::PathBuf;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let include = library::link();
    println!("cargo::metadata=include={}", include.display());
}

#[cfg(feature = "system")]
mod library {
    /// Returns the folder of the headers.
    pub fn link() -> super::PathBuf {
        let found = pkg_config::Config::new().atleast_version(env!("CARGO_PKG_VERSION")).probe("thimble");
        if let Err(error) = found {
            panic!("the feature `system` needs thimble to be installed: {error}");
        }
        pkg_config::get_variable("thimble", "includedir").expect("thimble.pc names its headers").into()
    }
}

#[cfg(not(feature = "system"))]
mod library {
    use super::PathBuf;
    use std::env;

    /// More arguments for CMake, separated by spaces.
    const OPTIONS: &str = "THIMBLE_CMAKE_OPTIONS";

    fn variable(name: &str) -> String {
        env::var(name).unwrap_or_default()
    }

    /// In a package, `c` holds the sources. In a checkout it holds links, which Git may not have made.
    fn sources() -> PathBuf {
        let here = PathBuf::from(variable("CARGO_MANIFEST_DIR"));
        if here.join("c/src").is_dir() { here.join("c") } else { here.join("../../..") }
    }

    /// Returns the folder of the headers.
    pub fn link() -> PathBuf {
        let sources = sources();
        let features = variable("CARGO_CFG_FEATURE");
        let mut curves: Vec<_> = features
            .split(',')
            .filter(|name| sources.join(format!("src/curves/{name}/curve.h")).exists())
            .collect();
        if curves.is_empty() {
            curves.push("stark"); // The hashes need no curve, but CMake wants one, and this is small.
        }

        let mut build = cmake::Config::new(&sources);
        build
            .define("THIMBLE_CURVES", curves.join(";"))
            .define("THIMBLE_ASSEMBLY", if cfg!(feature = "portable") { "OFF" } else { "ON" })
            .define("THIMBLE_EXAMPLES", "OFF")
            .define("THIMBLE_INSTALL", "OFF")
            .build_target("thimble_static");
        // Cargo's profile does not count: constant time and the wiping of the stack are checked at these levels.
        if variable("CARGO_CFG_TARGET_OS") == "none" {
            build
                .profile("MinSizeRel")
                .define("CMAKE_SYSTEM_NAME", "Generic")
                .define("CMAKE_TRY_COMPILE_TARGET_TYPE", "STATIC_LIBRARY")
                .define("THIMBLE_FREESTANDING", "ON");
        } else {
            build.profile("Release");
        }
        for option in variable(OPTIONS).split_whitespace() {
            build.configure_arg(option);
        }

        println!("cargo::rerun-if-env-changed={OPTIONS}");
        for part in ["CMakeLists.txt", "cmake", "include", "src"] {
            println!("cargo::rerun-if-changed={}", sources.join(part).display());
        }
        println!("cargo::rustc-link-search=native={}", build.build().join("build").display());
        println!("cargo::rustc-link-lib=static=thimble");
        sources.join("include")
    }
}
