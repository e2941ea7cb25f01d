package game

import "slices"

// emit tells the player of an event. Nothing is told after the end.
func (w *world) emit(e Event) {
	if w.Outcome == Playing {
		w.Events = append(w.Events, e.worded())
	}
}

// publish closes the latest action's events. In the history they all bear the
// turn that it led to, so that a blow and its answer read together.
func (w *world) publish() {
	w.Events = slices.Clip(w.Events)
	for _, e := range w.Events {
		w.history = w.history.With(e, w.Turn)
	}
}

// report emits an event if it touches the hero or happens in sight.
func (w *world) report(e Event) {
	if e.TargetNoun == TheHero || e.ActorNoun == TheHero || w.sight.includes(e.At) {
		w.emit(e)
	}
}

// reportOn emits an event that befalls a creature, if the hero sees it.
func (w *world) reportOn(c *creature, e Event) {
	e.TargetNoun, e.At = c.noun(), c.At
	if c.isHero() || w.heroSees(c) {
		w.emit(e)
	}
}

// reportBy emits an event that a monster brings about, if the hero sees it.
func (w *world) reportBy(m *creature, e Event) {
	e.ActorNoun, e.At = m.noun(), m.At
	if w.heroSees(m) {
		w.emit(e)
	}
}

// record adds an event to the timeline.
func (w *world) record(e Event) {
	if w.Outcome == Playing {
		w.timeline = append(w.timeline, packMilestone(Milestone{e.worded(), w.Turn, w.Depth, w.killCount()}))
	}
}

func (w *world) milestone(e Event) {
	w.emit(e)
	w.record(e)
}
