package band

import (
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

func TestALargeWindowShowsEveryCellOfTheTournamentBoard(t *testing.T) {
	game, theme := botGame(51, 101), ui.Theme{Depth: term.Colors256}
	var v boardView
	v.show(0, game, len(game.Moves)/2)
	field, _ := v.draw(term.NewCanvas(104, 54), theme, i18n.English)
	for y := range 101 {
		for x := range 102 {
			p, want := arena.Point{X: x, Y: y}, theme.Color(ui.Panel)
			for side := range 2 {
				if v.board.Field(p) == game.Player(side) {
					want = term.Indexed(darkShades[side].territory)
				}
			}
			for side := range 2 {
				if v.head(side).Point() == p {
					want = pixelColours(theme, side)[headPart]
				} else if v.board.Band(p) == game.Player(side) {
					want = term.Indexed(darkShades[side].band)
				}
			}
			cell := field.At(x, y/2)
			if got := either(y%2 == 0 && cell.Rune == '▀', cell.Style.FG, cell.Style.BG); got != want {
				t.Fatalf("%v is in %x, not %x", p, got, want)
			}
		}
	}
}

func TestWithoutColourTheOverviewHasAShapeForEveryPart(t *testing.T) {
	for _, theme := range []ui.Theme{{}, {ASCII: true}} {
		v := boardView{palette: newPalette(theme)}
		v.show(0, botGame(9, 15), 0)
		seen := map[rune]pixel{}
		for _, p := range []pixel{
			{floorPart, 0}, {inSightPart, 0}, {crashPart, 0},
			{territoryPart, 0}, {territoryPart, 1}, {bandPart, 0}, {bandPart, 1}, {headPart, 0}, {headPart, 1},
		} {
			c := term.NewCanvas(1, 1)
			c.Set(0, 0, v.glyphFor(theme, p, pixel{}))
			theme.Finish(c)
			glyph := c.At(0, 0).Rune
			if other, taken := seen[glyph]; taken || glyph == '?' {
				t.Errorf("%+v: %v is %q, as is %v", theme, p, glyph, other)
			}
			seen[glyph] = p
		}
	}
}

func TestTheMinimapShowsBothHeadsAndNeverHidesYours(t *testing.T) {
	game, c, theme := botGame(51, 101), term.NewCanvas(80, 24), ui.Theme{ASCII: true}
	var v boardView
	for moves := range len(game.Moves) {
		v.show(0, game, moves)
		field, _ := v.draw(c, theme, i18n.English)
		if x, y := v.locate(v.head(0).Point()); field.At(x, y) != v.lookOf(0).heads[v.head(0).Direction][0] {
			t.Fatalf("after %d moves the head is hidden:\n%s", moves, c)
		}
		minimap := field.Sub(either(v.minimapLeft, 0, 78-15), 0, 15, 9).String()
		if !strings.Contains(minimap, "@") || moves == 0 && !strings.Contains(minimap, "^") || !strings.Contains(minimap, "z zoom") {
			t.Fatalf("after %d moves the minimap is:\n%s", moves, minimap)
		}
	}
}

func TestZoomingOutFitsAnyBoardInAnyWindow(t *testing.T) {
	for _, board := range [][2]int{{19, 21}, {51, 101}, {251, 3}, {3, 501}} {
		for _, window := range [][2]int{{40, 20}, {80, 24}, {400, 150}} {
			v, c := boardView{zoom: zoomedOut}, term.NewCanvas(window[0], window[1])
			v.show(0, botGame(board[0], board[1]), 0)
			field, _ := v.draw(c, ui.Theme{}, i18n.English)
			width, height := field.Size()
			if x, y := v.locate(arena.Point{X: 2*board[0] - 1, Y: board[1] - 1}); x >= width || y >= height || !strings.Contains(c.String(), "╝") {
				t.Errorf("%v does not fit %v:\n%s", board, window, c)
			}
		}
	}
}
