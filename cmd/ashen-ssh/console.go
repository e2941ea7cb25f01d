package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/bots/contest"
)

// console shows a contest as it goes: what the bots print, why one failed, and
// a progress bar. On a terminal the bar stays below the rest; elsewhere it is a
// line now and then.
type console struct {
	out      io.Writer
	terminal bool
	barless  bool

	mu           sync.Mutex
	done, total  int
	began, drawn time.Time
	faults       map[string]map[string]bool // the causes shown, by player
}

func newConsole(out *os.File) *console {
	return &console{out: out, terminal: term.IsTerminal(int(out.Fd())), faults: map[string]map[string]bool{}}
}

func (c *console) begin(total int) {
	if c.barless {
		return
	}
	c.total, c.began, c.drawn = total, time.Now(), time.Now()
	c.say("")
}

// end leaves the finished bar on a line of its own.
func (c *console) end() {
	if c.total > 1 {
		fmt.Fprintln(c.out, c.eraser()+c.bar())
	}
}

func (c *console) printed(name, line string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.say(fmt.Sprintf("[%s] %s\n", name, line))
}

func (c *console) finished(game contest.Game) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.done++
	if game.Fault != nil {
		c.explain(game)
	}
	switch since := time.Since(c.drawn); {
	case c.terminal && since > 50*time.Millisecond:
		c.drawn = time.Now()
		c.say("")
	case since > 10*time.Second && c.done < c.total:
		c.drawn = time.Now()
		c.say(c.bar() + "\n")
	}
}

// explain shows a player's first few different faults.
func (c *console) explain(game contest.Game) {
	const causesPerPlayer = 3
	record, fault := game.Record, game.Fault
	winner, loser := record.Players[record.Result.Winner.Index()], record.Players[record.Result.Winner.Other().Index()]
	if c.faults[loser] == nil {
		c.faults[loser] = map[string]bool{}
	}
	if c.faults[loser][fault.Cause] || len(c.faults[loser]) == causesPerPlayer {
		return
	}
	c.faults[loser][fault.Cause] = true
	what := "failed"
	if record.Result.Reason == arena.OutOfTime {
		what = "ran out of time"
	}
	heading := fmt.Sprintf("%s %s against %s after %s: %s", loser, what, winner, count(len(record.Moves), "move"), fault.Cause)
	c.say(strings.Join(append([]string{heading}, fault.Trace...), "\n    ") + "\n")
}

// say writes whole lines above the bar.
func (c *console) say(lines string) {
	if c.terminal && c.total > 1 {
		lines = c.eraser() + lines + c.bar()
	}
	fmt.Fprint(c.out, lines)
}

func (c *console) eraser() string {
	if !c.terminal {
		return ""
	}
	return "\r" + ansi.EraseLineRight
}

func (c *console) bar() string {
	const width = 30
	filled, elapsed := width*c.done/c.total, time.Since(c.began)
	bar := fmt.Sprintf("[%-*s] %d/%d games, %v", width, strings.Repeat("=", filled), c.done, c.total, elapsed.Round(time.Second))
	if c.done > 0 && c.done < c.total {
		left := elapsed / time.Duration(c.done) * time.Duration(c.total-c.done)
		bar += fmt.Sprintf(", about %v to go", left.Round(time.Second))
	}
	return bar
}
