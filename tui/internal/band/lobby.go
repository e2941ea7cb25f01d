package band

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/hub/accounts"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// maxNameLength leaves room for "owner/bot".
const maxNameLength = 40

// lobby lists everyone who can be played.
type lobby struct {
	ui.Still
	env       *ui.Env
	me        accounts.Identity
	duels     matches.Duels
	opponents opponents
	cursor    ui.Cursor
	terms     matches.Terms // as last chosen
	alarm     alarm
}

func newLobby(env *ui.Env) *lobby {
	l := &lobby{env: env, terms: matches.DefaultTerms()}
	if l.refresh(); l.opponents.online() == 0 {
		l.cursor.At = 1
	}
	return l
}

func (l *lobby) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case ui.Shown:
		l.env.Session.Matches.Rejoin()
		l.env.Session.Visitor().Link.Track()
		l.refresh()
	case ui.Changed:
		l.refresh()
	default:
		if key, isKey := msg.(ui.Key); !l.cursor.Move(msg, l.opponents.count()) && isKey {
			l.press(key.Folded())
		}
	}
	return l, nil
}

// Leave ends the search, so that no match can start in the middle of something else.
func (l *lobby) Leave() { l.env.Session.Matches.Withdraw() }

func (l *lobby) refresh() {
	session, selected := l.env.Session, l.selected()
	l.me, l.duels = session.Account.Identity(), session.Matches.Duels()
	l.opponents = opponentsOf(l.me.Name, session.Matches.HouseBots(), rosterOf(session.Records.Lobby()))
	if row, found := l.opponents.rowOf(selected); found {
		l.cursor.At = row
	}
	l.cursor.At = min(l.cursor.At, l.opponents.count()-1)
	l.keepTime()
}

func (l *lobby) keepTime() {
	l.alarm.nextSecond(l.env, l.duels.Outgoing.Expires, func() {
		if l.env.Front() == l {
			l.keepTime()
		}
	})
}

func (l *lobby) selected() presence.Presence { return l.opponents.at(l.cursor.At) }

func (l *lobby) roundTrip() time.Duration { return l.env.Session.Visitor().Link.RoundTrip() }

func (l *lobby) searching() bool { return l.duels.Queued || l.duels.Outgoing.ID != 0 }

func (l *lobby) press(key string) {
	env, chosen := l.env, l.selected()
	switch key {
	case "esc", "q", "x":
		if l.searching() {
			env.Session.Matches.Withdraw()
		} else if key != "x" {
			env.ClosePage(l)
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
		l.withName(func(name string) {
			l.env.Report(env.Session.Account.Block(name, !slices.Contains(l.me.Blocked, chosen.Account)))
		})
	case lessonKey:
		openLesson(env)
	case "m":
		env.Open.Matches()
	case "r":
		env.Open.Board("arena")
	case "?", ",", "f1": // a Russian layout types a comma on the "?" key
		env.PushPage(&rulesPage{env: env})
	}
	l.refresh()
}

// action is what Enter does on the selected row.
func (l *lobby) action() (label i18n.Key, do func()) {
	switch chosen := l.selected(); {
	case chosen.Name == "":
		return "band.hint.find", func() { l.env.Report(l.env.Session.Matches.Queue()) }
	case chosen.Activity == presence.Duelling && !chosen.Bot:
		return "band.hint.watch", func() { l.env.Open.Watch(chosen.Name) }
	default:
		return "band.hint.challenge", func() { l.env.PushPage(newTermsForm(l, chosen)) }
	}
}

func (l *lobby) withName(do func(name string)) {
	if name := l.selected().Name; name != "" {
		do(name)
	} else {
		l.env.Refuse(i18n.Error("band.lobby.no_row"))
	}
}

func (l *lobby) askName() {
	l.env.Ask(l.env.T("band.lobby.ask"), l.env.T("band.lobby.ask_text"), ui.NewField("", maxNameLength), func(name string) error {
		opponent, err := l.env.Session.Matches.Opponent(name)
		if err == nil {
			l.env.PushPage(newTermsForm(l, opponent))
		}
		return err
	})
}

func (l *lobby) challenge(name string) {
	l.env.Report(l.env.Session.Matches.Challenge(name, matches.Terms{}))
	l.refresh()
}
