package main

import (
	"fmt"
	"time"
)

var scenarios = []struct {
	name string
	run  func(*bench) error
}{
	{"play", (*bench).play},
	{"slow-disk", (*bench).slowDisk},
	{"thousand", (*bench).thousand},
	{"memory", (*bench).memory},
	{"idle", (*bench).idle},
	{"matches", (*bench).matches},
	{"field", (*bench).field},
	{"links", (*bench).links},
	{"connect", (*bench).connect},
	{"watchers", (*bench).watchers},
	{"long-run", (*bench).longRun},
	{"stored-runs", (*bench).storedRuns},
}

// flat is how much dearer a unit of work may be under ten or a hundred times
// the load, and still count as costing the same.
const flat = 1.5

// besideEcho puts a crowd on both servers.
func (b *bench) besideEcho(c crowd, remark string) (game, echo outcome, err error) {
	if echo, err = b.playEcho(c); err == nil {
		game, err = b.playGame(c)
	}
	b.report.heading(fmt.Sprintf("%d players at %d keys/s%s", c.players, c.rate, remark), "ashen-ssh", "echo")
	return game, echo, err
}

// against puts two crowds on ashen-ssh, in turn.
func (b *bench) against(c, baseline crowd) (got, base outcome, err error) {
	if base, err = b.playGame(baseline); err == nil {
		got, err = b.playGame(c)
	}
	return got, base, err
}

// reportPlay shows that the play was real, and that all of it counted.
func (b *bench) reportPlay(outcomes ...outcome) {
	var all tally
	astray := 0
	for _, o := range outcomes {
		all.add(o.tally)
		astray += o.astray
	}
	b.report.limit("keys never answered", whole, float64(all.lost), 0)
	b.report.limit("runs not stored as played", whole, float64(astray), 0)
	b.report.note("(%d keys: %d blows, %d descents, %d runs ended)", all.keys, all.blows, all.descents, len(all.endings))
}

func (b *bench) play() error { return b.playWith("play", "") }

func (b *bench) slowDisk() error { return b.playWith("slow-disk", ", 5 ms sync", "--sync-delay=5ms") }

func (b *bench) playWith(name, remark string, flags ...string) error {
	game, echo, err := b.besideEcho(crowd{name: name, players: b.count(200), rate: 5, flags: flags}, remark)
	if err != nil {
		return err
	}
	b.report.compare("server CPU per key", milliseconds, game.cpuPerKey(), echo.cpuPerKey(), 8)
	b.report.compare("key to paint, median", milliseconds, game.median(), echo.median(), 0)
	b.report.compare("key to paint, p99", milliseconds, game.p99(), echo.p99(), 10)
	b.report.compare("a run's last key to paint, median", milliseconds, quantile(game.endings, 0.5), echo.median(), 0)
	b.report.limit("bytes per step", bytesEach, float64(game.bytes)/float64(game.keys), 2000)
	b.reportPlay(game)
	return nil
}

func (b *bench) thousand() error {
	hundred, err := b.playGame(crowd{name: "hundred", players: b.count(100), rate: 2})
	if err != nil {
		return err
	}
	game, echo, err := b.besideEcho(crowd{name: "thousand", players: b.count(1000), rate: 2}, "")
	if err != nil {
		return err
	}
	b.report.compare("server CPU, of one core", percent, game.percentOfCore(), echo.percentOfCore(), 0)
	b.report.compare("memory per session, at any depth", kibibytes, game.perSession, echo.perSession, 0)
	b.report.compare("key to paint, p99", milliseconds, game.p99(), echo.p99(), 0)
	b.report.limit("key to paint, p99", milliseconds, game.p99(), 25)
	b.reportPlay(game)

	b.report.heading("Ten times the players", fmt.Sprint(b.count(1000)), fmt.Sprint(b.count(100)))
	b.report.compare("server CPU per key", milliseconds, game.cpuPerKey(), hundred.cpuPerKey(), flat)
	b.report.compare("memory per session", kibibytes, game.perSession, hundred.perSession, flat)
	return nil
}

func (b *bench) memory() error {
	game, echo, err := b.besideEcho(crowd{name: "memory", players: b.count(500), rate: 2, early: true}, ", in new runs")
	if err != nil {
		return err
	}
	b.report.compare("memory per session", kibibytes, game.perSession, echo.perSession, 8)
	b.reportPlay(game)
	return nil
}

func (b *bench) watchers() error {
	const rate = 10
	lives, err := survivors(1, 0, b.steps(rate))
	if err != nil {
		return err
	}
	alone := crowd{name: "unwatched", players: 1, rate: rate, lives: lives, early: true}
	watched := alone
	watched.name, watched.watchers = "watched", b.count(100)
	got, base, err := b.against(watched, alone)
	if err != nil {
		return err
	}
	b.report.heading(fmt.Sprintf("One player at %d keys/s", rate), fmt.Sprint(watched.watchers, " watching"), "alone")
	b.report.compare("key to paint, median", milliseconds, got.median(), base.median(), 0)
	b.report.compare("key to paint, p99", milliseconds, got.p99(), base.p99(), 2)
	b.report.compare("server CPU, of one core", percent, got.percentOfCore(), base.percentOfCore(), 0)
	b.reportPlay(got, base)
	return nil
}

