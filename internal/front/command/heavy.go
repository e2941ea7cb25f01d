package command

import (
	"bufio"
	"io"
	"sync"
)

// heavyTurn is held by the one command that is drawing a cast or building an
// export, so that any number of them take at most one core from the players.
var heavyTurn sync.Mutex

// printHeavy runs write in turns with other heavy commands. It gives up its
// turn whenever it writes to the client, so a slow one holds nobody up.
func (c *call) printHeavy(write func(io.Writer) error) error {
	heavyTurn.Lock()
	defer heavyTurn.Unlock()
	out := bufio.NewWriterSize(yieldingWriter{c.Stdout}, 32<<10)
	if err := write(out); err != nil {
		return err
	}
	return out.Flush()
}

type yieldingWriter struct{ client io.Writer }

func (w yieldingWriter) Write(data []byte) (int, error) {
	heavyTurn.Unlock()
	defer heavyTurn.Lock()
	return w.client.Write(data)
}
