//go:build !amd64

package pointer

var (
	add, dot, activate      = addPortable, dotPortable, activatePortable
	gate, positive, project = gatePortable, positivePortable, projectPortable
)
