package band

import (
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// recording is a finished match, wound to one position.
type recording struct {
	match  store.Match // zero for a lone game
	games  []matches.Game
	stride int // the moves in what its methods call a turn
	view   boardView
}

// newRecording starts at the beginning, on the side of the viewer if they played.
func newRecording(match store.Match, games []matches.Game, viewer store.AccountID) *recording {
	r := &recording{match: match, games: games, stride: 2}
	r.view = boardView{toWin: matches.TermsOf(match).Games/2 + 1, names: [2]string{match.Players[0].Name, match.Players[1].Name}}
	if viewer != 0 && match.Players[1].Account == viewer {
		r.view.followed = 1
	}
	r.seek(0, 0)
	return r
}

// seek goes to a turn of a game, or as near as there is one.
func (r *recording) seek(number, turn int) {
	number = max(0, min(number, len(r.games)-1))
	game := r.games[number]
	r.view.show(number, game, max(0, min(r.stride*turn, len(game.Moves))))
	if r.view.wins = [2]int{}; r.atEndOfGame() {
		number++
	}
	for _, game := range r.games[:number] {
		if winner := game.Side(game.Result.Winner); winner != store.Draw {
			r.view.wins[winner]++
		}
	}
}

func (r *recording) seekTenths(tenths int) { r.seek(r.view.number, r.turns()*tenths/10) }
func (r *recording) rewind()               { r.seek(0, 0) }

func (r *recording) turn() int  { return (r.view.board.MoveCount() + r.stride - 1) / r.stride }
func (r *recording) turns() int { return (len(r.view.game.Moves) + r.stride - 1) / r.stride }

func (r *recording) atEndOfGame() bool { return r.turn() == r.turns() }
func (r *recording) atEnd() bool       { return r.atEndOfGame() && r.view.number == len(r.games)-1 }

// step moves by some turns, crossing to the next or the last game from a game's very end or start.
func (r *recording) step(turns int) {
	switch number := r.view.number; {
	case turns > 0 && r.atEndOfGame() && !r.atEnd():
		r.seek(number+1, 0)
	case turns < 0 && r.turn() == 0 && number > 0:
		r.seek(number-1, len(r.games[number-1].Moves))
	default:
		r.seek(number, r.turn()+turns)
	}
}

// draw draws the position, and returns what is below it.
func (r *recording) draw(c term.Canvas, t ui.Theme, lang *i18n.Language) footer {
	field, below := r.view.draw(c, t, lang)
	if !r.atEndOfGame() {
		return below
	}
	n := narrator{lang, r.view.names, matches.NoSide}
	lines := r.view.gameResult(t, n)
	if winner := r.match.Winner; r.atEnd() && r.view.toWin > 0 {
		lines = append(lines, r.view.matchHeadline(t, n, winner, matches.Verdict(r.match.Reason)))
	}
	r.view.drawOutcome(field, t, lines...)
	return below
}
