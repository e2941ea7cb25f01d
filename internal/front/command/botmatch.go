package command

import (
	"fmt"
	"strings"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/bots/wire"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// botMatch turns the states of a match, of which any may be missed, into the
// protocol's messages, of which none may.
type botMatch struct {
	handle *matches.Match
	writer *wire.Writer

	game     int  // the first whose end the bot has not been sent
	started  bool // it has been sent that game's start
	awaiting bool // the newest seq is of that game, and is for this move:
	move     int

	asked, heard bool // at any time in the match
	pace         botPace
	warned       bool // its author has been told of a missed tick
}

func (m *botMatch) relay(state matches.State) error {
	if state.Restarted {
		return nil // the match may be called off, and a game that has started must end
	}
	for _, game := range state.Played[m.game:] {
		if err := m.start(state, game); err != nil {
			return err
		}
		end := m.paced(state, game)
		end.Last = state.Verdict != "" && m.game == state.Number
		m.writer.End(end, game.Result)
		m.game, m.started, m.awaiting = m.game+1, false, false
	}
	if state.Over() || state.Number != m.game {
		return nil
	}
	if err := m.start(state, state.Game); err != nil {
		return err
	}
	if state.Phase == matches.Countdown {
		m.writer.Recap(botProgress(state, state.Game))
	}
	if move := len(state.Game.Moves); state.Wanted && (!m.awaiting || m.move != move) {
		m.writer.Move(m.paced(state, state.Game))
		m.pace.asked(m.writer.Seq())
		m.awaiting, m.move, m.asked = true, move, true
	}
	return nil
}

func (m *botMatch) start(state matches.State, game matches.Game) error {
	if m.started {
		return nil
	}
	m.started = true
	return m.writer.Start(wire.Game{
		Names:   game.Players,
		Me:      game.Player(state.You),
		Setup:   game.Setup,
		MaxTime: game.MaxTime,
		Tick:    state.Terms.Speed.Tick(),
	})
}

// answer submits the move last asked for. The hub drops it if that move has passed.
func (m *botMatch) answer(turn arena.Turn) { m.handle.Answer(m.game, m.move, turn) }

// paced is botProgress for a message that says how the bot is keeping up.
func (m *botMatch) paced(state matches.State, game matches.Game) wire.Progress {
	progress := botProgress(state, game)
	progress.Pace = m.pace.report(state.Sides[state.You])
	return progress
}

func botProgress(state matches.State, game matches.Game) wire.Progress {
	progress := wire.Progress{Moves: game.Moves}
	for side, contender := range state.Sides {
		progress.TimeLeft[game.Player(side).Index()] = contender.TimeLeft
	}
	return progress
}

// matchOutcome tells a bot's author how a match went.
func matchOutcome(lang *i18n.Language, state matches.State) i18n.Message {
	you, other := state.You, 1-state.You
	result := i18n.Key("drawn")
	switch state.Winner {
	case you:
		result = "won"
	case other:
		result = "lost"
	}
	name := state.Sides[other].Name
	outcome := i18n.M("command.bot.forfeit."+result, "Name", name, "Why", forfeitCause(state.Verdict), "ID", state.ID)
	if state.Verdict == matches.PlayedOut {
		reasons := mapRows(state.Played, func(game matches.Game) string {
			return lang.T("command.bot.reason." + i18n.Key(game.Result.Reason.String()))
		})
		outcome = i18n.M("command.bot.played."+result, "Name", name, "Why", strings.Join(reasons, ", "), "ID", state.ID,
			"Own", state.Sides[you].Wins, "Other", state.Sides[other].Wins)
	}
	if state.Record == nil || state.Record.Players[you].After.Value == state.Record.Players[you].Before.Value {
		return outcome
	}
	return i18n.M("command.bot.rated", "Outcome", outcome, "Rating", fmt.Sprintf("%.0f", state.Record.Players[you].After.Value))
}
