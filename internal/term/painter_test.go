package term

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

func TestPainterAgreesWithAnEmulator(t *testing.T) {
	const width, height = 17, 5
	texts := []string{" ", "      ", "a", "@#", "▓·", "я", "世", "界a世", "\x1b[2J\a"}
	colors := []Color{0, 0, ANSI(1), ANSI(12), Indexed(208), RGB(1, 2, 3)}
	attrs := []Attr{0, 0, Bold, Faint | Italic, Underline, Reverse | Bold}
	seeds := 60
	if testing.Short() {
		seeds = 10
	}
	for seed := range seeds {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		emulator := vt.NewEmulator(width, height)
		_, _ = emulator.WriteString(enterScreen)
		canvas := NewCanvas(width, height)
		var painter Painter
		for frame := range 60 {
			for range random.IntN(8) {
				style := Style{pick(random, colors), pick(random, colors), pick(random, attrs)}
				x, y := random.IntN(width+2)-1, random.IntN(height)
				switch random.IntN(8) {
				case 0:
					canvas.Sub(x, y, width, 1).Fill(Cell{})
				case 1:
					canvas.Set(x, y, Cell{pick(random, []rune{'世', esc, 0x9b, 0x301}), style})
				default:
					canvas.Text(x, y, pick(random, texts), style)
				}
			}
			out := painter.Paint(nil, canvas)
			_, _ = emulator.Write(out)
			if err := compare(emulator, canvas); err != nil {
				t.Fatalf("seed %d, frame %d, after %q: %v", seed, frame, out, err)
			}
			if again := painter.Paint(nil, canvas); len(again) > 0 {
				t.Fatalf("seed %d: an unchanged canvas sent %q", seed, again)
			}
		}
	}
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

func compare(emulator *vt.Emulator, canvas Canvas) error {
	for y := range canvas.height {
		row := canvas.Row(y)
		for x := 0; x < len(row); {
			r, width := glyphAt(row, x)
			got, want := emulator.CellAt(x, y), emulatorStyle(row[x].Style)
			if isBlank(Cell{r, row[x].Style}) {
				want.Fg, want.Attrs = got.Style.Fg, got.Style.Attrs&^uv.AttrReverse
			}
			if got.Content != string(r) || !got.Style.Equal(&want) {
				return fmt.Errorf("cell %d,%d is %q %+v, want %q %+v", x, y, got.Content, got.Style, r, want)
			}
			x += width
		}
	}
	return nil
}

func emulatorStyle(s Style) uv.Style {
	style := uv.Style{Fg: emulatorColor(s.FG), Bg: emulatorColor(s.BG)}
	for attr, theirs := range map[Attr]uint8{Bold: uv.AttrBold, Faint: uv.AttrFaint, Italic: uv.AttrItalic, Reverse: uv.AttrReverse} {
		if s.Attr&attr != 0 {
			style.Attrs |= theirs
		}
	}
	if s.Attr&Underline != 0 {
		style.Underline = uv.UnderlineSingle
	}
	return style
}

func emulatorColor(c Color) color.Color {
	switch c & colorKind {
	case ansiColor:
		return ansi.BasicColor(c & 15)
	case indexedColor:
		return ansi.IndexedColor(c & 255)
	case rgbColor:
		return color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 255}
	}
	return nil
}

func TestPainterIsBrief(t *testing.T) {
	ember := Style{FG: Indexed(208)}
	for _, test := range []struct {
		name, want string
		change     func(Canvas)
	}{
		{"one cell", "\x1b[2;3H\x1b[38;5;208m@", func(c Canvas) { c.Text(2, 1, "@", ember) }},
		{"a short gap is reprinted", "\x1b[1HAbcD", func(c Canvas) { c.Text(0, 0, "AbcD", Style{}) }},
		{"a long gap is skipped", "\x1b[1HA\x1b[6CH", func(c Canvas) { c.Text(0, 0, "AbcdefgH", Style{}) }},
		{"an emptied line is erased", "\x1b[1;2H\x1b[K", func(c Canvas) { c.Sub(1, 0, 20, 1).Fill(Cell{}) }},
		{"the colour of a space", "", func(c Canvas) { c.Text(0, 1, "  ", ember) }},
	} {
		canvas := NewCanvas(20, 2)
		canvas.Text(0, 0, "abcdefghij", Style{})
		var painter Painter
		painter.Paint(nil, canvas)
		test.change(canvas)
		if got := string(painter.Paint(nil, canvas)); got != test.want {
			t.Errorf("%s: sent %q, want %q", test.name, got, test.want)
		}
	}
}

func BenchmarkPaint(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	canvases := [2]Canvas{NewCanvas(80, 24), NewCanvas(80, 24)}
	for _, canvas := range canvases {
		canvas.Fill(Cell{'░', Style{FG: Indexed(238)}})
		for i := range 209 {
			canvas.Set(30+i%19, 6+i/19, Cell{'·', Style{FG: Indexed(uint8(208 + random.IntN(4)))}})
		}
	}
	var painter Painter
	var out []byte
	for i := 0; b.Loop(); i++ {
		out = painter.Paint(out[:0], canvases[i%2])
	}
}
