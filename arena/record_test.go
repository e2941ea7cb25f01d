package arena_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// minimal is a record with only the keys that are needed. Player 1 lays a cell
// of band and then leaves the board.
const minimal = `{
"rules": "classic", "k": 3, "h": 3, "max_turn": 9,
"starts": [{"x": 0, "y": 0, "direction": 1}, {"x": 5, "y": 0, "direction": 1}],
"moves": "SSSRS"
}`

func compact(t *testing.T, r arena.Record) []byte {
	t.Helper()
	data, err := r.Compact()
	if err != nil {
		t.Error(err)
	}
	return data
}

func parse(t *testing.T, text string) arena.Record {
	t.Helper()
	record, err := arena.ParseRecord([]byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return record
}

func TestCompactForm(t *testing.T) {
	const want = `{"version":1,"players":["player1","player2"],"rules":"classic","k":3,"h":3,"max_turn":9,` +
		`"starts":[{"x":0,"y":0,"direction":1},{"x":5,"y":0,"direction":1}],"max_time":5,"moves":"SSSRS","result":[1,0,null]}`
	if got := string(compact(t, parse(t, minimal))); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestFullForm(t *testing.T) {
	record := parse(t, minimal)
	const head = `{"players":["player1","player2"],"size":[6,3],"maxturn":9,"maxtime":5,"result":[1,0,null],"areas":[4,4],"timeused":null`
	if got := toJSON(t, record); got != head+"}" {
		t.Errorf("got %s", got)
	}
	var out bytes.Buffer
	if err := record.WriteFullJSON(&out); err != nil {
		t.Fatal(err)
	}
	var full struct{ Log []json.RawMessage }
	if err := json.Unmarshal(out.Bytes(), &full); err != nil || len(full.Log) != 5 || !strings.HasPrefix(out.String(), head) {
		t.Fatalf("%d frames, %v, in %s", len(full.Log), err, &out)
	}
	const free = `[null,null,null]`
	const third = `{"turnleft":[7,8],"timeleft":[5,5],` +
		`"fields":[[1,1,null],[1,1,null],` + free + `,` + free + `,[2,2,null],[2,2,null]],` +
		`"bands":[[null,null,1],` + free + `,` + free + `,` + free + `,` + free + `,` + free + `],` +
		`"players":[{"id":1,"x":0,"y":2,"direction":1},{"id":2,"x":5,"y":1,"direction":1}],"band_route":[[1],[]]}`
	if got := string(full.Log[2]); got != third {
		t.Errorf("got  %s\nwant %s", got, third)
	}
}

func TestRecordsAsPeopleSaveThem(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(minimal)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		"\ufeff" + minimal,
		utf16,
		strings.ReplaceAll(minimal, "\n", "\r\n") + "\r\n\r\n",
		strings.NewReplacer("classic", " Classic", "SSSRS", `ss sR\r\nS`).Replace(minimal),
		strings.Replace(minimal, "{", `{"winner": "me", "K": [], "result": null,`, 1),
	} {
		if got, want := parse(t, text), parse(t, minimal); !reflect.DeepEqual(got, want) {
			t.Errorf("%q gave %+v, want %+v", text, got, want)
		}
	}
}

var damage = []struct{ old, new, want string }{
	{minimal, "", "line 1, column 1"},
	{minimal, "[1]", "a record is a JSON object"},
	{minimal, minimal + "\n" + minimal, "line 6, column 1"},
	{`"h": 3,`, `"h": 3`, "line 2, column 36"},
	{`"k": 3,`, ``, "k is missing"},
	{`"k": 3`, `"k": "3"`, "k must be a whole number"},
	{`"k": 3`, `"k": 99999999`, "k must be an odd number"},
	{`classic`, `modern`, "rules must be classic or tournament"},
	{`"x": 5, `, ``, "starts[1]: x is missing"},
	{`"x": 5`, `"x": 6`, "starts[1]: (6, 0) is off"},
	{`"direction": 1`, `"direction": -1`, "starts[0]: direction must be"},
	{`[{"x": 0`, `[{}, {"x": 0`, "starts must hold two players, not 3"},
	{`SSSRS`, `SS?RS`, "move 3 is '?'"},
	{`SSSRS`, `SSSRSLL`, "ends on move 5, but there are 7"},
	{`SSSRS`, `SSS`, "stop after move 3"},
	{`{`, `{"version": 2,`, "version is 2"},
	{`{`, `{"result": [0, 0, null],`, "result: it disagrees"},
	{`{`, `{"result": [1, -2, null],`, "result: it disagrees"},
	{`{`, `{"result": [7, -1, "x"],`, "result: the winner"},
	{`{`, `{"result": "won",`, "result must be"},
	{`{`, `{"players": "ab",`, "players must be"},
	{`{`, `{"players": ["a"],`, "players must hold two names, not 1"},
	{`{`, `{"max_time": -1,`, "max_time must"},
}

func TestDamagedRecordsNameThePlace(t *testing.T) {
	for _, tc := range damage {
		_, err := arena.ParseRecord([]byte(strings.Replace(minimal, tc.old, tc.new, 1)))
		if err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("with %q: got error %v, want %q", tc.new, err, tc.want)
		}
	}
	if _, err := arena.ParseRecord(make([]byte, arena.MaxRecordSize+1)); err == nil || !strings.Contains(err.Error(), "at most 16 MiB") {
		t.Errorf("a huge record gave %v", err)
	}
}

