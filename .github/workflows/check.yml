name: Check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # The window tests are written for Debian 12's Mesa and Weston.
    container: rust:1.95-slim-bookworm
    timeout-minutes: 60
    env:
      CARGO_TARGET_DIR: /var/cache/last-garden
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            /usr/local/cargo/registry
            /var/cache/last-garden
          key: cargo-${{ hashFiles('Cargo.lock') }}
          restore-keys: cargo-
      - run: rustup component add clippy rustfmt
      - run: .ci/run
