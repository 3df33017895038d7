# Shared by the scripts in packaging/ and tests/, which set $top to the checkout first.
# shellcheck shell=bash disable=SC2154

# mke2fs and its like are not on an ordinary user's PATH, and Debian's Python modules belong
# to the system's interpreter, whichever one the user prefers.
PATH=/usr/bin:$PATH:/usr/sbin:/sbin

say() {
	printf '%s: %s\n' "${0##*/}" "$*" >&2
}

die() {
	say "$@"
	exit 1
}

as_root() {
	if [ "$(id -u)" = 0 ]; then
		"$@"
	elif command -v sudo >/dev/null; then
		sudo "$@"
	else
		die "sudo is not installed, and root is needed for: $*"
	fi
}

user_home=${HOME:-$(getent passwd "$(id -u)" | cut -d: -f6)}
# Roots and disks that take minutes to make, shared by all of a user's clones.
cache=${XDG_CACHE_HOME:-$user_home/.cache}/tetrominos

# Usage: build FOLDER [MESON-OPTION...]. Speaks only when something goes wrong.
# Builds everything, or $build_target if that is set.
build() {
	local folder=$1 log
	shift

	mkdir -p "$folder"
	log=$(
		exec 9>"$folder.lock" 2>&1
		flock 9
		# A moved checkout or changed options need a new folder.
		if [ "$(cat "$folder/options" 2>/dev/null)" != "$top ${CC-} $*" ]; then
			rm -rf "$folder"
			meson setup "$folder" "$top" "$@" || exit
			echo "$top ${CC-} $*" >"$folder/options"
		fi
		ninja -C "$folder" -j "$(nproc)" -k 0 ${build_target:+"$build_target"}
	) || die "the build failed:"$'\n'"$(grep -v '^\[[0-9]*/[0-9]*\] ' <<<"$log")"
}

# Usage: cached_root NAME SUITE [MMDEBSTRAP-OPTION...]. Prints the folder of a Debian root, which
# is made once for each suite and set of options, from main or else from $components.
cached_root() {
	local root
	root=$cache/$1-$(sha256sum <<<"${*:2}" | cut -c-12)

	mkdir -p "$cache"
	(
		flock 9
		[ ! -d "$root" ] || exit 0
		say "making a Debian root in $root"
		as_root rm -rf --one-file-system "$root.new" &&
			as_root "$top/packaging/bootstrap" "$2" "$root.new" "${components:-main}" \
				"${@:3}" 9>&- &&
			mv "$root.new" "$root"
	) 9>"$root.lock" >&2 || die "could not make $root"
	echo "$root"
}

# Usage: run_in_root ROOT BUILD COMMAND... Runs it as the caller, in the current folder of the
# checkout, with the folder BUILD in the place of build/.
run_in_root() {
	mkdir -p "$2"
	# shellcheck disable=SC2016
	as_root unshare --mount bash -ec '
		top=$1 owner=$2 root=$3 build=$4
		shift 4
		mkdir -p "$root$top"
		mount --bind "$top" "$root$top"
		mount --bind "$build" "$root$top/build"
		mount --rbind /dev "$root/dev"
		mount -t proc proc "$root/proc"
		exec chroot --userspec="$owner" "$root" env -i -C "$PWD" PATH=/usr/bin HOME=/tmp \
			LANG=C.UTF-8 "$@"' run_in_root "$top" "$(id -u):$(id -g)" "$@"
}

# The release that this machine runs, such as bookworm or trixie.
host_suite() {
	sed -n 's/^VERSION_CODENAME=//p' /etc/os-release
}

# Usage: install_into ROOT DEB, as root.
install_into() {
	cp "$2" "$1/tmp/cabinet.deb"
	chroot "$1" dpkg --install /tmp/cabinet.deb >&2
	rm "$1/tmp/cabinet.deb"
}

# Usage: dependencies_hook DEB... An mmdebstrap option that installs what the packages depend on,
# but for each other. apt chooses, since a library's package may have another name in that release.
dependencies_hook() {
	local deb wanted

	wanted=$(for deb; do dpkg-deb --field "$deb" Depends; done | sed 's/, /\n/g' |
		grep -v ^tetrominos | sort -u | paste -sd,)
	# shellcheck disable=SC2016
	echo '--customize-hook=APT_CONFIG=$MMDEBSTRAP_APT_CONFIG apt-get -qq' \
		'-o DPkg::Chroot-Directory="$1" -o DPkg::Install::Recursive=false' "satisfy '$wanted'"
}

# Without systemd, nothing has told the kernel of qemu-user.
enable_arm64() {
	arch-test arm64 >/dev/null || as_root update-binfmts --enable qemu-aarch64
}

# The folder of the key that signs updates for the images, and of its certificate.
# shellcheck disable=SC2034
default_keys=${XDG_CONFIG_HOME:-$user_home/.config}/tetrominos/signing
