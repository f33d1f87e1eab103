# Sourced by the other scripts: the Debian packages that each job needs, and how to get them.
# shellcheck shell=bash disable=SC2034

build_packages=(ninja-build libboost1.81-dev libboost-json1.81-dev libboost-program-options1.81-dev
                libpugixml-dev libsqlite3-dev libhwy-dev libeigen3-dev)
test_packages=(doctest-dev openmpi-bin python3 iproute2 nftables stockfish)
sanitizer_packages=(clang-22 libclang-rt-22-dev llvm-22)
lint_packages=(clang-22 clang-format-22 clang-tidy-22 doxygen shellcheck python3 git libbenchmark-dev)

requirements='GCC 16, CMake 4.4, Ninja, Boost 1.81 or later (Container, JSON, Math, Program_options), pugixml, SQLite,
Highway and Eigen; and for the tests doctest, Open MPI, Python 3, iproute2 and nftables'

is_debian_12() { grep -qsx 'ID=debian' /etc/os-release && grep -qsx 'VERSION_ID="12"' /etc/os-release; }

# need PACKAGE...: installs those that are missing. On other systems, configure says what to install.
need() {
    is_debian_12 || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing missing packages: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    # --no-remove: never take away a package that the user has, such as another Boost.
    if ! { "${as_root[@]}" apt-get update -qq &&
           "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
               apt-get install -qq --no-install-recommends --no-remove "${missing[@]}"; } </dev/null >&2; then
        echo "Could not install them. As root, run: apt-get install ${missing[*]}" >&2
        return 1
    fi
}

# Installs the page's linters and its browser driver.
need_npm_packages() {
    if ! command -v npm >/dev/null; then
        echo "Checking the page needs Node.js 26 or later, with npm." >&2
        return 1
    fi
    [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund >&2
}

# configure PRESET: does so once, from the top of the source tree.
configure() {
    [[ -f build/$1/build.ninja ]] && return
    if ! cmake --preset "$1" >/dev/null; then
        echo "Could not configure the build. gameframe needs $requirements." >&2
        return 1
    fi
}
