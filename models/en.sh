#!/bin/sh
# Rebuilds models/en. The argument is the folder of the data that en.md lists.
set -eu
cd "$(dirname "$0")/.."
data=${1:-../shared/data}

go run ./cmd/utter train --lang en --out-parts models/en --card models/en.md \
  --text "$data/en/wikipedia.txt.gz" --lexicon "$data/en/unimorph.tsv.gz" --lm-size 11.5MB \
  --sr-treebank "$data/sr19/en_ewt-train.conllu.gz" \
  --dev "$data/en/ewt-dev.conllu.gz" --sr-dev "$data/sr19/en_ewt-dev.conllu.gz" \
  "$data/en/ewt-train.conllu.gz"
