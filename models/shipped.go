package models

import (
	_ "embed" // for the shipped models
	"sync"
)

//go:embed en.utter
var english []byte

var loadEnglish = sync.OnceValues(func() (*Model, error) { return Unmarshal(english) })

// Shipped maps each language that comes with the binary to a function that
// loads its model, once, when it is first called.
func Shipped() map[string]func() (*Model, error) {
	return map[string]func() (*Model, error){"en": loadEnglish}
}
