package main

import (
	"math/rand/v2"
	"slices"
	"time"
)

// settle is the pause between connecting and measuring.
const settle = time.Second

// crowd describes players in the dungeon.
type crowd struct {
	name          string // of its profiles
	players, rate int    // keys a second each
	lives         []*life
	early         bool // all begin at the start of their lives
	watchers      int  // of the first player
	storedRuns    int
	flags         []string
}

// outcome is how a server bore a crowd.
type outcome struct {
	tally
	cost
	perSession float64 // KiB
	astray     int     // runs not stored as they were played
	startup    time.Duration
	boards     []time.Duration // to connect and get the leaderboard, if runs were stored
}

func (o outcome) cpuPerKey() float64 { return ms(o.cpu) / float64(o.keys) }
func (o outcome) p99() float64       { return quantile(o.delays, 0.99) }
func (o outcome) median() float64    { return quantile(o.delays, 0.5) }

func (b *bench) steps(rate int) int { return max(1, int(b.Time.Seconds()*float64(rate))) }

func (b *bench) seats(c crowd) (seats [][]stint, err error) {
	if c.lives == nil {
		if c.lives, err = b.ordinaryLives(); err != nil {
			return nil, err
		}
	}
	return cast(c.lives, c.players, b.steps(c.rate), c.early), nil
}

// playGame puts a crowd on a new ashen-ssh.
func (b *bench) playGame(c crowd) (outcome, error) {
	seats, err := b.seats(c)
	if err != nil {
		return outcome{}, err
	}
	var watchers []account
	data, err := b.prepare(func(f *folder) (err error) {
		if c.storedRuns > 0 {
			if err := f.storeRuns(c.storedRuns); err != nil {
				return err
			}
		}
		if watchers, err = f.register(c.watchers); err != nil {
			return err
		}
		return f.enrol(seats)
	})
	if err != nil {
		return outcome{}, err
	}
	server, err := b.startGame(data, c.flags...)
	if err != nil {
		return outcome{}, err
	}
	defer server.stop()
	result, err := b.drive(server, c, seats, watchers, false)
	if err != nil {
		return outcome{}, err
	}
	if c.storedRuns > 0 {
		if result.boards, err = timeConnections(server, slices.Repeat([]account{seats[0][0].user}, 50), "top"); err != nil {
			return outcome{}, err
		}
	}
	server.stop()
	result.startup = server.startup
	result.astray, err = countAstray(data, seats)
	return result, err
}

// playEcho sends the same keys, on the same schedule, to the echo server.
func (b *bench) playEcho(c crowd) (outcome, error) {
	seats, err := b.seats(c)
	if err != nil {
		return outcome{}, err
	}
	for i := range seats {
		seats[i][0].user = newAccount(i)
	}
	server, err := b.startEcho()
	if err != nil {
		return outcome{}, err
	}
	defer server.stop()
	return b.drive(server, c, seats, nil, true)
}

func (b *bench) drive(server *process, c crowd, seats [][]stint, watchers []account, echo bool) (result outcome, err error) {
	empty, err := server.usage()
	if err != nil {
		return result, err
	}
	typists := make([]typist, len(seats))
	defer func() {
		for i := range typists {
			typists[i].terminal.close()
			result.add(typists[i].tally)
		}
	}()
	err = inParallel(len(seats), 4, func(i int) error {
		typists[i].addr, typists[i].echo, typists[i].stints = server.addr, echo, seats[i]
		return typists[i].connect(seats[i][0])
	})
	if err != nil {
		return result, err
	}
	closeWatchers, err := openAll(server.addr, watchers, "watch "+seats[0][0].user.name)
	defer closeWatchers()
	if err != nil {
		return result, err
	}
	if err := b.sleep(min(settle, b.Time)); err != nil {
		return result, err
	}

	result.cost, err = b.measure(server, c.name, func() error {
		start, gap := time.Now(), time.Second/time.Duration(c.rate)
		return inParallel(len(typists), len(typists), func(i int) error {
			phase := time.Duration(rand.New(rand.NewPCG(uint64(i), 2)).Int64N(int64(gap)))
			return typists[i].play(b, start.Add(phase), gap)
		})
	})
	result.perSession = float64(result.resident-empty.resident) / float64(len(seats))
	return result, err
}
