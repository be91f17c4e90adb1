#!/bin/sh
# Rebuilds models/fr. The first argument is the folder of the data that fr.md lists; the others go to utter train.
# The parser follows the habits of the treebank that is named first.
. "$(dirname "$0")/recipe.sh"

gather fr "$data/fr/sequoia-train.conllu.gz" "$data/fr/gsd-train.conllu.gz"

train fr --dictionary "$dictionary" --lm-size 6MB \
	--text "$data/fr/wikipedia.txt.gz" --lexicon "$data/fr/dicollecte.tsv.gz" \
	--sr-treebank "$data/sr19/fr_sequoia-train.conllu.gz" --sr-deep "$data/sr19/fr_sequoia-train.deep.gz" \
	--dev "$data/fr/sequoia-dev.conllu.gz" --sr-dev "$data/sr19/fr_sequoia-dev.conllu.gz" \
	"$data/fr/sequoia-train.conllu.gz" "$data/fr/gsd-train.conllu.gz" "$@"
