package community

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/feats"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

const (
	graphPoints    = 48
	maxGraphHeight = 14
	rivalsShown    = 4
	factRows       = 7
)

// overview is the first page of a profile.
type overview struct {
	best       store.Entry // on the all-time board
	rated      store.Entry // on the arena's or the bots' board
	ratings    []float64
	rivals     []store.Rival
	yourRecord store.Tally // the viewer's, against this account
}

func readOverview(st *store.Store, account store.Account, viewer store.AccountID) (overview, error) {
	board := store.BoardArena
	if account.Bot {
		board = store.BoardBots
	}
	runs, runsErr := st.Standings(store.BoardRuns, account.ID, store.Page{Limit: 1})
	rated, ratedErr := st.Standings(board, account.ID, store.Page{Limit: 1})
	points, pointsErr := st.RatingHistory(account.ID, graphPoints)
	rivals, rivalsErr := st.Rivals(account.ID, rivalsShown)
	yourRecord, recordErr := st.HeadToHead(viewer, account.ID)
	o := overview{best: runs.Own, rated: rated.Own, rivals: rivals, yourRecord: yourRecord}
	for _, point := range points {
		o.ratings = append(o.ratings, point.Value)
	}
	return o, errors.Join(runsErr, ratedErr, pointsErr, rivalsErr, recordErr)
}

// A fact is a labelled line of a profile.
type fact struct {
	label, value string
	ink          ui.Ink
}

func drawFacts(t ui.Theme, c term.Canvas, title string, facts []fact) {
	const labelWidth = 14
	width, _ := c.Size()
	drawHeading(t, c, 0, title, ui.Ember)
	for i, f := range facts {
		c.Text(0, 1+i, ui.Clip(f.label, labelWidth-1), t.Style(ui.Dim))
		c.Text(labelWidth, 1+i, ui.Clip(f.value, width-labelWidth), t.Style(f.ink))
	}
}

func (o overview) draw(env *ui.Env, c term.Canvas, account store.Account) {
	t := env.Theme
	const gutter = 4
	width, height := c.Size()
	half := (width - gutter) / 2
	arena := c.Sub(0, 0, width, factRows+1)
	if !account.Bot {
		drawFacts(t, c.Sub(0, 0, half, factRows+1), "The dungeon", o.dungeonFacts(account))
		arena = c.Sub(half+gutter, 0, half, factRows+1)
	}
	drawFacts(t, arena, "Paper band", o.arenaFacts(env, account))

	const top = factRows + 2
	drawHeading(t, c, top, "Rating", ui.Ember)
	graph := c.Sub(0, top+1, width, min(height-top-1, maxGraphHeight))
	switch {
	case o.rated.House:
		drawEmpty(t, graph, "", "A house bot's rating is fixed, as a yardstick for the others.")
	case len(o.ratings) < 2:
		drawEmpty(t, graph, "", "The graph begins after two rated matches.")
	default:
		ui.Right(c, top, fmt.Sprintf(" last %d rated matches", len(o.ratings)), t.Style(ui.Dim))
		drawGraph(t, graph, o.ratings)
	}
}

func (o overview) dungeonFacts(account store.Account) []fact {
	totals, best := account.Totals, "unranked"
	if totals.Runs == 0 {
		return []fact{{"Runs", "none finished yet", ui.Ash}}
	}
	if o.best.Rank > 0 {
		best = fmt.Sprintf("%s, rank %s", words.Number(o.best.Run.Score), words.Number(o.best.Rank))
	}
	return []fact{
		{"Best score", best, ui.Gold},
		{"Runs", fmt.Sprintf("%s, %s won", words.Number(totals.Runs), words.Number(totals.Wins)), ui.Bone},
		{"Deepest", fmt.Sprintf("floor %d of %d", totals.Deepest, game.MaxDepth), ui.Bone},
		{"Kills", fmt.Sprintf("%s in %s", words.Number(totals.Kills), words.Count(totals.Turns, "turn")), ui.Bone},
		{"Avenged", words.Count(totals.Avenged, "ghost"), ui.Bone},
		{"Daily streak", fmt.Sprintf("%s, at best %d", words.Count(account.Streak.Current(today()), "day"), account.Streak.Longest), ui.Bone},
		{"Feats", fmt.Sprintf("%d of %d", len(account.Feats), len(feats.All())), ui.Bone},
	}
}

func (o overview) arenaFacts(env *ui.Env, account store.Account) []fact {
	if account.Totals.Matches.Played() == 0 && account.Rating.IsZero() {
		return []fact{{"Matches", "none yet", ui.Ash}}
	}
	rating := env.Rating(account.Rating)
	if o.rated.Rank > 0 {
		rating += ", rank " + words.Number(o.rated.Rank)
	}
	facts := []fact{{"Rating", rating, ui.Gold}, {"Matches", tallyText(account.Totals.Matches), ui.Bone}}
	if o.yourRecord.Played() > 0 {
		facts = append(facts, fact{"Head to head", "you " + tallyText(o.yourRecord), ui.Ember})
	}
	for _, rival := range o.rivals {
		facts = append(facts, fact{"v " + rival.Name, tallyText(rival.Tally), ui.Ash})
	}
	return facts
}

// drawGraph plots at least two values as a stepped line beside an axis.
func drawGraph(t ui.Theme, c term.Canvas, values []float64) {
	const axisWidth, minSpan = 7, 20
	width, height := c.Size()
	low, high := slices.Min(values), slices.Max(values)
	high = max(high, low+minSpan)
	for y := range height {
		c.Text(axisWidth-2, y, "│", t.Style(ui.Line))
		if y == 0 || y == height/2 || y == height-1 {
			c.Text(0, y, fmt.Sprintf("%4.0f", high-(high-low)*float64(y)/float64(height-1)), t.Style(ui.Dim))
			c.Text(axisWidth-2, y, "┤", t.Style(ui.Line))
		}
	}

	width -= axisWidth
	c = c.Sub(axisWidth, 0, width, height)
	rowAt := func(x int) int {
		value := values[x*len(values)/width]
		return int(math.Round((high - value) / (high - low) * float64(height-1)))
	}
	line := t.Style(ui.Ember)
	for x := range width - 1 {
		from, to := rowAt(x), rowAt(x+1)
		for y := min(from, to); y < max(from, to); y++ {
			c.Text(x, y, "│", line)
		}
		switch {
		case to < from:
			c.Text(x, from, "┘", line)
			c.Text(x, to, "┌", line)
		case to > from:
			c.Text(x, from, "┐", line)
			c.Text(x, to, "└", line)
		default:
			c.Text(x, from, "─", line)
		}
	}
	c.Text(width-1, rowAt(width-1), "♦", t.Style(ui.Gold))
}
