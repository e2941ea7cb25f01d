package band

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// The learner moves first in every scene.
const (
	learner = arena.Player1
	tutor   = arena.Player2
)

// lessonSetup is as wide as the standard board, and leaves rows for the text.
var lessonSetup = arena.Setup{K: 19, H: 15, MaxTurn: 600, Starts: [2]arena.Head{
	{X: 9, Y: 7, Direction: arena.East}, {X: 28, Y: 7, Direction: arena.North},
}}

// A scene is a game that has been played up to the point where the learner takes over.
type scene struct {
	opening []arena.Direction // the learner's steps so far
	route   []arena.Direction // all the tutor's steps, after which it circles
}

// An exercise is one thing to do.
type exercise struct {
	words i18n.Key // the prefix of its "title", its "task" and, if the board stops to show it, its "done"
	scene *scene   // shared with the exercise before, if this one carries on from it
	done  func(arena.View) bool
}

var (
	atHome = &scene{}
	// The tutor is on a long way round, with its band passing near the learner's home.
	tutorAbroad = &scene{
		opening: circling(arena.East, 24),
		route: slices.Concat(steps(2, arena.North), steps(14, arena.West), steps(3, arena.North), steps(21, arena.East),
			steps(11, arena.South), steps(16, arena.West), steps(6, arena.North), steps(9, arena.East)),
	}
	// The learner is too far out to get home, or to reach the tutor, before the tutor reaches the band.
	learnerAbroad = &scene{
		opening: slices.Concat(steps(5, arena.South), steps(26, arena.East), steps(1, arena.North)),
		route:   slices.Concat(circling(arena.North, 32), steps(3, arena.West), steps(5, arena.South)),
	}
)

var exercises = []exercise{
	{"band.lesson.leave.", atHome, func(v arena.View) bool { return v.BandLength(learner) >= 4 }},
	{"band.lesson.loop.", atHome, func(v arena.View) bool { return v.BandLength(learner) == 0 }},
	{"band.lesson.cut.", tutorAbroad, cutBy(learner)},
	{"band.lesson.be_cut.", learnerAbroad, cutBy(tutor)},
}

func cutBy(cutter arena.Player) func(arena.View) bool {
	return func(v arena.View) bool {
		result, _ := v.Result()
		return result.Reason == arena.BandCut && result.Mover == cutter && result.Winner == cutter
	}
}

func steps(count int, way arena.Direction) []arena.Direction {
	return slices.Repeat([]arena.Direction{way}, count)
}

// circling returns steps that go round within a home, and are back at its middle after every four.
func circling(facing arena.Direction, count int) []arena.Direction {
	route := make([]arena.Direction, count)
	for i := range route {
		facing = facing.Turned(arena.Right)
		route[i] = facing
	}
	return route
}

// begin returns the board as the learner finds it.
func (s *scene) begin() *arena.Board {
	board, _ := arena.NewBoard(lessonSetup) // it is valid
	for _, way := range s.opening {
		turn, _ := board.Head(learner).Direction.TurnTo(way)
		board = s.after(board, turn)
	}
	return board
}

// after returns a copy of the board, on which the learner has made a move and the tutor has answered.
func (s *scene) after(board *arena.Board, turn arena.Turn) *arena.Board {
	answer := arena.Right
	if step := board.MoveCount() / 2; step < len(s.route) {
		answer, _ = board.Head(tutor).Direction.TurnTo(s.route[step])
	}
	board = board.Clone()
	board.Move(turn)
	board.Move(answer)
	return board
}

// spent reports whether the tutor has come to the end of a route.
func (s *scene) spent(board *arena.Board) bool {
	return len(s.route) > 0 && board.MoveCount()/2 >= len(s.route)
}

// allows reports whether a position is one to go on to: no game ends but as the exercise means it to.
func (e exercise) allows(board *arena.Board) bool { return !board.Over() || e.done(board.View) }

// stuck reports whether the exercise can no longer be done from a position.
func (e exercise) stuck(board *arena.Board) bool {
	return e.scene.spent(board) || !slices.ContainsFunc([]arena.Turn{arena.Straight, arena.Left, arena.Right},
		func(turn arena.Turn) bool { return e.allows(e.scene.after(board, turn)) })
}
