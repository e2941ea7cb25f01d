package game

import (
	"cmp"
	"slices"
	"sync"
)

// glowRadius is how far fire, braziers and lava brighten what is in sight.
const glowRadius = 2

func (w *world) view() *View {
	plan, seen, choice := w.floor.plan, w.visibleMonsters(), w.waiting()
	v := &View{
		Edition: w.Edition, Turn: w.Turn, Depth: w.Depth, Theme: plan.theme, FloorName: plan.noun.english(), FloorNoun: plan.noun,
		Score: w.score(), Outcome: w.Outcome, Cause: w.Cause, CauseNoun: w.CauseNoun,
		Hero: w.viewHero(), Pack: w.viewPack(), Choice: choice.Kind, Offers: choice.offers(), Items: w.viewItems(),
		Heat: w.Heat, HeatRules: w.viewPerks(SortHeat), Route: w.route(), Fork: w.viewFork(),
		Branch: w.floor.Branch != "", FloorRule: w.Hero.viewPerk(plan.rule), Sealed: w.floor.sealed(), Catch: w.viewCatch(),
		Events: w.Events, Cells: w.viewCells(seen), History: w.history, Lair: w.floor.viewLair(),
	}
	if len(seen) > 0 {
		v.Monsters = make([]Monster, len(seen))
		for i, m := range seen {
			v.Monsters[i] = w.viewMonster(m)
		}
	}
	if grave := w.floor.Grave; grave != nil && grave.Seen {
		v.Graves = []Epitaph{grave.Epitaph}
	}
	return v
}

func openDoor(cell *Cell) {
	if cell.Terrain() == Door {
		*cell = *cell&^cellTerrain | Cell(OpenDoor)
	}
}

// cellScratch is where views are drawn, so that no session keeps a floor's worth of it.
var cellScratch = sync.Pool{New: func() any { return new([Width * Height]Cell) }}

func (w *world) viewCells(seen []*creature) Grid {
	cells := cellScratch.Get().(*[Width * Height]Cell)
	defer cellScratch.Put(cells)
	copy(cells[:], w.floor.Memory[:])
	sources := make([]Point, 0, 8*sightSide) // room for a lake of lava
	for p, light := range w.sight.lit() {
		cell := w.floor.Ground[p.Index()]
		cells[p.Index()] = cell | Cell(light)<<cellLightShift
		if cell.glows() {
			sources = append(sources, p)
		}
	}
	for _, p := range sources {
		glow(cells, p)
	}
	for _, m := range w.floor.Monsters {
		if m.Mind.Threat == nil {
			continue
		}
		for _, p := range m.Mind.Threat.Cells {
			if w.sight.includes(p) {
				cells[p.Index()] |= cellThreat
			}
		}
	}
	for _, fall := range w.floor.Falls {
		if w.sight.includes(fall.At) {
			cells[fall.At.Index()] |= cellThreat
		}
	}
	for _, m := range seen {
		openDoor(&cells[m.At.Index()])
	}
	openDoor(&cells[w.Hero.At.Index()])
	w.shownCells.follow(cells)
	return w.shownCells
}

func (c Cell) glows() bool { return c.Fire() || c.Terrain().has(glowing) }

// glow brightens the visible cells around a source of light.
func glow(cells *[Width * Height]Cell, source Point) {
	dark := func(d Point) bool {
		p := source.Add(d)
		return !p.Inside() || !cells[p.Index()].Visible() || !cells[p.Index()].glows()
	}
	if !slices.ContainsFunc(compass[:], dark) { // its neighbours outshine it everywhere else, which spares a lake of lava
		cells[source.Index()] = cells[source.Index()]&^cellLight | MaxLight<<cellLightShift
		return
	}
	west, east := max(0, source.X-glowRadius), min(source.X+glowRadius+1, Width)
	for y := max(0, source.Y-glowRadius); y <= min(source.Y+glowRadius, Height-1); y++ {
		row, brightest := cells[y*Width+west:y*Width+east], MaxLight-abs(y-source.Y)
		for i, cell := range row {
			if light := brightest - abs(west+i-source.X); cell.Visible() && cell.Light() < light {
				row[i] = cell&^cellLight | Cell(light)<<cellLightShift
			}
		}
	}
}

