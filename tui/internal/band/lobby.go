package band

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// maxNameLength leaves room for "owner/bot".
const maxNameLength = 40

var lobbyColumns = []ui.Column{
	{Title: "Opponent", Width: 24},
	{Width: 7, Ink: ui.Dim},
	{Title: "Rating", Width: 7, Right: true, Ink: ui.Gold},
	{Ink: ui.Ash},
}

// houseBlurbs describe the house bots, weakest first.
var houseBlurbs = []string{"gentle: start here", "punishes a long band", "hunts, and steals", "the strongest there is"}

// lobby lists everyone who can be played. Its first row, which has no name, is the queue.
type lobby struct {
	env       *ui.Env
	me        hub.Identity
	duels     hub.Duels
	opponents []hub.Presence
	rows      []ui.Row
	others    int // people and connected bots
	cursor    ui.Cursor
	terms     hub.Terms // as last chosen
	alarm     alarm
}

func newLobby(env *ui.Env) *lobby {
	l := &lobby{env: env, terms: hub.DefaultTerms()}
	if l.refresh(); l.others == 0 {
		l.cursor.At = 1
	}
	return l
}

func (l *lobby) Update(msg tea.Msg) {
	switch msg := msg.(type) {
	case ui.Shown:
		l.env.Session.Rejoin()
		l.refresh()
	case ui.Changed:
		l.refresh()
	default:
		if key, isKey := msg.(ui.Key); !l.cursor.Move(msg, len(l.rows)) && isKey {
			l.press(key.Folded())
		}
	}
}

// Leave ends the search, so that no match can start in the middle of something else.
func (l *lobby) Leave() { l.env.Session.Withdraw() }

func (l *lobby) refresh() {
	session, selected := l.env.Session, l.selected().Name
	l.me, l.duels = session.Identity(), session.Duels()
	house := session.Hub().HouseBots()
	online := slices.DeleteFunc(slices.Clone(session.Hub().Lobby().Online), func(p hub.Presence) bool { return p.Name == l.me.Name })
	slices.SortFunc(online, func(a, b hub.Presence) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Name, b.Name))
	})
	l.opponents, l.others = slices.Concat([]hub.Presence{{}}, house, online), len(online)

	l.rows = append(l.rows[:0], l.queueRow(online))
	for i, bot := range house {
		l.rows = append(l.rows, ui.Row{Cells: []string{bot.Name, "bot", l.env.Rating(bot.Rating), houseBlurbs[min(i, len(houseBlurbs)-1)]}})
	}
	for _, p := range online {
		l.rows = append(l.rows, l.rowOf(p))
	}
	if at := slices.IndexFunc(l.opponents, func(p hub.Presence) bool { return p.Name == selected }); at >= 0 {
		l.cursor.At = at
	}
	l.keepTime()
}

// rank puts people before bots.
func rank(p hub.Presence) int {
	if p.Bot {
		return 1
	}
	return 0
}

func (l *lobby) keepTime() {
	l.alarm.nextSecond(l.env, l.duels.Outgoing.Expires, func() {
		if l.env.Top() == l {
			l.keepTime()
		}
	})
}

func (l *lobby) queueRow(online []hub.Presence) ui.Row {
	row := ui.Row{Cells: []string{"Anyone", "", "", "wait for the next person"}}
	if l.duels.Queued {
		row.Cells[3] = "you are waiting"
	} else if slices.ContainsFunc(online, func(p hub.Presence) bool { return p.Activity == hub.Waiting && !p.Bot }) {
		row.Cells[3], row.Ink = "someone is waiting to play", ui.Poison
	}
	return row
}

func (l *lobby) rowOf(p hub.Presence) ui.Row {
	row := ui.Row{Cells: []string{p.Name, "", l.env.Rating(p.Rating), p.Doing()}}
	switch {
	case slices.Contains(l.me.Blocked, p.Account):
		row.Cells[1], row.Ink = "blocked", ui.Dim
	case p.Bot:
		row.Cells[1] = "bot"
	case p.Guest:
		row.Cells[1] = "guest"
	}
	return row
}

func (l *lobby) selected() hub.Presence {
	if l.cursor.At >= len(l.opponents) {
		return hub.Presence{}
	}
	return l.opponents[l.cursor.At]
}

