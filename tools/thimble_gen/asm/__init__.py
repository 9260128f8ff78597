"""Assembly kernels: what they compute (kernels), and how each architecture spells it."""
