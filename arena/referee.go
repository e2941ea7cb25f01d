package arena

import (
	"errors"
	"fmt"
	"sync"
	"time"
)

// referee runs one match on the clock. One goroutine calls both functions and
// moves the board, so that a move needs no hand-off; the caller's goroutine
// sleeps until the first moment at which a call could be overdue.
type referee struct {
	funcs [2]Func
	opts  Options
	done  chan struct{} // closed when the playing goroutine ends

	mu        sync.Mutex
	board     *Board
	left      [2]time.Duration
	thinking  []time.Duration
	callStart time.Time
	abandoned bool // the board now belongs to the overdue call
}

func newReferee(board *Board, funcs [2]Func, opts Options) *referee {
	return &referee{
		funcs:     funcs,
		opts:      opts,
		done:      make(chan struct{}),
		board:     board,
		left:      [2]time.Duration{opts.MaxTime, opts.MaxTime},
		callStart: time.Now(),
	}
}

// run plays the match and returns its record, without the players' names.
func (r *referee) run() Record {
	go r.play()
	alarm := time.NewTimer(r.opts.MaxTime)
	defer alarm.Stop()
	for {
		select {
		case <-r.done:
			// Only runtime.Goexit leaves the game unfinished.
			r.board.Fail(r.board.Mover(), "the control function ended its goroutine")
			return r.record(r.board)
		case <-alarm.C:
			wait, overdue := r.checkClock()
			if overdue {
				final := r.board.Clone()
				final.TimeOut(final.Mover())
				return r.record(final)
			}
			alarm.Reset(wait)
		}
	}
}

func (r *referee) record(final *Board) Record {
	record := final.Record("", "")
	record.MaxTime, record.Thinking = r.opts.MaxTime, r.thinking
	record.TimeUsed = &[2]time.Duration{r.opts.MaxTime - r.left[0], r.opts.MaxTime - r.left[1]}
	if result := record.Result; result.Reason == OutOfTime {
		record.TimeUsed[result.Winner.Other().Index()] = r.opts.MaxTime
	}
	return record
}

// checkClock abandons the present call if it is overdue. Otherwise it returns
// how long it will be, at the least, until this call or a later one is.
func (r *referee) checkClock() (wait time.Duration, overdue bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	mover := r.board.Mover().Index()
	beyond := time.Since(r.callStart) - r.left[mover]
	var grace time.Duration
	if r.opts.Stopwatch[mover] != nil {
		grace = r.opts.Grace
	}
	r.abandoned = beyond >= grace
	if wait = -beyond; wait <= 0 {
		wait += grace
	}
	return max(min(wait, r.left[1-mover]), time.Millisecond), r.abandoned
}

func (r *referee) play() {
	defer close(r.done)
	defer func() {
		if cause := recover(); cause != nil {
			r.settle(Straight, 0, fmt.Errorf("panic: %v", cause))
		}
	}()
	for goesOn := true; goesOn; {
		mover := r.board.Mover().Index()
		turn, err := r.funcs[mover](Stat{View: r.board.View, TimeLeft: r.left})
		spent := time.Since(r.callStart)
		if stopwatch := r.opts.Stopwatch[mover]; stopwatch != nil {
			spent = max(stopwatch(), 0)
		}
		goesOn = r.settle(turn, spent, err)
	}
}

// settle applies the outcome of a call and reports whether another follows.
func (r *referee) settle(turn Turn, spent time.Duration, err error) bool {
	// An error's methods are the player's code, and must not hang with the lock held.
	late, cause := errors.Is(err, ErrOutOfTime), ""
	if err != nil {
		cause = fmt.Sprint(err)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.abandoned {
		return false
	}
	mover := r.board.Mover()
	r.left[mover.Index()] -= spent
	switch {
	case r.left[mover.Index()] <= 0 || late:
		r.board.TimeOut(mover)
	case err != nil:
		r.board.Fail(mover, cause)
	default:
		r.board.Move(turn)
		r.thinking = append(r.thinking, spent)
	}
	r.callStart = time.Now()
	return !r.board.Over()
}
