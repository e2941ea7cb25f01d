package command

import (
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

type botsCommand struct {
	List   botsList   `cmd:"" default:"withargs" help:"List your bots. This is the default."`
	Remove botsRemove `cmd:"" help:"Erase a bot and its rating."`
}

type botsList struct{ jsonFlag }

type botRow struct {
	Name string `json:"name"`
	rating
	store.Tally
}

func botRowOf(bot store.Account) botRow {
	return botRow{bot.Name, ratingOf(bot.Rating), bot.Totals.Matches}
}

func (r botRow) cells() []any { return []any{r.Name, r.figure(), r.Wins, r.Losses, r.Draws} }

func (l *botsList) Run(c *call) error {
	account, err := c.session.Account.Member()
	if err != nil {
		return err
	}
	bots, err := c.session.Records.Bots(account.ID)
	if err != nil {
		return err
	}
	look := listing{"name rating won lost drawn", i18n.M("command.bots.none", "Line", c.ssh("bot --help"))}
	return printList(c, l.JSON, look, mapRows(bots, botRowOf))
}

type botsRemove struct {
	Name string `arg:"" help:"One of your bots."`
}

func (r *botsRemove) Run(c *call) error {
	owner, err := c.session.Account.Member()
	if err != nil {
		return err
	}
	name := r.Name
	if !strings.Contains(name, "/") {
		name = owner.Name + "/" + name
	}
	if err := c.session.Account.RemoveBot(name); err != nil {
		return err
	}
	return c.say(i18n.M("command.bots.removed", "Name", name))
}
