package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/bots/wire"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

const (
	helloPatience = time.Minute
	// dropPatience is how long after a bot's input ends its session may close, if the link is the cause.
	dropPatience = 300 * time.Millisecond
)

type botCommand struct {
	Name      string `arg:"" optional:"" default:"bot" help:"The bot's name. Others see it as YOU/NAME."`
	Ladder    bool   `xor:"opponent" help:"Be paired with other bots, besides accepting challenges."`
	Challenge string `xor:"opponent" placeholder:"NAME" help:"Challenge this bot or person, and leave after the match."`
	Matches   uint   `placeholder:"N" help:"Leave after N matches."`

	Board    string `group:"With --challenge" placeholder:"SIZE" help:"standard, large or tournament."`
	BestOf   int    `group:"With --challenge" placeholder:"N" help:"1, 3 or 5 games."`
	HomeRule bool   `group:"With --challenge" help:"Play with the home rule."`
	Casual   bool   `group:"With --challenge" help:"Leave the ratings alone."`
}

func (*botCommand) Help() string {
	return `Standard input and output carry JSON lines, starting with the bot's {"protocol": 1}. ` +
		"To join a program to them, run on your own machine: ashen-ssh connect BOT HOST"
}

func (b *botCommand) terms() matches.Terms {
	return matches.Terms{Board: matches.BoardSize(strings.ToLower(b.Board)), Games: b.BestOf, HomeRule: b.HomeRule, Casual: b.Casual}
}

func (b *botCommand) Run(c *call) error {
	if b.Challenge == "" && b.terms() != (matches.Terms{}) {
		return usageError{i18n.Error("command.bot.terms_alone")}
	}
	if b.Challenge != "" && b.Matches == 0 {
		b.Matches = 1
	}
	link := &botLink{call: c, wishes: b, writer: wire.NewWriter(c.Stdout, wire.Hello{})}
	err := link.serve()
	if err != nil {
		link.writer.Refuse(err.Error(), c.session.Matches.Stopping())
		_ = link.writer.Flush() // a courtesy to a bot that may have gone
	}
	return err
}

// botLink is a bot's connection: a client of the hub, like a screen.
type botLink struct {
	*call
	wishes *botCommand
	writer *wire.Writer

	match    *botMatch // nil between matches
	finished uint      // matches
	offered  bool      // its own challenge is out
}

func (l *botLink) serve() error {
	if _, err := l.session.Account.Member(); err != nil {
		return i18n.Error("command.bot.needs_owner", "Line", l.ssh("register NAME"))
	}
	ctx, cancel := context.WithCancel(l.ctx)
	defer cancel()
	input := l.Stdin
	if l.Terminal {
		input = typedInput{input, cancel}
	}
	lines := listenToBot(ctx, input)
	l.tell(i18n.M("command.bot.waiting", "Hello", fmt.Sprintf(`{"protocol": %d}`, wire.Version)))
	impatience := time.After(helloPatience)

	for {
		var err error
		select {
		case <-impatience:
			err = i18n.Error("command.bot.mute")
		case hello := <-lines.hello:
			impatience = nil
			err = l.seat(hello)
		case answer := <-lines.answers:
			err = l.blame(l.take(answer))
		case err = <-lines.failure:
			if l.hasDropped(ctx) {
				return nil
			}
			err = l.blame(err)
		case <-l.session.Wake():
		case <-l.session.Done():
			return l.dismissal()
		case <-ctx.Done():
			return nil
		}
		if err == nil && impatience == nil {
			err = l.follow()
		}
		if err != nil {
			return cmp.Or(l.dismissal(), err)
		}
		if l.satisfied() {
			return nil
		}
	}
}

// dismissal returns why the hub has ended the session, if it has.
func (l *botLink) dismissal() error {
	select {
	case <-l.session.Done():
		return i18n.Error("verbatim", "Text", l.session.Reason())
	default:
		return nil
	}
}

// blame forfeits the match, if there is one, for a breach of the protocol.
func (l *botLink) blame(breach error) error {
	if breach != nil && l.match != nil {
		l.match.handle.Fail()
	}
	return breach
}

