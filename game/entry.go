package game

import "unique"

// An entry is a Message in an eighth of the room. Its words are shared with every
// like message, in this game and in others.
type entry struct {
	words               unique.Handle[eventWords]
	amount, turn, count int32
	at, from            [2]int8
}

type eventWords struct {
	kind                            EventKind
	actor, target, what             string
	actorNoun, targetNoun, whatNoun Noun
}

func pack(m Message) entry {
	return entry{
		words:  unique.Make(eventWords{m.Kind, m.Actor, m.Target, m.What, m.ActorNoun, m.TargetNoun, m.WhatNoun}),
		amount: int32(m.Amount), turn: int32(m.Turn), count: int32(m.Count),
		at: [2]int8{int8(m.At.X), int8(m.At.Y)}, from: [2]int8{int8(m.From.X), int8(m.From.Y)},
	}
}

func (e entry) unpack() Message {
	w := e.words.Value()
	return Message{Turn: int(e.turn), Count: int(e.count), Event: Event{
		Kind: w.kind, Actor: w.actor, Target: w.target, What: w.what,
		ActorNoun: w.actorNoun, TargetNoun: w.targetNoun, WhatNoun: w.whatNoun,
		Amount: int(e.amount), At: Point{int(e.at[0]), int(e.at[1])}, From: Point{int(e.from[0]), int(e.from[1])},
	}}
}

// A milestone is a Milestone, packed likewise.
type milestone struct {
	entry
	depth, kills int32
}

func packMilestone(m Milestone) milestone {
	return milestone{pack(Message{Event: m.Event, Turn: m.Turn}), int32(m.Depth), int32(m.Kills)}
}

func (w *world) milestones() []Milestone {
	all := make([]Milestone, len(w.timeline))
	for i, m := range w.timeline {
		all[i] = Milestone{m.unpack().Event, int(m.turn), int(m.depth), int(m.kills)}
	}
	return all
}
