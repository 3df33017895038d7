# Bash completion for tetrominoctl. Keys, modes and replays come from the running daemon.

# Prints a table's first column, without its heading.
_tetrominoctl_column() {
	"${COMP_WORDS[0]}" ${socket:+--socket "$socket"} --timeout 1 "$@" 2>/dev/null |
		awk 'NR > 1 { print $1 }'
}

# Prints the words that may follow those given, or FILE.
_tetrominoctl_words() {
	local buttons=(left right up down cw ccw hold drop start)

	case "$#:$*" in
	0:*)
		echo status press screenshot play devices modes get set unset reload scores audit \
			credit collect schedules metrics backup restore replay simulate about games watch event \
			standings report
		;;
	*:press*) echo "${buttons[@]}" "${buttons[@]/#/p2.}" coin coin2 service test ;;
	1:get | 1:set | 1:unset) _tetrominoctl_column get ;;
	1:scores | *:"set game.modes"*) _tetrominoctl_column modes ;;
	1:games) echo hide unhide rename ;;
	1:schedules) echo trust-clock ;;
	1:event) echo list create end remove ;;
	1:standings | 2:"event end" | 2:"event remove") _tetrominoctl_column event list ;;
	1:replay) echo list export show verify ;;
	2:"replay export" | 2:"replay show") _tetrominoctl_column replay list ;;
	1:screenshot | 1:metrics | 1:report | 1:backup | 1:restore) echo FILE ;;
	2:"replay verify" | 3:"replay export "*) echo FILE ;;
	esac
}

_tetrominoctl() {
	local current=${COMP_WORDS[COMP_CWORD]} words=() socket='' option='' word choices

	for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
		if [[ $word == = ]]; then
			continue
		elif [[ -n $option ]]; then
			[[ $option != --socket ]] || socket=${word/#\~/$HOME}
			option=
		elif [[ $word =~ ^--(socket|timeout|from|to|paid|reference)$ ]]; then
			option=$word
		elif [[ $word != -* ]]; then
			words+=("$word")
		fi
	done

	if [[ $option == --socket ]]; then
		choices=FILE
	elif [[ -n $option ]]; then
		choices=
	elif [[ $current == -* ]]; then
		choices="--socket --timeout --json --help --version"
		case ${words[0]-} in
		backup) choices+=" --all" ;;
		restore) choices+=" --all --setup" ;;
		games) choices+=" --from --to --csv" ;;
		watch) choices+=" --from" ;;
		devices) choices+=" --watch --reset" ;;
		scores) choices+=" --today --week --csv" ;;
		standings) choices+=" --season --csv" ;;
		audit) choices+=" --from --to --csv" ;;
		credit) choices+=" --paid --reference" ;;
		esac
	else
		choices=$(_tetrominoctl_words "${words[@]}")
	fi

	COMPREPLY=()
	if [[ $choices == FILE ]]; then
		compopt -o default
		return
	fi
	# Not compgen -W, which would expand what the daemon sent.
	while read -r word; do
		[[ -z $word || $word != "$current"* ]] || COMPREPLY+=("$word")
	done <<<"${choices// /$'\n'}"
}

complete -F _tetrominoctl tetrominoctl
