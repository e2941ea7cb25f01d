package band

import (
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/arena/bot"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// botGame returns a game between two house bots, whose side 1 moved first.
func botGame(k, h int) matches.Game {
	board := must(arena.NewBoard(must(arena.NewSetup(arena.Classic, k, h, 600, 0))))
	bots := [2]*bot.Bot{must(bot.New("ghoul", 1)), must(bot.New("ghoul", 2))}
	for !board.Over() {
		board.Move(bots[board.Mover().Index()].Move(board.View))
	}
	return matches.Game{Record: board.Record("a", "b"), First: 1}
}

func TestWithoutColourEveryPartHasItsOwnShape(t *testing.T) {
	for _, theme := range []ui.Theme{{}, {ASCII: true}} {
		p, seen := newPalette(theme), map[string]bool{}
		tiles := []tile{p.floor, p.dot, p.crash}
		for _, l := range p.sides {
			tiles = append(append(tiles, l.territory, l.band), l.heads[:]...)
		}
		if p.sides[0].bar.Rune == p.sides[1].bar.Rune {
			t.Errorf("%+v: both bars are of %q", theme, p.sides[0].bar.Rune)
		}
		for _, look := range tiles {
			shape := string(look[0].Rune) + string(look[1].Rune)
			if seen[shape] {
				t.Errorf("%+v: two parts look like %q", theme, shape)
			}
			seen[shape] = true
		}
	}
}

func TestInEveryThemeTheHeadsDiffer(t *testing.T) {
	for depth := range term.TrueColor + 1 {
		for _, light := range []bool{false, true} {
			if p := newPalette(ui.Theme{Depth: depth, Light: light}); p.sides[0].heads[0] == p.sides[1].heads[0] {
				t.Errorf("%+v: the heads look alike", p.theme)
			}
		}
	}
}

func TestTheCameraKeepsRoomAheadOfTheHead(t *testing.T) {
	game, c := botGame(51, 101), term.NewCanvas(80, 24)
	var s boardView
	for moves := range len(game.Moves) {
		s.show(0, game, moves)
		field, _ := s.draw(c, ui.Theme{}, i18n.English)
		width, height := field.Size()
		head := s.head(0)
		ahead := head.Point()
		for range 6 {
			if next := ahead.Step(head.Direction); s.board.Contains(next) {
				ahead = next
			}
		}
		if x, y := s.locate(ahead); x < 0 || x >= width || y < 0 || y >= height {
			t.Fatalf("after %d moves %v is out of sight:\n%s", moves, ahead, c)
		}
	}
}

func TestACaptureFlashesAndThenSettles(t *testing.T) {
	game, c := botGame(19, 21), term.NewCanvas(80, 24)
	var s boardView
	moves := 0
	for s.show(0, game, 0); len(s.board.Captured()) == 0; s.show(0, game, moves) {
		moves++
	}
	side := game.Side(s.board.Mover().Other())
	x, y := 2*s.board.Captured()[0].X, s.board.Captured()[0].Y
	if field, _ := s.draw(c, ui.Theme{}, i18n.English); field.At(x, y) != s.lookOf(side).flash[0] {
		t.Errorf("no flash:\n%s", c)
	}
	s.show(0, game, moves+flashMoves)
	if field, _ := s.draw(c, ui.Theme{}, i18n.English); field.At(x, y) != s.lookOf(side).territory[0] {
		t.Errorf("no territory:\n%s", c)
	}
}

func TestEveryEndSaysWhoseDoingItWas(t *testing.T) {
	n := narrator{i18n.English, [2]string{"Ada", "Bob"}, 0}
	for want, result := range map[string]arena.Result{
		"Bob hit the wall":                      {Winner: arena.Player2, Reason: arena.HitWall, Mover: arena.Player1},
		"You cut Bob's band":                    {Winner: arena.Player2, Reason: arena.BandCut, Mover: arena.Player2},
		"You ran into your own band":            {Winner: arena.Player1, Reason: arena.BandCut, Mover: arena.Player2},
		"Bob struck your head from the side":    {Winner: arena.Player1, Reason: arena.SideHit, Mover: arena.Player1},
		"area decides: 9 cells to 9":            {Reason: arena.HeadOn, Areas: [2]int{9, 9}},
		"met on your territory":                 {Winner: arena.Player2, Reason: arena.HomeHit},
		"The turns ran out, at 40 cells to 12.": {Winner: arena.Player2, Reason: arena.TurnLimit, Areas: [2]int{12, 40}},
		"Bob ran out of time":                   {Winner: arena.Player2, Reason: arena.OutOfTime},
		"Bob failed":                            {Winner: arena.Player2, Reason: arena.Failed, Error: string(matches.BotFailed)},
	} {
		if got := n.reason(matches.Game{Record: arena.Record{Result: result}, First: 1}); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// paintTurns returns a function that draws and paints the next turn of a game, as
// its player's terminal would, and returns the bytes sent. It starts over at the end.
func paintTurns(game matches.Game, width, height int) func() int {
	env := &ui.Env{Lang: i18n.English, Theme: ui.Theme{Depth: term.Colors256}}
	screen := &matchScreen{env: env, state: matches.State{Phase: matches.Playing, Terms: matches.DefaultTerms()}}
	screen.view = boardView{names: [2]string{"Ada (you)", "Bob"}, toWin: 2}
	var painter term.Painter
	var out []byte
	c, moves := term.NewCanvas(width, height), 0
	return func() int {
		screen.view.show(0, game, moves)
		c.Fill(env.Theme.Blank())
		screen.Draw(c)
		out, moves = painter.Paint(out[:0], c), (moves+2)%(len(game.Moves)&^1)
		return len(out)
	}
}

// bytesPerSecond returns what a whole game sends to its player at the usual speed.
func bytesPerSecond(game matches.Game, width, height int) float64 {
	next, turns, sent := paintTurns(game, width, height), len(game.Moves)/2-1, 0
	next()
	for range turns {
		sent += next()
	}
	return float64(sent) / float64(turns) / matches.Normal.Tick().Seconds()
}

func TestAGameStaysWithinItsBytesASecond(t *testing.T) {
	for _, board := range []struct {
		k, h, width, height int
		budget              float64
	}{{19, 21, 80, 24, 2000}, {29, 33, 80, 24, 3000}, {51, 101, 80, 24, 3500}, {51, 101, 120, 56, 1500}} {
		sent := bytesPerSecond(botGame(board.k, board.h), board.width, board.height)
		if t.Logf("%dx%d on %dx%d: %.0f bytes a second", 2*board.k, board.h, board.width, board.height, sent); sent > board.budget {
			t.Errorf("that is over %.0f", board.budget)
		}
	}
}

func BenchmarkTurn(b *testing.B) {
	next, sent := paintTurns(botGame(19, 21), 80, 24), 0
	b.ReportAllocs()
	for b.Loop() {
		sent += next()
	}
	b.ReportMetric(float64(sent)/float64(b.N), "sent-B/op")
}
