package dungeon

import (
	"fmt"
	"strconv"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// describe tells all that the player knows of a cell.
func describe(v *game.View, at game.Point) card {
	cell := v.At(at)
	terrain := cell.Terrain()
	var c card
	switch monster, item := v.MonsterAt(at), v.ItemAt(at); {
	case monster != nil:
		c = describeMonster(monster)
	case item != nil:
		c = describeItem(v, item)
	case at == v.Hero.At:
		c = card{glyph: '@', ink: ui.Bone, title: "You", tags: "on " + terrain.Name()}
		c.notes = statusNotes(v.Hero.Statuses)
		c.add(ui.Ash, terrain.Rule())
	case !cell.Seen():
		return card{glyph: ' ', ink: ui.Ash, title: "Darkness", tags: "not yet seen"}
	default:
		c = card{glyph: ' ', ink: ui.Bone, title: capital(terrain.Name())}
		c.add(ui.Ash, terrain.Rule())
	}
	if !cell.Visible() {
		c.tags = joined(" · ", c.tags, "remembered")
	}
	for _, grave := range v.Graves {
		if grave.At == at {
			c.add(ui.Frost, fmt.Sprintf("Here lies %s, level %d. Cause of death: %s.", grave.Name, grave.Level, grave.Cause))
		}
	}
	if cell.Fire() {
		c.add(ui.Ember, "On fire: it burns whoever stands here.")
	}
	if cell.Ash() {
		c.add(ui.Ash, "A cloud of ash blocks sight here, and hides you from all but your neighbours.")
	}
	if cell.Threatened() {
		c.add(ui.Blood, "A blow is about to land here.")
	}
	return c
}

func describeMonster(m *game.Monster) card {
	c := card{glyph: m.Glyph, ink: inkOf(m.Hue), title: capital(m.Name)}
	state := string(m.State)
	if m.State == game.Asleep && m.Sleep > 0 {
		state = "asleep, wakes after " + words.Count(m.Sleep, "turn") + " in earshot"
	}
	c.tags = joined(" · ", fmt.Sprintf("%d/%d health", m.HP, m.MaxHP), state, statusList(m.Statuses))
	if m.Carries != "" {
		c.tags += " · has " + m.Carries
	}
	c.add(ui.Ash, m.Rule)

	yours := "Your blows cannot hurt it."
	if m.HitsToKill > 0 {
		verb := "You hit"
		if m.Unaware {
			verb = "You sneak-attack"
		}
		yours = fmt.Sprintf("%s for %d: %s to kill.", verb, m.DamageTaken, words.Count(m.HitsToKill, "hit"))
	}
	its := "Its blows cannot hurt you."
	if m.HitsToDie > 0 {
		its = fmt.Sprintf("It hits for %d: %s to kill you.", m.DamageDealt, words.Count(m.HitsToDie, "hit"))
	}
	c.add(ui.Bone, yours+" "+its)
	switch {
	case m.WindUp != "":
		c.add(ui.Gold, fmt.Sprintf("Its %s lands on the marked cells when it next acts, for %d.", m.WindUp, m.ThreatDamage))
	case m.ActsTwice:
		c.add(ui.Gold, "It will act twice after your next move.")
	case m.SkipsTurn:
		c.add(ui.Poison, "It will not act after your next move.")
	case m.State != game.Asleep:
		c.add(ui.Dim, "It will act once after your next move.")
	}
	return c
}

func describeItem(v *game.View, item *game.FloorItem) card {
	c := card{glyph: item.Glyph, ink: inkOf(item.Hue), title: capital(itemName(&item.Item)), tags: itemFigures(&item.Item)}
	c.add(ui.Ash, item.Description)
	c.add(comparison(&item.Item, &v.Hero))
	if item.Price > v.Hero.Gold {
		c.add(ui.Blood, fmt.Sprintf("For sale at %d gold. You have only %d.", item.Price, v.Hero.Gold))
	} else if item.Price > 0 {
		c.add(ui.Gold, fmt.Sprintf("For sale at %d gold. You have %d.", item.Price, v.Hero.Gold))
	}
	return c
}

// statusRules say what each status does to the hero.
var statusRules = map[game.StatusKind]string{
	game.Confused: "You stagger at random.",
	game.Held:     "You can fight, but not walk.",
	game.Stunned:  "You can do nothing.",
	game.Burning:  "You lose health each turn. Water puts you out.",
	game.Poisoned: "You lose health each turn.",
	game.Hasted:   "You are twice as fast.",
	game.Braced:   "A smashing weapon cannot knock you back.",
}

func statusNotes(statuses []game.Status) (notes []note) {
	for _, status := range statuses {
		lasts := fmt.Sprintf("%s for %s.", capital(string(status.Kind)), words.Count(status.Turns, "turn"))
		notes = append(notes, note{statusInk(status.Kind), joined(" ", lasts, statusRules[status.Kind])})
	}
	return notes
}

func statusList(statuses []game.Status) string {
	list := ""
	for _, status := range statuses {
		list = joined(", ", list, fmt.Sprintf("%s %d", status.Kind, status.Turns))
	}
	return list
}

func itemName(item *game.Item) string {
	if item.Count > 1 {
		return item.Name + " ×" + strconv.Itoa(item.Count)
	}
	return item.Name
}

// itemFigures lists an item's numbers in a few words.
func itemFigures(item *game.Item) string {
	figure := func(format string, n int) string {
		if n == 0 {
			return ""
		}
		return fmt.Sprintf(format, n)
	}
	return joined(" · ", figure("power %+d", item.Power), figure("defence %+d", item.Defence), string(item.Shape),
		figure("heals %d", item.Heal), figure("damage %d", item.Damage), figure("range %d", item.Range), figure("radius %d", item.Radius))
}

// comparison sets a piece of gear against what the hero wears. It is empty for anything else.
func comparison(item *game.Item, hero *game.Hero) (ui.Ink, string) {
	figure, now, worn := "Power", hero.Power, hero.Weapon
	if item.Class == game.ClassArmour {
		figure, now, worn = "Defence", hero.Defence, hero.Armour
	}
	if item.Worn || item.Class != game.ClassWeapon && item.Class != game.ClassArmour {
		return ui.Ash, ""
	}
	against := ""
	if worn != "" {
		against = " in place of your " + worn
	}
	if item.Change == 0 {
		return ui.Bone, fmt.Sprintf("%s stays %d%s.", figure, now, against)
	}
	return changeInk(item.Change), fmt.Sprintf("%s %d → %d%s.", figure, now, now+item.Change, against)
}

func changeInk(change int) ui.Ink {
	if change < 0 {
		return ui.Blood
	}
	return ui.Poison
}
