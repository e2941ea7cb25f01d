package game

import "cmp"

// You stands for the hero in the Actor or Target of an [Event].
const You = "you"

// An Event is something that the hero did, saw or heard. It is data, not a
// sentence. Names come without an article, and all read well after "the".
type Event struct {
	Kind   EventKind `json:"kind"`
	Actor  string    `json:"actor,omitempty"`  // who did it: You or a monster's name
	Target string    `json:"target,omitempty"` // to whom: You or a monster's name
	What   string    `json:"what,omitempty"`   // the item, status, trap or cause
	Amount int       `json:"amount,omitempty"`
	At     Point     `json:"at,omitzero"`   // where it happened: the target's cell, if any
	From   Point     `json:"from,omitzero"` // where a shot or a displaced creature came from

	// The keys of Actor, Target and What.
	ActorNoun  Noun `json:"actor_noun,omitempty"`
	TargetNoun Noun `json:"target_noun,omitempty"`
	WhatNoun   Noun `json:"what_noun,omitempty"`
}

// worded returns the event with the English for its nouns.
func (e Event) worded() Event {
	e.Actor, e.Target, e.What = e.ActorNoun.english(), e.TargetNoun.english(), cmp.Or(e.WhatNoun.english(), e.What)
	return e
}

// An EventKind says what happened. Saves and replays store these strings.
type EventKind string

// The kinds of event, with the fields that each sets besides At.
const (
	EventHit       EventKind = "hit"        // Actor strikes Target for Amount, which may be 0
	EventSneakHit  EventKind = "sneak_hit"  // the same, on a Target caught unaware
	EventHeavyHit  EventKind = "heavy_hit"  // the same, with a blow that was wound up
	EventShot      EventKind = "shot"       // the same, from the distant cell From
	EventHurt      EventKind = "hurt"       // Target loses Amount to What: "fire", "poison", "hunger", "lava", "impact", "blast", "lightning", "fireball", "spike trap"...
	EventHealed    EventKind = "healed"     // Target gains Amount; Actor is the healer, if another
	EventKilled    EventKind = "killed"     // the monster Target dies, giving Amount experience
	EventWoke      EventKind = "woke"       // Actor wakes
	EventFled      EventKind = "fled"       // Actor turns to flee
	EventCornered  EventKind = "cornered"   // Actor cannot flee, and turns to fight
	EventWindUp    EventKind = "wind_up"    // Actor prepares What: "heavy blow", "blast", "fiery breath", "rain of fire"
	EventMissed    EventKind = "missed"     // Actor's What lands where the hero is not
	EventExploded  EventKind = "exploded"   // Actor, or else the item What, bursts with radius Amount
	EventSummoned  EventKind = "summoned"   // Actor calls up Target
	EventSplit     EventKind = "split"      // Actor splits in two
	EventStole     EventKind = "stole"      // Actor steals the item What from the hero
	EventShrieked  EventKind = "shrieked"   // Actor calls the monsters around
	EventPushed    EventKind = "pushed"     // Actor throws Target back from From
	EventPulled    EventKind = "pulled"     // Actor drags Target in from From
	EventBlinked   EventKind = "blinked"    // Target vanishes from From and appears at At; What, if by an ability
	EventEnraged   EventKind = "enraged"    // Actor, the guardian, calls for help
	EventStatus    EventKind = "status"     // Target gets the StatusKind What for Amount turns
	EventStatusEnd EventKind = "status_end" // the hero's StatusKind What ends
	EventTrapFound EventKind = "trap_found" // the hero notices the trap What
	EventTrap      EventKind = "trap"       // Target sets off the trap What
	EventTipped    EventKind = "tipped"     // the hero tips over a brazier
	EventAshRaised EventKind = "ash_raised" // the hero kicks up a cloud of ash
	EventPickedUp  EventKind = "picked_up"  // the hero takes Amount of the item What
	EventGold      EventKind = "gold"       // the hero takes Amount gold
	EventBought    EventKind = "bought"     // the hero buys What for Amount gold
	EventSold      EventKind = "sold"       // the hero sells What for Amount gold
	EventStandsOn  EventKind = "stands_on"  // the hero steps on the item or shrine What and leaves it; Amount is its price, if any
	EventDropped   EventKind = "dropped"    // Actor drops the item What
	EventUsed      EventKind = "used"       // the hero drinks, reads or throws What; aimed from From
	EventAte       EventKind = "ate"        // the hero eats What
	EventEquipped  EventKind = "equipped"   // the hero puts on or wields What
	EventRemoved   EventKind = "removed"    // the hero takes off or puts away What
	EventTempered  EventKind = "tempered"   // the hero's weapon is now What
	EventMapped    EventKind = "mapped"     // the floor's plan is revealed
	EventHunger    EventKind = "hunger"     // the hero's Hunger worsens to What
	EventLevelUp   EventKind = "level_up"   // the hero reaches level Amount
	EventChose     EventKind = "chose"      // the hero takes the offer named What
	EventEntered   EventKind = "entered"    // the hero first reaches depth Amount, named What
	EventReturned  EventKind = "returned"   // the hero is back at depth Amount, named What
	EventDiscovery EventKind = "discovery"  // the hero first enters the designed room What, such as "ash market"
	EventWarned    EventKind = "warned"     // that room's treasure has the catch What
	EventSprung    EventKind = "sprung"     // the hero has taken some, and the catch What is sprung
	EventUnlocked  EventKind = "unlocked"   // the floor's locked reliquary opens
	EventBurnt     EventKind = "burnt"      // the library's fire takes the scroll or reliquary What
	EventBell      EventKind = "bell"       // the dormitory's bell wakes all its sleepers
	EventGrave     EventKind = "grave"      // the hero first sees the grave of the player named Target
	EventAvenged   EventKind = "avenged"    // the ghost of the player named Target is laid to rest; What is its Ghost.ID
	EventUnsealed  EventKind = "unsealed"   // the guardian is dead, and the Crown can be taken
	EventDied      EventKind = "died"       // the hero is killed by What
	EventWon       EventKind = "won"        // the hero takes the Crown
	EventAbandoned EventKind = "abandoned"  // the player gives up
	EventTriggered EventKind = "triggered"  // Actor's perk What takes effect; what it does follows
	EventInvoked   EventKind = "invoked"    // the hero uses the ability What; aimed from From
	EventGranted   EventKind = "granted"    // the hero gets the perk What unchosen: a first relic, or the cost of a bargain
	EventWayOpened EventKind = "way_opened" // the floor's last boss is dead, and the stairs can be taken
	EventShutIn    EventKind = "shut_in"    // the gate At shuts the hero in with the boss Actor
	EventRallied   EventKind = "rallied"    // the boss Actor enters phase Amount (2 or 3)
	EventRenewed   EventKind = "renewed"    // a lair's terrain What, all used up, is back
	EventTrapSet   EventKind = "trap_set"   // Actor throws the trap What from From
	EventSwapped   EventKind = "swapped"    // Actor changes places with Target, who was at From
)
