package replay

import (
	"bytes"
	"compress/gzip"
	"slices"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
)

// play returns every view of a whole run.
func play(t testing.TB, seed uint64, style sim.Style) []*game.View {
	return playConfig(t, game.Config{Seed: seed}, style)
}

func playConfig(t testing.TB, config game.Config, style sim.Style) []*game.View {
	g, player := game.New(config), sim.NewPlayer(style, sim.Mixed)
	views := []*game.View{g.View()}
	for v := views[0]; v.Outcome == game.Playing; {
		if _, err := g.Apply(player.Act(v)); err != nil {
			t.Fatal(err)
		}
		v = g.View()
		views = append(views, v)
	}
	return views
}

func winningRun(t testing.TB) []*game.View {
	for seed := range uint64(50) {
		if views := play(t, seed, sim.Careful); views[len(views)-1].Outcome == game.Won {
			return views
		}
	}
	t.Fatal("no seed was won")
	return nil
}

func compressedSize(t testing.TB, data []byte) int {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if _, err := w.Write(data); err != nil || w.Close() != nil {
		t.Fatal("compressing failed:", err)
	}
	return packed.Len()
}

func TestWholeRunsComeBackEqual(t *testing.T) {
	styles := []sim.Style{sim.Reckless, sim.Careful, sim.Careful}
	if testing.Short() {
		styles = styles[:1]
	}
	for seed, style := range styles {
		views := play(t, uint64(seed), style)
		r := open(t, record(nil, views))
		checkAll(t, r, views)
		if got, want := r.View(r.Len()).History.Len(), views[len(views)-1].History.Len(); got != want {
			t.Errorf("seed %d ends with %d messages, want %d", seed, got, want)
		}
	}
}

func TestARunOfTheNewestEditionComesBackEqual(t *testing.T) {
	config := game.Config{Seed: 1, Edition: game.Newest, Heat: game.Newest.MaxHeat()}
	views := playConfig(t, config, sim.Reckless)
	checkAll(t, open(t, record(nil, views)), views)
}

func TestTheHistoryCarriesOnAcrossSittings(t *testing.T) {
	views := play(t, 1, sim.Reckless)
	last := views[len(views)-1]
	var data []byte
	for start := 0; start < len(views); start += 100 {
		data = record(data, views[max(0, start-1):min(start+100, len(views))])
	}
	r := open(t, data)
	got, want := r.View(r.Len()).History.Last(3*keyMessages), last.History.Last(3*keyMessages)
	if len(want) <= keyMessages || !slices.Equal(got, want) {
		t.Errorf("ends with %d messages, which are not the run's last %d", len(got), len(want))
	}
}

// A win of up to 10,000 actions must fit in 300 KB, even if it is played in ten sittings.
func TestAWinningRunIsSmall(t *testing.T) {
	const sittings, bytesPerAction = 10, 30
	var views []*game.View
	if testing.Short() { // finding a win takes several whole runs
		views = play(t, 0, sim.Careful)
	} else {
		views = winningRun(t)
	}
	var data []byte
	for i := range sittings {
		data = record(data, views[i*len(views)/sittings:(i+1)*len(views)/sittings])
	}
	checkFrame(t, open(t, data), len(views)-1, views[len(views)-1])
	size := compressedSize(t, data)
	t.Logf("%d actions take %d bytes, and %d compressed", len(views), len(data), size)
	if size > bytesPerAction*len(views) {
		t.Errorf("that is over %d bytes an action", bytesPerAction)
	}
}

func BenchmarkAppend(b *testing.B) {
	views := winningRun(b)
	var recorder Recorder
	var buf []byte
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		buf = recorder.Append(buf[:0], views[i%len(views)])
	}
}

func BenchmarkOpen(b *testing.B) {
	data := record(nil, winningRun(b))
	b.ReportAllocs()
	for b.Loop() {
		open(b, data)
	}
}

func TestAnEndlessRunIsCutShort(t *testing.T) {
	view := game.New(game.Config{Seed: 1}).View()
	still := *view
	still.Events = nil
	var recorder Recorder
	data := recorder.Append(recorder.Append(nil, view), &still)
	data = append(data, bytes.Repeat(recorder.Append(nil, &still), 2*maxFrames)...)
	if frames := open(t, data).Len(); frames != maxFrames {
		t.Errorf("the replay has %d frames, want %d", frames, maxFrames)
	}
}
