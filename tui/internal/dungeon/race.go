package dungeon

import (
	"fmt"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

func raceLabel(race *runs.RaceState) string {
	if race.Result != runs.RaceRunning {
		return "race over"
	}
	minutes := min(unitsUntil(race.Deadline, time.Minute), int(race.Deadline.Sub(race.Start)/time.Minute))
	return fmt.Sprintf("race, %d min left", minutes)
}

// unitsUntil counts the time to a moment, rounding up.
func unitsUntil(moment time.Time, unit time.Duration) int {
	return max(0, int((time.Until(moment)+unit-1)/unit))
}

func rivalOf(race *runs.RaceState) *rival {
	racer := race.Rival
	r := &rival{name: racer.Name, depth: racer.Depth, hp: racer.HP, maxHP: racer.MaxHP}
	switch {
	case racer.Arrived:
		r.fate = "at the goal"
	case racer.Out:
		r.fate = fmt.Sprint("is out, at depth ", racer.Deepest)
	case !racer.BackBy.IsZero():
		r.fate = "away"
	}
	return r
}

func raceGoal(race *runs.RaceState) string {
	if race.Floors == game.MaxDepth {
		return "the Ashen Crown"
	}
	return fmt.Sprint("the stairs down on floor ", race.Floors)
}

// timeRace redraws when the countdown's second or the clock's minute changes.
func (p *playScreen) timeRace() {
	race := p.state.Race
	if race == nil || race.Result != runs.RaceRunning || p.raceTimed || p.state.Gone {
		return
	}
	left, unit := time.Until(race.Start), time.Second
	if left <= 0 {
		left, unit = time.Until(race.Deadline), time.Minute
	}
	if left <= 0 {
		return
	}
	p.raceTimed = true
	p.env.After((left-1)%unit+1, func() {
		if p.raceTimed = false; !p.left {
			p.refresh()
		}
	})
}

func drawCountdown(c term.Canvas, t ui.Theme, race *runs.RaceState) {
	if race == nil || !time.Now().Before(race.Start) {
		return
	}
	box := popOverMap(c, t, "A race against "+race.Rival.Name, 50, 7)
	ui.Center(box, 1, "The first to "+raceGoal(race)+" wins.", t.Style(ui.Bone))
	ui.Center(box, 2, "Failing that, whoever got deeper.", t.Style(ui.Ash))
	ui.Center(box, 3, "You each have a copy of the same dungeon.", t.Style(ui.Ash))
	ui.Center(box, 5, fmt.Sprintf("  Starts in %d  ", unitsUntil(race.Start, time.Second)), t.Inverse(ui.Ember))
}

// raceVerdict gives a race's headline and its reason, for a side that is out of it.
func raceVerdict(race *runs.RaceState) (headline, reason string) {
	you, rival := race.You, race.Rival
	reason = fmt.Sprintf("You reached depth %d, and %s depth %d.", you.Deepest, rival.Name, rival.Deepest)
	switch {
	case you.Arrived:
		reason = "You were the first to " + raceGoal(race) + "."
	case rival.Arrived:
		reason = rival.Name + " was the first to " + raceGoal(race) + "."
	}
	switch race.Result {
	case runs.RaceWon:
		return "You win the race", reason
	case runs.RaceLost:
		return "You lose the race", reason
	case runs.RaceDrawn:
		return "The race is drawn", reason
	default:
		return "You are out", fmt.Sprintf("%s races on at depth %d, and wins by passing depth %d.", rival.Name, rival.Depth, you.Deepest)
	}
}
