package contest

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os/exec"
	"strings"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/bots/wire"
)

const (
	// The waits before dialling again. The longest is well within the time that a match waits for a bot.
	firstBackoff, longestBackoff = 500 * time.Millisecond, 8 * time.Second
	// maxTurnedAway is how often in a row a server may turn the session away, as a full one does.
	maxTurnedAway = 12
	// sshFailed is the exit status of ssh when the fault is not the remote command's.
	sshFailed = 255
	// maxServerLine is far more than the whole grids of any board that a server offers.
	maxServerLine = 4 << 20
)

// lastingFaults are what OpenSSH says when only its user can mend the link.
var lastingFaults = []string{"Host key verification failed", "Permission denied ("}

// A Connection joins an entry to a server.
type Connection struct {
	Entry   Entry
	Python  string
	Matches uint // to play before leaving; zero is no limit

	// Dial returns a command such as `ssh HOST bot`, to play so many more matches.
	Dial    func(matches uint) *exec.Cmd
	Log     io.Writer         // for what that command, and Run, have to say
	OnPrint func(line string) // for what the entry prints
}

// call is how one dial went.
type call struct {
	seated, refused, retry bool
	matches                uint
	lastingFault           bool // one that dialling again will not mend
	status                 int
	err                    error
}

// Run plays until the matches are over, the server refuses for good, or ctx ends.
// Once the server has taken the bot, a link that fails is dialled again. Each link
// is a series to the entry, so one that has been told of a game is started afresh.
func (c Connection) Run(ctx context.Context) error {
	if c.Entry.kind == houseBot {
		return fmt.Errorf("%s already lives on every server: connect FILE.py or exec:COMMAND", c.Entry.Name)
	}
	var bot *relayedBot
	defer func() { bot.stop() }()
	var everSeated bool
	var played, turnedAway uint
	for backoff := firstBackoff; ; backoff = min(2*backoff, longestBackoff) {
		if bot == nil || bot.told {
			bot.stop()
			var err error
			if bot, err = startRelayedBot(c.Entry, c.Python, c.OnPrint); err != nil {
				return err
			}
		}
		last := c.call(ctx, bot, c.Matches-min(played, c.Matches))
		if played += last.matches; last.seated {
			everSeated, backoff, turnedAway = true, firstBackoff, 0
		} else if last.status != sshFailed {
			turnedAway++
		}
		switch {
		case ctx.Err() != nil || last.err == nil:
			return nil
		case last.refused && !last.retry || last.lastingFault || !everSeated || turnedAway == maxTurnedAway:
			return last.err
		case c.Matches > 0 && played >= c.Matches:
			return nil
		}
		wait := backoff + rand.N(backoff/4) // or all of a server's bots would come back at once
		fmt.Fprintf(c.Log, "The link is down. Dialling again in %.1f s.\n", wait.Seconds())
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return nil
		}
	}
}

// call joins the bot to a new link, until that ends.
func (c Connection) call(ctx context.Context, bot *relayedBot, matches uint) (result call) {
	link := c.Dial(matches)
	remarks := &output{show: func(line string) {
		for _, fault := range lastingFaults {
			result.lastingFault = result.lastingFault || strings.Contains(line, fault)
		}
	}}
	link.Stderr, link.WaitDelay = io.MultiWriter(c.Log, remarks), time.Second // a master connection may outlive it
	toServer, errIn := link.StdinPipe()
	fromServer, errOut := link.StdoutPipe()
	if result.err = errors.Join(errIn, errOut); result.err == nil {
		result.err = link.Start()
	}
	if result.err != nil {
		return result
	}
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	context.AfterFunc(ctx, func() {
		_ = link.Process.Kill() // it may have ended
		fromServer.Close()
	})
	go bot.speak(ctx, toServer)

	for lines := bufio.NewReaderSize(fromServer, maxServerLine); ; {
		line, err := lines.ReadSlice('\n')
		if errors.Is(err, bufio.ErrBufferFull) {
			hangUp()
			_ = link.Wait() // it has been killed
			return call{lastingFault: true, err: fmt.Errorf("the server sent a line of over %d MiB", maxServerLine>>20)}
		}
		if err != nil {
			break
		}
		signal := wire.SignalOf(line)
		result.seated = result.seated || !signal.Refused
		result.refused, result.retry = signal.Refused, signal.Retry
		if signal.MatchOver {
			result.matches++
		}
		if !signal.Retry && (!signal.Receipt || bot.wantsReceipt.Load()) {
			bot.tell(ctx, line)
		}
	}
	err := link.Wait()
	result.lastingFault = result.lastingFault && !result.seated // or the words were the bot's, which the server repeats
	if result.status = link.ProcessState.ExitCode(); result.status != 0 {
		result.err = fmt.Errorf("%s: %w", link.Args[0], err)
	}
	return result
}
