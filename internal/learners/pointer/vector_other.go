//go:build !amd64

package pointer

var add, dot, activate, gate, positive, project = addPortable, dotPortable, activatePortable, gatePortable, positivePortable, projectPortable
