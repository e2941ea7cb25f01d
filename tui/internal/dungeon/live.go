package dungeon

import (
	"fmt"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// live is a stage that follows a run in the hub, for its player or a watcher.
type live struct {
	stage
	state     hub.RunState
	guestNote string // for a guest's own eyes: it holds their code
}

func newLive(env *ui.Env, state hub.RunState) live {
	l := live{stage: newStage(env), state: state}
	l.view = state.View
	return l
}

// follow takes in the run's newest state. The view stays as it was once the run is gone.
func (l *live) follow(state hub.RunState) {
	if state.Gone {
		l.state.Gone = true
		return
	}
	if said := state.Phrase; said != l.state.Phrase {
		l.env.Notify(said.From + ": " + said.Text)
	}
	l.state = state
	if state.View != l.view {
		l.show(state.View)
	}
	l.billing = billing{name: state.Name, watchers: state.Watchers, footnote: l.guestNote}
	switch {
	case state.Race != nil:
		l.billing.label, l.billing.rival = raceLabel(state.Race), rivalOf(state.Race)
	case state.Slot == store.SlotPractice:
		l.billing.label, l.billing.seed = "practice", &l.state.Seed
	case state.Slot == store.SlotDaily:
		l.billing.label = "daily descent"
	case !state.Ranked:
		l.billing.label = "guest, unranked"
	}
	if state.SaveErr != nil {
		l.billing.warning = " NOT SAVED: retrying "
	}
}

// phrasePanel offers the set phrases.
type phrasePanel struct {
	say    func(index int) error
	cursor ui.Cursor
}

func (p *phrasePanel) update(s *stage, msg tea.Msg) {
	key, _ := msg.(ui.Key)
	number, _ := strconv.Atoi(key.Name)
	switch {
	case s.closes(msg, cmdSay):
		return
	case number >= 1 && number <= len(hub.Phrases):
		p.cursor.At = number - 1
	case key.Name != "enter":
		p.cursor.Move(s.listKey(msg), len(hub.Phrases))
		return
	}
	s.panel = nil
	if err := p.say(p.cursor.At); err != nil {
		s.env.Refuse(err)
	}
}

func (p *phrasePanel) draw(s *stage, c term.Canvas) {
	t := s.env.Theme
	s.draw(c, t)
	var rows []ui.Row
	for i, phrase := range hub.Phrases {
		rows = append(rows, ui.Row{Cells: []string{fmt.Sprint(i + 1), phrase}})
	}
	t.Table(popOverMap(c, t, "Say", 22, len(rows)), []ui.Column{{Width: 1, Ink: ui.Ember}, {}}, rows, &p.cursor)
	t.Hints(c, ui.Hint("enter", "or a number: say it"), ui.Hint("esc", "cancel"))
}
