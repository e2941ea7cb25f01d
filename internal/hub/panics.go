package hub

import (
	"errors"
	"fmt"
	"runtime/debug"
)

// errBug stands for a panic, whose details are in the log.
var errBug = errors.New("the server has run into a bug")

// attempt runs work, and turns a panic into errBug. It guards what runs on the
// hub's own goroutines and timers, where a panic would end every session.
// Work must release its locks by defer.
func (h *Hub) attempt(what string, work func()) (err error) {
	defer func() {
		if value := recover(); value != nil {
			h.log.Error("panic while "+what, "value", fmt.Sprint(value), "stack", string(debug.Stack()))
			err = errBug
		}
	}()
	work()
	return nil
}
