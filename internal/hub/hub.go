// Package hub is where players meet. It only wires together the owners of the
// live state, which are the packages below it:
//
//	presence  who is connected, and the way to reach them
//	accounts  who a visitor is, and changes to their account
//	runs      live runs of the dungeon, and races
//	matches   challenges, the ladder and live matches
//	fields    live fields, where paper band is for whoever drops in
//	records   the one door for reading what is stored
//
// The hub never waits on a client. When something changes it wakes the sessions
// concerned, and each reads the newest state when it is ready, so a slow client
// skips states and costs nothing.
//
// docs/architecture.md gives the order in which their locks are taken.
package hub

import (
	"log/slog"
	"sync/atomic"

	"github.com/ashen-depths/ashen-ssh/internal/hub/accounts"
	"github.com/ashen-depths/ashen-ssh/internal/hub/background"
	"github.com/ashen-depths/ashen-ssh/internal/hub/fields"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/hub/moderation"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/hub/records"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

// Config holds the operator's choices. A limit of zero is no limit.
type Config struct {
	Log        *slog.Logger // nil discards
	InviteOnly bool

	SessionsPerAccount     int
	RegistrationsPerMinute int // by address; a guest's first save counts as one
	CodeTriesPerMinute     int // by address
	ChallengesPerMinute    int // by player
	RecordsPerDay          int // new accounts, bots, runs, challenges and ladder matches, by address
}

// Hub is safe for concurrent use.
type Hub struct {
	tasks      *background.Group
	roster     *presence.Roster
	accounts   *accounts.Service
	runs       *runs.Service
	matches    *matches.Service
	fields     *fields.Service
	records    *records.Service
	moderation *moderation.Service
	shutDown   atomic.Bool
}

// New returns a hub over an open store, which must outlive it.
func New(st *store.Store, config Config) (*Hub, error) {
	tasks := background.NewGroup(config.Log)
	roster := presence.NewRoster(st, tasks, config.SessionsPerAccount)
	h := &Hub{tasks: tasks, roster: roster, runs: runs.New(st, tasks, roster), fields: fields.New(st, tasks, roster)}
	var err error
	h.matches, err = matches.New(matches.Config{
		Store: st, Tasks: tasks, Roster: roster, Races: h.runs, ChallengesPerMinute: config.ChallengesPerMinute,
	})
	if err != nil {
		return nil, err
	}
	h.accounts = accounts.New(accounts.Config{
		Store: st, Tasks: tasks, Roster: roster, Runs: h.runs, Matches: h.matches,
		InviteOnly: config.InviteOnly, RegistrationsPerMinute: config.RegistrationsPerMinute,
		CodeTriesPerMinute: config.CodeTriesPerMinute, RecordsPerDay: config.RecordsPerDay,
	})
	h.moderation = moderation.New(st, tasks.Log, roster, h.accounts)
	h.records = records.New(st, tasks, roster, h.runs)
	roster.AddVenues(h.runs, h.fields, h.matches)
	roster.OnChange(h.records.Refresh)
	return h, nil
}

// Shutdown saves every match and run, and tells every session. Its
// error says how many runs could not be saved.
func (h *Hub) Shutdown() error {
	if h.shutDown.Swap(true) {
		return nil
	}
	h.tasks.Stop()
	h.matches.Close()
	h.tasks.Wait()
	err := h.runs.Close()

	reason := i18n.M("hub.end.shutdown")
	if err != nil {
		reason = i18n.M("hub.end.shutdown_unsaved")
	}
	for _, c := range h.roster.Conns() {
		c.End(reason)
	}
	return err
}

// Stats are counts for an operator's graphs.
type Stats struct {
	Players int
	Runs    int // held in memory
	Matches int
}

// Stats returns the present counts.
func (h *Hub) Stats() Stats {
	return Stats{Players: h.roster.Visible(), Runs: h.runs.Count(), Matches: h.matches.Count()}
}

// Ticks returns how many turns of matches have been played in real time, and how many of them came late.
func (h *Hub) Ticks() (all, late uint64) { return h.matches.Ticks() }
