// Package words puts the dungeon into a language, from keys and the catalogue: a
// sentence for each event, how a run ended, why the autopilot stopped, the morgue
// file, and the daily result to paste to friends.
package words

import (
	"hash/maphash"
	"iter"
	"slices"
	"strconv"
	"sync/atomic"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// Message is [Sentence] for a line of the history, with its count of repeats.
func Message(lang *i18n.Language, m game.Message) (string, Tone) {
	return recall(question{lang, m.Event, max(m.Count, 1)})
}

// Sentence tells an event. A kind that the catalogue lacks is told plainly from its fields.
func Sentence(lang *i18n.Language, e game.Event) (string, Tone) { return recall(question{lang, e, 1}) }

// A question is all that decides a sentence.
type question struct {
	lang    *i18n.Language
	event   game.Event
	repeats int
}

type answer struct {
	question
	text string
	tone Tone
}

// answers holds recent sentences for every session to share, since a log shows
// the same few again and again. Each question has one slot, and takes it from
// whichever was there, so there is neither a lock nor growth.
var (
	answers  [4096]atomic.Pointer[answer]
	slotSeed = maphash.MakeSeed()
)

func recall(q question) (string, Tone) {
	q.event.At, q.event.From = game.Point{}, game.Point{}
	slot := &answers[maphash.Comparable(slotSeed, q)%uint64(len(answers))]
	a := slot.Load()
	if a == nil || a.question != q {
		a = &answer{question: q}
		if a.text, a.tone = tell(q.lang, q.event.WithNouns()); q.repeats > 1 {
			a.text = q.lang.T("event.repeated", "Sentence", a.text, "N", q.repeats)
		}
		slot.Store(a)
	}
	return a.text, a.tone
}

func tell(lang *i18n.Language, e game.Event) (string, Tone) {
	if e.Kind == game.EventHealed && e.ActorNoun == e.TargetNoun { // two of a name read as one
		e.ActorNoun = ""
	}
	form := func(n game.Noun) forms { return forms{lang, n, e.Amount} }
	for c := range cases(e) {
		if key := "event." + i18n.Key(c); lang.Has(key) {
			return i18n.Capital(lang.T(key, "Actor", form(e.ActorNoun), "Target", form(e.TargetNoun), "What", form(e.WhatNoun), "N", e.Amount)), toneOf(e)
		}
	}
	return unfamiliar(lang, e), Plain
}

// cases yields the names under which an event may have a sentence or a tone, the
// most particular first:
//
//	KIND[.WHAT][.by_you|.by_monster][.on_you][.AMOUNT]
//
// WHAT is the key of the noun, or else its sort.
func cases(e game.Event) iter.Seq[string] {
	var by, on string
	switch e.ActorNoun {
	case "":
	case game.TheHero:
		by = ".by_you"
	default:
		by = ".by_monster"
	}
	if e.TargetNoun == game.TheHero {
		on = ".on_you"
	}
	whos := slices.DeleteFunc([]string{by + on, by, on}, func(who string) bool { return who == "" })
	whos = append(slices.Compact(whos), "")
	return func(yield func(string) bool) {
		for _, what := range [...]string{"." + e.WhatNoun.Key(), "." + string(e.WhatNoun.Sort()), ""} {
			for _, amount := range [...]string{"." + strconv.Itoa(e.Amount), ""} {
				for _, who := range whos {
					if !yield(string(e.Kind) + what + who + amount) {
						return
					}
				}
			}
		}
	}
}

// unfamiliar lists what an event of an unknown kind holds, as in
// "Spat acid: the ghoul, you, 3."
func unfamiliar(lang *i18n.Language, e game.Event) string {
	kind := lang.T("event.unknown.kind")
	if e.Kind != "" {
		kind = i18n.Capital(spaced(string(e.Kind)))
	}
	var details []string
	for _, creature := range []game.Noun{e.ActorNoun, e.TargetNoun} {
		if creature != "" {
			details = append(details, forms{lang: lang, noun: creature}.The())
		}
	}
	if e.WhatNoun != "" {
		details = append(details, forms{lang: lang, noun: e.WhatNoun}.Name())
	}
	if e.Amount != 0 {
		details = append(details, lang.Number(e.Amount))
	}
	if len(details) == 0 {
		return lang.T("event.unknown", "Kind", kind)
	}
	return lang.T("event.unknown.detailed", "Kind", kind, "Details", list(lang, details))
}
