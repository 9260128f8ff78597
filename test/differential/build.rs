//! Links the shared library in the folder that THIMBLE_LIBRARY_DIR names.

fn main() {
    let folder = std::env::var("THIMBLE_LIBRARY_DIR").expect("run scripts/checks/differential");
    println!("cargo::rerun-if-env-changed=THIMBLE_LIBRARY_DIR");
    println!("cargo::rustc-link-search={folder}");
    println!("cargo::rustc-link-lib=dylib=thimble");
    println!("cargo::rustc-link-arg=-Wl,-rpath,{folder}");
}
