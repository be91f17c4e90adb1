package models

import (
	_ "embed" // for the shipped models
	"maps"
	"sync"
)

var (
	//go:embed en.utter
	english []byte
	//go:embed de.utter
	german []byte
	//go:embed fr.utter
	french []byte
)

var shipped = map[string]func() (*Model, error){"en": loader(english), "de": loader(german), "fr": loader(french)}

func loader(file []byte) func() (*Model, error) {
	return sync.OnceValues(func() (*Model, error) { return Unmarshal(file) })
}

// Shipped maps each language that comes with the binary to a function that
// loads its model, once, when it is first called.
func Shipped() map[string]func() (*Model, error) { return maps.Clone(shipped) }
