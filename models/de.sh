#!/bin/sh
# Rebuilds models/de. The first argument is the folder of the data that de.md lists; the others go to utter train.
# The parser follows the habits of the treebank that is named first.
. "$(dirname "$0")/recipe.sh"

gather de "$data/de/gsd-train.conllu.gz" "$data/de/pud-train.conllu.gz"
german_nouns
forms=$(mktemp)
trap 'rm -f "$forms"' EXIT
go run ./models/wiktionary "$data/de/verbs.csv.gz" "$package" >"$forms"

train de --dictionary "$dictionary" --lm-size 6.5MB \
	--text "$data/de/wikipedia.txt.gz" --lexicon "$forms" --dev "$data/de/gsd-dev.conllu.gz" \
	"$data/de/gsd-train.conllu.gz" "$data/de/pud-train.conllu.gz" "$@"
