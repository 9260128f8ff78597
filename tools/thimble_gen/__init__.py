"""thimble's generator: curve files in; constants, bindings, public headers and kernels out."""
