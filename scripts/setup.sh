# Shared by the scripts and .ci/run.

# Outside the checkout, so that a fresh clone does not build everything again.
CACHE_DIR=${XDG_CACHE_HOME:-$HOME/.cache}/last-garden

# What building and playing need, by Debian's and Ubuntu's names.
PLAY_PACKAGES="gcc libc6-dev pkg-config libasound2-dev libudev-dev libvulkan1 mesa-vulkan-drivers
  libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0"

install_missing() {
  [ "$(uname)" = Linux ] || return 0
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt here. If this fails, install your system's packages for: $*" >&2
    return 0
  fi
  missing=
  for package in "$@"; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
      missing="$missing $package"
  done
  [ -n "$missing" ] || return 0
  echo "Installing the missing system packages:$missing" >&2
  [ "$(id -u)" = 0 ] && as_root= || as_root=sudo
  $as_root apt-get update -qq
  # shellcheck disable=SC2086
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
}

require_cargo() {
  PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
  command -v cargo >/dev/null && return 0
  echo "Rust 1.95 or later is needed. Install it from https://rustup.rs, then run this again." >&2
  exit 1
}
