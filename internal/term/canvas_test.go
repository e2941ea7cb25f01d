package term

import "testing"

func TestCanvasClips(t *testing.T) {
	canvas := NewCanvas(8, 3)
	inner := canvas.Sub(2, 1, 4, 5)
	inner.Fill(Cell{Rune: '.'})
	inner.Sub(-1, 0, 9, 1).Text(0, 0, "abcd世", Style{})
	inner.Set(4, 1, Cell{Rune: '!'})
	inner.Set(0, -1, Cell{Rune: '!'})
	if got, want := canvas.String(), "\n  bcd.\n  ...."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTextLeavesOutControls(t *testing.T) {
	canvas := NewCanvas(20, 1)
	next := canvas.Text(0, 0, "a\x1b[1m\u009b\u202e\a世b", Style{})
	if got, want := canvas.String(), "a[1m世b"; got != want || next != 7 {
		t.Errorf("got %q up to column %d, want %q up to 7", got, next, want)
	}
}

func TestDetectProfile(t *testing.T) {
	type env = map[string]string
	for _, test := range []struct {
		env  env
		want Profile
	}{
		{env{}, Profile{Depth: Colors256}},
		{env{"TERM": "xterm"}, Profile{Depth: Colors256}},
		{env{"TERM": "screen.xterm-256color", "LANG": "en_GB.utf8"}, Profile{Depth: Colors256}},
		{env{"TERM": "xterm-256color", "COLORTERM": "truecolor"}, Profile{Depth: TrueColor}},
		{env{"TERM": "xterm-kitty"}, Profile{Depth: TrueColor}},
		{env{"TERM": "xterm-kitty", "NO_COLOR": "1"}, Profile{Depth: NoColor}},
		{env{"TERM": "xterm-16color"}, Profile{Depth: Colors16}},
		{env{"TERM": "linux"}, Profile{Depth: Colors16}},
		{env{"TERM": "vt100"}, Profile{Depth: NoColor, ASCII: true}},
		{env{"TERM": "vt100", "LANG": "C.UTF-8"}, Profile{Depth: NoColor}},
		{env{"TERM": "xterm", "LANG": "en_US.UTF-8", "LC_ALL": "C"}, Profile{Depth: Colors256, ASCII: true}},
		{env{"TERM": "xterm", "LANG": "ru_RU.KOI8-R"}, Profile{Depth: Colors256, ASCII: true}},
		{env{"TERM": "xterm", "LC_CTYPE": "UTF-8"}, Profile{Depth: Colors256}},
	} {
		if got := DetectProfile(func(name string) string { return test.env[name] }); got != test.want {
			t.Errorf("%v: got %+v, want %+v", test.env, got, test.want)
		}
	}
}
