package term

import (
	"fmt"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
)

func describe(msgs ...tea.Msg) string {
	words := make([]string, len(msgs))
	for i, msg := range msgs {
		switch msg := msg.(type) {
		case tea.KeyPressMsg:
			words[i] = msg.String()
		case tea.PasteMsg:
			words[i] = fmt.Sprintf("paste(%s)", msg.Content)
		case tea.MouseMsg:
			words[i] = fmt.Sprintf("%s@%d,%d", msg, msg.Mouse().X, msg.Mouse().Y)
		case tea.WindowSizeMsg:
			words[i] = fmt.Sprintf("%dx%d", msg.Width, msg.Height)
		default:
			words[i] = fmt.Sprintf("%T", msg)
		}
	}
	return strings.Join(words, " ")
}

// decodeAll decodes packets, of which an empty one stands for a pause.
func decodeAll(packets ...string) []tea.Msg {
	var d decoder
	var msgs []tea.Msg
	for _, packet := range append(packets, "", "") {
		if packet == "" {
			msgs = append(msgs, d.expire()...)
		} else {
			msgs = append(msgs, d.feed([]byte(packet))...)
		}
	}
	return msgs
}

var inputs = []struct{ name, bytes, want string }{
	{"fast keys", "wwaS d", "w w a S space d"},
	{"Russian layout", "цфЫв", "ц ф Ы в"},
	{"line ends", "a\r\nb\nc\r\r", "a enter b enter c enter enter"},
	{"backspaces", "\x7f\b", "backspace backspace"},
	{"Esc then a key", "\x1bw\x1b\x1bц", "esc w esc esc ц"},
	{"Esc then an arrow", "\x1b\x1b[A", "esc up"},
	{"Esc then a key that could open a reply", "\x1bXw\x1bPw\x1b]w", "esc X w esc P w esc ] w"},
	{"Esc then a bracket", "\x1b[", "esc ["},
	{"arrows", "\x1b[A\x1bOB\x1b[1;2C", "up down shift+right"},
	{"numpad in application mode", "\x1bOq\x1bOu\x1bOy\x1bOM\x1bOn", "1 5 9 enter ."},
	{"numpad without Num Lock", "\x1b[H\x1b[1~\x1b[7~\x1bOF\x1b[5~\x1b[E\x1bOE\x1b[G", "home home home end pgup begin begin begin"},
	{"function keys", "\x1b[15~\x1b[[E\x1b[20~", "f5 f5 f9"},
	{"rxvt", "\x1b[7$w", "shift+home w"},
	{"mouse", "\x1b[<0;3;4M\x1b[<0;3;4m\x1b[<64;1;1M\x1b[M #$", "left@2,3 wheelup@0,0 left@2,3"},
	{"paste", "a\x1b[200~w\x1b[A\rц\x1b[201~b", "a paste(w\x1b[A\rц) b"},
	{"status replies", "\x1b[?62;22c\x1b[1;2R\x1b[24;80R\x1b[?2004;1$y\x1b[4;2$y\x1b[I\x1b[O\x1b[8;24;80t\x1b[0nw", "w"},
	{"string replies", "\x1b]11;rgb:aa/dd/00\a\x1b]10;dad\x1b\\\x1bP>|wasd\x1b\\\x1b_Gi=1;OK\x1b\\w", "w"},
	{"an overlong sequence", "\x1b[" + strings.Repeat("1;", 90) + "cw", "w"},
	{"not UTF-8", "\xff\x9b\xd1w", "w"},
}

func TestInputHoweverItIsSplit(t *testing.T) {
	for _, test := range inputs {
		splits := [][]string{{test.bytes}, nil}
		for i := range len(test.bytes) {
			splits[1] = append(splits[1], test.bytes[i:i+1])
			if i > 0 {
				splits = append(splits, []string{test.bytes[:i], test.bytes[i:]})
			}
		}
		for _, packets := range splits {
			if got := describe(decodeAll(packets...)...); got != test.want {
				t.Errorf("%s: %q gave %q, want %q", test.name, packets, got, test.want)
				break
			}
		}
	}
}

func TestInputAfterAPause(t *testing.T) {
	for _, test := range []struct {
		packets []string
		want    string
	}{
		{[]string{"\x1b", "", "[A"}, "esc up"},
		{[]string{"\x1b", "", "w"}, "esc w"},
		{[]string{"\x1b", "", "["}, "esc ["},
		{[]string{"\x1b", "", "", "[A"}, "esc [ A"},
		{[]string{"\x1b[1;", "", "w"}, "w"},
		{[]string{"\x1b[200~cut short", "", "w"}, "paste(cut short) w"},
		{[]string{"\x1b]11;cut short", "", "w"}, "w"},
	} {
		if got := describe(decodeAll(test.packets...)...); got != test.want {
			t.Errorf("%q gave %q, want %q", test.packets, got, test.want)
		}
	}
}

func TestLongPasteIsCut(t *testing.T) {
	msgs := decodeAll("\x1b[200~w", strings.Repeat("ц", 1<<20), "\x1b[201~d")
	if got, want := describe(msgs...), "paste(w"+strings.Repeat("ц", MaxPaste/2-1)+") d"; got != want {
		t.Errorf("got %d bytes ending %q, want %d", len(got), got[len(got)-9:], len(want))
	}
}

func FuzzInput(f *testing.F) {
	for _, test := range inputs {
		f.Add([]byte(test.bytes), uint8(3))
	}
	f.Fuzz(func(t *testing.T, data []byte, packetSize uint8) {
		var d decoder
		count := 0
		for rest := data; len(rest) > 0; {
			n := min(int(packetSize)+1, len(rest))
			count += len(d.feed(rest[:n]))
			if rest[0]%7 == 0 {
				count += len(d.expire())
			}
			if len(d.pending) > maxSequence || len(d.paste) > MaxPaste {
				t.Fatalf("holding %d bytes and a paste of %d", len(d.pending), len(d.paste))
			}
			rest = rest[n:]
		}
		if count > len(data) {
			t.Errorf("%d messages from %d bytes", count, len(data))
		}
		d.expire()
		d.expire()
		if got := describe(d.feed([]byte("w"))...); got != "w" {
			t.Errorf("after a pause, w gave %q", got)
		}
	})
}
