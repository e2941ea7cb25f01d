package matches

import (
	"math"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/store"
)

// This file keeps a match's time. All of it runs under the match's lock, or before
// the match is launched.

const (
	// lateTick is how late a tick may come before Service.Ticks counts it.
	lateTick = 10 * time.Millisecond

	// The thinking clock of a game holds this much for each of its turns.
	personTimePerTurn = time.Second
	botTimePerTurn    = 200 * time.Millisecond

	// The least length of a turn between two bots.
	watchedPace   = 100 * time.Millisecond
	unwatchedPace = 20 * time.Millisecond

	// The length of a countdown, and of the look at a game's last position.
	breather    = 3 * time.Second
	botBreather = time.Second
	// newcomerCountdown is the first countdown of someone's first few matches, to read how to play.
	newcomerCountdown = 5 * time.Second
	newcomerMatches   = 3
)

// advance does what is due, and returns when to call it again at the latest.
func (m *match) advance(now time.Time) (next time.Time) {
	if m.state.Restarted && m.awaitPlayers(now) {
		return m.due
	}
	var backBy time.Time
	for _, seat := range m.seats {
		if deadline := seat.contender().BackBy; !deadline.IsZero() && (backBy.IsZero() || deadline.Before(backBy)) {
			backBy = deadline
		}
	}
	for _, seat := range m.seats {
		if !backBy.IsZero() && seat.contender().BackBy.Equal(backBy) && !now.Before(backBy) {
			seat.concede(Disconnected)
		}
		if seat.forfeit != "" {
			m.forfeit(seat, now)
			return now
		}
	}

	switch phase := m.state.Phase; {
	case !backBy.IsZero():
		m.pause(now)
		return backBy
	case phase == Paused:
		m.countDown(now)
	case phase == Playing && m.tick == 0:
		return m.playTurnByTurn(now)
	case now.Before(m.due):
	case phase == Playing:
		m.playTick(now)
	case phase == Countdown:
		m.state.Phase, m.state.Asked = Playing, now
		if m.tick > 0 {
			m.due = m.beatAfter(now.Add(m.tick / 2))
		}
		m.tell()
	case phase == GameOver:
		m.beginNextGame(now)
	}
	return m.due
}

// beatAfter returns the first time after t at which the match may tick. Steps of
// the golden ratio give each match its own place within a tick, so that those
// that start or stall together do not queue for the processor ever after.
func (m *match) beatAfter(t time.Time) time.Time {
	_, place := math.Modf(float64(m.id) * math.Phi)
	origin := m.service.epoch.Add(time.Duration((place - 1) * float64(m.tick)))
	return t.Add(m.tick - t.Sub(origin)%m.tick)
}

func (m *match) betweenBots() bool { return m.seats[0].account.Bot && m.seats[1].account.Bot }

func (m *match) isConceded() bool { return m.seats[0].forfeit != "" || m.seats[1].forfeit != "" }

func (m *match) breather() time.Duration {
	if m.betweenBots() && len(m.watchers) == 0 {
		return botBreather
	}
	return breather
}

func (m *match) beginGame(first int, now time.Time) {
	m.board = m.state.Terms.newBoard()
	setup, perTurn := m.board.Setup(), personTimePerTurn
	if m.betweenBots() {
		perTurn = botTimePerTurn
	}
	game := newGame(arena.Record{Setup: setup, MaxTime: time.Duration(setup.MaxTurn) * perTurn}, first, m.names())
	for _, seat := range m.seats {
		seat.course, seat.mind, seat.contender().TimeLeft = nil, nil, game.MaxTime
	}
	m.state.Game, m.state.Number = game, len(m.state.Played)
	m.countDown(now)
}

func (m *match) beginNextGame(now time.Time) { m.beginGame(1-m.state.Game.First, now) }

func (m *match) countDown(now time.Time) {
	m.due = now.Add(m.breather())
	for _, seat := range m.seats {
		if now.Equal(m.started) && !seat.account.Bot && seat.account.Totals.Matches.Played() < newcomerMatches {
			m.due = now.Add(newcomerCountdown)
		}
	}
	if m.tick > 0 {
		m.due = m.beatAfter(m.due.Add(-m.tick))
	}
	m.state.Phase, m.state.Until = Countdown, m.due
	m.tell()
}

