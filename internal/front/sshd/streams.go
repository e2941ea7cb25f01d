package sshd

import (
	"bytes"
	"io"
)

// forbidErrorStream drops a client that sends standard error, which no real one
// does, and which would pile up unread.
func (s *session) forbidErrorStream() {
	if n, _ := s.channel.Stderr().Read(make([]byte, 1)); n > 0 {
		s.conn.Close()
	}
}

// Read reads standard input.
func (s *session) Read(p []byte) (int, error) {
	n, err := s.channel.Read(p)
	s.conn.consumed.Add(int64(n))
	return n, err
}

// stdout returns standard output, byte for byte.
func (s *session) stdout() io.Writer { return watchedWriter{s.channel, &s.writing} }

// stderr returns standard error, for text.
func (s *session) stderr() io.Writer { return s.text(watchedWriter{s.channel.Stderr(), &s.writing}) }

// text suits w to lines of text. A client that asked for a terminal has put its
// own in raw mode, and expects the carriage returns to come from us.
func (s *session) text(w io.Writer) io.Writer {
	if s.hasTerminal {
		return crlfWriter{w}
	}
	return w
}

// watchedWriter lets the watch see a write that is stuck: SSH writes have no deadline.
type watchedWriter struct {
	w       io.Writer
	writing *moment
}

func (w watchedWriter) Write(p []byte) (int, error) {
	w.writing.set()
	defer w.writing.unset()
	return w.w.Write(p)
}

type crlfWriter struct{ w io.Writer }

func (w crlfWriter) Write(p []byte) (int, error) {
	if _, err := w.w.Write(bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n"))); err != nil {
		return 0, err
	}
	return len(p), nil
}
