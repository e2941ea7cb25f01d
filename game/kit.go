package game

import "slices"

// A kitPlan is how a hero starts. The weapon and the armour are worn.
type kitPlan struct {
	kit    Kit
	gains  figures
	talent talentKey
	items  []string
}

// outfit returns a game that has a hero, but no dungeon yet.
func (r *ruleset) outfit(kit Kit) *world {
	plan := r.kits[max(0, slices.IndexFunc(r.kits, func(p kitPlan) bool { return p.kit == kit }))]
	w := &world{rules: r, state: state{
		Edition: r.edition,
		Kit:     plan.kit,
		Hero:    creature{Kind: speciesRef{&r.hero}, Gains: plan.gains, Energy: actionCost},
		Level:   1,
		Talents: []talentKey{plan.talent},
		Food:    MaxFood,
		Kills:   map[string]int{},
		Used:    map[string]int{},
	}}
	for _, key := range plan.items {
		it := r.newItem(key)
		it.Worn = it.Kind.gear()
		w.Hero.stow(it)
	}
	return w
}

// Kits lists the kits of the first edition, the default first.
func Kits() []KitInfo { return FirstEdition.Kits() }

// Kits lists the edition's kits, the default first.
func (e Edition) Kits() []KitInfo {
	r := e.rules()
	kits := make([]KitInfo, len(r.kits))
	for i, plan := range r.kits {
		w, about := r.outfit(plan.kit), offer(plan.kit.Noun())
		kits[i] = KitInfo{
			Kit: plan.kit, Name: about.Name, Description: about.Description, DescriptionText: about.DescriptionText,
			MaxHP: w.Hero.maxHP(), Talent: talentOffer(plan.talent), Items: w.viewPack(),
		}
	}
	return kits
}
