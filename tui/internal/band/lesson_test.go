package band

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/screentest"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// drive holds a way for some steps of the lesson.
func (tm *terminal) drive(key string, steps int) {
	l := tm.Top().(*lessonScreen)
	until := l.board.MoveCount() + 2*steps
	for tm.press(key); l.board.MoveCount() < until && l.phase == moving; {
		tm.room.pass(10 * time.Millisecond)
	}
}

// takeLesson plays it through, and calls look whenever it stands still.
func (tm *terminal) takeLesson(look func(wanted ...string)) {
	look("1 of 4", "YOU", "esc skip")
	tm.drive("right", 9)
	look("2 of 4")
	tm.drive("up", 99)
	look("A wall!")
	tm.drive("left", 5)
	tm.drive("down", 99)
	look("enclosed")
	tm.room.pass(4 * time.Second) // eighteen words
	look("enclosed")
	tm.room.pass(time.Second)
	look("3 of 4")
	tm.drive("up", 2)
	tm.drive("right", 99)
	look("band cut here", "Cut!")
	tm.room.pass(lessonRest)
	look("4 of 4")
	tm.drive("up", 99)
	look("band cut here", "That is the game.")
}

func TestTheLessonTakesUnderAMinuteAndLeadsToAMatch(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {40, 20}} {
		inRoom(t, func(r *room) {
			ada, began := r.join("Ada"), time.Now()
			ada.Resize(size[0], size[1])
			OfferLesson(ada.Env)
			ada.takeLesson(func(wanted ...string) {
				ada.Sees(wanted...)
			})
			if took := time.Since(began); took > 30*time.Second {
				r.t.Errorf("playing took %v, which leaves no time to read", took)
			}
			ada.sees("again, slowly", "band cut here")
			ada.press("enter")
			ada.sees("rat", "Game 1")
		})
	}
}

func TestTheLessonsWordsComeFromTheCatalogue(t *testing.T) {
	inRoom(t, func(r *room) {
		ada := r.join("Ada")
		ada.Lang = i18n.Pseudo()
		OfferLesson(ada.Env)
		ada.takeLesson(func(...string) { screentest.CheckTranslated(r.t, ada.text(), "rat") })
	})
}

func TestTheLessonIsOfferedOnceAndCanBeTakenAgain(t *testing.T) {
	inRoom(t, func(r *room) {
		ada := r.join("Ada")
		Challenge(ada.Env, "nobody")
		ada.DoesNotSee("Lesson 1")
		OfferLesson(ada.Env)
		r.pass(time.Hour)
		ada.Sees("Lesson 1 of 4", "600 turns left")
		ada.press("esc")
		ada.LoadSettings()
		OfferLesson(ada.Env)
		ada.Sees("Opponent", "t lesson")
		ada.press("t")
		ada.Sees("Lesson 1 of 4")
	})
}

func TestATutorWhoGetsHomeStartsTheExerciseAgain(t *testing.T) {
	inRoom(t, func(r *room) {
		ada := r.join("Ada")
		OfferLesson(ada.Env)
		l := ada.Top().(*lessonScreen)
		l.begin(2)
		for i := 0; l.warning == "" && i < 100; i++ {
			ada.drive([]string{"down", "left", "up", "right"}[i%4], 1)
		}
		ada.Sees("3 of 4", "The tutor got home first.")
	})
}

func TestNoSteeringLosesALessonOrLeavesItStuck(t *testing.T) {
	keys := []string{"up", "down", "left", "right"}
	inRoom(t, func(r *room) {
		ada := r.join("Ada")
		for seed := range uint64(20) {
			random := rand.New(rand.NewPCG(seed, 0))
			openLesson(ada.Env)
			l := ada.Top().(*lessonScreen)
			for presses := 0; l.phase != finished; presses++ {
				ada.Top().Update(ui.Key{Name: keys[random.IntN(len(keys))]})
				r.pass(time.Duration(random.IntN(6)) * lessonTick)
				if !exercises[l.exercise].allows(l.board) || presses > 5000 {
					r.t.Fatalf("seed %d, after %d keys:\n%s", seed, presses, ada.text())
				}
			}
			ada.press("esc")
		}
	})
}

func TestNobodyEscapesTheLastExercise(t *testing.T) {
	last := exercises[len(exercises)-1]
	for open := []*arena.Board{last.scene.begin()}; len(open) > 0; open = open[1:] {
		for _, turn := range []arena.Turn{arena.Straight, arena.Left, arena.Right} {
			switch next := last.scene.after(open[0], turn); {
			case last.done(next.View):
			case !next.Over() && !last.scene.spent(next):
				open = append(open, next)
			case !slices.Contains([]i18n.Key{"band.lesson.wall", "band.lesson.own_band"}, warningOf(next)):
				t.Fatalf("the learner is not cut after %v", next.MovesSince(2*len(last.scene.opening)))
			}
		}
	}
}
