#!/bin/sh
# usage: unstable.sh DIR 'PACKAGE...' PROGRAM...
# Unless DIR exists, unpacks packages of Debian unstable into DIR/root, and writes a wrapper to DIR/bin
# for each program, which is named by its path under /usr. The wrappers use unstable's own loader, so
# this needs no root, and the system's libraries and apt state stay as they are.
set -eu
folder=$(realpath -m "$1") packages=$2
shift 2
mkdir -p "$(dirname "$folder")"
exec 9>"$folder.lock"
flock 9
[ ! -d "$folder" ] || exit 0

keyring=/usr/share/keyrings/debian-archive-keyring.gpg
release=$(. /etc/os-release && echo "${VERSION_CODENAME:-}")
mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' "Release: $release" | head -n 1)
if [ -z "$mirror" ] || ! grep -qx ID=debian /etc/os-release; then
    echo "Only Debian can get $packages by itself. Name your own with LATEST=DIR or LLVM_CONFIG=FILE." >&2
    exit 1
fi

# DIR appears only when it is whole, so an interrupted run starts again.
echo "Unpacking $packages from Debian unstable into $folder" >&2
partial=$folder.partial
rm -rf "$partial"
mkdir -p "$partial/apt/lists/partial" "$partial/apt/archives/partial" "$partial/bin"
cd "$partial"
: >apt/status
echo "deb [signed-by=$keyring] $mirror sid main" >apt/sid.list
apt() {
    apt-get -qq -o Dir::Etc::SourceList="$PWD/apt/sid.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State="$PWD/apt" -o Dir::State::status="$PWD/apt/status" -o Dir::Cache="$PWD/apt" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}
apt update --error-on=any
apt install --download-only --no-install-recommends $packages
for package in apt/archives/*.deb; do dpkg-deb -x "$package" root; done
rm -rf apt

# LLVM's tools look for their prefix above the running file, which is the loader.
cp -L root/usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2 bin/loader
for program in "$@"; do
    # A name may end in a version, as ocloc's does.
    for found in "root/usr/$program"*; do break; done
    [ -e "$found" ] || { echo "Debian unstable has no /usr/$program in $packages" >&2; exit 1; }
    cat >"bin/${program##*/}" <<END
#!/bin/sh
top=\$(dirname "\$(readlink -f "\$0")")/..
exec "\$top/bin/loader" --argv0 "${program##*/}" \\
    --library-path "\$top/root/usr/lib/x86_64-linux-gnu" "\$top/$found" "\$@"
END
    chmod +x "bin/${program##*/}"
done
mv "$partial" "$folder"
