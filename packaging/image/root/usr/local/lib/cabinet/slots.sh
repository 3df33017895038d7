# What tetrominos-update and trial share. docs/image-internals.md has the order of their steps.
# shellcheck shell=bash disable=SC2034
state=/var/lib/cabinet
# Holds `trial` ("SLOT VERSION") from an update's last step until it is kept or given up.
update=$state/update
# The folders of the state that a newer release may change beyond an older one's reading.
databases=(tetrominos tetrominos-net)

[[ $(</proc/cmdline) =~ rauc\.slot=([AB]) ]]
booted=${BASH_REMATCH[1]}

# Usage: mark good|bad|active booted|other
mark() {
	# D-Bus would start it too, but gives up after 25 s, which a busy start can take.
	timeout 120 systemctl start rauc || return
	rauc status "mark-$1" "$2" >/dev/null 2>&1 || return
	sync /run/cabinet/disk/whole
	[ ! -e /run/cabinet/disk/choice ] || sync /run/cabinet/disk/choice
}

# Usage: record NAME TEXT. A power cut leaves all of it or none.
record() {
	echo "$2" >"$update/new" && sync "$update/new" && mv "$update/new" "$update/$1" &&
		sync "$update"
}

# Sets trial_slot and trial_version, to nothing if there is no trial.
read_trial() {
	trial_slot='' trial_version=''
	[ ! -e $update/trial ] || read -r trial_slot trial_version <$update/trial
}

# Usage: ask_game FILTER. Fails if the game does not answer, or the result is false or null.
ask_game() {
	local status

	status=$(timeout 20 tetrominoctl status --json 2>/dev/null) &&
		jq --exit-status --raw-output "$1" <<<"$status"
}
