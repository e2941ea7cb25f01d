package pickle

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"errors"
	"io"
	"os/exec"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/dev/testenv"
)

// evaluate has Python load a pickle as v, and returns the expression's value as ascii() writes it.
func evaluate(t *testing.T, pickled io.Reader, expression string) string {
	t.Helper()
	python := exec.Command(testenv.Program(t, "python3"), "-c",
		"import pickle, sys; v = pickle.load(sys.stdin.buffer); print(ascii("+expression+"), end='')")
	python.Stdin = pickled
	out, err := python.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return string(out)
}

func TestPythonReadsEveryKindOfValue(t *testing.T) {
	var pickled bytes.Buffer
	e := &encoder{out: bufio.NewWriter(&pickled)}
	e.pickle(list{
		nil, true, false, 0, 255, 256, -3, 1 << 30, 2.5, "", "学\xff", tuple{}, tuple{1}, list{}, dict{"a", list{1}},
		func() { e.value(tuple{7}); e.remember() }, reference(0),
	})
	if err := e.out.Flush(); err != nil {
		t.Fatal(err)
	}
	const want = `([None, True, False, 0, 255, 256, -3, 1073741824, 2.5, '', '\u5b66\ufffd', (), (1,), [], {'a': [1]}, (7,), (7,)], True)`
	if got := evaluate(t, &pickled, "(v, v[-1] is v[-2])"); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// circles returns a match in which both players turn right for ever.
func circles(t *testing.T, opts arena.Options) arena.Record {
	right := func(arena.Stat) (arena.Turn, error) { return arena.Right, nil }
	opts.MaxTime = time.Minute
	record, err := arena.Match("ada", right, "bob", right, opts)
	if err != nil {
		t.Fatal(err)
	}
	record.Thinking = nil
	return record
}

func pickled(t *testing.T, record arena.Record) *bytes.Buffer {
	var out bytes.Buffer
	if err := WriteRecord(&out, record); err != nil {
		t.Fatal(err)
	}
	return &out
}

func TestARecordIsTheContestsDict(t *testing.T) {
	record := circles(t, arena.Options{K: 3, H: 3, MaxTurn: 1})
	const want = `({'players': ('ada', 'bob'), 'size': (6, 3), 'maxturn': 1, 'maxtime': 60.0, 'result': (None, -3, (9, 9)), 'log': 2}, ` +
		`{'turnleft': [0, 1], 'timeleft': [60.0, 60.0], ` +
		`'fields': ((1, 1, 1), (1, 1, 1), (1, 1, 1), (2, 2, 2), (2, 2, 2), (2, 2, 2)), 'bands': {(None, None, None)}, ` +
		`'players': [{'id': 1, 'x': 2, 'y': 1, 'direction': 0}, {'id': 2, 'x': 4, 'y': 1, 'direction': 3}], 'band_route': [[], []]})`
	got := evaluate(t, pickled(t, record), "({**v, 'log': len(v['log'])}, {**v['log'][0], 'bands': set(v['log'][0]['bands'])})")
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAZlogBeginsWithTheStartAndHasTuples(t *testing.T) {
	var packed bytes.Buffer
	if err := WriteZlog(&packed, circles(t, arena.Options{K: 3, H: 3, MaxTurn: 1})); err != nil {
		t.Fatal(err)
	}
	unpacked, err := zlib.NewReader(&packed)
	if err != nil {
		t.Fatal(err)
	}
	const want = `((None, -3, (9, 9)), [((1, 1), (60.0, 60.0), 1), ((0, 1), (60.0, 60.0), 2), ((0, 0), (60.0, 60.0), 2)])`
	got := evaluate(t, unpacked, "(v['result'], [(f['turnleft'], f['timeleft'], f['players'][0]['x']) for f in v['log']])")
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestFramesShareTheirUnchangedColumns(t *testing.T) {
	out := pickled(t, circles(t, arena.Options{K: 51, H: 101, MaxTurn: 100}))
	got := evaluate(t, out, "len({id(column) for frame in v['log'] for column in frame['fields']})")
	if got != "102" {
		t.Errorf("200 frames of an unchanging board hold %s columns, want its 102", got)
	}
}

func TestAFailedWriteIsReported(t *testing.T) {
	reader, writer := io.Pipe()
	reader.Close()
	for _, write := range []func(io.Writer, arena.Record) error{WriteRecord, WriteZlog} {
		if err := write(writer, circles(t, arena.Options{})); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("got %v", err)
		}
	}
}
