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

# one_at_a_time COMMAND...: for installing and for shared build folders, since gates run side by side.
one_at_a_time() {
    mkdir -p "$root/build"
    {
        if command -v flock >/dev/null; then flock 9; fi # macOS has none
        "$@" 9>&-
    } 9>"$root/build/$1.lock"
}

# need_packages NAME[:ARCH]...: installs the Debian packages that are missing, saying so first.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "No apt-get here; assuming that the equivalents of these are installed: $*"
        return
    fi
    one_at_a_time install_missing "$@"
}

install_missing() {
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
    one_at_a_time make_environment "$root/build/venv"
    PATH=$root/build/venv/bin:$PATH
}

make_environment() {
    if cmp -s "$root/tools/pyproject.toml" "$1/pyproject.toml"; then return; fi
    echo "Installing the generator's Python packages in build/venv"
    python3 -c 'import ensurepip' 2>/dev/null || need_packages python3 python3-venv
    python3 -m venv "$1"
    "$1/bin/pip" install -q --disable-pip-version-check -e "$root/tools[dev]"
    cp "$root/tools/pyproject.toml" "$1/"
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

# in_parallel COMMAND...: runs the commands in order, as many at once as there are cores. Each is a line for the shell,
# which stops at its first failure, and its output is shown when it ends. Fails if any did, and then repeats how each
# of those ended, since a long log is read from its end.
in_parallel() {
    local command folder number=0 failed=()
    folder=$(mktemp -d)
    for command in "$@"; do
        while [ "$(jobs -pr | wc -l)" -ge "$cores" ]; do wait -n || true; done
        number=$((number + 1))
        {
            trap - INT # which a background job would ignore
            set +e # a test of the status, with || or if, would turn -e off inside the command too
            (set -e && eval "$command") >"$folder/$number.log" 2>&1
            echo $? >"$folder/$number.status"
            flock "$folder" cat "$folder/$number.log"
        } &
    done
    wait
    for number in $(seq $#); do
        grep -qsx 0 "$folder/$number.status" ||
            failed+=("${!number}"$'\n'"$(tail -n 40 "$folder/$number.log" | sed 's/^/    /')")
    done
    rm -r "$folder"
    [ ${#failed[@]} -eq 0 ] || die "failed:$(printf '\n  %s' "${failed[@]}")"
}
