package daily

import (
	"crypto/sha256"
	"encoding/binary"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/store"
)

// Descent is what a day fixes for everyone, and anyone may know.
type Descent struct {
	Edition game.Edition
	Kit     game.Kit  // empty in the first edition, where each player chooses
	Relic   game.Perk // to start with; zero in the first edition
}

// Begin returns a day's descent. The first call for a day fixes its edition as
// this build's newest, and no upgrade changes that.
func Begin(st *store.Store, day store.Day) (Descent, error) {
	edition, err := st.BeginDay(day, int(game.Newest))
	if err != nil {
		return Descent{}, err
	}
	return DescentOf(game.Edition(edition), Seed(st, day)), nil
}

// DescentOf returns the descent of the day that has this edition and seed.
func DescentOf(edition game.Edition, seed uint64) Descent {
	descent := Descent{Edition: edition}
	if edition == game.FirstEdition {
		return descent
	}
	// Hashed, so that what is public says nothing of the seed.
	lots := sha256.Sum256(binary.BigEndian.AppendUint64(nil, seed))
	descent.Kit = draw(edition.Kits(), lots[:8]).Kit
	descent.Relic = draw(edition.Perks(game.SortRelic), lots[8:])
	return descent
}

func draw[T any](from []T, lot []byte) (drawn T) {
	if len(from) > 0 {
		drawn = from[binary.BigEndian.Uint64(lot)%uint64(len(from))]
	}
	return drawn
}
