package command

import (
	"strings"
	"testing"
)

type panickyReader struct{}

func (panickyReader) Read([]byte) (int, error) { panic("ash") }

func TestAPanicWhileReadingABotFailsOnlyThatBot(t *testing.T) {
	if err := <-listenToBot(t.Context(), panickyReader{}).failure; !strings.Contains(err.Error(), "bug") {
		t.Errorf("the failure is %v", err)
	}
}
