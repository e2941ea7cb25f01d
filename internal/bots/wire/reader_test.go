package wire

import (
	"errors"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/ashen-depths/ashen-ssh/arena"
)

func TestHello(t *testing.T) {
	for _, test := range []struct {
		input, refusal string
		want           Hello
	}{
		{input: `{"protocol":1}`},
		{input: "\ufeff\r\n {\"Protocol\": 1, \"grids\": \"Changes\", \"new\": []} \r\n", want: Hello{Changes: true}},
		{input: `{"protocol":2}`, refusal: "speaks protocol 2"},
		{input: `{"protocol":1,"grids":"some"}`, refusal: `"grids" must be`},
		{input: `{"seq":1}`, refusal: "the first line must be"},
		{input: "\n\n", refusal: "closed its output"},
	} {
		got, err := NewReader(strings.NewReader(test.input)).Hello()
		checkRead(t, test.input, got, test.want, err, test.refusal)
	}
}

func TestAnswer(t *testing.T) {
	padded := `{"seq":1}` + strings.Repeat(" ", MaxLine-len(`{"seq":1}`))
	for _, test := range []struct {
		input, refusal string
		want           Answer
	}{
		{input: `{"seq":1,"turn":null}`, want: Answer{Seq: 1}},
		{input: `{"seq":2,"turn":" LEFT"}`, want: Answer{Seq: 2, Turn: arena.Left}},
		{input: `{"seq":3,"turn":"r","used":0.5}`, want: Answer{Seq: 3, Turn: arena.Right, Used: time.Second / 2}},
		{input: `{"seq":4,"used":-9,"error":"a\n\u001b[2J"}`, want: Answer{Seq: 4, Error: "a \ufffd[2J"}},
		{input: padded + "\r\n", want: Answer{Seq: 1}},
		{input: padded + "   \n", refusal: "over 64 KiB"},
		{input: `{"turn":"left"}`, refusal: "expected an answer"},
		{input: `{"seq":1,"turn":"up"}`, refusal: `"turn" must be`},
		{input: "left", refusal: "not `left`"},
	} {
		got, err := NewReader(strings.NewReader(test.input)).Answer()
		checkRead(t, test.input, got, test.want, err, test.refusal)
	}
}

func checkRead[T comparable](t *testing.T, input string, got, want T, err error, refusal string) {
	t.Helper()
	if got != want || (err != nil) != (refusal != "") || err != nil && !strings.Contains(err.Error(), refusal) {
		t.Errorf("%.60q: got %+v, %v; want %+v, %q", input, got, err, want, refusal)
	}
}

func TestOnlyTheNewestSeqCounts(t *testing.T) {
	late, errLate := Answer{Seq: 4}.Answers(5)
	current, errCurrent := Answer{Seq: 5}.Answers(5)
	if late || !current || errors.Join(errLate, errCurrent) != nil {
		t.Errorf("late: %v, %v; current: %v, %v", late, errLate, current, errCurrent)
	}
	if _, err := (Answer{Seq: 6}).Answers(5); err == nil {
		t.Error("an answer to a message that was never sent passed")
	}
}

func FuzzBotLines(f *testing.F) {
	f.Add("{\"protocol\":1}\n{\"seq\":1,\"turn\":\"left\"}\n")
	f.Add("{\"protocol\":1,\"grids\":\"changes\"}\r\n{\"seq\":1,\"used\":1e300,\"error\":\"\\u009b\"}\n\x1b]0;\xff")
	f.Fuzz(func(t *testing.T, input string) {
		reader := NewReader(strings.NewReader(input))
		_, err := reader.Hello()
		for err == nil {
			var answer Answer
			answer, err = reader.Answer()
			if err == nil && (answer.Seq < 1 || answer.Turn > arena.Right || answer.Used < 0) {
				t.Fatalf("accepted %+v", answer)
			}
			checkShowable(t, answer.Error)
		}
		checkShowable(t, err.Error())
	})
}

func checkShowable(t *testing.T, text string) {
	t.Helper()
	isControl := func(r rune) bool { return r < ' ' && r != '\t' || r >= 0x7f && r < 0xa0 }
	if !utf8.ValidString(text) || strings.ContainsFunc(text, isControl) || utf8.RuneCountInString(text) > 300 {
		t.Fatalf("%q is not fit to show", text)
	}
}
