package contest

import (
	"errors"
	"math"
	"slices"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/bots/wire"
)

// A Game is one finished match of a contest.
type Game struct {
	Sides  [2]int // the places in the field of Player1 and Player2
	Record arena.Record
	Fault  *Fault // set if a program lost by an error or on time
}

func (g Game) unplayed() bool { return g.Sides[0] == g.Sides[1] }

// A Fault tells a bot's author why it lost by an error or on time.
type Fault struct {
	Cause string
	Trace []string // a traceback, or the last lines that it printed
	late  bool
}

func (f *Fault) Error() string { return f.Cause }

// Is makes a fault of the clock an [arena.ErrOutOfTime].
func (f *Fault) Is(target error) bool { return f.late && target == arena.ErrOutOfTime }

// A Moment is a game as it stands: at its start, after a move, or at an end that
// no move brought about. The last of a game is Over.
type Moment struct {
	Players    [2]string
	Sides      [2]int        // as in Game
	arena.Stat               // valid until the call returns; Clone keeps the position
	Thinking   time.Duration // charged for the move that led here, if one did
	Notes      []arena.Note  // made since the last moment
}

// A sitting is one game under way. Its players[0] moves first.
type sitting struct {
	Game
	players  [2]player
	names    [2]string
	noting   bool
	onMoment func(Moment) // optional

	notes    []arena.Note
	told     int           // the notes that onMoment has had
	thinking time.Duration // of the last call
}

// play plays the game. The seed is for the players' own choices.
func (s *sitting) play(opts arena.Options, seed uint64) (Game, error) {
	setup, err := opts.Setup()
	if err != nil {
		return Game{}, err
	}
	board, err := arena.NewBoard(setup)
	if err != nil {
		return Game{}, err
	}
	for i, p := range s.players {
		side := arena.Player1 + arena.Player(i)
		err := p.begin(wire.Game{Names: s.names, Me: side, Setup: setup, MaxTime: opts.MaxTime}, seed+uint64(i))
		if err != nil && !board.Over() {
			s.forfeit(board, side, err)
		}
		s.takeNote(side, 0)
		opts.Stopwatch[i] = func() time.Duration {
			s.thinking = p.stopwatch()
			return s.thinking
		}
	}
	if board.Over() {
		s.Record = board.Record(s.names[0], s.names[1])
		s.Record.MaxTime, s.Record.TimeUsed = opts.MaxTime, new([2]time.Duration)
	} else {
		opts.Grace = math.MaxInt64 // programs keep their own deadlines, and the rest have none
		if s.Record, err = arena.Match(s.names[0], s.turn, s.names[1], s.turn, opts); err != nil {
			return Game{}, err
		}
	}
	s.finish(board)
	return s.Game, nil
}

// turn is the control function of both sides.
func (s *sitting) turn(stat arena.Stat) (arena.Turn, error) {
	s.tell(stat)
	turn, err := s.players[stat.Mover().Index()].play(stat)
	errors.As(err, &s.Fault)
	s.takeNote(stat.Mover(), stat.MoveCount()+1)
	return turn, err
}

// forfeit ends a game before its first move.
func (s *sitting) forfeit(board *arena.Board, loser arena.Player, err error) {
	if !errors.As(err, &s.Fault) {
		s.Fault = &Fault{Cause: wire.Printable(err.Error())}
	}
	if s.Fault.late {
		board.TimeOut(loser)
	} else {
		board.Fail(loser, s.Fault.Cause)
	}
}

// finish completes the record, and tells everyone how the game ended. No move has
// been made on the board.
func (s *sitting) finish(board *arena.Board) {
	record := &s.Record
	for i, p := range s.players { // one that never moved may still owe for loading
		record.TimeUsed[i] = min(record.TimeUsed[i]+p.stopwatch(), record.MaxTime)
	}
	if record.Result.Reason == arena.OutOfTime {
		record.TimeUsed[record.Result.Winner.Other().Index()] = record.MaxTime
	}
	for i, p := range s.players {
		p.finish(*record)
		s.takeNote(arena.Player1+arena.Player(i), len(record.Moves)+1)
	}
	record.Notes = s.notes
	if s.onMoment == nil {
		return
	}
	for _, turn := range record.Moves {
		board.Move(turn)
	}
	switch result := record.Result; result.Reason {
	case arena.Failed:
		board.Fail(result.Winner.Other(), result.Error)
		s.thinking = 0
	case arena.OutOfTime:
		board.TimeOut(result.Winner.Other())
		s.thinking = 0
	}
	s.tell(arena.Stat{View: board.View, TimeLeft: finalClocks(*record)})
}

func (s *sitting) takeNote(side arena.Player, move int) {
	if !s.noting {
		return
	}
	if note, said := s.players[side.Index()].note(); said {
		note.Move, note.Player = move, side
		s.notes = append(s.notes, note)
	}
}

func (s *sitting) tell(stat arena.Stat) {
	if s.onMoment != nil {
		s.onMoment(Moment{Players: s.names, Sides: s.Sides, Stat: stat, Thinking: s.thinking, Notes: slices.Clip(s.notes[s.told:])})
		s.told = len(s.notes)
	}
}

// finalClocks returns the time left at the end of a game that was played here.
func finalClocks(record arena.Record) [2]time.Duration {
	return [2]time.Duration{record.MaxTime - record.TimeUsed[0], record.MaxTime - record.TimeUsed[1]}
}
