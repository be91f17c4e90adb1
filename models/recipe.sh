# What the recipes share. It takes the data folder off their arguments.
# UTTER may name a binary to train with, in place of this checkout's code.
set -eu
cd "$(dirname "$0")/.."
data=${1:-../shared/data}
[ $# -eq 0 ] || shift
cache=${UTTER_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/utter/training}
mkdir -p "$cache"
. models/packages.sh

train() {
	lang=$1
	shift
	${UTTER:-go run ./cmd/utter} train --lang "$lang" --out-parts "models/$lang" --card "models/$lang.md" --cache "$cache" "$@"
}

# gather LANG TREEBANK... sets $dictionary to the file of facts about lemmas. It is made once for the same code and data.
gather() {
	lang=$1
	shift
	code=$(ls models/dictionary/*.go | grep -v _test.go)
	dictionary=$cache/$lang-$(cat $code models/packages.sh "$data/$lang"/*.[ct]sv.gz "$data/$lang"/*.txt.gz "$@" | sha256sum | cut -c1-16).dictionary
	[ ! -f "$dictionary" ] || return 0
	unpack "$lang"
	go run ./models/dictionary -lang "$lang" -packages "$cache/packages" -data "$data/$lang" "$@" >"$dictionary.$$"
	mv "$dictionary.$$" "$dictionary"
}
