package game

import (
	"slices"
	"testing"
)

func TestDamageIsPowerMinusDefence(t *testing.T) {
	w := stage("@s")
	skeleton := w.monster(0)
	play(t, w, east)
	expect(t, "dealt", skeleton.Wounds, 4-skeleton.defence())
	expect(t, "taken", w.Hero.Wounds, skeleton.power()-1)

	w = stage("@s")
	w.Hero.Gains.Defence = 50
	play(t, w, Wait())
	expect(t, "taken behind heavy armour", w.Hero.Wounds, 0)
}

func TestSpeedDecidesHowOftenAMonsterActs(t *testing.T) {
	for row, want := range map[string]int{"@r": 13, "@g": 10, "@w": 14} {
		w, hits := stage(row).sturdy(), 0
		for range 10 {
			twice := w.view().Monsters[0].ActsTwice
			n := countOf(play(t, w, Wait()), EventHit)
			expect(t, row+" foretold to act twice", twice, n == 2)
			hits += n
		}
		expect(t, row+" blows in ten turns", hits, want)
	}
	w := stage("@........O")
	play(t, w, waits(10)...)
	expect(t, "distance left to the ogre", w.monster(0).At.Distance(w.Hero.At), 9-7)
}

func TestHitsToKillComesTrue(t *testing.T) {
	for _, talent := range []talentKey{trapper, executioner, duellist, assassin} {
		w := stage("@W").sturdy()
		w.give("dirk")
		w.grant(first.talent(talent))
		warden := w.monster(0)
		warden.Mind = mind{State: Asleep, Sleep: 5}
		foretold, hits := w.view().Monsters[0].HitsToKill, 0
		for ; warden.alive(); hits++ {
			play(t, w, east)
		}
		expect(t, string(talent), hits, foretold)
	}
}

func TestWeaponShapes(t *testing.T) {
	t.Run("stab", func(t *testing.T) {
		w := stage("@o")
		w.give("dagger")
		w.monster(0).Mind = mind{State: Asleep, Sleep: 5}
		expect(t, "sneak attack", play(t, w, east)[0], Event{Kind: EventSneakHit, Actor: You, Target: "tar ooze", Amount: 18, At: Point{2, 1}, ActorNoun: TheHero, TargetNoun: "monster.ooze"})
	})
	t.Run("reach", func(t *testing.T) {
		w := stage("@mm").sturdy()
		w.give("spear")
		play(t, w, east)
		expect(t, "wounds", [2]int{w.monster(0).Wounds, w.monster(1).Wounds}, [2]int{6, 6})
	})
	t.Run("cleave", func(t *testing.T) {
		w := stage("m@m").sturdy()
		w.give("hatchet")
		play(t, w, east)
		expect(t, "wounds", [2]int{w.monster(0).Wounds, w.monster(1).Wounds}, [2]int{6, 6})
	})
	t.Run("lunge", func(t *testing.T) {
		w := stage("@.m")
		w.give("sword")
		play(t, w, east)
		expect(t, "hero", w.Hero.At, Point{2, 1})
		expect(t, "wounds", w.monster(0).Wounds, 8)
	})
	t.Run("smash", func(t *testing.T) {
		w := stage("@m}")
		w.give("mace")
		play(t, w, east)
		expect(t, "killed by lava", w.Counters.FireKills, 1)
	})
}

func TestSleepersWakeWhenTheViewSays(t *testing.T) {
	w := stage("@.....g")
	ghoul := w.monster(0)
	ghoul.Mind = mind{State: Asleep, Sleep: 2}
	play(t, w, waits(5)...)
	expect(t, "sleep beyond earshot", w.view().Monsters[0].Sleep, 2)
	play(t, w, east, east)
	expect(t, "sleep after a turn in earshot", w.view().Monsters[0].Sleep, 1)
	expect(t, "wakings", countOf(play(t, w, east), EventWoke), 1)
	expect(t, "state", ghoul.Mind.State, Hunting)
}

func TestTheHurtFleeAndTurnWhenCornered(t *testing.T) {
	w := stage("@r..")
	events := play(t, w, east, east, Wait(), Wait())
	expect(t, "flights", countOf(events, EventFled), 1)
	expect(t, "state", w.monster(0).Mind.State, Cornered)
}

func TestAnActionsMessagesShareItsTurn(t *testing.T) {
	w := stage("@m")
	events := play(t, w, east)
	for _, m := range w.view().History.Last(len(events)) {
		expect(t, string(m.Kind), m.Turn, 1)
	}
}

func TestLevelUpWaitsForAChoice(t *testing.T) {
	w := stage("@.")
	w.gainXP(65 + 90)
	_, err := w.apply(east)
	expect[error](t, "moving first", err, ErrMustChoose)
	expect(t, "offers", len(w.view().Offers), 3)
	play(t, w, Choose(0))
	expect(t, "last offer at level 3", w.view().Offers[2].Key, GainDefence)
	play(t, w, Choose(2))
	hero := w.view().Hero
	expect(t, "level, defence, health, turn", [4]int{hero.Level, hero.Defence, hero.MaxHP, w.Turn}, [4]int{3, 2, 30 + 2*first.levelHealth + usualGains[0].gains.MaxHP + greatGains[2].gains.MaxHP, 0})
	expect(t, "offers left", len(w.view().Offers), 0)
}

func TestDeathEndsTheRunAndLeavesAGhost(t *testing.T) {
	w := stage("@g")
	w.give("spear")
	w.Hero.Wounds = 29
	events := play(t, w, Wait())
	expect(t, "last event", events[len(events)-1].Kind, EventDied)
	s := w.summary()
	expect(t, "ending", [3]string{string(s.Outcome), s.Cause, s.Killer}, [3]string{"died", "ghoul", "ghoul"})
	expect(t, "ghost", *s.Ghost, Ghost{Edition: FirstEdition, Depth: 1, Cause: "ghoul", CauseNoun: "monster.ghoul", Level: 1, MaxHP: 30, Power: 6, Defence: 1, Weapon: "spear"})
	_, err := w.apply(Wait())
	expect[error](t, "acting when dead", err, ErrOver)
}

func TestSmashingDoesNotKeepAMonsterOffForEver(t *testing.T) {
	w := stage("@g..").sturdy()
	w.give("mace")
	w.monster(0).Gains.MaxHP = 500
	events := play(t, w, slices.Repeat([]Action{east}, 2*bracedTurns)...)
	expect(t, "knock-backs", countOf(events, EventPushed), 2)
	expect(t, "blows taken", w.Counters.DamageTaken/w.damageToHero(w.monster(0)), 2*bracedTurns-2)
}

func TestWoundsDoNotMendBesideACorneredMonster(t *testing.T) {
	w := stage("@8g")
	w.Hero.Wounds, w.monster(0).Mind.State = 10, Cornered
	play(t, w, waits(20)...)
	expect(t, "wounds", w.Hero.Wounds, 10)
}

func TestEveryLevelOffersThreeDifferentThings(t *testing.T) {
	w := stage("@")
	for range 40 { // long enough to run out of talents
		w.gainXP(w.nextXP())
		offers := w.view().Offers
		if len(offers) != 3 || offers[0] == offers[1] || offers[1] == offers[2] || offers[0] == offers[2] {
			t.Fatalf("level %d offers %v", w.Level, offers)
		}
		play(t, w, Choose(2))
	}
	expect(t, "talents learnt", len(w.Talents), len(firstTalents))
}
