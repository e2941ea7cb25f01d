package dungeon

import (
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/mapview"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

func raceLabel(env *ui.Env, race *runs.RaceState) string {
	if race.Result != runs.RaceRunning {
		return env.T("dungeon.race.over")
	}
	minutes := min(unitsUntil(race.Deadline, time.Minute), int((race.Deadline.Sub(race.Start)+time.Minute-1)/time.Minute))
	return env.T("dungeon.race.time_left", "N", minutes)
}

// unitsUntil counts the time to a moment, rounding up.
func unitsUntil(moment time.Time, unit time.Duration) int {
	return max(0, int((time.Until(moment)+unit-1)/unit))
}

func rivalOf(env *ui.Env, race *runs.RaceState) *mapview.Rival {
	racer := race.Rival
	r := &mapview.Rival{Name: racer.Name, Branch: racer.Branch, Depth: racer.Depth, HP: racer.HP, MaxHP: racer.MaxHP}
	switch {
	case racer.Arrived:
		r.Fate = env.T("dungeon.race.rival_arrived")
	case racer.Out:
		r.Fate = env.T("dungeon.race.rival_out", "N", racer.Deepest)
	case !racer.BackBy.IsZero():
		r.Fate = env.T("dungeon.race.rival_away")
	}
	return r
}

func (p *playScreen) awaitsRival() bool {
	return p.state.Race != nil && !p.state.Race.WaitUntil.IsZero()
}

// timeRace redraws when the countdown's second or the clock's minute changes.
func (p *playScreen) timeRace() {
	race := p.state.Race
	if race == nil || race.Result != runs.RaceRunning || p.raceTimed || p.state.Gone {
		return
	}
	left, unit := time.Until(race.Start), time.Second
	if p.awaitsRival() { // by the second, so that no long timer is pending when the countdown starts
		left = time.Until(race.WaitUntil)
	} else if left <= 0 {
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
