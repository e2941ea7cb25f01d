package game

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

func TestNounsTakeTheirArticles(t *testing.T) {
	for noun, want := range map[Noun]string{
		"monster.thief":   "ash thief, an ash thief, the ash thief",
		"monster.king":    "Ashen King, the Ashen King, the Ashen King",
		"item.axe+2":      "axe +2, an axe +2, the axe +2",
		"item.chain":      "chain armour, chain armour, the chain armour",
		HarmPoison:        "poison, poison, poison",
		TheHero:           "you, you, you",
		ghostOf("a+b/c:"): "ghost of a+b/c:, the ghost of a+b/c:, the ghost of a+b/c:",
		Named("item.axe"): "item.axe, item.axe, item.axe",
		"":                ", , ",
	} {
		expect(t, string(noun), noun.Name().String()+", "+noun.A().String()+", "+noun.The().String(), want)
	}
	expect(t, "a stack", Noun("item.knife").Many(3).String(), "3 throwing knives")
}

func TestEveryRefusalIsInTheCatalogue(t *testing.T) {
	for refusal := range refusalKeys {
		expect(t, "in English", refusal.Unwrap().Error(), refusal.Error())
		expect(t, "left in English", i18n.Pseudo().Explain(refusal) == refusal.Error(), false)
	}
}

func TestReleasedWordsGiveTheirKeys(t *testing.T) {
	pseudo, latin := i18n.Pseudo(), regexp.MustCompile(`[A-Za-z‹]`)
	for name, noun := range released().nouns {
		expect(t, name+" is left untranslated", latin.MatchString(pseudo.Say(ReleasedNoun(name).A())), false)
		expect(t, "noun", ReleasedNoun(name), noun)
	}
	for description := range released().texts {
		expect(t, description+" is left untranslated", latin.MatchString(pseudo.Say(ReleasedText(description).Message())), false)
	}
	for name, want := range map[string]Noun{"sword +3": "item.sword+3", "ghost of ghoul": "monster.ghost:ghoul", "dragon": ":dragon", "": ""} {
		expect(t, name, ReleasedNoun(name), want)
		expect(t, "and back", want.english(), name)
	}
	expect(t, "a player called ghoul", Event{Kind: EventGrave, Target: "ghoul"}.WithNouns().TargetNoun, Named("ghoul"))
}

// TestASaveWithOnlyEnglishLoadsWhole takes the keys out of saves, as the first release wrote them.
func TestASaveWithOnlyEnglishLoadsWhole(t *testing.T) {
	nouns := regexp.MustCompile(`,"\w*noun":"[^"]*"|"noun":"[^"]*",`)
	for seed := range seeds(100) {
		w, dice := midRun(seed), stream(seed, playStream, 1)
		for range 60 {
			_, _ = w.apply(anyAction(dice, w.view()))
		}
		whole := string(mustSave(t, w))
		english := nouns.ReplaceAllString(whole, "")
		g, err := Load([]byte(english))
		if err != nil || strings.Contains(english, "noun") {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if string(mustSave(t, g.world)) != whole || g.View().History.Last(1)[0] != w.history.Last(1)[0] {
			t.Fatalf("seed %d: some key was not restored", seed)
		}
	}
}

func TestEveryRowHasItsWords(t *testing.T) {
	wrongArticle := regexp.MustCompile(`^a [aeioAEIO]|^an [^aeiouhAEIOUH]`)
	check := func(noun Noun, texts ...Text) {
		words := noun.Name().String()
		for _, text := range texts {
			words += text.english()
		}
		countable := slices.Contains([]Sort{SortMonster, SortItem, SortTerrain}, noun.Sort())
		if strings.Contains(words, "‹") || countable && wrongArticle.MatchString(noun.A().String()) {
			t.Errorf("%s: %s: %s", noun, noun.A(), words)
		}
	}
	for terrain := range terrainCount {
		check(terrain.Noun(), terrain.RuleText())
	}
	for _, r := range []*ruleset{first, second} {
		for _, s := range r.bestiary {
			check(s.Noun, s.RuleText)
		}
		for _, k := range r.items {
			check(k.Noun, k.DescriptionText)
		}
		for _, k := range r.edition.Kits() {
			check(k.Kit.Noun(), k.DescriptionText)
		}
		for _, d := range r.treasuries {
			check(d.noun)
		}
		for noun := range r.plansByNoun {
			check(noun)
		}
		for _, plan := range r.branches {
			check(plan.noun, text(plan.noun.entry(".danger")), text(plan.noun.entry(".reward")))
		}
		for _, p := range r.perks {
			switch p.sort {
			case sortLaw, "knack":
			case SortRune, SortAffix, SortAspect:
				check(Noun("monster.rat").marked(p.noun), p.text, text(p.noun.entry(".name")))
			default:
				check(p.noun, p.text)
			}
		}
	}
}
