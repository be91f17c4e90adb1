package records

// None stands for a missing index: no head, no source node, no parent.
const None = -1

// Source is the input in canonical order, which all hypotheses share.
// A shallow input has concepts and no links.
type Source struct {
	Concepts []Concept `json:"nodes"`
	Links    []Link    `json:"edges"`
}

// Concept is a node of the input, as the user stated it.
type Concept struct {
	ID    string `json:"id"`
	Lemma string `json:"lemma"`
	POS   string `json:"pos,omitempty"`
	Feats Feats  `json:"feats,omitempty"`
}

// Link is an edge of the input between two indexes of Source.Concepts.
type Link struct {
	From   int    `json:"from"`
	To     int    `json:"to"`
	Role   string `json:"role"`
	Marker string `json:"marker,omitempty"`
}

// Hypothesis is one tree for the input.
type Hypothesis struct {
	// Parent indexes the hypothesis of the previous topic that this one grew from.
	Parent int `json:"parent"`
	// Scores has one score for each stage, from dsynt on, that lies behind
	// this hypothesis; a skipped stage has 0.
	Scores []float32 `json:"scores"`
	Words  []Word    `json:"words"`
}

// Word is a node of a tree. Head and MovedFrom index the same slice of words.
type Word struct {
	// From the dsynt topic on.

	// Node indexes Source.Concepts; it is None on a word that grammar added.
	// Words with the same Node corefer.
	Node  int    `json:"node"`
	Head  int    `json:"head"`
	Lemma string `json:"lemma"`
	POS   string `json:"pos"`
	// Feats holds the user's grammemes and pins, and what stages add to them.
	Feats Feats `json:"feats,omitempty"`
	// Role is the deep label of the edge to the head: a role of the graph, "ROOT",
	// "mod" for a modifier, or "REL" for a clause that mentions its head.
	Role   string `json:"role,omitempty"`
	Marker string `json:"marker,omitempty"`
	// Mention is empty on the one full mention of a node. On the others it says
	// how they are said: "copy" until that is decided, then "gap", "pronoun",
	// "reflexive" or "relative". Gaps stand last once the words are ordered, and
	// a Sentence has none.
	Mention string `json:"mention,omitempty"`

	// From the ssynt topic on.

	// Rel is the UD relation to the head.
	Rel string `json:"rel,omitempty"`
	// MovedFrom is the head that the word had before it was raised, fronted or
	// extraposed, or None.
	MovedFrom    int    `json:"moved_from"`
	Case         string `json:"case,omitempty"`
	VerbPosition string `json:"verb_position,omitempty"`
	// Tag is the treebank's fine tag. Grammar or a shallow input sets it on the
	// ssynt topic; the pos stage fills in the rest.
	Tag string `json:"tag,omitempty"`

	// From the surface topic on.

	Form    string `json:"form,omitempty"`
	Guessed bool   `json:"guessed,omitempty"`
	// Token is the multiword token (zum, du) that this word opens, and TokenSpan
	// the number of words in it.
	Token     string `json:"token,omitempty"`
	TokenSpan int    `json:"token_span,omitempty"`

	// From the commas topic on.

	NoSpaceAfter bool `json:"no_space_after,omitempty"`
}
