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
	Void // cut short by a bug, or not taken up after a restart, and not recorded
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
	Name      string
	Bot       bool
	Rating    store.Rating // before the match
	Wins      int
	TimeLeft  time.Duration // on the thinking clock, as of State.Asked
	BackBy    time.Time     // if they have dropped, when the wait for them ends
	RoundTrip time.Duration // zero for a house bot, and if it is not known
	Missed    int           // ticks at which a bot had not answered
}

// Game is one game of a match. A match has sides 0 and 1, who take turns to be
// arena.Player1. The Result is zero until the game is over.
type Game struct {
	arena.Record
	First int // the side that is arena.Player1
}

// newGame gives a record the names of sides 0 and 1.
func newGame(record arena.Record, first int, names [2]string) Game {
	record.Players = [2]string{names[first], names[1-first]}
	return Game{record, first}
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
	ID       store.MatchID
	Terms    Terms
	Sides    [2]Contender
	Phase    Phase
	Until    time.Time // the end of a Countdown
	NextTick time.Time // in real time, when the heads next move, if that is known
	// Restarted is set from the server's start until both players are back. Until
	// then nobody can forfeit: the match would be Void.
	Restarted bool

	Number int       // of the present game, from 0
	Game   Game      // the present game
	Played []Game    // the finished games, which include the present one once it is over
	Asked  time.Time // when the next move was asked for

	You      int             // the viewer's side, or NoSide
	Joined   int             // how many games were over when the viewer took their seat
	Wanted   bool            // the next move is the viewer's, and has not been given
	Facing   arena.Direction // where the viewer is steering, which shows before the move is made
	Gone     bool            // the viewer has left, or their seat has moved to another session
	course   Course          // all the steps that the viewer has steered ahead
	Watchers int
	Phrase   presence.Phrase

	// These are set once the match is Finished.
	Winner  int // a side, or store.Draw
	Verdict Verdict
	Record  *store.Match // as stored, with the new ratings; nil until the disk has taken it
}

// score adds the present game, which is over, to those played.
func (s *State) score() {
	s.Played = append(s.Played, s.Game)
	if winner := s.Game.Side(s.Game.Result.Winner); winner != store.Draw {
		s.Sides[winner].Wins++
	}
}

// Over reports whether nothing more will be played.
func (s State) Over() bool { return s.Phase >= Finished }

// Mover returns the side whose move is next.
func (s State) Mover() int { return len(s.Game.Moves)%2 ^ s.Game.First }
