package runs

import (
	"encoding/json"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

const (
	ghostsPerRun = 2
	ghostVersion = 1
)

// storedGhost is the content of a grave.
type storedGhost struct {
	Version int `json:"version"`
	game.Ghost
}

// ghostOf returns what a run leaves in its grave, or nil if the hero did not die.
func ghostOf(summary game.Summary) []byte {
	if summary.Ghost == nil {
		return nil
	}
	encoded, _ := json.Marshal(storedGhost{ghostVersion, *summary.Ghost}) // plain fields always encode
	return encoded
}

// pickGraves prefers the graves of a run's own edition, and makes up the number from
// older ones, whose heroes could not otherwise be avenged. A run can do without, so errors are only logged.
func (sv *Service) pickGraves(edition game.Edition, seeker store.AccountID) (graves []store.Grave) {
	for ; edition >= game.FirstEdition && len(graves) < ghostsPerRun; edition-- {
		picked, err := sv.store.PickGravesIn(int(edition), seeker, ghostsPerRun-len(graves))
		if err != nil {
			sv.tasks.Log.Error("choosing graves", "error", err)
		}
		graves = append(graves, picked...)
	}
	return graves
}

// pickGhosts chooses who haunts a new run.
func (sv *Service) pickGhosts(edition game.Edition, seeker store.AccountID) []game.Ghost {
	var ghosts []game.Ghost
	for _, grave := range sv.pickGraves(edition, seeker) {
		var stored storedGhost
		if err := json.Unmarshal(grave.Ghost, &stored); err != nil {
			sv.tasks.Log.Error("reading a grave", "run", grave.Run, "error", err)
			continue
		}
		stored.ID, stored.Name = grave.Run.String(), grave.Name
		ghosts = append(ghosts, stored.Ghost)
	}
	return ghosts
}

// avenge tells a ghost's player at once. Should that fail, the end of the avenger's run does it.
func (sv *Service) avenge(ghostID, avenger string) {
	if err := sv.store.Avenge(vengeance(ghostID, avenger)); err != nil {
		sv.tasks.Log.Warn("avenging a ghost", "run", ghostID, "error", err)
	}
}

func vengeancesOf(summary game.Summary, avenger string) []store.Vengeance {
	var all []store.Vengeance
	for _, ghostID := range summary.Avenged {
		all = append(all, vengeance(ghostID, avenger))
	}
	return all
}

func vengeance(ghostID, avenger string) store.Vengeance {
	grave, _, _ := store.ParseID(ghostID) // pickGhosts wrote it; no grave has the zero id
	told := i18n.M("hub.notice.avenged", "Name", avenger, "Run", ghostID)
	return store.Vengeance{Grave: grave, Notice: told.String(), Key: string(told.Key), By: avenger}
}
