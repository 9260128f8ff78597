# shellcheck shell=bash
# What the scripts share. Source it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

die() {
    echo "error: $*" >&2
    exit 1
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# need_packages NAME[:ARCH]...: installs the Debian packages that are missing, saying so first.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "No apt-get here; assuming that the equivalents of these are installed: $*"
        return
    fi
    local name missing=()
    for name in "$@"; do
        case $(dpkg-query -W -f '${db:Status-Status} ' "$name" 2>/dev/null) in
        installed* | *" installed "*) ;;
        *) missing+=("$name") ;;
        esac
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "Installing missing packages: ${missing[*]}"
    for name in "${missing[@]}"; do
        if [[ $name == *:* ]]; then as_root dpkg --add-architecture "${name#*:}"; fi
    done
    as_root apt-get -o DPkg::Lock::Timeout=600 update -qq
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get -o DPkg::Lock::Timeout=600 install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Installs CMake, make and a C compiler unless the machine has them already, from anywhere.
need_build_tools() {
    local tool
    for tool in cmake make "${CC:-cc}"; do
        command -v "$tool" >/dev/null || need_packages cmake make gcc libc6-dev
    done
}

# Puts the generator and the Python linters on PATH, in an environment under build/.
need_python_tools() {
    local venv=$root/build/venv
    if ! cmp -s "$root/tools/pyproject.toml" "$venv/pyproject.toml"; then
        echo "Installing the generator's Python packages in build/venv"
        python3 -c 'import ensurepip' 2>/dev/null || need_packages python3 python3-venv
        python3 -m venv "$venv"
        "$venv/bin/pip" install -q --disable-pip-version-check -e "$root/tools[dev]"
        cp "$root/tools/pyproject.toml" "$venv/"
    fi
    PATH=$venv/bin:$PATH
}

# How many things to do at once. CMAKE_BUILD_PARALLEL_LEVEL lowers it.
cores=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# build_in FOLDER "TARGET..." [CMAKE_OPTION...]: configures and builds, showing the log only on failure.
build_in() {
    local folder=$1 targets
    read -ra targets <<<"$2"
    mkdir -p "$folder"
    (cd "$root" && cmake -S . -B "$folder" "${@:3}" &&
        cmake --build "$folder" --parallel "$cores" --target "${targets[@]}") >"$folder.log" 2>&1 || {
        cat "$folder.log" >&2
        die "the build in ${folder#"$root"/} failed"
    }
}

# build PRESET [TARGET...]: the same for a preset, in build/PRESET.
build() {
    local wanted=${*:2}
    build_in "$root/build/$1" "${wanted:-all}" --preset "$1"
}
