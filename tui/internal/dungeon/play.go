package dungeon

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/hub/accounts"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// playScreen is a run in the player's hands, from its first turn to its end screen.
type playScreen struct {
	live
	run *runs.Run

	guard     repeatGuard
	startled  bool // danger has appeared since the latest key that counted
	running   bool // the next move is a run
	warned    warning
	clicked   game.Point // the cell of the latest click, unless a key has come since
	offer     ui.Cursor
	lesson    *tip // the latest hint shown
	tipUntil  int  // the turn at which it has had its time
	end       endPage
	raceTimed bool
	left      bool
}

func newPlayScreen(env *ui.Env, run *runs.Run) *playScreen {
	p := &playScreen{live: newLive(env, run.State()), run: run}
	p.player = p
	if identity := env.Session.Account.Identity(); identity.Standing == accounts.Guest {
		p.guestNote = "Guest code " + string(identity.GuestCode) + " resumes this run for a week."
		p.remark = p.guestNote
	}
	return p
}

func (p *playScreen) Leave() {
	p.left = true
	p.run.Leave()
}

func (p *playScreen) Update(msg tea.Msg) {
	switch msg := msg.(type) {
	case ui.Shown:
		p.keys = keymapOf(p.env.Settings.Bindings)
		p.refresh()
		p.teach()
	case ui.Changed:
		p.refresh()
	case ui.Key:
		p.key(msg)
	case tea.MouseMsg:
		p.handle(msg)
	}
}

// key handles a key, unless it is held down and must stop.
func (p *playScreen) key(key ui.Key) {
	switch {
	case p.guard.admit(key.Name, time.Now()):
		p.hover, p.clicked, p.startled = nil, game.Point{}, false
		p.handle(key)
	case p.startled && p.remark == "" && p.view.Outcome == game.Playing:
		p.remark = heldRemark
	}
}

// refresh reads the run afresh.
func (p *playScreen) refresh() {
	p.follow(p.run.State())
	if p.state.Gone || p.state.Ending != nil && !p.end.opened {
		p.panel, p.hover, p.tip, p.remark = nil, nil, "", ""
		p.guard.alarm()
	}
	if p.state.Ending != nil && !p.end.opened {
		p.end.open(p.env, p.state)
	}
	p.timeRace()
}

func (p *playScreen) handle(msg tea.Msg) {
	key, _ := msg.(ui.Key)
	switch {
	case p.panel != nil:
		p.panel.update(&p.stage, msg)
	case p.state.Ending != nil:
		p.pressAtEnd(key)
	case key.Name == "esc":
		p.back()
	case p.state.Gone:
		if key.Name == "enter" {
			Play(p.env, p.state.Slot)
			p.env.Close(p)
		}
	case len(p.view.Offers) > 0:
		if pickOffer(&p.stage, &p.offer, msg) {
			p.act(game.Choose(p.offer.At))
			p.offer.At = 0
			p.guard.alarm() // a held Enter must not take the next level's too
		} else {
			cmd, _ := p.lookup(key)
			p.inspect(cmd)
		}
	case key.Name != "":
		p.press(key)
	default:
		p.mouse(msg)
	}
}

func (p *playScreen) back() {
	switch {
	case p.running:
		p.running, p.remark = false, ""
	case p.state.Race != nil && !p.state.Gone:
		p.remark = p.keys.spell("A race cannot be put down. {abandon} gives it up.")
	default:
		p.env.Close(p)
	}
}

// act plays one action of the player's own.
func (p *playScreen) act(action game.Action) {
	p.effects.clear()
	p.remark = ""
	if p.apply(action) {
		p.teach()
		p.fade()
	}
}

// apply plays an action, and reports whether it was allowed.
func (p *playScreen) apply(action game.Action) bool {
	before := p.view
	err := p.run.Apply(action)
	p.refresh()
	if err != nil {
		p.remark = p.env.Sentence(err)
		return false
	}
	if autopilot.Danger(before, p.view) {
		p.guard.alarm()
		p.startled = true
		if p.env.Settings.DangerBell {
			p.env.Bell()
		}
	}
	if len(p.view.Offers) > 0 {
		p.guard.alarm()
	}
	return true
}

// teach fills in the bestiary, and shows a hint if one is due.
func (p *playScreen) teach() {
	if p.view.Outcome != game.Playing || p.state.Gone {
		return
	}
	meet(p.env, p.view)
	if len(p.view.Offers) > 0 { // they cover whatever a hint would be about
		return
	}
	if p.view.Turn >= p.tipUntil || p.lesson.urgent && !p.lesson.applies(p.view) {
		p.tip = ""
	}
	justShown := p.tip != "" && p.view.Turn == p.tipUntil-tipTurns
	if next := nextTip(p.view, p.env.Settings.HintsSeen, p.tip != ""); next != nil && !justShown {
		p.lesson, p.tip, p.tipUntil = next, p.keys.spell(next.text), p.view.Turn+tipTurns
		p.env.ChangeSettings(func(s *ui.Settings) { s.HintsSeen = including(s.HintsSeen, next.id) })
	}
}

func (p *playScreen) Draw(c term.Canvas) {
	t := p.env.Theme
	if p.state.Ending != nil && p.panel == nil {
		p.drawEnd(c)
		return
	}
	if !p.drawStage(c) {
		return
	}
	switch {
	case p.state.Gone:
		drawNotice(c, t, "Taken over", "This run has been taken over by another login, and goes on there. Nothing is lost.")
		t.Hints(c, ui.Hint("enter", "take it back"), ui.Hint("esc", "menu"))
	case p.state.SaveErr != nil && p.view.Outcome != game.Playing:
		drawNotice(c, t, "Not saved yet", "The run is over, but its result is not on disk yet. The server keeps trying, and the end screen follows when it has.")
		t.Hints(c, ui.Hint("esc", "menu"))
	case len(p.view.Offers) > 0:
		drawOffers(c, t, p.view, p.offer.At)
		t.Hints(c, ui.Hint("enter", "take it"), ui.Hint("↑↓", "or 1 2 3: choose"), p.keys.hint(cmdLook, "look"),
			p.keys.hint(cmdSheet, "hero"), p.keys.hint(cmdPack, "pack"), ui.Hint("esc", "menu"))
	default:
		drawCountdown(c, t, p.state.Race)
		leave := ui.Hint("esc", "menu")
		if p.state.Race != nil { // it cannot be put down
			leave = p.keys.hint(cmdAbandon, "give up")
		}
		p.drawPlayHints(c, t, p.keys, leave)
	}
}

func drawNotice(c term.Canvas, t ui.Theme, title, text string) {
	const width = 46
	ui.Paragraph(popOverMap(c, t, title, width, len(ui.Wrap(text, width))+2), 1, text, t.Style(ui.Bone))
}
