package replay

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// scramble gives a share of the exported fields under v new values. It stops
// the test at a type that it does not know, so that no field of View is missed.
func scramble(t testing.TB, random *rand.Rand, share float64, v reflect.Value) {
	if v.Type() == reflect.TypeFor[game.History]() {
		return
	}
	if v.Kind() == reflect.Struct && v.Type() != reflect.TypeFor[game.Point]() {
		for i := range v.NumField() {
			scramble(t, random, share, v.Field(i))
		}
		reword(v)
		return
	}
	if random.Float64() >= share {
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		v.Set(reflect.ValueOf(game.PointAt(random.IntN(game.Width * game.Height))))
	case reflect.Bool:
		v.SetBool(!v.Bool())
	case reflect.Int, reflect.Int32:
		v.SetInt(random.Int64N(2000) - 1000)
	case reflect.Uint16:
		v.SetUint(random.Uint64N(1 << 16))
	case reflect.String:
		v.SetString(fmt.Sprint("слово ", random.IntN(2*maxStrings)))
	case reflect.Array: // the grid, or a row of it
		for i := range v.Len() {
			scramble(t, random, share*0.7, v.Index(i))
		}
	case reflect.Pointer: // a row, which earlier views share
		fresh := reflect.New(v.Type().Elem())
		fresh.Elem().Set(v.Elem())
		scramble(t, random, 1, fresh.Elem())
		v.Set(fresh)
	case reflect.Slice:
		length := random.IntN(4)
		fresh := reflect.MakeSlice(v.Type(), length, length)
		reflect.Copy(fresh, v)
		if length > 1 {
			reflect.Swapper(fresh.Interface())(0, length-1)
		}
		for i := range length {
			scramble(t, random, share, fresh.Index(i))
		}
		v.Set(fresh)
	default:
		t.Fatalf("a view holds a %s: record it, and scramble it here", v.Type())
	}
}

// reword gives each English field of a struct the words of the key beside it, as
// the rules do: Name for Noun, Cause or CauseName for CauseNoun, Rule for RuleText.
func reword(v reflect.Value) {
	for i := range v.NumField() {
		var english i18n.Message
		switch key := v.Field(i).Interface().(type) {
		case game.Noun:
			english = key.Name()
		case game.Text:
			english = key.Message()
		default:
			continue
		}
		stem := strings.TrimSuffix(strings.TrimSuffix(v.Type().Field(i).Name, "Noun"), "Text")
		for _, name := range []string{stem, stem + "Name"} {
			if field := v.FieldByName(name); field.IsValid() && field.Type() == reflect.TypeFor[string]() {
				field.SetString(english.String())
			}
		}
	}
}

// scrambledViews returns views that obey no rules, in which every field changes.
func scrambledViews(t testing.TB, seed uint64, n int) []*game.View {
	random := rand.New(rand.NewPCG(seed, 0))
	views, last := make([]*game.View, n), blank
	for i := range views {
		v := *last
		v.Events = nil
		scramble(t, random, 0.4, reflect.ValueOf(&v).Elem())
		for _, event := range v.Events {
			v.History = v.History.With(event, v.Turn-random.IntN(3))
		}
		views[i], last = &v, &v
	}
	return views
}

func record(buf []byte, views []*game.View) []byte {
	var recorder Recorder
	for _, v := range views {
		buf = recorder.Append(buf, v)
	}
	return buf
}

