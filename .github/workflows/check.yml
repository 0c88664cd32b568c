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
      XDG_CACHE_HOME: /var/cache
    steps:
      # scripts/check-api reads the released commits. Without git, the checkout has no history.
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends git
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/cache@v4
        with:
          path: |
            /usr/local/cargo/registry
            /var/cache/last-garden
          key: cargo-${{ hashFiles('Cargo.lock', 'scripts/check-api', 'scripts/released-commits') }}
          restore-keys: cargo-
      - run: rustup component add clippy rustfmt
      - run: .ci/run
