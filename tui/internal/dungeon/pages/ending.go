package pages

import (
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/feats"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/runkind"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

type ending struct {
	popup
	state runs.State
	own   bool
	pager *ui.Pager
	hints []ui.KeyHint
}

// Ending covers the map with how a run ended, for its own player or a watcher,
// and leaves its last messages in view. The pager is for a small window.
func Ending(env *ui.Env, host Host, state runs.State, own bool, pager *ui.Pager, hints ...ui.KeyHint) ui.Page {
	return &ending{newPopup(env, host), state, own, pager, hints}
}

func (e *ending) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	e.pager.Update(e.listKey(msg))
	return e, nil
}

func (e *ending) View() tea.View {
	const tallest, artColumn = 18, 29
	env, s := e.env, e.env.Styles()
	width, height := e.inside(76), min(tallest, env.Height-3)
	headline, ink, art, story := e.verdict()
	text := func(width int) string {
		blocks := []string{gap, s.Bold(ink, env.T(headline)), s.Paragraph(ui.Bone, width-1, story), gap, e.figures(width - 1), gap}
		for _, note := range e.notes() {
			blocks = append(blocks, s.Paragraph(note.Ink, width-1, note.Text))
		}
		return e.pager.View(s, width, height, squeezed(height, blocks...))
	}
	if width < twoColumns {
		return e.overMap(s.Box(width+ui.BoxFrame, height+2, "", text(width)), e.hints...)
	}
	picture := lipgloss.PlaceVertical(height, lipgloss.Center, art.view(env.Theme))
	return e.overMap(s.Box(width+ui.BoxFrame, height+2, "", beside(picture, artColumn, text(width-artColumn))), e.hints...)
}

func (e *ending) verdict() (headline i18n.Key, ink ui.Ink, art sprite, story string) {
	summary := &e.state.Ending.Summary
	var told i18n.Key = "dungeon.end.story"
	switch summary.Outcome {
	case game.Died:
		headline, ink, art, told = "dungeon.end.died", ui.Blood, grave, "dungeon.end.story_died"
	case game.Won:
		headline, ink, art = "dungeon.end.won", ui.Gold, crown
	case game.Abandoned:
		headline, ink, art = "dungeon.end.abandoned", ui.Ash, torch
	case game.Playing:
		headline, ink, art, told = "dungeon.end.abandoned", ui.Ash, torch, "dungeon.end.story_raced"
	}
	story = e.env.T(told, "Name", e.state.Name, "Kit", summary.Kit.Noun().Name(), "Depth", summary.Depth,
		"Fate", words.Fate(summary.Outcome, summary.CauseNoun, summary.Depth))
	switch race := e.state.Race; {
	case !e.own:
		headline = "dungeon.end.watched"
	case race != nil:
		var reason i18n.Message
		headline, reason = raceVerdict(race)
		story = e.env.T("text.sentences", "First", reason, "Second", story)
		if race.Result == runs.RaceWon {
			ink, art = ui.Gold, crown
		}
	}
	return headline, ink, art, story
}

func (e *ending) figures(width int) string {
	env, s, summary := e.env, e.env.Styles(), &e.state.Ending.Summary
	number := func(label i18n.Key, n int) entry { return figure(env, label, env.Lang.Number(n)) }
	const secondColumn = 11 // from the start of the first one's figures
	second := strings.Split(labelled(width, number("dungeon.figure.level", summary.Hero.Level), number("dungeon.figure.kills", summary.Hero.Kills),
		number("dungeon.figure.heat", summary.Heat)), "\n")
	entries := []entry{
		{s.Text(ui.Ash, env.T("dungeon.figure.score")), s.Bold(ui.Gold, env.Lang.Number(summary.Score))},
		number("dungeon.figure.depth", summary.Depth),
		number("dungeon.figure.turns", summary.Turns),
	}
	for i, line := range second[:2] {
		entries[1+i].value = beside(entries[1+i].value, secondColumn, line)
	}
	if summary.Heat > 0 {
		entries[0].value = beside(entries[0].value, secondColumn, second[2])
	}
	if !runkind.Of(e.state.Slot).SharedSeed() { // or others may still be playing it
		entries = append(entries, entry{s.Text(ui.Ash, env.T("dungeon.figure.seed")), s.Text(ui.Dim, strconv.FormatUint(e.state.Ending.Seed, 10))})
	}
	return labelled(width, entries...)
}

