package command

import (
	"strings"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

type keysCommand struct {
	List   keysList    `cmd:"" default:"withargs" help:"List your keys. This is the default."`
	Add    linkCommand `cmd:"" aliases:"link" help:"Get a one-time code; then give it from the new key."`
	Remove keysRemove  `cmd:"" aliases:"rm" help:"Remove a key, and end its sessions."`
}

type keysList struct{ jsonFlag }

type keyRow struct {
	Fingerprint string    `json:"fingerprint"`
	Type        string    `json:"type"`
	Key         string    `json:"key"`
	Added       time.Time `json:"added"`
	Current     bool      `json:"current"` // this connection came by it
}

func (r keyRow) cells() []any {
	return []any{r.Fingerprint + mark(r.Current, " *"), r.Type, date(r.Added)}
}

func (c *call) keyRows(account store.Account) []keyRow {
	return mapRows(account.Keys, func(k store.AccountKey) keyRow {
		return keyRow{k.Key.Fingerprint(), k.Key.Type(), k.Key.String(), k.Added, k.Key == c.session.Visitor().Key}
	})
}

func (l *keysList) Run(c *call) error {
	account, err := c.session.Account.Member()
	if err != nil {
		return err
	}
	return printList(c, l.JSON, listing{columns: "fingerprint type added"}, c.keyRows(account))
}

type keysRemove struct {
	Fingerprint string `arg:"" help:"As the list shows it; the first few characters will do."`
}

func (r *keysRemove) Run(c *call) error {
	const algorithm, shortest = "SHA256:", 4
	account, err := c.session.Account.Member()
	if err != nil {
		return err
	}
	start := strings.TrimPrefix(strings.TrimSpace(r.Fingerprint), algorithm)
	var matching []string
	for _, k := range account.Keys {
		if len(start) >= shortest && strings.HasPrefix(k.Key.Fingerprint(), algorithm+start) {
			matching = append(matching, k.Key.Fingerprint())
		}
	}
	if len(matching) != 1 {
		return i18n.Error("command.keys.ambiguous", "N", shortest, "Line", c.ssh("keys"))
	}
	if err := c.session.Account.RemoveKey(matching[0]); err != nil {
		return err
	}
	return c.say(i18n.M("command.keys.removed", "Key", matching[0]))
}
