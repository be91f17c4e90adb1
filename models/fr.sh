#!/bin/sh
# Trains the shipped French model. Run it from the repository's root:
#
#	sh models/fr.sh [DATA]
set -eu
data=${1:-../shared/data}

go run ./cmd/utter train --lang fr --out models/fr.utter --card models/fr.md --lm-size 6MB \
	--text "$data/fr/wikipedia.txt.gz" --lexicon "$data/fr/dicollecte.tsv.gz" \
	--sr-treebank "$data/sr19/fr_sequoia-train.conllu.gz" --sr-deep "$data/sr19/fr_sequoia-train.deep.gz" \
	"$data/fr/sequoia-train.conllu.gz" "$data/fr/gsd-train.conllu.gz"
