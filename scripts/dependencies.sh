# shellcheck shell=bash
# What each job needs from the system. Sourced by ./dev.

fail() {
    echo "$*" >&2
    exit 1
}

# Prints the Debian 12 packages of one group.
debian_packages() {
    case $1 in
    build)
        echo g++ cmake ninja-build ccache libglm-dev libzip-dev libgl-dev qt6-base-dev qt6-base-private-dev \
            qt6-declarative-dev qt6-declarative-private-dev qt6-declarative-dev-tools qt6-qpa-plugins qml-qt6 \
            qml6-module-{qtqml,qtqml-models,qtqml-workerscript,qtquick,qtquick-window,qtquick-shapes}
        ;;
    designer)
        echo qml6-module-{qtquick-controls,qtquick-templates,qtquick-layouts,qtquick-dialogs,qt-labs-folderlistmodel} \
            libqt6svg6 qt6-image-formats-plugins libgl1-mesa-dri fonts-dejavu-core fonts-inter fonts-noto-cjk fonts-noto-color-emoji libthai0 ffmpeg
        ;;
    sound) echo qt6-multimedia-dev libsndfile1-dev ;;
    tests) echo qml6-module-{qttest,qtquick-timeline,quick3d} python3-jsonschema git dpkg-dev file pulseaudio pulseaudio-utils \
        fonts-tlwg-loma-otf fonts-lohit-deva qml6-module-qtquick-particles ;;
    lint) echo clang-format-19 clang-tidy-19 python3 ;;
    fuzz) echo clang-19 libclang-rt-19-dev ;;
    package) echo dpkg-dev file ;;
    esac
}

# Prints the same in words, for other systems.
in_words() {
    case $1 in
    build) echo "a C++20 compiler, CMake 3.22, Ninja, glm, libzip, Qt 6.4+ (Quick, Shapes, private headers); on Windows, libiconv" ;;
    designer) echo "Qt Quick Controls, Layouts and Dialogs, Qt SVG and Qt Image Formats; ffmpeg, to render GIF, MP4 and WebM" ;;
    sound) echo "Qt Multimedia and libsndfile 1.1+, if you want sound" ;;
    tests) echo "Qt Quick Test, git, and Python's jsonschema; Qt Quick Timeline, Qt Quick 3D and PulseAudio are used if present" ;;
    lint) echo "clang-format-19, clang-tidy-19 and Python 3.9" ;;
    fuzz) echo "clang-19 with libFuzzer" ;;
    package) echo "dpkg-dev and file, for the .deb" ;;
    esac
}

is_debian_12() {
    grep -qsx 'ID=debian' /etc/os-release && grep -qsx 'VERSION_ID="12"' /etc/os-release
}

# need GROUP...: installs what is missing on Debian 12; elsewhere, names what to install and goes on.
need() {
    local group package missing=() as_root=()
    if ! is_debian_12; then
        echo "Packages are installed for you only on Debian 12. Here, make sure that you have:"
        for group; do echo "  - $(in_words "$group")"; done
        return
    fi
    for group; do
        for package in $(debian_packages "$group"); do
            [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2> /dev/null) == installed ]] ||
                missing+=("$package")
        done
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        command -v sudo > /dev/null || fail "There is no sudo here. As root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    echo "Installing${as_root:+ through sudo}: ${missing[*]}"
    "${as_root[@]}" apt-get update -q
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends "${missing[@]}"
}
