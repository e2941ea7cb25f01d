package game

import (
	"slices"
	"testing"
)

var (
	north     = Move(Point{0, -1})
	northWest = Move(Point{-1, -1})
)

// lost plays some actions, and returns the health that they cost a creature.
func lost(t *testing.T, w *world, c *creature, actions ...Action) int {
	t.Helper()
	before := c.hp()
	play(t, w, actions...)
	return before - c.hp()
}

// frozen keeps a monster where it is, and out of the fight, without making it unaware.
func frozen(m *creature) *creature {
	m.Energy = -largestFigure
	return m
}

func TestEveryMonsterHasAGlyphOfItsOwn(t *testing.T) {
	owners, ordinary := map[rune]string{}, 0
	for _, s := range slices.Concat(firstBestiary, secondBestiary, secondBosses) {
		owner, taken := owners[s.Glyph]
		if taken && owner != s.Key {
			t.Errorf("%s and %s are both %c", owner, s.Key, s.Glyph)
		}
		if owners[s.Glyph] = s.Key; !taken && s.weight > 0 {
			ordinary++
		}
	}
	if ordinary < 36 {
		t.Errorf("only %d monsters live on the floors", ordinary)
	}
}

func TestAHogTramplesItsFriendsAndStunsItself(t *testing.T) {
	w := second.stage(".....", "m@..h")
	mason, hog := frozen(w.monster(0)), w.monster(1)
	mason.At = Point{4, 2}
	expect(t, "trampled", lost(t, w, mason, Wait(), north), 7)
	expect(t, "hog's place", hog.At, Point{1, 2})
	expect(t, "stunned", hog.has(Stunned), true)
	expect(t, "wounds", w.Hero.Wounds, 0)
}

func TestAFirebugsPotBurnsACross(t *testing.T) {
	w := second.stage(".....", ".@..k", ".....")
	expect(t, "lost", lost(t, w, &w.Hero, Wait(), northWest), 0)
	expect(t, "fires", len(w.floor.Fires), 5)
}

func TestAFencerPunishesOnlyTheBlowThatItParries(t *testing.T) {
	w := second.stage("@f")
	play(t, w, Wait())
	expect(t, "shown", w.view().Monsters[0].DamageTaken, 0)
	expect(t, "riposte and blow", lost(t, w, &w.Hero, east), 6+5)
	expect(t, "the next blow", lost(t, w, w.monster(0), east), 4)
}

func TestACorpseHoldsAndLetsGo(t *testing.T) {
	w := second.stage(".@z")
	play(t, w, Wait())
	_, err := w.apply(west)
	expect(t, "a step", err, error(ErrHeld))
	play(t, w, Wait(), Wait(), west)
}

func TestADrummerStrengthensItsFriendsFromBehind(t *testing.T) {
	w := second.stage(".....", "@g.d.", ".....")
	expect(t, "lost", lost(t, w, &w.Hero, Wait()), 6+drumPower-1)
	expect(t, "drummer's place", w.monster(1).At, Point{4, 2})
	w.kill(w.monster(1), harm{})
	expect(t, "lost without it", lost(t, w, &w.Hero, Wait()), 5)
}

func TestAnEyeOnlyGazes(t *testing.T) {
	w := second.stage(".......", "@.....e")
	expect(t, "standing still", lost(t, w, &w.Hero, waits(4)...), 7)
	expect(t, "stepping off", lost(t, w, &w.Hero, Wait(), north), 0)
	expect(t, "place", w.monster(0).At, Point{7, 2})
}

func TestAShieldBearerCoversItsFriends(t *testing.T) {
	w := second.stage("@zu")
	expect(t, "halved", lost(t, w, w.monster(0), east), 2)
	w = second.stage("@.ua")
	frozen(w.monster(0))
	expect(t, "shots over it", countOf(play(t, w, Wait()), EventShot), 1)
}

func TestATrapsmithLaysSpikesBehindTheHero(t *testing.T) {
	w := second.stage(".......", "..@...y", ".......")
	play(t, w, Wait())
	expect(t, "behind", w.floor.terrain(Point{2, 2}), SpikeTrap)
}

func TestAChangelingDropsTheHeroAmongItsFriends(t *testing.T) {
	w := second.stage("@...J")
	expect(t, "swaps when alone", countOf(play(t, w, Wait()), EventSwapped), 0)
	w = second.stage("@...Jg")
	play(t, w, Wait())
	expect(t, "place", w.Hero.At, Point{5, 1})
}

func TestASalamanderTrailsFireAndDrowns(t *testing.T) {
	w := second.stage("@=F")
	expect(t, "drowning", lost(t, w, w.monster(0), Wait()), drowningDamage)
	expect(t, "fire", w.floor.at(Point{3, 1}).Fire(), true)
}

func TestABoltGoesThroughEveryoneOnItsLine(t *testing.T) {
	w := second.stage(".....", "@.O.P")
	expect(t, "the ogre's loss", lost(t, w, frozen(w.monster(0)), Wait(), north), 18)
}

func TestAnUndertakerRaisesEachBodyOnce(t *testing.T) {
	w := second.stage("@j..U")
	undertaker := frozen(w.monster(1))
	w.kill(w.monster(0), harm{})
	expect(t, "raised", w.floor.monsterAt(Point{2, 1}).Kind.Key, "skeleton")
	w.kill(w.floor.monsterAt(Point{2, 1}), harm{})
	expect(t, "raised again", w.floor.monsterAt(Point{2, 1}), nil)
	expect(t, "undertaker lives", undertaker.alive(), true)
}

func TestAnArcRunsThroughWaterAndNeighbours(t *testing.T) {
	w := second.stage("==...", "O@..V")
	play(t, w, Wait())
	expect(t, "the ogre's loss", lost(t, w, frozen(w.monster(0)), north), 13)
	w = second.stage("==...", ".@..V")
	expect(t, "stepping into water", lost(t, w, &w.Hero, Wait(), north), 13)
}

func TestAFlagellantsChainSparesItsNeighbours(t *testing.T) {
	w := second.stage(".@.Z")
	expect(t, "stepping back", lost(t, w, &w.Hero, Wait(), west), 18)
	w = second.stage(".@.Z")
	expect(t, "stepping in", lost(t, w, &w.Hero, Wait(), east), 0)
}

func TestAHeadsmanStrikesDoubleAtHalfHealth(t *testing.T) {
	w := second.stage("@X").sturdy()
	expect(t, "fresh", lost(t, w, &w.Hero, Wait()), 12)
	w.Hero.Wounds = w.Hero.maxHP() / 2
	expect(t, "wounded", lost(t, w, &w.Hero, Wait()), 24)
}

func TestASquadWakesTogether(t *testing.T) {
	met := 0
	for seed := range seeds(50) {
		w := newWorld(Config{Seed: seed, Edition: SecondEdition})
		for w.Depth < 4 {
			w.enter(w.Depth+1, "")
		}
		squad := slices.DeleteFunc(slices.Clone(w.floor.Monsters), func(m *creature) bool { return m.Mind.Squad != 1 })
		if len(squad) > 1 {
			met++
			w.rouse(squad[0], w.Hero.At)
			expect(t, "its mate", squad[len(squad)-1].Mind.State, Hunting)
		}
	}
	expect(t, "squads met", met, int(seeds(50)))
}
