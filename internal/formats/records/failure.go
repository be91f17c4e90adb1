package records

// Failure is the record of the failed topic: a record that a stage refused.
// Of its header, only ID and Origin are stored.
type Failure struct {
	Header
	Stage string `json:"stage"`
	Cause string `json:"cause"`
	// Topic, Partition and Offset say where the refused record lies.
	Topic     string `json:"topic"`
	Partition int    `json:"partition"`
	Offset    int64  `json:"offset"`
	// Value holds its bytes, unless the failed topic had no room for them.
	Value        []byte `json:"value"`
	ValueOmitted bool   `json:"value_omitted"`
}