// hasDropped tells a link that has failed, for which a match waits, from a bot that has.
func (l *botLink) hasDropped(ctx context.Context) bool {
	if l.match != nil {
		select {
		case <-ctx.Done():
		case <-time.After(dropPatience):
		}
	}
	return ctx.Err() != nil
}

func (l *botLink) satisfied() bool { return l.wishes.Matches > 0 && l.finished == l.wishes.Matches }

func (l *botLink) seat(hello wire.Hello) error {
	l.writer = wire.NewWriter(l.Stdout, hello)
	name, err := l.session.Matches.SeatBot(l.wishes.Name)
	if err != nil {
		return err
	}
	l.writer.Seated(name)
	watch := l.sshTerminal("watch " + name)
	if l.wishes.Ladder {
		l.session.Matches.JoinLadder()
		l.tell(i18n.M("command.bot.on_ladder", "Name", name, "Line", watch))
	} else {
		l.tell(i18n.M("command.bot.connected", "Name", name, "Line", watch))
	}
	return l.writer.Flush()
}

func (l *botLink) take(answer wire.Answer) error {
	current, err := answer.Answers(l.writer.Seq())
	if err != nil || l.match == nil {
		return err
	}
	l.match.heard = true
	l.match.pace.answered(answer.Seq)
	switch {
	case !current || !l.match.awaiting:
	case answer.Error != "":
		l.tell(i18n.M("command.bot.gives_up", "Reason", answer.Error))
		l.match.handle.Fail()
	default:
		l.match.answer(answer.Turn)
	}
	return nil
}

// follow brings the bot up to date with the hub.
func (l *botLink) follow() error {
	duels := l.session.Matches.Duels()
	for _, notice := range l.session.TakeNotices() {
		l.tell(notice)
	}
	if duels.Match == nil {
		return l.offer(duels)
	}
	state := duels.Match.State()
	if l.match == nil {
		l.match, l.offered = &botMatch{handle: duels.Match, writer: l.writer, game: state.Joined}, false
		l.match.pace.missed = state.Sides[state.You].Missed
		l.tell(i18n.M("command.bot.match", "ID", state.ID, "Name", state.Sides[1-state.You].Name, "Terms", state.Terms.Summary()))
		if state.Restarted {
			l.tell(i18n.M("command.bot.restarted"))
		}
	}
	if state.Sides[state.You].Missed > l.match.pace.missed && !l.match.warned {
		l.match.warned = true
		l.tell(i18n.M("command.bot.missed", "Tick", int(state.Terms.Speed.Tick().Milliseconds()), "Link", int(state.Sides[state.You].RoundTrip.Milliseconds())))
	}
	if err := errors.Join(l.match.relay(state), l.writer.Flush()); err != nil || !state.Over() {
		return err
	}
	if state.Phase == matches.Void {
		l.tell(i18n.M("command.bot.void", "ID", state.ID))
		l.match = nil
		duels.Match.Leave()
		return l.follow()
	}
	l.tell(matchOutcome(l.Lang, state))
	if missed := state.Sides[state.You].Missed; missed > 0 {
		l.tell(i18n.M("command.bot.missed_in_all", "N", missed))
	}
	if l.match.asked && !l.match.heard && state.Winner != state.You {
		return i18n.Error("command.bot.no_answers")
	}
	l.match = nil
	if l.finished++; l.satisfied() {
		return nil // leaving the match would accept the next challenge
	}
	duels.Match.Leave()
	return l.follow()
}

// offer sends the bot's own challenge, if it has one to make.
func (l *botLink) offer(duels matches.Duels) error {
	switch {
	case l.wishes.Challenge == "" || duels.Outgoing.ID != 0:
		return nil
	case l.offered:
		return i18n.Error("command.bot.not_accepted")
	}
	l.offered = true
	err := l.session.Matches.Challenge(l.wishes.Challenge, l.wishes.terms())
	if l.session.Matches.Duels().Match != nil { // this one, or somebody else's that came first
		return nil
	}
	return err
}

// tell writes a line for the bot's author.
func (l *botLink) tell(m i18n.Message) {
	fmt.Fprintln(l.Stderr, wire.Printable(l.Lang.Say(m)))
}
