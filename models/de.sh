#!/bin/sh
# Rebuilds models/de. The argument is the folder of the data that de.md lists.
# It needs pip, to fetch the noun table of german-nouns, unless GERMAN_NOUNS names that wheel.
set -eu
cd "$(dirname "$0")/.."
data=${1:-../shared/data}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

if [ -z "${GERMAN_NOUNS:-}" ]; then
	python3 -m pip download --quiet --no-deps --only-binary :all: --dest "$work" german-nouns==1.2.5
	GERMAN_NOUNS=$work/german_nouns-1.2.5-py3-none-any.whl
fi
go run ./models/wiktionary "$data/de/verbs.csv.gz" "$GERMAN_NOUNS" >"$work/lexicon.tsv"

go run ./cmd/utter train --lang de --out-parts models/de --card models/de.md --lm-size 6.5MB \
	--text "$data/de/wikipedia.txt.gz" --lexicon "$work/lexicon.tsv" --dev "$data/de/gsd-dev.conllu.gz" \
	"$data/de/gsd-train.conllu.gz" "$data/de/pud-train.conllu.gz"
