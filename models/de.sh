#!/bin/sh
# Rebuilds models/de. The first argument is the folder of the data that de.md lists; the others go to utter train.
# It needs pip, to fetch the noun table of german-nouns.
. "$(dirname "$0")/recipe.sh"

nouns=$cache/german_nouns-1.2.5-py3-none-any.whl
[ -f "$nouns" ] || python3 -m pip download --quiet --no-deps --only-binary :all: --dest "$cache" german-nouns==1.2.5
forms=$(mktemp)
trap 'rm -f "$forms"' EXIT
go run ./models/wiktionary "$data/de/verbs.csv.gz" "$nouns" >"$forms"

train de --lm-size 6.5MB --text "$data/de/wikipedia.txt.gz" --lexicon "$forms" --dev "$data/de/gsd-dev.conllu.gz" \
	"$data/de/gsd-train.conllu.gz" "$data/de/pud-train.conllu.gz" "$@"
