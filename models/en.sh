#!/bin/sh
# Rebuilds models/en. The first argument is the folder of the data that en.md lists; the others go to utter train.
# The parser follows the habits of the treebank that is named first.
. "$(dirname "$0")/recipe.sh"

gather en "$data/en/ewt-train.conllu.gz" "$data/en/gum-train.conllu.gz"

train en --dictionary "$dictionary" \
	--text "$data/en/wikipedia.txt.gz" --lexicon "$data/en/unimorph.tsv.gz" --lm-size 11.5MB \
	--sr-treebank "$data/sr19/en_ewt-train.conllu.gz" --sr-extra "$data/en/gum-train.conllu.gz" --sr-parsed 150000 \
	--dev "$data/en/ewt-dev.conllu.gz" --sr-dev "$data/sr19/en_ewt-dev.conllu.gz" \
	"$data/en/ewt-train.conllu.gz" "$data/en/gum-train.conllu.gz" "$@"
