// Package daily keeps the secret of the daily descent: each day's seed, and who may know it.
package daily

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

// Grace lets a try that began just before midnight be played to its end.
const Grace = 2 * time.Hour

// ErrSecret refuses what would show a day's dungeon to someone who has yet to face it.
var ErrSecret = i18n.Error("hub.daily.secret")

// Store is what the secret is kept in.
type Store interface {
	Secret() []byte
	DailyTry(store.AccountID, store.Day) (store.Try, error)
}

// Seed returns the seed of a day's dungeon.
func Seed(st Store, day store.Day) uint64 {
	mac := hmac.New(sha256.New, st.Secret())
	mac.Write([]byte("daily descent " + day))
	return binary.BigEndian.Uint64(mac.Sum(nil))
}

// SeedOf returns any run's seed. That of a day's dungeon is left out of the run's record.
func SeedOf(st Store, info store.RunInfo) uint64 {
	if info.Day != "" {
		return Seed(st, info.Day)
	}
	return info.Seed
}

// OldestOpen returns the earliest day that is open at a moment: its dungeon is a
// secret, and a try at it still counts. A day stays open for [Grace] after its end.
func OldestOpen(moment time.Time) store.Day { return store.DayOf(moment.Add(-Grace)) }

// OpenDayOf returns the day whose seed this is, if that day is open.
func OpenDayOf(st Store, seed uint64) store.Day {
	now := time.Now()
	for _, day := range []store.Day{store.DayOf(now), OldestOpen(now)} {
		if Seed(st, day) == seed {
			return day
		}
	}
	return ""
}

// MayKnow returns nil if the viewer may see the dungeon of a day, or day is empty.
// A try that outlasts its day keeps that day hidden from its player.
func MayKnow(st Store, viewer store.AccountID, day store.Day) error {
	if day == "" {
		return nil
	}
	try, err := st.DailyTry(viewer, day)
	if err == nil && !try.Reveals(day, OldestOpen(time.Now())) {
		return ErrSecret
	}
	return err
}