func (l *lobby) searching() bool { return l.duels.Queued || l.duels.Outgoing.ID != 0 }

func (l *lobby) press(key string) {
	env, chosen := l.env, l.selected()
	switch key {
	case "esc", "q", "x":
		if l.searching() {
			env.Session.Withdraw()
		} else if key != "x" {
			env.Close(l)
			return
		}
	case "enter", "space":
		_, do := l.action()
		do()
	case "c", "/":
		l.askName()
	case "w":
		l.withName(env.Open.Watch)
	case "p":
		l.withName(env.Open.Profile)
	case "b":
		l.withName(func(name string) { l.report(env.Session.Block(name, !slices.Contains(l.me.Blocked, chosen.Account))) })
	case "m":
		env.Open.Matches()
	case "r":
		env.Open.Board("arena")
	case "?", ",", "f1": // a Russian layout types a comma on the "?" key
		env.Push(&rulesPage{env: env})
	}
	l.refresh()
}

// action is what Enter does on the selected row.
func (l *lobby) action() (label string, do func()) {
	switch chosen := l.selected(); {
	case chosen.Name == "":
		return "find a match", func() { l.report(l.env.Session.Queue()) }
	case chosen.Activity == hub.Duelling && !chosen.Bot:
		return "watch", func() { l.env.Open.Watch(chosen.Name) }
	default:
		return "challenge", func() { l.env.Push(newTermsForm(l, chosen)) }
	}
}

func (l *lobby) withName(do func(name string)) {
	if name := l.selected().Name; name != "" {
		do(name)
	} else {
		l.env.Refuse(errors.New("move to someone's row first"))
	}
}

func (l *lobby) askName() {
	l.env.Ask("Challenge", "Whom? A player, a house bot, or owner/bot.", ui.NewField("", maxNameLength), func(name string) error {
		opponent, err := l.env.Session.Hub().Opponent(name)
		if err == nil {
			l.env.Push(newTermsForm(l, opponent))
		}
		return err
	})
}

func (l *lobby) challenge(name string) {
	l.report(l.env.Session.Challenge(name, hub.DefaultTerms()))
	l.refresh()
}

func (l *lobby) report(err error) {
	if err != nil {
		l.env.Refuse(err)
	}
}

func (l *lobby) Draw(c term.Canvas) {
	t := l.env.Theme
	back := ui.Hint("esc", "back")
	if l.searching() {
		back = ui.Hint("esc", "withdraw")
	}
	action, _ := l.action()
	page := t.Page(c, "Paper band", l.me.Name+" · "+l.env.Rating(l.me.Rating),
		ui.Hint("enter", action), ui.Hint("c", "by name"), ui.Hint("w", "watch"), ui.Hint("m", "matches"), ui.Hint("?", "rules"), back)
	width, height := page.Size()
	t.Table(page.Sub(0, 0, width, height-3), lobbyColumns, l.rows, &l.cursor)
	if l.others == 0 {
		page.Text(2, len(l.rows)+2, "Nobody else is online. The house bots are always ready.", t.Style(ui.Dim))
	}
	t.Rule(page, height-3)
	status, ink := l.status()
	page.Text(2, height-2, ui.Clip(status, width-2), t.Style(ink))
	x := 2
	for _, h := range []hint{{"p", "profile"}, {"b", "block or unblock"}, {"r", "rankings"}} {
		x = page.Text(page.Text(x, height-1, h.key, t.Style(ui.Ember))+1, height-1, h.action, t.Style(ui.Dim)) + 2
	}
}

func (l *lobby) status() (string, ui.Ink) {
	switch sent := l.duels.Outgoing; {
	case sent.Away:
		return fmt.Sprintf("Waiting for %s, who is not online, to come and answer (%d s).", sent.To, secondsUntil(sent.Expires)), ui.Gold
	case sent.ID != 0:
		return fmt.Sprintf("Waiting for %s to answer (%d s): %s.", sent.To, secondsUntil(sent.Expires), sent.Terms), ui.Gold
	case l.duels.Queued:
		return "Waiting for the next person. The match starts as soon as one joins.", ui.Gold
	case l.me.RefuseChallenges:
		return "You are refusing all challenges. Settings can change that.", ui.Ash
	}
	return "Drag a band out, loop back home, and claim all that it encloses.", ui.Ash
}