func open(t testing.TB, data []byte) *Replay {
	t.Helper()
	r, err := Open(data)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// difference names the first field in which two values differ, or is empty. An
// empty slice equals a nil one, and histories are compared by their latest messages.
func difference(a, b reflect.Value) string {
	switch {
	case a.Type() == reflect.TypeFor[game.History]():
		return unless(slices.Equal(a.Interface().(game.History).Last(keyMessages), b.Interface().(game.History).Last(keyMessages)))
	case a.Type() == reflect.TypeFor[game.Grid]():
		x, y := a.Interface().(game.Grid), b.Interface().(game.Grid)
		return unless(slices.EqualFunc(x[:], y[:], func(p, q *row) bool { return *p == *q }))
	case a.Comparable() && a.Equal(b):
	case a.Kind() == reflect.Struct:
		for i := range a.NumField() {
			if where := difference(a.Field(i), b.Field(i)); where != "" {
				return "." + a.Type().Field(i).Name + where
			}
		}
	case a.Kind() == reflect.Slice && a.Len() == b.Len():
		for i := range a.Len() {
			if where := difference(a.Index(i), b.Index(i)); where != "" {
				return fmt.Sprintf("[%d]%s", i, where)
			}
		}
	default:
		return fmt.Sprintf(" is %v, want %v", a, b)
	}
	return ""
}

func unless(equal bool) string {
	if equal {
		return ""
	}
	return " differs"
}

func checkFrame(t testing.TB, r *Replay, frame int, want *game.View) {
	t.Helper()
	if where := difference(reflect.ValueOf(*r.View(frame)), reflect.ValueOf(*want)); where != "" {
		t.Fatalf("frame %d: View%s", frame, where)
	}
}

func checkAll(t testing.TB, r *Replay, views []*game.View) {
	t.Helper()
	if r.Len() != len(views) {
		t.Fatalf("%d frames, want %d", r.Len(), len(views))
	}
	for frame, want := range views {
		checkFrame(t, r, frame, want)
	}
}

func TestEveryFieldOfAViewIsRecorded(t *testing.T) {
	views := scrambledViews(t, 1, 400)
	checkAll(t, open(t, record(nil, views)), views)
}

func TestSeekingGivesTheSameViews(t *testing.T) {
	views := scrambledViews(t, 2, 3*markEvery)
	r := open(t, record(nil, views))
	for _, frame := range rand.New(rand.NewPCG(2, 2)).Perm(len(views))[:40] {
		checkFrame(t, r, frame, views[frame])
	}
	checkFrame(t, r, -5, views[0])
	checkFrame(t, r, len(views)+5, views[len(views)-1])
}

func TestPiecesJoinEvenIfTheyOverlapOrLeaveAGap(t *testing.T) {
	views := scrambledViews(t, 3, 90)
	pieces := [][]*game.View{views[:30], views[20:50], views[60:]}
	var data []byte
	for _, piece := range pieces {
		data = record(data, piece)
	}
	checkAll(t, open(t, data), slices.Concat(pieces...))
}

func TestAViewRecordedTwiceIsToldOnce(t *testing.T) {
	var views []*game.View
	for _, v := range scrambledViews(t, 4, 30) {
		views = append(views, v, v)
	}
	checkAll(t, open(t, record(nil, views)), views)
}

func TestFloorsAndLastTurns(t *testing.T) {
	var views []*game.View
	for frame, depth := range []int{1, 1, 1, 2, 2, 1, 2, 3, 3, 3} {
		views = append(views, &game.View{Turn: 10 * frame, Depth: depth, Cells: blank.Cells})
	}
	r := open(t, record(nil, views))
	if got, want := r.Floors(), []Floor{{0, 1}, {3, 2}, {5, 1}, {6, 2}, {7, 3}}; !slices.Equal(got, want) {
		t.Errorf("floors %v, want %v", got, want)
	}
	for turns, want := range map[int]int{0: 9, 20: 7, 25: 7, 1000: 0} {
		if got := r.LastTurns(turns); got != want {
			t.Errorf("the last %d turns start at frame %d, want %d", turns, got, want)
		}
	}
}

func TestATruncatedReelPlaysAsFarAsItGoes(t *testing.T) {
	views := scrambledViews(t, 5, 20)
	data := record(nil, views)
	checkAll(t, open(t, data[:len(data)-1]), views[:len(views)-1])
}

func TestUnreadableStarts(t *testing.T) {
	for data, want := range map[string]error{"": ErrDamaged, "\x00\x00": ErrDamaged, "K": ErrDamaged, "K\x01\x09": ErrDamaged, "K\x00": ErrDamaged, "K\x03": ErrNewer} {
		if _, err := Open([]byte(data)); !errors.Is(err, want) {
			t.Errorf("Open(%q): %v, want %v", data, err, want)
		}
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(record(nil, scrambledViews(f, 6, 3)))
	f.Add(record(record(nil, []*game.View{blank, blank}), []*game.View{blank}))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := Open(data)
		if err != nil {
			return
		}
		for _, frame := range []int{r.Len() - 1, 0, r.LastTurns(20)} {
			v := r.View(frame)
			if slices.Contains(v.Cells[:], nil) || !onTheMap(v) {
				t.Fatalf("frame %d cannot be drawn", frame)
			}
			checkFrame(t, open(t, record(nil, []*game.View{v})), 0, v)
		}
	})
}
