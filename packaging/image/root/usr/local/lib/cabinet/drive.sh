# What the scripts that act on the TETROMINOS drive share.
# shellcheck shell=bash disable=SC2034
shopt -s nullglob nocaseglob
folder=/etc/tetrominos
# What tetrominos-drive has made of it.
made=/run/cabinet/drive
# The game shows each line of each file in here.
faults=/run/cabinet/faults

# Usage: fault NAME TEXT. TEXT is FILE:LINE: cause.
fault() {
	mkdir -p $faults
	echo "$2" >"$faults/$1"
	echo "<3>$2"
}

# Editors on Windows add carriage returns and a byte-order mark, and some write UTF-16.
read_text() {
	local encoding=UTF-8

	[ "$(od -An -N2 -tx1 "$1")" != ' ff fe' ] || encoding=UTF-16
	iconv -c -f $encoding -t UTF-8 "$1" | tr -d '\r' | sed '1s/^\xef\xbb\xbf//'
	echo
}

change_folder() (
	flock 9
	mount -o remount,rw $folder
	trap 'mount -o remount,ro $folder' EXIT
	"$@"
) 9>/run/cabinet/drive.lock

# Deleting alone would leave a password on the card.
wipe() {
	change_folder dd of="$1" if=/dev/zero bs=512 count=1 conv=notrunc,fsync status=none
}