func (m *match) pause(now time.Time) {
	switch m.state.Phase {
	case Paused, GameOver:
		return
	case Playing:
		if mover := m.seats[m.state.Mover()]; m.tick == 0 && len(mover.course) == 0 {
			mover.contender().TimeLeft -= max(now.Sub(m.state.Asked)-freeTime(mover.link().RoundTrip()), 0)
		}
	default:
	}
	m.state.Phase = Paused
	m.tell()
}

// playTick moves each head once. It stops short where the next move is a bot's,
// so that a bot always has a whole tick to think about the true position.
func (m *match) playTick(now time.Time) {
	m.service.ticks.Add(1)
	if now.Sub(m.due) > lateTick {
		m.service.late.Add(1)
	}
	m.due = m.beatAfter(now.Add(m.tick / 2)) // a stall skips beats: nobody could steer while it caught up
	if mover := m.seats[m.state.Mover()]; mover.account.Bot && len(mover.course) == 0 {
		mover.contender().Missed++
	}
	m.move(now)
	if m.state.Phase == Playing && !m.seats[m.state.Mover()].account.Bot {
		m.move(now)
	}
	m.tell()
}

// playTurnByTurn makes the next move if it has been given, and watches the mover's clock if not.
func (m *match) playTurnByTurn(now time.Time) (next time.Time) {
	mover := m.seats[m.state.Mover()]
	clock := &mover.contender().TimeLeft
	if len(mover.course) == 0 {
		flag := m.state.Asked.Add(*clock + freeTime(mover.link().RoundTrip()))
		if !now.Before(flag) && !isHouse(mover.account) {
			mover.concede(OutOfTime)
		}
		return flag
	}
	if m.betweenBots() && m.board.Mover() == arena.Player1 {
		if now.Before(m.due) {
			return m.due
		}
		if m.due = now.Add(unwatchedPace); len(m.watchers) > 0 {
			m.due = now.Add(watchedPace)
		}
	}
	if !isHouse(mover.account) { // whose thinking is bounded by work, and may have to queue
		*clock -= min(max(mover.decided.Sub(m.state.Asked)-freeTime(mover.link().RoundTrip()), 0), *clock)
	}
	m.move(now)
	m.tell()
	return now
}

func (m *match) move(now time.Time) {
	mover := m.seats[m.state.Mover()]
	turn := mover.course.Take(mover.direction())
	m.board.Move(turn)
	m.state.Game.Moves = append(m.state.Game.Moves, turn)
	m.state.Asked = now
	if m.board.Over() {
		m.endGame(now)
	}
}

// endGame scores the game, and sets the match's Verdict if that decides it.
func (m *match) endGame(now time.Time) {
	state := &m.state
	state.Game.Result, _ = m.board.Result()
	state.score()
	state.Phase, m.due = GameOver, now.Add(m.breather())
	lead, gamesLeft := state.Sides[0].Wins-state.Sides[1].Wins, state.Terms.Games-len(state.Played)
	switch {
	case lead > gamesLeft:
		state.Winner, state.Verdict = 0, PlayedOut
	case -lead > gamesLeft:
		state.Winner, state.Verdict = 1, PlayedOut
	case gamesLeft == 0:
		state.Winner, state.Verdict = store.Draw, PlayedOut
	}
}

// forfeit ends the match against loser, who also loses the game in hand, or else the next.
func (m *match) forfeit(loser *seat, now time.Time) {
	if m.state.Phase == GameOver {
		m.beginNextGame(now)
	}
	if player := m.state.Game.Player(loser.side); loser.forfeit == OutOfTime {
		loser.contender().TimeLeft = 0
		m.board.TimeOut(player)
	} else {
		m.board.Fail(player, string(loser.forfeit))
	}
	m.endGame(now)
	m.state.Winner, m.state.Verdict = loser.opponent().side, loser.forfeit
}
