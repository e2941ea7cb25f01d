package dungeon

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/hub/accounts"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/pages"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// playScreen is a run in the player's hands, from its first turn to its end screen.
type playScreen struct {
	liveViewer
	run   *runs.Run
	pilot autopilot.Pilot

	guard     repeatGuard
	startled  bool // danger has appeared since the latest key that counted
	running   bool // the next move is a run
	warned    warning
	clicked   game.Point // the cell of the latest click, unless a key has come since
	offer     ui.Cursor
	way       ui.Cursor       // at a fork
	met       map[string]bool // what is known to be in the compendium
	latestTip *tip            // the latest hint shown
	tipUntil  int             // the turn at which it has had its time
	end       afterRun
	raceTimed bool
	left      bool
}

func newPlayScreen(env *ui.Env, run *runs.Run) *playScreen {
	p := &playScreen{liveViewer: newLiveViewer(env, run.State()), run: run, met: map[string]bool{}}
	p.player = p
	if identity := env.Session.Account.Identity(); identity.Standing == accounts.Guest {
		p.sheet.Footnote = env.T("dungeon.play.guest_code", "Code", string(identity.GuestCode))
		p.Remark = p.sheet.Footnote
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
		p.readSettings()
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
	case p.startled && p.Remark == "" && p.View.Outcome == game.Playing:
		p.Remark = p.env.T("dungeon.play.held")
	}
}

// refresh reads the run afresh.
func (p *playScreen) refresh() {
	p.follow(p.run.State())
	if p.state.Gone || p.state.Ending != nil && !p.end.opened {
		p.panel, p.hover, p.Tip, p.Remark = nil, nil, "", ""
		p.guard.alarm()
	}
	p.end.opened = p.state.Ending != nil
	p.coverWith(p.coverPage())
	p.timeRace()
}

// coverPage returns what the run's state puts over the map, if anything.
func (p *playScreen) coverPage() ui.Page {
	env := p.env
	switch race := p.state.Race; {
	case p.end.lifted:
		return nil
	case p.state.Ending != nil:
		return p.endingPage()
	case p.state.Gone:
		return pages.Notice(env, p, "dungeon.taken_over.title", "dungeon.taken_over.text",
			env.Hint("enter", "dungeon.hint.take_back"), env.Hint("esc", "dungeon.hint.menu"))
	case p.state.SaveErr != nil && p.View.Outcome != game.Playing:
		return pages.Notice(env, p, "dungeon.unsaved.title", "dungeon.unsaved.text", p.leaveHint())
	case race != nil && !race.WaitUntil.IsZero():
		return pages.RaceWait(env, p, race, unitsUntil(race.WaitUntil, time.Minute), p.keys.Hint(keymap.Abandon, "dungeon.hint.call_off"))
	case len(p.View.Offers) > 0:
		leave := p.leaveHint()
		if refusal(p.View) >= 0 {
			leave = env.Hint("esc", "dungeon.hint.not_yet")
		}
		return pages.Offers(env, p, &p.offer, p.takeOffer,
			env.Hint("enter", "dungeon.hint.take"), env.Hint("↑↓", "dungeon.hint.choose_number"), p.keys.Hint(keymap.Look, "dungeon.hint.look"),
			p.keys.Hint(keymap.Sheet, "dungeon.hint.hero"), p.keys.Hint(keymap.Pack, "dungeon.hint.pack"), leave)
	case race != nil && time.Now().Before(race.Start):
		return pages.Countdown(env, p, race, unitsUntil(race.Start, time.Second), p.leaveHint())
	}
	return nil
}

func (p *playScreen) takeOffer(offer int) {
	p.offer.At = 0
	p.Act(game.Choose(offer))
	p.guard.alarm() // a held Enter must not take the next level's too
}

// refusal returns the offer that leaves an altar's bargain for later, or -1.
func refusal(v *game.View) int {
	return slices.IndexFunc(v.Offers, func(offer game.Offer) bool { return offer.Key == game.GainNothing })
}

func (p *playScreen) leaveHint() ui.KeyHint {
	if p.state.Race != nil { // it cannot be put down
		return p.keys.Hint(keymap.Abandon, "dungeon.hint.give_up")
	}
	return p.env.Hint("esc", "dungeon.hint.menu")
}

func (p *playScreen) handle(msg tea.Msg) {
	key, _ := msg.(ui.Key)
	switch {
	case p.panel != nil:
		p.panel.Update(msg)
	case p.state.Ending != nil:
		p.pressAtEnd(key)
	case key.Name == "esc":
		p.back()
	case p.state.Gone:
		if key.Name == "enter" {
			Play(p.env, p.state.Slot)
			p.env.Close(p)
		}
	case len(p.View.Offers) > 0 && !p.awaitsRival():
		if cmd, _ := p.Lookup(key); !p.inspect(cmd) {
			p.cover.Update(msg)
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
		p.running, p.Remark = false, ""
	case refusal(p.View) >= 0 && !p.state.Gone && !p.awaitsRival():
		p.takeOffer(refusal(p.View))
	case p.state.Race != nil && !p.state.Gone:
		p.Remark = p.keys.Spell("dungeon.race.no_leaving")
	default:
		p.env.Close(p)
	}
}

// Act plays one action of the player's own, or asks first if it would kill the hero.
func (p *playScreen) Act(action game.Action) {
	if !p.asksFirst(action) {
		p.commit(action)
	}
}

// asksFirst reports whether an action is certain to be fatal, and then asks whether to play it.
func (p *playScreen) asksFirst(action game.Action) bool {
	doom := autopilot.Fatal(p.View, action)
	if doom != nil {
		p.panel = p.env.Hold(pages.Fatal(p.env, p, doom, func() { p.commit(action) }))
	}
	return doom != nil
}

// commit plays an action with no question asked.
func (p *playScreen) commit(action game.Action) {
	p.Effects.Clear()
	p.Remark = ""
	if p.apply(action) {
		p.teach()
		p.fade()
	}
}

// apply plays an action, and reports whether it was allowed.
func (p *playScreen) apply(action game.Action) bool {
	before := p.View
	err := p.run.Apply(action)
	p.refresh()
	if err != nil {
		p.Remark = p.env.Sentence(err)
		return false
	}
	if autopilot.Danger(before, p.View) {
		p.guard.alarm()
		p.startled = true
		if p.env.Settings.DangerBell {
			p.env.Bell()
		}
	}
	if len(p.View.Offers) > 0 {
		p.guard.alarm()
	}
	return true
}

func (p *playScreen) Draw(c term.Canvas) {
	switch t, keys := p.env.Theme, p.keys; {
	case !p.draw(c):
	case p.end.lifted:
		t.Hints(c, keys.Hint(keymap.Look, "dungeon.hint.look"), keys.Hint(keymap.Pack, "dungeon.hint.pack"),
			keys.Hint(keymap.History, "dungeon.hint.messages"), p.env.Hint("esc", "hint.back"))
	default:
		p.DrawHints(c, t, keys, p.leaveHint())
	}
}
