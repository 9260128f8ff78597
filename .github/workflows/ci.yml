name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  # The scripts install Debian 12's packages by name, and the budgets and the ABI's baseline are those of its compilers.
  # The image has Rust, and the steps add the other languages of the bindings.
  tests-and-gates:
    runs-on: ubuntu-latest
    container: rust:1-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: stable
          cache: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup component add clippy rustfmt
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
