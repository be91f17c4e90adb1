package utter_test

import (
	"context"
	"fmt"
	"log"

	"utter"
)

func Example() {
	realizer, err := utter.Load(utter.Options{})
	if err != nil {
		log.Fatal(err)
	}
	order := utter.Word("order").Link("POSS", utter.Word("you")).Link("NAME", utter.Literal("A-1007").With("lin", "+1"))
	shipped := utter.Word("ship").With("Aspect", "Perf").With("Voice", "Pass").Link("A2", order)
	sentence, err := realizer.Realize(shipped.Graph())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(sentence.Text)
	// Output: Your order A-1007 has been shipped.
}

func ExampleParse() {
	graph, err := utter.Parse("(b / bark :A1 (d / dog))")
	fmt.Println(graph.Edges, err)
	_, err = utter.Parse("(b / bark :A1 (d / dog)")
	fmt.Println(err)
	// Output:
	// [{b d A1 }] <nil>
	// line 1: the bracket "(" that opens node "b" is never closed
}

// The boy is one node that two edges reach.
func ExamplePhrase_Link() {
	realizer, err := utter.Load(utter.Options{})
	if err != nil {
		log.Fatal(err)
	}
	boy := utter.Word("boy").With("Definite", "Def")
	sleep := utter.Word("sleep").Link("A1", boy).Link("AM.under", utter.Word("tree").With("Definite", "Ind"))
	sentence, err := realizer.Realize(utter.Word("want").With("Tense", "Past").Link("A1", boy).Link("A2", sleep).Graph())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(sentence.Text)
	// Output: The boy wanted to sleep under a tree.
}

// This needs the services, which "utter up" starts.
func ExampleClient() {
	ctx, stop := context.WithCancel(context.Background())
	client, err := utter.Connect(ctx, utter.Cluster{Brokers: []string{"127.0.0.1:9092"}})
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()
	if err = client.Publish(ctx, "Oslo", utter.Word("rain").With("Tense", "Fut").Graph()); err == nil {
		err = client.Consume(ctx, "forecasts", func(sentence utter.Sentence) error {
			fmt.Println(sentence.Text)
			stop()
			return nil
		})
	}
	if stop(); err != nil {
		log.Print(err)
	}
}

func ExampleRealizer_ParseText() {
	realizer, err := utter.Load(utter.Options{})
	if err != nil {
		log.Fatal(err)
	}
	examples, err := realizer.ParseText(context.Background(), "en", "We shipped 2 cables on Friday.")
	if err != nil {
		log.Fatal(err)
	}
	graph := examples[0].Graph
	sentence, err := realizer.Realize(utter.WithPins(graph, utter.Pin{Node: graph.Top, Name: "Tense", Value: "Fut"}))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(examples[0].Exact, sentence.Text)
	// Output: true We will ship 2 cables on Friday.
}