// notes tell what the run earned, and what may be learnt from it.
func (e *ending) notes() (notes []describe.Note) {
	lang, summary := e.env.Lang, &e.state.Ending.Summary
	add := func(ink ui.Ink, text string) { notes = append(notes, describe.Note{Ink: ink, Text: text}) }
	if e.own {
		add(ui.Frost, lang.Say(standing(e.state)))
	}
	var earned []string
	for _, key := range e.state.Ending.Feats {
		earned = append(earned, lang.Say(feats.ByKey(key).Name()))
	}
	if len(earned) > 0 {
		add(ui.Gold, "♦ "+lang.T("dungeon.end.earned", "Feats", describe.List(lang, earned...)))
	}
	if summary.Outcome == game.Died {
		add(ui.Ash, lesson(lang, summary))
	}
	if relics := summary.Hero.Relics; len(relics) > 0 {
		add(ui.Gold, lang.T("dungeon.end.relics", "Relics", describe.Names(lang, describe.Nouns(relics...)...)))
	}
	if len(summary.Branches) > 0 {
		add(ui.Ash, lang.T("dungeon.end.route", "Floors", describe.Names(lang, summary.Branches...)))
	}
	if hero := &summary.Hero; summary.Outcome == game.Won && len(hero.Relics) == 0 {
		build := []string{lang.Say(hero.WeaponNoun.Name()), lang.Say(hero.ArmourNoun.Name())}
		for _, talent := range hero.Talents {
			build = append(build, lang.Say(talent.Noun.Name()))
		}
		add(ui.Ash, lang.T("dungeon.end.build", "Build", describe.List(lang, build...)))
	}
	return notes
}

// standing says where a run leaves its player on its board.
func standing(state runs.State) i18n.Message {
	best, players := state.Ending.Best, state.Ending.Players
	switch kind := runkind.Of(state.Slot); {
	case kind.Raced:
		return i18n.Message{}
	case !kind.Ranked:
		return i18n.M("dungeon.end.unranked")
	case !state.Ranked && kind.OneTryADay:
		return i18n.M("dungeon.end.late")
	case !state.Ranked:
		return i18n.M("dungeon.end.guest")
	case best.Rank == 0:
		return i18n.Message{}
	case kind.Boards == runkind.DayBoard:
		return i18n.M("dungeon.end.day_rank", "Rank", best.Rank, "N", players)
	case best.Run.ID == state.ID:
		return i18n.M("dungeon.end.best", "Rank", best.Rank, "N", players)
	}
	return i18n.M("dungeon.end.not_best", "Score", best.Run.Score, "Rank", best.Rank, "N", players)
}

// lesson draws something from a death: a cure left undrunk, or else the killer's rule.
func lesson(lang *i18n.Language, summary *game.Summary) string {
	for _, item := range summary.Pack {
		if item.Heal > 0 {
			return lang.T("dungeon.end.undrunk", "Item", describe.ItemName(lang, &item))
		}
	}
	for _, species := range summary.Edition.Bestiary() {
		if species.Key == summary.Killer {
			killer, rule := species.Noun, species.RuleText
			if mark := describe.Lookup(summary.Edition, summary.CauseNoun.Mark()); mark.Noun != "" {
				killer, rule = summary.CauseNoun, mark.Rule
			}
			return lang.T("dungeon.end.killer", "Monster", killer.The(), "Rule", rule.Message())
		}
	}
	return ""
}
