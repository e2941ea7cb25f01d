package dungeon

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/replay"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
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
	stage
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
	r := &replayScreen{stage: newStage(env), run: run, frames: recording, speed: 1, playing: true}
	r.billing.name = run.Name
	r.seek(0)
	env.Push(r)
}

func (r *replayScreen) Update(msg tea.Msg) {
	if key, pressed := r.spectate(msg); pressed {
		r.press(key)
	}
	r.schedule()
}

func (r *replayScreen) press(key ui.Key) {
	cmd, _ := r.lookup(key)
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
	case name == "+", name == "=", cmd == cmdNorth:
		r.speed = min(r.speed+1, len(replaySpeeds)-1)
	case name == "-", cmd == cmdSouth:
		r.speed = max(r.speed-1, 0)
	case cmd == cmdEast, cmd == cmdWest:
		r.playing = false
		r.seek(r.frame + steps[cmd].X)
	case r.inspect(cmd):
		r.playing = false
	}
}

func (r *replayScreen) jumpToFloor(depth int) {
	floors := r.frames.Floors()
	i := slices.IndexFunc(floors, func(floor replay.Floor) bool { return floor.Depth == depth })
	if i < 0 {
		r.env.Refuse(fmt.Errorf("this run never reached floor %d", depth))
		return
	}
	r.seek(floors[i].Frame)
}

func (r *replayScreen) atEnd() bool { return r.frame == r.frames.Len()-1 }

func (r *replayScreen) seek(frame int) {
	r.frame = max(0, min(frame, r.frames.Len()-1))
	r.effects.clear()
	r.show(r.frames.View(r.frame))
	r.remark = ""
	if r.atEnd() {
		r.playing = false
		r.remark = "The end."
		if r.view.Outcome != game.Playing {
			r.remark = fmt.Sprintf("The end: %s, with %s.", words.Fate(r.view.Outcome, r.view.CauseNoun, r.view.Depth), words.Count(r.run.Score, "point"))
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
	if len(r.effects.numbers) > 0 || len(r.view.Offers) > 0 { // blows need longer to read than steps
		wait *= 2
	}
	r.ticking = true
	r.env.After(wait, func() {
		if r.ticking = false; r.playing && r.env.Top() == r {
			r.seek(r.frame + frames)
			r.schedule()
		}
	})
}

func (r *replayScreen) Draw(c term.Canvas) {
	t := r.env.Theme
	pace, toggle := "paused", "play"
	if r.playing {
		pace, toggle = replaySpeeds[r.speed].name, "pause"
	}
	r.billing.label = fmt.Sprintf("replay %d%%, %s", 100*r.frame/max(r.frames.Len()-1, 1), pace)
	if !r.drawStage(c) {
		return
	}
	if len(r.view.Offers) > 0 {
		drawOffers(c, t, r.view, -1)
	}
	t.Hints(c, ui.Hint("space", toggle), ui.Hint("←→", "step"), ui.Hint("↑↓", "speed"), ui.Hint("1-8", "floor"), ui.Hint("z", "last 20 turns"),
		r.keys.hint(cmdLook, "look"), r.keys.hint(cmdPack, "pack"), r.keys.hint(cmdMap, "map"), ui.Hint("esc", "back"))
}
