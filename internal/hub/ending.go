package hub

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/feats"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

const obituaryVersion = 1

// obituary is the stored account of a finished run.
type obituary struct {
	Version int          `json:"version"`
	Summary game.Summary `json:"summary"`
	Morgue  string       `json:"morgue"`
}

// FinishedRun is a run's record with its story. Its Seed is always filled in.
type FinishedRun struct {
	store.Run
	Summary game.Summary
	Morgue  string
}

// Ending is a run that has just finished, and where it leaves its player.
type Ending struct {
	FinishedRun
	// Best is the player's entry on the run's board, which is this run if it is
	// their best. Its Rank is zero after an unranked run.
	Best    store.Entry
	Players int // on that board
}

// finish ends a run that is over, in one transaction, unless that is done
// already. The caller holds r.writing.
func (r *run) finish() error {
	r.mu.Lock()
	if !r.over || r.ending != nil {
		defer r.mu.Unlock()
		return r.saveErr
	}
	summary, view, replay := r.summaryLocked(), r.view, r.unsaved.replay
	r.mu.Unlock()

	ending, err := r.writeEnding(summary, view, replay)
	if err == nil {
		r.depth.Store(0)
		r.hub.reload(r.info.Account)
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
		Seed: r.hub.seedOf(r.info), Kit: view.Hero.Kit, Outcome: view.Outcome, Cause: view.Cause, Score: view.Score,
		Depth: view.Depth, Deepest: view.Depth, Turns: view.Turn, Hero: view.Hero, Pack: view.Pack,
	}
	if r.game != nil {
		_ = r.hub.attempt("summing up a run", func() { summary = r.game.Summary() })
	}
	return summary
}

func (r *run) writeEnding(summary game.Summary, view *game.View, replay []byte) (*Ending, error) {
	records := r.hub.store
	account, err := records.Account(r.info.Account)
	if errors.Is(err, store.ErrNotFound) {
		return nil, store.ErrStale
	} else if err != nil {
		return nil, err
	}
	story := obituary{obituaryVersion, summary, "The account of this run could not be written.\n"}
	_ = r.hub.attempt("writing a morgue file", func() { story.Morgue = words.NewMorgue(account.Name, time.Now(), view).Text(i18n.English, summary) })
	end := store.Ending{Claim: r.claim, Replay: replay, Outcome: store.Outcome{
		Score: summary.Score, Depth: summary.Depth, Turns: summary.Turns, Level: summary.Hero.Level,
		Kills: summary.Hero.Kills, Cause: summary.Cause, Won: summary.Outcome == game.Won,
	}}
	if end.Summary, err = json.Marshal(story); err != nil {
		return nil, err
	}
	if r.info.Slot == store.SlotRanked || r.info.Slot == store.SlotDaily {
		_ = r.hub.attempt("judging feats", func() { end.Feats = feats.OfRun(summary) })
		if account.Streak.Longest >= feats.StreakDays {
			end.Feats = append(end.Feats, feats.DailyStreak)
		}
	}
	if r.info.Slot == store.SlotRanked && r.info.Ranked {
		end.Ghost, end.Avenged = ghostOf(summary), vengeancesOf(summary, account.Name)
	}
	record, err := records.FinishRun(end)
	if err != nil {
		return nil, err
	}
	r.hub.log.Info("run ended", "run", record.ID, "name", account.Name, "slot", record.Slot, "score", record.Score)
	return r.hub.endingOf(record, story), nil
}

func (h *Hub) endingOf(record store.Run, story obituary) *Ending {
	ending := &Ending{FinishedRun: h.finishedRun(record, story)}
	if !record.Ranked {
		return ending
	}
	board := store.BoardRuns
	if record.Slot == store.SlotDaily {
		board = store.DailyBoard(record.Day)
	}
	// The run is recorded whether or not its rank can be read.
	if standings, err := h.store.Standings(board, record.Account, store.Page{Limit: 1}); err == nil {
		ending.Best, ending.Players = standings.Own, standings.Total
	}
	return ending
}

func (h *Hub) finishedRun(record store.Run, story obituary) FinishedRun {
	record.Seed = h.seedOf(record.RunInfo)
	return FinishedRun{Run: record, Summary: story.Summary, Morgue: story.Morgue}
}

// FinishedRun returns a finished run, unless it would give away a dungeon.
func (s *Session) FinishedRun(id store.RunID) (FinishedRun, error) {
	record, err := s.visibleRun(id)
	if err != nil {
		return FinishedRun{}, err
	}
	stored, err := s.hub.store.RunSummary(id)
	if err != nil {
		return FinishedRun{}, err
	}
	var story obituary
	if err := json.Unmarshal(stored, &story); err != nil {
		return FinishedRun{}, fmt.Errorf("the account of run %v is damaged: %w", id, err)
	}
	return s.hub.finishedRun(record, story), nil
}

func (s *Session) visibleRun(id store.RunID) (store.Run, error) {
	record, err := s.hub.store.Run(id)
	if errors.Is(err, store.ErrNotFound) {
		return store.Run{}, fmt.Errorf("there is no finished run %v", id)
	} else if err != nil {
		return store.Run{}, err
	}
	if err := s.maySee(record.RunInfo); err != nil {
		return store.Run{}, err
	}
	// Anyone could be the rival under another name, and would scout the seed in practice.
	if record.Slot == store.SlotRace && record.Account != s.Identity().ID && s.hub.isRacedOn(record.Seed) {
		return store.Run{}, errRaceUnderWay
	}
	return record, nil
}

// maySee returns nil unless the run is in a dungeon that the session has yet to face.
func (s *Session) maySee(info store.RunInfo) error {
	if own, _ := s.hub.inMemory(runKey{s.Identity().ID, store.SlotRace}); own != nil && own.info.Seed == info.Seed {
		return errRaceSecret
	}
	return s.mayKnow(info.Day)
}
