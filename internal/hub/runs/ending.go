package runs

import (
	"cmp"
	"encoding/json"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/feats"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/hub/daily"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/runkind"
	"github.com/ashen-depths/ashen-ssh/store"
)

const obituaryVersion = 2

// obituary is the stored account of a finished run.
type obituary struct {
	Version int           `json:"version"`
	Summary game.Summary  `json:"summary"`
	End     *words.Morgue `json:"end,omitempty"`
	Morgue  string        `json:"morgue,omitempty"` // in version 1, which has the English text in place of End
}

// FinishedRun is a run's record with its story. Its Seed is always filled in.
type FinishedRun struct {
	store.Run
	Summary game.Summary
	Morgue  string // in English
	end     *words.Morgue
}

// MorgueLines is the morgue file in a language, or in English if only its text was kept.
func (r FinishedRun) MorgueLines(lang *i18n.Language) []words.Line {
	if r.end == nil {
		return words.ReleasedLines(r.Morgue)
	}
	return r.end.Lines(lang, r.Summary)
}

// Ending is a run that has just finished, and where it leaves its player.
type Ending struct {
	FinishedRun
	// Best is the player's entry on the run's board, which is this run if it is
	// their best. Its Rank is zero after an unranked run.
	Best    store.Entry
	Players int // on that board

	bookmark []byte // of a practice run, which the store forgets at its end
}

// Bookmarked reports whether [Run.Reopen] has a save to go back to.
func (e *Ending) Bookmarked() bool { return e.bookmark != nil }

// finish ends a run that is over, in one transaction, unless that is done
// already. The caller holds r.writing.
func (r *run) finish() error {
	r.mu.Lock()
	if !r.over || r.ending != nil {
		defer r.mu.Unlock()
		return r.saveErr
	}
	r.ended = cmp.Or(r.ended, time.Now())
	summary, view, replay := r.summaryLocked(), r.view, r.unsaved.replay
	r.mu.Unlock()

	var bookmark []byte
	if r.kind.Rewinds {
		bookmark, _ = r.service.store.Bookmark(r.info.ID) // without one the run just cannot be reopened
	}
	ending, err := r.writeEnding(summary, view, replay)
	if err == nil {
		ending.bookmark = bookmark
		r.depth.Store(0)
		r.service.roster.Reload(r.info.Account)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.ending = ending
	r.noteSavedLocked(err)
	r.tellLocked()
	return err
}

// summaryLocked falls back on the last view if the rules have panicked, since
// a run that could not be ended would bring its hero back to life.
func (r *run) summaryLocked() game.Summary {
	view := r.view
	summary := game.Summary{
		Edition: view.Edition, Seed: daily.SeedOf(r.service.store, r.info), Kit: view.Hero.Kit, Heat: view.Heat,
		Outcome: view.Outcome, Cause: view.Cause, CauseNoun: view.CauseNoun, Score: view.Score,
		Depth: view.Depth, Deepest: view.Depth, Turns: view.Turn, Hero: view.Hero, Pack: view.Pack,
	}
	if r.game != nil {
		_ = r.service.tasks.Attempt("summing up a run", func() { summary = r.game.Summary() })
	}
	return summary
}

func (r *run) writeEnding(summary game.Summary, view *game.View, replay []byte) (*Ending, error) {
	st := r.service.store
	// The store must hear of the end whatever it cannot read, or a restart would bring the hero back.
	account, err := st.Account(r.info.Account)
	if err != nil {
		account.Name = store.DepartedName
	}
	story := obituary{Version: obituaryVersion, Summary: summary}
	_ = r.service.tasks.Attempt("writing a morgue file", func() { story.End = words.NewMorgue(account.Name, time.Now(), view) })
	end := store.Ending{Claim: r.claim, Replay: replay, Outcome: store.Outcome{
		Score: summary.Score, Depth: summary.Depth, Turns: summary.Turns, Level: summary.Hero.Level,
		Kills: summary.Hero.Kills, Cause: summary.Cause, CauseKey: string(summary.CauseNoun), Won: summary.Outcome == game.Won,
	}}
	for _, relic := range summary.Hero.Relics {
		end.Relics = append(end.Relics, string(relic.Noun))
	}
	for _, floor := range summary.Branches {
		end.Route = append(end.Route, string(floor))
	}
	if end.Summary, err = json.Marshal(story); err != nil {
		return nil, err
	}
	end.Unranked = r.info.Ranked && !isRankedAt(r.ended, r.info)
	if r.kind.EarnsFeats && !end.Unranked {
		_ = r.service.tasks.Attempt("judging feats", func() { end.Feats = feats.OfRun(summary) })
	}
	if r.kind.EarnsFeats && account.Streak.Longest >= feats.StreakDays {
		end.Feats = append(end.Feats, feats.DailyStreak)
	}
	if r.race != nil {
		end.Race = r.race.encodeAfter(r, view)
	}
	if r.kind.Haunted && r.info.Ranked {
		end.Ghost, end.Avenged = ghostOf(summary), vengeancesOf(summary, account.Name)
	}
	record, err := st.FinishRun(end)
	if err != nil {
		return nil, err
	}
	r.service.tasks.Log.Info("run ended", "run", record.ID, "name", account.Name, "slot", record.Slot, "score", record.Score)
	return r.service.endingOf(record, story), nil
}

func (sv *Service) endingOf(record store.Run, story obituary) *Ending {
	ending := &Ending{FinishedRun: story.tell(record, sv.store)}
	if !record.Ranked {
		return ending
	}
	board := store.BoardRuns
	if runkind.Of(record.Slot).Boards == runkind.DayBoard {
		board = store.DailyBoard(record.Day)
	}
	// The run is recorded whether or not its rank can be read.
	if standings, err := sv.store.Standings(board, record.Account, store.Page{Limit: 1}); err == nil {
		ending.Best, ending.Players = standings.Own, standings.Total
	}
	return ending
}

func (story obituary) tell(record store.Run, secret daily.Store) FinishedRun {
	record.Seed = daily.SeedOf(secret, record.RunInfo)
	text := cmp.Or(story.Morgue, i18n.English.T("hub.run.no_morgue")+"\n")
	if story.End != nil {
		text = story.End.Text(i18n.English, story.Summary)
	}
	return FinishedRun{Run: record, Summary: story.Summary, Morgue: text, end: story.End}
}

// ReadFinished returns the story of a finished run, whatever it gives away.
func ReadFinished(st *store.Store, record store.Run) (FinishedRun, error) {
	stored, err := st.RunSummary(record.ID)
	if err != nil {
		return FinishedRun{}, err
	}
	var story obituary
	if err := json.Unmarshal(stored, &story); err != nil {
		return FinishedRun{}, i18n.Error("hub.run.damaged", "Run", record.ID, "Error", err)
	}
	return story.tell(record, st), nil
}
