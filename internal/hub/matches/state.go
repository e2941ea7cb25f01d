package matches

import (
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/store"
)

// Phase is the stage that a match is at.
type Phase uint8

// The phases.
const (
	Countdown Phase = iota // to a game, or to going on after a pause
	Playing
	Paused   // someone has dropped, and may come back
	GameOver // the last position of a game stays up for a moment
	Finished
	Void // cut short by a shutdown or a bug, and not recorded
)

// Verdict is why a match ended. Scripts see these words.
type Verdict string

// The verdicts. All but the first forfeit the match, whatever the score.
const (
	PlayedOut    Verdict = "played"
	Resigned     Verdict = "resigned"
	Disconnected Verdict = "disconnected"
	OutOfTime    Verdict = "time"
	BotFailed    Verdict = "error"
)

// NoSide is the side of a watcher.
const NoSide = -1

// Contender is one side of a match.
type Contender struct {
	Name     string
	Bot      bool
	Rating   store.Rating // before the match
	Wins     int
	TimeLeft time.Duration // on the thinking clock, as of State.Asked
	BackBy   time.Time     // if they have dropped, when they will forfeit
}

// Game is one game of a match. A match has sides 0 and 1, who take turns to be
// arena.Player1. The Result is zero until the game is over.
type Game struct {
	arena.Record
	First int // the side that is arena.Player1
}

// Player returns which of the game's players a side is.
func (g Game) Player(side int) arena.Player { return arena.Player1 + arena.Player(side^g.First) }

// Side returns which side a player is, or store.Draw for arena.Nobody.
func (g Game) Side(p arena.Player) int {
	if p == arena.Nobody {
		return store.Draw
	}
	return p.Index() ^ g.First
}

// State is a match at one moment. Its slices only ever grow, and must not
// be changed, so a viewer keeps a board of its own and plays the moves that are new to it.
type State struct {
	ID    store.MatchID
	Terms Terms
	Sides [2]Contender
	Phase Phase
	Until time.Time // the end of a Countdown

	Number int       // of the present game, from 0
	Game   Game      // the present game
	Played []Game    // the finished games, which include the present one once it is over
	Asked  time.Time // when the next move was asked for

	You      int             // the viewer's side, or NoSide
	Wanted   bool            // the next move is the viewer's, and has not been given
	Facing   arena.Direction // where the viewer is steering, which shows before the move is made
	Gone     bool            // the viewer has left, or their seat has moved to another session
	Watchers int
	Phrase   presence.Phrase

	// These are set once the match is Finished.
	Winner  int // a side, or store.Draw
	Verdict Verdict
	Record  *store.Match // as stored, with the new ratings; nil if that failed
}

// Over reports whether nothing more will be played.
func (s State) Over() bool { return s.Phase >= Finished }

// Mover returns the side whose move is next.
func (s State) Mover() int { return len(s.Game.Moves)%2 ^ s.Game.First }
