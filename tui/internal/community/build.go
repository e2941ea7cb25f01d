package community

import (
	"strings"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// buildRows is what the account of the chosen run takes from a list, with the rule above it.
const buildRows = 4

// buildView says what a run was played with: its kit and route, and below them its relics.
func buildView(env *ui.Env, width int, run store.Run) string {
	s := env.Styles()
	var facts []string
	if run.Kit != "" { // a damaged record has none
		facts = append(facts, s.Text(ui.Bone, env.Lang.Say(game.Kit(run.Kit).Noun().Name())))
	}
	if run.Heat > 0 {
		facts = append(facts, s.Text(ui.Ember, env.T("community.build.heat", "N", run.Heat)))
	}
	if run.Kit != "" && isOld(run) {
		facts = append(facts, s.Text(ui.Ash, env.T("community.build.edition", "N", run.Edition)))
	}
	if len(run.Route) > 0 {
		facts = append(facts, s.Text(ui.Ash, namesOf(env, run.Route, " > ")))
	}
	relics := s.Paragraph(ui.Gold, width, namesOf(env, run.Relics, env.T("dungeon.list_separator")))
	return ui.Fit(width, buildRows, ui.Stack(s.Rule(width), ui.Clip(strings.Join(facts, s.Text(ui.Dim, " · ")), width), relics))
}

func namesOf(env *ui.Env, nouns []string, separator string) string {
	names := make([]string, len(nouns))
	for i, noun := range nouns {
		names[i] = env.Lang.Say(game.Noun(noun).Name())
	}
	return strings.Join(names, separator)
}

// isOld reports whether a run was played under other rules than new runs are.
func isOld(run store.Run) bool { return game.Edition(run.Edition) != game.Newest }

// runMark sets apart, in a few columns, a score made in an old edition or at a heat.
func runMark(env *ui.Env, run store.Run) string {
	switch {
	case isOld(run):
		return env.T("community.mark.edition", "N", run.Edition)
	case run.Heat > 0:
		return env.T("community.mark.heat", "N", run.Heat)
	}
	return ""
}
