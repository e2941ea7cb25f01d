package main

import (
	"io"
	"slices"
	"sync"
	"time"
)

// answerTimeout is how long after a stint's last key the unanswered ones count as lost.
const answerTimeout = 5 * time.Second

// secondThoughts is longer than the pause that must come before agreeing to a fatal move.
const secondThoughts = 1500 * time.Millisecond

// typist plays one seat: it sends keys on a schedule, whether or not the last
// was answered, and times each until the screen shows its result.
type typist struct {
	addr     string
	echo     bool // the server is the echo, which answers a byte with a byte
	stints   []stint
	terminal *terminal

	mu      sync.Mutex
	screen  screen
	waiting []sentKey
	tally   tally
	quiet   chan struct{} // signalled when nothing is waiting
}

type sentKey struct {
	step
	at time.Time
}

// tally is what typists did and saw.
type tally struct {
	delays            []time.Duration
	endings           []time.Duration // those delays that ended a run, and so waited for the disk
	keys, lost, bytes int
	blows, descents   int
}

func (t *tally) add(other tally) {
	t.delays, t.endings = append(t.delays, other.delays...), append(t.endings, other.endings...)
	t.keys, t.lost, t.bytes = t.keys+other.keys, t.lost+other.lost, t.bytes+other.bytes
	t.blows, t.descents = t.blows+other.blows, t.descents+other.descents
}

func (t *typist) connect(s stint) (err error) {
	t.terminal.close()
	t.screen, t.quiet = screen{}, make(chan struct{}, 1)
	t.terminal, err = openTerminal(t.addr, s.user, "play", t.see)
	return err
}

// play sends a key every gap. The first stint must be connected already.
func (t *typist) play(b *bench, next time.Time, gap time.Duration) error {
	for i, s := range t.stints {
		if i > 0 && !t.echo {
			if err := t.connect(s); err != nil {
				return err
			}
		}
		for _, step := range s.steps {
			if err := b.sleep(time.Until(next)); err != nil {
				return err
			}
			if step.asks && !t.echo { // only the answer is timed
				if _, err := io.WriteString(t.terminal.keys, step.key); err != nil {
					return err
				}
				if err := b.sleep(secondThoughts); err != nil {
					return err
				}
				step.key, next = "!", next.Add(secondThoughts)
			}
			next = next.Add(gap)
			if err := t.send(step); err != nil {
				return err
			}
		}
		t.awaitAnswers()
	}
	return nil
}

func (t *typist) send(s step) error {
	t.mu.Lock()
	t.waiting = append(t.waiting, sentKey{s, time.Now()})
	t.tally.keys++
	t.mu.Unlock()
	_, err := io.WriteString(t.terminal.keys, s.key)
	return err
}

func (t *typist) see(output []byte) {
	now := time.Now()
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.tally.keys > 0 {
		t.tally.bytes += len(output)
	}
	answered := min(len(output), len(t.waiting))
	if !t.echo {
		t.screen.write(output)
		answered = t.answered()
	}
	for _, key := range t.waiting[:answered] {
		t.tally.note(key.step, now.Sub(key.at))
	}
	if t.waiting = slices.Delete(t.waiting, 0, answered); len(t.waiting) == 0 {
		select {
		case t.quiet <- struct{}{}:
		default:
		}
	}
}

// answered counts the waiting keys whose turn the screen has reached. The end
// screen has no turn counter, and answers a run's last key.
func (t *typist) answered() int {
	shown := t.screen.numberAfter("Turn")
	if n := len(t.waiting); n > 0 && shown < 0 && t.waiting[n-1].isLast {
		return n
	}
	n := 0
	for n < len(t.waiting) && t.waiting[n].turn <= shown {
		n++
	}
	return n
}

func (t *tally) note(s step, delay time.Duration) {
	t.delays = append(t.delays, delay)
	switch {
	case s.isLast:
		t.endings = append(t.endings, delay)
	case s.descends:
		t.descents++
	case s.fights:
		t.blows++
	}
}

func (t *typist) awaitAnswers() {
	timeout := time.After(answerTimeout)
	for late := false; ; {
		t.mu.Lock()
		if late {
			t.tally.lost, t.waiting = t.tally.lost+len(t.waiting), nil
		}
		waiting := len(t.waiting)
		t.mu.Unlock()
		if waiting == 0 {
			return
		}
		select {
		case <-t.quiet:
		case <-timeout:
			late = true
		}
	}
}
