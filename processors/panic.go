package processors

import (
	"fmt"
	"runtime/debug"
)

// panicError is a bug that one record has met. It costs only that record, in process as in a service.
type panicError struct {
	stage string
	cause any
	stack []byte
}

func (e *panicError) Error() string {
	return fmt.Sprintf("internal error in stage %s: %v", e.stage, e.cause)
}

// containPanic must itself be deferred.
func containPanic(stage string, err *error) {
	if cause := recover(); cause != nil {
		*err = &panicError{stage, cause, debug.Stack()}
	}
}
