package contest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/bots/process"
	"github.com/ashen-depths/ashen-ssh/internal/bots/wire"
)

// What a program is allowed off the clock.
const (
	commandStart = 2 * time.Second // beyond max_time, to say hello
	pythonStart  = 7 * time.Second // the same, with its imports and init
	adapterSlack = 2 * time.Second // per answer, for the adapter's own work
	hookTime     = 7 * time.Second // for summary and summaryall, which the adapter stops at 5 s
	exitTime     = time.Second     // for a command to exit once its input has closed
)

// A program is a player in another process. A command is started for each game;
// a Python bot lives on from game to game, and with it its storage.
type program struct {
	ctx     context.Context
	entry   Entry
	python  process.Python
	onPrint func(line string)
	notes   notebook

	process *process.Process // nil while none runs
	output  *output
	reader  *wire.Reader
	writer  *wire.Writer

	me        arena.Player
	progress  wire.Progress
	owed      time.Duration // thinking that has not been charged yet
	launchErr error         // why it could not be started, which is not tried twice
}

func (p *program) adapted() bool { return p.entry.kind == pythonFile }

func (p *program) begin(game wire.Game, _ uint64) error {
	p.notes.newGame()
	if p.process == nil && p.launchErr == nil {
		p.launchErr = p.launch(game.MaxTime)
	}
	if p.launchErr != nil {
		return p.launchErr
	}
	p.me, p.progress, p.owed = game.Me, wire.Progress{}, 0
	if err := p.writer.Start(game); err != nil || !p.adapted() {
		return err // a command gets "start" with its first "move"
	}
	_, err := p.ask(game.MaxTime)
	return err
}

func (p *program) launch(maxTime time.Duration) error {
	cmd, err := p.entry.command(p.python)
	if err != nil {
		return err
	}
	p.output = &output{show: p.onPrint}
	if p.process, err = process.Start(cmd, io.MultiWriter(p.output, &p.notes)); err != nil {
		return err
	}
	limit := maxTime + commandStart
	if p.adapted() {
		limit = maxTime + pythonStart
	}
	p.reader = wire.NewReader(p.process)
	silence := fmt.Sprintf(`no first line in %v (is it {"protocol": 1}, and flushed?)`, limit)
	if p.adapted() {
		silence = fmt.Sprintf("the file was still loading after %v", limit)
	}
	return p.within(limit, silence, func() error {
		hello, err := p.reader.Hello()
		p.writer = wire.NewWriter(p.process, hello)
		p.writer.Acknowledged = p.adapted()
		return err
	})
}

func (p *program) play(stat arena.Stat) (arena.Turn, error) {
	p.progress.Moves = append(p.progress.Moves, stat.MovesSince(len(p.progress.Moves))...)
	p.progress.TimeLeft = stat.TimeLeft
	p.progress.TimeLeft[p.me.Index()] -= p.owed
	p.writer.Move(p.progress)
	return p.ask(p.progress.TimeLeft[p.me.Index()])
}

func (p *program) stopwatch() time.Duration {
	spent := p.owed
	p.owed = 0
	return spent
}

func (p *program) note() (arena.Note, bool) {
	if p.process != nil {
		p.process.Sync()
	}
	return p.notes.take()
}

// ask sends what has been written and waits, on the clock, for the answer.
func (p *program) ask(timeLeft time.Duration) (arena.Turn, error) {
	limit := timeLeft
	if p.adapted() {
		limit += adapterSlack
	}
	var answer wire.Answer
	began := time.Now()
	err := p.within(limit, fmt.Sprintf("no answer to seq %d", p.writer.Seq()), func() (err error) {
		answer, err = p.exchange()
		if !p.adapted() {
			answer.Used = time.Since(began)
		}
		return err
	})
	p.owed += answer.Used
	switch {
	case err != nil:
		return arena.Straight, err
	case answer.Used >= timeLeft:
		p.notes.failed(answer.Trace)
		return arena.Straight, &Fault{Cause: "it thought for too long", Trace: printableLines(answer.Trace), late: true}
	case answer.Error != "":
		p.notes.failed(answer.Trace)
		trace := printableLines(answer.Trace)
		if slices.Equal(trace, []string{answer.Error}) {
			trace = nil
		}
		return arena.Straight, &Fault{Cause: answer.Error, Trace: trace}
	default:
		return answer.Turn, nil
	}
}

func (p *program) exchange() (wire.Answer, error) {
	_ = p.writer.Flush() // if it has stopped reading, what it last said tells more
	for {
		answer, err := p.reader.Answer()
		if err != nil {
			return answer, err
		}
		if current, err := answer.Answers(p.writer.Seq()); current || err != nil {
			return answer, err
		}
	}
}

// within runs talk, which is broken off by killing the process once limit has
// passed. After any error the process is gone, and the error is a *Fault.
func (p *program) within(limit time.Duration, silence string, talk func() error) error {
	process := p.process
	ctx, cancel := context.WithTimeout(p.ctx, limit)
	defer cancel()
	disarm := context.AfterFunc(ctx, func() { _ = process.Stop(0) })
	err := talk()
	inTime := disarm()
	if inTime && err == nil {
		return nil
	}
	fault := &Fault{Cause: silence, late: !inTime}
	if inTime {
		fault.Cause = err.Error()
	}
	if inTime && errors.Is(err, wire.ErrClosed) {
		fault.Cause = "the program ended"
		if status := p.stop(exitTime); status != nil {
			fault.Cause += ": " + status.Error()
		}
	}
	_ = p.stop(0)
	if p.onPrint == nil {
		fault.Trace = p.output.last
	}
	return fault
}

func (p *program) finish(record arena.Record) {
	if p.process == nil {
		return
	}
	p.writer.End(wire.Progress{Moves: record.Moves, TimeLeft: finalClocks(record)}, record.Result)
	// The game is decided, so errors no longer matter.
	if p.adapted() {
		_, _ = p.ask(hookTime)
	} else {
		_ = p.within(exitTime, "", p.writer.Flush)
		_ = p.stop(exitTime)
	}
	p.owed = 0
}

func (p *program) close() { _ = p.stop(hookTime) }

// stop ends the process, if there is one, and returns its exit status.
func (p *program) stop(grace time.Duration) error {
	process := p.process
	if process == nil {
		return nil
	}
	p.process = nil
	defer context.AfterFunc(p.ctx, func() { _ = process.Stop(0) })()
	status := process.Stop(grace)
	p.output.flush()
	return status
}
