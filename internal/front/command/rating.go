package command

import (
	"fmt"
	"math"

	"github.com/ashen-depths/ashen-ssh/internal/glicko"
	"github.com/ashen-depths/ashen-ssh/store"
)

// rating is a Glicko-2 rating as it is shown. Rating is null for the unrated.
type rating struct {
	Rating      *int `json:"rating"`
	Provisional bool `json:"provisional"`
}

func ratingOf(r store.Rating) rating {
	if r.IsZero() {
		return rating{Provisional: true}
	}
	return rating{new(int(math.Round(r.Value))), glicko.Provisional(r.Deviation)}
}

func (r rating) figure() string {
	if r.Rating == nil {
		return "-"
	}
	return fmt.Sprint(*r.Rating, mark(r.Provisional, "?"))
}
