package band

import (
	"math"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/arena/field"
	"github.com/ashen-depths/ashen-ssh/internal/hub/fields"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// adviceTime is how long after joining the rules stand on the top wall.
const adviceTime = 8 * time.Second

// fieldScreen is a live field, for a player or a watcher.
type fieldScreen struct {
	env      *ui.Env
	handle   *fields.Handle
	state    fields.State
	view     fieldView
	watched  string // whom a watcher follows from seat to seat and field to field, until they choose another
	prompt   prompt
	joined   time.Time
	nextStep time.Time // of the led head
}

// Field drops the player into a field.
func Field(env *ui.Env) {
	handle, err := env.Session.Fields.Join()
	if err != nil {
		env.Refuse(err)
		return
	}
	env.Push(&fieldScreen{env: env, handle: handle, joined: time.Now()})
}

// watchField follows the named player in a field, and reports whether they are in one.
func watchField(env *ui.Env, name string) bool {
	handle := env.Session.Fields.Watch(name)
	if handle != nil {
		env.Push(&fieldScreen{env: env, handle: handle, watched: strings.TrimSpace(name)})
	}
	return handle != nil
}

func (f *fieldScreen) Update(msg tea.Msg) {
	switch msg := msg.(type) {
	case ui.Shown, ui.Changed:
		f.refresh()
	case ui.Key:
		f.press(msg.Folded())
	}
}

func (f *fieldScreen) Leave() { f.handle.Leave() }

func (f *fieldScreen) refresh() {
	f.state = f.handle.State()
	state, v := &f.state, &f.view
	if state.Gone {
		f.env.Close(f)
		return
	}
	if state.Closed && f.watched != "" {
		if next := f.env.Session.Fields.Watch(f.watched); next != nil {
			f.handle, f.state = next, next.State()
		}
	}
	v.scene, v.led = state.Scene, state.You != field.Nobody
	if state.Seated || state.Benched {
		v.followed = state.You
		f.lead()
		return
	}
	for seat, occupant := range state.Seats {
		if f.watched != "" && strings.EqualFold(occupant.Name, f.watched) {
			v.followed = field.Seat(seat)
		}
	}
	if state.Seats[v.followed].Name == "" {
		v.followNext()
	}
}

// lead draws the player's own head ahead by their round trip, and draws again when it must step on.
func (f *fieldScreen) lead() {
	f.view.forecast = f.state.Forecast(time.Now())
	if at := f.view.forecast.Until; !at.IsZero() && !at.Equal(f.nextStep) {
		f.nextStep = at
		f.env.After(time.Until(at), func() {
			if f.env.Top() == f && at.Equal(f.nextStep) {
				f.refresh()
			}
		})
	}
}

func (f *fieldScreen) press(key string) {
	asked, state := f.prompt, &f.state
	f.prompt = noPrompt
	way, steers := steeringKeys[key]
	phrase, isPhrase := phraseOf(key)
	switch {
	case asked == phrasePrompt && isPhrase:
		f.env.Report(f.handle.Say(phrase))
	case asked == resignPrompt && key == "y":
		f.env.Close(f)
	case steers && state.Seated:
		f.handle.Steer(way)
		f.refresh()
	case asked != noPrompt:
	case key == "t":
		f.prompt = phrasePrompt
	case (key == "q" || key == "esc") && state.Seated && state.Podium == 0:
		f.prompt = resignPrompt
	case key == "q" || key == "esc":
		f.env.Close(f)
	case key == "v" && state.Recorded != nil:
		f.env.Close(f)
		ReplayRound(f.env, state.Recorded.ID)
	case state.Seated:
	case key == "enter" || steers && state.Benched:
		f.join()
	case key == "tab" && !state.Benched:
		f.watched = ""
		f.view.followNext()
	}
}

func (f *fieldScreen) join() {
	handle, err := f.env.Session.Fields.Join()
	if f.env.Report(err); err == nil {
		f.handle, f.joined, f.watched = handle, time.Now(), ""
		f.refresh()
	}
}

func (f *fieldScreen) Draw(c term.Canvas) {
	env, t, state, v := f.env, f.env.Theme, &f.state, &f.view
	board, top, below := v.draw(c, t, env.Lang)
	me, fell := state.Board.Player(state.You), state.Seats[state.You].Fell
	switch {
	case !state.Seated && (state.Benched || state.Closed):
		why := either(state.Benched, env.T("field.benched"), env.T("field.closed"))
		drawLines(board, t, 0, line{why, t.Bold(ui.Gold)}, line{env.T("field.rejoin"), t.Style(ui.Bone)})
	case state.Podium > 0:
		v.drawPodium(board, t, state.You, f.results()...)
	case me.Rest > 0:
		x, y := v.locate(me.Head.Point())
		label := " " + v.words.label("field.you") + " "
		board.Text(x+1-(ui.Width(label)+1)/2, y-field.HomeReach-1, label, t.Inverse(ui.Ember))
	case !me.Playing && fell.Cause != 0:
		_, y := v.locate(fell.At)
		drawLines(board, t, y,
			line{env.T("field.fell."+causeKey(fell), "By", v.words.name(fell.ByWhom)), t.Bold(ui.Blood)},
			line{env.T("field.lost", "Share", ui.ShareText(env.Lang, fell.Held)), t.Style(ui.Bone)})
	}
	if time.Since(f.joined) < adviceTime && state.Seats[state.You].Gain == 0 && state.Podium == 0 && env.Width >= roomyPage {
		ui.Band(top, 0, t.Style(ui.Gold))
		ui.Center(top, 0, v.words.label("field.advice"), t.Bold(ui.Gold))
	}
	f.drawFooter(below)
	if f.prompt == phrasePrompt {
		drawPhrases(env, board)
	}
}

// results are the lines under the podium.
func (f *fieldScreen) results() (lines []line) {
	env, t, state := f.env, f.env.Theme, &f.state
	if you := state.You; you != field.Nobody {
		lines = append(lines, line{env.T("field.podium.yours", "Rank", state.Rank(you), "Players", len(state.Standings()),
			"Share", ui.ShareText(env.Lang, state.Share(you)), "N", state.Seats[you].Cuts), t.Style(ui.Bone)})
	}
	var record string
	if round := state.Recorded; round != nil && round.Ranked {
		record = env.T("field.podium.ranked", "ID", round.ID.String())
	} else if round != nil {
		record = env.T("field.podium.unranked", "ID", round.ID.String())
	}
	next := counted(env.Lang, "field.podium.next", int(math.Ceil(state.Podium.Seconds())))
	return append(lines, line{record, t.Style(ui.Dim)}, line{next, t.Bold(ui.Gold)})
}

func (f *fieldScreen) drawFooter(below footer) {
	t, state, label := f.env.Theme, &f.state, f.view.words.label
	hints := make([]hint, 0, 4)
	switch {
	case state.Recorded != nil:
		hints = append(hints, hint{"v", label("band.hint.replay")})
	case state.Seated:
		hints = append(hints, hint{label("band.key.arrows"), label("band.hint.steer")})
	case state.Benched:
		hints = append(hints, hint{"enter", label("field.hint.join")})
	default:
		hints = append(hints, hint{"enter", label("field.hint.join")}, hint{"tab", label("field.hint.follow")})
	}
	rest, aside := below, roundTripText(f.env.Lang, state.RoundTrip)
	if phrase := state.Phrase; time.Since(phrase.At) < phraseTime { // the hints make do with what it leaves of the wall
		said := " " + f.env.T("field.phrase", "Name", phrase.From, "Phrase", phrase.Key) + " "
		ui.Right(below.wall, 0, said, t.Inverse(ui.Gold))
		width, _ := below.wall.Size()
		rest.wall, aside = below.wall.Sub(0, 0, max(0, width-ui.Width(said)), 1), ""
	}
	drawFooter(rest, t, aside, append(hints, hint{"t", label("band.hint.say")}, hint{"q", label("band.hint.leave")})...)
	if f.prompt == resignPrompt {
		below.ask(t, label("field.leave"))
	}
}
