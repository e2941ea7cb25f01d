package store

import (
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

// RoundID identifies a round of the field, and is written like "f3".
type RoundID uint64

// ParseRoundID reads what String wrote, in any case, and reports whether text is that.
func ParseRoundID(text string) (RoundID, bool) {
	digits, marked := strings.CutPrefix(strings.ToLower(strings.TrimSpace(text)), "f")
	n, err := strconv.ParseUint(digits, 10, 64)
	if !marked || err != nil {
		return 0, false
	}
	return RoundID(n), n != 0
}

func (id RoundID) String() string { return "f" + strconv.FormatUint(uint64(id), 10) }

// Round is the record of a round of the field that was played to the bell.
type Round struct {
	ID      RoundID       `json:"id"`
	Players []RoundPlayer `json:"players"`
	Ranked  bool          `json:"ranked"` // it counts for FieldBoard
	Ended   time.Time     `json:"ended"`
}

// RoundPlayer is someone who took part in a round. To record one with no account, give the Name.
type RoundPlayer struct {
	Account AccountID `json:"account,omitempty"`
	Name    string    `json:"name,omitempty"` // the present name, or "(departed)"
	House   bool      `json:"house,omitempty"`
	Guest   bool      `json:"guest,omitempty"` // is not ranked
	Share   Share     `json:"share"`           // at the bell
	Cuts    int       `json:"cuts"`            // players whom they put out
}

// Share is a part of the field, in hundredths of a per cent.
type Share int

// Percent returns the share out of 100.
func (s Share) Percent() float64 { return float64(s) / 100 }

// RoundResult is what ranks an Entry on a FieldBoard.
type RoundResult struct {
	ID    RoundID
	Share Share
	Ended time.Time
}

const fieldBoards = "field/"

// FieldBoard ranks the best shares in the ranked rounds that ended in t's UTC month.
func FieldBoard(t time.Time) Board { return Board(fieldBoards + t.UTC().Format("2006-01")) }

func (b Board) isField() bool { return strings.HasPrefix(string(b), fieldBoards) }

// RecordRound gives a round its id and time, and stores it with its opaque replay. It is
// deleted with the last of its accounts or, if it has none, when a guest would have expired.
func (s *Store) RecordRound(round Round, replay []byte) (Round, error) {
	packed := compress(replay)
	return commit(s, func(t *txn) (Round, error) {
		r := round
		r.ID, r.Ended, r.Players = RoundID(t.nextID(roundCounter)), now(), slices.Clone(r.Players)
		for i, player := range r.Players {
			if player.Account == 0 {
				continue
			}
			r.Players[i].Name = ""
			if order := r.order(player); order != nil && t.has(bucketAccounts, keyOf(player.Account)) {
				t.placeIfBest(FieldBoard(r.Ended), player.Account, order, 0)
			}
		}
		for _, holder := range t.roundHolders(r) {
			t.put(bucketRoundHistory, r.historyKey(holder), nil)
		}
		t.savePacked(bucketRounds, keyOf(r.ID), r)
		t.putReplay(r.replayEntry(), packed)
		return t.round(r.ID)
	})
}

// Round returns a recorded round.
func (s *Store) Round(id RoundID) (Round, error) {
	return read(s, func(t *txn) (Round, error) { return t.round(id) })
}

// RoundReplay returns the replay of a round, if it is still kept.
func (s *Store) RoundReplay(id RoundID) ([]byte, error) {
	return s.replay(bucketRounds, keyOf(id), id.String())
}

// EachRoundOf yields the rounds that an account took part in, the latest first.
func (s *Store) EachRoundOf(id AccountID) iter.Seq2[Round, error] {
	return eachNewest(s, bucketRoundHistory, id, s.Round)
}

func (t *txn) round(id RoundID) (round Round, err error) {
	if !t.load(bucketRounds, keyOf(id), &round) {
		return round, ErrNotFound
	}
	for i, player := range round.Players {
		if player.Account != 0 {
			round.Players[i].Name = t.nameOf(player.Account)
		}
	}
	return round, nil
}

// noAccount's history holds the rounds that are in no other.
const noAccount AccountID = 0

// roundHolders returns those whose histories hold a round.
func (t *txn) roundHolders(round Round) (holders []AccountID) {
	for _, player := range round.Players {
		if t.isHolder(player.Account) {
			holders = append(holders, player.Account)
		}
	}
	if len(holders) == 0 {
		return []AccountID{noAccount}
	}
	return holders
}

func (r *Round) historyKey(holder AccountID) key {
	return keyOf(holder).time(r.Ended).number(uint64(r.ID))
}

// replayEntry lets one person's game with the house go as early as a practice run.
func (r *Round) replayEntry() replayEntry {
	if r.Ranked {
		return newReplayEntry(tierOrdinary, r.Ended, r.ID)
	}
	return newReplayEntry(tierExpendable, r.Ended, r.ID)
}

// order returns a player's sort key on the month's board, or nil if they do not count for it.
// The account keeps apart two who end one round with the same share.
func (r *Round) order(player RoundPlayer) key {
	if !r.Ranked || player.Guest || player.Share <= 0 {
		return nil
	}
	return keyOf(descending(int(player.Share))).time(r.Ended).number(uint64(player.Account)).number(uint64(r.ID))
}

// resultFromOrder reverses order.
func resultFromOrder(order key) RoundResult {
	if len(order) != 4*numberSize {
		return RoundResult{}
	}
	return RoundResult{RoundID(lastNumber(order)), Share(math.MaxInt64 - firstNumber(order)), endedIn(order)}
}

// deleteRoundIfOrphaned removes a round once no account remembers it.
func (t *txn) deleteRoundIfOrphaned(id RoundID) {
	round, ok := sound[Round](t, bucketRounds, keyOf(id))
	remembers := func(player RoundPlayer) bool { return t.has(bucketRoundHistory, round.historyKey(player.Account)) }
	if ok && !slices.ContainsFunc(round.Players, remembers) {
		t.delete(bucketRounds, keyOf(id))
		t.deleteReplay(round.replayEntry())
	}
}

// sweepRounds deletes the rounds that have had no account for guestLifetime, in commits as small as purge's.
func (s *Store) sweepRounds() error {
	for {
		more, err := commitAs(s, freeing, func(t *txn) (bool, error) {
			oldest := t.firstKeys(bucketRoundHistory, keyOf(noAccount), maxGroup)
			for _, k := range oldest {
				if now().Sub(endedIn(k)) <= guestLifetime {
					return false, nil
				}
				t.delete(bucketRoundHistory, k)
				t.deleteRoundIfOrphaned(RoundID(lastNumber(k)))
			}
			return len(oldest) == maxGroup, nil
		})
		if !more {
			return err
		}
	}
}
