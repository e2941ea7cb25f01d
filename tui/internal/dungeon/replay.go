package dungeon

import (
	"slices"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/replay"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/pages"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

const (
	frameTime    = 160 * time.Millisecond // at normal speed
	minTickTime  = 40 * time.Millisecond  // faster speeds skip frames instead
	closingTurns = 20
	pageFrames   = 100
)

// replaySpeeds are in halves of normal speed.
var replaySpeeds = []struct {
	halves int
	name   string
}{{1, "×0.5"}, {2, "×1"}, {4, "×2"}, {8, "×4"}, {16, "×8"}, {32, "×16"}}

type replayScreen struct {
	viewer
	run     store.Run
	frames  *replay.Replay
	frame   int
	speed   int
	playing bool
	ticking bool
}

// Replay plays a finished run back.
func Replay(env *ui.Env, id store.RunID) {
	run, recording, err := env.Session.Records.OpenReplay(id)
	if err != nil {
		env.Refuse(err)
		return
	}
	r := &replayScreen{viewer: newViewer(env), run: run, frames: recording, speed: 1, playing: true}
	r.Info.Name = run.Name
	r.seek(0)
	env.Push(r)
}

func (r *replayScreen) Update(msg tea.Msg) {
	if _, shown := msg.(ui.Shown); shown {
		r.readSettings()
	}
	if key, pressed := r.spectate(msg); pressed {
		r.press(key)
	}
	r.label()
	r.schedule()
}

func (r *replayScreen) press(key ui.Key) {
	cmd, _ := r.Lookup(key)
	depth, err := strconv.Atoi(key.Name)
	switch name := key.Folded(); {
	case name == "esc", name == "q":
		r.env.Close(r)
	case name == "space", name == "enter":
		if r.playing = !r.playing; r.atEnd() {
			r.seek(0)
		}
	case err == nil:
		r.jumpToFloor(depth)
	case name == "z":
		r.speed = 0
		r.seek(r.frames.LastTurns(closingTurns))
		r.playing = true
	case name == "home":
		r.seek(0)
	case name == "end":
		r.seek(r.frames.Len())
	case name == "pgup":
		r.seek(r.frame - pageFrames)
	case name == "pgdown":
		r.seek(r.frame + pageFrames)
	case name == "+", name == "=", cmd == keymap.North:
		r.speed = min(r.speed+1, len(replaySpeeds)-1)
	case name == "-", cmd == keymap.South:
		r.speed = max(r.speed-1, 0)
	case cmd == keymap.East, cmd == keymap.West:
		r.playing = false
		r.seek(r.frame + keymap.Steps[cmd].X)
	case r.inspect(cmd):
		r.playing = false
	}
}

func (r *replayScreen) jumpToFloor(depth int) {
	floors := r.frames.Floors()
	i := slices.IndexFunc(floors, func(floor replay.Floor) bool { return floor.Depth == depth })
	if i < 0 {
		r.env.Refuse(i18n.Error("dungeon.replay.no_floor", "N", depth))
		return
	}
	r.seek(floors[i].Frame)
}

func (r *replayScreen) atEnd() bool { return r.frame == r.frames.Len()-1 }

func (r *replayScreen) seek(frame int) {
	r.frame = max(0, min(frame, r.frames.Len()-1))
	r.Effects.Clear()
	r.show(r.frames.View(r.frame))
	r.Remark = ""
	if r.atEnd() {
		r.playing = false
		r.Remark = r.env.T("dungeon.replay.end")
		if r.View.Outcome != game.Playing {
			r.Remark = r.env.T("dungeon.replay.fate", "Fate", words.Fate(r.View.Outcome, r.View.CauseNoun, r.View.Depth), "N", r.run.Score)
		}
	}
}

// schedule keeps one timer running while the replay plays and is in front.
func (r *replayScreen) schedule() {
	if r.ticking || !r.playing || r.env.Top() != r {
		return
	}
	wait, frames := 2*frameTime/time.Duration(replaySpeeds[r.speed].halves), 1
	if wait < minTickTime {
		wait, frames = minTickTime, int(minTickTime/wait)
	}
	if r.Effects.HasNumbers() || len(r.View.Offers) > 0 { // blows need longer to read than steps
		wait *= 2
	}
	r.ticking = true
	r.env.After(wait, func() {
		if r.ticking = false; r.playing && r.env.Top() == r {
			r.seek(r.frame + frames)
			r.label()
			r.schedule()
		}
	})
}

// label brings the sidebar and the cover up to date with the frame and the pace.
func (r *replayScreen) label() {
	pace := r.env.T("dungeon.replay.paused")
	if r.playing {
		pace = replaySpeeds[r.speed].name
	}
	r.Info.Label = r.env.T("dungeon.replay.label", "Percent", 100*r.frame/max(r.frames.Len()-1, 1), "Pace", pace)
	if r.coverWith(nil); len(r.View.Offers) > 0 {
		r.coverWith(pages.WatchedOffers(r.env, r, r.hints()...))
	}
}

func (r *replayScreen) hints() []ui.KeyHint {
	env, keys, toggle := r.env, r.keys, i18n.Key("dungeon.hint.play")
	if r.playing {
		toggle = "dungeon.hint.pause"
	}
	return []ui.KeyHint{
		env.Hint("space", toggle), env.Hint("←→", "dungeon.hint.step"), env.Hint("↑↓", "dungeon.hint.speed"),
		env.Hint("1-8", "dungeon.hint.floor"), env.Hint("z", "dungeon.hint.last_turns"),
		keys.Hint(keymap.Look, "dungeon.hint.look"), keys.Hint(keymap.Pack, "dungeon.hint.pack"), keys.Hint(keymap.Map, "dungeon.hint.map"), env.Hint("esc", "hint.back"),
	}
}

func (r *replayScreen) Draw(c term.Canvas) {
	if r.draw(c) {
		r.env.Theme.Hints(c, r.hints()...)
	}
}
