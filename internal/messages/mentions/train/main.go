// Command train writes the tree of mentions, from a treebank with coreference.
//
//	go run ./internal/messages/mentions/train gum-train.conllu.gz > internal/messages/mentions/tree.json
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"utter/internal/formats/conllu"
	"utter/internal/messages/mentions"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 1 {
		return errors.New("usage: train TREEBANK > tree.json")
	}
	treebank, err := conllu.ReadFile(args[0])
	if err != nil {
		return err
	}
	examples := mentions.Examples(treebank)
	if examples == nil {
		return fmt.Errorf("%s has no coreference in its Entity attributes", args[0])
	}
	model := mentions.Train(examples)
	fmt.Fprintf(os.Stderr, "%d examples\n%v", len(examples), model)
	return json.NewEncoder(os.Stdout).Encode(model)
}
