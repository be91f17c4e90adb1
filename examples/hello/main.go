// Command hello realizes two graphs in process: one parsed, and one built.
package main

import (
	"fmt"
	"log"

	"utter"
)

func main() {
	realizer, err := utter.Load(utter.Options{})
	if err != nil {
		log.Fatal(err)
	}
	parsed, err := utter.Parse("(b / bark :Tense Past :A1 (d / dog :Definite Def))")
	if err != nil {
		log.Fatal(err)
	}
	dogs := utter.Word("dog").With("Definite", "Def").With("Number", "Plur")
	built := utter.Word("bark").With("Tense", "Fut").With("Polarity", "Neg").Link("A1", dogs).Graph()

	for _, graph := range []utter.Graph{parsed, built} {
		sentence, err := realizer.Realize(graph)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(sentence.Text)
	}
}
