# shellcheck shell=bash
# Installs what the other scripts need. Source it from the repository's root.
# macOS has bash 3.2 and BSD's tools. There, `set -u` takes an empty array for an unset one.

manifest_value() { sed -n "s/^$1 = \"\(.*\)\".*/\1/p" Cargo.toml; }

RUST_VERSION=$(manifest_value rust-version)
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}"

fail() {
  echo "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null; }

# at_least VERSION LEAST
at_least() { [[ -n $1 && $(printf '%s\n' "$2" "$1" | sort -t . -k 1,1n -k 2,2n -k 3,3n | head -n 1) == "$2" ]]; }

as_root() {
  if [[ $EUID == 0 ]]; then "$@"; else sudo "$@"; fi
}

# Takes Debian's package names. Elsewhere it only says what is needed.
need_packages() {
  if ! have apt-get; then
    if [[ $(uname) == Linux ]]; then echo "This needs your system's equivalents of: $*" >&2; fi
    return
  fi
  local package missing=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  if ((${#missing[@]})); then
    echo "Installing ${missing[*]}" >&2
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
  fi
}

rust_is_recent() { at_least "$(rustc --version 2>/dev/null | cut -d ' ' -f 2)" "$RUST_VERSION"; }

need_rust() {
  need_packages build-essential pkg-config curl ca-certificates
  rust_is_recent && return
  PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
  rust_is_recent && return
  if ! have rustup; then
    echo "Installing rustup" >&2
    curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path --default-toolchain none
  fi
  rustup toolchain install "$RUST_VERSION" --profile minimal --component clippy,rustfmt ||
    fail "Janggi needs Rust $RUST_VERSION or later: see https://rustup.rs"
  export RUSTUP_TOOLCHAIN=$RUST_VERSION
}

need_desktop() {
  need_rust
  need_packages libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev \
    libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libvulkan1 mesa-vulkan-drivers
}

need_node() {
  have npm || need_packages nodejs npm
  have npm || fail "Janggi needs Node.js and npm: see https://nodejs.org"
  if ! at_least "$(node --version | tr -d v)" 20.19; then
    # The system's is too old for the test tools; Node's own builds are also on npm.
    local folder="$CARGO_TARGET_DIR/node"
    [[ -x $folder/node_modules/.bin/node ]] || npm install --silent --prefix "$folder" node@22
    PATH="$folder/node_modules/.bin:$PATH"
  fi
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --silent
}

# The tests start these themselves, so a freshly installed one must not come up as a service.
need_server_programs() {
  local missing=()
  PATH="$PATH:/usr/sbin:/sbin"
  need_packages pebble nftables
  have nginx || missing+=(nginx)
  have turnserver || missing+=(coturn)
  ((${#missing[@]})) || return 0
  if [[ -d /run/systemd/system ]]; then as_root systemctl mask "${missing[@]}"; fi
  need_packages "${missing[@]}"
  if [[ -d /run/systemd/system ]]; then
    as_root systemctl unmask "${missing[@]}"
    as_root systemctl disable "${missing[@]}"
  fi
}