func TestARecordWhoseAreasDisagreeIsRefused(t *testing.T) {
	data := string(compact(t, match(t, circle, circle, arena.Options{})))
	for _, areas := range []string{"[9,8]", "[[9],9]"} {
		if _, err := arena.ParseRecord([]byte(strings.Replace(data, "[9,9]", areas, 1))); err == nil || !strings.Contains(err.Error(), "disagrees") {
			t.Errorf("%s: got %v", areas, err)
		}
	}
}

// FuzzParseRecord checks that whatever is accepted survives being written again.
func FuzzParseRecord(f *testing.F) {
	f.Add([]byte(minimal))
	f.Add([]byte(strings.Replace(minimal, `SSSRS"`, `SS", "result": [0, -1, "why"], "max_time": 0.25`, 1)))
	for _, tc := range damage {
		f.Add([]byte(strings.Replace(minimal, tc.old, tc.new, 1)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		record, err := arena.ParseRecord(data)
		if err != nil {
			return
		}
		again := parse(t, string(compact(t, record)))
		again.Thinking, again.TimeUsed, again.Notes = record.Thinking, record.TimeUsed, record.Notes
		again.MaxTime = record.MaxTime // beyond months, seconds in a float drop nanoseconds
		if !reflect.DeepEqual(again, record) {
			t.Errorf("%+v came back as %+v", record, again)
		}
	})
}

func TestLogsStayInTheirFolderAndAreNeverOverwritten(t *testing.T) {
	dir := t.TempDir()
	for _, tc := range []struct{ name1, name2, want string }{
		{"ada", "warden", "ada-VS-warden.json"},
		{"ada", "warden", "ada-VS-warden.2.json"},
		{"ada", "warden", "ada-VS-warden.3.json"},
		{"../up", `C:\x`, "___up-VS-C__x.json"},
		{"-rf", "a\x1b[2J\n", "_rf-VS-a__2J_.json"},
		{"", "纸带", "_-VS-纸带.json"},
		{strings.Repeat("a", 999), "b", strings.Repeat("a", 100) + "-VS-b.json"},
	} {
		_, path, err := arena.MatchWithLog(tc.name1, circle, tc.name2, circle, arena.Options{LogDir: dir})
		if err != nil || path != filepath.Join(dir, tc.want) {
			t.Fatalf("wrote %q, %v; want %s", path, err, tc.want)
		}
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if got := parse(t, string(data)).Players; got != [2]string{tc.name1, tc.name2} {
			t.Errorf("%s holds the names %q", tc.want, got)
		}
	}
}

func TestALogThatCannotBeWrittenKeepsTheRecord(t *testing.T) {
	record, _, err := arena.MatchWithLog("a", circle, "b", circle, arena.Options{LogDir: filepath.Join(t.TempDir(), "absent")})
	if err == nil || len(record.Moves) != 100 {
		t.Errorf("got %d moves and error %v", len(record.Moves), err)
	}
}
