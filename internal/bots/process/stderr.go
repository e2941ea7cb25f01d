package process

import (
	"bytes"
	"io"
	"os"
	"sync/atomic"
	"time"
)

// drainTime bounds the wait for a dead program's standard error to close.
const drainTime = time.Second

// syncMark is a byte that UTF-8 never has. A program that prints one can only
// make a sync return early.
const syncMark = 0xff

// An errorPipe carries a program's standard error to an output. It keeps the
// writing end too, so that it can send a mark after what the program has written.
type errorPipe struct {
	reader, writer *os.File
	output         io.Writer

	awaited atomic.Bool   // a mark is on its way
	arrived chan struct{} // gets a value for each
	drained chan struct{} // closed when copy returns
}

func newErrorPipe(reader, writer *os.File, output io.Writer) *errorPipe {
	return &errorPipe{reader: reader, writer: writer, output: output, arrived: make(chan struct{}, 1), drained: make(chan struct{})}
}

// copy runs until the pipe ends.
func (e *errorPipe) copy() {
	defer close(e.drained)
	_, _ = io.Copy(e, e.reader)
}

// Write passes on what came out of the pipe, less an awaited mark.
func (e *errorPipe) Write(text []byte) (int, error) {
	before, after, marked := bytes.Cut(text, []byte{syncMark})
	if !marked || !e.awaited.Swap(false) {
		return e.output.Write(text)
	}
	_, err := e.output.Write(append(before, after...))
	e.arrived <- struct{}{}
	return len(text), err
}

func (e *errorPipe) sync() {
	e.awaited.Store(true)
	if _, err := e.writer.Write([]byte{syncMark}); err != nil && e.awaited.Swap(false) {
		return
	}
	select {
	case <-e.arrived:
	case <-e.drained:
	}
}

// close ends the copying, once the program is dead.
func (e *errorPipe) close() {
	e.writer.Close()
	select {
	case <-e.drained:
	case <-time.After(drainTime):
	}
	e.reader.Close()
	<-e.drained
}
