package command

import (
	"net/netip"
	"strconv"
	"strings"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/moderation"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

// adminCommand's verbs act through a moderation.Admin, which only an admin's session can get.
type adminCommand struct {
	Who       adminWho       `cmd:"" help:"List every session, with its address and key."`
	Kick      adminKick      `cmd:"" help:"End a player's sessions. Their run is saved."`
	Ban       adminBan       `cmd:"" help:"Keep out an account, an address or a range until unbanned."`
	Unban     adminUnban     `cmd:"" help:"Lift a ban."`
	Bans      adminBans      `cmd:"" help:"List the bans."`
	Rename    adminRename    `cmd:"" help:"Change a player's name."`
	Strike    adminStrike    `cmd:"" help:"Take a run off the boards."`
	Link      adminLink      `cmd:"" help:"Make a link code for a player who has lost their key."`
	Invite    adminInvite    `cmd:"" help:"Make invitations for an invite-only server."`
	Broadcast adminBroadcast `cmd:"" help:"Show a line to everyone online."`
	Motd      adminMotd      `cmd:"" help:"Show, set or clear the message of the day."`
}

type adminWho struct{ jsonFlag }

type connectionRow struct {
	Name     string     `json:"name"`
	Address  netip.Addr `json:"address"`
	Key      string     `json:"key"`
	Since    time.Time  `json:"since"`
	Activity string     `json:"activity"`
	Doing    english    `json:"doing"`
}

func (r connectionRow) cells() []any {
	return []any{r.Name, r.Address, time.Since(r.Since).Round(time.Second), r.Doing.Message, r.Key}
}

// activityOf returns a session's activity as the command who names it, or else "command".
func activityOf(conn moderation.Connection) string {
	activity, _, _ := strings.Cut(strings.TrimPrefix(string(conn.Doing.Key), "hub.doing."), ".")
	return activity
}

func (w *adminWho) Run(c *call, admin *moderation.Admin) error {
	return printList(c, w.JSON, listing{columns: "name address for doing key"}, mapRows(admin.Who(), func(conn moderation.Connection) connectionRow {
		return connectionRow{conn.Name, conn.Addr, conn.Key.Fingerprint(), conn.Since.UTC(), activityOf(conn), english{conn.Doing}}
	}))
}

type adminKick struct {
	Name   string   `arg:"" help:"A player who is online."`
	Reason []string `arg:"" optional:"" passthrough:"partial" help:"Shown to them."`
}

func (k *adminKick) Run(c *call, admin *moderation.Admin) error {
	ended, err := admin.Kick(k.Name, strings.Join(k.Reason, " "))
	if err != nil {
		return err
	}
	return c.say(i18n.M("command.admin.kicked", "N", ended))
}

type adminBan struct {
	Target string   `arg:"" help:"A name, an address (IPv6 bans its /64), or a range such as 192.0.2.0/24."`
	Reason []string `arg:"" optional:"" passthrough:"partial" help:"Shown to them."`
}

func (b *adminBan) Run(c *call, admin *moderation.Admin) error {
	ban, ended, err := admin.Ban(b.Target, strings.Join(b.Reason, " "))
	if err != nil {
		return err
	}
	return c.say(i18n.M("command.admin.banned", "Target", banRowOf(ban).Target, "N", ended))
}

type adminUnban struct {
	Target string `arg:"" help:"A name, an address or a range, as the list of bans shows it."`
}

func (u *adminUnban) Run(c *call, admin *moderation.Admin) error {
	ban, err := admin.Unban(u.Target)
	if err != nil {
		return err
	}
	return c.say(i18n.M("command.admin.unbanned", "Target", banRowOf(ban).Target))
}

type adminBans struct{ jsonFlag }

type banRow struct {
	Target string    `json:"target"`
	Since  time.Time `json:"since"`
	Reason string    `json:"reason"`
}

func banRowOf(ban store.Ban) banRow {
	if ban.Account != 0 {
		return banRow{ban.Name, ban.Since, ban.Reason}
	}
	return banRow{ban.Prefix.String(), ban.Since, ban.Reason}
}

func (r banRow) cells() []any { return []any{r.Target, date(r.Since), r.Reason} }

func (b *adminBans) Run(c *call, admin *moderation.Admin) error {
	bans, err := admin.Bans()
	if err != nil {
		return err
	}
	return printList(c, b.JSON, listing{"target since reason", i18n.M("command.admin.no_bans")}, mapRows(bans, banRowOf))
}

type adminRename struct {
	Name    string `arg:"" help:"The player."`
	NewName string `arg:"" help:"What they will be called."`
}

func (r *adminRename) Run(c *call, admin *moderation.Admin) error {
	account, err := admin.Rename(r.Name, r.NewName)
	if err != nil {
		return err
	}
	return c.say(i18n.M("command.admin.renamed", "Old", r.Name, "Name", account.Name))
}

type adminStrike struct {
	ID string `arg:"" help:"A run such as r12. The player's next best takes its place."`
}

func (s *adminStrike) Run(c *call, admin *moderation.Admin) error {
	id, err := parseRunID(s.ID)
	if err != nil {
		return err
	}
	run, err := admin.Strike(id)
	if err != nil {
		return err
	}
	return c.say(i18n.M("command.admin.struck", "ID", run.ID, "Name", run.Name, "Score", run.Score))
}

type adminLink struct {
	Name string `arg:"" help:"The player."`
}

func (l *adminLink) Run(c *call, admin *moderation.Admin) error {
	code, err := admin.LinkCode(l.Name)
	if err != nil {
		return err
	}
	return c.say(i18n.M("command.admin.link", "Name", l.Name, "N", int(moderation.RescueCodeLifetime.Hours()), "Line", c.ssh("link "+string(code))))
}

type adminInvite struct {
	Count int `arg:"" optional:"" default:"1" help:"How many, up to 100. Each admits one player."`
	Days  int `default:"14" help:"How long they last, up to 365."`
}

func (i *adminInvite) Run(c *call, admin *moderation.Admin) error {
	if i.Count < 1 || i.Count > 100 || i.Days < 1 || i.Days > 365 {
		return usageError{i18n.Error("command.admin.bad_invitations", "Count", strconv.Itoa(i.Count), "Days", strconv.Itoa(i.Days))}
	}
	for range i.Count {
		code, err := admin.Invite(time.Duration(i.Days) * 24 * time.Hour)
		if err != nil {
			return err
		}
		if err := c.say(i18n.Verbatim(c.ssh("register NAME --code " + string(code)))); err != nil {
			return err
		}
	}
	return nil
}

type adminBroadcast struct {
	Text []string `arg:"" passthrough:"partial" help:"One line."`
}

func (b *adminBroadcast) Run(c *call, admin *moderation.Admin) error {
	told, err := admin.Broadcast(strings.Join(b.Text, " "))
	if err != nil {
		return err
	}
	return c.say(i18n.M("command.admin.shown", "N", told))
}

type adminMotd struct {
	Text  []string `arg:"" optional:"" passthrough:"partial" help:"One line for the front page."`
	Clear bool     `help:"Remove the message."`
}

func (m *adminMotd) Run(c *call, admin *moderation.Admin) error {
	if m.Clear || len(m.Text) > 0 {
		if err := admin.SetMotd(mark(!m.Clear, strings.Join(m.Text, " "))); err != nil {
			return err
		}
	}
	motd, err := c.session.Records.Motd()
	switch {
	case err != nil:
		return err
	case motd == "":
		return c.say(i18n.M("command.admin.no_motd"))
	default:
		return c.say(i18n.Verbatim(motd))
	}
}