func (w *world) viewHero() Hero {
	c := &w.Hero
	hero := Hero{
		At: c.At, Kit: w.Kit, HP: c.hp(), MaxHP: c.maxHP(),
		Power: c.power(), Defence: w.defence(c), Speed: w.speed(c),
		Level: w.Level, XP: w.XP, NextXP: w.nextXP(), Gold: w.Gold, Kills: w.killCount(),
		Food: w.Food, Hunger: w.hunger(), Noise: w.noise(), Hidden: w.heroHidden(), Restless: w.restless(),
		Shape: c.shape(), Statuses: append([]Status(nil), c.Statuses...),
		Talents: make([]Offer, len(w.Talents)),
		Relics:  w.viewPerks(SortRelic), Bargains: w.viewPerks(SortBoon, SortBane), Ability: w.viewAbility(),
	}
	if weapon := c.worn(ClassWeapon); weapon != nil {
		hero.Weapon, hero.WeaponNoun = weapon.name(), weapon.noun()
	}
	if armour := c.worn(ClassArmour); armour != nil {
		hero.Armour, hero.ArmourNoun = armour.name(), armour.noun()
	}
	for i, key := range w.Talents {
		hero.Talents[i] = w.rules.talent(key).offer
	}
	return hero
}

func (w *world) viewPack() []Item {
	isShown := func(it item, shown Item) bool { return w.describe(it) == shown }
	if w.shownPack == nil || !slices.EqualFunc(w.Hero.Pack, w.shownPack, isShown) {
		w.shownPack = make([]Item, len(w.Hero.Pack))
		for i, it := range w.Hero.Pack {
			w.shownPack[i] = w.describe(it)
		}
	}
	return w.shownPack
}

// usualItems is room enough to list a floor's items without allocating.
const usualItems = 16

func (w *world) viewItems() []FloorItem {
	items := make([]FloorItem, 0, usualItems)
	for _, it := range w.floor.Items {
		if it.Seen {
			items = append(items, FloorItem{w.describe(it.item), it.At, w.price(it), it.Visited})
		}
	}
	if !slices.Equal(items, w.shownItems) {
		w.shownItems = append([]FloorItem(nil), items...)
	}
	return w.shownItems
}

// visibleMonsters returns the monsters in sight, nearest first.
func (w *world) visibleMonsters() []*creature {
	var seen []*creature
	for _, m := range w.floor.Monsters {
		if w.heroSees(m) {
			seen = append(seen, m)
		}
	}
	at := w.Hero.At
	slices.SortStableFunc(seen, func(a, b *creature) int {
		return cmp.Or(a.At.Distance(at)-b.At.Distance(at), a.At.squaredDistance(at)-b.At.squaredDistance(at))
	})
	return seen
}

func (w *world) viewMonster(m *creature) Monster {
	blow, answer := w.heroBlow(m), nextBlow(m, &w.Hero)
	seen := Monster{
		Species: m.Kind.Species, ID: m.ID, At: m.At, HP: m.hp(), State: m.Mind.State,
		Statuses:   append([]Status(nil), m.Statuses...),
		HitsToKill: w.hitsToKill(blow), HitsToDie: w.hitsToKill(answer), Unaware: m.unaware(),
		Boss: m.is(boss | guardian), Wily: m.Kind.acts != nil || m.Kind.special != nil && !m.is(ranged),
		Reach: m.reach(), Push: w.monsterPush(m), Pull: m.Kind.pull,
	}
	seen.Noun, seen.Name, seen.XP = m.noun(), m.name(), w.experience(m)
	seen.MaxHP, seen.Power, seen.Defence = m.maxHP(), m.power(), w.defence(m)
	seen.Speed = w.modify(statSpeed, occasion{who: m}, m.Kind.Speed)
	seen.DamageTaken, seen.TakenTerms = w.explain(blow)
	seen.DamageDealt, seen.DealtTerms = w.explain(answer)
	if later := answer; seen.DealtTerms != nil {
		later.next = false
		if damage := w.damage(later); damage > seen.DamageDealt {
			later.amount -= seen.DamageDealt
			seen.LaterDamage, seen.HitsToDie = damage, 1+w.hitsToKill(later)
		}
	}
	if m.Noun != "" {
		seen.Mark = m.viewPerk(w.rules.perksByNoun[m.Noun.Mark()])
	}
	if m.is(bursting) {
		seen.Burst = w.harmTaken(&w.Hero, m.power(), harm{what: AttackBlast, by: m})
	}
	if w.smashes(m) {
		seen.Push++
	}
	if len(m.Pack) > 0 {
		seen.Carries, seen.CarriesNoun = m.Pack[0].name(), m.Pack[0].noun()
	}
	if m.Mind.State == Asleep {
		seen.Sleep = m.Mind.Sleep
	} else {
		actions := (m.Energy + w.speed(m)) / actionCost
		if w.Hero.Energy >= 2*actionCost || m.has(Stunned) {
			actions = 0
		}
		seen.ActsTwice, seen.SkipsTurn = actions > 1, actions < 1
	}
	if attack := m.Mind.Threat; attack != nil {
		seen.WindUp, seen.WindUpNoun, seen.ThreatDamage = attack.Name, attack.Noun, w.threatDamage(m, &w.Hero)
		seen.Threat = slices.DeleteFunc(slices.Clone(attack.Cells), func(p Point) bool { return !w.sight.includes(p) })
	}
	return seen
}
