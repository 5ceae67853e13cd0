# shellcheck shell=bash
# The toolchain for the browser. Source it after setup.sh.

WASM_TARGET=wasm32-unknown-unknown
TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/janggi"

has_wasm_target() { [[ -d $(rustc --print sysroot)/lib/rustlib/$WASM_TARGET ]]; }

use_conda_toolchain() {
  PATH="$TOOLS/wasm-toolchain/bin:$PATH"
  local host
  host=$(rustc --print host-tuple | tr 'a-z-' 'A-Z_')
  export "CARGO_TARGET_${host}_LINKER=gcc"
}

need_wasm_target() {
  has_wasm_target && return
  if [[ ! -x $TOOLS/wasm-toolchain/bin/rustc ]]; then
    rustup target add $WASM_TARGET && has_wasm_target && return
    have micromamba || fail "Janggi needs Rust's $WASM_TARGET target, from rustup or from micromamba."
    micromamba create -q -y -p "$TOOLS/wasm-toolchain" -c conda-forge rust=1.96.0 rust-std-$WASM_TARGET=1.96.0
  fi
  use_conda_toolchain
}

# The program must be exactly the version of the library.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  PATH="$TOOLS/tools/bin:$PATH"
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] ||
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen \
      --root "$TOOLS/tools" --force
}

# Changes the environment for good, so call it in a subshell if native builds follow.
enter_wasm_toolchain() {
  need_rust
  need_wasm_bindgen
  need_wasm_target
  export CARGO_TARGET_DIR="$CARGO_TARGET_DIR/wasm"
  # With bitcode in every library, the quick and the final build share them all.
  # The other two flags keep this machine's paths out of the download.
  local flags=(-Cembed-bitcode=yes "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"
    "--remap-path-prefix=$(rustc --print sysroot)=rust")
  CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}")
  export CARGO_ENCODED_RUSTFLAGS
}
