# What the recipes share. It takes the data folder off their arguments.
# UTTER may name a binary to train with, in place of this checkout's code.
set -eu
cd "$(dirname "$0")/.."
data=${1:-../shared/data}
[ $# -eq 0 ] || shift
cache=${UTTER_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/utter/training}
mkdir -p "$cache"

train() {
	lang=$1
	shift
	${UTTER:-go run ./cmd/utter} train --lang "$lang" --out-parts "models/$lang" --card "models/$lang.md" --cache "$cache" "$@"
}
