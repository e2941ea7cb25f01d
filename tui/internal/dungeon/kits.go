package dungeon

import (
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

const maxSeedLength = 40

// kitScreen chooses a kit, and for practice a seed.
type kitScreen struct {
	env      *ui.Env
	slot     store.Slot
	replaces bool // the player has agreed to abandon the slot's run
	kits     []game.KitInfo
	chosen   int
	seed     ui.Field
}

func newKitScreen(env *ui.Env, slot store.Slot, seed string) *kitScreen {
	kits := game.Kits()
	last := slices.IndexFunc(kits, func(kit game.KitInfo) bool { return string(kit.Kit) == env.Settings.Kit })
	return &kitScreen{env: env, slot: slot, kits: kits, chosen: max(last, 0), seed: ui.NewField(seed, maxSeedLength)}
}

// seedOf reads a seed as typed: a number is itself, nothing is any seed, and
// other words give the same one whatever their case and spacing.
func seedOf(typed string) uint64 {
	typed = strings.ToLower(strings.Join(strings.Fields(typed), " "))
	if typed == "" {
		return runs.RandomSeed()
	}
	if number, err := strconv.ParseUint(typed, 10, 64); err == nil {
		return number
	}
	hash := fnv.New64a()
	hash.Write([]byte(typed))
	return hash.Sum64()
}

func (k *kitScreen) Update(msg tea.Msg) {
	key, _ := msg.(ui.Key)
	if _, pasted := msg.(tea.PasteMsg); k.slot == store.SlotPractice && (pasted || key.Text != "" || key.Name == "backspace" || key.Name == "ctrl+u") {
		k.seed.Update(msg)
		return
	}
	cmd, _ := keymapOf(k.env.Settings.Bindings).lookup(key)
	number, _ := strconv.Atoi(key.Name)
	switch {
	case key.Name == "esc":
		k.env.Close(k)
	case key.Name == "enter":
		k.start()
	case number >= 1 && number <= len(k.kits):
		k.chosen = number - 1
	case cmd == cmdEast, cmd == cmdSouth, key.Name == "tab":
		k.chosen = (k.chosen + 1) % len(k.kits)
	case cmd == cmdWest, cmd == cmdNorth, key.Name == "shift+tab":
		k.chosen = (k.chosen + len(k.kits) - 1) % len(k.kits)
	}
}

func (k *kitScreen) start() {
	if k.replaces {
		if err := k.env.Session.Runs.Abandon(k.slot); err != nil && !errors.Is(err, runs.ErrNoRun) {
			k.env.Refuse(err)
			return
		}
	}
	kit := k.kits[k.chosen].Kit
	begin(k.env, k.slot, kit, seedOf(k.seed.Value()))
	if string(kit) != k.env.Settings.Kit {
		k.env.ChangeSettings(func(s *ui.Settings) { s.Kit = string(kit) })
	}
	k.env.Close(k)
}

func (k *kitScreen) Draw(c term.Canvas) {
	t, cardHeight := k.env.Theme, 20
	aside := "One life. The Crown lies eight floors down."
	switch k.slot {
	case store.SlotPractice:
		aside, cardHeight = "Practice: unranked, with save and load", 18
	case store.SlotDaily:
		aside = "The daily descent: one try"
	}
	page := t.Page(c, "Choose your kit", aside, ui.Hint("enter", "descend"), ui.Hint("←→", "choose"), ui.Hint("esc", "back"))
	width, _ := page.Size()
	cardWidth := (width + 1) / len(k.kits)
	for i := range k.kits {
		drawKit(page.Sub(i*cardWidth, 0, cardWidth-1, cardHeight), t, &k.kits[i], i == k.chosen)
	}
	if k.slot == store.SlotPractice {
		const label = "Seed "
		page.Text(0, cardHeight, label, t.Bold(ui.Ember))
		t.Print(page.Sub(len(label), cardHeight, maxSeedLength+3, 1), k.seed.View(k.env.Styles(), maxSeedLength+3))
		page.Text(len(label), cardHeight+1, "Type any number or word, or leave it empty for a surprise.", t.Style(ui.Dim))
	}
}

func drawKit(c term.Canvas, t ui.Theme, kit *game.KitInfo, chosen bool) {
	width, height := c.Size()
	t.Box(c, "")
	text, name := ui.Ash, t.Bold(ui.Ash)
	title := " " + kit.Name + " "
	if chosen {
		for y := range height {
			row := c.Row(y)
			for x := range row {
				row[x].Style = t.Style(ui.Ember)
			}
		}
		text, name, title = ui.Bone, t.Inverse(ui.Ember), " ►"+title
	}
	ui.Center(c, 0, title, name)
	ui.Center(c, height-1, fmt.Sprintf(" %d health ", kit.MaxHP), t.Style(text))
	p := pen{canvas: c.Sub(2, 1, width-4, height-2), theme: t}
	spare := height - 3 - len(ui.Wrap(kit.Description, width-4)) - len(ui.Wrap(kit.Talent.Description, width-4)) - len(kit.Items)
	gap := func(needs int) {
		if spare >= needs {
			p.next()
		}
	}
	p.paragraph(text, kit.Description)
	gap(2)
	p.bold(ui.Gold, kit.Talent.Name).next().paragraph(ui.Ash, kit.Talent.Description)
	gap(1)
	for i := range kit.Items {
		item := &kit.Items[i]
		p.glyph(inkOf(item.Hue), item.Glyph).text(text, " "+ui.Clip(itemName(item), width-6)).next()
	}
}
