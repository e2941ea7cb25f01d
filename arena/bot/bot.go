// Package bot holds the house bots of paper band.
//
// A bot's thinking is bounded by work and never by time, so the same seed and
// the same opponent's moves always give the same game.
package bot

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// Names returns the house bots' names, weakest first.
func Names() []string {
	names := make([]string, len(styles))
	for i, s := range styles {
		names[i] = s.name
	}
	return names
}

// Rating returns the strength of the house bot with one of the [Names], in any letter
// case, and 0 for any other name. It is on Elo's scale: a lead of 200 points wins
// three games in four, and one of 400 ten in eleven.
func Rating(name string) int {
	s, _ := styleNamed(name)
	return s.rating
}

func styleNamed(name string) (style, bool) {
	for _, s := range styles {
		if strings.EqualFold(name, s.name) {
			return s, true
		}
	}
	return style{}, false
}

// Bot is a house bot in one seat of one game. It is not safe for concurrent use.
type Bot struct {
	style style
	seed  uint64
	mind  *mind // made at the first move
	seen  int   // the moves that mind has been told
}

// New returns a fresh bot with one of the [Names], in any letter case.
func New(name string, seed uint64) (*Bot, error) {
	if s, ok := styleNamed(name); ok {
		return &Bot{style: s, seed: seed}, nil
	}
	return nil, fmt.Errorf("no house bot is named %q: there are %s", name, strings.Join(Names(), ", "))
}

// Move chooses a move for the player whose move it is. A bot may join its game
// at any move, and need not be asked, or obeyed, at every one.
func (b *Bot) Move(v arena.View) arena.Turn {
	if v.Over() {
		return arena.Straight
	}
	return b.catchUp(v).choose(v.TurnsLeft(v.Mover()), (*mind).wishes)
}

// catchUp returns the bot's mind, brought to the position of v.
func (b *Bot) catchUp(v arena.View) *mind {
	if b.mind == nil || b.mind.me != v.Mover() || v.MoveCount() < b.seen || b.mind.setup != v.Setup() {
		b.mind, b.seen = newMind(v, &b.style, rand.New(rand.NewPCG(b.seed, uint64(v.Mover())))), 0
	}
	for _, turn := range v.MovesSince(b.seen) {
		b.mind.commit(turn)
	}
	b.seen = v.MoveCount()
	b.mind.resurvey()
	return b.mind
}

// Play is [Bot.Move] as an [arena.Func]. It never fails.
func (b *Bot) Play(stat arena.Stat) (arena.Turn, error) { return b.Move(stat.View), nil }
