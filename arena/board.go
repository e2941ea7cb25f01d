package arena

import "github.com/ashen-depths/ashen-ssh/arena/internal/enclosure"

// Board is a game with no clock, stepped one move at a time. Its embedded
// [View] reads the position, and may be handed to code that must not change it.
// A Board is not safe for concurrent use.
type Board struct {
	View
	// s is what View reads. Changes go through this field alone, so that a Board
	// made round someone else's View has no hold on their game.
	s      *state
	finder enclosure.Finder[Player]
}

func boardOf(s *state) *Board { return &Board{View: View{s}, s: s} }

// NewBoard returns the position before the first move, or the error of
// [Setup.Validate]. Where the two homes overlap, Player2 owns the cell.
func NewBoard(setup Setup) (*Board, error) {
	if err := setup.Validate(); err != nil {
		return nil, err
	}
	s := &state{setup: setup, heads: setup.Starts}
	s.width, s.height = setup.Size()
	s.fields = make([]Player, s.width*s.height)
	s.bands = make([]Player, s.width*s.height)
	for i, start := range setup.Starts {
		for y := start.Y - 1; y <= start.Y+1; y++ {
			for x := start.X - 1; x <= start.X+1; x++ {
				if p := (Point{x, y}); s.contains(p) {
					s.give(p, Player1+Player(i))
				}
			}
		}
	}
	return boardOf(s), nil
}

// Move plays t for the player whose move it is. A value that is neither Left
// nor Right goes straight. Once the game is over Move does nothing.
func (b *Board) Move(t Turn) {
	s := b.s
	if s.over {
		return
	}
	if t > Right {
		t = Straight
	}
	mover := View{s}.Mover()
	s.moves = append(s.moves, t)
	s.captured = s.captured[:0]
	b.step(mover, s.heads[mover.Index()].Moved(t))
	if !s.over && len(s.moves) == 2*s.setup.MaxTurn {
		s.end(Result{Winner: s.larger(), Reason: TurnLimit, Mover: mover})
	}
}

// Fail ends the game against loser, whoever's move it is, with the reason
// [Failed] and the given cause. Once the game is over it does nothing.
func (b *Board) Fail(loser Player, cause string) {
	b.s.end(Result{Winner: loser.Other(), Reason: Failed, Error: cause})
}

// TimeOut is like [Board.Fail], with the reason [OutOfTime].
func (b *Board) TimeOut(loser Player) {
	b.s.end(Result{Winner: loser.Other(), Reason: OutOfTime})
}

// step applies the first rule that fits the mover's arrival at to.
func (b *Board) step(mover Player, to Head) {
	s, me := b.s, mover.Index()
	if !s.contains(to.Point()) {
		s.heads[me].Direction = to.Direction
		s.end(Result{Winner: mover.Other(), Reason: HitWall, Mover: mover})
		return
	}
	s.heads[me] = to
	switch cell := s.index(to.Point()); {
	case to.Point() == s.heads[1-me].Point():
		winner, reason := s.judgeContact(mover, s.fields[cell])
		s.end(Result{Winner: winner, Reason: reason, Mover: mover})
	case s.bands[cell] != Nobody:
		s.end(Result{Winner: s.bands[cell].Other(), Reason: BandCut, Mover: mover})
	case s.fields[cell] != mover:
		s.bands[cell] = mover
		s.trails[me] = append(s.trails[me], to)
	case len(s.trails[me]) > 0:
		b.capture(mover)
	}
}

// judgeContact decides a meeting of the heads on a cell that belongs to ground.
func (s *state) judgeContact(mover, ground Player) (winner Player, reason Reason) {
	switch {
	case s.setup.Rules.HomeRule() && ground != Nobody:
		return ground, HomeHit
	case s.heads[0].Direction%2 != s.heads[1].Direction%2:
		return mover, SideHit
	default:
		return s.larger(), HeadOn
	}
}

func (s *state) larger() Player {
	switch {
	case s.areas[0] > s.areas[1]:
		return Player1
	case s.areas[1] > s.areas[0]:
		return Player2
	default:
		return Nobody
	}
}

func (s *state) give(p Point, owner Player) {
	field := &s.fields[s.index(p)]
	if *field != Nobody {
		s.areas[field.Index()]--
	}
	*field = owner
	s.areas[owner.Index()]++
}

func (s *state) end(r Result) {
	if !s.over {
		r.Areas = s.areas
		s.over, s.result = true, r
	}
}
