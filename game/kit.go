package game

import "slices"

// A kitPlan is how a hero starts. The weapon and the armour are worn.
type kitPlan struct {
	kit     Kit
	gains   figures
	talent  talentKey // if any
	ability Noun      // if any
	items   []string
}

// outfit returns a game that has a hero, but no dungeon yet.
func (r *ruleset) outfit(kit Kit) *world {
	plan := r.kits[max(0, slices.IndexFunc(r.kits, func(p kitPlan) bool { return p.kit == kit }))]
	w := &world{rules: r, state: state{
		Edition: r.edition,
		Kit:     plan.kit,
		Hero:    creature{Kind: speciesRef{&r.hero}, Gains: plan.gains, Energy: actionCost},
		Level:   1,
		Food:    MaxFood,
		Kills:   map[string]int{},
		Used:    map[string]int{},
	}}
	for _, key := range plan.items {
		it := r.newItem(key)
		it.Worn = it.Kind.gear()
		w.Hero.stow(it)
	}
	if plan.talent != "" {
		w.Talents = []talentKey{plan.talent}
	}
	if ability := r.perksByNoun[plan.ability]; ability != nil {
		w.Hero.take(ability)
		w.Hero.memo(ability).Charge = ability.charges
	}
	w.muster()
	return w
}

// Kits lists the kits of the first edition, the default first.
func Kits() []KitInfo { return FirstEdition.Kits() }

// Kits lists the edition's kits, the default first.
func (e Edition) Kits() []KitInfo {
	r := e.rules()
	kits := make([]KitInfo, len(r.kits))
	for i, plan := range r.kits {
		w, about := r.outfit(plan.kit), plan.kit.Noun().rule()
		w.floor = r.newFloor(1, "") // for modifiers that look about them
		kits[i] = KitInfo{
			Kit: plan.kit, Name: plan.kit.Noun().english(), Description: about.english(), DescriptionText: about,
			MaxHP: w.Hero.maxHP(), Items: w.viewPack(), Ability: w.viewAbility(),
		}
		if talent := r.talent(plan.talent); talent != nil {
			kits[i].Talent = talent.offer
		}
	}
	return kits
}
