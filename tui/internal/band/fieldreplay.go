package band

import (
	"iter"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/arena/field"
	"github.com/ashen-depths/ashen-ssh/internal/hub/fields"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// playback is a recorded round at some tick.
type playback struct {
	replay *fields.Replay
	view   fieldView
	name   string // of the player to follow, whenever they have a seat
}

// newPlayback follows the viewer if they played, and otherwise the person who did best.
func newPlayback(replay *fields.Replay, viewer store.AccountID) *playback {
	p, best := &playback{replay: replay}, store.Share(-1)
	for _, player := range replay.Round.Players {
		if viewer != 0 && player.Account == viewer {
			p.name = player.Name
			break
		}
		if !player.House && player.Share > best {
			p.name, best = player.Name, player.Share
		}
	}
	p.seek(0)
	return p
}

func (p *playback) seek(tick int) {
	v := &p.view
	v.scene = p.replay.At(tick)
	for seat, occupant := range v.scene.Seats {
		if occupant.Name == p.name && v.scene.Seats[v.followed].Name != p.name {
			v.followed = field.Seat(seat)
		}
	}
	if v.scene.Seats[v.followed].Name == "" {
		v.followNext()
	}
}

func (p *playback) step(ticks int) { p.seek(p.view.scene.Tick + ticks) }

func (p *playback) seekTenths(tenths int) { p.seek(p.view.scene.Ticks * tenths / 10) }

func (p *playback) rewind() { p.seek(0) }

func (p *playback) atEnd() bool { return p.view.scene.Left() == 0 }

func (p *playback) draw(c term.Canvas, t ui.Theme, lang *i18n.Language) footer {
	board, _, below := p.view.draw(c, t, lang)
	if p.atEnd() {
		p.view.drawPodium(board, t, field.Nobody)
	}
	return below
}

// RoundFrames draws a round on c with no session behind it, for casts. After each tick it yields how long that stays up.
func RoundFrames(c term.Canvas, t ui.Theme, lang *i18n.Language, replay *fields.Replay) iter.Seq[time.Duration] {
	return func(yield func(time.Duration) bool) {
		for p := newPlayback(replay, 0); ; p.step(1) {
			c.Fill(t.Blank())
			if p.draw(c, t, lang); !yield(fields.Tick) || p.atEnd() {
				return
			}
		}
	}
}

// roundScreen plays a round, with the keys of a match's replay.
type roundScreen struct {
	*playback
	controls
	env *ui.Env
}

// ReplayRound opens a recorded round, or says why it cannot.
func ReplayRound(env *ui.Env, id store.RoundID) {
	replay, err := env.Session.Records.RoundReplay(id)
	if err != nil {
		env.Refuse(err)
		return
	}
	env.Push(&roundScreen{playback: newPlayback(replay, env.Session.AccountID()), env: env, controls: newControls()})
}

func (r *roundScreen) Update(msg tea.Msg) {
	switch msg := msg.(type) {
	case ui.Shown:
		r.schedule()
	case ui.Key:
		r.press(msg.Folded())
		r.schedule()
	}
}

func (r *roundScreen) press(key string) {
	if r.control(key, r) {
		return
	}
	switch key {
	case "tab":
		r.view.followNext()
		r.name = r.view.scene.Seats[r.view.followed].Name
	case "esc", "q":
		r.env.Close(r)
	}
}

func (r *roundScreen) schedule() {
	speed := r.speeds[r.speed]
	r.after(r.env, r, speed.frame, func() {
		r.step(speed.turns)
		r.schedule()
	})
}

func (r *roundScreen) Draw(c term.Canvas) {
	below, label := r.draw(c, r.env.Theme, r.env.Lang), r.view.words.label
	drawFooter(below, r.env.Theme, r.replay.Round.ID.String(),
		hint{"space", either(r.paused || r.atEnd(), label("band.hint.play"), label("band.hint.pause"))},
		hint{"↑↓", r.speeds[r.speed].label}, hint{"0-9", label("band.hint.seek")}, hint{"tab", label("field.hint.follow")}, hint{"esc", label("hint.back")})
}
