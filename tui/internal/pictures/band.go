package main

import (
	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/arena/bot"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/band"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

const bandSeeds = 20

var rivals = [2]string{"warden", "wraith"}

// A moment is a turn of a game, and how well it would look.
type moment struct {
	game        arena.Record
	turn, score int
}

// drawBand draws the tensest moment of a few games between two house bots.
func drawBand() (term.Canvas, error) {
	var best moment
	for seed := range uint64(bandSeeds) {
		m, err := tensestMoment(seed)
		if err != nil {
			return term.Canvas{}, err
		}
		if m.score > best.score {
			best = m
		}
	}
	canvas, turn := term.NewCanvas(ui.MinWidth, ui.MinHeight), 0
	match := store.Match{Players: [2]store.MatchPlayer{{Name: rivals[0]}, {Name: rivals[1]}}}
	for range band.Frames(canvas, theme, i18n.English, match, []matches.Game{{Record: best.game}}) {
		if turn++; turn > best.turn {
			break
		}
	}
	return canvas, nil
}

func tensestMoment(seed uint64) (best moment, err error) {
	var bots [2]*bot.Bot
	for side, name := range rivals {
		if bots[side], err = bot.New(name, seed); err != nil {
			return best, err
		}
	}
	setup, err := arena.NewSetup(arena.Classic, 19, 21, 600, seed)
	if err != nil {
		return best, err
	}
	board, err := arena.NewBoard(setup)
	if err != nil {
		return best, err
	}
	for !board.Over() {
		if score := tension(board.View); board.MoveCount()%2 == 0 && score > best.score {
			best.turn, best.score = board.MoveCount()/2, score
		}
		board.Move(bots[board.MoveCount()%2].Move(board.View))
	}
	best.game = board.Record(rivals[0], rivals[1])
	return best, nil
}

// tension is high when both players have land to lose and a long band out, and
// there is still open ground.
func tension(v arena.View) int {
	var land, bands [3]int // by player
	width, height := v.Size()
	for i := range width * height {
		p := arena.Point{X: i % width, Y: i / width}
		land[v.Field(p)]++
		bands[v.Band(p)]++
	}
	return min(land[arena.Player1], land[arena.Player2], land[arena.Nobody]/3) * min(bands[arena.Player1], bands[arena.Player2])
}
