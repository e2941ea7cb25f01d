package pages

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// Countdown gives the terms of a race that starts in some seconds.
func Countdown(env *ui.Env, host Host, race *runs.RaceState, seconds int, hints ...ui.KeyHint) ui.Page {
	title := env.T("dungeon.race.title", "Rival", race.Rival.Name)
	return &notice{newPopup(env, host), title, func(width int) string {
		s := env.Styles()
		return ui.Centred(width, 0, ui.Stack(
			s.Paragraph(ui.Bone, width, env.T("dungeon.race.terms", "Goal", raceGoal(race))),
			s.Paragraph(ui.Ash, width, env.T("dungeon.race.tie_break")),
			"",
			s.Inverse(ui.Ember, "  "+env.T("dungeon.race.starts_in", "N", seconds)+"  "),
		))
	}, hints}
}

// RaceWait explains the pause after a restart, which has some minutes left.
func RaceWait(env *ui.Env, host Host, race *runs.RaceState, minutes int, hints ...ui.KeyHint) ui.Page {
	title := env.T("dungeon.race.title", "Rival", race.Rival.Name)
	return &notice{newPopup(env, host), title, func(width int) string {
		s := env.Styles()
		return ui.Stack(
			s.Paragraph(ui.Bone, width, env.T("dungeon.race.waiting", "Rival", race.Rival.Name)),
			"",
			s.Paragraph(ui.Ash, width, env.T("dungeon.race.waiting_for", "N", minutes)),
		)
	}, hints}
}

func raceGoal(race *runs.RaceState) i18n.Message {
	if race.Floors == game.MaxDepth {
		return i18n.M("dungeon.race.goal_crown")
	}
	return i18n.M("dungeon.race.goal_stairs", "N", race.Floors)
}

// raceVerdict gives a race's headline and its reason, for a side that is out of it.
func raceVerdict(race *runs.RaceState) (headline i18n.Key, reason i18n.Message) {
	you, rival := race.You, race.Rival
	switch {
	case you.Arrived:
		reason = i18n.M("dungeon.race.you_first", "Goal", raceGoal(race))
	case rival.Arrived:
		reason = i18n.M("dungeon.race.rival_first", "Rival", rival.Name, "Goal", raceGoal(race))
	default:
		reason = i18n.M("dungeon.race.depths", "Yours", you.Deepest, "Rival", rival.Name, "Theirs", rival.Deepest)
	}
	switch race.Result {
	case runs.RaceWon:
		return "dungeon.race.won", reason
	case runs.RaceLost:
		return "dungeon.race.lost", reason
	case runs.RaceDrawn:
		return "dungeon.race.drawn", reason
	case runs.RaceCalledOff:
		return "dungeon.race.called_off", i18n.M("dungeon.race.nobody_lost")
	default:
		return "dungeon.race.out", i18n.M("dungeon.race.races_on", "Rival", rival.Name, "Theirs", rival.Depth, "Yours", you.Deepest)
	}
}
