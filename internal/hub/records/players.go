package records

import (
	"iter"

	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/store"
)

// public leaves out what is private to an account, unless that is the viewer's or their bot's.
func (r *Reader) public(account store.Account) store.Account {
	if viewer := r.viewer.AccountID(); viewer == 0 || viewer != account.ID && viewer != account.Owner {
		account.Keys, account.Preferences = nil, store.Preferences{Private: account.Private}
	}
	return account
}

// Account returns an account by its id.
func (r *Reader) Account(id store.AccountID) (store.Account, error) {
	account, err := r.store.Account(id)
	return r.public(account), err
}

// AccountByName returns an account by its name, in any letter case.
func (r *Reader) AccountByName(name string) (store.Account, error) {
	account, err := r.store.AccountByName(name)
	return r.public(account), err
}

// Bots lists an owner's bots.
func (r *Reader) Bots(owner store.AccountID) ([]store.Account, error) {
	bots, err := r.store.Bots(owner)
	return mapped(bots, err, r.public)
}

// RatingHistory returns an account's latest ratings.
func (r *Reader) RatingHistory(id store.AccountID, limit int) ([]store.RatingPoint, error) {
	return r.store.RatingHistory(id, limit)
}

// Rivals lists an account's opponents, the most played first.
func (r *Reader) Rivals(id store.AccountID, limit int) ([]store.Rival, error) {
	return r.store.Rivals(id, limit)
}

// HeadToHead returns how an account has fared against one opponent.
func (r *Reader) HeadToHead(id, opponent store.AccountID) (store.Tally, error) {
	return r.store.HeadToHead(id, opponent)
}

// MatchesOf lists the matches of an account and of its bots.
func (r *Reader) MatchesOf(id store.AccountID, page store.Page) ([]store.Match, error) {
	return r.store.MatchesOf(id, page)
}

// EachMatchOf yields all that MatchesOf would list.
func (r *Reader) EachMatchOf(id store.AccountID) iter.Seq2[store.Match, error] {
	return r.store.EachMatchOf(id)
}

// MatchGames returns a finished match and its games, under the players' present names.
func (r *Reader) MatchGames(id store.MatchID) (store.Match, []matches.Game, error) {
	return matches.ReadGames(r.store, id)
}
