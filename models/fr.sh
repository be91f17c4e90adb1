#!/bin/sh
# Rebuilds models/fr. The argument is the folder of the data that fr.md lists.
set -eu
cd "$(dirname "$0")/.."
data=${1:-../shared/data}

go run ./cmd/utter train --lang fr --out-parts models/fr --card models/fr.md --lm-size 6MB \
	--text "$data/fr/wikipedia.txt.gz" --lexicon "$data/fr/dicollecte.tsv.gz" \
	--sr-treebank "$data/sr19/fr_sequoia-train.conllu.gz" --sr-deep "$data/sr19/fr_sequoia-train.deep.gz" \
	--dev "$data/fr/sequoia-dev.conllu.gz" --sr-dev "$data/sr19/fr_sequoia-dev.conllu.gz" \
	"$data/fr/sequoia-train.conllu.gz" "$data/fr/gsd-train.conllu.gz"
