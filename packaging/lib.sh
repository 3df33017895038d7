# Shared by the scripts in packaging/ and tests/, which set $top to the checkout first.
# shellcheck shell=bash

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
