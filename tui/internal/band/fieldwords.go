package band

import (
	"github.com/ashen-depths/ashen-ssh/arena/field"
	"github.com/ashen-depths/ashen-ssh/internal/hub/fields"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// fieldWords keeps the texts that are drawn at every tick, so that each is worded once.
type fieldWords struct {
	lang   *i18n.Language
	labels map[i18n.Key]string
	bots   map[string]string
	falls  map[fields.News]string
	shares [field.Seats + 1]wordedShare
}

type wordedShare struct {
	share store.Share
	text  string
}

func (w *fieldWords) use(lang *i18n.Language) {
	if w.lang != lang {
		*w = fieldWords{lang: lang, labels: map[i18n.Key]string{}, bots: map[string]string{}, falls: map[fields.News]string{}}
	}
}

func (w *fieldWords) label(key i18n.Key) string {
	if w.labels[key] == "" {
		w.labels[key] = w.lang.T(key)
	}
	return w.labels[key]
}

// name marks a house bot as one.
func (w *fieldWords) name(who fields.Named) string {
	if !who.House {
		return who.Name
	}
	if w.bots[who.Name] == "" {
		w.bots[who.Name] = w.lang.T("field.bot", "Name", who.Name)
	}
	return w.bots[who.Name]
}

func (w *fieldWords) share(seat field.Seat, share store.Share) string {
	if last := &w.shares[seat]; last.text == "" || last.share != share {
		*last = wordedShare{share, ui.ShareText(w.lang, share)}
	}
	return w.shares[seat].text
}

func (w *fieldWords) news(news fields.News) string {
	const mostKept = 16
	if w.falls[news] == "" {
		if len(w.falls) == mostKept {
			clear(w.falls)
		}
		w.falls[news] = w.lang.T("field.news."+causeKey(news), "Name", w.name(news.Who), "By", w.name(news.ByWhom))
	}
	return w.falls[news]
}

var causeKeys = map[field.Cause]i18n.Key{
	field.HitWall: "wall", field.OwnBand: "own_band", field.Collision: "collision", field.Cut: "cut", field.NoGround: "no_ground",
}

func causeKey(news fields.News) i18n.Key {
	if news.Cause == field.NoGround && news.By == field.Nobody {
		return "crowded_out"
	}
	return causeKeys[news.Cause]
}
