package game

import (
	"strconv"
	"strings"
	"sync"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// A Noun is the key of anything that has a name. It is the same in every
// language and edition, so it can be compared and stored. Its form is
//
//	SORT.KEY[+PLUS][/MARK][:PLAYER]
//
// as in "monster.rat", "item.sword+2/rune.flame" and "monster.ghost:Ada".
// The zero Noun names nothing.
type Noun string

// The nouns that have no row or type of their own.
const (
	TheHero Noun = "monster.hero" // the key of You

	HarmFire      Noun = "harm.fire"
	HarmPoison    Noun = "harm.poison"
	HarmHunger    Noun = "harm.hunger"
	HarmLava      Noun = "harm.lava"
	HarmImpact    Noun = "harm.impact"
	HarmLightning Noun = "harm.lightning"
	HarmCurrent   Noun = "harm.current"
	HarmRockfall  Noun = "harm.rockfall"
	HarmFireball  Noun = "harm.fireball"

	AttackHeavyBlow   Noun = "attack.heavy_blow"
	AttackBlast       Noun = "attack.blast"
	AttackFieryBreath Noun = "attack.fiery_breath"
	AttackRainOfFire  Noun = "attack.rain_of_fire"
)

// A Sort is a family of nouns.
type Sort string

// The sorts that need telling apart. Others are "room", "kit", "shape", "state" and "hunger".
const (
	SortMonster Sort = "monster"
	SortItem    Sort = "item"
	SortTerrain Sort = "terrain"
	SortHarm    Sort = "harm"   // what wounds, and is neither a creature nor a thing
	SortAttack  Sort = "attack" // what is wound up
	SortStatus  Sort = "status"
	SortGain    Sort = "gain"
	SortTalent  Sort = "talent"
	SortRelic   Sort = "relic"
	SortBoon    Sort = "boon" // what an altar gives
	SortBane    Sort = "bane" // what it costs
	SortAbility Sort = "ability"
	SortRune    Sort = "rune"
	SortAffix   Sort = "affix"  // of an elite
	SortAspect  Sort = "aspect" // of the King
	SortHeat    Sort = "heat"
	SortFloor   Sort = "floor" // as a perk, the rule of a branch

	sortLaw   Sort = "law"
	sortKnack Sort = "knack"
)

// Named is the noun for a player, whose name no language changes.
func Named(player string) Noun { return ":" + Noun(player) }

func ghostOf(player string) Noun { return "monster.ghost" + Named(player) }

// Noun is the key of the status's name.
func (k StatusKind) Noun() Noun { return "status." + Noun(k) }

// Noun is the key of the stage's name.
func (h Hunger) Noun() Noun { return "hunger." + Noun(h) }

// Noun is the key of the state's name.
func (s State) Noun() Noun { return "state." + Noun(s) }

// Noun is the key of the kit's name.
func (k Kit) Noun() Noun { return "kit." + Noun(k) }

// Noun is the key of the shape's name.
func (s Shape) Noun() Noun { return "shape." + Noun(s) }

// Rule says how a weapon of the shape strikes.
func (s Shape) Rule() Text { return s.Noun().rule("N", bracedTurns) }

// Base is the noun with no plus, mark or player: "item.sword".
func (n Noun) Base() Noun {
	if end := strings.IndexAny(string(n), "+/:"); end >= 0 {
		return n[:end]
	}
	return n
}

// Sort is the noun's family, or empty for a player.
func (n Noun) Sort() Sort {
	sort, _, _ := strings.Cut(string(n.Base()), ".")
	return Sort(sort)
}

// Key tells the noun from others of its sort. It is a [Species.Key], an [Item.Key], a [StatusKind] and so on.
func (n Noun) Key() string {
	_, key, _ := strings.Cut(string(n.Base()), ".")
	return key
}

// Mark is a weapon's rune, an elite's affix or a boss's aspect, if there is one.
func (n Noun) Mark() Noun {
	_, mark, _, _ := n.parts()
	return mark
}

// Player is the name of a player, or of the player whose ghost this is.
func (n Noun) Player() string {
	_, _, player, _ := n.parts()
	return player
}

func (n Noun) parts() (plus int, mark Noun, player string, named bool) {
	rest, player, named := strings.Cut(string(n), ":")
	rest, marked, _ := strings.Cut(rest, "/")
	if _, digits, found := strings.Cut(rest, "+"); found {
		plus, _ = strconv.Atoi(digits)
	}
	return plus, Noun(marked), player, named
}

// plus returns a base noun with a weapon's whetting.
func (n Noun) plus(plus int) Noun {
	if plus == 0 {
		return n
	}
	return n + "+" + Noun(strconv.Itoa(plus))
}

func (n Noun) marked(mark Noun) Noun { return n + "/" + mark }

// entry is one of the catalogue's entries about the noun's base.
func (n Noun) entry(suffix i18n.Key) i18n.Key { return i18n.Key(n.Base()) + suffix }

// Name is the name with no article: "ash thief", "sword +1", "ghost of Ada".
func (n Noun) Name() i18n.Message { return n.name() }

// Plural is the name in the form that goes with a number: "throwing knives".
func (n Noun) Plural(count int) i18n.Message { return n.name("N", count) }

// Many is a number of them: "3 throwing knives".
func (n Noun) Many(count int) i18n.Message {
	return i18n.M("noun.many", "N", count, "Name", n.Plural(count))
}

// A names one of a kind: "an ash thief", "chain armour", "the Ashen King".
func (n Noun) A() i18n.Message { return n.withArticle(".a", "noun.a") }

// The names one that is known: "the ash thief", "poison", "you".
func (n Noun) The() i18n.Message { return n.withArticle(".the", "noun.the") }

func (n Noun) name(count ...any) i18n.Message {
	plus, mark, player, named := n.parts()
	switch {
	case n == "":
		return i18n.Message{}
	case n.Base() == "":
		return i18n.Verbatim(player)
	case named:
		return i18n.M("noun.ghost_of", "Player", player)
	}
	name := i18n.M(n.entry(".name"), count...)
	if mark != "" {
		name = i18n.M(mark.entry(".of"), "Name", name)
	}
	if plus > 0 {
		name = i18n.M("noun.plus", "Name", name, "Plus", plus)
	}
	return name
}

// withArticle uses the usual entry unless the noun's first word has its own.
func (n Noun) withArticle(suffix, usual i18n.Key) i18n.Message {
	first := n
	switch _, mark, _, named := n.parts(); {
	case n.Base() == "":
		return n.Name()
	case named:
		first = "noun.ghost_of"
	case mark.Sort() == SortAffix:
		first = mark
	}
	if own := first.entry(suffix); i18n.English.Has(own) {
		return i18n.M(own, "Name", n.Name())
	}
	return i18n.M(usual, "Name", n.Name())
}

// englishNames spares views and events the catalogue, which costs microseconds.
// It holds no player's name, so it is as finite as the tables.
var englishNames sync.Map // of Noun to string

func (n Noun) english() string {
	if n == "" {
		return ""
	}
	if name, known := englishNames.Load(n); known {
		return name.(string)
	}
	name := n.Name().String()
	if n.Player() == "" {
		englishNames.Store(n, name)
	}
	return name
}