func (b *bench) longRun() error {
	const rate, seeds = 5, 4
	var crowds [2]crowd
	turns := [2]int{b.count(10_000), 100}
	for i, turn := range turns {
		lives, err := survivors(seeds, turn, b.steps(rate))
		if err != nil {
			return err
		}
		crowds[i] = crowd{name: fmt.Sprint("turn-", turn), players: b.count(100), rate: rate, lives: lives, early: true}
	}
	late, early, err := b.against(crowds[0], crowds[1])
	if err != nil {
		return err
	}
	b.report.heading("Late in a run", fmt.Sprint("turn ", turns[0]), fmt.Sprint("turn ", turns[1]))
	b.reportGrowth(late, early)
	return nil
}

func (b *bench) storedRuns() error {
	few := crowd{name: "few-runs", players: b.count(200), rate: 5, storedRuns: b.count(10_000)}
	many := few
	many.name, many.storedRuns = "many-runs", b.count(100_000)
	got, base, err := b.against(many, few)
	if err != nil {
		return err
	}
	b.report.heading("Ten times the stored runs", fmt.Sprint(many.storedRuns), fmt.Sprint(few.storedRuns))
	b.report.compare("start of the server", milliseconds, ms(got.startup), ms(base.startup), 10)
	b.report.compare("connection to the leaderboard", milliseconds, quantile(got.boards, 0.5), quantile(base.boards, 0.5), flat)
	b.reportGrowth(got, base)
	return nil
}

func (b *bench) reportGrowth(got, base outcome) {
	b.report.compare("server CPU per key", milliseconds, got.cpuPerKey(), base.cpuPerKey(), flat)
	b.report.compare("key to paint, p99", milliseconds, got.p99(), base.p99(), 0)
	b.reportPlay(got, base)
}

// withBoth calls use with each server in turn, and so many registered users.
func withBoth[T any](b *bench, count int, use func(*process, []account) (T, error)) (game, echo T, err error) {
	var users []account
	data, err := b.prepare(func(f *folder) (err error) {
		users, err = f.register(count)
		return err
	})
	if err != nil {
		return game, echo, err
	}
	try := func(server *process, err error) (result T, _ error) {
		if err != nil {
			return result, err
		}
		defer server.stop()
		return use(server, users)
	}
	if echo, err = try(b.startEcho()); err == nil {
		game, err = try(b.startGame(data))
	}
	return game, echo, err
}

func (b *bench) idle() error {
	count := b.count(5000)
	game, echo, err := withBoth(b, count, func(server *process, users []account) (cost, error) {
		closeAll, err := openAll(server.addr, users, "")
		defer closeAll()
		if err == nil {
			err = b.sleep(b.Time) // while word of the arrivals goes round
		}
		if err != nil {
			return cost{}, err
		}
		return b.measure(server, "idle", func() error { return b.sleep(7 * b.Time) })
	})
	if err != nil {
		return err
	}
	b.report.heading(fmt.Sprintf("%d idle sessions, for %v", count, 7*b.Time), "ashen-ssh", "echo")
	b.report.compare("memory per session", kibibytes, float64(game.resident/count), float64(echo.resident/count), 0)
	b.report.compare("server CPU, of one core", percent, game.percentOfCore(), echo.percentOfCore(), 0)
	b.report.limit("server CPU, of one core", percent, game.percentOfCore(), 1)
	return nil
}

func (b *bench) connect() error {
	count := b.count(300)
	game, echo, err := withBoth(b, count, func(server *process, users []account) ([]time.Duration, error) {
		return timeConnections(server, users, "")
	})
	if err != nil {
		return err
	}
	b.report.heading(fmt.Sprintf("%d connections, one at a time", count), "ashen-ssh", "echo")
	b.report.compare("connection to first screen, median", milliseconds, quantile(game, 0.5), quantile(echo, 0.5), 3)
	b.report.compare("connection to first screen, p99", milliseconds, quantile(game, 0.99), quantile(echo, 0.99), 0)
	return nil
}

// timeConnections returns how long each user waits from dialling to a command's first output.
func timeConnections(server *process, users []account, command string) ([]time.Duration, error) {
	var delays []time.Duration
	for _, user := range users {
		began := time.Now()
		t, err := openTerminal(server.addr, user, command, nil)
		if err != nil {
			return nil, err
		}
		delays = append(delays, time.Since(began))
		t.close()
	}
	return delays, nil
}
