package arena_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
)

func TestTheAnnotatedFormIsTheCompactOneAndMore(t *testing.T) {
	record := parse(t, minimal)
	bare := string(compact(t, record))
	record.Thinking = []time.Duration{time.Second, 0, 3 * time.Microsecond, 0, time.Millisecond}
	record.TimeUsed = &[2]time.Duration{1_001_003 * time.Microsecond, 0}
	record.Notes = []arena.Note{
		{Move: 0, Player: arena.Player2, Printed: []string{"你好", ""}, Cut: true},
		{Move: 6, Player: arena.Player1, Trace: []string{"line 3"}},
	}
	var out strings.Builder
	if err := record.WriteAnnotated(&out); err != nil {
		t.Fatal(err)
	}
	want := strings.TrimSuffix(bare, "}") + `,"areas":[4,4],"time_used":[1.001003,0],"thinking_us":[1000000,0,3,0,1000],` +
		`"notes":[{"move":0,"player":2,"printed":["你好",""],"cut":true},{"move":6,"player":1,"trace":["line 3"]}]}` + "\n"
	if out.String() != want {
		t.Errorf("got  %swant %s", &out, want)
	}
	if again := parse(t, want); !reflect.DeepEqual(again, record) {
		t.Errorf("%+v came back as %+v", record, again)
	}
	if got := string(compact(t, record)); got != bare {
		t.Errorf("the compact form is %s", got)
	}
}

func TestAnnotationsThatDoNotFitAreIgnored(t *testing.T) {
	for _, keys := range []string{
		`"notes": "a fine game", "areas": [[1, 9, 9]], "time_used": "little", "thinking_us": 3`,
		`"notes": [{"move": 7, "player": 1}, {"move": -1, "player": 1}, {"move": 1, "player": 3}, {"text": "mine"}]`,
		`"time_used": [1], "thinking_us": [1, 2]`,
		`"time_used": [1, -1], "thinking_us": [1, 2, 3, 4, -5]`,
	} {
		if got, want := parse(t, strings.Replace(minimal, "{", "{"+keys+",", 1)), parse(t, minimal); !reflect.DeepEqual(got, want) {
			t.Errorf("%s gave %+v", keys, got)
		}
	}
}

func TestTimeUsedCountsACallThatMadeNoMove(t *testing.T) {
	second := func() time.Duration { return time.Second }
	opts := arena.Options{MaxTime: time.Minute, Stopwatch: [2]func() time.Duration{second, second}}
	for failure, want := range map[error][2]time.Duration{
		errors.New("broken"): {3 * time.Second, 3 * time.Second},
		arena.ErrOutOfTime:   {3 * time.Second, time.Minute},
	} {
		failing := func(stat arena.Stat) (arena.Turn, error) {
			if stat.MoveCount() == 5 {
				return arena.Straight, failure
			}
			return circle(stat)
		}
		if got := *match(t, circle, failing, opts).TimeUsed; got != want {
			t.Errorf("%v: used %v, want %v", failure, got, want)
		}
	}
}
