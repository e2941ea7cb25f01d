package runs

import (
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/daily"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

var errRaceSecret = i18n.Error("hub.race.secret")

// MaySee returns nil unless a run is in a dungeon that the viewer has yet to face.
func (sv *Service) MaySee(viewer store.AccountID, info store.RunInfo) error {
	if own, _ := sv.inMemory(raceKey(viewer)); own != nil && own.info.Seed == info.Seed {
		return errRaceSecret
	}
	return daily.MayKnow(sv.store, viewer, info.Day)
}

// isRankedAt reports whether a run that ends at some moment goes on a board. A daily
// that has outlasted its day's secret does not, since it could have been rehearsed.
func isRankedAt(moment time.Time, info store.RunInfo) bool {
	return info.Ranked && (info.Day == "" || info.Day >= daily.OldestOpen(moment))
}

// IsRacedOn reports whether someone is still racing through the dungeon of a seed.
func (sv *Service) IsRacedOn(seed uint64) bool {
	for r := range sv.all {
		if r.race != nil && r.info.Seed == seed && r.depth.Load() > 0 {
			return true
		}
	}
	return false
}
