package explain

import "utter/schemas"

// Explanation tells how a graph became its sentence.
type Explanation struct {
	ID       string            `json:"id"`
	Lang     string            `json:"lang"`
	Text     string            `json:"text"`
	Score    float64           `json:"score"`
	Warnings []schemas.Warning `json:"warnings"`
	// Alternatives are the next best sentences, from a wider search.
	Alternatives []Alternative `json:"alternatives,omitzero"`
	// Words are those of the sentence, in order.
	Words     []Word     `json:"words,omitzero"`
	Decisions []Decision `json:"decisions,omitzero"`
	// Orders and Marks tell the order of the phrases, and what stands between words.
	Orders []Decision `json:"orders,omitzero"`
	Marks  []Decision `json:"marks,omitzero"`
	// Graph is the input as the stages read it.
	Graph  schemas.Graph `json:"graph,omitzero"`
	Stages []Stage       `json:"stages,omitzero"`

	// A document or a message has the explanation of each sentence, in place of the fields from Alternatives on.
	Sentences      []*Explanation `json:"sentences,omitempty"`
	Message        string         `json:"message,omitempty"`
	CatalogVersion string         `json:"catalog_version,omitempty"`
	// Faults says why a fallback was said.
	Faults string `json:"faults,omitempty"`
}

// Alternative is a runner-up, with the pins that would make it the sentence.
type Alternative struct {
	schemas.Candidate
	Pins []schemas.Pin `json:"pins"`
}

// Word links a word of the sentence to its origin.
type Word struct {
	Form  string `json:"form"`
	Lemma string `json:"lemma"`
	// Start and End count code points of the text. Words that are written as one, such as "à les" in "aux", share theirs.
	Start int `json:"start"`
	End   int `json:"end"`
	// Node is the id of the node that the word says or, if it was Added, serves.
	Node  string `json:"node"`
	Added bool   `json:"added"`
	// Reason is empty on the full mention of a node.
	Reason string `json:"reason,omitempty"`
	// Decision indexes Decisions, if a learned choice gave the word.
	Decision *int `json:"decision,omitempty"`
}

// Decision is a learned choice of the ssynt stage, the order of a phrase, or the mark before a word.
type Decision struct {
	Name string `json:"name"`
	// Node and Lemma say which word it was about.
	Node   string `json:"node"`
	Lemma  string `json:"lemma"`
	Chosen Option `json:"chosen"`
	// RunnerUp scores higher than Chosen if later stages overruled the learner.
	RunnerUp *Option `json:"runner_up,omitempty"`
	// Learner is "decision tree", "classifier", "beam search", "grammar" or "pin". Path is the way
	// through a tree, the strongest features of a classifier, or the pins that bear on an order.
	Learner string   `json:"learner"`
	Path    []string `json:"path"`
}

// Option is an answer with its score; higher is better.
type Option struct {
	Answer string  `json:"answer"`
	Score  float32 `json:"score"`
}

// Stage is the tree, among those that a stage passed on, that became the sentence.
type Stage struct {
	Name       string `json:"name"`
	Hypotheses int    `json:"hypotheses"`
	// Rank is the tree's place among them, from 1.
	Rank int `json:"rank"`
	// Ordered says that the words stand in sentence order.
	Ordered bool       `json:"ordered"`
	Words   []TreeWord `json:"words"`
}

// TreeWord is a word of one stage's tree.
type TreeWord struct {
	// Text is the form or, before there is one, the lemma.
	Text string `json:"text"`
	Node string `json:"node"`
	// Head indexes the stage's words, or is -1. Label is the UD relation to it
	// or, before there is one, the role.
	Head  int    `json:"head"`
	Label string `json:"label"`
	// Tag is the fine tag, which only the stage "pos" lists.
	Tag string `json:"tag,omitempty"`
	// Silent marks a mention that is left unsaid.
	Silent bool `json:"silent,omitempty"`
	// New says that this stage put the word in, and Changes what else it did to it.
	New     bool     `json:"new,omitempty"`
	Changes []string `json:"changes,omitempty"`
}
